/* A growing string. A failure to grow is pending on the context, and later appends do nothing.
 *
 *     text_buffer text = text_start(ctx);
 *     text_append(&text, "...");
 *     return finish_text(&text, out);
 */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/context.h"

typedef struct text_buffer {
    onag_context *ctx;
    char *bytes;
    size_t length;
    size_t capacity;
} text_buffer;

static inline text_buffer text_start(onag_context *ctx)
{
    return (text_buffer){.ctx = ctx};
}

/* The text so far; never NULL. */
const char *text_string(const text_buffer *text);

void text_append(text_buffer *text, const char *string);
void text_append_bytes(text_buffer *text, const char *bytes, size_t length);
void text_printf(text_buffer *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Appends the spelling that belongs to the notation. */
void text_choose(text_buffer *text, onag_notation notation, const char *ascii, const char *unicode,
                 const char *latex);

/* Append digits and minus signs in their Unicode raised or lowered forms. */
void text_superscript(text_buffer *text, const char *digits);
void text_subscript(text_buffer *text, const char *digits);

/* Room to write `length` bytes and a terminator at the end, or NULL. The caller adds what it wrote
 * to `text->length`. */
char *text_room(text_buffer *text, size_t length);

void text_truncate(text_buffer *text, size_t length);
void text_free(text_buffer *text);

/* Frees the buffer and returns a copy that lasts until the pool is drained; "" after a failure. */
const char *text_to_pool(text_buffer *text);

/* The same for the output of a public function, which it frees. */
const char *take_string(onag_context *ctx, onag_status status, char *const *out);

/* How a public function with an output `char **out` ends. Consumes the buffer. */
onag_status finish_text(text_buffer *text, char **out);

#endif
