/* Pictures of games: the graph of the moves in one, and the order among several. */
#include "base/budget.h"
#include "base/object.h"
#include "base/sort.h"
#include "base/table.h"
#include "picture/graphviz.h"

#include <string.h>

enum {
    /* Graphviz takes minutes over a graph that is much larger, and sooner if it is deep. */
    MAX_LAID_OUT_POSITIONS = 300,
    MAX_LAID_OUT_GAMES = 1500,
    MAX_GRAPH_NODES = 5000,
    /* Past this many positions, those with names are not opened. */
    MAX_OPENED_POSITIONS = 40,
    MAX_NAME_LENGTH = 24,
    MAX_NAMED_BIRTHDAY = 12
};

static size_t node_limit(onag_picture_format format)
{
    return format == ONAG_DOT ? MAX_GRAPH_NODES : MAX_LAID_OUT_POSITIONS;
}

static bool graph_fits(onag_context *ctx, size_t count, size_t limit)
{
    if (picture_fits(ctx, count, MAX_GRAPH_NODES, "nodes") && count > limit) {
        fail(ctx, ONAG_LIMIT,
             "past the limit of %zu nodes in this graph as SVG; a .dot file takes %d", limit,
             MAX_GRAPH_NODES);
    }
    return !failed(ctx);
}

static bool is_born_by(onag_context *ctx, onag_game g, unsigned long day)
{
    mpz_t birthday;
    mpz_init(birthday);
    const bool is_born =
        succeeded(ctx, onag_game_birthday(ctx, birthday, g)) && mpz_cmp_ui(birthday, day) <= 0;
    mpz_clear(birthday);
    return is_born;
}

static const char *game_text(onag_context *ctx, onag_game g)
{
    char *text = NULL;
    return take_string(ctx, onag_game_to_string(ctx, &text, g, ONAG_UNICODE), &text);
}

static bool has_name(onag_context *ctx, onag_game g)
{
    bool is_member = false;
    return succeeded(ctx, onag_game_is(ctx, &is_member, g, ONAG_GAME_NUMBER_UP_STAR)) && is_member;
}

/* ---- Moves ---- */

/* "" for a game that takes long to write: its moves describe it better. */
static const char *position_label(onag_context *ctx, onag_game g)
{
    if (has_name(ctx, g)) {
        return short_label(ctx, game_text(ctx, g));
    }
    const char *text = is_born_by(ctx, g, MAX_NAMED_BIRTHDAY) ? game_text(ctx, g) : "";
    return count_characters(text) <= MAX_NAME_LENGTH ? text : "";
}

typedef struct move_graph {
    text_buffer *dot;
    hash_table ids;   /* from the key of a form to its node */
    size_t limit;     /* the walk ends at the first node past it */
    bool opens_names; /* false only for a canonical form */
} move_graph;

static pen pen_of(onag_player player)
{
    return (pen){player == ONAG_LEFT ? LEFT_BLUE : RIGHT_RED, 2, false};
}

static size_t add_position(move_graph *graph, onag_form x);

static void add_moves(move_graph *graph, size_t id, onag_form x, onag_player player)
{
    onag_context *ctx = graph->dot->ctx;
    onag_form_list *options = NULL;
    if (!succeeded(ctx, onag_form_options(ctx, &options, x, player))) {
        return;
    }
    for (size_t i = 0; i < onag_form_list_count(options) && graph->ids.count <= graph->limit; i++) {
        dot_edge(graph->dot, id, add_position(graph, onag_form_list_get(options, i)),
                 pen_of(player), "");
    }
    onag_form_list_release(ctx, options);
}

static size_t add_position(move_graph *graph, onag_form x)
{
    onag_context *ctx = graph->dot->ctx;
    uint64_t id = graph->ids.count;
    onag_game g = {0};
    if (!stack_check(ctx) || !succeeded(ctx, onag_form_value(ctx, &g, x))) {
        return id;
    }
    /* A canonical form is known by its value, which spares unfolding what is not opened. */
    uint64_t key = g.handle;
    if ((graph->opens_names && !succeeded(ctx, onag_form_key(ctx, &key, x))) ||
        table_get(&graph->ids, key, &id) || !table_add(ctx, &graph->ids, key, id) ||
        graph->ids.count > graph->limit) {
        return id;
    }
    const size_t mark = pool_mark(ctx);
    dot_node(graph->dot, id, position_label(ctx, g), id == 0);
    pool_drain(ctx, mark);
    if (graph->opens_names || !has_name(ctx, g)) {
        add_moves(graph, id, x, ONAG_LEFT);
        add_moves(graph, id, x, ONAG_RIGHT);
    }
    return id;
}

