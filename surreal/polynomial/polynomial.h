/* Dense polynomials in one variable, with any numbers as coefficients. */
#ifndef SURREAL_POLYNOMIAL_POLYNOMIAL_H
#define SURREAL_POLYNOMIAL_POLYNOMIAL_H

#include "surreal/field/terms.h"

enum { MAX_POLYNOMIAL_DEGREE = 1000 };

/* The coefficients from the constant up. The last is proved not to be zero. */
typedef object_list polynomial;

/* -1 for zero, and for NULL. */
static inline long poly_degree(const polynomial *p)
{
    return p != NULL ? (long)p->count - 1 : -1;
}

static inline const onag_number *poly_at(onag_context *ctx, const polynomial *p, long power)
{
    return p != NULL && power <= poly_degree(p) ? p->items[power] : num_zero(ctx);
}

/* Drops the leading coefficients that are zero, which makes any list of numbers a polynomial. */
polynomial *poly_trim(onag_context *ctx, object_list *coefficients);

/* From terms whose exponents are natural numbers. */
polynomial *poly_from_terms(onag_context *ctx, term_span terms);

polynomial *poly_constant(onag_context *ctx, const onag_number *constant);

/* x^degree - constant */
polynomial *poly_binomial(onag_context *ctx, const onag_number *degree,
                          const onag_number *constant);

/* Whether the coefficients are held alike. */
bool poly_identical(onag_context *ctx, const object_list *p, const object_list *q);

/* p + q*r, where NULL stands for zero. */
polynomial *poly_add_product(onag_context *ctx, const polynomial *p, const polynomial *q,
                             const polynomial *r);

const onag_number *poly_value(onag_context *ctx, const polynomial *p, const onag_number *x);
polynomial *poly_derivative(onag_context *ctx, const polynomial *p);
polynomial *poly_monic(onag_context *ctx, const polynomial *p);

/* p(x + by), and factor * p(by * x). */
polynomial *poly_shift(onag_context *ctx, const polynomial *p, const onag_number *by);
polynomial *poly_stretch(onag_context *ctx, const polynomial *p, const onag_number *by,
                         const onag_number *factor);

/* The divisor is not zero. */
polynomial *poly_quotient(onag_context *ctx, const polynomial *p, const polynomial *divisor);
polynomial *poly_remainder(onag_context *ctx, const polynomial *p, const polynomial *divisor);

/* Monic. */
const polynomial *poly_gcd(onag_context *ctx, const polynomial *p, const polynomial *q);

/* The q with p*q = 1 modulo `modulus`. NULL, with no failure, if the two have a common factor. */
polynomial *poly_inverse(onag_context *ctx, const polynomial *p, const polynomial *modulus);

#endif
