#include "surreal/field/quotient.h"

#include "base/budget.h"
#include "surreal/field/invariants.h"
#include "surreal/field/storage.h"
#include "surreal/polynomial/lattice.h"
#include "surreal/polynomial/polynomial.h"
#include "surreal/real/real.h"
#include "surreal/series/expansion.h"

enum { SPARE_DIVISION_STEPS = 64, SPARE_STEPS_TO_AN_END = 5000, MAX_EUCLID_DEGREE = 24 };

term term_inverse(onag_context *ctx, term t)
{
    return (term){real_div(ctx, num_one(ctx), t.coefficient), num_neg(ctx, t.exponent)};
}

static const onag_number *times_term(onag_context *ctx, const onag_number *x, term factor)
{
    return num_mul(ctx, x, num_monomial(ctx, factor.coefficient, factor.exponent));
}

static const onag_number *least_exponent(onag_context *ctx, const onag_number *x)
{
    return num_term(ctx, x, num_term_count(x) - 1).exponent;
}

/* p/q by long division, or NULL if that does not come out soon. */
static const onag_number *divide_exactly(onag_context *ctx, const onag_number *p,
                                         const onag_number *q)
{
    const term inverse = term_inverse(ctx, num_term(ctx, q, 0));
    const onag_number *last = num_sub(ctx, least_exponent(ctx, p), least_exponent(ctx, q));
    /* Unless the first step is infinitesimal beside the whole way, the steps reach `last`. */
    const onag_number *way =
        num_sub(ctx, num_add(ctx, num_term(ctx, p, 0).exponent, inverse.exponent), last);
    const bool has_an_end =
        compare_classes(ctx, way, num_add(ctx, num_term(ctx, q, 1).exponent, inverse.exponent)) <=
            0 &&
        real_is_written_algebraic(
            ctx, real_mul(ctx, num_term(ctx, q, 1).coefficient, inverse.coefficient));
    const size_t steps =
        2 * num_term_count(p) + (has_an_end ? SPARE_STEPS_TO_AN_END : SPARE_DIVISION_STEPS);
    term_list *result = terms_new(ctx);
    const size_t mark = pool_mark(ctx);
    while (budget_poll(ctx) && !num_is_zero(p)) {
        const term top = num_term(ctx, p, 0);
        const term next = {num_mul(ctx, top.coefficient, inverse.coefficient),
                           num_add(ctx, top.exponent, inverse.exponent)};
        if (result->count == steps || num_compare(ctx, next.exponent, last) < 0) {
            return NULL;
        }
        terms_push(ctx, result, next.coefficient, next.exponent);
        p = pool_keep(ctx, mark, num_sub(ctx, p, times_term(ctx, q, next)));
    }
    return num_from_list(ctx, result);
}

/* Refines `step` to divide each exponent's height above the least. False if one is not rational, or
 * a coefficient is not algebraic. */
static bool refine_step(onag_context *ctx, fmpq_t step, const onag_number *x)
{
    for (size_t i = 0; i < num_term_count(x); i++) {
        const onag_number *height =
            num_sub(ctx, num_term(ctx, x, i).exponent, least_exponent(ctx, x));
        if (!num_is_rational(height) ||
            !real_is_written_algebraic(ctx, num_term(ctx, x, i).coefficient)) {
            return false;
        }
        fmpq_gcd(step, step, &height->rational);
    }
    return true;
}

/* x, without its least power of w, as a polynomial in w^step; NULL if the degree is high. */
static polynomial *as_polynomial(onag_context *ctx, const onag_number *x, const onag_number *step)
{
    term_list *powers = terms_new(ctx);
    for (size_t i = 0; i < num_term_count(x); i++) {
        const term t = num_term(ctx, x, i);
        const onag_number *power =
            num_div(ctx, num_sub(ctx, t.exponent, least_exponent(ctx, x)), step);
        if (num_compare(ctx, power, num_from_long(ctx, MAX_EUCLID_DEGREE)) > 0) {
            return NULL;
        }
        terms_push(ctx, powers, t.coefficient, power);
    }
    return poly_from_terms(ctx, span_of_list(powers));
}

/* Finds the common factors that rest on relations among the coefficients, such as
 * sqrt(2)^2 == 2, when both parts are polynomials in one power of w. */
static void cancel_by_euclid(onag_context *ctx, const onag_number **p, const onag_number **q)
{
    fmpq_t common;
    fmpq_init(common);
    const bool is_univariate = refine_step(ctx, common, *p) && refine_step(ctx, common, *q);
    const onag_number *step = num_from_fmpq(ctx, common);
    fmpq_clear(common);
    const polynomial *above = is_univariate ? as_polynomial(ctx, *p, step) : NULL;
    const polynomial *below = above != NULL ? as_polynomial(ctx, *q, step) : NULL;
    const polynomial *divisor = below != NULL ? poly_gcd(ctx, above, below) : NULL;
    if (poly_degree(divisor) > 0) {
        const onag_number *unit = num_omega_power(ctx, step);
        *p = num_mul(ctx, poly_value(ctx, poly_quotient(ctx, above, divisor), unit),
                     num_omega_power(ctx, least_exponent(ctx, *p)));
        *q = num_mul(ctx, poly_value(ctx, poly_quotient(ctx, below, divisor), unit),
                     num_omega_power(ctx, least_exponent(ctx, *q)));
    }
}

