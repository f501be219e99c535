#include "surreal/asymptotic/interval.h"

#include "surreal/real/real.h"

enum { MAX_END_EXPONENT = 1 << 28 };

/* ---- Ends ---- */

typedef int end_operation(arf_ptr, arf_srcptr, arf_srcptr, slong, arf_rnd_t);

static arf_rnd_t rounding_for(int direction)
{
    return direction > 0 ? ARF_RND_CEIL : ARF_RND_FLOOR;
}

/* Clears x. An exponent that would need memory is rounded away too. */
static arf_struct seal(arf_t x, int direction)
{
    arf_t end;
    arf_init(end);
    if (arf_is_special(x) || !COEFF_IS_MPZ(*ARF_EXPREF(x))) {
        arf_set_round(end, x, INTERVAL_BITS - 1, rounding_for(direction));
    } else if (arf_sgn(x) != direction && fmpz_sgn(ARF_EXPREF(x)) < 0) {
        arf_zero(end);
    } else if (arf_sgn(x) != direction || fmpz_sgn(ARF_EXPREF(x)) < 0) {
        arf_set_si_2exp_si(end, arf_sgn(x), fmpz_sgn(ARF_EXPREF(x)) * (slong)MAX_END_EXPONENT);
    } else {
        (direction > 0 ? arf_pos_inf : arf_neg_inf)(end);
    }
    arf_clear(x);
    return *end;
}

static int multiply(arf_ptr out, arf_srcptr x, arf_srcptr y, slong bits, arf_rnd_t rounding)
{
    if (arf_is_zero(x) || arf_is_zero(y)) {
        arf_zero(out);
        return 0;
    }
    return arf_mul(out, x, y, bits, rounding);
}

static arf_struct operate(end_operation *operation, arf_srcptr x, arf_srcptr y, int direction)
{
    arf_t result;
    arf_init(result);
    operation(result, x, y, INTERVAL_BITS, rounding_for(direction));
    return seal(result, direction);
}

/* Clears the ball. */
static interval from_ball(arb_t ball)
{
    arf_t low;
    arf_t high;
    arf_init(low);
    arf_init(high);
    arb_get_interval_arf(low, high, ball, INTERVAL_BITS);
    arb_clear(ball);
    return (interval){seal(low, -1), seal(high, 1)};
}

typedef void ball_function(arb_t, const arb_t, slong);

static interval at_end(ball_function *function, arf_srcptr x)
{
    arb_t ball;
    arb_init(ball);
    arb_set_arf(ball, x);
    function(ball, ball, INTERVAL_BITS + 8);
    return from_ball(ball);
}

/* A function that rises without bound, and falls without bound or to a floor. */
static interval rising(ball_function *function, interval x, interval range)
{
    if (!interval_is_known(x)) {
        return x;
    }
    interval image = interval_meet(at_end(function, &x.low), range);
    if (!arf_equal(&x.low, &x.high)) {
        image.high = interval_meet(at_end(function, &x.high), range).high;
    }
    return image;
}

static interval whole_line(void)
{
    interval x = interval_of_long(0);
    arf_neg_inf(&x.low);
    arf_pos_inf(&x.high);
    return x;
}

/* ---- Making and reading ---- */

interval interval_unknown(void)
{
    interval x = interval_of_long(0);
    arf_nan(&x.low);
    arf_nan(&x.high);
    return x;
}

bool interval_is_known(interval x)
{
    return !arf_is_nan(&x.low) && !arf_is_nan(&x.high);
}

interval interval_of_long(slong n)
{
    arf_t end;
    arf_init_set_si(end, n);
    return (interval){*end, *end};
}

interval interval_of_fmpz(const fmpz_t n)
{
    arb_t ball;
    arb_init(ball);
    arb_set_fmpz(ball, n);
    return from_ball(ball);
}

