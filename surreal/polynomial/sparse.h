/* FLINT's arithmetic of polynomials in several variables, for terms whose exponents lie on a grid
 * (grid.h). Each function returns NULL, with no failure, for terms that do not suit it, or are too
 * many for one call that cannot be interrupted. */
#ifndef SURREAL_POLYNOMIAL_SPARSE_H
#define SURREAL_POLYNOMIAL_SPARSE_H

#include "surreal/field/terms.h"

/* The coefficients are rational, or lie in one number field, whose generator is a last variable. */
term_list *sparse_product(onag_context *ctx, term_span a, term_span b);

/* The coefficients are rational. */
term_list *sparse_power(onag_context *ctx, term_span a, long n);

#endif
