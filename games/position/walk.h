/* A walk of the whole game tree of a position, which gives each state a result once, from those of
 * its options. Play must end. */
#ifndef GAMES_POSITION_WALK_H
#define GAMES_POSITION_WALK_H

#include "games/position/position.h"
#include "games/short/game.h"

typedef struct tree_walk tree_walk;

struct tree_walk {
    const ruleset *rules;
    void *owner;
    /* The result of the state at this offset, which walk_result gives for it or for its parts. */
    uint32_t (*of_move)(tree_walk *walk, const onag_states *moves, size_t at);
    /* That of a state whose options have these results, by player. */
    uint32_t (*of_options)(tree_walk *walk, game_vector options[2]);
    uint32_t failure; /* the result after one */

    /* The states met so far stay on the stack, and each is known by the offset of its first copy.
     * Only the stack's context needs to be set. */
    onag_states states;
    hash_table seen;
    hash_table results; /* from an offset, once its moves have all been followed */
};

uint32_t walk_result(tree_walk *walk, state s);
void walk_free(tree_walk *walk);

#endif
