/* What can be read off the canonical form of a game with any stops. */
#ifndef SURREAL_GAME_STRUCTURE_H
#define SURREAL_GAME_STRUCTURE_H

#include "surreal/game/workspace.h"

/* See onag_mixed_options. */
const object_list *mixed_options(workspace *space, const onag_mixed *m, onag_player player);

bool mixed_is(workspace *space, const onag_mixed *m, onag_game_class kind);

/* T, if m has the shape MIXED_BRACES and is a number plus tiny(T) (for Left) or miny(T) (for
 * Right), where T has a positive left stop and no negative stop; otherwise NULL. */
const onag_mixed *mixed_tiny_threat(workspace *space, const onag_mixed *m, onag_player player);

#endif
