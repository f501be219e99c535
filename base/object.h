/* Reference-counted values, and the pool that owns temporaries. Not for workers.
 *
 * A new object belongs to the context's pool, so internal functions pass and return borrowed
 * pointers and no path can leak. A struct that stores an object retains it. A loop runs in flat
 * memory by draining the pool to a mark:
 *
 *     const size_t mark = pool_mark(ctx);
 *     while (...) {
 *         x = pool_keep(ctx, mark, step(ctx, x));
 *     }
 */
#ifndef BASE_OBJECT_H
#define BASE_OBJECT_H

#include "base/context.h"

typedef struct object object;

/* Releases what the object holds, not the object itself. */
typedef void object_clear_fn(onag_context *ctx, object *self);

/* The first member of every reference-counted struct. */
struct object {
    union {
        size_t references;
        object *next_dying;
    };
    object_clear_fn *clear;
};

/* A zeroed object of `size` bytes plus `count` items of a flexible array, owned by the pool.
 * `clear` may be NULL, and must cope with the zeroed state. */
void *object_new(onag_context *ctx, size_t size, size_t count, size_t item_size,
                 object_clear_fn *clear);

/* Both accept NULL. Releasing uses no recursion, however deep the value is. */
static inline void *object_retain(const void *value)
{
    object *self = (object *)value;
    if (self != NULL) {
        self->references++;
    }
    return self;
}
void object_release(onag_context *ctx, const void *value);

/* Stores `value`, retained, in the pointer at `slot`, and releases what was there. */
void object_assign(onag_context *ctx, void *slot, const void *value);

static inline size_t pool_mark(const onag_context *ctx)
{
    return ctx->pool_count;
}

/* Releases what the pool took since the mark. */
void pool_drain(onag_context *ctx, size_t mark);

/* Drains to the mark, but for `value`, which is returned. NULL if a failure is pending. */
void *pool_keep(onag_context *ctx, size_t mark, const void *value);

/* Hands the caller's reference, such as a public function's output, over to the pool.
 * Releases it and returns NULL if a failure is pending. */
void *pool_adopt(onag_context *ctx, const void *value);

/* The same for the pointer at `out`, which a public function with this status has just set. */
void *take_object(onag_context *ctx, onag_status status, const void *out);

/* A zeroed array that lasts until the pool is drained. */
void *pool_array(onag_context *ctx, size_t count, size_t size);

/* How a public function with an output `T **out` ends:
 *
 *     const size_t mark = pool_mark(ctx);
 *     return finish_object(ctx, mark, out, num_add(ctx, x, y));
 */
onag_status finish_object(onag_context *ctx, size_t mark, void *out, const void *result);

/* A growing list that retains its items, and is itself an object in the pool. */
typedef struct object_list {
    object base;
    size_t count;
    size_t capacity;
    void **items;
} object_list;

object_list *list_new(onag_context *ctx);

/* False, with no change, if either is NULL or there is no memory. */
bool list_push(onag_context *ctx, object_list *list, const void *item);

/* Releases the items from `count` on. */
void list_truncate(onag_context *ctx, object_list *list, size_t count);

#endif
