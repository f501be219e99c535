/* The text in pictures. A label is UTF-8, with the marks of base/writer.h around its exponents and
 * subscripts. Each that is returned lasts until the pool is drained. */
#ifndef PICTURE_LABEL_H
#define PICTURE_LABEL_H

#include "base/text.h"

#include <onag/mixed.h>
#include <onag/number.h>
#include <onag/ordinal.h>

enum { FONT_SIZE = 16, MAX_LABEL_LENGTH = 40 };

const char *number_label(onag_context *ctx, const onag_number *x);
const char *ordinal_label(onag_context *ctx, const onag_ordinal *a);
const char *day_label(onag_context *ctx, const onag_ordinal *day);
const char *mixed_label(onag_context *ctx, const onag_mixed *m); /* of any length */

/* The label, or its start and an ellipsis if it is too long. */
const char *short_label(onag_context *ctx, const char *label);

size_t count_characters(const char *label);

/* An estimate, in pixels. */
long label_width(const char *label);

/* Text with no marks, as the content of an XML element. */
void write_escaped(text_buffer *svg, const char *text);

/* The content of an SVG text element. */
void write_typeset(text_buffer *svg, const char *label);

/* The same for content that is already XML but for its marks, in an element of this size. */
void write_typeset_markup(text_buffer *svg, const char *content, long font_size);

#endif
