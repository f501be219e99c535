/* explain(...): the working of each kind of expression. */
#include "tests/support/harness.h"

#include <string.h>

START_TEST(sums_products_and_negatives)
{
    static const example examples[] = {
        {"explain((1/2)*(-3/4))",
         "x = {0|1} = 1/2\n"
         "y = {-1|-1/2} = -3/4\n"
         "x*y has the option x'*y + x*y' - x'*y' for each option x' of x and y' of y:\n"
         "Left's from xL, yL and xR, yR, and Right's from xL, yR and xR, yL\n"
         "Left, from xL = 0 and yL = -1: 0*(-3/4) + (1/2)*(-1) - 0*(-1) = 0 + (-1/2) - 0 = -1/2\n"
         "Left, from xR = 1 and yR = -1/2: 1*(-3/4) + (1/2)*(-1/2) - 1*(-1/2) = "
         "(-3/4) + (-1/4) - (-1/2) = -1/2\n"
         "Right, from xL = 0 and yR = -1/2: 0*(-3/4) + (1/2)*(-1/2) - 0*(-1/2) = "
         "0 + (-1/4) - 0 = -1/4\n"
         "Right, from xR = 1 and yL = -1: 1*(-3/4) + (1/2)*(-1) - 1*(-1) = "
         "(-3/4) + (-1/2) - (-1) = -1/4\n"
         "x*y = {-1/2, -1/2|-1/4, -1/4}\n"
         "-1/2 < -1/4, so x*y is a number: the first born between them\n"
         "  day 0: 0 is too large, as 0 >= -1/4\n"
         "  day 1: -1 is too small, as -1 <= -1/2\n"
         "  day 2: -1/2 is too small, as -1/2 <= -1/2\n"
         "  day 3: -1/4 is too large, as -1/4 >= -1/4\n"
         "  day 4: -3/8 fits\n"
         "the simplest number between -1/2 and -1/4 is -3/8, so x*y = -3/8"},
        {"explain(value(conway(1/2 + 1)))",
         "x = {0|1} = 1/2\n"
         "y = {0|} = 1\n"
         "x + y = {xL + y, x + yL|xR + y, x + yR}\n"
         "Left, from xL = 0: 0 + 1 = 1\n"
         "Left, from yL = 0: 1/2 + 0 = 1/2\n"
         "Right, from xR = 1: 1 + 1 = 2\n"
         "x + y = {1, 1/2|2}\n"
         "Left's option 1/2 is dominated by 1, since 1/2 < 1: delete it\n"
         "1 < 2, so x + y is a number: the first born between them\n"
         "  day 0: 0 is too small, as 0 <= 1\n"
         "  day 1: 1 is too small, as 1 <= 1\n"
         "  day 2: 2 is too large, as 2 >= 2\n"
         "  day 3: 3/2 fits\n"
         "the simplest number between 1 and 2 is 3/2, so x + y = 3/2"},
        {"explain(-2)", "~-x = \\{\\|-1\\}\n.*the simplest number below -1 is -2"},
        {"explain(0*2)", "~neither player has an option, so x\\*y = 0$"},
        {"explain(2^3)", "~^x = \\{3\\|\\} = 4\ny = \\{1\\|\\} = 2\n.*so x\\*y = 8$"},
        {"explain({0, 1|}*(*))", "~so x\\*y = \\*2$"},
        {"explain(w*eps)", "~^x = w .*the simplest number between is 1$"},
        {"explain(w + *)", "~number translation this is w \\+ \\*$"},
        {"explain(true)", "the result is true"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(braces)
{
    static const example examples[] = {
        {"explain({*, ^|0, 1})",
         "G = {*, ^|0, 1}\n"
         "Right's option 1 is dominated by 0, since 1 > 0: delete it\n"
         "G is not a number: Left's option * is not one, and no number fits between the options\n"
         "Left's option ^ is reversible through Right's reply * <= G: replace it by Left's options "
         "in *, which are 0\n"
         "the canonical form of G is {*, 0|0}: no option in it is dominated or reversible\n"
         "so G = ^*"},
        {"explain({3|17})", "~day 3: 3 is too small, as 3 <= 3\n  day 4: 4 fits\n.*so G = 4$"},
        {"explain(1*)", "~^G = \\{1\\|1\\}\n.*so G = 1\\*$"},
        {"explain({1..1000|})", "~40, \\.\\.\\.\\|\\}\n.*further steps are left out\n.* is 1001,"},
        {"explain({0, 1, 2, ...|w})", "~least right option is w\n.*between is w - 1$"},
        {"explain({w|w})", "~so G = w \\+ \\*$"},
        {"explain({w, 1|0})", "~option 1 is dominated by w"},
        {"explain({w|0} + {w|0})", "~w is the simplest number that fits, so x \\+ y = w$"},
        {"explain(*w + *3)", "~cancel in pairs, which leaves w . 2 . 1"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(comparisons)
{
    static const example examples[] = {
        {"explain(^ > 0)", "x = {0|*} = ^\n"
                           "y = {|} = 0\n"
                           "x <= y fails, because of Left's option xL = 0 >= y\n"
                           "y <= x holds, as there is no option yL >= x and no option xR <= y\n"
                           "  xR = * <> y\n"
                           "so x > y is true"},
        {"explain(* <= ^)",
         "~\\^\nx <= y fails, because of Right's option yR = \\* <= x\nso x <= y "
         "is false$"},
        {"explain({0, 1|} >= 3)",
         "~^x = \\{0, 1\\|\\}.* = 3\ny <= x fails, because of Left's option "
         "yL = 2 >= x\nso x >= y is false$"},
        {"explain(0 < 1 == 2)", "~so x < y is true\n.*so x = y is false$"},
        {"explain(not (1 > 2 and 1/0 > 0))",
         "~is false\nso the whole 'and' is false\nso the whole 'not' is true$"},
        {"explain(w > 5)", "~y is an ancestor of x, and stands as a Left option"},
        {"explain(w > w - 1)", "~x is an ancestor of y, and stands as a Right option"},
        {"explain(eps < w)", "~ancestor 1 stands as a Right option of x and a Left option of y"},
        {"explain(w + * == w)", "~Right's option xR = w <= y\nso x = y is false$"},
        {"explain(w*2 == w + w)", "~G - H = 0\nso G = H is true$"},
        {"explain(2 === {0, 1|})", "~Left has the option 0 in y, and none identical to it in x"},
        {"explain(1 + 1 === 2)", "~each option of either.*so G === H is true$"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

static void append_random_side(string *source)
{
    for (long options = random_between(0, 3); options > 0; options--) {
        append(source, "L[%ld]%s", random_between(1, 1474), options > 1 ? ", " : "");
    }
}

/* The steps are taken apart from the engine's own simplification, and must end where it does. */
START_TEST(the_steps_reach_the_canonical_form)
{
    probe p;
    OK(open_probe(&p));
    OK(run(&p, "L = games(3)"));
    for (int round = 0; round < 200; round++) {
        string source = {0};
        append(&source, "F = conway({");
        append_random_side(&source);
        append(&source, "|");
        append_random_side(&source);
        append(&source, "}); explain(F)");
        OK(run(&p, text_of(&source)));
        clear(&source);
        const char *reached = strstr(text_of(&p.answer), "of G is ");
        if (reached == NULL) {
            expect_answer(&p, "is_number(F)", "true");
            continue;
        }
        reached += strlen("of G is ");
        append(&source,
               "C = conway(%.*s); C == F and [len(left(C)), len(right(C))] == "
               "[len(left(value(F))), len(right(value(F)))]",
               (int)strcspn(reached, ":"), reached);
        expect_answer(&p, text_of(&source), "true");
        clear(&source);
    }
    close_probe(&p);
}
END_TEST

START_TEST(every_notation)
{
    probe p;
    OK(open_probe(&p));
    onag_session_set_notation(p.session, ONAG_UNICODE, true);
    onag_session_set_notation(p.session, ONAG_LATEX, true);
    OK(run(&p, "explain(-1/2 >= *)"));
    ck_assert_str_eq(text_of(&p.printed[ONAG_UNICODE]),
                     "x = {−1|0} = −1/2\n"
                     "y = {0|0} = ∗\n"
                     "y ≤ x fails, because of Left's option yᴸ = 0 ≥ x\n"
                     "so x ≥ y is false");
    ck_assert_str_eq(text_of(&p.printed[ONAG_LATEX]),
                     "\\begin{array}{l}\n"
                     "x = \\{-1 \\mid 0\\} = -\\frac{1}{2} \\\\\n"
                     "y = \\{0 \\mid 0\\} = {\\ast} \\\\\n"
                     "y \\le x\\text{ fails, because of Left's option }y^L = 0 \\ge x \\\\\n"
                     "\\text{so }x \\ge y\\text{ is false}\n"
                     "\\end{array}");
    OK(run(&p, "explain(nim_add(6, 7))"));
    ck_assert_ptr_nonnull(strstr(text_of(&p.printed[ONAG_LATEX]), "\\mathrm{nim\\_add}(6, 7) = 1"));
    close_probe(&p);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("explain");
    TCase *tests = add_case(suite, "explain");
    tcase_add_test(tests, sums_products_and_negatives);
    tcase_add_test(tests, braces);
    tcase_add_test(tests, comparisons);
    tcase_add_test(tests, the_steps_reach_the_canonical_form);
    tcase_add_test(tests, every_notation);
    return suite;
}
