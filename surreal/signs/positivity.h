/* The signs of the coefficients of an endless series in integer powers of w, where the way it is
 * written shows them. False and 0 say nothing. */
#ifndef SURREAL_SIGNS_POSITIVITY_H
#define SURREAL_SIGNS_POSITIVITY_H

#include "surreal/field/number.h"

/* Whether all the terms of a finite form after the first have the other sign. */
bool only_subtracts(onag_context *ctx, const onag_number *form);

/* The sign of all the terms, and of all but the first few. */
int common_term_sign(onag_context *ctx, const onag_number *x);
int final_term_sign(onag_context *ctx, const onag_number *x);

bool changes_sign_for_ever(onag_context *ctx, const onag_number *f);

#endif
