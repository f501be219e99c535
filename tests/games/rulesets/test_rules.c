/* Reading boards, writing them, and the legal moves. */
#include "tests/games/rulesets/reference.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *ruleset;
    const char *board;
    onag_status status;
    const char *message;
} refusals[] = {
    {"domineering", "..|...", ONAG_SYNTAX, "row 2, column 3: this row has 3 squares"},
    {"domineering", "...|...|.", ONAG_SYNTAX, "row 3, column 2"},
    {"domineering", "..|.x", ONAG_SYNTAX, "row 2, column 2: expected '.' or '#', found 'x'"},
    {"clobber", "x\xcf\x89", ONAG_SYNTAX, "found '\xcf\x89'"},
    {"amazons", "x\xcf", ONAG_SYNTAX, "found byte 207"},
    {"minichess", "B\nW", ONAG_SYNTAX, "row 1, column 2"},
    {"toads_and_frogs", "T.|.F", ONAG_SYNTAX, "row 1, column 3"},
    {"hackenbush", "BXR", ONAG_SYNTAX, "row 1, column 2: expected a colour"},
    {"hackenbush", "0-1:B\n1-:R", ONAG_SYNTAX, "row 2, column 3"},
    {"hackenbush", "0-1:B1-2:R", ONAG_SYNTAX, "column 6"},
    {"hackenbush", "0-1", ONAG_SYNTAX, "found the end"},
    {"hackenbush", "0-99999999999999999999:B", ONAG_LIMIT, "vertex"},
    {"nim", "1, -2", ONAG_SYNTAX, "column 4"},
    {"graph_game", "a-b:B @a", ONAG_SYNTAX, "column 2"},
    {"graph_game", "a>:B @a", ONAG_SYNTAX, "column 3"},
    {"graph_game", "a>b:B", ONAG_SYNTAX, "'@'"},
    {"graph_game", "a>b:B @a b", ONAG_SYNTAX, "column 10"},
    {"graph_game", "a>b:B @c", ONAG_DOMAIN, "no vertex"},
    {"chess", "", ONAG_SYNTAX, "no ruleset called chess"},
};

START_TEST(bad_boards_are_refused)
{
    onag_position *p = NULL;
    FAILS(onag_position_from_board(ctx, &p, refusals[_i].ruleset, refusals[_i].board),
          refusals[_i].status);
    EXPECT(p == NULL && strstr(onag_context_message(ctx), refusals[_i].message) != NULL, "%s",
           onag_context_message(ctx));
}
END_TEST

static void expect_board(onag_position *p, const char *ruleset, const char *expected)
{
    char *text = NULL;
    OK(onag_position_board(ctx, &text, p));
    ck_assert_str_eq(text, expected);
    ck_assert_str_eq(onag_position_ruleset(p), ruleset);
    onag_string_free(ctx, text);
    onag_position_release(ctx, p);
}

START_TEST(boards_are_written_in_a_standard_way)
{
    expect_board(board("nim", "007 18446744073709551616,0"), "nim", "7, 18446744073709551616, 0");
    expect_board(board("hackenbush", "b r G"), "hackenbush", "BRG");
    expect_board(board("hackenbush", " 900000-0:B, 5-6:R 7-900000:g"), "hackenbush",
                 "900000-0:B 7-900000:G");
    expect_board(board("graph_game", "a>b:B,c>c:G @a"), "graph_game", "a>b:B c>c:G @a");
    expect_board(board("clobber", "X#|.o"), "clobber", "x#|.o");
    expect_board(sized("domineering", 2, 3), "domineering", "...|...");
    expect_board(sized("domineering", 0, 3), "domineering", "");
    expect_board(sized("minichess", 4, 2), "minichess", "BB|..|..|WW");
    expect_board(sized("clobber", 2, 3), "clobber", "xox|oxo");

    onag_position *p = NULL;
    FAILS(onag_position_from_size(ctx, &p, "amazons", 2, 2), ONAG_DOMAIN);
    FAILS(onag_position_from_size(ctx, &p, "domineering", SIZE_MAX / 2 + 1, 2), ONAG_LIMIT);
    p = negative_of(board("nim", "1"));
    char *text = NULL;
    FAILS(onag_position_board(ctx, &text, p), ONAG_DOMAIN);
    ck_assert_ptr_null(onag_position_state(p, &(size_t){0}));
    expect_board(negative_of(p), "nim", "1");
}
END_TEST

START_TEST(moves_of_lists)
{
    expect_moves(board("nim", "2, 1"), ONAG_RIGHT, false, "nim(0, 1); nim(1, 1); nim(2, 0)");
    expect_moves(board("hackenbush", "BRG"), ONAG_LEFT, false,
                 "hackenbush(\"\"); hackenbush(\"BR\")");
    expect_moves(board("hackenbush", "0-1:R 1-2:B 2-0:B 2-3:R 3-3:B"), ONAG_RIGHT, false,
                 "hackenbush(\"1-2:B 2-0:B 2-3:R 3-3:B\"); hackenbush(\"0-1:R 1-2:B 2-0:B\")");
    expect_moves(board("graph_game", "a>b:B a>b:G a>c:R @a"), ONAG_LEFT, false,
                 "graph_game(\"a>b:B a>b:G a>c:R\", \"b\")");
    expect_moves(sum_of(negative_of(sum_of(board("hackenbush", "R"), plain(integer(-2)))),
                        plain(integer(1))),
                 ONAG_LEFT, false,
                 "-hackenbush(\"\") - (-2) + 1; -hackenbush(\"R\") - (-1) + 1; "
                 "-hackenbush(\"R\") - (-2) + 0");
}
END_TEST

