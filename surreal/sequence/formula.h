/* General terms in the normal form from which their bounds are proved.
 *
 * A formula is a quotient of two sums of monomials in an integer m. These small structs are passed
 * by copy and point into the pool. After a failure a sum is empty, and every function accepts it.
 */
#ifndef SURREAL_SEQUENCE_FORMULA_H
#define SURREAL_SEQUENCE_FORMULA_H

#include "surreal/sequence/sequence.h"

enum { MAX_MONOMIALS = 1024 };

typedef struct formula formula;

/* factor * m^degree * base^m * fraction * w^exponent */
typedef struct monomial {
    const onag_number *factor; /* any number but zero */
    const onag_number *base;   /* a positive real */
    ulong degree;
    /* What floors have dropped: reals that vary with m, known only to lie strictly between 0 and 1.
     * Each is named by a prime, and their product by the product; 1 is none. */
    ulong fraction;
    /* NULL, or not constant. Within a sum, exponents that differ by a constant are made the same
     * pointer, and their monomials are called a group. */
    const formula *exponent;
} monomial;

/* No two of the monomials differ only in their factors. */
typedef struct monomials {
    size_t count;
    monomial *items;
} monomials;

struct formula {
    monomials numerator;
    monomials denominator;
};

/* ---- Algebra; formula.c ---- */

monomial monomial_constant(onag_context *ctx, const onag_number *factor);

/* Multiplies by w^exponent. */
monomial monomial_raise(onag_context *ctx, monomial x, formula exponent);

/* Empty, with room for that many calls of monomials_insert. */
monomials monomials_new(onag_context *ctx, size_t room);
void monomials_insert(onag_context *ctx, monomials *sum, monomial x);

formula formula_of(onag_context *ctx, monomial x);
formula formula_constant(onag_context *ctx, const onag_number *x);
formula formula_neg(onag_context *ctx, formula f);
formula formula_add(onag_context *ctx, formula f, formula g);
formula formula_sub(onag_context *ctx, formula f, formula g);
formula formula_mul(onag_context *ctx, formula f, formula g);

/* g is not zero. */
formula formula_div(onag_context *ctx, formula f, formula g);

/* The p for which f - p has nothing like this monomial of the denominator in its numerator. */
const onag_number *formula_ratio_at(onag_context *ctx, formula f, monomial x);

/* The value of f if it does not depend on m, and otherwise NULL. */
const onag_number *formula_value(onag_context *ctx, formula f);

/* ---- From a sequence; formula_compile.c ---- */

/* The indices n = stride * m + offset. */
typedef struct progression {
    long stride;
    long offset;
} progression;

typedef struct compilation {
    progression indices;
    /* Set, with ONAG_UNSUPPORTED, if a stride this many times longer would succeed. */
    long finer;
    bool has_floor;
    /* With floors, the formula may be the term only from this m on. */
    long exact_from;
    /* For each fraction that has a name, in the order of the primes: its r, then its b. */
    object_list *fractions;
    /* If not NULL, gets the subterms by which the term divides, innermost first. */
    object_list *divisors;
} compilation;

formula formula_compile(onag_context *ctx, compilation *state, const onag_sequence *s);

/* ---- Signs and limits; growth.c for sums with real values, formula_tail.c for the rest ---- */

/* Integers, at least `from`, that include the zeros of a term and the last index before each change
 * of sign. With fractions, only the stretch after the greatest is known to keep its sign. */
typedef struct breaks {
    const onag_number *from;
    object_list *points;
} breaks;

/* Sorts the points and drops repeats. */
void breaks_sort(onag_context *ctx, object_list *points);

/* The sign for all large m. Adds to the breaks unless they are NULL. */
int growth_sign(onag_context *ctx, monomials sum, breaks *out);
int formula_sign(onag_context *ctx, formula f, breaks *out);

/* The sign at m. The second gives 0 also where the leading terms alone do not tell. */
int growth_sign_at(onag_context *ctx, monomials sum, const onag_number *m);
int formula_sign_hint(onag_context *ctx, formula f, const onag_number *m);

/* The limit of a quotient of real sums, or NULL if that is infinite. */
const onag_number *growth_limit(onag_context *ctx, formula f);

/* A term that is not constant tends to its gap, and after the breaks stays on one side of it. */
typedef struct tail {
    const gap *gap;
    int direction;
} tail;

tail formula_tail(onag_context *ctx, formula f, breaks *out);

/* ---- seq_bound and seq_find, for a term that has a formula; formula_bound.c ---- */

bound formula_bound(onag_context *ctx, const onag_sequence *s, int direction);
const onag_number *formula_find(onag_context *ctx, const onag_sequence *s, const onag_number *x);

#endif
