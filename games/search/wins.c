/* Who wins the sum of a part and a game, found without the part's value: one winning move is
 * enough, so most of the tree is never seen. */
#include "games/search/searcher.h"

#include "base/budget.h"

enum {
    MAX_DETOURS = 8,   /* moves in a row in the game beside a part */
    MAX_FACTS = 64,    /* about one part */
    MAX_COUNT = 64,    /* of the ups or the nimber beside a part, which are unfolded to be played */
    MAX_LEAD_BITS = 30 /* no bound that a ruleset proves has more */
};

bool game_wins_second(onag_context *ctx, game_id g, game_id beside, onag_player player)
{
    const game_id goal = game_neg(ctx, beside);
    return player == ONAG_LEFT ? game_le(ctx, goal, g) : game_le(ctx, g, goal);
}

/* The least n with n + g >= 0. That holds if n + (the right stop of g) is positive, and fails if it
 * is negative. */
static int64_t left_lead(onag_context *ctx, game_id g)
{
    const game_id stop = game_stop(ctx, g, ONAG_RIGHT);
    if (stop == NO_GAME) {
        return 0;
    }
    mpz_t view;
    mpz_t ceiling;
    mpz_init(ceiling);
    mpz_cdiv_q_2exp(ceiling, game_numerator(ctx, view, stop), game_exponent(ctx, stop));
    int64_t lead = -mpz_sgn(ceiling) * (UNBOUNDED / 2);
    if (mpz_sizeinbase(ceiling, 2) <= MAX_LEAD_BITS) {
        const long n = mpz_get_si(ceiling);
        lead = -n + !game_le(ctx, game_integer(ctx, n), g);
    }
    mpz_clear(ceiling);
    return lead;
}

int64_t lead_needed(searcher *s, game_id beside, onag_player player)
{
    leads *known = &s->leads[(beside * 0x9E3779B1U >> 24U) % KNOWN_LEADS];
    if (known->beside != beside) {
        *known = (leads){beside,
                         {left_lead(s->ctx, beside), left_lead(s->ctx, game_neg(s->ctx, beside))}};
    }
    return known->needed[player];
}

/* What the bounds say of a player who goes second and needs this lead. */
static inline finding glance(assessment a, onag_player player, int64_t lead)
{
    const int64_t sure = player == ONAG_LEFT ? a.least : -a.most;
    const int64_t possible = player == ONAG_LEFT ? a.most : -a.least;
    return sure >= lead ? WON : possible < lead ? LOST : UNKNOWN;
}

/* A win stays a win beside a better game, and a loss a loss beside a worse one. Counts the facts
 * that were of no use. */
finding recall_facts(const searcher *s, const part *p, game_id beside, onag_player player,
                     size_t *count)
{
    const fact *f = table_fact(&s->table, atomic_load_explicit(&p->facts, memory_order_acquire));
    for (; f != NULL; f = table_fact(&s->table, f->earlier), ++*count) {
        const bool needs_greater = f->is_won == (player == ONAG_LEFT);
        if (f->player == player &&
            (f->beside == beside || (needs_greater ? game_le(s->ctx, f->beside, beside)
                                                   : game_le(s->ctx, beside, f->beside)))) {
            return f->is_won ? WON : LOST;
        }
    }
    return UNKNOWN;
}

/* Lists the moves that the bounds leave open; true if the bounds show a winning one. */
static bool list_tries(searcher *s, const part *p, game_id beside, onag_player player)
{
    const size_t first_move = s->moves.used;
    const size_t first = s->option_count;
    const int64_t lead = lead_needed(s, beside, player);
    s->rules->moves(s->rules, &s->moves, part_state(p), player);
    for (size_t at = first_move; at < s->moves.used && budget_poll(s->ctx);
         at = states_next(&s->moves, at)) {
        const assessment a = assess(s, states_at(&s->moves, at));
        const finding v = glance(a, player, lead);
        if (v == WON) {
            return true;
        }
        if (v == UNKNOWN) {
            searcher_add_option(s, first,
                                (option){.move = at, .promise = for_player(player, a.guess)});
        }
    }
    return false;
}

