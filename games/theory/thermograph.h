/* Thermographs, as exact piecewise linear walls. Private to the engine. */
#ifndef GAMES_THEORY_THERMOGRAPH_H
#define GAMES_THEORY_THERMOGRAPH_H

#include "games/short/store.h"

/* From the temperature `from` up to the next segment, a wall is at intercept - t if it is sloped,
 * and otherwise at the intercept. Right's wall is held negated, so the two are alike: each is what
 * its player scores by moving first, and never rises with t. */
typedef struct segment {
    game_id from;
    game_id intercept;
    bool is_sloped;
} segment;

typedef struct wall {
    const segment *segments; /* the last one is the mast */
    size_t count;
} wall;

/* A player's wall from temperature -1 on. Empty after a failure. */
wall whole_wall(game_store *store, game_id g, onag_player player);

game_id segment_at(onag_context *ctx, segment line, game_id t);

#endif
