#include "games/position/walk.h"

#include "base/budget.h"

static void follow_moves(tree_walk *walk, game_vector *options, size_t at, onag_player player)
{
    onag_context *ctx = walk->states.ctx;
    onag_states moves = {.ctx = ctx};
    walk->rules->moves(walk->rules, &moves, states_at(&walk->states, at), player);
    for (size_t i = 0; i < moves.used && stack_check(ctx); i = states_next(&moves, i)) {
        vector_push(ctx, options, walk->of_move(walk, &moves, i));
    }
    states_free(&moves);
}

uint32_t walk_result(tree_walk *walk, state s)
{
    onag_context *ctx = walk->states.ctx;
    const size_t at = walk->states.used;
    if (states_push_copy(&walk->states, s) == NULL) {
        return walk->failure;
    }
    const size_t first = states_first_like(&walk->states, &walk->seen, at);
    if (first != at) {
        uint64_t known = walk->failure;
        walk->states.used = at;
        if (!table_get(&walk->results, first, &known)) {
            refuse_loop(ctx, walk->rules);
        }
        return (uint32_t)known;
    }
    game_vector options[2];
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        vector_start(&options[player]);
        follow_moves(walk, &options[player], at, player);
    }
    const uint32_t result = walk->of_options(walk, options);
    vector_free(ctx, &options[ONAG_LEFT]);
    vector_free(ctx, &options[ONAG_RIGHT]);
    table_add(ctx, &walk->results, at, result);
    return result;
}

void walk_free(tree_walk *walk)
{
    table_clear(walk->states.ctx, &walk->seen);
    table_clear(walk->states.ctx, &walk->results);
    states_free(&walk->states);
}
