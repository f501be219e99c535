/* Completion of a name, and the nearest name to an unknown one. */
#ifndef CALC_EVAL_SUGGEST_H
#define CALC_EVAL_SUGGEST_H

#include "calc/eval/evaluator.h"

/* Fails for a NODE_NAME with no value, or a NODE_CALL of what is no function, and says what may
 * have been meant. */
value refuse_name(evaluator *ev, const node *tree);

/* The known name that is closest to this one, or NULL if none is close. */
const char *nearest_name(const evaluator *ev, const char *name);

/* Appends the names that start with the prefix, in alphabetical order, each with a newline.
 * A function's name ends with its opening parenthesis. */
void write_completions(const evaluator *ev, text_buffer *text, const char *prefix);

#endif
