/* Graphs of moves, which may have cycles. */
#ifndef GAMES_LOOPY_GRAPH_H
#define GAMES_LOOPY_GRAPH_H

#include "games/position/ruleset.h"

/* Where a move leads: a short game, as its game_id; a node that a workspace has stored; or a vertex
 * of the graph at hand. NO_GAME is none. */
typedef uint32_t node_id;

#define STORED_TAG 0x80000000U
#define VERTEX_TAG 0xC0000000U

/* Every workspace stores these first. */
#define NODE_ON (STORED_TAG | ONAG_LEFT)
#define NODE_OFF (STORED_TAG | ONAG_RIGHT)

enum { MAX_LOOPY_POSITIONS = 1 << 26, MAX_LOOPY_MOVES = 1 << 30 };

static inline bool node_is_short(node_id n)
{
    return n < STORED_TAG;
}

static inline bool node_is_vertex(node_id n)
{
    return n >= VERTEX_TAG;
}

static inline size_t node_index(node_id n)
{
    return n & ~VERTEX_TAG;
}

static inline node_id vertex_node(size_t index)
{
    return VERTEX_TAG | (node_id)index;
}

typedef struct move_graph {
    object base;
    size_t count;
    uint32_t
        *starts; /* in `targets`, of each vertex's moves for Left and for Right; then the end */
    node_id *targets;
} move_graph;

static inline game_span graph_moves(const move_graph *graph, size_t vertex, onag_player player)
{
    const uint32_t *start = graph->starts + 2 * vertex + player;
    return (game_span){graph->targets + start[0], start[1] - start[0]};
}

/* Both players' together. */
static inline game_span graph_all_moves(const move_graph *graph, size_t vertex)
{
    const uint32_t *start = graph->starts + 2 * vertex;
    return (game_span){graph->targets + start[0], start[2] - start[0]};
}

/* A graph that is given by a rule. */
typedef struct move_source {
    void (*moves)(const void *data, onag_states *options, state s, onag_player player);
    /* The value of a state whose moves are not needed, or else NO_GAME. May be NULL. */
    node_id (*known)(onag_context *ctx, const void *data, state s);
    const void *data;
} move_source;

static inline void push_words(onag_states *states, word first, word second)
{
    states_push_copy(states, (state){(word[]){first, second}, 2});
}

/* All that play can reach from some distinct states, which become the first vertices; the others
 * are numbered as they are met, breadth first. In the pool, and NULL after a failure. */
move_graph *graph_explore(const move_source *source, const onag_states *roots);

/* The same from one state of two words. */
move_graph *graph_explore_from(onag_context *ctx, const move_source *source, word first,
                               word second);

/* Calls `visit` on the vertices of each strongly connected component, after every component that
 * it leads to. */
typedef void component_fn(void *data, const uint32_t *vertices, size_t count);
void graph_components(onag_context *ctx, const move_graph *graph, component_fn *visit, void *data);

#endif
