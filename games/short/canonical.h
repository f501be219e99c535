/* The steps to a canonical form, for callers that can skip some. Private to the engine. */
#ifndef GAMES_SHORT_CANONICAL_H
#define GAMES_SHORT_CANONICAL_H

#include "games/short/store.h"

/* Deletes the dominated options of a list in which none is within the first `split`, or the rest.
 */
void merge_antichains(game_store *store, game_vector *options, onag_player player, size_t split);

/* The value of options of which none is dominated. It changes the lists. */
game_id evaluate_undominated(game_store *store, game_vector options[2]);

/* The game, not a number, whose canonical options these are. */
game_id intern_canonical(game_store *store, game_vector options[2]);

#endif
