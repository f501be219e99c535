#include "surreal/signs/dyadic.h"

#include "base/budget.h"
#include "surreal/field/quotient.h"
#include "surreal/real/real.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/progression.h"
#include "surreal/signs/coefficients.h"

#include <math.h>

enum { WITNESS_TERMS = 48, MAX_CANCELLED_BITS = 64, MAX_CANCELLING_PLACE = 10000 };

static bool has_dyadic_terms(onag_context *ctx, const onag_number *form)
{
    for (size_t i = 0; i < num_term_count(form); i++) {
        const onag_number *c = num_term(ctx, form, i).coefficient;
        if (!num_is_rational(c) || !rational_is_dyadic(&c->rational)) {
            return false;
        }
    }
    return !failed(ctx);
}

/* The binomial coefficients of a/q, for an odd q, have denominators that divide q^(2k). */
static bool is_dyadic_power(onag_context *ctx, const onag_number *unit, const onag_number *power)
{
    if (!num_is_rational(power)) {
        return false;
    }
    fmpz_t odd;
    fmpz_init_set_ui(odd, 1);
    gather_odd_denominator(odd, &power->rational);
    fmpz_mul(odd, odd, odd);
    const onag_number *square = num_from_fmpz(ctx, odd);
    fmpz_clear(odd);
    return is_written_dyadic(ctx, num_div(ctx, num_sub(ctx, unit, num_one(ctx)), square));
}

/* Hensel's lemma holds over the dyadics if the slope leads with 1. */
static bool is_dyadic_root(onag_context *ctx, const polynomial *p)
{
    term slope;
    bool is_dyadic = num_leading(ctx, &slope, p->items[1]);
    for (size_t i = 0; is_dyadic && i < p->count; i++) {
        is_dyadic = is_written_dyadic(ctx, num_div(ctx, p->items[i], slope.coefficient));
    }
    return is_dyadic;
}

static bool is_dyadic_factor(onag_context *ctx, term factor)
{
    const generator *g = symbol_generator(factor.exponent);
    if (g->kind == &ROOT_GENERATOR) {
        return is_dyadic_root(ctx, g->definition);
    }
    return g->kind == &UNIT_GENERATOR && face_of(factor.exponent) == FACE_VALUE &&
           is_dyadic_power(ctx, generator_argument(g), factor.coefficient);
}

static bool is_dyadic_formal(onag_context *ctx, const term_list *p, const onag_number *divisor)
{
    bool is_dyadic = stack_check(ctx);
    for (size_t i = 0; is_dyadic && i < p->count; i++) {
        const onag_number *monomial = p->items[i].exponent;
        is_dyadic = has_dyadic_terms(ctx, num_div(ctx, p->items[i].coefficient, divisor));
        for (size_t k = 0; is_dyadic && k < num_term_count(monomial); k++) {
            is_dyadic = is_dyadic_factor(ctx, monomial->terms[k]);
        }
    }
    return is_dyadic;
}

bool is_written_dyadic(onag_context *ctx, const onag_number *x)
{
    const term_list *below = formal_denominator(ctx, x);
    term leading;
    return !failed(ctx) && num_leading(ctx, &leading, formal_value(ctx, below)) &&
           is_dyadic_formal(ctx, below, leading.coefficient) &&
           is_dyadic_formal(ctx, formal_numerator(ctx, x), leading.coefficient);
}

static bool has_rational_terms(onag_context *ctx, const onag_number *form)
{
    bool is_rational = num_is_form(form);
    for (size_t i = 0; is_rational && i < num_term_count(form); i++) {
        is_rational = num_is_rational(num_term(ctx, form, i).coefficient);
    }
    return is_rational;
}

/* How many steps the last term of a form in integer powers of w lies below 1. */
static double depth_of(onag_context *ctx, const onag_number *form)
{
    const term last = num_term(ctx, form, num_term_count(form) - 1);
    return failed(ctx) ? 0 : fmax(0, -fmpq_get_d(&last.exponent->rational));
}

/* If each prime of the odd denominator d divides every u - 1, then in the binomial series all terms
 * of an order past the bits of d are multiples of d. */
