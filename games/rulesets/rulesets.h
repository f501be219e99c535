/* The built-in rulesets. Adding one takes a file, and a row here. */
#ifndef GAMES_RULESETS_RULESETS_H
#define GAMES_RULESETS_RULESETS_H

#include "games/position/ruleset.h"

#define BUILT_IN_RULESETS(ROW)                                                                     \
    ROW(amazons_rules)                                                                             \
    ROW(clobber_rules)                                                                             \
    ROW(domineering_rules)                                                                         \
    ROW(graph_game_rules)                                                                          \
    ROW(hackenbush_rules)                                                                          \
    ROW(minichess_rules)                                                                           \
    ROW(nim_rules)                                                                                 \
    ROW(toads_and_frogs_rules)

#define DECLARE_RULESET(rules) extern const ruleset rules;
BUILT_IN_RULESETS(DECLARE_RULESET)

/* A state of these is the handle of a game, or of a form. They have no name. */
extern const ruleset game_rules;
extern const ruleset form_rules;

/* The game whose canonical form a state of those two is; otherwise NO_GAME. */
game_id canonical_game(onag_context *ctx, const ruleset *rules, state s);

/* Bouton's rule for misère play, which needs only these facts about all the heaps of a sum. */
typedef struct nim_summary {
    mpz_t sum;
    bool has_large_heap; /* of two or more */
} nim_summary;

void nim_summarise(nim_summary *summary, state s);
void nim_summarise_heap(nim_summary *summary, const mpz_t heap);
onag_outcome nim_misere_outcome(const nim_summary *summary);

#endif
