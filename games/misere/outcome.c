/* Misère outcomes. Values say nothing about these, so the search plays the actual moves of the
 * whole sum; it only splits and turns parts, which leaves the game tree as it is. Heap games are
 * first put in their misère canonical forms. */
#include "games/position/position.h"

#include "base/budget.h"
#include "games/misere/canonical.h"
#include "games/misere/tally.h"

enum { STEPS_PER_REPORT = 256 };

typedef enum result { UNSEEN, IN_PLAY, MOVER_LOSES, MOVER_WINS } result;

/* A stack in which each state occurs once, so that its offset names it. */
typedef struct state_set {
    onag_states states;
    hash_table index;
} state_set;

typedef struct misere_search {
    onag_context *ctx;
    const summand *summands;
    /* A part is the index of a summand with its ruleset, then its state. */
    state_set parts;
    /* A sum is the player to move, then its members in increasing order: twice the offset of a
     * part, plus 1 if it is negated. The weight in its tag holds its result. */
    state_set sums;
    onag_states options;
    onag_states pieces;
    onag_states members; /* bare words: the sum being built */
    size_t steps;
} misere_search;

/* Settles the state that was just pushed at `at`, and gives its name. */
static size_t intern(state_set *set, size_t at)
{
    const size_t first = states_first_like(&set->states, &set->index, at);
    if (first != at) {
        set->states.used = at;
    }
    return first;
}

static void add_member(misere_search *m, word member)
{
    if (states_extend(&m->members, 1) != NULL) {
        word *place = m->members.words + m->members.used - 1;
        for (; place > m->members.words + 1 && place[-1] > member; place--) {
            place[0] = place[-1];
        }
        *place = member;
    }
}

static void add_part(misere_search *m, word source, state s, bool is_negated)
{
    const size_t at = m->parts.states.used;
    word *part = states_push(&m->parts.states, 1 + s.count);
    if (part != NULL) {
        part[0] = source;
        state_copy(part + 1, s);
        add_member(m, 2 * (word)intern(&m->parts, at) + is_negated);
    }
}

static const ruleset *rules_of(const misere_search *m, word source)
{
    return m->summands[source].position->rules;
}

static void add_state(misere_search *m, word source, state s, bool is_negated)
{
    const ruleset *rules = rules_of(m, source);
    if (rules->split == NULL) {
        add_part(m, source, s, is_negated);
        return;
    }
    m->pieces.used = 0;
    rules->split(rules, &m->pieces, s);
    for (size_t at = 0; at < m->pieces.used; at = states_next(&m->pieces, at)) {
        add_part(m, source, states_at(&m->pieces, at),
                 is_negated != states_tag(&m->pieces, at).is_negated);
    }
}

static void start_sum(misere_search *m, onag_player mover)
{
    m->members.used = 0;
    state_copy(states_extend(&m->members, 1), (state){&(word){mover}, 1});
}

static bool mover_wins(misere_search *m, const ruleset *last_moved);

/* Whether a move in the ith word of a sum wins; notes whether there is any. */
static bool wins_in_member(misere_search *m, size_t sum, size_t i, bool *can_move)
{
    const word member = states_at(&m->sums.states, sum).words[i];
    const onag_player mover = (onag_player)states_at(&m->sums.states, sum).words[0];
    const bool is_negated = member % 2 != 0;
    const state part = states_at(&m->parts.states, (size_t)(member / 2));
    const word source = part.words[0];
    const ruleset *rules = rules_of(m, source);
    const size_t first = m->options.used;
    rules->moves(rules, &m->options, (state){part.words + 1, part.count - 1},
                 is_negated ? opponent(mover) : mover);
    bool wins = false;
    for (size_t at = first; at < m->options.used && !wins && !failed(m->ctx);
         at = states_next(&m->options, at)) {
        *can_move = true;
        const state whole = states_at(&m->sums.states, sum);
        start_sum(m, opponent(mover));
        for (size_t k = 1; k < whole.count; k++) {
            if (k != i) {
                add_member(m, whole.words[k]);
            }
        }
        add_state(m, source, states_at(&m->options, at), is_negated);
        wins = !mover_wins(m, rules);
    }
    m->options.used = first;
    return wins;
}

/* For the sum in `members`: the mover wins by having no move, or by one that loses for the other.
 */
static bool mover_wins(misere_search *m, const ruleset *last_moved)
{
    onag_states *sums = &m->sums.states;
    const size_t pushed = sums->used;
    if (!stack_check(m->ctx) || m->members.words == NULL ||
        states_push_copy(sums, (state){m->members.words, m->members.used}) == NULL) {
        return false;
    }
    const size_t sum = intern(&m->sums, pushed);
    const result known = (result)states_tag(sums, sum).weight;
    if (known == IN_PLAY) {
        refuse_loop(m->ctx, last_moved);
    }
    if (known != UNSEEN) {
        return known == MOVER_WINS;
    }
    if (++m->steps % STEPS_PER_REPORT == 0) {
        progress_advance(m->ctx, STEPS_PER_REPORT);
    }
    states_set_weight(sums, sum, IN_PLAY);
    bool can_move = false;
    bool wins = false;
    for (size_t i = 1; i < states_at(sums, sum).count && !wins && !failed(m->ctx); i++) {
        const word *members = states_at(sums, sum).words;
        wins = (i == 1 || members[i] != members[i - 1]) && wins_in_member(m, sum, i, &can_move);
    }
    wins = wins || !can_move;
    states_set_weight(sums, sum, wins ? MOVER_WINS : MOVER_LOSES);
    return wins;
}

