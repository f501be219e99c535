/* The printing half of calc/value/value.h. */
#include "base/budget.h"
#include "calc/value/characters.h"
#include "calc/value/kind.h"

#include <string.h>

void write_output(text_buffer *text, onag_status status, char *const *out)
{
    if (succeeded(text->ctx, status)) {
        text_append(text, *out);
        onag_string_free(text->ctx, *out);
    }
}

bool value_write(text_buffer *text, value v, onag_notation notation)
{
    v = kind_of(v)->write != NULL ? v : value_plain(text->ctx, v);
    if (failed(text->ctx) || kind_of(v)->write == NULL) {
        fail(text->ctx, ONAG_UNSUPPORTED, "%s cannot be written out", value_kind_name(v));
        return false;
    }
    return kind_of(v)->write(text, v, notation);
}

bool value_write_item(text_buffer *text, value v, onag_notation notation)
{
    v = kind_of(v)->write != NULL || kind_of(v)->write_item != NULL ? v : value_plain(text->ctx, v);
    return kind_of(v)->write_item != NULL && !failed(text->ctx)
               ? kind_of(v)->write_item(text, v, notation)
               : value_write(text, v, notation);
}

bool has_room(text_buffer *text)
{
    if (text->length > MAX_OUTPUT_BYTES) {
        fail(text->ctx, ONAG_LIMIT, "past the limit of %d bytes in a printed list",
             MAX_OUTPUT_BYTES);
    }
    return !failed(text->ctx);
}

void value_write_exact(text_buffer *text, value v)
{
    onag_context *ctx = text->ctx;
    const size_t mark = pool_mark(ctx);
    if (kind_of(v)->write_exact == NULL) {
        fail(ctx, ONAG_UNSUPPORTED, "%s has no exact text", value_kind_name(v));
    } else if (stack_check(ctx)) {
        kind_of(v)->write_exact(text, v);
    }
    pool_drain(ctx, mark);
}

const char *value_quote(onag_context *ctx, value v)
{
    if (failed(ctx)) {
        return "";
    }
    text_buffer text = text_start(ctx);
    if (kind_of(v)->write == NULL && is_symbolic(v)) {
        text_append(&text, value_kind_name(v));
    } else if (kind_of(v)->quote != NULL) {
        kind_of(v)->quote(&text, v);
    } else {
        value_write_item(&text, v, ONAG_ASCII);
    }
    if (recover(ctx, ONAG_DOMAIN) || recover(ctx, ONAG_UNDECIDED) ||
        recover(ctx, ONAG_UNSUPPORTED)) {
        text_free(&text);
        return "this value";
    }
    const char *quote = quote_text(ctx, text_string(&text), text_string(&text) + text.length);
    text_free(&text);
    return quote;
}
