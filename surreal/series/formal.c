#include "surreal/series/formal.h"

#include "base/budget.h"
#include "surreal/field/invariants.h"
#include "surreal/field/quotient.h"
#include "surreal/field/storage.h"
#include "surreal/polynomial/lattice.h"
#include "surreal/series/kind.h"

typedef struct fraction {
    const term_list *above;
    const term_list *below;
} fraction;

static const term_list *constant(onag_context *ctx, const onag_number *form)
{
    return terms_single(ctx, form, num_zero(ctx));
}

static fraction fraction_of(onag_context *ctx, const onag_number *x)
{
    if (x->kind == NUMBER_SERIES) {
        return (fraction){x->series.numerator, x->series.denominator};
    }
    return (fraction){constant(ctx, numerator_of(x)), constant(ctx, denominator_of(ctx, x))};
}

static const term_list *times(onag_context *ctx, const term_list *p, const term_list *q)
{
    return terms_mul(ctx, span_of_list(p), span_of_list(q));
}

static bool is_constant(const term_list *p)
{
    return p->count == 1 && num_is_zero(p->items[0].exponent);
}

static bool is_single_term(const term_list *p)
{
    return p->count == 1 && num_term_count(p->items[0].coefficient) == 1;
}

static bool is_reducible(onag_context *ctx, term factor)
{
    const generator *g = symbol_generator(factor.exponent);
    return face_of(factor.exponent) == FACE_VALUE && g->kind->is_reducible != NULL &&
           g->kind->is_reducible(ctx, g, factor.coefficient);
}

static const term *first_reducible(onag_context *ctx, const onag_number *monomial)
{
    for (size_t i = 0; i < num_term_count(monomial); i++) {
        if (is_reducible(ctx, monomial->terms[i])) {
            return &monomial->terms[i];
        }
    }
    return NULL;
}

static bool is_reduced(onag_context *ctx, const term_list *p)
{
    for (size_t i = 0; i < p->count; i++) {
        if (first_reducible(ctx, p->items[i].exponent) != NULL) {
            return false;
        }
    }
    return true;
}

static void clear_series(onag_context *ctx, object *self)
{
    const onag_number *x = (onag_number *)self;
    object_release(ctx, x->series.numerator);
    object_release(ctx, x->series.denominator);
    object_release(ctx, x->terms[0].coefficient);
    object_release(ctx, x->terms[0].exponent);
}

/* The number for a fraction as it stands. */
static const onag_number *wrap(onag_context *ctx, fraction f)
{
    if (failed(ctx) || f.above->count == 0) {
        return failed(ctx) ? NULL : num_zero(ctx);
    }
    if (is_constant(f.above) && is_constant(f.below)) {
        return num_div(ctx, f.above->items[0].coefficient, f.below->items[0].coefficient);
    }
    assert(f.below->count > 0);
    assert(terms_look_normal(span_of_list(f.above)) && terms_look_normal(span_of_list(f.below)));
    onag_number *x = number_new(ctx, NUMBER_SERIES, 1, clear_series);
    if (x != NULL) {
        x->series.numerator = object_retain(f.above);
        x->series.denominator = object_retain(f.below);
    }
    return x;
}

static const onag_number *wrap_whole(onag_context *ctx, const term_list *p)
{
    return wrap(ctx, (fraction){p, constant(ctx, num_one(ctx))});
}

const onag_number *series_numerator(onag_context *ctx, const onag_number *x)
{
    return wrap_whole(ctx, x->series.numerator);
}

const onag_number *series_denominator(onag_context *ctx, const onag_number *x)
{
    return wrap_whole(ctx, x->series.denominator);
}

const onag_number *monomial_power(onag_context *ctx, const onag_number *monomial,
                                  const generator *g, symbol_face face)
{
    for (size_t i = 0; i < num_term_count(monomial); i++) {
        const term factor = monomial->terms[i];
        if (symbol_generator(factor.exponent) == g && face_of(factor.exponent) == face) {
            return factor.coefficient;
        }
    }
    return num_zero(ctx);
}

/* The monomial that, divided out, leaves the denominator with no symbol that all its terms share
 * with all those of the numerator, and with no single exp. */
static const onag_number *common_monomial(onag_context *ctx, fraction f)
{
    const onag_number *common = num_zero(ctx);
    const onag_number *candidates = f.below->items[0].exponent;
    for (size_t k = 0; k < num_term_count(candidates); k++) {
        const onag_number *symbol = candidates->terms[k].exponent;
        const generator *g = symbol_generator(symbol);
        const onag_number *least = candidates->terms[k].coefficient;
        const bool takes_any_power = generator_is_exponential(g) && g->kind->is_reducible == NULL;
        const size_t count = f.below->count + (takes_any_power ? 0 : f.above->count);
        for (size_t i = 1; i < count; i++) {
            const term t =
                i < f.below->count ? f.below->items[i] : f.above->items[i - f.below->count];
            const onag_number *power = monomial_power(ctx, t.exponent, g, face_of(symbol));
            least = num_compare(ctx, power, least) < 0 ? power : least;
        }
        common = num_add(ctx, common, num_monomial(ctx, least, symbol));
    }
    return common;
}

/* Reducing brings in denominators, but only of older generators, so this ends. */
static const onag_number *from_unreduced(onag_context *ctx, fraction f)
{
    const onag_number *above = formal_value(ctx, f.above);
    const onag_number *below = formal_value(ctx, f.below);
    return num_is_one(below) ? above : series_div(ctx, above, below);
}

