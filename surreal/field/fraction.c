/* Between numbers and the fractions that fit in a word. */
#include <onag/fraction.h>

#include "base/budget.h"
#include "base/memory.h"
#include "base/slab.h"
#include "surreal/field/number.h"

/* One number that is kept holds its whole slab, so short lists do without. */
enum { FEWEST_IN_SLABS = 1 << 14 };

/* On any machine such parts are fmpzs with no limbs, and an fmpz with limbs is out of range. */
static bool are_in_range(slong numerator, slong denominator)
{
    return numerator >= -ONAG_FRACTION_MAX && numerator <= ONAG_FRACTION_MAX && denominator > 0 &&
           denominator <= ONAG_FRACTION_MAX;
}

bool onag_number_as_fraction(onag_fraction *out, const onag_number *x)
{
    if (out == NULL || !num_is_rational(x) || !are_in_range(x->rational.num, x->rational.den)) {
        return false;
    }
    *out = (onag_fraction){(int32_t)x->rational.num, (int32_t)x->rational.den};
    return true;
}

static fmpq in_lowest_terms(onag_context *ctx, onag_fraction q)
{
    const slong numerator = q.numerator;
    const slong denominator = q.denominator;
    if (!are_in_range(numerator, denominator)) {
        fail(ctx, ONAG_DOMAIN,
             "a fraction needs a positive denominator, and parts below 2^30: %ld/%ld is none",
             numerator, denominator);
        return (fmpq){0, 1};
    }
    if ((denominator & (denominator - 1)) == 0) {
        const int twos = __builtin_ctzl((ulong)(numerator | denominator));
        return (fmpq){numerator >> twos, denominator >> twos};
    }
    const slong common = (slong)n_gcd((ulong)denominator, (ulong)FLINT_ABS(numerator));
    return (fmpq){numerator / common, denominator / common};
}

onag_status onag_number_from_fraction(onag_context *ctx, onag_number **out, onag_fraction q)
{
    RETURN_IF_NULL(ctx, out);
    const fmpq reduced = in_lowest_terms(ctx, q);
    /* A small rational that would be freed can take the new value instead. */
    onag_fraction old;
    if (!failed(ctx) && onag_number_as_fraction(&old, *out) && (*out)->base.references == 1) {
        (*out)->rational = reduced;
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, num_from_fmpq(ctx, &reduced));
}

/* The list has room for them. */
static void push_in_slabs(onag_context *ctx, object_list *list, const onag_fraction *fractions,
                          size_t count)
{
    const size_t size = offsetof(onag_number, terms);
    slab_cursor cursor = {0};
    /* Numbers in slabs do not open the field, as any others do. */
    if (num_zero(ctx) == NULL || !mem_require(ctx, count * size)) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        onag_number *x = slab_member_new(ctx, &cursor, size);
        if (x == NULL) {
            return;
        }
        x->kind = NUMBER_RATIONAL;
        x->is_settled = false;
        x->rational = in_lowest_terms(ctx, fractions[i]);
        list->items[list->count++] = x;
    }
}

static void push_singly(onag_context *ctx, object_list *list, const onag_fraction *fractions,
                        size_t count)
{
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        const fmpq reduced = in_lowest_terms(ctx, fractions[i]);
        list_push(ctx, list, num_from_fmpq(ctx, &reduced));
        pool_drain(ctx, mark);
    }
}

onag_status onag_number_list_from_fractions(onag_context *ctx, onag_number_list **out,
                                            const onag_fraction *fractions, size_t count)
{
    RETURN_IF_NULL(ctx, out, the_array(fractions, count));
    const size_t mark = pool_mark(ctx);
    object_list *list = list_new(ctx);
    if (list != NULL &&
        mem_reserve(ctx, (void *)&list->items, &list->capacity, count, sizeof *list->items)) {
        (count >= FEWEST_IN_SLABS ? push_in_slabs : push_singly)(ctx, list, fractions, count);
    }
    return finish_object(ctx, mark, out, list);
}
