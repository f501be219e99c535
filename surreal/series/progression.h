/* Series whose exponents lie in finitely many arithmetic progressions with one step. */
#ifndef SURREAL_SERIES_PROGRESSION_H
#define SURREAL_SERIES_PROGRESSION_H

#include "surreal/series/generator.h"

/* The numerator or the denominator of any number, as a polynomial in symbols (formal.h). */
const term_list *formal_numerator(onag_context *ctx, const onag_number *x);
const term_list *formal_denominator(onag_context *ctx, const onag_number *x);

/* x, with a denominator that is a product of exps and powers moved into its numerator. */
const onag_number *with_powers_above(onag_context *ctx, const onag_number *x);

/* The rational r with a = r*b, for b other than zero; NULL, with no failure, if none is known. */
const onag_number *rational_ratio(onag_context *ctx, const onag_number *a, const onag_number *b);

/* The greatest number of which both are integer multiples; NULL, with no failure, if none is known.
 * The first is not negative. */
const onag_number *common_measure(onag_context *ctx, const onag_number *step, const onag_number *x);

/* The greatest s such that the denominator and the generators of x are series in w^s; NULL, with no
 * failure, if there is none. */
const onag_number *common_step(onag_context *ctx, const onag_number *x);

/* x as a sum of parts that share no exponent, for a common step. Each term's `coefficient` is a
 * part, whose exponents are the term's `exponent` plus integer multiples of the step. */
const term_list *split_by_step(onag_context *ctx, const onag_number *x, const onag_number *step);

/* The series in integer powers of w that has the coefficients of such a part. */
const onag_number *part_in_steps(onag_context *ctx, term part, const onag_number *step);

/* The value of a monomial in exps, logs, powers and roots, once each number that defines one of
 * them is replaced. */
typedef const onag_number *number_map(onag_context *ctx, const onag_number *x, const void *data);
const onag_number *map_monomial(onag_context *ctx, const onag_number *monomial, number_map *map,
                                const void *data);

#endif
