/* What can be proved about the far terms of a series, as far as its signs depend on them. */
#ifndef SURREAL_SIGNS_TAIL_H
#define SURREAL_SIGNS_TAIL_H

#include "surreal/field/number.h"

/* Endlessly many terms, each exponent the offset plus an integer. */
typedef struct laurent_block {
    const onag_number *terms;
    const onag_number *offset; /* zero, or all its terms are infinite */
} laurent_block;

/* Whether x, which is not zero, is proved to start with such a block; all else lies below it. */
bool find_laurent_block(onag_context *ctx, laurent_block *out, const onag_number *x);

typedef enum tail_class {
    TAIL_UNKNOWN,
    TAIL_POSITIVE_DYADIC, /* all coefficients from some term on */
    TAIL_OTHER
} tail_class;

/* For the terms of a block. In general this is the open problem of ultimate positivity. */
tail_class classify_tail(onag_context *ctx, const onag_number *terms);

#endif
