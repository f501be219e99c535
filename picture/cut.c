/* A cut closing in on its number: a row for each pair of options, the nearest last. */
#include "base/budget.h"
#include "base/sort.h"
#include "picture/scale.h"
#include "picture/svg.h"

enum {
    MAX_ROWS = 6,
    MAX_TRIED_ELEMENTS = 48, /* of a sequence, which may repeat itself */
    MAX_ITEMS = 200,
    REACH = 320,
    ROW_HEIGHT = 40,
    LABEL_GAP = 12
};

typedef struct side {
    const onag_number **options; /* the farthest first */
    size_t count;
    bool goes_on; /* past the last row */
    const char *labels[MAX_ROWS];
    long distances[MAX_ROWS];
} side;

/* Adds the first elements that differ. Returns whether it left any out. */
static bool add_elements(onag_context *ctx, side *self, const onag_sequence *s)
{
    mpz_t n;
    mpz_t last;
    mpz_inits(n, last, NULL);
    const bool ends = onag_sequence_range(s, n, last);
    const size_t start = self->count;
    for (size_t tried = 0; tried < MAX_TRIED_ELEMENTS && self->count - start < MAX_ROWS &&
                           (!ends || mpz_cmp(n, last) <= 0) && budget_poll(ctx);
         tried++, mpz_add_ui(n, n, 1)) {
        onag_number *x = NULL;
        take_object(ctx, onag_sequence_element(ctx, &x, s, n), &x);
        if (self->count == start || order_of(ctx, x, self->options[self->count - 1]) != 0) {
            self->options[self->count++] = x;
        }
    }
    const bool has_more = !ends || mpz_cmp(n, last) <= 0;
    mpz_clears(n, last, NULL);
    return has_more && self->count - start > 1;
}

static int by_descending_number(onag_context *ctx, const void *first, const void *second)
{
    return -by_first_number(ctx, first, second);
}

static side choose_options(onag_context *ctx, const onag_cut *cut, onag_player player)
{
    const size_t items = onag_cut_count(cut, player);
    side self = {.options = pool_array(ctx, items, MAX_ROWS * sizeof(onag_number *))};
    for (size_t i = 0; i < items && picture_fits(ctx, items, MAX_ITEMS, "options"); i++) {
        self.goes_on |= add_elements(ctx, &self, onag_cut_get(cut, player, i));
    }
    if (failed(ctx)) {
        return (side){0};
    }
    sort_items(ctx, (void *)self.options, self.count, sizeof(onag_number *),
               player == ONAG_LEFT ? by_first_number : by_descending_number);
    size_t kept = 0;
    for (size_t i = 0; i < self.count; i++) {
        if (kept == 0 || order_of(ctx, self.options[i], self.options[kept - 1]) != 0) {
            self.options[kept++] = self.options[i];
        }
    }
    self.count = FLINT_MIN(kept, MAX_ROWS);
    self.options += kept - self.count;
    for (size_t i = 0; i < self.count; i++) {
        self.labels[i] = number_label(ctx, self.options[i]);
    }
    return self;
}

/* Returns whether the distances are to scale, as they are if every one is real. */
static bool measure(onag_context *ctx, side sides[2], const onag_number *x)
{
    const onag_number *widest = whole_number(ctx, 0);
    const onag_number *gaps[2][MAX_ROWS] = {{NULL}};
    bool are_real = true;
    for (size_t s = 0; s < 2; s++) {
        for (size_t i = 0; i < sides[s].count; i++) {
            gaps[s][i] = distance_between(ctx, sides[s].options[i], x);
            are_real = are_real && is_real_number(ctx, gaps[s][i]);
            widest = order_of(ctx, gaps[s][i], widest) > 0 ? gaps[s][i] : widest;
        }
    }
    for (size_t s = 0; s < 2; s++) {
        long distance = REACH;
        for (size_t i = 0; i < sides[s].count; i++, distance = distance * 7 / 10) {
            sides[s].distances[i] = are_real ? to_scale(ctx, gaps[s][i], widest, REACH) : distance;
        }
    }
    return are_real;
}

static long side_width(const side *self)
{
    long width = REACH / 4;
    for (size_t i = 0; i < self->count; i++) {
        width = FLINT_MAX(width, self->distances[i] + LABEL_GAP + label_width(self->labels[i]));
    }
    return width + MARGIN;
}

