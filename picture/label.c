#include "picture/label.h"

#include "base/writer.h"

#include <onag/typeset.h>

#include <string.h>

enum { SMALLEST_FONT = 9 };

static bool is_mark(char byte)
{
    return byte == *RAISE_MARK || byte == *LOWER_MARK || byte == *END_MARK;
}

static bool starts_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) != 0x80U && !is_mark(byte);
}

const char *number_label(onag_context *ctx, const onag_number *x)
{
    char *text = NULL;
    return failed(ctx)
               ? ""
               : short_label(ctx, take_string(ctx, onag_number_typeset(ctx, &text, x), &text));
}

const char *ordinal_label(onag_context *ctx, const onag_ordinal *a)
{
    char *text = NULL;
    return failed(ctx)
               ? ""
               : short_label(ctx, take_string(ctx, onag_ordinal_typeset(ctx, &text, a), &text));
}

const char *mixed_label(onag_context *ctx, const onag_mixed *m)
{
    char *text = NULL;
    return failed(ctx) ? "" : take_string(ctx, onag_mixed_typeset(ctx, &text, m), &text);
}

const char *day_label(onag_context *ctx, const onag_ordinal *day)
{
    text_buffer text = text_start(ctx);
    text_printf(&text, "day %s", ordinal_label(ctx, day));
    return text_to_pool(&text);
}

size_t count_characters(const char *label)
{
    size_t count = 0;
    for (; *label != '\0'; label++) {
        count += starts_character(*label);
    }
    return count;
}

const char *short_label(onag_context *ctx, const char *label)
{
    if (count_characters(label) <= MAX_LABEL_LENGTH) {
        return label;
    }
    size_t length = 0;
    for (size_t kept = 0; kept < MAX_LABEL_LENGTH - 1; kept += starts_character(label[length])) {
        length++;
    }
    text_buffer text = text_start(ctx);
    text_append_bytes(&text, label, length);
    long open = 0;
    for (size_t i = 0; i < length; i++) {
        open += !is_mark(label[i]) ? 0 : label[i] == *END_MARK ? -1 : 1;
    }
    for (; open > 0; open--) {
        text_append(&text, END_MARK);
    }
    text_append(&text, "…");
    return text_to_pool(&text);
}

static long smaller(long size)
{
    return size * 3 / 4 > SMALLEST_FONT ? size * 3 / 4 : SMALLEST_FONT;
}

long label_width(const char *label)
{
    long width = 0;
    for (long depth = 0; *label != '\0'; label++) {
        if (is_mark(*label)) {
            depth += *label == *END_MARK ? -1 : 1;
        } else if (starts_character(*label)) {
            const bool is_ascii = (unsigned char)*label < 0x80U;
            const long full = strchr(" /().,|", *label) != NULL ? 6 : is_ascii ? 10 : 12;
            width += depth > 0 ? (full * smaller(FONT_SIZE) + FONT_SIZE - 1) / FONT_SIZE : full;
        }
    }
    return width;
}

static void write_byte(text_buffer *svg, const char *byte)
{
    if (strchr("&<>\"", *byte) != NULL) {
        text_printf(svg, "&#%d;", *byte);
    } else if ((unsigned char)*byte >= ' ') {
        text_append_bytes(svg, byte, 1);
    }
}

void write_escaped(text_buffer *svg, const char *text)
{
    for (; *text != '\0'; text++) {
        write_byte(svg, text);
    }
}

/* Where the pen stands in a text element. */
typedef struct text_pen {
    long level;
    long font_size; /* that of the element */
    bool escapes;
} text_pen;

typedef struct baseline {
    long level;
    long size;
} baseline;

/* Writes up to the mark that ends this script, and returns what follows. The spans do not nest, and
 * each moves by `dy`, since not every viewer knows baseline-shift. */
static const char *write_script(text_buffer *svg, const char *label, baseline line, text_pen *pen)
{
    while (*label != '\0' && *label != *END_MARK) {
        if (is_mark(*label)) {
            const long shift = *label == *RAISE_MARK ? -line.size * 2 / 5 : line.size / 4;
            label = write_script(svg, label + 1, (baseline){line.level + shift, smaller(line.size)},
                                 pen);
            continue;
        }
        const bool needs_span = line.size != pen->font_size || pen->level != line.level;
        if (needs_span) {
            text_printf(svg, "<tspan dy=\"%ld\" font-size=\"%ld\"%s>", line.level - pen->level,
                        line.size, *label == ' ' ? " xml:space=\"preserve\"" : "");
        }
        for (; *label != '\0' && !is_mark(*label); label++) {
            if (pen->escapes) {
                write_byte(svg, label);
            } else {
                text_append_bytes(svg, label, 1);
            }
        }
        text_append(svg, needs_span ? "</tspan>" : "");
        pen->level = line.level;
    }
    return label + (*label != '\0');
}

void write_typeset(text_buffer *svg, const char *label)
{
    write_script(svg, label, (baseline){0, FONT_SIZE}, &(text_pen){0, FONT_SIZE, true});
}

void write_typeset_markup(text_buffer *svg, const char *content, long font_size)
{
    write_script(svg, content, (baseline){0, font_size}, &(text_pen){0, font_size, false});
}
