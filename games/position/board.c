#include "games/position/board.h"

#include "base/memory.h"
#include "games/position/position.h"

#include <string.h>

/* A growing array of one type of item. */
typedef struct shelf {
    char *items;
    size_t count;
    size_t capacity;
} shelf;

typedef struct stored_heap {
    size_t first_limb;
    size_t limb_count;
} stored_heap;

typedef struct stored_vertex {
    size_t first_letter;
    bool has_token;
    onag_colour colour;
} stored_vertex;

struct onag_board {
    object base;
    onag_board_kind kind;
    size_t rows;
    shelf squares;
    shelf heaps;
    shelf limbs;
    shelf vertices;
    shelf letters;
    shelf edges;
};

static void shelve(onag_context *ctx, shelf *self, const void *items, size_t count, size_t size)
{
    if (count > 0 &&
        mem_reserve(ctx, (void *)&self->items, &self->capacity, self->count + count, size)) {
        memcpy(self->items + self->count * size, items, count * size);
        self->count += count;
    }
}

/* Leaves `item` as it is if there is no such index. */
static bool take_copy(void *item, const shelf *self, size_t index, size_t size)
{
    if (index < self->count) {
        memcpy(item, self->items + index * size, size);
    }
    return index < self->count;
}

static void clear_board(onag_context *ctx, object *self)
{
    const onag_board *board = (const onag_board *)self;
    mem_free(ctx, board->squares.items);
    mem_free(ctx, board->heaps.items);
    mem_free(ctx, board->limbs.items);
    mem_free(ctx, board->vertices.items);
    mem_free(ctx, board->letters.items);
    mem_free(ctx, board->edges.items);
}

/* ---- Filling a board ---- */

onag_board *board_new(onag_context *ctx, onag_board_kind kind)
{
    onag_board *board = object_new(ctx, sizeof *board, 0, 1, clear_board);
    if (board != NULL) {
        board->kind = kind;
    }
    return board;
}

void board_add_square(onag_context *ctx, onag_board *board, size_t column, onag_square square)
{
    if (board != NULL) {
        board->rows += column == 0;
        shelve(ctx, &board->squares, &square, 1, sizeof square);
    }
}

void board_add_heap(onag_context *ctx, onag_board *board, const mpz_t size)
{
    if (board != NULL) {
        const stored_heap heap = {board->limbs.count, mpz_size(size)};
        shelve(ctx, &board->limbs, mpz_limbs_read(size), heap.limb_count, sizeof(mp_limb_t));
        shelve(ctx, &board->heaps, &heap, 1, sizeof heap);
    }
}

static void add_vertex(onag_context *ctx, onag_board *board, onag_vertex vertex, size_t length)
{
    if (board != NULL) {
        const stored_vertex stored = {board->letters.count, vertex.has_token, vertex.colour};
        shelve(ctx, &board->letters, vertex.name, length, 1);
        shelve(ctx, &board->letters, "", 1, 1);
        shelve(ctx, &board->vertices, &stored, 1, sizeof stored);
    }
}

void board_add_vertex(onag_context *ctx, onag_board *board, const char *name, size_t length,
                      bool has_token)
{
    add_vertex(ctx, board, (onag_vertex){name, has_token, ONAG_NO_COLOUR}, length);
}

void board_add_numbered_vertex(onag_context *ctx, onag_board *board, onag_colour colour)
{
    char name[sizeof "18446744073709551615"];
    const int length = snprintf(name, sizeof name, "%zu", onag_board_vertex_count(board));
    add_vertex(ctx, board, (onag_vertex){name, false, colour}, (size_t)length);
}

void board_add_edge(onag_context *ctx, onag_board *board, onag_edge link)
{
    if (board != NULL) {
        shelve(ctx, &board->edges, &link, 1, sizeof link);
    }
}

/* ---- The public functions ---- */

onag_status onag_board_from_position(onag_context *ctx, onag_board **out, const onag_position *p)
{
    RETURN_IF_NULL(ctx, out, p);
    const size_t mark = pool_mark(ctx);
    const onag_board *board = NULL;
    if (p != NULL && onag_position_kind_of(p) == ONAG_POSITION_BOARD) {
        board = p->rules->show(p->rules, ctx, position_state(p));
    } else {
        fail(ctx, ONAG_DOMAIN, "only a single position of a built-in ruleset has a board");
    }
    return finish_object(ctx, mark, out, board);
}

static const onag_board *or_empty(const onag_board *board)
{
    static const onag_board empty;
    return board != NULL ? board : &empty;
}

onag_board_kind onag_board_kind_of(const onag_board *board)
{
    return or_empty(board)->kind;
}

size_t onag_board_rows(const onag_board *board)
{
    return or_empty(board)->rows;
}

size_t onag_board_columns(const onag_board *board)
{
    return onag_board_rows(board) != 0 ? board->squares.count / board->rows : 0;
}

onag_square onag_board_square(const onag_board *board, size_t row, size_t column)
{
    const size_t columns = onag_board_columns(board);
    onag_square square = {0};
    if (row < onag_board_rows(board) && column < columns) {
        take_copy(&square, &board->squares, row * columns + column, sizeof square);
    }
    return square;
}

size_t onag_board_heap_count(const onag_board *board)
{
    return or_empty(board)->heaps.count;
}

onag_status onag_board_heap(onag_context *ctx, mpz_t out, const onag_board *board, size_t index)
{
    RETURN_IF_NULL(ctx, out, board);
    stored_heap heap = {0};
    if (!take_copy(&heap, &or_empty(board)->heaps, index, sizeof heap)) {
        fail(ctx, ONAG_DOMAIN, "the board has no heap with the index %zu", index);
    } else if (heap.limb_count == 0) {
        mpz_set_ui(out, 0);
    } else {
        mpz_import(out, heap.limb_count, -1, sizeof(mp_limb_t), 0, 0,
                   board->limbs.items + heap.first_limb * sizeof(mp_limb_t));
    }
    return finish(ctx);
}

size_t onag_board_vertex_count(const onag_board *board)
{
    return or_empty(board)->vertices.count;
}

onag_vertex onag_board_vertex(const onag_board *board, size_t index)
{
    stored_vertex vertex = {0};
    return take_copy(&vertex, &or_empty(board)->vertices, index, sizeof vertex)
               ? (onag_vertex){board->letters.items + vertex.first_letter, vertex.has_token,
                               vertex.colour}
               : (onag_vertex){0};
}

size_t onag_board_edge_count(const onag_board *board)
{
    return or_empty(board)->edges.count;
}

onag_edge onag_board_edge(const onag_board *board, size_t index)
{
    onag_edge link = {0};
    take_copy(&link, &or_empty(board)->edges, index, sizeof link);
    return link;
}

onag_board *onag_board_retain(const onag_board *board)
{
    return object_retain(board);
}

void onag_board_release(onag_context *ctx, const onag_board *board)
{
    object_release(ctx, board);
}
