/* The ordinal sum on a cut: x : h = {xL, x : hL | xR, x : hR}. */
#include "base/budget.h"
#include "base/object.h"
#include "base/table.h"

#include <onag/mixed.h>

typedef struct colon {
    onag_context *ctx;
    const onag_cut *base;
    object_list *sums;
    hash_table done; /* from the handle of h to a place in `sums` */
} colon;

static const onag_mixed *ordinal_sum(colon *self, onag_game h);

static const object_list *option_sums(colon *self, onag_game h, onag_player player)
{
    onag_context *ctx = self->ctx;
    onag_game_list *options = NULL;
    object_list *sums = list_new(ctx);
    succeeded(ctx, onag_game_options(ctx, &options, h, player));
    for (size_t i = 0; !failed(ctx) && i < onag_game_list_count(options); i++) {
        list_push(ctx, sums, ordinal_sum(self, onag_game_list_get(options, i)));
    }
    onag_game_list_release(ctx, options);
    return sums;
}

static const onag_mixed *ordinal_sum(colon *self, onag_game h)
{
    onag_context *ctx = self->ctx;
    uint64_t place = 0;
    if (!stack_check(ctx) || table_get(&self->done, h.handle, &place)) {
        return failed(ctx) ? NULL : self->sums->items[place];
    }
    const size_t mark = pool_mark(ctx);
    const object_list *left = option_sums(self, h, ONAG_LEFT);
    const object_list *right = option_sums(self, h, ONAG_RIGHT);
    onag_mixed *sum = NULL;
    if (!failed(ctx)) {
        succeeded(ctx, onag_mixed_from_options(ctx, &sum, (const onag_mixed *const *)left->items,
                                               left->count, (const onag_mixed *const *)right->items,
                                               right->count, self->base));
    }
    if (list_push(ctx, self->sums, pool_adopt(ctx, sum))) {
        table_add(ctx, &self->done, h.handle, self->sums->count - 1);
    }
    pool_drain(ctx, mark);
    return failed(ctx) ? NULL : sum;
}

onag_status onag_cut_ordinal_sum(onag_context *ctx, onag_mixed **out, const onag_cut *x,
                                 onag_game h)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    colon self = {.ctx = ctx, .base = x, .sums = list_new(ctx)};
    const onag_mixed *sum = ordinal_sum(&self, h);
    table_clear(ctx, &self.done);
    return finish_object(ctx, mark, out, sum);
}
