/* Running one function on several threads, which share the context and its sticky failure. */
#ifndef BASE_PLATFORM_WORKERS_H
#define BASE_PLATFORM_WORKERS_H

#include "base/context.h"

/* `index` is below the number of workers asked for. */
typedef void worker_fn(onag_context *ctx, unsigned index, void *job);

/* Runs `work` on up to `count` threads, and returns when all have ended. The caller is worker 0.
 * Threads that cannot be made are left out, so workers claim their tasks from the job. A call from
 * a worker runs on that worker alone. Workers do not use its pool, or call public functions on it.
 */
void workers_run(onag_context *ctx, unsigned count, worker_fn *work, void *job);

/* Whether this thread has company within a workers_run. */
bool workers_are_running(void);

/* Whether workers_run made this thread, for this context. */
bool is_helper_thread(const onag_context *ctx);

/* A context for one worker alone, in which it may use the pool and public functions. NULL without
 * memory; base/context.c. */
onag_context *context_for_worker(size_t memory_limit);

/* For short sections. Open when zeroed, and free of cost outside workers_run. */
typedef struct worker_lock {
    atomic_bool is_held;
} worker_lock;

void lock_acquire(worker_lock *lock);

static inline void lock_release(worker_lock *lock)
{
    atomic_store_explicit(&lock->is_held, false, memory_order_release);
}

#endif
