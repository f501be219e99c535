/* The specialised searches for the winner, against canonical values. */
#include "tests/games/rulesets/reference.h"

#include "games/position/position.h"
#include "games/rulesets/domineering_board.h"
#include "games/rulesets/rulesets.h"
#include "games/search/search.h"

/* The value comes from a copy of the ruleset, so that its table tells the search nothing. */
static void expect_winners(const ruleset *copy, const char *text, const game_id *beside,
                           size_t count)
{
    onag_position *p = board(copy->name, text);
    const game_id value = search_value(ctx, copy, position_state(p));
    for (size_t i = 0; i < count; i++) {
        FOR_PLAYERS (player) {
            const game_id goal = game_neg(ctx, beside[i]);
            const bool wins =
                player == ONAG_LEFT ? game_le(ctx, goal, value) : game_le(ctx, value, goal);
            EXPECT(search_wins_second(ctx, p->rules, position_state(p), beside[i], player) == wins,
                   "wrong winner in %s beside game %zu", text, i);
        }
    }
    onag_position_release(ctx, p);
}

START_TEST(domineering_bounds_hold)
{
    char text[BOARD_SIZE];
    for (int round = 0; round < 1500; round++) {
        const size_t rows = (size_t)random_between(2, 7);
        const size_t columns = (size_t)random_between(2, rows < 5 ? 6 : 4);
        random_grid(text, (long)rows, (long)columns, round % 2 == 0 ? "...#" : ".....#");
        word empty = 0;
        for (size_t at = 0; at < rows * columns; at++) {
            empty |= (word)(text[at + at / columns] == '.') << at;
        }
        const axis down = vertical_axis(rows, columns);
        const axis across = horizontal_axis(rows, columns);
        onag_position *p = board("domineering", text);
        const game_id value = checked_game(ctx, value_of(p));
        EXPECT(game_le(ctx, game_integer(ctx, -sufficient_lead(down, across, empty)), value) &&
                   game_le(ctx, value, game_integer(ctx, sufficient_lead(across, down, empty))),
               "wrong bounds on %s", text);
        onag_position_release(ctx, p);
    }
}
END_TEST

START_TEST(domineering_winners_agree_with_values)
{
    static const long sizes[][2] = {{5, 6}, {6, 5}, {4, 8}, {6, 6}, {7, 5}};
    const ruleset copy = domineering_rules;
    game_id leads[9] = {game_integer(ctx, 1000), game_integer(ctx, -1000)};
    for (long lead = -3; lead <= 3; lead++) {
        leads[lead + 5] = game_integer(ctx, lead);
    }
    char text[BOARD_SIZE];
    for (int round = 0; round < 60; round++) {
        const long *size = sizes[round % 5];
        random_grid(text, size[0], size[1], size[0] * size[1] > 32 ? "...#" : "......#");
        expect_winners(&copy, text, leads, sizeof leads / sizeof *leads);
    }
    onag_context_reset(ctx);
}
END_TEST

START_TEST(strip_winners_agree_with_values)
{
    const ruleset copy = clobber_rules;
    char text[BOARD_SIZE];
    for (int round = 0; round < 60; round++) {
        game_id beside[5] = {game_zero(ctx), game_nimber(ctx, 1)};
        for (size_t i = 2; i < 5; i++) {
            random_grid(text, 1, random_between(3, 9), "xo");
            onag_position *other = board("clobber", text);
            beside[i] = checked_game(ctx, value_of(other));
            onag_position_release(ctx, other);
        }
        /* Stones that mostly alternate make the closest games. */
        const long length = random_between(17, 24);
        for (long i = 0; i < length; i++) {
            text[i] = "xo"[(i + (random_between(0, 9) == 0)) % 2];
        }
        text[length] = '\0';
        expect_winners(&copy, text, beside, sizeof beside / sizeof *beside);
    }
    onag_context_reset(ctx);
}
END_TEST

static const struct {
    const char *ruleset;
    size_t rows;
    size_t columns;
} hard_boards[] = {{"domineering", 8, 8}, {"clobber", 1, 64}};

START_TEST(budgets_stop_a_search_and_leave_nothing_wrong)
{
    onag_position *p =
        sized(hard_boards[_i].ruleset, hard_boards[_i].rows, hard_boards[_i].columns);
    onag_outcome outcome = ONAG_OUTCOME_PREVIOUS;
    onag_context_set_timeout(ctx, 0.02);
    FAILS(onag_position_outcome(ctx, &outcome, p), ONAG_LIMIT);
    onag_context_set_timeout(ctx, 0);
    onag_position_release(ctx, p);
    p = sized(hard_boards[_i].ruleset, _i == 0 ? 6 : 1, _i == 0 ? 6 : 30);
    EXPECT(onag_position_outcome(ctx, &outcome, p) == ONAG_OK && outcome == ONAG_OUTCOME_NEXT,
           "the first player wins this board");
    onag_position_release(ctx, p);
    onag_context_reset(ctx);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("winners");
    TCase *winners = add_case(suite, "winners");
    tcase_add_test(winners, domineering_bounds_hold);
    tcase_add_test(winners, domineering_winners_agree_with_values);
    tcase_add_test(winners, strip_winners_agree_with_values);
    tcase_add_loop_test(winners, budgets_stop_a_search_and_leave_nothing_wrong, 0, 2);
    return suite;
}
