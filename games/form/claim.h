/* What makes an array of steps a claim, whatever its variables range over. */
#ifndef GAMES_FORM_CLAIM_H
#define GAMES_FORM_CLAIM_H

#include "base/context.h"

#include <onag/form.h>

static inline bool step_gives_truth(const onag_step *step)
{
    return step->kind >= ONAG_STEP_RELATED;
}

/* Of an operation: `second`, or `first` if it has but one. */
size_t step_last_operand(const onag_step *step);

/* ONAG_DOMAIN, for a fault that completes "step 3 of the claim". */
void refuse_step(onag_context *ctx, size_t index, const char *fault);

/* The number of cases. It fails, with 0, unless the steps make a claim. */
uint64_t claim_cases(onag_context *ctx, const onag_step *steps, size_t count);

#endif