/* Starts the text afresh. Returns the number of nodes, or one more than the limit. */
static size_t write_moves(text_buffer *dot, onag_form x, size_t limit, bool opens_names)
{
    move_graph graph = {dot, {0}, limit, opens_names};
    text_truncate(dot, 0);
    dot_start(dot, "The moves of a game", "");
    add_position(&graph, x);
    const size_t count = graph.ids.count;
    table_clear(dot->ctx, &graph.ids);
    return count;
}

onag_status onag_draw_form(onag_context *ctx, char **out, onag_form x, onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out);
    text_buffer dot = text_start(ctx);
    graph_fits(ctx, write_moves(&dot, x, node_limit(format), true), node_limit(format));
    dot_end(&dot, format);
    return finish_text(&dot, out);
}

onag_status onag_draw_game(onag_context *ctx, char **out, onag_game g, onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out);
    text_buffer dot = text_start(ctx);
    onag_form x = {0};
    if (succeeded(ctx, onag_form_from_game(ctx, &x, g)) &&
        (!is_born_by(ctx, g, MAX_OPENED_POSITIONS) ||
         write_moves(&dot, x, MAX_OPENED_POSITIONS, true) > MAX_OPENED_POSITIONS)) {
        graph_fits(ctx, write_moves(&dot, x, node_limit(format), false), node_limit(format));
    }
    dot_end(&dot, format);
    return finish_text(&dot, out);
}

/* ---- Moves above any stops ---- */

typedef struct mixed_node {
    const onag_mixed *game;
    size_t id;
    double positions; /* when it is written out as a tree */
} mixed_node;

typedef struct mixed_graph {
    text_buffer *dot;
    mixed_node *finished; /* by onag_mixed_order */
    size_t finished_count;
    size_t count;
    size_t limit;
} mixed_graph;

/* Whether m is finished. Sets its place among those that are. */
static bool find_node(const mixed_graph *graph, size_t *place, const onag_mixed *m)
{
    onag_context *ctx = graph->dot->ctx;
    int order = 1;
    *place = 0;
    for (size_t end = graph->finished_count; *place < end && order != 0 && !failed(ctx);) {
        const size_t middle = (*place + end) / 2;
        succeeded(ctx, onag_mixed_order(ctx, &order, m, graph->finished[middle].game));
        end = order < 0 ? middle : end;
        *place = order < 0 ? *place : middle + (order > 0);
    }
    return order == 0;
}

/* NULL if the game is not opened. */
static const onag_mixed_list *moves_to_draw(onag_context *ctx, const onag_mixed *m,
                                            onag_player player)
{
    bool is_named = false;
    onag_mixed_list *options = NULL;
    if (succeeded(ctx, onag_mixed_is(ctx, &is_named, m, ONAG_GAME_NUMBER_UP_STAR)) && !is_named) {
        succeeded(ctx, onag_mixed_options(ctx, &options, m, player));
        recover(ctx, ONAG_UNSUPPORTED);
    }
    return pool_adopt(ctx, options);
}

static mixed_node add_mixed(mixed_graph *graph, const onag_mixed *m)
{
    onag_context *ctx = graph->dot->ctx;
    size_t place = 0;
    if (stack_check(ctx) && find_node(graph, &place, m)) {
        return graph->finished[place];
    }
    mixed_node node = {m, graph->count++, 1};
    for (onag_player player = ONAG_LEFT;
         player <= ONAG_RIGHT && graph_fits(ctx, graph->count, graph->limit); player++) {
        const onag_mixed_list *options = moves_to_draw(ctx, m, player);
        for (size_t i = 0; i < onag_mixed_list_count(options); i++) {
            const mixed_node option = add_mixed(graph, onag_mixed_list_get(options, i));
            dot_edge(graph->dot, node.id, option.id, pen_of(player), "");
            node.positions += option.positions;
        }
    }
    const char *label = node.positions > MAX_NAME_LENGTH ? "" : mixed_label(ctx, m);
    const bool is_shown = node.positions < 2 || count_characters(label) <= MAX_NAME_LENGTH;
    dot_node(graph->dot, node.id, is_shown ? short_label(ctx, label) : "", node.id == 0);
    if (!find_node(graph, &place, m) && !failed(ctx)) {
        memmove(graph->finished + place + 1, graph->finished + place,
                (graph->finished_count++ - place) * sizeof node);
        graph->finished[place] = node;
    }
    return node;
}

onag_status onag_draw_mixed(onag_context *ctx, char **out, const onag_mixed *m,
                            onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    text_buffer dot = text_start(ctx);
    mixed_graph graph = {.dot = &dot, .limit = node_limit(format)};
    graph.finished = pool_array(ctx, graph.limit, sizeof(mixed_node));
    dot_start(&dot, "The moves of a game", "");
    add_mixed(&graph, m);
    pool_drain(ctx, mark);
    dot_end(&dot, format);
    return finish_text(&dot, out);
}

/* ---- Order ---- */

