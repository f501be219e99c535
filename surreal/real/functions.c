/* exp, log and powers of reals. Callers check the domains. */
#include "surreal/real/calcium.h"

#include "base/budget.h"
#include "surreal/field/storage.h"
#include "surreal/real/tower.h"

#include <math.h>

enum {
    MAX_FUNCTION_BITS = 1 << 16,
    MAX_EXP_BITS = 512,
    LONG_POWER_BITS = 8,
    /* How far a power that comes of exp and log is multiplied out. */
    MAX_EXPANDED_POWER = 20,
    MAX_EXPANDED_BITS = 1 << 17,
};

/* Calcium looks for relations among the arguments. */
bool is_small_argument(onag_context *ctx, const onag_number *x)
{
    if (num_is_rational(x) && fmpq_height_bits(&x->rational) > MAX_FUNCTION_BITS) {
        fail(ctx, ONAG_LIMIT,
             "past the limit of %d bits on the argument of an irrational root, power, exp or log",
             MAX_FUNCTION_BITS);
    }
    return !failed(ctx);
}

/* An enclosure of exp(x) takes as many more bits of x as stand before its point. */
bool is_small_exponent(onag_context *ctx, const onag_number *x)
{
    const onag_number *most =
        real_pow(ctx, num_from_long(ctx, 2), num_from_long(ctx, MAX_EXP_BITS));
    if (num_compare(ctx, num_abs(ctx, x), most) > 0) {
        fail(ctx, ONAG_LIMIT, "past the size limit of a real: exp, sin and cos need |x| <= 2^%d",
             MAX_EXP_BITS);
    }
    return is_small_argument(ctx, x);
}

lone_power as_lone_power(onag_context *ctx, const onag_number *x)
{
    const fmpz_mpoly_q_struct *fraction =
        !failed(ctx) && !num_is_rational(x) &&
                CA_FIELD_IS_GENERIC(CA_FIELD(x->irrational->value, NULL))
            ? CA_MPOLY_Q(x->irrational->value)
            : NULL;
    const bool is_product = fraction != NULL && fraction->num.length == 1 &&
                            fraction->den.length == 1 && fmpz_is_one(fraction->num.coeffs) &&
                            fmpz_is_one(fraction->den.coeffs);
    const term_span factors = span_of_list(is_product ? real_factors(ctx, x) : NULL);
    return factors.count == 1 ? (lone_power){real_recipe(ctx, factors.items[0].coefficient),
                                             factors.items[0].exponent}
                              : (lone_power){.power = NULL};
}

static bool is_written_with_log(ca_srcptr value)
{
    ca_field_srcptr field = CA_FIELD(value, NULL);
    bool has_log = false;
    for (slong k = 0; k < CA_FIELD_LENGTH(field); k++) {
        has_log |= CA_EXT_HEAD(CA_FIELD_EXT_ELEM(field, k)) == CA_Log;
    }
    return has_log;
}

static const onag_number *exp_as_written(onag_context *ctx, const onag_number *x)
{
    if (failed(ctx) || num_is_zero(x)) {
        return failed(ctx) ? NULL : num_one(ctx);
    }
    return !num_is_rational(x) && is_written_with_log(x->irrational->value)
               ? real_constant(ctx, CA_Pow, exp_as_written(ctx, num_one(ctx)), x)
               : real_constant(ctx, CA_Exp, x, NULL);
}

/* A summand q*log(z) comes out as the factor z^q. */
const onag_number *real_exp(onag_context *ctx, const onag_number *x)
{
    const size_t mark = pool_mark(ctx);
    const bool has_logs = is_small_exponent(ctx, x) && !num_is_rational(x) &&
                          is_written_with_log(x->irrational->value) &&
                          fmpz_mpoly_q_denref(CA_MPOLY_Q(x->irrational->value))->length == 1;
    const term_span summands = span_of_list(has_logs ? real_summands(ctx, x) : NULL);
    const onag_number *powers = num_one(ctx);
    for (size_t i = 0; i < summands.count; i++) {
        const term summand = summands.items[i];
        const lone_power log = as_lone_power(ctx, summand.exponent);
        if (num_is_one(log.power) && log.recipe.kind == CONSTANT_LOG) {
            powers =
                num_mul(ctx, powers, power_as_written(ctx, log.recipe.first, summand.coefficient));
            x = num_sub(ctx, x, num_mul(ctx, summand.coefficient, summand.exponent));
        }
    }
    return pool_keep(ctx, mark, num_mul(ctx, powers, exp_as_written(ctx, x)));
}

