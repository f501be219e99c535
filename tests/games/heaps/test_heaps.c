/* Heap games against the mex rule, written out plainly. */
#include "tests/support/harness.h"

#include <onag/onag.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 6, MOST_HEAPS = 12000 };

typedef struct code {
    unsigned digits[MOST_DIGITS];
    size_t length;
    bool last_repeats;
    bool is_grundys;
} code;

static code random_code(unsigned greatest_digit)
{
    code c = {.length = (size_t)random_between(2, MOST_DIGITS)};
    c.digits[0] = random_between(0, 3) == 0 ? (unsigned)random_bits() & greatest_digit & 12U : 0;
    for (size_t i = 1; i < c.length; i++) {
        c.digits[i] = (unsigned)random_between(0, greatest_digit);
    }
    return c;
}

static const char *text_of_code(code c)
{
    static char text[MOST_DIGITS + 4];
    char *at = text;
    for (size_t i = 0; i < c.length; i++) {
        const bool repeats = c.last_repeats && i + 1 == c.length;
        at += sprintf(at, repeats ? "%s[%X]" : "%s%X", i == 1 ? "." : "", c.digits[i]);
    }
    return c.is_grundys ? "grundy" : text;
}

static onag_heap_rules *rules_for(const char *text)
{
    onag_heap_rules *rules = NULL;
    OK(onag_heap_rules_from_code(ctx, &rules, NULL, text));
    return rules;
}

static uint32_t plain[MOST_HEAPS];

static void mark_plainly(bool *is_option, code c, unsigned digit, size_t rest)
{
    is_option[plain[rest]] |= (digit & (rest == 0 ? 1U : 2U)) != 0;
    for (size_t a = 1; (digit & 4U) != 0 && 2 * a + c.is_grundys <= rest; a++) {
        is_option[plain[a] ^ plain[rest - a]] = true;
    }
    for (size_t a = 1; (digit & 8U) != 0 && a < rest; a++) {
        for (size_t b = a; a + 2 * b <= rest; b++) {
            is_option[plain[a] ^ plain[b] ^ plain[rest - a - b]] = true;
        }
    }
}

static void play_plainly(code c, size_t count)
{
    for (size_t n = 0; n < count; n++) {
        bool is_option[1 << 13] = {0};
        plain[n] = 0;
        for (size_t take = 0; take <= n && (take < c.length || c.last_repeats); take++) {
            mark_plainly(is_option, c, c.digits[take < c.length ? take : c.length - 1], n - take);
        }
        while (is_option[plain[n]]) {
            plain[n]++;
        }
    }
}

/* A period that half of the heaps prove must hold, and be the least, among all of them. */
static void expect_plain_period(const onag_heap_rules *rules, const char *text, size_t count)
{
    onag_heap_period period = {0};
    if (onag_heap_find_period(ctx, &period, rules, count / 2) != ONAG_OK) {
        return;
    }
    for (size_t n = period.first; n + period.length < count; n++) {
        EXPECT(plain[n] == plain[n + period.length], "%s has no such period", text);
    }
    EXPECT(period.first == 0 || plain[period.first - 1] != plain[period.first - 1 + period.length],
           "the period of %s starts earlier", text);
    for (size_t p = 1; p < period.length; p++) {
        EXPECT(memcmp(plain + period.first, plain + period.first + p,
                      period.length * sizeof *plain) != 0,
               "%s has a shorter period", text);
    }
}

static void expect_plain_values(code c, size_t count)
{
    static uint32_t values[MOST_HEAPS];
    const char *text = text_of_code(c);
    onag_heap_rules *rules = rules_for(text);
    play_plainly(c, count);
    OK(onag_heap_values(ctx, values, rules, count));
    for (size_t n = 0; n < count; n++) {
        EXPECT(values[n] == plain[n], "%s: heap %zu is %u, not %u", text, n, plain[n], values[n]);
    }
    expect_plain_period(rules, text, count);
    onag_heap_rules_release(ctx, rules);
}

START_TEST(octal_games_agree_with_play)
{
    for (int i = 0; i < 150; i++) {
        expect_plain_values(random_code(7), 1500);
    }
}
END_TEST

/* These have a sparse space; in 0.104 and 0.106 it depends on the heap's parity. */
START_TEST(sparse_spaces_agree_with_play)
{
    static const code sparse[] = {{{4}, 1, .is_grundys = true},    {{0, 1, 6}, 3, false, false},
                                  {{0, 6}, 2, false, false},       {{0, 1, 0, 4}, 4, false, false},
                                  {{0, 1, 0, 6}, 4, false, false}, {{0, 3, 7, 6}, 4, false, false}};
    for (size_t i = 0; i < COUNT(sparse); i++) {
        expect_plain_values(sparse[i], MOST_HEAPS);
    }
}
END_TEST

START_TEST(hexadecimal_and_endless_codes_agree_with_play)
{
    for (int i = 0; i < 200; i++) {
        code c = random_code(i % 2 == 0 ? 15 : 7);
        c.last_repeats = i % 4 != 0;
        expect_plain_values(c, c.last_repeats ? 60 : 200);
    }
}
END_TEST

static onag_position *heap_of(const onag_heap_rules *rules, unsigned long size)
{
    mpz_t heap;
    mpz_init_set_ui(heap, size);
    onag_position *p = NULL;
    OK(onag_position_from_heaps(ctx, &p, rules, &(mpz_srcptr){heap}, 1));
    mpz_clear(heap);
    return p;
}

