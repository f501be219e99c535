#include "picture/scale.h"

typedef onag_status unary_fn(onag_context *ctx, onag_number **out, const onag_number *x);
typedef onag_status binary_fn(onag_context *ctx, onag_number **out, const onag_number *x,
                              const onag_number *y);

static const onag_number *unary(onag_context *ctx, unary_fn *function, const onag_number *x)
{
    onag_number *y = NULL;
    return failed(ctx) ? NULL : take_object(ctx, function(ctx, &y, x), &y);
}

static const onag_number *binary(onag_context *ctx, binary_fn *function, const onag_number *x,
                                 const onag_number *y)
{
    onag_number *z = NULL;
    return failed(ctx) ? NULL : take_object(ctx, function(ctx, &z, x, y), &z);
}

const onag_number *whole_number(onag_context *ctx, long n)
{
    onag_number *x = NULL;
    return failed(ctx) ? NULL : take_object(ctx, onag_number_from_long(ctx, &x, n), &x);
}

const onag_number *part_of(onag_context *ctx, const onag_number *x, onag_part part)
{
    onag_number *y = NULL;
    return failed(ctx) ? NULL : take_object(ctx, onag_number_part(ctx, &y, x, part), &y);
}

const onag_number *ratio_of(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    return binary(ctx, onag_number_div, x, y);
}

const onag_number *distance_between(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    return unary(ctx, onag_number_abs, binary(ctx, onag_number_sub, x, y));
}

int order_of(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    int order = 0;
    return !failed(ctx) && succeeded(ctx, onag_number_compare(ctx, &order, x, y)) ? order : 0;
}

int sign_of(onag_context *ctx, const onag_number *x)
{
    return order_of(ctx, x, whole_number(ctx, 0));
}

bool is_real_number(onag_context *ctx, const onag_number *x)
{
    bool is_real = false;
    return !failed(ctx) && succeeded(ctx, onag_number_is(ctx, &is_real, x, ONAG_REAL)) && is_real;
}

long to_scale(onag_context *ctx, const onag_number *x, const onag_number *unit, long pixels)
{
    if (sign_of(ctx, unit) == 0) {
        return 0;
    }
    const onag_number *share = unary(ctx, onag_number_standard, ratio_of(ctx, x, unit));
    const onag_number *whole = unary(
        ctx, onag_number_floor, binary(ctx, onag_number_mul, share, whole_number(ctx, pixels)));
    mpz_t n;
    mpz_init(n);
    const long offset =
        !failed(ctx) && succeeded(ctx, onag_number_to_mpz(ctx, n, whole)) ? mpz_get_si(n) : 0;
    mpz_clear(n);
    return offset;
}

int by_first_number(onag_context *ctx, const void *first, const void *second)
{
    return order_of(ctx, *(const onag_number *const *)first, *(const onag_number *const *)second);
}
