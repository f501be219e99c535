/* What the modules of the field share about storing numbers. */
#ifndef SURREAL_FIELD_STORAGE_H
#define SURREAL_FIELD_STORAGE_H

#include "surreal/field/number.h"

typedef struct field_state {
    attachment base;
    const onag_number *zero;
    const onag_number *one;
    const onag_number *omega;
    struct generator *generators; /* the living ones, newest first; not retained */
    long generator_count;         /* of all that were ever made */
    /* A count of steps, by which a search that may never end gives up at the same point on every
     * machine. */
    uint64_t work;
    uint64_t work_ceiling; /* see series/allowance.h */
    bool is_past_ceiling;  /* that is the pending failure */
    /* While this is positive, a real that grows too large ends only an attempt, as ONAG_UNDECIDED.
     */
    int attempts;
} field_state;

/* There is one as soon as there is a number. */
static inline field_state *field_of(const onag_context *ctx)
{
    return (field_state *)ctx->attached[ATTACH_NUMBERS];
}

/* A number whose contents are still zeroed, with room for so many terms. */
onag_number *number_new(onag_context *ctx, number_kind kind, size_t terms, object_clear_fn *clear);

/* Zero as a draft: write `rational`, then seal it. */
onag_number *rational_draft(onag_context *ctx);
const onag_number *rational_seal(onag_context *ctx, onag_number *draft);

/* Whether two numbers are held alike, which proves them equal. It needs no arithmetic. */
bool num_identical(onag_context *ctx, const onag_number *x, const onag_number *y);

/* A finite normal form with rational coefficients at every depth. Such a number is held one way. */
bool num_is_rational_throughout(onag_context *ctx, const onag_number *x);

#endif
