/* Records that never move and are freed only from the end, named by 31-bit handles.
 * Workers may allocate and read at once. A later record has a greater handle, and 0 names none. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/platform/workers.h"

enum {
    ARENA_UNIT = 8, /* a handle counts these bytes, and a record is aligned to them */
    ARENA_CHUNK_BITS = 16,
    ARENA_CHUNK_UNITS = 1 << ARENA_CHUNK_BITS,
    ARENA_CHUNKS = 1 << (31 - ARENA_CHUNK_BITS)
};

/* Large: keep it in allocated memory, which arena_init then leaves mostly untouched. */
typedef struct arena {
    _Atomic uint32_t top;
    worker_lock lock;
    char apart[64]; /* keeps the chunks off the cache line that workers write */
    char *chunks[ARENA_CHUNKS];
} arena;

/* Zeroing does as well. */
void arena_init(arena *self);

/* The handle of `bytes` uninitialised bytes, or 0 after a failure. */
uint32_t arena_alloc(onag_context *ctx, arena *self, size_t bytes);

static inline void *arena_at(const arena *self, uint32_t handle)
{
    return self->chunks[handle >> ARENA_CHUNK_BITS] +
           (size_t)(handle & (ARENA_CHUNK_UNITS - 1U)) * ARENA_UNIT;
}

/* Above every handle so far, and at most any later one. */
static inline uint32_t arena_mark(const arena *self)
{
    return atomic_load_explicit(&self->top, memory_order_relaxed);
}

/* Frees the records from the mark on; a mark of 0 frees all. Not for workers. */
void arena_rollback(onag_context *ctx, arena *self, uint32_t mark);

#endif
