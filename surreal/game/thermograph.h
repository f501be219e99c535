/* Thermographs of games with any stops, from temperature 0 up. */
#ifndef SURREAL_GAME_THERMOGRAPH_H
#define SURREAL_GAME_THERMOGRAPH_H

#include "surreal/game/workspace.h"

const onag_number *mixed_mean(workspace *space, const onag_mixed *m);

/* For a game that is not a number. */
const onag_number *mixed_temperature(workspace *space, const onag_mixed *m);

#endif
