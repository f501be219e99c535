/* The three shapes of a game, and the first of them: a number plus a short game. A short game
 * differs from its stops by less than any positive surreal, so against a number that is not a
 * dyadic it is placed by its stops alone. */
#include "surreal/game/mixed.h"

#include "base/budget.h"

/* ---- Short games, with sticky failure ---- */

onag_game dyadic_as_game(onag_context *ctx, const onag_number *dyadic)
{
    onag_game g = {0};
    if (!failed(ctx)) {
        succeeded(ctx, onag_number_to_game(ctx, &g, dyadic));
    }
    return g;
}

const onag_number *game_as_number(onag_context *ctx, onag_game g)
{
    onag_number *x = NULL;
    succeeded(ctx, onag_number_from_game(ctx, &x, g));
    return pool_adopt(ctx, x);
}

bool short_is(onag_context *ctx, onag_game g, onag_game_class wanted)
{
    bool is = false;
    return succeeded(ctx, onag_game_is(ctx, &is, g, wanted)) && is;
}

onag_game short_sum(onag_context *ctx, onag_game g, onag_game h)
{
    succeeded(ctx, onag_game_add(ctx, &g, g, h));
    return g;
}

static onag_game short_difference(onag_context *ctx, onag_game g, onag_game h)
{
    succeeded(ctx, onag_game_sub(ctx, &g, g, h));
    return g;
}

static onag_game short_stop(onag_context *ctx, onag_game g, onag_player first)
{
    succeeded(ctx, onag_game_stop(ctx, &g, g, first));
    return g;
}

bool is_dyadic_number(onag_context *ctx, const onag_number *x)
{
    bool is = false;
    return !failed(ctx) && succeeded(ctx, onag_number_is(ctx, &is, x, ONAG_DYADIC)) && is;
}

/* ---- Making games ---- */

static void mixed_clear(onag_context *ctx, object *self)
{
    const onag_mixed *m = (const onag_mixed *)self;
    object_release(ctx, m->number);
    if (m->shape == MIXED_BRACES) {
        for (size_t side = 0; side < 2; side++) {
            object_release(ctx, m->options[side]);
            object_release(ctx, m->stops[side]);
        }
    } else if (m->shape == MIXED_HEAP) {
        object_release(ctx, m->rest);
        object_release(ctx, m->heap);
    }
}

const onag_mixed *mixed_new(onag_context *ctx, const onag_number *x, onag_game g)
{
    const bool is_number = short_is(ctx, g, ONAG_GAME_NUMBER);
    if (!is_number && is_dyadic_number(ctx, x)) {
        g = num_is_zero(x) ? g : short_sum(ctx, g, dyadic_as_game(ctx, x));
        x = num_zero(ctx);
    } else {
        onag_game mean = g;
        if (!is_number) {
            succeeded(ctx, onag_game_mean(ctx, &mean, g));
        }
        const onag_number *shift = game_as_number(ctx, mean);
        if (!num_is_zero(shift)) {
            x = num_add(ctx, x, shift);
            g = short_difference(ctx, g, mean);
        }
    }
    x = num_settle(ctx, x);
    onag_mixed *m = object_new(ctx, sizeof *m, 0, 0, mixed_clear);
    if (m != NULL) {
        m->number = object_retain(x);
        m->game = g;
        m->is_number = is_number;
    }
    return m;
}

const onag_mixed *mixed_of_number(onag_context *ctx, const onag_number *x)
{
    return mixed_new(ctx, x, dyadic_as_game(ctx, num_zero(ctx)));
}

const onag_mixed *mixed_of_game(onag_context *ctx, onag_game g)
{
    return mixed_new(ctx, num_zero(ctx), g);
}

const onag_mixed *mixed_of_braces(onag_context *ctx, object_list *const options[2])
{
    onag_mixed *m = object_new(ctx, sizeof *m, 0, 0, mixed_clear);
    if (m == NULL) {
        return NULL;
    }
    m->shape = MIXED_BRACES;
    m->positions = 1;
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const onag_number *best = NULL;
        for (size_t i = 0; budget_poll(ctx) && i < options[player]->count; i++) {
            const onag_mixed *option = options[player]->items[i];
            const onag_number *reply = mixed_stop(ctx, option, opponent(player));
            if (i == 0 || (num_compare(ctx, reply, best) > 0) == (player == ONAG_LEFT)) {
                best = reply;
            }
            m->positions += option->shape == MIXED_BRACES ? option->positions : 1;
        }
        m->options[player] = object_retain(options[player]);
        m->stops[player] = object_retain(best);
    }
    return failed(ctx) ? NULL : m;
}

const onag_mixed *mixed_with_heap(onag_context *ctx, const onag_mixed *rest, const ordinal *limit)
{
    if (failed(ctx) || ord_is_zero(limit)) {
        return failed(ctx) ? NULL : rest;
    }
    onag_mixed *m = object_new(ctx, sizeof *m, 0, 0, mixed_clear);
    if (m != NULL) {
        m->shape = MIXED_HEAP;
        m->rest = object_retain(rest);
        m->heap = object_retain(limit);
    }
    return m;
}

/* ---- Looking inside ---- */

const onag_number *mixed_stop(onag_context *ctx, const onag_mixed *m, onag_player first)
{
    if (failed(ctx)) {
        return NULL;
    }
    m = without_heap(m);
    if (m->shape == MIXED_BRACES || m->is_number) {
        return m->is_number ? m->number : m->stops[first];
    }
    const onag_number *offset = game_as_number(ctx, short_stop(ctx, m->game, first));
    return num_settle(ctx, num_add(ctx, m->number, offset));
}

const ordinal *mixed_limit(onag_context *ctx, const onag_mixed *m)
{
    return has_shape(m, MIXED_HEAP) ? m->heap : ord_from_ui(ctx, 0);
}

bool mixed_is_short(onag_context *ctx, const onag_mixed *m)
{
    return has_shape(m, MIXED_TRANSLATE) && is_dyadic_number(ctx, m->number);
}

onag_game mixed_as_game(onag_context *ctx, const onag_mixed *m)
{
    if (!mixed_is_short(ctx, m)) {
        fail(ctx, ONAG_UNSUPPORTED, "%s is not a short game, and this is worked out only for those",
             m->is_number ? num_brief(ctx, m->number)
                          : "a game with an infinite heap, or a stop that is not dyadic,");
    }
    return m->is_number ? dyadic_as_game(ctx, m->number) : m->game;
}

onag_relation translate_compare(onag_context *ctx, const onag_mixed *a, const onag_mixed *b)
{
    const onag_number *x = num_sub(ctx, a->number, b->number);
    const onag_game g = short_difference(ctx, a->game, b->game);
    onag_game stops[2];
    int signs[2];
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        stops[player] = short_stop(ctx, g, player);
        signs[player] = num_sign(ctx, num_add(ctx, x, game_as_number(ctx, stops[player])));
    }
    onag_relation relation = ONAG_CONFUSED;
    if (signs[ONAG_LEFT] == 0 || signs[ONAG_RIGHT] == 0) {
        const onag_game stop = stops[signs[ONAG_LEFT] == 0 ? ONAG_LEFT : ONAG_RIGHT];
        succeeded(ctx, onag_game_compare(ctx, &relation, g, stop));
    } else if (signs[ONAG_LEFT] == signs[ONAG_RIGHT]) {
        relation = signs[ONAG_LEFT] > 0 ? ONAG_GREATER : ONAG_LESS;
    }
    return relation;
}
