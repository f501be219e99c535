/* The search that every ruleset shares, in normal play. Not for workers: it starts its own. */
#ifndef GAMES_SEARCH_SEARCH_H
#define GAMES_SEARCH_SEARCH_H

#include "games/position/ruleset.h"

game_id search_value(onag_context *ctx, const ruleset *rules, state s);

/* Whether the player, going second, wins the sum of a state and a game. */
bool search_wins_second(onag_context *ctx, const ruleset *rules, state s, game_id beside,
                        onag_player player);

#endif
