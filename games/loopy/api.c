#include "games/loopy/names.h"

#include "base/budget.h"

const onag_loopy *checked_loopy(onag_context *ctx, const onag_loopy *g)
{
    FOR_PLAYERS (winner) {
        checked_game(ctx, g->sides[winner]->newest);
    }
    return failed(ctx) ? NULL : g;
}

static onag_status finish_stopper(onag_context *ctx, size_t mark, onag_loopy **out,
                                  const loopy_side *side)
{
    return finish_object(ctx, mark, out, loopy_of_stopper(ctx, side));
}

/* Whether all is well, after the pool has been drained. */
static bool has_answer(onag_context *ctx, size_t mark)
{
    pool_drain(ctx, mark);
    return !failed(ctx);
}

/* ---- Making games ---- */

onag_status onag_loopy_from_game(onag_context *ctx, onag_loopy **out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, loopy_of_game(ctx, checked_game(ctx, g)));
}

onag_status onag_loopy_from_name(onag_context *ctx, onag_loopy **out, const char *name)
{
    RETURN_IF_NULL(ctx, out, name);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, loopy_named(ctx, name));
}

onag_status onag_loopy_from_moves(onag_context *ctx, onag_loopy **out, const onag_loopy_move *moves,
                                  size_t count)
{
    RETURN_IF_NULL(ctx, out, the_array(moves, count));
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        checked_player(ctx, moves[i].player);
        if (moves[i].from > UINT32_MAX || (moves[i].game == NULL && moves[i].to > UINT32_MAX)) {
            fail(ctx, ONAG_LIMIT, "the vertices of a loopy game are numbered below 2^32");
        } else if (moves[i].game != NULL) {
            checked_loopy(ctx, moves[i].game);
        }
    }
    return finish_object(ctx, mark, out, loopy_of_moves(ctx, moves, count));
}

onag_status onag_loopy_from_sides(onag_context *ctx, onag_loopy **out, const onag_loopy *g,
                                  const onag_loopy *h)
{
    RETURN_IF_NULL(ctx, out, g, h);
    const size_t mark = pool_mark(ctx);
    const loopy_side *onside = g->sides[ONAG_LEFT];
    const loopy_side *offside = h->sides[ONAG_RIGHT];
    if (checked_loopy(ctx, g) != NULL && checked_loopy(ctx, h) != NULL &&
        !side_le(ctx, offside, onside, MAY_STAY)) {
        fail(ctx, ONAG_DOMAIN, "in G & H, the onside G must be at least the offside H");
    }
    return finish_object(ctx, mark, out, loopy_new(ctx, onside, offside));
}

/* ---- Arithmetic ---- */

onag_status onag_loopy_neg(onag_context *ctx, onag_loopy **out, const onag_loopy *g)
{
    RETURN_IF_NULL(ctx, out, g);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, loopy_neg(ctx, checked_loopy(ctx, g)));
}

onag_status onag_loopy_add(onag_context *ctx, onag_loopy **out, const onag_loopy *g,
                           const onag_loopy *h)
{
    RETURN_IF_NULL(ctx, out, g, h);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out,
                         loopy_add(ctx, checked_loopy(ctx, g), checked_loopy(ctx, h)));
}

onag_status onag_loopy_multiple(onag_context *ctx, onag_loopy **out, const onag_loopy *g,
                                const mpz_t n)
{
    RETURN_IF_NULL(ctx, out, g, n);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, loopy_multiple(ctx, checked_loopy(ctx, g), n));
}

onag_status onag_loopy_tiny(onag_context *ctx, onag_loopy **out, const onag_loopy *g)
{
    RETURN_IF_NULL(ctx, out, g);
    const size_t mark = pool_mark(ctx);
    enum { START, THREAT, END };
    const onag_loopy_move moves[] = {
        {START, ONAG_LEFT, END, NULL},
        {START, ONAG_RIGHT, THREAT, NULL},
        {THREAT, ONAG_LEFT, END, NULL},
        {THREAT, ONAG_RIGHT, END, loopy_neg(ctx, checked_loopy(ctx, g))}};
    return finish_object(ctx, mark, out, loopy_of_moves(ctx, moves, sizeof moves / sizeof *moves));
}

