/* Left and Right, who are also the two sides of a cut. */
#ifndef BASE_PLAYER_H
#define BASE_PLAYER_H

#include <onag/game.h>

static inline onag_player opponent(onag_player player)
{
    return player == ONAG_LEFT ? ONAG_RIGHT : ONAG_LEFT;
}

#endif
