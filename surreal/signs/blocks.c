/* The length of the signs of a series whose exponents fall by steps with no common measure. It is
 * squeezed: from above by all the exponents that may occur, and from below by terms that do. */
#include "surreal/signs/blocks.h"

#include "base/budget.h"
#include "surreal/real/real.h"
#include "surreal/series/endless.h"
#include "surreal/series/expansion.h"
#include "surreal/signs/dyadic.h"

enum { MAX_AXIS_VALUES = 64, MAX_SHAPES = 2000, LARGE = 3 };

static bool take_axes(survey *s, const object_list *forms)
{
    for (size_t i = 0; i < forms->count; i++) {
        if (!num_is_form(forms->items[i])) {
            return false;
        }
        for (size_t k = 0; k < num_term_count(forms->items[i]); k++) {
            const onag_number *exponent = num_term(s->ctx, forms->items[i], k).exponent;
            size_t place = 0;
            while (place < s->axis_count && !num_equal(s->ctx, s->axes[place].exponent, exponent)) {
                place++;
            }
            if (place == MAX_AXES) {
                return false;
            }
            s->axis_count = FLINT_MAX(s->axis_count, place + 1);
            s->axes[place].exponent = exponent;
            s->axes[place].is_limit |= k == 0 && forms == s->where.drops;
        }
    }
    return true;
}

/* Also narrows `grid` to divide them, or to 1/3 if one is not dyadic, which gives the most signs.
 */
static spread spread_of(onag_context *ctx, const onag_number **grid, const object_list *forms,
                        const axis *on)
{
    spread range = {NULL, NULL};
    for (size_t i = 0; i < forms->count && budget_poll(ctx); i++) {
        const onag_number *r = num_coefficient(ctx, forms->items[i], on->exponent);
        widen(ctx, &range, r);
        if (!num_is_rational(r) || !rational_is_dyadic(&r->rational)) {
            *grid = num_from_ratio(ctx, 1, 3);
        } else if (!failed(ctx) && rational_is_dyadic(&(*grid)->rational)) {
            const onag_number *own =
                num_div(ctx, num_one(ctx), num_from_fmpz(ctx, fmpq_denref(&r->rational)));
            *grid = num_compare(ctx, own, *grid) < 0 ? own : *grid;
        }
    }
    return range;
}

/* The least fall on the axis for each fall of the scale; NULL unless it is positive. */
static const onag_number *least_slope(const survey *s, const axis *on)
{
    onag_context *ctx = s->ctx;
    spread slopes = {NULL, NULL};
    for (size_t i = 0; i < s->where.drops->count; i++) {
        const onag_number *drop = s->where.drops->items[i];
        const onag_number *along = component_along(ctx, drop, s->scale);
        if (!num_is_zero(along)) {
            widen(ctx, &slopes, num_div(ctx, num_coefficient(ctx, drop, on->exponent), along));
        }
    }
    return num_sign(ctx, slopes.least) > 0 ? slopes.least : NULL;
}

/* Lists the values of an axis, and extends the reach to where they hold. */
static bool fill_axis(survey *s, axis *on, const onag_number *highest_offset)
{
    onag_context *ctx = s->ctx;
    const onag_number *grid = num_one(ctx);
    const spread starts = spread_of(ctx, &grid, s->where.offsets, on);
    const spread falls = spread_of(ctx, &grid, s->where.drops, on);
    const onag_number *large = num_from_long(ctx, LARGE);
    const onag_number *beyond = num_from_long(ctx, LARGE + 1);
    on->is_growing = num_sign(ctx, falls.least) < 0;
    spread range = {num_sign(ctx, falls.most) > 0 ? num_neg(ctx, beyond) : starts.least,
                    on->is_growing ? beyond : starts.most};
    const onag_number *slope = on->is_growing ? NULL : least_slope(s, on);
    if (slope != NULL) {
        const onag_number *fall = num_div(ctx, num_add(ctx, starts.most, num_one(ctx)), slope);
        const onag_number *reach = num_ceil(ctx, num_sub(ctx, fall, highest_offset));
        s->reach = num_compare(ctx, reach, s->reach) > 0 ? reach : s->reach;
        range.most = num_neg(ctx, large);
    }
    /* Past LARGE, a negative value differs from the one after it only in the length of a run. */
    widen(ctx, &range, range.most);
    widen(ctx, &range, on->is_growing ? large : range.least);
    const onag_number *end = num_mul(ctx, num_ceil(ctx, num_div(ctx, range.most, grid)), grid);
    const onag_number *r = num_mul(ctx, num_floor(ctx, num_div(ctx, range.least, grid)), grid);
    on->values = list_new(ctx);
    for (; num_compare(ctx, r, end) <= 0 && list_push(ctx, on->values, r);
         r = num_add(ctx, r, grid)) {
        if (on->values->count > MAX_AXIS_VALUES) {
            return false;
        }
    }
    return !failed(ctx);
}

