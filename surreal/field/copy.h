/* Taking a number to another context, and so to another thread. */
#ifndef SURREAL_FIELD_COPY_H
#define SURREAL_FIELD_COPY_H

#include "surreal/field/number.h"

/* A number of `ctx` that is held just as x is in `home`, so that the same can be proved of both.
 * Where there is none, as for a series, `ctx` fails with ONAG_UNSUPPORTED. It uses both contexts,
 * and either may fail. */
const onag_number *num_copy(onag_context *ctx, onag_context *home, const onag_number *x);

#endif
