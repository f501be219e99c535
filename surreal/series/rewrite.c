#include "surreal/series/rewrite.h"

#include "base/budget.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"

typedef struct rewriting {
    onag_context *ctx;
    form_map *map;
    const void *data;
    const object_list *generators; /* oldest first */
    object_list *definitions;      /* the images of theirs, as far as they are made */
} rewriting;

static const onag_number *rewrite_factor(const rewriting *work, term factor)
{
    const generator *g = symbol_generator(factor.exponent);
    size_t index = 0;
    while (work->generators->items[index] != g) {
        index++;
    }
    return g->kind->with_definition(work->ctx, work->definitions->items[index],
                                    face_of(factor.exponent), factor.coefficient);
}

static const onag_number *rewrite_formal(const rewriting *work, const term_list *p)
{
    onag_context *ctx = work->ctx;
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < p->count && budget_poll(ctx); i++) {
        const onag_number *monomial = p->items[i].exponent;
        const onag_number *product = work->map(ctx, p->items[i].coefficient, work->data);
        for (size_t k = 0; k < num_term_count(monomial) && !failed(ctx); k++) {
            product = num_mul(ctx, product, rewrite_factor(work, monomial->terms[k]));
        }
        sum = num_add(ctx, sum, product);
    }
    return sum;
}

static const onag_number *rewrite(const rewriting *work, const onag_number *x)
{
    onag_context *ctx = work->ctx;
    if (failed(ctx) || num_is_form(x)) {
        return work->map(ctx, x, work->data);
    }
    return x->kind == NUMBER_QUOTIENT ? num_div(ctx, rewrite(work, x->quotient.numerator),
                                                rewrite(work, x->quotient.denominator))
                                      : num_div(ctx, rewrite_formal(work, x->series.numerator),
                                                rewrite_formal(work, x->series.denominator));
}

const onag_number *series_rewrite(onag_context *ctx, const onag_number *x, form_map *map,
                                  const void *data)
{
    const rewriting work = {ctx, map, data, generators_within(ctx, x), list_new(ctx)};
    for (size_t i = 0; budget_poll(ctx) && i < work.generators->count; i++) {
        const generator *g = work.generators->items[i];
        if (!generator_is_function(g)) {
            return NULL;
        }
        object_list *image = list_new(ctx);
        for (size_t k = 0; k < g->definition->count; k++) {
            list_push(ctx, image, rewrite(&work, g->definition->items[k]));
        }
        list_push(ctx, work.definitions, image);
    }
    return rewrite(&work, x);
}

static const onag_number *substituted(onag_context *ctx, const onag_number *x, const generator *g,
                                      symbol_map *map, const onag_number *replacement)
{
    const term_span parts = span_of_list(series_split(ctx, x, g));
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < parts.count && budget_poll(ctx); i++) {
        const onag_number *monomial = parts.items[i].exponent;
        const onag_number *product = parts.items[i].coefficient;
        for (size_t k = 0; k < num_term_count(monomial); k++) {
            const term factor = monomial->terms[k];
            product = num_mul(ctx, product,
                              map(ctx, replacement, face_of(factor.exponent), factor.coefficient));
        }
        sum = num_add(ctx, sum, product);
    }
    return sum;
}

const onag_number *series_substitute(onag_context *ctx, const onag_number *x, const generator *g,
                                     symbol_map *map, const onag_number *replacement)
{
    const onag_number *above = substituted(ctx, series_numerator(ctx, x), g, map, replacement);
    const onag_number *below = substituted(ctx, series_denominator(ctx, x), g, map, replacement);
    return num_is_one(below) ? above : series_div(ctx, above, below);
}
