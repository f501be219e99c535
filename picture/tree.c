/* The tree of numbers: ascending from left to right, with a row for each day that is shown. */
#include "base/budget.h"
#include "base/memory.h"
#include "base/object.h"
#include "base/sort.h"
#include "picture/graphviz.h"

#include <onag/tree.h>

enum {
    MAX_NUMBERS = 2047,
    /* A longer run of signs is one edge. So is what follows this many runs that may be endless. */
    MAX_STEPPED_RUN = 6,
    MAX_ALTERNATIONS = 6,
    MAX_RUNS = 24,
    ROW_HEIGHT = 58,
    BOX_HEIGHT = 26,
    BOX_PADDING = 14,
    COLUMN_STEP = 26,
    PATH_STEP = 44
};

typedef struct station {
    const onag_number *number;
    const onag_ordinal *day;
    bool is_given;
    const char *label;
    size_t parent; /* itself, at the root */
    size_t row;
    long x;
} station;

typedef struct tree {
    onag_context *ctx;
    station *stations; /* what they point to is in the pool */
    size_t count;
    size_t capacity;
    bool is_path;
} tree;

/* ---- Ordinals and numbers in the pool; NULL after a failure ---- */

static const onag_ordinal *small_ordinal(onag_context *ctx, unsigned long n)
{
    onag_ordinal *a = NULL;
    return take_object(ctx, onag_ordinal_from_ui(ctx, &a, n), &a);
}

typedef onag_status ordinal_fn(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                               const onag_ordinal *b);

static const onag_ordinal *combine(onag_context *ctx, ordinal_fn *function, const onag_ordinal *a,
                                   const onag_ordinal *b)
{
    onag_ordinal *c = NULL;
    return failed(ctx) ? NULL : take_object(ctx, function(ctx, &c, a, b), &c);
}

static bool is_before(onag_context *ctx, const onag_ordinal *a, const onag_ordinal *b)
{
    return !failed(ctx) && onag_ordinal_compare(a, b) < 0;
}

static const onag_ordinal *birthday_of(onag_context *ctx, const onag_number *x)
{
    onag_ordinal *day = NULL;
    return failed(ctx) ? NULL : take_object(ctx, onag_number_birthday(ctx, &day, x), &day);
}

static const onag_ordinal *run_length(onag_context *ctx, const onag_number *x,
                                      const onag_ordinal *position)
{
    int sign = 0;
    onag_ordinal *length = NULL;
    return failed(ctx)
               ? NULL
               : take_object(ctx, onag_number_run(ctx, &sign, &length, x, position), &length);
}

static const char *ordinal_label(onag_context *ctx, const onag_ordinal *a)
{
    char *text = NULL;
    return failed(ctx)
               ? ""
               : short_label(
                     ctx,
                     take_string(ctx, onag_ordinal_to_string(ctx, &text, a, ONAG_UNICODE), &text));
}

/* ---- Choosing the numbers to show ---- */

static void add_station(tree *self, const onag_number *x, const onag_ordinal *day, bool is_given)
{
    if (!failed(self->ctx) && mem_reserve(self->ctx, (void *)&self->stations, &self->capacity,
                                          self->count + 1, sizeof(station))) {
        self->stations[self->count++] = (station){.number = x, .day = day, .is_given = is_given};
    }
}

static void add_ancestor(tree *self, const onag_number *x, const onag_ordinal *day)
{
    onag_context *ctx = self->ctx;
    onag_number *y = NULL;
    if (!failed(ctx)) {
        add_station(self, take_object(ctx, onag_number_ancestor(ctx, &y, x, day), &y), day, false);
    }
}

/* The ancestors of x within short runs and at the ends of runs. Where the signs keep alternating,
 * it skips to the limit of that many runs. */
static void add_path(tree *self, const onag_number *x)
{
    onag_context *ctx = self->ctx;
    onag_ordinal *omega = NULL;
    take_object(ctx, onag_ordinal_omega(ctx, &omega), &omega);
    const onag_ordinal *birthday = birthday_of(ctx, x);
    const onag_ordinal *one = small_ordinal(ctx, 1);
    const onag_ordinal *longest = small_ordinal(ctx, MAX_STEPPED_RUN);
    const onag_ordinal *day = small_ordinal(ctx, 0);
    const onag_ordinal *limit = day;
    size_t alternations = 0;
    for (size_t runs = 0; runs < MAX_RUNS && is_before(ctx, day, birthday); runs++) {
        add_ancestor(self, x, day);
        const onag_ordinal *length = run_length(ctx, x, day);
        const onag_ordinal *end = combine(ctx, onag_ordinal_add, day, length);
        while (!is_before(ctx, longest, length) &&
               is_before(ctx, day = combine(ctx, onag_ordinal_add, day, one), end)) {
            add_ancestor(self, x, day);
        }
        day = end;
        if (!is_before(ctx, day, limit)) {
            limit =
                combine(ctx, onag_ordinal_add, day, combine(ctx, onag_ordinal_mul, length, omega));
            alternations = 0;
        } else if (++alternations == MAX_ALTERNATIONS && !is_before(ctx, birthday, limit)) {
            add_ancestor(self, x, day);
            day = limit;
        }
    }
    add_station(self, x, birthday, true);
}

