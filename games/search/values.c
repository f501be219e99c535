/* The value of a part, from as few of its options as will do. */
#include "games/search/searcher.h"

#include "base/budget.h"
#include "games/position/position.h"

enum {
    MAX_DEPTH = 512,
    HARMLESS_BEFORE_SHARING = 2 /* until then the candidate is likely to change */
};

/* The game made of the options taken so far. */
typedef struct candidate {
    game_builder builder;
    game_id value;   /* NO_GAME when it is out of date */
    size_t harmless; /* the options shown not to change it */
} candidate;

static game_id candidate_value(const searcher *s, candidate *c)
{
    if (c->value == NO_GAME) {
        c->value = game_make(s->ctx, vector_span(&c->builder.best[ONAG_LEFT]),
                             vector_span(&c->builder.best[ONAG_RIGHT]));
    }
    return c->value;
}

/* Takes the options whose values are known, and lists the others: the light ones first. */
static void list_options(searcher *s, const part *p, candidate *c, onag_player player)
{
    const size_t first_move = s->moves.used;
    const size_t first_part = s->parts.used;
    const size_t first = s->option_count;
    s->rules->moves(s->rules, &s->moves, part_state(p), player);
    const size_t end = s->moves.used;
    for (size_t at = first_move; at < end && budget_poll(s->ctx); at = states_next(&s->moves, at)) {
        term_prepare(s, at);
    }
    for (size_t at = first_move, parts = first_part; at < end; at = states_next(&s->moves, at)) {
        const term t = term_complete(s, at, &parts);
        if (!budget_poll(s->ctx) || is_halted(s)) {
            break;
        }
        if (t.open == NULL) {
            builder_add(s->ctx, &c->builder, player, t.rest);
            continue;
        }
        const int64_t promise = is_heavy(s, t.open)
                                    ? for_player(player, assess(s, states_at(&s->moves, at)).guess)
                                    : UNBOUNDED;
        searcher_add_option(s, first, (option){.term = t, .promise = promise, .player = player});
    }
    s->parts.used = first_part;
    s->moves.used = first_move;
}

/* The gift horse principle: a Left option that is not at least the candidate changes nothing when
 * it is added, and likewise for Right. Any other is evaluated and taken. */
static void consider(searcher *s, candidate *c, size_t index)
{
    const option o = s->options[index];
    if (is_heavy(s, o.term.open) && known_value(o.term.open) == NO_GAME &&
        !term_wins_second(s, o.term, game_neg(s->ctx, candidate_value(s, c)), o.player)) {
        s->options[index].harmless_to = c->value;
        c->harmless++;
        return;
    }
    const game_id value = term_value(s, o.term);
    if (!is_halted(s)) {
        builder_add(s->ctx, &c->builder, o.player, value);
        s->options[index].is_done = true;
        c->value = NO_GAME;
        c->harmless = 0;
    }
}

static bool is_settled(const searcher *s, candidate *c, const option *o)
{
    return o->is_done || (o->harmless_to != NO_GAME && o->harmless_to == candidate_value(s, c));
}

static bool can_leave_to_others(const searcher *s, const candidate *c, const part *p)
{
    return is_busy(p) && (!is_heavy(s, p) || c->harmless >= HARMLESS_BEFORE_SHARING);
}

/* The place of the ith option, when Left's and Right's take turns while both last. */
static size_t in_turn(size_t i, size_t left_count, size_t right_count)
{
    const size_t pairs = left_count < right_count ? left_count : right_count;
    if (i < 2 * pairs) {
        return i / 2 + (i % 2 == 0 ? 0 : left_count);
    }
    return left_count > right_count ? i - pairs : i;
}

/* Goes round the options until each is taken or is harmless to the same candidate. When only busy
 * ones are left, it helps with the first. */
static void settle(searcher *s, const part *p, candidate *c, size_t first, size_t left_count)
{
    const size_t count = s->option_count - first;
    bool must_help = false;
    for (bool has_open_options = true; has_open_options;) {
        bool has_worked = false;
        has_open_options = false;
        for (size_t i = 0; i < count && !is_halted(s) && known_value(p) == NO_GAME; i++) {
            const size_t index = first + in_turn(i, left_count, count - left_count);
            if (is_settled(s, c, &s->options[index])) {
                continue;
            }
            has_open_options = true;
            if (!s->has_company || must_help ||
                !can_leave_to_others(s, c, s->options[index].term.open)) {
                consider(s, c, index);
                has_worked = true;
                must_help = false;
            }
        }
        must_help = !has_worked;
    }
}

static game_id value_from_moves(searcher *s, const part *p)
{
    candidate c;
    builder_start(&c.builder);
    c.value = NO_GAME;
    c.harmless = 0;
    const size_t first = s->option_count;
    list_options(s, p, &c, ONAG_LEFT);
    const size_t left_count = s->option_count - first;
    list_options(s, p, &c, ONAG_RIGHT);
    settle(s, p, &c, first, left_count);
    s->option_count = first;
    if (is_halted(s) || known_value(p) != NO_GAME) {
        builder_free(s->ctx, &c.builder);
        return known_value(p);
    }
    return builder_finish(s->ctx, &c.builder);
}

/* Refuses a part that is already on the path. At the greatest depth, starts again from half way. */
static void check_path(searcher *s, const part *p)
{
    const bool is_too_deep = s->path != NULL && s->path->depth == MAX_DEPTH;
    const bool may_loop = s->rules->owner != NULL && is_busy(p);
    for (const path *step = s->path; step != NULL && (is_too_deep || may_loop);
         step = step->outer) {
        if (step->part == p) {
            refuse_loop(s->ctx, s->rules);
        }
        if (is_too_deep && step->depth == MAX_DEPTH / 2) {
            s->restart = step->part;
        }
    }
}

game_id part_value(searcher *s, part *p)
{
    game_id value = known_value(p);
    if (value != NO_GAME) {
        return value;
    }
    check_path(s, p);
    const path here = {p, s->path != NULL ? s->path->depth + 1 : 0, s->path};
    s->path = &here;
    searcher_enter(s, p);
    if (!is_halted(s)) {
        const assessment a = assess(s, part_state(p));
        value = a.least == a.most ? game_integer(s->ctx, (long)a.least) : value_from_moves(s, p);
    }
    if (!is_halted(s)) {
        atomic_store_explicit(&p->value, value, memory_order_release);
    }
    searcher_leave(p);
    s->path = here.outer;
    return value;
}

static game_id solve_part(void *self, state s)
{
    searcher *search = self;
    part *p = table_part(&search->table, s, 0);
    const game_id value = p != NULL ? part_value(search, p) : NO_GAME;
    return is_halted(search) ? NO_GAME : value;
}

game_id evaluate_by_ruleset(searcher *search, state s)
{
    return search->rules->evaluate(search->ctx, (part_solver){solve_part, search}, s);
}
