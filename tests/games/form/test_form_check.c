#include "tests/games/form/forms_by_hand.h"

enum { MAX_STEPS = 16, MAX_FORMS = 32 };

enum {
    EQUAL = 1 << ONAG_EQUAL,
    GREATER = 1 << ONAG_GREATER,
    AT_MOST = 1 << ONAG_LESS | 1 << ONAG_EQUAL
};

static onag_step steps[MAX_STEPS];
static size_t step_count;
static onag_form forms[MAX_FORMS];
static size_t form_count;

static size_t push(onag_step step)
{
    steps[step_count] = step;
    return step_count++;
}

static size_t apply(onag_step_kind kind, size_t first, size_t second)
{
    return push((onag_step){.kind = kind, .first = first, .second = second});
}

static size_t related(size_t first, unsigned relations, size_t second)
{
    return push((onag_step){ONAG_STEP_RELATED, relations, first, second, NULL, 0});
}

static size_t constant(const onag_form *form)
{
    return push((onag_step){.kind = ONAG_STEP_CONSTANT, .forms = form, .form_count = 1});
}

/* Starts a claim whose first steps are variables over `forms`. */
static void start_claim(size_t variables)
{
    step_count = 0;
    while (step_count < variables) {
        push((onag_step){.kind = ONAG_STEP_VARIABLE, .forms = forms, .form_count = form_count});
    }
}

/* -2, -7/4, ..., 2. */
static void use_quarters(void)
{
    for (form_count = 0; form_count <= 16; form_count++) {
        char text[32];
        snprintf(text, sizeof text, "%ld/4", (long)form_count - 8);
        forms[form_count] = number(text);
    }
}

static void use_games_of_day_two(void)
{
    onag_game_list *games = NULL;
    OK(onag_game_born_by(ctx, &games, 2));
    for (form_count = 0; form_count < onag_game_list_count(games); form_count++) {
        OK(onag_form_from_game(ctx, &forms[form_count], onag_game_list_get(games, form_count)));
    }
    onag_game_list_release(ctx, games);
}

static void expect_verdict(onag_verdict expected)
{
    static const unsigned thread_counts[] = {4, 1, 2};
    for (size_t i = 0; i < 3; i++) {
        onag_context_set_threads(ctx, thread_counts[i]);
        onag_verdict found = {0};
        OK(onag_form_check(ctx, &found, steps, step_count));
        ck_assert(found.holds == expected.holds);
        ck_assert_uint_eq(found.cases, expected.cases);
        ck_assert_uint_eq(found.counterexample, expected.counterexample);
    }
}

static void expect_cases(uint64_t cases)
{
    expect_verdict((onag_verdict){.holds = true, .cases = cases});
}

static void expect_first_failure(uint64_t number)
{
    expect_verdict((onag_verdict){.counterexample = number});
}

enum { X, Y, Z };

static void claim_distributivity(onag_step_kind sameness)
{
    start_claim(3);
    const size_t xy = apply(ONAG_STEP_MUL, X, Y);
    const size_t xz = apply(ONAG_STEP_MUL, X, Z);
    const size_t left = apply(ONAG_STEP_MUL, X, apply(ONAG_STEP_ADD, Y, Z));
    push((onag_step){sameness, EQUAL, left, apply(ONAG_STEP_ADD, xy, xz), NULL, 0});
}

START_TEST(distributivity_holds_by_value)
{
    use_quarters();
    claim_distributivity(ONAG_STEP_RELATED);
    expect_cases(form_count * form_count * form_count);
    use_games_of_day_two();
    form_count = 9;
    claim_distributivity(ONAG_STEP_RELATED);
    expect_cases(form_count * form_count * form_count);
}
END_TEST

START_TEST(the_first_failure_is_that_of_a_plain_loop)
{
    use_games_of_day_two();
    for (size_t rotation = 0; rotation < 4; rotation++) {
        forms[0] = forms[random_between(1, (long)form_count - 1)];
        uint64_t first = 0;
        for (;; first++) {
            const onag_form x = forms[first / form_count / form_count];
            const onag_form y = forms[first / form_count % form_count];
            const onag_form z = forms[first % form_count];
            if (!identical(times(x, plus(y, z)), plus(times(x, y), times(x, z)))) {
                break;
            }
        }
        claim_distributivity(ONAG_STEP_IDENTICAL);
        expect_first_failure(first);
    }
}
END_TEST

START_TEST(a_late_failure_is_found_on_any_number_of_threads)
{
    use_quarters();
    const onag_form bound = number("5");
    start_claim(3);
    const size_t sum = apply(ONAG_STEP_ADD, apply(ONAG_STEP_ADD, X, Y), Z);
    related(sum, AT_MOST, constant(&bound));
    expect_first_failure((13 * 17 + 16) * 17 + 16); /* 5/4 + 2 + 2 */
}
END_TEST

START_TEST(connectives_and_functions)
{
    use_quarters();
    const onag_form zero = number("0");
    start_claim(2);
    const size_t origin = constant(&zero);
    const size_t minus_y = apply(ONAG_STEP_NEG, Y, 0);
    const size_t premise =
        apply(ONAG_STEP_AND, related(X, GREATER, origin), related(minus_y, GREATER, origin));
    const size_t conclusion = related(origin, GREATER, apply(ONAG_STEP_MUL, X, Y));
    apply(ONAG_STEP_OR, apply(ONAG_STEP_NOT, premise, 0), conclusion);
    expect_cases(form_count * form_count);
    steps[step_count - 1].kind = ONAG_STEP_AND;
    expect_first_failure(0);
    apply(ONAG_STEP_GIVEN, premise, conclusion);
    expect_cases(64);
    apply(ONAG_STEP_NOT, step_count - 1, 0);
    expect_first_failure(9 * form_count); /* 1/4 and -2 */

    start_claim(2);
    const size_t days = apply(ONAG_STEP_BIRTHDAY, apply(ONAG_STEP_MUL, X, Y), 0);
    const size_t x_days = apply(ONAG_STEP_BIRTHDAY, X, 0);
    const size_t bound = apply(ONAG_STEP_MUL, x_days, apply(ONAG_STEP_BIRTHDAY, Y, 0));
    related(days, AT_MOST, bound);
    expect_cases(form_count * form_count);
    steps[step_count - 1].relations = EQUAL;
    expect_first_failure(1); /* -2 * -7/4 is born on day 5, not 8 */
}
END_TEST

