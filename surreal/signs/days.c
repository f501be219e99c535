/* The numbers of the finite days, and a sample of day w. */
#include <onag/tree.h>

#include "base/budget.h"
#include "base/memory.h"
#include "surreal/field/number.h"

enum { MAX_DAY = 24 };

typedef enum generation { NEWCOMERS, ALL_SO_FAR } generation;

static void push_dyadic(onag_context *ctx, object_list *list, long numerator, long places)
{
    const size_t mark = pool_mark(ctx);
    const long twos = numerator != 0 ? FLINT_MIN(__builtin_ctzl((ulong)numerator), places) : places;
    const fmpq reduced = {numerator / (1L << twos), 1L << (places - twos)};
    list_push(ctx, list, num_from_fmpq(ctx, &reduced));
    pool_drain(ctx, mark);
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
    mem_require(ctx, (sizeof(onag_number) << (day + 1 - first)));
    if (wanted == NEWCOMERS && day > 0) {
        push_dyadic(ctx, list, -day, 0);
    }
    for (long floor = -day; floor < day; floor++) {
        const long places = day - (floor < 0 ? -floor : floor + 1);
        const long cells = 1L << places;
        for (long cell = first; cell < cells && budget_poll(ctx); cell += 1 + first) {
            push_dyadic(ctx, list, floor * cells + cell, places);
        }
    }
    push_dyadic(ctx, list, day, 0);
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
