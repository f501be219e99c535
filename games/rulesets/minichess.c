/* Pawns: one steps forward onto an empty square, or captures diagonally. White is Left, and moves
 * towards the first row of the text. */
#include "games/rulesets/grid.h"
#include "games/rulesets/rulesets.h"

static const grid_style style = {
    .symbols = "WB.", .pieces = {"pawn", "pawn"}, .expected = "'W', 'B' or '.'"};

static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)self;
    const grid g = grid_of(s);
    const onag_player enemy = opponent(player);
    for (size_t from = 0; (from = grid_next(g, s.words, player, from)) < g.squares; from++) {
        const size_t ahead = player == ONAG_LEFT ? from - g.stride : from + g.stride;
        for (size_t i = 0; i < 3 && ahead < g.squares; i++) {
            const size_t to = ahead + i - 1;
            const bool captures = grid_has(g, s.words, enemy, to);
            if (to == ahead ? !captures && !grid_has(g, s.words, player, to) : captures) {
                word *option = states_push_copy(options, s);
                grid_flip(g, option, player, from);
                grid_flip(g, option, player, to);
                grid_flip(g, captures ? option : NULL, enemy, to);
            }
        }
    }
}

/* The rows that a player's pawns have before them: each move uses one up. */
static int64_t rows_ahead(grid g, state s, onag_player player)
{
    int64_t count = 0;
    for (size_t at = 0; (at = grid_next(g, s.words, player, at)) < g.squares; at++) {
        count += (int64_t)(player == ONAG_LEFT ? at / g.stride : g.rows - 1 - at / g.stride);
    }
    return count;
}

static assessment assess(state s)
{
    const int64_t left = rows_ahead(grid_of(s), s, ONAG_LEFT);
    const int64_t right = rows_ahead(grid_of(s), s, ONAG_RIGHT);
    return (assessment){-right, left, left - right};
}

static bool file_is_empty(grid g, state s, size_t column)
{
    size_t at = column;
    while (at < g.squares && !grid_has(g, s.words, ONAG_LEFT, at) &&
           !grid_has(g, s.words, ONAG_RIGHT, at)) {
        at += g.stride;
    }
    return at >= g.squares;
}

/* Pushes the files from `left` on, mirrored or not, and turned over with the colours exchanged or
 * not. */
static void push_image(onag_states *parts, state s, size_t left, size_t columns, bool is_mirrored,
                       bool is_turned)
{
    const grid whole = grid_of(s);
    const grid g = grid_sized(whole.rows, columns);
    word *part = grid_push(parts, g, 2, g.rows * columns, is_turned);
    for (size_t row = 0; row < g.rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            const size_t to = (is_turned ? g.rows - 1 - row : row) * g.stride +
                              (is_mirrored ? columns - 1 - column : column);
            for (unsigned plane = 0; plane < 2; plane++) {
                if (grid_has(whole, s.words, plane, row * whole.stride + left + column)) {
                    grid_flip(g, part, plane ^ is_turned, to);
                }
            }
        }
    }
}

/* A pawn enters a file only by capturing there, so an empty file divides the board for good. */
static void split(const ruleset *self, onag_states *parts, state s)
{
    (void)self;
    const grid g = grid_of(s);
    for (size_t left = 0, end = 0; left < g.columns; left = ++end) {
        while (end < g.columns && !file_is_empty(g, s, end)) {
            end++;
        }
        const size_t least = parts->used;
        for (unsigned way = 0; way < 4 && end > left; way++) {
            push_image(parts, s, left, end - left, (way & 1U) != 0, (way & 2U) != 0);
            states_keep_least(parts, least);
        }
    }
}

static char starting_square(size_t row, size_t column, size_t rows)
{
    (void)column;
    return "B.W"[(row != 0) + (row != 0 && row == rows - 1)];
}

const ruleset minichess_rules = {
    .name = "minichess",
    .style = &style,
    .moves = moves,
    .split = split,
    .assess = assess,
    .lazy_above = 8,
    .read = grid_read,
    .write = grid_write,
    .show = grid_show,
    .starting_square = starting_square,
};
