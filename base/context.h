/* The context from the inside, and sticky failure.
 *
 * The first failure stays pending on the context. Internal functions then return NULL, false or a
 * null handle, and accept those as inputs, so a formula needs no test between its steps. Whatever
 * was computed meanwhile is discarded by the public function, which ends with `finish`. */
#ifndef BASE_CONTEXT_H
#define BASE_CONTEXT_H

#include "base/arguments.h"
#include "base/platform/thread_caches.h"

#include <onag/core.h>

#include <stdatomic.h>

enum { MESSAGE_SIZE = 1024 };

/* State that a higher layer keeps in the context: a struct that starts with an `attachment`. */
typedef enum attachment_slot {
    ATTACH_GAMES,
    ATTACH_FORMS,
    ATTACH_THEORY,
    ATTACH_SEARCH,
    ATTACH_MISERE,
    ATTACH_HEAPS,
    ATTACH_ORDINALS,
    ATTACH_REALS,
    ATTACH_NUMBERS,
    ATTACH_COUNT
} attachment_slot;

typedef struct attachment attachment;

/* Later slots are rolled back and destroyed first. No hook can fail. An attachment made after the
 * latest checkpoint gets no `checkpoint` call, and must roll back to empty. With a NULL `rollback`
 * it holds no games and survives a reset; otherwise a reset destroys it. */
struct attachment {
    void (*checkpoint)(onag_context *ctx, attachment *self);
    void (*rollback)(onag_context *ctx, attachment *self);
    void (*destroy)(onag_context *ctx, attachment *self);
};

struct object;

struct onag_context {
    /* Read by every poll, on every worker. */
    _Atomic onag_status pending;
    atomic_bool interrupted;
    double deadline; /* on the monotonic clock; 0 when there is none */
    double timeout;
    onag_poll_fn *poll;
    /* For tests: the nth allocation, or poll, from now fails. 0 when off. */
    atomic_size_t failing_allocation;
    atomic_size_t failing_poll;

    size_t memory_limit;
    unsigned threads;
    size_t series_terms;
    bool forbids_files;
    attachment *attached[ATTACH_COUNT];

    /* The message keeps the fields above off the cache line of those that workers write. */
    char message[MESSAGE_SIZE];

    atomic_size_t memory_used;
    const char *_Atomic progress_unit;
    _Atomic uint64_t progress_done;
    _Atomic uint64_t progress_total;

    void *poll_data;
    double poll_interval;
    double poll_due; /* on the monotonic clock */

    /* The counts of base/handles.h, which go on through a reset. */
    uint32_t latest_game_handle;
    uint32_t latest_form_handle;
    uint32_t latest_misere_handle;

    struct object **pool;
    size_t pool_count;
    size_t pool_capacity;
    struct object *dying;
    bool is_destroying;
};

static inline onag_status pending_status(const onag_context *ctx)
{
    return atomic_load_explicit(&ctx->pending, memory_order_relaxed);
}

static inline bool failed(const onag_context *ctx)
{
    return __builtin_expect(pending_status(ctx) != ONAG_OK, 0);
}

/* Records a failure unless one is pending. Safe on workers. The arguments may quote the message of
 * an earlier failure. */
void fail(onag_context *ctx, onag_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

/* Ends a message that filled its MESSAGE_SIZE bytes with dots, at the start of a UTF-8 character.
 */
void mark_cut_off(char *message);

/* Returns the pending status and clears it: how every public function ends. */
static inline onag_status finish(onag_context *ctx)
{
    free_caches_at_thread_end();
    const onag_status status = pending_status(ctx);
    if (status != ONAG_OK) {
        atomic_store(&ctx->pending, ONAG_OK);
    }
    return status;
}

/* Makes the result of a public function pending again: `if (!succeeded(ctx, onag_...(ctx, ...)))`.
 * A public function that is called while a failure is pending returns that failure. */
static inline bool succeeded(onag_context *ctx, onag_status status)
{
    if (status != ONAG_OK) {
        atomic_store(&ctx->pending, status);
    }
    return status == ONAG_OK;
}

/* Withdraws a pending failure of this kind, so that another method can be tried. */
static inline bool recover(onag_context *ctx, onag_status kind)
{
    return pending_status(ctx) == kind && finish(ctx) == kind;
}

#endif
