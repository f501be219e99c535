#include "surreal/series/progression.h"

#include "base/budget.h"
#include "surreal/field/quotient.h"
#include "surreal/real/real.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"

const term_list *formal_numerator(onag_context *ctx, const onag_number *x)
{
    return !failed(ctx) && x->kind == NUMBER_SERIES
               ? x->series.numerator
               : terms_single(ctx, numerator_of(x), num_zero(ctx));
}

const term_list *formal_denominator(onag_context *ctx, const onag_number *x)
{
    return !failed(ctx) && x->kind == NUMBER_SERIES
               ? x->series.denominator
               : terms_single(ctx, denominator_of(ctx, x), num_zero(ctx));
}

const onag_number *with_powers_above(onag_context *ctx, const onag_number *x)
{
    if (failed(ctx) || x->kind != NUMBER_SERIES || x->series.denominator->count > 1) {
        return x;
    }
    const term below = x->series.denominator->items[0];
    if (num_is_zero(below.exponent) || !monomial_is_exponential(below.exponent)) {
        return x;
    }
    const onag_number *inverse = monomial_value(ctx, num_neg(ctx, below.exponent));
    return num_div(ctx, num_mul(ctx, series_numerator(ctx, x), inverse), below.coefficient);
}

const onag_number *rational_ratio(onag_context *ctx, const onag_number *a, const onag_number *b)
{
    term first;
    term second;
    if (!num_leading(ctx, &first, a) || !num_leading(ctx, &second, b)) {
        return num_zero(ctx);
    }
    if (!num_equal(ctx, first.exponent, second.exponent)) {
        return NULL;
    }
    const onag_number *ratio =
        real_decide_rational(ctx, num_div(ctx, first.coefficient, second.coefficient));
    return !recover(ctx, ONAG_UNDECIDED) && num_is_rational(ratio) &&
                   num_equal(ctx, a, num_mul(ctx, ratio, b))
               ? ratio
               : NULL;
}

const onag_number *common_measure(onag_context *ctx, const onag_number *step, const onag_number *x)
{
    if (num_is_zero(step)) {
        return num_abs(ctx, x);
    }
    const onag_number *ratio = rational_ratio(ctx, x, step);
    return ratio != NULL ? num_div(ctx, step, num_from_fmpz(ctx, fmpq_denref(&ratio->rational)))
                         : NULL;
}

/* Narrows a step, which is zero at first, to divide each exponent of p less `origin`. */
static const onag_number *narrowed(onag_context *ctx, const onag_number *step, const term_list *p,
                                   const onag_number *origin)
{
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; step != NULL && !failed(ctx) && i < p->count; i++) {
        const onag_number *form = p->items[i].coefficient;
        for (size_t k = 0; step != NULL && budget_poll(ctx) && k < num_term_count(form); k++) {
            const onag_number *distance = num_sub(ctx, num_term(ctx, form, k).exponent, origin);
            step = pool_keep(ctx, mark, common_measure(ctx, step, distance));
        }
    }
    return failed(ctx) ? NULL : step;
}

static const onag_number *first_exponent(onag_context *ctx, const term_list *p)
{
    return failed(ctx) ? NULL : num_term(ctx, p->items[0].coefficient, 0).exponent;
}

const onag_number *common_step(onag_context *ctx, const onag_number *x)
{
    const term_list *below = formal_denominator(ctx, x);
    const onag_number *step = narrowed(ctx, num_zero(ctx), below, first_exponent(ctx, below));
    const object_list *generators = generators_within(ctx, x);
    for (size_t i = 0; !failed(ctx) && i < generators->count; i++) {
        const generator *g = generators->items[i];
        if (!generator_is_function(g)) {
            return NULL;
        }
        for (size_t k = 0; k < g->definition->count; k++) {
            const onag_number *argument = g->definition->items[k];
            step = narrowed(ctx, step, formal_numerator(ctx, argument), num_zero(ctx));
            step = narrowed(ctx, step, formal_denominator(ctx, argument), num_zero(ctx));
        }
    }
    return num_is_zero(step) ? NULL : step;
}

/* The place of the exponent's progression among those that have been met, to which it may add. */
static size_t progression_of(onag_context *ctx, object_list *met, const onag_number *exponent,
                             const onag_number *step)
{
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < met->count; i++) {
        const bool is_in_step =
            num_is_integer(rational_ratio(ctx, num_sub(ctx, exponent, met->items[i]), step));
        pool_drain(ctx, mark);
        if (is_in_step) {
            return i;
        }
    }
    return list_push(ctx, met, exponent) ? met->count - 1 : 0;
}

