/* Misère canonical forms against plain play of unsimplified trees. */
#include "tests/support/harness.h"

#include <onag/onag.h>

#include <string.h>

enum { TREES = 48, MOST_OPTIONS = 4, MOST_TWOS = 12 };

/* Options are earlier trees. The first five are the heaps from 0 to 4. */
static struct {
    size_t options[MOST_OPTIONS];
    size_t count;
    onag_misere form;
} trees[TREES];

/* For two trees, some heaps of two and of one: 0 if unknown, and then 1 + whether the mover wins.
 */
static uint8_t known[TREES][TREES][MOST_TWOS][MOST_TWOS + 1];

static void plant_trees(void)
{
    memset(known, 0, sizeof known);
    for (size_t t = 0; t < TREES; t++) {
        onag_misere options[MOST_OPTIONS];
        trees[t].count = t <= MOST_OPTIONS ? t : (size_t)random_between(1, MOST_OPTIONS);
        for (size_t i = 0; i < trees[t].count; i++) {
            const long last = random_between(0, 1) == 0 ? MOST_OPTIONS : (long)t - 1;
            trees[t].options[i] = t <= MOST_OPTIONS ? i : (size_t)random_between(0, last);
            options[i] = trees[trees[t].options[i]].form;
        }
        OK(onag_misere_from_options(ctx, &trees[t].form, options, trees[t].count));
    }
}

static bool mover_wins(size_t a, size_t b, size_t twos, size_t ones)
{
    uint8_t *result = &known[a][b][twos][ones];
    if (*result == 0) {
        bool wins = a == 0 && b == 0 && twos == 0 && ones == 0;
        for (size_t i = 0; i < trees[a].count; i++) {
            wins = wins || !mover_wins(trees[a].options[i], b, twos, ones);
        }
        for (size_t i = 0; i < trees[b].count; i++) {
            wins = wins || !mover_wins(a, trees[b].options[i], twos, ones);
        }
        wins = wins || (ones > 0 && !mover_wins(a, b, twos, ones - 1));
        wins = wins || (twos > 0 && (!mover_wins(a, b, twos - 1, ones) ||
                                     !mover_wins(a, b, twos - 1, ones + 1)));
        *result = 1 + wins;
    }
    return *result == 2;
}

static onag_misere sum_of(onag_misere g, onag_misere h)
{
    OK(onag_misere_add(ctx, &g, g, h));
    return g;
}

static onag_misere_facts facts_of(onag_misere g)
{
    onag_misere_facts facts = {0};
    OK(onag_misere_describe(ctx, &facts, g));
    return facts;
}

START_TEST(sums_have_the_outcomes_of_play)
{
    plant_trees();
    for (size_t a = 0; a < TREES; a++) {
        for (size_t b = 0; b <= a; b++) {
            const onag_misere sum = sum_of(trees[a].form, trees[b].form);
            EXPECT((facts_of(sum).outcome == ONAG_OUTCOME_NEXT) == mover_wins(a, b, 0, 0) &&
                       (facts_of(sum).misere_grundy != 1) == mover_wins(a, b, 0, 1),
                   "the sum of trees %zu and %zu has the wrong outcome", a, b);
        }
    }
}
END_TEST

/* A form that was not fully simplified would show here. */
START_TEST(sums_are_associative)
{
    plant_trees();
    for (int i = 0; i < 200; i++) {
        const onag_misere f = trees[random_between(0, TREES / 2)].form;
        const onag_misere g = trees[random_between(0, TREES / 2)].form;
        const onag_misere h = trees[random_between(0, TREES / 2)].form;
        EXPECT(sum_of(sum_of(f, g), h).handle == sum_of(f, sum_of(g, h)).handle, "sums differ");
    }
}
END_TEST

START_TEST(the_genus_names_the_heaps_that_lose)
{
    plant_trees();
    for (size_t t = 0; t < TREES; t++) {
        char *genus = NULL;
        OK(onag_misere_genus(ctx, &genus, trees[t].form, ONAG_ASCII));
        const char *digits = strchr(genus, '^') + 1;
        const size_t last = strlen(digits) - 1;
        for (size_t twos = 0; twos < MOST_TWOS; twos++) {
            const size_t heap =
                (size_t)digits[twos <= last ? twos : last - (twos - last) % 2] - '0';
            for (size_t b = 0; b <= MOST_OPTIONS; b++) {
                EXPECT(mover_wins(t, b, twos, 0) == (b != heap), "tree %zu is no %s", t, genus);
            }
        }
        onag_string_free(ctx, genus);
    }
}
END_TEST

