/* Comparing a game that is not yet canonical, and so has no id. Private to the engine. */
#ifndef GAMES_SHORT_DRAFT_H
#define GAMES_SHORT_DRAFT_H

#include "base/table.h"
#include "games/short/compare.h"

enum { NEAR_ANSWERS = 32 };

/* The game being simplified. Its options change but its value does not, so answers about it hold.
 */
typedef struct draft {
    game_store *store;
    game_node head;
    game_vector *options;
    /* The first answers are searched in turn, and the rest are in the table. */
    size_t near_count;
    uint32_t near_questions[NEAR_ANSWERS];
    bool near_answers[NEAR_ANSWERS];
    hash_table far_answers;
} draft;

bool draft_is_as_good_by_options(draft *self, onag_player player, game_id g);

/* Whether the draft is at least as good as g for the player. */
static inline bool draft_is_as_good(draft *self, onag_player player, game_id g)
{
    const game_node *node = node_at(self->store, g);
    const verdict by_stops = player == ONAG_LEFT ? le_by_stops(self->store, node, &self->head)
                                                 : le_by_stops(self->store, &self->head, node);
    return by_stops != OPEN ? by_stops == PROVED : draft_is_as_good_by_options(self, player, g);
}

#endif
