/* Allocation against the context's budget. Safe on workers. A refusal is a pending ONAG_LIMIT. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/context.h"

/* `count` items of `size` bytes, or NULL. Both refuse while a failure is pending. */
void *mem_alloc(onag_context *ctx, size_t count, size_t size) __attribute__((malloc));
void *mem_zeroed(onag_context *ctx, size_t count, size_t size) __attribute__((malloc));

/* Like realloc: on failure it returns NULL and `block` stays valid. */
void *mem_resize(onag_context *ctx, void *block, size_t count, size_t size);

void mem_free(onag_context *ctx, void *block);

/* Makes room for `needed` items in a growing array, doubling it. `items` is the address of the
 * array's pointer: `mem_reserve(ctx, &v->items, &v->capacity, v->count + 1, sizeof *v->items)`. */
bool mem_reserve(onag_context *ctx, void *items, size_t *capacity, size_t needed, size_t size);

/* Memory that GMP or FLINT holds for us. A charge always counts, and fails if over the budget. */
bool mem_charge(onag_context *ctx, size_t bytes);
void mem_refund(onag_context *ctx, size_t bytes);

/* Whether `bytes` more would fit: for caches that can do without, as it records no failure. */
bool mem_has_room(const onag_context *ctx, size_t bytes);

/* The same question before work that needs the room; false is a failure. */
bool mem_require(onag_context *ctx, size_t bytes);

#endif
