#include "tests/support/support.h"

#include "base/context.h"
#include "base/table.h"

#include <stdlib.h>

enum { TEST_SECONDS = 300, SWEEP_STEPS = 1000000, MIN_FAULTS = 40 };

onag_context *ctx;

static uint64_t random_state;

uint64_t random_bits(void)
{
    return hash_mix(1, ++random_state);
}

long random_between(long low, long high)
{
    return low + (long)(random_bits() % (uint64_t)(high - low + 1));
}

void expect_status(onag_status got, onag_status expected, const char *file, int line)
{
    EXPECT(got == expected, "%s:%d: expected %s, got %s: %s", file, line,
           onag_status_name(expected), onag_status_name(got),
           got != ONAG_OK ? onag_context_message(ctx) : "");
}

static void open_context(void)
{
    ctx = onag_context_new();
    EXPECT(ctx != NULL, "no memory for a context");
}

static void close_context(void)
{
    EXPECT(ctx->pool_count == 0, "%zu temporaries were left in the pool", ctx->pool_count);
    onag_context_free(ctx);
    ctx = NULL;
}

static void set_up(void)
{
    const char *seed = getenv("ONAG_TEST_SEED");
    random_state = seed != NULL ? hash_mix(2, strtoull(seed, NULL, 10)) : 0;
    open_context();
}

TCase *add_case(Suite *suite, const char *name)
{
    TCase *test_case = tcase_create(name);
    tcase_add_checked_fixture(test_case, set_up, close_context);
    tcase_set_timeout(test_case, TEST_SECONDS);
    suite_add_tcase(suite, test_case);
    return test_case;
}

typedef enum fault_kind { FAULT_ALLOCATION, FAULT_POLL } fault_kind;

static void run_with_fault(fault_work_fn *work, fault_kind kind, size_t step, size_t clean_memory)
{
    const char *const name = kind == FAULT_POLL ? "poll" : "allocation";
    open_context();
    onag_context_set_threads(ctx, 1);
    atomic_size_t *countdown = kind == FAULT_POLL ? &ctx->failing_poll : &ctx->failing_allocation;
    onag_context_checkpoint(ctx);
    *countdown = step;
    const onag_status status = work();
    const bool struck = *countdown == 0;
    *countdown = 0;
    EXPECT(status == (struck ? ONAG_LIMIT : ONAG_OK), "failing %s %zu gave %s: %s", name, step,
           onag_status_name(status), onag_context_message(ctx));
    /* Every other retry keeps the caches of the failed run, which must hold nothing wrong. */
    if (step % 2 == 0) {
        onag_context_rollback(ctx);
    }
    OK(work());
    onag_context_reset(ctx);
    EXPECT(onag_context_memory(ctx) <= clean_memory, "failing %s %zu kept %zu bytes, not %zu", name,
           step, onag_context_memory(ctx), clean_memory);
    close_context();
}

void sweep_faults(fault_work_fn *work)
{
    onag_context *const outer = ctx;
    open_context();
    onag_context_set_threads(ctx, 1);
    ctx->failing_allocation = SIZE_MAX;
    ctx->failing_poll = SIZE_MAX;
    OK(work());
    const size_t steps[] = {[FAULT_ALLOCATION] = SIZE_MAX - ctx->failing_allocation,
                            [FAULT_POLL] = SIZE_MAX - ctx->failing_poll};
    onag_context_reset(ctx);
    const size_t clean_memory = onag_context_memory(ctx);
    close_context();
    const size_t total = steps[FAULT_ALLOCATION] + steps[FAULT_POLL];
    EXPECT(total > 0, "the work neither allocates nor polls");
    const size_t affordable = MIN_FAULTS + SWEEP_STEPS / total;
    const size_t stride = getenv("ONAG_TEST_EVERY_FAULT") != NULL ? 1 : 1 + total / affordable;
    for (fault_kind kind = FAULT_ALLOCATION; kind <= FAULT_POLL; kind++) {
        for (size_t step = 0; step < steps[kind]; step += stride) {
            run_with_fault(work, kind, step + (size_t)random_between(1, (long)stride),
                           clean_memory);
        }
    }
    ctx = outer;
}

int main(void)
{
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    const int failures = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