/* The rules of the grid games once more, on the text. */

static long rows;
static long columns;
static char before[BOARD_SIZE];

static char at(long row, long column)
{
    const bool is_inside = row >= 0 && row < rows && column >= 0 && column < columns;
    return (char)(is_inside ? before[row * (columns + 1) + column] : '\0');
}

static void put(char *text, long row, long column, char symbol)
{
    text[row * (columns + 1) + column] = symbol;
}

static char expected[4 * BOARD_SIZE][BOARD_SIZE];
static size_t expected_count;

static char *expect_move(long row, long column, char left_behind, long down, long across,
                         char placed)
{
    char *after = memcpy(expected[expected_count++], before, sizeof before);
    put(after, row, column, left_behind);
    put(after, row + down, column + across, placed);
    return after;
}

static void expect_shots(long row, long column, long down, long across)
{
    for (long k = 0; k < 9; k++) {
        for (long r = down + k / 3 - 1, c = across + k % 3 - 1;
             k != 4 && (at(row + r, column + c) == '.' || (r == 0 && c == 0));
             r += k / 3 - 1, c += k % 3 - 1) {
            put(expect_move(row, column, '.', down, across, at(row, column)), row + r, column + c,
                '#');
        }
    }
}

static void expect_steps(char game, bool is_left, long row, long column, long down, long across)
{
    const char *pieces = game == 'm' ? "BW" : game == 't' ? "FT" : "ox";
    const char own = pieces[is_left];
    const char enemy = pieces[!is_left];
    const char here = at(row, column);
    const char there = at(row + down, column + across);
    const long forward = is_left ? 1 : -1;
    if (game == 'd' && down == is_left && across == !is_left && here == '.' && there == '.') {
        expect_move(row, column, '#', down, across, '#');
    }
    if (here != own) {
        return;
    }
    if ((game == 'c' && labs(down + across) == 1 && there == enemy) ||
        (game == 'm' && down == -forward && there == (across == 0 ? '.' : enemy)) ||
        (game == 't' && across == forward && there == '.')) {
        expect_move(row, column, '.', down, across, own);
    }
    if (game == 't' && across == forward && there == enemy && at(row, column + 2 * across) == '.') {
        expect_move(row, column, '.', 0, 2 * across, own);
    }
    for (long n = 1; game == 'a' && at(row + n * down, column + n * across) == '.'; n++) {
        expect_shots(row, column, n * down, n * across);
    }
}

static void check_moves(const char *ruleset, onag_player player)
{
    expected_count = 0;
    for (long square = 0; square < 9 * rows * columns; square++) {
        const long k = square % 9;
        if (k != 4) {
            expect_steps(*ruleset, player == ONAG_LEFT, square / 9 / columns, square / 9 % columns,
                         k / 3 - 1, k % 3 - 1);
        }
    }
    onag_position *p = board(ruleset, before);
    onag_position_list *moves = NULL;
    OK(onag_position_moves(ctx, &moves, p, player));
    EXPECT(onag_position_list_count(moves) == expected_count, "the moves of %s", before);
    char *text = NULL;
    for (size_t i = 0; i < expected_count; i++) {
        OK(onag_position_board(ctx, &text, onag_position_list_get(moves, i)));
        size_t k = 0;
        while (k < expected_count && strcmp(expected[k], text) != 0) {
            k++;
        }
        EXPECT(k < expected_count, "%s is no move from %s", text, before);
    }
    onag_string_free(ctx, text);
    onag_position_list_release(ctx, moves);
    onag_position_release(ctx, p);
}

static const char *const grid_games[][2] = {{"domineering", "..#"},
                                            {"clobber", "xxoo.#"},
                                            {"amazons", "xo....####"},
                                            {"minichess", "WB.."},
                                            {"toads_and_frogs", "TF."}};

START_TEST(moves_on_grids_of_any_size)
{
    const char *ruleset = grid_games[_i][0];
    for (int round = 0; round < 60; round++) {
        rows = *ruleset == 't' ? 1 : random_between(1, 10);
        columns = random_between(1, 200 / rows / (round % 3 + 1));
        random_grid(before, rows, columns, grid_games[_i][1]);
        check_moves(ruleset, ONAG_LEFT);
        check_moves(ruleset, ONAG_RIGHT);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rules");
    TCase *rules = add_case(suite, "rules");
    tcase_add_loop_test(rules, bad_boards_are_refused, 0, sizeof refusals / sizeof *refusals);
    tcase_add_test(rules, boards_are_written_in_a_standard_way);
    tcase_add_test(rules, moves_of_lists);
    tcase_add_loop_test(rules, moves_on_grids_of_any_size, 0,
                        sizeof grid_games / sizeof *grid_games);
    return suite;
}
