/* The laws of exp and log, applied between generators.
 *
 * By Risch's structure theorem, every algebraic relation that exp and log bring comes from a linear
 * relation among the logarithms y of the generators. Elimination on leading terms proposes one, and
 * a zero test on older generators confirms it. */
#ifndef SURREAL_SERIES_RELATION_H
#define SURREAL_SERIES_RELATION_H

#include "surreal/series/generator.h"

/* The `eliminate` and `is_independent` of every exponential kind (kind.h). They ask whether the
 * logarithm of g is a real combination of those of the others, none of which may be defined through
 * g; g itself is skipped. */
const onag_number *eliminate_exponential(onag_context *ctx, const onag_number *x,
                                         const generator *g, const object_list *others,
                                         size_t effort);
bool exponential_is_independent(onag_context *ctx, const generator *g, const object_list *older,
                                size_t effort);

#endif