/* The tree of listed moves, with no formula, has the same value; and the board reads back. */
START_TEST(moves_agree_with_values)
{
    for (int i = 0; i < 100; i++) {
        code c = random_code(15);
        c.last_repeats = i % 3 == 0;
        c.is_grundys = i % 20 == 1;
        onag_heap_rules *rules = rules_for(text_of_code(c));
        onag_position *p = heap_of(rules, (unsigned long)random_between(0, 9));
        onag_form tree = {0};
        onag_game by_play = {0};
        onag_game by_formula = {0};
        char *board = NULL;
        OK(onag_position_to_form(ctx, &tree, p));
        OK(onag_form_value(ctx, &by_play, tree));
        OK(onag_position_board(ctx, &board, p));
        OK(onag_position_from_board(ctx, &p, onag_position_ruleset(p), board));
        OK(onag_position_value(ctx, &by_formula, p));
        EXPECT(by_play.handle == by_formula.handle, "the moves of %s disagree", board);
        onag_string_free(ctx, board);
        onag_position_release(ctx, p);
        onag_heap_rules_release(ctx, rules);
    }
}
END_TEST

/* Forms are played as they stand, and heaps through their canonical forms. */
START_TEST(misere_outcomes_agree_with_play)
{
    for (int i = 0; i < 100; i++) {
        onag_heap_rules *rules = rules_for(text_of_code(random_code(15)));
        onag_position *p = heap_of(rules, (unsigned long)random_between(0, 9));
        onag_position *q = heap_of(rules, (unsigned long)random_between(0, 7));
        onag_form tree = {0};
        onag_outcome by_play = ONAG_OUTCOME_LEFT;
        onag_outcome simplified = ONAG_OUTCOME_RIGHT;
        OK(onag_position_add(ctx, &p, p, q));
        OK(onag_position_to_form(ctx, &tree, p));
        OK(onag_form_misere_outcome(ctx, &by_play, tree));
        OK(onag_position_misere_outcome(ctx, &simplified, p));
        EXPECT(by_play == simplified, "the outcomes differ in case %d", i);
        onag_position_release(ctx, p);
        onag_position_release(ctx, q);
        onag_heap_rules_release(ctx, rules);
    }
}
END_TEST

START_TEST(a_bad_code_has_its_place)
{
    static const struct {
        const char *code;
        size_t fault;
    } bad[] = {{"", 0},     {"0.9x", 3}, {"1.7", 0},    {"077", 1},   {"0.", 2},
               {"0.[]", 3}, {"0.[3", 4}, {"0.[3]3", 5}, {"0.7 7", 4}, {"grundyy", 6}};
    for (size_t i = 0; i < COUNT(bad); i++) {
        onag_heap_rules *rules = NULL;
        size_t fault = SIZE_MAX;
        FAILS(onag_heap_rules_from_code(ctx, &rules, &fault, bad[i].code), ONAG_SYNTAX);
        EXPECT(fault == bad[i].fault, "%s is wrong at %zu", bad[i].code, fault);
    }
}
END_TEST

START_TEST(the_language_has_them)
{
    static const example examples[] = {
        {"moves(octal(\"0.77\", 3))[2]", "octal(\"0.77\", 1, 1)"},
        {"moves(subtraction([4, 1, 1], 4))",
         "[\"subtraction([1, 4], 3)\", \"subtraction([1, 4], 0)\"]"},
        {"len(winning_moves(subtraction([1, 3, 4], 10^40)))", "1"},
        {"winning_moves(octal(\"0.77\", 10^30, 10^30))", "[]"},
        {"misere_outcome(octal(\"0.77\", 9))", "P"},
        {"period([2, 4, 7])", "[8, 3]"},
        {"period(\"0.77\"); period(\"0.77\", 166)", "!undecided up to 166"},
        {"period(\"0.77\", 167)", "[71, 12]"},
        {"period(\"0.[3]\")", "!undecided no end"},
        {"nim_values(\"4.[3]\", 8)", "[0, 1, 2, 4, 3, 5, 6, 8, 7]"},
        {"subtraction([0], 3)", "!domain at least 1"},
        {"subtraction([2^30], 3)", "!limit"},
        {"octal(\"0.77\", -1)", "!domain 0 or more"},
        {"octal(0.77, 3)", "!domain in quotes"},
        {"nim_values(\"0.77\", 10^30)", "!limit"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

static onag_status find_values(void)
{
    static const size_t last[] = {400, 30};
    static const code faulty[] = {{{0, 6}, 2, false, false}, {{0, 3, 15}, 3, false, false}};
    onag_status status = ONAG_OK;
    for (size_t i = 0; i < COUNT(faulty) && status == ONAG_OK; i++) {
        onag_heap_rules *rules = NULL;
        uint32_t values[401];
        status = onag_heap_rules_from_code(ctx, &rules, NULL, text_of_code(faulty[i]));
        status = status != ONAG_OK ? status : onag_heap_values(ctx, values, rules, last[i] + 1);
        play_plainly(faulty[i], last[i] + 1);
        EXPECT(status != ONAG_OK || memcmp(values, plain, (last[i] + 1) * sizeof *plain) == 0,
               "%s has wrong values", text_of_code(faulty[i]));
        onag_heap_rules_release(ctx, rules);
    }
    return status;
}

START_TEST(faults_leave_the_values_sound)
{
    sweep_faults(find_values);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("heap games");
    TCase *heaps = add_case(suite, "heaps");
    tcase_add_test(heaps, octal_games_agree_with_play);
    tcase_add_test(heaps, sparse_spaces_agree_with_play);
    tcase_add_test(heaps, hexadecimal_and_endless_codes_agree_with_play);
    tcase_add_test(heaps, moves_agree_with_values);
    tcase_add_test(heaps, misere_outcomes_agree_with_play);
    tcase_add_test(heaps, a_bad_code_has_its_place);
    tcase_add_test(heaps, the_language_has_them);
    tcase_add_test(heaps, faults_leave_the_values_sound);
    return suite;
}
