/* Values, outcomes and moves of positions in normal play. */
#include "games/position/position.h"
#include "games/search/cycles.h"
#include "games/search/search.h"

#include "base/budget.h"

static game_id signed_game(onag_context *ctx, game_id g, bool is_negated)
{
    return is_negated ? game_neg(ctx, g) : g;
}

static game_id summand_value(onag_context *ctx, summand s)
{
    return signed_game(ctx, search_value(ctx, s.position->rules, position_state(s.position)),
                       s.is_negated);
}

/* The value of the summands but for the one at `skipped`. */
static game_id sum_without(onag_context *ctx, const summand *all, size_t count, size_t skipped)
{
    game_id sum = game_zero(ctx);
    for (size_t i = 0; all != NULL && i < count && budget_poll(ctx); i++) {
        sum = i == skipped ? sum : game_add(ctx, sum, summand_value(ctx, all[i]));
    }
    return sum;
}

onag_status onag_position_value(onag_context *ctx, onag_game *out, const onag_position *p)
{
    RETURN_IF_NULL(ctx, out, p);
    const size_t mark = pool_mark(ctx);
    game_id value = sum_without(ctx, position_summands(ctx, p), p->summands, SIZE_MAX);
    if (recover(ctx, ONAG_UNSUPPORTED)) {
        value = loopy_to_game(ctx, position_loopy_value(ctx, p));
    }
    pool_drain(ctx, mark);
    return finish_game(ctx, out, value);
}

/* The summand that is best left unevaluated. On a grid, its bits count its live squares. */
static size_t heaviest_summand(const summand *all, size_t count)
{
    size_t heaviest = 0;
    size_t most = 0;
    for (size_t i = 0; i < count; i++) {
        const onag_position *p = all[i].position;
        size_t weight = 0;
        for (size_t k = 1; k < p->count && p->rules->lazy_above != 0; k++) {
            weight += (size_t)__builtin_popcountll(p->words[k]);
        }
        heaviest = weight > most ? i : heaviest;
        most = weight > most ? weight : most;
    }
    return heaviest;
}

/* Whether the player wins going second when a summand is in state `s`, and the others make `rest`.
 */
static bool wins_second(onag_context *ctx, summand in, state s, game_id rest, onag_player player)
{
    return search_wins_second(ctx, in.position->rules, s, signed_game(ctx, rest, in.is_negated),
                              role_in(in, player));
}

onag_status onag_position_outcome(onag_context *ctx, onag_outcome *out, const onag_position *p)
{
    RETURN_IF_NULL(ctx, out, p);
    const size_t mark = pool_mark(ctx);
    const summand *all = position_summands(ctx, p);
    if (all != NULL) {
        const size_t i = heaviest_summand(all, p->summands);
        const game_id rest = sum_without(ctx, all, p->summands, i);
        const state s = position_state(all[i].position);
        const bool left_wins_first = !wins_second(ctx, all[i], s, rest, ONAG_RIGHT);
        const bool right_wins_first = !wins_second(ctx, all[i], s, rest, ONAG_LEFT);
        const onag_outcome outcome = recover(ctx, ONAG_UNSUPPORTED)
                                         ? loopy_outcome(ctx, position_loopy_value(ctx, p))
                                         : outcome_of(left_wins_first, right_wins_first);
        if (!failed(ctx)) {
            *out = outcome;
        }
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}

/* A summand, with what comes before it and after it. */
typedef struct place {
    summand summand;
    const onag_position *before;
    const onag_position *after;
    game_id rest; /* the value of those two if only winning moves are wanted, else NO_GAME */
} place;

static place *places_of(onag_context *ctx, const onag_position *p, bool needs_values)
{
    const size_t count = p->summands;
    const summand *all = position_summands(ctx, p);
    place *places = pool_array(ctx, count, sizeof *places);
    if (all == NULL || places == NULL) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        places[i] = (place){all[i], .rest = needs_values ? game_zero(ctx) : NO_GAME};
    }
    game_id value_before = game_zero(ctx);
    game_id value_after = game_zero(ctx);
    for (size_t i = 1; i < count && budget_poll(ctx); i++) {
        const summand first = all[i - 1];
        const summand last = all[count - i];
        place *next = &places[i];
        place *previous = &places[count - i - 1];
        next->before = position_add(ctx, next[-1].before,
                                    position_signed(ctx, first.position, first.is_negated));
        previous->after = position_add(ctx, position_signed(ctx, last.position, last.is_negated),
                                       previous[1].after);
        if (needs_values) {
            value_before = game_add(ctx, value_before, summand_value(ctx, first));
            value_after = game_add(ctx, value_after, summand_value(ctx, last));
            next->rest = game_add(ctx, next->rest, value_before);
            previous->rest = game_add(ctx, previous->rest, value_after);
        }
    }
    return places;
}

