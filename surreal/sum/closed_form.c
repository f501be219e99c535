/* The basic sums that are elementary functions of their ratio z. A power series identity holds for
 * an infinitesimal z as it does for a small real one, and by Abel's theorem where the series
 * converges on its circle. A function returns NULL, with no failure, where it has no closed form.
 */
#include "surreal/calculus/functions.h"
#include "surreal/real/real.h"
#include "surreal/sum/reduction.h"

typedef const onag_number *function_of_ratio(onag_context *ctx, const onag_number *z);

static const onag_number *plus(onag_context *ctx, const onag_number *x, long n)
{
    return num_add(ctx, x, num_from_long(ctx, n));
}

static const onag_number *twice(onag_context *ctx, const onag_number *x)
{
    return num_mul(ctx, x, num_from_long(ctx, 2));
}

static const onag_number *complement(onag_context *ctx, const onag_number *z)
{
    return num_sub(ctx, num_one(ctx), z);
}

/* atanh(x)/x where z = x^2, and atan(x)/x where z = -x^2. */
static const onag_number *inverse_tangent(onag_context *ctx, const onag_number *z)
{
    const onag_number *x = num_root(ctx, num_abs(ctx, z), 2);
    if (num_sign(ctx, z) < 0) {
        return num_div(ctx, num_apply(ctx, ONAG_ATAN, x), x);
    }
    return num_div(ctx, num_log(ctx, num_div(ctx, plus(ctx, x, 1), complement(ctx, x))),
                   twice(ctx, x));
}

/* asin(x)/x where z = x^2, and asinh(x)/x where z = -x^2. */
static const onag_number *inverse_sine(onag_context *ctx, const onag_number *z)
{
    const onag_number *x = num_root(ctx, num_abs(ctx, z), 2);
    const onag_number *angle =
        num_sign(ctx, z) > 0 ? num_apply(ctx, ONAG_ASIN, x)
                             : num_log(ctx, num_add(ctx, x, num_root(ctx, complement(ctx, z), 2)));
    return num_div(ctx, angle, x);
}

/* ---- The sums from k = 1. Below, (a) is a*(a + 1)*...*(a + k - 1). ---- */

/* z^k/(k + 1) */
static const onag_number *logarithm(onag_context *ctx, const onag_number *z)
{
    return plus(ctx, num_div(ctx, num_log(ctx, complement(ctx, z)), num_neg(ctx, z)), -1);
}

/* z^k/(k + 1/2) */
static const onag_number *odd_logarithm(onag_context *ctx, const onag_number *z)
{
    return twice(ctx, plus(ctx, inverse_tangent(ctx, z), -1));
}

/* z^k/(k + 1)^2, at 1/2 by Euler's reflection formula */
static const onag_number *dilogarithm(onag_context *ctx, const onag_number *z)
{
    if (!num_is_one(twice(ctx, z))) {
        return NULL;
    }
    const onag_number *log = num_log(ctx, z);
    const onag_number *pi = real_pi(ctx);
    const onag_number *zeta = num_div(ctx, num_mul(ctx, pi, pi), num_from_long(ctx, 6));
    return plus(ctx, num_sub(ctx, zeta, num_mul(ctx, log, log)), -1);
}

/* z^k/k! */
static const onag_number *exponential(onag_context *ctx, const onag_number *z)
{
    return plus(ctx, num_exp(ctx, z), -1);
}

/* z^k/((1/2)*k!), which is (4*z)^k/(2*k)! */
static const onag_number *even_exponential(onag_context *ctx, const onag_number *z)
{
    const onag_number *x = twice(ctx, num_root(ctx, num_abs(ctx, z), 2));
    return plus(ctx, num_apply(ctx, num_sign(ctx, z) < 0 ? ONAG_COS : ONAG_COSH, x), -1);
}

/* k*z^k/((1/2)*k!) */
static const onag_number *odd_exponential(onag_context *ctx, const onag_number *z)
{
    const onag_number *root = num_root(ctx, num_abs(ctx, z), 2);
    return num_sign(ctx, z) < 0
               ? num_mul(ctx, num_neg(ctx, root), num_apply(ctx, ONAG_SIN, twice(ctx, root)))
               : num_mul(ctx, root, num_apply(ctx, ONAG_SINH, twice(ctx, root)));
}

