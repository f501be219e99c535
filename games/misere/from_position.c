/* The misère canonical form of a position, from those of its parts. */
#include "games/misere/canonical.h"

#include "base/budget.h"
#include "games/position/position.h"

#include <string.h>

/* The parts met so far stay on the stack, and each is known by the offset of its first copy. */
typedef struct simplifier {
    misere_store *store;
    const ruleset *rules;
    onag_states parts;
    hash_table seen;
    hash_table games; /* from an offset, once its moves have all been followed */
} simplifier;

static misere_id game_of_state(simplifier *self, state s);

static void find_options(simplifier *self, game_vector *options, size_t at, onag_player player)
{
    onag_context *ctx = self->store->ctx;
    onag_states moves = {.ctx = ctx};
    self->rules->moves(self->rules, &moves, states_at(&self->parts, at), player);
    for (size_t i = 0; i < moves.used && stack_check(ctx); i = states_next(&moves, i)) {
        vector_push(ctx, options, game_of_state(self, states_at(&moves, i)));
    }
    states_free(&moves);
    misere_sort(self->store, options);
}

static misere_id game_of_new_part(simplifier *self, size_t at)
{
    onag_context *ctx = self->store->ctx;
    game_vector left;
    game_vector right;
    vector_start(&left);
    vector_start(&right);
    find_options(self, &left, at, ONAG_LEFT);
    find_options(self, &right, at, ONAG_RIGHT);
    if (left.count != right.count ||
        memcmp(left.items, right.items, left.count * sizeof(misere_id)) != 0) {
        fail(ctx, ONAG_DOMAIN,
             "only an impartial game has a misere form, and here the players' moves differ");
    }
    const misere_id g = misere_make(self->store, &left);
    vector_free(ctx, &left);
    vector_free(ctx, &right);
    table_add(ctx, &self->games, at, g);
    progress_advance(ctx, 1);
    return g;
}

static misere_id game_of_part(simplifier *self, state s)
{
    const size_t at = self->parts.used;
    if (states_push_copy(&self->parts, s) == NULL) {
        return NO_MISERE;
    }
    const size_t first = states_first_like(&self->parts, &self->seen, at);
    if (first == at) {
        return game_of_new_part(self, at);
    }
    uint64_t known = NO_MISERE;
    self->parts.used = at;
    if (!table_get(&self->games, first, &known)) {
        refuse_loop(self->store->ctx, self->rules);
    }
    return (misere_id)known;
}

/* An impartial game is its own negative, so the signs of parts do not matter. */
static misere_id game_of_state(simplifier *self, state s)
{
    if (self->rules->split == NULL) {
        return game_of_part(self, s);
    }
    onag_states parts = {.ctx = self->store->ctx};
    self->rules->split(self->rules, &parts, s);
    misere_id sum = misere_heap(self->store, 0);
    for (size_t at = 0; at < parts.used && !failed(parts.ctx); at = states_next(&parts, at)) {
        sum = misere_add(self->store, sum, game_of_part(self, states_at(&parts, at)));
    }
    states_free(&parts);
    return sum;
}

misere_id misere_of_summand(misere_store *store, const onag_position *p)
{
    simplifier self = {.store = store, .rules = p->rules, .parts = {.ctx = store->ctx}};
    const misere_id g = game_of_state(&self, position_state(p));
    states_free(&self.parts);
    table_clear(store->ctx, &self.seen);
    table_clear(store->ctx, &self.games);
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
