/* Applying a homomorphism of the field to the expression that a series is. */
#ifndef SURREAL_SERIES_REWRITE_H
#define SURREAL_SERIES_REWRITE_H

#include "surreal/series/generator.h"

typedef const onag_number *form_map(onag_context *ctx, const onag_number *form, const void *data);

/* The map is given on finite forms. It fixes the reals, keeps order, and respects infinite sums, so
 * it commutes with the generators. NULL, with no failure, if a kind of those cannot follow it. */
const onag_number *series_rewrite(onag_context *ctx, const onag_number *x, form_map *map,
                                  const void *data);

/* What a power of one of a generator's symbols becomes. */
typedef const onag_number *symbol_map(onag_context *ctx, const onag_number *replacement,
                                      symbol_face face, const onag_number *power);

/* x without its newest generator g. */
const onag_number *series_substitute(onag_context *ctx, const onag_number *x, const generator *g,
                                     symbol_map *map, const onag_number *replacement);

#endif