START_TEST(a_product_sees_the_form_unless_its_value_is_taken)
{
    const onag_form low[] = {number("0"), number("1")};
    const onag_form star = arrows(0, 1);
    forms[0] = number("2");
    forms[1] = braces(low, 2, NULL, 0);
    form_count = 2;
    start_claim(1);
    const size_t factor = constant(&star);
    const size_t simplified = apply(ONAG_STEP_MUL, apply(ONAG_STEP_VALUE, X, 0), factor);
    related(apply(ONAG_STEP_MUL, X, factor), EQUAL, simplified);
    expect_first_failure(1);
}
END_TEST

/* x*600 == 0, where x is 600 and then `later` many times. While one worker is busy with the first
 * case, the others meet the later ones. */
static void claim_slow_products(const char *later)
{
    static onag_form factors[100];
    static onag_form zero;
    zero = number("0");
    for (size_t i = 0; i < 100; i++) {
        factors[i] = number(i == 0 ? "600" : later);
    }
    start_claim(0);
    push((onag_step){.kind = ONAG_STEP_VARIABLE, .forms = factors, .form_count = 100});
    const size_t product = apply(ONAG_STEP_MUL, X, constant(factors));
    related(product, EQUAL, constant(&zero));
}

START_TEST(a_slower_failure_does_not_replace_an_earlier_one)
{
    claim_slow_products("2000");
    expect_first_failure(0);
}
END_TEST

START_TEST(a_large_form_does_not_hide_an_earlier_failure)
{
    claim_slow_products("10000000000");
    expect_first_failure(0);
    steps[step_count - 1].relations = GREATER;
    onag_verdict found = {0};
    FAILS(onag_form_check(ctx, &found, steps, step_count), ONAG_LIMIT);
}
END_TEST

static void expect_refusal(onag_status status)
{
    onag_verdict found = {0};
    FAILS(onag_form_check(ctx, &found, steps, step_count), status);
}

START_TEST(refuses_what_is_no_claim)
{
    use_quarters();
    start_claim(0);
    expect_refusal(ONAG_DOMAIN);
    start_claim(1);
    expect_refusal(ONAG_DOMAIN);
    related(X, EQUAL, 1);
    expect_refusal(ONAG_DOMAIN);
    steps[1] = (onag_step){.kind = ONAG_STEP_NOT, .first = X};
    expect_refusal(ONAG_DOMAIN);
    steps[1].kind = (onag_step_kind)99;
    expect_refusal(ONAG_DOMAIN);
    start_claim(1);
    related(X, EQUAL, X);
    steps[X].kind = ONAG_STEP_CONSTANT;
    expect_refusal(ONAG_DOMAIN);
    steps[X] = (onag_step){.kind = ONAG_STEP_VARIABLE, .form_count = 1};
    expect_refusal(ONAG_DOMAIN);
    steps[X] = (onag_step){.kind = ONAG_STEP_VARIABLE};
    expect_refusal(ONAG_DOMAIN);
    start_claim(10);
    related(X, EQUAL, X);
    expect_refusal(ONAG_LIMIT);
}
END_TEST

static onag_status check_commutativity(void)
{
    onag_form_list *list = NULL;
    onag_status status = onag_form_born_by(ctx, &list, 2);
    if (status != ONAG_OK) {
        return status;
    }
    for (form_count = 0; form_count < 8; form_count++) {
        forms[form_count] = onag_form_list_get(list, form_count);
    }
    onag_form_list_release(ctx, list);
    start_claim(2);
    const size_t xy = apply(ONAG_STEP_MUL, X, Y);
    const size_t yx = apply(ONAG_STEP_MUL, Y, X);
    apply(ONAG_STEP_AND, related(xy, EQUAL, yx), apply(ONAG_STEP_IDENTICAL, xy, yx));
    onag_verdict found = {0};
    status = onag_form_check(ctx, &found, steps, step_count);
    EXPECT(status != ONAG_OK || (found.holds && found.cases == 64), "a wrong answer after a fault");
    return status;
}

START_TEST(survives_every_fault)
{
    sweep_faults(check_commutativity);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("checking claims");
    TCase *tests = add_case(suite, "claims");
    tcase_add_test(tests, distributivity_holds_by_value);
    tcase_add_test(tests, the_first_failure_is_that_of_a_plain_loop);
    tcase_add_test(tests, a_late_failure_is_found_on_any_number_of_threads);
    tcase_add_test(tests, connectives_and_functions);
    tcase_add_test(tests, a_product_sees_the_form_unless_its_value_is_taken);
    tcase_add_test(tests, a_slower_failure_does_not_replace_an_earlier_one);
    tcase_add_test(tests, a_large_form_does_not_hide_an_earlier_failure);
    tcase_add_test(tests, refuses_what_is_no_claim);
    tcase_add_test(tests, survives_every_fault);
    return suite;
}
