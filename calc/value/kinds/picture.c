/* Pictures, which print as their SVG. */
#include "calc/value/kind.h"

#include <string.h>

typedef struct picture {
    object base;
    value subject; /* retained */
    const char *drawer;
    char svg[];
} picture;

static void clear_picture(onag_context *ctx, object *self)
{
    object_release(ctx, ((picture *)self)->subject.held);
}

value value_picture(onag_context *ctx, const char *drawer, value subject, const char *svg)
{
    const size_t size = strlen(svg) + 1;
    picture *made = object_new(ctx, sizeof *made, size, 1, clear_picture);
    if (made != NULL) {
        object_retain(subject.held);
        made->subject = subject;
        made->drawer = drawer;
        memcpy(made->svg, svg, size);
    }
    return value_holding(ctx, VALUE_PICTURE, made);
}

const char *picture_svg(value v)
{
    return v.kind == VALUE_PICTURE ? ((const picture *)v.held)->svg : NULL;
}

value picture_subject(value v)
{
    return v.kind == VALUE_PICTURE ? ((const picture *)v.held)->subject : v;
}

const char *picture_drawer(value v)
{
    return ((const picture *)v.held)->drawer;
}

static bool write_mention(text_buffer *text, value v, onag_notation notation)
{
    (void)v;
    text_choose(text, notation, "(a picture)", "(a picture)", "\\text{(a picture)}");
    return false;
}

static bool write_picture(text_buffer *text, value v, onag_notation notation)
{
    if (notation == ONAG_LATEX) {
        return write_mention(text, v, notation);
    }
    text_append(text, picture_svg(v));
    return false;
}

static void write_exact_picture(text_buffer *text, value v)
{
    text_printf(text, "%s(", picture_drawer(v));
    value_write_exact(text, picture_subject(v));
    text_append(text, ")");
}

static int order_pictures(onag_context *ctx, value a, value b)
{
    (void)ctx;
    return strcmp(picture_svg(a), picture_svg(b));
}

const kind_operations picture_kind = {
    .key = "picture",
    .name = "a picture",
    .result_name = "picture",
    .rank = 130,
    .write = write_picture,
    .write_item = write_mention,
    .write_exact = write_exact_picture,
    .order = order_pictures,
};
