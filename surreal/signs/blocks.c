/* The length of the signs of a series whose exponents fall by steps with no common measure. It is
 * squeezed: from above by all the exponents that may occur, and from below by terms that do. */
#include "surreal/signs/tail.h"

#include "base/budget.h"
#include "surreal/real/real.h"
#include "surreal/series/endless.h"
#include "surreal/series/expansion.h"
#include "surreal/series/progression.h"
#include "surreal/series/support.h"
#include "surreal/signs/dyadic.h"

enum { MAX_AXES = 8, MAX_AXIS_VALUES = 64, MAX_SHAPES = 2000, LARGE = 3 };

/* The coefficient of one power of w in the exponents. */
typedef struct axis {
    const onag_number *exponent;
    object_list *values; /* that stand for all that it takes far out */
    bool is_growing;     /* the values above LARGE stand for ever larger ones */
    bool is_limit;       /* a drop leads with it, so it falls for ever within a block */
} axis;

typedef struct survey {
    onag_context *ctx;
    const onag_number *x; /* divided by w^centre */
    spine along;
    support where;
    const onag_number *scale; /* the power of w that the widest drops lead with */
    const onag_number
        *reach; /* how many times the scale the exponents fall before they are regular */
    axis axes[MAX_AXES];
    size_t axis_count;
    bool is_dyadic;
} survey;

/* ---- From above ---- */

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

/* The least and the greatest of the numbers' coefficients on an axis. */
typedef struct spread {
    const onag_number *least;
    const onag_number *most;
} spread;

static void widen(onag_context *ctx, spread *range, const onag_number *r)
{
    range->least = range->least == NULL || num_compare(ctx, r, range->least) < 0 ? r : range->least;
    range->most = range->most == NULL || num_compare(ctx, r, range->most) > 0 ? r : range->most;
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

/* ---- From below ---- */

/* A measure of exponents that is additive, and zero on the multiples of one drop. */
typedef struct edge {
    const onag_number *drop;
    const onag_number *scale;
    const onag_number *constant; /* an irrational that is measured as w; or NULL */
    int sign;
} edge;

/* a + b*constant as a + b*w, which keeps sums. NULL if r is of no such form. */
static const onag_number *unfolded(onag_context *ctx, const onag_number *r,
                                   const onag_number *constant)
{
    if (constant == NULL || num_is_rational(r)) {
        return r;
    }
    const term_list *summands = real_summands(ctx, r);
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; !failed(ctx) && i < summands->count; i++) {
        const term t = summands->items[i];
        if (!num_is_rational(t.exponent) && !num_equal(ctx, t.exponent, constant)) {
            return NULL;
        }
        sum = num_add(
            ctx, sum,
            num_mul(ctx, t.coefficient, num_is_rational(t.exponent) ? t.exponent : num_omega(ctx)));
    }
    return sum;
}

/* A determinant of the exponent and the drop, which is positive inside the cone of the drops. */
static const onag_number *height_over(onag_context *ctx, const edge *e, const onag_number *exponent)
{
    const onag_number *own = component_along(ctx, exponent, e->scale);
    const onag_number *other = component_along(ctx, e->drop, e->scale);
    const onag_number *mine = e->constant != NULL ? unfolded(ctx, own, e->constant) : exponent;
    const onag_number *theirs = e->constant != NULL ? unfolded(ctx, other, e->constant) : e->drop;
    if (mine == NULL || theirs == NULL) {
        return NULL;
    }
    return num_mul(ctx, num_from_long(ctx, e->sign),
                   num_sub(ctx, num_mul(ctx, mine, other), num_mul(ctx, theirs, own)));
}

