#include "calc/syntax/source.h"

#include <string.h>

enum { REPLACEMENT = 0xFFFD, BYTE_ORDER_MARK = 0xFEFF, LAST_CHARACTER = 0x10FFFF };

static bool is_between(uint32_t c, uint32_t first, uint32_t last)
{
    return first <= c && c <= last;
}

static void append_character(text_buffer *out, uint32_t c)
{
    static const unsigned char lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
    char bytes[4];
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80U | (c & 0x3FU));
        c >>= 6U;
    }
    bytes[0] = (char)(lead[length] | c);
    text_append_bytes(out, bytes, length);
}

/* Soft hyphens, joiners, marks of direction, invisible operators and variation selectors. */
static bool is_invisible(uint32_t c)
{
    return c == 0x1A || c == 0xAD || c == BYTE_ORDER_MARK || is_between(c, 0x200B, 0x200F) ||
           is_between(c, 0x202A, 0x202E) || is_between(c, 0x2060, 0x2069) ||
           is_between(c, 0xFE00, 0xFE0F);
}

static bool is_space(uint32_t c)
{
    return c == '\t' || c == '\v' || c == '\f' || c == 0xA0 || is_between(c, 0x2000, 0x200A) ||
           c == 0x202F || c == 0x205F || c == 0x3000;
}

/* The plain character for a typographic variant of it. */
static uint32_t plain_character(uint32_t c)
{
    enum { LATIN_LETTERS = 26, GREEK_STYLE = 58, GREEK_CAPITALS = 26, GREEK_SMALL = 25 };
    if (is_space(c)) {
        return ' ';
    }
    if (c == 0x85 || c == 0x2028 || c == 0x2029) {
        return '\n';
    }
    if (is_between(c, 0x201C, 0x201F)) {
        return '"';
    }
    if (is_between(c, 0xFF01, 0xFF5E)) { /* full width */
        return c - 0xFF01 + '!';
    }
    if (is_between(c, 0x1D400, 0x1D49B)) { /* mathematical bold and italic */
        const uint32_t letter = (c - 0x1D400) % (2 * LATIN_LETTERS);
        return letter < LATIN_LETTERS ? 'A' + letter : 'a' + letter - LATIN_LETTERS;
    }
    if (is_between(c, 0x1D6A8, 0x1D7C9)) { /* mathematical Greek */
        const uint32_t letter = (c - 0x1D6A8) % GREEK_STYLE;
        if (is_between(letter, GREEK_CAPITALS, GREEK_CAPITALS + GREEK_SMALL - 1)) {
            return U'α' + letter - GREEK_CAPITALS;
        }
        return letter == GREEK_CAPITALS + GREEK_SMALL + 1 ? U'ε' : c;
    }
    if (c == U'ℎ') {
        return 'h';
    }
    const bool is_control = (c < ' ' && c != '\n') || is_between(c, 0x7F, 0x9F);
    return is_control || is_between(c, 0xD800, 0xDFFF) || c > LAST_CHARACTER ? REPLACEMENT : c;
}

static void emit(decoder *state, text_buffer *out, uint32_t c)
{
    static const char *const ligatures[] = {"ff", "fi", "fl", "ffi", "ffl"};
    const bool ends_crlf = state->after_return && c == '\n';
    state->after_return = c == '\r';
    if (is_between(c, U'ﬀ', U'ﬄ')) {
        text_append(out, ligatures[c - U'ﬀ']);
    } else if (!ends_crlf && !is_invisible(c)) {
        append_character(out, c == '\r' ? '\n' : plain_character(c));
    }
}

static uint32_t windows_character(unsigned char byte)
{
    switch (byte) {
    case 0x85:
        return U'…';
    case 0x93:
    case 0x94:
        return '"';
    case 0x96:
        return U'–';
    default:
        return byte;
    }
}

static size_t utf8_length(unsigned char lead)
{
    return lead < 0xC2 || lead > 0xF4 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

uint32_t read_character(const char **at)
{
    const unsigned char *bytes = (const unsigned char *)*at;
    const size_t length = utf8_length(bytes[0]);
    uint32_t c = length == 1 ? bytes[0] : bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        c = c << 6U | (bytes[i] & 0x3FU);
    }
    *at += length;
    return c;
}

/* The two readers set `*c` and return the bytes used, or 0 if they need more. */
static size_t read_utf8(const decoder *state, uint32_t *c, bool is_end)
{
    const char *at = (const char *)state->bytes;
    const size_t length = utf8_length(state->bytes[0]);
    size_t valid = 1;
    while (valid < length && valid < state->waiting && !starts_character(at[valid])) {
        valid++;
    }
    if (valid < length && valid == state->waiting && !is_end) {
        return 0;
    }
    if (valid < length || length == 1) {
        *c = windows_character(state->bytes[0]);
        return 1;
    }
    *c = read_character(&at);
    return length;
}

