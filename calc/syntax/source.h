/* Turns bytes, as editors and clipboards deliver them, into clean UTF-8, and finds where its
 * statements end. Both work on a stream that arrives in pieces of any size. */
#ifndef CALC_SYNTAX_SOURCE_H
#define CALC_SYNTAX_SOURCE_H

#include "base/text.h"
#include "calc/value/characters.h"

#include <limits.h>

typedef struct encoding encoding;

enum { WAITING_BYTES = 256 };

/* At the start of a stream when zeroed. */
typedef struct decoder {
    const encoding *encoding; /* NULL until enough has come to tell */
    bool after_return;
    size_t waiting;
    char bytes[WAITING_BYTES];
} decoder;

/* Appends what these bytes complete. Lines end in \n, every kind of space is a plain one, and
 * invisible marks are gone. A byte that is not UTF-8 is read as Windows-1252. */
void decode(decoder *state, text_buffer *out, const char *bytes, size_t length);

/* Appends what is left, and makes the decoder ready for another stream. */
void decode_end(decoder *state, text_buffer *out);

/* At the start of a statement when zeroed. */
typedef struct scanner {
    size_t open_brackets;
    bool in_string;
    bool in_comment;
    bool after_backslash;
} scanner;

bool scan_byte(scanner *state, char byte);

/* Whether this byte of decoded text is the newline or semicolon that ends a statement. */
static inline bool ends_statement(scanner *state, char byte)
{
    /* Most bytes change nothing. */
    static const bool is_marked[UCHAR_MAX + 1] = {
        ['\n'] = true, ['\\'] = true, ['"'] = true, ['#'] = true, [';'] = true, ['('] = true,
        [')'] = true,  ['['] = true,  [']'] = true, ['{'] = true, ['}'] = true};
    return (is_marked[(unsigned char)byte] || state->after_backslash) && scan_byte(state, byte);
}

#endif
