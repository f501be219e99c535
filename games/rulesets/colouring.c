/* Col and Snort: the players colour the vertices of a graph. In Col neighbours must differ, and in
 * Snort they must not. All that matters of the play so far is who may still colour each vertex. */
#include "games/rulesets/reading.h"
#include "games/rulesets/rulesets.h"

#include "base/budget.h"
#include "base/memory.h"

#include <string.h>

enum { MAX_VERTICES = 4096, MAX_EDGES = UINT16_MAX };

/* By onag_colour, which is the set of players who may colour the vertex. */
static const char vertex_letters[] = "#LR.";

/* A state is a string of cells: the numbers of vertices and of edges, the onag_colour of each
 * vertex, the two ends of each edge, and zeros to fill the last word. */
typedef uint16_t __attribute__((may_alias)) cell;

enum { HEADER_CELLS = 2, CELLS_IN_WORD = sizeof(word) / sizeof(cell) };

typedef struct graph {
    size_t vertex_count;
    size_t end_count; /* the other end of ends[i] is ends[i ^ 1] */
    const cell *allowed;
    const cell *ends;
} graph;

static graph graph_of(state s)
{
    const cell *cells = (const cell *)s.words;
    return (graph){cells[0], 2 * (size_t)cells[1], cells + HEADER_CELLS,
                   cells + HEADER_CELLS + cells[0]};
}

static size_t words_for(size_t vertex_count, size_t end_count)
{
    return (HEADER_CELLS + vertex_count + end_count + CELLS_IN_WORD - 1) / CELLS_IN_WORD;
}

/* Returns the cells that follow the header. */
static cell *start_graph(word *words, size_t vertex_count, size_t end_count)
{
    words[words_for(vertex_count, end_count) - 1] = 0;
    cell *cells = (cell *)words;
    cells[0] = (cell)vertex_count;
    cells[1] = (cell)(end_count / 2);
    return cells + HEADER_CELLS;
}

/* Who may not colour a vertex beside one of the player's. */
static onag_player barred_by(const ruleset *self, onag_player player)
{
    return self == &col_rules ? player : opponent(player);
}

static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    const graph g = graph_of(s);
    for (size_t v = 0; v < g.vertex_count && budget_poll(options->ctx); v++) {
        word *option = colour_allows(g.allowed[v], player) ? states_push_copy(options, s) : NULL;
        if (option == NULL) {
            continue;
        }
        cell *allowed = (cell *)option + HEADER_CELLS;
        allowed[v] = ONAG_NO_COLOUR;
        for (size_t i = 0; i < g.end_count; i++) {
            if (g.ends[i] == v) {
                allowed[g.ends[i ^ 1U]] &= (cell) ~(1U << barred_by(self, player));
            }
        }
    }
}

/* ---- Parts ---- */

/* Whether a move at one end can still take a move from the other. */
static bool edge_matters(const ruleset *self, graph g, size_t end)
{
    bool matters = false;
    FOR_PLAYERS (player) {
        matters = matters || (colour_allows(g.allowed[g.ends[end]], player) &&
                              colour_allows(g.allowed[g.ends[end + 1]], barred_by(self, player)));
    }
    return matters;
}

static cell root_of(cell *parents, cell v)
{
    while (parents[v] != v) {
        v = parents[v] = parents[parents[v]];
    }
    return v;
}

/* The vertices keep their order, so that like stretches of a path or a grid become one state. */
static void push_component(const ruleset *self, onag_states *parts, graph g, cell *parents,
                           cell root)
{
    cell places[MAX_VERTICES];
    size_t vertex_count = 0;
    size_t end_count = 0;
    for (size_t v = 0; v < g.vertex_count; v++) {
        places[v] = root_of(parents, (cell)v) == root ? (cell)vertex_count++ : MAX_VERTICES;
    }
    for (size_t i = 0; i < g.end_count; i += 2) {
        end_count += root_of(parents, g.ends[i]) == root && edge_matters(self, g, i) ? 2 : 0;
    }
    word *part = states_push_part(parts, words_for(vertex_count, end_count), vertex_count, false);
    if (part == NULL) {
        return;
    }
    cell *next = start_graph(part, vertex_count, end_count);
    for (size_t v = 0; v < g.vertex_count; v++) {
        if (places[v] != MAX_VERTICES) {
            *next++ = g.allowed[v];
        }
    }
    for (size_t i = 0; i < g.end_count; i += 2) {
        if (root_of(parents, g.ends[i]) == root && edge_matters(self, g, i)) {
            *next++ = places[g.ends[i]];
            *next++ = places[g.ends[i + 1]];
        }
    }
}

static void split(const ruleset *self, onag_states *parts, state s)
{
    const graph g = graph_of(s);
    cell parents[MAX_VERTICES];
    for (size_t v = 0; v < g.vertex_count; v++) {
        parents[v] = (cell)v;
    }
    for (size_t i = 0; i < g.end_count; i += 2) {
        if (edge_matters(self, g, i)) {
            const cell root = root_of(parents, g.ends[i]);
            parents[root_of(parents, g.ends[i + 1])] = root;
        }
    }
    for (size_t v = 0; v < g.vertex_count; v++) {
        if (parents[v] == v && g.allowed[v] != ONAG_NO_COLOUR && budget_poll(parts->ctx)) {
            push_component(self, parts, g, parents, (cell)v);
        }
    }
}

