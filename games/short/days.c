/* Every game born by a given day. */
#include "base/budget.h"
#include "base/table.h"
#include "games/short/game.h"

enum { LAST_DAY = 3 };

/* Appends each antichain that extends `chosen` by games from `next` on, and NO_GAME after it. */
static void list_antichains(onag_context *ctx, game_vector *out, game_vector *chosen,
                            game_span games, size_t next)
{
    for (size_t i = 0; i < chosen->count; i++) {
        vector_push(ctx, out, chosen->items[i]);
    }
    vector_push(ctx, out, NO_GAME);
    for (; next < games.count && stack_check(ctx); next++) {
        size_t confused = 0;
        while (confused < chosen->count &&
               game_compare(ctx, chosen->items[confused], games.items[next]) == ONAG_CONFUSED) {
            confused++;
        }
        if (confused == chosen->count) {
            vector_push(ctx, chosen, games.items[next]);
            list_antichains(ctx, out, chosen, games, next + 1);
            chosen->count = confused;
        }
    }
}

/* The antichain at `*next`, which moves on to the one after. */
static game_span take_antichain(const game_vector *antichains, size_t *next)
{
    game_span antichain = {antichains->items + *next, 0};
    while (antichains->items[(*next)++] != NO_GAME) {
        antichain.count++;
    }
    return antichain;
}

/* Dominated options add nothing, so each side is an antichain of the games of the day before. */
static void next_day(onag_context *ctx, game_vector *games)
{
    game_vector antichains;
    game_vector chosen;
    vector_start(&antichains);
    vector_start(&chosen);
    list_antichains(ctx, &antichains, &chosen, vector_span(games), 0);
    games->count = 0;
    hash_table seen = {0};
    for (size_t i = 0; i < antichains.count && !failed(ctx);) {
        const game_span left = take_antichain(&antichains, &i);
        for (size_t j = 0; j < antichains.count;) {
            const game_id g = game_make(ctx, left, take_antichain(&antichains, &j));
            uint64_t unused = 0;
            if (!table_get(&seen, g, &unused) && table_add(ctx, &seen, g, 0)) {
                vector_push(ctx, games, g);
            }
        }
    }
    table_clear(ctx, &seen);
    vector_free(ctx, &chosen);
    vector_free(ctx, &antichains);
}

void games_born_by(onag_context *ctx, game_vector *out, size_t day)
{
    if (day > LAST_DAY) {
        fail(ctx, ONAG_LIMIT,
             "past the list limit: games are listed up to day %d, and day 4 has trillions",
             LAST_DAY);
        return;
    }
    for (size_t i = 0; i <= day; i++) {
        next_day(ctx, out);
    }
    /* The list holds each game's negative, and sums make use of knowing which it is. */
    for (size_t i = 0; i < out->count; i++) {
        game_neg(ctx, out->items[i]);
    }
}
