/* Users' functions: pure, so each remembers its results. */
#ifndef CALC_EVAL_FUNCTION_H
#define CALC_EVAL_FUNCTION_H

#include "calc/eval/evaluator.h"
#include "calc/syntax/parser.h"

enum { MAX_CALL_DEPTH = 200000 };

typedef struct user_function user_function;

/* The function that the statement, a NODE_DEFINITION, defines. It captures the variables that its
 * body names. */
value define_function(evaluator *ev, const statement *source);

/* Its NODE_DEFINITION. */
const node *function_definition(const user_function *function);

/* What the name meant when the function was defined; NO_VALUE, with no failure, if nothing. */
value captured_value(const user_function *function, const symbol *name);

/* There is one argument for each parameter. */
value apply_function(evaluator *ev, user_function *function, const value *arguments);

/* Empties every function's memory, which may hold games that a rollback frees. */
void forget_results(evaluator *ev);

#endif