onag_status onag_loopy_ordinal_sum(onag_context *ctx, onag_loopy **out, const onag_loopy *g,
                                   const onag_loopy *h)
{
    RETURN_IF_NULL(ctx, out, g, h);
    const size_t mark = pool_mark(ctx);
    const loopy_side *base = only_side(ctx, checked_loopy(ctx, g));
    return finish_object(ctx, mark, out, loopy_ordinal_sum(ctx, base, checked_loopy(ctx, h)));
}

onag_status onag_loopy_side(onag_context *ctx, onag_loopy **out, const onag_loopy *g,
                            onag_player winner)
{
    RETURN_IF_NULL(ctx, out, g);
    const size_t mark = pool_mark(ctx);
    return finish_stopper(ctx, mark, out,
                          stopper_side(ctx, checked_loopy(ctx, g), checked_player(ctx, winner)));
}

onag_status onag_loopy_degree(onag_context *ctx, onag_loopy **out, const onag_loopy *g)
{
    RETURN_IF_NULL(ctx, out, g);
    const size_t mark = pool_mark(ctx);
    const onag_loopy *difference = loopy_add(ctx, g, loopy_neg(ctx, checked_loopy(ctx, g)));
    return finish_stopper(ctx, mark, out, stopper_side(ctx, difference, ONAG_LEFT));
}

/* ---- Questions ---- */

onag_status onag_loopy_compare(onag_context *ctx, onag_relation *out, const onag_loopy *g,
                               const onag_loopy *h)
{
    RETURN_IF_NULL(ctx, out, g, h);
    const bool is_le = loopy_le(ctx, checked_loopy(ctx, g), checked_loopy(ctx, h));
    const bool is_ge = loopy_le(ctx, h, g);
    if (!failed(ctx)) {
        *out = is_le ? (is_ge ? ONAG_EQUAL : ONAG_LESS) : (is_ge ? ONAG_GREATER : ONAG_CONFUSED);
    }
    return finish(ctx);
}

onag_status onag_loopy_outcome(onag_context *ctx, onag_outcome *out, const onag_loopy *g)
{
    RETURN_IF_NULL(ctx, out, g);
    const size_t mark = pool_mark(ctx);
    const onag_outcome outcome = loopy_outcome(ctx, checked_loopy(ctx, g));
    if (has_answer(ctx, mark)) {
        *out = outcome;
    }
    return finish(ctx);
}

onag_status onag_loopy_is(onag_context *ctx, bool *out, const onag_loopy *g, onag_loopy_class kind)
{
    RETURN_IF_NULL(ctx, out, g);
    const size_t mark = pool_mark(ctx);
    const bool is_member = loopy_is(ctx, checked_loopy(ctx, g), kind);
    if (has_answer(ctx, mark)) {
        *out = is_member;
    }
    return finish(ctx);
}

onag_status onag_loopy_is_like(onag_context *ctx, bool *out, const onag_loopy *g,
                               onag_game_class kind)
{
    RETURN_IF_NULL(ctx, out, g);
    const size_t mark = pool_mark(ctx);
    const bool is_member = loopy_is_like(ctx, checked_loopy(ctx, g), kind);
    if (has_answer(ctx, mark)) {
        *out = is_member;
    }
    return finish(ctx);
}

bool onag_loopy_is_canonical(const onag_loopy *g)
{
    return g != NULL && g->sides[ONAG_LEFT]->is_stopper && g->sides[ONAG_RIGHT]->is_stopper;
}

