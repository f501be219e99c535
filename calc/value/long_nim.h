/* Nim with heaps of any ordinal size. */
#ifndef CALC_VALUE_LONG_NIM_H
#define CALC_VALUE_LONG_NIM_H

#include "calc/value/value.h"

/* A VALUE_POSITION if the heaps are all finite, and otherwise a VALUE_LONG_NIM. */
value value_nim(onag_context *ctx, const value *heaps, size_t count);

/* An infinite nimber as its heap; any other value as it is. */
value nimber_as_heap(onag_context *ctx, value v);

/* The sizes of the heaps, in the pool. */
const onag_ordinal *const *long_nim_heaps(onag_context *ctx, value v, size_t *count);

/* Whether other games have been added to the heaps. */
bool long_nim_is_sum(value v);

/* Adds the positions that a player's winning moves lead to. */
void long_nim_winning_moves(onag_context *ctx, value_list *found, value v, onag_player player);

#endif
