/* Truncated series in one variable, with real exponents and exact numbers as coefficients.
 * They serve to find terms, and never stand for a value. */
#ifndef SURREAL_SERIES_TRUNCATED_H
#define SURREAL_SERIES_TRUNCATED_H

#include "surreal/field/terms.h"

/* The terms with exponents above `order` are all there; a coefficient can be zero in disguise.
 * A NULL order means that nothing is left out. Both belong to the pool. */
typedef struct truncated {
    term_span terms;
    const onag_number *order;
} truncated;

/* Each result keeps at most `precision` terms, as a floating-point number keeps digits, so the
 * work is bounded however the exponents are spaced. */
typedef struct truncation {
    onag_context *ctx;
    size_t precision;
    bool is_starved; /* some step had too few terms to go on, so the results mean nothing */
} truncation;

truncated truncated_constant(const truncation *job, const onag_number *coefficient);

/* Drops what lies at or below the order, or past the precision. */
truncated truncated_cut(const truncation *job, truncated a);

/* Drops the terms above an exponent, which the caller knows to be zero. */
truncated truncated_from(const truncation *job, truncated a, const onag_number *exponent);

/* The coefficient of exponent 0 in a series that has no greater one, and the rest. */
const onag_number *truncated_take_constant(truncation *job, truncated *a);

const onag_number *higher_order(onag_context *ctx, const onag_number *a, const onag_number *b);

truncated truncated_add(const truncation *job, truncated a, truncated b);
truncated truncated_scale(const truncation *job, truncated a, const onag_number *factor);
truncated truncated_mul(const truncation *job, truncated a, truncated b);
truncated truncated_div(truncation *job, truncated a, truncated b);

/* exp(small), (1 + small)^power, log(1 + small), tan(small) and atan(small), for negative exponents
 * only. */
truncated truncated_exp(const truncation *job, truncated small);
truncated truncated_power(const truncation *job, truncated small, const onag_number *power);
truncated truncated_log(const truncation *job, truncated small);
truncated truncated_tan(truncation *job, truncated small);
truncated truncated_atan(const truncation *job, truncated small);

#endif
