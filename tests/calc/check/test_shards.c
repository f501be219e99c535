/* check_shard and check_size. */
#include "tests/support/harness.h"

#include <stdlib.h>

START_TEST(the_division_is_fixed)
{
    static const example examples[] = {
        {"[check_shard(check(x == x, 1..7), i, 3) for i in 1..3]", "[2, 2, 3]"},
        {"[check_shard(check(x + y == y + x, 1..3), i, 5) for i in 1..5]", "[1, 2, 1, 2, 3]"},
        {"[check_shard(check(x == x, 1..2), i, 5) for i in 1..5]", "[1, 0, 0, 1, 0]"},
        {"[check_shard(check(k <= n for n in 0..3 for k in 1..n), i, 8) for i in 1..8]",
         "[0, 0, 1, 0, 1, 1, 1, 2]"},
        {"check_shard(check(x == x, []), 1, 2)", "0"},
        {"check_shard(check(x == x, 1..3), 2^30, 2^30)", "0"},
        {"check_shard(check(x*y < 6, 1..3), 3, 3)", "fails: x = 3, y = 2"},
        {"check_size(check(x < y for x in 1..3 if x > 1 for y in 1..5))", "15"},
        {"check_size(check(k <= n for n in 0..3 for k in 1..n))", "0"},
        {"check_size(check(a + b == c + d, 1..1024))", "1099511627776"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(bad_shards_are_refused)
{
    static const example examples[] = {
        {"check_shard(1, 1, 1)", "!syntax needs a check written out"},
        {"check_size(sum([1]))", "!syntax needs a check written out"},
        {"check_size(check(x == x, [1], 2))", "!syntax needs a check written out"},
        {"check_size(check(x == x))", "!syntax needs cases"},
        {"check_size(check(a + b == c + d, 0..1024))", "!limit 2^40"},
        {"check_shard(check(x == x, [1]), 0, 2)", "!domain from 1 to 2"},
        {"check_shard(check(x == x, [1]), 3, 2)", "!domain from 1 to 2"},
        {"check_shard(check(x == x, [1]), 1, 2^30 + 1)", "!domain number of shards"},
        {"check_shard(check(x == x, [1]), 1/2, 2)", "!domain natural number"},
        {"check_shard(check(1/x > 0, [1, 0]), 2, 2)", "!domain in the case x = 0"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

/* What the shards come to when they are taken in order, in the words of check. */
static string join_shards(probe *p, const char *mode, const char *check, long count)
{
    string joined = {0};
    long cases = 0;
    for (long i = 1; i <= count && joined.length == 0; i++) {
        string source = {0};
        append(&source, "%s(check_shard(check(%s), %ld, %ld))", mode, check, i, count);
        if (run(p, text_of(&source)) != ONAG_OK || p->result.has_counterexample) {
            append(&joined, "%s", text_of(&p->output));
        }
        cases += strtol(text_of(&p->answer), NULL, 10);
        clear(&source);
    }
    if (joined.length == 0) {
        append(&joined, "holds: %ld cases\n", cases);
    }
    return joined;
}

START_TEST(shards_add_up_to_the_check)
{
    static const char *const checks[][2] = {
        {"", "x*(y + z) == x*y + x*z, numbers(2)"},
        {"", "x*y + z < 5, numbers(2)"},
        {"", "x*y > 0 for x in numbers(3) if x > 0 for y in numbers(2) if y > 0"},
        {"", "x + y === y + x, forms(1)"},
        {"", "x*y - 1 < x*y + 1/2, [w, 10^6, eps, 1/3]"},
        {"", "x*y + 1 > 2*z for x in [w, 3], y in [w, 2, eps], z in [-w, 1, 0]"},
        {"", "a <| g for g in games(2) for a in left(g)"},
        {"", "a + b < 7 for n in 0..4 for a, b in 0..n"},
        {"", "1/(x + y - 5) != 7, 1..4"},
        {"", "y > 0 for x in [2, 1, 0] if 1/x > 0 for y in 1..3"},
        {"ord", "a + b == b + a, [0, 1, 2, w]"},
        {"ord", "a + b == b + a, [0, 1, w, 1/2]"},
    };
    static const long counts[] = {1, 2, 3, 7, 16, 50, 400};
    probe p;
    OK(open_probe(&p));
    for (size_t i = 0; i < COUNT(checks) * COUNT(counts); i++) {
        const char *const *check = checks[i / COUNT(counts)];
        string joined = join_shards(&p, check[0], check[1], counts[i % COUNT(counts)]);
        string whole = {0};
        append(&whole, "%s(check(%s))", check[0], check[1]);
        ck_assert_int_ne(run(&p, text_of(&whole)), ONAG_SYNTAX);
        ck_assert_str_eq(text_of(&joined), text_of(&p.output));
        clear(&whole);
        clear(&joined);
    }
    close_probe(&p);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("shards");
    TCase *tests = add_case(suite, "shards");
    tcase_add_test(tests, the_division_is_fixed);
    tcase_add_test(tests, bad_shards_are_refused);
    tcase_add_test(tests, shards_add_up_to_the_check);
    return suite;
}
