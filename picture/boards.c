/* Pictures of positions, drawn from the text of their boards. */
#include "base/budget.h"
#include "calc/value/value.h"
#include "picture/graphviz.h"
#include "picture/hackenbush.h"

#include <stdlib.h>
#include <string.h>

enum {
    SQUARE = 48,
    MAX_SQUARES = 10000,
    COUNTER = 22,
    MAX_STACKED_COUNTERS = 16,
    MAX_HEAPS = 200,
    MAX_ARCS = 500
};

/* ---- Grids ---- */

/* A letter for a piece, where a plain stone would not say what it is. */
static const char *piece_label(const char *ruleset, char symbol)
{
    if (symbol == 'T' || symbol == 'F') {
        return symbol == 'T' ? "T" : "F";
    }
    if (symbol == 'W' || symbol == 'B') {
        return symbol == 'W' ? "↑" : "↓";
    }
    return strcmp(ruleset, "amazons") == 0 ? "A" : "";
}

static void draw_square(text_buffer *svg, point corner, const char *ruleset, char symbol)
{
    svg_box(svg, corner, (point){SQUARE, SQUARE}, 0, symbol == '#' ? "#4a4a4a" : TINT,
            (pen){FAINT_INK, 1, false});
    if (symbol != '.' && symbol != '#') {
        const point centre = {corner.x + SQUARE / 2, corner.y + SQUARE / 2};
        const char *colour = strchr("xTW", symbol) != NULL ? LEFT_BLUE : RIGHT_RED;
        svg_circle(svg, centre, SQUARE * 3 / 8, colour, (pen){colour, 1, false});
        svg_label(svg, centre, ANCHOR_MIDDLE, PAPER, piece_label(ruleset, symbol), NULL);
    }
}

static void draw_grid(text_buffer *svg, const char *ruleset, const char *board)
{
    const size_t columns = strcspn(board, "|");
    const size_t rows = (strlen(board) + 1) / (columns + 1);
    if (!picture_fits(svg->ctx, rows * columns, MAX_SQUARES, "squares")) {
        return;
    }
    svg_start(svg, (point){(long)columns * SQUARE + 2L * MARGIN, (long)rows * SQUARE + 2L * MARGIN},
              ruleset);
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            draw_square(svg, (point){MARGIN + (long)column * SQUARE, MARGIN + (long)row * SQUARE},
                        ruleset, board[row * (columns + 1) + column]);
        }
    }
    svg_end(svg);
}

/* ---- Lists of words: heaps and arcs ---- */

/* The runs of characters between separators, as strings in the pool; no more than `most`. */
static const char **split_words(onag_context *ctx, const char *text, const char *separators,
                                size_t most, size_t *count)
{
    const char **words = pool_array(ctx, most, sizeof *words);
    for (*count = 0; *count < most && !failed(ctx); ++*count) {
        text += strspn(text, separators);
        if (*text == '\0') {
            break;
        }
        text_buffer word = text_start(ctx);
        text_append_bytes(&word, text, strcspn(text, separators));
        text += word.length;
        words[*count] = text_to_pool(&word);
    }
    return words;
}

static long stacked_counters(const char *heap)
{
    const unsigned long size = strtoul(heap, NULL, 10);
    return size < MAX_STACKED_COUNTERS ? (long)size : MAX_STACKED_COUNTERS;
}

static long heap_width(onag_context *ctx, const char *heap)
{
    return label_width(short_label(ctx, heap)) + COUNTER * 3 / 2;
}

/* A tall heap has dots in place of the middle of its counters. */
static void draw_heap(text_buffer *svg, point foot, const char *heap)
{
    const bool is_cut = strtoul(heap, NULL, 10) > MAX_STACKED_COUNTERS;
    for (long i = 0; i < stacked_counters(heap); i++) {
        const point centre = {foot.x, foot.y - COUNTER / 2 - i * COUNTER};
        if (is_cut && i == MAX_STACKED_COUNTERS - 3) {
            svg_label(svg, centre, ANCHOR_MIDDLE, INK, "⋮", NULL);
        } else {
            svg_circle(svg, centre, COUNTER / 2 - 2, EITHER_GREEN, (pen){EITHER_GREEN, 1, false});
        }
    }
    svg_label(svg, (point){foot.x, foot.y + FONT_SIZE}, ANCHOR_MIDDLE, INK,
              short_label(svg->ctx, heap), NULL);
}

