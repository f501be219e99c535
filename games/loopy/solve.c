/* The sides of a graph, one strongly connected component at a time. */
#include "games/loopy/workspace.h"

#include "base/budget.h"
#include "base/memory.h"

enum {
    LONGEST_RUN = 64,
    /* A component is unrolled for a run longer than the first only while it stays within the
       second. */
    SHORT_RUN = 4,
    MAX_UNROLLED_POSITIONS = 2048
};

/* ---- Sidling ----
 *
 * Let a run of alternating moves that reaches some length end in the winner's best game. That
 * makes a stopper, which is at least as good for the winner. If the side is a stopper at all, it is
 * this one for all long enough runs. */

typedef struct unrolling {
    workspace *w;
    node_id best;
    word longest;
} unrolling;

/* A state is a node, then twice the length of the run that led there, plus who moved last. */
static void unrolled_moves(const void *data, onag_states *options, state s, onag_player player)
{
    const unrolling *self = data;
    const word run = s.words[1] % 2 != player ? s.words[1] / 2 + 1 : 1;
    const game_span moves = node_options(self->w, (node_id)s.words[0], player);
    for (size_t i = 0; i < moves.count; i++) {
        push_words(options, moves.items[i], 2 * run + player);
    }
}

static node_id unrolled_end(onag_context *ctx, const void *data, state s)
{
    (void)ctx;
    const unrolling *self = data;
    const node_id n = (node_id)s.words[0];
    return !node_is_wild(self->w, n) ? n : s.words[1] / 2 >= self->longest ? self->best : NO_GAME;
}

/* A bound for each wild node among the values, in their order; NULL if that is too much work. */
static const node_id *bounds_by_unrolling(const unrolling *self, const node_id *values,
                                          size_t count, onag_player winner)
{
    onag_states roots = {.ctx = self->w->ctx};
    for (size_t i = 0; i < count; i++) {
        if (node_is_wild(self->w, values[i])) {
            push_words(&roots, values[i], 0);
        }
    }
    const move_graph *graph =
        graph_explore(&(move_source){unrolled_moves, unrolled_end, self}, &roots);
    states_free(&roots);
    return graph != NULL && (self->longest <= SHORT_RUN || graph->count <= MAX_UNROLLED_POSITIONS)
               ? solve_graph(self->w, graph, winner)
               : NULL;
}

static node_id store_drafts_as_wild(workspace *w, node_id *values)
{
    const size_t count = w->drafts.count;
    const node_id first = add_nodes(w, &w->stored, count);
    for (size_t i = 0; i < count; i++) {
        values[i] = first + (node_id)i;
    }
    for (size_t i = 0; i < count && !failed(w->ctx); i++) {
        node_at(w, values[i])->is_wild = true;
        FOR_PLAYERS (player) {
            set_options(w, values[i], player, node_options(w, vertex_node(i), player), values);
        }
    }
    return first;
}

static void sidle_drafts(workspace *w, node_id *values, onag_player winner)
{
    onag_context *ctx = w->ctx;
    const size_t count = w->drafts.count;
    const node_id first = store_drafts_as_wild(w, values);
    const size_t mark = pool_mark(ctx);
    w->has_sidled = true;
    unrolling how = {w, winner == ONAG_LEFT ? NODE_ON : NODE_OFF, 1};
    for (size_t open = count; open > 0 && how.longest <= LONGEST_RUN && !failed(ctx);
         how.longest *= 2) {
        const node_id *bounds =
            how.longest > 1 ? bounds_by_unrolling(&how, values, count, winner) : NULL;
        if (how.longest > 1 && bounds == NULL) {
            break;
        }
        for (size_t i = 0; i < count && budget_poll(ctx); i++) {
            if (node_is_wild(w, values[i])) {
                const node_id bound = bounds != NULL ? *bounds++ : how.best;
                if (node_at_most(w, winner, bound, values[i])) {
                    values[i] = bound;
                    open--;
                }
            }
        }
        for (size_t i = 0; i < count; i++) {
            replace_options(w, first + (node_id)i, first, count, values);
        }
        pool_drain(ctx, mark);
    }
    pool_drain(ctx, mark);
}

/* ---- Components ---- */

typedef struct solver {
    workspace *w;
    const move_graph *graph;
    onag_player winner;
    node_id *values;       /* of the vertices */
    node_id *draft_values; /* as long */
} solver;

static void solve_component(void *data, const uint32_t *vertices, size_t count)
{
    const solver *self = data;
    workspace *w = self->w;
    clear_drafts(w);
    add_nodes(w, &w->drafts, count);
    for (size_t i = 0; i < count; i++) {
        self->values[vertices[i]] = vertex_node(i);
    }
    for (size_t i = 0; i < count; i++) {
        FOR_PLAYERS (player) {
            set_options(w, vertex_node(i), player, graph_moves(self->graph, vertices[i], player),
                        self->values);
        }
    }
    if (failed(w->ctx)) {
        return;
    }
    bool is_short = true;
    bool has_wild = false;
    for (size_t i = 0; i < w->drafts.option_count; i++) {
        is_short = is_short && node_is_short(w->drafts.options[i]);
        has_wild = has_wild || node_is_wild(w, w->drafts.options[i]);
    }
    if (is_short) {
        self->draft_values[0] = game_make(w->ctx, node_options(w, vertex_node(0), ONAG_LEFT),
                                          node_options(w, vertex_node(0), ONAG_RIGHT));
    } else if (!has_wild && find_stops(w, vertex_node(0))) {
        simplify_drafts(w, self->draft_values);
        intern_drafts(w, self->draft_values);
    } else {
        sidle_drafts(w, self->draft_values, self->winner);
    }
    for (size_t i = 0; i < count; i++) {
        self->values[vertices[i]] = self->draft_values[i];
    }
    progress_advance(w->ctx, count);
}

const node_id *solve_graph(workspace *w, const move_graph *graph, onag_player winner)
{
    onag_context *ctx = w->ctx;
    solver self = {w, graph, winner, pool_array(ctx, graph->count, sizeof(node_id)),
                   mem_alloc(ctx, graph->count, sizeof(node_id))};
    graph_components(ctx, graph, solve_component, &self);
    mem_free(ctx, self.draft_values);
    return failed(ctx) ? NULL : self.values;
}