static int order_stations(onag_context *ctx, const void *first, const void *second)
{
    int order = 0;
    succeeded(ctx, onag_number_compare(ctx, &order, ((const station *)first)->number,
                                       ((const station *)second)->number));
    return order;
}

static void sort_stations(tree *self)
{
    sort_items(self->ctx, self->stations, self->count, sizeof(station), order_stations);
    size_t kept = 0;
    for (size_t i = 0; i < self->count && !failed(self->ctx); i++) {
        if (kept > 0 &&
            order_stations(self->ctx, &self->stations[kept - 1], &self->stations[i]) == 0) {
            self->stations[kept - 1].is_given |= self->stations[i].is_given;
        } else {
            self->stations[kept++] = self->stations[i];
        }
    }
    self->count = kept;
}

/* With the forks between neighbours, the stations are a tree whose edges follow the signs. */
static void add_forks(tree *self)
{
    onag_context *ctx = self->ctx;
    for (size_t i = self->count; i-- > 1 && budget_poll(ctx);) {
        onag_number *fork = NULL;
        take_object(ctx,
                    onag_number_common_ancestor(ctx, &fork, self->stations[i - 1].number,
                                                self->stations[i].number),
                    &fork);
        add_station(self, fork, birthday_of(ctx, fork), false);
    }
}

/* The root of a range is its oldest number. */
static void link_range(tree *self, size_t start, size_t end, size_t parent)
{
    if (start == end || !stack_check(self->ctx)) {
        return;
    }
    size_t root = start;
    for (size_t i = start + 1; i < end; i++) {
        root = is_before(self->ctx, self->stations[i].day, self->stations[root].day) ? i : root;
    }
    self->stations[root].parent = parent < self->count ? parent : root;
    link_range(self, start, root, root);
    link_range(self, root + 1, end, root);
}

static void choose_stations(tree *self, const onag_number *const *numbers, size_t count)
{
    onag_context *ctx = self->ctx;
    for (size_t i = 0; i < count && picture_fits(ctx, count, MAX_NUMBERS, "numbers"); i++) {
        add_path(self, numbers[i]);
    }
    sort_stations(self);
    if (!self->is_path) {
        add_forks(self);
        sort_stations(self);
    }
    for (size_t i = 0; i < self->count && picture_fits(ctx, self->count, MAX_NUMBERS, "numbers");
         i++) {
        char *text = NULL;
        const onag_status status =
            onag_number_to_string(ctx, &text, self->stations[i].number, ONAG_UNICODE);
        self->stations[i].label = short_label(ctx, take_string(ctx, status, &text));
    }
    link_range(self, 0, self->count, self->count);
}

/* ---- Edges ---- */

typedef struct branch {
    pen stroke;
    const char *sign;   /* "…" unless all its signs are alike */
    const char *length; /* NULL unless it is a run of several */
} branch;

static branch branch_to(const tree *self, size_t index)
{
    onag_context *ctx = self->ctx;
    const station *child = &self->stations[index];
    const onag_ordinal *start = self->stations[child->parent].day;
    const onag_ordinal *length = combine(ctx, onag_ordinal_sub, child->day, start);
    if (is_before(ctx, run_length(ctx, child->number, start), length)) {
        return (branch){{FAINT_INK, 2, true}, "…", NULL};
    }
    const bool is_long = is_before(ctx, small_ordinal(ctx, 1), length);
    const bool is_plus = index > child->parent;
    return (branch){{is_plus ? LEFT_BLUE : RIGHT_RED, 2, is_long},
                    is_plus ? "+" : "−",
                    is_long ? ordinal_label(ctx, length) : NULL};
}

static void write_dot(const tree *self, text_buffer *dot)
{
    dot_start(dot, "The tree of numbers", "graph [ordering=out]; edge [arrowhead=none];");
    for (size_t i = 0; i < self->count; i++) {
        dot_node(dot, i, self->stations[i].label, self->stations[i].is_given);
    }
    for (size_t i = 0; i < self->count; i++) {
        if (self->stations[i].parent != i) {
            const branch edge = branch_to(self, i);
            text_buffer label = text_start(self->ctx);
            text_printf(&label, edge.length != NULL ? "%s^(%s)" : "%s", edge.sign, edge.length);
            dot_edge(dot, self->stations[i].parent, i, edge.stroke, text_to_pool(&label));
        }
    }
    dot_end(dot, ONAG_DOT);
}

