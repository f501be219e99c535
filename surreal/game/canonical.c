/* The value of {L|R}: the simplest number between the options if there is one, and otherwise what
 * is left when dominated options are deleted and reversible ones bypassed. */
#include "base/budget.h"
#include "surreal/cut/cut.h"
#include "surreal/game/heap.h"
#include "surreal/real/real.h"

/* ---- Numbers plus short games ---- */

/* A difference that is not known to be dyadic, such as pi + e, only costs a shorter name. */
static bool is_known_dyadic(onag_context *ctx, const onag_number *x)
{
    const bool is_dyadic = is_dyadic_number(ctx, x);
    return !recover(ctx, ONAG_UNDECIDED) && is_dyadic;
}

/* If each option is x plus a short game, x plus the short game that has those options; else NULL.
 * By the translation theorem that is the value, if x is zero or no number lies between them. */
static const onag_mixed *as_translate(onag_context *ctx, object_list *const options[2],
                                      const onag_number *x)
{
    onag_game *games[2];
    for (size_t side = 0; side < 2; side++) {
        games[side] = failed(ctx) ? NULL : pool_array(ctx, options[side]->count, sizeof(onag_game));
        for (size_t i = 0; budget_poll(ctx) && i < options[side]->count; i++) {
            const onag_mixed *m = options[side]->items[i];
            if (x == NULL || m->shape != MIXED_TRANSLATE) {
                return NULL;
            }
            const onag_number *offset = m->number == x ? num_zero(ctx) : num_sub(ctx, m->number, x);
            if (!num_is_zero(offset) && !is_known_dyadic(ctx, offset)) {
                return NULL;
            }
            games[side][i] = num_is_zero(offset)
                                 ? m->game
                                 : short_sum(ctx, m->game, dyadic_as_game(ctx, offset));
        }
    }
    onag_game g = {0};
    if (!failed(ctx)) {
        succeeded(ctx, onag_game_from_options(ctx, &g, games[0], options[0]->count, games[1],
                                              options[1]->count));
    }
    return mixed_new(ctx, x, g);
}

/* The same where no number lies between the options, so that Left has one. */
static const onag_mixed *as_hot_translate(onag_context *ctx, object_list *const options[2])
{
    const onag_mixed *first = failed(ctx) ? NULL : options[ONAG_LEFT]->items[0];
    return first != NULL ? as_translate(ctx, options, first->number) : NULL;
}

/* ---- Dominated and reversible options ---- */

void add_undominated_option(workspace *space, object_list *best, onag_player player,
                            const onag_mixed *option)
{
    onag_context *ctx = space->ctx;
    option = has_shape(option, MIXED_HEAP) ? option : shared_copy(space, option);
    for (size_t i = 0; budget_poll(ctx) && i < best->count; i++) {
        if (mixed_is_as_good(space, player, best->items[i], option)) {
            return;
        }
    }
    for (size_t i = 0; !failed(ctx) && i < best->count;) {
        if (mixed_is_as_good(space, player, option, best->items[i])) {
            object_assign(ctx, (void *)&best->items[i], best->items[best->count - 1]);
            list_truncate(ctx, best, best->count - 1);
        } else {
            i++;
        }
    }
    list_push(ctx, best, option);
}

static object_list *undominated(workspace *space, const object_list *options, onag_player player)
{
    object_list *best = list_new(space->ctx);
    for (size_t i = 0; !failed(space->ctx) && i < options->count; i++) {
        add_undominated_option(space, best, player, options->items[i]);
    }
    return best;
}

/* The opponent's reply to an option that leaves the player no better off than in the whole game, or
 * NULL. A number has no replies here: one that would reverse out is dominated. */
static const onag_mixed *reversing_reply(workspace *space, const onag_mixed *whole,
                                         onag_player player, const onag_mixed *option)
{
    const object_list *replies = moves_above_stops(space, option, opponent(player));
    for (size_t i = 0; !failed(space->ctx) && i < replies->count; i++) {
        if (mixed_is_as_good(space, player, whole, replies->items[i])) {
            return replies->items[i];
        }
    }
    return NULL;
}

