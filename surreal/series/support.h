/* Where the exponents of a quotient or a series can lie. */
#ifndef SURREAL_SERIES_SUPPORT_H
#define SURREAL_SERIES_SUPPORT_H

#include "surreal/field/number.h"

/* Every exponent is an offset less a sum of drops, with repeats. Both lists hold numbers, once
 * each, and the drops are positive. */
typedef struct support {
    object_list *offsets;
    object_list *drops;
} support;

/* False, with no failure, if x divides by a series or uses a kind other than exp, log and powers.
 */
bool num_support(onag_context *ctx, support *out, const onag_number *x);

/* The exponents that x and its generators are written with, which generate a group that holds all
 * those of its terms. NULL, with no failure, if it uses a kind that is not defined by numbers. */
const object_list *written_exponents(onag_context *ctx, const onag_number *x);

/* Whether term number k of x, counted from 1, is proved to have an exponent of at most a - s*k, for
 * a positive s, and x to have no more than w terms. */
bool num_exponent_line(onag_context *ctx, const onag_number **a, const onag_number **s,
                       const onag_number *x);

#endif
