/* Mixed values from the inside. As in number.h, results belong to the pool, and failure is sticky.
 */
#ifndef SURREAL_GAME_MIXED_H
#define SURREAL_GAME_MIXED_H

#include "surreal/field/number.h"

#include <onag/mixed.h>

struct onag_mixed {
    object base;
    const onag_number *number;
    onag_game game;
    bool is_number; /* the game is zero */
};

/* x + g. */
const onag_mixed *mixed_new(onag_context *ctx, const onag_number *x, onag_game g);

bool is_dyadic_number(onag_context *ctx, const onag_number *x);
onag_game dyadic_as_game(onag_context *ctx, const onag_number *dyadic);
const onag_number *game_as_number(onag_context *ctx, onag_game g);

#endif
