#include "games/loopy/side.h"

#include "base/budget.h"
#include "base/sort.h"

static void clear_side(onag_context *ctx, object *self)
{
    object_release(ctx, ((loopy_side *)self)->graph);
}

static game_span all_targets(const move_graph *graph)
{
    return graph != NULL ? (game_span){graph->targets, graph->starts[2 * graph->count]}
                         : (game_span){NULL, 0};
}

static const loopy_side *side_new(onag_context *ctx, const move_graph *graph, node_id root,
                                  bool is_stopper)
{
    game_id newest = node_is_short(root) ? root : game_zero(ctx);
    const game_span targets = all_targets(graph);
    for (size_t i = 0; i < targets.count; i++) {
        const node_id target = targets.items[i];
        newest = node_is_short(target) && target > newest ? target : newest;
    }
    loopy_side *side = object_new(ctx, sizeof *side, 0, 0, clear_side);
    if (side != NULL) {
        side->graph = object_retain(graph);
        side->root = root;
        side->is_stopper = is_stopper;
        side->newest = public_game(ctx, newest);
    }
    return failed(ctx) ? NULL : side;
}

const loopy_side *side_of_game(onag_context *ctx, game_id g)
{
    return side_new(ctx, NULL, g, true);
}

/* ---- Copying. A state is a node, and whether it is negated. ---- */

static void push_all(onag_states *options, game_span nodes, word is_negated)
{
    for (size_t i = 0; i < nodes.count; i++) {
        push_words(options, nodes.items[i], is_negated);
    }
}

static void stored_moves(const void *data, onag_states *options, state s, onag_player player)
{
    push_all(options, node_options((workspace *)data, (node_id)s.words[0], player), false);
}

static void copied_moves(const void *data, onag_states *options, state s, onag_player player)
{
    const onag_player role = s.words[1] ? opponent(player) : player;
    push_all(options, graph_moves(data, node_index((node_id)s.words[0]), role), s.words[1]);
}

static node_id short_end(onag_context *ctx, const void *data, state s)
{
    (void)data;
    const node_id n = (node_id)s.words[0];
    return !node_is_short(n) ? NO_GAME : s.words[1] ? game_neg(ctx, n) : n;
}

static move_graph *copy_graph(onag_context *ctx, const move_graph *graph, node_id root,
                              bool is_negated)
{
    return graph_explore_from(ctx, &(move_source){copied_moves, short_end, graph}, root,
                              is_negated);
}

/* ---- The standard order: short games as they sort, other vertices by what follows them, and then
 * the pass. It depends on no id. ---- */

typedef struct marked_move {
    uint64_t mark;
    node_id target;
} marked_move;

static int compare_marks(onag_context *ctx, const void *first, const void *second)
{
    (void)ctx;
    const uint64_t a = ((const marked_move *)first)->mark;
    const uint64_t b = ((const marked_move *)second)->mark;
    return (a > b) - (a < b);
}

/* The graph's moves, each to a short game marked with that game's rank. */
static marked_move *mark_short_games(onag_context *ctx, game_span targets)
{
    marked_move *moves = pool_array(ctx, targets.count, sizeof *moves);
    game_id *games = pool_array(ctx, targets.count, sizeof *games);
    size_t count = 0;
    for (size_t i = 0; i < targets.count && !failed(ctx); i++) {
        moves[i].target = games[count] = targets.items[i];
        count += node_is_short(targets.items[i]);
    }
    hash_table ranks = {0};
    for (size_t i = games_sort(ctx, games, count) ? 0 : count; i < count; i++) {
        if (i == 0 || games[i] != games[i - 1]) {
            table_add(ctx, &ranks, games[i], ranks.count);
        }
    }
    for (size_t i = 0; i < targets.count && !failed(ctx); i++) {
        (void)table_get(&ranks, targets.items[i], &moves[i].mark);
    }
    table_clear(ctx, &ranks);
    return failed(ctx) ? NULL : moves;
}

