/* Negatives, sums and products. */
#include "base/budget.h"
#include "surreal/game/heap.h"

static const void *find_negative(workspace *space, const onag_mixed *m, const onag_mixed *same)
{
    (void)same;
    onag_context *ctx = space->ctx;
    object_list *const options[2] = {list_new(ctx), list_new(ctx)};
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        for (size_t i = 0; budget_poll(ctx) && i < m->options[player]->count; i++) {
            list_push(ctx, options[opponent(player)],
                      shared_copy(space, mixed_neg(space, m->options[player]->items[i])));
        }
    }
    return mixed_from_canonical(space, options);
}

const onag_mixed *mixed_neg(workspace *space, const onag_mixed *m)
{
    onag_context *ctx = space->ctx;
    if (has_shape(m, MIXED_HEAP)) {
        return mixed_with_heap(ctx, mixed_neg(space, m->rest), m->heap);
    }
    if (has_shape(m, MIXED_TRANSLATE)) {
        onag_game g = {0};
        succeeded(ctx, onag_game_neg(ctx, &g, m->game));
        return mixed_new(ctx, num_neg(ctx, m->number), g);
    }
    return recall_or_find(space, FACT_NEGATIVE, find_negative, m, m);
}

/* By the translation theorem a number adds no options, and it leaves a canonical form canonical. */
static const void *find_sum(workspace *space, const onag_mixed *a, const onag_mixed *b)
{
    onag_context *ctx = space->ctx;
    object_list *const options[2] = {list_new(ctx), list_new(ctx)};
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const object_list *in_a = moves_above_stops(space, a, player);
        const object_list *in_b = moves_above_stops(space, b, player);
        for (size_t i = 0; budget_poll(ctx) && i < in_a->count + in_b->count; i++) {
            const onag_mixed *sum = i < in_a->count
                                        ? mixed_add(space, in_a->items[i], b)
                                        : mixed_add(space, a, in_b->items[i - in_a->count]);
            list_push(ctx, options[player], shared_copy(space, sum));
        }
    }
    return a->is_number || b->is_number ? mixed_from_canonical(space, options)
                                        : mixed_from_options(space, options);
}

const onag_mixed *mixed_add(workspace *space, const onag_mixed *a, const onag_mixed *b)
{
    onag_context *ctx = space->ctx;
    if (failed(ctx)) {
        return NULL;
    }
    if (a->shape == MIXED_TRANSLATE && b->shape == MIXED_TRANSLATE) {
        const onag_game g = short_sum(ctx, a->game, b->game);
        return mixed_new(ctx, num_add(ctx, a->number, b->number), g);
    }
    if (a->shape == MIXED_HEAP || b->shape == MIXED_HEAP) {
        const ordinal *limit = ord_nim_add(ctx, mixed_limit(ctx, a), mixed_limit(ctx, b));
        return mixed_with_heap(ctx, mixed_add(space, without_heap(a), without_heap(b)), limit);
    }
    return recall_or_find(space, FACT_SUM, find_sum, a, b);
}

const onag_mixed *mixed_sub(workspace *space, const onag_mixed *a, const onag_mixed *b)
{
    return mixed_add(space, a, mixed_neg(space, b));
}

/* ---- Products ---- */

static const onag_mixed *multiple(workspace *space, const onag_mixed *m, const onag_number *count)
{
    onag_context *ctx = space->ctx;
    mpz_t n;
    mpz_init(n);
    succeeded(ctx, onag_number_to_mpz(ctx, n, count));
    const onag_mixed *total = NULL;
    if (m->shape == MIXED_TRANSLATE) {
        onag_game g = {0};
        succeeded(ctx, onag_game_mul_mpz(ctx, &g, m->game, n));
        total = mixed_new(ctx, num_mul(ctx, m->number, count), g);
    } else {
        m = mpz_sgn(n) < 0 ? mixed_neg(space, m) : m;
        mpz_abs(n, n);
        total = mixed_of_number(ctx, num_zero(ctx));
        for (size_t bit = mpz_sizeinbase(n, 2); bit-- > 0 && budget_poll(ctx);) {
            total = mixed_add(space, total, total);
            total = mpz_tstbit(n, bit) ? mixed_add(space, total, m) : total;
        }
    }
    mpz_clear(n);
    return total;
}

static bool is_finite_integer(onag_context *ctx, const onag_mixed *m)
{
    return m->is_number && mixed_is_short(ctx, m) &&
           short_is(ctx, mixed_as_game(ctx, m), ONAG_GAME_INTEGER);
}

/* Conway's product respects equality only on numbers and on impartial games. */
static const onag_mixed *product(workspace *space, const onag_mixed *a, const onag_mixed *b)
{
    onag_context *ctx = space->ctx;
    if (a->is_number && b->is_number) {
        return mixed_new(ctx, num_mul(ctx, a->number, b->number), a->game);
    }
    if (is_finite_integer(ctx, a) || is_finite_integer(ctx, b)) {
        return a->is_number ? multiple(space, b, a->number) : multiple(space, a, b->number);
    }
    if (mixed_is_nimber(ctx, a) && mixed_is_nimber(ctx, b)) {
        return mixed_nimber(ctx, ord_nim_mul(ctx, mixed_heap(ctx, a), mixed_heap(ctx, b)));
    }
    fail(ctx, ONAG_DOMAIN, "the product of these games depends on their forms");
    return NULL;
}

/* ---- The public functions ---- */

onag_status onag_mixed_neg(onag_context *ctx, onag_mixed **out, const onag_mixed *a)
{
    RETURN_IF_NULL(ctx, out, a);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    return finish_work(&space, mark, out, mixed_neg(&space, a));
}

onag_status onag_mixed_add(onag_context *ctx, onag_mixed **out, const onag_mixed *a,
                           const onag_mixed *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    return finish_operation(ctx, pool_mark(ctx), out, mixed_add, a, b);
}

onag_status onag_mixed_sub(onag_context *ctx, onag_mixed **out, const onag_mixed *a,
                           const onag_mixed *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    return finish_operation(ctx, pool_mark(ctx), out, mixed_sub, a, b);
}

onag_status onag_mixed_mul(onag_context *ctx, onag_mixed **out, const onag_mixed *a,
                           const onag_mixed *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    return finish_operation(ctx, pool_mark(ctx), out, product, a, b);
}
