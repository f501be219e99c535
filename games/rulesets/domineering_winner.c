/* Who wins a Domineering board beside an integer, by a search that makes no values. */
#include "base/budget.h"
#include "base/memory.h"
#include "games/rulesets/domineering_board.h"
#include "games/rulesets/rulesets.h"

#include <stdlib.h>

enum {
    /* Smaller or thinner boards soon fall apart, and then values are quicker. */
    FEWEST_SQUARES = 24,
    SHORTEST_SIDE = 4,
    MAX_LEAD = 64, /* more than either player has moves */
    FIRST_BUCKETS = 1 << 8,
    MAX_BUCKETS = 1 << 23,
    BUCKET_SIZE = 4,
    MERITS = 5,
    NODES_PER_POLL = 1 << 10
};

/* For each player going first, the leads that are known to win and to lose. */
typedef struct entry {
    word board; /* 0 in an unused entry */
    int8_t wins_from[2];
    int8_t loses_up_to[2];
    uint32_t effort;
} entry;

/* One block, which is kept from one question to the next while the size of the board stays. */
typedef struct notes {
    size_t rows;
    size_t columns;
    size_t buckets;
    size_t stored;
    entry entries[];
} notes;

typedef struct solver {
    onag_context *ctx;
    notes *notes;
    size_t rows;
    size_t columns;
    axis axes[2];
    uint64_t nodes;
    uint16_t rank[2][WORD_BITS]; /* of each domino, to break ties; it ends in the square */
} solver;

/* ---- The table, which forgets what was easiest to find ---- */

static entry *bucket_of(notes *n, word board)
{
    return &n->entries[(hash_mix(0, board) & (n->buckets - 1)) * BUCKET_SIZE];
}

/* The board's entry, or else the one to give up for it. */
static entry *entry_for(notes *n, word board)
{
    entry *bucket = bucket_of(n, board);
    entry *cheapest = bucket;
    for (entry *e = bucket; e < bucket + BUCKET_SIZE; e++) {
        if (e->board == board) {
            return e;
        }
        cheapest = e->effort < cheapest->effort ? e : cheapest;
    }
    return cheapest;
}

static size_t notes_size(size_t buckets)
{
    return sizeof(notes) + buckets * BUCKET_SIZE * sizeof(entry);
}

static notes *notes_new(const solver *s, size_t buckets)
{
    notes *n = mem_zeroed(s->ctx, 1, notes_size(buckets));
    if (n != NULL) {
        *n = (notes){s->rows, s->columns, buckets, 0};
    }
    return n;
}

static void grow_if_full(solver *s)
{
    notes *old = s->notes;
    const size_t buckets = 2 * old->buckets;
    if (old->stored < old->buckets * BUCKET_SIZE || buckets > MAX_BUCKETS ||
        !mem_has_room(s->ctx, 2 * notes_size(buckets))) {
        return;
    }
    notes *n = notes_new(s, buckets);
    if (n == NULL) {
        return;
    }
    for (const entry *e = old->entries; e < old->entries + old->buckets * BUCKET_SIZE; e++) {
        if (e->board != 0) {
            *entry_for(n, e->board) = *e;
        }
    }
    n->stored = old->stored;
    s->notes = n;
    mem_free(s->ctx, old);
}

static void record(solver *s, word board, onag_player player, int lead, bool wins, uint64_t effort)
{
    entry *e = entry_for(s->notes, board);
    if (e->board != board) {
        *e = (entry){board, {INT8_MAX, INT8_MAX}, {INT8_MIN, INT8_MIN}, 0};
        s->notes->stored++;
    }
    (wins ? e->wins_from : e->loses_up_to)[player] = (int8_t)lead;
    e->effort = effort < UINT32_MAX - e->effort ? e->effort + (uint32_t)effort : UINT32_MAX;
}

static word lesser(word a, word b)
{
    return a < b ? a : b;
}

/* The least of the four reflections. Reversing the bits is a half turn. */
static word least_image(const solver *s, word board)
{
    const size_t squares = s->rows * s->columns;
    const word row = low_bits(s->columns);
    word flipped = 0;
    for (size_t start = 0; start < squares; start += s->columns) {
        flipped = flipped << s->columns | (board >> start & row);
    }
    return lesser(lesser(board, flipped),
                  lesser(reverse_bits(board), reverse_bits(flipped)) >> (WORD_BITS - squares));
}

/* ---- The order of moves ---- */

/* The dominoes that make a safe one beside them, given the squares that each would shelter. */
static word sheltering(axis own, word sheltered, word spare)
{
    return dominoes_in(own, sheltered) | (sheltered & after(own, spare)) |
           before(own, sheltered & before(own, spare));
}

/* Sets `at_least[k]` to the dominoes with k merits or more. Each is a gain of one in the dominoes
 * that fit or that are safe (Breuker, Uiterwijk and van den Herik). */
static void grade_moves(word at_least[MERITS + 1], axis own, axis other, word empty)
{
    const word blocking = packed(other, empty) << other.step | packed_from_end(other, empty);
    const word wasteful = packed(own, empty) << own.step & packed_from_end(own, empty) >> own.step;
    const word safe = empty & ~reach(other, empty);
    const word spare = safe & ~covered_by(own, packed(own, safe));
    const word merits[MERITS] = {
        blocking, blocking >> own.step, ~wasteful,
        before(other, sheltering(own, empty & ~before(other, empty), spare)),
        after(other, sheltering(own, empty & ~after(other, empty), spare))};
    at_least[0] = UINT64_MAX;
#pragma GCC unroll 5
    for (size_t i = 0; i < MERITS; i++) {
        at_least[i + 1] = 0;
#pragma GCC unroll 5
        for (size_t k = i + 1; k > 0; k--) {
            at_least[k] |= at_least[k - 1] & merits[i];
        }
    }
}

