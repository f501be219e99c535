/* Short games from the inside: what the ruleset search, forms and the theory build on.
 *
 * A value is an id, and equal values have equal ids. Failure is sticky: a function then
 * returns NO_GAME or false, and every function accepts NO_GAME. All of it is safe on the workers of
 * games_run_workers, except where it says otherwise. */
#ifndef GAMES_SHORT_GAME_H
#define GAMES_SHORT_GAME_H

#include "base/object.h"
#include "base/platform/workers.h"
#include "base/player.h"
#include "base/text.h"

#include <onag/game.h>

/* Below 2^31. */
typedef uint32_t game_id;

enum { NO_GAME = 0 };

static inline onag_outcome outcome_of(bool left_wins_first, bool right_wins_first)
{
    if (left_wins_first) {
        return right_wins_first ? ONAG_OUTCOME_NEXT : ONAG_OUTCOME_LEFT;
    }
    return right_wins_first ? ONAG_OUTCOME_RIGHT : ONAG_OUTCOME_PREVIOUS;
}

#define FOR_PLAYERS(player) for (onag_player player = ONAG_LEFT; (player) <= ONAG_RIGHT; (player)++)

/* workers_run, for work that makes games. */
void games_run_workers(onag_context *ctx, unsigned count, worker_fn *work, void *job);

/* ---- Lists of games ---- */

/* Borrowed. */
typedef struct game_span {
    const game_id *items;
    size_t count;
} game_span;

/* A growing list, which allocates only when it is long. It points into itself: do not copy it. */
typedef struct game_vector {
    game_id *items;
    size_t count;
    size_t capacity;
    game_id first_items[26];
} game_vector;

static inline void vector_start(game_vector *vector)
{
    vector->items = vector->first_items;
    vector->count = 0;
    vector->capacity = sizeof vector->first_items / sizeof(game_id);
}

bool vector_grow(onag_context *ctx, game_vector *vector);
void vector_free_items(onag_context *ctx, game_vector *vector);

static inline void vector_push(onag_context *ctx, game_vector *vector, game_id g)
{
    if (vector->count < vector->capacity || vector_grow(ctx, vector)) {
        vector->items[vector->count++] = g;
    }
}

static inline void vector_free(onag_context *ctx, game_vector *vector)
{
    if (vector->items != vector->first_items) {
        vector_free_items(ctx, vector);
    }
}

static inline game_span vector_span(const game_vector *vector)
{
    return (game_span){vector->items, vector->count};
}

/* ---- Making games ---- */

game_id game_zero(onag_context *ctx);
game_id game_integer(onag_context *ctx, long n);
game_id game_nimber(onag_context *ctx, long n);

/* numerator / 2^exponent, in any terms. */
game_id game_dyadic(onag_context *ctx, const mpz_t numerator, size_t exponent);

/* number + ups * up + star-nimber. The parts are games: a number, an integer, a natural number. */
typedef struct up_star {
    game_id number;
    game_id ups;
    game_id nimber;
} up_star;

game_id game_up_star(onag_context *ctx, up_star parts);

/* The value of {left | right}. The options may repeat and come in any order. */
game_id game_make(onag_context *ctx, game_span left, game_span right);

/* The same in steps, which drops each dominated option as it comes:
 *
 *     game_builder builder;
 *     builder_start(&builder);
 *     builder_add(ctx, &builder, ONAG_LEFT, option);
 *     return builder_finish(ctx, &builder);    (this frees it, after a failure too)
 */
typedef struct game_builder {
    game_vector best[2];
} game_builder;

static inline void builder_start(game_builder *builder)
{
    vector_start(&builder->best[ONAG_LEFT]);
    vector_start(&builder->best[ONAG_RIGHT]);
}

void builder_add(onag_context *ctx, game_builder *builder, onag_player player, game_id option);
game_id builder_finish(onag_context *ctx, game_builder *builder);

/* Instead of builder_finish. */
static inline void builder_free(onag_context *ctx, game_builder *builder)
{
    vector_free(ctx, &builder->best[ONAG_LEFT]);
    vector_free(ctx, &builder->best[ONAG_RIGHT]);
}

/* ---- Arithmetic and order ---- */

game_id game_neg(onag_context *ctx, game_id g);
game_id game_add(onag_context *ctx, game_id g, game_id h);
game_id game_sub(onag_context *ctx, game_id g, game_id h);
game_id game_multiple(onag_context *ctx, game_id g, const mpz_t n);

bool game_le(onag_context *ctx, game_id g, game_id h);
onag_relation game_compare(onag_context *ctx, game_id g, game_id h);
onag_outcome game_outcome(onag_context *ctx, game_id g);

/* The order of onag_game_order. */
int game_order(onag_context *ctx, game_id g, game_id h);
bool games_sort(onag_context *ctx, game_id *games, size_t count);

/* ---- Looking inside ---- */

/* The canonical options. They last as long as g, and their order depends on history. */
game_span game_options(onag_context *ctx, game_id g, onag_player player);

bool game_is_number(onag_context *ctx, game_id g);
bool game_is(onag_context *ctx, game_id g, onag_game_class kind);
game_id game_stop(onag_context *ctx, game_id g, onag_player player);

/* An integer, as a game. */
game_id game_birthday(onag_context *ctx, game_id g);

/* False, with no failure, if g is not a number plus ups plus a nimber. */
bool game_parts(onag_context *ctx, game_id g, up_star *parts);

/* A number x is numerator / 2^exponent in lowest terms. `view` needs no init or clear; the result
 * is read-only and lasts as long as x. */
mpz_srcptr game_numerator(onag_context *ctx, mpz_t view, game_id x);
size_t game_exponent(onag_context *ctx, game_id x);

/* Starts `out` with a player's options, by game_order. */
void sorted_options(onag_context *ctx, game_vector *out, game_id g, onag_player player);

/* T, if g is a number plus tiny(T) (for Left) or miny(T) (for Right) where T has a positive left
 * stop and no negative stop; otherwise NO_GAME. */
game_id tiny_threat(onag_context *ctx, game_id g, onag_player player);

/* Fills an empty list with every game born by the day. */
void games_born_by(onag_context *ctx, game_vector *out, size_t day);

/* Not for workers. */
void text_game(text_buffer *text, game_id g, onag_notation notation);

/* ---- For public functions; not for workers ---- */

/* A public handle is not the id. These go from one to the other: the first fails, with NO_GAME,
 * unless the handle names a game that this context still holds. */
game_id checked_game(onag_context *ctx, onag_game g);
onag_game public_game(onag_context *ctx, game_id g);

/* game_add for handles, which it checks. */
onag_game public_sum(onag_context *ctx, onag_game g, onag_game h);

onag_player checked_player(onag_context *ctx, onag_player player);

/* Sets `out` to the number x, unless a failure is pending. */
void game_to_rational(onag_context *ctx, mpq_t out, game_id x);

/* How a public function with an output `onag_game *out` ends. */
onag_status finish_game(onag_context *ctx, onag_game *out, game_id result);

/* The same for a list, which it makes from the games, sorted by game_order. */
onag_status finish_game_list(onag_context *ctx, onag_game_list **out, game_span games);

#endif
