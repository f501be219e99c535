/* check(...): trying a claim on every case. */
#ifndef CALC_CHECK_CHECK_H
#define CALC_CHECK_CHECK_H

#include "calc/check/shard.h"

value call_check(const call *call);

/* For a call of check: the counterexample in one shard, or else how many cases that has. */
value try_shard(const call *call, shard part);

/* For a call of check: how many choices its variables have; 0 if a list depends on a variable. */
value measure_check(const call *call);

/* A variable of a claim. The variables come outermost first. */
typedef struct claim_variable {
    const symbol *name;
    const value_list *values;   /* NULL if they depend on the earlier variables */
    const node *source;         /* the list as written */
    const node *const *filters; /* the conditions that follow it */
    size_t filter_count;
    share tried; /* of `values`, by check_by_steps */
} claim_variable;

/* The names of the variables of the short form, in the pool. With `has_options`, the L of x^L is
 * none of them; calc/check/claim_names.c. */
claim_variable *find_variables(evaluator *ev, size_t *count, const node *claim, bool has_options);

/* Whether it has a letter with no meaning, and no longer name without one. */
bool has_variables(evaluator *ev, const node *tree);

/* Notes what the sides came to, in each comparison that evaluating the claim reaches. */
void note_comparisons(evaluator *ev, const node *tree);

/* Keeps the case in which a claim fails, for the statement's result. */
void keep_counterexample(evaluator *ev, const binding *bindings, size_t count);

/* Tries the claim on all threads, as onag_form_check does and with its output. False, with no
 * failure, if the claim or its values are beyond that function; calc/check/steps.c. */
bool check_by_steps(evaluator *ev, onag_verdict *verdict, const node *claim,
                    const claim_variable *variables, size_t variable_count);

#endif
