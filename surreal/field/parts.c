/* The parts of a normal form: its first terms, what lies above an exponent, the floor. */
#include "surreal/field/number.h"

#include "base/budget.h"
#include "surreal/real/real.h"
#include "surreal/series/allowance.h"
#include "surreal/series/expansion.h"
#include "surreal/series/generator.h"
#include "surreal/series/leading.h"
#include "surreal/series/unscaled.h"

enum { FIRST_PRECISION = 4 };

/* A number's expansion, cut at an exponent `along * scale + rest`. */
typedef struct section {
    const onag_number *scale;
    term_span above; /* the terms with exponents above `along` */
    term at;         /* the one at `along`; its coefficient may be zero */
    const onag_number *rest;
} section;

/* The exponent's class is at most that of the scale. */
static section section_at(onag_context *ctx, const onag_number *x, const onag_number *scale,
                          const onag_number *exponent)
{
    const onag_number *along = component_along(ctx, exponent, scale);
    section cut = {scale,
                   {NULL, 0},
                   {num_zero(ctx), along},
                   num_sub(ctx, exponent, num_mul(ctx, along, scale))};
    const size_t mark = pool_mark(ctx);
    truncated start = {0};
    const uint64_t outer = allow_work(ctx, MAX_FOLLOWING_WORK);
    for (size_t precision = FIRST_PRECISION; budget_poll(ctx); precision *= 2) {
        if (expand(ctx, &start, x, scale, precision) &&
            (start.order == NULL || num_compare(ctx, start.order, along) < 0)) {
            break;
        }
        pool_drain(ctx, mark);
    }
    end_following(ctx, outer, "the exponent that is asked for");
    cut.above.items = start.terms.items;
    for (size_t i = 0; !failed(ctx) && i < start.terms.count; i++) {
        const int order = num_compare(ctx, start.terms.items[i].exponent, along);
        cut.above.count += order > 0;
        cut.at = order == 0 ? start.terms.items[i] : cut.at;
    }
    return cut;
}

