/* Toppling Dominoes: a player topples a domino of their colour, or a green one, to either side, and
 * it takes with it all that stand on that side as far as a gap. */
#include "games/rulesets/grid.h"
#include "games/rulesets/rulesets.h"

#include "base/budget.h"

enum { GREEN = 2, COLOURS = 3 };

static const grid_style style = {.symbols = "BRG.",
                                 .pieces = {"domino", "domino", "domino"},
                                 .expected = "'B', 'R', 'G' or '.'",
                                 .is_one_row = true};

/* COLOURS for a gap, and off the row. */
static unsigned colour_at(grid g, state s, size_t at)
{
    unsigned colour = 0;
    while (colour < COLOURS && !grid_has(g, s.words, colour, at)) {
        colour++;
    }
    return colour;
}

static void push_toppled(onag_states *options, grid g, state s, size_t at, size_t step)
{
    word *option = states_push_copy(options, s);
    for (unsigned colour; (colour = colour_at(g, s, at)) != COLOURS; at += step) {
        grid_flip(g, option, colour, at);
    }
}

static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)self;
    const grid g = grid_of(s);
    for (size_t at = 0; at < g.columns && budget_poll(options->ctx); at++) {
        const unsigned colour = colour_at(g, s, at);
        if (colour == player || colour == GREEN) {
            push_toppled(options, g, s, at, -(size_t)1);
            if (colour_at(g, s, at - 1) != COLOURS || colour_at(g, s, at + 1) != COLOURS) {
                push_toppled(options, g, s, at, 1);
            }
        }
    }
}

/* A row is the same game from either end. */
static void push_row(onag_states *parts, grid whole, state s, size_t first, size_t length)
{
    const grid g = grid_sized(1, length);
    const size_t least = parts->used;
    for (unsigned is_reversed = 0; is_reversed < 2; is_reversed++) {
        word *row = grid_push(parts, g, COLOURS, length, false);
        for (size_t i = 0; i < length; i++) {
            grid_flip(g, row, colour_at(whole, s, first + i), is_reversed ? length - 1 - i : i);
        }
    }
    if (!failed(parts->ctx)) {
        states_keep_least(parts, least);
    }
}

static void split(const ruleset *self, onag_states *parts, state s)
{
    (void)self;
    const grid g = grid_of(s);
    for (size_t first = 0, at = 0; at <= g.columns; at++) {
        if (colour_at(g, s, at) == COLOURS) {
            if (at > first) {
                push_row(parts, g, s, first, at - first);
            }
            first = at + 1;
        }
    }
}

const ruleset toppling_dominoes_rules = {
    .name = "toppling_dominoes",
    .style = &style,
    .moves = moves,
    .split = split,
    .read = grid_read,
    .write = grid_write,
    .show = grid_show,
};
