/* Long lists of small rationals are packed, which shows in their memory and nowhere else. */
#include "tests/support/harness.h"

#include <onag/fraction.h>

#include <string.h>

/* P is packed, and V has the same items as values, since `sort` packs nothing. */
#define LISTS "P = day(18); V = sort(P)"

START_TEST(a_packed_list_is_like_any_other)
{
    static const char *const uses[] = {
        "[len(L), L[1], L[2], L[200000], L[len(L)]]",
        "L[131071..131074]",
        "[sum(L), min(L), max(L), is_in(35/2, L), is_in(33/2, L)]",
        "[x for x in L if x > 15]",
        "[[a, b] for a in [L[7]] for b in [L[9]] if a < L[11]]",
        "reverse(L)[1..3]",
        "(L + [w, \"a\"])[262143..262146]",
        "([*] + L)[1..3]",
        "[L == V, L == P, L == reverse(P), [L] == [V]]",
        "{L|}",
        "L[0]",
        "birthday(L)",
        "mex(L)",
    };
    probe p;
    OK(open_probe(&p));
    OK(run(&p, LISTS));
    for (size_t i = 0; i < COUNT(uses); i++) {
        string expected = {0};
        OK(run(&p, "L = V"));
        (void)run(&p, uses[i]);
        append(&expected, "%s", text_of(&p.transcript));
        OK(run(&p, "L = P"));
        (void)run(&p, uses[i]);
        ck_assert_str_eq(text_of(&p.transcript), text_of(&expected));
        clear(&expected);
    }
    expect_answer(&p, "f(A) := A[3]; [f(P), f(V), f(reverse(P))]", "[-63/4, -63/4, 63/4]");
    close_probe(&p);
}
END_TEST

START_TEST(it_prints_as_any_other)
{
    probe p;
    OK(open_probe(&p));
    onag_session_set_notation(p.session, ONAG_UNICODE, true);
    onag_session_set_notation(p.session, ONAG_LATEX, true);
    OK(run(&p, LISTS "; V"));
    string expected[3] = {{0}};
    for (size_t i = 0; i < COUNT(expected); i++) {
        append(&expected[i], "%s", text_of(&p.printed[i]));
    }
    OK(run(&p, "P"));
    for (size_t i = 0; i < COUNT(expected); i++) {
        ck_assert(expected[i].length > 1U << 18U);
        ck_assert(strcmp(text_of(&p.printed[i]), text_of(&expected[i])) == 0);
        clear(&expected[i]);
    }
    close_probe(&p);
}
END_TEST

