/* Loopy games through the C API: rulesets with cycles, budgets and misuse. */
#include "tests/support/harness.h"

#include <onag/onag.h>

#include <string.h>

static void expect_text(const onag_loopy *g, onag_notation notation, const char *expected)
{
    onag_text text = {0};
    OK(onag_loopy_write(ctx, &text, g, notation));
    ck_assert_str_eq(text.string, expected);
    onag_string_free(ctx, text.string);
}

/* Right walks round a ring, and Left can step off it, which ends the game. */
static void ring_moves(void *data, onag_states *options, const void *state, size_t size,
                       onag_player player)
{
    const long place = *(const long *)state;
    if (place >= 0) {
        const long next = player == ONAG_LEFT ? -1 : (place + 1) % *(const long *)data;
        onag_states_add(options, &next, size, false);
    }
}

START_TEST(a_ruleset_of_ones_own_may_have_cycles)
{
    long length = _i == 0 ? 1 : _i == 1 ? 7 : 300;
    const onag_ruleset rules = {sizeof rules, "ring", &length, ring_moves, NULL, NULL, true};
    onag_position *p = NULL;
    onag_position *minus = NULL;
    onag_loopy *g = NULL;
    onag_game short_value = {0};
    onag_outcome outcome = ONAG_OUTCOME_NEXT;
    onag_position_list *moves = NULL;
    OK(onag_position_from_state(ctx, &p, &rules, &(long){0}, sizeof(long)));
    FAILS(onag_position_value(ctx, &short_value, p), ONAG_UNSUPPORTED);
    OK(onag_loopy_from_position(ctx, &g, p));
    expect_text(g, ONAG_ASCII, "over");
    OK(onag_position_winning_moves(ctx, &moves, p, ONAG_LEFT));
    ck_assert_uint_eq(onag_position_list_count(moves), 1);
    OK(onag_position_neg(ctx, &minus, p));
    OK(onag_position_add(ctx, &p, p, minus));
    OK(onag_position_outcome(ctx, &outcome, p));
    ck_assert_int_eq(outcome, ONAG_OUTCOME_DRAW);
    OK(onag_loopy_from_position(ctx, &g, p));
    expect_text(g, ONAG_LATEX, "\\operatorname{over} \\mathbin{\\&} \\operatorname{under}");
    onag_position_list_release(ctx, moves);
    onag_position_release(ctx, minus);
    onag_position_release(ctx, p);
    onag_loopy_release(ctx, g);
}
END_TEST

START_TEST(a_rollback_takes_values_but_not_positions)
{
    onag_position *p = NULL;
    onag_loopy *g = NULL;
    onag_outcome outcome = ONAG_OUTCOME_NEXT;
    OK(onag_position_from_board(ctx, &p, "graph_game", "a>a:R a>b:B b>c:B c>d:B d>e:B @a"));
    onag_context_checkpoint(ctx);
    OK(onag_loopy_from_position(ctx, &g, p));
    onag_context_rollback(ctx);
    FAILS(onag_loopy_outcome(ctx, &outcome, g), ONAG_DOMAIN);
    OK(onag_loopy_from_position(ctx, &g, p));
    expect_text(g, ONAG_UNICODE, "3 + over");
    onag_position_release(ctx, p);
    onag_loopy_release(ctx, g);
}
END_TEST

START_TEST(misuse_is_refused)
{
    onag_loopy *g = NULL;
    onag_loopy *out = NULL;
    size_t count = 0;
    FAILS(onag_loopy_from_name(ctx, &g, "onn"), ONAG_SYNTAX);
    FAILS(onag_loopy_from_game(ctx, &g, (onag_game){0}), ONAG_DOMAIN);
    FAILS(onag_loopy_from_moves(ctx, &g, &(onag_loopy_move){.player = 2}, 1), ONAG_DOMAIN);
    OK(onag_loopy_from_name(ctx, &g, "dud"));
    FAILS(onag_loopy_option_count(ctx, &count, g, ONAG_LEFT), ONAG_DOMAIN);
    FAILS(onag_loopy_side(ctx, &out, g, 2), ONAG_DOMAIN);
    OK(onag_loopy_side(ctx, &g, g, ONAG_LEFT));
    FAILS(onag_loopy_option(ctx, &out, g, ONAG_LEFT, 1), ONAG_DOMAIN);
    onag_loopy_release(ctx, g);
}
END_TEST

START_TEST(a_picture_shows_both_sides)
{
    onag_loopy *g = NULL;
    char *dot = NULL;
    OK(onag_loopy_from_name(ctx, &g, "dud"));
    OK(onag_draw_loopy(ctx, &dot, g, ONAG_DOT));
    ck_assert(strstr(dot, "\"on\"") != NULL && strstr(dot, "\"off\"") != NULL);
    onag_string_free(ctx, dot);
    onag_loopy_release(ctx, g);
}
END_TEST

static onag_status solve_and_show(void)
{
    onag_position *p = NULL;
    onag_loopy *g = NULL;
    onag_loopy *h = NULL;
    onag_board *board = NULL;
    char *text = NULL;
    onag_relation relation = ONAG_EQUAL;
    onag_status status = onag_position_from_board(
        ctx, &p, "graph_game", "a>b:B b>c:R c>d:R d>a:B a>z:R b>z:B c>y:G y>z:G y>x:B x>y:R @a");
    status = status ? status : onag_loopy_from_position(ctx, &g, p);
    status = status ? status : onag_loopy_from_name(ctx, &h, "upon");
    status = status ? status : onag_loopy_add(ctx, &g, g, h);
    status = status ? status : onag_loopy_compare(ctx, &relation, g, h);
    status = status ? status : onag_loopy_exact_text(ctx, &text, g);
    status = status ? status : onag_board_from_loopy(ctx, &board, g);
    status = status ? status : onag_loopy_degree(ctx, &h, h);
    status = status ? status : onag_loopy_stop(ctx, &g, h, ONAG_RIGHT);
    status = status ? status : onag_loopy_ordinal_sum(ctx, &g, h, h);
    status = status ? status : onag_loopy_compare(ctx, &relation, g, h);
    EXPECT(status != ONAG_OK || relation == ONAG_EQUAL, "the base absorbs this branch");
    onag_string_free(ctx, text);
    onag_board_release(ctx, board);
    onag_loopy_release(ctx, h);
    onag_loopy_release(ctx, g);
    onag_position_release(ctx, p);
    return status;
}

START_TEST(every_fault_leaves_the_context_sound)
{
    sweep_faults(solve_and_show);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("loopy API");
    TCase *tests = add_case(suite, "api");
    tcase_add_loop_test(tests, a_ruleset_of_ones_own_may_have_cycles, 0, 3);
    tcase_add_test(tests, a_rollback_takes_values_but_not_positions);
    tcase_add_test(tests, misuse_is_refused);
    tcase_add_test(tests, a_picture_shows_both_sides);
    tcase_add_test(tests, every_fault_leaves_the_context_sound);
    return suite;
}
