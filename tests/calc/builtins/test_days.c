/* Cantor's arithmetic, days and signs, as the language offers them. */
#include "tests/support/harness.h"

#include <onag/tree.h>

START_TEST(ord_reads_operators_from_the_left)
{
    static const example examples[] = {
        {"ord(1 + w + 2 + w^2 + 3 + w + 4)", "w^2 + w + 4"},
        {"ord(w + 5 - w + 2 - 3 + w*0)", "4"},
        {"ord(2*w*3*w*5)", "w^2*5"},
        {"ord(12/3*w)", "w"},
        {"ord(-0)", "0"},
        {"ord({1 + w|})", "w + 1"},
        {"ord([1 + w, w + w, sqrt(2), [w*2]])", "[w, w*2, sqrt(2), [w*2]]"},
        {"ord(1 + w == w)", "true"},
        {"x = 2*w; ord(x)", "w*2"},
        {"ord(epsilon(1 + w))", "epsilon(w)"},
        {"ord(birthday(1 + w))", "w + 1"},
        {"nim_add(1, 2, 4)", "7"},
        {"ord(w/2)", "!domain div(a, b)"},
        {"ord(3/2)", "!domain"},
        {"ord(-w)", "!domain"},
        {"ord(*)", "!domain"},
        {"ord({n*w for n >= 1|})", "w + 1"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(long_days_are_like_short_ones)
{
    static const example examples[] = {
        {"numbers(14) == sort(numbers(13) + day(14))", "true"},
        {"all(birthday(x) == 14 for x in day(14))", "true"},
        {"x = day(15)[20000]; L = numbers(15); L = 0; [birthday(x), x - x]", "[15, 0]"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

static onag_status list_a_long_day(void)
{
    onag_number_list *list = NULL;
    const onag_status status = onag_number_born_on(ctx, &list, 14);
    EXPECT(status != ONAG_OK || onag_number_list_count(list) == 1U << 14U, "a wrong count");
    onag_number_list_release(ctx, list);
    return status;
}

START_TEST(a_long_day_survives_every_fault)
{
    sweep_faults(list_a_long_day);
}
END_TEST

START_TEST(days_and_their_errors)
{
    static const example examples[] = {
        {"day(w)", "~not dyadic"},      {"day(w + 1)", "~w - 1"},
        {"day(1, 1)", "[-1, 1]"},       {"day(1/2)", "!domain"},
        {"numbers(w)", "!unsupported"}, {"day(10^30)", "!limit"},
        {"birthday(\"a\")", "!domain"}, {"birthday(w + *1000000000)", "w + 1000000000"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(signs_at_the_edges)
{
    static const example examples[] = {
        {"signs(10^20 + 1/3, 10^20 + 3)", "+^100000000000000000001 -^2"},
        {"signs(3/4, 10^30)", "+-+"},
        {"signs(1/3, 10^9)", "!limit"},
        {"signs(w/3, w*4)", "+^w -^(w*2) +^w"},
        {"ancestor(sqrt(2)*w - pi, w^2)", "sqrt(2)*w"},
        {"from_signs(\"(++)^w (+-)^2\")", "w + 5/8"},
        {"birthday(pi + e)", "!undecided"},
        {"birthday(sqrt(2)*sqrt(8)*w)", "w*4"},
        {"birthday(w^(1/(w^2 - w - 1)))", "w^w"},
        {"birthday(w^(1/(w - 1)^2))", "!unsupported"},
        {"birthday(w^(1/(w^2 + w + 1)))", "w^(w^2)"},
        {"x = sqrt(w + 1); common_ancestor(x, x + w^-w) == x", "true"},
        {"birthday(fundamental(epsilon(0), 500) - 1) > 0", "true"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("tree in the language");
    TCase *tests = add_case(suite, "tree in the language");
    tcase_add_test(tests, ord_reads_operators_from_the_left);
    tcase_add_test(tests, days_and_their_errors);
    tcase_add_test(tests, long_days_are_like_short_ones);
    tcase_add_test(tests, a_long_day_survives_every_fault);
    tcase_add_test(tests, signs_at_the_edges);
    return suite;
}
