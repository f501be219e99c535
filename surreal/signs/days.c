/* The numbers of the finite days, and a sample of day w. */
#include <onag/tree.h>

#include "base/budget.h"
#include "base/memory.h"
#include "base/slab.h"
#include "surreal/field/number.h"

enum {
    MAX_DAY = 24,
    /* One number that is kept holds its whole slab, so short lists do without. */
    FIRST_PACKED_DAY = 14,
};

typedef enum generation { NEWCOMERS, ALL_SO_FAR } generation;

/* A list with room for all its numbers. */
typedef struct roll {
    onag_context *ctx;
    object_list *list;
    bool is_packed;
    slab_cursor cursor;
} roll;

static void push_dyadic(roll *self, long numerator, long places)
{
    onag_context *ctx = self->ctx;
    const long twos = numerator != 0 ? FLINT_MIN(__builtin_ctzl((ulong)numerator), places) : places;
    const fmpq reduced = {numerator >> twos, 1L << (places - twos)};
    if (!self->is_packed) {
        const size_t mark = pool_mark(ctx);
        list_push(ctx, self->list, num_from_fmpq(ctx, &reduced));
        pool_drain(ctx, mark);
        return;
    }
    onag_number *x = slab_member_new(ctx, &self->cursor, sizeof *x);
    if (x != NULL) {
        *x = (onag_number){.base = x->base, .kind = NUMBER_RATIONAL, .rational = reduced};
        self->list->items[self->list->count++] = x;
    }
}

/* Between n and n + 1, and likewise below zero, the numbers born by a day are the multiples of
 * 2^(n + 1 - day). The newcomers are the odd multiples, and the two extreme integers. */
static const object_list *born(onag_context *ctx, size_t last_day, generation wanted)
{
    if (last_day > MAX_DAY) {
        fail(ctx, ONAG_LIMIT, "past the limit of day %d for a list of numbers", MAX_DAY);
        return NULL;
    }
    const long day = (long)last_day;
    const long first = wanted == NEWCOMERS ? 1 : 0;
    object_list *list = list_new(ctx);
    const size_t most = (size_t)1 << (day + 1 - first);
    /* Numbers in slabs do not open the field, as any others do. */
    if (num_zero(ctx) == NULL || !mem_require(ctx, most * sizeof(onag_number)) ||
        !mem_reserve(ctx, (void *)&list->items, &list->capacity, most, sizeof *list->items)) {
        return NULL;
    }
    roll out = {.ctx = ctx, .list = list, .is_packed = day >= FIRST_PACKED_DAY};
    if (wanted == NEWCOMERS && day > 0) {
        push_dyadic(&out, -day, 0);
    }
    for (long floor = -day; floor < day && budget_poll(ctx); floor++) {
        const long places = day - (floor < 0 ? -floor : floor + 1);
        const long cells = 1L << places;
        for (long cell = first; cell < cells && !failed(ctx); cell += 1 + first) {
            push_dyadic(&out, floor * cells + cell, places);
        }
    }
    push_dyadic(&out, day, 0);
    return failed(ctx) ? NULL : list;
}

onag_status onag_number_born_on(onag_context *ctx, onag_number_list **out, size_t day)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, born(ctx, day, NEWCOMERS));
}

onag_status onag_number_born_by(onag_context *ctx, onag_number_list **out, size_t day)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, born(ctx, day, ALL_SO_FAR));
}

onag_status onag_number_born_on_omega(onag_context *ctx, onag_number_list **out, size_t day)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    const object_list *dyadics = born(ctx, day, ALL_SO_FAR);
    const onag_number *epsilon = num_omega_power(ctx, num_from_long(ctx, -1));
    object_list *list = list_new(ctx);
    list_push(ctx, list, num_neg(ctx, num_omega(ctx)));
    const size_t loop_mark = pool_mark(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < dyadics->count; i++) {
        list_push(ctx, list, num_sub(ctx, dyadics->items[i], epsilon));
        list_push(ctx, list, num_add(ctx, dyadics->items[i], epsilon));
        pool_drain(ctx, loop_mark);
    }
    list_push(ctx, list, num_omega(ctx));
    return finish_object(ctx, mark, out, list);
}
