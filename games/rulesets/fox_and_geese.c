/* Wolf and sheep. A goose is Left's, and steps diagonally towards the last row of the text; a fox
 * is Right's, and steps diagonally either way. Nothing is captured. */
#include "games/rulesets/grid.h"
#include "games/rulesets/rulesets.h"

static const grid_style style = {
    .symbols = "GF.", .pieces = {"goose", "fox"}, .expected = "'G', 'F' or '.'"};

static bool is_empty(grid g, state s, size_t square)
{
    return square < g.squares && square % g.stride != g.columns &&
           !grid_has(g, s.words, ONAG_LEFT, square) && !grid_has(g, s.words, ONAG_RIGHT, square);
}

static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)self;
    const grid g = grid_of(s);
    const size_t steps[] = {g.stride - 1, g.stride + 1, -g.stride - 1, -g.stride + 1};
    for (size_t from = 0; (from = grid_next(g, s.words, player, from)) < g.squares; from++) {
        for (size_t i = 0; i < (player == ONAG_LEFT ? 2 : 4); i++) {
            if (is_empty(g, s, from + steps[i])) {
                word *option = states_push_copy(options, s);
                grid_flip(g, option, player, from);
                grid_flip(g, option, player, from + steps[i]);
            }
        }
    }
}

/* A fox with no goose in an earlier row can step back and forth for ever, while the geese run out
 * of moves. */
static bool has_escaped(state s)
{
    const grid g = grid_of(s);
    const size_t fox = grid_next(g, s.words, ONAG_RIGHT, 0);
    return fox < g.squares && fox / g.stride <= grid_next(g, s.words, ONAG_LEFT, 0) / g.stride &&
           (is_empty(g, s, fox - g.stride - 1) || is_empty(g, s, fox - g.stride + 1));
}

const ruleset fox_and_geese_rules = {
    .name = "fox_and_geese",
    .style = &style,
    .has_cycles = true,
    .moves = moves,
    .is_off = has_escaped,
    .read = grid_read,
    .write = grid_write,
    .show = grid_show,
};
