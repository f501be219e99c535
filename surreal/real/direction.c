#include "surreal/real/direction.h"

direction direction_of_slope(onag_context *ctx, const onag_number *slope)
{
    return (direction){num_one(ctx), slope};
}

direction direction_of_half_slope(onag_context *ctx, const onag_number *slope)
{
    const onag_number *square = num_mul(ctx, slope, slope);
    const onag_number *length = num_add(ctx, num_one(ctx), square);
    return (direction){num_div(ctx, num_sub(ctx, num_one(ctx), square), length),
                       num_div(ctx, num_add(ctx, slope, slope), length)};
}

direction direction_add(onag_context *ctx, direction a, direction b)
{
    return (direction){num_sub(ctx, num_mul(ctx, a.x, b.x), num_mul(ctx, a.y, b.y)),
                       num_add(ctx, num_mul(ctx, a.x, b.y), num_mul(ctx, a.y, b.x))};
}

direction direction_times(onag_context *ctx, direction a, const onag_number *n)
{
    if (num_compare(ctx, num_abs(ctx, n), num_from_long(ctx, MAX_ANGLE_MULTIPLE)) > 0) {
        fail(ctx, ONAG_UNDECIDED, "the addition laws are not applied to %s times an angle",
             num_brief(ctx, n));
    }
    const slong count = failed(ctx) ? 0 : fmpz_get_si(fmpq_numref(&n->rational));
    a.y = count < 0 ? num_neg(ctx, a.y) : a.y;
    const ulong size = (ulong)FLINT_ABS(count);
    direction multiple = direction_of_slope(ctx, num_zero(ctx));
    for (ulong bit = FLINT_BIT_COUNT(size); bit-- > 0;) {
        multiple = direction_add(ctx, multiple, multiple);
        multiple = (size >> bit & 1) != 0 ? direction_add(ctx, multiple, a) : multiple;
    }
    return multiple;
}
