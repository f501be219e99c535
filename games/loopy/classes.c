/* What kind of game a loopy game is, and its stops. */
#include "games/loopy/names.h"

#include "base/budget.h"

const loopy_side *stopper_side(onag_context *ctx, const onag_loopy *g, onag_player winner)
{
    if (!failed(ctx) && !g->sides[winner]->is_stopper) {
        fail(ctx, ONAG_UNDECIDED,
             "no stopper was found for the %s of this game, and there may be none",
             winner == ONAG_LEFT ? "onside" : "offside");
    }
    return failed(ctx) ? NULL : g->sides[winner];
}

static bool is_sided(onag_context *ctx, const onag_loopy *g)
{
    return stopper_side(ctx, g, ONAG_LEFT) != NULL && stopper_side(ctx, g, ONAG_RIGHT) != NULL;
}

/* With a stopper between them, the onside would be at most the offside with no play that stays in
 * either. So where the sides were not found, that they differ can still be proved. */
static bool equals_stopper(onag_context *ctx, const onag_loopy *g)
{
    if (onag_loopy_is_canonical(g)) {
        return loopy_is_stopper(g);
    }
    return side_le(ctx, g->sides[ONAG_LEFT], g->sides[ONAG_RIGHT], NOT_IN_EITHER) &&
           is_sided(ctx, g);
}

const loopy_side *only_side(onag_context *ctx, const onag_loopy *g)
{
    if (!failed(ctx) && !equals_stopper(ctx, g)) {
        fail(ctx, ONAG_DOMAIN,
             "this game is no stopper, so it has no canonical form; ask of its onside or offside");
    }
    return failed(ctx) ? NULL : g->sides[ONAG_LEFT];
}

/* ---- Plumtrees ---- */

typedef struct tree_measure {
    const move_graph *graph;
    uint32_t *sizes;
    uint32_t most;
    bool has_long_cycle;
} tree_measure;

static void measure_component(void *data, const uint32_t *vertices, size_t count)
{
    tree_measure *self = data;
    const game_span moves = graph_all_moves(self->graph, vertices[0]);
    uint64_t size = count > 1 ? self->most : 1;
    for (size_t i = 0; i < moves.count; i++) {
        size += node_is_short(moves.items[i]) ? 1 : self->sizes[node_index(moves.items[i])];
    }
    for (size_t i = 0; i < count; i++) {
        self->sizes[vertices[i]] = size < self->most ? (uint32_t)size : self->most;
    }
    self->has_long_cycle = self->has_long_cycle || count > 1;
}

static tree_measure measure_trees(onag_context *ctx, const move_graph *graph, uint32_t most)
{
    tree_measure self = {graph, pool_array(ctx, graph->count, sizeof(uint32_t)), most, false};
    graph_components(ctx, graph, measure_component, &self);
    return self;
}

const uint32_t *tree_sizes(onag_context *ctx, const move_graph *graph, uint32_t most)
{
    const uint32_t *sizes = measure_trees(ctx, graph, most).sizes;
    return failed(ctx) ? NULL : sizes;
}

static bool is_plumtree(onag_context *ctx, const loopy_side *side)
{
    return side->graph == NULL || !measure_trees(ctx, side->graph, 1).has_long_cycle;
}

/* ---- Classes ---- */

static bool are_equal(onag_context *ctx, const onag_loopy *g, const onag_loopy *h)
{
    return loopy_le(ctx, g, h) && loopy_le(ctx, h, g);
}

bool loopy_is(onag_context *ctx, const onag_loopy *g, onag_loopy_class kind)
{
    if (failed(ctx)) {
        return false;
    }
    const loopy_side *onside = g->sides[ONAG_LEFT];
    switch (kind) {
    case ONAG_LOOPY_SHORT:
        return equals_stopper(ctx, g) && onside->graph == NULL;
    case ONAG_LOOPY_STOPPER:
        return equals_stopper(ctx, g);
    case ONAG_LOOPY_SIDED:
        return is_sided(ctx, g);
    case ONAG_LOOPY_PLUMTREE:
        return is_sided(ctx, g) && is_plumtree(ctx, onside) &&
               is_plumtree(ctx, g->sides[ONAG_RIGHT]);
    case ONAG_LOOPY_PSEUDONUMBER:
        return equals_stopper(ctx, g) && is_pseudonumber(ctx, onside->graph, onside->root);
    case ONAG_LOOPY_IDEMPOTENT:
        return are_equal(ctx, g, loopy_add(ctx, g, g));
    }
    fail(ctx, ONAG_DOMAIN, "%d is not an onag_loopy_class", (int)kind);
    return false;
}

game_id loopy_to_game(onag_context *ctx, const onag_loopy *g)
{
    if (!loopy_is(ctx, g, ONAG_LOOPY_SHORT)) {
        fail(ctx, ONAG_UNSUPPORTED, "the value is a loopy game, and no short one");
        return NO_GAME;
    }
    return g->sides[ONAG_LEFT]->root;
}

