/* The built-in functions on games, where they do more than call the library. */
#include "tests/support/harness.h"

START_TEST(operators_pass_over_any_number)
{
    static const example examples[] = {
        {"[left_stop(w + {3||2|1}), right_stop(w + {3||2|1})]", "[w + 3, w + 2]"},
        {"[mean(1/3 + {2|-1}), temperature(1/3 + {2|-1}), mean(w)]", "[5/6, 3/2, w]"},
        {"cool(w + +-2, 1) == w + +-1", "true"},
        {"heat(pi + *, 1) == pi + +-1", "true"},
        {"[freeze(eps + +-1), freeze(3/4), reduced(w + ^)]", "[1/w + *, 3/4, w]"},
        {"incentives(w + ^)", "[^*]"},
        {"cool(1/2, -3/4)", "{3/4|1/4}"},
        {"cool(1/3, -3/4)", "!unsupported"},
        {"temperature(1/3)", "!unsupported"},
        {"mean([1])", "!domain mean"},
        {"outcome(\"N\")", "!domain outcome"},
    };
    EXPECT_EXAMPLES(examples);
}

START_TEST(predicates_take_any_value)
{
    static const example examples[] = {
        {"[is_number(x) for x in [w, 1/2, w + *, *]]", "[true, true, false, false]"},
        {"[is_infinitesimal(x) for x in [eps, eps + ^, 0, 1/3 + ^, eps + +-1, 1/2]]",
         "[true, true, true, false, false, false]"},
        {"[is_integer(x) for x in [w, 1/3, -2, 2*]]", "[false, false, true, false]"},
        {"[is_all_small(eps), is_impartial(0), is_impartial(w + *)]", "[false, true, false]"},
        {"[outcome(x) for x in [-eps, eps + *, 1/3 + +-1, nim(1, 1)]]",
         "[\"R\", \"L\", \"N\", \"P\"]"},
        {"[grundy(0), grundy(nim(10^20, 1))]", "[0, 100000000000000000001]"},
        {"grundy(^)", "!domain nimber"},
    };
    EXPECT_EXAMPLES(examples);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("games in the calculator");
    TCase *functions = add_case(suite, "functions");
    tcase_add_test(functions, operators_pass_over_any_number);
    tcase_add_test(functions, predicates_take_any_value);
    return suite;
}
