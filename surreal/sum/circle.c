/* The sums of rational functions, which come from the division of the circle. */
#include "base/budget.h"
#include "surreal/real/direction.h"
#include "surreal/real/real.h"
#include "surreal/sum/reduction.h"

enum { MAX_DIVISION = 24 };

/* Of the angle pi*p/q. */
static direction direction_at(onag_context *ctx, ulong p, ulong q)
{
    return real_direction(ctx, num_mul(ctx, real_pi(ctx), num_from_ratio(ctx, (long)p, q)));
}

static const onag_number *cosine(onag_context *ctx, ulong turn, ulong parts)
{
    return direction_at(ctx, 2 * turn, parts).x;
}

/* (1 - x)/(1 + x), which takes cos(2*a) to tan(a)^2 and back. */
static const onag_number *cayley(onag_context *ctx, const onag_number *x)
{
    return num_div(ctx, num_sub(ctx, num_one(ctx), x), num_add(ctx, num_one(ctx), x));
}

/* The sum over all integers n of 1/(n + p/q)^order. For order 1 it is pi*cot(pi*p/q), and the
 * others are derivatives of that. */
static const onag_number *two_sided_sum(onag_context *ctx, long order, ulong p, ulong q)
{
    const onag_number *size = num_root(ctx, cayley(ctx, num_neg(ctx, cosine(ctx, p, q))), 2);
    const polynomial *slope = poly_binomial(ctx, num_from_long(ctx, 2), num_from_long(ctx, -1));
    const polynomial *in_cotangent = poly_linear(ctx, num_zero(ctx));
    for (long i = 1; i < order && budget_poll(ctx); i++) {
        in_cotangent =
            poly_add_multiple(ctx, NULL, num_from_ratio(ctx, 1, (ulong)i),
                              poly_times(ctx, slope, poly_derivative(ctx, in_cotangent)));
    }
    const onag_number *cotangent = 2 * p < q ? size : num_neg(ctx, size);
    return num_mul(ctx, num_pow(ctx, real_pi(ctx), num_from_long(ctx, order)),
                   poly_value(ctx, in_cotangent, cotangent));
}

/* With the small primes of a rational taken out, so that like logs are collected. */
static const onag_number *split_log(onag_context *ctx, const onag_number *x)
{
    const onag_number *sum = num_zero(ctx);
    for (ulong p = 2; p <= MAX_DIVISION && num_is_rational(x); p = n_nextprime(p, true)) {
        const onag_number *prime = num_from_long(ctx, (long)p);
        for (; x != NULL && fmpz_fdiv_ui(fmpq_numref(&x->rational), p) == 0;
             x = num_div(ctx, x, prime)) {
            sum = num_add(ctx, sum, num_log(ctx, prime));
        }
        for (; x != NULL && fmpz_fdiv_ui(fmpq_denref(&x->rational), p) == 0;
             x = num_mul(ctx, x, prime)) {
            sum = num_sub(ctx, sum, num_log(ctx, prime));
        }
    }
    return num_add(ctx, sum, num_log(ctx, x));
}

/* The sum over n >= 0 of 1/(n + p/q) - 1/(n + 1), by Gauss's digamma theorem. */
static const onag_number *harmonic_excess(onag_context *ctx, ulong p, ulong q)
{
    if (p == q) {
        return num_zero(ctx);
    }
    const onag_number *half = num_from_ratio(ctx, 1, 2);
    const onag_number *sum = num_add(ctx, split_log(ctx, num_from_long(ctx, 2 * (long)q)),
                                     num_mul(ctx, half, two_sided_sum(ctx, 1, p, q)));
    for (ulong m = 1; 2 * m < q; m++) {
        const onag_number *sine_squared =
            num_mul(ctx, half, num_sub(ctx, num_one(ctx), cosine(ctx, m, q)));
        sum = num_sub(ctx, sum, num_mul(ctx, cosine(ctx, m * p, q), split_log(ctx, sine_squared)));
    }
    return sum;
}

/* The sum of weight/(n + a)^order over n >= 0 and over the terms weight*w^a of a normal form. From
 * order 2 on, it has a closed form where the poles pair up into two-sided sums. */
