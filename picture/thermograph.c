/* A thermograph, with both axes to one scale so that its slanted walls are at 45 degrees. */
#include "base/budget.h"
#include "base/object.h"
#include "picture/svg.h"

enum {
    PLOT_HEIGHT = 340,
    LEAST_PLOT_WIDTH = 200,
    PADDING = 40, /* between the walls and the ends of the value axis */
    TICK = 5,
    MAX_TICKS = 64
};

typedef enum axis { VALUES, TEMPERATURES } axis;

typedef struct tick {
    long at; /* pixels right of the mast, or above temperature 0 */
    const char *label;
} tick;

/* A point of the diagram, by axis. */
typedef struct spot {
    const onag_number *on[2];
} spot;

typedef struct plot {
    onag_context *ctx;
    onag_number_list *walls[2][2]; /* the corners, by player and axis */
    spot origin;                   /* the mean, and temperature 0 */
    const onag_number *lowest;     /* the temperature at the foot of the picture */
    const onag_number *height;     /* from there to the foot of the mast */
    tick ticks[2][MAX_TICKS];
    size_t tick_count[2];
} plot;

/* ---- Numbers, in the pool and with sticky failure ---- */

static const onag_number *integer(onag_context *ctx, long n)
{
    onag_number *x = NULL;
    return take_object(ctx, onag_number_from_long(ctx, &x, n), (void *)&x);
}

typedef onag_status operation_fn(onag_context *ctx, onag_number **out, const onag_number *x,
                                 const onag_number *y);

static const onag_number *apply(onag_context *ctx, operation_fn *operation, const onag_number *x,
                                const onag_number *y)
{
    onag_number *z = NULL;
    return take_object(ctx, operation(ctx, &z, x, y), (void *)&z);
}

static int compare(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    int sign = 0;
    succeeded(ctx, onag_number_compare(ctx, &sign, x, y));
    return sign;
}

/* To the integer nearest to its standard part, which must be small. */
static long rounded(onag_context *ctx, const onag_number *x)
{
    onag_number *y = NULL;
    mpz_t n;
    mpz_init(n);
    succeeded(ctx, onag_number_standard(ctx, &y, x));
    const onag_number *half = apply(ctx, onag_number_div, integer(ctx, 1), integer(ctx, 2));
    succeeded(ctx, onag_number_floor(ctx, &y, apply(ctx, onag_number_add, y, half)));
    succeeded(ctx, onag_number_to_mpz(ctx, n, y));
    const long result = mpz_get_si(n);
    mpz_clear(n);
    onag_number_release(ctx, y);
    return result;
}

/* ---- The plot ---- */

static size_t corner_count(const plot *self, onag_player player)
{
    return onag_number_list_count(self->walls[player][VALUES]);
}

static spot corner_at(const plot *self, onag_player player, size_t index)
{
    return (spot){{onag_number_list_get(self->walls[player][VALUES], index),
                   onag_number_list_get(self->walls[player][TEMPERATURES], index)}};
}

static spot foot_of_mast(const plot *self)
{
    return corner_at(self, ONAG_LEFT, corner_count(self, ONAG_LEFT) - 1);
}

static spot spot_on_wall(const plot *self, onag_player player, const onag_number *t)
{
    onag_context *ctx = self->ctx;
    size_t next = 0;
    while (next + 1 < corner_count(self, player) &&
           compare(ctx, corner_at(self, player, next).on[TEMPERATURES], t) < 0) {
        next++;
    }
    const spot above = corner_at(self, player, next);
    const onag_number *drop = apply(ctx, onag_number_sub, above.on[TEMPERATURES], t);
    if (compare(ctx, drop, integer(ctx, 0)) <= 0 ||
        compare(ctx, corner_at(self, player, next - 1).on[VALUES], above.on[VALUES]) == 0) {
        return (spot){{above.on[VALUES], t}};
    }
    return (spot){{apply(ctx, player == ONAG_LEFT ? onag_number_add : onag_number_sub,
                         above.on[VALUES], drop),
                   t}};
}

/* A hot short game is shown from a little below 0, and any other from the foot of its walls. A
 * quarter of the height is the mast. */