static void cancel_by_division(onag_context *ctx, const onag_number **p, const onag_number **q)
{
    const onag_number *result = divide_exactly(ctx, *p, *q);
    if (result != NULL || failed(ctx)) {
        *p = result;
        *q = num_one(ctx);
        return;
    }
    result = divide_exactly(ctx, *q, *p);
    if (result != NULL || failed(ctx)) {
        *p = num_one(ctx);
        *q = result;
        return;
    }
    cancel_by_euclid(ctx, p, q);
}

static void cancel(onag_context *ctx, const onag_number **p, const onag_number **q)
{
    const term_list *above = terms_single(ctx, *p, num_zero(ctx));
    const term_list *below = terms_single(ctx, *q, num_zero(ctx));
    const bool is_complete = lattice_cancel(ctx, &above, &below);
    if (failed(ctx)) {
        return;
    }
    *p = above->items[0].coefficient;
    *q = below->items[0].coefficient;
    if (is_complete || num_term_count(*p) < 2 || num_term_count(*q) < 2) {
        return;
    }
    const onag_number *parts[] = {*p, *q};
    field_of(ctx)->attempts++;
    cancel_by_division(ctx, &parts[0], &parts[1]);
    field_of(ctx)->attempts--;
    if (!recover(ctx, ONAG_UNDECIDED)) {
        *p = parts[0];
        *q = parts[1];
    }
}

bool refine_content(fmpq_t content, const onag_number *x)
{
    for (size_t i = 0; i < num_term_count(x); i++) {
        const onag_number *coefficient = num_is_real(x) ? x : x->terms[i].coefficient;
        if (!num_is_rational(coefficient)) {
            return false;
        }
        fmpq_gcd(content, content, &coefficient->rational);
    }
    return true;
}

/* The term by which both parts are divided to reach the stored shape. */
static term common_term(onag_context *ctx, const onag_number *p, const onag_number *q)
{
    const onag_number *coefficient = num_term(ctx, q, 0).coefficient;
    fmpq_t content;
    fmpq_init(content);
    if (refine_content(content, p) && refine_content(content, q)) {
        fmpq_mul_si(content, content, real_sign(coefficient));
        coefficient = num_from_fmpq(ctx, content);
    }
    fmpq_clear(content);
    const onag_number *above = least_exponent(ctx, p);
    const onag_number *below = least_exponent(ctx, q);
    return (term){coefficient, num_compare(ctx, above, below) < 0 ? above : below};
}

static void clear_quotient(onag_context *ctx, object *self)
{
    const onag_number *x = (onag_number *)self;
    object_release(ctx, x->quotient.numerator);
    object_release(ctx, x->quotient.denominator);
}

/* p/q in the stored shape, given that they have no common factor. */
static const onag_number *from_coprime(onag_context *ctx, const onag_number *p,
                                       const onag_number *q)
{
    if (failed(ctx) || num_is_zero(p)) {
        return failed(ctx) ? NULL : p;
    }
    if (num_term_count(q) == 1) {
        return times_term(ctx, p, term_inverse(ctx, num_term(ctx, q, 0)));
    }
    const term factor = term_inverse(ctx, common_term(ctx, p, q));
    p = times_term(ctx, p, factor);
    q = times_term(ctx, q, factor);
    if (!num_is_rational(factor.coefficient) && num_is_one(num_term(ctx, q, 0).coefficient)) {
        /* That may have left only rational coefficients, with a content of their own. */
        return from_coprime(ctx, p, q);
    }
    onag_number *x = number_new(ctx, NUMBER_QUOTIENT, 0, clear_quotient);
    if (x != NULL) {
        assert(quotient_looks_normal(p, q));
        x->quotient.numerator = object_retain(p);
        x->quotient.denominator = object_retain(q);
    }
    return x;
}

static const onag_number *from_parts(onag_context *ctx, const onag_number *p, const onag_number *q)
{
    if (num_term_count(p) > 1 && num_term_count(q) > 1) {
        cancel(ctx, &p, &q);
    }
    return from_coprime(ctx, p, q);
}

const onag_number *quotient_add(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    const onag_number *q = denominator_of(ctx, x);
    const onag_number *s = denominator_of(ctx, y);
    if (num_identical(ctx, q, s)) {
        return from_parts(ctx, num_add(ctx, numerator_of(x), numerator_of(y)), q);
    }
    const onag_number *sum =
        num_add(ctx, num_mul(ctx, numerator_of(x), s), num_mul(ctx, numerator_of(y), q));
    /* Adding a finite form cannot bring a common factor. */
    return (num_is_one(q) || num_is_one(s) ? from_coprime : from_parts)(ctx, sum,
                                                                        num_mul(ctx, q, s));
}

const onag_number *quotient_mul(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    const bool has_monomial = num_term_count(x) == 1 || num_term_count(y) == 1;
    return (has_monomial ? from_coprime : from_parts)(
        ctx, num_mul(ctx, numerator_of(x), numerator_of(y)),
        num_mul(ctx, denominator_of(ctx, x), denominator_of(ctx, y)));
}

const onag_number *quotient_div(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    return from_parts(ctx, num_mul(ctx, numerator_of(x), denominator_of(ctx, y)),
                      num_mul(ctx, denominator_of(ctx, x), numerator_of(y)));
}

int quotient_compare(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    return num_compare(ctx, num_mul(ctx, numerator_of(x), denominator_of(ctx, y)),
                       num_mul(ctx, numerator_of(y), denominator_of(ctx, x)));
}
