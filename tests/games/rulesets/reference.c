#include "tests/games/rulesets/reference.h"

#include "base/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

onag_position *board(const char *ruleset, const char *text)
{
    onag_position *p = NULL;
    OK(onag_position_from_board(ctx, &p, ruleset, text));
    return p;
}

onag_position *sized(const char *ruleset, size_t rows, size_t columns)
{
    onag_position *p = NULL;
    OK(onag_position_from_size(ctx, &p, ruleset, rows, columns));
    return p;
}

onag_position *plain(onag_game g)
{
    onag_position *p = NULL;
    OK(onag_position_from_game(ctx, &p, g));
    return p;
}

onag_position *sum_of(onag_position *p, onag_position *q)
{
    OK(onag_position_add(ctx, &p, p, q));
    onag_position_release(ctx, q);
    return p;
}

onag_position *negative_of(onag_position *p)
{
    OK(onag_position_neg(ctx, &p, p));
    return p;
}

onag_game value_of(const onag_position *p)
{
    onag_game g = {0};
    OK(onag_position_value(ctx, &g, p));
    return g;
}

onag_game integer(long n)
{
    onag_game g = {0};
    OK(onag_game_from_long(ctx, &g, n));
    return g;
}

void expect_value(onag_position *p, const char *value)
{
    char *text = NULL;
    OK(onag_game_to_string(ctx, &text, value_of(p), ONAG_ASCII));
    ck_assert_str_eq(text, value);
    onag_string_free(ctx, text);
    onag_position_release(ctx, p);
}

void expect_moves(onag_position *p, onag_player player, bool must_win, const char *moves)
{
    onag_position_list *list = NULL;
    OK((must_win ? onag_position_winning_moves : onag_position_moves)(ctx, &list, p, player));
    char all[4 * BOARD_SIZE] = "";
    char *text = NULL;
    for (size_t i = 0; i < onag_position_list_count(list); i++) {
        OK(onag_position_to_string(ctx, &text, onag_position_list_get(list, i)));
        const size_t length = strlen(all);
        (void)snprintf(all + length, sizeof all - length, "%s%s", i == 0 ? "" : "; ", text);
    }
    ck_assert_str_eq(all, moves);
    onag_string_free(ctx, text);
    onag_position_list_release(ctx, list);
    onag_position_release(ctx, p);
}

typedef struct solution {
    onag_game value;
    bool wins_misere[2]; /* going first */
} solution;

/* The memo is keyed by a 64-bit hash of the position's text. */
static solution solve(hash_table *memo, const onag_position *p)
{
    char *text = NULL;
    OK(onag_position_to_string(ctx, &text, p));
    const uint64_t key = hash_bytes(text, strlen(text));
    onag_string_free(ctx, text);
    uint64_t known = 0;
    if (table_get(memo, key, &known)) {
        return (solution){{(uint32_t)(known >> 2U)}, {(known & 1U) != 0, (known & 2U) != 0}};
    }
    solution s = {0};
    onag_game options[2][BOARD_SIZE];
    size_t count[2] = {0};
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        onag_position_list *moves = NULL;
        OK(onag_position_moves(ctx, &moves, p, player));
        count[player] = onag_position_list_count(moves);
        EXPECT(count[player] <= BOARD_SIZE, "too many moves for the reference");
        s.wins_misere[player] = count[player] == 0;
        for (size_t i = 0; i < count[player]; i++) {
            const solution next = solve(memo, onag_position_list_get(moves, i));
            options[player][i] = next.value;
            s.wins_misere[player] = s.wins_misere[player] || !next.wins_misere[1 - player];
        }
        onag_position_list_release(ctx, moves);
    }
    OK(onag_game_from_options(ctx, &s.value, options[0], count[0], options[1], count[1]));
    table_add(ctx, memo, key,
              4 * (uint64_t)s.value.handle + (uint64_t)(2 * s.wins_misere[1] + s.wins_misere[0]));
    return s;
}

static onag_outcome game_outcome_of(onag_game g)
{
    onag_outcome outcome = ONAG_OUTCOME_LEFT;
    OK(onag_game_outcome(ctx, &outcome, g));
    return outcome;
}

static void expect_winning_moves(hash_table *memo, const onag_position *p, onag_player player,
                                 const char *name)
{
    onag_position_list *moves = NULL;
    onag_position_list *winning = NULL;
    OK(onag_position_moves(ctx, &moves, p, player));
    OK(onag_position_winning_moves(ctx, &winning, p, player));
    size_t found = 0;
    for (size_t i = 0; i < onag_position_list_count(moves); i++) {
        const onag_game g = solve(memo, onag_position_list_get(moves, i)).value;
        const onag_outcome outcome = game_outcome_of(g);
        if (outcome == ONAG_OUTCOME_PREVIOUS ||
            outcome == (player == ONAG_LEFT ? ONAG_OUTCOME_LEFT : ONAG_OUTCOME_RIGHT)) {
            const onag_position *listed = onag_position_list_get(winning, found++);
            EXPECT(listed != NULL && solve(memo, listed).value.handle == g.handle,
                   "a winning move is missing in %s", name);
        }
    }
    EXPECT(found == onag_position_list_count(winning), "a losing move is listed in %s", name);
    onag_position_list_release(ctx, moves);
    onag_position_list_release(ctx, winning);
}

void expect_definitions(onag_position *p)
{
    static const onag_outcome outcomes[2][2] = {{ONAG_OUTCOME_PREVIOUS, ONAG_OUTCOME_RIGHT},
                                                {ONAG_OUTCOME_LEFT, ONAG_OUTCOME_NEXT}};
    char *name = NULL;
    OK(onag_position_to_string(ctx, &name, p));
    hash_table memo = {0};
    const solution s = solve(&memo, p);
    /* The value comes last, because once it is known it answers the other questions. */
    onag_outcome outcome = ONAG_OUTCOME_LEFT;
    OK(onag_position_outcome(ctx, &outcome, p));
    EXPECT(outcome == game_outcome_of(s.value), "wrong outcome of %s", name);
    expect_winning_moves(&memo, p, ONAG_LEFT, name);
    expect_winning_moves(&memo, p, ONAG_RIGHT, name);
    EXPECT(value_of(p).handle == s.value.handle, "wrong value of %s", name);
    OK(onag_position_misere_outcome(ctx, &outcome, p));
    EXPECT(outcome == outcomes[s.wins_misere[ONAG_LEFT]][s.wins_misere[ONAG_RIGHT]],
           "wrong misere outcome of %s", name);
    table_clear(ctx, &memo);
    onag_string_free(ctx, name);
    onag_position_release(ctx, p);
}

void random_grid(char *text, long rows, long columns, const char *symbols)
{
    for (long row = 0; row < rows; row++) {
        for (long column = 0; column < columns; column++) {
            *text++ = symbols[random_between(0, (long)strlen(symbols) - 1)];
        }
        *text++ = row + 1 < rows ? '|' : '\0';
    }
}