static void choose_scale(plot *self)
{
    onag_context *ctx = self->ctx;
    const onag_number *t = foot_of_mast(self).on[TEMPERATURES];
    self->origin = (spot){{foot_of_mast(self).on[VALUES], integer(ctx, 0)}};
    self->lowest = corner_at(self, ONAG_LEFT, 0).on[TEMPERATURES];
    if (compare(ctx, t, integer(ctx, 0)) <= 0) {
        self->height = integer(ctx, 1);
        return;
    }
    const onag_number *margin = apply(ctx, onag_number_div, t, integer(ctx, -4));
    self->lowest = compare(ctx, margin, self->lowest) > 0 ? margin : self->lowest;
    self->height = apply(ctx, onag_number_sub, t, self->lowest);
}

static long pixels(const plot *self, axis along, const onag_number *x)
{
    onag_context *ctx = self->ctx;
    const onag_number *share = apply(
        ctx, onag_number_div, apply(ctx, onag_number_sub, x, self->origin.on[along]), self->height);
    const long offset =
        rounded(ctx, apply(ctx, onag_number_mul, share, integer(ctx, PLOT_HEIGHT * 3 / 4)));
    return along == VALUES ? -offset : offset;
}

/* Earlier ticks matter more: one whose label would touch theirs is left out. */
static void add_tick(plot *self, axis along, const onag_number *x)
{
    const tick next = {pixels(self, along, x), number_label(self->ctx, x)};
    bool has_room = self->tick_count[along] < MAX_TICKS;
    for (size_t i = 0; has_room && i < self->tick_count[along]; i++) {
        const tick other = self->ticks[along][i];
        const long room = along == VALUES
                              ? (label_width(next.label) + label_width(other.label)) / 2 + 10
                              : FONT_SIZE + 2;
        has_room = next.at - other.at >= room || other.at - next.at >= room;
    }
    if (has_room) {
        self->ticks[along][self->tick_count[along]++] = next;
    }
}

static void add_ticks(plot *self, spot at)
{
    add_tick(self, VALUES, at.on[VALUES]);
    add_tick(self, TEMPERATURES, at.on[TEMPERATURES]);
}

/* The mast, then the stops, then the other corners. */
static void choose_ticks(plot *self)
{
    add_ticks(self, foot_of_mast(self));
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        add_ticks(self, spot_on_wall(self, player, integer(self->ctx, 0)));
    }
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        for (size_t i = corner_count(self, player); i-- > 0 && budget_poll(self->ctx);) {
            const spot at = corner_at(self, player, i);
            if (compare(self->ctx, at.on[TEMPERATURES], self->lowest) >= 0) {
                add_ticks(self, at);
            }
        }
    }
}

static point place(const plot *self, point origin, spot at)
{
    return (point){origin.x + pixels(self, VALUES, at.on[VALUES]),
                   origin.y - pixels(self, TEMPERATURES, at.on[TEMPERATURES])};
}

static point foot_of_wall(const plot *self, point origin, onag_player player)
{
    return place(self, origin, spot_on_wall(self, player, self->lowest));
}

/* Returns the foot of the mast. */
static point draw_wall(const plot *self, text_buffer *svg, point origin, onag_player player)
{
    point from = foot_of_wall(self, origin, player);
    for (size_t i = 0; i < corner_count(self, player) && budget_poll(self->ctx); i++) {
        const spot at = corner_at(self, player, i);
        if (compare(self->ctx, at.on[TEMPERATURES], self->lowest) > 0) {
            const point to = place(self, origin, at);
            svg_line(svg, from, to, (pen){player == ONAG_LEFT ? LEFT_BLUE : RIGHT_RED, 3, false});
            from = to;
        }
    }
    return from;
}

static long widest_label(const plot *self, axis along)
{
    long widest = 0;
    for (size_t i = 0; i < self->tick_count[along]; i++) {
        const long width = label_width(self->ticks[along][i].label);
        widest = width > widest ? width : widest;
    }
    return widest;
}

