/* Domineering: Left places vertical dominoes on empty squares, and Right horizontal ones. */
#include "games/rulesets/grid.h"
#include "games/rulesets/rulesets.h"

enum { EMPTY };

static const grid_style style = {.symbols = ".#", .expected = "'.' or '#'", .planes = 1};

static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)self;
    const grid g = grid_of(s);
    const size_t step = player == ONAG_LEFT ? g.stride : 1;
    for (size_t at = 0; (at = grid_next(g, s.words, EMPTY, at)) < g.squares; at++) {
        if (grid_has(g, s.words, EMPTY, at + step)) {
            word *option = states_push_copy(options, s);
            grid_flip(g, option, EMPTY, at);
            grid_flip(g, option, EMPTY, at + step);
        }
    }
}

/* The most dominoes that fit in one direction: each round takes one from the start of each run. */
static inline int32_t packing(word empty, size_t step)
{
    word placed = 0;
    for (word fits; (fits = empty & empty >> step) != 0;) {
        const word first = fits & ~(fits << step);
        placed |= first;
        empty &= ~(first | first << step);
    }
    return count_bits(placed);
}

static inline word out_of_reach(word empty, size_t step)
{
    return empty & ~(empty << step | empty >> step);
}

/* A player is sure of the dominoes that fit where the other can never play, and can have no more
 * than fit on the whole board. */
typedef struct dominoes {
    int64_t sure;
    int64_t possible;
} dominoes;

static dominoes count_on_wide_board(grid g, state s, size_t step, size_t other_step)
{
    dominoes count = {0};
    for (size_t first = 0; (first = grid_next(g, s.words, EMPTY, first)) < g.squares; first++) {
        if (grid_has(g, s.words, EMPTY, first - step)) {
            continue;
        }
        int64_t length = 0;
        int64_t safe_length = 0;
        for (size_t at = first; grid_has(g, s.words, EMPTY, at); at += step) {
            const bool is_safe = !grid_has(g, s.words, EMPTY, at - other_step) &&
                                 !grid_has(g, s.words, EMPTY, at + other_step);
            safe_length = is_safe ? safe_length + 1 : 0;
            count.sure += is_safe && safe_length % 2 == 0;
            length++;
        }
        count.possible += length / 2;
    }
    return count;
}

static inline dominoes dominoes_of(grid g, state s, size_t step, size_t other_step)
{
    if (!grid_is_narrow(g)) {
        return count_on_wide_board(g, s, step, other_step);
    }
    return (dominoes){packing(out_of_reach(s.words[1], other_step), step),
                      packing(s.words[1], step)};
}

static assessment assess(state s)
{
    const grid g = grid_of(s);
    const dominoes left = dominoes_of(g, s, g.stride, 1);
    const dominoes right = dominoes_of(g, s, 1, g.stride);
    const int64_t least = left.sure - right.possible;
    const int64_t most = left.possible - right.sure;
    return (assessment){least, most, least + most};
}

static char starting_square(size_t row, size_t column, size_t rows)
{
    (void)row, (void)column, (void)rows;
    return '.';
}

const ruleset domineering_rules = {
    .name = "domineering",
    .style = &style,
    .moves = moves,
    .split = grid_split,
    .assess = assess,
    .lazy_above = 10,
    .find_winner = domineering_winner,
    .read = grid_read,
    .write = grid_write,
    .show = grid_show,
    .starting_square = starting_square,
};
