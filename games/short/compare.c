#include "games/short/compare.h"

#include "base/budget.h"

#include <string.h>

verdict le_by_exact_stops(const game_store *store, const game_node *g, const game_node *h)
{
    if (section_less(store, h->stop[ONAG_LEFT], g->stop[ONAG_LEFT]) ||
        section_less(store, h->stop[ONAG_RIGHT], g->stop[ONAG_RIGHT])) {
        return REFUTED;
    }
    return section_less(store, h->stop[ONAG_RIGHT], g->stop[ONAG_LEFT]) ? OPEN : PROVED;
}

enum { BATCH = 16 };

/* Questions "first <= second?" that the stops left open. */
typedef struct open_questions {
    size_t count;
    game_id pairs[BATCH][2];
} open_questions;

static bool le_searched(game_store *store, game_id g, game_id h, size_t *effort);

/* Asks the cache about all of them before searching any, and leaves none. */
static bool any_holds(game_store *store, open_questions *open, size_t *effort)
{
    size_t unknown = 0;
    for (size_t i = 0; i < open->count; i++) {
        const verdict known = le_recall(&store->comparisons, open->pairs[i][0], open->pairs[i][1]);
        if (known == PROVED) {
            return true;
        }
        memmove(open->pairs[unknown], open->pairs[i], sizeof open->pairs[i]);
        unknown += known == OPEN;
    }
    open->count = 0;
    for (size_t i = 0; i < unknown; i++) {
        if (le_searched(store, open->pairs[i][0], open->pairs[i][1], effort)) {
            return true;
        }
    }
    return false;
}

/* Whether g <= h is known at once; if it is open, it joins the others. */
static inline bool holds_or_waits(game_store *store, open_questions *open, game_id g, game_id h)
{
    const verdict by_stops = le_by_stops(store, node_at(store, g), node_at(store, h));
    if (by_stops == OPEN) {
        le_prefetch(&store->comparisons, g, h);
        open->pairs[open->count][0] = g;
        open->pairs[open->count++][1] = h;
    }
    return by_stops == PROVED || g == h;
}

static bool is_among(game_span options, game_id g)
{
    size_t i = 0;
    while (i < options.count && options.items[i] != g) {
        i++;
    }
    return i < options.count;
}

/* Among many options, it pays to look first for the other game itself, and to try a lone reply.
 * Such a search is also worth remembering. */
static inline bool is_refuted_early(game_store *store, game_id g, game_span g_left, game_id h,
                                    game_span h_right, size_t *effort)
{
    if (g_left.count + h_right.count <= BATCH) {
        return false;
    }
    *effort += (g_left.count + h_right.count) / BATCH;
    return is_among(g_left, h) || is_among(h_right, g) ||
           (h_right.count == 1 && le(store, h_right.items[0], g));
}

/* Whether an option is found to be as good as g for the player. Some may be left waiting. */
static inline bool any_is_as_good(game_store *store, open_questions *open, onag_player player,
                                  game_span options, game_id g, size_t *effort)
{
    for (size_t i = 0; i < options.count; i++) {
        const game_id option = options.items[i];
        if (holds_or_waits(store, open, player == ONAG_LEFT ? g : option,
                           player == ONAG_LEFT ? option : g) ||
            (open->count == BATCH && any_holds(store, open, effort))) {
            return true;
        }
    }
    return false;
}

static inline game_span options_beside(game_store *store, game_id g, onag_player player, game_id h)
{
    return node_options(options_against(store, g, node_at(store, h)->height), player);
}

/* G <= H unless some Left option of G is at least H, or some Right option of H is at most G. */
static bool le_by_definition(game_store *store, game_id g, game_id h, size_t *effort)
{
    const game_span g_left = options_beside(store, g, ONAG_LEFT, h);
    const game_span h_right = options_beside(store, h, ONAG_RIGHT, g);
    open_questions waiting;
    waiting.count = 0;
    return !(is_refuted_early(store, g, g_left, h, h_right, effort) ||
             any_is_as_good(store, &waiting, ONAG_LEFT, g_left, h, effort) ||
             any_is_as_good(store, &waiting, ONAG_RIGHT, h_right, g, effort) ||
             any_holds(store, &waiting, effort));
}

/* `effort` counts the comparisons that the cache did not know. */
static bool le_searched(game_store *store, game_id g, game_id h, size_t *effort)
{
    /* After a failure the answer is void, and "true" is the one that ends the callers' loops. */
    if (!stack_check(store->ctx)) {
        return true;
    }
    const size_t effort_before = (*effort)++;
    const bool has_parts =
        node_at(store, g)->kind != NODE_GENERAL && node_at(store, h)->kind != NODE_GENERAL;
    const bool is_le = has_parts ? up_star_le(store, parts_of(store, g), parts_of(store, h))
                                 : le_by_definition(store, g, h, effort);
    le_remember(store->ctx, &store->comparisons, g, h, is_le, *effort - effort_before);
    return is_le;
}

bool le_by_options(game_store *store, game_id g, game_id h)
{
    const verdict known = le_recall(&store->comparisons, g, h);
    size_t effort = 0;
    return known != OPEN ? known == PROVED : le_searched(store, g, h, &effort);
}

bool game_le(onag_context *ctx, game_id g, game_id h)
{
    game_store *store = store_of(ctx);
    return store != NULL && le(store, g, h) && !failed(ctx);
}

onag_relation game_compare(onag_context *ctx, game_id g, game_id h)
{
    if (g == h) {
        return ONAG_EQUAL;
    }
    if (game_le(ctx, g, h)) {
        return ONAG_LESS;
    }
    return game_le(ctx, h, g) ? ONAG_GREATER : ONAG_CONFUSED;
}

onag_outcome game_outcome(onag_context *ctx, game_id g)
{
    static const onag_outcome outcomes[] = {[ONAG_LESS] = ONAG_OUTCOME_RIGHT,
                                            [ONAG_EQUAL] = ONAG_OUTCOME_PREVIOUS,
                                            [ONAG_GREATER] = ONAG_OUTCOME_LEFT,
                                            [ONAG_CONFUSED] = ONAG_OUTCOME_NEXT};
    return outcomes[game_compare(ctx, g, game_zero(ctx))];
}
