/* The field of finite nimbers, which both ordinals and games need. Its sum is fmpz_xor. */
#ifndef BASE_NIMBER_H
#define BASE_NIMBER_H

#include "base/bignum.h"

/* Two factors of this size take about a second. */
enum { MAX_NIMBER_BITS = 1 << 16 };

/* Operands are not negative, and `out` may alias them. False is a failure. */
bool nim_multiply(onag_context *ctx, fmpz_t out, const fmpz_t a, const fmpz_t b);
bool nim_invert(onag_context *ctx, fmpz_t out, const fmpz_t a);

#endif