/* ---- Layout ---- */

typedef struct row {
    const onag_ordinal *day;
    const char *label;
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
        if (count == 0 || is_before(self->ctx, rows[count - 1].day, rows[i].day)) {
            text_buffer label = text_start(self->ctx);
            text_printf(&label, "day %s", ordinal_label(self->ctx, rows[i].day));
            rows[count++] = (row){rows[i].day, text_to_pool(&label), NULL};
        }
    }
    return count;
}

static long box_width(const station *at)
{
    const long width = label_width(at->label) + BOX_PADDING;
    return width > BOX_HEIGHT ? width : BOX_HEIGHT;
}

/* Each number has a column, wide enough for neighbours in a row to be clear of each other. Returns
 * the width that they take. */
static long place_stations(const tree *self, row *rows)
{
    long step = self->is_path ? PATH_STEP : COLUMN_STEP;
    for (size_t i = 0; i < self->count; i++) {
        station *at = &self->stations[i];
        while (is_before(self->ctx, rows[at->row].day, at->day)) {
            at->row++;
        }
        const station *neighbour = rows[at->row].last;
        if (neighbour != NULL) {
            const long needed =
                (box_width(at) + box_width(neighbour) + BOX_PADDING) / 2 / (at - neighbour);
            step = needed > step ? needed : step;
        }
        rows[at->row].last = at;
    }
    long start = 0;
    for (size_t i = 0; i < self->count; i++) {
        const long overhang = box_width(&self->stations[i]) / 2 - (long)i * step;
        start = overhang > start ? overhang : start;
    }
    long width = 0;
    for (size_t i = 0; i < self->count; i++) {
        station *at = &self->stations[i];
        at->x = start + (long)i * step;
        width = at->x + box_width(at) / 2 > width ? at->x + box_width(at) / 2 : width;
    }
    return width;
}

static point place(const station *at, point origin)
{
    return (point){origin.x + at->x, origin.y + (long)at->row * ROW_HEIGHT};
}

static void draw_branch(const tree *self, text_buffer *svg, size_t index, point origin)
{
    const branch edge = branch_to(self, index);
    const point from = place(&self->stations[self->stations[index].parent], origin);
    const point to = place(&self->stations[index], origin);
    svg_line(svg, from, to, edge.stroke);
    if (self->is_path) {
        /* Above the edge, on the side that it leans to. */
        const bool is_rightwards = to.x > from.x;
        const point middle = {(from.x + to.x) / 2 + (is_rightwards ? 14 : -14),
                              (from.y + to.y) / 2 - 7};
        svg_label(svg, middle, is_rightwards ? ANCHOR_START : ANCHOR_END, edge.stroke.colour,
                  edge.sign, edge.length);
    }
}

static void write_svg(const tree *self, text_buffer *svg)
{
    row *rows = pool_array(self->ctx, self->count, sizeof *rows);
    if (rows == NULL) {
        return;
    }
    const size_t row_count = make_rows(self, rows);
    point origin = {0, MARGIN + BOX_HEIGHT / 2};
    for (size_t i = 0; i < row_count; i++) {
        const long end = label_width(rows[i].label) + 2L * MARGIN;
        origin.x = end > origin.x ? end : origin.x;
    }
    const point size = {origin.x + place_stations(self, rows) + 2L * MARGIN,
                        2 * origin.y + ((long)row_count - 1) * ROW_HEIGHT};
    svg_start(svg, size, "The tree of numbers");
    for (size_t i = 0; i < row_count; i++) {
        const long y = origin.y + (long)i * ROW_HEIGHT;
        svg_label(svg, (point){MARGIN, y}, ANCHOR_START, FAINT_INK, rows[i].label, NULL);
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
        svg_label(svg, centre, ANCHOR_MIDDLE, at->is_given ? INK : FAINT_INK, at->label, NULL);
    }
    svg_end(svg);
}

onag_status onag_draw_numbers(onag_context *ctx, char **out, const onag_number *const *numbers,
                              size_t count, onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out, some_item(numbers, count));
    const size_t mark = pool_mark(ctx);
    text_buffer picture = text_start(ctx);
    tree self = {.ctx = ctx, .is_path = count == 1};
    if (count == 0) {
        fail(ctx, ONAG_DOMAIN, "there is nothing to draw in an empty list");
    }
    choose_stations(&self, numbers, count);
    if (!failed(ctx)) {
        (format == ONAG_DOT ? write_dot : write_svg)(&self, &picture);
    }
    mem_free(ctx, self.stations);
    pool_drain(ctx, mark);
    return finish_text(&picture, out);
}
