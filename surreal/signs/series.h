/* The signs of quotients and series. */
#ifndef SURREAL_SIGNS_SERIES_H
#define SURREAL_SIGNS_SERIES_H

#include "surreal/signs/path.h"

/* Appends the signs of any number that is not an atom. They end in an open stretch where no more is
 * proved. */
void path_push_series(onag_context *ctx, path *signs, const onag_number *x);

/* Appends the first term or block of a stretch of terms, and takes it off `rest`. */
void series_unroll(onag_context *ctx, path *signs, segment *rest);

/* The pluses of a closed stretch of terms; NULL, with no failure, if they are unknown (pluses.c).
 */
const ordinal *series_pluses(onag_context *ctx, const segment *stretch);

#endif
