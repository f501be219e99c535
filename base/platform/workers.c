#include "base/platform/workers.h"

#include "base/budget.h"
#include "base/memory.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <time.h>

enum { LEAST_STACK = 1 << 20, GREATEST_STACK = 1 << 28, SPINS_BEFORE_YIELDING = 256 };

typedef struct worker {
    onag_context *ctx;
    worker_fn *work;
    void *job;
    unsigned index;
    pthread_t thread;
    pthread_t creator;
    atomic_bool has_ended;
} worker;

/* Facts about the thread, not state of the library. */
static _Thread_local bool has_company;
static _Thread_local const onag_context *helped;

bool is_helper_thread(const onag_context *ctx)
{
    return helped == ctx;
}

bool workers_are_running(void)
{
    return has_company;
}

void lock_acquire(worker_lock *lock)
{
    if (!has_company) {
        return;
    }
    unsigned spins = 0;
    while (atomic_load_explicit(&lock->is_held, memory_order_relaxed) ||
           atomic_exchange_explicit(&lock->is_held, true, memory_order_acquire)) {
        if (++spins > SPINS_BEFORE_YIELDING) {
            sched_yield();
        }
    }
}

/* Linux starts a thread on its creator's core, and takes milliseconds to move either. So helpers
 * start on the other cores, and are then as free as their creator. */
static void start_elsewhere(pthread_attr_t *attributes)
{
#ifdef __GLIBC__
    cpu_set_t cores;
    const int here = sched_getcpu();
    if (here >= 0 && sched_getaffinity(0, sizeof cores, &cores) == 0 && CPU_COUNT(&cores) > 1) {
        CPU_CLR((size_t)here, &cores);
        pthread_attr_setaffinity_np(attributes, sizeof cores, &cores);
    }
#else
    (void)attributes;
#endif
}

static void share_cores_of(pthread_t creator)
{
#ifdef __GLIBC__
    cpu_set_t cores;
    if (pthread_getaffinity_np(creator, sizeof cores, &cores) == 0) {
        sched_setaffinity(0, sizeof cores, &cores);
    }
#else
    (void)creator;
#endif
}

static void *worker_main(void *argument)
{
    worker *self = argument;
    share_cores_of(self->creator);
    has_company = true;
    helped = self->ctx;
    free_caches_at_thread_end();
    self->work(self->ctx, self->index, self->job);
    atomic_store(&self->has_ended, true);
    return NULL;
}

/* A helper may work long after the caller's share is done, and only the caller may run the poll
 * callback. The naps grow with the wait, so they add little to it. */
static void await_helper(onag_context *ctx, const worker *helper)
{
    enum { SHORTEST_NAP = 10 * 1000, LONGEST_NAP = 2 * 1000 * 1000 }; /* nanoseconds */
    struct timespec nap = {.tv_nsec = SHORTEST_NAP};
    while (ctx->poll != NULL && !atomic_load(&helper->has_ended) && budget_poll(ctx)) {
        nanosleep(&nap, NULL);
        nap.tv_nsec += nap.tv_nsec < LONGEST_NAP ? nap.tv_nsec / 4 : 0;
    }
    pthread_join(helper->thread, NULL);
}

/* Stacks take address space, so together they stay within a quarter of the memory budget. */
static size_t stack_size(const onag_context *ctx, unsigned count)
{
    size_t size = GREATEST_STACK;
    while (size > LEAST_STACK && size > ctx->memory_limit / 4 / count) {
        size /= 2;
    }
    return size;
}

/* Returns how many of the helpers are running. They block signals, which belong to the caller. */
static unsigned start_helpers(onag_context *ctx, worker *helpers, unsigned count)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return 0;
    }
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_attr_setstacksize(&attributes, stack_size(ctx, count));
    start_elsewhere(&attributes);
    unsigned started = 0;
    while (started < count && pthread_create(&helpers[started].thread, &attributes, worker_main,
                                             &helpers[started]) == 0) {
        started++;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

void workers_run(onag_context *ctx, unsigned count, worker_fn *work, void *job)
{
    if (count <= 1 || has_company) {
        work(ctx, 0, job);
        return;
    }
    worker *helpers = mem_alloc(ctx, count - 1, sizeof *helpers);
    if (helpers == NULL) {
        return;
    }
    for (unsigned i = 1; i < count; i++) {
        helpers[i - 1] =
            (worker){.ctx = ctx, .work = work, .job = job, .index = i, .creator = pthread_self()};
    }
    const unsigned started = start_helpers(ctx, helpers, count - 1);
    has_company = started > 0;
    work(ctx, 0, job);
    for (unsigned i = 0; i < started; i++) {
        await_helper(ctx, &helpers[i]);
    }
    has_company = false;
    mem_free(ctx, helpers);
}
