/* Quotients of finite normal forms. An operand is a quotient or a finite normal form.
 *
 * A quotient is kept with a positive denominator of two terms or more, with no common factor that
 * could be found, with 0 as the least exponent of the two parts together, and with coprime integer
 * coefficients, or a leading 1 below where they are not all rational. */
#ifndef SURREAL_FIELD_QUOTIENT_H
#define SURREAL_FIELD_QUOTIENT_H

#include "surreal/field/number.h"

static inline const onag_number *numerator_of(const onag_number *x)
{
    return x != NULL && x->kind == NUMBER_QUOTIENT ? x->quotient.numerator : x;
}

static inline const onag_number *denominator_of(onag_context *ctx, const onag_number *x)
{
    return x != NULL && x->kind == NUMBER_QUOTIENT ? x->quotient.denominator : num_one(ctx);
}

const onag_number *quotient_add(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *quotient_mul(onag_context *ctx, const onag_number *x, const onag_number *y);

/* y is not zero. */
const onag_number *quotient_div(onag_context *ctx, const onag_number *x, const onag_number *y);
int quotient_compare(onag_context *ctx, const onag_number *x, const onag_number *y);

/* Refines `content` to divide the coefficients of a form. False if they are not all rational. */
bool refine_content(fmpq_t content, const onag_number *x);

/* The reciprocal of a term. */
term term_inverse(onag_context *ctx, term t);

#endif
