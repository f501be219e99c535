/* Closed intervals of reals, rounded outwards, whose ends may be infinite.
 *
 * Arb's balls cannot hold a range as wide as [1, 2^40] apart from zero. The ends here are short
 * enough to own no memory, so intervals are passed by copy and never cleared. */
#ifndef SURREAL_ASYMPTOTIC_INTERVAL_H
#define SURREAL_ASYMPTOTIC_INTERVAL_H

#include "surreal/field/number.h"

#ifdef SEPARATE_CALCIUM
#include <arb.h>
#else
#include <flint/arb.h>
#endif

enum { INTERVAL_BITS = ARF_NOPTR_LIMBS * FLINT_BITS };

typedef struct interval {
    arf_struct low;
    arf_struct high;
} interval;

/* Of what may not exist, such as 1/x on [-1, 1]. Every operation on it gives it again. */
interval interval_unknown(void);
bool interval_is_known(interval x);

interval interval_of_long(slong n);
interval interval_of_fmpz(const fmpz_t n);
interval interval_of_real(onag_context *ctx, const onag_number *x);

/* The end in a direction, as an interval; and as a rational, or NULL if it is not finite. */
interval interval_end(interval x, int direction);
const onag_number *interval_end_number(onag_context *ctx, interval x, int direction);

/* Of all its points, or 0 if they have none in common. */
int interval_sign(interval x);
bool interval_is_zero(interval x);
bool interval_is_below(interval x, interval y);
bool interval_is_inside(interval x, interval y);

interval interval_hull(interval x, interval y);

/* Of two enclosures of one thing, either of which may be unknown. */
interval interval_meet(interval x, interval y);

interval interval_neg(interval x);
interval interval_abs(interval x);
interval interval_add(interval x, interval y);
interval interval_sub(interval x, interval y);
interval interval_mul(interval x, interval y);
interval interval_div(interval x, interval y);
interval interval_floor(interval x);
interval interval_exp(interval x);
interval interval_log(interval x);
interval interval_atan(interval x);

/* The sine, differentiated so many times. */
interval interval_wave(interval x, ulong derivatives);

/* A base that may be negative needs an integer exponent. */
interval interval_pow(interval x, interval y);

/* log(x!) and its derivative, for x >= 0. */
interval interval_log_factorial(interval x);
interval interval_digamma(interval x);

#endif
