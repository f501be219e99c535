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

/* The same function of each exponent of x, which may have endless terms where it is the identity.
 */
typedef const onag_number *exponent_map(onag_context *ctx, const onag_number *exponent);
const onag_number *map_exponents(onag_context *ctx, const onag_number *x, exponent_map *map);

#endif
