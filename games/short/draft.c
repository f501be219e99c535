#include "games/short/draft.h"

#include "base/budget.h"

static verdict draft_recall(const draft *self, uint32_t question)
{
    for (size_t i = 0; i < self->near_count; i++) {
        if (self->near_questions[i] == question) {
            return self->near_answers[i] ? PROVED : REFUTED;
        }
    }
    uint64_t answer = 0;
    return table_get(&self->far_answers, question, &answer) ? (verdict)answer : OPEN;
}

static bool draft_remember(draft *self, uint32_t question, bool answer)
{
    if (self->near_count < NEAR_ANSWERS) {
        self->near_questions[self->near_count] = question;
        self->near_answers[self->near_count++] = answer;
    } else {
        table_add(self->store->ctx, &self->far_answers, question, answer ? PROVED : REFUTED);
    }
    return answer;
}

/* The definition of the order, seen from the player's side. */
static bool is_as_good_by_definition(draft *self, onag_player player, game_id g)
{
    const game_vector *replies = &self->options[opponent(player)];
    for (size_t i = 0; i < replies->count; i++) {
        if (is_as_good(self->store, player, g, replies->items[i])) {
            return false;
        }
    }
    const game_span moves =
        node_options(options_against(self->store, g, self->head.height), player);
    for (size_t i = 0; i < moves.count; i++) {
        if (draft_is_as_good(self, opponent(player), moves.items[i])) {
            return false;
        }
    }
    return true;
}

bool draft_is_as_good_by_options(draft *self, onag_player player, game_id g)
{
    const uint32_t question = 2 * g + player;
    const verdict known = draft_recall(self, question);
    if (known != OPEN || !stack_check(self->store->ctx)) {
        return known != REFUTED;
    }
    return draft_remember(self, question, is_as_good_by_definition(self, player, g));
}
