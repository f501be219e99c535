#include "surreal/series/expansion.h"

#include "base/budget.h"
#include "surreal/field/invariants.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"

int compare_classes(onag_context *ctx, const onag_number *a, const onag_number *b)
{
    term first;
    term second;
    const bool has_first = num_leading(ctx, &first, a);
    const bool has_second = num_leading(ctx, &second, b);
    return has_first && has_second ? num_compare(ctx, first.exponent, second.exponent)
                                   : has_first - has_second;
}

const onag_number *wider_scale(onag_context *ctx, const onag_number *a, const onag_number *b)
{
    const int order = compare_classes(ctx, a, b);
    return order > 0 || (order == 0 && num_term_count(a) == 1) ? a : b;
}

static const onag_number *scale_of_exponent(onag_context *ctx, const onag_number *exponent)
{
    term leading;
    return num_leading(ctx, &leading, exponent) ? num_div(ctx, exponent, leading.coefficient)
                                                : num_zero(ctx);
}

static const onag_number *scale_of_formal(onag_context *ctx, const term_list *p)
{
    const onag_number *scale = num_zero(ctx);
    for (size_t i = 0; i < p->count && budget_poll(ctx); i++) {
        scale = wider_scale(ctx, scale, scale_of(ctx, p->items[i].coefficient));
        const onag_number *monomial = p->items[i].exponent;
        for (size_t k = 0; k < num_term_count(monomial); k++) {
            scale = wider_scale(ctx, scale, symbol_generator(monomial->terms[k].exponent)->scale);
        }
    }
    return scale;
}

const onag_number *scale_of(onag_context *ctx, const onag_number *x)
{
    if (num_has_unknown(x)) {
        fail(ctx, ONAG_DOMAIN,
             "the unknown of a polynomial can only be added, multiplied and raised to natural "
             "powers");
    } else if (num_is_unscaled(x)) {
        fail(ctx, ONAG_UNSUPPORTED,
             "this needs all the terms of a sum whose exponents do not fall without bound");
    }
    if (failed(ctx) || num_is_real(x)) {
        return num_zero(ctx);
    }
    if (x->kind == NUMBER_FORM) {
        return wider_scale(ctx, scale_of_exponent(ctx, x->terms[0].exponent),
                           scale_of_exponent(ctx, x->terms[x->form.count - 1].exponent));
    }
    if (x->kind == NUMBER_QUOTIENT) {
        return wider_scale(ctx, scale_of(ctx, x->quotient.numerator),
                           scale_of(ctx, x->quotient.denominator));
    }
    return wider_scale(ctx, scale_of_formal(ctx, x->series.numerator),
                       scale_of_formal(ctx, x->series.denominator));
}

const onag_number *component_along(onag_context *ctx, const onag_number *exponent,
                                   const onag_number *scale)
{
    term leading;
    return compare_classes(ctx, exponent, scale) == 0 && num_leading(ctx, &leading, exponent)
               ? leading.coefficient
               : num_zero(ctx);
}

const onag_number *expansion_term_value(onag_context *ctx, term t, const onag_number *scale)
{
    return num_mul(ctx, t.coefficient, num_omega_power(ctx, num_mul(ctx, t.exponent, scale)));
}

typedef struct known_factor {
    const struct known_factor *next;
    term factor;
    truncated value;
} known_factor;

bool expander_can_go_on(const expander *work)
{
    return !work->job.is_starved && stack_check(work->job.ctx);
}

static truncated expand_form(const expander *work, const onag_number *x)
{
    onag_context *ctx = work->job.ctx;
    term_list *terms = terms_new(ctx);
    const size_t mark = pool_mark(ctx);
    const size_t count = num_term_count(x);
    for (size_t i = 0; i < count && budget_poll(ctx) && terms->count <= work->job.precision;) {
        const onag_number *along = component_along(ctx, num_term(ctx, x, i).exponent, work->scale);
        const onag_number *part = num_mul(ctx, along, work->scale);
        term_list *coefficient = terms_new(ctx);
        do {
            const term t = num_term(ctx, x, i++);
            terms_push(ctx, coefficient, t.coefficient, num_sub(ctx, t.exponent, part));
        } while (
            i < count &&
            num_equal(ctx, component_along(ctx, num_term(ctx, x, i).exponent, work->scale), along));
        terms_push(ctx, terms, num_from_list(ctx, coefficient), along);
        pool_drain(ctx, mark);
    }
    return truncated_cut(&work->job, (truncated){span_of_list(terms), NULL});
}

