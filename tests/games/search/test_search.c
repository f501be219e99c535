/* Every fast path against plain recursion, and the search at scale, on threads and under faults. */
#include "tests/games/rulesets/reference.h"

#include "games/position/position.h"
#include "games/rulesets/rulesets.h"
#include "games/search/search.h"
#include "games/search/transposition.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *ruleset;
    const char *symbols;
    char filler; /* what changes nothing on the left of a board */
    long most_rows;
    long squares;
} grid_games[] = {
    {"domineering", "......#", '#', 6, 17},    {"clobber", "xxxooo.", '.', 4, 11},
    {"amazons", "xo......#", '#', 4, 8},       {"minichess", "WWBB...", '.', 4, 13},
    {"toads_and_frogs", "TTFF..", 'F', 1, 11},
};

static void random_board(char *text, int game, long squares)
{
    const long rows = random_between(1, grid_games[game].most_rows);
    random_grid(text, rows, squares > rows ? squares / rows : 1, grid_games[game].symbols);
}

START_TEST(grids_follow_the_definitions)
{
    char text[BOARD_SIZE];
    for (int round = 0; round < 20; round++) {
        random_board(text, _i, grid_games[_i].squares);
        expect_definitions(board(grid_games[_i].ruleset, text));
    }
}
END_TEST

/* Puts filler before each row, so that the board needs more than a word. */
static void widen(char *wide, const char *text, char filler, size_t extra)
{
    for (bool starts_row = true; *text != '\0'; starts_row = *text++ == '|') {
        if (starts_row) {
            memset(wide, filler, extra);
            wide += extra;
        }
        *wide++ = *text;
    }
    *wide = '\0';
}

START_TEST(wide_boards_agree_with_narrow_ones)
{
    const char *ruleset = grid_games[_i].ruleset;
    char text[BOARD_SIZE];
    char wide[2 * BOARD_SIZE];
    for (int round = 0; round < 24; round++) {
        random_board(text, _i, grid_games[_i].squares + 2);
        widen(wide, text, grid_games[_i].filler, (size_t)random_between(50, 130));
        onag_position *p = board(ruleset, text);
        onag_position *q = board(ruleset, wide);
        EXPECT(value_of(q).handle == value_of(p).handle, "%s changes when widened", text);
        onag_position_release(ctx, p);
        onag_position_release(ctx, q);
    }
}
END_TEST

/* A staircase of this many squares from one corner, which needs a wide board to hold it. */
static void random_snake(char *text, long side, long length, const char *symbols, char filler)
{
    random_grid(text, side, side, (char[]){filler, '\0'});
    const bool is_mirrored = random_between(0, 1) != 0;
    for (long row = 0, column = 0; length-- > 0;) {
        text[row * (side + 1) + (is_mirrored ? side - 1 - column : column)] =
            symbols[random_between(0, (long)strlen(symbols) - 1)];
        const bool goes_down = column == side - 1 || (row < side - 1 && random_between(0, 1) != 0);
        row += goes_down;
        column += !goes_down;
    }
}

START_TEST(wide_regions_follow_the_definitions)
{
    char text[BOARD_SIZE];
    for (int round = 0; round < 6; round++) {
        random_snake(text, 8, 15, ".", '#');
        expect_definitions(board("domineering", text));
        random_snake(text, 8, 15, round % 2 == 0 ? "xxxxxxo" : "oooooox", '.');
        expect_definitions(board("clobber", text));
    }
    expect_definitions(board("amazons", "x#######|#.######|##.#####|###o####|####.###|#####.##|"
                                        "######x#|#######."));
    expect_definitions(board(
        "toads_and_frogs", "..............................................................T.T.F"));
    expect_definitions(sum_of(board("amazons", "x#########|#.########|##.#######|###.######|"
                                               "####.#####|#####.####|######.###|#######.##|"
                                               "########.#|#########."),
                              plain(integer(-8))));
    expect_definitions(board("toads_and_frogs", "............................T...F..............."
                                                "......................"));
}
END_TEST

static void random_edges(char *text, long count, const char *colours, bool is_directed)
{
    const long vertices = random_between(1, count);
    const long scale = random_between(0, 1) != 0 ? 1 : 1000;
    for (long i = 0; i < count; i++) {
        const long to = i < vertices ? i + 1 : random_between(is_directed, vertices);
        const long from = random_between(0, i < vertices || is_directed ? to - 1 : vertices);
        text += sprintf(text, "%ld%c%ld:%c ", from * scale, is_directed ? '>' : '-', to * scale,
                        colours[random_between(0, (long)strlen(colours) - 1)]);
    }
    (void)sprintf(text, "%s", is_directed ? "@0" : "");
}