const onag_number *real_log(onag_context *ctx, const onag_number *x)
{
    if (!is_small_argument(ctx, x) || num_is_one(x)) {
        return failed(ctx) ? NULL : num_zero(ctx);
    }
    /* So that the constant is positive, and its sign is written. */
    if (num_is_rational(x) && fmpq_cmp_si(&x->rational, 1) < 0) {
        return real_neg(ctx, real_log(ctx, real_div(ctx, num_one(ctx), x)));
    }
    const lone_power lone = as_lone_power(ctx, x);
    if (lone.power != NULL && lone.recipe.kind == CONSTANT_EXP) {
        return num_mul(ctx, lone.power, lone.recipe.first);
    }
    if (lone.power != NULL && lone.recipe.kind == CONSTANT_POWER) {
        return num_mul(ctx, num_mul(ctx, lone.power, lone.recipe.second),
                       real_log(ctx, lone.recipe.first));
    }
    return real_constant(ctx, CA_Log, x, NULL);
}

static double log2_height(const fmpq *q)
{
    fmpz_t height;
    fmpz_init(height);
    fmpq_height(height, q);
    const double bits = fmpz_dlog(height) / log(2);
    fmpz_clear(height);
    return bits;
}

static const onag_number *integer_power(onag_context *ctx, const onag_number *x, const fmpz_t n)
{
    if (num_is_rational(x)) {
        const double height = log2_height(&x->rational);
        const double size = fmpz_bits(n) < FLINT_BITS ? fabs(fmpz_get_d(n)) : INFINITY;
        onag_number *result =
            height == 0 || integer_fits(ctx, height * size) ? rational_draft(ctx) : NULL;
        if (result == NULL) {
            return NULL;
        }
        fmpq_pow_fmpz(&result->rational, &x->rational, n);
        return rational_seal(ctx, result);
    }
    /* Step by step, so that each result's size is checked. */
    fmpz_t size;
    fmpz_init(size);
    fmpz_abs(size, n);
    const size_t mark = pool_mark(ctx);
    const onag_number *power = num_one(ctx);
    for (flint_bitcnt_t bit = fmpz_bits(size); bit-- > 0 && budget_poll(ctx);) {
        power = num_mul(ctx, power, power);
        power = pool_keep(ctx, mark, fmpz_tstbit(size, bit) ? num_mul(ctx, power, x) : power);
    }
    fmpz_clear(size);
    return fmpz_sgn(n) < 0 ? real_div(ctx, num_one(ctx), power) : power;
}

static bool is_expanded(onag_context *ctx, const onag_number *x, const fmpq *y)
{
    const double size =
        fmpq_height_bits(y) < FLINT_BITS ? fabs(fmpz_get_d(fmpq_numref(y))) : INFINITY;
    if (!fmpz_is_one(fmpq_denref(y))) {
        return fmpz_equal_ui(fmpq_denref(y), 2) && 2 * size <= MAX_EXPANDED_POWER;
    }
    return size <= MAX_EXPANDED_POWER ||
           (num_is_rational(x)
                ? size * log2_height(&x->rational) <= MAX_EXPANDED_BITS
                : CA_FIELD_IS_NF(CA_FIELD(x->irrational->value, NULL)) &&
                      size * (double)value_bytes(x->irrational->value, calcium_of(ctx)) <=
                          MAX_EXPANDED_BITS);
}

const onag_number *power_as_written(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (num_is_rational(y) && is_expanded(ctx, x, &y->rational)) {
        return real_pow(ctx, x, y);
    }
    const lone_power lone = as_lone_power(ctx, x);
    if (num_is_one(lone.power) && lone.recipe.kind == CONSTANT_POWER &&
        !num_equal(ctx, lone.recipe.second, num_from_ratio(ctx, 1, 2))) {
        return power_as_written(ctx, lone.recipe.first, num_mul(ctx, lone.recipe.second, y));
    }
    return real_constant(ctx, CA_Pow, x, y);
}

const onag_number *real_pow(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (failed(ctx) || num_is_one(x) || num_is_one(y)) {
        return failed(ctx) ? NULL : x;
    }
    /* A high power of e is one exp, not a polynomial of high degree. */
    const bool is_high = !num_is_rational(x) && num_is_rational(y) &&
                         fmpq_height_bits(&y->rational) > LONG_POWER_BITS && real_sign(x) > 0 &&
                         tower_root_of(x) == NULL;
    const onag_number *log = is_high || !num_is_rational(y) ? real_log(ctx, x) : NULL;
    if (num_is_rational(log)) {
        return real_exp(ctx, num_mul(ctx, y, log));
    }
    if (!num_is_rational(y)) {
        const onag_number *exponent = num_mul(ctx, y, log);
        if (num_is_rational(exponent)) {
            return real_exp(ctx, exponent);
        }
        return is_small_exponent(ctx, exponent) ? power_as_written(ctx, x, y) : NULL;
    }
    if (!num_is_integer(y)) {
        x = positive_root(ctx, x, fmpq_denref(&y->rational));
    }
    return x != NULL ? integer_power(ctx, x, fmpq_numref(&y->rational)) : NULL;
}
