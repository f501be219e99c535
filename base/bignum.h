/* Big integers and rationals: FLINT's fmpz and fmpq, which keep small values inline and large ones
 * in GMP. Both libraries abort without memory, so sizes are checked before a number is made. */
#ifndef BASE_BIGNUM_H
#define BASE_BIGNUM_H

#include "base/text.h"

/* GMP and FLINT declare some functions only if these come first. */
#include <stdio.h>

#include <gmp.h>
#include <mpfr.h>

#include <flint/fmpq.h>
#include <flint/fmpz.h>
#include <flint/fmpz_vec.h>
#include <flint/ulong_extras.h>

/* About ten million digits: past this, one multiplication cannot be interrupted promptly. */
enum { MAX_INTEGER_BITS = 1 << 25 };

/* Whether an integer of this many bits may be made; false is a failure. The estimate is a double so
 * that it cannot overflow. */
bool integer_fits(onag_context *ctx, double bits);

/* The bytes held outside the fmpz itself, for mem_charge and mem_refund. */
static inline size_t integer_bytes(const fmpz_t n)
{
    return COEFF_IS_MPZ(*n) ? sizeof(mpz_t) + sizeof(mp_limb_t) * (size_t)fmpz_size(n) : 0;
}

static inline size_t rational_bytes(const fmpq_t q)
{
    return integer_bytes(fmpq_numref(q)) + integer_bytes(fmpq_denref(q));
}

/* Whether the denominator is a power of two. */
bool rational_is_dyadic(const fmpq_t q);

uint64_t integer_hash(const fmpz_t n);

/* Decimal digits, after an ASCII minus sign if negative. */
void text_integer(text_buffer *text, const fmpz_t n);

/* -3/4, −3/4 or -\frac{3}{4}. */
void text_rational(text_buffer *text, const fmpq_t q, onag_notation notation);

#endif
