#include "calc/value/characters.h"

uint32_t read_character(const char **at)
{
    const unsigned char *bytes = (const unsigned char *)*at;
    const size_t length = bytes[0] < 0xC0 ? 1 : bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    uint32_t c = length == 1 ? bytes[0] : bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        c = c << 6U | (bytes[i] & 0x3FU);
    }
    *at += length;
    return c;
}

const char *quote_text(onag_context *ctx, const char *start, const char *end)
{
    enum { KEPT = 30, LONGEST = 2 * KEPT + 10 };
    text_buffer text = text_start(ctx);
    if (end - start > LONGEST) {
        const char *cut = start + KEPT;
        while (!starts_character(*cut)) {
            cut++;
        }
        text_append_bytes(&text, start, (size_t)(cut - start));
        text_append(&text, " ... ");
        for (start = end - KEPT; !starts_character(*start);) {
            start++;
        }
    }
    text_append_bytes(&text, start, end > start ? (size_t)(end - start) : 0);
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] == '\n') {
            text.bytes[i] = ' ';
        }
    }
    return text_to_pool(&text);
}
