/* The epsilon numbers: Conway's fixed points of w^x, one for each number as index.
 *
 * Each is an *atom*, a normal form whose one exponent is itself. One with an ordinal index holds
 * that ordinal's own atom, and any other holds its index. */
#ifndef SURREAL_FIELD_EPSILON_H
#define SURREAL_FIELD_EPSILON_H

#include "surreal/field/number.h"

const onag_number *num_epsilon(onag_context *ctx, const onag_number *index);

/* The x with epsilon(x) == atom. It is the atom itself only for an ordinal of a higher level. */
const onag_number *num_epsilon_index(onag_context *ctx, const onag_number *atom);

int num_compare_atoms(onag_context *ctx, const onag_number *x, const onag_number *y);

#endif
