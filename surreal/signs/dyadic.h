/* Whether the coefficients of a series are dyadic, as far as the way it is written shows. */
#ifndef SURREAL_SIGNS_DYADIC_H
#define SURREAL_SIGNS_DYADIC_H

#include "surreal/field/number.h"

/* True proves that every coefficient of x is dyadic. */
bool is_written_dyadic(onag_context *ctx, const onag_number *x);

/* For a quotient times a monomial, in integer powers of w: true proves that the coefficient of w^-k
 * is dyadic from k = *from on, which is raised as needed. */
bool product_turns_dyadic(onag_context *ctx, ulong *from, const onag_number *quotient,
                          const onag_number *monomial);

/* A product of exps, logs and powers of quotients in integer powers of w is *wild* if, for some odd
 * prime, it is no ratio of p-adic power series with bounded coefficients. True is a proof. */
bool monomial_is_wild(onag_context *ctx, const onag_number *monomial);

#endif
