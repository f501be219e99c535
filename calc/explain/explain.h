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
 * With `prefers_simplicity`, a cut of numbers goes straight to the simplest number in it.
 * calc/explain/braces.c. */
void explain_simplification(working *lines, const char *name, option_values options,
                            bool prefers_simplicity);

/* calc/explain/order.c. */
void explain_comparison(working *self, const node *tree);

#endif
