/* A general term as a sum of products, each mostly a hypergeometric term. */
#ifndef SURREAL_SUM_SUMMAND_H
#define SURREAL_SUM_SUMMAND_H

#include "surreal/polynomial/polynomial.h"
#include "surreal/sequence/sequence.h"

enum { MAX_SUMMAND_DEGREE = 200 };

/* above(k)/below(k) * ratio^k * (rising factorials) * factor(k) * w^exponent(k) */
typedef struct summand {
    const polynomial *above; /* not zero */
    const polynomial *below; /* monic, with rational coefficients */
    const onag_number *ratio;
    /* A normal form whose term m*w^a, for a in (0, 1] or irrational, stands for the mth power of
     * a*(a + 1)*...*(a + k - 1). So k! is w. */
    const onag_number *rising;
    const onag_sequence *factor;   /* real, and of no such form; or NULL */
    const onag_sequence *exponent; /* not linear; or NULL */
} summand;

/* No two differ only in `above` and `below`, so hypergeometric ones are linearly independent. */
typedef struct summands {
    summand *at; /* NULL, with no failure, for a term of no such form */
    size_t count;
} summands;

static inline bool summand_is_hypergeometric(const summand *t)
{
    return t->factor == NULL && t->exponent == NULL;
}

/* The summands add up to the term from the index `*start` on. That is raised as far as needed, past
 * their poles too; reading.c. */
summands read_summands(onag_context *ctx, const onag_sequence *s, const onag_number **start);

bool summand_is_real(const summand *t);

/* All but ratio^k and w^exponent, as a term. */
const onag_sequence *summand_coefficient(onag_context *ctx, const summand *t);

/* ---- Arithmetic; an operand that is UNREAD makes the result so ---- */

#define UNREAD ((summands){NULL, 0})

summands summands_only(onag_context *ctx, summand t);
summands summands_constant(onag_context *ctx, const onag_number *c);
summands summands_plus(onag_context *ctx, summands a, summands b);
summands summands_times(onag_context *ctx, summands a, summands b);
summands summands_negated(onag_context *ctx, summands a);

/* Either term may be NULL, for none. */
const onag_sequence *joined_terms(onag_context *ctx, sequence_kind kind, const onag_sequence *s,
                                  const onag_sequence *t);

summand constant_summand(onag_context *ctx, const onag_number *c);

/* ---- Polynomials in the index; index_polynomial.c ---- */

/* k + c */
const polynomial *poly_linear(onag_context *ctx, const onag_number *c);
const polynomial *poly_times(onag_context *ctx, const polynomial *p, const polynomial *q);
const polynomial *poly_power(onag_context *ctx, const polynomial *p, long n);

/* p + factor*q */
const polynomial *poly_add_multiple(onag_context *ctx, const polynomial *p,
                                    const onag_number *factor, const polynomial *q);

bool poly_has_only(const polynomial *p, bool (*is)(const onag_number *));
const onag_sequence *poly_as_term(onag_context *ctx, const polynomial *p);

/* The monic irreducible factors of a polynomial with rational coefficients, once each. */
object_list *poly_rational_factors(onag_context *ctx, const polynomial *p);

#endif
