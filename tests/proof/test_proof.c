/* Proofs through the C API, where the library evaluates the cases itself. */
#include "tests/support/harness.h"

#include "base/object.h"
#include "proof/order/signs.h"

#include <onag/proof.h>

#include <stdlib.h>
#include <string.h>

/* ---- Building. Results go to the pool, and are NULL after an injected fault. ---- */

static const onag_expression *variable(const char *name)
{
    onag_expression *e = NULL;
    return take_object(ctx, onag_expression_variable(ctx, &e, name, NULL), &e);
}

static const onag_expression *integer(long n)
{
    onag_number *x = NULL;
    onag_expression *e = NULL;
    x = take_object(ctx, onag_number_from_long(ctx, &x, n), &x);
    return take_object(ctx, onag_expression_number(ctx, &e, x), &e);
}

static const onag_expression *unary(onag_construct op, const onag_expression *a)
{
    onag_expression *e = NULL;
    return take_object(ctx, onag_expression_apply(ctx, &e, op, &a, 1), &e);
}

static const onag_expression *binary(const onag_expression *a, onag_construct op,
                                     const onag_expression *b)
{
    onag_expression *e = NULL;
    return take_object(
        ctx, onag_expression_apply(ctx, &e, op, (const onag_expression *[]){a, b}, 2), &e);
}

static const onag_expression *related(const onag_expression *a, unsigned relations,
                                      const onag_expression *b)
{
    onag_expression *e = NULL;
    return take_object(ctx, onag_expression_relation(ctx, &e, a, relations, b), &e);
}

static const onag_expression *called(const onag_expression *function, const onag_expression *a,
                                     const onag_expression *b)
{
    onag_expression *e = NULL;
    return take_object(
        ctx, onag_expression_call(ctx, &e, function, (const onag_expression *[]){a, b}, 2), &e);
}

/* Conway's product, with the nth of its twelve signs changed; none if there is no such sign. */
static const onag_expression *product_with_wrong_sign(int wrong)
{
    static const onag_construct moves[4][2] = {{ONAG_MAKE_LEFT_OPTION, ONAG_MAKE_LEFT_OPTION},
                                               {ONAG_MAKE_RIGHT_OPTION, ONAG_MAKE_RIGHT_OPTION},
                                               {ONAG_MAKE_LEFT_OPTION, ONAG_MAKE_RIGHT_OPTION},
                                               {ONAG_MAKE_RIGHT_OPTION, ONAG_MAKE_LEFT_OPTION}};
    const onag_expression *const xy[] = {variable("x"), variable("y")};
    const onag_expression *items[4];
    for (int i = 0; i < 4; i++) {
        const onag_expression *x = unary(moves[i][0], xy[0]);
        const onag_expression *y = unary(moves[i][1], xy[1]);
        const onag_expression *sum = called(NULL, x, xy[1]);
        sum = wrong == 3 * i ? unary(ONAG_MAKE_NEG, sum) : sum;
        sum =
            binary(sum, wrong == 3 * i + 1 ? ONAG_MAKE_SUB : ONAG_MAKE_ADD, called(NULL, xy[0], y));
        items[i] =
            binary(sum, wrong == 3 * i + 2 ? ONAG_MAKE_ADD : ONAG_MAKE_SUB, called(NULL, x, y));
    }
    onag_expression *body = NULL;
    onag_expression *e = NULL;
    body = take_object(ctx, onag_expression_braces(ctx, &body, items, 2, items + 2, 2), &body);
    return take_object(ctx, onag_expression_define(ctx, &e, variable("m"), xy, 2, body), &e);
}

static onag_status prove(const onag_proof **proof, const onag_expression *statement,
                         const onag_expression *condition, size_t count)
{
    const onag_expression *const variables[] = {variable("x"), variable("y")};
    onag_proof *out = NULL;
    const onag_claim claim = {variables, count, .statement = statement, .condition = condition};
    *proof = take_object(ctx, onag_prove(ctx, &out, &claim), &out);
    return finish(ctx);
}

static void expect_verdict(const onag_expression *statement, const onag_expression *condition,
                           size_t count, const char *expected)
{
    const onag_proof *proof = NULL;
    char *text = NULL;
    OK(prove(&proof, statement, condition, count));
    OK(onag_proof_to_string(ctx, &text, proof, ONAG_ASCII));
    ck_assert_str_eq(text, expected);
    onag_string_free(ctx, text);
}

/* ---- The laws ---- */

