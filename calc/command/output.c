#include "calc/command/output.h"

#include "calc/command/interrupt.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <sys/ioctl.h>
#include <unistd.h>

static bool wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return (refusal == NULL || *refusal == '\0') && terminal != NULL &&
           strcmp(terminal, "dumb") != 0 && isatty(STDERR_FILENO);
}

/* The bytes of the UTF-8 character that the text starts with, or 0 if it is not one. RFC 3629 has
 * no overlong forms, no surrogates and nothing past U+10FFFF. */
static size_t character_length(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    const unsigned lead = *bytes;
    const size_t length = lead < 0x80                  ? 1
                          : lead < 0xC2 || lead > 0xF4 ? 0
                          : lead < 0xE0                ? 2
                          : lead < 0xF0                ? 3
                                                       : 4;
    for (size_t i = 1; i < length; i++) {
        const unsigned least = i == 1 && lead == 0xE0 ? 0xA0 : i == 1 && lead == 0xF0 ? 0x90 : 0x80;
        const unsigned most = i == 1 && lead == 0xED ? 0x9F : i == 1 && lead == 0xF4 ? 0x8F : 0xBF;
        if (bytes[i] < least || bytes[i] > most) {
            return 0;
        }
    }
    return length;
}

/* A message may quote the name of a file or an option, which can hold any bytes. */
static void write_json_string(const char *text)
{
    putchar('"');
    while (*text != '\0') {
        const size_t length = character_length(text);
        const unsigned char c = (unsigned char)*text;
        if (c == '"' || c == '\\' || c == '\n') {
            printf("\\%c", c == '\n' ? 'n' : c);
        } else if (c < ' ' || length == 0) {
            printf("\\u%04x", length == 0 ? 0xFFFDU : c);
        } else {
            for (size_t i = 0; i < length; i++) {
                putchar_unlocked(text[i]);
            }
        }
        text += length > 0 ? length : 1;
    }
    putchar('"');
}

/* The same care, on standard error. */
static void write_mended(const char *text)
{
    while (*text != '\0') {
        size_t valid = 0;
        while (text[valid] != '\0' && character_length(text + valid) > 0) {
            valid += character_length(text + valid);
        }
        const bool is_all = text[valid] == '\0';
        (void)fprintf(stderr, "%.*s%s", (int)valid, text, is_all ? "" : "\uFFFD");
        text += is_all ? valid : valid + 1;
    }
}

static void write_json_member(const char *name, const char *text)
{
    printf(", \"%s\": ", name);
    write_json_string(text);
}

static void write_json(const onag_result *result, size_t note_count)
{
    printf("{\"line\": %zu", result->line);
    if (result->included_file != NULL) {
        write_json_member("file", result->included_file);
    }
    if (result->status == ONAG_OK) {
        write_json_member("kind", result->kind);
        write_json_member("text", result->text[ONAG_ASCII]);
        write_json_member("latex", result->text[ONAG_LATEX]);
    } else {
        write_json_member("error", onag_status_name(result->status));
        write_json_member("message", result->message);
        printf(", \"column\": %zu", result->column);
    }
    if (result->status == ONAG_OK || note_count > 0) {
        printf(", \"notes\": [");
        for (size_t i = 0; i < note_count; i++) {
            printf("%s", i > 0 ? ", " : "");
            write_json_string(result->notes[i]);
        }
        putchar(']');
    }
    puts("}");
}

/* The escape sequence, or nothing where there is no colour. */
static const char *paint(const char *escape)
{
    return wants_colour() ? escape : "";
}

static void write_error(const onag_result *result, const char *file)
{
    const char *red = paint("\033[1;31m");
    const char *plain = paint("\033[0m");
    if (result->line == 0) {
        (void)fputs("onag: ", stderr);
    } else if (file != NULL) {
        write_mended(file);
        (void)fprintf(stderr, ":%zu:%zu: ", result->line, result->column);
    }
    (void)fprintf(stderr, "%serror (%s):%s ", red, onag_status_name(result->status), plain);
    write_mended(result->message);
    (void)fputc('\n', stderr);
    if (result->excerpt != NULL) {
        (void)fprintf(stderr, "  %s\n  %s%*s%s\n", result->excerpt, red,
                      (int)result->excerpt_column, "^", plain);
    }
}

/* In pieces, so that Ctrl-C can cut a long result short. */
static void write_line(const char *text)
{
    enum { PIECE = 4096 };
    do {
        const size_t length = strnlen(text, PIECE);
        (void)fwrite(text, 1, length, stdout);
        text += length;
    } while (*text != '\0' && !was_interrupted() && !ferror(stdout));
    putchar('\n');
}

void write_result(const options *chosen, const onag_result *result, const char *file)
{
    const size_t note_count = chosen->is_quiet ? 0 : result->note_count;
    if (chosen->is_json && (result->kind != NULL || result->status != ONAG_OK)) {
        write_json(result, note_count);
        return;
    }
    for (size_t i = 0; i < note_count; i++) {
        (void)fprintf(stderr, "%snote:%s %s\n", paint("\033[36m"), paint("\033[0m"),
                      result->notes[i]);
    }
    if (result->status != ONAG_OK) {
        write_error(result, file);
    } else if (result->kind != NULL) {
        write_line(result->text[chosen->notation]);
    }
}

size_t terminal_width(void)
{
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool flush_output(void)
{
    if ((fflush(stdout) == 0 && !ferror(stdout)) || errno == EINTR) {
        clearerr(stdout);
        return true;
    }
    if (errno != EPIPE) {
        (void)fprintf(stderr, "onag: error (io): cannot write the results: %s\n", strerror(errno));
    }
    return false;
}
