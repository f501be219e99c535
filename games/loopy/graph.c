#include "games/loopy/graph.h"

#include "base/budget.h"
#include "base/memory.h"

/* ---- Exploring ---- */

typedef struct explorer {
    const move_source *source;
    move_graph *graph;
    size_t start_capacity;
    size_t target_count;
    size_t target_capacity;
    onag_states seen;
    hash_table places; /* from a state's hash to its offset in `seen`, and above that its vertex */
} explorer;

static void clear_graph(onag_context *ctx, object *self)
{
    mem_free(ctx, ((move_graph *)self)->starts);
    mem_free(ctx, ((move_graph *)self)->targets);
}

static node_id vertex_of(explorer *self, state s)
{
    onag_context *ctx = self->seen.ctx;
    const uint64_t hash = state_hash(s);
    uint64_t place = 0;
    for (size_t cursor = 0; table_next(&self->places, hash, &cursor, &place);) {
        if (state_equals(states_at(&self->seen, (uint32_t)place), s)) {
            return vertex_node((size_t)(place >> 32U));
        }
    }
    if (self->graph->count == MAX_LOOPY_POSITIONS || s.count >= MAX_STACK_WORDS - self->seen.used) {
        fail(ctx, ONAG_LIMIT, "past the limit of 1 GiB for the positions of a loopy game");
    }
    place = (uint64_t)self->graph->count << 32U | self->seen.used;
    return states_push_copy(&self->seen, s) != NULL && table_add(ctx, &self->places, hash, place)
               ? vertex_node(self->graph->count++)
               : NO_GAME;
}

static void add_moves(explorer *self, const onag_states *options)
{
    onag_context *ctx = options->ctx;
    const move_source *source = self->source;
    for (size_t at = 0; at < options->used; at = states_next(options, at)) {
        const state s = states_at(options, at);
        node_id target = source->known != NULL ? source->known(ctx, source->data, s) : NO_GAME;
        target = target != NO_GAME ? target : vertex_of(self, s);
        if (self->target_count == MAX_LOOPY_MOVES) {
            fail(ctx, ONAG_LIMIT, "past the limit of %d moves in a loopy game", MAX_LOOPY_MOVES);
        }
        if (failed(ctx) || !mem_reserve(ctx, &self->graph->targets, &self->target_capacity,
                                        self->target_count + 1, sizeof target)) {
            return;
        }
        self->graph->targets[self->target_count++] = target;
    }
}

move_graph *graph_explore(const move_source *source, const onag_states *roots)
{
    onag_context *ctx = roots->ctx;
    move_graph *graph = object_new(ctx, sizeof *graph, 0, 0, clear_graph);
    explorer self = {.source = source, .graph = graph, .seen = {.ctx = ctx}};
    if (graph == NULL ||
        !mem_reserve(ctx, &graph->targets, &self.target_capacity, 1, sizeof(node_id))) {
        return NULL;
    }
    for (size_t at = 0; at < roots->used; at = states_next(roots, at)) {
        vertex_of(&self, states_at(roots, at));
    }
    onag_states options = {.ctx = ctx};
    for (size_t v = 0, at = 0;
         v < graph->count && budget_poll(ctx) &&
         mem_reserve(ctx, &graph->starts, &self.start_capacity, 2 * v + 3, sizeof(uint32_t));
         v++, at = states_next(&self.seen, at)) {
        FOR_PLAYERS (player) {
            graph->starts[2 * v + player] = (uint32_t)self.target_count;
            options.used = 0;
            source->moves(source->data, &options, states_at(&self.seen, at), player);
            add_moves(&self, &options);
        }
        graph->starts[2 * v + 2] = (uint32_t)self.target_count;
        progress_advance(ctx, 1);
    }
    states_free(&options);
    states_free(&self.seen);
    table_clear(ctx, &self.places);
    return failed(ctx) ? NULL : graph;
}

move_graph *graph_explore_from(onag_context *ctx, const move_source *source, word first,
                               word second)
{
    onag_states root = {.ctx = ctx};
    push_words(&root, first, second);
    move_graph *graph = graph_explore(source, &root);
    states_free(&root);
    return graph;
}

/* ---- Tarjan's algorithm ---- */

#define FINISHED UINT32_MAX

typedef struct step {
    uint32_t vertex;
    uint32_t place; /* on the stack */
    uint32_t moves_tried;
} step;

typedef struct walk {
    /* For each vertex: 0 until it is met, then one more than the lowest place on the stack that it
     * is known to reach, and FINISHED at last. */
    uint32_t *reach;
    uint32_t *stack;
    uint32_t height;
    step *path;
    size_t depth;
} walk;

static void enter(walk *self, size_t vertex)
{
    self->path[self->depth++] = (step){(uint32_t)vertex, self->height, 0};
    self->stack[self->height++] = (uint32_t)vertex;
    self->reach[vertex] = self->height;
}

/* Follows the moves of the last vertex on the path. False if it has entered a new vertex. */
static bool follow_moves(walk *self, const move_graph *graph)
{
    step *top = &self->path[self->depth - 1];
    const game_span moves = graph_all_moves(graph, top->vertex);
    for (; top->moves_tried < moves.count; top->moves_tried++) {
        const node_id target = moves.items[top->moves_tried];
        const uint32_t reach = node_is_vertex(target) ? self->reach[node_index(target)] : FINISHED;
        if (reach == 0) {
            enter(self, node_index(target));
            return false;
        }
        if (reach < self->reach[top->vertex]) {
            self->reach[top->vertex] = reach;
        }
    }
    return true;
}

void graph_components(onag_context *ctx, const move_graph *graph, component_fn *visit, void *data)
{
    walk self = {.reach = mem_zeroed(ctx, graph->count, sizeof(uint32_t)),
                 .stack = mem_alloc(ctx, graph->count, sizeof(uint32_t)),
                 .path = mem_alloc(ctx, graph->count, sizeof(step))};
    for (size_t root = 0; root < graph->count && !failed(ctx); root++) {
        if (self.reach[root] == 0) {
            enter(&self, root);
        }
        while (self.depth > 0 && budget_poll(ctx)) {
            if (!follow_moves(&self, graph)) {
                continue;
            }
            const step last = self.path[--self.depth];
            if (self.reach[last.vertex] == last.place + 1) {
                visit(data, self.stack + last.place, self.height - last.place);
                while (self.height > last.place) {
                    self.reach[self.stack[--self.height]] = FINISHED;
                }
            }
        }
    }
    mem_free(ctx, self.reach);
    mem_free(ctx, self.stack);
    mem_free(ctx, self.path);
}
