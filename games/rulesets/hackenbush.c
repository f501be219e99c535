/* Hackenbush: a player cuts an edge of their colour, and what no longer reaches the ground falls.
 */
#include "games/rulesets/hackenbush.h"
#include "games/rulesets/rulesets.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/table.h"

static uint32_t renumber(onag_context *ctx, hash_table *numbers, uint32_t vertex)
{
    uint64_t number = numbers->count;
    if (!table_get(numbers, vertex, &number)) {
        table_add(ctx, numbers, vertex, number);
    }
    return (uint32_t)number;
}

drawing drawing_of(onag_context *ctx, state s)
{
    drawing d = {mem_alloc(ctx, s.count, sizeof *d.edges), s.count - 1, 1};
    for (size_t i = 0; i < d.count && d.edges != NULL; i++) {
        const edge e = d.edges[i] = edge_of(s.words[1 + i]);
        const size_t greatest = e.colour != ONAG_NO_COLOUR && e.to > e.from ? e.to : e.from;
        d.vertices = greatest >= d.vertices ? greatest + 1 : d.vertices;
    }
    if (d.vertices > 2 * d.count + 64) {
        hash_table numbers = {0};
        renumber(ctx, &numbers, 0);
        for (edge *e = d.edges; e < d.edges + d.count; e++) {
            e->from = renumber(ctx, &numbers, e->from);
            e->to = e->colour != ONAG_NO_COLOUR ? renumber(ctx, &numbers, e->to) : e->to;
        }
        d.vertices = numbers.count;
        table_clear(ctx, &numbers);
    }
    if (failed(ctx)) {
        mem_free(ctx, d.edges);
        return (drawing){0};
    }
    return d;
}

static uint32_t find_root(uint32_t *parents, uint32_t vertex)
{
    while (parents[vertex] != vertex) {
        vertex = parents[vertex] = parents[parents[vertex]];
    }
    return vertex;
}

/* Pushes what stands when the edge `cut` has gone; that may be past the last edge. */
static void push_standing(onag_states *options, state s, drawing d, uint32_t *parents, size_t cut)
{
    for (uint32_t v = 0; v < d.vertices; v++) {
        parents[v] = v;
    }
    for (size_t i = 0; i < d.count; i++) {
        if (i != cut && d.edges[i].colour != ONAG_NO_COLOUR) {
            const uint32_t a = find_root(parents, d.edges[i].from);
            const uint32_t b = find_root(parents, d.edges[i].to);
            parents[a > b ? a : b] = a > b ? b : a;
        }
    }
    size_t count = 1;
    for (size_t i = 0; i < d.count; i++) {
        count += i != cut && find_root(parents, d.edges[i].from) == 0;
    }
    word *option = states_push(options, count);
    if (option != NULL) {
        *option++ = s.words[0];
        for (size_t i = 0; i < d.count; i++) {
            if (i != cut && find_root(parents, d.edges[i].from) == 0) {
                *option++ = s.words[1 + i];
            }
        }
    }
}

static void push_label_moves(onag_states *options, state s, size_t index, onag_player player)
{
    edge label = edge_of(s.words[1 + index]);
    const game_span followers = game_options(options->ctx, label.to, player);
    for (size_t i = 0; i < followers.count; i++) {
        word *option = states_push_copy(options, s);
        if (option != NULL) {
            label.to = followers.items[i];
            option[1 + index] = edge_word(label);
        }
    }
}

static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)self;
    const drawing d = drawing_of(options->ctx, s);
    uint32_t *parents = mem_alloc(options->ctx, d.vertices, sizeof *parents);
    for (size_t i = 0; i < d.count && parents != NULL && budget_poll(options->ctx); i++) {
        if (d.edges[i].colour == ONAG_NO_COLOUR) {
            push_label_moves(options, s, i, player);
        } else if (colour_allows(d.edges[i].colour, player)) {
            push_standing(options, s, d, parents, i);
        }
    }
    mem_free(options->ctx, parents);
    mem_free(options->ctx, d.edges);
}

static bool is_digit(char symbol)
{
    return symbol >= '0' && symbol <= '9';
}

