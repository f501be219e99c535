/* Loopy games as text and as boards: by name, in braces with passes, or as a list of vertices. */
#include "games/loopy/names.h"

#include "base/budget.h"
#include "games/theory/theory.h"

enum {
    /* Written in braces, a plumtree can be exponentially larger than its graph. */
    MAX_BRACED_POSITIONS = 400,
    /* The same within a list of vertices, and on a board. */
    MAX_INNER_POSITIONS = 10,
    MAX_LABEL_BYTES = 32
};

typedef struct printer {
    writer *out;
    const loopy_side *side;
    const uint32_t *sizes; /* from tree_sizes; NULL if it is short, or no stopper */
} printer;

static printer printer_of(writer *out, const loopy_side *side)
{
    return (printer){out, side,
                     side->graph != NULL && side->is_stopper
                         ? tree_sizes(out->text->ctx, side->graph, MAX_BRACED_POSITIONS + 1)
                         : NULL};
}

static bool fits_in_braces(const printer *self, node_id n, uint32_t most)
{
    return node_is_short(n) || (self->sizes != NULL && self->sizes[node_index(n)] <= most);
}

static void put_word(const writer *out, const char *name)
{
    text_printf(out->text, out->notation == ONAG_LATEX ? "\\operatorname{%s}" : "%s", name);
}

static onag_precedence put_name(writer *out, loopy_name name)
{
    const bool has_number = name.number != game_zero(out->text->ctx);
    if (has_number) {
        game_write(out, name.number);
        write_plain(out, name.is_negated ? " " : " + ");
    }
    if (name.is_negated) {
        write_spelled(out, "-", "−", "-");
        write_plain(out, has_number ? " " : "");
    }
    put_word(out, name.name);
    if (name.argument != NULL) {
        write_plain(out, "(");
        put_word(out, name.argument);
        write_plain(out, ")");
    }
    if (name.has_star) {
        write_spelled(out, "*", "∗", "{\\ast}");
    }
    return has_number || name.is_negated || name.has_star ? ONAG_BINDS_AS_SUM : ONAG_BINDS_AS_NAME;
}

static onag_precedence put_tree(const printer *self, node_id n)
{
    writer *out = self->out;
    if (node_is_short(n)) {
        return game_write(out, n);
    }
    const loopy_name name = name_of(out->text->ctx, self->side->graph, n);
    if (name.name != NULL) {
        return put_name(out, name);
    }
    write_spelled(out, "{", "{", "\\{");
    FOR_PLAYERS (player) {
        const game_span moves = graph_moves(self->side->graph, node_index(n), player);
        for (size_t i = 0; i < moves.count && stack_check(out->text->ctx); i++) {
            write_plain(out, i > 0 ? ", " : "");
            if (moves.items[i] == n) {
                put_word(out, "pass");
            } else {
                put_tree(self, moves.items[i]);
            }
        }
        if (player == ONAG_LEFT) {
            write_spelled(out, "|", "|", " \\mid ");
        }
    }
    write_spelled(out, "}", "}", "\\}");
    return ONAG_BINDS_AS_BRACES;
}

/* ---- Lists of vertices ---- */

/* "a" to "z", and then "a1" and so on. */
static void put_label(const writer *out, size_t label)
{
    enum { LETTERS = 26 };
    write_spelled(out, "\"", "\"", "\\text{");
    text_printf(out->text, "%c%.0zu", (char)('a' + label % LETTERS), label / LETTERS);
    write_spelled(out, "\"", "\"", "}");
}

static bool is_listed(const printer *self, node_id n)
{
    return !fits_in_braces(self, n, MAX_INNER_POSITIONS);
}

static void put_row(const printer *self, const size_t *labels, size_t vertex)
{
    writer *out = self->out;
    write_plain(out, "[");
    put_label(out, labels[vertex]);
    FOR_PLAYERS (player) {
        const game_span moves = graph_moves(self->side->graph, vertex, player);
        write_plain(out, ", [");
        for (size_t i = 0; i < moves.count && budget_poll(out->text->ctx); i++) {
            write_plain(out, i > 0 ? ", " : "");
            if (is_listed(self, moves.items[i])) {
                put_label(out, labels[node_index(moves.items[i])]);
            } else {
                put_tree(self, moves.items[i]);
            }
        }
        write_plain(out, "]");
    }
    write_plain(out, "]");
}