static bool require_canonical(onag_context *ctx, const onag_loopy *g)
{
    if (checked_loopy(ctx, g) != NULL && !onag_loopy_is_canonical(g)) {
        fail(ctx, ONAG_UNSUPPORTED, "a game that is kept as a graph cannot be sorted or hashed");
    }
    return !failed(ctx);
}

onag_status onag_loopy_order(onag_context *ctx, int *out, const onag_loopy *g, const onag_loopy *h)
{
    RETURN_IF_NULL(ctx, out, g, h);
    if (require_canonical(ctx, g) && require_canonical(ctx, h)) {
        int sign = side_order(ctx, g->sides[ONAG_LEFT], h->sides[ONAG_LEFT]);
        sign = sign != 0 ? sign : side_order(ctx, g->sides[ONAG_RIGHT], h->sides[ONAG_RIGHT]);
        *out = failed(ctx) ? *out : sign;
    }
    return finish(ctx);
}

onag_status onag_loopy_hash(onag_context *ctx, uint64_t *out, const onag_loopy *g)
{
    RETURN_IF_NULL(ctx, out, g);
    if (require_canonical(ctx, g)) {
        *out = hash_mix(side_hash(g->sides[ONAG_LEFT]), side_hash(g->sides[ONAG_RIGHT]));
    }
    return finish(ctx);
}

onag_status onag_loopy_to_game(onag_context *ctx, onag_game *out, const onag_loopy *g)
{
    RETURN_IF_NULL(ctx, out, g);
    return finish_game(ctx, out, loopy_to_game(ctx, checked_loopy(ctx, g)));
}

/* ---- Stoppers ---- */

/* Starts `options`, in their standard order. */
static const loopy_side *list_options(onag_context *ctx, game_vector *options, const onag_loopy *g,
                                      onag_player player)
{
    player = checked_player(ctx, player);
    const loopy_side *side = only_side(ctx, checked_loopy(ctx, g));
    if (side == NULL || side->graph == NULL) {
        sorted_options(ctx, options, side != NULL ? side->root : NO_GAME, player);
        return side;
    }
    const game_span moves = graph_moves(side->graph, 0, player);
    vector_start(options);
    for (size_t i = 0; i < moves.count; i++) {
        vector_push(ctx, options, moves.items[i]);
    }
    return side;
}

onag_status onag_loopy_option_count(onag_context *ctx, size_t *out, const onag_loopy *g,
                                    onag_player player)
{
    RETURN_IF_NULL(ctx, out, g);
    game_vector options;
    list_options(ctx, &options, g, player);
    if (!failed(ctx)) {
        *out = options.count;
    }
    vector_free(ctx, &options);
    return finish(ctx);
}

onag_status onag_loopy_option(onag_context *ctx, onag_loopy **out, const onag_loopy *g,
                              onag_player player, size_t index)
{
    RETURN_IF_NULL(ctx, out, g);
    const size_t mark = pool_mark(ctx);
    game_vector options;
    const loopy_side *side = list_options(ctx, &options, g, player);
    if (index >= options.count) {
        fail(ctx, ONAG_DOMAIN, "there is no option %zu among %zu", index, options.count);
    }
    side = failed(ctx) ? NULL : side_part(ctx, side, options.items[index], false);
    vector_free(ctx, &options);
    return finish_stopper(ctx, mark, out, side);
}

onag_status onag_loopy_stop(onag_context *ctx, onag_loopy **out, const onag_loopy *g,
                            onag_player first)
{
    RETURN_IF_NULL(ctx, out, g);
    const size_t mark = pool_mark(ctx);
    first = checked_player(ctx, first);
    return finish_stopper(ctx, mark, out,
                          side_stop(ctx, only_side(ctx, checked_loopy(ctx, g)), first));
}

onag_loopy *onag_loopy_retain(const onag_loopy *g)
{
    return object_retain(g);
}

void onag_loopy_release(onag_context *ctx, const onag_loopy *g)
{
    object_release(ctx, g);
}
