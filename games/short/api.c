/* The public functions on games, but for their theory. */
#include "games/short/dyadic.h"

struct onag_game_list {
    object base;
    size_t count;
    uint32_t handles[];
};

game_id checked_game(onag_context *ctx, onag_game g)
{
    const game_store *store = store_of(ctx);
    if (store == NULL) {
        return NO_GAME;
    }
    const game_id id = handle_record(&store->handles, g.handle);
    if (id == NO_GAME) {
        fail(ctx, ONAG_DOMAIN,
             "the handle %lu is not a game of this context, or a rollback or reset has freed it",
             (unsigned long)g.handle);
    }
    return id;
}

onag_game public_game(onag_context *ctx, game_id g)
{
    game_store *store = store_of(ctx);
    if (store == NULL || g == NO_GAME) {
        return (onag_game){0};
    }
    game_node *node = arena_at(&store->records, g);
    if (node->handle == 0) {
        node->handle = handle_issue(ctx, &store->handles, g);
    }
    return (onag_game){node->handle};
}

onag_player checked_player(onag_context *ctx, onag_player player)
{
    if (player != ONAG_LEFT && player != ONAG_RIGHT) {
        fail(ctx, ONAG_DOMAIN, "a player is ONAG_LEFT or ONAG_RIGHT");
        return ONAG_LEFT;
    }
    return player;
}

onag_status finish_game(onag_context *ctx, onag_game *out, game_id result)
{
    const onag_game g = public_game(ctx, result);
    if (!failed(ctx)) {
        *out = g;
    }
    return finish(ctx);
}

onag_status finish_game_list(onag_context *ctx, onag_game_list **out, game_span games)
{
    const size_t mark = pool_mark(ctx);
    onag_game_list *list = object_new(ctx, sizeof *list, games.count, sizeof(game_id), NULL);
    if (list != NULL) {
        for (; list->count < games.count; list->count++) {
            list->handles[list->count] = games.items[list->count];
        }
        games_sort(ctx, list->handles, list->count);
        for (size_t i = 0; i < list->count; i++) {
            list->handles[i] = public_game(ctx, list->handles[i]).handle;
        }
    }
    return finish_object(ctx, mark, out, list);
}

/* ---- Making games ---- */

static game_id from_rational(onag_context *ctx, const mpq_t x)
{
    const size_t exponent = mpz_sizeinbase(mpq_denref(x), 2) - 1;
    if (mpz_sgn(mpq_denref(x)) <= 0 || mpz_scan1(mpq_denref(x), 0) != exponent) {
        fail(ctx, ONAG_DOMAIN, "a number is a short game only if its denominator is a power of 2");
    }
    return game_dyadic(ctx, mpq_numref(x), exponent);
}

void game_to_rational(onag_context *ctx, mpq_t out, game_id x)
{
    if (!failed(ctx)) {
        mpz_t view;
        mpq_set_z(out, game_numerator(ctx, view, x));
        mpq_div_2exp(out, out, game_exponent(ctx, x));
    }
}

static void to_integer(onag_context *ctx, mpz_t out, game_id n)
{
    if (!failed(ctx)) {
        mpz_t view;
        mpz_set(out, game_numerator(ctx, view, n));
    }
}

onag_status onag_game_from_long(onag_context *ctx, onag_game *out, long n)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(ctx, out, game_integer(ctx, n));
}

onag_status onag_game_from_mpq(onag_context *ctx, onag_game *out, const mpq_t x)
{
    RETURN_IF_NULL(ctx, out, x);
    return finish_game(ctx, out, from_rational(ctx, x));
}

onag_status onag_game_from_parts(onag_context *ctx, onag_game *out, const mpq_t x, const mpz_t ups,
                                 const mpz_t nimber)
{
    RETURN_IF_NULL(ctx, out, x, ups, nimber);
    if (mpz_sgn(nimber) < 0) {
        fail(ctx, ONAG_DOMAIN, "a nimber has a natural number of counters");
    }
    const up_star parts = {from_rational(ctx, x), game_dyadic(ctx, ups, 0),
                           game_dyadic(ctx, nimber, 0)};
    return finish_game(ctx, out, game_up_star(ctx, parts));
}

static game_span list_arguments(onag_context *ctx, game_vector *list, const onag_game *games,
                                size_t count)
{
    for (size_t i = 0; i < count; i++) {
        vector_push(ctx, list, checked_game(ctx, games[i]));
    }
    return vector_span(list);
}

onag_status onag_game_from_options(onag_context *ctx, onag_game *out, const onag_game *left,
                                   size_t left_count, const onag_game *right, size_t right_count)
{
    RETURN_IF_NULL(ctx, out, the_array(left, left_count), the_array(right, right_count));
    game_builder lists;
    builder_start(&lists);
    const game_id g = game_make(ctx, list_arguments(ctx, &lists.best[ONAG_LEFT], left, left_count),
                                list_arguments(ctx, &lists.best[ONAG_RIGHT], right, right_count));
    builder_free(ctx, &lists);
    return finish_game(ctx, out, g);
}

