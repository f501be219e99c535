#include "base/memory.h"

#include "base/budget.h"
#include "base/platform/resources.h"

#include <stdlib.h>
#include <string.h>

/* Precedes each block, so that freeing knows what to refund. */
typedef struct header {
    _Alignas(max_align_t) size_t bytes;
} header;

void onag_context_set_max_memory(onag_context *ctx, size_t bytes)
{
    if (ctx != NULL) {
        ctx->memory_limit = bytes != 0 ? bytes : available_memory() / 2;
    }
}

size_t onag_context_memory(const onag_context *ctx)
{
    return ctx != NULL ? atomic_load_explicit(&ctx->memory_used, memory_order_relaxed) : 0;
}

static void fail_over_budget(onag_context *ctx)
{
    fail(ctx, ONAG_LIMIT, "past the memory limit of %.5g MiB",
         (double)ctx->memory_limit / (1024.0 * 1024.0));
}

bool mem_has_room(const onag_context *ctx, size_t bytes)
{
    return bytes <= ctx->memory_limit &&
           atomic_load_explicit(&ctx->memory_used, memory_order_relaxed) <=
               ctx->memory_limit - bytes;
}

bool mem_require(onag_context *ctx, size_t bytes)
{
    if (!mem_has_room(ctx, bytes)) {
        fail_over_budget(ctx);
    }
    return !failed(ctx);
}

bool mem_charge(onag_context *ctx, size_t bytes)
{
    atomic_fetch_add_explicit(&ctx->memory_used, bytes, memory_order_relaxed);
    return mem_require(ctx, 0);
}

void mem_refund(onag_context *ctx, size_t bytes)
{
    atomic_fetch_sub_explicit(&ctx->memory_used, bytes, memory_order_relaxed);
}

/* The size of a block with its header if it may replace one of `old_bytes`, else 0. */
static size_t admit(onag_context *ctx, size_t count, size_t size, size_t old_bytes)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) ||
        __builtin_add_overflow(bytes, sizeof(header), &bytes) ||
        fault_is_due(ctx, &ctx->failing_allocation)) {
        fail_over_budget(ctx);
        return 0;
    }
    return mem_require(ctx, bytes > old_bytes ? bytes - old_bytes : 0) ? bytes : 0;
}

static void *account(onag_context *ctx, header *block, size_t bytes, size_t old_bytes)
{
    if (block == NULL) {
        fail(ctx, ONAG_LIMIT, "past the memory limit: the system has no more to give");
        return NULL;
    }
    block->bytes = bytes;
    /* Shrinking wraps around, which subtracts. */
    atomic_fetch_add_explicit(&ctx->memory_used, bytes - old_bytes, memory_order_relaxed);
    return block + 1;
}

void *mem_alloc(onag_context *ctx, size_t count, size_t size)
{
    const size_t bytes = admit(ctx, count, size, 0);
    return bytes != 0 ? account(ctx, malloc(bytes), bytes, 0) : NULL;
}

void *mem_zeroed(onag_context *ctx, size_t count, size_t size)
{
    const size_t bytes = admit(ctx, count, size, 0);
    return bytes != 0 ? account(ctx, calloc(1, bytes), bytes, 0) : NULL;
}

void *mem_resize(onag_context *ctx, void *block, size_t count, size_t size)
{
    header *old = block != NULL ? (header *)block - 1 : NULL;
    const size_t old_bytes = old != NULL ? old->bytes : 0;
    const size_t bytes = admit(ctx, count, size, old_bytes);
    return bytes != 0 ? account(ctx, realloc(old, bytes), bytes, old_bytes) : NULL;
}

void mem_free(onag_context *ctx, void *block)
{
    if (block != NULL) {
        header *start = (header *)block - 1;
        mem_refund(ctx, start->bytes);
        free(start);
    }
}

bool mem_reserve(onag_context *ctx, void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity) {
        return true;
    }
    const size_t doubled = *capacity < 4 ? 8 : *capacity * 2;
    const size_t count = needed > doubled ? needed : doubled;
    void *block = NULL;
    memcpy((void *)&block, items, sizeof block);
    block = mem_resize(ctx, block, count, size);
    if (block == NULL) {
        return false;
    }
    memcpy(items, (void *)&block, sizeof block);
    *capacity = count;
    return true;
}

void onag_string_free(onag_context *ctx, char *string)
{
    if (ctx != NULL) {
        mem_free(ctx, string);
    }
}