START_TEST(drawings_and_graphs_follow_the_definitions)
{
    static const char *const palettes[] = {"BRG", "BR", "G", "GGGGB", "BBBBR", "RRRRG"};
    char text[BOARD_SIZE];
    for (int round = 0; round < 100; round++) {
        random_edges(text, random_between(1, 9), palettes[round % 6], false);
        expect_definitions(board("hackenbush", text));
        random_edges(text, random_between(1, 12), palettes[round % 6], true);
        expect_definitions(board("graph_game", text));
    }
}
END_TEST

static onag_position *random_summand(void)
{
    char text[BOARD_SIZE];
    const long kind = random_between(0, 10);
    onag_position *p = NULL;
    if (kind < 5) {
        random_board(text, (int)kind, grid_games[kind].squares / 2);
        p = board(grid_games[kind].ruleset, text);
    } else if (kind < 7) {
        random_edges(text, 3, "BRG", kind == 5);
        p = board(kind == 5 ? "graph_game" : "hackenbush", text);
    } else if (kind < 9) {
        (void)sprintf(text, "%ld %ld", random_between(0, 3), random_between(0, 2));
        p = board("nim", text);
    } else {
        random_edges(text, 2, "BRGG", false);
        p = board("hackenbush", text);
        onag_form form = {0};
        OK(onag_form_from_game(ctx, &form, value_of(p)));
        if (random_between(0, 1) != 0) {
            OK(onag_form_add(ctx, &form, form, form));
        }
        OK(kind == 9 ? onag_position_from_game(ctx, &p, value_of(p))
                     : onag_position_from_form(ctx, &p, form));
    }
    return random_between(0, 2) == 0 ? negative_of(p) : p;
}

START_TEST(sums_follow_the_definitions)
{
    for (int round = 0; round < 100; round++) {
        onag_position *p = random_summand();
        p = sum_of(p, random_summand());
        expect_definitions(round % 5 == 0 ? sum_of(random_summand(), negative_of(p)) : p);
    }
}
END_TEST

/* Plain recursion is too slow where laziness matters most, so there the search is its own witness:
 * with no bounds and no laziness it evaluates every follower. */
START_TEST(lazy_search_agrees_with_full_search)
{
    static const long squares[] = {26, 15, 11, 18};
    char text[BOARD_SIZE];
    ruleset full = {0};
    for (int round = 0; round < 6; round++) {
        onag_context_set_threads(ctx, 1 + (unsigned)round % 3);
        random_board(text, _i, squares[_i]);
        onag_position *p = board(grid_games[_i].ruleset, text);
        full = *p->rules;
        full.assess = NULL;
        full.lazy_above = 0;
        const game_id value = search_value(ctx, &full, position_state(p));
        for (int question = 0; question < 6; question++) {
            onag_position *other = random_summand();
            const game_id beside =
                game_sub(ctx, checked_game(ctx, value_of(other)),
                         question < 2 ? value : game_stop(ctx, value, ONAG_LEFT));
            const onag_player player = question % 2 == 0 ? ONAG_LEFT : ONAG_RIGHT;
            EXPECT(search_wins_second(ctx, p->rules, position_state(p), beside, player) ==
                       search_wins_second(ctx, &full, position_state(p), beside, player),
                   "wrong winner in %s", text);
            onag_position_release(ctx, other);
        }
        EXPECT(checked_game(ctx, value_of(p)) == value, "wrong value of %s", text);
        onag_position_release(ctx, p);
    }
    onag_context_reset(ctx);
}
END_TEST

START_TEST(threads_do_not_change_values)
{
    onag_context_set_threads(ctx, 1U << (unsigned)_i);
    expect_value(sized("domineering", 5, 6), "-3/2");
    expect_value(board("toads_and_frogs", "TTTT....FFFF"), "0");
    expect_definitions(
        board("hackenbush", "0-1:B 0-2:R 0-3:B 0-4:R 1-2:G 2-3:G 3-4:G 4-1:G 1-3:B 2-4:R"));
}
END_TEST

