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
