/* Misère canonical forms of impartial games, and their sums. The store is never NULL here. */
#ifndef GAMES_MISERE_CANONICAL_H
#define GAMES_MISERE_CANONICAL_H

#include "games/misere/store.h"

/* See onag_misere_order. */
int misere_order(const misere_store *store, misere_id g, misere_id h);

/* The game with these options, in any order. It sorts the vector and drops its repeats. */
misere_id misere_make(misere_store *store, game_vector *options);

/* The same first step alone. */
void misere_sort(misere_store *store, game_vector *games);

misere_id misere_heap(misere_store *store, size_t size);

/* Advances the progress, by one for each new sum. */
misere_id misere_add(misere_store *store, misere_id g, misere_id h);

/* from_position.c. Of a single position, which must be impartial. */
misere_id misere_of_summand(misere_store *store, const onag_position *p);

/* Fills an empty vector, in order. */
void misere_born_by(misere_store *store, game_vector *out, size_t day);

#endif
