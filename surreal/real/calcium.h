/* Calcium, which only the files of this folder see. */
#ifndef SURREAL_REAL_CALCIUM_H
#define SURREAL_REAL_CALCIUM_H

#include "surreal/real/real.h"

#include <flint/fmpq_poly.h>
#include <flint/fmpz_mpoly.h>
#include <flint/fmpz_poly.h>

#ifdef SEPARATE_CALCIUM
#include <calcium/ca.h>
#include <calcium/ca_ext.h>
#include <calcium/ca_field.h>
#include <calcium/qqbar.h>
#else
#include <flint/acb.h>
#include <flint/ca.h>
#include <flint/ca_ext.h>
#include <flint/ca_field.h>
#include <flint/fmpz_mpoly_q.h>
#include <flint/nf_elem.h>
#include <flint/qqbar.h>
#endif

enum { START_PRECISION = 192 };

struct irrational {
    ca_t value;
    /* Instead of the value, for a real of the tower (tower.h). */
    const struct real_root *root;
    const polynomial *in_root;

    arb_t enclosure; /* excludes zero */
    size_t charged;
};

/* An irrational whose contents the caller fills in. */
onag_number *irrational_new(onag_context *ctx);

/* Whether an enclosure is narrow enough to be stored. */
bool is_accurate(const arb_t enclosure);

/* x, or the short fraction that it turns out to be. */
const onag_number *real_unmask(onag_context *ctx, const onag_number *x);

/* x with the sign of one of its few square roots of integers changed, if it is a polynomial in
 * several such and nothing else. Otherwise NULL, with no failure. */
const onag_number *real_conjugate(onag_context *ctx, const onag_number *x);

/* True is a proof; laws.c. */
bool laws_prove_zero(onag_context *ctx, const onag_number *x);

/* Made at the first call; NULL after a failure. */
ca_ctx_struct *calcium_of(onag_context *ctx);

/* An initialised Calcium number that lasts until the pool is drained: x, or 0 for NULL.
 * NULL after a failure, which a real of the tower is. */
ca_ptr calcium_value(onag_context *ctx, const onag_number *x);

/* The number for a value that is known to be real. Takes its contents; accepts NULL. */
const onag_number *real_from_calcium(onag_context *ctx, ca_ptr value);
const onag_number *real_from_qqbar(onag_context *ctx, const qqbar_t x);

/* The kth root of a positive algebraic irrational as a polynomial in it, as the cube root of
 * 2 + sqrt(5) is. NULL, with no failure, if a short search finds none. */
const onag_number *denested_root(onag_context *ctx, const onag_number *x, slong k);

/* An enclosure at a working precision; false is a failure. */
bool real_enclose(onag_context *ctx, arb_t out, const onag_number *x, slong precision);

#endif