START_TEST(an_item_that_does_not_fit_unpacks_the_list)
{
    static const example examples[] = {
        {"[if k == 270000 then w else k/3 for k in 1..270001][269998..270001]",
         "[269998/3, 269999/3, w, 270001/3]"},
        {"L = (2^30 - 270000)..(2^30 + 1); L[270000..270002]",
         "[1073741823, 1073741824, 1073741825]"},
        {"[if k == 1 then * else k for k in 1..270000][[1, 270000]]", "[*, 270000]"},
        {"sum(1..300000)", "45000150000"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(an_item_takes_a_word)
{
    probe p;
    OK(open_probe(&p));
    onag_context_set_max_memory(ctx, 9U << 20U);
    expect_answer(&p, "L = numbers(19); [len(L), L[1048574], max(L), sum(L[1..3])]",
                  "[1048575, 18, 19, -109/2]");
    const size_t held = onag_context_memory(ctx);
    expect_answer(&p, "sort(L)", "!limit memory");
    ck_assert_uint_le(onag_context_memory(ctx), held + 1024);
    onag_context_set_max_memory(ctx, 0);
    expect_answer(&p, "L = [k/2 for k in 1..300000]; L[299999]", "299999/2");
    ck_assert_uint_le(onag_context_memory(ctx), 5U << 20U);
    close_probe(&p);
}
END_TEST

START_TEST(days_come_as_fractions)
{
    onag_fraction fractions[8] = {{0}};
    const onag_fraction by_day_2[] = {{-2, 1}, {-1, 1}, {-1, 2}, {0, 1}, {1, 2}, {1, 1}, {2, 1}};
    size_t count = 0;
    OK(onag_fractions_born_by(ctx, &count, fractions, 6, 2));
    ck_assert(count == 7 && fractions[0].denominator == 0);
    OK(onag_fractions_born_by(ctx, &count, fractions, 7, 2));
    ck_assert(memcmp(fractions, by_day_2, sizeof by_day_2) == 0);
    OK(onag_fractions_born_on(ctx, &count, fractions, 8, 3));
    ck_assert(count == 8 && fractions[2].numerator == -3 && fractions[2].denominator == 4);
    FAILS(onag_fractions_born_on(ctx, &count, NULL, 0, 25), ONAG_LIMIT);
}
END_TEST

static void expect_fraction(const onag_number *x, int32_t numerator, int32_t denominator)
{
    onag_fraction q = {0};
    ck_assert(onag_number_as_fraction(&q, x));
    ck_assert(q.numerator == numerator && q.denominator == denominator);
}

START_TEST(fractions_become_numbers)
{
    onag_number *x = NULL;
    OK(onag_number_from_fraction(ctx, &x, (onag_fraction){-6, 9}));
    onag_number *kept = onag_number_retain(x);
    OK(onag_number_from_fraction(ctx, &x, (onag_fraction){0, 8}));
    expect_fraction(x, 0, 1);
    OK(onag_number_from_fraction(ctx, &x, (onag_fraction){-12, 8}));
    FAILS(onag_number_from_fraction(ctx, &x, (onag_fraction){1, 0}), ONAG_DOMAIN);
    FAILS(onag_number_from_fraction(ctx, &x, (onag_fraction){INT32_MIN, 1}), ONAG_DOMAIN);
    expect_fraction(x, -3, 2);
    expect_fraction(kept, -2, 3);

    onag_fraction q = {0};
    OK(onag_number_from_long(ctx, &x, ONAG_FRACTION_MAX + 1L));
    ck_assert(!onag_number_as_fraction(&q, x));
    OK(onag_number_constant(ctx, &x, ONAG_OMEGA));
    ck_assert(!onag_number_as_fraction(&q, x));

    onag_number_list *list = NULL;
    const onag_fraction fractions[] = {{0, 7}, {10, 4}, {1, -1}};
    FAILS(onag_number_list_from_fractions(ctx, &list, fractions, 3), ONAG_DOMAIN);
    OK(onag_number_list_from_fractions(ctx, &list, fractions, 2));
    expect_fraction(onag_number_list_get(list, 0), 0, 1);
    expect_fraction(onag_number_list_get(list, 1), 5, 2);
    onag_number_list_release(ctx, list);
    onag_number_release(ctx, kept);
    onag_number_release(ctx, x);
}
END_TEST

static onag_status use_a_packed_list(void)
{
    probe p;
    onag_status status = open_probe(&p);
    if (status == ONAG_OK) {
        status = run(&p, "day(18)[1..2] + day(1)");
        EXPECT(status != ONAG_OK || strcmp(text_of(&p.answer), "[-18, -33/2, -1, 1]") == 0,
               "a wrong list");
    }
    close_probe(&p);
    return status;
}

START_TEST(every_fault_leaves_the_context_sound)
{
    sweep_faults(use_a_packed_list);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("packed lists");
    TCase *tests = add_case(suite, "packed lists");
    tcase_add_test(tests, a_packed_list_is_like_any_other);
    tcase_add_test(tests, it_prints_as_any_other);
    tcase_add_test(tests, an_item_that_does_not_fit_unpacks_the_list);
    tcase_add_test(tests, an_item_takes_a_word);
    tcase_add_test(tests, days_come_as_fractions);
    tcase_add_test(tests, fractions_become_numbers);
    tcase_add_test(tests, every_fault_leaves_the_context_sound);
    return suite;
}
