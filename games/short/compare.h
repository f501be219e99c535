/* The order of games, with its fast path inline. Private to the engine. */
#ifndef GAMES_SHORT_COMPARE_H
#define GAMES_SHORT_COMPARE_H

#include "games/short/up_star.h"

verdict le_by_exact_stops(const game_store *store, const game_node *g, const game_node *h);

/* Stops are monotone, and a number between the two games proves the order. This always settles a
 * comparison with a number. */
static inline verdict le_by_stops(const game_store *store, const game_node *g, const game_node *h)
{
    return g->has_profile && h->has_profile ? le_by_profiles(&g->profile, &h->profile)
                                            : le_by_exact_stops(store, g, h);
}

/* For different games that the stops leave open. */
bool le_by_options(game_store *store, game_id g, game_id h);

static inline bool le(game_store *store, game_id g, game_id h)
{
    const verdict by_stops = le_by_stops(store, node_at(store, g), node_at(store, h));
    return by_stops != OPEN ? by_stops == PROVED : g == h || le_by_options(store, g, h);
}

/* Whether h is at least as good as g for the player. */
static inline bool is_as_good(game_store *store, onag_player player, game_id h, game_id g)
{
    return player == ONAG_LEFT ? le(store, g, h) : le(store, h, g);
}

/* A node with options that serve for comparing g with a game of this height. */
static inline const game_node *options_against(game_store *store, game_id g, unsigned height)
{
    const game_node *node = node_at(store, g);
    return node->is_folded ? unfold_against(store, g, height) : node;
}

#endif