/* The most promising move is likely to settle it, so every worker helps with that one. Of the
 * others, a worker takes the busy ones last. */
static bool wins_by_moving_in(searcher *s, const part *p, game_id beside, onag_player player)
{
    const size_t first_move = s->moves.used;
    const size_t first = s->option_count;
    bool wins = list_tries(s, p, beside, player);
    const size_t end = s->option_count;
    size_t put_off_end = first;
    for (size_t i = first; i < end && !wins && budget_poll(s->ctx) && !is_halted(s); i++) {
        const term t = term_of(s, s->options[i].move);
        if (s->has_company && i != first && t.open != NULL && is_busy(t.open)) {
            s->options[put_off_end++].term = t;
        } else {
            wins = term_wins_second(s, t, beside, player);
        }
    }
    for (size_t i = first; i < put_off_end && !wins; i++) {
        wins = term_wins_second(s, s->options[i].term, beside, player);
    }
    s->moves.used = first_move;
    s->option_count = first;
    return wins;
}

static bool part_wins_second(searcher *s, part *p, game_id beside, onag_player player,
                             unsigned detours);

static bool wins_by_moving_beside(searcher *s, part *p, game_id beside, onag_player player,
                                  unsigned detours)
{
    const game_span followers = game_options(s->ctx, beside, player);
    const assessment a = followers.count != 0 ? assess(s, part_state(p)) : NO_ASSESSMENT;
    for (size_t i = 0; i < followers.count && !is_halted(s); i++) {
        const game_id next = followers.items[i];
        const finding v = glance(a, player, lead_needed(s, next, player));
        if (v == WON || (v == UNKNOWN && part_wins_second(s, p, next, player, detours + 1))) {
            return true;
        }
    }
    return false;
}

static bool is_large(onag_context *ctx, game_id integer)
{
    mpz_t view;
    return mpz_cmpabs_ui(game_numerator(ctx, view, integer), MAX_COUNT) > 0;
}

/* A value answers every question, and the lighter the part, the fewer questions it is worth. */
static bool is_worth_evaluating(const searcher *s, const part *p, game_id beside, size_t facts)
{
    if (!is_heavy(s, p) || facts >= MAX_FACTS) {
        return true;
    }
    const size_t excess = p->weight - s->rules->lazy_above;
    up_star parts;
    return 2 * facts >= excess * excess ||
           (game_parts(s->ctx, beside, &parts) && !failed(s->ctx) &&
            (is_large(s->ctx, parts.nimber) || is_large(s->ctx, parts.ups)));
}

/* The player wins going second when no move wins for the opponent. */
static bool part_wins_second(searcher *s, part *p, game_id beside, onag_player player,
                             unsigned detours)
{
    size_t facts = 0;
    const bool has_value = known_value(p) != NO_GAME;
    const finding known = has_value ? UNKNOWN : recall_facts(s, p, beside, player, &facts);
    if (known != UNKNOWN) {
        return known == WON;
    }
    if (has_value || detours > MAX_DETOURS || is_worth_evaluating(s, p, beside, facts)) {
        const game_id value = part_value(s, p);
        return !is_halted(s) && game_wins_second(s->ctx, value, beside, player);
    }
    searcher_enter(s, p);
    const bool is_won = !is_halted(s) && !wins_by_moving_in(s, p, beside, opponent(player)) &&
                        !wins_by_moving_beside(s, p, beside, opponent(player), detours);
    if (!is_halted(s)) {
        table_add_fact(&s->table, p, (fact){beside, 0, (uint8_t)player, is_won});
    }
    searcher_leave(p);
    return is_won;
}

bool term_wins_second(searcher *s, term t, game_id beside, onag_player player)
{
    if (is_halted(s)) {
        return false;
    }
    if (t.open == NULL) {
        return game_wins_second(s->ctx, t.rest, beside, player);
    }
    beside = t.rest == s->zero ? beside : game_add(s->ctx, t.rest, beside);
    return t.is_negated ? part_wins_second(s, t.open, game_neg(s->ctx, beside), opponent(player), 0)
                        : part_wins_second(s, t.open, beside, player, 0);
}