static int order_games(onag_context *ctx, const void *first, const void *second)
{
    int order = 0;
    succeeded(ctx,
              onag_game_order(ctx, &order, *(const onag_game *)first, *(const onag_game *)second));
    return order;
}

/* A sorted copy without repeats, in the pool. */
static const onag_game *distinct_games(onag_context *ctx, const onag_game *games, size_t *count)
{
    onag_game *copy = pool_array(ctx, *count, sizeof *copy);
    for (size_t i = 0; copy != NULL && i < *count; i++) {
        copy[i] = games[i];
    }
    size_t kept = 0;
    if (copy != NULL && sort_items(ctx, copy, *count, sizeof *copy, order_games)) {
        for (size_t i = 0; i < *count; i++) {
            if (kept == 0 || copy[i].handle != copy[kept - 1].handle) {
                copy[kept++] = copy[i];
            }
        }
    }
    *count = kept;
    return copy;
}

/* A row of bits for each game: which games are below it. */
typedef struct order_matrix {
    uint64_t *bits;
    size_t row_words;
} order_matrix;

static uint64_t *row_of(order_matrix matrix, size_t i)
{
    return matrix.bits + i * matrix.row_words;
}

static bool has_bit(const uint64_t *row, size_t j)
{
    return (row[j / 64] >> j % 64 & 1U) != 0;
}

static void write_covers(text_buffer *dot, size_t count, onag_below_fn *is_below, void *data)
{
    onag_context *ctx = dot->ctx;
    const size_t words = count / 64 + 1;
    /* The spare last row gathers what lies two steps or more below a game. */
    const order_matrix below = {pool_array(ctx, (count + 1) * words, sizeof(uint64_t)), words};
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        for (size_t j = 0; j < count && !failed(ctx); j++) {
            bool is_less = false;
            succeeded(ctx, is_below(data, &is_less, j, i));
            row_of(below, i)[j / 64] |= (uint64_t)is_less << j % 64;
        }
    }
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        uint64_t *far_below = row_of(below, count);
        for (size_t word = 0; word < words; word++) {
            far_below[word] = 0;
        }
        for (size_t j = 0; j < count; j++) {
            for (size_t word = 0; has_bit(row_of(below, i), j) && word < words; word++) {
                far_below[word] |= row_of(below, j)[word];
            }
        }
        for (size_t j = 0; j < count; j++) {
            if (has_bit(row_of(below, i), j) && !has_bit(far_below, j)) {
                dot_edge(dot, i, j, (pen){FAINT_INK, 1, false}, "");
            }
        }
    }
}

static bool order_fits(onag_context *ctx, size_t count, onag_picture_format format)
{
    return graph_fits(ctx, count, format == ONAG_DOT ? MAX_GRAPH_NODES : MAX_LAID_OUT_GAMES);
}

static void write_order(text_buffer *dot, const char *const *labels, size_t count,
                        onag_below_fn *is_below, void *data)
{
    dot_start(dot, "The order of games", "graph [ranksep=0.3]; edge [arrowhead=none];");
    for (size_t i = 0; i < count && !failed(dot->ctx); i++) {
        dot_node(dot, i, short_label(dot->ctx, labels[i]), false);
    }
    write_covers(dot, count, is_below, data);
}

onag_status onag_draw_partial_order(onag_context *ctx, char **out, const char *const *labels,
                                    size_t count, onag_below_fn *is_below, void *data,
                                    onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out, some_item(labels, count), is_below);
    const size_t mark = pool_mark(ctx);
    text_buffer dot = text_start(ctx);
    if (order_fits(ctx, count, format)) {
        write_order(&dot, labels, count, is_below, data);
        dot_end(&dot, format);
    }
    pool_drain(ctx, mark);
    return finish_text(&dot, out);
}

typedef struct short_games {
    onag_context *ctx;
    const onag_game *items;
} short_games;

static onag_status is_game_below(void *data, bool *is_below, size_t first, size_t second)
{
    const short_games *games = data;
    onag_relation relation = ONAG_EQUAL;
    const onag_status status =
        onag_game_compare(games->ctx, &relation, games->items[first], games->items[second]);
    *is_below = relation == ONAG_LESS;
    return status;
}

onag_status onag_draw_order(onag_context *ctx, char **out, const onag_game *games, size_t count,
                            onag_picture_format format)
{
    RETURN_IF_NULL(ctx, out, the_array(games, count));
    const size_t mark = pool_mark(ctx);
    text_buffer dot = text_start(ctx);
    games = distinct_games(ctx, games, &count);
    const char **labels = pool_array(ctx, count + 1, sizeof *labels);
    if (order_fits(ctx, count, format)) {
        for (size_t i = 0; i < count; i++) {
            labels[i] = game_text(ctx, games[i]);
        }
        write_order(&dot, labels, count, is_game_below, &(short_games){ctx, games});
        dot_end(&dot, format);
    }
    pool_drain(ctx, mark);
    return finish_text(&dot, out);
}