/* (1/2)*z^k/(k!*k) */
static const onag_number *central_logarithm(onag_context *ctx, const onag_number *z)
{
    const onag_number *mean =
        num_div(ctx, plus(ctx, num_root(ctx, complement(ctx, z), 2), 1), num_from_long(ctx, 2));
    return num_neg(ctx, twice(ctx, num_log(ctx, mean)));
}

/* (1/2)*z^k/(k!*(k + 1/2)) */
static const onag_number *central_arc(onag_context *ctx, const onag_number *z)
{
    return twice(ctx, plus(ctx, inverse_sine(ctx, z), -1));
}

/* asin(x)/(x*sqrt(1 - z)) */
static const onag_number *arc_over_root(onag_context *ctx, const onag_number *z)
{
    return num_div(ctx, inverse_sine(ctx, z), num_root(ctx, complement(ctx, z), 2));
}

/* k!*z^k/(1/2) */
static const onag_number *inverse_central(onag_context *ctx, const onag_number *z)
{
    return num_mul(ctx, plus(ctx, arc_over_root(ctx, z), 1), num_div(ctx, z, complement(ctx, z)));
}

/* k!*z^k/((1/2)*(k + 1)), from the series of asin^2 */
static const onag_number *inverse_central_arc(onag_context *ctx, const onag_number *z)
{
    const onag_number *arc = inverse_sine(ctx, z);
    return plus(ctx, num_sub(ctx, twice(ctx, arc_over_root(ctx, z)), num_mul(ctx, arc, arc)), -1);
}

typedef struct known_sum {
    long power_of_half; /* of (1/2) */
    long power_of_factorial;
    long degree;
    long order;
    long halves; /* the pole is k + halves/2 */
    function_of_ratio *value;
} known_sum;

static const known_sum known_sums[] = {
    {0, 0, 0, 1, 2, logarithm},          {0, 0, 0, 1, 1, odd_logarithm},
    {0, 0, 0, 2, 2, dilogarithm},        {0, -1, 0, 0, 0, exponential},
    {-1, -1, 0, 0, 0, even_exponential}, {-1, -1, 1, 0, 0, odd_exponential},
    {1, -1, 0, 1, 0, central_logarithm}, {1, -1, 0, 1, 1, central_arc},
    {-1, 1, 0, 0, 0, inverse_central},   {-1, 1, 0, 1, 2, inverse_central_arc},
};

static bool is_known_as(onag_context *ctx, const known_sum *known, const summand *t,
                        const basic_sum *basic)
{
    const onag_number *rising = num_add(
        ctx, num_monomial(ctx, num_from_long(ctx, known->power_of_half), num_from_ratio(ctx, 1, 2)),
        num_monomial(ctx, num_from_long(ctx, known->power_of_factorial), num_one(ctx)));
    const polynomial *pole = poly_linear(ctx, num_from_ratio(ctx, known->halves, 2));
    return known->degree == basic->degree && known->order == basic->order &&
           num_equal(ctx, rising, t->rising) &&
           (basic->order == 0 || poly_identical(ctx, pole, basic->pole));
}

const onag_number *closed_form(onag_context *ctx, const summand *t, const basic_sum *basic)
{
    for (size_t i = 0; i < sizeof known_sums / sizeof *known_sums; i++) {
        if (is_known_as(ctx, &known_sums[i], t, basic)) {
            return known_sums[i].value(ctx, t->ratio);
        }
    }
    /* Newton's binomial series: (a)*z^k/k! */
    const onag_number *above = num_add(ctx, t->rising, num_omega(ctx));
    if (basic->degree + basic->order > 0 || num_term_count(above) != 1 ||
        !num_is_one(num_term(ctx, above, 0).coefficient)) {
        return sectioned_sum(ctx, t, basic);
    }
    const onag_number *power = num_neg(ctx, num_term(ctx, above, 0).exponent);
    return plus(ctx, num_pow(ctx, complement(ctx, t->ratio), power), -1);
}
