#include "surreal/polynomial/polynomial.h"

#include "base/budget.h"
#include "surreal/field/storage.h"

static void poly_set(onag_context *ctx, polynomial *p, long power, const onag_number *coefficient)
{
    if (!failed(ctx)) {
        object_assign(ctx, (void *)&p->items[power], coefficient);
    }
}

/* The first `count` coefficients of p, padded with zeros and not trimmed. */
static polynomial *poly_copy(onag_context *ctx, const polynomial *p, long count)
{
    polynomial *copy = list_new(ctx);
    for (long i = 0; i < count && !failed(ctx); i++) {
        list_push(ctx, copy, poly_at(ctx, p, i));
    }
    return copy;
}

polynomial *poly_trim(onag_context *ctx, object_list *coefficients)
{
    while (!failed(ctx) && coefficients->count > 0 &&
           num_sign(ctx, coefficients->items[coefficients->count - 1]) == 0) {
        list_truncate(ctx, coefficients, coefficients->count - 1);
    }
    return failed(ctx) ? NULL : coefficients;
}

polynomial *poly_from_terms(onag_context *ctx, term_span terms)
{
    if (terms.count == 0) {
        return list_new(ctx);
    }
    const fmpz *degree = fmpq_numref(&terms.items[0].exponent->rational);
    if (fmpz_cmp_si(degree, MAX_POLYNOMIAL_DEGREE) > 0) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d on the degree of a polynomial",
             MAX_POLYNOMIAL_DEGREE);
        return NULL;
    }
    polynomial *p = poly_copy(ctx, NULL, fmpz_get_si(degree) + 1);
    for (size_t i = 0; i < terms.count; i++) {
        poly_set(ctx, p, fmpz_get_si(fmpq_numref(&terms.items[i].exponent->rational)),
                 terms.items[i].coefficient);
    }
    return poly_trim(ctx, p);
}

polynomial *poly_constant(onag_context *ctx, const onag_number *constant)
{
    object_list *coefficients = list_new(ctx);
    list_push(ctx, coefficients, constant);
    return poly_trim(ctx, coefficients);
}

polynomial *poly_binomial(onag_context *ctx, const onag_number *degree, const onag_number *constant)
{
    term_list *terms = terms_single(ctx, num_one(ctx), degree);
    terms_push(ctx, terms, num_neg(ctx, constant), num_zero(ctx));
    return poly_from_terms(ctx, span_of_list(terms));
}

bool poly_identical(onag_context *ctx, const object_list *p, const object_list *q)
{
    bool same = p->count == q->count;
    for (size_t i = 0; same && i < p->count; i++) {
        same = num_identical(ctx, p->items[i], q->items[i]);
    }
    return same;
}

polynomial *poly_add_product(onag_context *ctx, const polynomial *p, const polynomial *q,
                             const polynomial *r)
{
    polynomial *sum =
        poly_copy(ctx, p, FLINT_MAX(poly_degree(p), poly_degree(q) + poly_degree(r)) + 1);
    const size_t mark = pool_mark(ctx);
    for (long i = 0; i <= poly_degree(q); i++) {
        for (long k = 0; k <= poly_degree(r) && budget_poll(ctx); k++) {
            poly_set(ctx, sum, i + k,
                     num_add(ctx, sum->items[i + k], num_mul(ctx, q->items[i], r->items[k])));
            pool_drain(ctx, mark);
        }
    }
    return poly_trim(ctx, sum);
}

const onag_number *poly_value(onag_context *ctx, const polynomial *p, const onag_number *x)
{
    const size_t mark = pool_mark(ctx);
    const onag_number *value = num_zero(ctx);
    for (long i = poly_degree(p); i >= 0 && budget_poll(ctx); i--) {
        value = pool_keep(ctx, mark, num_add(ctx, num_mul(ctx, value, x), poly_at(ctx, p, i)));
    }
    return value;
}

polynomial *poly_derivative(onag_context *ctx, const polynomial *p)
{
    polynomial *derivative = list_new(ctx);
    for (long i = 1; i <= poly_degree(p); i++) {
        list_push(ctx, derivative, num_mul(ctx, num_from_long(ctx, i), poly_at(ctx, p, i)));
    }
    return derivative;
}

