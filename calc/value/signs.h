/* Sign expansions as values. */
#ifndef CALC_VALUE_SIGNS_H
#define CALC_VALUE_SIGNS_H

#include "calc/value/value.h"

/* The signs of x as text, which also stands for the expansion itself; see value_meant. */
value value_signs(onag_context *ctx, const onag_number *x);

#endif
