/* Runs one statement: reads it, evaluates it, prints its value, and keeps or undoes its effects. */
#ifndef CALC_SESSION_STATEMENT_H
#define CALC_SESSION_STATEMENT_H

#include "calc/eval/evaluator.h"
#include "calc/session/include.h"

#include <onag/session.h>

typedef struct statement_options {
    bool is_ordinal;
    bool is_quiet;             /* values are neither printed nor kept as _ */
    bool wants[3];             /* indexed by onag_notation */
    size_t width;              /* that lists wrap to, or 0 */
    const script_file *script; /* that is running, if it has a path */
} statement_options;

/* Starts the time limit afresh, and forgets the last statement's error. */
void begin_statement(evaluator *ev);

/* Moves the counterexample of the statement, if it has one, into its result. */
void take_counterexample(evaluator *ev, onag_result *result);

/* Moves the pending failure into the result, drains the pool to the mark, and withdraws any
 * interrupt. If the statement has run, rolls back to its checkpoint. */
void abandon_statement(evaluator *ev, onag_result *result, size_t mark, bool has_run);

/* Offsets in a text. */
typedef struct extent {
    size_t start;
    size_t end;
} extent;

/* Fills in the result but for its notes and its place, whose extent in the text it gives. What the
 * result points to lasts until the pool is drained. No failure stays pending. False if the text
 * holds only spaces and comments. `*included` is set if the statement asks for a script to be run.
 */
bool run_statement(evaluator *ev, onag_result *result, extent *place, const script_file **included,
                   const statement_options *options, const char *text, size_t length);

#endif