/* ---- Stops ---- */

typedef struct stop_finder {
    onag_context *ctx;
    const loopy_side *side;
    const loopy_side **found; /* for each vertex and first player */
} stop_finder;

static const loopy_side *stop_at(const stop_finder *self, node_id n, onag_player first)
{
    onag_context *ctx = self->ctx;
    if (node_is_short(n) || !stack_check(ctx)) {
        return failed(ctx) ? NULL : side_of_game(ctx, game_stop(ctx, n, first));
    }
    const loopy_side **best = &self->found[2 * node_index(n) + first];
    if (*best == NULL && is_pseudonumber(ctx, self->side->graph, n)) {
        *best = side_part(ctx, self->side, n, false);
    }
    const game_span moves = side_options(ctx, self->side, n, first);
    for (size_t i = *best == NULL ? 0 : moves.count; i < moves.count && !failed(ctx); i++) {
        const loopy_side *stop = stop_at(self, moves.items[i], opponent(first));
        if (i == 0 || (first == ONAG_LEFT ? side_le(ctx, *best, stop, MAY_STAY)
                                          : side_le(ctx, stop, *best, MAY_STAY))) {
            *best = stop;
        }
    }
    return failed(ctx) ? NULL : *best;
}

const loopy_side *side_stop(onag_context *ctx, const loopy_side *side, onag_player first)
{
    if (side == NULL) {
        return NULL;
    }
    const size_t count = side->graph != NULL ? side->graph->count : 0;
    const stop_finder self = {ctx, side, pool_array(ctx, 2 * count, sizeof(loopy_side *))};
    return failed(ctx) ? NULL : stop_at(&self, side->root, first);
}

node_id side_plain_stop(onag_context *ctx, const loopy_side *side, onag_player first)
{
    const loopy_side *stop = side_stop(ctx, side, first);
    if (stop == NULL || stop->graph == NULL) {
        return stop != NULL ? stop->root : NO_GAME;
    }
    FOR_PLAYERS (player) {
        if (graph_moves(stop->graph, 0, opponent(player)).count == 0) {
            return player == ONAG_LEFT ? NODE_ON : NODE_OFF;
        }
    }
    return name_of(ctx, stop->graph, stop->root).number;
}

/* ---- The classes of short games ---- */

/* The number that g is infinitesimally close to, or NO_GAME. */
static game_id nearby_number(onag_context *ctx, const onag_loopy *g)
{
    const node_id most = side_plain_stop(ctx, stopper_side(ctx, g, ONAG_LEFT), ONAG_LEFT);
    const node_id least = side_plain_stop(ctx, stopper_side(ctx, g, ONAG_RIGHT), ONAG_RIGHT);
    return most == least && node_is_short(most) ? most : NO_GAME;
}

static bool is_all_small(onag_context *ctx, const loopy_side *side)
{
    const size_t count = side != NULL && side->graph != NULL ? side->graph->count : 0;
    bool is_small = side != NULL && (count > 0 || game_is(ctx, side->root, ONAG_GAME_ALL_SMALL));
    for (size_t list = 0; list < 2 * count && is_small; list++) {
        const game_span moves = graph_moves(side->graph, list / 2, (onag_player)(list % 2));
        is_small = moves.count > 0;
        for (size_t i = 0; i < moves.count && is_small; i++) {
            is_small =
                !node_is_short(moves.items[i]) || game_is(ctx, moves.items[i], ONAG_GAME_ALL_SMALL);
        }
    }
    return is_small;
}

bool loopy_is_like(onag_context *ctx, const onag_loopy *g, onag_game_class kind)
{
    if (loopy_is(ctx, g, ONAG_LOOPY_SHORT) || failed(ctx)) {
        return !failed(ctx) && game_is(ctx, g->sides[ONAG_LEFT]->root, kind);
    }
    const loopy_side *onside = g->sides[ONAG_LEFT];
    switch (kind) {
    case ONAG_GAME_INTEGER:
    case ONAG_GAME_NUMBER:
    case ONAG_GAME_NIMBER:
    case ONAG_GAME_NUMBER_UP_STAR:
        return false;
    case ONAG_GAME_NUMBERISH:
        return nearby_number(ctx, g) != NO_GAME;
    case ONAG_GAME_INFINITESIMAL:
        return nearby_number(ctx, g) == game_zero(ctx);
    case ONAG_GAME_ALL_SMALL:
        return is_all_small(ctx, stopper_side(ctx, g, ONAG_LEFT)) &&
               is_all_small(ctx, stopper_side(ctx, g, ONAG_RIGHT));
    case ONAG_GAME_SWITCH:
        return loopy_is_stopper(g) && are_equal(ctx, g, loopy_neg(ctx, g));
    case ONAG_GAME_NUMBER_TINY:
        return loopy_is_stopper(g) && name_of(ctx, onside->graph, onside->root).argument != NULL;
    default:
        fail(ctx, ONAG_UNSUPPORTED, "this class is not worked out for loopy games");
        return false;
    }
}
