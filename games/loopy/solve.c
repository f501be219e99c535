/* The sides of a graph, one strongly connected component at a time. */
#include "games/loopy/workspace.h"

#include "base/budget.h"
#include "base/memory.h"

enum {
    LONGEST_RUN = 64,
    /* A component is unrolled for a run longer than the first only while it stays within the
       second. */
    SHORT_RUN = 4,
    MAX_UNROLLED_POSITIONS = 2048,
    LARGE_COMPONENT = 24,
    PLAIN_SIDLING_STEPS = 16
};

/* ---- Sidling ----
 *
 * Let a run of alternating moves that reaches some length end in the winner's best game. That
 * makes a stopper, which is at least as good for the winner. If the side is a stopper at all, it is
 * this one for all long enough runs. */

typedef struct unrolling {
    workspace *w;
    onag_player winner;
    word longest;
    bool counts_every_move; /* as plain sidling does. It leaves no cycle, and so is quick */
} unrolling;

static node_id best_game(const unrolling *self)
{
    return self->winner == ONAG_LEFT ? NODE_ON : NODE_OFF;
}

/* A state is a node, then twice the length of the run that led there, plus who moved last. */
static void unrolled_moves(const void *data, onag_states *options, state s, onag_player player)
{
    const unrolling *self = data;
    const word run = self->counts_every_move || s.words[1] % 2 != player ? s.words[1] / 2 + 1 : 1;
    const game_span moves = node_options(self->w, (node_id)s.words[0], player);
    for (size_t i = 0; i < moves.count; i++) {
        push_words(options, moves.items[i], 2 * run + (self->counts_every_move ? 0 : player));
    }
}

static node_id unrolled_end(onag_context *ctx, const void *data, state s)
{
    (void)ctx;
    const unrolling *self = data;
    const node_id n = (node_id)s.words[0];
    return !node_is_wild(self->w, n)         ? n
           : s.words[1] / 2 >= self->longest ? best_game(self)
                                             : NO_GAME;
}

/* A bound for each wild node among the values, in their order; NULL if that is too much work. */
static const node_id *bounds_by_unrolling(const unrolling *self, const node_id *values,
                                          size_t count)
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
    return graph != NULL && (self->counts_every_move || self->longest <= SHORT_RUN ||
                             graph->count <= MAX_UNROLLED_POSITIONS)
               ? solve_graph(self->w, graph, self->winner)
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

/* The wild nodes of a component, and what is known of their values. */
typedef struct sidling {
    node_id first;
    size_t count;
    size_t open; /* the values that are still wild */
    node_id *values;
} sidling;

/* Takes each bound that is exact. False if the bounds were too much work. */
static bool settle(sidling *self, unrolling how)
{
    workspace *w = how.w;
    const size_t mark = pool_mark(w->ctx);
    const node_id *bounds =
        how.longest > 1 ? bounds_by_unrolling(&how, self->values, self->count) : NULL;
    const bool has_bounds = how.longest == 1 || bounds != NULL;
    for (size_t i = 0; i < self->count && has_bounds && budget_poll(w->ctx); i++) {
        if (node_is_wild(w, self->values[i])) {
            const node_id bound = bounds != NULL ? *bounds++ : best_game(&how);
            if (node_at_most(w, how.winner, bound, self->values[i])) {
                self->values[i] = bound;
                self->open--;
            }
        }
    }
    for (size_t i = 0; i < self->count && !failed(w->ctx); i++) {
        replace_options(w, self->first + (node_id)i, self->first, self->count, self->values);
    }
    pool_drain(w->ctx, mark);
    return has_bounds && !failed(w->ctx);
}

static void sidle_drafts(workspace *w, node_id *values, onag_player winner)
{
    sidling self = {store_drafts_as_wild(w, values), w->drafts.count, w->drafts.count, values};
    w->has_sidled = true;
    bool goes_on = settle(&self, (unrolling){w, winner, 1, false});
    for (size_t before = SIZE_MAX; goes_on && self.open > LARGE_COMPONENT && self.open < before;) {
        before = self.open;
        goes_on = settle(&self, (unrolling){w, winner, PLAIN_SIDLING_STEPS, true});
    }
    for (word longest = 2; goes_on && self.open > 0 && longest <= LONGEST_RUN; longest *= 2) {
        goes_on = settle(&self, (unrolling){w, winner, longest, false});
    }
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
