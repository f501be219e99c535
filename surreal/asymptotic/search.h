/* Proved facts about a real term over its whole range: a model gives its tail, and bisection with
 * intervals the stretch before that. The term is defined throughout, and no sign in it alternates.
 */
#ifndef SURREAL_ASYMPTOTIC_SEARCH_H
#define SURREAL_ASYMPTOTIC_SEARCH_H

#include "surreal/asymptotic/interval.h"
#include "surreal/sequence/sequence.h"

enum { MAX_CANDIDATES = 1000 };

/* The elements of a term that may be the greatest, as far as their enclosures tell. */
typedef struct contest {
    const onag_sequence *s;
    interval best; /* a point that the bound is known to reach */
    size_t count;
    const onag_number **indices;
    interval *values;
} contest;

contest contest_new(onag_context *ctx, const onag_sequence *s);
void contest_enter(onag_context *ctx, contest *c, const onag_number *n, interval value);

/* Where reals end that tend to x from one side. */
const gap *real_gap(onag_context *ctx, const onag_number *x, int side);

/* Where the elements can end in a direction: at one of some indices, or at the gap of the tail. */
typedef struct extremes {
    object_list
        *indices;    /* with every index at which the bound is attained, up to a constant tail */
    const gap *tail; /* NULL if the tail does not matter */
    /* If the tail's gap is not known, `tail` is only beyond it, and this gap is reached. */
    const gap *reached;
    const onag_number *constant; /* if all elements from the last of the indices on are this */
} extremes;

extremes real_extremes(onag_context *ctx, const onag_sequence *s, int direction);

/* A stretch of indices with one sign, up to the start of the next. */
typedef struct sign_run {
    object base;
    const onag_number *start;
    int sign;
} sign_run;

/* Adds a run to a list, unless the last one has that sign. */
void push_sign_run(onag_context *ctx, object_list *runs, const onag_number *start, int sign);

/* The runs of the whole range, in order. */
object_list *real_sign_runs(onag_context *ctx, const onag_sequence *s);

/* The limit, or w or -w for the infinities. Only late elements need be defined. */
const onag_number *real_limit(onag_context *ctx, const onag_sequence *s);

/* The sign for all large real n, and a start from which it holds. */
int real_final_sign(onag_context *ctx, const onag_number **start, const onag_sequence *s);

#endif
