/* The roots of polynomials with surreal coefficients. */
#ifndef SURREAL_FIELD_ROOTS_H
#define SURREAL_FIELD_ROOTS_H

#include "surreal/field/number.h"

/* Ascending, once each. */
object_list *num_roots(onag_context *ctx, const onag_number *p, const onag_number *unknown);

#endif