static object_list *irreversible_options(workspace *space, const onag_mixed *whole,
                                         onag_player player)
{
    onag_context *ctx = space->ctx;
    object_list *kept = list_new(ctx);
    object_list *open = failed(ctx) ? NULL : undominated(space, whole->options[player], player);
    while (budget_poll(ctx) && open->count > 0) {
        const onag_mixed *option = open->items[open->count - 1];
        list_truncate(ctx, open, open->count - 1); /* the workspace still holds it */
        const onag_mixed *reply = reversing_reply(space, whole, player, option);
        if (reply == NULL) {
            add_undominated_option(space, kept, player, option);
            continue;
        }
        const object_list *moves = moves_above_stops(space, reply, player);
        for (size_t i = 0; !failed(ctx) && i < moves->count; i++) {
            add_undominated_option(space, open, player, moves->items[i]);
        }
    }
    return kept;
}

static bool comes_before(workspace *space, const onag_mixed *a, const onag_mixed *b)
{
    onag_context *ctx = space->ctx;
    int order = 0;
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT && order == 0; player++) {
        order = num_compare(ctx, mixed_stop(ctx, a, player), mixed_stop(ctx, b, player));
    }
    return (order != 0 ? order : mixed_order(space, a, b)) < 0;
}

/* By insertion: finding the options undominated has compared every pair already. */
void sort_options(workspace *space, object_list *options)
{
    for (size_t i = 1; budget_poll(space->ctx) && i < options->count; i++) {
        void **items = options->items;
        for (size_t j = i; j > 0 && comes_before(space, items[j], items[j - 1]); j--) {
            void *earlier = items[j];
            items[j] = items[j - 1];
            items[j - 1] = earlier;
        }
    }
}

const onag_mixed *mixed_from_canonical(workspace *space, object_list *const options[2])
{
    sort_options(space, options[ONAG_LEFT]);
    sort_options(space, options[ONAG_RIGHT]);
    return shared_copy(space, mixed_of_braces(space->ctx, options));
}

/* For finitely many options with no heaps, and no number between them. */
static const onag_mixed *simplify(workspace *space, object_list *const options[2])
{
    onag_context *ctx = space->ctx;
    const onag_mixed *translate = as_hot_translate(ctx, options);
    if (translate != NULL) {
        return translate;
    }
    object_list *const best[2] = {undominated(space, options[ONAG_LEFT], ONAG_LEFT),
                                  undominated(space, options[ONAG_RIGHT], ONAG_RIGHT)};
    const onag_mixed *whole = mixed_of_braces(ctx, best);
    object_list *const kept[2] = {irreversible_options(space, whole, ONAG_LEFT),
                                  irreversible_options(space, whole, ONAG_RIGHT)};
    translate = as_hot_translate(ctx, kept);
    return translate != NULL ? translate : mixed_from_canonical(space, kept);
}

/* ---- Any options ---- */

/* The options of one side, of whose numbers only the extreme one matters. */
typedef struct mixed_side {
    object_list *options;
    const gap *endless; /* the bound of options with no extreme one, or an end of the line */
    bool is_short;
    bool has_games;
    bool has_heaps;
} mixed_side;

