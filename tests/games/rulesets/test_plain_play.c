/* Cram, Col, Snort and Toppling Dominoes, against their rules as books state them. */
#include "tests/games/rulesets/reference.h"

#include <onag/board.h>
#include <onag/picture.h>

#include <stdio.h>
#include <string.h>

enum { MOST_MOVES = 32, MOST_VERTICES = 6 };

typedef struct options {
    onag_game of[2][MOST_MOVES];
    size_t counts[2];
} options;

static void add(options *found, onag_player player, onag_game g)
{
    found->of[player][found->counts[player]++] = g;
}

static onag_game value_from(const options *found)
{
    onag_game g = {0};
    OK(onag_game_from_options(ctx, &g, found->of[0], found->counts[0], found->of[1],
                              found->counts[1]));
    return g;
}

static void expect_played(const char *ruleset, const char *text, onag_game g)
{
    onag_position *p = board(ruleset, text);
    EXPECT(value_of(p).handle == g.handle, "%s %s", ruleset, text);
    expect_definitions(p);
}

static onag_game play_cram(char *text, size_t stride)
{
    options found = {0};
    const size_t length = strlen(text);
    for (size_t k = 0; k < 2 * length; k++) {
        const size_t other = k / 2 + (k % 2 == 0 ? 1 : stride);
        if (other < length && text[k / 2] == '.' && text[other] == '.') {
            text[k / 2] = text[other] = '#';
            const onag_game g = play_cram(text, stride);
            text[k / 2] = text[other] = '.';
            add(&found, ONAG_LEFT, g);
            add(&found, ONAG_RIGHT, g);
        }
    }
    return value_from(&found);
}

START_TEST(cram)
{
    for (int round = 0; round < 60; round++) {
        char text[BOARD_SIZE];
        const long columns = random_between(1, 4);
        random_grid(text, random_between(1, 3), columns, "...#");
        expect_played("cram", text, play_cram(text, (size_t)columns + 1));
    }
}
END_TEST

static onag_game play_row(const char *row, size_t length)
{
    options found = {0};
    for (size_t k = 0; k < 2 * length; k++) {
        const size_t at = k / 2;
        const onag_game g =
            k % 2 == 0 ? play_row(row, at) : play_row(row + at + 1, length - at - 1);
        if (row[at] != 'R') {
            add(&found, ONAG_LEFT, g);
        }
        if (row[at] != 'B') {
            add(&found, ONAG_RIGHT, g);
        }
    }
    return value_from(&found);
}

START_TEST(toppling_dominoes)
{
    for (int round = 0; round < 60; round++) {
        char text[BOARD_SIZE];
        random_grid(text, 1, random_between(1, 7), "BBRRG");
        expect_played("toppling_dominoes", text, play_row(text, strlen(text)));
    }
    expect_value(board("toppling_dominoes", "BR.B"), "1*");
}
END_TEST

typedef struct map {
    bool is_col;
    bool are_joined[MOST_VERTICES][MOST_VERTICES];
    char letters[MOST_VERTICES + 1];
    char colours[MOST_VERTICES];
} map;

static bool may_colour(const map *m, size_t v, onag_player player)
{
    bool may = m->colours[v] == '\0' && (m->letters[v] == '.' || m->letters[v] == "LR"[player]);
    for (size_t u = 0; u < MOST_VERTICES; u++) {
        may = may && !(m->are_joined[u][v] && m->colours[u] == (m->is_col ? "LR" : "RL")[player]);
    }
    return may;
}

static onag_game play_map(map *m)
{
    options found = {0};
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        for (size_t v = 0; m->letters[v] != '\0'; v++) {
            if (may_colour(m, v, player)) {
                m->colours[v] = "LR"[player];
                add(&found, player, play_map(m));
                m->colours[v] = '\0';
            }
        }
    }
    return value_from(&found);
}

START_TEST(col_and_snort)
{
    for (int round = 0; round < 120; round++) {
        map m = {.is_col = round % 2 == 0};
        char text[BOARD_SIZE];
        int length = 0;
        const long count = random_between(1, MOST_VERTICES);
        for (long v = 0; v < count; v++) {
            m.letters[v] = "....LR#"[random_between(0, 6)];
            for (long u = 0; u < v; u++) {
                m.are_joined[u][v] = m.are_joined[v][u] = random_between(0, 1) == 0;
                length += m.are_joined[u][v] ? sprintf(text + length, "%ld-%ld ", v, u) : 0;
            }
        }
        ck_assert_int_gt(sprintf(text + length, "@%s", m.letters), 1);
        expect_played(m.is_col ? "col" : "snort", text, play_map(&m));
    }
}
END_TEST

START_TEST(graphs_are_shown_and_drawn)
{
    onag_position *p = board("col", "0-1 1-2 @.L#");
    onag_board *shown = NULL;
    OK(onag_board_from_position(ctx, &shown, p));
    ck_assert_int_eq(onag_board_kind_of(shown), ONAG_BOARD_GRAPH);
    ck_assert_str_eq(onag_board_vertex(shown, 1).name, "1");
    ck_assert_int_eq(onag_board_vertex(shown, 1).colour, ONAG_BLUE);
    char *picture = NULL;
    OK(onag_draw_position(ctx, &picture, p, ONAG_DOT));
    ck_assert_ptr_nonnull(strstr(picture, "n1 -> n2"));
    onag_string_free(ctx, picture);
    onag_board_release(ctx, shown);
    expect_moves(p, ONAG_LEFT, false, "col(\"0-1 1-2\", \"###\"); col(\"0-1 1-2\", \"R##\")");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("plain play");
    TCase *cases = add_case(suite, "rulesets");
    tcase_add_test(cases, cram);
    tcase_add_test(cases, toppling_dominoes);
    tcase_add_test(cases, col_and_snort);
    tcase_add_test(cases, graphs_are_shown_and_drawn);
    return suite;
}
