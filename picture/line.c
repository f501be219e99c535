/* The number line, drawn again for each day, with what is new on it named. */
#include "base/budget.h"
#include "base/sort.h"
#include "picture/scale.h"
#include "picture/svg.h"

#include <onag/tree.h>

enum {
    MAX_NUMBERS = 2047,
    MAX_DAYS = 64,
    AXIS_WIDTH = 1000,
    ROW_HEIGHT = 78,
    NUDGE = 9,  /* for an infinitesimal distance */
    BREAK = 60, /* before the infinite numbers */
    LABEL_GAP = 8,
    TICK = 5
};

typedef struct mark {
    const onag_number *number;
    const onag_number *standard; /* NULL if it is infinite */
    const onag_ordinal *day;
    const char *label;
    long x;
} mark;

typedef struct line {
    onag_context *ctx;
    mark *marks; /* ascending */
    size_t count;
    size_t first_finite;
    size_t end_finite;
} line;

static void describe_marks(line *self, const onag_number *const *numbers, size_t count)
{
    onag_context *ctx = self->ctx;
    for (size_t i = 0; i < count; i++) {
        self->marks[i].number = numbers[i];
    }
    sort_items(ctx, self->marks, count, sizeof(mark), by_first_number);
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        const onag_number *x = self->marks[i].number;
        if (self->count > 0 && order_of(ctx, x, self->marks[self->count - 1].number) == 0) {
            continue;
        }
        onag_ordinal *day = NULL;
        take_object(ctx, onag_number_birthday(ctx, &day, x), &day);
        const int side = sign_of(ctx, part_of(ctx, x, ONAG_INFINITE_PART));
        self->marks[self->count++] = (mark){x, side == 0 ? part_of(ctx, x, ONAG_REAL_PART) : NULL,
                                            day, number_label(ctx, x), 0};
        self->first_finite += side < 0;
        self->end_finite += side <= 0;
    }
}

/* The reals are to scale. Those that only an infinitesimal parts are set a little way apart, around
 * their standard part. */
static void place_finite(const line *self)
{
    onag_context *ctx = self->ctx;
    mark *marks = self->marks;
    for (size_t i = self->first_finite, end = i; i < self->end_finite && budget_poll(ctx);
         i = end) {
        const onag_number *least = marks[self->first_finite].standard;
        const long x = to_scale(ctx, distance_between(ctx, marks[i].standard, least),
                                distance_between(ctx, marks[self->end_finite - 1].standard, least),
                                AXIS_WIDTH);
        long place = 0;
        for (; end < self->end_finite && order_of(ctx, marks[end].standard, marks[i].standard) == 0;
             end++) {
            place -= order_of(ctx, marks[end].number, marks[end].standard) < 0;
        }
        for (size_t k = i; k < end; k++, place++) {
            place += place == 0 && order_of(ctx, marks[k].number, marks[k].standard) != 0;
            marks[k].x = x + place * NUDGE;
        }
    }
}

static long spacing(const mark *a, const mark *b)
{
    const bool is_break = (a->standard == NULL) != (b->standard == NULL);
    return (label_width(a->label) + label_width(b->label)) / 2 + (is_break ? BREAK : 3 * LABEL_GAP);
}

/* These are only in order. */
static void place_infinite(const line *self)
{
    mark *marks = self->marks;
    for (size_t i = self->first_finite; i-- > 0;) {
        marks[i].x = i + 1 < self->count ? marks[i + 1].x - spacing(&marks[i], &marks[i + 1]) : 0;
    }
    for (size_t i = self->end_finite; i < self->count; i++) {
        marks[i].x = i > 0 ? marks[i - 1].x + spacing(&marks[i - 1], &marks[i]) : 0;
    }
}

/* The first day after `day`, which may be NULL; NULL if there is none. */
static const onag_ordinal *next_day(const line *self, const onag_ordinal *day)
{
    const onag_ordinal *next = NULL;
    for (size_t i = 0; i < self->count; i++) {
        const onag_ordinal *born = self->marks[i].day;
        if ((day == NULL || onag_ordinal_compare(born, day) > 0) &&
            (next == NULL || onag_ordinal_compare(born, next) < 0)) {
            next = born;
        }
    }
    return next;
}

