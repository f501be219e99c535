/* Time, interrupts, stack depth and progress. All of it is safe on workers. */
#ifndef BASE_BUDGET_H
#define BASE_BUDGET_H

#include "base/context.h"

/* A safe point. False once a failure is pending, time is up or an interrupt came. */
bool budget_poll(onag_context *ctx);

/* A poll for the head of a recursive function: also fails when this thread's stack is near its
 * end. It keeps 256 KiB free for GMP and FLINT. */
bool stack_check(onag_context *ctx);

/* Counts down a test's injected fault; true when it is due. */
static inline bool fault_is_due(const onag_context *ctx, atomic_size_t *countdown)
{
    return __builtin_expect(atomic_load_explicit(countdown, memory_order_relaxed) != 0, 0) &&
           !failed(ctx) && atomic_fetch_sub(countdown, 1) == 1;
}

/* `unit` is a string literal in the plural, or NULL to end the report; `total` is 0 if unknown. */
void progress_start(onag_context *ctx, const char *unit, uint64_t total);
void progress_advance(onag_context *ctx, uint64_t steps);

#endif
