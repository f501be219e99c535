/* Who wins a strip of an all-small game, by playing out the sums into which it falls. Only simple
 * values are added up: the canonical form of a sum of hard ones costs more than its winner. */
#include "games/search/components.h"

#include "base/budget.h"
#include "base/memory.h"

enum { MAX_COMPONENTS = 12 };

/* It begins the states that are lists of components, and no state of a ruleset. */
#define SUM_MARK UINT64_MAX

typedef struct sum {
    component *simple;
    size_t count;
    component *others[MAX_COMPONENTS]; /* by name, and none is the negative of another */
} sum;

typedef struct attempt {
    sum sum;
    int promise;
} attempt;

typedef struct sum_search {
    components known;
    attempt *attempts; /* a stack */
    size_t count;
    size_t capacity;
} sum_search;

static void remove_at(sum *g, size_t i)
{
    for (g->count--; i < g->count; i++) {
        g->others[i] = g->others[i + 1];
    }
}

static void insert(components *known, sum *g, component *c)
{
    for (size_t i = 0; i < g->count; i++) {
        if (g->others[i]->name == c->negative_name) {
            remove_at(g, i);
            return;
        }
    }
    /* The heavy parts of a strip are too few to fill the list. */
    if (c->value != NO_GAME && g->count >= MAX_COMPONENTS / 2) {
        g->simple = component_sum(known, g->simple, c);
        return;
    }
    size_t i = g->count++;
    for (; i > 0 && g->others[i - 1]->name > c->name; i--) {
        g->others[i] = g->others[i - 1];
    }
    g->others[i] = c;
}

static state key_of(word *words, const sum *g)
{
    words[0] = SUM_MARK;
    for (size_t i = 0; i < g->count; i++) {
        words[i + 1] = g->others[i]->name;
    }
    return (state){words, g->count + 1};
}

/* Whether the player wins going second, if that is known without a search. By the two-ahead rule,
 * an atomic weight of 2 wins, and one of 1 wins going first. */
static finding look_at(searcher *s, const sum *g, onag_player player)
{
    const onag_player first = opponent(player);
    int weight = g->simple->sure_weight[player];
    int first_weight = g->simple->sure_weight[first];
    bool is_harmless = g->simple->is_harmless[player];
    for (size_t i = 0; i < g->count; i++) {
        weight += g->others[i]->sure_weight[player];
        first_weight += g->others[i]->sure_weight[first];
        is_harmless = is_harmless && g->others[i]->is_harmless[player];
    }
    if (is_harmless || weight >= 2) {
        return WON;
    }
    if (g->count == 0 || first_weight >= 1) {
        return LOST;
    }
    if (g->count == 1 && g->others[0]->value != NO_GAME) {
        return game_wins_second(s->ctx, g->others[0]->value, g->simple->value, player) ? WON : LOST;
    }
    word words[MAX_COMPONENTS + 1];
    const part *p = table_find(&s->table, key_of(words, g));
    return p != NULL ? recall_facts(s, p, g->simple->value, player, &(size_t){0}) : UNKNOWN;
}

/* Good for the player, and small, so that it is soon settled. */
static int promise_of(const sum *g, onag_player player)
{
    int guess = g->simple->guess;
    int size = 0;
    for (size_t i = 0; i < g->count; i++) {
        guess += g->others[i]->guess;
        size += g->others[i]->size;
    }
    return 3 * (int)for_player(player, guess) - 4 * size - g->simple->size;
}

/* Lists the moves in `c`, beside `rest`, that need a search; true if another one wins. */
static bool list_attempts(sum_search *search, const sum *rest, component *c, onag_player player)
{
    components *known = &search->known;
    searcher *s = known->searcher;
    component_list_moves(known, c, player);
    for (size_t i = 0; i < c->move_count[player]; i++) {
        const remains r = c->moves[player][i];
        sum g = *rest;
        g.simple = component_sum(known, g.simple, r.simple);
        for (size_t k = 0; k < 2 && r.others[k] != NULL; k++) {
            insert(known, &g, r.others[k]);
        }
        const finding seen = is_halted(s) ? LOST : look_at(s, &g, player);
        if (seen == WON) {
            return true;
        }
        if (seen == UNKNOWN && mem_reserve(s->ctx, &search->attempts, &search->capacity,
                                           search->count + 1, sizeof *search->attempts)) {
            search->attempts[search->count++] = (attempt){g, promise_of(&g, player)};
        }
    }
    return false;
}

static sum take_best(sum_search *search, size_t first)
{
    attempt *best = &search->attempts[first];
    for (attempt *a = best; a < search->attempts + search->count; a++) {
        best = a->promise > best->promise ? a : best;
    }
    const sum g = best->sum;
    *best = search->attempts[--search->count];
    return g;
}

static bool wins_second(sum_search *search, const sum *g, onag_player player);

static bool has_winning_move(sum_search *search, const sum *g, onag_player player)
{
    searcher *s = search->known.searcher;
    const size_t first = search->count;
    sum rest = *g;
    rest.simple = component_of_value(&search->known, s->zero);
    bool wins = list_attempts(search, &rest, g->simple, player);
    for (size_t i = 0; i < g->count && !wins; i++) {
        if (i == 0 || g->others[i] != g->others[i - 1]) {
            rest = *g;
            remove_at(&rest, i);
            wins = list_attempts(search, &rest, g->others[i], player);
        }
    }
    while (!wins && search->count > first && !is_halted(s)) {
        const sum next = take_best(search, first);
        wins = wins_second(search, &next, player);
    }
    search->count = first;
    return wins;
}

static bool wins_second(sum_search *search, const sum *g, onag_player player)
{
    searcher *s = search->known.searcher;
    const finding seen = look_at(s, g, player);
    if (seen != UNKNOWN) {
        return seen == WON;
    }
    word words[MAX_COMPONENTS + 1];
    part *p = table_part(&s->table, key_of(words, g), 0);
    if (p == NULL) {
        return false;
    }
    searcher_enter(s, p);
    const bool is_won = !is_halted(s) && !has_winning_move(search, g, opponent(player));
    if (!is_halted(s)) {
        table_add_fact(&s->table, p, (fact){g->simple->value, 0, (uint8_t)player, is_won});
    }
    searcher_leave(p);
    return is_won;
}

bool strip_wins_second(searcher *s, part *p, game_id beside, onag_player player)
{
    sum_search search = {.known = {.searcher = s}};
    component *strip = component_of_part(&search.known, p, false);
    const sum g = {component_of_value(&search.known, beside), 1, {strip}};
    const bool is_won = !is_halted(s) && wins_second(&search, &g, player);
    mem_free(s->ctx, search.attempts);
    components_free(&search.known);
    return is_won;
}
