/* The tree of numbers: ascending from left to right, with a row for each day that is shown. */
#include "base/memory.h"
#include "base/object.h"
#include "base/sort.h"
#include "picture/graphviz.h"
#include "picture/stations.h"

enum {
    ROW_HEIGHT = 58,
    ELISION_HEIGHT = 26,
    BOX_HEIGHT = 28,
    BOX_PADDING = 14,
    COLUMN_STEP = 26,
    PATH_STEP = 44
};

static void write_dot(const tree *self, text_buffer *dot)
{
    dot_start(dot, "The tree of numbers", "graph [ordering=out]; edge [arrowhead=none];");
    for (size_t i = 0; i < self->count; i++) {
        dot_node(dot, i, self->stations[i].label, self->stations[i].is_given);
    }
    for (size_t i = 0; i < self->count; i++) {
        if (self->stations[i].parent != i) {
            const branch edge = branch_to(self, i);
            dot_edge(dot, self->stations[i].parent, i, edge.stroke, edge.label);
        }
    }
    dot_end(dot, ONAG_DOT);
}

/* ---- Layout ---- */

typedef struct row {
    const onag_ordinal *day;
    const char *label;
    long y;
    bool follows_gap;    /* days are left out before it */
    const station *last; /* of those placed so far */
} row;

static int order_rows(onag_context *ctx, const void *first, const void *second)
{
    (void)ctx;
    return onag_ordinal_compare(((const row *)first)->day, ((const row *)second)->day);
}

/* Returns how many there are. */
static size_t make_rows(const tree *self, row *rows)
{
    for (size_t i = 0; i < self->count; i++) {
        rows[i].day = self->stations[i].day;
    }
    sort_items(self->ctx, rows, self->count, sizeof *rows, order_rows);
    size_t count = 0;
    for (size_t i = 0; i < self->count; i++) {
        if (count == 0 || onag_ordinal_compare(rows[count - 1].day, rows[i].day) < 0) {
            row next = {.day = rows[i].day, .label = day_label(self->ctx, rows[i].day)};
            if (count > 0) {
                next.follows_gap = has_days_between(self->ctx, rows[count - 1].day, next.day);
                next.y = rows[count - 1].y + ROW_HEIGHT + (next.follows_gap ? ELISION_HEIGHT : 0);
            }
            rows[count++] = next;
        }
    }
    return count;
}

static long box_width(const station *at)
{
    const long width = label_width(at->label) + BOX_PADDING;
    return width > BOX_HEIGHT ? width : BOX_HEIGHT;
}

static long clearance(const station *a, const station *b)
{
    return (box_width(a) + box_width(b) + BOX_PADDING) / 2;
}

/* Each number has a column, wide enough for neighbours on a finite day to be clear of each other.
 * A later one makes its own room. Returns the width that they take. */
static long place_stations(const tree *self, row *rows)
{
    long step = self->is_path ? PATH_STEP : COLUMN_STEP;
    for (size_t i = 0; i < self->count; i++) {
        station *at = &self->stations[i];
        while (onag_ordinal_compare(rows[at->row].day, at->day) < 0) {
            at->row++;
        }
        const station *neighbour = rows[at->row].last;
        at->neighbour = neighbour;
        if (neighbour != NULL && at->has_finite_day) {
            const long needed = clearance(at, neighbour) / (at - neighbour);
            step = needed > step ? needed : step;
        }
        rows[at->row].last = at;
    }
    long start = 0;
    long end = 0;
    for (size_t i = 0; i < self->count; i++) {
        station *at = &self->stations[i];
        /* An edge may pass through the next column, on its way to a later day. */
        const bool is_wide =
            i > 0 && !self->is_path && (!at->has_finite_day || !at[-1].has_finite_day);
        const long stride = is_wide ? clearance(at, at - 1) / 2 : 0;
        long x = i > 0 ? at[-1].place.x + (stride > step ? stride : step) : 0;
        if (at->neighbour != NULL && x < at->neighbour->place.x + clearance(at, at->neighbour)) {
            x = at->neighbour->place.x + clearance(at, at->neighbour);
        }
        at->place = (point){x, rows[at->row].y};
        start = x - box_width(at) / 2 < start ? x - box_width(at) / 2 : start;
        end = x + box_width(at) / 2 > end ? x + box_width(at) / 2 : end;
    }
    for (size_t i = 0; i < self->count; i++) {
        self->stations[i].place.x -= start;
    }
    return end - start;
}