static void draw_axes(const plot *self, text_buffer *svg, point origin, point top_left,
                      point bottom_right)
{
    const pen rule = {RULE_GREY, 1, false};
    const pen ink = {FAINT_INK, 1, false};
    for (size_t i = 0; i < self->tick_count[TEMPERATURES]; i++) {
        const tick mark = self->ticks[TEMPERATURES][i];
        const point left = {top_left.x - TICK, origin.y - mark.at};
        svg_line(svg, left, (point){bottom_right.x, left.y}, rule);
        svg_label(svg, (point){left.x - TICK, left.y}, ANCHOR_END, INK, mark.label);
    }
    for (size_t i = 0; i < self->tick_count[VALUES]; i++) {
        const tick mark = self->ticks[VALUES][i];
        const point foot = {origin.x + mark.at, bottom_right.y + TICK};
        svg_line(svg, foot, (point){foot.x, top_left.y}, rule);
        svg_label(svg, (point){foot.x, foot.y + FONT_SIZE}, ANCHOR_MIDDLE, INK, mark.label);
    }
    svg_line(svg, top_left, (point){top_left.x, bottom_right.y}, ink);
    svg_line(svg, (point){top_left.x, origin.y}, (point){bottom_right.x, origin.y}, ink);
    svg_label(svg, (point){MARGIN, top_left.y - MARGIN}, ANCHOR_START, FAINT_INK, "temperature");
    svg_label(svg, (point){(top_left.x + bottom_right.x) / 2, bottom_right.y + 3L * FONT_SIZE},
              ANCHOR_MIDDLE, FAINT_INK, "← value");
}

static void draw_plot(const plot *self, text_buffer *svg)
{
    const long left = foot_of_wall(self, (point){0, 0}, ONAG_LEFT).x;
    const point right = foot_of_wall(self, (point){0, 0}, ONAG_RIGHT);
    long padding = PADDING + widest_label(self, VALUES) / 2;
    if (right.x - left + 2 * padding < LEAST_PLOT_WIDTH) {
        padding = (LEAST_PLOT_WIDTH - right.x + left) / 2;
    }
    const point top_left = {MARGIN + widest_label(self, TEMPERATURES) + 2L * TICK, 5L * MARGIN / 2};
    const point origin = {top_left.x + padding - left, top_left.y + PLOT_HEIGHT - right.y};
    const point bottom_right = {origin.x + right.x + padding, top_left.y + PLOT_HEIGHT};
    svg_start(svg, (point){bottom_right.x + MARGIN, bottom_right.y + 3L * FONT_SIZE + MARGIN},
              "A thermograph");
    draw_axes(self, svg, origin, top_left, bottom_right);
    draw_wall(self, svg, origin, ONAG_LEFT);
    const point mast = draw_wall(self, svg, origin, ONAG_RIGHT);
    svg_line(svg, mast, (point){mast.x, top_left.y}, (pen){INK, 3, false});
    svg_circle(svg, mast, 4, INK, (pen){INK, 1, false});
    svg_end(svg);
}

static onag_status finish_plot(onag_context *ctx, size_t mark, char **out, const onag_mixed *m,
                               onag_picture_format format)
{
    text_buffer svg = text_start(ctx);
    plot self = {.ctx = ctx};
    require_svg(ctx, format, "a thermograph");
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        onag_number_list **wall = self.walls[player];
        succeeded(ctx, onag_mixed_wall(ctx, &wall[VALUES], &wall[TEMPERATURES], m, player));
        pool_adopt(ctx, wall[VALUES]);
        pool_adopt(ctx, wall[TEMPERATURES]);
    }
    if (!failed(ctx)) {
        choose_scale(&self);
        choose_ticks(&self);
        draw_plot(&self, &svg);
    }
    pool_drain(ctx, mark);
    return finish_text(&svg, out);
}

onag_status onag_draw_thermograph(onag_context *ctx, char **out, onag_game g,
                                  onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    onag_mixed *m = NULL;
    succeeded(ctx, onag_mixed_make(ctx, &m, integer(ctx, 0), g));
    return finish_plot(ctx, mark, out, pool_adopt(ctx, m), format);
}

onag_status onag_draw_mixed_thermograph(onag_context *ctx, char **out, const onag_mixed *m,
                                        onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out, m);
    return finish_plot(ctx, pool_mark(ctx), out, m, format);
}
