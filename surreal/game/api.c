/* The public functions that make, compare and hold games with any stops. */
#include "games/short/game.h"
#include "surreal/game/workspace.h"

onag_mixed *onag_mixed_retain(const onag_mixed *m)
{
    return object_retain(m);
}

void onag_mixed_release(onag_context *ctx, const onag_mixed *m)
{
    object_release(ctx, m);
}

onag_status onag_mixed_make(onag_context *ctx, onag_mixed **out, const onag_number *x, onag_game g)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, mixed_new(ctx, x, g));
}

const onag_number *onag_mixed_number(const onag_mixed *m)
{
    return m != NULL ? m->number : NULL;
}

onag_game onag_mixed_game(const onag_mixed *m)
{
    return m != NULL ? m->game : (onag_game){0};
}

onag_status onag_mixed_from_options(onag_context *ctx, onag_mixed **out,
                                    const onag_mixed *const *left, size_t left_count,
                                    const onag_mixed *const *right, size_t right_count,
                                    const onag_cut *more)
{
    RETURN_IF_NULL(ctx, out, some_item(left, left_count), some_item(right, right_count));
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    const option_span options[2] = {{left, left_count}, {right, right_count}};
    return finish_work(&space, mark, out, mixed_from_spans(&space, options, more));
}

static const onag_mixed *one_each(workspace *space, const onag_mixed *left, const onag_mixed *right)
{
    return mixed_from_spans(space, (option_span[]){{&left, 1}, {&right, 1}}, NULL);
}

static const onag_mixed *tiny(workspace *space, const onag_mixed *m)
{
    const onag_mixed *zero = mixed_of_number(space->ctx, num_zero(space->ctx));
    return one_each(space, zero, one_each(space, zero, mixed_neg(space, m)));
}

onag_status onag_mixed_tiny(onag_context *ctx, onag_mixed **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    return finish_work(&space, mark, out, tiny(&space, m));
}

onag_status onag_mixed_miny(onag_context *ctx, onag_mixed **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    return finish_work(&space, mark, out, mixed_neg(&space, tiny(&space, m)));
}

/* ---- Order ---- */

onag_status onag_mixed_compare(onag_context *ctx, onag_relation *out, const onag_mixed *a,
                               const onag_mixed *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    const onag_relation relation = mixed_compare(&space, a, b);
    if (!failed(ctx)) {
        *out = relation;
    }
    return finish_question(&space, mark);
}

onag_status onag_mixed_order(onag_context *ctx, int *out, const onag_mixed *a, const onag_mixed *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    const int order = mixed_order(&space, a, b);
    if (!failed(ctx)) {
        *out = order;
    }
    return finish_question(&space, mark);
}

onag_status onag_mixed_outcome(onag_context *ctx, onag_outcome *out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    const onag_relation sign = mixed_compare(&space, m, mixed_of_number(ctx, num_zero(ctx)));
    if (!failed(ctx)) {
        *out = outcome_of(sign == ONAG_GREATER || sign == ONAG_CONFUSED,
                          sign == ONAG_LESS || sign == ONAG_CONFUSED);
    }
    return finish_question(&space, mark);
}

onag_status onag_mixed_stop(onag_context *ctx, onag_number **out, const onag_mixed *m,
                            onag_player player)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, mixed_stop(ctx, m, checked_player(ctx, player)));
}

/* ---- Lists ---- */

size_t onag_mixed_list_count(const onag_mixed_list *list)
{
    return list != NULL ? ((const object_list *)list)->count : 0;
}

const onag_mixed *onag_mixed_list_get(const onag_mixed_list *list, size_t index)
{
    return index < onag_mixed_list_count(list) ? ((const object_list *)list)->items[index] : NULL;
}

void onag_mixed_list_release(onag_context *ctx, const onag_mixed_list *list)
{
    object_release(ctx, list);
}
