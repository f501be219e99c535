/* The states of Hackenbush: a word for the notation, then a word for each edge or label.
 *
 * Vertex 0 is the ground, and every edge is connected to it. A *label* is a game that stands on a
 * vertex in place of the edges that grow from there; only the search makes them. */
#ifndef GAMES_RULESETS_HACKENBUSH_H
#define GAMES_RULESETS_HACKENBUSH_H

#include "games/position/ruleset.h"
#include "games/rulesets/reading.h"

enum { MAX_VERTEX = (1 << 30) - 1 };

typedef enum hackenbush_notation { AS_EDGES, AS_STALK } hackenbush_notation;

/* A label has ONAG_NO_COLOUR, and its game in place of `to`. */
typedef struct edge {
    uint32_t from;
    uint32_t to;
    onag_colour colour;
} edge;

static inline word edge_word(edge e)
{
    return (word)e.to << 32U | (word)e.from << 2U | e.colour;
}

static inline edge edge_of(word w)
{
    return (edge){(uint32_t)w >> 2U, (uint32_t)(w >> 32U), (onag_colour)(w & 3U)};
}

/* The edges and labels of a state, on vertices that are numbered with no large gaps. */
typedef struct drawing {
    edge *edges;
    size_t count;
    size_t vertices;
} drawing;

/* The caller frees `edges`, which is NULL after a failure. */
drawing drawing_of(onag_context *ctx, state s);

game_id hackenbush_evaluate(onag_context *ctx, part_solver solver, state s);

#endif
