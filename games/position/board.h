/* Boards from the inside: how a ruleset's `show` fills one. Failure is sticky. */
#ifndef GAMES_POSITION_BOARD_H
#define GAMES_POSITION_BOARD_H

#include "base/context.h"

#include <onag/board.h>

/* Empty, and in the pool. The rest accept the NULL of a failure. */
onag_board *board_new(onag_context *ctx, onag_board_kind kind);

/* Squares come row by row, and the first of a row starts it. */
void board_add_square(onag_context *ctx, onag_board *board, size_t column, onag_square square);
void board_add_heap(onag_context *ctx, onag_board *board, const mpz_t size);
void board_add_vertex(onag_context *ctx, onag_board *board, const char *name, size_t length,
                      bool has_token);
void board_add_numbered_vertex(onag_context *ctx, onag_board *board, onag_colour colour);
void board_add_edge(onag_context *ctx, onag_board *board, onag_edge link);

#endif
