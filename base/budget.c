#include "base/budget.h"

#include "base/platform/clock.h"
#include "base/platform/stack.h"
#include "base/platform/workers.h"

#include <math.h>

enum { STACK_RESERVE = 256 * 1024 };

static void start_clock(onag_context *ctx)
{
    ctx->deadline = ctx->timeout > 0 ? clock_seconds() + ctx->timeout : 0;
    ctx->poll_due = ctx->poll != NULL ? clock_seconds() + ctx->poll_interval : 0;
}

void onag_context_set_poll(onag_context *ctx, onag_poll_fn *poll, void *data, double seconds)
{
    if (ctx == NULL) {
        return;
    }
    ctx->poll = poll;
    ctx->poll_data = data;
    ctx->poll_interval = seconds;
    ctx->poll_due = clock_seconds() + seconds;
}

void onag_context_set_file_access(onag_context *ctx, bool is_allowed)
{
    if (ctx != NULL) {
        ctx->forbids_files = !is_allowed;
    }
}

void onag_context_set_timeout(onag_context *ctx, double seconds)
{
    if (ctx == NULL) {
        return;
    }
    ctx->timeout = seconds;
    start_clock(ctx);
}

void onag_context_interrupt(onag_context *ctx)
{
    if (ctx != NULL) {
        atomic_store(&ctx->interrupted, true);
    }
}

void onag_context_restart(onag_context *ctx)
{
    if (ctx == NULL) {
        return;
    }
    atomic_store(&ctx->interrupted, false);
    progress_start(ctx, NULL, 0);
    start_clock(ctx);
}

/* Out of line, so that a context with no callback pays for one test only. */
__attribute__((noinline)) static void ask_caller(onag_context *ctx)
{
    if (is_helper_thread(ctx) || failed(ctx) || clock_seconds() < ctx->poll_due) {
        return;
    }
    uint64_t done = 0;
    uint64_t total = 0;
    const char *unit = onag_context_progress(ctx, &done, &total);
    if (!ctx->poll(ctx->poll_data, unit, done, total)) {
        onag_context_interrupt(ctx);
    }
    ctx->poll_due = clock_seconds() + ctx->poll_interval;
}

static void check_deadline(onag_context *ctx)
{
    const double left = ctx->deadline - clock_seconds();
    if (isnan(left)) {
        fail(ctx, ONAG_LIMIT, "the time limit cannot be kept: the system's clock cannot be read");
    } else if (left < 0) {
        fail(ctx, ONAG_LIMIT, "past the time limit of %g s", ctx->timeout);
    }
}

bool budget_poll(onag_context *ctx)
{
    if (ctx->poll != NULL) {
        ask_caller(ctx);
    }
    if (atomic_load_explicit(&ctx->interrupted, memory_order_relaxed) ||
        fault_is_due(ctx, &ctx->failing_poll)) {
        fail(ctx, ONAG_LIMIT, "interrupted");
    } else if (ctx->deadline != 0) {
        check_deadline(ctx);
    }
    return !failed(ctx);
}

/* The lowest address that recursion may reach on this thread, whose stack holds `here`. */
static uintptr_t find_stack_floor(uintptr_t here)
{
    const uintptr_t bottom = stack_bottom(here);
    const uintptr_t half = (here - bottom) / 2;
    return bottom + (half < STACK_RESERVE ? half : STACK_RESERVE);
}

bool stack_check(onag_context *ctx)
{
    /* A fact about the thread, not state of the library. */
    static _Thread_local uintptr_t stack_floor;
    const uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    if (stack_floor == 0) {
        stack_floor = find_stack_floor(here);
    }
    if (here < stack_floor) {
        fail(ctx, ONAG_LIMIT, "past the depth limit: the computation nests deeper than the stack");
    }
    return budget_poll(ctx);
}

void progress_start(onag_context *ctx, const char *unit, uint64_t total)
{
    atomic_store(&ctx->progress_done, 0);
    atomic_store(&ctx->progress_total, total);
    atomic_store(&ctx->progress_unit, unit);
}

void progress_advance(onag_context *ctx, uint64_t steps)
{
    atomic_fetch_add_explicit(&ctx->progress_done, steps, memory_order_relaxed);
}

const char *onag_context_progress(const onag_context *ctx, uint64_t *done, uint64_t *total)
{
    if (ctx == NULL || done == NULL || total == NULL) {
        return NULL;
    }
    *done = atomic_load(&ctx->progress_done);
    *total = atomic_load(&ctx->progress_total);
    return atomic_load(&ctx->progress_unit);
}
