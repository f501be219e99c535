#include "games/search/components.h"

#include "base/budget.h"
#include "base/memory.h"
#include "games/theory/theory.h"

enum {
    HEAVIEST_EVALUATED = 16,
    LATEST_SIMPLE = 4, /* the birthday of a value that is added to others */
    NO_BOUND = -(1 << 20)
};

static word value_name(game_id value)
{
    return (word)value << 2U | 2U;
}

static word part_name(const part *p, bool is_negated)
{
    return (word)(uintptr_t)p | is_negated;
}

static component *find(const components *known, const hash_table *table, word key)
{
    uint64_t index = 0;
    return table_get(table, key, &index) ? known->all[index] : NULL;
}

static component *add(components *known, component new)
{
    onag_context *ctx = known->searcher->ctx;
    if (is_halted(known->searcher) ||
        !mem_reserve(ctx, &known->all, &known->capacity, known->count + 1, sizeof *known->all)) {
        return NULL;
    }
    component *c = mem_alloc(ctx, 1, sizeof *c);
    if (c != NULL) {
        *c = new;
        table_add(ctx, &known->by_name, c->name, known->count);
        known->all[known->count++] = c;
    }
    return failed(ctx) ? NULL : c;
}

static int birthday_of(onag_context *ctx, game_id g)
{
    const game_id birthday = game_birthday(ctx, g);
    mpz_t view;
    return failed(ctx) ? 0 : (int)mpz_get_si(game_numerator(ctx, view, birthday));
}

component *component_of_value(components *known, game_id value)
{
    component *found = find(known, &known->by_name, value_name(value));
    if (found != NULL || is_halted(known->searcher)) {
        return found;
    }
    onag_context *ctx = known->searcher->ctx;
    const game_id weight = game_atomic_weight(ctx, value);
    component c = {.name = value_name(value),
                   .negative_name = value_name(game_neg(ctx, value)),
                   .value = value,
                   .size = birthday_of(ctx, value)};
    FOR_PLAYERS (player) {
        c.sure_weight[player] = -(int)lead_needed(known->searcher, weight, player);
        c.is_harmless[player] = game_wins_second(ctx, value, known->searcher->zero, player);
    }
    c.guess = (c.sure_weight[ONAG_LEFT] - c.sure_weight[ONAG_RIGHT]) * GUESS_UNIT / 2 +
              (c.is_harmless[ONAG_LEFT] - c.is_harmless[ONAG_RIGHT]) * GUESS_UNIT / 4;
    return add(known, c);
}

component *component_sum(components *known, component *a, component *b)
{
    if (a == NULL || b == NULL) {
        return NULL;
    }
    if (a->size == 0 || b->size == 0) {
        return a->size == 0 ? b : a;
    }
    onag_context *ctx = known->searcher->ctx;
    const word key = pair_key(a->value, b->value);
    component *sum = find(known, &known->sums, key);
    if (sum == NULL) {
        sum = component_of_value(known, game_add(ctx, a->value, b->value));
        uint64_t index = 0;
        if (sum != NULL && table_get(&known->by_name, sum->name, &index)) {
            table_add(ctx, &known->sums, key, index);
        }
    }
    return sum;
}

static int guess_of(remains r)
{
    return r.simple->guess + (r.others[0] != NULL ? r.others[0]->guess : 0) +
           (r.others[1] != NULL ? r.others[1]->guess : 0);
}

/* Imitates the calculus of atomic weights, {best for Left - 2 | best for Right + 2}. */
static int guess_from_moves(components *known, component *c)
{
    int best[2] = {NO_BOUND, NO_BOUND};
    FOR_PLAYERS (player) {
        component_list_moves(known, c, player);
        for (size_t i = 0; i < c->move_count[player]; i++) {
            const int guess = (int)for_player(player, guess_of(c->moves[player][i]));
            best[player] = guess > best[player] ? guess : best[player];
        }
    }
    return (best[ONAG_LEFT] - best[ONAG_RIGHT]) / 2;
}

component *component_of_part(components *known, part *p, bool is_negated)
{
    searcher *s = known->searcher;
    if (p == NULL || !stack_check(s->ctx)) {
        return NULL;
    }
    if (p->weight <= HEAVIEST_EVALUATED) {
        return component_of_value(known, term_value(s, (term){p, is_negated, s->zero}));
    }
    component *c = find(known, &known->by_name, part_name(p, is_negated));
    if (c == NULL) {
        c = add(known, (component){.name = part_name(p, is_negated),
                                   .negative_name = part_name(p, !is_negated),
                                   .part = p,
                                   .is_negated = is_negated,
                                   .size = p->weight,
                                   .sure_weight = {NO_BOUND, NO_BOUND}});
        if (c != NULL) {
            c->guess = guess_from_moves(known, c);
        }
    }
    return is_halted(s) ? NULL : c;
}

static void add_to_remains(components *known, remains *r, component *c)
{
    if (c != NULL && c->value != NO_GAME && c->size <= LATEST_SIMPLE) {
        r->simple = component_sum(known, r->simple, c);
    } else {
        r->others[r->others[0] != NULL] = c;
    }
}

static remains remains_of_move(components *known, size_t move, bool is_negated)
{
    searcher *s = known->searcher;
    remains r = {.simple = component_of_value(known, s->zero)};
    const size_t first = s->parts.used;
    s->rules->split(s->rules, &s->parts, states_at(&s->moves, move));
    for (size_t at = first; at < s->parts.used && !is_halted(s); at = states_next(&s->parts, at)) {
        const state_tag tag = states_tag(&s->parts, at);
        part *p = table_part(&s->table, states_at(&s->parts, at), tag.weight);
        add_to_remains(known, &r, component_of_part(known, p, tag.is_negated != is_negated));
    }
    s->parts.used = first;
    return r;
}

void component_list_moves(components *known, component *c, onag_player player)
{
    searcher *s = known->searcher;
    if (c->moves[player] != NULL || is_halted(s)) {
        return;
    }
    const size_t first = s->moves.used;
    game_span options = {0};
    if (c->value != NO_GAME) {
        options = game_options(s->ctx, c->value, player);
    } else {
        s->rules->moves(s->rules, &s->moves, part_state(c->part),
                        c->is_negated ? opponent(player) : player);
    }
    size_t count = options.count;
    for (size_t at = first; at < s->moves.used; at = states_next(&s->moves, at)) {
        count++;
    }
    remains *moves = mem_alloc(s->ctx, count + 1, sizeof *moves);
    for (size_t i = 0, at = first; i < count && !is_halted(s); i++) {
        if (c->value != NO_GAME) {
            moves[i] = (remains){.simple = component_of_value(known, s->zero)};
            add_to_remains(known, &moves[i], component_of_value(known, options.items[i]));
        } else {
            moves[i] = remains_of_move(known, at, c->is_negated);
            at = states_next(&s->moves, at);
        }
    }
    s->moves.used = first;
    c->moves[player] = moves;
    c->move_count[player] = is_halted(s) ? 0 : count;
}

void components_free(components *known)
{
    onag_context *ctx = known->searcher->ctx;
    for (size_t i = 0; i < known->count; i++) {
        mem_free(ctx, known->all[i]->moves[ONAG_LEFT]);
        mem_free(ctx, known->all[i]->moves[ONAG_RIGHT]);
        mem_free(ctx, known->all[i]);
    }
    mem_free(ctx, known->all);
    table_clear(ctx, &known->by_name);
    table_clear(ctx, &known->sums);
}
