/* A claim about order, as conditions on the signs of polynomials. The surreals are real closed, so
 * such conditions can be met in them just when they can in any real closed field that holds their
 * constants (Tarski). Everything here lasts until the pool is drained. */
#ifndef PROOF_ORDER_SIGNS_H
#define PROOF_ORDER_SIGNS_H

#include "proof/algebra/polynomial.h"

typedef enum sign_test_kind { TEST_SIGN, TEST_NOT, TEST_AND, TEST_OR } sign_test_kind;

typedef struct sign_test {
    sign_test_kind kind;
    unsigned signs; /* that are accepted, of IS_LESS, IS_EQUAL and IS_GREATER: none or all, too */
    size_t index;   /* of the polynomial */
    const struct sign_test *operands[2];
} sign_test;

typedef struct sign_problem {
    object_list *polynomials;
    object_list *atoms;        /* variables, options of them, and square roots */
    const sign_test *unproved; /* the condition is true, and the claim is false or has no value */
    const sign_test *refuted;  /* the condition is true, and the claim is false */
} sign_problem;

/* Whether it is made of the field's operations, square roots, order and logic. Accepts NULL. */
bool is_algebraic(const expression *e);

/* `condition` may be NULL. */
sign_problem signs_of_claim(onag_context *ctx, const expression *claim,
                            const expression *condition);

/* `signs` has one of IS_LESS, IS_EQUAL and IS_GREATER for each polynomial. */
bool passes_test(onag_context *ctx, const sign_test *test, const unsigned *signs);

/* Whether no signs at all pass the test, which needs no algebra. False if there are many. */
bool is_contradictory(onag_context *ctx, const sign_problem *problem, const sign_test *test);

/* Whether an algebraic claim is shown to hold for all numbers. */
bool follows_by_transfer(onag_context *ctx, const expression *claim);

/* ---- One variable; line.c ---- */

static inline bool is_on_a_line(const sign_problem *problem)
{
    return problem->atoms->count == 0 ||
           (problem->atoms->count == 1 && expr_is(problem->atoms->items[0], EXPR_VARIABLE));
}

/* The least of the earliest born numbers that pass the test. NULL, with no failure, if none does.
 */
const onag_number *simplest_on_line(onag_context *ctx, const sign_problem *problem,
                                    const sign_test *test);

/* ---- Several variables; solver.c ---- */

/* Whether z3 shows that nothing passes the test. If not, `model` may get a number for each atom,
 * which is worth trying. ONAG_IO if z3 cannot be run. */
bool solver_excludes(onag_context *ctx, object_list *model, const sign_problem *problem,
                     const sign_test *test);

/* Adds the numbers in z3's answer to get-value to the list, as far as they can be read; model.c. */
void read_model(onag_context *ctx, object_list *model, const char *answer);

#endif
