/* Loopy games against any number, and games with any stops. A number that is not dyadic is no stop
 * of a loopy game, so the stops decide. */
#include "games/loopy/loopy.h"

#include "base/budget.h"
#include "base/table.h"
#include "surreal/game/mixed.h"

/* The sign of a stop of that side, less x. */
static int stop_against(onag_context *ctx, const onag_loopy *g, onag_player player,
                        const onag_number *x)
{
    const node_id stop = side_plain_stop(ctx, stopper_side(ctx, g, player), player);
    if (!node_is_short(stop)) {
        return stop == NODE_ON ? 1 : -1;
    }
    onag_number *y = NULL;
    return num_compare(
        ctx, take_object(ctx, onag_number_from_game(ctx, &y, public_game(ctx, stop)), &y), x);
}

onag_status onag_loopy_compare_number(onag_context *ctx, onag_relation *out, const onag_loopy *g,
                                      const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, g, x);
    const size_t mark = pool_mark(ctx);
    bool is_dyadic = false;
    onag_relation relation = ONAG_CONFUSED;
    if (succeeded(ctx, onag_number_is(ctx, &is_dyadic, x, ONAG_DYADIC)) && is_dyadic) {
        onag_game h = {0};
        succeeded(ctx, onag_number_to_game(ctx, &h, x));
        succeeded(ctx,
                  onag_loopy_compare(ctx, &relation, g, loopy_of_game(ctx, checked_game(ctx, h))));
    } else if (stop_against(ctx, checked_loopy(ctx, g), ONAG_LEFT, x) < 0) {
        relation = ONAG_LESS;
    } else if (stop_against(ctx, g, ONAG_RIGHT, x) > 0) {
        relation = ONAG_GREATER;
    }
    if (!failed(ctx)) {
        *out = relation;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}

/* ---- Games with any stops ---- */

static const onag_number *day_of(onag_context *ctx, game_id g)
{
    return game_as_number(ctx, public_game(ctx, game_birthday(ctx, g)));
}

static const onag_number *greater(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    return num_compare(ctx, x, y) > 0 ? x : y;
}

/* A day by which all the short followers of a side are born, and so all its followers' stops. */
static const onag_number *last_day(onag_context *ctx, const loopy_side *side)
{
    if (failed(ctx) || side->graph == NULL) {
        return failed(ctx) ? NULL : day_of(ctx, side->root);
    }
    const onag_number *day = num_zero(ctx);
    for (size_t i = 0; i < side->graph->starts[2 * side->graph->count] && budget_poll(ctx); i++) {
        const node_id target = side->graph->targets[i];
        day = node_is_short(target) ? greater(ctx, day, day_of(ctx, target)) : day;
    }
    return day;
}

/* A dyadic that lies among the numbers born by that day as x does, which is no dyadic. */
static const onag_number *dyadic_like(onag_context *ctx, const onag_number *x,
                                      const onag_number *day)
{
    const onag_number *beyond = num_add(ctx, day, num_one(ctx));
    if (num_compare(ctx, greater(ctx, x, num_neg(ctx, x)), beyond) > 0) {
        return num_sign(ctx, x) > 0 ? beyond : num_neg(ctx, beyond);
    }
    const onag_number *two = num_from_long(ctx, 2);
    const onag_number *scale = num_pow(ctx, two, day);
    const onag_number *below = num_floor(ctx, num_mul(ctx, x, scale));
    return num_div(ctx, num_add(ctx, below, num_div(ctx, num_one(ctx), two)), scale);
}

typedef struct imitator {
    onag_context *ctx;
    const onag_number *day;
    hash_table made; /* from the address of a game to the handle of its stand-in */
} imitator;

/* The short game with the moves of m, and stops that the loopy game cannot tell from those of m. */
static onag_game stand_in(imitator *self, const onag_mixed *m)
{
    onag_context *ctx = self->ctx;
    uint64_t handle = 0;
    if (!stack_check(ctx) || table_get(&self->made, (uintptr_t)m, &handle)) {
        return (onag_game){(uint32_t)handle};
    }
    onag_game g = {0};
    if (has_shape(m, MIXED_BRACES)) {
        onag_game *games[2];
        for (size_t side = 0; side < 2; side++) {
            games[side] = pool_array(ctx, m->options[side]->count + 1, sizeof g);
            for (size_t i = 0; i < m->options[side]->count && !failed(ctx); i++) {
                games[side][i] = stand_in(self, m->options[side]->items[i]);
            }
        }
        succeeded(ctx, onag_game_from_options(ctx, &g, games[0], m->options[0]->count, games[1],
                                              m->options[1]->count));
    } else {
        const onag_number *day = num_add(ctx, self->day, day_of(ctx, checked_game(ctx, m->game)));
        const onag_number *x =
            is_dyadic_number(ctx, m->number) ? m->number : dyadic_like(ctx, m->number, day);
        g = short_sum(ctx, dyadic_as_game(ctx, x), m->game);
    }
    table_add(ctx, &self->made, (uintptr_t)m, g.handle);
    return g;
}

onag_status onag_loopy_compare_mixed(onag_context *ctx, onag_relation *out, const onag_loopy *g,
                                     const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, g, m);
    const size_t mark = pool_mark(ctx);
    if (has_shape(m, MIXED_HEAP)) {
        fail(ctx, ONAG_UNSUPPORTED, "a loopy game is not compared with an infinite Nim heap");
    }
    imitator copier = {ctx, num_zero(ctx), {0}};
    g = checked_loopy(ctx, g);
    for (onag_player winner = ONAG_LEFT; winner <= ONAG_RIGHT; winner++) {
        copier.day = greater(ctx, copier.day, last_day(ctx, stopper_side(ctx, g, winner)));
    }
    const onag_loopy *h = loopy_of_game(ctx, checked_game(ctx, stand_in(&copier, m)));
    table_clear(ctx, &copier.made);
    if (!failed(ctx)) {
        succeeded(ctx, onag_loopy_compare(ctx, out, g, h));
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}
