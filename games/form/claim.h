/* What makes an array of steps a claim, and how workers share its cases, whatever its variables
 * range over. */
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

typedef enum case_outcome { CASE_HOLDS, CASE_LEFT_OUT, CASE_FAILS } case_outcome;

static inline case_outcome outcome_of_case(bool is_met, bool is_left_out)
{
    return is_left_out ? CASE_LEFT_OUT : is_met ? CASE_HOLDS : CASE_FAILS;
}

/* Only cases after a failure are dropped, so the first failure is found whatever the number of
 * workers. */
typedef struct case_queue {
    uint64_t first;
    uint64_t end;
    uint64_t batch;
    _Atomic uint64_t first_failure; /* so far; `end` while there is none */
    _Atomic uint64_t next_batch;
    _Atomic uint64_t held;
} case_queue;

/* For the cases from `first` up to `end`, in batches that end at the multiples of `batch`. */
void queue_start(case_queue *queue, uint64_t first, uint64_t end, uint64_t batch);

/* Whether the case can still bear on the verdict. */
static inline bool queue_is_open(const case_queue *queue, uint64_t number)
{
    return number < atomic_load_explicit(&queue->first_failure, memory_order_relaxed);
}

/* The index of the first batch that no worker has claimed. */
static inline uint64_t queue_claim(case_queue *queue)
{
    return atomic_fetch_add(&queue->next_batch, 1);
}

typedef case_outcome case_fn(void *data, uint64_t number);

/* Tries the cases of a batch while they are open and `ctx` has not failed. Returns how many. */
uint64_t queue_try_batch(const onag_context *ctx, case_queue *queue, uint64_t index,
                         case_fn *try_case, void *data);

/* Once all workers have ended. */
onag_verdict queue_verdict(const case_queue *queue);

#endif
