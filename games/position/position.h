/* Positions from the inside: a state of a ruleset, a negative, or a sum of two positions. */
#ifndef GAMES_POSITION_POSITION_H
#define GAMES_POSITION_POSITION_H

#include "games/position/ruleset.h"

enum { MAX_SUMMANDS = 1 << 22 };

struct onag_position {
    object base;
    size_t summands;
    const onag_position *first;      /* of a sum or a negative */
    const onag_position *second;     /* of a sum */
    const ruleset *rules;            /* of a state */
    const struct onag_loopy *solved; /* the value of a state with cycles, once it is known */
    size_t count;
    word words[];
};

static inline state position_state(const onag_position *p)
{
    return (state){p->words, p->count};
}

/* Here NULL is the empty sum. */
const onag_position *position_add(onag_context *ctx, const onag_position *p,
                                  const onag_position *q);

const onag_position *position_signed(onag_context *ctx, const onag_position *p, bool is_negated);

typedef struct summand {
    const onag_position *position; /* a state */
    bool is_negated;
} summand;

/* The `p->summands` states of a position, in order, until the pool is drained. */
const summand *position_summands(onag_context *ctx, const onag_position *p);

/* Who plays in a summand as the player does in the sum. */
static inline onag_player role_in(summand s, onag_player player)
{
    return s.is_negated ? opponent(player) : player;
}

/* Fails because play in this ruleset has come back to a position. */
void refuse_loop(onag_context *ctx, const ruleset *rules);

#endif