onag_status onag_game_born_by(onag_context *ctx, onag_game_list **out, size_t day)
{
    RETURN_IF_NULL(ctx, out);
    game_vector games;
    vector_start(&games);
    games_born_by(ctx, &games, day);
    const onag_status status = finish_game_list(ctx, out, vector_span(&games));
    vector_free(ctx, &games);
    return status;
}

/* ---- Arithmetic and order ---- */

onag_status onag_game_neg(onag_context *ctx, onag_game *out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(ctx, out, game_neg(ctx, checked_game(ctx, g)));
}

onag_status onag_game_add(onag_context *ctx, onag_game *out, onag_game g, onag_game h)
{
    RETURN_IF_NULL(ctx, out);
    const onag_game sum = public_sum(ctx, g, h);
    if (!failed(ctx)) {
        *out = sum;
    }
    return finish(ctx);
}

onag_status onag_game_sub(onag_context *ctx, onag_game *out, onag_game g, onag_game h)
{
    RETURN_IF_NULL(ctx, out);
    const game_id subtracted = checked_game(ctx, h);
    return g.handle == h.handle
               ? finish_game(ctx, out, game_zero(ctx))
               : onag_game_add(ctx, out, g, public_game(ctx, game_neg(ctx, subtracted)));
}

onag_status onag_game_mul_mpz(onag_context *ctx, onag_game *out, onag_game g, const mpz_t n)
{
    RETURN_IF_NULL(ctx, out, n);
    return finish_game(ctx, out, game_multiple(ctx, checked_game(ctx, g), n));
}

onag_status onag_game_compare(onag_context *ctx, onag_relation *out, onag_game g, onag_game h)
{
    RETURN_IF_NULL(ctx, out);
    const onag_relation relation = game_compare(ctx, checked_game(ctx, g), checked_game(ctx, h));
    if (!failed(ctx)) {
        *out = relation;
    }
    return finish(ctx);
}

onag_status onag_game_order(onag_context *ctx, int *out, onag_game g, onag_game h)
{
    RETURN_IF_NULL(ctx, out);
    const int order = game_order(ctx, checked_game(ctx, g), checked_game(ctx, h));
    if (!failed(ctx)) {
        *out = order;
    }
    return finish(ctx);
}

onag_status onag_game_outcome(onag_context *ctx, onag_outcome *out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    const onag_outcome outcome = game_outcome(ctx, checked_game(ctx, g));
    if (!failed(ctx)) {
        *out = outcome;
    }
    return finish(ctx);
}

/* ---- Looking inside ---- */

onag_status onag_game_is(onag_context *ctx, bool *out, onag_game g, onag_game_class kind)
{
    RETURN_IF_NULL(ctx, out);
    const bool is_member = game_is(ctx, checked_game(ctx, g), kind);
    if (!failed(ctx)) {
        *out = is_member;
    }
    return finish(ctx);
}

onag_status onag_game_to_mpq(onag_context *ctx, mpq_t out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    const game_id x = checked_game(ctx, g);
    if (!game_is_number(ctx, x)) {
        fail(ctx, ONAG_DOMAIN, "the game is not a number");
    }
    game_to_rational(ctx, out, x);
    return finish(ctx);
}

onag_status onag_game_to_parts(onag_context *ctx, mpq_t x, mpz_t ups, mpz_t nimber, onag_game g)
{
    RETURN_IF_NULL(ctx, x, ups, nimber);
    up_star parts;
    if (game_parts(ctx, checked_game(ctx, g), &parts)) {
        game_to_rational(ctx, x, parts.number);
        to_integer(ctx, ups, parts.ups);
        to_integer(ctx, nimber, parts.nimber);
    } else {
        fail(ctx, ONAG_DOMAIN, "the game is not a number plus ups plus a nimber");
    }
    return finish(ctx);
}

onag_status onag_game_options(onag_context *ctx, onag_game_list **out, onag_game g,
                              onag_player player)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game_list(ctx, out,
                            game_options(ctx, checked_game(ctx, g), checked_player(ctx, player)));
}

onag_status onag_game_birthday(onag_context *ctx, mpz_t out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    to_integer(ctx, out, game_birthday(ctx, checked_game(ctx, g)));
    return finish(ctx);
}

onag_status onag_game_stop(onag_context *ctx, onag_game *out, onag_game g, onag_player player)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(ctx, out, game_stop(ctx, checked_game(ctx, g), checked_player(ctx, player)));
}

/* ---- Lists ---- */

size_t onag_game_list_count(const onag_game_list *list)
{
    return list != NULL ? list->count : 0;
}

onag_game onag_game_list_get(const onag_game_list *list, size_t index)
{
    return (onag_game){index < onag_game_list_count(list) ? list->handles[index] : NO_GAME};
}

onag_game_list *onag_game_list_retain(const onag_game_list *list)
{
    return object_retain(list);
}

void onag_game_list_release(onag_context *ctx, const onag_game_list *list)
{
    object_release(ctx, list);
}
