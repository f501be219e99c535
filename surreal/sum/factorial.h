/* Factorials and binomial coefficients, with the contracts of the public functions. */
#ifndef SURREAL_SUM_FACTORIAL_H
#define SURREAL_SUM_FACTORIAL_H

#include "surreal/field/number.h"

const onag_number *num_factorial(onag_context *ctx, const onag_number *n);
const onag_number *num_binomial(onag_context *ctx, const onag_number *x, const onag_number *k);

#endif
