/* Calcium, which only the files of this folder see.
 *
 * It does the arithmetic of fields, and finds relations among their constants. The constants
 * themselves are made by `real_constant` alone, never by ca_sqrt, ca_pow, ca_exp or ca_set_qqbar:
 * those cannot be interrupted, and factor integers by FLINT's quadratic sieve (base/primes.h).
 * Calcium's test for zero calls them too, on some kinds of constant, so those kinds are avoided:
 *
 * - A square root is a CA_Pow with exponent 1/2, not a CA_Sqrt.
 * - exp(x) is a CA_Pow with base e if x is written with a log.
 * - A real with a circular function in it never goes to that test.
 * - A quadratic number field is that of the root of an integer which needs no search to factor. */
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

enum {
    START_PRECISION = 192,
    MAX_REAL_DEGREE = 10000, /* as a polynomial in its constants */
};

/* An entry in the list of the Calcium values that are alive, which keep their fields cached. */
typedef struct value_link {
    struct value_link *previous;
    struct value_link *next;
    ca_ptr value;
    size_t kept_bytes; /* of the cache, at the latest sweep, for this value's sake */
} value_link;

typedef struct calcium_state {
    attachment base;
    ca_ctx_t context;

    /* cache.c */
    value_link values; /* the head of a ring, oldest first */
    slong counted_constants;
    slong counted_fields;
    size_t charged;
    size_t kept_bytes;     /* by the latest sweep */
    size_t released_bytes; /* of those, since then */

    /* zero.c */
    bool is_applying_laws; /* what that computes on the way is not rewritten in turn */
    bool is_separating;    /* the parts of a real are then taken as they are written */
    int conjugations;      /* in progress */
} calcium_state;

/* There is one as soon as there is an irrational. */
static inline calcium_state *calcium_state_of(const onag_context *ctx)
{
    return (calcium_state *)ctx->attached[ATTACH_REALS];
}

struct irrational {
    ca_t value;
    value_link link;
    /* Instead of the value, for a real of the tower (tower.h). */
    const struct real_root *root;
    const polynomial *in_root;

    arb_t enclosure; /* excludes zero */
    size_t charged;
};

/* ---- calcium.c ---- */

/* Made at the first call; NULL after a failure. */
ca_ctx_struct *calcium_of(onag_context *ctx);

/* An irrational whose contents the caller fills in. */
onag_number *irrational_new(onag_context *ctx);

/* An initialised Calcium number that lasts until the pool is drained: x, or 0 for NULL.
 * NULL after a failure, which a real of the tower is. */
ca_ptr calcium_value(onag_context *ctx, const onag_number *x);

/* The number for a value that is known to be real. Takes its contents; accepts NULL. */
const onag_number *real_from_calcium(onag_context *ctx, ca_ptr value);
const onag_number *real_from_copy(onag_context *ctx, ca_srcptr value);

/* head(first), or head(first, second), just as it is written. It is known to be real. */
const onag_number *real_constant(onag_context *ctx, calcium_func_code head,
                                 const onag_number *first, const onag_number *second);

/* ---- cache.c ---- */

/* Initialise and clear a value that outlasts the making and freeing of other reals. */
void cache_hold(onag_context *ctx, value_link *link, ca_ptr value);
void cache_release(onag_context *ctx, value_link *link);

/* Charges for the constants and fields that Calcium has made since the last call. */
void cache_account(onag_context *ctx);

/* An estimate, for a value that may be special. */
size_t value_bytes(ca_srcptr value, ca_ctx_t calcium);

/* ---- fields.c ---- */

/* Moves a value to the field of just those constants that it needs. */
void settle_field(onag_context *ctx, ca_ptr value);

/* Drops the radicands' constants too, or those of a nested radical would pile up in its field. */
void narrow_field(ca_ptr value, ca_ctx_t calcium);

/* The constant as a value. */
const onag_number *real_from_extension(onag_context *ctx, ca_ext_ptr constant);

/* Whether the kth constant of its field occurs in an irrational value. */
bool uses_constant(ca_srcptr value, slong k, ca_ctx_t calcium);

