/* The misère canonical form of a position, from those of its parts. */
#include "games/misere/canonical.h"

#include "base/budget.h"
#include "games/position/walk.h"

#include <string.h>

static misere_id game_of_options(tree_walk *walk, game_vector options[2])
{
    misere_store *store = walk->owner;
    game_vector *left = &options[ONAG_LEFT];
    game_vector *right = &options[ONAG_RIGHT];
    misere_sort(store, left);
    misere_sort(store, right);
    if (left->count != right->count ||
        memcmp(left->items, right->items, left->count * sizeof(misere_id)) != 0) {
        fail(store->ctx, ONAG_DOMAIN,
             "only an impartial game has a misere form, and here the players' moves differ");
    }
    progress_advance(store->ctx, 1);
    return misere_make(store, left);
}

/* An impartial game is its own negative, so the signs of parts do not matter. */
static misere_id game_of_state(tree_walk *walk, state s)
{
    misere_store *store = walk->owner;
    if (walk->rules->split == NULL) {
        return walk_result(walk, s);
    }
    onag_states parts = {.ctx = store->ctx};
    walk->rules->split(walk->rules, &parts, s);
    misere_id sum = misere_heap(store, 0);
    for (size_t at = 0; at < parts.used && !failed(parts.ctx); at = states_next(&parts, at)) {
        sum = misere_add(store, sum, walk_result(walk, states_at(&parts, at)));
    }
    states_free(&parts);
    return sum;
}

static misere_id game_of_move(tree_walk *walk, const onag_states *moves, size_t at)
{
    return game_of_state(walk, states_at(moves, at));
}

misere_id misere_of_summand(misere_store *store, const onag_position *p)
{
    tree_walk walk = {p->rules,        store,     game_of_move,
                      game_of_options, NO_MISERE, .states = {.ctx = store->ctx}};
    const misere_id g = game_of_state(&walk, position_state(p));
    walk_free(&walk);
    return g;
}

onag_status onag_misere_from_position(onag_context *ctx, onag_misere *out, const onag_position *p)
{
    RETURN_IF_NULL(ctx, out, p);
    misere_store *store = misere_store_of(ctx);
    if (store == NULL) {
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    const summand *all = position_summands(ctx, p);
    misere_id sum = misere_heap(store, 0);
    progress_start(ctx, "positions", 0);
    for (size_t i = 0; all != NULL && i < p->summands && budget_poll(ctx); i++) {
        sum = misere_add(store, sum, misere_of_summand(store, all[i].position));
    }
    progress_start(ctx, NULL, 0);
    pool_drain(ctx, mark);
    return finish_misere(ctx, out, sum);
}
