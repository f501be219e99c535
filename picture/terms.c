/* A normal form or a series: a bar for each coefficient, over its power of w. */
#include "picture/scale.h"
#include "picture/svg.h"

#include <stdlib.h>

enum { MAX_BARS = 200, BAR_WIDTH = 30, TALLEST_BAR = 150, LEAST_COLUMN = 70 };

typedef struct bar {
    const char *coefficient;
    const char *monomial;
    const onag_number *size; /* of the coefficient */
    long height;             /* never 0, and with the coefficient's sign */
} bar;

/* Takes terms from the start of a finite normal form, until there are `most` or no more. Returns
 * how many it took, and leaves the rest. */
static size_t make_bars(onag_context *ctx, bar *bars, size_t most, const onag_number **form)
{
    const onag_number *zero = whole_number(ctx, 0);
    const onag_number *largest = zero;
    size_t count = 0;
    for (; count < most && sign_of(ctx, *form) != 0; count++) {
        const onag_number *first = part_of(ctx, *form, ONAG_LEADING_TERM);
        const onag_number *exponent = part_of(ctx, first, ONAG_LEADING_EXPONENT);
        onag_number *power = NULL;
        onag_number *rest = NULL;
        if (!failed(ctx) &&
            take_object(ctx, onag_number_omega_power(ctx, &power, exponent), &power) != NULL) {
            *form = take_object(ctx, onag_number_sub(ctx, &rest, *form, first), &rest);
        }
        const onag_number *coefficient = ratio_of(ctx, first, power);
        const onag_number *size = distance_between(ctx, coefficient, zero);
        largest = order_of(ctx, size, largest) > 0 ? size : largest;
        bars[count] = (bar){number_label(ctx, coefficient), number_label(ctx, power), size,
                            sign_of(ctx, coefficient)};
    }
    for (size_t i = 0; i < count; i++) {
        bars[i].height *= 1 + to_scale(ctx, bars[i].size, largest, TALLEST_BAR);
    }
    return count;
}

static void draw_bar(text_buffer *svg, bar shown, point foot, long caption)
{
    const bool is_up = shown.height > 0;
    const char *colour = is_up ? LEFT_BLUE : RIGHT_RED;
    svg_box(svg, (point){foot.x - BAR_WIDTH / 2, is_up ? foot.y - shown.height : foot.y},
            (point){BAR_WIDTH, labs(shown.height)}, 0, colour, (pen){colour, 1, false});
    svg_label(svg, (point){foot.x, foot.y - shown.height + (is_up ? -FONT_SIZE : FONT_SIZE)},
              ANCHOR_MIDDLE, colour, shown.coefficient);
    svg_label(svg, (point){foot.x, caption}, ANCHOR_MIDDLE, INK, shown.monomial);
}

static void write_svg(text_buffer *svg, const bar *bars, size_t count, bool goes_on)
{
    long column = LEAST_COLUMN;
    long above = 0;
    long below = 0;
    for (size_t i = 0; i < count; i++) {
        column = FLINT_MAX(column, label_width(bars[i].coefficient) + MARGIN);
        column = FLINT_MAX(column, label_width(bars[i].monomial) + MARGIN);
        above = FLINT_MAX(above, bars[i].height > 0 ? bars[i].height + MARGIN : 0);
        below = FLINT_MAX(below, bars[i].height < 0 ? MARGIN - bars[i].height : 0);
    }
    const long axis = MARGIN + above;
    const long caption = axis + below + 3L * MARGIN / 2;
    const long end = MARGIN + (long)count * column;
    const point size = {end + (goes_on ? 3L : 1L) * MARGIN, caption + 3L * MARGIN / 2};
    svg_start(svg, size, "The terms of a number");
    svg_line(svg, (point){MARGIN, axis}, (point){end, axis}, (pen){FAINT_INK, 1, false});
    for (size_t i = 0; i < count; i++) {
        draw_bar(svg, bars[i], (point){MARGIN + (long)i * column + column / 2, axis}, caption);
    }
    if (goes_on) {
        svg_line(svg, (point){end, axis}, (point){size.x - MARGIN, axis},
                 (pen){FAINT_INK, 1, true});
        svg_label(svg, (point){end + MARGIN, caption}, ANCHOR_MIDDLE, INK, "…");
    }
    svg_end(svg);
}

onag_status onag_draw_terms(onag_context *ctx, char **out, const onag_number *x,
                            onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    text_buffer picture = text_start(ctx);
    require_svg(ctx, format, "a series");
    const size_t wanted = ctx->series_terms;
    onag_number *start = NULL;
    if (picture_fits(ctx, wanted, MAX_BARS, "terms")) {
        const onag_number *rest =
            take_object(ctx, onag_number_series(ctx, &start, x, wanted + 1), &start);
        bar *bars = pool_array(ctx, wanted, sizeof *bars);
        const size_t count = make_bars(ctx, bars, wanted, &rest);
        const bool goes_on = sign_of(ctx, rest) != 0;
        if (count == 0) {
            fail(ctx, ONAG_DOMAIN, "0 has no terms to draw");
        } else if (!failed(ctx)) {
            write_svg(&picture, bars, count, goes_on);
        }
    }
    pool_drain(ctx, mark);
    return finish_text(&picture, out);
}
