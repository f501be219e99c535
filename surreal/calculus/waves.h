/* A function that oscillates, held exactly: a sum of sines and cosines of purely infinite angles,
 * with exp-log functions as their coefficients. Each operation takes NULL, and gives it with no
 * failure, for a function of no such form or with too many angles. */
#ifndef SURREAL_CALCULUS_WAVES_H
#define SURREAL_CALCULUS_WAVES_H

#include "surreal/field/number.h"

#include <onag/calculus.h>

typedef object_list waves;

const waves *waves_constant(onag_context *ctx, const onag_number *x);

/* ONAG_SIN or ONAG_COS of any number. */
const waves *waves_of_angle(onag_context *ctx, onag_function function, const onag_number *angle);

const waves *waves_add(onag_context *ctx, const waves *f, const waves *g);
const waves *waves_mul(onag_context *ctx, const waves *f, const waves *g);

/* The function stays within `reach` of its centre. It is at least `swing` above that, and as much
 * below, again and again. */
typedef struct envelope {
    const onag_number *centre;
    const onag_number *reach;
    const onag_number *swing; /* says nothing unless it is positive */
} envelope;

envelope waves_envelope(onag_context *ctx, const waves *f);

#endif
