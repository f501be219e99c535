/* The formulas for Gonshor's h and g against the definition,
 * h(b) = {0, h(bL) | h(bR), w^b/2^n}, run through the cut engine along random paths. */
#include "tests/support/harness.h"

/* h, read off log(w^(w^b)) == w^h(b), is compared without being extracted. */
static void expect_definition(probe *p, const char *b, const char *left, const char *right)
{
    string source = {0};
    append(&source, "H(b) := log(w^(w^b)); b = %s; a = {0%s | w^b/2^n for n >= 0%s}; ", b, left,
           right);
    append(&source, "H(b) == w^a and exp(w^a) == w^(w^b)");
    expect_answer(p, text_of(&source), "true");
    clear(&source);
}

typedef struct start {
    const char *b;
    const char *left; /* h of the options of b, each after a comma */
    const char *right;
} start;

static const start starts[] = {
    {"0", "", ""},
    {"w", ", n for n >= 1", ""},
    {"1/w", ", 1/w", ", 1/2^n for n >= 0"},
    {"1/w^2", ", 1/w", ", 1/w + 1/(w*2^n) for n >= 0"},
    {"-1/w", ", (1 - 1/2^n)/w for n >= 1", ", 1/w"},
    {"-1 + 1/w", ", w^-2", ", 1/(w*2^n) for n >= 0"},
    {"-1 + 1/w^2", ", w^-2", ", w^-2 + w^-2/2^n for n >= 0"},
    {"-2/3", ", 1/(3*w) - 1/(n*w) for n >= 4", ", 1/(3*w) + 1/(n*w) for n >= 2"},
    {"-w", "", ", w^-n for n >= 1"},
    {"-2*w", "", ", w^(-w - n) for n >= 1"},
    {"-w/2", ", n*w^-w for n >= 1", ", w^-n for n >= 1"},
    {"-w + 1/w", ", w^(-w - 1)", ", w^-w/2^n for n >= 0"},
    {"epsilon(0) + 1", ", epsilon(0)/w", ""},
    {"epsilon(0) + w", ", epsilon(0) + n for n >= 0", ""},
};

/* Each step down the tree makes the parent's h a further option. */
static void walk_down(probe *p, const start *from, int steps)
{
    string b = {0};
    string sides[2] = {{0}, {0}};
    append(&b, "%s", from->b);
    append(&sides[0], "%s", from->left);
    append(&sides[1], "%s", from->right);
    for (int step = 0; step < steps; step++) {
        expect_definition(p, text_of(&b), text_of(&sides[0]), text_of(&sides[1]));
        const bool goes_right = random_between(0, 1) == 1;
        OK(run(p, "a"));
        append(&sides[goes_right ? 0 : 1], ", %s", text_of(&p->answer));
        OK(run(p, goes_right ? "children(b)[2]" : "children(b)[1]"));
        clear(&b);
        append(&b, "%s", text_of(&p->answer));
    }
    clear(&b);
    clear(&sides[0]);
    clear(&sides[1]);
}

START_TEST(the_formulas_follow_the_definition)
{
    probe p = {0};
    OK(open_probe(&p));
    for (size_t i = 0; i < 6 * COUNT(starts); i++) {
        walk_down(&p, &starts[i % COUNT(starts)], 6);
    }
    close_probe(&p);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("gonshor");
    tcase_add_test(add_case(suite, "definition"), the_formulas_follow_the_definition);
    return suite;
}
