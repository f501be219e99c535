/* What reading and evaluating a statement share: the names, the place of an error, and the notes.
 */
#ifndef CALC_STATE_STATE_H
#define CALC_STATE_STATE_H

#include "calc/state/symbol.h"

#include <stdarg.h>

typedef struct evaluator evaluator;

/* A local variable, which lives in the C frame of whoever binds it:
 *
 *     binding index = {.name = item->name, .value = ..., .outer = ev->locals};
 *     ev->locals = &index;
 *     term = evaluate(ev, item->children[0]);
 *     ev->locals = index.outer;
 */
typedef struct binding {
    const symbol *name;
    value value;
    const struct binding *outer;
} binding;

struct evaluator {
    onag_context *ctx;
    const struct mode *mode;
    const binding *locals;
    struct user_function *function;   /* whose body is running, or NULL */
    const value_list *counterexample; /* of the latest check that failed, retained; or NULL */

    /* The evaluator's own. */
    struct symbol_table *symbols;
    struct user_function *memoised;
    size_t call_depth;
    unsigned open_indices; /* of general terms and their sums */
    const char *error_at;
    const char *error_end; /* of the part that is at fault; NULL if only its start is known */
    const symbol *error_function;
    object_list *notes;
};

const symbol *intern(evaluator *ev, const char *name);

/* ---- Errors and notes ---- */

/* Gives the pending failure a place, such as `tree->at` or `tree->join_at`, unless it has one. */
void locate(evaluator *ev, const char *at);

/* The same, with the end of the part that is at fault. */
void locate_part(evaluator *ev, const char *at, const char *end);

void fail_at_place(evaluator *ev, const char *at, const char *end, onag_status status,
                   const char *format, va_list arguments)
    __attribute__((format(printf, 5, 0), cold));

/* Withdraws a pending failure of this kind, with its place. Use it instead of `recover`. */
bool withdraw(evaluator *ev, onag_status kind);

/* Withdraws any pending failure but a limit, after an evaluation that was only a trial. */
void withdraw_trial(evaluator *ev);

enum { MAX_NOTES = 20 };

/* Adds a note, in ASCII, to the statement's result. Repeats are dropped. */
void add_note(evaluator *ev, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