static point place(const station *at, point origin)
{
    return (point){origin.x + at->place.x, origin.y + at->place.y};
}

static void draw_branch(const tree *self, text_buffer *svg, size_t index, point origin)
{
    const branch edge = branch_to(self, index);
    const point from = place(&self->stations[self->stations[index].parent], origin);
    const point to = place(&self->stations[index], origin);
    svg_line(svg, from, to, edge.stroke);
    if (self->is_path || edge.is_long_run) {
        /* Above the edge, on the side that it leans to. */
        const bool is_rightwards = to.x > from.x;
        const point middle = {(from.x + to.x) / 2 + (is_rightwards ? 14 : -14),
                              (from.y + to.y) / 2 - 7};
        svg_label(svg, middle, is_rightwards ? ANCHOR_START : ANCHOR_END, edge.stroke.colour,
                  edge.label);
    }
}

static void write_svg(const tree *self, text_buffer *svg)
{
    row *rows = pool_array(self->ctx, self->count, sizeof *rows);
    if (rows == NULL) {
        return;
    }
    const size_t row_count = make_rows(self, rows);
    if (failed(self->ctx)) {
        return;
    }
    point origin = {0, MARGIN + BOX_HEIGHT / 2};
    for (size_t i = 0; i < row_count; i++) {
        const long end = label_width(rows[i].label) + 2L * MARGIN;
        origin.x = end > origin.x ? end : origin.x;
    }
    const point size = {origin.x + place_stations(self, rows) + 2L * MARGIN,
                        2 * origin.y + rows[row_count - 1].y};
    svg_start(svg, size, "The tree of numbers");
    for (size_t i = 0; i < row_count; i++) {
        const long y = origin.y + rows[i].y;
        if (rows[i].follows_gap) {
            svg_label(svg, (point){2L * MARGIN, y - (ROW_HEIGHT + ELISION_HEIGHT) / 2},
                      ANCHOR_MIDDLE, FAINT_INK, "⋮");
        }
        svg_label(svg, (point){MARGIN, y}, ANCHOR_START, FAINT_INK, rows[i].label);
        svg_line(svg, (point){origin.x - MARGIN / 2, y}, (point){size.x - MARGIN, y},
                 (pen){TINT, 1, false});
    }
    for (size_t i = 0; i < self->count; i++) {
        if (self->stations[i].parent != i) {
            draw_branch(self, svg, i, origin);
        }
    }
    for (size_t i = 0; i < self->count; i++) {
        const station *at = &self->stations[i];
        const point centre = place(at, origin);
        svg_box(svg, (point){centre.x - box_width(at) / 2, centre.y - BOX_HEIGHT / 2},
                (point){box_width(at), BOX_HEIGHT}, BOX_HEIGHT / 3, at->is_given ? TINT : PAPER,
                (pen){at->is_given ? INK : RULE_GREY, 1, false});
        svg_label(svg, centre, ANCHOR_MIDDLE, at->is_given ? INK : FAINT_INK, at->label);
    }
    svg_end(svg);
}

onag_status onag_draw_named_numbers(onag_context *ctx, char **out,
                                    const onag_number *const *numbers, const char *const *names,
                                    size_t count, onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out, some_item(numbers, count));
    const size_t mark = pool_mark(ctx);
    text_buffer picture = text_start(ctx);
    tree self = {.ctx = ctx, .is_path = count == 1};
    if (count == 0) {
        fail(ctx, ONAG_DOMAIN, "there is nothing to draw in an empty list");
    }
    choose_stations(&self, numbers, names, count);
    if (!failed(ctx)) {
        (format == ONAG_DOT ? write_dot : write_svg)(&self, &picture);
    }
    mem_free(ctx, self.stations);
    pool_drain(ctx, mark);
    return finish_text(&picture, out);
}

onag_status onag_draw_numbers(onag_context *ctx, char **out, const onag_number *const *numbers,
                              size_t count, onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out, some_item(numbers, count));
    return onag_draw_named_numbers(ctx, out, numbers, NULL, count, format);
}
