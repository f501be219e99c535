/* Writing SVG. Coordinates are whole pixels, so that no locale can change how they print. */
#ifndef PICTURE_SVG_H
#define PICTURE_SVG_H

#include "picture/label.h"

#include <onag/board.h>
#include <onag/picture.h>

#define LEFT_BLUE "#1f5fd0"
#define RIGHT_RED "#d62b2b"
#define EITHER_GREEN "#1e9645"
#define INK "#1c1c1c"
#define FAINT_INK "#6b6b6b"
#define RULE_GREY "#d9d9d9"
#define PAPER "#ffffff"
#define TINT "#eef1f6"
#define FONT "DejaVu Sans, Helvetica, Arial, sans-serif"

enum { MARGIN = 20 };

typedef struct point {
    long x;
    long y;
} point;

typedef struct pen {
    const char *colour;
    int width;
    bool is_dashed;
} pen;

typedef enum anchor { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END } anchor;

const char *ink_of(onag_colour colour);

/* Fails unless SVG is the format asked for. */
void require_svg(onag_context *ctx, onag_picture_format format, const char *picture);

/* Fails if there are more parts than the limit. */
bool picture_fits(onag_context *ctx, size_t count, size_t limit, const char *parts);

void svg_start(text_buffer *svg, point size, const char *title);
void svg_end(text_buffer *svg);

void svg_line(text_buffer *svg, point from, point to, pen stroke);
void svg_curve(text_buffer *svg, point from, point towards, point to, pen stroke);
void svg_circle(text_buffer *svg, point centre, long radius, const char *fill, pen stroke);
void svg_box(text_buffer *svg, point corner, point size, long rounding, const char *fill,
             pen stroke);

/* `at` is level with the middle of the text. */
void svg_label(text_buffer *svg, point at, anchor side, const char *colour, const char *label);

#endif
