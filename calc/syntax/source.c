#include "calc/syntax/source.h"

#include <errno.h>
#include <string.h>

#include <iconv.h>

enum { REPLACEMENT = 0xFFFD, BYTE_ORDER_MARK = 0xFEFF, LAST_CHARACTER = 0x10FFFF };

static bool is_between(uint32_t c, uint32_t first, uint32_t last)
{
    return first <= c && c <= last;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* ---- Characters ---- */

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

/* ---- Encodings ---- */

struct encoding {
    const char *name; /* as iconv knows it */
    size_t unit;
    const char *mark;
};

enum { UTF32_LE, UTF32_BE, UTF16_LE, UTF16_BE, UTF8, SNIFFED_BYTES = 64 };

static const encoding encodings[] = {[UTF32_LE] = {"UTF-32LE", 4, "\xFF\xFE\0\0"},
                                     [UTF32_BE] = {"UTF-32BE", 4, "\0\0\xFE\xFF"},
                                     [UTF16_LE] = {"UTF-16LE", 2, "\xFF\xFE"},
                                     [UTF16_BE] = {"UTF-16BE", 2, "\xFE\xFF"},
                                     [UTF8] = {"UTF-8", 1, NULL}};

/* Without a mark, UTF-16 shows in the zero byte of nearly every ASCII character. */
static const encoding *sniff(const char *bytes, size_t length)
{
    for (const encoding *marked = encodings; marked->mark != NULL; marked++) {
        if (length >= marked->unit && memcmp(bytes, marked->mark, marked->unit) == 0) {
            return marked;
        }
    }
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < length; i++) {
        zeros[i % 2] += bytes[i] == '\0';
    }
    const size_t side = zeros[1] > zeros[0];
    return &encodings[zeros[side] <= length / 5 ? UTF8 : side == 1 ? UTF16_LE : UTF16_BE];
}

/* Emits the characters at `*at`, and moves past them. Returns 0 if that is all of them, EINVAL if
 * the last is incomplete, and EILSEQ at a byte that does not belong to the encoding. */
static int convert(decoder *state, text_buffer *out, const char *from, char **at, size_t length)
{
    iconv_t converter =
        iconv_open(__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? "UCS-4BE" : "UCS-4LE", from);
    if ((intptr_t)converter == -1) {
        fail(out->ctx, ONAG_IO, "this system's iconv cannot read %s: %s", from, strerror(errno));
        *at += length;
        return 0;
    }
    uint32_t characters[WAITING_BYTES];
    char *end = (char *)characters;
    size_t room = sizeof characters;
    const int stop = iconv(converter, at, &length, &end, &room) == (size_t)-1 ? errno : 0;
    iconv_close(converter);
    for (size_t i = 0; i < (sizeof characters - room) / sizeof *characters; i++) {
        emit(state, out, characters[i]);
    }
    return stop;
}

static void drain(decoder *state, text_buffer *out, bool is_end)
{
    if (state->encoding == NULL) {
        state->encoding = sniff(state->bytes, least(state->waiting, SNIFFED_BYTES));
    }
    char *at = state->bytes;
    const char *end = at + state->waiting;
    while (at < end) {
        const int stop = convert(state, out, state->encoding->name, &at, (size_t)(end - at));
        if (stop == 0 || (stop == EINVAL && !is_end)) {
            break;
        }
        const size_t unit = state->encoding->unit;
        if (unit > 1 || convert(state, out, "WINDOWS-1252", &at, 1) != 0) {
            emit(state, out, REPLACEMENT);
            at += least(unit, (size_t)(end - at));
        }
    }
    state->waiting = (size_t)(end - at);
    memmove(state->bytes, at, state->waiting);
}

/* The length of the leading run that needs no decoding. */
static size_t plain_run(const decoder *state, const char *bytes, size_t length)
{
    size_t run = 0;
    if (state->encoding == &encodings[UTF8] && state->waiting == 0 && !state->after_return) {
        while (run < length && (is_between((uint32_t)bytes[run], ' ', '~') || bytes[run] == '\n')) {
            run++;
        }
    }
    return run;
}

void decode(decoder *state, text_buffer *out, const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end;) {
        const size_t run = plain_run(state, bytes, (size_t)(end - bytes));
        text_append_bytes(out, bytes, run);
        bytes += run;
        const size_t taken = least(WAITING_BYTES - state->waiting, (size_t)(end - bytes));
        memcpy(state->bytes + state->waiting, bytes, taken);
        state->waiting += taken;
        bytes += taken;
        /* Whoever sends a whole line may be waiting for its answer. */
        if (state->encoding != NULL || state->waiting >= SNIFFED_BYTES ||
            memchr(state->bytes, '\n', state->waiting) != NULL) {
            drain(state, out, false);
        }
    }
}

void decode_end(decoder *state, text_buffer *out)
{
    drain(state, out, true);
    *state = (decoder){0};
}

/* ---- Statements ---- */

bool scan_byte(scanner *state, char byte)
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
