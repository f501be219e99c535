/* A number plus a short game. A short game differs from its stops by less than any positive
 * surreal, so against a number that is not a dyadic it is placed by its stops alone. */
#include "surreal/game/mixed.h"

#include "base/budget.h"
#include "surreal/cut/cut.h"
#include "surreal/real/real.h"

/* ---- Short games, with sticky failure ---- */

onag_game dyadic_as_game(onag_context *ctx, const onag_number *dyadic)
{
    onag_game g = {0};
    if (!failed(ctx)) {
        succeeded(ctx, onag_number_to_game(ctx, &g, dyadic));
    }
    return g;
}

const onag_number *game_as_number(onag_context *ctx, onag_game g)
{
    onag_number *x = NULL;
    succeeded(ctx, onag_number_from_game(ctx, &x, g));
    return pool_adopt(ctx, x);
}

static bool is_a_number(onag_context *ctx, onag_game g)
{
    bool is = false;
    return succeeded(ctx, onag_game_is(ctx, &is, g, ONAG_GAME_NUMBER)) && is;
}

static onag_game sum_of(onag_context *ctx, onag_game g, onag_game h)
{
    succeeded(ctx, onag_game_add(ctx, &g, g, h));
    return g;
}

static onag_game difference_of(onag_context *ctx, onag_game g, onag_game h)
{
    succeeded(ctx, onag_game_sub(ctx, &g, g, h));
    return g;
}

static onag_game stop_of(onag_context *ctx, onag_game g, onag_player first)
{
    succeeded(ctx, onag_game_stop(ctx, &g, g, first));
    return g;
}

static onag_relation relation_of(onag_context *ctx, onag_game g, onag_game h)
{
    onag_relation relation = ONAG_CONFUSED;
    succeeded(ctx, onag_game_compare(ctx, &relation, g, h));
    return relation;
}

bool is_dyadic_number(onag_context *ctx, const onag_number *x)
{
    bool is = false;
    return !failed(ctx) && succeeded(ctx, onag_number_is(ctx, &is, x, ONAG_DYADIC)) && is;
}

/* ---- The group ---- */

static void mixed_clear(onag_context *ctx, object *self)
{
    object_release(ctx, ((const onag_mixed *)self)->number);
}

const onag_mixed *mixed_new(onag_context *ctx, const onag_number *x, onag_game g)
{
    const bool is_number = is_a_number(ctx, g);
    if (!is_number && is_dyadic_number(ctx, x)) {
        g = num_is_zero(x) ? g : sum_of(ctx, g, dyadic_as_game(ctx, x));
        x = num_zero(ctx);
    } else {
        onag_game mean = g;
        if (!is_number) {
            succeeded(ctx, onag_game_mean(ctx, &mean, g));
        }
        const onag_number *shift = game_as_number(ctx, mean);
        if (!num_is_zero(shift)) {
            x = num_add(ctx, x, shift);
            g = difference_of(ctx, g, mean);
        }
    }
    x = num_settle(ctx, x);
    onag_mixed *m = object_new(ctx, sizeof *m, 0, 0, mixed_clear);
    if (m != NULL) {
        m->number = object_retain(x);
        m->game = g;
        m->is_number = is_number;
    }
    return m;
}

static const onag_mixed *mixed_of_number(onag_context *ctx, const onag_number *x)
{
    return mixed_new(ctx, x, dyadic_as_game(ctx, num_zero(ctx)));
}

/* The numbers beyond this gap, seen from the player's side, are those that the option allows:
 * for Left the z that are not at most m, and for Right those that are not at least m. */
static const gap *allowed_beyond(onag_context *ctx, const onag_mixed *m, onag_player side)
{
    if (m->is_number) {
        return gap_beside(ctx, m->number, inwards(side));
    }
    const onag_game stop = stop_of(ctx, m->game, opponent(side));
    const bool bars_stop =
        relation_of(ctx, m->game, stop) == (side == ONAG_LEFT ? ONAG_GREATER : ONAG_LESS);
    return gap_beside(ctx, num_add(ctx, m->number, game_as_number(ctx, stop)),
                      bars_stop ? inwards(side) : -inwards(side));
}

/* How x + g stands to zero. */
static onag_relation sign_of(onag_context *ctx, const onag_number *x, onag_game g)
{
    const int best_for_right =
        num_sign(ctx, num_add(ctx, x, game_as_number(ctx, stop_of(ctx, g, ONAG_RIGHT))));
    const int best_for_left =
        num_sign(ctx, num_add(ctx, x, game_as_number(ctx, stop_of(ctx, g, ONAG_LEFT))));
    if (best_for_right == 0 || best_for_left == 0) {
        return relation_of(ctx, g, stop_of(ctx, g, best_for_left == 0 ? ONAG_LEFT : ONAG_RIGHT));
    }
    if (best_for_right != best_for_left) {
        return ONAG_CONFUSED;
    }
    return best_for_left > 0 ? ONAG_GREATER : ONAG_LESS;
}

