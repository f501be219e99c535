/* The theory of short games, beyond their arithmetic and order. The contracts are those of the
 * public functions of the same names; failure is sticky, as in game.h. */
#ifndef GAMES_THEORY_THEORY_H
#define GAMES_THEORY_THEORY_H

#include "base/writer.h"
#include "games/short/game.h"

/* Not for workers. */
onag_precedence game_write(writer *out, game_id g);

void text_brackets(text_buffer *text, game_id g);

/* ---- Temperature ---- */

game_id game_mean(onag_context *ctx, game_id g);
game_id game_temperature(onag_context *ctx, game_id g);

/* ---- Operators that rebuild a game from its options ---- */

game_id game_tiny(onag_context *ctx, game_id g);
game_id game_cool(onag_context *ctx, game_id g, game_id t);
game_id game_heat(onag_context *ctx, game_id g, game_id t);
game_id game_overheat(onag_context *ctx, game_id g, game_id s, game_id t);
game_id game_norton(onag_context *ctx, game_id g, game_id u);
game_id game_reduced(onag_context *ctx, game_id g);
game_id game_ordinal_sum(onag_context *ctx, game_id g, game_id h);

/* G : h for a G that need not be canonical, from the values of its options. Frees the builder. */
game_id options_ordinal_sum(onag_context *ctx, game_builder *options, game_id h);

/* Adds a player's incentives in g to Left's side of the builder, which keeps the maximal ones. */
void add_incentives(onag_context *ctx, game_builder *maximal, game_id g, onag_player player);

game_id game_atomic_weight(onag_context *ctx, game_id g);

#endif
