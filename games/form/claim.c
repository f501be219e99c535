#include "games/form/claim.h"

size_t step_last_operand(const onag_step *step)
{
    const bool is_unary = step->kind == ONAG_STEP_NEG || step->kind == ONAG_STEP_NOT ||
                          (step->kind >= ONAG_STEP_VALUE && !step_gives_truth(step));
    return is_unary ? step->first : step->second;
}

void refuse_step(onag_context *ctx, size_t index, const char *fault)
{
    fail(ctx, ONAG_DOMAIN, "step %zu of the claim %s", index, fault);
}

static bool is_operand(const onag_step *steps, size_t index, size_t operand)
{
    return operand < index &&
           step_gives_truth(&steps[operand]) == (steps[index].kind >= ONAG_STEP_NOT);
}

uint64_t claim_cases(onag_context *ctx, const onag_step *steps, size_t count)
{
    if (count == 0 || !step_gives_truth(&steps[count - 1])) {
        fail(ctx, ONAG_DOMAIN, "the last step of a claim must give a truth");
    }
    double cases = 1;
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        const onag_step *step = &steps[i];
        const bool varies = step->kind == ONAG_STEP_VARIABLE;
        if (step->kind > ONAG_STEP_GIVEN) {
            refuse_step(ctx, i, "is of no known kind");
        } else if (step->kind <= ONAG_STEP_VARIABLE) {
            if (varies ? step->form_count == 0 : step->form_count != 1) {
                refuse_step(ctx, i, varies ? "has no forms to try" : "must have one form");
            }
            cases *= (double)step->form_count;
        } else if (!is_operand(steps, i, step->first) ||
                   !is_operand(steps, i, step_last_operand(step))) {
            refuse_step(ctx, i, "needs earlier steps of the right kind as its operands");
        }
    }
    if (cases > (double)ONAG_MAX_CASES) {
        fail(ctx, ONAG_LIMIT, "past the limit of 2^40 cases for a check");
    }
    return failed(ctx) ? 0 : (uint64_t)cases;
}

/* ---- Sharing out the cases ---- */

void queue_start(case_queue *queue, uint64_t first, uint64_t end, uint64_t batch)
{
    *queue = (case_queue){first, end, batch, end, 0, 0};
}

static void report_failure(case_queue *queue, uint64_t number)
{
    uint64_t first = atomic_load(&queue->first_failure);
    while (number < first && !atomic_compare_exchange_weak(&queue->first_failure, &first, number)) {
    }
}

uint64_t queue_try_batch(const onag_context *ctx, case_queue *queue, uint64_t index,
                         case_fn *try_case, void *data)
{
    const uint64_t start = index * queue->batch;
    const uint64_t first = start > queue->first ? start : queue->first;
    uint64_t number = first;
    uint64_t held = 0;
    for (; number < start + queue->batch && queue_is_open(queue, number) && !failed(ctx);
         number++) {
        const case_outcome outcome = try_case(data, number);
        held += outcome == CASE_HOLDS;
        if (outcome == CASE_FAILS) {
            report_failure(queue, number);
        }
    }
    atomic_fetch_add(&queue->held, held);
    return number - first;
}

onag_verdict queue_verdict(const case_queue *queue)
{
    const uint64_t first = atomic_load(&queue->first_failure);
    return first < queue->end ? (onag_verdict){.counterexample = first}
                              : (onag_verdict){.holds = true, .cases = atomic_load(&queue->held)};
}