static onag_relation mixed_compare(onag_context *ctx, const onag_mixed *a, const onag_mixed *b)
{
    return sign_of(ctx, num_sub(ctx, a->number, b->number), difference_of(ctx, a->game, b->game));
}

/* ---- Braces ---- */

/* The options of one side, of whose numbers only the extreme one matters. */
typedef struct mixed_side {
    object_list *options;
    const gap *endless; /* the bound of options with no extreme one, or an end of the line */
    bool is_short;
} mixed_side;

static mixed_side gather(onag_context *ctx, const onag_mixed *const *options, size_t count,
                         const onag_cut *more, onag_player side)
{
    mixed_side gathered = {list_new(ctx), gap_end(ctx, -inwards(side)), true};
    const onag_mixed *extreme = NULL;
    if (more != NULL) {
        const gap *g = more->sides[side].bound.gap;
        if (gap_is_adjacent(g)) {
            extreme = mixed_of_number(ctx, g->centre);
        } else {
            gathered.endless = g;
            gathered.is_short = gap_is_end(g);
        }
    }
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        const onag_mixed *m = options[i];
        if (!m->is_number) {
            list_push(ctx, gathered.options, m);
            gathered.is_short = gathered.is_short && num_is_zero(m->number);
        } else if (extreme == NULL ||
                   num_compare(ctx, m->number, extreme->number) * inwards(side) > 0) {
            extreme = m;
        }
    }
    if (extreme != NULL) {
        list_push(ctx, gathered.options, extreme);
        gathered.is_short = gathered.is_short && num_is_rational(extreme->number) &&
                            rational_is_dyadic(&extreme->number->rational);
    }
    return gathered;
}

static const gap *side_gap(onag_context *ctx, mixed_side options, onag_player side)
{
    const gap *g = options.endless;
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < options.options->count; i++) {
        const gap *allowed = allowed_beyond(ctx, options.options->items[i], side);
        g = pool_keep(ctx, mark, gap_furthest(ctx, inwards(side), g, allowed));
    }
    return g;
}

/* The short game whose options are those that differ from x by a short game, less x. */
static onag_game short_part(onag_context *ctx, const mixed_side sides[2], const onag_number *x)
{
    onag_game *games[2];
    size_t counts[2] = {0, 0};
    for (size_t side = 0; side < 2; side++) {
        const object_list *options = sides[side].options;
        games[side] = pool_array(ctx, options->count, sizeof(onag_game));
        for (size_t i = 0; i < options->count && budget_poll(ctx); i++) {
            const onag_mixed *m = options->items[i];
            const onag_number *offset = m->number == x ? num_zero(ctx) : num_sub(ctx, m->number, x);
            if (num_is_zero(offset)) {
                games[side][counts[side]++] = m->game;
            } else if (is_dyadic_number(ctx, offset)) {
                games[side][counts[side]++] = sum_of(ctx, m->game, dyadic_as_game(ctx, offset));
            }
        }
    }
    onag_game g = {0};
    if (!failed(ctx)) {
        succeeded(ctx, onag_game_from_options(ctx, &g, games[0], counts[0], games[1], counts[1]));
    }
    return g;
}

/* Whether the options of a side are gift horses for m: adding them does not change its value.
 * None can equal m, for then it would be one of the options that m was made from. */
static bool are_gift_horses(onag_context *ctx, mixed_side options, onag_player side,
                            const onag_mixed *m)
{
    const onag_relation too_good = side == ONAG_LEFT ? ONAG_GREATER : ONAG_LESS;
    const onag_number *stop =
        num_add(ctx, m->number, game_as_number(ctx, stop_of(ctx, m->game, side)));
    bool harmless = gap_side(ctx, stop, options.endless) == inwards(side);
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; harmless && i < options.options->count && budget_poll(ctx); i++) {
        harmless = mixed_compare(ctx, options.options->items[i], m) != too_good;
        pool_drain(ctx, mark);
    }
    return harmless;
}

/* If the game is x + g, its left stop differs from x by a dyadic. The options that do so too give
 * g, by the translation theorem, and the others must be gift horses. */