const term_list *split_by_step(onag_context *ctx, const onag_number *x, const onag_number *step)
{
    const term_list *above = formal_numerator(ctx, x);
    const term_list *below = formal_denominator(ctx, x);
    object_list *firsts = list_new(ctx);
    object_list *summands = list_new(ctx); /* a list for each progression */
    for (size_t i = 0; !failed(ctx) && i < above->count; i++) {
        const onag_number *form = above->items[i].coefficient;
        const onag_number *symbols = monomial_value(ctx, above->items[i].exponent);
        for (size_t k = 0; !failed(ctx) && k < num_term_count(form); k++) {
            const term t = num_term(ctx, form, k);
            const size_t place = progression_of(ctx, firsts, t.exponent, step);
            if (place == summands->count) {
                list_push(ctx, summands, list_new(ctx));
            }
            const onag_number *summand = num_mul(ctx, num_from_terms(ctx, &t, 1), symbols);
            if (!failed(ctx)) {
                list_push(ctx, summands->items[place], summand);
            }
        }
    }
    term_list *parts = terms_new(ctx);
    for (size_t i = 0; !failed(ctx) && i < firsts->count; i++) {
        const object_list *own = summands->items[i];
        const onag_number *part =
            firsts->count == 1
                ? x
                : num_div(ctx, num_sum(ctx, (const onag_number *const *)own->items, own->count),
                          formal_value(ctx, below));
        terms_push(ctx, parts, part, num_sub(ctx, firsts->items[i], first_exponent(ctx, below)));
    }
    return failed(ctx) ? NULL : parts;
}

/* ---- A change of variable ---- */

static const onag_number *map_factor(onag_context *ctx, term factor, number_map *map,
                                     const void *data)
{
    const generator *g = symbol_generator(factor.exponent);
    object_list *definition = list_new(ctx);
    for (size_t i = 0; i < g->definition->count; i++) {
        list_push(ctx, definition, map(ctx, g->definition->items[i], data));
    }
    return failed(ctx) ? NULL
                       : g->kind->with_definition(ctx, definition, face_of(factor.exponent),
                                                  factor.coefficient);
}

const onag_number *map_monomial(onag_context *ctx, const onag_number *monomial, number_map *map,
                                const void *data)
{
    const onag_number *product = num_one(ctx);
    for (size_t k = 0; stack_check(ctx) && k < num_term_count(monomial); k++) {
        product = num_mul(ctx, product, map_factor(ctx, monomial->terms[k], map, data));
    }
    return product;
}

static const onag_number *form_in_steps(onag_context *ctx, const onag_number *form,
                                        const onag_number *step)
{
    term_list *terms = terms_new(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < num_term_count(form); i++) {
        const term t = num_term(ctx, form, i);
        const onag_number *steps = rational_ratio(ctx, t.exponent, step);
        if (!num_is_integer(steps)) {
            fail(ctx, ONAG_UNSUPPORTED, "%s is not written in whole steps", num_brief(ctx, form));
        }
        terms_push(ctx, terms, t.coefficient, steps);
    }
    return num_from_list(ctx, terms);
}

static const onag_number *in_steps(onag_context *ctx, const onag_number *x, const void *step)
{
    const term_list *parts[] = {formal_numerator(ctx, x), formal_denominator(ctx, x)};
    const onag_number *sums[] = {num_zero(ctx), num_zero(ctx)};
    for (size_t k = 0; k < 2; k++) {
        for (size_t i = 0; !failed(ctx) && i < parts[k]->count; i++) {
            const term t = parts[k]->items[i];
            sums[k] = num_add(ctx, sums[k],
                              num_mul(ctx, form_in_steps(ctx, t.coefficient, step),
                                      map_monomial(ctx, t.exponent, in_steps, step)));
        }
    }
    return num_div(ctx, sums[0], sums[1]);
}

const onag_number *part_in_steps(onag_context *ctx, term part, const onag_number *step)
{
    const onag_number *x = num_div(ctx, part.coefficient, num_omega_power(ctx, part.exponent));
    return num_is_one(step) ? x : in_steps(ctx, x, step);
}
