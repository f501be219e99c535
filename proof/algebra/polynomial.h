/* Polynomials whose coefficients are numbers, and whose unknowns, the atoms, are expressions. */
#ifndef PROOF_ALGEBRA_POLYNOMIAL_H
#define PROOF_ALGEBRA_POLYNOMIAL_H

#include "proof/expression/expression.h"

typedef struct atom_power {
    const expression *atom;
    size_t exponent;
} atom_power;

typedef struct atom_product {
    object base;
    size_t count;
    atom_power factors[]; /* in the order of their atoms */
} atom_product;

typedef struct summand {
    const onag_number *coefficient; /* not zero */
    const atom_product *monomial;
} summand;

typedef struct atom_polynomial {
    object base;
    size_t count;
    summand terms[]; /* in the order of a dictionary, with the constant last */
} polynomial;

const polynomial *polynomial_constant(onag_context *ctx, const onag_number *x);
const polynomial *polynomial_atom(onag_context *ctx, const expression *atom);
const polynomial *polynomial_total(onag_context *ctx, const object_list *parts);
const polynomial *polynomial_plus(onag_context *ctx, const polynomial *p, const polynomial *q);
const polynomial *polynomial_negative(onag_context *ctx, const polynomial *p);
const polynomial *polynomial_product(onag_context *ctx, const polynomial *p, const polynomial *q);
const polynomial *polynomial_raised(onag_context *ctx, const polynomial *p, size_t exponent);

/* A term multiplied out. Its parts of other than POLYNOMIAL_KINDS are atoms. */
const polynomial *polynomial_of_term(onag_context *ctx, const expression *e);
const expression *polynomial_to_term(onag_context *ctx, const polynomial *p);

/* Its value if it has no atoms; else NULL. */
const onag_number *polynomial_to_number(onag_context *ctx, const polynomial *p);

#endif
