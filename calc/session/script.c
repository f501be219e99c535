#include <onag/script.h>

#include "base/arguments.h"
#include "base/context.h"
#include "calc/syntax/source.h"

onag_status onag_script_decode(onag_context *ctx, char **out, const char *bytes, size_t length)
{
    RETURN_IF_NULL(ctx, out, the_array(bytes, length));
    text_buffer text = text_start(ctx);
    decoder decoding = {0};
    if (length > 0) {
        decode(&decoding, &text, bytes, length);
        decode_end(&decoding, &text);
    }
    return finish_text(&text, out);
}

size_t onag_script_line_length(const char *text)
{
    scanner scan = {0};
    size_t length = 0;
    while (text != NULL && text[length] != '\0' &&
           !(ends_statement(&scan, text[length]) && text[length] == '\n')) {
        length++;
    }
    return length;
}
