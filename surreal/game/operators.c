/* Operators that rebuild a game from its options: cooling, heating and the reduced form. A number
 * plus a short game goes to the short engine where it can, since nobody moves in the number. */
#include "base/budget.h"
#include "surreal/game/heap.h"
#include "surreal/game/thermograph.h"

/* {f(GL) + bonus | f(GR) - bonus}. */
static const onag_mixed *rebuild(workspace *space, const onag_mixed *m, operator_fn *f,
                                 const onag_mixed *t, const onag_mixed *bonus)
{
    onag_context *ctx = space->ctx;
    object_list *const images[2] = {list_new(ctx), list_new(ctx)};
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const object_list *options = moves_above_stops(space, m, player);
        for (size_t i = 0; budget_poll(ctx) && i < options->count; i++) {
            list_push(ctx, images[player], mixed_add(space, f(space, options->items[i], t), bonus));
        }
        bonus = mixed_neg(space, bonus);
    }
    return mixed_from_options(space, images);
}

static bool is_zero(const onag_mixed *m)
{
    return m->is_number && num_is_zero(m->number);
}

/* ---- Cooling ---- */

static operator_fn cooled;

static const void *find_cooled(workspace *space, const onag_mixed *m, const onag_mixed *t)
{
    onag_context *ctx = space->ctx;
    if (m->is_number || num_compare(ctx, t->number, mixed_temperature(space, m)) > 0) {
        return mixed_of_number(ctx, mixed_mean(space, m));
    }
    return rebuild(space, m, cooled, t, mixed_neg(space, t));
}

/* For a positive number t. Cooling is linear, and freezes a heap at once. */
static const onag_mixed *cooled(workspace *space, const onag_mixed *m, const onag_mixed *t)
{
    onag_context *ctx = space->ctx;
    m = without_heap(m);
    if (has_shape(m, MIXED_TRANSLATE) && mixed_is_short(ctx, t)) {
        onag_game g = {0};
        succeeded(ctx, onag_game_cool(ctx, &g, m->game, mixed_as_game(ctx, t)));
        return mixed_new(ctx, m->number, g);
    }
    return recall_or_find(space, FACT_COOLED, find_cooled, m, t);
}

/* Below temperature 0 the numbers themselves come apart, so only a short game can be taken there.
 */
static const onag_mixed *cool(workspace *space, const onag_mixed *m, const onag_mixed *t)
{
    onag_context *ctx = space->ctx;
    if (failed(ctx) || !t->is_number || num_compare(ctx, t->number, num_from_long(ctx, -1)) <= 0) {
        fail(ctx, ONAG_DOMAIN, "a game is cooled by a number greater than -1");
        return NULL;
    }
    const int sign = num_sign(ctx, t->number);
    if (sign >= 0) {
        return sign == 0 ? m : cooled(space, m, t);
    }
    onag_game g = mixed_as_game(ctx, m);
    succeeded(ctx, onag_game_cool(ctx, &g, g, mixed_as_game(ctx, t)));
    return mixed_of_game(ctx, g);
}

/* ---- Heating ---- */

static operator_fn heated;

static const void *find_heated(workspace *space, const onag_mixed *m, const onag_mixed *t)
{
    return rebuild(space, m, heated, t, t);
}

static const onag_mixed *heated(workspace *space, const onag_mixed *m, const onag_mixed *t)
{
    onag_context *ctx = space->ctx;
    if (failed(ctx) || m->is_number || is_zero(t)) {
        return m;
    }
    if (m->shape == MIXED_HEAP || t->shape == MIXED_HEAP) {
        fail(ctx, ONAG_UNSUPPORTED, "heating is not worked out for infinite heaps");
        return NULL;
    }
    if (m->shape == MIXED_TRANSLATE && mixed_is_short(ctx, t)) {
        onag_game g = {0};
        succeeded(ctx, onag_game_heat(ctx, &g, m->game, mixed_as_game(ctx, t)));
        return mixed_new(ctx, m->number, g);
    }
    return recall_or_find(space, FACT_HEATED, find_heated, m, t);
}

/* ---- The reduced canonical form ---- */

/* The simplest number infinitesimally close to x is its normal form without the infinitesimal
 * terms, which is the omnific integer below x plus a real. */
static const onag_number *without_infinitesimals(onag_context *ctx, const onag_number *x)
{
    if (failed(ctx) || num_is_real(x)) {
        return x;
    }
    const onag_number *whole = num_floor(ctx, x);
    onag_number *real = NULL;
    succeeded(ctx, onag_number_standard(ctx, &real, num_sub(ctx, x, whole)));
    return num_add(ctx, whole, pool_adopt(ctx, real));
}

static operator_fn rounded;

static const void *find_rounded(workspace *space, const onag_mixed *m, const onag_mixed *zero)
{
    onag_context *ctx = space->ctx;
    const onag_number *left = without_infinitesimals(ctx, mixed_stop(ctx, m, ONAG_LEFT));
    const onag_number *right = without_infinitesimals(ctx, mixed_stop(ctx, m, ONAG_RIGHT));
    return num_equal(ctx, left, right) ? mixed_of_number(ctx, left)
                                       : rebuild(space, m, rounded, zero, zero);
}

/* Replaces each position that is infinitesimally close to a number by the simplest such number. */
static const onag_mixed *rounded(workspace *space, const onag_mixed *m, const onag_mixed *zero)
{
    return recall_or_find(space, FACT_ROUNDED, find_rounded, m, zero);
}

/* Calistrate's construction, as for short games. */
static const onag_mixed *reduced(workspace *space, const onag_mixed *m)
{
    onag_context *ctx = space->ctx;
    m = without_heap(m);
    if (m->shape == MIXED_TRANSLATE) {
        onag_game g = {0};
        succeeded(ctx, onag_game_reduced(ctx, &g, m->game));
        return mixed_new(ctx, without_infinitesimals(ctx, m->number), g);
    }
    const onag_mixed *zero = mixed_of_number(ctx, num_zero(ctx));
    const onag_mixed *star = mixed_nimber(ctx, ord_from_ui(ctx, 1));
    return rounded(space, heated(space, rounded(space, m, zero), star), zero);
}

/* ---- The public functions ---- */

onag_status onag_mixed_cool_by(onag_context *ctx, onag_mixed **out, const onag_mixed *m,
                               const onag_mixed *t)
{
    RETURN_IF_NULL(ctx, out, m, t);
    return finish_operation(ctx, pool_mark(ctx), out, cool, m, t);
}

onag_status onag_mixed_heat_by(onag_context *ctx, onag_mixed **out, const onag_mixed *m,
                               const onag_mixed *t)
{
    RETURN_IF_NULL(ctx, out, m, t);
    return finish_operation(ctx, pool_mark(ctx), out, heated, m, t);
}

onag_status onag_mixed_cool(onag_context *ctx, onag_mixed **out, const onag_mixed *m, onag_game t)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    return finish_operation(ctx, mark, out, cool, m, mixed_of_game(ctx, t));
}

onag_status onag_mixed_heat(onag_context *ctx, onag_mixed **out, const onag_mixed *m, onag_game t)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    return finish_operation(ctx, mark, out, heated, m, mixed_of_game(ctx, t));
}

onag_status onag_mixed_freeze(onag_context *ctx, onag_mixed **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    return finish_work(
        &space, mark, out,
        m->is_number ? m : cool(&space, m, mixed_of_number(ctx, mixed_temperature(&space, m))));
}

onag_status onag_mixed_reduced(onag_context *ctx, onag_mixed **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    return finish_work(&space, mark, out, reduced(&space, m));
}