static mixed_side gather(onag_context *ctx, option_span options, const onag_cut *more,
                         onag_player side)
{
    mixed_side gathered = {
        .options = list_new(ctx), .endless = gap_end(ctx, -inwards(side)), .is_short = true};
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
    for (size_t i = 0; budget_poll(ctx) && i < options.count; i++) {
        const onag_mixed *m = options.items[i];
        if (!m->is_number) {
            list_push(ctx, gathered.options, m);
            gathered.is_short = gathered.is_short && num_is_zero(m->number);
            gathered.has_games = true;
            gathered.has_heaps = gathered.has_heaps || m->shape == MIXED_HEAP;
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

/* The numbers beyond this gap, seen from the player's side, are those that the option allows:
 * for Left the z that are not at most m, and for Right those that are not at least m. */
static const gap *allowed_beyond(workspace *space, const onag_mixed *m, onag_player side)
{
    onag_context *ctx = space->ctx;
    const onag_number *stop = mixed_stop(ctx, m, opponent(side));
    const bool bars_stop =
        m->is_number || mixed_is_as_good(space, side, m, mixed_of_number(ctx, stop));
    return gap_beside(ctx, stop, bars_stop ? inwards(side) : -inwards(side));
}

static const gap *side_gap(workspace *space, mixed_side options, onag_player side)
{
    onag_context *ctx = space->ctx;
    const gap *g = options.endless;
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < options.options->count; i++) {
        const gap *allowed = allowed_beyond(space, options.options->items[i], side);
        g = pool_keep(ctx, mark, gap_furthest(ctx, inwards(side), g, allowed));
    }
    return g;
}

/* Whether the options of a side are gift horses for m: adding them does not change its value. */
static bool are_gift_horses(workspace *space, mixed_side options, onag_player side,
                            const onag_mixed *m)
{
    onag_context *ctx = space->ctx;
    bool harmless = gap_side(ctx, mixed_stop(ctx, m, side), options.endless) == inwards(side);
    for (size_t i = 0; harmless && i < options.options->count && budget_poll(ctx); i++) {
        harmless = !mixed_is_as_good(space, side, options.options->items[i], m);
    }
    return harmless;
}

/* With endless options or infinite heaps among them, the value is found if the others give it, or
 * if it is a number plus ups plus a heap. */
static const onag_mixed *value_despite_infinities(workspace *space, const mixed_side sides[2])
{
    onag_context *ctx = space->ctx;
    object_list *const best[2] = {undominated(space, sides[ONAG_LEFT].options, ONAG_LEFT),
                                  undominated(space, sides[ONAG_RIGHT].options, ONAG_RIGHT)};
    const onag_mixed *m = heap_from_options(space, best);
    if (m == NULL) {
        object_list *const finite[2] = {list_new(ctx), list_new(ctx)};
        for (size_t side = 0; side < 2; side++) {
            for (size_t i = 0; budget_poll(ctx) && i < best[side]->count; i++) {
                if (!has_shape(best[side]->items[i], MIXED_HEAP)) {
                    list_push(ctx, finite[side], best[side]->items[i]);
                }
            }
        }
        m = mixed_from_options(space, finite);
    }
    if (are_gift_horses(space, sides[ONAG_LEFT], ONAG_LEFT, m) &&
        are_gift_horses(space, sides[ONAG_RIGHT], ONAG_RIGHT, m)) {
        return m;
    }
    fail(ctx, ONAG_UNSUPPORTED, "no number lies between the options, and this game needs %s",
         sides[0].has_heaps || sides[1].has_heaps ? "an infinite Nim heap among them"
                                                  : "infinitely many of them");
    return NULL;
}

const onag_mixed *mixed_from_spans(workspace *space, const option_span options[2],
                                   const onag_cut *more)
{
    onag_context *ctx = space->ctx;
    const mixed_side sides[2] = {gather(ctx, options[ONAG_LEFT], more, ONAG_LEFT),
                                 gather(ctx, options[ONAG_RIGHT], more, ONAG_RIGHT)};
    object_list *const gathered[2] = {sides[ONAG_LEFT].options, sides[ONAG_RIGHT].options};
    if (sides[0].is_short && sides[1].is_short && (sides[0].has_games || sides[1].has_games)) {
        return as_translate(ctx, gathered, num_zero(ctx));
    }
    if (more != NULL) {
        const gap *others[2];
        for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT; side++) {
            const mixed_side single = {.options = gathered[side],
                                       .endless = gap_end(ctx, -inwards(side))};
            others[side] = side_gap(space, single, side);
        }
        cut_require_decided(ctx, more, others);
    }
    /* The simplicity theorem. */
    const gap *left = side_gap(space, sides[ONAG_LEFT], ONAG_LEFT);
    const gap *right = side_gap(space, sides[ONAG_RIGHT], ONAG_RIGHT);
    if (gap_compare(ctx, left, right) < 0 || failed(ctx)) {
        return mixed_of_number(ctx, gap_simplest(ctx, left, right));
    }
    const bool is_finite = gap_is_end(sides[0].endless) && gap_is_end(sides[1].endless) &&
                           !sides[0].has_heaps && !sides[1].has_heaps;
    return is_finite ? simplify(space, gathered) : value_despite_infinities(space, sides);
}

const onag_mixed *mixed_from_options(workspace *space, object_list *const options[2])
{
    if (failed(space->ctx)) {
        return NULL;
    }
    const option_span spans[2] = {
        {(const onag_mixed *const *)options[0]->items, options[0]->count},
        {(const onag_mixed *const *)options[1]->items, options[1]->count}};
    return mixed_from_spans(space, spans, NULL);
}
