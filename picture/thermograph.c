/* A thermograph, with both axes to one scale so that its slanted walls are at 45 degrees. */
#include "base/budget.h"
#include "base/object.h"
#include "picture/svg.h"

#include <math.h>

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

typedef struct plot {
    onag_context *ctx;
    onag_thermograph *thermograph;
    mpq_t origin[2]; /* the mean, and temperature 0 */
    mpq_t lowest;    /* the temperature at the foot of the picture */
    mpq_t scale;     /* in pixels to the unit */
    tick ticks[2][MAX_TICKS];
    size_t tick_count[2];
} plot;

static size_t corner_count(const plot *self, onag_player player)
{
    return onag_thermograph_count(self->thermograph, player);
}

static void get_corner(const plot *self, mpq_t at[2], onag_player player, size_t index)
{
    succeeded(self->ctx, onag_thermograph_get(self->ctx, at[VALUES], at[TEMPERATURES],
                                              self->thermograph, player, index));
}

/* The point of a wall at a temperature, which is given in at[TEMPERATURES]. */
static void find_on_wall(const plot *self, mpq_t at[2], onag_player player)
{
    mpq_t below[2];
    mpq_t above[2];
    mpq_inits(below[0], below[1], above[0], above[1], NULL);
    size_t next = 0;
    do {
        mpq_swap(below[VALUES], above[VALUES]);
        get_corner(self, above, player, next++);
    } while (next < corner_count(self, player) &&
             mpq_cmp(above[TEMPERATURES], at[TEMPERATURES]) < 0);
    mpq_sub(above[TEMPERATURES], above[TEMPERATURES], at[TEMPERATURES]);
    mpq_set(at[VALUES], above[VALUES]);
    if (mpq_sgn(above[TEMPERATURES]) > 0 && !mpq_equal(below[VALUES], above[VALUES])) {
        (player == ONAG_LEFT ? mpq_add : mpq_sub)(at[VALUES], at[VALUES], above[TEMPERATURES]);
    }
    mpq_clears(below[0], below[1], above[0], above[1], NULL);
}

/* A hot game is shown from a little below 0, and any other from -1. A quarter of the height is the
 * mast. */
static void choose_scale(plot *self)
{
    mpq_t mast[2];
    mpq_inits(mast[0], mast[1], NULL);
    get_corner(self, mast, ONAG_LEFT, corner_count(self, ONAG_LEFT) - 1);
    mpq_set(self->origin[VALUES], mast[VALUES]);
    mpq_set_si(self->lowest, -1, 1);
    if (mpq_sgn(mast[TEMPERATURES]) <= 0) {
        mpq_set_ui(mast[TEMPERATURES], 0, 1);
    } else if (mpq_cmp_ui(mast[TEMPERATURES], 4, 1) < 0) {
        mpq_div_2exp(self->lowest, mast[TEMPERATURES], 2);
        mpq_neg(self->lowest, self->lowest);
    }
    mpq_sub(mast[TEMPERATURES], mast[TEMPERATURES], self->lowest);
    mpq_set_ui(self->scale, PLOT_HEIGHT * 3 / 4, 1);
    mpq_div(self->scale, self->scale, mast[TEMPERATURES]);
    mpq_clears(mast[0], mast[1], NULL);
}

static long pixels(const plot *self, axis along, const mpq_t x)
{
    mpq_t offset;
    mpq_init(offset);
    mpq_sub(offset, x, self->origin[along]);
    mpq_mul(offset, offset, self->scale);
    const long result = lround(mpq_get_d(offset));
    mpq_clear(offset);
    return along == VALUES ? -result : result;
}

static const char *rational_label(onag_context *ctx, const mpq_t x)
{
    onag_game g = {0};
    char *text = NULL;
    text_buffer label = text_start(ctx);
    succeeded(ctx, onag_game_from_mpq(ctx, &g, x));
    if (succeeded(ctx, onag_game_to_string(ctx, &text, g, ONAG_UNICODE))) {
        text_append(&label, text);
    }
    onag_string_free(ctx, text);
    return short_label(ctx, text_to_pool(&label));
}

