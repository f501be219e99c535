/* Where numbers fall on an axis. */
#ifndef PICTURE_SCALE_H
#define PICTURE_SCALE_H

#include "surreal/field/number.h"

/* The floor of the standard part of pixels * x/unit, where |x| <= |unit|; 0 for a unit of 0. */
static inline long to_scale(onag_context *ctx, const onag_number *x, const onag_number *unit,
                            long pixels)
{
    if (num_sign(ctx, unit) == 0) {
        return 0;
    }
    const onag_number *share = num_coefficient(ctx, num_div(ctx, x, unit), num_zero(ctx));
    const onag_number *whole = num_floor(ctx, num_mul(ctx, share, num_from_long(ctx, pixels)));
    return failed(ctx) ? 0 : fmpz_get_si(fmpq_numref(&whole->rational));
}

/* For sort_items, on items that start with a pointer to a number. */
static inline int by_first_number(onag_context *ctx, const void *first, const void *second)
{
    return num_compare(ctx, *(const onag_number *const *)first,
                       *(const onag_number *const *)second);
}

#endif