static uint32_t code_unit(const decoder *state, size_t offset, size_t size)
{
    const bool is_big =
        state->encoding == ENCODING_UTF16_BE || state->encoding == ENCODING_UTF32_BE;
    uint32_t unit = 0;
    for (size_t i = 0; i < size; i++) {
        unit = unit << 8U | state->bytes[offset + (is_big ? i : size - 1 - i)];
    }
    return unit;
}

static size_t read_wide(const decoder *state, uint32_t *c, bool is_end)
{
    const size_t size = state->encoding >= ENCODING_UTF32_LE ? 4 : 2;
    const bool is_pair =
        size == 2 && state->waiting >= 2 && is_between(code_unit(state, 0, 2), 0xD800, 0xDBFF);
    if (state->waiting < (is_pair ? 4 : size)) {
        *c = REPLACEMENT;
        return is_end ? state->waiting : 0;
    }
    *c = code_unit(state, 0, size);
    if (is_pair && is_between(code_unit(state, 2, 2), 0xDC00, 0xDFFF)) {
        *c = 0x10000 + ((*c - 0xD800) << 10U) + (code_unit(state, 2, 2) - 0xDC00);
        return 4;
    }
    return size;
}

static bool starts_with(const decoder *state, const char *bytes, size_t length)
{
    return state->waiting >= length && memcmp(state->bytes, bytes, length) == 0;
}

/* Without a mark, UTF-16 shows in the zero byte of nearly every ASCII character. */
static encoding sniff(const decoder *state)
{
    if (starts_with(state, "\xFF\xFE\0\0", 4)) {
        return ENCODING_UTF32_LE;
    }
    if (starts_with(state, "\0\0\xFE\xFF", 4)) {
        return ENCODING_UTF32_BE;
    }
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < state->waiting; i++) {
        zeros[i % 2] += state->bytes[i] == 0;
    }
    const size_t enough = state->waiting / 5;
    if (starts_with(state, "\xFF\xFE", 2) || (zeros[1] > enough && zeros[1] > zeros[0])) {
        return ENCODING_UTF16_LE;
    }
    return starts_with(state, "\xFE\xFF", 2) || zeros[0] > enough ? ENCODING_UTF16_BE
                                                                  : ENCODING_UTF8;
}

static void drain(decoder *state, text_buffer *out, bool is_end)
{
    if (state->encoding == ENCODING_UNKNOWN) {
        state->encoding = sniff(state);
    }
    while (state->waiting > 0) {
        uint32_t c = 0;
        const size_t used = state->encoding == ENCODING_UTF8 ? read_utf8(state, &c, is_end)
                                                             : read_wide(state, &c, is_end);
        if (used == 0) {
            return;
        }
        emit(state, out, c);
        state->waiting -= used;
        memmove(state->bytes, state->bytes + used, state->waiting);
    }
}

/* The length of the leading run that needs no decoding. */
static size_t plain_run(const decoder *state, const char *bytes, size_t length)
{
    size_t run = 0;
    if (state->encoding == ENCODING_UTF8 && state->waiting == 0 && !state->after_return) {
        while (run < length && (is_between((uint32_t)bytes[run], ' ', '~') || bytes[run] == '\n')) {
            run++;
        }
    }
    return run;
}

void decode(decoder *state, text_buffer *out, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length;) {
        const size_t run = plain_run(state, bytes + i, length - i);
        if (run > 0) {
            text_append_bytes(out, bytes + i, run);
            i += run;
            continue;
        }
        state->bytes[state->waiting++] = (unsigned char)bytes[i++];
        /* Whoever sends a whole line may be waiting for its answer. */
        if (state->encoding != ENCODING_UNKNOWN || state->waiting == SNIFFED_BYTES ||
            (i == length && memchr(state->bytes, '\n', state->waiting) != NULL)) {
            drain(state, out, false);
        }
    }
}

void decode_end(decoder *state, text_buffer *out)
{
    drain(state, out, true);
    *state = (decoder){0};
}

bool ends_statement(scanner *state, char byte)
{
    const bool is_escaped = state->after_backslash;
    state->after_backslash = byte == '\\' && !is_escaped;
    if (byte == '\n') {
        state->in_string = state->in_comment = false;
        return state->open_brackets == 0;
    }
    if (state->in_comment) {
        return false;
    }
    if (state->in_string) {
        state->in_string = byte != '"' || is_escaped;
        return false;
    }
    if (byte == '(' || byte == '[' || byte == '{') {
        state->open_brackets++;
    } else if ((byte == ')' || byte == ']' || byte == '}') && state->open_brackets > 0) {
        state->open_brackets--;
    } else if (byte == ';' && !is_escaped) {
        state->open_brackets = 0;
        return true;
    }
    state->in_string = byte == '"';
    state->in_comment = byte == '#';
    return false;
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
