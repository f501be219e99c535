/* The stoppers that have names in Winning Ways. */
#ifndef GAMES_LOOPY_NAMES_H
#define GAMES_LOOPY_NAMES_H

#include "games/loopy/loopy.h"

/* A number, plus or minus a named game, and perhaps plus star. */
typedef struct loopy_name {
    const char *name; /* NULL if there is none */
    const char *argument;
    game_id number;
    bool is_negated;
    bool has_star;
} loopy_name;

/* Of a vertex of a canonical stopper. */
loopy_name name_of(onag_context *ctx, const move_graph *graph, node_id vertex);

bool is_pseudonumber(onag_context *ctx, const move_graph *graph, node_id n);

/* Fails if no game has that name. */
const onag_loopy *loopy_named(onag_context *ctx, const char *name);

#endif
