/* The built-in rulesets. Adding one takes a file, and a row here. */
#ifndef GAMES_RULESETS_RULESETS_H
#define GAMES_RULESETS_RULESETS_H

#include "games/position/ruleset.h"

#define BUILT_IN_RULESETS(ROW)                                                                     \
    ROW(amazons_rules)                                                                             \
    ROW(clobber_rules)                                                                             \
    ROW(col_rules)                                                                                 \
    ROW(cram_rules)                                                                                \
    ROW(domineering_rules)                                                                         \
    ROW(fox_and_geese_rules)                                                                       \
    ROW(graph_game_rules)                                                                          \
    ROW(grundys_game_rules)                                                                        \
    ROW(hackenbush_rules)                                                                          \
    ROW(minichess_rules)                                                                           \
    ROW(nim_rules)                                                                                 \
    ROW(octal_rules)                                                                               \
    ROW(subtraction_rules)                                                                         \
    ROW(snort_rules)                                                                               \
    ROW(toads_and_frogs_rules)                                                                     \
    ROW(toppling_dominoes_rules)

#define DECLARE_RULESET(rules) extern const ruleset rules;
BUILT_IN_RULESETS(DECLARE_RULESET)

bool domineering_winner(onag_context *ctx, void **kept, state s, long lead, onag_player player,
                        bool *wins);

/* A state of these is the handle of a game, or of a form. They have no name. */
extern const ruleset game_rules;
extern const ruleset form_rules;

#endif
