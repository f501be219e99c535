/* Sums that add a few terms to either end of a long normal form, in amortised constant time. */
#ifndef SURREAL_FIELD_LONG_SUM_H
#define SURREAL_FIELD_LONG_SUM_H

#include "surreal/field/number.h"

/* x + y for finite normal forms other than zero; NULL, with no failure, if it is no such sum. */
const onag_number *long_sum(onag_context *ctx, const onag_number *x, const onag_number *y);

#endif
