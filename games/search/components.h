/* The summands that the search over sums (sums.c) plays in: canonical forms, and parts that are too
 * heavy to evaluate. All of them are all small. */
#ifndef GAMES_SEARCH_COMPONENTS_H
#define GAMES_SEARCH_COMPONENTS_H

#include "games/search/searcher.h"

enum { GUESS_UNIT = 8 };

typedef struct component component;

/* What a move leaves of a component: a simple value, and up to two others. */
typedef struct remains {
    component *simple;
    component *others[2]; /* or NULL */
} remains;

struct component {
    word name;          /* lasts as long as the transposition table */
    word negative_name; /* that of its negative */
    game_id value;      /* or NO_GAME, and then it is a part */
    part *part;
    bool is_negated;
    int size;
    int guess;           /* at its atomic weight, in GUESS_UNITs; it only orders the moves */
    int sure_weight[2];  /* proved: for each player, its atomic weight is at least this */
    bool is_harmless[2]; /* proved: the player wins it going second */
    remains *moves[2];   /* NULL until they are asked for */
    size_t move_count[2];
};

/* Empty when zeroed, but for the searcher. */
typedef struct components {
    searcher *searcher;
    hash_table by_name;
    hash_table sums;
    component **all;
    size_t count;
    size_t capacity;
} components;

/* These give NULL once the searcher is halted. */
component *component_of_value(components *known, game_id value);
component *component_of_part(components *known, part *p, bool is_negated);
component *component_sum(components *known, component *a, component *b); /* of two values */

/* Fills in `moves` and `move_count`, unless the searcher is halted. */
void component_list_moves(components *known, component *c, onag_player player);

void components_free(components *known);

#endif