static void draw_heaps(text_buffer *svg, const char *board)
{
    onag_context *ctx = svg->ctx;
    size_t count = 0;
    const char **heaps = split_words(ctx, board, ", ", MAX_HEAPS + 1, &count);
    if (!picture_fits(ctx, count, MAX_HEAPS, "heaps")) {
        return;
    }
    point end = {MARGIN, MARGIN};
    for (size_t i = 0; i < count; i++) {
        const long floor = MARGIN + stacked_counters(heaps[i]) * COUNTER;
        end = (point){end.x + heap_width(ctx, heaps[i]), floor > end.y ? floor : end.y};
    }
    svg_start(svg, (point){end.x + MARGIN, end.y + FONT_SIZE + MARGIN}, "nim");
    svg_line(svg, (point){MARGIN, end.y}, end, (pen){INK, 2, false});
    long x = MARGIN;
    for (size_t i = 0; i < count; i++) {
        draw_heap(svg, (point){x + heap_width(ctx, heaps[i]) / 2, end.y}, heaps[i]);
        x += heap_width(ctx, heaps[i]);
    }
    svg_end(svg);
}

/* The words are the tail, head and colour of each arc, then the token's vertex. A vertex goes by
 * the first place where it is named. */
static size_t vertex_id(const char **words, size_t index)
{
    size_t first = 0;
    while (first % 3 == 2 || strcmp(words[first], words[index]) != 0) {
        first++;
    }
    return first;
}

static void draw_arcs(text_buffer *dot, const char *board, onag_picture_format format)
{
    size_t count = 0;
    const char **words = split_words(dot->ctx, board, ">: @", 3 * (size_t)MAX_ARCS + 4, &count);
    if (!picture_fits(dot->ctx, count / 3, MAX_ARCS, "arcs")) {
        return;
    }
    dot_start(dot, "graph_game", "graph [rankdir=LR];");
    const size_t token = vertex_id(words, count - 1);
    for (size_t i = 0; i < count; i++) {
        if (i % 3 == 2) {
            dot_edge(dot, vertex_id(words, i - 2), vertex_id(words, i - 1),
                     (pen){colour_of_letter(words[i][0]), 2, false}, "");
        } else if (vertex_id(words, i) == i) {
            dot_node(dot, i, short_label(dot->ctx, words[i]), i == token);
        }
    }
    dot_end(dot, format);
}

static void draw_board(text_buffer *picture, const char *ruleset, const char *board,
                       onag_picture_format format)
{
    if (strcmp(ruleset, "hackenbush") == 0) {
        draw_hackenbush(picture, board, format);
    } else if (strcmp(ruleset, "graph_game") == 0) {
        draw_arcs(picture, board, format);
    } else {
        require_svg(picture->ctx, format, "this board");
        if (strcmp(ruleset, "nim") == 0) {
            draw_heaps(picture, board);
        } else {
            draw_grid(picture, ruleset, board);
        }
    }
}

onag_status onag_draw_position(onag_context *ctx, char **out, const onag_position *p,
                               onag_picture_format format)
{
    const size_t mark = pool_mark(ctx);
    text_buffer picture = text_start(ctx);
    size_t size = 0;
    if (onag_position_ruleset(p) == NULL || onag_position_state(p, &size) != NULL) {
        fail(ctx, ONAG_DOMAIN, "only one board of a built-in ruleset can be drawn at a time");
    }
    char *text = NULL;
    const char *board = take_string(ctx, onag_position_board(ctx, &text, p), &text);
    if (!failed(ctx)) {
        draw_board(&picture, onag_position_ruleset(p), board, format);
    }
    pool_drain(ctx, mark);
    return finish_text(&picture, out);
}
