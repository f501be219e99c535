#include "surreal/calculus/functions.h"

#include "surreal/real/direction.h"
#include "surreal/real/real.h"
#include "surreal/series/circular.h"

typedef const onag_number *unary(onag_context *ctx, const onag_number *x);

static const onag_number *sign_of(onag_context *ctx, const onag_number *x)
{
    return num_from_long(ctx, num_sign(ctx, x));
}

/* (exp(x) + sign*exp(-x))/2 */
static const onag_number *half_of_exps(onag_context *ctx, const onag_number *x, long sign)
{
    const onag_number *power = num_exp(ctx, x);
    return num_mul(ctx, num_add(ctx, power, num_div(ctx, num_from_long(ctx, sign), power)),
                   num_from_ratio(ctx, 1, 2));
}

static const onag_number *num_sinh(onag_context *ctx, const onag_number *x)
{
    return half_of_exps(ctx, x, -1);
}

static const onag_number *num_cosh(onag_context *ctx, const onag_number *x)
{
    return half_of_exps(ctx, x, 1);
}

static const onag_number *num_tanh(onag_context *ctx, const onag_number *x)
{
    return num_div(ctx, num_sinh(ctx, x), num_cosh(ctx, x));
}

/* The direction of the standard part of an angle; `*small` is the rest. */
static direction real_part_of_angle(onag_context *ctx, const onag_number **small,
                                    const onag_number *angle)
{
    if (!num_is_finite(ctx, angle)) {
        fail(ctx, ONAG_DOMAIN, "only a finite number has a sine, cosine or tangent, and %s is not",
             num_brief(ctx, angle));
    }
    const onag_number *real = num_coefficient(ctx, angle, num_zero(ctx));
    *small = num_sub(ctx, angle, real);
    return real_direction(ctx, real);
}

static direction unit_direction(onag_context *ctx, const onag_number *angle)
{
    const onag_number *small = NULL;
    const direction real = real_part_of_angle(ctx, &small, angle);
    const onag_number *slope = small_tan(ctx, num_mul(ctx, small, num_from_ratio(ctx, 1, 2)));
    return direction_add(ctx, real, direction_of_half_slope(ctx, slope));
}

static const onag_number *num_sin(onag_context *ctx, const onag_number *x)
{
    return unit_direction(ctx, x).y;
}

static const onag_number *num_cos(onag_context *ctx, const onag_number *x)
{
    return unit_direction(ctx, x).x;
}

static const onag_number *num_tan(onag_context *ctx, const onag_number *x)
{
    const onag_number *small = NULL;
    const direction real = real_part_of_angle(ctx, &small, x);
    const direction sum = direction_add(ctx, real, direction_of_slope(ctx, small_tan(ctx, small)));
    if (num_sign(ctx, sum.x) == 0) {
        fail(ctx, ONAG_DOMAIN, "%s has no tangent, as its cosine is 0", num_brief(ctx, x));
    }
    return num_div(ctx, sum.y, sum.x);
}

/* A right angle, with the sign of x. */
static const onag_number *right_angle(onag_context *ctx, const onag_number *x)
{
    return num_mul(ctx, real_pi(ctx), num_from_ratio(ctx, num_sign(ctx, x), 2));
}

static const onag_number *num_atan(onag_context *ctx, const onag_number *x)
{
    if (!num_is_finite(ctx, x)) {
        return num_sub(ctx, right_angle(ctx, x), small_atan(ctx, num_div(ctx, num_one(ctx), x)));
    }
    const onag_number *real = num_coefficient(ctx, x, num_zero(ctx));
    const direction rest =
        direction_add(ctx, direction_of_slope(ctx, x), direction_of_slope(ctx, num_neg(ctx, real)));
    return num_add(ctx, real_atan(ctx, real), small_atan(ctx, num_div(ctx, rest.y, rest.x)));
}

static const onag_number *num_asin(onag_context *ctx, const onag_number *x)
{
    const onag_number *square_of_cosine = num_sub(ctx, num_one(ctx), num_mul(ctx, x, x));
    const int sign = num_sign(ctx, square_of_cosine);
    if (sign < 0) {
        fail(ctx, ONAG_DOMAIN, "%s is no sine or cosine, as it is not between -1 and 1",
             num_brief(ctx, x));
    }
    if (sign == 0 || failed(ctx)) {
        return right_angle(ctx, x);
    }
    /* The real factor of the root is taken out, as it may have a simpler name. */
    const onag_number *real = real_other_leg(ctx, num_coefficient(ctx, x, num_zero(ctx)));
    const onag_number *factor = num_is_zero(real) ? num_one(ctx) : real;
    const onag_number *rest =
        num_root(ctx, num_div(ctx, square_of_cosine, num_mul(ctx, factor, factor)), 2);
    return num_atan(ctx, num_div(ctx, x, num_mul(ctx, factor, rest)));
}

static const onag_number *num_acos(onag_context *ctx, const onag_number *x)
{
    return num_sub(ctx, right_angle(ctx, num_one(ctx)), num_asin(ctx, x));
}

const onag_number *num_apply(onag_context *ctx, onag_function function, const onag_number *x)
{
    static unary *const functions[] = {
        [ONAG_EXP] = num_exp,   [ONAG_LOG] = num_log,     [ONAG_ABS] = num_abs,
        [ONAG_SIGN] = sign_of,  [ONAG_FLOOR] = num_floor, [ONAG_CEIL] = num_ceil,
        [ONAG_SINH] = num_sinh, [ONAG_COSH] = num_cosh,   [ONAG_TANH] = num_tanh,
        [ONAG_SIN] = num_sin,   [ONAG_COS] = num_cos,     [ONAG_TAN] = num_tan,
        [ONAG_ASIN] = num_asin, [ONAG_ACOS] = num_acos,   [ONAG_ATAN] = num_atan,
    };
    if ((size_t)function >= sizeof functions / sizeof *functions) {
        fail(ctx, ONAG_DOMAIN, "there is no function %d", (int)function);
        return NULL;
    }
    return num_settle(ctx, functions[function](ctx, x));
}

onag_status onag_number_apply(onag_context *ctx, onag_number **out, onag_function function,
                              const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, (void *)out, num_apply(ctx, function, x));
}
