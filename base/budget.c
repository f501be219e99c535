#include "base/budget.h"

#include <pthread.h>
#include <time.h>

#ifdef CLOCK_MONOTONIC_COARSE
#define POLL_CLOCK CLOCK_MONOTONIC_COARSE
#else
#define POLL_CLOCK CLOCK_MONOTONIC
#endif

enum { STACK_RESERVE = 256 * 1024, ASSUMED_STACK = 512 * 1024 };

static double now(void)
{
    struct timespec time;
    clock_gettime(POLL_CLOCK, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static void start_clock(onag_context *ctx)
{
    ctx->deadline = ctx->timeout > 0 ? now() + ctx->timeout : 0;
}

void onag_context_set_timeout(onag_context *ctx, double seconds)
{
    ctx->timeout = seconds;
    start_clock(ctx);
}

void onag_context_interrupt(onag_context *ctx)
{
    atomic_store(&ctx->interrupted, true);
}

void onag_context_restart(onag_context *ctx)
{
    atomic_store(&ctx->interrupted, false);
    progress_start(ctx, NULL, 0);
    start_clock(ctx);
}

bool budget_poll(onag_context *ctx)
{
    if (atomic_load_explicit(&ctx->interrupted, memory_order_relaxed) ||
        fault_is_due(ctx, &ctx->failing_poll)) {
        fail(ctx, ONAG_LIMIT, "interrupted");
    } else if (ctx->deadline != 0 && now() > ctx->deadline) {
        fail(ctx, ONAG_LIMIT, "past the time limit of %g s", ctx->timeout);
    }
    return !failed(ctx);
}

/* The lowest address that recursion may reach on this thread, whose stack holds `here`. */
static uintptr_t find_stack_floor(uintptr_t here)
{
    uintptr_t bottom = here - ASSUMED_STACK;
#ifdef HAVE_PTHREAD_GETATTR_NP
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
        void *address = NULL;
        size_t size = 0;
        if (pthread_attr_getstack(&attributes, &address, &size) == 0) {
            bottom = (uintptr_t)address;
        }
        pthread_attr_destroy(&attributes);
    }
#endif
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
    *done = atomic_load(&ctx->progress_done);
    *total = atomic_load(&ctx->progress_total);
    return atomic_load(&ctx->progress_unit);
}