/* One round of colour refinement. Returns whether the options of each player are now told apart. */
static bool refine(onag_context *ctx, const move_graph *graph, marked_move *moves, uint64_t *marks)
{
    const uint64_t above_ranks = UINT64_C(1) << 63U;
    for (size_t list = 0; list < 2 * graph->count; list++) {
        uint64_t sum = 0;
        for (size_t i = graph->starts[list]; i < graph->starts[list + 1]; i++) {
            sum += hash_mix(node_is_short(moves[i].target), moves[i].mark);
        }
        marks[list / 2] = hash_mix(marks[list / 2], sum);
    }
    bool are_apart = true;
    for (size_t list = 0; list < 2 * graph->count && budget_poll(ctx); list++) {
        marked_move *own = moves + graph->starts[list];
        const size_t count = graph->starts[list + 1] - graph->starts[list];
        for (size_t i = 0; i < count; i++) {
            if (node_is_vertex(own[i].target)) {
                const size_t to = node_index(own[i].target);
                own[i].mark = to == list / 2 ? UINT64_MAX : above_ranks | marks[to] >> 2U;
            }
        }
        sort_items(ctx, own, count, sizeof *own, compare_marks);
        for (size_t i = 1; i < count; i++) {
            are_apart = are_apart && own[i].mark != own[i - 1].mark;
        }
    }
    return are_apart;
}

static const loopy_side *standard_side(onag_context *ctx, size_t mark, move_graph *graph,
                                       bool is_stopper)
{
    if (graph != NULL && is_stopper) {
        marked_move *moves = mark_short_games(ctx, all_targets(graph));
        uint64_t *marks = pool_array(ctx, graph->count, sizeof *marks);
        size_t round = 0;
        while (!failed(ctx) && !refine(ctx, graph, moves, marks)) {
            if (round++ > graph->count) {
                fail(ctx, ONAG_LIMIT, "two positions of a loopy game have the same hash");
            }
        }
        for (size_t i = 0; i < all_targets(graph).count && !failed(ctx); i++) {
            graph->targets[i] = moves[i].target;
        }
        graph = copy_graph(ctx, graph, vertex_node(0), false);
    }
    return pool_keep(ctx, mark, side_new(ctx, graph, vertex_node(0), is_stopper));
}

const loopy_side *side_of_node(workspace *w, node_id n)
{
    if (node_is_short(n)) {
        return side_of_game(w->ctx, n);
    }
    const size_t mark = pool_mark(w->ctx);
    move_graph *graph =
        graph_explore_from(w->ctx, &(move_source){stored_moves, short_end, w}, n, false);
    return standard_side(w->ctx, mark, graph, !node_is_wild(w, n));
}

const loopy_side *side_part(onag_context *ctx, const loopy_side *side, node_id n, bool is_negated)
{
    if (side == NULL || node_is_short(n)) {
        return side_of_game(ctx, side != NULL && is_negated ? game_neg(ctx, n) : n);
    }
    const size_t mark = pool_mark(ctx);
    return standard_side(ctx, mark, copy_graph(ctx, side->graph, n, is_negated), side->is_stopper);
}

const loopy_side *side_of_graph(onag_context *ctx, const move_graph *graph, onag_player winner,
                                bool *is_both)
{
    const size_t mark = pool_mark(ctx);
    workspace *w = workspace_new(ctx);
    if (w == NULL) {
        return NULL;
    }
    const node_id *values = solve_graph(w, graph, winner);
    if (is_both != NULL) {
        *is_both = !w->has_sidled;
    }
    return pool_keep(ctx, mark, values != NULL ? side_of_node(w, values[0]) : NULL);
}

/* ---- As keys ---- */

static int order_targets(onag_context *ctx, node_id a, node_id b)
{
    return a != b && node_is_short(a) && node_is_short(b) ? game_order(ctx, a, b)
                                                          : (a > b) - (a < b);
}

int side_order(onag_context *ctx, const loopy_side *a, const loopy_side *b)
{
    int sign = order_targets(ctx, a->root, b->root);
    if (sign != 0 || a == b || a->graph == NULL) {
        return sign;
    }
    sign = (a->graph->count > b->graph->count) - (a->graph->count < b->graph->count);
    for (size_t i = 0; i <= 2 * a->graph->count && sign == 0; i++) {
        sign = (a->graph->starts[i] > b->graph->starts[i]) -
               (a->graph->starts[i] < b->graph->starts[i]);
    }
    for (size_t i = 0; i < all_targets(a->graph).count && sign == 0; i++) {
        sign = order_targets(ctx, a->graph->targets[i], b->graph->targets[i]);
    }
    return sign;
}

uint64_t side_hash(const loopy_side *side)
{
    const game_span targets = all_targets(side->graph);
    return targets.count == 0
               ? hash_mix(0, side->root)
               : hash_mix(side->graph->starts[1],
                          hash_bytes(targets.items, targets.count * sizeof(node_id)));
}
