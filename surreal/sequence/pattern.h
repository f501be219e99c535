/* Reading the first terms of a sequence as a pattern, by the laws in docs/cuts.md.
 * A reader returns NULL, with no failure, when its law does not fit. */
#ifndef SURREAL_SEQUENCE_PATTERN_H
#define SURREAL_SEQUENCE_PATTERN_H

#include "surreal/sequence/sequence.h"

typedef struct samples {
    size_t count;
    const onag_number **at;
    int depth;      /* how many derived laws may be stacked */
    bool are_terms; /* of partial sums or products, and so not read as such again */
} samples;

/* ---- pattern.c ---- */

/* Room for as many again, or none after a failure. */
samples samples_like(onag_context *ctx, samples x);
bool samples_all_are(samples x, bool (*is)(const onag_number *));
samples sample_differences(onag_context *ctx, samples x);

/* Of two or more samples, none of them zero; otherwise NULL. */
const onag_number *common_ratio(onag_context *ctx, samples x);

/* Of rationals, or of quotients and finite normal forms. */
void split_fractions(onag_context *ctx, samples *above, samples *below, samples x);

/* a + b*c^n, with this c unless it is NULL. */
const onag_sequence *read_shifted_ratio(onag_context *ctx, samples x, const onag_number *c);

/* By any law. */
const onag_sequence *read_numbers(onag_context *ctx, samples x);

/* ---- derived_pattern.c ---- */

const onag_sequence *read_derived(onag_context *ctx, samples x);

#endif
