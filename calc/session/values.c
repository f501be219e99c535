/* The public face of values. What depends on the kind comes from the table of kinds. */
#include "calc/session/values.h"

#include "calc/syntax/source.h"
#include "calc/value/compare.h"
#include "calc/value/kind.h"

#include <string.h>

static void clear_wrapper(onag_context *ctx, object *self)
{
    object_release(ctx, ((onag_value *)self)->inner.held);
}

const onag_value *wrap_value(onag_context *ctx, value v)
{
    onag_value *wrapper =
        failed(ctx) ? NULL : object_new(ctx, sizeof *wrapper, 0, 0, clear_wrapper);
    if (wrapper != NULL) {
        object_retain(v.held);
        wrapper->inner = v;
    }
    return wrapper;
}

const char *clean_text(onag_context *ctx, const char *text)
{
    text_buffer clean = text_start(ctx);
    decoder decoding = {0};
    decode(&decoding, &clean, text, strlen(text));
    decode_end(&decoding, &clean);
    return text_to_pool(&clean);
}

static onag_status finish_value(onag_context *ctx, size_t mark, onag_value **out, value v)
{
    return finish_object(ctx, mark, out, wrap_value(ctx, v));
}

onag_value *onag_value_retain(const onag_value *v)
{
    return object_retain(v);
}

void onag_value_release(onag_context *ctx, const onag_value *v)
{
    object_release(ctx, v);
}

/* ---- Kinds and handles ---- */

const char *onag_value_kind(const onag_value *v)
{
    return v != NULL ? kind_of(v->inner)->key : NULL;
}

/* Symbolic values never leave the expression that binds them. */
static const kind_operations *public_kind(size_t index)
{
    for (size_t kind = VALUE_NONE + 1; kind < VALUE_KIND_COUNT; kind++) {
        if (!value_kinds[kind]->is_symbolic && index-- == 0) {
            return value_kinds[kind];
        }
    }
    return NULL;
}

const char *onag_value_kind_at(size_t index)
{
    const kind_operations *kind = public_kind(index);
    return kind != NULL ? kind->key : NULL;
}

bool onag_value_is_game(const onag_value *v)
{
    return v != NULL && stands_for_game(v->inner);
}

static bool has_handle(const kind_operations *kind, const char *key)
{
    return kind->from_handle != NULL && key != NULL && strcmp(kind->key, key) == 0;
}

const void *onag_value_handle(const onag_value *v, const char *kind)
{
    if (v == NULL || kind == NULL || !has_handle(kind_of(v->inner), kind)) {
        return NULL;
    }
    return v->inner.held != NULL ? v->inner.held : &v->inner.handle;
}

static value from_handle(onag_context *ctx, const char *key, const void *handle)
{
    for (size_t kind = 0; kind < VALUE_KIND_COUNT; kind++) {
        if (has_handle(value_kinds[kind], key)) {
            return value_kinds[kind]->from_handle(ctx, handle);
        }
    }
    fail(ctx, ONAG_DOMAIN, "\"%.40s\" is not a kind of value that has a handle", key);
    return NO_VALUE;
}

onag_status onag_value_from_handle(onag_context *ctx, onag_value **out, const char *kind,
                                   const void *handle)
{
    RETURN_IF_NULL(ctx, out, kind, handle);
    const size_t mark = pool_mark(ctx);
    return finish_value(ctx, mark, out, from_handle(ctx, kind, handle));
}

/* ---- Making values ---- */

onag_status onag_value_from_boolean(onag_context *ctx, onag_value **out, bool truth)
{
    RETURN_IF_NULL(ctx, out);
    return finish_value(ctx, pool_mark(ctx), out, value_boolean(ctx, truth));
}

onag_status onag_value_from_long(onag_context *ctx, onag_value **out, long n)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    return finish_value(ctx, mark, out, value_long(ctx, n));
}

onag_status onag_value_from_number(onag_context *ctx, onag_value **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    return finish_value(ctx, pool_mark(ctx), out, value_number(ctx, x));
}

onag_status onag_value_from_text(onag_context *ctx, onag_value **out, const char *text)
{
    RETURN_IF_NULL(ctx, out, text);
    const size_t mark = pool_mark(ctx);
    return finish_value(ctx, mark, out, value_text(ctx, clean_text(ctx, text)));
}

onag_status onag_value_from_items(onag_context *ctx, onag_value **out,
                                  const onag_value *const *items, size_t count)
{
    RETURN_IF_NULL(ctx, out, some_item(items, count));
    const size_t mark = pool_mark(ctx);
    value_list *list = value_list_new(ctx);
    value_list_reserve(ctx, list, count);
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        value_list_push(ctx, list, items[i]->inner);
    }
    return finish_value(ctx, mark, out, value_of_list(ctx, list));
}

/* ---- Looking inside ---- */

size_t onag_value_count(const onag_value *v)
{
    return v != NULL ? list_length(v->inner) : 0;
}

onag_status onag_value_item(onag_context *ctx, onag_value **out, const onag_value *list,
                            size_t index)
{
    RETURN_IF_NULL(ctx, out, list);
    const size_t mark = pool_mark(ctx);
    const value items = as_list(ctx, list->inner);
    if (index >= list_length(items)) {
        fail(ctx, ONAG_DOMAIN, "no index %zu in a list of %zu", index, list_length(items));
    }
    return finish_value(ctx, mark, out, list_item(ctx, items, index));
}

onag_status onag_value_to_boolean(onag_context *ctx, bool *out, const onag_value *v)
{
    RETURN_IF_NULL(ctx, out, v);
    const size_t mark = pool_mark(ctx);
    const bool truth = to_truth(ctx, v->inner);
    if (!failed(ctx)) {
        *out = truth;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}

onag_status onag_value_to_number(onag_context *ctx, onag_number **out, const onag_value *v)
{
    RETURN_IF_NULL(ctx, out, v);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, to_number(ctx, value_meant(v->inner)));
}

onag_status onag_value_to_game(onag_context *ctx, onag_game *out, const onag_value *v)
{
    RETURN_IF_NULL(ctx, out, v);
    const size_t mark = pool_mark(ctx);
    const onag_game g = to_game(ctx, v->inner);
    if (!failed(ctx)) {
        *out = g;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}

onag_status onag_value_to_position(onag_context *ctx, onag_position **out, const onag_value *v)
{
    RETURN_IF_NULL(ctx, out, v);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, to_position(ctx, v->inner));
}

onag_status onag_value_meaning(onag_context *ctx, onag_value **out, const onag_value *v)
{
    RETURN_IF_NULL(ctx, out, v);
    return finish_value(ctx, pool_mark(ctx), out, value_meant(v->inner));
}

const char *onag_value_picture(const onag_value *v)
{
    return v != NULL ? picture_svg(v->inner) : NULL;
}

onag_status onag_value_hash(onag_context *ctx, uint64_t *out, const onag_value *v)
{
    RETURN_IF_NULL(ctx, out, v);
    const size_t mark = pool_mark(ctx);
    const uint64_t digest = value_digest(ctx, v->inner);
    if (!failed(ctx)) {
        *out = digest;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}

onag_status onag_value_to_string(onag_context *ctx, char **out, const onag_value *v,
                                 onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, v);
    const size_t mark = pool_mark(ctx);
    text_buffer text = text_start(ctx);
    if (notation > ONAG_LATEX) {
        fail(ctx, ONAG_DOMAIN, "there is no notation %u", (unsigned)notation);
    }
    value_write(&text, v->inner, notation);
    pool_drain(ctx, mark);
    return finish_text(&text, out);
}