/* The shaded bar is what the options so far leave open. */
static void draw_side(text_buffer *svg, const side *self, onag_player player, point top,
                      size_t rows)
{
    const long direction = player == ONAG_LEFT ? -1 : 1;
    const char *colour = player == ONAG_LEFT ? LEFT_BLUE : RIGHT_RED;
    const anchor outwards = player == ONAG_LEFT ? ANCHOR_END : ANCHOR_START;
    long distance = REACH / 4;
    for (size_t i = 0; i < rows; i++) {
        const long y = top.y + (long)i * ROW_HEIGHT;
        distance = i < self->count ? self->distances[i] : distance;
        const long x = top.x + direction * distance;
        svg_box(svg, (point){FLINT_MIN(x, top.x), y - 7}, (point){distance, 14}, 0, TINT,
                (pen){TINT, 1, false});
        if (self->count > 0) {
            svg_line(svg, (point){x, y - 10}, (point){x, y + 10}, (pen){colour, 3, false});
        }
        if (i < self->count) {
            svg_label(svg, (point){x + direction * LABEL_GAP, y}, outwards, colour,
                      self->labels[i]);
        }
    }
    if (self->goes_on) {
        svg_label(svg,
                  (point){top.x + direction * (distance + LABEL_GAP),
                          top.y + (long)rows * ROW_HEIGHT - ROW_HEIGHT / 4},
                  outwards, colour, "⋮");
    }
}

static void write_svg(text_buffer *svg, const onag_cut *cut, const onag_number *x)
{
    onag_context *ctx = svg->ctx;
    side sides[] = {[ONAG_LEFT] = choose_options(ctx, cut, ONAG_LEFT),
                    [ONAG_RIGHT] = choose_options(ctx, cut, ONAG_RIGHT)};
    const bool is_to_scale = measure(ctx, sides, x);
    const char *name = number_label(ctx, x);
    const size_t rows = FLINT_MAX(sides[ONAG_LEFT].count, sides[ONAG_RIGHT].count);
    const long least = label_width(name) / 2 + MARGIN;
    const point top = {FLINT_MAX(side_width(&sides[ONAG_LEFT]), least), 3L * MARGIN};
    const long foot = top.y + (long)rows * ROW_HEIGHT + ROW_HEIGHT / 4;
    const point size = {top.x + FLINT_MAX(side_width(&sides[ONAG_RIGHT]), least),
                        foot + (is_to_scale ? 2L : 3L) * MARGIN + MARGIN / 2};
    svg_start(svg, size, "A cut and its number");
    svg_label(svg, (point){top.x - MARGIN, MARGIN}, ANCHOR_END, LEFT_BLUE, "Left");
    svg_label(svg, (point){top.x + MARGIN, MARGIN}, ANCHOR_START, RIGHT_RED, "Right");
    draw_side(svg, &sides[ONAG_LEFT], ONAG_LEFT, top, rows);
    draw_side(svg, &sides[ONAG_RIGHT], ONAG_RIGHT, top, rows);
    svg_line(svg, (point){top.x, MARGIN / 2}, (point){top.x, foot}, (pen){INK, 1, true});
    svg_circle(svg, (point){top.x, foot}, 4, INK, (pen){INK, 1, false});
    svg_label(svg, (point){top.x, foot + MARGIN + 4}, ANCHOR_MIDDLE, INK, name);
    if (!is_to_scale) {
        svg_label(svg, (point){size.x - MARGIN, size.y - MARGIN}, ANCHOR_END, FAINT_INK,
                  "not to scale");
    }
    svg_end(svg);
}

onag_status onag_draw_cut(onag_context *ctx, char **out, const onag_cut *cut,
                          onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out, cut);
    const size_t mark = pool_mark(ctx);
    text_buffer picture = text_start(ctx);
    onag_number *x = NULL;
    require_svg(ctx, format, "a cut");
    if (!failed(ctx) && take_object(ctx, onag_cut_value(ctx, &x, cut), &x) != NULL) {
        write_svg(&picture, cut, x);
    }
    pool_drain(ctx, mark);
    return finish_text(&picture, out);
}