/* Whether each drop lies above the edge, or is a rational multiple of its own. */
static bool is_edge(onag_context *ctx, const edge *e, const support *where)
{
    for (size_t i = 0; i < where->offsets->count; i++) {
        if (height_over(ctx, e, where->offsets->items[i]) == NULL) {
            return false;
        }
    }
    for (size_t i = 0; i < where->drops->count; i++) {
        const onag_number *height = height_over(ctx, e, where->drops->items[i]);
        const int sign = height != NULL ? num_sign(ctx, height) : -1;
        if (sign < 0 ||
            (sign == 0 && rational_ratio(ctx, where->drops->items[i], e->drop) == NULL)) {
            return false;
        }
    }
    return !failed(ctx);
}

/* The terms of x that lie highest over an edge. As a valuation does, this keeps products, quotients
 * and power series; a sum keeps its highest summands, so that no term of the result is changed by
 * those that are left out. */
static const onag_number *terms_on_edge(onag_context *ctx, const edge *e, const onag_number *x,
                                        const onag_number *level);

static const onag_number *form_at_level(onag_context *ctx, const edge *e, const onag_number *form,
                                        const onag_number *level)
{
    term_list *kept = terms_new(ctx);
    for (size_t i = 0; i < num_term_count(form) && budget_poll(ctx); i++) {
        const term t = num_term(ctx, form, i);
        if (num_equal(ctx, height_over(ctx, e, t.exponent), level)) {
            terms_push(ctx, kept, t.coefficient, t.exponent);
        }
    }
    return num_from_list(ctx, kept);
}

static const onag_number *argument_on_edge(onag_context *ctx, const onag_number *x, const void *e)
{
    return terms_on_edge(ctx, e, x, num_zero(ctx));
}

static const onag_number *terms_on_edge(onag_context *ctx, const edge *e, const onag_number *x,
                                        const onag_number *level)
{
    x = with_powers_above(ctx, x);
    const term_list *above = formal_numerator(ctx, x);
    const term_list *below = formal_denominator(ctx, x);
    if (!stack_check(ctx)) {
        return NULL;
    }
    const onag_number *divisor = below->items[0].coefficient;
    const onag_number *top = height_over(ctx, e, num_term(ctx, divisor, 0).exponent);
    if (top == NULL) {
        fail(ctx, ONAG_UNSUPPORTED, "the exponents of %s have no common measure",
             num_brief(ctx, x));
    }
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; !failed(ctx) && i < above->count; i++) {
        const term t = above->items[i];
        const onag_number *factor = form_at_level(ctx, e, t.coefficient, num_add(ctx, level, top));
        sum = num_add(ctx, sum,
                      num_mul(ctx, factor, map_monomial(ctx, t.exponent, argument_on_edge, e)));
    }
    return num_div(ctx, sum, form_at_level(ctx, e, divisor, top));
}

/* The degree that the terms of a series with one step prove; that of the spine if there is none. */
static const ordinal *degree_of_subseries(const survey *s, const onag_number *terms)
{
    onag_context *ctx = s->ctx;
    const onag_number *step = common_step(ctx, terms);
    if (!num_is_form(step)) {
        return s->along.degree;
    }
    terms = num_mul(ctx, terms, num_omega_power(ctx, s->along.centre));
    const onag_number *start = NULL;
    const ordinal *least =
        degree_of_parts(ctx, &start, &s->along, split_by_step(ctx, terms, step), step).least;
    return least != NULL ? least : s->along.degree;
}

static const ordinal *degree_on_edge(const survey *s, const edge *e)
{
    onag_context *ctx = s->ctx;
    if (num_is_zero(component_along(ctx, e->drop, s->scale)) || !is_edge(ctx, e, &s->where)) {
        return s->along.degree;
    }
    spread levels = {NULL, NULL};
    for (size_t i = 0; i < s->where.offsets->count; i++) {
        widen(ctx, &levels, height_over(ctx, e, s->where.offsets->items[i]));
    }
    return degree_of_subseries(s, terms_on_edge(ctx, e, s->x, levels.most));
}

