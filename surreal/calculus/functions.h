/* The elementary functions of one number, by name. */
#ifndef SURREAL_CALCULUS_FUNCTIONS_H
#define SURREAL_CALCULUS_FUNCTIONS_H

#include "surreal/field/number.h"

#include <onag/calculus.h>

const onag_number *num_apply(onag_context *ctx, onag_function function, const onag_number *x);

const onag_number *num_derivative(onag_context *ctx, const onag_number *x);

#endif
