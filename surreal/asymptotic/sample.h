/* Enclosures of a real term at one index, and over a range of them. */
#ifndef SURREAL_ASYMPTOTIC_SAMPLE_H
#define SURREAL_ASYMPTOTIC_SAMPLE_H

#include "surreal/asymptotic/interval.h"
#include "surreal/sequence/sequence.h"

enum { MAX_SAMPLED_TERMS = 1 << 16 };

/* What is remembered between samples. It starts zeroed but for the context, and what it holds is in
 * the pool, which must not be drained past the start while it is in use. */
typedef struct sampler {
    onag_context *ctx;
    struct memory *memories;
} sampler;

/* Where a slope is known, the term is continuous over the whole real range. */
typedef struct sample {
    interval value;
    interval slope;
    interval rate; /* slope/value, which is far narrower for products and powers */
} sample;

interval sample_value(sampler *work, const onag_sequence *s, interval range);
sample sample_over(sampler *work, const onag_sequence *s, interval range);

/* At an integer: from the exact element, where rounding hides whether the term is defined. */
interval sample_at(sampler *work, const onag_sequence *s, const onag_number *n);

#endif
