/* The reals of one number field, such as that of sqrt(2), as polynomials in its generator. */
#ifndef SURREAL_REAL_NUMBER_FIELD_H
#define SURREAL_REAL_NUMBER_FIELD_H

#include "surreal/field/number.h"

#include <flint/fmpq_poly.h>

/* Whether x is a rational, or is held in the same number field as `*member`. If that is NULL, the
 * first irrational takes its place. */
bool number_field_admits(const onag_number **member, const onag_number *x);

/* Of a real that was admitted. */
void number_field_polynomial(fmpq_poly_t out, const onag_number *x);

/* The value at the generator of the member's field, of a product of two such polynomials. */
const onag_number *number_field_value(onag_context *ctx, const onag_number *member,
                                      const fmpq_poly_t p);

#endif
