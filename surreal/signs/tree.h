/* The tree of numbers from the inside. Results belong to the pool; the contracts are those of
 * <onag/tree.h>. */
#ifndef SURREAL_SIGNS_TREE_H
#define SURREAL_SIGNS_TREE_H

#include <onag/tree.h>

#include "ordinal/ordinal.h"
#include "surreal/field/number.h"

const ordinal *num_birthday(onag_context *ctx, const onag_number *x);
const onag_number *num_common_ancestor(onag_context *ctx, const onag_number *x,
                                       const onag_number *y);

#endif
