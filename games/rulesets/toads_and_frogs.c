/* Toads and Frogs: Left's toads go right and Right's frogs go left, by a step or by a jump over one
 * of the other kind. */
#include "games/rulesets/grid.h"
#include "games/rulesets/rulesets.h"

enum { TOAD = ONAG_LEFT, FROG = ONAG_RIGHT };

static const grid_style style = {.symbols = "TF.",
                                 .pieces = {"toad", "frog"},
                                 .expected = "'T', 'F' or '.'",
                                 .is_one_row = true};

/* A word of squares, from one that is on the strip. */
typedef struct window {
    word pieces[2];
    word beyond; /* the end of the strip */
} window;

static inline window window_at(grid g, state s, size_t at)
{
    window w = {.beyond = ~low_bits(g.columns - at)};
    const size_t shift = at % WORD_BITS;
    const bool straddles = at / WORD_BITS + 1 < g.plane_words && shift != 0;
    for (unsigned kind = TOAD; kind <= FROG; kind++) {
        const word *words = s.words + grid_plane(g, kind) + at / WORD_BITS;
        w.pieces[kind] = words[0] >> shift | (straddles ? words[1] << (WORD_BITS - shift) : 0);
    }
    return w;
}

/* Each window overlaps the next by the two squares that a jump can reach. */
static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)self;
    const grid g = grid_of(s);
    for (size_t at = 0; at < g.columns; at += WORD_BITS - 2) {
        const window w = window_at(g, s, at);
        const word empty = ~(w.pieces[TOAD] | w.pieces[FROG] | w.beyond);
        /* A move exchanges what is on two squares. */
        const word near = player == ONAG_LEFT ? w.pieces[TOAD] : empty;
        const word far = player == ONAG_LEFT ? empty : w.pieces[FROG];
        const word jumps = near & w.pieces[opponent(player)] >> 1U & far >> 2U;
        for (word all = (jumps | (near & far >> 1U)) & low_bits(WORD_BITS - 2); all != 0;
             all &= all - 1) {
            const size_t first = (size_t)__builtin_ctzll(all);
            word *option = states_push_copy(options, s);
            grid_flip(g, option, player, at + first);
            grid_flip(g, option, player, at + first + 1 + (jumps >> first & 1U));
        }
    }
}

/* Moves the pieces that have passed every enemy up to the far end, and counts their steps. */
static inline int64_t send_home(grid g, word *words, onag_player player)
{
    int64_t steps = 0;
    size_t home = player == ONAG_LEFT ? g.columns - 1 : 0;
    const size_t back = player == ONAG_LEFT ? -(size_t)1 : 1;
    int64_t room = 0;
    for (size_t at = home; at < g.columns && !grid_has(g, words, opponent(player), at);
         at += back) {
        if (grid_has(g, words, player, at)) {
            grid_flip(g, words, player, at);
            grid_flip(g, words, player, home);
            home += back;
            steps += room;
        } else {
            room++;
        }
    }
    return steps;
}

/* Erickson's terminal toads theorem: such a piece is worth just the steps that it has left. */
static int64_t take_free_moves(word *words, size_t count)
{
    const grid g = grid_of((state){words, count});
    const int64_t toad_steps = send_home(g, words, ONAG_LEFT);
    return toad_steps - send_home(g, words, ONAG_RIGHT);
}

/* Turning a strip round, with toads for frogs, negates it; only short ones are worth it. */
static inline void push_strip(onag_states *parts, grid whole, state s, size_t left, size_t end)
{
    const grid g = grid_sized(1, end - left);
    const size_t at = parts->used;
    word *part = g.columns > 1 ? states_push_part(parts, grid_plane(g, 2), g.columns, false) : NULL;
    if (part == NULL) {
        return;
    }
    part[0] = grid_header(1, g.columns);
    for (size_t i = 0; i < g.plane_words; i++) {
        const window w = window_at(whole, s, left + i * WORD_BITS);
        const word mask = low_bits(g.columns - i * WORD_BITS);
        part[grid_plane(g, TOAD) + i] = w.pieces[TOAD] & mask;
        part[grid_plane(g, FROG) + i] = w.pieces[FROG] & mask;
    }
    if (g.plane_words == 1) {
        const word toads = reverse_bits(part[1 + FROG]) >> (WORD_BITS - g.columns);
        const word frogs = reverse_bits(part[1 + TOAD]) >> (WORD_BITS - g.columns);
        if (toads < part[1 + TOAD] || (toads == part[1 + TOAD] && frogs < part[1 + FROG])) {
            part[1 + TOAD] = toads;
            part[1 + FROG] = frogs;
            states_negate(parts, at);
        }
    }
}

/* The greatest set of pieces that all block each other: these can never move or be jumped. What is
 * outside the window blocks nothing, except a wall. */
static inline word stuck_pieces(window w, word wall_before)
{
    const word toads = w.pieces[TOAD];
    const word frogs = w.pieces[FROG];
    word stuck = toads | frogs | w.beyond;
    for (word before = 0; stuck != before;) {
        before = stuck;
        stuck = w.beyond | (toads & stuck >> 1U & (~(frogs >> 1U) | stuck >> 2U)) |
                (frogs & (stuck << 1U | wall_before) &
                 (~(toads << 1U) | stuck << 2U | wall_before << 1U));
    }
    return stuck;
}

/* Stuck pieces are walls. */
static void split(const ruleset *self, onag_states *parts, state s)
{
    (void)self;
    const grid g = grid_of(s);
    for (size_t left = 0, at = 0; left < g.columns;) {
        word walls = stuck_pieces(window_at(g, s, at), at == left);
        if (walls == 0) {
            at += WORD_BITS / 2;
            continue;
        }
        while (walls != 0) {
            const word first = walls & -walls;
            const word after = (walls + first) & ~walls;
            push_strip(parts, g, s, left, at + (size_t)__builtin_ctzll(first));
            left = at + (after != 0 ? (size_t)__builtin_ctzll(after) : WORD_BITS);
            walls &= walls + first;
        }
        at = left;
    }
}

const ruleset toads_and_frogs_rules = {
    .name = "toads_and_frogs",
    .style = &style,
    .moves = moves,
    .split = split,
    .take_free_moves = take_free_moves,
    .read = grid_read,
    .write = grid_write,
    .show = grid_show,
};
