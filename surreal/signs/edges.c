/* A lower bound on the signs of a series with unrelated steps, from its parts with one step. */
#include "surreal/signs/blocks.h"

#include "base/budget.h"
#include "surreal/real/real.h"
#include "surreal/series/expansion.h"
#include "surreal/series/progression.h"
#include "surreal/signs/dyadic.h"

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

const ordinal *degree_from_below(const survey *s, const ordinal *most)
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
