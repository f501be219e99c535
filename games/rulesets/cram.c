/* Cram: Domineering in which both players may place a domino either way. */
#include "games/rulesets/grid.h"
#include "games/rulesets/rulesets.h"

static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)self, (void)player;
    domineering_rules.moves(&domineering_rules, options, s, ONAG_LEFT);
    domineering_rules.moves(&domineering_rules, options, s, ONAG_RIGHT);
}

static char starting_square(size_t row, size_t column, size_t rows)
{
    return domineering_rules.starting_square(row, column, rows);
}

static const grid_style style = {.symbols = ".#", .expected = "'.' or '#'", .planes = 1};

/* The split takes a quarter turn to negate, which is so: an impartial game is its own negative. */
const ruleset cram_rules = {
    .name = "cram",
    .style = &style,
    .moves = moves,
    .split = grid_split,
    .read = grid_read,
    .write = grid_write,
    .show = grid_show,
    .starting_square = starting_square,
};
