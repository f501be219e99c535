/* Infinite sums; docs/algorithms/sums.md has the method. */
#ifndef SURREAL_SUM_SUM_H
#define SURREAL_SUM_SUM_H

#include "surreal/sum/summand.h"

enum { MAX_ADDED_TERMS = 100000 };

/* The sum of the elements from the first on, whatever the end of the range: Conway's sum, or the
 * limit of a real series. ONAG_DOMAIN where neither exists, and ONAG_UNSUPPORTED for a real series
 * that is not proved to diverge and has no known closed form. */
const onag_number *seq_infinite_sum(onag_context *ctx, const onag_sequence *s);

/* The sum of the elements from `first` up to, but without, `end`, one at a time. */
const onag_number *sum_before(onag_context *ctx, const onag_sequence *s, const onag_number *first,
                              const onag_number *end);

/* An integer as a count of steps, or 0 if it is negative. Past MAX_ADDED_TERMS it is a failure. */
long count_of_terms(onag_context *ctx, const onag_number *n);

/* ---- What holds from some index on; eventual.c ---- */

/* The sign that all elements are proved to have from `*start` on, which is raised as needed; or 0.
 */
int eventual_sign(onag_context *ctx, const onag_sequence *s, const onag_number **start);

/* Whether all elements from `start` on are proved to be zero. */
bool vanishes_from(onag_context *ctx, const onag_sequence *s, const onag_number *start);

/* Fails unless a real term is proved to be defined from `start` on. */
void require_defined(onag_context *ctx, const onag_sequence *s, const onag_number *start);

/* ---- Real series; real_series.c ---- */

/* The sum from `start` on of s, whose summands these are. NULL, with no failure, if it has no known
 * closed form. */
const onag_number *real_series(onag_context *ctx, const onag_sequence *s, summands parts,
                               const onag_number *start);

/* Whether a real hypergeometric term tends to zero. */
bool summand_tends_to_zero(onag_context *ctx, const summand *t);

#endif
