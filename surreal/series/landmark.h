/* Where, past its first terms, a series is worth showing again. */
#ifndef SURREAL_SERIES_LANDMARK_H
#define SURREAL_SERIES_LANDMARK_H

#include "surreal/field/number.h"

/* The greatest exponent, below `bound`, at which a part that x is written with first takes effect;
 * NULL if there is none. It only chooses what to show: x need have no term there. */
const onag_number *next_landmark(onag_context *ctx, const onag_number *x, const onag_number *bound);

#endif