/* The irrational constant in the first of the widest drops that has one; or NULL. */
static const onag_number *first_constant(const survey *s)
{
    onag_context *ctx = s->ctx;
    for (size_t i = 0; i < s->where.drops->count; i++) {
        const onag_number *r = component_along(ctx, s->where.drops->items[i], s->scale);
        const term_list *summands = num_is_rational(r) ? NULL : real_summands(ctx, r);
        for (size_t k = 0; summands != NULL && k < summands->count; k++) {
            if (!num_is_rational(real_decide_rational(ctx, summands->items[k].exponent))) {
                return summands->items[k].exponent;
            }
        }
    }
    return NULL;
}

/* Whether a series that starts with 1 has only powers of two as coefficients, up to sign. */
static bool has_binary_coefficients(onag_context *ctx, const onag_number *f)
{
    if (failed(ctx) || f->kind != NUMBER_QUOTIENT || num_term_count(f->quotient.numerator) != 1 ||
        num_term_count(f->quotient.denominator) != 2) {
        return false;
    }
    const term *below = f->quotient.denominator->terms;
    const onag_number *ratio = num_div(ctx, below[1].coefficient, below[0].coefficient);
    return is_written_dyadic(ctx, ratio) &&
           is_written_dyadic(ctx, num_div(ctx, num_one(ctx), ratio));
}

/* If x is its first block times a series with one step, each term of that series gives a copy of
 * the block. If the same coefficients are dyadic in all, none is shorter than an early one. */
static const ordinal *degree_of_copies(const survey *s)
{
    onag_context *ctx = s->ctx;
    const ordinal *least = s->along.degree;
    const onag_number *block = first_block(ctx, s->x);
    const onag_number *factor = num_div(ctx, s->x, block);
    const onag_number *step = num_is_form(block) ? NULL : common_step(ctx, factor);
    const term_list *parts = num_is_form(step) ? split_by_step(ctx, factor, step) : NULL;
    line copies;
    if (parts == NULL || !(s->is_dyadic || has_binary_coefficients(ctx, factor)) ||
        parts->count > 1 || compare_classes(ctx, step, s->scale) != 0 ||
        !survey_line(ctx, &copies, &s->along, parts->items[0].exponent, step)) {
        return least;
    }
    const coefficient_study study =
        study_coefficients(ctx, part_in_steps(ctx, parts->items[0], step), copies.period);
    const onag_number *period = num_from_long(ctx, (long)copies.period);
    const onag_number *late = num_mul(ctx, period, num_add(ctx, copies.regular, s->reach));
    for (ulong i = 0; i < copies.period && budget_poll(ctx); i++) {
        const onag_number *fall =
            num_mul(ctx, num_add(ctx, late, num_from_long(ctx, (long)i)), step);
        const onag_number *shift = num_sub(ctx, num_add(ctx, s->along.centre, copies.offset), fall);
        const ordinal *degree =
            study.classes[i].non_zero == INFINITELY_OFTEN
                ? measure_progressions(ctx, num_mul(ctx, block, num_omega_power(ctx, shift))).degree
                : NULL;
        least = degree != NULL ? greater_ordinal(ctx, least, ord_successor(ctx, degree)) : least;
    }
    return least;
}

static const ordinal *degree_from_below(const survey *s, const ordinal *most)
{
    onag_context *ctx = s->ctx;
    const ordinal *least = s->along.degree;
    const onag_number *constant = first_constant(s);
    for (size_t i = 0; i < 4 * s->where.drops->count; i++) {
        if (failed(ctx) || ord_compare(least, most) == 0) {
            break;
        }
        const edge e = {s->where.drops->items[i / 4], s->scale, i & 2 ? constant : NULL,
                        i & 1 ? -1 : 1};
        least = greater_ordinal(ctx, least, degree_on_edge(s, &e));
    }
    return !failed(ctx) && ord_compare(least, most) < 0
               ? greater_ordinal(ctx, least, degree_of_copies(s))
               : least;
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
