/* check(...) in the language. */
#include "tests/support/harness.h"

START_TEST(identities_hold_or_fail)
{
    static const example examples[] = {
        {"check(x*(y + z) == x*y + x*z, numbers(3))", "holds: 3375 cases"},
        {"check(x*(y + z) === x*y + x*z, numbers(2))", "fails: x = -2, y = -2, z = -2"},
        {"check((x - y)^2 >= 0 and 1/2*x*2 == x, numbers(3))", "holds: 225 cases"},
        {"check(-1 <= x*y <= 1, numbers(2))", "fails: x = -2, y = -2"},
        {"check(x <= y or y <= x, games(1))", "fails: x = 0, y = *"},
        {"check(x*y == y*x, [w, eps, 1/3, 2])", "holds: 16 cases"},
        {"check(x + y == y + x, [w, *, 1/3])", "holds: 9 cases"},
        {"check(x*(*) == value(x)*(*), forms(2))", "fails: x = {|-1, 0}"},
        {"check(nodes(x + x) >= nodes(x) and birthday(x - x) == 0, forms(2))", "holds: 20 cases"},
        {"check(x == x or 1/0 > 0, numbers(1))", "holds: 3 cases"},
        {"check(x^0 == 1 and x^x > 0, [1, 2])", "holds: 2 cases"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(the_long_form_takes_any_clauses)
{
    static const example examples[] = {
        {"check(b - a > 0 for b in 3..5, a in 0..3)", "fails: b = 3, a = 3"},
        {"check(x*y > 0 for x, y in numbers(2) if x > 0 if y > 0)", "holds: 9 cases"},
        {"y = 1; check(x < y for x in 0..3 if x < y for y in [2, 3])", "holds: 2 cases"},
        {"check(a <| g for g in games(2) for a in left(g))", "holds: 22 cases"},
        {"check(a + b < 3 for n in 0..2 for a, b in 0..n)", "fails: n = 2, a = 1, b = 2"},
        {"check(x == 2 for x in [1] for x in [2])", "holds: 1 cases"},
        {"[check(x < k for x in [1, 2]) for k in [2, 3]]",
         "[\"fails: x = 2\", \"holds: 2 cases\"]"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(the_short_form_finds_its_variables)
{
    static const example examples[] = {
        {"check(y - B - a < 1, [0, 1])", "fails: a = 0, B = 0, y = 1"},
        {"c = 1; check(x*c == x, [0, 2])", "holds: 2 cases"},
        {"check(sum([x for k in 1..2 if k > 0]) == x + x, [0, 2])", "holds: 2 cases"},
        {"check(x < {n for n >= 0|} and x < {1, ..., n, ...|}, [0, 2])", "holds: 2 cases"},
        {"birthday(x) := 5; check(birthday(x) == 5, [0, 2])", "holds: 2 cases"},
        {"check(xy == yx, [0])", "!syntax unknown name xy"},
        {"check(e < w, [0])", "!syntax constants: e, w"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(bad_checks_are_refused)
{
    static const example examples[] = {
        {"check(x == x)", "!syntax needs cases"},
        {"check(x == x, 3)", "!domain"},
        {"check(x == x, [])", "!domain no case"},
        {"check(x == x for x in [1] if x > 1)", "!domain no case"},
        {"check(x + 1, [1])", "!domain"},
        {"check(1/x != 0, [1, 0])", "!domain in the case x = 0"},
        {"check(a + b + c + d + f == g, numbers(7))", "!limit 2^40 cases"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(a_counterexample_is_reported_with_its_sides)
{
    probe p;
    OK(open_probe(&p));
    onag_session_set_notation(p.session, ONAG_LATEX, true);
    OK(run(&p, "check(not (x > 0) or x*x >= x + 0*e, numbers(2))"));
    ck_assert_str_eq(text_of(&p.transcript), "note: variables: x; constants: e\n"
                                             "note: x is 1/2, and 0 is 0\n"
                                             "note: x*x is 1/4, and x + 0*e is 1/2\n"
                                             "fails: x = 1/2\n");
    ck_assert_str_eq(text_of(&p.printed[ONAG_LATEX]), "\\text{fails: } x = \\frac{1}{2}");
    OK(run(&p, "check((if x > 0 then x - x === 0 else true) for x in 0..1)"));
    ck_assert_str_eq(text_of(&p.transcript), "note: x - x is {-1|1}, and 0 is {|}\n"
                                             "fails: x = 1\n");
    close_probe(&p);
}
END_TEST

/* The product, written in the language, with a sign and a pairing of sides to choose. */
static void expect_verdict_on_rule(const char *sign, const char *same, const char *crossed,
                                   const char *expected)
{
    string source = {0};
    append(&source,
           "family(f, x, y, A, B) := [f(a, y) + f(x, b) %s f(a, b) for a in A for b in B]\n"
           "times(x, y) := {family(times, x, y, left(x), left(y)),"
           "                family(times, x, y, right(x), %s(y)) |"
           "                family(times, x, y, left(x), right(y)),"
           "                family(times, x, y, right(x), %s(y))}\n"
           "check(times(x, y) == x*y, numbers(2))",
           sign, same, crossed);
    expect_examples(&(example){text_of(&source), expected}, 1);
    clear(&source);
}

START_TEST(a_wrong_product_rule_is_caught)
{
    expect_verdict_on_rule("-", "right", "left", "holds: 49 cases");
    expect_verdict_on_rule("+", "right", "left", "fails: x = -2, y = -2");
    expect_verdict_on_rule("-", "left", "right", "fails: x = -2, y = -2");
}
END_TEST

static void append_term(string *source, int depth)
{
    static const char *const atoms[] = {"x", "y", "x", "y", "1", "(1/2)", "(*)"};
    static const char *const joins[] = {" + ", " - ", "*"};
    static const char *const wrappers[] = {"(",         "(",          "(-",         "value(",
                                           "birthday(", "left_stop(", "right_stop("};
    if (depth == 0) {
        append(source, "%s", atoms[random_between(0, COUNT(atoms) - 1)]);
        return;
    }
    append(source, "%s", wrappers[random_between(0, COUNT(wrappers) - 1)]);
    append_term(source, (int)random_between(0, depth - 1));
    append(source, "%s", joins[random_between(0, COUNT(joins) - 1)]);
    append_term(source, 0);
    append(source, ")");
}

/* A bare `true` makes the check go case by case, in the evaluator. */
START_TEST(both_ways_of_checking_agree)
{
    static const char *const relations[] = {"==", "!=", "<", "<=", ">=", "<>", "<|", "|>", "==="};
    static const char *const lists[] = {"numbers(2)", "games(1)", "forms(2)", "[^, +-1, 1*, 1/2]"};
    probe p;
    OK(open_probe(&p));
    for (int round = 0; round < 150; round++) {
        string claim = {0};
        const char *const links[] = {" or not ", " for x, y in ", ""};
        for (size_t part = 0; part < COUNT(links); part++) {
            append_term(&claim, 2);
            append(&claim, " %s ", relations[random_between(0, COUNT(relations) - 1)]);
            append_term(&claim, 1);
            append(&claim, "%s", links[part]);
            if (part == 1) {
                append(&claim, "%s if x == y or ", lists[random_between(0, COUNT(lists) - 1)]);
            }
        }
        string source = {0};
        append(&source, "check(%s) == check(%s if true)", text_of(&claim), text_of(&claim));
        expect_answer(&p, text_of(&source), "true");
        clear(&source);
        clear(&claim);
    }
    close_probe(&p);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("check");
    TCase *tests = add_case(suite, "check");
    tcase_add_test(tests, identities_hold_or_fail);
    tcase_add_test(tests, the_long_form_takes_any_clauses);
    tcase_add_test(tests, the_short_form_finds_its_variables);
    tcase_add_test(tests, bad_checks_are_refused);
    tcase_add_test(tests, a_counterexample_is_reported_with_its_sides);
    tcase_add_test(tests, a_wrong_product_rule_is_caught);
    tcase_add_test(tests, both_ways_of_checking_agree);
    return suite;
}