/* The exponent, if the constant is a rational power of something; else NULL. */
const fmpq *radical_exponent(ca_ext_srcptr constant, ca_ctx_t calcium);
bool is_square_root(ca_ext_srcptr constant, ca_ctx_t calcium);

/* A bound on the degree of a value. Past `most` if that is, or it is not written as algebraic. */
slong degree_as_written(ca_srcptr value, slong most, ca_ctx_t calcium);

/* Whether the gcds that x and y lead to are safe to ask of FLINT; y may be NULL. */
bool has_safe_gcds(ca_srcptr x, ca_srcptr y, ca_ctx_t calcium);

/* x, in a general field, with the sign of the kth constant changed in its numerator. */
const onag_number *with_sign_changed(onag_context *ctx, const onag_number *x, slong k);

/* x with the sign of one of its few square roots of rationals changed, if it is a polynomial in
 * several such and nothing else. Otherwise NULL, with no failure. */
const onag_number *real_conjugate(onag_context *ctx, const onag_number *x);

/* ---- enclose.c ---- */

/* An enclosure at a working precision; false is a failure. */
bool real_enclose(onag_context *ctx, arb_t out, const onag_number *x, slong precision);

/* Encloses all that `value` becomes when one constant, at any depth, ranges over a ball. It is not
 * finite unless each step is analytic there. */
void enclose_with(onag_context *ctx, arb_t out, ca_srcptr value, ca_ext_srcptr constant,
                  const arb_t range, slong precision);

/* Whether an enclosure is narrow enough to be stored. */
bool is_accurate(const arb_t enclosure);

/* ---- zero.c and laws.c ---- */

/* Gives a new x an accurate enclosure. False if it is zero instead, or after a failure. */
bool enclose_apart_from_zero(onag_context *ctx, const onag_number *x);

/* x, or the short fraction that it turns out to be. */
const onag_number *real_unmask(onag_context *ctx, const onag_number *x);

/* True is a proof. The second is for a sum of atans, and is in circular.c. The third is for sines
 * of rational multiples of pi, and is in separation.c. */
bool laws_prove_zero(onag_context *ctx, const onag_number *x);
bool atans_prove_zero(onag_context *ctx, const onag_number *x);
bool separation_proves_zero(onag_context *ctx, const onag_number *x);

static inline bool is_sine_or_cosine(constant_recipe recipe)
{
    return recipe.kind == CONSTANT_SIN || recipe.kind == CONSTANT_COS;
}

/* The q of a constant sin(q*pi) or cos(q*pi), if it is rational; else NULL. */
const onag_number *division_of_circle(onag_context *ctx, constant_recipe recipe);

/* The verdict of an attempt at a proof. One that met an unproved equality, or a real that is not
 * represented, proves nothing, and its failure is withdrawn. */
static inline bool proves(onag_context *ctx, bool verdict)
{
    return !recover(ctx, ONAG_UNDECIDED) && !recover(ctx, ONAG_UNSUPPORTED) && verdict;
}

/* ---- functions.c, radicals.c and algebraic.c ---- */

/* False is a failure. */
bool is_small_argument(onag_context *ctx, const onag_number *x);
bool is_small_exponent(onag_context *ctx, const onag_number *x);

/* The parts of x, if it is an integer power of one constant of Calcium's; else `power` is NULL. */
typedef struct lone_power {
    constant_recipe recipe;
    const onag_number *power;
} lone_power;

lone_power as_lone_power(onag_context *ctx, const onag_number *x);

/* x^y for a positive x, which mostly stays a constant of its own. */
const onag_number *power_as_written(onag_context *ctx, const onag_number *x, const onag_number *y);

/* Of a positive x. */
const onag_number *positive_root(onag_context *ctx, const onag_number *x, const fmpz_t degree);

/* x is real. */
const onag_number *real_from_qqbar(onag_context *ctx, const qqbar_t x);

/* The kth root of a positive algebraic irrational, if a short search finds it in the field of x, as
 * it does the cube root of 2 + sqrt(5). Otherwise NULL, with no failure. */
const onag_number *denested_root(onag_context *ctx, const onag_number *x, slong k);

#endif