/* How many terms of a finite normal form have exponents above this one. */
static size_t count_above(onag_context *ctx, const onag_number *x, const onag_number *exponent)
{
    size_t low = 0;
    for (size_t high = num_term_count(x); low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (num_compare(ctx, num_term(ctx, x, middle).exponent, exponent) > 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Whether x is a series whose leading term is at hand, and lies at or below this exponent. That
 * spares an expansion, whose first coefficient alone can be huge. */
static bool is_known_to_start_by(onag_context *ctx, const onag_number *x,
                                 const onag_number *exponent)
{
    if (failed(ctx) || x->kind != NUMBER_SERIES) {
        return false;
    }
    leading_at_sight(ctx, x);
    return x->terms[0].exponent != NULL && num_compare(ctx, x->terms[0].exponent, exponent) <= 0;
}

const onag_number *num_head(onag_context *ctx, const onag_number *x, const onag_number *exponent)
{
    if (num_is_form(x)) {
        return num_first_terms(ctx, x, count_above(ctx, x, exponent));
    }
    if (is_known_to_start_by(ctx, x, exponent)) {
        return num_zero(ctx);
    }
    if (num_is_unscaled(x)) {
        const onag_number *above = NULL;
        const onag_number *near = unscaled_near(ctx, &above, x, exponent);
        return num_add(ctx, above, num_head(ctx, near, exponent));
    }
    const onag_number *scale = stack_check(ctx) ? scale_of(ctx, x) : NULL;
    if (compare_classes(ctx, exponent, scale) > 0) {
        return num_sign(ctx, exponent) < 0 ? x : num_zero(ctx);
    }
    const size_t mark = pool_mark(ctx);
    const section cut = section_at(ctx, x, scale, exponent);
    object_list *summands = list_new(ctx);
    for (size_t i = 0; i < cut.above.count && budget_poll(ctx); i++) {
        const term t = cut.above.items[i];
        list_push(
            ctx, summands,
            expansion_term_value(ctx, (term){num_settle(ctx, t.coefficient), t.exponent}, scale));
    }
    if (failed(ctx)) {
        return NULL;
    }
    const term last = {num_head(ctx, cut.at.coefficient, cut.rest), cut.at.exponent};
    const onag_number *sum =
        num_sum(ctx, (const onag_number *const *)summands->items, summands->count);
    return pool_keep(ctx, mark, num_add(ctx, sum, expansion_term_value(ctx, last, scale)));
}

const onag_number *num_coefficient(onag_context *ctx, const onag_number *x,
                                   const onag_number *exponent)
{
    if (num_is_form(x)) {
        const size_t index = count_above(ctx, x, exponent);
        return index < num_term_count(x) &&
                       num_equal(ctx, num_term(ctx, x, index).exponent, exponent)
                   ? num_term(ctx, x, index).coefficient
                   : num_zero(ctx);
    }
    if (is_known_to_start_by(ctx, x, exponent)) {
        return num_coefficient(ctx, num_from_terms(ctx, x->terms, 1), exponent);
    }
    if (num_is_unscaled(x)) {
        const onag_number *above = NULL;
        return num_coefficient(ctx, unscaled_near(ctx, &above, x, exponent), exponent);
    }
    const onag_number *scale = stack_check(ctx) ? scale_of(ctx, x) : NULL;
    if (failed(ctx) || compare_classes(ctx, exponent, scale) > 0) {
        return failed(ctx) ? NULL : num_zero(ctx);
    }
    const size_t mark = pool_mark(ctx);
    const section cut = section_at(ctx, x, scale, exponent);
    return pool_keep(ctx, mark, num_coefficient(ctx, cut.at.coefficient, cut.rest));
}

/* The first `count` terms that an expansion's coefficients hold. */
static const onag_number *gather_terms(onag_context *ctx, term_span start, const onag_number *scale,
                                       size_t count)
{
    term_list *terms = terms_new(ctx);
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; i < start.count && budget_poll(ctx) && terms->count < count; i++) {
        const term t = {num_first_terms(ctx, start.items[i].coefficient, count - terms->count),
                        start.items[i].exponent};
        const onag_number *value = expansion_term_value(ctx, t, scale);
        for (size_t k = 0; k < num_term_count(value); k++) {
            const term next = num_term(ctx, value, k);
            terms_push(ctx, terms, next.coefficient, next.exponent);
        }
        pool_drain(ctx, mark);
    }
    return num_from_list(ctx, terms);
}

/* Cancellation at the start may cost a few terms more than are wanted. */
static size_t next_precision(size_t precision, size_t count)
{
    const size_t likely = count + FIRST_PRECISION;
    return precision < likely && likely <= 4 * precision && likely <= MAX_TERMS ? likely
                                                                                : 2 * precision;
}

static const onag_number *search_first_terms(onag_context *ctx, const onag_number *x, size_t count)
{
    const onag_number *scale = stack_check(ctx) ? scale_of(ctx, x) : NULL;
    const size_t mark = pool_mark(ctx);
    size_t found = SIZE_MAX;
    /* Short looks first: a few coefficients may hold all the terms that are wanted. */
    for (size_t precision = 2; budget_poll(ctx); precision = next_precision(precision, count)) {
        truncated start;
        if (expand(ctx, &start, x, scale, precision)) {
            const onag_number *sum = gather_terms(ctx, start.terms, scale, count);
            const bool has_stalled = num_term_count(sum) == found;
            found = num_term_count(sum);
            if (found == count || start.order == NULL || (has_stalled && num_equal(ctx, x, sum))) {
                return pool_keep(ctx, mark, sum);
            }
        }
        pool_drain(ctx, mark);
    }
    return NULL;
}

const onag_number *num_first_terms(onag_context *ctx, const onag_number *x, size_t count)
{
    if (num_is_form(x)) {
        term spare;
        return count >= num_term_count(x)
                   ? x
                   : num_from_terms(ctx, span_of_form(ctx, x, &spare).items, count);
    }
    if (!terms_fit(ctx, (double)count)) {
        return NULL;
    }
    /* Each term can come from all those before it, and its digits grow with its place. */
    const uint64_t n = count;
    const uint64_t outer = allow_work(ctx, MAX_FOLLOWING_WORK + n * n * (n + FLINT_BITS));
    const onag_number *sum = num_is_unscaled(x) ? unscaled_first_terms(ctx, x, count)
                                                : search_first_terms(ctx, x, count);
    end_following(ctx, outer, "its first terms");
    return sum;
}

const onag_number *num_floor(onag_context *ctx, const onag_number *x)
{
    const onag_number *infinite = num_head(ctx, x, num_zero(ctx));
    const onag_number *real = num_coefficient(ctx, x, num_zero(ctx));
    const onag_number *whole = real_floor(ctx, real, 0);
    const onag_number *floor = num_add(ctx, infinite, whole);
    return num_equal(ctx, real, whole) && num_compare(ctx, x, floor) < 0
               ? num_sub(ctx, floor, num_one(ctx))
               : floor;
}

const onag_number *num_ceil(onag_context *ctx, const onag_number *x)
{
    return num_neg(ctx, num_floor(ctx, num_neg(ctx, x)));
}