/* Earlier ticks matter more: one whose label would touch theirs is left out. */
static void add_tick(plot *self, axis along, const mpq_t x)
{
    const tick next = {pixels(self, along, x), rational_label(self->ctx, x)};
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

/* The mast, then the stops, then the other corners. */
static void choose_ticks(plot *self)
{
    mpq_t at[2];
    mpq_inits(at[0], at[1], NULL);
    get_corner(self, at, ONAG_LEFT, corner_count(self, ONAG_LEFT) - 1);
    add_tick(self, VALUES, at[VALUES]);
    add_tick(self, TEMPERATURES, at[TEMPERATURES]);
    mpq_set_ui(at[TEMPERATURES], 0, 1);
    add_tick(self, TEMPERATURES, at[TEMPERATURES]);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        find_on_wall(self, at, player);
        add_tick(self, VALUES, at[VALUES]);
    }
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        for (size_t i = corner_count(self, player); i-- > 0 && budget_poll(self->ctx);) {
            get_corner(self, at, player, i);
            if (mpq_cmp(at[TEMPERATURES], self->lowest) >= 0) {
                add_tick(self, VALUES, at[VALUES]);
                add_tick(self, TEMPERATURES, at[TEMPERATURES]);
            }
        }
    }
    mpq_clears(at[0], at[1], NULL);
}

static point place(const plot *self, point origin, mpq_t at[2])
{
    return (point){origin.x + pixels(self, VALUES, at[VALUES]),
                   origin.y - pixels(self, TEMPERATURES, at[TEMPERATURES])};
}

static point foot_of_wall(const plot *self, point origin, onag_player player)
{
    mpq_t at[2];
    mpq_inits(at[0], at[1], NULL);
    mpq_set(at[TEMPERATURES], self->lowest);
    find_on_wall(self, at, player);
    const point foot = place(self, origin, at);
    mpq_clears(at[0], at[1], NULL);
    return foot;
}

/* Returns the foot of the mast. */
static point draw_wall(const plot *self, text_buffer *svg, point origin, onag_player player)
{
    point from = foot_of_wall(self, origin, player);
    mpq_t at[2];
    mpq_inits(at[0], at[1], NULL);
    for (size_t i = 0; i < corner_count(self, player) && budget_poll(self->ctx); i++) {
        get_corner(self, at, player, i);
        if (mpq_cmp(at[TEMPERATURES], self->lowest) > 0) {
            const point to = place(self, origin, at);
            svg_line(svg, from, to, (pen){player == ONAG_LEFT ? LEFT_BLUE : RIGHT_RED, 3, false});
            from = to;
        }
    }
    mpq_clears(at[0], at[1], NULL);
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
        svg_label(svg, (point){left.x - TICK, left.y}, ANCHOR_END, INK, mark.label, NULL);
    }
    for (size_t i = 0; i < self->tick_count[VALUES]; i++) {
        const tick mark = self->ticks[VALUES][i];
        const point foot = {origin.x + mark.at, bottom_right.y + TICK};
        svg_line(svg, foot, (point){foot.x, top_left.y}, rule);
        svg_label(svg, (point){foot.x, foot.y + FONT_SIZE}, ANCHOR_MIDDLE, INK, mark.label, NULL);
    }
    svg_line(svg, top_left, (point){top_left.x, bottom_right.y}, ink);
    svg_line(svg, (point){top_left.x, origin.y}, (point){bottom_right.x, origin.y}, ink);
    svg_label(svg, (point){MARGIN, top_left.y - MARGIN}, ANCHOR_START, FAINT_INK, "temperature",
              NULL);
    svg_label(svg, (point){(top_left.x + bottom_right.x) / 2, bottom_right.y + 3L * FONT_SIZE},
              ANCHOR_MIDDLE, FAINT_INK, "← value", NULL);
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

onag_status onag_draw_thermograph(onag_context *ctx, char **out, onag_game g,
                                  onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    text_buffer svg = text_start(ctx);
    plot self = {.ctx = ctx};
    require_svg(ctx, format, "a thermograph");
    if (succeeded(ctx, onag_game_thermograph(ctx, &self.thermograph, g))) {
        mpq_inits(self.origin[0], self.origin[1], self.lowest, self.scale, NULL);
        choose_scale(&self);
        choose_ticks(&self);
        if (!failed(ctx)) {
            draw_plot(&self, &svg);
        }
        mpq_clears(self.origin[0], self.origin[1], self.lowest, self.scale, NULL);
        onag_thermograph_release(ctx, self.thermograph);
    }
    pool_drain(ctx, mark);
    return finish_text(&svg, out);
}