polynomial *poly_monic(onag_context *ctx, const polynomial *p)
{
    polynomial *monic = list_new(ctx);
    const long degree = poly_degree(p);
    for (long i = 0; i <= degree; i++) {
        list_push(ctx, monic,
                  i < degree ? num_div(ctx, p->items[i], p->items[degree]) : num_one(ctx));
    }
    return monic;
}

polynomial *poly_shift(onag_context *ctx, const polynomial *p, const onag_number *by)
{
    const long degree = poly_degree(p);
    polynomial *shifted = poly_copy(ctx, p, degree + 1);
    const size_t mark = pool_mark(ctx);
    for (long done = 0; done < degree; done++) {
        for (long i = degree - 1; i >= done && budget_poll(ctx); i--) {
            poly_set(ctx, shifted, i,
                     num_add(ctx, shifted->items[i], num_mul(ctx, by, shifted->items[i + 1])));
            pool_drain(ctx, mark);
        }
    }
    return shifted;
}

polynomial *poly_stretch(onag_context *ctx, const polynomial *p, const onag_number *by,
                         const onag_number *factor)
{
    polynomial *stretched = list_new(ctx);
    for (long i = 0; i <= poly_degree(p); i++) {
        list_push(ctx, stretched, num_mul(ctx, poly_at(ctx, p, i), factor));
        factor = num_mul(ctx, factor, by);
    }
    return stretched;
}

/* Long division in place: the remainder ends up below the divisor's degree, the quotient above. */
static polynomial *divide(onag_context *ctx, const polynomial *p, const polynomial *divisor)
{
    const long degree = poly_degree(divisor);
    polynomial *both = poly_copy(ctx, p, poly_degree(p) + 1);
    const size_t mark = pool_mark(ctx);
    for (long top = poly_degree(p); top >= degree && budget_poll(ctx); top--) {
        const onag_number *digit = num_div(ctx, both->items[top], divisor->items[degree]);
        poly_set(ctx, both, top, digit);
        for (long i = 0; i < degree && !num_is_zero(digit); i++) {
            const long at = top - degree + i;
            poly_set(ctx, both, at,
                     num_sub(ctx, both->items[at], num_mul(ctx, digit, divisor->items[i])));
        }
        pool_drain(ctx, mark);
    }
    return failed(ctx) ? NULL : both;
}

polynomial *poly_quotient(onag_context *ctx, const polynomial *p, const polynomial *divisor)
{
    const polynomial *both = divide(ctx, p, divisor);
    polynomial *quotient = list_new(ctx);
    for (long i = poly_degree(divisor); both != NULL && i <= poly_degree(both); i++) {
        list_push(ctx, quotient, both->items[i]);
    }
    return quotient;
}

polynomial *poly_remainder(onag_context *ctx, const polynomial *p, const polynomial *divisor)
{
    return poly_trim(ctx, poly_copy(ctx, divide(ctx, p, divisor), poly_degree(divisor)));
}

const polynomial *poly_gcd(onag_context *ctx, const polynomial *p, const polynomial *q)
{
    while (poly_degree(q) >= 0 && budget_poll(ctx)) {
        const polynomial *divisor = poly_monic(ctx, q);
        q = poly_remainder(ctx, p, divisor);
        p = divisor;
    }
    return poly_monic(ctx, p);
}

polynomial *poly_inverse(onag_context *ctx, const polynomial *p, const polynomial *modulus)
{
    const polynomial *minus_one = poly_constant(ctx, num_from_long(ctx, -1));
    const polynomial *remainders[] = {modulus, p};
    const polynomial *multipliers[] = {NULL, poly_constant(ctx, num_one(ctx))};
    while (poly_degree(remainders[1]) > 0 && budget_poll(ctx)) {
        const polynomial *digit = poly_add_product(
            ctx, NULL, poly_quotient(ctx, remainders[0], remainders[1]), minus_one);
        const polynomial *remainder = poly_remainder(ctx, remainders[0], remainders[1]);
        const polynomial *multiplier = poly_add_product(ctx, multipliers[0], digit, multipliers[1]);
        remainders[0] = remainders[1];
        remainders[1] = remainder;
        multipliers[0] = multipliers[1];
        multipliers[1] = multiplier;
    }
    return poly_degree(remainders[1]) == 0 ? poly_quotient(ctx, multipliers[1], remainders[1])
                                           : NULL;
}
