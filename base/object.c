#include "base/object.h"

#include "base/memory.h"
#include "base/slab.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_POOL_CAPACITY = 256, RESTING_POOL_CAPACITY = 1 << 16, LARGE_OBJECT = 1 << 16 };

void object_release(onag_context *ctx, const void *value)
{
    object *self = (object *)value;
    if (ctx == NULL || self == NULL || --self->references != 0) {
        return;
    }
    if (self->clear == slab_leave) {
        slab_leave(ctx, self);
        return;
    }
    self->next_dying = ctx->dying;
    ctx->dying = self;
    if (ctx->is_destroying) {
        return;
    }
    ctx->is_destroying = true;
    while (ctx->dying != NULL) {
        object *next = ctx->dying;
        ctx->dying = next->next_dying;
        if (next->clear != NULL) {
            next->clear(ctx, next);
        }
        mem_free(ctx, next);
    }
    ctx->is_destroying = false;
}

void object_assign(onag_context *ctx, void *slot, const void *value)
{
    const void *old = NULL;
    memcpy((void *)&old, slot, sizeof old);
    object_retain(value);
    memcpy(slot, (const void *)&value, sizeof value);
    object_release(ctx, old);
}

/* The pool's own array is outside the budget, so that an idle context counts no memory. */
static bool grow_pool(onag_context *ctx)
{
    const size_t capacity = ctx->pool_capacity != 0 ? 2 * ctx->pool_capacity : FIRST_POOL_CAPACITY;
    if (!mem_require(ctx, capacity * sizeof(object *))) {
        return false;
    }
    object **pool = realloc((void *)ctx->pool, capacity * sizeof(object *));
    if (pool == NULL) {
        fail(ctx, ONAG_LIMIT, "past the memory limit: the system has no more to give");
        return false;
    }
    ctx->pool = pool;
    ctx->pool_capacity = capacity;
    return true;
}

void *pool_adopt(onag_context *ctx, const void *value)
{
    if (value == NULL) {
        return NULL;
    }
    if (failed(ctx) || (ctx->pool_count == ctx->pool_capacity && !grow_pool(ctx))) {
        object_release(ctx, value);
        return NULL;
    }
    ctx->pool[ctx->pool_count++] = (object *)value;
    return (void *)value;
}

void *take_object(onag_context *ctx, onag_status status, const void *out)
{
    const void *taken = NULL;
    memcpy((void *)&taken, out, sizeof taken);
    succeeded(ctx, status);
    return pool_adopt(ctx, taken);
}

void *object_new(onag_context *ctx, size_t size, size_t count, size_t item_size,
                 object_clear_fn *clear)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, item_size, &bytes) ||
        __builtin_add_overflow(bytes, size, &bytes)) {
        bytes = SIZE_MAX;
    }
    /* calloc is slow for small blocks, but leaves the unused pages of large ones untouched. */
    const bool is_large = bytes >= LARGE_OBJECT;
    object *self = is_large ? mem_zeroed(ctx, 1, bytes) : mem_alloc(ctx, 1, bytes);
    if (self == NULL) {
        return NULL;
    }
    if (!is_large) {
        memset(self, 0, bytes);
    }
    self->references = 1;
    self->clear = clear;
    return pool_adopt(ctx, self);
}

void pool_drain(onag_context *ctx, size_t mark)
{
    while (ctx->pool_count > mark) {
        object_release(ctx, ctx->pool[--ctx->pool_count]);
    }
    if (mark == 0 && ctx->pool_capacity > RESTING_POOL_CAPACITY) {
        free((void *)ctx->pool);
        ctx->pool = NULL;
        ctx->pool_capacity = 0;
    }
}

void *pool_keep(onag_context *ctx, size_t mark, const void *value)
{
    object_retain(value);
    pool_drain(ctx, mark);
    return pool_adopt(ctx, value);
}

void *pool_array(onag_context *ctx, size_t count, size_t size)
{
    _Static_assert(sizeof(object) % _Alignof(void *) == 0, "the items follow the header");
    object *self = object_new(ctx, sizeof(object), count, size, NULL);
    return self != NULL ? self + 1 : NULL;
}

onag_status finish_object(onag_context *ctx, size_t mark, void *out, const void *result)
{
    if (!failed(ctx)) {
        object_assign(ctx, out, result);
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}

void list_truncate(onag_context *ctx, object_list *list, size_t count)
{
    while (list->count > count) {
        object_release(ctx, list->items[--list->count]);
    }
}

static void clear_list(onag_context *ctx, object *self)
{
    object_list *list = (object_list *)self;
    list_truncate(ctx, list, 0);
    mem_free(ctx, (void *)list->items);
}

object_list *list_new(onag_context *ctx)
{
    return object_new(ctx, sizeof(object_list), 0, 0, clear_list);
}

bool list_push(onag_context *ctx, object_list *list, const void *item)
{
    if (list == NULL || item == NULL ||
        !mem_reserve(ctx, (void *)&list->items, &list->capacity, list->count + 1, sizeof(void *))) {
        return false;
    }
    list->items[list->count++] = object_retain(item);
    return true;
}
