/* exp, log, powers and roots of series, written in as few new generators as a glance allows. */
#include "surreal/series/formal.h"

#include "surreal/field/quotient.h"
#include "surreal/polynomial/lattice.h"

const onag_number *small_exp(onag_context *ctx, const onag_number *small)
{
    if (failed(ctx) || num_is_zero(small)) {
        return num_one(ctx);
    }
    /* Real multiples of one quotient share a generator. */
    term leading = {num_one(ctx), NULL};
    if (small->kind != NUMBER_SERIES) {
        num_leading(ctx, &leading, small);
    }
    const generator *g =
        generator_of_number(ctx, GENERATOR_EXP, num_div(ctx, small, leading.coefficient));
    return symbol_value(ctx, g, FACE_VALUE, leading.coefficient);
}

/* A finite form over its leading term, as a monomial in the units of its squarefree factors. */
static const onag_number *form_as_monomial(onag_context *ctx, const onag_number *form)
{
    const onag_number *monomial = num_zero(ctx);
    if (num_term_count(form) < 2) {
        return monomial;
    }
    const lattice_factors factors =
        lattice_factor(ctx, terms_single(ctx, form, num_zero(ctx)), FACTOR_SQUAREFREE);
    for (size_t i = 0; i < factors.count; i++) {
        const onag_number *base = factors.bases[i]->items[0].coefficient;
        if (num_term_count(base) > 1) {
            const onag_number *unit = num_div(ctx, base, num_first_terms(ctx, base, 1));
            monomial = num_add(ctx, monomial,
                               monomial_of(ctx, generator_of_number(ctx, GENERATOR_UNIT, unit),
                                           FACE_VALUE, num_from_long(ctx, factors.powers[i])));
        }
    }
    return monomial;
}

/* If one part of a series is a finite form times powers of exps and units, that part over its
 * leading term, as a monomial. Otherwise NULL. */
static const onag_number *part_as_monomial(onag_context *ctx, const term_list *part)
{
    const onag_number *monomial = part->items[0].exponent;
    return part->count == 1 && monomial_is_exponential(monomial)
               ? num_add(ctx, monomial, form_as_monomial(ctx, part->items[0].coefficient))
               : NULL;
}

/* A unit as a monomial in exps and units, whose powers are not reduced. */
static const onag_number *unit_as_monomial(onag_context *ctx, const onag_number *unit)
{
    if (failed(ctx)) {
        return NULL;
    }
    if (unit->kind != NUMBER_SERIES) {
        const onag_number *above = form_as_monomial(ctx, numerator_of(unit));
        return num_sub(ctx, above, form_as_monomial(ctx, denominator_of(ctx, unit)));
    }
    const onag_number *above = part_as_monomial(ctx, unit->series.numerator);
    const onag_number *below = part_as_monomial(ctx, unit->series.denominator);
    return above != NULL && below != NULL
               ? num_sub(ctx, above, below)
               : monomial_of(ctx, generator_of_number(ctx, GENERATOR_UNIT, unit), FACE_VALUE,
                             num_one(ctx));
}

const onag_number *unit_power(onag_context *ctx, const onag_number *unit, const onag_number *power)
{
    return monomial_value(ctx, num_mul(ctx, unit_as_monomial(ctx, unit), power));
}

const onag_number *monomial_log(onag_context *ctx, const onag_number *monomial)
{
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < num_term_count(monomial); i++) {
        const term factor = monomial->terms[i];
        const generator *g = symbol_generator(factor.exponent);
        const onag_number *log = g->kind == GENERATOR_EXP
                                     ? generator_argument(g)
                                     : symbol_value(ctx, g, FACE_LOG, num_one(ctx));
        sum = num_add(ctx, sum, num_mul(ctx, factor.coefficient, log));
    }
    return sum;
}

const onag_number *unit_log(onag_context *ctx, const onag_number *unit)
{
    return monomial_log(ctx, unit_as_monomial(ctx, unit));
}

const onag_number *hensel_root(onag_context *ctx, const polynomial *p)
{
    const onag_number *constant = poly_at(ctx, p, 0);
    if (poly_degree(p) <= 1 || num_sign(ctx, constant) == 0) {
        return num_neg(ctx, num_div(ctx, constant, poly_at(ctx, p, 1)));
    }
    return symbol_value(ctx, generator_get(ctx, GENERATOR_ROOT, p), FACE_VALUE, num_one(ctx));
}
