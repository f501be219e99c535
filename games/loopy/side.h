/* One side of a loopy game, as a graph that stands alone. All are in the pool, and every function
 * accepts the NULL of a failure. */
#ifndef GAMES_LOOPY_SIDE_H
#define GAMES_LOOPY_SIDE_H

#include "games/loopy/workspace.h"

/* A stopper is in canonical form, with its vertices and moves in a standard order, so equal ones
 * have the same graph. */
typedef struct loopy_side {
    object base;
    const move_graph *graph; /* NULL for a short game */
    node_id root;            /* that game, or the first vertex */
    bool is_stopper;
    onag_game newest; /* of the short games in it, which is the first that a rollback takes */
} loopy_side;

/* `n` is one of its vertices, or a short game. */
static inline game_span side_options(onag_context *ctx, const loopy_side *side, node_id n,
                                     onag_player player)
{
    return node_is_short(n) ? game_options(ctx, n, player)
                            : graph_moves(side->graph, node_index(n), player);
}

const loopy_side *side_of_game(onag_context *ctx, game_id g);
const loopy_side *side_of_node(workspace *w, node_id n);

/* The follower at `n`, or its negative. */
const loopy_side *side_part(onag_context *ctx, const loopy_side *side, node_id n, bool is_negated);

/* The value of a graph's first vertex. `*is_both`, unless it is NULL, is set if the winner of
 * endless play made no difference. */
const loopy_side *side_of_graph(onag_context *ctx, const move_graph *graph, onag_player winner,
                                bool *is_both);

/* A total order of the graphs, and a hash. */
int side_order(onag_context *ctx, const loopy_side *a, const loopy_side *b);
uint64_t side_hash(const loopy_side *side);

/* ---- compare.c ---- */

/* In which of two games b - a Left must not let play stay for ever. */
typedef enum staying {
    MAY_STAY = 0,
    NOT_IN_LESSER = 1,  /* compares onsides */
    NOT_IN_GREATER = 2, /* compares offsides */
    NOT_IN_EITHER = 3
} staying;

/* Whether Left, going second in b - a, can always reply and keep to that rule. */
bool side_le(onag_context *ctx, const loopy_side *a, const loopy_side *b, staying rule);

#endif
