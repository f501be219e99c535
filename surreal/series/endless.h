/* Proofs that a series never ends, from the height of an algebraic function. */
#ifndef SURREAL_SERIES_ENDLESS_H
#define SURREAL_SERIES_ENDLESS_H

#include "surreal/field/number.h"

/* A real bound on the Weil height of x as a function of w^scale, for a scale no narrower than its
 * own (expansion.h). If x is a finite sum of powers of w^scale, none is beyond the height. NULL,
 * with no failure, if a law may tie its exps and logs to each other or to w. */
const onag_number *num_height(onag_context *ctx, const onag_number *x, const onag_number *scale);

/* A bound on the degree of x over the quotients; 0 if it is not written as algebraic. */
double num_algebraic_degree(onag_context *ctx, const onag_number *x);

/* Whether the exponents of x are proved to fall below every real multiple of its own scale. */
bool num_is_endless(onag_context *ctx, const onag_number *x);

#endif
