/* A token on a directed graph with coloured arcs. The graph belongs to the ruleset, and a state is
 * the vertex with the token. */
#include "games/rulesets/reading.h"
#include "games/rulesets/rulesets.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/table.h"

#include <string.h>

#define NONE SIZE_MAX

typedef struct vertex {
    const char *name; /* in the graph's text */
    size_t length;
    size_t first_arc;
    size_t last_arc;
} vertex;

typedef struct arc {
    size_t from;
    size_t to;
    size_t next; /* from the same vertex */
    onag_colour colour;
} arc;

typedef struct graph {
    object base;
    ruleset rules;
    vertex *vertices;
    size_t vertex_count;
    size_t vertex_capacity;
    arc *arcs;
    size_t arc_count;
    size_t arc_capacity;
    char text[];
} graph;

static void clear_graph(onag_context *ctx, object *self)
{
    graph *g = (graph *)self;
    mem_free(ctx, g->vertices);
    mem_free(ctx, g->arcs);
}

static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    const graph *g = (const graph *)self->owner;
    for (size_t a = g->vertices[s.words[0]].first_arc; a != NONE; a = g->arcs[a].next) {
        if (colour_allows(g->arcs[a].colour, player)) {
            states_push_copy(options, (state){&(word){g->arcs[a].to}, 1});
        }
    }
}

static bool is_in_name(char symbol)
{
    return symbol != '\0' &&
           strchr("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_", symbol) !=
               NULL;
}

/* The index of the vertex whose name comes next, which is added if it is new. */
static size_t read_vertex(reader *in, graph *g, hash_table *names)
{
    const char *name = in->at;
    while (is_in_name(*in->at)) {
        in->at++;
    }
    const size_t length = (size_t)(in->at - name);
    if (length == 0) {
        reader_refuse(in, "the name of a vertex, in letters, digits and '_'");
    }
    const uint64_t hash = hash_bytes(name, length);
    uint64_t index = 0;
    for (size_t cursor = 0; table_next(names, hash, &cursor, &index);) {
        if (g->vertices[index].length == length &&
            memcmp(g->vertices[index].name, name, length) == 0) {
            return (size_t)index;
        }
    }
    if (!mem_reserve(in->ctx, &g->vertices, &g->vertex_capacity, g->vertex_count + 1,
                     sizeof *g->vertices) ||
        !table_add(in->ctx, names, hash, g->vertex_count)) {
        return NONE;
    }
    g->vertices[g->vertex_count] = (vertex){name, length, NONE, NONE};
    return g->vertex_count++;
}

static void read_arc(reader *in, graph *g, hash_table *names)
{
    arc a = {.from = read_vertex(in, g, names), .next = NONE};
    reader_expect(in, '>', "'>', as in a>b:B");
    a.to = read_vertex(in, g, names);
    reader_expect(in, ':', "':', as in a>b:B");
    a.colour = reader_colour(in);
    reader_end_item(in);
    if (!failed(in->ctx) &&
        mem_reserve(in->ctx, &g->arcs, &g->arc_capacity, g->arc_count + 1, sizeof a)) {
        vertex *from = &g->vertices[a.from];
        *(from->first_arc == NONE ? &from->first_arc : &g->arcs[from->last_arc].next) =
            g->arc_count;
        from->last_arc = g->arc_count;
        g->arcs[g->arc_count++] = a;
    }
}

static int quoted_length(const vertex *v)
{
    return v->length < 40 ? (int)v->length : 40;
}

static onag_position *read_graph(const ruleset *self, onag_context *ctx, const char *board)
{
    const size_t size = strlen(board) + 1;
    graph *g = object_new(ctx, sizeof *g, size, 1, clear_graph);
    if (g == NULL) {
        return NULL;
    }
    g->rules = *self;
    g->rules.owner = &g->base;
    memcpy(g->text, board, size);

    reader in = {ctx, self->name, g->text, g->text};
    hash_table names = {0};
    while (reader_has_more(&in) && *in.at != '@') {
        read_arc(&in, g, &names);
    }
    reader_expect(&in, '@', "'@' and the vertex with the token");
    const size_t known = g->vertex_count;
    const size_t start = read_vertex(&in, g, &names);
    table_clear(ctx, &names);
    if (reader_has_more(&in)) {
        reader_refuse(&in, "nothing after the vertex with the token");
    }
    if (!failed(ctx) && start == known && known > 0) {
        fail(ctx, ONAG_DOMAIN, "graph_game: the token is on %.*s, which is no vertex of the graph",
             quoted_length(&g->vertices[start]), g->vertices[start].name);
    }
    return position_of(ctx, &g->rules, (state){&(word){start}, 1});
}

static void write_name(text_buffer *text, const graph *g, size_t v)
{
    text_append_bytes(text, g->vertices[v].name, g->vertices[v].length);
}

static void write_parts(const graph *g, text_buffer *text, state s, const char *before_token)
{
    for (size_t a = 0; a < g->arc_count; a++) {
        text_append(text, a == 0 ? "" : " ");
        write_name(text, g, g->arcs[a].from);
        text_append(text, ">");
        write_name(text, g, g->arcs[a].to);
        text_printf(text, ":%c", colour_letter(g->arcs[a].colour));
    }
    text_append(text, before_token);
    write_name(text, g, (size_t)s.words[0]);
}

static void write_graph(const ruleset *self, text_buffer *text, state s)
{
    write_parts((const graph *)self->owner, text, s, " @");
}

static void write_call(const ruleset *self, writer *out, state s)
{
    write_plain(out, "graph_game(\"");
    write_parts((const graph *)self->owner, out->text, s, "\", \"");
    write_plain(out, "\")");
}

static const onag_board *show_graph(const ruleset *self, onag_context *ctx, state s)
{
    const graph *g = (const graph *)self->owner;
    onag_board *board = board_new(ctx, ONAG_BOARD_DIGRAPH);
    for (size_t v = 0; v < g->vertex_count && budget_poll(ctx); v++) {
        board_add_vertex(ctx, board, g->vertices[v].name, g->vertices[v].length, v == s.words[0]);
    }
    for (size_t a = 0; a < g->arc_count && budget_poll(ctx); a++) {
        board_add_edge(ctx, board, (onag_edge){g->arcs[a].from, g->arcs[a].to, g->arcs[a].colour});
    }
    return board;
}

const ruleset graph_game_rules = {
    .name = "graph_game",
    .is_single_threaded = true,
    .moves = moves,
    .read = read_graph,
    .write = write_graph,
    .write_call = write_call,
    .show = show_graph,
};
