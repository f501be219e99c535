#ifndef PICTURE_HACKENBUSH_H
#define PICTURE_HACKENBUSH_H

#include "picture/svg.h"

/* For a board as onag_position_board gives it. Uses the pool. */
void draw_hackenbush(text_buffer *picture, const char *board, onag_picture_format format);

#endif
