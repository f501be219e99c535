/* The statement include("file"), which finds and reads a script for the session to run. */
#ifndef CALC_SESSION_INCLUDE_H
#define CALC_SESSION_INCLUDE_H

#include "calc/eval/evaluator.h"

typedef struct script_file {
    const char *path;                /* as messages name it */
    const char *bytes;               /* of one that is included; they may hold zeros */
    size_t length;                   /* of those */
    const struct script_file *outer; /* that includes it, or NULL */
    size_t depth;                    /* 0 unless it is included */
} script_file;

/* The argument of a statement that is a call of include; otherwise NULL. */
const node *included_name(const evaluator *ev, const node *root);

/* The script of that name beside `outer`, which may be NULL. It lasts until the pool is drained. */
const script_file *read_included(evaluator *ev, const char *name, const script_file *outer);

#endif
