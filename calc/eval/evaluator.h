/* The evaluator, as modes, braces and built-in functions see it. Failure is sticky, as in
 * calc/value/value.h; `evaluate` gives an error the place of the innermost node that it came from.
 */
#ifndef CALC_EVAL_EVALUATOR_H
#define CALC_EVAL_EVALUATOR_H

#include "calc/state/state.h"
#include "calc/syntax/syntax.h"

/* ---- Modes: what the operators written in an expression mean ---- */

typedef enum mode_reach {
    REACH_NO_CALLS,      /* arguments of calls are plain, as in conway(...) */
    REACH_ORDINAL_CALLS, /* but for those of ordinal functions, as in ord(...) */
    REACH_ALL_CALLS      /* as in check(...) */
} mode_reach;

/* A mode lasts through comparisons, conditions and lists, but never enters a function's body. */
typedef struct mode {
    /* Evaluates a node from NODE_SUM to NODE_BRACES. Its `evaluate` calls stay in this mode. */
    value (*arithmetic)(evaluator *ev, const node *tree);
    mode_reach reach;
    const struct mode *beyond; /* for what it does not reach, if that is not plain_mode */
    bool builds_forms;
    bool keeps_moves; /* a position stands for its game tree, and not for its value */
    bool is_cantors;  /* the operators are Cantor's */
    bool is_watched;  /* they are not, though a reader may expect it */
} mode;

extern const mode plain_mode;
extern const mode ordinal_mode;
extern const mode conway_mode;

/* plain_mode where a reader may expect Cantor's operations: a note says where they differ. */
extern const mode watched_mode;

/* ---- Names ---- */

/* The value that the name has here; NO_VALUE, with no failure, if it has none. */
value look_up(const evaluator *ev, const symbol *name);

/* Whether the name has a value here: as a local, a variable, a user's function or a constant. */
bool has_meaning(const evaluator *ev, const symbol *name);

/* A built-in function of no arguments is a constant, until a script takes its name. */
bool names_builtin_constant(const symbol *name);

/* ---- Evaluation ---- */

value evaluate(evaluator *ev, const node *tree);
value evaluate_in(evaluator *ev, const mode *reading, const node *tree);

/* The mode for an operand that the current mode does not reach. */
const mode *plain_reading(const evaluator *ev);

/* The mode in which an operand that must be a form is read here. */
const mode *form_reading(const evaluator *ev);

/* A NODE_BRACES or NODE_SWITCH as a value; calc/eval/braces.c. */
value evaluate_braces(evaluator *ev, const node *tree);

/* A NODE_ORDINAL_SUM, and the value of one; calc/eval/ordinal_sum.c. */
value evaluate_ordinal_sum(evaluator *ev, const node *tree);
value ordinal_sum_of(onag_context *ctx, value base, value branch);

/* Under ord, notes where an operand that is about to be read as a form would differ. */
void warn_of_leaving_ord(evaluator *ev, const node *tree);

/* What ord(tree) gives; calc/eval/ordinal_mode.c. */
value evaluate_ordinal(evaluator *ev, const node *tree);

/* a === b, for two values read in conway_mode; calc/eval/conway.c. */
bool are_identical(evaluator *ev, value a, value b);

/* Plain arithmetic, for OP_ADD to OP_POWER. */
value operate(evaluator *ev, operation op, value a, value b);
value negate(evaluator *ev, value v);

/* Whether `a op b`, for the operators from OP_EQUAL on. */
bool holds(evaluator *ev, operation op, value a, value b);

/* ---- Errors ---- */

/* Fails with a place, and returns NO_VALUE. */
value fail_at(evaluator *ev, const node *tree, onag_status status, const char *format, ...)
    __attribute__((format(printf, 4, 5), cold));

#endif
