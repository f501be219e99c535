/* Infinite sums, and the factorials and binomial coefficients that they are written with. */
#ifndef ONAG_SUM_H
#define ONAG_SUM_H

#include <onag/sequence.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ONAG_DOMAIN unless n is a natural number. */
ONAG_API ONAG_CHECKED onag_status onag_number_factorial(onag_context *ctx, onag_number **out,
                                                        const onag_number *n);

/* x*(x - 1)*...*(x - k + 1)/k! for any number x, and 0 if k is negative. ONAG_DOMAIN unless k is an
 * integer. */
ONAG_API ONAG_CHECKED onag_status onag_number_binomial(onag_context *ctx, onag_number **out,
                                                       const onag_number *x, const onag_number *k);

/* The sum of the elements. Over an endless range it is Conway's sum, where their exponents descend,
 * or the limit of a real series. ONAG_DOMAIN where neither exists or an element is undefined;
 * ONAG_UNSUPPORTED for a real series with no known closed form. docs/sums.md says what is summed.
 */
ONAG_API ONAG_CHECKED onag_status onag_sequence_total(onag_context *ctx, onag_number **out,
                                                      const onag_sequence *s);

#ifdef __cplusplus
}
#endif

#endif
