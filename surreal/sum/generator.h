/* The kind of series generator that is an infinite sum with no known closed form. */
#ifndef SURREAL_SUM_GENERATOR_H
#define SURREAL_SUM_GENERATOR_H

#include "surreal/sequence/sequence.h"
#include "surreal/series/generator.h"

/* The sum over k >= first of coefficient(k) * unit^k * w^exponent(k). */
typedef struct sum_rule {
    const onag_sequence *coefficient; /* real, and proved to be defined */
    const onag_number *unit;          /* 1, or 1 plus an infinitesimal */
    const onag_sequence *exponent;    /* proved to descend; in a generator, negative */
    const onag_number *first;
} sum_rule;

/* The sum as a number: a few terms, and a multiple of a generator. A living generator is used if it
 * is proved to differ only by a shift of the index and a constant factor. */
const onag_number *sum_by_rule(onag_context *ctx, sum_rule rule);

/* NULL if the generator is of another kind. */
const sum_rule *sum_rule_of(const generator *g);

/* The scale along which negative exponents fall without bound, or NULL if there is none. */
const onag_number *scale_of_rule(onag_context *ctx, const sum_rule *rule);

/* The sum from `first` on of terms that are series themselves, and whose leading exponents are
 * proved to descend; series_terms.c. NULL, with no failure, unless it is proved to exist. */
const onag_number *sum_of_series(onag_context *ctx, const onag_sequence *s,
                                 const onag_sequence *exponent, const onag_number *first);

#endif
