/* prove(...) against check(...), on random claims and random definitions. */
#include "tests/support/harness.h"

#include <string.h>

/* Writes a term, and another that the ring laws make equal, though not always identical. */
static void write_pair(string *a, string *b, int depth)
{
    static const char *const leaves[] = {"x", "y", "x", "y", "x", "y", "0", "1", "2", "(1/2)"};
    const long kind = depth == 0 ? 0 : random_between(0, 8);
    if (kind == 0) {
        const char *leaf = leaves[random_between(0, COUNT(leaves) - 1)];
        append(a, "%s", leaf);
        append(b, random_between(0, 9) == 0 ? "(%s + (y - y))" : "%s", leaf);
        return;
    }
    string p[3] = {{0}};
    string q[3] = {{0}};
    for (int i = 0; i < 3; i++) {
        write_pair(&p[i], &q[i], i == 0 ? depth - 1 : 0);
    }
    const char *const f[] = {text_of(&p[0]), text_of(&p[1]), text_of(&p[2])};
    const char *const g[] = {text_of(&q[0]), text_of(&q[1]), text_of(&q[2])};
    if (kind <= 2) {
        append(a, "(%s %c %s)", f[0], "+*"[kind - 1], f[1]);
        append(b, "(%s %c %s)", g[1], "+*"[kind - 1], g[0]);
    } else if (kind <= 4) {
        append(a, "((%s %c %s) %c %s)", f[0], "+*"[kind - 3], f[1], "+*"[kind - 3], f[2]);
        append(b, "(%s %c (%s %c %s))", g[0], "+*"[kind - 3], g[1], "+*"[kind - 3], g[2]);
    } else if (kind == 5) {
        append(a, "(%s*(%s - %s))", f[1], f[0], f[2]);
        append(b, "(%s*%s - %s*%s)", g[1], g[0], g[1], g[2]);
    } else if (kind == 6) {
        append(a, "(-(%s*%s))", f[0], f[1]);
        append(b, "(%s*(-%s))", g[0], g[1]);
    } else {
        append(a, "(-(%s - %s))", f[0], f[1]);
        append(b, "(%s - %s)", g[1], g[0]);
    }
    for (int i = 0; i < 3; i++) {
        clear(&p[i]);
        clear(&q[i]);
    }
}

static bool starts_with(const string *s, const char *start)
{
    return strncmp(text_of(s), start, strlen(start)) == 0;
}

typedef struct tally {
    int for_games;
    int for_numbers;
    int refuted;
} tally;

/* A proof must cover the cases of its scope, and a counterexample must be one. */
static void compare_with_check(probe *p, tally *seen, const char *claim, const char *games)
{
    string source = {0};
    string verdict = {0};
    append(&source, "prove(%s)", claim);
    run(p, text_of(&source));
    append(&verdict, "%s", text_of(&p->answer));
    clear(&source);
    const bool is_refuted = starts_with(&verdict, "fails: ");
    const bool covers_games = starts_with(&verdict, "holds for all games");
    if (is_refuted) {
        append(&source, "check(%s", claim);
        for (const char *at = text_of(&verdict) + strlen("fails"); *at != '\0';) {
            const int length = (int)strcspn(at + 6, ",");
            append(&source, " for %c in [%.*s]", at[2], length, at + 6);
            at += 6 + length;
        }
        append(&source, ")");
    } else {
        append(&source, "check(%s, %s)", claim, covers_games ? games : "numbers(1) + [2, -1/2]");
    }
    run(p, text_of(&source));
    /* Products of products of games can be too large to check. */
    const bool is_checked = !starts_with(&p->answer, "!limit");
    EXPECT(!is_checked || starts_with(&p->answer, is_refuted ? "fails" : "holds"), "%s\n%s\n%s",
           text_of(&verdict), text_of(&source), text_of(&p->answer));
    seen->refuted += is_checked && is_refuted;
    seen->for_games += is_checked && covers_games;
    seen->for_numbers += is_checked && starts_with(&verdict, "holds for all numbers");
    clear(&source);
    clear(&verdict);
}

START_TEST(random_claims_agree_with_check)
{
    static const char *const relations[] = {"==", "===", "==", "===", "<=", "!="};
    probe p = {0};
    tally seen = {0};
    OK(open_probe(&p));
    for (int i = 0; i < 150; i++) {
        string sides[2] = {{0}};
        string claim = {0};
        write_pair(&sides[0], &sides[1], 2);
        if (random_between(0, 3) == 0) {
            clear(&sides[1]);
            write_pair(&sides[1], &claim, 1);
            clear(&claim);
        }
        append(&claim, "x*0 + %s %s %s", text_of(&sides[0]),
               relations[random_between(0, COUNT(relations) - 1)], text_of(&sides[1]));
        compare_with_check(&p, &seen, text_of(&claim), "[-1, 1, *, conway({0, 1|})]");
        clear(&sides[0]);
        clear(&sides[1]);
        clear(&claim);
    }
    close_probe(&p);
    EXPECT(seen.for_games >= 30 && seen.for_numbers >= 3 && seen.refuted >= 30, "%d %d %d",
           seen.for_games, seen.for_numbers, seen.refuted);
}
END_TEST

/* Variants of the sum's definition, most of which are not the sum. */
START_TEST(random_definitions_agree_with_check)
{
    static const char *const items[][3] = {{"f(x.L, y)", "x.L + y", "f(y, x.L)"},
                                           {"f(x, y.L)", "f(y.L, x)", "x + y.L"},
                                           {"f(x.L, y.L)", "f(x.L, y) - 1", "2*f(x, y.L) - x - y"},
                                           {"f(x.L, y.R)", "x.L + y.R - y.R", "f(x.R, y)"}};
    static const char *const claims[] = {"f(x, y) == x + y", "f(x, y) == f(y, x)", "f(x, 0) == x"};
    probe p = {0};
    tally seen = {0};
    OK(open_probe(&p));
    for (int i = 0; i < 40; i++) {
        string source = {0};
        append(&source, "f(x, y) := {%s", items[0][random_between(0, 2)]);
        for (size_t k = 1; k < COUNT(items); k++) {
            if (random_between(0, 3) >= (long)k) {
                append(&source, ", %s", items[k][random_between(0, 2)]);
            }
        }
        append(&source, "|f(x.R, y), f(x, y.R)}");
        OK(run(&p, text_of(&source)));
        compare_with_check(&p, &seen, claims[random_between(0, 2)], "games(1) + [^, +-1, 1/2]");
        clear(&source);
    }
    close_probe(&p);
    EXPECT(seen.for_games + seen.for_numbers >= 8 && seen.refuted >= 8, "%d %d %d", seen.for_games,
           seen.for_numbers, seen.refuted);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("prove");
    TCase *all = add_case(suite, "prove");
    tcase_add_test(all, random_claims_agree_with_check);
    tcase_add_test(all, random_definitions_agree_with_check);
    return suite;
}
