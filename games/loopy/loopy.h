/* Loopy games from the inside. The contracts are those of the public functions of the same names.
 * Results are in the pool, and every function accepts the NULL of a failure. Not for workers. */
#ifndef GAMES_LOOPY_LOOPY_H
#define GAMES_LOOPY_LOOPY_H

#include "games/loopy/side.h"

#include <onag/loopy.h>

struct onag_loopy {
    object base;
    const loopy_side *sides[2]; /* by who wins endless play; the same pointer in a stopper */
};

static inline bool loopy_is_stopper(const onag_loopy *g)
{
    return g->sides[ONAG_LEFT] == g->sides[ONAG_RIGHT];
}

const onag_loopy *loopy_new(onag_context *ctx, const loopy_side *onside, const loopy_side *offside);
const onag_loopy *loopy_of_stopper(onag_context *ctx, const loopy_side *side);
const onag_loopy *loopy_of_game(onag_context *ctx, game_id g);

/* The value of a state. The source needs its `known`, which may give no stored node but on and off.
 */
const onag_loopy *loopy_of_state(onag_context *ctx, const move_source *source, state s);
const onag_loopy *loopy_of_moves(onag_context *ctx, const onag_loopy_move *moves, size_t count);

const onag_loopy *loopy_neg(onag_context *ctx, const onag_loopy *g);
const onag_loopy *loopy_add(onag_context *ctx, const onag_loopy *g, const onag_loopy *h);
const onag_loopy *loopy_multiple(onag_context *ctx, const onag_loopy *g, const mpz_t n);
const onag_loopy *loopy_ordinal_sum(onag_context *ctx, const loopy_side *base, const onag_loopy *h);

bool loopy_le(onag_context *ctx, const onag_loopy *g, const onag_loopy *h);
onag_outcome loopy_outcome(onag_context *ctx, const onag_loopy *g);

/* Whether the player, going second, wins and does not merely draw. */
bool loopy_wins_second(onag_context *ctx, const onag_loopy *g, onag_player player);

/* ---- classes.c ---- */

bool loopy_is(onag_context *ctx, const onag_loopy *g, onag_loopy_class kind);
bool loopy_is_like(onag_context *ctx, const onag_loopy *g, onag_game_class kind);
game_id loopy_to_game(onag_context *ctx, const onag_loopy *g);

/* Each fails unless there is such a stopper. */
const loopy_side *stopper_side(onag_context *ctx, const onag_loopy *g, onag_player winner);
const loopy_side *only_side(onag_context *ctx, const onag_loopy *g);

const loopy_side *side_stop(onag_context *ctx, const loopy_side *side, onag_player first);

/* The same with no over or under: a number, NODE_ON or NODE_OFF. */
node_id side_plain_stop(onag_context *ctx, const loopy_side *side, onag_player first);

/* For each vertex, the number of positions in its tree, if it is a plumtree, up to `most`. */
const uint32_t *tree_sizes(onag_context *ctx, const move_graph *graph, uint32_t most);

/* ---- For public functions ---- */

/* Fails, with NULL, if a rollback has taken one of its short games. */
const onag_loopy *checked_loopy(onag_context *ctx, const onag_loopy *g);

#endif
