/* What the language says about its own names and topics. */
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

#endif