static bool wins_going_first(misere_search *m, size_t count, onag_player mover)
{
    hash_table sources = {0};
    start_sum(m, mover);
    for (size_t i = 0; i < count && budget_poll(m->ctx); i++) {
        const onag_position *p = m->summands[i].position;
        word source = i;
        if (!table_get(&sources, (uintptr_t)p->rules, &source)) {
            table_add(m->ctx, &sources, (uintptr_t)p->rules, source);
        }
        add_state(m, source, position_state(p), m->summands[i].is_negated);
    }
    table_clear(m->ctx, &sources);
    return mover_wins(m, rules_of(m, 0));
}

static onag_outcome searched_outcome(onag_context *ctx, const summand *all, size_t count)
{
    const onag_states empty = {.ctx = ctx};
    misere_search m = {ctx, all, {empty, {0}}, {empty, {0}}, empty, empty, empty, 0};
    progress_start(ctx, "positions", 0);
    const bool left_wins = wins_going_first(&m, count, ONAG_LEFT);
    const bool right_wins = wins_going_first(&m, count, ONAG_RIGHT);
    progress_start(ctx, NULL, 0);
    table_clear(ctx, &m.parts.index);
    table_clear(ctx, &m.sums.index);
    states_free(&m.parts.states);
    states_free(&m.sums.states);
    states_free(&m.options);
    states_free(&m.pieces);
    states_free(&m.members);
    return outcome_of(left_wins, right_wins);
}

static void canonical_moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)self, (void)player;
    const misere_store *store = misere_store_of(options->ctx);
    const game_span moves =
        store != NULL ? misere_options(store, (misere_id)s.words[0]) : (game_span){0};
    for (size_t i = 0; i < moves.count; i++) {
        states_push_copy(options, (state){&(word){moves.items[i]}, 1});
    }
}

/* A canonical form can stand for a summand only if all are impartial. Their sum is still played,
 * since its own canonical form would need every move, and play stops at the first that wins. */
static const summand *simplified(onag_context *ctx, const summand *all, size_t count)
{
    static const ruleset canonical_rules = {.moves = canonical_moves};
    for (size_t i = 0; i < count; i++) {
        if (!all[i].position->rules->simplifies_in_misere_play) {
            return all;
        }
    }
    misere_store *store = misere_store_of(ctx);
    summand *forms = pool_array(ctx, count, sizeof *forms);
    progress_start(ctx, "positions", 0);
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        const word form = misere_of_summand(store, all[i].position);
        forms[i].position = position_of(ctx, &canonical_rules, (state){&form, 1});
    }
    return failed(ctx) ? all : forms;
}

/* False if the summand is no sum of forms. */
static bool tally_summand(onag_context *ctx, misere_tally *tally, summand s)
{
    const ruleset *rules = s.position->rules;
    form_task task;
    if (rules->as_forms == NULL || !task_start(ctx, &task)) {
        return false;
    }
    game_vector forms;
    vector_start(&forms);
    rules->as_forms(ctx, &forms, position_state(s.position));
    for (size_t i = 0; i < forms.count && budget_poll(ctx); i++) {
        tally_add(&task, tally, tally_recognise(&task, forms.items[i]), s.is_negated);
    }
    vector_free(ctx, &forms);
    return true;
}

static onag_outcome misere_outcome(onag_context *ctx, const summand *all, size_t count)
{
    misere_tally tally;
    tally_start(&tally);
    bool is_tallied = true;
    for (size_t i = 0; i < count && is_tallied && budget_poll(ctx); i++) {
        is_tallied = tally_summand(ctx, &tally, all[i]);
    }
    onag_outcome outcome = ONAG_OUTCOME_NEXT;
    const bool is_decided = is_tallied && tally_decides(&tally, &outcome);
    tally_free(&tally);
    return is_decided || failed(ctx) ? outcome
                                     : searched_outcome(ctx, simplified(ctx, all, count), count);
}

onag_status onag_position_misere_outcome(onag_context *ctx, onag_outcome *out,
                                         const onag_position *p)
{
    RETURN_IF_NULL(ctx, out, p);
    const size_t mark = pool_mark(ctx);
    const summand *all = position_summands(ctx, p);
    const onag_outcome outcome = misere_outcome(ctx, all, p->summands);
    if (!failed(ctx)) {
        *out = outcome;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}
