/* Infinite sums against their own partial sums, and patterns against their later elements. */
#include "tests/support/harness.h"

#include <onag/sum.h>

#define ANY_OF(array) (array)[random_between(0, (long)COUNT(array) - 1)]

static void append_rational_factor(string *term, long most_poles)
{
    append(term, "(%ld*k + %ld)", random_between(0, 3), random_between(1, 5));
    for (long poles = random_between(0, most_poles); poles > 0; poles--) {
        append(term, "/(%ld*k + %ld)", random_between(1, 2), random_between(1, 6));
    }
}

static void expect_true(probe *p, string *source)
{
    expect_answer(p, text_of(source), "true");
    clear(source);
}

START_TEST(a_conway_sum_starts_with_its_partial_sums)
{
    static const char *const shapes[] = {
        "1",       "1/k!",        "1/(k + 2)!",        "1/(2*k + 1)!",     "binomial(2*k, k)",
        "k!",      "k!^2/(2*k)!", "binomial(-1/3, k)", "binomial(3*k, k)", "binomial(k + 3, k)",
        "w^(-k^2)"};
    static const char *const ratios[] = {"1/w", "-1/w", "4/w^2", "-1/w^w", "1/(w + 1)"};
    probe p = {0};
    OK(open_probe(&p));
    for (int i = 0; i < 100; i++) {
        string source = {0};
        const char *ratio = ANY_OF(ratios);
        const long first = random_between(0, 3);
        append(&source, "t(k) := (%s)^k*%s*", ratio, ANY_OF(shapes));
        append_rational_factor(&source, 2);
        append(&source, "; x = sum(t(k) for k >= %ld); ", first);
        append(&source, "standard((x - sum(t(k) for k in %ld..5))/t(6)) == 1 and ", first);
        append(&source, "x - t(%ld) == sum(t(k + 1) for k >= %ld)", first, first);
        expect_true(&p, &source);
    }
    close_probe(&p);
}
END_TEST

START_TEST(a_real_series_is_near_its_partial_sums)
{
    static const char *const shapes[] = {
        "(1/3)^k",           "(-1/3)^k", "1/(-2)^k/k!", "1/(2*k)!", "binomial(2*k, k)/16^k",
        "1/binomial(2*k, k)"};
    probe p = {0};
    OK(open_probe(&p));
    int summed = 0;
    for (int i = 0; i < 80; i++) {
        string source = {0};
        append(&source, "t(k) := %s*", ANY_OF(shapes));
        append_rational_factor(&source, 1);
        append(&source, "; x = sum(t(k) for k >= 1)");
        const onag_status status = run(&p, text_of(&source));
        EXPECT(status == ONAG_OK || status == ONAG_UNSUPPORTED, "%s", text_of(&source));
        if (status == ONAG_OK) {
            append(&source, "; abs(x - sum(t(k) for k in 1..60)) < 10^-20");
            expect_answer(&p, text_of(&source), "true");
            summed++;
        }
        clear(&source);
    }
    ck_assert_int_ge(summed, 40);
    close_probe(&p);
}
END_TEST

/* Leibniz's bracket, and for positive terms the comparison with an integral. */
START_TEST(a_rational_series_lies_within_the_bounds_of_its_tail)
{
    probe p = {0};
    OK(open_probe(&p));
    for (int i = 0; i < 24; i++) {
        const long q = random_between(1, 6);
        const long a = random_between(1, 8);
        const long b = a + random_between(1, 7);
        string source = {0};
        append(&source, "t(k) := 1/(%ld*k + %ld); x = sum((-1)^k*t(k) for k >= 0); ", q, a);
        append(&source, "0 < x - sum((-1)^k*t(k) for k in 0..199) < t(200)");
        expect_true(&p, &source);
        append(&source, "t(k) := 1/((%ld*k + %ld)*(%ld*k + %ld)); ", q, a, q, b);
        append(&source, "x = sum(t(k) for k >= 0) - sum(t(k) for k in 0..199); ");
        append(&source, "1/(200 + %ld) < %ld*x < 1/199", b, q * q);
        expect_true(&p, &source);
    }
    close_probe(&p);
}
END_TEST