bool product_turns_dyadic(onag_context *ctx, ulong *from, const onag_number *quotient,
                          const onag_number *monomial)
{
    const onag_number *top = num_first_terms(ctx, denominator_of(ctx, quotient), 1);
    const onag_number *above = num_div(ctx, numerator_of(quotient), top);
    object_list *units = list_new(ctx);
    list_push(ctx, units, num_div(ctx, denominator_of(ctx, quotient), top));
    bool is_proved = has_rational_terms(ctx, above);
    for (size_t i = 0; is_proved && i < num_term_count(monomial); i++) {
        const generator *g = symbol_generator(monomial->terms[i].exponent);
        is_proved = g->kind == &UNIT_GENERATOR &&
                    has_dyadic_terms(ctx, monomial->terms[i].coefficient) &&
                    list_push(ctx, units, generator_argument(g));
    }
    fmpz_t odd;
    fmpz_init_set_ui(odd, 1);
    for (size_t i = 0; is_proved && i < num_term_count(above); i++) {
        gather_odd_denominator(odd, &num_term(ctx, above, i).coefficient->rational);
    }
    const long bits = (long)fmpz_bits(odd);
    const onag_number *divisor = num_from_fmpz(ctx, odd);
    fmpz_clear(odd);
    double depth = 0;
    for (size_t i = 0; is_proved && !failed(ctx) && i < units->count; i++) {
        const onag_number *small = num_sub(ctx, units->items[i], num_one(ctx));
        is_proved = bits <= MAX_CANCELLED_BITS && num_is_form(small) &&
                    is_written_dyadic(
                        ctx, num_div(ctx, num_pow(ctx, small, num_from_long(ctx, bits)), divisor));
        depth = is_proved ? fmax(depth, depth_of(ctx, units->items[i])) : depth;
    }
    const double place = is_proved ? depth_of(ctx, above) + (double)bits * depth + 1 : INFINITY;
    if (failed(ctx) || place > MAX_CANCELLING_PLACE) {
        return false;
    }
    *from = FLINT_MAX(*from, (ulong)place);
    return true;
}

/* ---- Wild monomials ---- */

/* For units that are forms: whether nothing cancels from their ratio. */
static bool are_coprime(onag_context *ctx, const onag_number *u, const onag_number *v)
{
    const onag_number *below = denominator_of(ctx, num_div(ctx, u, v));
    return num_term_count(below) > 1 &&
           num_equal(
               ctx,
               num_sub(ctx, below->terms[below->form.count - 1].exponent, below->terms[0].exponent),
               v->terms[v->form.count - 1].exponent);
}

/* A unit that is not dyadic has a simple zero in some p-adic unit disc, which a power makes a
 * branch point, unless another unit shares it. */
static bool has_branch_point(onag_context *ctx, const onag_number *monomial)
{
    bool is_found = false;
    for (size_t i = 0; !is_found && i < num_term_count(monomial); i++) {
        const onag_number *unit = generator_argument(symbol_generator(monomial->terms[i].exponent));
        is_found = !has_dyadic_terms(ctx, unit) &&
                   num_is_rational(monomial->terms[i].coefficient) &&
                   !num_is_integer(monomial->terms[i].coefficient);
        for (size_t k = 0; is_found && k < num_term_count(monomial); k++) {
            const generator *other = symbol_generator(monomial->terms[k].exponent);
            is_found = k == i || are_coprime(ctx, unit, generator_argument(other));
        }
    }
    return is_found;
}

/* With no zero or pole in the disc, a ratio of bounded series that starts with 1 is integral. */
static bool shows_non_dyadic(onag_context *ctx, const onag_number *monomial)
{
    const onag_number *start = num_first_terms(ctx, monomial_value(ctx, monomial), WITNESS_TERMS);
    for (size_t i = 0; i < num_term_count(start); i++) {
        if (!real_is_dyadic(ctx, num_term(ctx, start, i).coefficient)) {
            return !failed(ctx);
        }
    }
    return false;
}

bool monomial_is_wild(onag_context *ctx, const onag_number *monomial)
{
    const onag_number *exponent = num_zero(ctx); /* of the exps together */
    bool has_log = false;
    bool has_plain_units = true;
    bool has_dyadic_units = true;
    for (size_t i = 0; i < num_term_count(monomial); i++) {
        const term factor = monomial->terms[i];
        const generator *g = symbol_generator(factor.exponent);
        const onag_number *argument = generator_argument(g);
        if (!generator_is_exponential(g) || argument->kind == NUMBER_SERIES) {
            return false;
        }
        if (g->kind == &EXP_GENERATOR) {
            exponent = num_add(ctx, exponent, num_mul(ctx, factor.coefficient, argument));
        }
        has_log = has_log || face_of(factor.exponent) == FACE_LOG;
        has_plain_units =
            has_plain_units && g->kind == &UNIT_GENERATOR && has_rational_terms(ctx, argument);
        has_dyadic_units = has_dyadic_units && has_dyadic_terms(ctx, argument);
    }
    if (has_log || num_sign(ctx, exponent) != 0) {
        return true;
    }
    return has_plain_units &&
           (has_dyadic_units ? shows_non_dyadic(ctx, monomial) : has_branch_point(ctx, monomial));
}