/* Two samples of an exponent, and the number of limits within a block that it can be part of. */
typedef struct shape {
    const onag_number *first;
    const onag_number *second;
    ulong limits;
} shape;

/* The greatest degree over all the choices on the axes from `index` on. */
static const ordinal *greatest_degree(const survey *s, size_t index, shape so_far)
{
    onag_context *ctx = s->ctx;
    if (index == s->axis_count) {
        const family_degree found =
            degree_of_family(ctx, s->along.signs, so_far.first, so_far.second);
        return ord_add(ctx, s->is_dyadic ? found.dyadic : found.non_dyadic,
                       ord_from_ui(ctx, so_far.limits));
    }
    const axis *on = &s->axes[index];
    const onag_number *power = num_omega_power(ctx, on->exponent);
    const bool is_inner_limit = on->is_limit && !num_equal(ctx, power, s->scale);
    const ordinal *greatest = s->along.degree;
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < on->values->count; i++) {
        const onag_number *r = on->values->items[i];
        const onag_number *part = num_mul(ctx, r, power);
        shape next = {num_add(ctx, so_far.first, part), num_add(ctx, so_far.second, part),
                      so_far.limits};
        if (on->is_growing && num_compare(ctx, r, num_from_long(ctx, LARGE)) >= 0) {
            next.second = num_add(ctx, next.second, power);
        }
        next.limits += is_inner_limit && num_compare(ctx, r, num_from_long(ctx, -LARGE)) <= 0;
        greatest = pool_keep(ctx, mark,
                             greater_ordinal(ctx, greatest, greatest_degree(s, index + 1, next)));
    }
    return greatest;
}

/* NULL, with no failure, if there are too many shapes. */
static const ordinal *degree_from_above(survey *s)
{
    onag_context *ctx = s->ctx;
    if (!take_axes(s, s->where.drops) || !take_axes(s, s->where.offsets)) {
        return NULL;
    }
    spread offsets = {NULL, NULL};
    for (size_t i = 0; i < s->where.offsets->count; i++) {
        widen(ctx, &offsets, component_along(ctx, s->where.offsets->items[i], s->scale));
    }
    double shapes = 1;
    for (size_t i = 0; i < s->axis_count; i++) {
        if (!fill_axis(s, &s->axes[i], offsets.most)) {
            return NULL;
        }
        shapes *= (double)s->axes[i].values->count;
    }
    return shapes <= MAX_SHAPES
               ? greatest_degree(s, 0, (shape){s->along.centre, s->along.centre, 0})
               : NULL;
}

tail measure_blocks(onag_context *ctx, const onag_number *x)
{
    survey s = {.ctx = ctx, .scale = num_zero(ctx), .reach = num_one(ctx)};
    term leading;
    if (!num_support(ctx, &s.where, x) || s.where.drops->count < 2 ||
        !num_leading(ctx, &leading, x)) {
        return (tail){0};
    }
    bool is_nested = false;
    for (size_t i = 0; i < s.where.drops->count; i++) {
        const onag_number *drop = s.where.drops->items[i];
        is_nested = is_nested || (i > 0 && compare_classes(ctx, drop, s.scale) != 0);
        s.scale = wider_scale(ctx, s.scale, drop);
    }
    term widest = {NULL, NULL};
    num_leading(ctx, &widest, s.scale);
    s.scale = num_omega_power(ctx, widest.exponent);
    s.along = spine_of(ctx, leading.exponent, s.scale);
    s.x = num_div(ctx, x, num_omega_power(ctx, s.along.centre));
    if (compare_classes(ctx, scale_of(ctx, s.x), s.scale) != 0 || !num_is_endless(ctx, s.x) ||
        !num_support(ctx, &s.where, s.x)) {
        return (tail){0};
    }
    s.is_dyadic = is_written_dyadic(ctx, x);
    const ordinal *most = degree_from_above(&s);
    const ordinal *least = most != NULL ? degree_from_below(&s, most) : NULL;
    if (failed(ctx) || least == NULL || ord_compare(least, most) != 0) {
        return (tail){.doubt =
                          "its exponents fall by unrelated steps, and it is not known which of "
                          "them occur"};
    }
    const onag_number *start = num_sub(ctx, s.along.centre, num_mul(ctx, s.reach, s.scale));
    return (tail){.terms = x,
                  .head = num_head(ctx, x, num_sub(ctx, start, s.scale)),
                  .bound = s.along.signs,
                  .degree = least,
                  .is_nested = is_nested};
}