static void draw_axis(const line *self, text_buffer *svg, point origin)
{
    const size_t ends[] = {0, self->first_finite, self->end_finite, self->count};
    for (size_t i = 0; i < 3; i++) {
        if (ends[i] == ends[i + 1]) {
            continue;
        }
        const point from = {origin.x + self->marks[ends[i]].x - MARGIN / 2, origin.y};
        const point to = {origin.x + self->marks[ends[i + 1] - 1].x + MARGIN / 2, origin.y};
        svg_line(svg, from, to, (pen){FAINT_INK, 1, false});
        if (ends[i + 1] < self->count) {
            const point next = {origin.x + self->marks[ends[i + 1]].x - MARGIN / 2, origin.y};
            svg_line(svg, to, next, (pen){RULE_GREY, 1, true});
        }
    }
}

/* A label goes below the line, or else above it; with no room on either side it is left out. */
static void draw_day(const line *self, text_buffer *svg, point origin, const onag_ordinal *day)
{
    long free_from[2] = {0, 0};
    draw_axis(self, svg, origin);
    for (size_t i = 0; i < self->count; i++) {
        const mark *at = &self->marks[i];
        const long x = origin.x + at->x;
        const int order = onag_ordinal_compare(at->day, day);
        if (order < 0) {
            svg_line(svg, (point){x, origin.y - TICK}, (point){x, origin.y + TICK},
                     (pen){FAINT_INK, 1, false});
        } else if (order == 0) {
            const int sign = sign_of(self->ctx, at->number);
            const char *colour = sign > 0 ? LEFT_BLUE : sign < 0 ? RIGHT_RED : INK;
            const long half = label_width(at->label) / 2;
            const size_t tier = x - half < free_from[0];
            svg_circle(svg, (point){x, origin.y}, TICK - 1, colour, (pen){colour, 1, false});
            if (x - half >= free_from[tier]) {
                svg_label(svg, (point){x, origin.y + (tier == 0 ? 20 : -19)}, ANCHOR_MIDDLE, INK,
                          at->label);
                free_from[tier] = x + half + LABEL_GAP;
            }
        }
    }
}

static void write_svg(const line *self, text_buffer *svg)
{
    onag_context *ctx = self->ctx;
    const onag_ordinal *days[MAX_DAYS];
    const char *labels[MAX_DAYS];
    size_t rows = 0;
    long indent = 0;
    for (const onag_ordinal *day = next_day(self, NULL);
         day != NULL && picture_fits(ctx, rows + 1, MAX_DAYS, "days"); day = next_day(self, day)) {
        days[rows] = day;
        labels[rows] = day_label(ctx, day);
        indent = FLINT_MAX(indent, label_width(labels[rows]));
        rows++;
    }
    long least = 0;
    long most = 0;
    for (size_t i = 0; i < self->count; i++) {
        const long half = label_width(self->marks[i].label) / 2;
        least = FLINT_MIN(least, self->marks[i].x - half);
        most = FLINT_MAX(most, self->marks[i].x + half);
    }
    const long zero = indent + 2L * MARGIN - least;
    svg_start(svg, (point){zero + most + MARGIN, (long)rows * ROW_HEIGHT + MARGIN},
              "The number line, day by day");
    for (size_t i = 0; i < rows && budget_poll(ctx); i++) {
        const long y = (long)i * ROW_HEIGHT + ROW_HEIGHT / 2 + MARGIN / 4;
        svg_label(svg, (point){MARGIN, y}, ANCHOR_START, FAINT_INK, labels[i]);
        draw_day(self, svg, (point){zero, y}, days[i]);
    }
    svg_end(svg);
}

onag_status onag_draw_number_line(onag_context *ctx, char **out, const onag_number *const *numbers,
                                  size_t count, onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out, some_item(numbers, count));
    const size_t start = pool_mark(ctx);
    text_buffer picture = text_start(ctx);
    require_svg(ctx, format, "a number line");
    if (count == 0) {
        fail(ctx, ONAG_DOMAIN, "there is nothing to draw in an empty list");
    }
    line self = {.ctx = ctx};
    if (picture_fits(ctx, count, MAX_NUMBERS, "numbers") &&
        (self.marks = pool_array(ctx, count, sizeof(mark))) != NULL) {
        describe_marks(&self, numbers, count);
        place_finite(&self);
    }
    if (!failed(ctx)) {
        place_infinite(&self);
        write_svg(&self, &picture);
    }
    pool_drain(ctx, start);
    return finish_text(&picture, out);
}
