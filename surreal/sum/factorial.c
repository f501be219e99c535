#include "surreal/sum/factorial.h"

#include "base/budget.h"

#include <onag/sum.h>

/* Factors that are multiplied in one call of GMP, which cannot be interrupted. */
enum { SHORT_FACTORIAL = 100000 };

/* x*(x - 1)*...*(x - count + 1), by halves, so that the factors of a product are alike in size. */
static const onag_number *falling_power(onag_context *ctx, const onag_number *x, long count)
{
    if (count <= 1 || !budget_poll(ctx)) {
        return count == 0 ? num_one(ctx) : x;
    }
    const size_t mark = pool_mark(ctx);
    const long half = count / 2;
    const onag_number *upper = falling_power(ctx, x, half);
    const onag_number *lower =
        falling_power(ctx, num_sub(ctx, x, num_from_long(ctx, half)), count - half);
    return pool_keep(ctx, mark, num_mul(ctx, upper, lower));
}

/* The natural number n, if n! may be made. */
static long count_of_factors(onag_context *ctx, const onag_number *n)
{
    const fmpz *count = fmpq_numref(&n->rational);
    const double bits = (double)fmpz_bits(count);
    return integer_fits(ctx, bits > 40 ? 1e15 : fmpz_get_d(count) * (bits - 1)) ? fmpz_get_si(count)
                                                                                : 0;
}

const onag_number *num_factorial(onag_context *ctx, const onag_number *n)
{
    n = num_settle(ctx, n);
    if (!num_is_integer(n) || num_sign(ctx, n) < 0) {
        fail(ctx, ONAG_DOMAIN, "a factorial is of a natural number, not of %s", num_brief(ctx, n));
        return NULL;
    }
    const long count = count_of_factors(ctx, n);
    const long below = FLINT_MIN(count, SHORT_FACTORIAL);
    fmpz_t start;
    fmpz_init(start);
    fmpz_fac_ui(start, (ulong)below);
    const onag_number *product = num_from_fmpz(ctx, start);
    fmpz_clear(start);
    return num_mul(ctx, product, falling_power(ctx, n, count - below));
}

const onag_number *num_binomial(onag_context *ctx, const onag_number *x, const onag_number *k)
{
    x = num_settle(ctx, x);
    k = num_settle(ctx, k);
    if (!num_is_integer(k)) {
        fail(ctx, ONAG_DOMAIN, "binomial(x, k) needs an integer k, not %s", num_brief(ctx, k));
        return NULL;
    }
    if (num_is_integer(x) && num_sign(ctx, x) >= 0) {
        const onag_number *rest = num_sub(ctx, x, k);
        k = num_compare(ctx, rest, k) < 0 ? rest : k;
    }
    if (num_sign(ctx, k) < 0 || failed(ctx)) {
        return num_zero(ctx);
    }
    const onag_number *orders = num_factorial(ctx, k);
    return num_div(ctx, falling_power(ctx, x, count_of_factors(ctx, k)), orders);
}

onag_status onag_number_factorial(onag_context *ctx, onag_number **out, const onag_number *n)
{
    RETURN_IF_NULL(ctx, out, n);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, num_factorial(ctx, n));
}

onag_status onag_number_binomial(onag_context *ctx, onag_number **out, const onag_number *x,
                                 const onag_number *k)
{
    RETURN_IF_NULL(ctx, out, x, k);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, num_settle(ctx, num_binomial(ctx, x, k)));
}