static void expect_to_read_back(onag_misere g)
{
    onag_text shown = {0};
    char *exact = NULL;
    OK(onag_misere_write(ctx, &shown, g, ONAG_UNICODE));
    OK(onag_misere_exact_text(ctx, &exact, g));
    const char *texts[] = {shown.string, exact};
    for (size_t i = shown.is_abbreviated; i < COUNT(texts); i++) {
        onag_value *v = NULL;
        OK(onag_value_read(ctx, &v, texts[i]));
        const onag_misere *read = onag_value_handle(v, "misere");
        EXPECT(read != NULL && read->handle == g.handle, "%.200s does not read back", texts[i]);
        onag_value_release(ctx, v);
    }
    onag_string_free(ctx, shown.string);
    onag_string_free(ctx, exact);
}

START_TEST(texts_read_back)
{
    plant_trees();
    for (size_t t = 1; t < TREES; t++) {
        expect_to_read_back(trees[t].form);
        expect_to_read_back(sum_of(trees[t].form, trees[t - 1].form));
    }
}
END_TEST

START_TEST(a_rollback_withdraws_forms)
{
    onag_misere kept = {0};
    onag_misere lost = {0};
    onag_misere again = {0};
    OK(onag_misere_from_heap(ctx, &kept, 2));
    onag_context_checkpoint(ctx);
    OK(onag_misere_multiple(ctx, &lost, kept, 300));
    onag_context_rollback(ctx);
    OK(onag_misere_multiple(ctx, &again, kept, 300));
    EXPECT(facts_of(again).birthday == 600, "the sum is wrong after a rollback");
    FAILS(onag_misere_add(ctx, &again, kept, lost), ONAG_DOMAIN);
    onag_context_reset(ctx);
    OK(onag_misere_from_heap(ctx, &again, 2));
    FAILS(onag_misere_add(ctx, &again, again, kept), ONAG_DOMAIN);
}
END_TEST

START_TEST(the_language_has_them)
{
    static const example examples[] = {
        {"[genus(n) for n in 0..3]", "[\"0^120\", \"1^031\", \"2^20\", \"3^31\"]"},
        {"[grundy(misere(1)), misere_grundy(1)]", "[1, 0]"},
        {"genus(12)", "12^(12, 14)"},
        /* Winning Ways, on Kayles and Grundy's game. */
        {"[genus(octal(\"0.77\", n)) for n in [7, 8, 11]]", "[\"2^20\", \"1^13\", \"6^46\"]"},
        {"genus(grundys_game(13))", "3^1431"},
        {"[is_tame(grundys_game(n)) for n in 12..13]", "[true, false]"},
        {"misere(*2 + *2) == 2*misere(2)", "true"},
        {"n = 3; misere([n - 1, n - 3, *2 + *2]) == misere([0, 2, [2, 3]])", "true"},
        {"misere_outcome(misere(2) + misere(2))", "P"},
        {"sum([misere(1), misere(2)]) + *", "misere(2)"},
        {"misere(hackenbush(\"GGG\"))", "misere(3)"},
        {"L = misere_games(4); sort(reverse(L)) == L", "true"},
        {"misere({0|*})", "!domain impartial"},
        {"misere({-1|1})", "!domain impartial"},
        {"misere(-1)", "!domain"},
        {"misere(2) + 1", "!domain cannot add"},
        {"misere(2) - misere(2)", "!domain"},
        {"misere(2) < misere(3)", "!domain"},
        {"misere(10^9)", "!limit"},
        {"misere_games(6)", "!limit"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

static onag_status find_genus(void)
{
    onag_position *p = NULL;
    onag_misere g = {0};
    char *genus = NULL;
    onag_status status = onag_position_from_board(ctx, &p, "octal", "0.77: 5");
    status = status != ONAG_OK ? status : onag_misere_from_position(ctx, &g, p);
    status = status != ONAG_OK ? status : onag_misere_genus(ctx, &genus, g, ONAG_ASCII);
    EXPECT(status != ONAG_OK || strcmp(genus, "4^146") == 0, "the genus is %s", genus);
    onag_string_free(ctx, genus);
    onag_position_release(ctx, p);
    return status;
}

START_TEST(faults_leave_nothing_behind)
{
    sweep_faults(find_genus);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("misere forms");
    TCase *forms = add_case(suite, "misere");
    tcase_add_test(forms, sums_have_the_outcomes_of_play);
    tcase_add_test(forms, sums_are_associative);
    tcase_add_test(forms, the_genus_names_the_heaps_that_lose);
    tcase_add_test(forms, texts_read_back);
    tcase_add_test(forms, a_rollback_withdraws_forms);
    tcase_add_test(forms, the_language_has_them);
    tcase_add_test(forms, faults_leave_nothing_behind);
    return suite;
}
