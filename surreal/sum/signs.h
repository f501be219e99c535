/* The signs of infinite sums with no closed form; docs/algorithms/signs.md has the method. */
#ifndef SURREAL_SUM_SIGNS_H
#define SURREAL_SUM_SIGNS_H

#include "surreal/sequence/sequence.h"
#include "surreal/series/generator.h"
#include "surreal/signs/coefficients.h"
#include "surreal/signs/tail.h"

/* The `measure_tail` of their kind of generator. */
void measure_sum(onag_context *ctx, tail *out, const onag_number *x, const generator *newest);

/* How often the elements of a real term, which are not zero, are not dyadic: never from `*start`
 * on, which is raised as needed, or at all indices but a set of density zero; dyadic_terms.c. */
frequency non_dyadic_elements(onag_context *ctx, const onag_sequence *s, const onag_number **start);

#endif
