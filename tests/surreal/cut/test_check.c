/* Checks on outlines, against cuts with their options written out. */
#include "tests/support/harness.h"

#include "surreal/cut/outline.h"

#include <string.h>

static const onag_cut *cut_of(const onag_number *x)
{
    onag_cut *cut = NULL;
    OK(onag_cut_from_number(ctx, &cut, x));
    return pool_adopt(ctx, cut);
}

static const onag_cut *random_cut(void)
{
    const onag_number *x = num_zero(ctx);
    for (long terms = random_between(0, 2); terms > 0; terms--) {
        const onag_number *coefficient =
            num_from_ratio(ctx, random_between(-3, 3), (unsigned long)random_between(1, 3));
        x = num_add(ctx, x,
                    num_monomial(ctx, coefficient, num_from_ratio(ctx, random_between(-2, 2), 2)));
    }
    return cut_of(x);
}

static void expect_ends(outline found, onag_status status, onag_cut *const *cut)
{
    OK(status);
    const outline written = outline_of(ctx, pool_adopt(ctx, *cut));
    for (size_t side = 0; side < 2; side++) {
        EXPECT(gap_compare(ctx, found.ends[side], written.ends[side]) == 0 && !failed(ctx),
               "a side of %s ends elsewhere", num_brief(ctx, written.value));
    }
}

START_TEST(outlines_end_where_the_options_do)
{
    for (int round = 0; round < 300; round++) {
        const onag_cut *x = random_cut();
        const onag_cut *y = random_cut();
        const outline a = outline_of(ctx, x);
        const outline b = outline_of(ctx, y);
        onag_cut *out[3] = {NULL, NULL, NULL};
        expect_ends(outline_neg(ctx, a), onag_cut_neg(ctx, &out[0], x), &out[0]);
        expect_ends(outline_add(ctx, a, b), onag_cut_add(ctx, &out[1], x, y), &out[1]);
        expect_ends(outline_mul(ctx, a, b), onag_cut_mul(ctx, &out[2], x, y), &out[2]);
        pool_drain(ctx, 0);
    }
}
END_TEST

/* A claim under `if` has no steps, so it is tried one case after another. */
START_TEST(verdicts_are_those_of_the_evaluator)
{
    static const char *const terms[] = {"x",
                                        "y*x",
                                        "x*(y + 1/2)",
                                        "x*y + x*(1/2)",
                                        "-y",
                                        "x^2 - y^2",
                                        "w*x",
                                        "(x - y)*(x + y)",
                                        "x*y",
                                        "x + y",
                                        "birthday(x*y)",
                                        "birthday(x)*birthday(y)",
                                        "birthday(y) - birthday(x + y)"};
    static const char *const relations[] = {"==", "<=", "!=", ">"};
    probe p;
    OK(open_probe(&p));
    for (int round = 0; round < 60; round++) {
        string claim = {0};
        string source = {0};
        string expected = {0};
        const char *left = terms[random_between(0, COUNT(terms) - 1)];
        const char *relation = relations[random_between(0, COUNT(relations) - 1)];
        append(&claim, "%s %s %s", left, relation, terms[random_between(0, COUNT(terms) - 1)]);
        const char *cases = "for x in [1/w, 1/3, 2, w] for y in [0, 3/4, w - 1] if x != y + 1";
        append(&source, "check((if true then %s else false) %s)", text_of(&claim), cases);
        OK(run(&p, text_of(&source)));
        append(&expected, "%s", text_of(&p.answer));
        clear(&source);
        append(&source, "check(%s %s)", text_of(&claim), cases);
        expect_answer(&p, text_of(&source), text_of(&expected));
        clear(&claim);
        clear(&source);
        clear(&expected);
    }
    close_probe(&p);
}
END_TEST

START_TEST(the_library_checks_claims_about_cuts)
{
    onag_step steps[] = {
        {.kind = ONAG_STEP_VARIABLE, .form_count = 3},
        {.kind = ONAG_STEP_MUL},
        {.kind = ONAG_STEP_RELATED, .relations = 1U << ONAG_GREATER, .first = 1, .second = 0}};
    const onag_cut *const cuts[] = {cut_of(num_omega(ctx)), cut_of(num_from_long(ctx, -2)),
                                    cut_of(num_from_ratio(ctx, 1, 3))};
    onag_verdict verdict = {0};
    OK(onag_cut_check(ctx, &verdict, steps, 3, cuts, 3));
    ck_assert(!verdict.holds && verdict.counterexample == 2);
    steps[0].form_count = 2;
    OK(onag_cut_check(ctx, &verdict, steps, 3, cuts, 2));
    ck_assert(verdict.holds && verdict.cases == 2);
    FAILS(onag_cut_check(ctx, &verdict, steps, 3, cuts, 3), ONAG_DOMAIN);
    FAILS(onag_cut_check(ctx, &verdict, steps, 2, cuts, 2), ONAG_DOMAIN);
    steps[2].kind = ONAG_STEP_IDENTICAL;
    FAILS(onag_cut_check(ctx, &verdict, steps, 3, cuts, 2), ONAG_UNSUPPORTED);
    pool_drain(ctx, 0);
}
END_TEST

static onag_status check_two_cases(void)
{
    probe p;
    onag_status status = open_probe(&p);
    if (status == ONAG_OK) {
        status = run(&p, "check(x*(1 - x) == x - x^2, [w, 1/2])");
        EXPECT(status != ONAG_OK || strcmp(text_of(&p.answer), "holds: 2 cases") == 0,
               "a wrong verdict");
    }
    close_probe(&p);
    return status;
}

START_TEST(every_fault_leaves_the_context_sound)
{
    sweep_faults(check_two_cases);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("cut check");
    TCase *checks = add_case(suite, "checks");
    tcase_add_test(checks, outlines_end_where_the_options_do);
    tcase_add_test(checks, verdicts_are_those_of_the_evaluator);
    tcase_add_test(checks, the_library_checks_claims_about_cuts);
    tcase_add_test(add_case(suite, "faults"), every_fault_leaves_the_context_sound);
    return suite;
}
