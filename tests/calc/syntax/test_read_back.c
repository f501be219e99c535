/* What is printed reads back as the same value, in every notation, and with no note. */
#include "tests/support/harness.h"

#include <string.h>

enum { SAMPLES = 300 };

typedef void generator_fn(string *out, int depth);

static const char *pick(const char *const *choices, size_t count)
{
    return choices[random_between(0, (long)count - 1)];
}

static void random_ordinal(string *out, int depth)
{
    append(out, "ord(%ld", random_between(0, 3));
    for (long terms = random_between(0, depth > 0 ? 3 : 0); terms > 0; terms--) {
        const long shape = random_between(0, 7);
        append(out,
               shape > 1    ? " + w^("
               : shape == 1 ? " + epsilon("
                            : " + veblen(%ld, ",
               random_between(2, 12));
        random_ordinal(out, depth - 1);
        append(out, ")*%ld", random_between(1, 12));
    }
    append(out, ")");
}

static void random_normal_form(string *out, int depth, bool is_rational)
{
    static const char *const reals[] = {"pi",         "e",      "sqrt(2)",       "root(3, 3)",
                                        "root(2, 5)", "log(3)", "(1 + sqrt(5))", "exp(2)",
                                        "pi^2",       "(1/pi)", "(e*sqrt(3))"};
    append(out, "(%ld/%ld", random_between(-12, 12), random_between(1, 4));
    for (long terms = random_between(0, depth > 0 ? 3 : 0); terms > 0; terms--) {
        append(out, " + %ld/%ld*%s*w^", random_between(-3, 3), random_between(1, 3),
               is_rational || random_between(0, 2) > 0 ? "1" : pick(reals, COUNT(reals)));
        if (random_between(0, 15) == 0) {
            append(out, "(%ld*epsilon(%ld))", random_between(-1, 2), random_between(0, 11));
        } else {
            random_normal_form(out, (int)random_between(0, depth - 1), is_rational);
        }
    }
    append(out, ")");
}

static void random_number(string *out, int depth)
{
    random_normal_form(out, depth, false);
}

static void random_quotient(string *out, int depth)
{
    random_normal_form(out, depth - 1, true);
    append(out, "/(1 + ");
    random_normal_form(out, 1, true);
    append(out, "^2)");
}

static void random_game(string *out, int depth)
{
    static const char *const leaves[] = {
        "0",  "*",   "^",       "v",         "*2",       "^^",  "vv*",     "^3",        "v5*12",
        "^*", "^*3", "tiny(1)", "miny(1/2)", "tiny(2*)", "+-1", "+-(1/4)", "+-{1, 1*}", "+-(2*)"};
    if (depth == 0 || random_between(0, 3) == 0) {
        append(out, "(%ld/%d + %s)", random_between(-5, 5) * random_between(0, 1),
               1 << random_between(0, 2), pick(leaves, COUNT(leaves)));
        return;
    }
    const bool is_switch = random_between(0, 5) == 0;
    append(out, is_switch ? "(+-{" : "({");
    for (int side = is_switch; side < 2; side++) {
        for (long options = random_between(1, 2); options > 0; options--) {
            random_game(out, depth - 1);
            append(out, options > 1 ? ", " : side == 0 ? "|" : "})");
        }
    }
}

static void random_mixture(string *out, int depth)
{
    append(out, "[");
    random_normal_form(out, depth - 1, true);
    append(out, " + ");
    random_game(out, depth - 1);
    append(out, ", [");
    random_game(out, 0);
    append(out, "], true]");
}

/* Ordinals are read back both as surreals and inside ord. */
static void expect_reads_back(probe *p, const char *source, const char *wrapper)
{
    string printed[COUNT(p->printed)] = {{0}};
    EXPECT(run(p, source) == ONAG_OK, "%s gave %s", source, text_of(&p->output));
    for (size_t i = 0; i < COUNT(printed); i++) {
        append(&printed[i], "x = %s(%s); x == original", wrapper, p->printed[i].bytes);
    }
    OK(run(p, "original = _"));
    for (size_t i = 0; i < COUNT(printed); i++) {
        expect_answer(p, printed[i].bytes, "quiet:true");
        clear(&printed[i]);
    }
}

static const struct {
    generator_fn *generate;
    int depth;
    const char *wrapper;
} kinds[] = {{random_number, 2, ""},     {random_quotient, 2, ""}, {random_ordinal, 3, ""},
             {random_ordinal, 3, "ord"}, {random_game, 0, ""},     {random_game, 2, ""},
             {random_mixture, 2, ""}};

START_TEST(random_values_read_back)
{
    probe p;
    OK(open_probe(&p));
    onag_session_set_notation(p.session, ONAG_UNICODE, true);
    onag_session_set_notation(p.session, ONAG_LATEX, true);
    for (int i = 0; i < SAMPLES; i++) {
        string source = {0};
        kinds[_i].generate(&source, kinds[_i].depth);
        expect_reads_back(&p, source.bytes, kinds[_i].wrapper);
        clear(&source);
    }
    close_probe(&p);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("read back");
    tcase_add_loop_test(add_case(suite, "read back"), random_values_read_back, 0, COUNT(kinds));
    return suite;
}
