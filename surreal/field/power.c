/* Powers, roots, exp and log. Each splits its argument into a part for which Conway's or Gonshor's
 * formula holds, a real, and an infinitesimal, which makes a series. */
#include "surreal/field/number.h"

#include "base/budget.h"
#include "base/memory.h"
#include "surreal/field/exponent_map.h"
#include "surreal/field/quotient.h"
#include "surreal/field/storage.h"
#include "surreal/polynomial/sparse.h"
#include "surreal/real/real.h"
#include "surreal/series/formal.h"

/* x over its leading term. */
static const onag_number *unit_of(onag_context *ctx, const onag_number *x, term leading)
{
    return num_div(ctx, x, num_monomial(ctx, leading.coefficient, leading.exponent));
}

/* By the binomial theorem, each term from the one before. */
static const onag_number *binomial_power(onag_context *ctx, term first, term second, long n)
{
    const onag_number *ratio = real_div(ctx, second.coefficient, first.coefficient);
    const onag_number *step = num_sub(ctx, second.exponent, first.exponent);
    const onag_number *power = num_from_long(ctx, n);
    term_list *terms = terms_single(ctx, real_pow(ctx, first.coefficient, power),
                                    num_mul(ctx, first.exponent, power));
    const size_t mark = pool_mark(ctx);
    for (long k = 0; k < n && budget_poll(ctx); k++) {
        const term last = terms->items[k];
        const onag_number *factor =
            num_mul(ctx, ratio, num_from_ratio(ctx, n - k, (unsigned long)k + 1));
        terms_push(ctx, terms, num_mul(ctx, last.coefficient, factor),
                   num_add(ctx, last.exponent, step));
        pool_drain(ctx, mark);
    }
    return num_from_list(ctx, terms);
}

static const onag_number *expanded_power(onag_context *ctx, const onag_number *x, long n)
{
    /* The nth power of a sum has over n terms, with coefficients of about n bits. */
    if (!mem_require(ctx, (size_t)(n * n / 16))) {
        return NULL;
    }
    if (num_term_count(x) == 2) {
        return binomial_power(ctx, x->terms[0], x->terms[1], n);
    }
    if (x->kind == NUMBER_QUOTIENT) {
        const onag_number *power = num_from_long(ctx, n);
        return num_div(ctx, num_pow(ctx, x->quotient.numerator, power),
                       num_pow(ctx, x->quotient.denominator, power));
    }
    if (n == 1) {
        return x;
    }
    const size_t mark = pool_mark(ctx);
    const term_list *whole = sparse_power(ctx, (term_span){x->terms, num_term_count(x)}, n);
    if (whole != NULL || failed(ctx)) {
        return pool_keep(ctx, mark, num_from_list(ctx, whole));
    }
    const onag_number *half = expanded_power(ctx, x, n / 2);
    const onag_number *square = num_mul(ctx, half, half);
    return pool_keep(ctx, mark, n % 2 == 1 ? num_mul(ctx, square, x) : square);
}

/* Of a positive x, or with an integer power. */
static const onag_number *real_power(onag_context *ctx, const onag_number *x,
                                     const onag_number *power)
{
    term leading;
    if (!num_leading(ctx, &leading, x)) {
        return failed(ctx) ? NULL : num_zero(ctx);
    }
    const onag_number *first = num_monomial(ctx, real_pow(ctx, leading.coefficient, power),
                                            num_mul(ctx, leading.exponent, power));
    return num_term_count(x) == 1
               ? first
               : num_mul(ctx, first, unit_power(ctx, unit_of(ctx, x, leading), power));
}

static const onag_number *integer_power(onag_context *ctx, const onag_number *x,
                                        const onag_number *n)
{
    if (num_is_zero(n)) {
        return num_one(ctx);
    }
    if (real_sign(n) < 0) {
        return num_div(ctx, num_one(ctx), num_pow(ctx, x, num_neg(ctx, n)));
    }
    if (num_is_real(x) || num_term_count(x) == 1) {
        return real_power(ctx, x, n);
    }
    if (!power_is_written_out(ctx, x, n)) {
        if (num_has_unknown(x)) {
            fail(ctx, ONAG_LIMIT, "past the limit on the power of a sum with an unknown");
        }
        return real_power(ctx, x, n);
    }
    return expanded_power(ctx, x, fmpz_get_si(fmpq_numref(&n->rational)));
}

const onag_number *num_pow(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (num_is_integer(y)) {
        return integer_power(ctx, x, y);
    }
    const int sign = num_sign(ctx, x);
    if (sign < 0) {
        fail(ctx, ONAG_DOMAIN,
             "a negative number has only integer powers; root(x, k) takes its odd roots");
    } else if (sign == 0 && num_sign(ctx, y) <= 0) {
        return num_sign(ctx, y) == 0 ? num_one(ctx) : num_div(ctx, num_one(ctx), x);
    }
    return sign == 0 || num_is_real(y) ? real_power(ctx, x, y)
                                       : num_exp(ctx, num_mul(ctx, y, num_log(ctx, x)));
}

const onag_number *num_caret(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (num_identical(ctx, x, num_omega(ctx))) {
        return num_omega_power(ctx, y);
    }
    term leading;
    if (!num_is_real(y) &&
        !(num_leading(ctx, &leading, x) && num_sign(ctx, leading.exponent) == 0 &&
          real_sign(leading.coefficient) > 0)) {
        fail(ctx, ONAG_DOMAIN,
             "x^y is ambiguous for x = %s and y = %s: write pow(x, y) for exp(y*log(x)), ord(x^y) "
             "for Cantor's power, or w^y for Conway's omega-map",
             num_brief(ctx, x), num_brief(ctx, y));
    }
    return num_pow(ctx, x, y);
}

const onag_number *num_root(onag_context *ctx, const onag_number *x, unsigned long k)
{
    const int sign = num_sign(ctx, x);
    if (k == 0) {
        fail(ctx, ONAG_DOMAIN, "there is no 0th root");
    } else if (sign < 0 && k % 2 == 0) {
        fail(ctx, ONAG_DOMAIN, "%s is negative, so it has no %s root", num_brief(ctx, x),
             k == 2 ? "square" : "even");
    }
    const onag_number *root = num_pow(ctx, num_abs(ctx, x), num_from_ratio(ctx, 1, k));
    return sign < 0 ? num_neg(ctx, root) : root;
}

const onag_number *num_exp(onag_context *ctx, const onag_number *x)
{
    const onag_number *of_tails = take_log_tails(ctx, &x);
    const onag_number *infinite = num_settle(ctx, num_head(ctx, x, num_zero(ctx)));
    const onag_number *real = num_coefficient(ctx, x, num_zero(ctx));
    const onag_number *small = num_sub(ctx, x, num_add(ctx, infinite, real));
    const onag_number *exponent = num_add(ctx, of_tails, exponent_of_exp(ctx, infinite));
    return num_mul(ctx, num_monomial(ctx, real_exp(ctx, real), exponent), small_exp(ctx, small));
}

const onag_number *num_log(onag_context *ctx, const onag_number *x)
{
    term leading;
    if (!num_leading(ctx, &leading, x) || real_sign(leading.coefficient) < 0) {
        fail(ctx, ONAG_DOMAIN, "only a positive number has a log, and %s is not",
             num_brief(ctx, x));
        return NULL;
    }
    const onag_number *infinite = monomial_logarithm(ctx, leading.exponent);
    return num_add(ctx, num_add(ctx, infinite, real_log(ctx, leading.coefficient)),
                   unit_log(ctx, unit_of(ctx, x, leading)));
}
