#ifndef PICTURE_HACKENBUSH_H
#define PICTURE_HACKENBUSH_H

#include "picture/svg.h"

/* For a board of the kind ONAG_BOARD_DRAWING. Uses the pool. */
void draw_hackenbush(text_buffer *picture, const onag_board *board, onag_picture_format format);

#endif
