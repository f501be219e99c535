#include "surreal/series/support.h"

#include "base/budget.h"
#include "surreal/series/expansion.h"
#include "surreal/series/kind.h"
#include "surreal/series/progression.h"

enum { MAX_SUPPORT_SIZE = 64 };

static bool push_once(onag_context *ctx, object_list *list, const onag_number *x)
{
    for (size_t i = 0; !failed(ctx) && i < list->count; i++) {
        if (num_equal(ctx, list->items[i], x)) {
            return true;
        }
    }
    return list_push(ctx, list, x) && list->count <= MAX_SUPPORT_SIZE;
}

/* A power series in an infinitesimal has the sums of its exponents. */
static bool take_generator(onag_context *ctx, support *whole, const generator *g)
{
    support own;
    bool is_known = generator_is_exponential(g) && num_support(ctx, &own, generator_argument(g));
    for (size_t i = 0; is_known && i < own.drops->count; i++) {
        is_known = push_once(ctx, whole->drops, own.drops->items[i]);
    }
    for (size_t i = 0; is_known && i < own.offsets->count; i++) {
        const int sign = num_sign(ctx, own.offsets->items[i]);
        is_known = sign == 0 ||
                   (sign < 0 && push_once(ctx, whole->drops, num_neg(ctx, own.offsets->items[i])));
    }
    return is_known;
}

bool num_support(onag_context *ctx, support *out, const onag_number *x)
{
    *out = (support){list_new(ctx), list_new(ctx)};
    x = with_powers_above(ctx, x);
    const term_list *above = formal_numerator(ctx, x);
    const term_list *below = formal_denominator(ctx, x);
    if (!stack_check(ctx) || below->count > 1 || !num_is_zero(below->items[0].exponent)) {
        return false;
    }
    const onag_number *divisor = below->items[0].coefficient;
    const onag_number *top = num_term(ctx, divisor, 0).exponent;
    bool is_known = true;
    for (size_t i = 1; is_known && i < num_term_count(divisor); i++) {
        is_known = push_once(ctx, out->drops, num_sub(ctx, top, divisor->terms[i].exponent));
    }
    for (size_t i = 0; is_known && i < above->count; i++) {
        const term t = above->items[i];
        for (size_t k = 0; is_known && k < num_term_count(t.coefficient); k++) {
            is_known = push_once(ctx, out->offsets,
                                 num_sub(ctx, num_term(ctx, t.coefficient, k).exponent, top));
        }
        for (size_t k = 0; is_known && k < num_term_count(t.exponent); k++) {
            is_known = take_generator(ctx, out, symbol_generator(t.exponent->terms[k].exponent));
        }
    }
    return is_known && !failed(ctx);
}

static void gather_exponents(onag_context *ctx, object_list *exponents, const onag_number *x)
{
    const term_list *parts[] = {formal_numerator(ctx, x), formal_denominator(ctx, x)};
    for (size_t part = 0; part < 2; part++) {
        for (size_t i = 0; !failed(ctx) && i < parts[part]->count; i++) {
            const onag_number *form = parts[part]->items[i].coefficient;
            for (size_t k = 0; k < num_term_count(form); k++) {
                list_push(ctx, exponents, num_term(ctx, form, k).exponent);
            }
        }
    }
}

const object_list *written_exponents(onag_context *ctx, const onag_number *x)
{
    object_list *exponents = list_new(ctx);
    gather_exponents(ctx, exponents, x);
    const object_list *generators = generators_within(ctx, x);
    for (size_t i = 0; !failed(ctx) && i < generators->count; i++) {
        const generator *g = generators->items[i];
        if (!generator_is_function(g)) {
            return NULL;
        }
        for (size_t k = 0; k < g->definition->count; k++) {
            gather_exponents(ctx, exponents, g->definition->items[k]);
        }
    }
    return failed(ctx) ? NULL : exponents;
}

/* With m progressions, a step holds at most m terms, and the first is the leading one. */
bool num_exponent_line(onag_context *ctx, const onag_number **a, const onag_number **s,
                       const onag_number *x)
{
    const onag_number *step = common_step(ctx, x);
    term leading;
    if (step == NULL || !num_leading(ctx, &leading, x)) {
        return false;
    }
    const term_list *parts = split_by_step(ctx, x, step);
    for (size_t i = 0; !failed(ctx) && i < parts->count; i++) {
        const onag_number *distance = num_sub(ctx, parts->items[i].exponent, leading.exponent);
        if (compare_classes(ctx, distance, step) > 0) {
            return false;
        }
    }
    if (failed(ctx)) {
        return false;
    }
    *a = num_add(ctx, leading.exponent, step);
    *s = num_div(ctx, step, num_from_long(ctx, (long)parts->count));
    return !failed(ctx);
}
