/* A number that grows as blue and red edges are put under it. Games are kept for good, so making
 * one for each edge would take memory in the square of the height. */
#ifndef GAMES_RULESETS_STALK_H
#define GAMES_RULESETS_STALK_H

#include "games/short/game.h"

/* whole + fraction / 2^digits, where the fraction is at least 0 and below 2^digits. */
typedef struct stalk {
    int64_t whole;
    size_t digits;
    mpz_t fraction;
} stalk;

/* As zero. */
void stalk_start(stalk *x);
void stalk_free(stalk *x);

static inline bool stalk_is_zero(const stalk *x)
{
    return x->whole == 0 && mpz_sgn(x->fraction) == 0;
}

/* x becomes 1 : x for Left's edge, and -1 : x for Right's. */
void stalk_raise(stalk *x, onag_player owner);

/* Adds y to x, and leaves y zero. */
void stalk_take(stalk *x, stalk *y);

/* For a number that is no larger than a count of edges. */
void stalk_add(onag_context *ctx, stalk *x, game_id number);

game_id stalk_value(onag_context *ctx, const stalk *x);

#endif
