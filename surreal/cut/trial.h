/* The cases of a claim about cuts, tried one at a time in one context. */
#ifndef SURREAL_CUT_TRIAL_H
#define SURREAL_CUT_TRIAL_H

#include "games/form/claim.h"

#include <onag/cut.h>

/* In the pool. It remembers what it has worked out, for later cases. */
typedef struct cut_trial cut_trial;

/* With the arguments of onag_cut_check, once claim_cases has accepted the steps. */
cut_trial *trial_new(onag_context *ctx, const onag_step *steps, size_t step_count,
                     const onag_cut *const *cuts, size_t cut_count);

/* The same claim in another context; it fails there as num_copy does. */
cut_trial *trial_copy(onag_context *ctx, const cut_trial *original);

/* CASE_FAILS also after a failure. */
case_outcome trial_run(cut_trial *self, uint64_t number);

#endif
