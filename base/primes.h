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

/* Fills an empty list with coprime factors whose product is |n|, for n not zero: the primes that
 * some milliseconds find, and what is left. */
void integer_easy_factors(onag_context *ctx, fmpz_factor_t factors, const fmpz_t n);

#endif
