/* The sums that callers have asked for, by their handles. Not for workers.
 *
 * They are many, and seldom within other sums, so they stay out of the engine's own table. Games
 * that are listed together have neighbouring handles, and so a loop over a list stays within a few
 * tiles.
 */
#ifndef GAMES_SHORT_SUM_TABLE_H
#define GAMES_SHORT_SUM_TABLE_H

#include "base/table.h"

#include <onag/game.h>

enum { TILE_SIDE = 8 };

typedef struct sum_tile {
    onag_game sums[TILE_SIDE][TILE_SIDE];
} sum_tile;

/* Empty when zeroed. */
typedef struct sum_table {
    hash_table places; /* of the tiles */
    sum_tile *tiles;
    size_t capacity;
} sum_table;

/* Its handle is 0 if the sum is not there. */
onag_game sum_table_find(const sum_table *table, onag_game g, onag_game h);

/* Adds nothing while a failure is pending. */
void sum_table_add(onag_context *ctx, sum_table *table, onag_game g, onag_game h, onag_game sum);

void sum_table_clear(onag_context *ctx, sum_table *table);

#endif