static onag_precedence put_side(writer *out, const loopy_side *side)
{
    onag_context *ctx = out->text->ctx;
    const printer self = printer_of(out, side);
    if (failed(ctx) || fits_in_braces(&self, side->root, MAX_BRACED_POSITIONS)) {
        return failed(ctx) ? ONAG_BINDS_AS_NAME : put_tree(&self, side->root);
    }
    const size_t count = side->graph != NULL ? side->graph->count : 0;
    size_t *labels = pool_array(ctx, count, sizeof *labels);
    for (size_t v = 1; v < count && labels != NULL; v++) {
        labels[v] = labels[v - 1] + is_listed(&self, vertex_node(v));
    }
    put_word(out, "loopy");
    for (size_t v = 0; v < count && budget_poll(ctx); v++) {
        if (is_listed(&self, vertex_node(v))) {
            write_plain(out, v == 0 ? "(" : ", ");
            put_row(&self, labels, v);
        }
    }
    write_plain(out, ")");
    return ONAG_BINDS_AS_NAME;
}

/* ---- Whole games ---- */

static bool is_dud(onag_context *ctx, const onag_loopy *g)
{
    if (loopy_is_stopper(g)) {
        return false;
    }
    const onag_loopy *dud = loopy_named(ctx, "dud");
    return dud != NULL && side_order(ctx, g->sides[ONAG_LEFT], dud->sides[ONAG_LEFT]) == 0 &&
           side_order(ctx, g->sides[ONAG_RIGHT], dud->sides[ONAG_RIGHT]) == 0;
}

static bool has_one_graph(onag_context *ctx, const onag_loopy *g)
{
    return side_order(ctx, g->sides[ONAG_LEFT], g->sides[ONAG_RIGHT]) == 0;
}

static onag_precedence write_loopy(writer *out, const void *value)
{
    onag_context *ctx = out->text->ctx;
    const onag_loopy *g = checked_loopy(ctx, value);
    if (g == NULL || is_dud(ctx, g)) {
        put_word(out, "dud");
        return ONAG_BINDS_AS_NAME;
    }
    const onag_precedence written = put_side(out, g->sides[ONAG_LEFT]);
    if (has_one_graph(ctx, g)) {
        return written;
    }
    write_spelled(out, " & ", " & ", " \\mathbin{\\&} ");
    put_side(out, g->sides[ONAG_RIGHT]);
    return ONAG_BINDS_AS_ITEM;
}

onag_status onag_loopy_write(onag_context *ctx, onag_text *out, const onag_loopy *g,
                             onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, g);
    return finish_written(ctx, out, write_loopy, g, notation);
}

onag_status onag_loopy_exact_text(onag_context *ctx, char **out, const onag_loopy *g)
{
    RETURN_IF_NULL(ctx, out, g);
    return finish_exact(ctx, out, write_loopy, g);
}

/* ---- Boards ---- */

static void add_labelled(onag_board *board, const printer *self, node_id n)
{
    text_buffer *label = self->out->text;
    text_truncate(label, 0);
    if (!is_listed(self, n)) {
        put_tree(self, n);
    }
    board_add_vertex(label->ctx, board, text_string(label),
                     label->length <= MAX_LABEL_BYTES || node_is_short(n) ? label->length : 0,
                     n == self->side->root);
}

static void add_side(onag_context *ctx, onag_board *board, const loopy_side *side)
{
    text_buffer label = text_start(ctx);
    writer out = writer_on(&label, ONAG_UNICODE);
    const printer self = printer_of(&out, side);
    const size_t first = onag_board_vertex_count(board);
    const size_t count = side->graph != NULL ? side->graph->count : 0;
    for (size_t v = 0; (v == 0 || v < count) && budget_poll(ctx); v++) {
        add_labelled(board, &self, v == 0 ? side->root : vertex_node(v));
    }
    hash_table leaves = {0};
    for (size_t list = 0; list < 2 * count; list++) {
        const game_span moves = graph_moves(side->graph, list / 2, (onag_player)(list % 2));
        for (size_t i = 0; i < moves.count && budget_poll(ctx); i++) {
            const node_id n = moves.items[i];
            uint64_t to = node_is_short(n) ? onag_board_vertex_count(board) : first + node_index(n);
            if (node_is_short(n) && !table_get(&leaves, n, &to) && table_add(ctx, &leaves, n, to)) {
                add_labelled(board, &self, n);
            }
            board_add_edge(ctx, board,
                           (onag_edge){first + list / 2, (size_t)to,
                                       list % 2 == ONAG_LEFT ? ONAG_BLUE : ONAG_RED});
        }
    }
    table_clear(ctx, &leaves);
    text_free(&label);
}

onag_status onag_board_from_loopy(onag_context *ctx, onag_board **out, const onag_loopy *g)
{
    RETURN_IF_NULL(ctx, out, g);
    const size_t mark = pool_mark(ctx);
    onag_board *board = board_new(ctx, ONAG_BOARD_DIGRAPH);
    if (checked_loopy(ctx, g) != NULL) {
        add_side(ctx, board, g->sides[ONAG_LEFT]);
        if (!has_one_graph(ctx, g)) {
            add_side(ctx, board, g->sides[ONAG_RIGHT]);
        }
    }
    return finish_object(ctx, mark, out, board);
}