START_TEST(the_laws_follow_from_the_definitions)
{
    for (int given = 0; given < 2; given++) {
        onag_proof *proof = NULL;
        char *text = NULL;
        OK(onag_prove_laws(ctx, &proof, given == 1 ? product_with_wrong_sign(-1) : NULL));
        OK(onag_proof_explain(ctx, &text, proof, ONAG_ASCII));
        EXPECT(strstr(text, "law 2: x + y === y + x\n"
                            "x + y === {x.L + y, x + y.L | x.R + y, x + y.R}\n") != NULL &&
                   strstr(text, "law 12: (x*y)*z == x*(y*z)") != NULL,
               "%s", text);
        onag_string_free(ctx, text);
        onag_proof_release(ctx, proof);
    }
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(a_changed_sign_leaves_an_option_without_a_partner)
{
    onag_proof *proof = NULL;
    for (int wrong = 0; wrong < 12; wrong++) {
        FAILS(onag_prove_laws(ctx, &proof, product_with_wrong_sign(wrong)), ONAG_UNDECIDED);
        EXPECT(strstr(onag_context_message(ctx), "has no partner") != NULL, "%s",
               onag_context_message(ctx));
    }
    FAILS(onag_prove_laws(ctx, &proof, product_with_wrong_sign(2)), ONAG_UNDECIDED);
    ck_assert_str_eq(onag_context_message(ctx),
                     "the law (-x)*y === -(x*y) is not proved: the Left option (-x.R)*y + (-x)*y.L "
                     "+ (-x.R)*y.L of (-x)*y has no partner");
    pool_drain(ctx, 0);
}
END_TEST

/* ---- Claims ---- */

START_TEST(claims_are_proved_or_refuted)
{
    const onag_expression *x = variable("x");
    const onag_expression *y = variable("y");
    const onag_expression *xy = binary(x, ONAG_MAKE_MUL, y);
    const onag_expression *xx = binary(x, ONAG_MAKE_MUL, x);
    const onag_expression *none = binary(x, ONAG_MAKE_SUB, x);
    expect_verdict(related(none, IS_EQUAL, integer(0)), NULL, 1,
                   "holds for all games, as an equality, by Conway's induction");
    expect_verdict(binary(none, ONAG_MAKE_IDENTICAL, integer(0)), NULL, 1, "fails: x = -1");
    expect_verdict(related(xx, IS_LESS | IS_GREATER, integer(2)),
                   related(x, IS_GREATER, integer(0)), 1, "fails: x = sqrt(2)");
    expect_verdict(
        related(xy, IS_LESS | IS_EQUAL, binary(xx, ONAG_MAKE_ADD, binary(y, ONAG_MAKE_MUL, y))),
        NULL, 2, "holds for all numbers, by transfer from the reals");
    expect_verdict(related(called(product_with_wrong_sign(-1), x, y), IS_EQUAL, xy), NULL, 2,
                   "holds for all games, as an equality, by Conway's induction");
    expect_verdict(related(called(product_with_wrong_sign(2), x, y), IS_EQUAL, xy), NULL, 2,
                   "fails: x = -1/2, y = -1/2");

    const onag_proof *proof = NULL;
    int order = 1;
    OK(prove(&proof, related(xy, IS_EQUAL, x), NULL, 2));
    ck_assert(onag_proof_get_scope(proof) == ONAG_REFUTED);
    ck_assert(onag_proof_get_method(proof) == ONAG_BY_COUNTEREXAMPLE);
    OK(onag_number_sign(ctx, &order, onag_proof_counterexample(proof, 1)));
    ck_assert(order == -1 && onag_proof_counterexample(proof, 2) == NULL);
    FAILS(prove(&proof, related(binary(x, ONAG_MAKE_DIV, x), IS_EQUAL, integer(1)), NULL, 1),
          ONAG_DOMAIN);
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(what_is_ill_formed_is_refused)
{
    const onag_expression *x = variable("x");
    const onag_expression *y = variable("y");
    const onag_expression *claim = related(x, IS_LESS, y);
    const onag_expression *loose = unary(ONAG_MAKE_LEFT_OPTION, x);
    const onag_proof *proof = NULL;
    onag_expression *e = NULL;
    FAILS(onag_expression_apply(ctx, &e, ONAG_MAKE_NEG, &claim, 1), ONAG_DOMAIN);
    FAILS(onag_expression_apply(ctx, &e, ONAG_MAKE_NOT, &x, 1), ONAG_DOMAIN);
    FAILS(onag_expression_apply(ctx, &e, ONAG_MAKE_ADD, &x, 1), ONAG_DOMAIN);
    FAILS(onag_expression_apply(ctx, &e, ONAG_MAKE_LEFT_OPTION, &loose, 1), ONAG_DOMAIN);
    FAILS(onag_expression_relation(ctx, &e, x, 16, y), ONAG_DOMAIN);
    FAILS(onag_expression_define(ctx, &e, x, &x, 1, y), ONAG_DOMAIN);
    FAILS(onag_expression_define(ctx, &e, x, &x, 1, loose), ONAG_DOMAIN);
    FAILS(onag_expression_define(ctx, &e, x, &x, 1, called(NULL, x, x)), ONAG_DOMAIN);
    FAILS(prove(&proof, x, NULL, 1), ONAG_DOMAIN);
    FAILS(prove(&proof, claim, NULL, 1), ONAG_DOMAIN);
    FAILS(prove(&proof, NULL, NULL, 1), ONAG_DOMAIN);
    FAILS(prove(&proof, related(called(NULL, x, y), IS_EQUAL, x), NULL, 2), ONAG_DOMAIN);
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(without_z3_the_error_names_it)
{
    const onag_expression *x = variable("x");
    const onag_expression *y = variable("y");
    const onag_expression *xx = binary(x, ONAG_MAKE_MUL, x);
    const onag_expression *squares = binary(xx, ONAG_MAKE_ADD, binary(y, ONAG_MAKE_MUL, y));
    const onag_proof *proof = NULL;
    const char *usual = getenv("PATH");
    char *path = strdup(usual != NULL ? usual : "");
    setenv("PATH", "", 1);
    const onag_status status = prove(&proof, related(squares, IS_GREATER, integer(-1)), NULL, 2);
    const bool names_package = strstr(onag_context_message(ctx), "install the package z3") != NULL;
    expect_verdict(related(xx, IS_GREATER, integer(-1)), NULL, 1,
                   "holds for all numbers, by transfer from the reals");
    expect_verdict(related(squares, IS_LESS | IS_GREATER, integer(1000)), NULL, 2,
                   "fails: x = 0, y = -10*sqrt(10)");
    setenv("PATH", path, 1);
    free(path);
    ck_assert(status == ONAG_IO && names_package);
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(a_model_is_read_as_far_as_it_can_be)
{
    object_list *model = list_new(ctx);
    read_model(
        ctx, model,
        "((x0 (- (/ 1.0 4.0)))\n (x1 (root-obj (+ (* 2 (^ x 2)) (- 6)) 2)) (x2 (root-obj x 2)))");
    ck_assert(finish(ctx) == ONAG_OK && model->count == 2);
    ck_assert_str_eq(num_brief(ctx, model->items[0]), "-1/4");
    ck_assert_str_eq(num_brief(ctx, model->items[1]), "sqrt(3)");
    pool_drain(ctx, 0);
}
END_TEST

static onag_status prove_and_explain(void)
{
    const onag_expression *x = variable("x");
    const onag_expression *y = variable("y");
    const onag_expression *product = called(product_with_wrong_sign(-1), x, y);
    const onag_expression *claim = binary(
        related(product, IS_EQUAL, binary(x, ONAG_MAKE_MUL, y)), ONAG_MAKE_AND,
        related(binary(x, ONAG_MAKE_MUL, x), IS_GREATER, binary(x, ONAG_MAKE_SUB, integer(1))));
    const onag_proof *proof = NULL;
    char *text = NULL;
    onag_status status = failed(ctx) ? finish(ctx) : prove(&proof, claim, NULL, 2);
    status = status != ONAG_OK ? status : onag_proof_explain(ctx, &text, proof, ONAG_LATEX);
    EXPECT(status != ONAG_OK || onag_proof_get_scope(proof) == ONAG_HOLDS_FOR_NUMBERS, "%s", text);
    onag_string_free(ctx, text);
    pool_drain(ctx, 0);
    return status;
}

START_TEST(any_step_can_fail)
{
    sweep_faults(prove_and_explain);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("proof");
    TCase *all = add_case(suite, "proof");
    tcase_add_test(all, the_laws_follow_from_the_definitions);
    tcase_add_test(all, a_changed_sign_leaves_an_option_without_a_partner);
    tcase_add_test(all, claims_are_proved_or_refuted);
    tcase_add_test(all, what_is_ill_formed_is_refused);
    tcase_add_test(all, without_z3_the_error_names_it);
    tcase_add_test(all, a_model_is_read_as_far_as_it_can_be);
    tcase_add_test(add_case(suite, "faults"), any_step_can_fail);
    return suite;
}
