/* Clobber: a stone moves onto an enemy stone beside it, which is removed. */
#include "games/rulesets/grid.h"
#include "games/rulesets/rulesets.h"

static const grid_style style = {.symbols = "xo#.",
                                 .pieces = {"stone", "stone"},
                                 .expected = "'x', 'o', '.' or '#'",
                                 .planes = 2};

static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)self;
    const grid g = grid_of(s);
    const size_t steps[] = {-g.stride, -(size_t)1, 1, g.stride};
    for (size_t from = 0; (from = grid_next(g, s.words, player, from)) < g.squares; from++) {
        for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
            const size_t to = from + steps[i];
            if (grid_has(g, s.words, opponent(player), to)) {
                word *option = states_push_copy(options, s);
                grid_flip(g, option, player, from);
                grid_flip(g, option, player, to);
                grid_flip(g, option, opponent(player), to);
            }
        }
    }
}

/* Clobber is all small. The guess is the lead in stones that can move. */
static assessment assess(state s)
{
    const grid g = grid_of(s);
    assessment a = {-1, 1, 0};
    if (grid_is_narrow(g)) {
        const word left = s.words[1 + ONAG_LEFT];
        const word right = s.words[1 + ONAG_RIGHT];
        a.guess = count_bits(left & spread(right, g.stride, false)) -
                  count_bits(right & spread(left, g.stride, false));
    }
    return a;
}

/* Where the colours seldom alternate, values are simple, and the general search is quicker. */
static bool is_strip(state s)
{
    const grid g = grid_of(s);
    if (g.rows != 1 || g.columns > WORD_BITS) {
        return false;
    }
    const word left = s.words[grid_plane(g, ONAG_LEFT)];
    const size_t contacts = (size_t)count_bits((left ^ left >> 1U) & low_bits(g.columns - 1));
    return 4 * contacts >= 3 * g.columns;
}

static char starting_square(size_t row, size_t column, size_t rows)
{
    (void)rows;
    return "xo"[(row + column) % 2];
}

const ruleset clobber_rules = {
    .name = "clobber",
    .style = &style,
    .moves = moves,
    .split = grid_split,
    .assess = assess,
    .lazy_above = 11,
    .is_strip = is_strip,
    .read = grid_read,
    .write = grid_write,
    .show = grid_show,
    .starting_square = starting_square,
};
