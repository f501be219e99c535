/* The search for a leading term, which decides signs and equality. A term that survives proves a
 * number non-zero; only algebra (prover.h) proves it zero. */
#ifndef SURREAL_SERIES_LEADING_H
#define SURREAL_SERIES_LEADING_H

#include "surreal/field/number.h"

typedef enum search_result { SEARCH_FOUND, SEARCH_ZERO, SEARCH_VANISHES_SO_FAR } search_result;

/* Looks for the leading term of x within so many terms of its expansion. */
search_result leading_within(onag_context *ctx, term *out, const onag_number *x, size_t precision);

/* Keeps the leading term of a series in x->terms, if that takes no expansion at all. */
void leading_at_sight(onag_context *ctx, const onag_number *x);

#endif