/* ---- Boards ---- */

static cell read_vertex(reader *in)
{
    if (*in->at < '0' || *in->at > '9') {
        reader_refuse(in, "the number of a vertex");
    }
    size_t v = 0;
    for (; *in->at >= '0' && *in->at <= '9' && v < MAX_VERTICES; in->at++) {
        v = 10 * v + (size_t)(*in->at - '0');
    }
    if (v >= MAX_VERTICES) {
        fail(in->ctx, ONAG_LIMIT, "past the limit of %d vertices", MAX_VERTICES);
    }
    return (cell)v;
}

/* Up to the end, or the sign that starts the letters. `ends` has room for them. Returns the number
 * of vertices that they need. */
static size_t read_edges(reader *in, cell *ends, size_t *end_count)
{
    size_t vertex_count = 0;
    while (reader_has_more(in) && *in->at != '@') {
        const cell from = read_vertex(in);
        reader_expect(in, '-', "'-'");
        const reader before = *in;
        const cell to = read_vertex(in);
        if (to == from) {
            reader_refuse(&before, "another vertex");
        } else if (*in->at != '@') {
            reader_end_item(in);
        }
        if (*end_count == 2 * (size_t)MAX_EDGES) {
            fail(in->ctx, ONAG_LIMIT, "past the limit of %d edges", MAX_EDGES);
        }
        ends[(*end_count)++] = from;
        ends[(*end_count)++] = to;
        const size_t last = from > to ? from : to;
        vertex_count = last >= vertex_count ? last + 1 : vertex_count;
    }
    return vertex_count;
}

static cell read_letter(const reader *in)
{
    const char *letter = strchr(vertex_letters, *in->at == 'l'   ? 'L'
                                                : *in->at == 'r' ? 'R'
                                                                 : *in->at);
    if (letter == NULL) {
        reader_refuse(in, "'L', 'R', '.' or '#'");
    }
    return letter != NULL ? (cell)(letter - vertex_letters) : 0;
}

static onag_position *read_graph(const ruleset *self, onag_context *ctx, const char *board)
{
    reader in = {ctx, self->name, board, board};
    cell *ends = mem_alloc(ctx, strlen(board) + 2, sizeof *ends);
    size_t end_count = 0;
    const size_t needed = read_edges(&in, ends, &end_count);
    const char *letters = *in.at == '@' ? in.at + 1 : NULL;
    const size_t vertex_count = letters != NULL ? strlen(letters) : needed;
    if (vertex_count > MAX_VERTICES) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d vertices", MAX_VERTICES);
    } else if (vertex_count < needed) {
        fail(ctx, ONAG_SYNTAX, "%s: the vertices 0 to %zu need %zu letters, not %zu", self->name,
             needed - 1, needed, vertex_count);
    }
    word *words = NULL;
    onag_position *p = position_new(ctx, self, words_for(vertex_count, end_count), &words);
    if (p != NULL) {
        cell *allowed = start_graph(words, vertex_count, end_count);
        for (size_t v = 0; v < vertex_count; v++) {
            allowed[v] = letters != NULL
                             ? read_letter(&(reader){ctx, self->name, letters, letters + v})
                             : ONAG_GREEN;
        }
        memcpy(allowed + vertex_count, ends, end_count * sizeof *ends);
    }
    mem_free(ctx, ends);
    return p;
}

static void write_parts(text_buffer *text, state s, const char *between)
{
    const graph g = graph_of(s);
    for (size_t i = 0; i < g.end_count; i += 2) {
        text_printf(text, "%s%d-%d", i > 0 ? " " : "", g.ends[i], g.ends[i + 1]);
    }
    text_append(text, between);
    for (size_t v = 0; v < g.vertex_count; v++) {
        text_append_bytes(text, &vertex_letters[g.allowed[v]], 1);
    }
}

static void write_graph(const ruleset *self, text_buffer *text, state s)
{
    (void)self;
    write_parts(text, s, " @");
}

static void write_call(const ruleset *self, writer *out, state s)
{
    text_printf(out->text, "%s(\"", self->name);
    write_parts(out->text, s, "\", \"");
    write_plain(out, "\")");
}

static const onag_board *show_graph(const ruleset *self, onag_context *ctx, state s)
{
    (void)self;
    const graph g = graph_of(s);
    onag_board *board = board_new(ctx, ONAG_BOARD_GRAPH);
    for (size_t v = 0; v < g.vertex_count; v++) {
        board_add_numbered_vertex(ctx, board, (onag_colour)g.allowed[v]);
    }
    for (size_t i = 0; i < g.end_count; i += 2) {
        board_add_edge(ctx, board, (onag_edge){g.ends[i], g.ends[i + 1], ONAG_NO_COLOUR});
    }
    return board;
}

const ruleset col_rules = {
    .name = "col",
    .moves = moves,
    .split = split,
    .read = read_graph,
    .write = write_graph,
    .write_call = write_call,
    .show = show_graph,
};

const ruleset snort_rules = {
    .name = "snort",
    .moves = moves,
    .split = split,
    .read = read_graph,
    .write = write_graph,
    .write_call = write_call,
    .show = show_graph,
};
