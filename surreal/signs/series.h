/* The signs of quotients and series. */
#ifndef SURREAL_SIGNS_SERIES_H
#define SURREAL_SIGNS_SERIES_H

#include "surreal/signs/path.h"

/* Appends the signs of any number that is not an atom. They end in an open stretch where no more is
 * proved. */
void path_push_series(onag_context *ctx, path *signs, const onag_number *x);

/* Appends the first term or block of a stretch of terms, and takes it off `rest`. */
void series_unroll(onag_context *ctx, path *signs, segment *rest);

/* A number, split after the last of its terms that have no last one. */
typedef struct series_ending {
    const onag_number *endless; /* zero if there are only finitely many terms */
    const onag_number *finite;  /* the terms after those */
    const onag_number *tail;    /* some of the last terms of `endless` */
    const onag_number *limit;   /* the number whose signs their exponents tend to */
} series_ending;

/* ONAG_UNSUPPORTED unless the birthday of x is known. */
series_ending num_ending(onag_context *ctx, const onag_number *x);

/* Whether the exponents of endless terms are a purely infinite number plus integers (pluses.c). */
bool lies_on_spine(onag_context *ctx, const onag_number *terms);

/* Finitely many terms of a series, beyond which its negative rational multiples have signs of one
 * shape; NULL, with no failure, if that is not proved (pluses.c). */
const onag_number *shaping_terms(onag_context *ctx, const onag_number *x);

/* The pluses of a closed stretch of terms; NULL, with no failure, if they are unknown (pluses.c).
 */
const ordinal *series_pluses(onag_context *ctx, const segment *stretch);

#endif
