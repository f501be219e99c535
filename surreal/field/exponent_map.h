/* Gonshor's g and h (gonshor.h) on every exponent of a number, which may have endless terms. */
#ifndef SURREAL_FIELD_EXPONENT_MAP_H
#define SURREAL_FIELD_EXPONENT_MAP_H

#include "surreal/series/generator.h"

/* The a with exp(x) = w^a, for an x whose terms are all infinite. */
const onag_number *exponent_of_exp(onag_context *ctx, const onag_number *x);

/* log(w^a) */
const onag_number *monomial_logarithm(onag_context *ctx, const onag_number *a);

/* ---- Logs with endlessly many iterated logs as terms; log_tail.c ---- */

/* log(w^a) as a series of its own, for an infinitesimal a. */
const onag_number *log_tail(onag_context *ctx, const onag_number *a);

/* Takes from x the real multiples of such series that are its summands. Returns the a for which
 * they add up to log(w^a). */
const onag_number *take_log_tails(onag_context *ctx, const onag_number **x);

/* The monomial that makes a generator a multiple of such a log; 1 for any other generator. */
const onag_number *log_tail_divisor(onag_context *ctx, const generator *g);

/* Whether some finite tower of powers of w exceeds x. */
bool is_below_epsilon_numbers(onag_context *ctx, const onag_number *x);

#endif
