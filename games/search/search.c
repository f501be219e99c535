/* Starting a search: alone while it is short, then on all the context's threads. */
#include "games/search/search.h"

#include "base/budget.h"
#include "base/memory.h"
#include "games/position/position.h"
#include "games/search/searcher.h"

#include <limits.h>

enum { STEPS_ALONE = 256, MAX_RESTARTS = 1 << 14, LATEST_BESIDE_STRIP = 32 };

typedef enum answer { NO_ANSWER, LOSES, WINS } answer;

typedef struct job {
    const ruleset *rules;
    transposition_table *table;
    state root;
    game_id beside; /* NO_GAME asks for the value */
    onag_player player;
    size_t last_step;
    atomic_bool is_over;
    atomic_bool has_learnt;
    _Atomic uint32_t result; /* the value, or an answer; 0 until it is known */
} job;

/* Offers the ruleset's own search a part beside an integer. */
static answer ask_ruleset(searcher *s, const job *j, part *p, game_id integer, onag_player second)
{
    mpz_t view;
    const mpz_srcptr lead = game_numerator(s->ctx, view, integer);
    const onag_player first = opponent(second);
    bool first_wins = false;
    if (mpz_cmpabs_ui(lead, INT_MAX) > 0 ||
        !s->rules->find_winner(s->ctx, table_notes(j->table), part_state(p),
                               (long)for_player(first, mpz_get_si(lead)), first, &first_wins)) {
        return NO_ANSWER;
    }
    s->steps++;
    return first_wins ? LOSES : WINS;
}

/* A game whose atomic weight is cheap, and fits an int. */
static bool is_young_and_all_small(onag_context *ctx, game_id g)
{
    return game_is(ctx, g, ONAG_GAME_ALL_SMALL) &&
           game_le(ctx, game_birthday(ctx, g), game_integer(ctx, LATEST_BESIDE_STRIP));
}

/* The answer of a search that suits this question better than the general one, if there is one. */
static answer ask_specialist(searcher *s, const job *j, term whole)
{
    const ruleset *rules = s->rules;
    if (whole.open == NULL || known_value(whole.open) != NO_GAME || s->has_company ||
        (rules->find_winner == NULL && rules->is_strip == NULL)) {
        return NO_ANSWER;
    }
    const game_id rest = game_add(s->ctx, whole.rest, j->beside);
    const game_id beside = whole.is_negated ? game_neg(s->ctx, rest) : rest;
    const onag_player player = whole.is_negated ? opponent(j->player) : j->player;
    if (is_halted(s)) {
        return NO_ANSWER;
    }
    if (rules->find_winner != NULL && game_is(s->ctx, beside, ONAG_GAME_INTEGER)) {
        return ask_ruleset(s, j, whole.open, beside, player);
    }
    if (rules->is_strip != NULL && rules->is_strip(part_state(whole.open)) &&
        is_young_and_all_small(s->ctx, beside)) {
        s->last_step = 0; /* it calls in no other threads */
        return strip_wins_second(s, whole.open, beside, player) ? WINS : LOSES;
    }
    return NO_ANSWER;
}

static uint32_t solve_root(searcher *s, const job *j)
{
    s->moves.used = 0;
    if (states_push_copy(&s->moves, j->root) == NULL) {
        return NO_ANSWER;
    }
    const term whole = term_of(s, 0);
    if (j->beside == NO_GAME) {
        return term_value(s, whole);
    }
    const answer own = ask_specialist(s, j, whole);
    if (own != NO_ANSWER) {
        return own;
    }
    return term_wins_second(s, whole, j->beside, j->player) ? WINS : LOSES;
}

/* Parts where the search started again, each a follower of those before it. */
typedef struct restarts {
    part **parts;
    size_t count;
    size_t capacity;
} restarts;

static void push_restart(searcher *s, restarts *waiting)
{
    for (size_t i = 0; i < waiting->count; i++) {
        if (waiting->parts[i] == s->restart) {
            refuse_loop(s->ctx, s->rules);
        }
    }
    if (waiting->count == MAX_RESTARTS) {
        fail(s->ctx, ONAG_LIMIT, "past the depth limit: %s goes on for millions of moves",
             s->rules->name);
    } else if (mem_reserve(s->ctx, &waiting->parts, &waiting->capacity, waiting->count + 1,
                           sizeof *waiting->parts)) {
        waiting->parts[waiting->count++] = s->restart;
    }
    s->restart = NULL;
}

/* A long game is solved from its far end back, so its length does not become depth of the stack. */
static uint32_t solve(searcher *s, const job *j)
{
    restarts waiting = {0};
    uint32_t result = NO_ANSWER;
    while (result == NO_ANSWER && !is_halted(s)) {
        const uint32_t found =
            waiting.count == 0 ? solve_root(s, j) : part_value(s, waiting.parts[waiting.count - 1]);
        if (s->restart != NULL) {
            push_restart(s, &waiting);
        } else if (waiting.count != 0) {
            waiting.count--;
        } else if (!is_halted(s)) {
            result = found;
        }
    }
    mem_free(s->ctx, waiting.parts);
    return result;
}

static void work(onag_context *ctx, unsigned index, void *shared)
{
    (void)index;
    job *j = shared;
    searcher s = {.ctx = ctx,
                  .rules = j->rules,
                  .is_over = &j->is_over,
                  .table = table_open(ctx, j->table),
                  .zero = game_zero(ctx),
                  .has_company = workers_are_running(),
                  .last_step = j->last_step,
                  .moves = {.ctx = ctx},
                  .parts = {.ctx = ctx}};
    const uint32_t result = solve(&s, j);
    if (result != NO_ANSWER) {
        atomic_store(&j->result, result);
        atomic_store(&j->is_over, true);
    }
    if (s.steps != 0 || s.table.taken != 0) {
        atomic_store(&j->has_learnt, true);
    }
    states_free(&s.moves);
    states_free(&s.parts);
    mem_free(ctx, s.options);
}

static uint32_t run(onag_context *ctx, job *j)
{
    if (j->rules->has_cycles) {
        refuse_loop(ctx, j->rules);
        return NO_ANSWER;
    }
    j->table = table_of(ctx, j->rules);
    if (j->table == NULL || failed(ctx)) {
        return NO_ANSWER;
    }
    progress_start(ctx, "positions", 0);
    j->last_step = ctx->threads > 1 && !j->rules->is_single_threaded ? STEPS_ALONE : 0;
    work(ctx, 0, j);
    if (j->result == NO_ANSWER && !failed(ctx)) {
        j->last_step = 0;
        j->is_over = false;
        games_run_workers(ctx, ctx->threads, work, j);
    }
    progress_start(ctx, NULL, 0);
    if (j->has_learnt) {
        table_close(ctx, j->table);
    }
    return failed(ctx) ? NO_ANSWER : j->result;
}

game_id search_value(onag_context *ctx, const ruleset *rules, state s)
{
    return rules->formula != NULL ? rules->formula(rules, ctx, s)
                                  : run(ctx, &(job){.rules = rules, .root = s});
}

bool search_wins_second(onag_context *ctx, const ruleset *rules, state s, game_id beside,
                        onag_player player)
{
    if (rules->formula != NULL) {
        return game_wins_second(ctx, rules->formula(rules, ctx, s), beside, player);
    }
    return run(ctx, &(job){.rules = rules, .root = s, .beside = beside, .player = player}) == WINS;
}
