/* Where numbers fall on an axis, and the arithmetic that says so. Numbers are in the pool. Each
 * function accepts NULL, and gives NULL, 0 or false after a failure. */
#ifndef PICTURE_SCALE_H
#define PICTURE_SCALE_H

#include "base/bignum.h"
#include "base/object.h"

#include <onag/calculus.h>

const onag_number *whole_number(onag_context *ctx, long n);
const onag_number *part_of(onag_context *ctx, const onag_number *x, onag_part part);
const onag_number *ratio_of(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *distance_between(onag_context *ctx, const onag_number *x, const onag_number *y);
int order_of(onag_context *ctx, const onag_number *x, const onag_number *y);
int sign_of(onag_context *ctx, const onag_number *x);
bool is_real_number(onag_context *ctx, const onag_number *x);

/* The floor of the standard part of pixels * x/unit, where |x| <= |unit|; 0 for a unit of 0. */
long to_scale(onag_context *ctx, const onag_number *x, const onag_number *unit, long pixels);

/* For sort_items, on items that start with a pointer to a number. */
int by_first_number(onag_context *ctx, const void *first, const void *second);

#endif
