/* Greatest common divisors and factors, by FLINT.
 *
 * The operands are polynomials in symbols (series/formal.h); a finite normal form is one with no
 * symbol. Their exponents lie in a lattice of finite rank, so they are ordinary polynomials with
 * one variable for each axis, and one for each constant such as pi. The variables are treated as
 * independent. A factor that is found is therefore a true one; some may be missed. */
#ifndef SURREAL_POLYNOMIAL_LATTICE_H
#define SURREAL_POLYNOMIAL_LATTICE_H

#include "surreal/field/terms.h"

/* Divides both by a common factor. True if they are then proved coprime, which takes rational
 * numbers throughout, and degrees small enough to hand to FLINT. */
bool lattice_cancel(onag_context *ctx, const term_list **p, const term_list **q);

typedef enum factor_depth { FACTOR_SQUAREFREE, FACTOR_IRREDUCIBLE } factor_depth;

typedef struct lattice_factors {
    size_t count;
    const term_list **bases;
    long *powers;
} lattice_factors;

/* The factors of p, up to a constant and a monomial. They last until the pool is drained. */
lattice_factors lattice_factor(onag_context *ctx, const term_list *p, factor_depth depth);

#endif
