/* The numbers of the finite days, and a sample of day w. */
#include <onag/fraction.h>
#include <onag/tree.h>

#include "base/budget.h"
#include "surreal/field/number.h"

enum { MAX_DAY = 24 };

typedef enum generation { NEWCOMERS, ALL_SO_FAR } generation;

/* 0 after a failure. */
static size_t count_born(onag_context *ctx, size_t day, generation wanted)
{
    if (day > MAX_DAY) {
        fail(ctx, ONAG_LIMIT, "past the limit of day %d for a list of numbers", MAX_DAY);
    }
    return failed(ctx) ? 0 : wanted == NEWCOMERS ? (size_t)1 << day : ((size_t)2 << day) - 1;
}

/* Between n and n + 1, and likewise below zero, the numbers born by a day are the multiples of
 * 2^(n + 1 - day). The newcomers are the odd multiples, and the two extreme integers. */
static void fill_born(onag_context *ctx, onag_fraction *next, int32_t day, generation wanted)
{
    const int32_t first = wanted == NEWCOMERS ? 1 : 0;
    if (wanted == NEWCOMERS && day > 0) {
        *next++ = (onag_fraction){-day, 1};
    }
    for (int32_t floor = -day; floor < day && budget_poll(ctx); floor++) {
        const int32_t cells = 1 << (day - (floor < 0 ? -floor : floor + 1));
        for (int32_t cell = first; cell < cells; cell += 1 + first) {
            const int twos = __builtin_ctz((unsigned)(cell | cells));
            *next++ = (onag_fraction){(floor * cells + cell) >> twos, cells >> twos};
        }
    }
    *next = (onag_fraction){day, 1};
}

static onag_status give_fractions(onag_context *ctx, size_t *count, onag_fraction *fractions,
                                  size_t room, size_t day, generation wanted)
{
    const size_t needed = count_born(ctx, day, wanted);
    if (needed > 0 && needed <= room) {
        fill_born(ctx, fractions, (int32_t)day, wanted);
    }
    if (!failed(ctx)) {
        *count = needed;
    }
    return finish(ctx);
}

onag_status onag_fractions_born_on(onag_context *ctx, size_t *count, onag_fraction *fractions,
                                   size_t room, size_t day)
{
    RETURN_IF_NULL(ctx, count, the_array(fractions, room));
    return give_fractions(ctx, count, fractions, room, day, NEWCOMERS);
}

onag_status onag_fractions_born_by(onag_context *ctx, size_t *count, onag_fraction *fractions,
                                   size_t room, size_t day)
{
    RETURN_IF_NULL(ctx, count, the_array(fractions, room));
    return give_fractions(ctx, count, fractions, room, day, ALL_SO_FAR);
}

static const object_list *born(onag_context *ctx, size_t day, generation wanted)
{
    const size_t mark = pool_mark(ctx);
    const size_t count = count_born(ctx, day, wanted);
    onag_fraction *fractions = pool_array(ctx, count, sizeof *fractions);
    if (fractions == NULL) {
        return NULL;
    }
    fill_born(ctx, fractions, (int32_t)day, wanted);
    onag_number_list *out = NULL;
    const onag_status status = onag_number_list_from_fractions(ctx, &out, fractions, count);
    return pool_keep(ctx, mark, take_object(ctx, status, (const void *)&out));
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
