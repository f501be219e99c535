/* Pictures of positions, by the kind of their boards. */
#include "base/object.h"
#include "picture/graphviz.h"
#include "picture/hackenbush.h"

#include <string.h>

#define BLOCKED "#4a4a4a"

enum {
    SQUARE = 48,
    MAX_SQUARES = 10000,
    COUNTER = 22,
    MAX_STACKED_COUNTERS = 16,
    MAX_HEAPS = 200,
    MAX_ARCS = 500
};

/* ---- Grids ---- */

/* A pawn shows the way that it moves, a stone nothing, and any other piece its initial. */
static void label_piece(text_buffer *svg, point centre, onag_square square)
{
    const char initial[] = {(char)(square.piece[0] - 'a' + 'A'), '\0'};
    const char *label = strcmp(square.piece, "stone") == 0 ? "" : initial;
    if (strcmp(square.piece, "pawn") == 0) {
        label = square.colour == ONAG_BLUE ? "↑" : "↓";
    }
    svg_label(svg, centre, ANCHOR_MIDDLE, PAPER, label);
}

static void draw_square(text_buffer *svg, point corner, onag_square square)
{
    svg_box(svg, corner, (point){SQUARE, SQUARE}, 0, square.is_blocked ? BLOCKED : TINT,
            (pen){FAINT_INK, 1, false});
    if (square.piece != NULL && strcmp(square.piece, "domino") == 0) {
        const char *ink = ink_of(square.colour);
        svg_box(svg, (point){corner.x + SQUARE * 3 / 8, corner.y + SQUARE / 8},
                (point){SQUARE / 4, SQUARE * 3 / 4}, 2, ink, (pen){ink, 1, false});
    } else if (square.piece != NULL) {
        const point centre = {corner.x + SQUARE / 2, corner.y + SQUARE / 2};
        const char *ink = ink_of(square.colour);
        svg_circle(svg, centre, SQUARE * 3 / 8, ink, (pen){ink, 1, false});
        label_piece(svg, centre, square);
    }
}

static void draw_grid(text_buffer *svg, const char *title, const onag_board *board)
{
    const size_t rows = onag_board_rows(board);
    const size_t columns = onag_board_columns(board);
    if (!picture_fits(svg->ctx, rows * columns, MAX_SQUARES, "squares")) {
        return;
    }
    svg_start(svg, (point){(long)columns * SQUARE + 2L * MARGIN, (long)rows * SQUARE + 2L * MARGIN},
              title);
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            draw_square(svg, (point){MARGIN + (long)column * SQUARE, MARGIN + (long)row * SQUARE},
                        onag_board_square(board, row, column));
        }
    }
    svg_end(svg);
}

/* ---- Heaps ---- */

typedef struct stack {
    long counters; /* that are drawn */
    bool is_cut;   /* the heap has more */
    const char *label;
    long width;
} stack;

static stack stack_of(onag_context *ctx, const onag_ordinal *size)
{
    mpz_t count;
    mpz_init(count);
    succeeded(ctx, onag_ordinal_to_mpz(ctx, count, size));
    stack heap = {.is_cut =
                      recover(ctx, ONAG_DOMAIN) || mpz_cmp_ui(count, MAX_STACKED_COUNTERS) > 0};
    heap.counters = heap.is_cut ? MAX_STACKED_COUNTERS : mpz_get_si(count);
    mpz_clear(count);
    heap.label = ordinal_label(ctx, size);
    heap.width = label_width(heap.label) + COUNTER * 3 / 2;
    return heap;
}

/* A tall heap has dots in place of the middle of its counters. */
static void draw_heap(text_buffer *svg, point foot, stack heap)
{
    for (long i = 0; i < heap.counters; i++) {
        const point centre = {foot.x, foot.y - COUNTER / 2 - i * COUNTER};
        if (heap.is_cut && i == MAX_STACKED_COUNTERS - 3) {
            svg_label(svg, centre, ANCHOR_MIDDLE, INK, "⋮");
        } else {
            svg_circle(svg, centre, COUNTER / 2 - 2, EITHER_GREEN, (pen){EITHER_GREEN, 1, false});
        }
    }
    svg_label(svg, (point){foot.x, foot.y + FONT_SIZE}, ANCHOR_MIDDLE, INK, heap.label);
}

static void draw_heaps(text_buffer *svg, const char *title, const onag_ordinal *const *sizes,
                       size_t count)
{
    if (!picture_fits(svg->ctx, count, MAX_HEAPS, "heaps")) {
        return;
    }
    stack heaps[MAX_HEAPS];
    point end = {MARGIN, MARGIN};
    for (size_t i = 0; i < count; i++) {
        heaps[i] = stack_of(svg->ctx, sizes[i]);
        const long floor = MARGIN + heaps[i].counters * COUNTER;
        end = (point){end.x + heaps[i].width, floor > end.y ? floor : end.y};
    }
    svg_start(svg, (point){end.x + MARGIN, end.y + FONT_SIZE + MARGIN}, title);
    svg_line(svg, (point){MARGIN, end.y}, end, (pen){INK, 2, false});
    long x = MARGIN;
    for (size_t i = 0; i < count; i++) {
        draw_heap(svg, (point){x + heaps[i].width / 2, end.y}, heaps[i]);
        x += heaps[i].width;
    }
    svg_end(svg);
}

static const onag_ordinal *const *heaps_on(onag_context *ctx, const onag_board *board)
{
    const size_t count = onag_board_heap_count(board);
    const onag_ordinal **sizes = pool_array(ctx, count, sizeof(onag_ordinal *));
    mpz_t size;
    mpz_init(size);
    for (size_t i = 0; i < count && succeeded(ctx, onag_board_heap(ctx, size, board, i)); i++) {
        onag_ordinal *heap = NULL;
        sizes[i] = take_object(ctx, onag_ordinal_from_mpz(ctx, &heap, size), (void *)&heap);
    }
    mpz_clear(size);
    return sizes;
}

