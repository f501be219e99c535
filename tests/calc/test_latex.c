/* Whatever a user types, what is printed as LaTeX compiles. The test runs pdfLaTeX. */
#include "tests/support/harness.h"

#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void add_formula(string *document, probe *p, const char *source)
{
    EXPECT(run(p, source) == ONAG_OK, "%s gave %s", source, text_of(&p->output));
    append(document, "\\[ %s \\]\n\n", text_of(&p->printed[ONAG_LATEX]));
}

static void add_characters(string *document, probe *p, unsigned first, unsigned count)
{
    string source = {0};
    append(&source, "\"");
    for (unsigned c = first; c < first + count; c++) {
        if (c < 0x80) {
            append(&source, c == '"' || c == '\\' ? "\\%c" : "%c", (int)c);
        } else if (c < 0x800) {
            append(&source, "%c%c", (int)(0xC0U | c >> 6U), (int)(0x80U | (c & 63U)));
        } else {
            append(&source, "%c%c%c", (int)(0xE0U | c >> 12U), (int)(0x80U | (c >> 6U & 63U)),
                   (int)(0x80U | (c & 63U)));
        }
    }
    append(&source, "\"");
    add_formula(document, p, source.bytes);
    clear(&source);
}

/* Prints the first error, if there is one. */
static bool compiles(const string *document)
{
    static const char script[] =
        "d=$(mktemp -d) && cd \"$d\" && printf %s \"$1\" >a.tex && "
        "pdflatex -draftmode -halt-on-error -interaction=batchmode a.tex >/dev/null; s=$?; "
        "grep -A6 '^!' a.log >&2; rm -r \"$d\"; exit $s";
    char *const arguments[] = {(char *)"sh", (char *)"-c",    (char *)script,
                               (char *)"sh", document->bytes, NULL};
    pid_t child = 0;
    int status = -1;
    return posix_spawnp(&child, "sh", NULL, NULL, arguments, environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}

START_TEST(names_and_texts_compile)
{
    static const char *const names[] = {"a_b_c", "α",   "x_",  "_x", "a__b", "x₁₂", "α_β", "x_α",
                                        "é",     "þ_1", "Жук", "Ω",  "a_bc", "ϑ",   "x₁_y"};
    static const char *const others[] = {
        "f(α, a_b_c) := √α·ω² − ½ ⊕ ⌊a_b_c⌋; f",
        "[\"a\\nb\", \"50% of $1 & #2\", \"\", \"😀\"]",
        "check(false for x in [\"α_β\"])",
        "check(false for x in [[\"a\\n[b]\"]])",
        "moves(domineering(\"..#|...\"))",
        "signs(w/2) + \"…\"",
        "[explain(1 + 1), explain(w*eps), thermograph(+-1)]",
        "[day(w), tiny(1), conway(3*3), conway_inverse(3)]",
        "table([[*, \"[a]\", [1, w]], [\"a\\nb\", explain(1 + 1)], *2], [\"x & y\", w, \"\"])",
        "table([])",
        "table([[]], [])",
        "table([[table([[1, 2]]), true]])",
        "[print(\"day\", k, day(k)) for k in 0..2]",
        "\"born on \" + text(birthday(w/2))",
        "[true, sqrt(w + 1) + w^-w, epsilon(0)^2, epsilon(1/2), 1/(w + pi), w^(w^-w), sqrt(2)^3]",
        "[ord(w^(w + 1)*2), Gamma_0, veblen(2, w), ord(epsilon(0)^w), exp(1), sin(1), atan(w)]",
        "[^*, v2, *5, +-1, {3||2|1}, tiny(2), ^<2>, {w|0}, w + *, *w, tiny(w), nim(w, 3)]",
        "[conway(1/2 + 1/2), conway(w - 1), conway(1/3), signs(1/3), signs(w^w - 1)]",
        "[on, dud, upon, {0|pass}, on & off, over + *, pass]",
        "[misere(4) + misere(2), genus(misere(2)), draw(1), outcome(dud)]",
        "[nim(1, 2) + hackenbush(\"BR\"), octal(\"0.77\", 5), col(\"0-1 1-2\")]",
        "prove(x*y == y*x)",
        "explain(x + y == y + x)",
        "explain(day(2))",
        "explain(is_number_up_star(1))",
        "explain(nim_mul(6, 7))",
        "explain({n for n >= 0|w})",
        "explain(misere(1) + misere(1))",
        "[table([]), table([[1], []])]",
        "thermograph({w|0})",
        "help",
        "help(left_stop)"};
    static const unsigned blocks[][2] = {{0x20, 0x7F},     {0xA0, 0x260},    {0x390, 0x450},
                                         {0x2010, 0x2018}, {0x2070, 0x20A0}, {0x2100, 0x2310}};
    probe p;
    OK(open_probe(&p));
    onag_session_set_notation(p.session, ONAG_LATEX, true);
    string document = {0};
    append(&document, "\\documentclass{article}\\usepackage{amsmath,amssymb}\\begin{document}\n");
    for (size_t i = 0; i < COUNT(names); i++) {
        string source = {0};
        append(&source, "check(%s < 0 for %s in [1])", names[i], names[i]);
        add_formula(&document, &p, source.bytes);
        clear(&source);
    }
    for (size_t i = 0; i < COUNT(others); i++) {
        add_formula(&document, &p, others[i]);
    }
    for (size_t i = 0; i < COUNT(blocks); i++) {
        for (unsigned c = blocks[i][0]; c < blocks[i][1]; c += 8) {
            add_characters(&document, &p, c, 8);
        }
    }
    append(&document, "\\end{document}\n");
    EXPECT(compiles(&document), "pdflatex failed; it is in the package texlive-latex-base");
    clear(&document);
    close_probe(&p);
}
END_TEST

START_TEST(names_keep_their_look)
{
    static const example examples[] = {{"check(false for α in [1])", "{\\alpha} = 1"},
                                       {"check(false for x₁₂ in [1])", "x_{12} = 1"},
                                       {"check(false for x_1 in [1])", " x_1 = 1"},
                                       {"check(false for a_b_c in [1])", "\\text{a\\_b\\_c} = 1"},
                                       {"\"é ≤ Ж\"", "\\text{é }{\\le}\\text{ [U+0416]}"}};
    probe p;
    OK(open_probe(&p));
    onag_session_set_notation(p.session, ONAG_LATEX, true);
    for (size_t i = 0; i < COUNT(examples); i++) {
        OK(run(&p, examples[i].source));
        const char *latex = text_of(&p.printed[ONAG_LATEX]);
        EXPECT(strstr(latex, examples[i].expected) != NULL, "%s gave %s", examples[i].source,
               latex);
    }
    close_probe(&p);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("latex");
    TCase *latex = add_case(suite, "latex");
    tcase_add_test(latex, names_and_texts_compile);
    tcase_add_test(latex, names_keep_their_look);
    return suite;
}
