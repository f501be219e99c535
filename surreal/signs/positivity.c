#include "surreal/signs/positivity.h"

#include "surreal/real/real.h"
#include "surreal/series/endless.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/progression.h"

enum { MAX_TERMS_BEFORE_ONE_SIGN = 32 };

static bool has_one_sign(onag_context *ctx, const onag_number *form)
{
    bool is_alike = num_is_form(form);
    for (size_t i = 0; is_alike && !failed(ctx) && i < num_term_count(form); i++) {
        is_alike = real_sign(num_term(ctx, form, i).coefficient) == num_sign(ctx, form);
    }
    return is_alike;
}

bool only_subtracts(onag_context *ctx, const onag_number *form)
{
    if (!num_is_form(form)) {
        return false;
    }
    const onag_number *lower = num_sub(ctx, form, num_first_terms(ctx, form, 1));
    return has_one_sign(ctx, lower) && num_sign(ctx, lower) != num_sign(ctx, form);
}

/* Whether x is what is left of f + g*(1 - y)^r below the terms of the forms f and g, where g and y
 * have terms of one sign, and 0 < r < 1. That power is 1 less positive multiples of powers of y. */
static bool is_end_of_root(onag_context *ctx, const onag_number *x)
{
    const term_list *above = x->series.numerator;
    term leading;
    bool is_end = num_term_count(series_denominator(ctx, x)) == 1 &&
                  num_leading(ctx, &leading, series_numerator(ctx, x));
    size_t roots = 0;
    for (size_t i = 0; is_end && !failed(ctx) && i < above->count; i++) {
        const onag_number *form = above->items[i].coefficient;
        const onag_number *monomial = above->items[i].exponent;
        const term last = num_term(ctx, form, num_term_count(form) - 1);
        is_end = num_compare(ctx, last.exponent, leading.exponent) > 0;
        for (size_t k = 0; is_end && k < num_term_count(monomial); k++, roots++) {
            const term factor = monomial->terms[k];
            const generator *g = symbol_generator(factor.exponent);
            is_end = g->kind == &UNIT_GENERATOR && face_of(factor.exponent) == FACE_VALUE &&
                     num_is_zero(num_floor(ctx, factor.coefficient)) &&
                     only_subtracts(ctx, generator_argument(g)) && has_one_sign(ctx, form);
        }
    }
    return is_end && roots == 1;
}

int common_term_sign(onag_context *ctx, const onag_number *x)
{
    if (failed(ctx) || num_is_form(x)) {
        return 0;
    }
    const bool is_alike = x->kind == NUMBER_SERIES
                              ? is_end_of_root(ctx, x)
                              : has_one_sign(ctx, x->quotient.numerator) &&
                                    only_subtracts(ctx, x->quotient.denominator);
    return is_alike ? num_sign(ctx, x) : 0;
}

int final_term_sign(onag_context *ctx, const onag_number *x)
{
    int sign = common_term_sign(ctx, x);
    for (size_t count = 2; sign == 0 && count <= MAX_TERMS_BEFORE_ONE_SIGN; count *= 4) {
        sign = common_term_sign(ctx, num_sub(ctx, x, num_first_terms(ctx, x, count)));
    }
    return sign;
}

/* An endless algebraic series has a singularity. By Pringsheim's theorem one is a positive real, if
 * the coefficients end up with one sign. */
bool changes_sign_for_ever(onag_context *ctx, const onag_number *f)
{
    const object_list *generators = generators_within(ctx, f);
    bool is_regular = has_one_sign(ctx, formal_value(ctx, formal_denominator(ctx, f)));
    for (size_t i = 0; is_regular && !failed(ctx) && i < generators->count; i++) {
        const generator *g = generators->items[i];
        is_regular = g->kind == &UNIT_GENERATOR && has_one_sign(ctx, generator_argument(g));
    }
    return is_regular && num_algebraic_degree(ctx, f) > 0;
}
