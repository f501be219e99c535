#include "surreal/series/landmark.h"

#include "base/budget.h"
#include "surreal/field/terms.h"
#include "surreal/series/formal.h"

typedef struct search {
    onag_context *ctx;
    const onag_number *bound;
    const onag_number *best;
} search;

static const onag_number *leading_exponent(onag_context *ctx, const onag_number *x)
{
    term first;
    return num_leading(ctx, &first, x) ? first.exponent : num_zero(ctx);
}

static const onag_number *step_to(onag_context *ctx, const onag_number *form, size_t index)
{
    return num_sub(ctx, form->terms[index - 1].exponent, form->terms[index].exponent);
}

/* A term that only keeps up the step before it is what a reader takes the dots for. */
static void visit_form(search *self, const onag_number *form, const onag_number *shift)
{
    onag_context *ctx = self->ctx;
    for (size_t i = 0; i < num_term_count(form) && budget_poll(ctx); i++) {
        const onag_number *at = num_add(ctx, num_term(ctx, form, i).exponent, shift);
        if (num_compare(ctx, at, self->bound) < 0 &&
            (i < 2 || num_compare(ctx, step_to(ctx, form, i), step_to(ctx, form, i - 1)) > 0)) {
            if (self->best == NULL || num_compare(ctx, at, self->best) > 0) {
                self->best = at;
            }
            return;
        }
    }
}

static void visit(search *self, const onag_number *x, const onag_number *shift);

/* The definition of a generator is infinitesimal or near 1, so its exponents count from the start
 * of the summand, or from where the generator's own first term would be 1. */
static void visit_summands(search *self, const term_list *summands, const onag_number *shift)
{
    onag_context *ctx = self->ctx;
    for (size_t i = 0; i < summands->count && budget_poll(ctx); i++) {
        const term summand = summands->items[i];
        const onag_number *factor = monomial_value(ctx, summand.exponent);
        visit_form(self, summand.coefficient, num_add(ctx, shift, leading_exponent(ctx, factor)));
        const onag_number *start = num_add(ctx, shift, leading_exponent(ctx, summand.coefficient));
        for (size_t k = 0; k < num_term_count(summand.exponent) && !failed(ctx); k++) {
            const generator *g = symbol_generator(num_term(ctx, summand.exponent, k).exponent);
            for (size_t d = 0; d < g->definition->count; d++) {
                visit(self, g->definition->items[d], start);
            }
        }
    }
}

/* Looks at the parts of x * w^shift. */
static void visit(search *self, const onag_number *x, const onag_number *shift)
{
    onag_context *ctx = self->ctx;
    if (!stack_check(ctx) || num_is_real(x)) {
        return;
    }
    if (num_is_form(x)) {
        visit_form(self, x, shift);
        return;
    }
    const bool is_series = x->kind == NUMBER_SERIES;
    const onag_number *below = is_series ? series_denominator(ctx, x) : x->quotient.denominator;
    const onag_number *above_shift = num_sub(ctx, shift, leading_exponent(ctx, below));
    const onag_number *below_shift = num_add(ctx, above_shift, leading_exponent(ctx, x));
    if (is_series) {
        visit_summands(self, x->series.numerator, above_shift);
        visit_summands(self, x->series.denominator, below_shift);
    } else {
        visit_form(self, x->quotient.numerator, above_shift);
        visit_form(self, below, below_shift);
    }
}

const onag_number *next_landmark(onag_context *ctx, const onag_number *x, const onag_number *bound)
{
    search self = {ctx, bound, NULL};
    visit(&self, x, num_zero(ctx));
    return failed(ctx) ? NULL : self.best;
}