static void mark_busy(table_user *table, const ruleset *rules, state s, int depth)
{
    onag_states parts = {.ctx = ctx};
    rules->split(rules, &parts, s);
    for (size_t at = 0; at < parts.used; at = states_next(&parts, at)) {
        part *p = table_part(table, states_at(&parts, at), states_tag(&parts, at).weight);
        onag_states options = {.ctx = ctx};
        if (p->visitors == 0 && depth > 0) {
            rules->moves(rules, &options, part_state(p), ONAG_LEFT);
            rules->moves(rules, &options, part_state(p), ONAG_RIGHT);
        }
        p->visitors = 1;
        for (size_t move = 0; move < options.used; move = states_next(&options, move)) {
            mark_busy(table, rules, states_at(&options, move), depth - 1);
        }
        states_free(&options);
    }
    states_free(&parts);
}

/* Whether workers meet is a matter of luck, so here the parts are made to look busy. */
START_TEST(moves_that_are_put_off_are_taken_up_again)
{
    onag_position *p = sized("domineering", 3, 8);
    /* With no guesses, the winning move is seldom the first. */
    ruleset unordered = *p->rules;
    unordered.assess = NULL;
    table_user table = table_open(ctx, table_of(ctx, &unordered));
    mark_busy(&table, &unordered, position_state(p), 5);
    onag_context_set_threads(ctx, 2);
    ck_assert(search_value(ctx, &unordered, position_state(p)) == checked_game(ctx, value_of(p)));
    onag_position_release(ctx, p);
    onag_context_reset(ctx);
}
END_TEST

/* `count` items, of which the ith is the format with i and i + 1, and then the ending. */
static onag_position *repeated(const char *ruleset, const char *format, int count, const char *end)
{
    char *text = malloc(32 * (size_t)count + BOARD_SIZE);
    ck_assert_ptr_nonnull(text);
    char *at = text;
    for (int i = 0; i < count; i++) {
        at += sprintf(at, format, i, i + 1);
    }
    (void)sprintf(at, "%s", end);
    onag_position *p = board(ruleset, text);
    free(text);
    return p;
}

START_TEST(large_positions_are_immediate)
{
    expect_value(repeated("hackenbush", "G", 10000, ""), "*10000");
    expect_value(repeated("hackenbush", "%d-%d:G ", 10000, "10000-0:G"), "*");
    expect_value(repeated("hackenbush", "%d-%d:B ", 10000, "10000-0:B 17-4000:B"), "10002");
    expect_value(
        sum_of(repeated("hackenbush", "BR", 2000, ""), repeated("hackenbush", "RB", 2000, "")),
        "0");
    expect_value(sum_of(repeated("hackenbush", "G", 25, "B"), repeated("hackenbush", "G", 25, "R")),
                 "0");
    expect_value(repeated("graph_game", "%d>%d:G ", 30001, "@0"), "*");
    expect_value(repeated("toads_and_frogs", "TTT..FFFTTFF", 51, ""), "+-1/8");
    expect_value(sized("domineering", 1, 20001), "-10000");
    expect_value(sized("domineering", 201, 1), "100");
}
END_TEST

static onag_outcome misere_outcome_of(onag_position *p)
{
    onag_outcome outcome = ONAG_OUTCOME_LEFT;
    OK(onag_position_misere_outcome(ctx, &outcome, p));
    onag_position_release(ctx, p);
    return outcome;
}

#define GOOGOL_ROOT "100000000000000000000000000000000000000000000000000"

START_TEST(nim_heaps_have_any_size)
{
    expect_moves(sum_of(board("nim", GOOGOL_ROOT ", 2"), board("hackenbush", "G")), ONAG_LEFT, true,
                 "nim(3, 2) + hackenbush(\"G\")");
    expect_moves(sum_of(board("nim", GOOGOL_ROOT), board("clobber", "xxo")), ONAG_RIGHT, true, "");
    expect_moves(sum_of(board("nim", GOOGOL_ROOT), board("domineering", "..|..")), ONAG_RIGHT, true,
                 "nim(" GOOGOL_ROOT ") + domineering(\"##|..\"); "
                 "nim(" GOOGOL_ROOT ") + domineering(\"..|##\")");
    ck_assert(misere_outcome_of(board("nim", GOOGOL_ROOT " " GOOGOL_ROOT)) ==
              ONAG_OUTCOME_PREVIOUS);

    onag_position *p = board("nim", GOOGOL_ROOT);
    ck_assert(misere_outcome_of(sum_of(plain(value_of(p)), onag_position_retain(p))) ==
              ONAG_OUTCOME_PREVIOUS);
    onag_position_list *moves = NULL;
    FAILS(onag_position_moves(ctx, &moves, p, ONAG_LEFT), ONAG_LIMIT);
    p = sum_of(sized("domineering", 4, 5), p);
    onag_outcome outcome = ONAG_OUTCOME_NEXT;
    OK(onag_position_outcome(ctx, &outcome, p));
    ck_assert(outcome == ONAG_OUTCOME_LEFT);
    onag_position_release(ctx, p);
}
END_TEST

