#include "games/short/sum_table.h"

#include "base/memory.h"
#include "base/shared_table.h"

typedef struct cell {
    uint64_t tile;
    uint32_t row;
    uint32_t column;
} cell;

static cell cell_of(onag_game g, onag_game h)
{
    const uint32_t low = g.handle < h.handle ? g.handle : h.handle;
    const uint32_t high = g.handle < h.handle ? h.handle : g.handle;
    return (cell){pair_key(low / TILE_SIDE, high / TILE_SIDE), low % TILE_SIDE, high % TILE_SIDE};
}

onag_game sum_table_find(const sum_table *table, onag_game g, onag_game h)
{
    const cell at = cell_of(g, h);
    uint64_t place = 0;
    return table_get(&table->places, at.tile, &place) ? table->tiles[place].sums[at.row][at.column]
                                                      : (onag_game){0};
}

void sum_table_add(onag_context *ctx, sum_table *table, onag_game g, onag_game h, onag_game sum)
{
    const cell at = cell_of(g, h);
    uint64_t place = table->places.count;
    if (!table_get(&table->places, at.tile, &place) &&
        mem_reserve(ctx, &table->tiles, &table->capacity, place + 1, sizeof *table->tiles) &&
        table_add(ctx, &table->places, at.tile, place)) {
        table->tiles[place] = (sum_tile){0};
    }
    if (!failed(ctx)) {
        table->tiles[place].sums[at.row][at.column] = sum;
    }
}

void sum_table_clear(onag_context *ctx, sum_table *table)
{
    table_clear(ctx, &table->places);
    mem_free(ctx, table->tiles);
    *table = (sum_table){0};
}
