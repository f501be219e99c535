/* An angle as the direction of x + iy, whose length means nothing. Adding angles is multiplying
 * these, so the addition laws need no square roots. The parts are numbers of any kind. */
#ifndef SURREAL_REAL_DIRECTION_H
#define SURREAL_REAL_DIRECTION_H

#include "surreal/field/number.h"

/* Laws are applied to multiples of an angle up to this. */
enum { MAX_ANGLE_MULTIPLE = 400 };

typedef struct direction {
    const onag_number *x;
    const onag_number *y;
} direction;

/* Of atan(slope). */
direction direction_of_slope(onag_context *ctx, const onag_number *slope);

/* Of twice that angle, with length 1. */
direction direction_of_half_slope(onag_context *ctx, const onag_number *slope);

direction direction_add(onag_context *ctx, direction a, direction b);

/* For an integer n. ONAG_UNDECIDED past MAX_ANGLE_MULTIPLE. */
direction direction_times(onag_context *ctx, direction a, const onag_number *n);

/* ---- Reals; circular.c ---- */

/* With length 1: the cosine and the sine. */
direction real_direction(onag_context *ctx, const onag_number *angle);

/* sqrt(1 - x^2), with no root if x is written as a sine or a cosine. */
const onag_number *real_other_leg(onag_context *ctx, const onag_number *x);

const onag_number *real_atan(onag_context *ctx, const onag_number *x);

#endif
