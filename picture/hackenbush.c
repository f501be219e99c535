/* Hackenbush: a breadth-first spanning tree stands on the ground, and other edges arch over it. */
#include "picture/hackenbush.h"

#include "base/budget.h"
#include "base/object.h"
#include "picture/graphviz.h"

#include <math.h>

enum { MAX_EDGES = 1000, SPACING = 64, RISE = 56, LOOP_RADIUS = 12, BEND = 26, GROUND = 0 };

typedef struct edge {
    size_t ends[2];
    onag_colour colour;
    long foot; /* where a loop on the ground stands */
} edge;

typedef struct vertex {
    bool is_standing;
    size_t parent;
    point at; /* y is its height, in edges */
} vertex;

typedef struct drawing {
    edge edges[MAX_EDGES];
    size_t edge_count;
    vertex vertices[MAX_EDGES + 1];
    size_t vertex_count;
    long width; /* taken so far */
    long height;
} drawing;

static void copy_board(drawing *self, const onag_board *board)
{
    self->vertex_count = onag_board_vertex_count(board);
    self->edge_count = onag_board_edge_count(board);
    for (size_t i = 0; i < self->edge_count; i++) {
        const onag_edge link = onag_board_edge(board, i);
        self->edges[i] = (edge){.ends = {link.from, link.to}, .colour = link.colour};
    }
}

/* Raises the vertices level by level. All of them reach the ground. */
static void raise_tree(drawing *self)
{
    self->vertices[GROUND].is_standing = true;
    for (long level = 0; level <= self->height; level++) {
        for (size_t i = 0; i < 2 * self->edge_count; i++) {
            const edge *link = &self->edges[i / 2];
            const size_t from = link->ends[i % 2];
            vertex *to = &self->vertices[link->ends[1 - i % 2]];
            if (self->vertices[from].is_standing && self->vertices[from].at.y == level &&
                !to->is_standing) {
                *to = (vertex){true, from, {0, level + 1}};
                self->height = level + 1;
            }
        }
    }
}

static long take_column(drawing *self)
{
    self->width += SPACING;
    return self->width - SPACING / 2;
}

/* Each leaf has a column, and each other vertex is centred under its children. */
static void spread_tree(onag_context *ctx, drawing *self, size_t root)
{
    long first = -1;
    long last = -1;
    for (size_t v = 1; v < self->vertex_count && stack_check(ctx); v++) {
        if (self->vertices[v].parent == root) {
            spread_tree(ctx, self, v);
            last = self->vertices[v].at.x;
            first = first < 0 ? last : first;
        }
    }
    self->vertices[root].at.x =
        first >= 0 || root == GROUND ? (first + last) / 2 : take_column(self);
}

static bool joins_the_same(const edge *a, const edge *b)
{
    return (a->ends[0] == b->ends[0] && a->ends[1] == b->ends[1]) ||
           (a->ends[0] == b->ends[1] && a->ends[1] == b->ends[0]);
}

/* How many earlier edges have the same ends. */
static long parallels(const drawing *self, size_t index)
{
    long count = 0;
    for (size_t i = 0; i < index; i++) {
        count += joins_the_same(&self->edges[i], &self->edges[index]);
    }
    return count;
}

static point place(const drawing *self, size_t v, point ground)
{
    return (point){ground.x + self->vertices[v].at.x, ground.y - RISE * self->vertices[v].at.y};
}

static void draw_edge(const drawing *self, text_buffer *svg, size_t index, point ground)
{
    const edge *link = &self->edges[index];
    const pen stroke = {ink_of(link->colour), 5, false};
    const size_t earlier_end = link->ends[0] < link->ends[1] ? link->ends[0] : link->ends[1];
    const point to = place(self, link->ends[0] + link->ends[1] - earlier_end, ground);
    const point from =
        earlier_end == GROUND ? (point){to.x, ground.y} : place(self, earlier_end, ground);
    const long rank = parallels(self, index);
    if (link->ends[0] == link->ends[1]) {
        const long radius = LOOP_RADIUS + (earlier_end == GROUND ? 0 : rank * 7);
        const long x = earlier_end == GROUND ? ground.x + link->foot : to.x;
        svg_circle(svg, (point){x, to.y - radius}, radius, "none", stroke);
        return;
    }
    /* Parallel edges bend to alternate sides; level ones arch upwards, clear of what is between. */
    const double across = (double)(to.x - from.x);
    const double down = (double)(to.y - from.y);
    const bool is_level = from.y == to.y;
    const long steps = is_level ? rank + 1 : rank % 2 == 0 ? -rank / 2 : (rank + 1) / 2;
    const double bend =
        (double)(BEND * steps) / hypot(across, down) * (is_level && across < 0 ? -1 : 1);
    const point towards = {(from.x + to.x) / 2 + lround(down * bend),
                           (from.y + to.y) / 2 - lround(across * bend)};
    svg_curve(svg, from, towards, to, stroke);
}

static void write_svg(drawing *self, text_buffer *svg)
{
    spread_tree(svg->ctx, self, GROUND);
    long most_parallels = 0;
    for (size_t i = 0; i < self->edge_count; i++) {
        if (self->edges[i].ends[0] == GROUND && self->edges[i].ends[1] == GROUND) {
            self->edges[i].foot = take_column(self);
        }
        most_parallels = parallels(self, i) > most_parallels ? parallels(self, i) : most_parallels;
    }
    const long room = MARGIN + 2L * LOOP_RADIUS + most_parallels * BEND / 2;
    const point ground = {room, room + RISE * self->height};
    const point size = {self->width + 2 * room, ground.y + MARGIN};
    svg_start(svg, size, "Hackenbush");
    for (size_t i = 0; i < self->edge_count; i++) {
        draw_edge(self, svg, i, ground);
    }
    svg_line(svg, (point){MARGIN / 2, ground.y + 2}, (point){size.x - MARGIN / 2, ground.y + 2},
             (pen){INK, 5, false});
    for (size_t v = 1; v < self->vertex_count; v++) {
        svg_circle(svg, place(self, v, ground), 5, PAPER, (pen){INK, 2, false});
    }
    svg_end(svg);
}

static void write_dot(const drawing *self, text_buffer *dot)
{
    dot_start(dot, "Hackenbush", "graph [rankdir=BT]; edge [arrowhead=none];");
    for (size_t v = 0; v < self->vertex_count; v++) {
        dot_node(dot, v, v == GROUND ? "ground" : "", v == GROUND);
    }
    for (size_t i = 0; i < self->edge_count; i++) {
        const size_t *ends = self->edges[i].ends;
        const size_t lower = self->vertices[ends[1]].at.y < self->vertices[ends[0]].at.y;
        dot_edge(dot, ends[lower], ends[1 - lower], (pen){ink_of(self->edges[i].colour), 3, false},
                 "");
    }
    dot_end(dot, ONAG_DOT);
}

void draw_hackenbush(text_buffer *picture, const onag_board *board, onag_picture_format format)
{
    drawing *self = pool_array(picture->ctx, 1, sizeof *self);
    if (self == NULL ||
        !picture_fits(picture->ctx, onag_board_edge_count(board), MAX_EDGES, "edges")) {
        return;
    }
    copy_board(self, board);
    raise_tree(self);
    if (format == ONAG_DOT) {
        write_dot(self, picture);
    } else {
        write_svg(self, picture);
    }
}