static const onag_number *from_fraction(onag_context *ctx, fraction f)
{
    if (!stack_check(ctx) || f.above->count == 0) {
        return wrap(ctx, f);
    }
    if (!is_reduced(ctx, f.above) || !is_reduced(ctx, f.below)) {
        return from_unreduced(ctx, f);
    }
    if (!is_single_term(f.above) && !is_single_term(f.below)) {
        lattice_cancel(ctx, &f.above, &f.below);
    }
    if (failed(ctx)) {
        return NULL;
    }
    const term inverse = term_inverse(ctx, num_term(ctx, f.below->items[0].coefficient, 0));
    const term factor = {num_monomial(ctx, inverse.coefficient, inverse.exponent),
                         num_neg(ctx, common_monomial(ctx, f))};
    if (!num_is_one(factor.coefficient) || !num_is_zero(factor.exponent)) {
        f.above = terms_scale(ctx, span_of_list(f.above), factor);
        f.below = terms_scale(ctx, span_of_list(f.below), factor);
    }
    /* Cancelling can bring a power that was too high to multiply out within reach. */
    return failed(ctx) || (is_reduced(ctx, f.above) && is_reduced(ctx, f.below))
               ? wrap(ctx, f)
               : from_unreduced(ctx, f);
}

const onag_number *formal_value(onag_context *ctx, const term_list *p)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    const size_t mark = pool_mark(ctx);
    term_list *reduced = terms_new(ctx);
    term_list *cofactors = terms_new(ctx); /* of each reducible factor, which is the exponent */
    for (size_t i = 0; i < p->count && budget_poll(ctx); i++) {
        const term t = p->items[i];
        const term *factor = first_reducible(ctx, t.exponent);
        if (factor == NULL) {
            terms_push(ctx, reduced, t.coefficient, t.exponent);
        } else {
            const onag_number *alone = num_monomial(ctx, factor->coefficient, factor->exponent);
            terms_push(ctx, cofactors,
                       formal_value(
                           ctx, terms_single(ctx, t.coefficient, num_sub(ctx, t.exponent, alone))),
                       alone);
        }
    }
    const onag_number *value = wrap_whole(ctx, reduced);
    const term_span rest = span_of_list(terms_collect(ctx, cofactors));
    for (size_t i = 0; i < rest.count; i++) {
        const term factor = rest.items[i].exponent->terms[0];
        const generator *g = symbol_generator(factor.exponent);
        const onag_number *rewritten = g->kind->reduce(ctx, g, factor.coefficient);
        value = num_add(ctx, value, num_mul(ctx, rest.items[i].coefficient, rewritten));
    }
    return pool_keep(ctx, mark, value);
}

const onag_number *monomial_value(onag_context *ctx, const onag_number *monomial)
{
    return formal_value(ctx, terms_single(ctx, num_one(ctx), monomial));
}

const onag_number *symbol_value(onag_context *ctx, const generator *g, symbol_face face,
                                const onag_number *power)
{
    return monomial_value(ctx, monomial_of(ctx, g, face, power));
}

const onag_number *monomial_log(onag_context *ctx, const onag_number *monomial)
{
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < num_term_count(monomial); i++) {
        const term factor = monomial->terms[i];
        assert(symbol_is_exponential(factor.exponent));
        const generator *g = symbol_generator(factor.exponent);
        sum = num_add(ctx, sum, num_mul(ctx, factor.coefficient, g->kind->log(ctx, g)));
    }
    return sum;
}

const onag_number *series_add(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    fraction a = fraction_of(ctx, x);
    fraction b = fraction_of(ctx, y);
    if (!failed(ctx) && !terms_identical(ctx, span_of_list(a.below), span_of_list(b.below))) {
        /* Over the least common denominator, as far as it can be found. */
        const term_list *only_a = a.below;
        const term_list *only_b = b.below;
        if (!is_single_term(only_a) && !is_single_term(only_b)) {
            lattice_cancel(ctx, &only_a, &only_b);
        }
        a = (fraction){times(ctx, a.above, only_b), times(ctx, a.below, only_b)};
        b.above = times(ctx, b.above, only_a);
    }
    return from_fraction(
        ctx, (fraction){terms_add(ctx, span_of_list(a.above), span_of_list(b.above)), a.below});
}

const onag_number *series_mul(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    const fraction a = fraction_of(ctx, x);
    const fraction b = fraction_of(ctx, y);
    return from_fraction(ctx,
                         (fraction){times(ctx, a.above, b.above), times(ctx, a.below, b.below)});
}

const onag_number *series_div(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (failed(ctx)) {
        return NULL;
    }
    const fraction a = fraction_of(ctx, x);
    const fraction b = fraction_of(ctx, y);
    return from_fraction(ctx,
                         (fraction){times(ctx, a.above, b.below), times(ctx, a.below, b.above)});
}

const term_list *series_split(onag_context *ctx, const onag_number *x, const generator *g)
{
    if (failed(ctx)) {
        return NULL;
    }
    const term_span p = span_of_list(fraction_of(ctx, x).above);
    term_list *parts = terms_new(ctx);
    for (size_t i = 0; i < p.count && budget_poll(ctx); i++) {
        const onag_number *monomial = p.items[i].exponent;
        const onag_number *own = num_zero(ctx);
        for (symbol_face face = FACE_VALUE; face <= FACE_LOG; face++) {
            own = num_add(ctx, own,
                          monomial_of(ctx, g, face, monomial_power(ctx, monomial, g, face)));
        }
        terms_push(ctx, parts,
                   formal_value(
                       ctx, terms_single(ctx, p.items[i].coefficient, num_sub(ctx, monomial, own))),
                   own);
    }
    return terms_collect(ctx, parts);
}
