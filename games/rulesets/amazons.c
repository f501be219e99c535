/* Amazons: a piece moves like a queen, then shoots an arrow the same way, which blocks a square. */
#include "games/rulesets/grid.h"
#include "games/rulesets/rulesets.h"

enum { EMPTY = 2, DIRECTIONS = 8 };

static const grid_style style = {.symbols = "xo.#",
                                 .pieces = {"amazon", "amazon"},
                                 .expected = "'x', 'o', '.' or '#'",
                                 .planes = 3,
                                 .is_diagonal = true};

static inline size_t step_of(grid g, unsigned direction)
{
    const size_t step = direction / 2 == 0 ? 1 : g.stride + direction / 2 - 2;
    return direction % 2 == 0 ? step : -step;
}

static void shoot(onag_states *options, state s, onag_player player, size_t from, size_t to)
{
    const grid g = grid_of(s);
    for (unsigned direction = 0; direction < DIRECTIONS; direction++) {
        const size_t step = step_of(g, direction);
        for (size_t arrow = to + step; arrow == from || grid_has(g, s.words, EMPTY, arrow);
             arrow += step) {
            word *option = states_push_copy(options, s);
            grid_flip(g, option, player, from);
            grid_flip(g, option, player, to);
            grid_flip(g, option, EMPTY, from);
            grid_flip(g, option, EMPTY, to);
            grid_flip(g, option, EMPTY, arrow);
        }
    }
}

static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)self;
    const grid g = grid_of(s);
    for (size_t from = 0; (from = grid_next(g, s.words, player, from)) < g.squares; from++) {
        for (unsigned direction = 0; direction < DIRECTIONS; direction++) {
            const size_t step = step_of(g, direction);
            for (size_t to = from + step; grid_has(g, s.words, EMPTY, to) && !failed(options->ctx);
                 to += step) {
                shoot(options, s, player, from, to);
            }
        }
    }
}

/* Each move fills an empty square. */
static assessment assess_wide(grid g, state s)
{
    int64_t empty = 0;
    for (size_t i = 0; i < g.plane_words; i++) {
        empty += count_bits(s.words[grid_plane(g, EMPTY) + i]);
    }
    return (assessment){grid_next(g, s.words, ONAG_RIGHT, 0) < g.squares ? -empty : 0,
                        grid_next(g, s.words, ONAG_LEFT, 0) < g.squares ? empty : 0, 0};
}

/* Each move fills an empty square of the mover's region. The guess is the lead in squares that a
 * player's pieces would reach first, walking like kings. */
static assessment assess(state s)
{
    const grid g = grid_of(s);
    if (!grid_is_narrow(g)) {
        return assess_wide(g, s);
    }
    const word empty = s.words[1 + EMPTY];
    word left = s.words[1 + ONAG_LEFT];
    word right = s.words[1 + ONAG_RIGHT];
    const word live = left | right | empty;
    const int32_t most = count_bits(flood(left, live, g.stride, true) & empty);
    const int32_t least = -count_bits(flood(right, live, g.stride, true) & empty);
    for (word open = empty, before = 0; open != before; open &= ~(left | right)) {
        before = open;
        left |= spread(left, g.stride, true) & open;
        right |= spread(right, g.stride, true) & open;
    }
    return (assessment){least, most, count_bits(left) - count_bits(right)};
}

const ruleset amazons_rules = {
    .name = "amazons",
    .style = &style,
    .moves = moves,
    .split = grid_split,
    .assess = assess,
    .lazy_above = 8,
    .read = grid_read,
    .write = grid_write,
    .show = grid_show,
};