interval interval_of_real(onag_context *ctx, const onag_number *x)
{
    if (failed(ctx)) {
        return interval_unknown();
    }
    arb_t ball;
    arb_init(ball);
    if (num_is_rational(x)) {
        arb_set_fmpq(ball, &x->rational, INTERVAL_BITS);
    } else {
        mpfr_t nearest;
        mpfr_init2(nearest, INTERVAL_BITS);
        real_to_mpfr(ctx, nearest, x, MPFR_RNDN);
        if (mpfr_regular_p(nearest)) {
            arf_set_mpfr(arb_midref(ball), nearest);
            arf_mag_set_ulp(arb_radref(ball), arb_midref(ball), INTERVAL_BITS);
        } else {
            arb_indeterminate(ball);
        }
        mpfr_clear(nearest);
    }
    return from_ball(ball);
}

interval interval_end(interval x, int direction)
{
    return direction > 0 ? (interval){x.high, x.high} : (interval){x.low, x.low};
}

const onag_number *interval_end_number(onag_context *ctx, interval x, int direction)
{
    enum { MOST_BITS = 1 << 16 };
    arf_srcptr end = direction > 0 ? &x.high : &x.low;
    if (!arf_is_finite(end) || arf_cmpabs_2exp_si(end, MOST_BITS) > 0) {
        return NULL;
    }
    fmpq_t q;
    fmpq_init(q);
    if (!arf_is_zero(end) && arf_cmpabs_2exp_si(end, -MOST_BITS) < 0) {
        fmpq_set_si(q, arf_sgn(end) == direction ? direction : 0, 1);
        fmpq_div_2exp(q, q, MOST_BITS);
    } else {
        arf_get_fmpq(q, end);
    }
    const onag_number *number = num_from_fmpq(ctx, q);
    fmpq_clear(q);
    return number;
}

int interval_sign(interval x)
{
    return !interval_is_known(x) ? 0 : (arf_sgn(&x.low) > 0) - (arf_sgn(&x.high) < 0);
}

bool interval_is_zero(interval x)
{
    return arf_is_zero(&x.low) && arf_is_zero(&x.high);
}

bool interval_is_below(interval x, interval y)
{
    return interval_is_known(x) && interval_is_known(y) && arf_cmp(&x.high, &y.low) < 0;
}

bool interval_is_inside(interval x, interval y)
{
    return interval_is_below(interval_end(y, -1), x) && interval_is_below(x, interval_end(y, 1));
}

interval interval_hull(interval x, interval y)
{
    if (!interval_is_known(x) || !interval_is_known(y)) {
        return interval_unknown();
    }
    return (interval){arf_cmp(&x.low, &y.low) < 0 ? x.low : y.low,
                      arf_cmp(&x.high, &y.high) > 0 ? x.high : y.high};
}

interval interval_meet(interval x, interval y)
{
    if (!interval_is_known(x) || !interval_is_known(y)) {
        return interval_is_known(x) ? x : y;
    }
    return (interval){arf_cmp(&x.low, &y.low) > 0 ? x.low : y.low,
                      arf_cmp(&x.high, &y.high) < 0 ? x.high : y.high};
}

/* ---- Arithmetic ---- */

interval interval_neg(interval x)
{
    arf_neg(&x.low, &x.low);
    arf_neg(&x.high, &x.high);
    return (interval){x.high, x.low};
}

interval interval_abs(interval x)
{
    if (interval_sign(x) != 0 || !interval_is_known(x)) {
        return interval_sign(x) < 0 ? interval_neg(x) : x;
    }
    return (interval){interval_of_long(0).low, interval_hull(x, interval_neg(x)).high};
}

interval interval_add(interval x, interval y)
{
    return (interval){operate(arf_add, &x.low, &y.low, -1), operate(arf_add, &x.high, &y.high, 1)};
}

interval interval_sub(interval x, interval y)
{
    return interval_add(x, interval_neg(y));
}

/* By a point, which may be infinite. */
static interval scaled(interval x, arf_srcptr by)
{
    const bool flips = arf_sgn(by) < 0;
    return (interval){operate(multiply, flips ? &x.high : &x.low, by, -1),
                      operate(multiply, flips ? &x.low : &x.high, by, 1)};
}