onag_status onag_draw_heaps(onag_context *ctx, char **out, const onag_ordinal *const *sizes,
                            size_t count, onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out, some_item(sizes, count));
    const size_t mark = pool_mark(ctx);
    text_buffer svg = text_start(ctx);
    require_svg(ctx, format, "this board");
    draw_heaps(&svg, "nim", sizes, count);
    pool_drain(ctx, mark);
    return finish_text(&svg, out);
}

/* ---- Directed graphs ---- */

static void draw_digraph(text_buffer *dot, const char *title, const onag_board *board,
                         onag_picture_format format)
{
    if (!picture_fits(dot->ctx, onag_board_edge_count(board), MAX_ARCS, "arcs")) {
        return;
    }
    dot_start(dot, title, "graph [rankdir=LR];");
    size_t tokens[2] = {0, 0};
    size_t token_count = 0;
    for (size_t i = 0; i < onag_board_vertex_count(board); i++) {
        const onag_vertex vertex = onag_board_vertex(board, i);
        dot_node(dot, i, short_label(dot->ctx, vertex.name), vertex.has_token);
        if (vertex.has_token && token_count < 2) {
            tokens[token_count++] = i;
        }
    }
    /* Only a loopy game with two sides has two starts. */
    if (token_count == 2) {
        text_printf(dot,
                    "  node [shape=plain, style=\"\", fontcolor=\"" FAINT_INK "\"];\n"
                    "  onside -> n%zu [style=invis];\n  offside -> n%zu [style=invis];\n",
                    tokens[0], tokens[1]);
    }
    for (size_t i = 0; i < onag_board_edge_count(board); i++) {
        const onag_edge arc = onag_board_edge(board, i);
        dot_edge(dot, arc.from, arc.to, (pen){ink_of(arc.colour), 2, false}, "");
    }
    dot_end(dot, format);
}

/* ---- Graphs to colour ---- */

/* A ring shows who may take a vertex, which is dark if neither may. */
static void draw_graph(text_buffer *dot, const char *title, const onag_board *board,
                       onag_picture_format format)
{
    if (!picture_fits(dot->ctx, onag_board_edge_count(board), MAX_ARCS, "edges") ||
        !picture_fits(dot->ctx, onag_board_vertex_count(board), MAX_ARCS, "vertices")) {
        return;
    }
    dot_start(dot, title,
              "graph [layout=neato, overlap=scale]; node [shape=circle, penwidth=3]; "
              "edge [arrowhead=none];");
    for (size_t i = 0; i < onag_board_vertex_count(board); i++) {
        const onag_vertex vertex = onag_board_vertex(board, i);
        const bool is_taken = vertex.colour == ONAG_NO_COLOUR;
        text_printf(dot, "  node [color=\"%s\", fillcolor=\"%s\", fontcolor=\"%s\"];\n",
                    is_taken ? BLOCKED : ink_of(vertex.colour), is_taken ? BLOCKED : PAPER,
                    is_taken ? PAPER : INK);
        dot_node(dot, i, vertex.name, false);
    }
    for (size_t i = 0; i < onag_board_edge_count(board); i++) {
        const onag_edge link = onag_board_edge(board, i);
        dot_edge(dot, link.from, link.to, (pen){FAINT_INK, 2, false}, "");
    }
    dot_end(dot, format);
}

static void draw_board(text_buffer *picture, const char *title, const onag_board *board,
                       onag_picture_format format)
{
    switch (onag_board_kind_of(board)) {
    case ONAG_BOARD_GRID:
        require_svg(picture->ctx, format, "this board");
        draw_grid(picture, title, board);
        break;
    case ONAG_BOARD_HEAPS:
        require_svg(picture->ctx, format, "this board");
        draw_heaps(picture, title, heaps_on(picture->ctx, board), onag_board_heap_count(board));
        break;
    case ONAG_BOARD_DRAWING:
        draw_hackenbush(picture, board, format);
        break;
    case ONAG_BOARD_DIGRAPH:
        draw_digraph(picture, title, board, format);
        break;
    case ONAG_BOARD_GRAPH:
        draw_graph(picture, title, board, format);
        break;
    }
}

onag_status onag_draw_position(onag_context *ctx, char **out, const onag_position *p,
                               onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out, p);
    const size_t mark = pool_mark(ctx);
    text_buffer picture = text_start(ctx);
    onag_board *board = NULL;
    if (onag_position_kind_of(p) != ONAG_POSITION_BOARD) {
        fail(ctx, ONAG_DOMAIN, "only one board of a built-in ruleset can be drawn at a time");
    } else if (succeeded(ctx, onag_board_from_position(ctx, &board, p))) {
        draw_board(&picture, onag_position_ruleset(p), board, format);
    }
    onag_board_release(ctx, board);
    pool_drain(ctx, mark);
    return finish_text(&picture, out);
}

onag_status onag_draw_loopy(onag_context *ctx, char **out, const onag_loopy *g,
                            onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out, g);
    const size_t mark = pool_mark(ctx);
    text_buffer picture = text_start(ctx);
    onag_board *board = NULL;
    if (succeeded(ctx, onag_board_from_loopy(ctx, &board, g))) {
        draw_digraph(&picture, "The moves of a loopy game", board, format);
    }
    onag_board_release(ctx, board);
    pool_drain(ctx, mark);
    return finish_text(&picture, out);
}
