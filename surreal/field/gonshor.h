/* Gonshor's functions on exponents, which are inverse to each other:
 *
 *     exp(sum r*w^a) = w^(sum r*w^g(a))  for a > 0        log(w^(sum r*w^b)) = sum r*w^h(b)
 *
 * docs/algorithms/field.md derives the formulas. Where none is derived, ONAG_UNSUPPORTED. */
#ifndef SURREAL_FIELD_GONSHOR_H
#define SURREAL_FIELD_GONSHOR_H

#include "surreal/field/number.h"

const onag_number *gonshor_g(onag_context *ctx, const onag_number *a);
const onag_number *gonshor_h(onag_context *ctx, const onag_number *b);

/* The ordinal m for which a > 0 is a number from 1/w up with w*m more minuses after its first sign.
 */
const onag_number *gonshor_depth(onag_context *ctx, const onag_number *a);

typedef enum splice_direction { SPLICE_PREPEND, SPLICE_REMOVE } splice_direction;

/* Puts so many minuses before the signs of each exponent of x, or takes them off; that is, w times
 * as many after the first sign of x. NULL, with no failure, for an endless x that it cannot do. */
const onag_number *move_exponents(onag_context *ctx, const onag_number *x,
                                  const onag_number *minuses, splice_direction way);

#endif
