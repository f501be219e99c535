#include "picture/svg.h"

const char *ink_of(onag_colour colour)
{
    return colour == ONAG_BLUE ? LEFT_BLUE : colour == ONAG_RED ? RIGHT_RED : EITHER_GREEN;
}

void require_svg(onag_context *ctx, onag_picture_format format, const char *picture)
{
    if (format != ONAG_SVG) {
        fail(ctx, ONAG_DOMAIN, "%s is not a graph, so it has no Graphviz source: draw it as SVG",
             picture);
    }
}

bool picture_fits(onag_context *ctx, size_t count, size_t limit, const char *parts)
{
    if (count > limit) {
        fail(ctx, ONAG_LIMIT, "past the limit of %zu %s in a picture", limit, parts);
    }
    return !failed(ctx);
}

void svg_start(text_buffer *svg, point size, const char *title)
{
    text_printf(svg,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%ld\" height=\"%ld\" "
                "viewBox=\"0 0 %ld %ld\" font-family=\"" FONT "\" font-size=\"%d\" "
                "stroke-linecap=\"round\">\n<title>",
                size.x, size.y, size.x, size.y, FONT_SIZE);
    write_escaped(svg, title);
    text_append(svg, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"" PAPER "\"/>\n");
}

void svg_end(text_buffer *svg)
{
    text_append(svg, "</svg>\n");
}

static void end_shape(text_buffer *svg, const char *fill, pen stroke)
{
    text_printf(svg, " fill=\"%s\" stroke=\"%s\" stroke-width=\"%d\"%s/>\n", fill, stroke.colour,
                stroke.width, stroke.is_dashed ? " stroke-dasharray=\"5 6\"" : "");
}

void svg_line(text_buffer *svg, point from, point to, pen stroke)
{
    text_printf(svg, "<path d=\"M%ld %ldL%ld %ld\"", from.x, from.y, to.x, to.y);
    end_shape(svg, "none", stroke);
}

void svg_curve(text_buffer *svg, point from, point towards, point to, pen stroke)
{
    text_printf(svg, "<path d=\"M%ld %ldQ%ld %ld %ld %ld\"", from.x, from.y, towards.x, towards.y,
                to.x, to.y);
    end_shape(svg, "none", stroke);
}

void svg_circle(text_buffer *svg, point centre, long radius, const char *fill, pen stroke)
{
    text_printf(svg, "<circle cx=\"%ld\" cy=\"%ld\" r=\"%ld\"", centre.x, centre.y, radius);
    end_shape(svg, fill, stroke);
}

void svg_box(text_buffer *svg, point corner, point size, long rounding, const char *fill,
             pen stroke)
{
    text_printf(svg, "<rect x=\"%ld\" y=\"%ld\" width=\"%ld\" height=\"%ld\" rx=\"%ld\"", corner.x,
                corner.y, size.x, size.y, rounding);
    end_shape(svg, fill, stroke);
}

void svg_label(text_buffer *svg, point at, anchor side, const char *colour, const char *label)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    /* Placed by its baseline, since not every viewer centres text. */
    text_printf(svg, "<text x=\"%ld\" y=\"%ld\" text-anchor=\"%s\" fill=\"%s\">", at.x,
                at.y + FONT_SIZE * 3 / 8, anchors[side], colour);
    write_typeset(svg, label);
    text_append(svg, "</text>\n");
}
