#include "games/search/searcher.h"

#include "base/budget.h"
#include "base/memory.h"

enum { STEPS_PER_REPORT = 256 };

void searcher_enter(searcher *s, part *p)
{
    atomic_fetch_add_explicit(&p->visitors, 1, memory_order_relaxed);
    if (++s->steps % STEPS_PER_REPORT == 0) {
        progress_advance(s->ctx, STEPS_PER_REPORT);
    }
    if (s->steps == s->last_step) {
        atomic_store(s->is_over, true);
    }
    stack_check(s->ctx);
}

void searcher_leave(part *p)
{
    atomic_fetch_sub_explicit(&p->visitors, 1, memory_order_relaxed);
}

void searcher_add_option(searcher *s, size_t first, option new)
{
    if (s->option_count < s->option_capacity ||
        mem_reserve(s->ctx, &s->options, &s->option_capacity, s->option_count + 1, sizeof new)) {
        size_t i = s->option_count++;
        for (; i > first && s->options[i - 1].promise < new.promise; i--) {
            s->options[i] = s->options[i - 1];
        }
        s->options[i] = new;
    }
}

game_id term_value(searcher *s, term t)
{
    if (t.open == NULL) {
        return t.rest;
    }
    game_id value = known_value(t.open);
    value = value != NO_GAME ? value : part_value(s, t.open);
    if (is_halted(s)) {
        return NO_GAME;
    }
    value = t.is_negated ? game_neg(s->ctx, value) : value;
    return t.rest == s->zero ? value : game_add(s->ctx, t.rest, value);
}

/* Pushes a word for the free moves, then the parts, then an empty state to end them. */
void term_prepare(searcher *s, size_t move)
{
    const ruleset *rules = s->rules;
    const state whole = states_at(&s->moves, move);
    word free_moves = 0;
    if (rules->take_free_moves != NULL) {
        free_moves = (word)rules->take_free_moves(s->moves.words + move + 1, whole.count);
    }
    state_copy(states_extend(&s->parts, 1), (state){&free_moves, 1});
    size_t at = s->parts.used;
    if (rules->split != NULL) {
        rules->split(rules, &s->parts, whole);
    } else if (rules->evaluate == NULL) {
        states_push_copy(&s->parts, whole);
    }
    for (; at < s->parts.used; at = states_next(&s->parts, at)) {
        table_prefetch(&s->table, states_at(&s->parts, at));
    }
    states_push(&s->parts, 0);
}

term term_complete(searcher *s, size_t move, size_t *at)
{
    term sum = {.rest = s->zero};
    if (is_halted(s)) {
        return sum;
    }
    const long free_moves = (long)s->parts.words[(*at)++];
    if (s->rules->evaluate != NULL) {
        sum.rest = evaluate_by_ruleset(s, states_at(&s->moves, move));
    } else if (free_moves != 0) {
        sum.rest = game_integer(s->ctx, free_moves);
    }
    for (; !is_halted(s) && states_tag(&s->parts, *at).count != 0;
         *at = states_next(&s->parts, *at)) {
        const state_tag tag = states_tag(&s->parts, *at);
        term next = {table_part(&s->table, states_at(&s->parts, *at), tag.weight), tag.is_negated,
                     sum.rest};
        if (next.open != NULL && known_value(next.open) == NO_GAME &&
            (sum.open == NULL || sum.open->weight < next.open->weight)) {
            const term heavier = next;
            next = sum;
            sum = heavier;
        }
        sum.rest = term_value(s, next);
    }
    ++*at;
    return sum;
}

term term_of(searcher *s, size_t move)
{
    const size_t first = s->parts.used;
    term_prepare(s, move);
    const term sum = term_complete(s, move, &(size_t){first});
    s->parts.used = first;
    return sum;
}
