/* Writing mathematics. A printer appends a value to a writer and returns the precedence of what it
 * wrote, so that nobody has to read the text to learn whether it needs brackets:
 *
 *     const size_t start = write_mark(out);
 *     bracket_below(out, start, num_write(out, x), ONAG_BINDS_AS_POWER);
 */
#ifndef BASE_WRITER_H
#define BASE_WRITER_H

#include "base/bignum.h"
#include "base/text.h"

#include <onag/text.h>

typedef struct writer {
    text_buffer *text;
    onag_notation notation;
    bool is_exact;           /* asks for text that leaves nothing out; in ASCII */
    bool is_in_exp_and_log;  /* asks for numbers without the omega-map */
    bool marks_scripts;      /* asks for the marks below, in Unicode that is to be typeset */
    bool is_abbreviated;     /* set by a printer that leaves parts out for their size */
    struct sharing *sharing; /* of an exact text, within its outermost part */
} writer;

/* Around an exponent or a subscript, in place of its sign and brackets. */
#define RAISE_MARK "\x0E"
#define LOWER_MARK "\x0F"
#define END_MARK "\x10"

static inline writer writer_on(text_buffer *text, onag_notation notation)
{
    return (writer){.text = text, .notation = notation};
}

static inline size_t write_mark(const writer *out)
{
    return out->text->length;
}

/* The same in every notation. */
static inline void write_plain(const writer *out, const char *string)
{
    text_append(out->text, string);
}

static inline void write_spelled(const writer *out, const char *ascii, const char *unicode,
                                 const char *latex)
{
    text_choose(out->text, out->notation, ascii, unicode, latex);
}

/* Whether exponents and subscripts are set as such, and so need no brackets. */
static inline bool is_typeset(const writer *out)
{
    return out->notation == ONAG_LATEX || out->marks_scripts;
}

/* -3/4, −3/4 or -\frac{3}{4}. */
onag_precedence write_rational(const writer *out, const fmpq_t q);

/* Puts two strings around all that was written since the mark. */
void write_around(const writer *out, size_t mark, const char *before, const char *after);

/* Puts brackets around it if it binds less tightly than `needed`. Returns how it binds then. */
onag_precedence bracket_below(const writer *out, size_t mark, onag_precedence written,
                              onag_precedence needed);

/* Takes it back, and returns a copy in the pool. */
const char *write_take(const writer *out, size_t mark);

/* ---- Parts that may occur many times ---- */

typedef onag_precedence printer_fn(writer *out, const void *value);

typedef struct part_type {
    printer_fn *write;
    /* For parts that are objects, whose keys are hashes. NULL if the key identifies the part. */
    bool (*are_identical)(onag_context *ctx, const void *first, const void *second);
    const char *mode; /* such as "conway(", if the text is to be read in a mode; else NULL */
} part_type;

/* Writes a part with its type's printer. Written out, a value can be exponentially larger than it
 * is in memory, so an exact text gives each long part a name, in a comprehension around the
 * outermost part: `[{s1[1]|s1[1]} for s1 in [[LONG]]][1]`. */
onag_precedence write_part(writer *out, const part_type *type, uint64_t key, const void *part);

/* ---- The bodies of a kind's three public functions: to_string, write and exact_text ---- */

onag_status finish_string(onag_context *ctx, char **out, printer_fn *write, const void *value,
                          onag_notation notation);
onag_status finish_written(onag_context *ctx, onag_text *out, printer_fn *write, const void *value,
                           onag_notation notation);
onag_status finish_exact(onag_context *ctx, char **out, printer_fn *write, const void *value);

#endif
