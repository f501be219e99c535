/* What stands on the board of a position, for a program that draws it or lets someone play.
 *
 * A move keeps the size of a grid, the order of heaps and the names of vertices, so comparing the
 * boards of a position and of one of its moves shows what was played. */
#ifndef ONAG_BOARD_H
#define ONAG_BOARD_H

#include <onag/position.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Immutable and reference-counted. It does not depend on its position. */
typedef struct onag_board onag_board;

/* A board has the parts that its kind names, and a count of 0 for the others. */
typedef enum onag_board_kind {
    ONAG_BOARD_GRID,    /* rows and columns of squares */
    ONAG_BOARD_HEAPS,   /* heaps of counters */
    ONAG_BOARD_DRAWING, /* vertices and edges that stand on vertex 0, the ground */
    ONAG_BOARD_DIGRAPH, /* vertices, and edges that lead from one to another */
    ONAG_BOARD_GRAPH    /* vertices that the players colour, and edges with no direction */
} onag_board_kind;

/* Whose a piece or an edge is: Left's, Right's, or either's. */
typedef enum onag_colour { ONAG_NO_COLOUR, ONAG_BLUE, ONAG_RED, ONAG_GREEN } onag_colour;

typedef struct onag_square {
    bool is_blocked;
    onag_colour colour; /* of the piece here, if there is one */
    const char *piece;  /* such as "stone", "pawn" or "toad"; NULL if there is none */
} onag_square;

typedef struct onag_vertex {
    const char *name; /* as it was written; valid as long as the board */
    bool has_token;
    onag_colour colour; /* in an ONAG_BOARD_GRAPH, whose it is to colour, if anyone's */
} onag_vertex;

typedef struct onag_edge {
    size_t from; /* indices of vertices */
    size_t to;
    onag_colour colour;
} onag_edge;

/* ONAG_DOMAIN unless p is a single position of a built-in ruleset. onag_position_summands takes a
 * sum apart. */
ONAG_API ONAG_CHECKED onag_status onag_board_from_position(onag_context *ctx, onag_board **out,
                                                           const onag_position *p);

ONAG_API onag_board_kind onag_board_kind_of(const onag_board *board);

/* Indices count from 0, and rows from the top. Where there is no such square, vertex or edge, all
 * the members of the result are zero. */
ONAG_API size_t onag_board_rows(const onag_board *board);
ONAG_API size_t onag_board_columns(const onag_board *board);
ONAG_API onag_square onag_board_square(const onag_board *board, size_t row, size_t column);

ONAG_API size_t onag_board_heap_count(const onag_board *board);

/* The size of a heap, which may be 0. ONAG_DOMAIN if there is no such index. */
ONAG_API ONAG_CHECKED onag_status onag_board_heap(onag_context *ctx, mpz_t out,
                                                  const onag_board *board, size_t index);

ONAG_API size_t onag_board_vertex_count(const onag_board *board);
ONAG_API onag_vertex onag_board_vertex(const onag_board *board, size_t index);

/* Edges come in the order in which they were written. */
ONAG_API size_t onag_board_edge_count(const onag_board *board);
ONAG_API onag_edge onag_board_edge(const onag_board *board, size_t index);

ONAG_API onag_board *onag_board_retain(const onag_board *board);
ONAG_API void onag_board_release(onag_context *ctx, const onag_board *board);

#ifdef __cplusplus
}
#endif

#endif
