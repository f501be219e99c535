#include "surreal/series/prover.h"

#include "base/budget.h"
#include "surreal/series/allowance.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/leading.h"

enum { GLANCE = 2, MAX_INVERTED_DEGREE = 8 };

bool differ_algebraically(onag_context *ctx, const generator *g, const onag_number *a,
                          const onag_number *b)
{
    const onag_number *ratio = num_sub(ctx, a, b);
    const onag_number *power = monomial_power(ctx, ratio, g, FACE_VALUE);
    return num_is_zero(monomial_power(ctx, ratio, g, FACE_LOG)) &&
           (generator_is_algebraic(g) ? num_is_rational(power) : num_is_zero(power));
}

/* A polynomial at z, a simple root of `defining`, which need not be irreducible. */
typedef struct algebraic_value {
    const polynomial *p;
    const polynomial *defining;
    const onag_number *z;
} algebraic_value;

/* A sum of coefficients times rational powers of an algebraic generator, as such a polynomial.
 * False if the powers are high, or have no small common denominator. */
static bool as_algebraic(onag_context *ctx, algebraic_value *out, const generator *g,
                         term_span powers)
{
    const onag_number *order = num_one(ctx);
    for (size_t i = 0; i < powers.count && !failed(ctx); i++) {
        const onag_number *scaled = num_mul(ctx, powers.items[i].exponent, order);
        order = scaled != NULL
                    ? num_mul(ctx, order, num_from_fmpz(ctx, fmpq_denref(&scaled->rational)))
                    : NULL;
    }
    if (failed(ctx) || fmpq_cmp_si(&order->rational, MAX_RADICAL_ORDER) > 0) {
        return false;
    }
    term_list *natural = terms_new(ctx);
    for (size_t i = 0; i < powers.count; i++) {
        const onag_number *power = num_mul(ctx, powers.items[i].exponent, order);
        if (failed(ctx) || num_sign(ctx, power) < 0 ||
            fmpq_cmp_si(&power->rational, MAX_POLYNOMIAL_DEGREE) > 0) {
            return false;
        }
        terms_push(ctx, natural, powers.items[i].coefficient, power);
    }
    out->p = poly_from_terms(ctx, span_of_list(natural));
    out->defining = g->kind->equation(ctx, g, order);
    out->z = symbol_value(ctx, g, FACE_VALUE, num_div(ctx, num_one(ctx), order));
    return !failed(ctx);
}

/* The gcd of the two polynomials and its cofactor share the roots between them; a surviving term
 * shows that z is not a root of the cofactor. This is the dynamic evaluation of Della Dora,
 * Dicrescenzo and Duval. */
static bool powers_vanish(onag_context *ctx, const generator *g, const object_list *generators,
                          term_span powers, size_t effort)
{
    if (powers.count == 1) {
        return proves_zero(ctx, powers.items[0].coefficient, effort);
    }
    algebraic_value value;
    if (!as_algebraic(ctx, &value, g, powers)) {
        return false;
    }
    if (g->kind->narrow_equation != NULL) {
        value.defining = g->kind->narrow_equation(ctx, g, generators, effort);
        value.p = poly_remainder(ctx, value.p, value.defining);
    }
    const polynomial *common = poly_gcd(ctx, value.defining, value.p);
    term unused;
    return poly_degree(common) > 0 &&
           leading_within(ctx, &unused,
                          poly_value(ctx, poly_quotient(ctx, value.defining, common), value.z),
                          effort) == SEARCH_FOUND;
}

/* Monomials that differ by more than an algebraic factor are independent, so each class of them has
 * to vanish by itself. */
static bool each_class_vanishes(onag_context *ctx, const generator *g,
                                const object_list *generators, term_span parts, size_t effort)
{
    bool *is_done = pool_array(ctx, parts.count, sizeof *is_done);
    for (size_t last = parts.count; last-- > 0 && budget_poll(ctx);) {
        if (is_done[last]) {
            continue;
        }
        const onag_number *least = parts.items[last].exponent;
        term_list *powers = terms_new(ctx);
        for (size_t i = 0; i <= last; i++) {
            const term part = parts.items[i];
            if (!is_done[i] && differ_algebraically(ctx, g, part.exponent, least)) {
                is_done[i] = true;
                terms_push(ctx, powers, part.coefficient,
                           monomial_power(ctx, num_sub(ctx, part.exponent, least), g, FACE_VALUE));
            }
        }
        if (!powers_vanish(ctx, g, generators, span_of_list(powers), effort)) {
            return false;
        }
    }
    return !failed(ctx);
}

static bool prove(onag_context *ctx, const onag_number *x, size_t effort)
{
    term unused;
    const uint64_t outer = allow_work(ctx, GLANCE_WORK);
    const search_result glance = leading_within(ctx, &unused, x, GLANCE);
    ran_out(ctx, outer);
    if (failed(ctx) || glance != SEARCH_VANISHES_SO_FAR) {
        return glance == SEARCH_ZERO;
    }
    x = series_numerator(ctx, x);
    const generator *g = newest_generator(x);
    if (g == NULL) {
        return false;
    }
    const object_list *generators = generators_within(ctx, x);
    const onag_number *simpler =
        g->kind->eliminate != NULL ? g->kind->eliminate(ctx, x, g, generators, effort) : NULL;
    if (simpler != NULL) {
        return proves_zero(ctx, simpler, effort);
    }
    return each_class_vanishes(ctx, g, generators, span_of_list(series_split(ctx, x, g)), effort);
}

bool proves_zero(onag_context *ctx, const onag_number *x, size_t effort)
{
    if (!stack_check(ctx)) {
        return false;
    }
    const size_t mark = pool_mark(ctx);
    const bool is_zero = prove(ctx, x, effort) && !failed(ctx);
    recover(ctx, ONAG_UNDECIDED);
    pool_drain(ctx, mark);
    return is_zero;
}

const onag_number *rationalised_inverse(onag_context *ctx, const onag_number *x)
{
    const generator *g = newest_generator(x);
    if (g == NULL || !generator_is_algebraic(g)) {
        return NULL;
    }
    const term_span parts = span_of_list(series_split(ctx, x, g));
    term_list *powers = terms_new(ctx);
    for (size_t i = 0; i < parts.count; i++) {
        if (!differ_algebraically(ctx, g, parts.items[i].exponent, num_zero(ctx))) {
            return NULL;
        }
        terms_push(ctx, powers, parts.items[i].coefficient,
                   monomial_power(ctx, parts.items[i].exponent, g, FACE_VALUE));
    }
    algebraic_value value;
    if (!as_algebraic(ctx, &value, g, span_of_list(powers)) ||
        poly_degree(value.defining) > MAX_INVERTED_DEGREE) {
        return NULL;
    }
    const polynomial *inverse = poly_inverse(ctx, value.p, value.defining);
    return inverse != NULL ? poly_value(ctx, inverse, value.z) : NULL;
}
