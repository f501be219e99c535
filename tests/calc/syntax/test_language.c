/* Notation, statements, lists and their errors. */
#include "tests/support/harness.h"

#include <string.h>

START_TEST(operators_bind_in_their_order)
{
    static const example examples[] = {
        {"1 + 2*3^2", "19"},
        {"10 - 3 - 2", "5"},
        {"10 - 1 - 2 + 3 - 4 - 5", "1"},
        {"12/2/3*5", "10"},
        {"-2^2", "-4"},
        {"2^-1^2", "1/2"},
        {"2^3^2", "512"},
        {"--3 + +2", "5"},
        {"1..2 + 1", "[1, 2, 3]"},
        {"1 : -1 + -1", "1/4"},
        {"1 : -1 : 1", "3/4"},
        {"not 1 < 0 and 2 < 1 or true", "true"},
        {"true or true and false", "true"},
        {"if 1 < 2 then 3 else 4 + 5", "3"},
        {"if false then 1 else if false then 2 else 3", "3"},
        {"false and 1/0 == 1", "false"},
        {"true or 1/0 == 1", "true"},
        {"2 < 1 < 1/0", "false"},
        {"√4*9", "18"},
        {"√2^4", "4"},
        {"log ω^2 / 2", "w^(1/w)"},
        {"log log ω", "w^(1/w^2)"},
        {"1 ⊕ 3 + 1 ⊕ 4", "7"},
        {"[[1, 2], [3]][1][2].Birthday", "2"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(each_relation_accepts_its_cases)
{
    static const example relations[] = {
        {"==", "[false, true, false, false]"}, {"=", "[false, true, false, false]"},
        {"!=", "[true, false, true, true]"},   {"≠", "[true, false, true, true]"},
        {"<", "[true, false, false, false]"},  {"<=", "[true, true, false, false]"},
        {"≤", "[true, true, false, false]"},   {">", "[false, false, true, false]"},
        {">=", "[false, true, true, false]"},  {"\\geq", "[false, true, true, false]"},
        {"<>", "[false, false, false, true]"}, {"||", "[false, false, false, true]"},
        {"∥", "[false, false, false, true]"},  {"¦", "[false, false, false, true]"},
        {"<|", "[true, false, false, true]"},  {"⧏", "[true, false, false, true]"},
        {"<¦", "[true, false, false, true]"},  {"|>", "[false, false, true, true]"},
        {"⧐", "[false, false, true, true]"},
    };
    for (size_t i = 0; i < COUNT(relations); i++) {
        for (size_t infinite = 0; infinite < 2; infinite++) {
            string source = {0};
            append(&source, "x = %s; [x + g %s x for g in [-1, 0, ^, *]]", infinite ? "w" : "0",
                   relations[i].source);
            expect_examples(&(example){source.bytes, relations[i].expected}, 1);
            clear(&source);
        }
    }
}
END_TEST

START_TEST(stars_and_carets_are_read_by_their_place)
{
    static const example examples[] = {
        {"^3*2 - ^^^", "*2"},
        {"vv* + ^2", "*"},
        {"v3 + ⇑", "v"},
        {"* * *", "*"},
        {"*2*3", "*2"},
        {"3*^", "^3"},
        {"2**3", "8"},
        {"1* + *", "1"},
        {"1* - 1*", "0"},
        {"2 * - 1", "-2"},
        {"2*+-1", "0"},
        {"1^* == 1 + ^ + *", "true"},
        {"1^^ == 1 + ^ + ^", "true"},
        {"1^*2 == 1 + ^ + *2", "true"},
        {"-1v* == -1 + v + *", "true"},
        {"1↑3 == 1 + ^3", "true"},
        {"2*3* == 6 + *", "true"},
        {"w* == w + *", "true"},
        {"{1*|1^} == {1 + *|1 + ^}", "true"},
        {"[*k for k in 0..2]", "[0, *, *2]"},
        {"*(1 + 2)", "*3"},
        {"+-1/8 == {1/8|-1/8}", "true"},
        {"1 +- 2 == {3|-1}", "true"},
        {"+_2 == ⧾₂ == -(⧿₂) == tiny(2)", "true"},
        {"1 +_{2} == 1 + tiny(2)", "true"},
        {"{4 ||| 3 || 2 | 1, 0} == {4|{3|{2|1, 0}}}", "true"},
        {"{3 | 2 ‖ 1} == {{3|2}|1}", "true"},
        {"{(* || 0) and true | }", "!domain"},
        {"1 *", "!syntax"},
        {"*-1", "-1*"},
        {"*(-1)", "!domain"},
        {"^^3", "!syntax single arrow"},
        {"1*.Mean", "!syntax write (1*)"},
        {"v = 1", "!syntax down"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(an_ambiguity_shows_both_readings)
{
    static const example examples[] = {
        {"1/2w", "!syntax (1/2)*w or 1/(2*w)"},
        {"1 + 3*w^2w", "!syntax (w^2)*w or w^(2*w)"},
        {"√2π", "!syntax (√2)*π or √(2*π)"},
        {"1e-3", "!syntax 1*10^-3 or 1*e - 3"},
        {"2.5E3", "!syntax 2.5*10^3 or 2.5*e*3"},
        {"1½", "!syntax 1 + ½ or 1*½"},
        {"1\\frac12", "!syntax ambiguous"},
        {"ω2", "!syntax ω*2 or ω^2"},
        {"ε0", "!syntax ε*0 or ε_0"},
        {"2³√8", "!syntax 2³*√x or 2*³√x"},
        {"2^3*", "!syntax 2^3 + * or 2 + ^3*"},
        {"1*+2", "!syntax 1* + 2 or 1*(2)"},
        {"{3|2|1}", "!syntax {3|{2|1}} or {{3|2}|1}"},
        {"{0, 1}", "!syntax {0, 1|} is a game, and [0, 1] is a list"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(pasted_notation_is_read)
{
    static const example examples[] = {
        {"2ω⁻² + ¾ω¹ᐟ² − 2(ω + 1) + 2 ω", "3*w^(1/2)/4 - 2 + 2/w^2"},
        {"ω⁽¹⁺²⁾", "w^3"},
        {"⁵√ω·∜ω", "w^(9/20)"},
        {"[ε_1, ε₁₂, epsilon_w, ε_{ω+1}, φ₂(0), φ(2, 1)]",
         "[epsilon(1), epsilon(12), epsilon(w), epsilon(w + 1), veblen(2, 0), veblen(2, 1)]"},
        {"⌊7/2⌋ + ⌈7/2⌉", "7"},
        {"𝜔 ＋ ﬂoor(3⁄2)", "w + 1"},
        {"α = 2; x₁ = 3; α*x_1", "6"},
        {"nim(1) == hackenbush(“G”)", "true"},
        {"{0 | 2⁻ⁿ for n ≥ 0}", "1/w"},
        {"{1/2^n for n > 0|}", "1"},
        {"{{0, 1}, 2..3, x + 3 for x in [1] | ∅}", "5"},
        {"{0 | {1/n : n ≥ 1}}", "1/w"},
        {"x = 1; {k + 1 : k ∈ [1, 2] | 4 : x} == 4 and (1 : x >= 2)", "true"},
        {"\\alpha = 2; \\alpha\\omega", "2*w"},
        {"1 \\over 2", "!syntax unknown LaTeX command \\over"},
        {"𝑥 = 2; 𝐱·𝜖", "2/w"},
        {"2{0|1}", "1"},
        {"{2 {0|1}|}", "!syntax operator or a comma"},
        {"w^{2}", "w^2"},
        {"12345678901234567890.50 - 12345678901234567890", "1/2"},
        {"\\omega^{2} + \\frac{1}{2}", "w^2 + 1/2"},
        {"$\\frac12\\omega + \\frac\\omega2$", "w"},
        {"\\{0 \\mid 1\\}", "1/2"},
        {"\\left\\{\\,0, 1, 2, \\dots \\;\\middle|\\; \\omega \\right\\}", "w - 1"},
        {"{\\displaystyle \\sqrt[3]{\\omega }}", "w^(1/3)"},
        {"\\sqrt{2}^2 \\pi \\omega^2 (\\omega + 1)", "2*pi*w^3 + 2*pi*w^2"},
        {"\\log\\omega \\cdot 2", "2*w^(1/w)"},
        {"\\varepsilon_{0} > \\varepsilon", "true"},
        {"1{\\uparrow\\ast} = 1 + {\\uparrow}{\\ast}", "true"},
        {"1\\ast2 = 1 + \\ast{2}", "true"},
        {"\\pm\\{1, 1{\\ast}\\} = \\{1, 1\\ast \\mid -1, -1\\ast\\}", "true"},
        {"\\operatorname{left\\_stop}(\\{2 \\| 1 \\vert 0\\})", "2"},
        {"1 # \\frac{\n{1}", "!syntax need a bar"},
        {"\\@", "!syntax unknown LaTeX command"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(an_error_names_the_way_out)
{
    static const example examples[] = {
        {"brithday(1)", "!syntax did you mean birthday?"},
        {"total = 1; totl", "!syntax did you mean total?"},
        {"temp(1)", "!syntax did you mean temperature?"},
        {"frobnicate(1)", "!syntax 'help' lists"},
        {"birthday", "!syntax write birthday("},
        {"Star", "!syntax star is *"},
        {"true && true", "!syntax 'and'"},
        {"5!!", "!syntax factorial"},
        {"nim('a')", "!syntax double quotes"},
        {"f(x) := x; f == f", "!domain cannot compare a function"},
        {"sqrt(1..1000)", "!domain 10, ...] is a list"},
        {"sqrt(\"a\")", "!domain \"a\" is text"},
        {"len(domineering(20, 20))", "!domain is a position"},
        {"{birthday(n) for n >= 0|}", "!unsupported"},
        {"{[1][n] for n >= 1|}", "!unsupported"},
        {"w2", "!syntax w*2 or w^2"},
        {"outcome(*) == N", "!syntax in quotes"},
        {"eps(2)", "!syntax not a function"},
        {"_", "!syntax none yet"},
        {"len(1, 2)", "!syntax takes 1 argument, not 2"},
        {"min()", "!syntax at least 1"},
        {"signs()", "!syntax 1 or 2"},
        {"(^)*(^)", "!domain conway"},
        {"(^)/2", "!domain norton"},
        {"(^)^2", "!domain conway"},
        {"0,75", "!syntax decimal with a point"},
        {"7//2", "!syntax floor(a/b)"},
        {"7 % 2", "!syntax mod(a, b)"},
        {"0|1", "!syntax in braces"},
        {"[1, 2, ..., 5]", "!syntax 1..5"},
        {"[n for n >= 0]", "!syntax only be an option"},
        {"{n for n <= 0|}", "!syntax runs upwards"},
        {"x for x in [1]", "!syntax a list is written"},
        {"1 + x := 2", "!syntax whole statement"},
        {"(1 + 2", "!syntax never closed"},
        {"(1 + 2]", "!syntax expected ')', not ']'"},
        {"1 2", "!syntax operator or a comma"},
        {"if true then 1", "!syntax 'else'"},
        {"\"abc", "!syntax closing quote"},
        {"∞", "!syntax is w"},
        {"pi := 3", "!syntax constant"},
        {"f(x, x) := 1", "!syntax named twice"},
        {"if 1 then 2 else 3", "!domain true or false"},
        {"1 + true", "!domain cannot add"},
        {"-[1]", "!domain cannot negate"},
        {"1 == \"1\"", "!domain cannot compare"},
        {"true < false", "!domain cannot order"},
        {"sqrt(^)", "!domain ^ is a game, not a number"},
        {"{if n > 1 then 1 else 0 for n >= 0|}", "!unsupported"},
        {"help brithday", "!syntax help birthday"},
        {"help qqqq", "!syntax no help"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(functions_capture_recurse_and_remember)
{
    static const example examples[] = {
        {"f(n) := if n < 2 then n else f(n - 1) + f(n - 2); f(200)",
         "280571172992510140037611932413038677189525"},
        {"g(x) := x + 1; f(x) := 2*g(x); g(x) := 0; f(1)", "4"},
        {"f(x) := x + k; [f(1) for k in [1]]", "!syntax in f: unknown name k"},
        {"f(x) := x + k; k = 1; f(1)", "!syntax define it again"},
        {"twice(f, x) := f(f(x)); g(x) := x^2; twice(g, 3)", "81"},
        {"f(g) := g; f(f)", "f(g) := g"},
        {"f() := 7; f()", "7"},
        {"f(x) := x; f(1, 2)", "!syntax f takes 1 argument"},
        {"f(x, y) := x - y; [3.f(1), f(1, 3), f(3, 1)]", "[2, -2, 2]"},
        {"f(x) := x; [f(ord(w*2)), f(w*2), f(true), f(false), f([1]), f([2]), f(\"a\"), f(w*), "
         "f(*), f(^)]",
         "[w*2, 2*w, true, false, [1], [2], \"a\", w + *, *, ^]"},
        {"f(x) := x; [f(ord(w)), f(true), f([1]), f(\"a\"), f(w*), f(*)] == "
         "[f(ord(w)), f(true), f([1]), f(\"a\"), f(w*), f(*)]",
         "true"},
        {"f(x) := nodes(x); [f(conway({0, 1|})), f(conway({-1|1})), f(0)]", "[3, 4, 1]"},
        {"f(x) := x; F = conway({0, 1|}); [f(F) === F, f(F) === F, f(2) === F]",
         "[true, true, false]"},
        {"f(x) := x; L = [pi, e, sqrt(2), sqrt(3), exp(eps), exp(2eps), w^pi, w^e]; [f(x) for x in "
         "L] == L",
         "true"},
        {"p(x) := x^2 - 4; roots(p(x), x) + roots(p(x + 1), x)", "[-2, 2, -3, 1]"},
        {"a(n) := 1/2^n; {0 | a(n) for n >= 0}", "1/w"},
        {"sqrt(x) := 0; [sqrt(4), √4]", "[0, 2]"},
        {"day = 1; day(day)", "[-1, 1]"},
        {"LEFT_stop({2|0})", "2"},
        {"2; _ + 1; x = 5; _*2", "6"},
        {"f(x) := 1; help f", "f(x) := 1"},
        {"x = 1; help x", "x is a variable that holds a number"},
        {"help(<>)", "~confused with"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(lists_are_built_and_taken_apart)
{
    static const example examples[] = {
        {"[1..3]", "[1, 2, 3]"},
        {"[(1..2)]", "[[1, 2]]"},
        {"[[1..2], 3..2]", "[[1, 2], []]"},
        {"[[x for x in [1]]]", "[[1]]"},
        {"2^70..2^70 + 1", "[1180591620717411303424, 1180591620717411303425]"},
        {"[10x + y for x in 1..3 if x != 2 for y in 1..x if y != 2]", "[11, 31, 33]"},
        {"[10x + y for x, y in 1..2]", "[11, 12, 21, 22]"},
        {"[10x + y for x in [1], y in [2]]", "[12]"},
        {"[1, 2][0]", "!domain the first is item 1"},
        {"[1, 2][3]", "!domain"},
        {"[1, 2][-1]", "!domain"},
        {"1..w", "!domain"},
        {"[1, 2] + [3] == 1..3 != [1, 2]", "true"},
        {"[\"T\"*2 + \".\", \"a\\\"\\\\\\n\", len(\"ω;#\")]", "[\"TT.\", \"a\\\"\\\\\\n\", 3]"},
        {"[sum([conway(1 + 1)]), product([conway(1 + 1)]), sum([[1], [2]])]", "[2, 2, [1, 2]]"},
        {"sum([true])", "!domain"},
        {"product([true])", "!domain"},
        {"sum([])", "0"},
        {"sum([1, w, *, 2, eps, ^, ord(w)])", "2*w + 3 + 1/w + ^*"},
        {"winning_moves(sum([nim(1), nim(2)]))", "~nim\\(1"},
        {"[-domineering(2, 1), 0 - domineering(2, 1), domineering(2, 1) + w]", "[-1, -1, w + 1]"},
        {"misere_outcome(nim(1) + conway({*2|*2}))", "N"},
        {"product([]) + product(1..5)", "121"},
        {"sort([^, 0, v, w + *, -1])", "[-1, v, 0, ^, w + *]"},
        {"sort(reverse(games(2))) == games(2)", "true"},
        {"sort([w + *, *, w, 0]) == sort([0, w, *, w + *])", "true"},
        {"sort([[2], [1, 3], [1]]) + sort([\"b\", \"a\"])", "[[1], [1, 3], [2], \"a\", \"b\"]"},
        {"unique([w, 2, sqrt(2)^2, ord(w), ^, 1/(w + 1), w/(w^2 + w), ^, [1], [1]])",
         "[w, 2, ^, 1/(w + 1), [1]]"},
        {"L = games(3); unique(L + reverse(L)) == L", "true"},
        {"[min(3, 1, 2), max([*, 0, 1]), max(5)]", "[1, 1, 5]"},
        {"max(0, *)", "!domain confused"},
        {"min([])", "!domain"},
        {"[all([]), any([]), all([true, false]), any([false, true])]",
         "[true, false, false, true]"},
        {"[mex([]), mex([1, 0, 10^30])]", "[0, 2]"},
        {"len(1)", "!domain len needs a list"},
        {"sort(1)", "!domain"},
        {"(w + ^)*2 - (w - v)", "w + ^"},
        {"-(w + ^) == -w + v", "true"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

START_TEST(a_doubtful_reading_gets_a_note)
{
    static const example notes[] = {
        {"3+-1", "read +-1 as a switch"},
        {"e = 3", "e is a constant, so = compares"},
        {"2 - 1^", "write - (1^)"},
        {"is_limit(1 + w)", "1 + w is w + 1 here, but ord(1 + w) is w"},
        {"sort([0, *])", "confused"},
        {"ord(sum([1, w]))", "sum is the natural one"},
        {"ord(2w)", "w*2"},
        {"[{k, k + 1, k + 2, ...|} for k in 1..50]", "further notes are left out"},
        {"3 + -1; ±1; -1^; is_limit(w + 1); ord(is_limit(1 + w)); sort([^, 0]); ord(2*w)", NULL},
    };
    probe p;
    OK(open_probe(&p));
    for (size_t i = 0; i < COUNT(notes); i++) {
        OK(run(&p, notes[i].source));
        EXPECT(notes[i].expected != NULL ? strstr(p.transcript.bytes, notes[i].expected) != NULL
                                         : p.transcript.length == p.output.length,
               "%s gave %s", notes[i].source, p.transcript.bytes);
    }
    close_probe(&p);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("language");
    TCase *language = add_case(suite, "language");
    tcase_add_test(language, operators_bind_in_their_order);
    tcase_add_test(language, each_relation_accepts_its_cases);
    tcase_add_test(language, stars_and_carets_are_read_by_their_place);
    tcase_add_test(language, an_ambiguity_shows_both_readings);
    tcase_add_test(language, pasted_notation_is_read);
    tcase_add_test(language, an_error_names_the_way_out);
    tcase_add_test(language, functions_capture_recurse_and_remember);
    tcase_add_test(language, lists_are_built_and_taken_apart);
    tcase_add_test(language, a_doubtful_reading_gets_a_note);
    return suite;
}