START_TEST(limits_stop_a_search)
{
    onag_position *p = sized("domineering", 7, 8);
    onag_game g = {0};
    const size_t before = onag_context_memory(ctx);
    onag_context_set_threads(ctx, 2);
    onag_context_set_max_memory(ctx, before + (3U << 20U));
    onag_context_checkpoint(ctx);
    FAILS(onag_position_value(ctx, &g, p), ONAG_LIMIT);
    onag_context_rollback(ctx);
    expect_value(sized("domineering", 4, 5), "1");
    onag_status status = ONAG_OK;
    for (int i = 0; i < 64 && status == ONAG_OK; i++) {
        status = onag_position_add(ctx, &p, p, p);
    }
    FAILS(status, ONAG_LIMIT);
    onag_position_release(ctx, p);
}
END_TEST

static const struct {
    const char *ruleset;
    const char *board;
} fault_cases[] = {
    {"domineering", "....|....|...."},
    {"clobber", "xo......|.x......|.ox.....|........|........|........|........|.......o"},
    {"hackenbush", "0-1:B 1-900:R 900-0:G 900-3:G 3-4:B"},
    {"graph_game", "a>b:B b>c:R a>c:G @a"},
    {"toads_and_frogs", "TT..F"},
    {"minichess", "BB|..|WW"},
    {"nim", "1, 2"},
};

static size_t fault_case;
static char first[BOARD_SIZE];

static onag_status analyse(void)
{
    onag_position *p = NULL;
    onag_position *star = NULL;
    onag_position_list *moves = NULL;
    onag_outcome outcome = ONAG_OUTCOME_LEFT;
    onag_game g = {0};
    char *text = NULL;
    onag_status status = onag_position_from_board(ctx, &p, fault_cases[fault_case].ruleset,
                                                  fault_cases[fault_case].board);
    status = status != ONAG_OK ? status : onag_position_from_board(ctx, &star, "nim", "1");
    status = status != ONAG_OK ? status : onag_position_outcome(ctx, &outcome, p);
    status = status != ONAG_OK ? status : onag_position_add(ctx, &p, p, star);
    status = status != ONAG_OK ? status : onag_position_misere_outcome(ctx, &outcome, p);
    status = status != ONAG_OK ? status : onag_position_winning_moves(ctx, &moves, p, ONAG_LEFT);
    status = status != ONAG_OK ? status : onag_position_to_string(ctx, &text, p);
    status = status != ONAG_OK ? status : onag_position_value(ctx, &g, p);
    status = status != ONAG_OK ? status : onag_game_to_string(ctx, &text, g, ONAG_ASCII);
    if (status == ONAG_OK) {
        /* The first run has no fault. */
        char found[BOARD_SIZE];
        (void)snprintf(found, sizeof found, "%s %d %zu", text, outcome,
                       onag_position_list_count(moves));
        if (*first == '\0') {
            memcpy(first, found, sizeof first);
        }
        EXPECT(strcmp(first, found) == 0, "%s became %s", first, found);
    }
    onag_string_free(ctx, text);
    onag_position_list_release(ctx, moves);
    onag_position_release(ctx, star);
    onag_position_release(ctx, p);
    return status;
}

START_TEST(faults_leave_nothing_behind)
{
    fault_case = (size_t)_i;
    *first = '\0';
    sweep_faults(analyse);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("search");
    TCase *search = add_case(suite, "search");
    const int games = sizeof grid_games / sizeof *grid_games;
    tcase_add_loop_test(search, grids_follow_the_definitions, 0, games);
    tcase_add_loop_test(search, wide_boards_agree_with_narrow_ones, 0, games);
    tcase_add_test(search, wide_regions_follow_the_definitions);
    tcase_add_test(search, drawings_and_graphs_follow_the_definitions);
    tcase_add_test(search, sums_follow_the_definitions);
    tcase_add_loop_test(search, lazy_search_agrees_with_full_search, 0, games - 1);
    tcase_add_loop_test(search, threads_do_not_change_values, 0, 3);
    tcase_add_test(search, moves_that_are_put_off_are_taken_up_again);
    tcase_add_test(search, large_positions_are_immediate);
    tcase_add_test(search, nim_heaps_have_any_size);
    tcase_add_test(search, limits_stop_a_search);
    tcase_add_loop_test(search, faults_leave_nothing_behind, 0,
                        sizeof fault_cases / sizeof *fault_cases);
    return suite;
}
