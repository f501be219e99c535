#include "base/text.h"

#include "base/memory.h"
#include "base/object.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *text_string(const text_buffer *text)
{
    return text->bytes != NULL ? text->bytes : "";
}

char *text_room(text_buffer *text, size_t length)
{
    const size_t needed = text->length + length + 1;
    if (failed(text->ctx) ||
        (needed > text->capacity &&
         !mem_reserve(text->ctx, (void *)&text->bytes, &text->capacity, needed, 1))) {
        return NULL;
    }
    text->bytes[text->length] = '\0';
    return text->bytes + text->length;
}

void text_append_bytes(text_buffer *text, const char *bytes, size_t length)
{
    char *end = text_room(text, length);
    if (end != NULL) {
        memcpy(end, bytes, length);
        end[length] = '\0';
        text->length += length;
    }
}

void text_append(text_buffer *text, const char *string)
{
    text_append_bytes(text, string, strlen(string));
}

void text_printf(text_buffer *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *end = text_room(text, length);
    if (end != NULL) {
        va_start(arguments, format);
        text->length += (size_t)vsnprintf(end, length + 1, format, arguments);
        va_end(arguments);
    }
}

void text_choose(text_buffer *text, onag_notation notation, const char *ascii, const char *unicode,
                 const char *latex)
{
    text_append(text, notation == ONAG_UNICODE ? unicode : notation == ONAG_LATEX ? latex : ascii);
}

/* `forms` has the ten digits, then the minus sign. */
static void append_small(text_buffer *text, const char *digits, const char *const *forms)
{
    for (; *digits != '\0'; digits++) {
        text_append(text, forms[*digits == '-' ? 10 : *digits - '0']);
    }
}

void text_superscript(text_buffer *text, const char *digits)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁻"};
    append_small(text, digits, raised);
}

void text_subscript(text_buffer *text, const char *digits)
{
    static const char *const lowered[] = {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉", "₋"};
    append_small(text, digits, lowered);
}

void text_truncate(text_buffer *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void text_free(text_buffer *text)
{
    mem_free(text->ctx, text->bytes);
    *text = text_start(text->ctx);
}

typedef struct pooled_text {
    object base;
    char *bytes;
} pooled_text;

static void clear_pooled(onag_context *ctx, object *self)
{
    mem_free(ctx, ((pooled_text *)self)->bytes);
}

/* The bytes are handed over, since a copy of a long text would double the peak of memory. */
const char *text_to_pool(text_buffer *text)
{
    pooled_text *kept = object_new(text->ctx, sizeof *kept, 0, 0, clear_pooled);
    if (kept == NULL || text->bytes == NULL) {
        text_free(text);
        return "";
    }
    kept->bytes = text->bytes;
    *text = text_start(text->ctx);
    return kept->bytes;
}

onag_status finish_text(text_buffer *text, char **out)
{
    if (text_room(text, 0) != NULL) {
        char *old = *out;
        *out = text->bytes;
        text->bytes = old;
    }
    text_free(text);
    return finish(text->ctx);
}

const char *take_string(onag_context *ctx, onag_status status, char *const *out)
{
    const size_t size = succeeded(ctx, status) ? strlen(*out) + 1 : 0;
    char *copy = pool_array(ctx, size, 1);
    if (copy != NULL) {
        memcpy(copy, *out, size);
    }
    onag_string_free(ctx, *out);
    return copy != NULL ? copy : "";
}
