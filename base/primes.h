/* Prime factors of integers.
 *
 * FLINT's fmpz_factor and fmpz_factor_smooth must not be called: they can reach its quadratic
 * sieve, which in FLINT 2.9 reseeds `rand` and writes a file in the current directory. */
#ifndef BASE_PRIMES_H
#define BASE_PRIMES_H

#include "base/bignum.h"

#include <flint/fmpz_factor.h>

/* Appends the prime factors of n > 0, each proved prime, in no order; one may be listed twice. The
 * search is bounded, and the same on every machine: ONAG_LIMIT if some part does not split. */
void integer_factor(onag_context *ctx, fmpz_factor_t primes, const fmpz_t n);

#endif