static uint32_t read_vertex(reader *in)
{
    if (!is_digit(*in->at)) {
        reader_refuse(in, "the number of a vertex, as in 0-1:B");
    }
    uint64_t vertex = 0;
    for (; is_digit(*in->at) && vertex <= MAX_VERTEX; in->at++) {
        vertex = 10 * vertex + (uint64_t)(*in->at - '0');
    }
    if (vertex > MAX_VERTEX) {
        fail(in->ctx, ONAG_LIMIT, "past the limit of %d on the number of a vertex", MAX_VERTEX);
    }
    return (uint32_t)vertex;
}

static edge read_edge(reader *in)
{
    edge e = {.from = read_vertex(in)};
    reader_expect(in, '-', "'-', as in 0-1:B");
    e.to = read_vertex(in);
    reader_expect(in, ':', "':', as in 0-1:B");
    e.colour = reader_colour(in);
    reader_end_item(in);
    return e;
}

static onag_position *read_drawing(const ruleset *self, onag_context *ctx, const char *board)
{
    reader in = {ctx, self->name, board, board};
    const word notation = reader_has_more(&in) && is_digit(*in.at) ? AS_EDGES : AS_STALK;
    onag_states written = {.ctx = ctx};
    state_copy(states_extend(&written, 1), (state){&notation, 1});
    for (uint32_t height = 0; reader_has_more(&in); height++) {
        const word w = edge_word(
            notation == AS_EDGES ? read_edge(&in) : (edge){height, height + 1, reader_colour(&in)});
        state_copy(states_extend(&written, 1), (state){&w, 1});
    }
    onag_states standing = {.ctx = ctx};
    if (written.words != NULL && !failed(ctx)) {
        const state s = {written.words, written.used};
        const drawing d = drawing_of(ctx, s);
        uint32_t *parents = pool_array(ctx, d.vertices, sizeof *parents);
        if (parents != NULL) {
            push_standing(&standing, s, d, parents, d.count);
        }
        mem_free(ctx, d.edges);
    }
    onag_position *p =
        standing.words == NULL ? NULL : position_of(ctx, self, states_at(&standing, 0));
    states_free(&standing);
    states_free(&written);
    return p;
}

static void write_drawing(const ruleset *self, text_buffer *text, state s)
{
    (void)self;
    for (size_t i = 1; i < s.count; i++) {
        const edge e = edge_of(s.words[i]);
        if (s.words[0] == AS_EDGES) {
            text_printf(text, "%s%lu-%lu:", i == 1 ? "" : " ", (unsigned long)e.from,
                        (unsigned long)e.to);
        }
        text_append_bytes(text, &(char){colour_letter(e.colour)}, 1);
    }
}

/* The index of a vertex on the board, where it is added if it is new. */
static size_t show_vertex(onag_context *ctx, onag_board *board, hash_table *indices, uint32_t name)
{
    const size_t index = renumber(ctx, indices, name);
    if (index == onag_board_vertex_count(board)) {
        char digits[sizeof "4294967295"];
        const int length = snprintf(digits, sizeof digits, "%lu", (unsigned long)name);
        board_add_vertex(ctx, board, digits, (size_t)length, false);
    }
    return index;
}

static const onag_board *show_drawing(const ruleset *self, onag_context *ctx, state s)
{
    (void)self;
    onag_board *board = board_new(ctx, ONAG_BOARD_DRAWING);
    hash_table indices = {0};
    show_vertex(ctx, board, &indices, 0);
    for (size_t i = 1; i < s.count && budget_poll(ctx); i++) {
        const edge e = edge_of(s.words[i]);
        const size_t from = show_vertex(ctx, board, &indices, e.from);
        const size_t to = show_vertex(ctx, board, &indices, e.to);
        board_add_edge(ctx, board, (onag_edge){from, to, e.colour});
    }
    table_clear(ctx, &indices);
    return board;
}

const ruleset hackenbush_rules = {
    .name = "hackenbush",
    .moves = moves,
    .evaluate = hackenbush_evaluate,
    .read = read_drawing,
    .write = write_drawing,
    .show = show_drawing,
};
