/* Positions from which play can return. The search refuses them with ONAG_UNSUPPORTED, and then
 * their whole graph is solved. */
#ifndef GAMES_SEARCH_CYCLES_H
#define GAMES_SEARCH_CYCLES_H

#include "games/loopy/loopy.h"

/* The value of any position. */
const onag_loopy *position_loopy_value(onag_context *ctx, const onag_position *p);

#endif
