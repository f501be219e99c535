/* explain(...): the working, as a textbook would show it. */
#ifndef CALC_EXPLAIN_EXPLAIN_H
#define CALC_EXPLAIN_EXPLAIN_H

#include "calc/eval/call.h"
#include "calc/explain/working.h"

value call_explain(const call *call);

/* The values of the options of a finite form, by player. Both are NULL after a failure. */
typedef struct option_values {
    value_list *of[2];
} option_values;

option_values values_of_options(evaluator *ev, value form);

/* "Left" or "Right". */
const char *player_name(onag_player player);

/* Names a finite form, and shows its options: x = 1/2 = {0|1}. */
option_values introduce(working *self, const char *name, value form);

/* Takes the game with these options, called `name`, to its canonical form, and says its value.
 * A cut of numbers goes by the simplicity rule instead. calc/explain/braces.c. */
void explain_simplification(working *lines, const char *name, option_values options);

/* Why x, of finite birthday, is the first number born that fits between these options.
 * calc/explain/signs.c. */
void say_earliest(working *self, option_values bounds, value x);

/* The working of what is written, and that of a value, which goes by its form or its moves. */
void explain_expression(working *self, const node *tree);
void explain_operation(working *self, operation op, value x, value y); /* OP_ADD or OP_MULTIPLY */
void explain_negative(working *self, value x);
void explain_value(working *self, value v);

/* ---- Operands; calc/explain/operands.c ---- */

/* Whether it holds an operation to be done, and is not just the way that a value is written. */
bool needs_working(evaluator *ev, const node *tree);

/* Works it out under an optional heading, if it needs that, and says whether it did. */
bool explain_operand(working *self, const char *heading, const node *tree);

/* The same for all that comes before the outermost step of an arithmetic node. */
void explain_operands(working *self, const node *tree);

bool is_omega(evaluator *ev, value v);

/* ---- Calls; calc/explain/calls.c ---- */

/* NULL unless the node calls a built-in function. */
const builtin *called_builtin(const evaluator *ev, const node *tree);
bool has_working(const builtin *function);
void explain_call(working *self, const builtin *function, const node *tree);
void explain_own_call(working *self, const node *tree);

/* ---- Games that are neither short nor numbers; calc/explain/stops.c ---- */

bool has_infinite_heap(value plain);
bool is_long_number(onag_context *ctx, value plain);

/* A player's options, but none for a long number. */
const value_list *moves_that_matter(onag_context *ctx, value v, onag_player player);

/* Whether one of two plain values is such a game, and both can be worked by moves_that_matter. */
bool are_long_operands(value x, value y);

void explain_long_value(working *self, value game);

/* False, having said nothing, if the braces have a form or a cut to be explained by. */
bool explain_long_braces(working *self, const node *tree);

/* ---- Loopy games, as plain values; calc/explain/loopy.c ---- */

void explain_loopy_value(working *self, value game);
void explain_loopy_sum(working *self, value x, value y);
void explain_loopy_order(working *self, value x, value y);
void explain_loopy_outcome(working *self, value game);

/* calc/explain/order.c. */
void explain_comparison(working *self, const node *tree);
const char *relation_sign(evaluator *ev, value a, value b);

#endif
