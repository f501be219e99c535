/* tan and atan of infinitesimals; kinds/circular.c. Sines and cosines are rational in the tangent
 * of half the angle, so the law of Pythagoras is plain algebra. */
#ifndef SURREAL_SERIES_CIRCULAR_H
#define SURREAL_SERIES_CIRCULAR_H

#include "surreal/series/generator.h"

const onag_number *small_tan(onag_context *ctx, const onag_number *small);
const onag_number *small_atan(onag_context *ctx, const onag_number *small);

/* Each of their generators stands for an angle and its tangent, of which one is its value and the
 * other its definition. False for any other generator. */
typedef struct angle_pair {
    const onag_number *angle;
    const onag_number *tangent;
    bool is_defined_by_angle;
} angle_pair;

bool generator_as_angle(onag_context *ctx, angle_pair *out, const generator *g);

/* The `eliminate` of both kinds (kind.h); addition_laws.c. */
const onag_number *eliminate_angle(onag_context *ctx, const onag_number *x, const generator *g,
                                   const object_list *others, size_t effort);
bool angle_is_independent(onag_context *ctx, const generator *g, const object_list *older,
                          size_t effort);

#endif
