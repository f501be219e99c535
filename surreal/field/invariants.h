/* The invariants of stored numbers, for assertions.
 *
 * These check what can be seen without arithmetic in the field. They take no context, so that a
 * debug build counts the same work and memory as a release, and gives the same answers. */
#ifndef SURREAL_FIELD_INVARIANTS_H
#define SURREAL_FIELD_INVARIANTS_H

#include "surreal/field/terms.h"

#include <assert.h>

/* The exponents descend strictly, and no coefficient is zero. */
bool terms_look_normal(term_span terms);

/* The same, with real coefficients. */
bool form_looks_normal(term_span terms);

/* p/q has the shape that quotient.h describes. */
bool quotient_looks_normal(const onag_number *p, const onag_number *q);

#endif
