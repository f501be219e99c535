/* The derivative is additive over infinite sums, so it passes through quotients and generators by
 * the usual rules. A monomial's is itself times that of its log, which ends at an iterated log. */
#include "surreal/calculus/functions.h"

#include "base/budget.h"
#include "surreal/field/explog.h"
#include "surreal/field/exponent_map.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/text.h"

/* The generators met so far, each followed by what its kind's `derivative` gave. */
typedef object_list known_derivatives;

static const onag_number *derive(onag_context *ctx, known_derivatives *known, const onag_number *x);

/* The derivative of log(w^exponent). */
static const onag_number *growth_rate(onag_context *ctx, known_derivatives *known,
                                      const onag_number *exponent)
{
    const explog_monomial monomial = explog_split(ctx, exponent);
    const onag_number *rate = derive(ctx, known, monomial.log_of_rest);
    for (size_t i = 0; i < num_term_count(monomial.logs); i++) {
        /* The log of log_k(w) has the derivative 1/(w * log(w) * ... * log_k(w)). */
        const term factor = num_term(ctx, monomial.logs, i);
        const onag_number *product = num_zero(ctx);
        for (const onag_number *k = factor.exponent; num_sign(ctx, k) <= 0 && budget_poll(ctx);) {
            product = num_add(ctx, product, num_omega_power(ctx, k));
            k = num_add(ctx, k, num_one(ctx));
        }
        rate = num_add(ctx, rate, num_monomial(ctx, factor.coefficient, num_neg(ctx, product)));
    }
    return rate;
}

static const onag_number *sum_of(onag_context *ctx, const object_list *summands)
{
    return failed(ctx) ? NULL
                       : num_sum(ctx, (const onag_number *const *)summands->items, summands->count);
}

static const onag_number *derive_form(onag_context *ctx, known_derivatives *known,
                                      const onag_number *x)
{
    object_list *summands = list_new(ctx);
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; i < num_term_count(x) && budget_poll(ctx); i++) {
        const term t = num_term(ctx, x, i);
        list_push(ctx, summands,
                  num_mul(ctx, num_from_terms(ctx, &t, 1), growth_rate(ctx, known, t.exponent)));
        pool_drain(ctx, mark);
    }
    return sum_of(ctx, summands);
}

/* ---- A derivative that is known only term by term ---- */

/* The derivative keeps the order of magnitude of monomials other than 1 (l'Hopital's rule), so that
 * of the first term left out bounds the rest. */
static const onag_number *partial_derivative(onag_context *ctx, const onag_number **next_exponent,
                                             const generator *g, size_t count)
{
    const onag_number *x = generator_argument(g);
    const onag_number *start = num_first_terms(ctx, x, count);
    const onag_number *next = num_first_terms(ctx, num_sub(ctx, x, start), 1);
    term leading;
    /* If x has ended, any exponent bounds the rest. */
    *next_exponent = num_leading(ctx, &leading, num_derivative(ctx, next))
                         ? leading.exponent
                         : num_from_long(ctx, -(long)count);
    return num_derivative(ctx, start);
}

static onag_precedence write_termwise(writer *out, const generator *g, symbol_face face,
                                      const onag_number *power)
{
    (void)face;
    write_call_on(out, "derivative", generator_argument(g));
    return write_natural_power(out, power);
}

/* Defined by the number of which it is the derivative. That is less than log(w) in size, and has no
 * real term. */
static const generator_kind TERMWISE_GENERATOR = {
    .write = write_termwise,
    .partial_sum = partial_derivative,
};

/* The divisor of a log is taken out first, or its derivative would hide all the log's own terms. */
static const onag_number *derive_termwise(onag_context *ctx, known_derivatives *known,
                                          const generator *g)
{
    const onag_number *divisor = log_tail_divisor(ctx, g);
    const onag_number *value = symbol_value(ctx, g, FACE_VALUE, num_one(ctx));
    const generator *whole =
        generator_of_number(ctx, &TERMWISE_GENERATOR, num_mul(ctx, divisor, value));
    return num_div(ctx,
                   num_sub(ctx, symbol_value(ctx, whole, FACE_VALUE, num_one(ctx)),
                           num_mul(ctx, derive(ctx, known, divisor), value)),
                   divisor);
}

