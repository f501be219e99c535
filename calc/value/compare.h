/* Comparing values: in the order of games, in a total order, and as keys of a table. */
#ifndef CALC_VALUE_COMPARE_H
#define CALC_VALUE_COMPARE_H

#include "calc/value/value.h"

/* How a stands to b, for anything that stands for a number or a game. */
onag_relation relate(onag_context *ctx, value a, value b);

/* Whether `a op b`, for the operators from OP_EQUAL on; not for OP_IDENTICAL. */
bool value_holds(onag_context *ctx, operation op, value a, value b);

/* The sum of 1 << r over the relations r that an operator accepts; not for OP_IDENTICAL. */
unsigned accepted_relations(operation op);

/* Negative, zero or positive, and zero just for equal values. Numbers are in their usual order,
 * games in the fixed order of onag_game_order, and lists and texts in that of a dictionary. */
int total_order(onag_context *ctx, value a, value b);

/* Copies are values that no computation can tell apart, and they hash alike. Equal values that
 * are represented differently may not count as copies. */
uint64_t hash_values(onag_context *ctx, const value *values, size_t count);
bool are_copies(onag_context *ctx, const value *first, const value *second, size_t count);

/* A hash that all equal values share, however they are represented. */
uint64_t value_digest(onag_context *ctx, value v);

#endif
