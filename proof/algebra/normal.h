/* Normal forms under the laws that have been proved so far. Two terms with one normal form are
 * identical forms, equal games or equal numbers, according to the scope. */
#ifndef PROOF_ALGEBRA_NORMAL_H
#define PROOF_ALGEBRA_NORMAL_H

#include "proof/algebra/polynomial.h"

#include <onag/proof.h>

/* In the order in which they are proved. */
typedef enum law {
    LAW_ZERO,            /* x + 0 === x */
    LAW_SUM_COMMUTES,    /* x + y === y + x */
    LAW_SUM_ASSOCIATES,  /* (x + y) + z === x + (y + z) */
    LAW_DOUBLE_NEGATIVE, /* -(-x) === x */
    LAW_NEGATIVE_OF_SUM, /* -(x + y) === -x - y */
    LAW_CANCELLATION,    /* x - x == 0 */
    LAW_TIMES_ZERO,      /* x*0 === 0 */
    LAW_TIMES_ONE,       /* x*1 === x */
    LAW_PRODUCT_COMMUTES,
    LAW_NEGATIVE_FACTOR, /* (-x)*y === -(x*y) */
    LAW_DISTRIBUTION,    /* (x + y)*z == x*z + y*z */
    LAW_PRODUCT_ASSOCIATES,
    LAW_COUNT
} law;

typedef unsigned law_set;

static inline law_set laws_before(law first_unproved)
{
    return KIND_SET(first_unproved) - 1U;
}

static inline bool has_laws(law_set laws, law_set wanted)
{
    return (laws & wanted) == wanted;
}

/* Rewrites by the identities of forms among the laws. */
const expression *normal_form(onag_context *ctx, law_set laws, const expression *e);

/* Distributes the outermost products, and leaves the order of the factors as it is. */
const expression *distributed(onag_context *ctx, const expression *e);

/* An equal sum, for games or for numbers; NULL if the laws do not make games a group. The term must
 * be tame. */
const polynomial *normal_sum(onag_context *ctx, law_set laws, onag_proof_scope scope,
                             const expression *e);

/* Whether the laws show that two terms are the same in this scope. */
bool laws_equate(onag_context *ctx, law_set laws, onag_proof_scope scope, const expression *a,
                 const expression *b);

/* ---- Where the laws apply; tame.c ---- */

/* Whether the term has a value throughout the scope, and only products that the laws cover there.
 */
bool is_tame(onag_context *ctx, onag_proof_scope scope, const expression *e);

/* The same, but for whether its calls end, which an induction may yet show. */
bool is_tame_but_for_calls(onag_context *ctx, onag_proof_scope scope, const expression *e);

/* Whether each argument is one of the variables or an option of one, no variable serves twice, and
 * one argument is an option. Then the natural sum of the birthdays is smaller. */
bool are_simpler(onag_context *ctx, const expression *const *arguments, size_t count);

#endif
