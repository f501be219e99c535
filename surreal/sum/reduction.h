/* The sum of a hypergeometric term, in terms of a few basic sums.
 *
 * This is the reduction of Abramov and Petkovšek: all that telescopes is taken out, and what is
 * left is a combination of basic sums in only one way. So sums that differ by a shift of the index
 * or by a rational factor meet in the same closed forms, or in the same generators. */
#ifndef SURREAL_SUM_REDUCTION_H
#define SURREAL_SUM_REDUCTION_H

#include "surreal/sum/summand.h"

/* weight times the sum over k >= 1 of k^degree/pole(k)^order * ratio^k * (rising factorials) */
typedef struct basic_sum {
    const onag_number *weight;
    long degree;
    /* Irreducible. The mean of its roots is in [-1, 0); but where the summand is divided by the
     * rising factorial of a, the pole k + a is held as k + a - 1. */
    const polynomial *pole;
    long order;
    struct basic_sum *next;
} basic_sum;

typedef struct reduction {
    const onag_number *known;
    basic_sum *rest;
} reduction;

/* Of the sum from `start` on, which is at least 1 and past the poles. The term tends to zero. */
reduction reduce_summand(onag_context *ctx, const summand *t, const onag_number *start);

/* The summand of a basic sum of t, without the weight. */
summand basic_summand(onag_context *ctx, const summand *t, const basic_sum *basic);

/* ---- closed_form.c; NULL, with no failure, where none is known ---- */

/* The basic sum of t without its weight, for an infinitesimal ratio or where it converges. */
const onag_number *closed_form(onag_context *ctx, const summand *t, const basic_sum *basic);

/* ---- sections.c and circle.c; the same ---- */

/* Such as that of z^k/(3*k + 1) or z^k/(3*k)!, for a real z inside the circle of convergence. */
const onag_number *sectioned_sum(onag_context *ctx, const summand *t, const basic_sum *basic);

/* All the basic sums of a convergent rational term, which alternates if the sign is negative. */
const onag_number *rational_sums(onag_context *ctx, int sign, const basic_sum *all);

#endif