static const onag_mixed *hot_value(onag_context *ctx, const mixed_side sides[2], const gap *left)
{
    if (!failed(ctx) && gap_is_adjacent(left)) {
        const onag_mixed *m = mixed_new(ctx, left->centre, short_part(ctx, sides, left->centre));
        if (m != NULL && !m->is_number && are_gift_horses(ctx, sides[ONAG_LEFT], ONAG_LEFT, m) &&
            are_gift_horses(ctx, sides[ONAG_RIGHT], ONAG_RIGHT, m)) {
            return m;
        }
    }
    fail(ctx, ONAG_UNSUPPORTED,
         "no number lies between the options, and this game is not a number plus a short game");
    return NULL;
}

static bool has_only_numbers(mixed_side side)
{
    return side.options->count == 0 || ((const onag_mixed *)side.options->items[0])->is_number;
}

static const onag_mixed *braces_value(onag_context *ctx, const mixed_side sides[2])
{
    if (failed(ctx)) {
        return NULL;
    }
    if (sides[0].is_short && sides[1].is_short &&
        !(has_only_numbers(sides[0]) && has_only_numbers(sides[1]))) {
        return mixed_new(ctx, num_zero(ctx), short_part(ctx, sides, num_zero(ctx)));
    }
    /* The simplicity theorem. */
    const gap *left = side_gap(ctx, sides[ONAG_LEFT], ONAG_LEFT);
    const gap *right = side_gap(ctx, sides[ONAG_RIGHT], ONAG_RIGHT);
    if (gap_compare(ctx, left, right) < 0) {
        return mixed_of_number(ctx, gap_simplest(ctx, left, right));
    }
    return hot_value(ctx, sides, left);
}

/* ---- The public functions ---- */

onag_mixed *onag_mixed_retain(const onag_mixed *m)
{
    return object_retain(m);
}

void onag_mixed_release(onag_context *ctx, const onag_mixed *m)
{
    object_release(ctx, m);
}

onag_status onag_mixed_make(onag_context *ctx, onag_mixed **out, const onag_number *x, onag_game g)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, mixed_new(ctx, x, g));
}

const onag_number *onag_mixed_number(const onag_mixed *m)
{
    return m != NULL ? m->number : NULL;
}

onag_game onag_mixed_game(const onag_mixed *m)
{
    return m != NULL ? m->game : (onag_game){0};
}

onag_status onag_mixed_from_options(onag_context *ctx, onag_mixed **out,
                                    const onag_mixed *const *left, size_t left_count,
                                    const onag_mixed *const *right, size_t right_count,
                                    const onag_cut *more)
{
    RETURN_IF_NULL(ctx, out, some_item(left, left_count), some_item(right, right_count));
    if (failed(ctx)) {
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    const mixed_side sides[2] = {gather(ctx, left, left_count, more, ONAG_LEFT),
                                 gather(ctx, right, right_count, more, ONAG_RIGHT)};
    return finish_object(ctx, mark, out, braces_value(ctx, sides));
}

onag_status onag_mixed_neg(onag_context *ctx, onag_mixed **out, const onag_mixed *a)
{
    RETURN_IF_NULL(ctx, out, a);
    if (failed(ctx)) {
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    onag_game g = {0};
    succeeded(ctx, onag_game_neg(ctx, &g, a->game));
    return finish_object(ctx, mark, out, mixed_new(ctx, num_neg(ctx, a->number), g));
}

onag_status onag_mixed_add(onag_context *ctx, onag_mixed **out, const onag_mixed *a,
                           const onag_mixed *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    if (failed(ctx)) {
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    const onag_game g = sum_of(ctx, a->game, b->game);
    return finish_object(ctx, mark, out, mixed_new(ctx, num_add(ctx, a->number, b->number), g));
}

onag_status onag_mixed_sub(onag_context *ctx, onag_mixed **out, const onag_mixed *a,
                           const onag_mixed *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    if (failed(ctx)) {
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    const onag_game g = difference_of(ctx, a->game, b->game);
    return finish_object(ctx, mark, out, mixed_new(ctx, num_sub(ctx, a->number, b->number), g));
}

onag_status onag_mixed_compare(onag_context *ctx, onag_relation *out, const onag_mixed *a,
                               const onag_mixed *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    if (failed(ctx)) {
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    const onag_relation relation = mixed_compare(ctx, a, b);
    if (!failed(ctx)) {
        *out = relation;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}

onag_status onag_mixed_outcome(onag_context *ctx, onag_outcome *out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    static const onag_outcome outcomes[] = {[ONAG_LESS] = ONAG_OUTCOME_RIGHT,
                                            [ONAG_EQUAL] = ONAG_OUTCOME_PREVIOUS,
                                            [ONAG_GREATER] = ONAG_OUTCOME_LEFT,
                                            [ONAG_CONFUSED] = ONAG_OUTCOME_NEXT};
    if (failed(ctx)) {
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    const onag_relation relation = sign_of(ctx, m->number, m->game);
    if (!failed(ctx)) {
        *out = outcomes[relation];
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}