static onag_status read_and_continue(const long (*fractions)[2], size_t count)
{
    onag_number *terms[8] = {NULL};
    onag_number *next = NULL;
    onag_sequence *s = NULL;
    onag_status status = ONAG_OK;
    mpq_t q;
    mpq_init(q);
    for (size_t i = 0; i < count && status == ONAG_OK; i++) {
        mpq_set_si(q, fractions[i][0], (unsigned long)fractions[i][1]);
        status = onag_number_from_mpq(ctx, &terms[i], q);
    }
    mpq_set_ui(q, count - 1, 1);
    int order = 0;
    status =
        status ? status
               : onag_sequence_from_pattern(ctx, &s, (const onag_number *const *)terms, count - 1);
    status = status ? status : onag_sequence_element(ctx, &next, s, mpq_numref(q));
    status = status ? status : onag_number_compare(ctx, &order, next, terms[count - 1]);
    ck_assert_int_eq(order, 0);
    mpq_clear(q);
    for (size_t i = 0; i < count; i++) {
        onag_number_release(ctx, terms[i]);
    }
    onag_number_release(ctx, next);
    onag_sequence_release(ctx, s);
    return status;
}

START_TEST(a_pattern_gives_the_term_that_was_held_back)
{
    static const long patterns[][6][2] = {
        {{1, 1}, {1, 3}, {1, 7}, {1, 15}, {1, 31}, {1, 63}},
        {{1, 1}, {-1, 4}, {1, 9}, {-1, 16}, {1, 25}, {-1, 36}},
        {{1, 1}, {1, 6}, {1, 120}, {1, 5040}, {1, 362880}, {1, 39916800}},
        {{1, 1}, {3, 2}, {11, 6}, {25, 12}, {137, 60}, {49, 20}},
        {{1, 1}, {2, 1}, {5, 2}, {8, 3}, {65, 24}, {163, 60}},
        {{1, 1}, {3, 1}, {15, 1}, {105, 1}, {945, 1}, {10395, 1}},
        {{1, 1}, {2, 1}, {3, 2}, {5, 3}, {8, 5}, {13, 8}},
    };
    for (size_t i = 0; i < COUNT(patterns); i++) {
        OK(read_and_continue(patterns[i], COUNT(patterns[i])));
    }
}
END_TEST

/* The sum of n!/w^n. */
static onag_status sum_euler_series(void)
{
    onag_number *x = NULL;
    onag_sequence *n = NULL;
    onag_sequence *term = NULL;
    char *text = NULL;
    onag_status status = onag_number_constant(ctx, &x, ONAG_OMEGA);
    status = status ? status : onag_sequence_constant(ctx, &term, x);
    status = status ? status : onag_sequence_index(ctx, &n);
    status = status ? status : onag_sequence_pow(ctx, &term, term, n);
    status = status ? status : onag_sequence_factorial(ctx, &n, n);
    status = status ? status : onag_sequence_div(ctx, &term, n, term);
    status = status ? status : onag_sequence_total(ctx, &x, term);
    status = status ? status : onag_number_series(ctx, &x, x, 4);
    status = status ? status : onag_number_to_string(ctx, &text, x, ONAG_ASCII);
    if (status == ONAG_OK) {
        ck_assert_str_eq(text, "1 + 1/w + 2/w^2 + 6/w^3");
    }
    onag_string_free(ctx, text);
    onag_sequence_release(ctx, term);
    onag_sequence_release(ctx, n);
    onag_number_release(ctx, x);
    return status;
}

START_TEST(a_sum_survives_each_failure)
{
    sweep_faults(sum_euler_series);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("sums");
    TCase *properties = add_case(suite, "properties");
    tcase_add_test(properties, a_conway_sum_starts_with_its_partial_sums);
    tcase_add_test(properties, a_real_series_is_near_its_partial_sums);
    tcase_add_test(properties, a_rational_series_lies_within_the_bounds_of_its_tail);
    TCase *api = add_case(suite, "api");
    tcase_add_test(api, a_pattern_gives_the_term_that_was_held_back);
    tcase_add_test(api, a_sum_survives_each_failure);
    return suite;
}
