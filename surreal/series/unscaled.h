/* Series in a generator that has no scale, such as the sum of w^(1/n), whose exponents stay above
 * zero. No expansion passes all its terms, so it is replaced by partial sums, with a bound on the
 * exponents that this leaves out. */
#ifndef SURREAL_SERIES_UNSCALED_H
#define SURREAL_SERIES_UNSCALED_H

#include "surreal/field/number.h"

/* Whether the leading term of x's numerator shows with so many terms of each sum. If not, the
 * numerator has no term above w^`out->exponent`. */
bool unscaled_leading(onag_context *ctx, term *out, const onag_number *x, size_t count);

const onag_number *unscaled_first_terms(onag_context *ctx, const onag_number *x, size_t count);

/* x as `*above`, all of whose exponents exceed this one, plus the result, plus terms below it. The
 * result has a scale. ONAG_UNSUPPORTED if no such parts are found. */
const onag_number *unscaled_near(onag_context *ctx, const onag_number **above, const onag_number *x,
                                 const onag_number *exponent);

#endif
