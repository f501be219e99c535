/* What the language says about its own names: help, completion and suggestions. */
#ifndef CALC_SESSION_HELP_H
#define CALC_SESSION_HELP_H

#include "calc/eval/evaluator.h"

/* A page of help on something other than a function. The tests run its example. */
typedef struct help_topic {
    const char *name;
    const char *aliases; /* separated by spaces */
    const char *text;
    const char *example;
    const char *result;
} help_topic;

/* The overview, whose name is "help", comes first. A topic with no name ends the array. */
extern const help_topic help_topics[];

/* Evaluates a NODE_HELP. */
value evaluate_help(evaluator *ev, const node *tree);

/* Fails for a NODE_NAME with no value, or a NODE_CALL of what is no function, and says what may
 * have been meant. */
value refuse_name(evaluator *ev, const node *tree);

/* The known name that is closest to this one, or NULL if none is close. */
const char *nearest_name(const evaluator *ev, const char *name);

/* Appends the names that start with the prefix, in alphabetical order, each with a newline.
 * A function's name ends with its opening parenthesis. */
void write_completions(const evaluator *ev, text_buffer *text, const char *prefix);

#endif