static void list_moves_in(onag_context *ctx, object_list *list, place at, onag_player player)
{
    const summand in = at.summand;
    const ruleset *rules = in.position->rules;
    const state s = position_state(in.position);
    /* A lost position has no winning move, however many moves there are to try. */
    if (at.rest != NO_GAME && rules->formula != NULL &&
        wins_second(ctx, in, s, at.rest, opponent(player))) {
        return;
    }
    onag_states options = {.ctx = ctx};
    const bool has_theorem =
        at.rest != NO_GAME && rules->winning_moves != NULL &&
        rules->winning_moves(&options, s, signed_game(ctx, at.rest, in.is_negated),
                             role_in(in, player));
    if (!has_theorem) {
        rules->moves(rules, &options, s, role_in(in, player));
    }
    const bool all_are_wanted = has_theorem || at.rest == NO_GAME;
    hash_table seen = {0};
    for (size_t i = 0; i < options.used && budget_poll(ctx); i = states_next(&options, i)) {
        const state option = states_at(&options, i);
        if (states_first_like(&options, &seen, i) == i &&
            (all_are_wanted || wins_second(ctx, in, option, at.rest, player))) {
            const onag_position *moved =
                position_signed(ctx, position_of(ctx, rules, option), in.is_negated);
            list_push(ctx, list, position_add(ctx, position_add(ctx, at.before, moved), at.after));
        }
    }
    table_clear(ctx, &seen);
    states_free(&options);
}

static const object_list *list_moves(onag_context *ctx, const onag_position *p, onag_player player,
                                     bool must_win)
{
    const place *places = places_of(ctx, p, must_win);
    object_list *list = list_new(ctx);
    for (size_t i = 0; places != NULL && i < p->summands && budget_poll(ctx); i++) {
        list_moves_in(ctx, list, places[i], player);
    }
    return failed(ctx) ? NULL : list;
}

static const object_list *winning_loopy_moves(onag_context *ctx, const onag_position *p,
                                              onag_player player)
{
    const object_list *moves = list_moves(ctx, p, player, false);
    object_list *winning = list_new(ctx);
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; moves != NULL && i < moves->count && budget_poll(ctx); i++) {
        if (loopy_wins_second(ctx, position_loopy_value(ctx, moves->items[i]), player)) {
            list_push(ctx, winning, moves->items[i]);
        }
        pool_drain(ctx, mark);
    }
    return winning;
}

onag_status onag_position_moves(onag_context *ctx, onag_position_list **out, const onag_position *p,
                                onag_player player)
{
    RETURN_IF_NULL(ctx, out, p);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, list_moves(ctx, p, checked_player(ctx, player), false));
}

onag_status onag_position_winning_moves(onag_context *ctx, onag_position_list **out,
                                        const onag_position *p, onag_player player)
{
    RETURN_IF_NULL(ctx, out, p);
    const size_t mark = pool_mark(ctx);
    const object_list *moves = list_moves(ctx, p, checked_player(ctx, player), true);
    return finish_object(ctx, mark, out,
                         recover(ctx, ONAG_UNSUPPORTED) ? winning_loopy_moves(ctx, p, player)
                                                        : moves);
}
