#include "calc/builtins/boards.h"

#include "base/budget.h"

#include <onag/board.h>

static const char *const colour_names[] = {
    [ONAG_NO_COLOUR] = "", [ONAG_BLUE] = "blue", [ONAG_RED] = "red", [ONAG_GREEN] = "green"};

static const onag_position *position_argument(const call *call)
{
    return to_position(call->ctx, value_meant(call->values[0]));
}

value call_summands(const call *call)
{
    onag_context *ctx = call->ctx;
    onag_position_list *parts = NULL;
    succeeded(ctx, onag_position_summands(ctx, &parts, position_argument(call)));
    value_list *list = value_list_new(ctx);
    for (size_t i = 0; i < onag_position_list_count(parts) && budget_poll(ctx); i++) {
        value_list_push(ctx, list,
                        value_holding(ctx, VALUE_POSITION, onag_position_list_get(parts, i)));
    }
    onag_position_list_release(ctx, parts);
    return value_of_list(ctx, list);
}

value call_ruleset(const call *call)
{
    const onag_position *p = position_argument(call);
    const char *name = p != NULL ? onag_position_ruleset(p) : NULL;
    return value_text(call->ctx, name != NULL ? name : "");
}

/* ---- Boards ---- */

typedef value part_fn(onag_context *ctx, const onag_board *board, size_t index);

static value list_parts(onag_context *ctx, const onag_board *board, part_fn *part, size_t first,
                        size_t count)
{
    value_list *list = value_list_new(ctx);
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        value_list_push(ctx, list, part(ctx, board, first + i));
        pool_drain(ctx, mark);
    }
    return value_of_list(ctx, list);
}

static value list_of(onag_context *ctx, const value *items, size_t count)
{
    value_list *list = value_list_new(ctx);
    for (size_t i = 0; i < count; i++) {
        value_list_push(ctx, list, items[i]);
    }
    return value_of_list(ctx, list);
}

static value heap_at(onag_context *ctx, const onag_board *board, size_t index)
{
    mpz_t size;
    mpz_init(size);
    succeeded(ctx, onag_board_heap(ctx, size, board, index));
    const value heap = value_integer(ctx, size);
    mpz_clear(size);
    return heap;
}

/* Squares are counted row by row. */
static value square_at(onag_context *ctx, const onag_board *board, size_t index)
{
    const size_t columns = onag_board_columns(board);
    const onag_square square = onag_board_square(board, index / columns, index % columns);
    if (square.piece == NULL) {
        return value_text(ctx, square.is_blocked ? "blocked" : "");
    }
    text_buffer text = text_start(ctx);
    text_printf(&text, "%s %s", colour_names[square.colour], square.piece);
    return value_text(ctx, text_to_pool(&text));
}

static value row_at(onag_context *ctx, const onag_board *board, size_t index)
{
    const size_t columns = onag_board_columns(board);
    return list_parts(ctx, board, square_at, index * columns, columns);
}

static value vertex_at(onag_context *ctx, const onag_board *board, size_t index)
{
    const onag_vertex vertex = onag_board_vertex(board, index);
    const value parts[] = {
        value_text(ctx, vertex.name),
        value_text(ctx, vertex.has_token ? "token" : colour_names[vertex.colour])};
    return list_of(ctx, parts, 2);
}

static value edge_at(onag_context *ctx, const onag_board *board, size_t index)
{
    const onag_edge edge = onag_board_edge(board, index);
    const value parts[] = {value_text(ctx, onag_board_vertex(board, edge.from).name),
                           value_text(ctx, onag_board_vertex(board, edge.to).name),
                           value_text(ctx, colour_names[edge.colour])};
    return list_of(ctx, parts, 3);
}

static value contents_of(onag_context *ctx, const onag_board *board)
{
    if (onag_board_kind_of(board) == ONAG_BOARD_HEAPS) {
        return list_parts(ctx, board, heap_at, 0, onag_board_heap_count(board));
    }
    if (onag_board_kind_of(board) == ONAG_BOARD_GRID) {
        return list_parts(ctx, board, row_at, 0, onag_board_rows(board));
    }
    const value parts[] = {list_parts(ctx, board, vertex_at, 0, onag_board_vertex_count(board)),
                           list_parts(ctx, board, edge_at, 0, onag_board_edge_count(board))};
    return list_of(ctx, parts, 2);
}

value call_board(const call *call)
{
    onag_context *ctx = call->ctx;
    onag_board *board = NULL;
    if (!succeeded(ctx, onag_board_from_position(ctx, &board, position_argument(call)))) {
        return NO_VALUE;
    }
    const value contents = contents_of(ctx, board);
    onag_board_release(ctx, board);
    return contents;
}