static const onag_number *hurwitz_sums(onag_context *ctx, long order, const onag_number *weights)
{
    const onag_number *half = num_from_ratio(ctx, 1, 2);
    if (order > 1) {
        const onag_number *at_one = num_coefficient(ctx, weights, num_one(ctx));
        const onag_number *odd_share =
            num_sub(ctx, num_pow(ctx, half, num_from_long(ctx, -order)), num_one(ctx));
        weights = num_add(ctx, num_sub(ctx, weights, num_monomial(ctx, at_one, num_one(ctx))),
                          num_monomial(ctx, num_div(ctx, at_one, odd_share), half));
    }
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < num_term_count(weights); i++) {
        const term t = num_term(ctx, weights, i);
        const onag_number *mirrored =
            num_coefficient(ctx, weights, num_sub(ctx, num_one(ctx), t.exponent));
        const bool is_paired =
            num_equal(ctx, t.coefficient, order % 2 == 0 ? mirrored : num_neg(ctx, mirrored));
        const fmpq *a = &t.exponent->rational;
        if (fmpz_cmp_ui(fmpq_denref(a), MAX_DIVISION) > 0 || (order > 1 && !is_paired)) {
            return NULL;
        }
        const ulong p = fmpz_get_ui(fmpq_numref(a));
        const ulong q = fmpz_get_ui(fmpq_denref(a));
        const onag_number *value = order > 1 ? num_mul(ctx, half, two_sided_sum(ctx, order, p, q))
                                             : harmonic_excess(ctx, p, q);
        sum = num_add(ctx, sum, num_mul(ctx, t.coefficient, value));
    }
    return sum;
}

/* The sum over k >= 0 of sign^k/((k + c)^2 + a^2), from the partial fractions of coth, tanh and
 * 1/sinh. */
static const onag_number *quadratic_sum(onag_context *ctx, int sign, const basic_sum *basic)
{
    const onag_number *half = num_from_ratio(ctx, 1, 2);
    const onag_number *c = num_mul(ctx, half, poly_at(ctx, basic->pole, 1));
    const onag_number *square = num_sub(ctx, poly_at(ctx, basic->pole, 0), num_mul(ctx, c, c));
    if (poly_degree(basic->pole) != 2 || basic->degree != 0 || basic->order != 1 ||
        num_sign(ctx, square) <= 0 || !(num_is_one(c) || (sign > 0 && num_equal(ctx, c, half)))) {
        return NULL;
    }
    const onag_number *a = num_root(ctx, square, 2);
    const onag_number *growth = num_exp(ctx, num_mul(ctx, real_pi(ctx), a));
    const onag_number *tanh = num_neg(ctx, cayley(ctx, num_mul(ctx, growth, growth)));
    const onag_number *scale = num_div(ctx, num_mul(ctx, half, real_pi(ctx)), a);
    if (!num_is_one(c)) {
        return num_mul(ctx, scale, tanh);
    }
    const onag_number *sinh =
        num_mul(ctx, half, num_sub(ctx, growth, num_div(ctx, num_one(ctx), growth)));
    const onag_number *sum =
        num_sub(ctx, num_div(ctx, scale, sign > 0 ? tanh : sinh), num_div(ctx, half, square));
    return sign > 0 ? sum : num_neg(ctx, sum);
}

/* The weights of 1/(n + a)^order in a basic sum from k = 0, whose even and odd terms are taken
 * apart if it alternates. */
static const onag_number *hurwitz_weights(onag_context *ctx, int sign, const basic_sum *basic)
{
    const onag_number *c = poly_at(ctx, basic->pole, 0);
    if (sign > 0) {
        return num_monomial(ctx, basic->weight, c);
    }
    const onag_number *half = num_from_ratio(ctx, 1, 2);
    const onag_number *weight =
        num_mul(ctx, basic->weight, num_pow(ctx, half, num_from_long(ctx, basic->order)));
    const onag_number *even = num_mul(ctx, c, half);
    return num_sub(ctx, num_monomial(ctx, weight, even),
                   num_monomial(ctx, weight, num_add(ctx, even, half)));
}

const onag_number *rational_sums(onag_context *ctx, int sign, const basic_sum *all)
{
    const onag_number *sum = num_zero(ctx);
    long highest = 0;
    for (const basic_sum *basic = all; basic != NULL; basic = basic->next) {
        const onag_number *whole =
            poly_degree(basic->pole) == 1 ? num_zero(ctx) : quadratic_sum(ctx, sign, basic);
        if (whole == NULL) {
            return NULL;
        }
        const onag_number *at_zero =
            num_pow(ctx, poly_at(ctx, basic->pole, 0), num_from_long(ctx, -basic->order));
        sum = num_add(ctx, sum, num_mul(ctx, basic->weight, num_sub(ctx, whole, at_zero)));
        highest = FLINT_MAX(highest, basic->order);
    }
    for (long order = highest; order > 0 && sum != NULL; order--) {
        const onag_number *weights = num_zero(ctx);
        for (const basic_sum *basic = all; basic != NULL; basic = basic->next) {
            if (basic->order == order && poly_degree(basic->pole) == 1) {
                weights = num_add(ctx, weights, hurwitz_weights(ctx, sign, basic));
            }
        }
        const onag_number *part = hurwitz_sums(ctx, order, weights);
        sum = part != NULL ? num_add(ctx, sum, part) : NULL;
    }
    return sum;
}
