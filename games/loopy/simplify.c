/* Conway's two simplifications, which hold for stoppers as they do for short games. */
#include "games/loopy/workspace.h"

#include "base/budget.h"

/* Adds an option unless one is as good, and drops those that it dominates. */
static void keep_best(workspace *w, game_vector *best, onag_player player, node_id option)
{
    for (size_t i = 0; i < best->count; i++) {
        if (node_at_most(w, player, option, best->items[i])) {
            return;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < best->count; i++) {
        if (!node_at_most(w, player, best->items[i], option)) {
            best->items[kept++] = best->items[i];
        }
    }
    best->count = kept;
    vector_push(w->ctx, best, option);
}

/* The answer through which the player's move from a draft to an option reverses, or NO_GAME. */
static node_id reversing_answer(workspace *w, node_id draft, onag_player player, node_id option)
{
    const game_span answers = node_options(w, option, opponent(player));
    for (size_t i = 0; i < answers.count; i++) {
        if (node_at_most(w, player, answers.items[i], draft)) {
            return answers.items[i];
        }
    }
    return NO_GAME;
}

static void delete_dominated(workspace *w, node_id draft, onag_player player)
{
    const game_span options = node_options(w, draft, player);
    game_vector best;
    vector_start(&best);
    /* Other options go first: their order is known, and they open the cycles. */
    for (int drafts = 0; drafts <= 1; drafts++) {
        for (size_t i = 0; i < options.count && budget_poll(w->ctx); i++) {
            if (node_is_vertex(options.items[i]) == drafts) {
                keep_best(w, &best, player, options.items[i]);
            }
        }
    }
    if (best.count < options.count) {
        set_options(w, draft, player, vector_span(&best), NULL);
    }
    vector_free(w->ctx, &best);
}

/* Returns whether there was one. Each bypass shortens the alternating runs, so they come to an end.
 */
static bool bypass_reversible(workspace *w, node_id draft, onag_player player)
{
    const game_span options = node_options(w, draft, player);
    game_vector bypassed;
    vector_start(&bypassed);
    bool has_changed = false;
    for (size_t i = 0; i < options.count && budget_poll(w->ctx); i++) {
        const node_id answer = reversing_answer(w, draft, player, options.items[i]);
        const game_span replacements =
            answer != NO_GAME ? node_options(w, answer, player) : (game_span){options.items + i, 1};
        for (size_t k = 0; k < replacements.count; k++) {
            vector_push(w->ctx, &bypassed, replacements.items[k]);
        }
        has_changed = has_changed || answer != NO_GAME;
    }
    if (has_changed) {
        set_options(w, draft, player, vector_span(&bypassed), NULL);
    }
    vector_free(w->ctx, &bypassed);
    return has_changed && !failed(w->ctx);
}

/* Most positions of a large loopy game are on or off, which takes only linear time to see. */
static void find_extremes(workspace *w, node_id *values)
{
    const size_t count = w->drafts.count;
    for (size_t i = 0; i < count; i++) {
        values[i] = node_le(w, vertex_node(i), NODE_OFF)  ? NODE_OFF
                    : node_le(w, NODE_ON, vertex_node(i)) ? NODE_ON
                                                          : NO_GAME;
    }
    for (size_t i = 0; i < count; i++) {
        replace_options(w, vertex_node(i), VERTEX_TAG, count, values);
    }
}

void simplify_drafts(workspace *w, node_id *values)
{
    find_extremes(w, values);
    /* A bypass gives a draft new answers, through which a move to it may reverse. */
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = 0; i < w->drafts.count && budget_poll(w->ctx); i++) {
            for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT && values[i] == NO_GAME;
                 player++) {
                delete_dominated(w, vertex_node(i), player);
                while (bypass_reversible(w, vertex_node(i), player)) {
                    delete_dominated(w, vertex_node(i), player);
                    has_changed = true;
                }
            }
        }
    }
}