static truncated expand_factor(expander *work, term factor);

/* A natural power above 1 of a symbol that is not exponential. */
static truncated expand_repeated(expander *work, term factor)
{
    onag_context *ctx = work->job.ctx;
    const onag_number *half =
        num_floor(ctx, num_mul(ctx, factor.coefficient, num_from_ratio(ctx, 1, 2)));
    const truncated first = expand_factor(work, (term){half, factor.exponent});
    const truncated second =
        expand_factor(work, (term){num_sub(ctx, factor.coefficient, half), factor.exponent});
    return truncated_mul(&work->job, first, second);
}

static truncated compute_factor(expander *work, term factor)
{
    truncation *job = &work->job;
    onag_context *ctx = job->ctx;
    const generator *g = symbol_generator(factor.exponent);
    const onag_number *power = factor.coefficient;
    if (compare_classes(ctx, g->scale, work->scale) < 0) {
        return truncated_constant(job,
                                  monomial_value(ctx, num_monomial(ctx, power, factor.exponent)));
    }
    if (!symbol_is_exponential(factor.exponent) && !num_is_one(power)) {
        return expand_repeated(work, factor);
    }
    return g->kind->expand(work, g, face_of(factor.exponent), power);
}

/* symbol^power */
static truncated expand_factor(expander *work, term factor)
{
    onag_context *ctx = work->job.ctx;
    if (!expander_can_go_on(work)) {
        return (truncated){0};
    }
    for (const known_factor *known = work->known; known != NULL; known = known->next) {
        if (num_equal(ctx, known->factor.exponent, factor.exponent) &&
            num_equal(ctx, known->factor.coefficient, factor.coefficient)) {
            return known->value;
        }
    }
    const truncated value = compute_factor(work, factor);
    known_factor *known = pool_array(ctx, 1, sizeof *known);
    if (known != NULL) {
        *known = (known_factor){work->known, factor, value};
        work->known = known;
    }
    return value;
}

static truncated expand_formal(expander *work, const term_list *p)
{
    truncated sum = {0};
    for (size_t i = 0; i < p->count && expander_can_go_on(work); i++) {
        const onag_number *monomial = p->items[i].exponent;
        truncated product = expand_form(work, p->items[i].coefficient);
        for (size_t k = 0; k < num_term_count(monomial); k++) {
            product = truncated_mul(&work->job, product, expand_factor(work, monomial->terms[k]));
        }
        sum = truncated_add(&work->job, sum, product);
    }
    return sum;
}

truncated expand_number(expander *work, const onag_number *x)
{
    if (num_is_form(x) || !expander_can_go_on(work)) {
        return expand_form(work, x);
    }
    const bool is_quotient = x->kind == NUMBER_QUOTIENT;
    const truncated above = is_quotient ? expand_form(work, x->quotient.numerator)
                                        : expand_formal(work, x->series.numerator);
    const truncated below = is_quotient ? expand_form(work, x->quotient.denominator)
                                        : expand_formal(work, x->series.denominator);
    return expander_can_go_on(work) ? truncated_div(&work->job, above, below) : above;
}

bool expand(onag_context *ctx, truncated *out, const onag_number *x, const onag_number *scale,
            size_t precision)
{
    expander work = {{ctx, precision, false}, scale, NULL};
    *out = terms_fit(ctx, (double)precision) ? expand_number(&work, x) : (truncated){0};
    const bool is_known = expander_can_go_on(&work);
    assert(!is_known || terms_look_normal(out->terms));
    return is_known;
}
