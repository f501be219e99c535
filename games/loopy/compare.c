/* The order of sides, by Conway's swivel-chair theorem: a <= b when Left, going second in b - a,
 * can always reply, and never lets play go on for ever in just the one that would lose it. */
#include "games/loopy/side.h"

#include "base/budget.h"

static node_id store_side(workspace *w, const loopy_side *side)
{
    if (side->graph == NULL) {
        return side->root;
    }
    const size_t count = side->graph->count;
    node_id *nodes = pool_array(w->ctx, count, sizeof *nodes);
    const node_id first = add_nodes(w, &w->stored, count);
    for (size_t i = 0; i < count && !failed(w->ctx); i++) {
        nodes[i] = first + (node_id)i;
    }
    for (size_t i = 0; i < count && budget_poll(w->ctx); i++) {
        FOR_PLAYERS (player) {
            set_options(w, nodes[i], player, graph_moves(side->graph, i, player), nodes);
        }
    }
    if (side->is_stopper && !failed(w->ctx)) {
        find_stops(w, first);
    }
    return first;
}

static bool can_always_reply(onag_context *ctx, const loopy_side *a, const loopy_side *b)
{
    workspace *w = workspace_new(ctx);
    if (w == NULL) {
        return false;
    }
    const node_id lesser = store_side(w, a);
    const node_id greater = store_side(w, b);
    return !failed(ctx) && node_le(w, lesser, greater);
}

/* ---- Where play could stay in one game: a Büchi game ---- */

typedef struct difference {
    onag_context *ctx;
    const loopy_side *parts[2]; /* a and b */
} difference;

/* A state is the nodes of a and b in one word, and who is to move. In this graph the moves in a
 * are listed as Left's, and those in b as Right's. */
static void difference_moves(const void *data, onag_states *options, state s, onag_player part)
{
    const difference *self = data;
    const onag_player mover = (onag_player)s.words[1];
    const unsigned shift = 32U * part;
    const node_id from = (node_id)(s.words[0] >> shift);
    const game_span moves =
        side_options(self->ctx, self->parts[part], from, part == 0 ? opponent(mover) : mover);
    for (size_t i = 0; i < moves.count; i++) {
        push_words(options, s.words[0] ^ (word)(from ^ moves.items[i]) << shift, opponent(mover));
    }
}

typedef struct standing {
    bool is_lefts_turn;
    bool is_safe;    /* not yet shown to lose for Left */
    bool can_return; /* Left can force a move in the wanted part, to a safe position */
} standing;

static bool can_return(const move_graph *graph, const standing *all, size_t v, onag_player wanted)
{
    FOR_PLAYERS (part) {
        const game_span moves = graph_moves(graph, v, part);
        for (size_t i = 0; i < moves.count; i++) {
            const standing *next = &all[node_index(moves.items[i])];
            if ((part == wanted ? next->is_safe : next->can_return) == all[v].is_lefts_turn) {
                return all[v].is_lefts_turn;
            }
        }
    }
    return !all[v].is_lefts_turn;
}

/* Keeps as safe only the positions that can return. Returns whether any was lost. */
static bool keep_returning(onag_context *ctx, const move_graph *graph, standing *all,
                           onag_player wanted)
{
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t v = graph->count; v-- > 0 && budget_poll(ctx);) {
            if (all[v].is_safe && !all[v].can_return && can_return(graph, all, v, wanted)) {
                has_grown = all[v].can_return = true;
            }
        }
    }
    bool has_lost = false;
    for (size_t v = 0; v < graph->count; v++) {
        has_lost = has_lost || all[v].is_safe != all[v].can_return;
        all[v] = (standing){all[v].is_lefts_turn, all[v].can_return, false};
    }
    return has_lost;
}

static bool can_keep_to(onag_context *ctx, const loopy_side *a, const loopy_side *b, staying rule)
{
    const difference both = {ctx, {a, b}};
    const move_graph *graph = graph_explore_from(ctx, &(move_source){difference_moves, NULL, &both},
                                                 (word)b->root << 32U | a->root, ONAG_RIGHT);
    standing *all = graph != NULL ? pool_array(ctx, graph->count, sizeof *all) : NULL;
    if (all == NULL) {
        return false;
    }
    for (size_t v = 0; v < graph->count; v++) {
        const game_span moves = graph_all_moves(graph, v);
        all[v].is_safe = true;
        for (size_t i = 0; i < moves.count; i++) {
            all[node_index(moves.items[i])].is_lefts_turn = !all[v].is_lefts_turn;
        }
    }
    for (bool has_lost = true; has_lost && all[0].is_safe;) {
        has_lost = ((rule & NOT_IN_LESSER) != 0 && keep_returning(ctx, graph, all, 1)) ||
                   ((rule & NOT_IN_GREATER) != 0 && keep_returning(ctx, graph, all, 0));
    }
    return all[0].is_safe;
}

bool side_le(onag_context *ctx, const loopy_side *a, const loopy_side *b, staying rule)
{
    if (failed(ctx)) {
        return false;
    }
    const size_t mark = pool_mark(ctx);
    const bool could_stay = ((rule & NOT_IN_LESSER) != 0 && !a->is_stopper) ||
                            ((rule & NOT_IN_GREATER) != 0 && !b->is_stopper);
    const bool holds = can_always_reply(ctx, a, b) && (!could_stay || can_keep_to(ctx, a, b, rule));
    pool_drain(ctx, mark);
    return holds && !failed(ctx);
}
