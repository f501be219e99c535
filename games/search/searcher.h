/* One worker's view of a search; docs/algorithms/search.md gives the method and its proof.
 *
 * Every worker runs the whole search on one table, and puts off the parts that another is at work
 * on. A worker that is halted returns at once, and records nothing on its way out. */
#ifndef GAMES_SEARCH_SEARCHER_H
#define GAMES_SEARCH_SEARCHER_H

#include "games/search/transposition.h"

enum { KNOWN_LEADS = 256 };

/* `rest`, plus or minus a part that had no known value, if there is one. */
typedef struct term {
    part *open;
    bool is_negated;
    game_id rest;
} term;

typedef struct option {
    term term;
    size_t move;     /* its offset among the searcher's moves, until the term is made */
    int64_t promise; /* for the player who moves there */
    onag_player player;
    bool is_done;
    game_id harmless_to; /* the latest candidate that it was shown not to change */
} option;

/* For each player, the fewest free moves that win going second beside a game. */
typedef struct leads {
    game_id beside;
    int64_t needed[2];
} leads;

/* The parts whose values a worker is in the middle of finding, innermost first. */
typedef struct path {
    part *part;
    size_t depth;
    const struct path *outer;
} path;

typedef struct searcher searcher;

struct searcher {
    onag_context *ctx;
    const ruleset *rules;
    atomic_bool *is_over; /* for every worker */
    part *restart;        /* this worker has gone too deep, and starts again from here */
    table_user table;
    game_id zero;
    bool has_company;
    size_t steps;
    size_t last_step; /* ends the search, unless it is 0 */
    const path *path;
    /* Stacks, which each call leaves as it found them. */
    onag_states moves;
    onag_states parts;
    option *options;
    size_t option_count;
    size_t option_capacity;
    leads leads[KNOWN_LEADS];
};

static inline bool is_halted(const searcher *s)
{
    return failed(s->ctx) || s->restart != NULL ||
           atomic_load_explicit(s->is_over, memory_order_relaxed);
}

static inline game_id known_value(const part *p)
{
    return atomic_load_explicit(&p->value, memory_order_acquire);
}

static inline bool is_busy(const part *p)
{
    return atomic_load_explicit(&p->visitors, memory_order_relaxed) != 0;
}

static inline bool is_heavy(const searcher *s, const part *p)
{
    return s->rules->lazy_above != 0 && p->weight > s->rules->lazy_above;
}

static inline assessment assess(const searcher *s, state whole)
{
    return s->rules->assess != NULL ? s->rules->assess(whole) : NO_ASSESSMENT;
}

static inline int64_t for_player(onag_player player, int64_t for_left)
{
    return player == ONAG_LEFT ? for_left : -for_left;
}

/* These enclose work on a part. Entering polls the budgets. */
void searcher_enter(searcher *s, part *p);
void searcher_leave(part *p);

/* Adds an option among those from `first` on, which stay in order of promise. */
void searcher_add_option(searcher *s, size_t first, option new);

/* Splits the state at offset `move`, and evaluates all but its heaviest unknown part. */
term term_of(searcher *s, size_t move);

/* The same in two steps, so that the table is read for many states at once. The first pushes onto
 * the stack of parts; the second reads from `*at`, and leaves it at the next state's parts. */
void term_prepare(searcher *s, size_t move);
term term_complete(searcher *s, size_t move, size_t *at);

game_id term_value(searcher *s, term t);
game_id part_value(searcher *s, part *p);

/* Whether the player, going second, wins the sum with the game `beside`. */
bool term_wins_second(searcher *s, term t, game_id beside, onag_player player);
bool game_wins_second(onag_context *ctx, game_id g, game_id beside, onag_player player);

/* The same for a part that the ruleset calls a strip, beside an all-small game. */
bool strip_wins_second(searcher *s, part *p, game_id beside, onag_player player);

/* The fewest free moves with which the player wins a game going second. */
int64_t lead_needed(searcher *s, game_id beside, onag_player player);

typedef enum finding { UNKNOWN, LOST, WON } finding;

/* What the facts about a part say of a player who goes second. */
finding recall_facts(const searcher *s, const part *p, game_id beside, onag_player player,
                     size_t *count);

/* Runs the ruleset's own `evaluate`, with this search to solve its parts. */
game_id evaluate_by_ruleset(searcher *search, state s);

#endif