/* ---- Series ---- */

static const onag_number *derive_by_kind(onag_context *ctx, known_derivatives *known,
                                         const generator *g)
{
    if (g->kind->is_variable) {
        fail(ctx, ONAG_DOMAIN, "the derivative of an unknown is not represented");
        return NULL;
    }
    const onag_number *derivative = NULL;
    if (g->kind->derivative != NULL) {
        object_list *derivatives = list_new(ctx);
        for (size_t i = 0; i < g->definition->count; i++) {
            list_push(ctx, derivatives, derive(ctx, known, g->definition->items[i]));
        }
        derivative = failed(ctx) ? NULL : g->kind->derivative(ctx, g, derivatives);
    }
    return derivative != NULL || failed(ctx) ? derivative : derive_termwise(ctx, known, g);
}

static const onag_number *derive_generator(onag_context *ctx, known_derivatives *known,
                                           const generator *g)
{
    for (size_t i = 0; i < known->count; i += 2) {
        if (known->items[i] == g) {
            return known->items[i + 1];
        }
    }
    const onag_number *derivative = derive_by_kind(ctx, known, g);
    return derivative != NULL && list_push(ctx, known, g) && list_push(ctx, known, derivative)
               ? derivative
               : NULL;
}

/* Leibniz's rule, on a polynomial in symbols. */
static const onag_number *derive_formal(onag_context *ctx, known_derivatives *known,
                                        const term_list *p)
{
    object_list *summands = list_new(ctx);
    for (size_t i = 0; i < p->count && budget_poll(ctx); i++) {
        const term t = p->items[i];
        list_push(ctx, summands,
                  num_mul(ctx, derive(ctx, known, t.coefficient), monomial_value(ctx, t.exponent)));
        for (size_t k = 0; k < num_term_count(t.exponent) && !failed(ctx); k++) {
            const onag_number *power = t.exponent->terms[k].coefficient;
            const onag_number *symbol = t.exponent->terms[k].exponent;
            const onag_number *cofactor =
                symbol_is_exponential(symbol)
                    ? t.exponent
                    : num_sub(ctx, t.exponent, num_omega_power(ctx, symbol));
            const onag_number *inner = derive_generator(ctx, known, symbol_generator(symbol));
            list_push(ctx, summands,
                      num_mul(ctx, num_mul(ctx, t.coefficient, power),
                              num_mul(ctx, monomial_value(ctx, cofactor), inner)));
        }
    }
    return sum_of(ctx, summands);
}

static const onag_number *derive(onag_context *ctx, known_derivatives *known, const onag_number *x)
{
    if (!stack_check(ctx) || num_is_real(x)) {
        return num_zero(ctx);
    }
    if (num_is_form(x)) {
        return derive_form(ctx, known, x);
    }
    const bool is_quotient = x->kind == NUMBER_QUOTIENT;
    const onag_number *above = is_quotient ? derive_form(ctx, known, x->quotient.numerator)
                                           : derive_formal(ctx, known, x->series.numerator);
    const onag_number *below = is_quotient ? derive_form(ctx, known, x->quotient.denominator)
                                           : derive_formal(ctx, known, x->series.denominator);
    return num_div(ctx, num_sub(ctx, above, num_mul(ctx, x, below)),
                   is_quotient ? x->quotient.denominator : series_denominator(ctx, x));
}

const onag_number *num_derivative(onag_context *ctx, const onag_number *x)
{
    return num_settle(ctx, derive(ctx, list_new(ctx), x));
}

onag_status onag_number_derivative(onag_context *ctx, onag_number **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, (void *)out, num_derivative(ctx, x));
}
