/* What dots stand for, among options or in a sum. */
#ifndef CALC_EVAL_DOTS_H
#define CALC_EVAL_DOTS_H

#include "calc/eval/braces.h"

/* An ellipsis, or a general term between two, with the terms on each hand of it. */
typedef struct ellipsis {
    const node *dots;
    const node *general_term; /* or NULL */
    const value_list *values;
    const node *const *written; /* of each value; NULL if some came from lists */
    size_t position;            /* of the first value after it */
    size_t before;
    size_t after;
    bool is_sum; /* the values have the signs that join them, and the first few may be irregular */
} ellipsis;

/* Numbers in the order in which they run towards the dots. */
typedef struct run {
    const onag_number **terms;
    const node **written; /* or NULL */
    size_t count;
    bool is_leftwards;
} run;

/* ---- ellipsis.c. Each narrows `before` and `after` to the terms that it includes. ---- */

onag_sequence *read_ellipsis(evaluator *ev, ellipsis *dots);

/* Adds a run such as *, *2, ..., *6 to the options. False if these are not such dots. */
bool read_nimbers(evaluator *ev, value_list *options, ellipsis *dots);

/* 1 + 1/2 + ... + 1/n, within a general term in n. */
value read_partial_sum(evaluator *ev, ellipsis *dots);

/* ---- written_pattern.c ---- */

/* Whether the samples are the elements from `first` on. */
bool starts_at(evaluator *ev, const onag_sequence *s, run samples, mpz_srcptr first);

/* A sequence that starts with the samples, found from how they are written. NULL, with no failure,
 * if there is none. */
onag_sequence *read_as_written(evaluator *ev, run samples, bool is_sum);

/* ---- sums.c ---- */

/* A NODE_ENDLESS_SUM. */
value evaluate_endless_sum(evaluator *ev, const node *tree);

#endif
