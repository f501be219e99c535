/* Forms in the language: conway(...), identity, sizes and options. */
#include "tests/support/harness.h"

#include <string.h>

START_TEST(written_operators_follow_the_definitions)
{
    static const example examples[] = {
        {"conway(1 + 1)", "{1|}"},
        {"conway(-(1 + 1/2))", "{-2|-1/2, -1}"},
        {"conway(2*2)", "{{{{{-1|1}|2}|3}|4}|}"},
        {"conway(3*3)", "{2*3 + 3*2 - 2*2|} ... (737 subforms, birthday 31)"},
        {"conway([0, 1 - 1])", "[{|}, {-1|1}]"},
        {"conway(1 + 1 == 2)", "true"},
        {"(1/2)^3 === (1/2)*(1/2)*(1/2)", "true"},
        {"(1/2)^2 === 1/4", "false"},
        {"{0, 1|}^0 === 1 and {0, 1|}^1 === {0, 1|}", "true"},
        {"conway(1^100000)", "!limit 10000 factors"},
        {"1 + 1/2 + 1/4 - 1 + 2 === ((1 + 1/2) + 1/4) + (-1 + 2)", "true"},
        {"conway(\"one\" + 1)", "!domain"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(anything_else_is_a_constant)
{
    static const example examples[] = {
        {"conway((2*3)/4)", "{1|2}"},
        {"3/4*2 === (3/4)*2", "true"},
        {"conway(2^-1)", "{0|1}"},
        {"conway(abs(1 - 1))", "{|}"},
        {"f(x) := x - x; conway(f(1))", "{|}"},
        {"conway(1*)", "{1|1}"},
        {"2 - 1* === 2 + {-1|-1}", "true"},
        {"1 + * === 1*", "false"},
        {"conway(nim(1, 1))", "{|}"},
        {"conway(1/(1 - 1))", "!domain"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(braces_stay_as_written)
{
    static const example examples[] = {
        {"conway({1, 0, 1|{-1|1}})", "{1, 0|{-1|1}}"},
        {"conway({[0, 1], 1 - 1|})", "{0, 1, {-1|1}|}"},
        {"conway({1, 2, ..., 4|*})", "{1, 2, 3, 4|*}"},
        {"conway(+-{1, {0, 1|}})", "{1, {0, 1|}|-1, {|0, -1}}"},
        {"F = conway({0, 1|}); L = [F]; [birthday(L[1]), nodes(L[1]), F + 1]", "[2, 3, 3]"},
        {"conway({1..100000|})", "~^\\{1, 2, .*, \\.\\.\\.\\|\\} .*birthday 100001\\)$"},
        {"cut(3/4) === 3/4", "true"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(options_of_every_kind_of_value)
{
    static const example examples[] = {
        {"[left(3/4), right(3/4), right(2)]", "[[1/2], [1], []]"},
        {"left(conway({0, {-1|1}|}))", "[0, {-1|1}]"},
        {"value(left(conway(100*100)))", "[9999]"},
        {"value(right(conway((-1)^41)))", "[0]"},
        {"len(left(conway(1/2 + 1/2)))", "1"},
        {"left(domineering(2, 2))", "[1]"},
        {"[left(w + 1), right(w), right(w + ^)]", "[[w], [], [w + *]]"},
        {"left(conway({w, 0|}))", "[w, 0]"},
        {"left(w)", "!unsupported infinitely many"},
        {"left(true)", "!domain"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(infinite_forms)
{
    static const example examples[] = {
        {"value(conway(-(w - 1)*(w + 1) + w^2))", "1"},
        {"value(conway({0, 1|}*w))", "2*w"},
        {"conway_product(w, 1/3)", "w/3"},
        {"w*0 === 0 and w*w*0 === 0", "true"},
        {"w === {n for n >= 0|}", "true"},
        {"[w === 1, w === eps, w === w - 1]", "[false, false, false]"},
        {"[{w, 0|} === {0, w|}, {w, 0|} === {w|}, {w|} === {0, w|}]", "[true, false, false]"},
        {"{2*n for n >= 0|} === {n for n >= 0|}", "!undecided"},
        {"[birthday(conway(w/2)), birthday(conway({-w|w}))]", "[w*2, w + 1]"},
        {"birthday(conway(w*eps))", "!unsupported value"},
        {"w*eps === eps*w and w + 1/3 === 1/3 + w and {w|}*1 === {w|}", "true"},
        {"[w*eps === 2, w*w === w]", "[false, false]"},
        {"{w, 0|}*1 === {w, 0|}", "!undecided"},
        {"{w, 0|}*1 === {w|}", "!undecided"},
        {"left(conway({w, 0|}*1))", "!unsupported decide its value"},
        {"birthday(conway({w, -w^2|}*1))", "!unsupported"},
        {"nodes(w)", "!domain infinitely many"},
        {"conway(-(w + *) + 1)", "-w + 1 + *"},
        {"conway({w|w})", "w + *"},
        {"conway(w*(*))", "!unsupported"},
        {"{w|w} === {w|w}", "!unsupported"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(misere_play_is_on_the_actual_moves)
{
    static const example examples[] = {
        {"[misere_outcome(0), misere_outcome(*), misere_outcome(1), misere_outcome(-1)]",
         "[\"N\", \"P\", \"R\", \"L\"]"},
        {"misere_outcome(*2 + *2)", "P"},
        {"misere_outcome(nim(2, 2) + 0)", "P"},
        {"misere_outcome(*2 - nim(2))", "P"},
        {"misere_outcome(value(nim(2, 2)))", "N"},
        {"misere_outcome(w)", "!unsupported"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

static void append_normal_form(string *source, int depth)
{
    for (long terms = random_between(1, 3); terms > 0; terms--) {
        append(source, "(%ld/%ld)*w^(", random_between(-5, 5), random_between(1, 4));
        if (depth > 0 && random_between(0, 3) == 0) {
            append_normal_form(source, depth - 1);
        } else {
            append(source, "%ld/%ld", random_between(-3, 3), random_between(1, 3));
        }
        append(source, terms > 1 ? ") + " : ")");
    }
}

START_TEST(the_definitions_agree_with_normal_forms)
{
    probe p;
    OK(open_probe(&p));
    for (int round = 0; round < 100; round++) {
        string source = {0};
        append(&source, "x = ");
        append_normal_form(&source, 1);
        append(&source, "; y = ");
        append_normal_form(&source, 1);
        append(&source, "; conway(x*y) == x*y and conway(x - y) == x - y");
        expect_answer(&p, text_of(&source), "true");
        clear(&source);
    }
    close_probe(&p);
}
END_TEST

static const char *const swept_claims[] = {
    "nodes(+-1*{0, 1|} - 1*) > len(left(forms(2)[9])) and misere_outcome(nim(1) + *) == \"N\"",
    "conway(w*(1/2)) == w/2 and not w === eps and birthday(conway({w|})) == w + 1",
    "check(x*x >= x, [1, 1/2]) != check(abs(y) > 0 for x in [1] for y in [x])",
    "explain((1/2)*(*)) != explain(1 - ^) and explain({0, *, ^|0}) != explain(-1)",
    "explain(^ <> *) != explain(1 + 1 === {0, 1|}) and explain(w > 1) != explain({w|})",
    "explain(outcome(nim(1, 2))) != explain(misere(1) + misere([0, 2]))",
    "explain(on + off) != explain(outcome(tis))",
};

static const char *swept_claim;

static onag_status run_swept_claim(void)
{
    probe p;
    onag_status status = open_probe(&p);
    status = status != ONAG_OK ? status : run(&p, swept_claim);
    EXPECT(status != ONAG_OK || strcmp(text_of(&p.answer), "true") == 0, "%s gave %s", swept_claim,
           text_of(&p.answer));
    close_probe(&p);
    return status;
}

START_TEST(survives_every_fault)
{
    swept_claim = swept_claims[_i];
    sweep_faults(run_swept_claim);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("conway");
    TCase *tests = add_case(suite, "forms");
    tcase_add_test(tests, written_operators_follow_the_definitions);
    tcase_add_test(tests, anything_else_is_a_constant);
    tcase_add_test(tests, braces_stay_as_written);
    tcase_add_test(tests, options_of_every_kind_of_value);
    tcase_add_test(tests, infinite_forms);
    tcase_add_test(tests, misere_play_is_on_the_actual_moves);
    tcase_add_test(tests, the_definitions_agree_with_normal_forms);
    tcase_add_loop_test(tests, survives_every_fault, 0, COUNT(swept_claims));
    return suite;
}