interval interval_mul(interval x, interval y)
{
    if (!interval_is_known(x) || !interval_is_known(y)) {
        return interval_unknown();
    }
    return interval_hull(scaled(x, &y.low), scaled(x, &y.high));
}

interval interval_div(interval x, interval y)
{
    if (interval_sign(y) == 0) {
        return interval_unknown();
    }
    const interval one = interval_of_long(1);
    return interval_mul(x, (interval){operate(arf_div, &one.low, &y.high, -1),
                                      operate(arf_div, &one.low, &y.low, 1)});
}

interval interval_floor(interval x)
{
    arf_t low;
    arf_t high;
    arf_init(low);
    arf_init(high);
    arf_floor(low, &x.low);
    arf_floor(high, &x.high);
    return (interval){seal(low, -1), seal(high, 1)};
}

/* ---- Functions ---- */

interval interval_exp(interval x)
{
    return rising(arb_exp, x, interval_abs(whole_line()));
}

interval interval_log(interval x)
{
    return interval_sign(x) > 0 ? rising(arb_log, x, whole_line()) : interval_unknown();
}

interval interval_atan(interval x)
{
    return rising(arb_atan, x, interval_hull(interval_of_long(-2), interval_of_long(2)));
}

interval interval_wave(interval x, ulong derivatives)
{
    const interval all = interval_hull(interval_of_long(-1), interval_of_long(1));
    if (!arf_is_finite(&x.low) || !arf_is_finite(&x.high)) {
        return interval_is_known(x) ? all : x;
    }
    arb_t ball;
    arb_init(ball);
    arb_set_interval_arf(ball, &x.low, &x.high, INTERVAL_BITS);
    (derivatives % 2 == 0 ? arb_sin : arb_cos)(ball, ball, INTERVAL_BITS + 8);
    const interval image = interval_meet(from_ball(ball), all);
    return derivatives % 4 < 2 ? image : interval_neg(image);
}

static interval natural_power(interval x, ulong k)
{
    if (k <= 1) {
        return k == 0 && interval_is_known(x) ? interval_of_long(1) : x;
    }
    const interval half = interval_abs(natural_power(x, k / 2));
    const interval square = interval_mul(half, half);
    return k % 2 == 1 ? interval_mul(square, x) : square;
}

interval interval_pow(interval x, interval y)
{
    if (arf_equal(&y.low, &y.high) && arf_is_int(&y.low) &&
        arf_cmpabs_2exp_si(&y.low, FLINT_BITS - 2) < 0) {
        const slong k = arf_get_si(&y.low, ARF_RND_NEAR);
        const interval power = natural_power(x, (ulong)FLINT_ABS(k));
        return k < 0 ? interval_div(interval_of_long(1), power) : power;
    }
    if (arf_is_zero(&x.low) && interval_sign(y) > 0) {
        return interval_is_zero(x)
                   ? x
                   : interval_hull(interval_end(x, -1), interval_pow(interval_end(x, 1), y));
    }
    return interval_exp(interval_mul(y, interval_log(x)));
}

static interval plus_one_if_natural(interval x)
{
    return interval_is_known(x) && arf_sgn(&x.low) >= 0 ? interval_add(x, interval_of_long(1))
                                                        : interval_unknown();
}

/* log(gamma(x)) rises from x = 2 on, and between 1 and 2 it lies in [-1, 0]. */
interval interval_log_factorial(interval x)
{
    x = plus_one_if_natural(x);
    if (!interval_is_known(x) || arf_equal(&x.low, &x.high) || arf_cmp_si(&x.low, 2) >= 0) {
        return rising(arb_lgamma, x, whole_line());
    }
    return interval_hull(interval_hull(interval_of_long(-1), interval_of_long(0)),
                         rising(arb_lgamma, interval_end(x, 1), whole_line()));
}

interval interval_digamma(interval x)
{
    return rising(arb_digamma, plus_one_if_natural(x), whole_line());
}
