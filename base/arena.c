#include "base/arena.h"

#include "base/memory.h"

enum { CHUNK_BYTES = ARENA_CHUNK_UNITS * ARENA_UNIT };

void arena_init(arena *self)
{
    atomic_init(&self->top, 0);
    atomic_init(&self->lock.is_held, false);
}

static size_t chunks_holding(size_t units)
{
    return (units + ARENA_CHUNK_UNITS - 1) / ARENA_CHUNK_UNITS;
}

/* Takes the units from the last chunk if they fit there; otherwise returns 0. */
static uint32_t take_from_last_chunk(arena *self, size_t units)
{
    uint32_t top = atomic_load_explicit(&self->top, memory_order_acquire);
    while (top + units <= chunks_holding(top) * ARENA_CHUNK_UNITS) {
        if (!workers_are_running()) {
            atomic_store_explicit(&self->top, top + (uint32_t)units, memory_order_relaxed);
            return top;
        }
        if (atomic_compare_exchange_weak(&self->top, &top, top + (uint32_t)units)) {
            return top;
        }
    }
    return 0;
}

/* A record larger than a chunk gets several that are one block. */
static uint32_t take_from_new_chunks(onag_context *ctx, arena *self, size_t units)
{
    const size_t first = chunks_holding(arena_mark(self));
    const size_t skipped = first == 0 ? 1 : 0;
    const size_t count = chunks_holding(skipped + units);
    if (count >= ARENA_CHUNKS - first) {
        fail(ctx, ONAG_LIMIT, "past the limit of 16 GiB for games or for forms");
        return 0;
    }
    char *block = mem_alloc(ctx, count, CHUNK_BYTES);
    if (block == NULL) {
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        self->chunks[first + i] = block + i * CHUNK_BYTES;
    }
    const size_t handle = first * ARENA_CHUNK_UNITS + skipped;
    atomic_store_explicit(&self->top, (uint32_t)(handle + units), memory_order_release);
    return (uint32_t)handle;
}

uint32_t arena_alloc(onag_context *ctx, arena *self, size_t bytes)
{
    if (failed(ctx)) {
        return 0;
    }
    const size_t units = bytes > ARENA_UNIT ? (bytes - 1) / ARENA_UNIT + 1 : 1;
    uint32_t handle = take_from_last_chunk(self, units);
    if (handle == 0) {
        lock_acquire(&self->lock);
        handle = take_from_last_chunk(self, units);
        if (handle == 0) {
            handle = take_from_new_chunks(ctx, self, units);
        }
        lock_release(&self->lock);
    }
    return handle;
}

void arena_rollback(onag_context *ctx, arena *self, uint32_t mark)
{
    for (size_t i = chunks_holding(arena_mark(self)); i-- > chunks_holding(mark);) {
        /* Separate blocks never touch, since each has a header. */
        const bool starts_block = i == 0 || self->chunks[i] != self->chunks[i - 1] + CHUNK_BYTES;
        if (starts_block) {
            mem_free(ctx, self->chunks[i]);
        }
    }
    atomic_store(&self->top, mark);
}