/* Dominoes near a corner come first, and above all those near a side that they lie along. */
static void rank_moves(solver *s)
{
    const int rows = (int)s->rows;
    const int columns = (int)s->columns;
    for (int at = 0; at < rows * columns; at++) {
        const int down = 2 * (at / columns) + 1 - rows;
        const int across = 2 * (at % columns) + 1 - columns;
        s->rank[ONAG_LEFT][at] = (uint16_t)((abs(down + 1) + 3 * abs(across)) * WORD_BITS + at);
        s->rank[ONAG_RIGHT][at] = (uint16_t)((3 * abs(down) + abs(across + 1)) * WORD_BITS + at);
    }
}

static word highest_ranked(const uint16_t *rank, word moves)
{
    unsigned best = 0;
    for (; moves != 0; moves &= moves - 1) {
        const unsigned next = rank[__builtin_ctzll(moves)];
        best = next > best ? next : best;
    }
    return (word)1 << best % WORD_BITS;
}

/* ---- The search ---- */

static bool wins_first(solver *s, word empty, int lead, onag_player player, bool follows_pass);

static bool has_winning_move(solver *s, word empty, int lead, onag_player player, bool follows_pass)
{
    const axis own = s->axes[player];
    const axis other = s->axes[opponent(player)];
    /* If a pass could answer a pass with no free move spent, play might go on for ever. */
    const bool may_pass = lead > 0 || !follows_pass;
    const word safe = may_pass ? dominoes_in(own, empty & ~reach(other, empty)) : 0;
    word at_least[MERITS + 1];
    grade_moves(at_least, own, other, empty);
    size_t grade = MERITS;
    for (word moves = dominoes_in(own, empty) & ~safe; moves != 0 && !failed(s->ctx);) {
        while ((moves & at_least[grade]) == 0) {
            grade--;
        }
        const word move = highest_ranked(s->rank[player], moves & at_least[grade]);
        if (!wins_first(s, empty ^ covered_by(own, move), -lead, opponent(player), false)) {
            return true;
        }
        moves ^= move;
    }
    /* A safe move is no better than a pass, which gives up a free move. */
    return (safe != 0 || lead > 0) && !wins_first(s, empty, 1 - lead, opponent(player), true);
}

/* `lead` is the player's free moves, less the opponent's. */
static bool wins_first(solver *s, word empty, int lead, onag_player player, bool follows_pass)
{
    const axis own = s->axes[player];
    const axis other = s->axes[opponent(player)];
    if (-lead >= sufficient_lead(other, own, empty)) {
        return false;
    }
    lead += take_private_runs(own, other, &empty);
    lead -= take_private_runs(other, own, &empty);
    empty = reach(own, empty) | reach(other, empty);
    if (empty == 0) {
        return lead > 0;
    }
    const word board = least_image(s, empty);
    __builtin_prefetch(bucket_of(s->notes, board));
    if (lead > sufficient_lead(own, other, empty)) {
        return true;
    }
    const entry *known = entry_for(s->notes, board);
    if (known->board == board &&
        (lead >= known->wins_from[player] || lead <= known->loses_up_to[player])) {
        return lead >= known->wins_from[player];
    }
    const uint64_t nodes_before = s->nodes++;
    if (s->nodes % NODES_PER_POLL == 0) {
        progress_advance(s->ctx, NODES_PER_POLL);
        budget_poll(s->ctx);
        grow_if_full(s);
    }
    const bool wins = !failed(s->ctx) && has_winning_move(s, empty, lead, player, follows_pass);
    if (!failed(s->ctx)) {
        record(s, board, player, lead, wins, s->nodes - nodes_before);
    }
    return wins;
}

static word without_guard_bits(grid g, state s, bool is_transposed)
{
    word empty = 0;
    for (size_t at = 0; (at = grid_next(g, s.words, 0, at)) < g.squares; at++) {
        const size_t row = at / g.stride;
        const size_t column = at % g.stride;
        empty |= (word)1 << (is_transposed ? column * g.rows + row : row * g.columns + column);
    }
    return empty;
}

bool domineering_winner(onag_context *ctx, void **kept, state s, long lead, onag_player player,
                        bool *wins)
{
    const grid g = grid_of(s);
    if (g.rows * g.columns > WORD_BITS || g.rows < SHORTEST_SIDE || g.columns < SHORTEST_SIDE) {
        return false;
    }
    /* On a square board Right's question is turned into Left's, which is often the same one. */
    const bool is_transposed = g.rows == g.columns && player == ONAG_RIGHT;
    const word empty = without_guard_bits(g, s, is_transposed);
    if (count_bits(empty) < FEWEST_SQUARES) {
        return false;
    }
    solver search = {.ctx = ctx, .notes = *kept, .rows = g.rows, .columns = g.columns};
    search.axes[ONAG_LEFT] = vertical_axis(g.rows, g.columns);
    search.axes[ONAG_RIGHT] = horizontal_axis(g.rows, g.columns);
    rank_moves(&search);
    if (search.notes == NULL || search.notes->rows != g.rows ||
        search.notes->columns != g.columns) {
        mem_free(ctx, search.notes);
        search.notes = notes_new(&search, FIRST_BUCKETS);
    }
    *wins = search.notes != NULL &&
            (labs(lead) > MAX_LEAD ? lead > 0
                                   : wins_first(&search, empty, (int)lead,
                                                is_transposed ? ONAG_LEFT : player, false));
    *kept = search.notes;
    return true;
}
