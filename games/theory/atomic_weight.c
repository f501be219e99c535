/* Atomic weights (Winning Ways, chapter 8). */
#include "base/budget.h"
#include "base/table.h"
#include "games/short/dyadic.h"
#include "games/short/up_star.h"
#include "games/theory/theory.h"

/* Of the leaves number + ups + nimber of g; an integer, as a game. */
static game_id greatest_nimber(game_store *store, game_id g)
{
    const game_node *node = node_at(store, g);
    if (node->kind != NODE_GENERAL) {
        return parts_of(store, g).nimber;
    }
    game_id greatest = recall(store, g, DERIVED_GREATEST_NIMBER);
    if (greatest != NO_GAME || !stack_check(store->ctx)) {
        return greatest;
    }
    greatest = store->zero;
    FOR_PLAYERS (player) {
        const game_span options = node_options(node, player);
        for (size_t i = 0; i < options.count; i++) {
            const game_id nimber = greatest_nimber(store, options.items[i]);
            greatest = dyadic_cmp(store, nimber, greatest) > 0 ? nimber : greatest;
        }
    }
    return remember(store, g, DERIVED_GREATEST_NIMBER, greatest);
}

/* Some ups plus a nimber that is no position of g, where taking an up may add one to a nimber. */
static game_id remote_star(game_store *store, game_id g, long ups)
{
    const game_id size = dyadic_add(store, greatest_nimber(store, g), small_integer(store, 2));
    return intern_up_star(store, (up_star){store->zero, small_integer(store, ups), size});
}

/* The greatest integer that is less than or confused with g. */
static game_id greatest_integer_not_above(game_store *store, game_id g)
{
    const game_id stop = node_at(store, g)->stop[ONAG_LEFT].number;
    mpz_t view;
    mpz_t whole;
    mpz_init(whole);
    mpz_fdiv_q_2exp(whole, numerator_of(store, view, stop), dyadic_at(store, stop)->exponent);
    const game_id n = intern_dyadic(store, whole, 0);
    mpz_clear(whole);
    return game_le(store->ctx, g, n) ? dyadic_add(store, n, small_integer(store, -1)) : n;
}

/* The eccentric case: of the integers that fit between the adjusted weights, the one that is best
 * for the player who wins against a remote star. */
static game_id extreme_integer(game_store *store, onag_player winner, game_span replies)
{
    onag_context *ctx = store->ctx;
    game_id least = NO_GAME;
    for (size_t i = 0; i < replies.count; i++) {
        const game_id reply =
            winner == ONAG_LEFT ? replies.items[i] : game_neg(ctx, replies.items[i]);
        const game_id n = greatest_integer_not_above(store, reply);
        least = i == 0 || dyadic_cmp(store, n, least) < 0 ? n : least;
    }
    return winner == ONAG_LEFT ? least : game_neg(ctx, least);
}

typedef struct scales {
    game_store *store;
    mpz_t weight_of_one;
    hash_table done;
} scales;

static game_id weigh(scales *self, game_id g);

static game_id weigh_options(scales *self, game_id g)
{
    game_store *store = self->store;
    onag_context *ctx = store->ctx;
    game_builder adjusted;
    builder_start(&adjusted);
    FOR_PLAYERS (player) {
        const game_id handicap = small_integer(store, player == ONAG_LEFT ? -2 : 2);
        const game_span options = node_options(node_at(store, g), player);
        for (size_t i = 0; i < options.count; i++) {
            builder_add(ctx, &adjusted, player,
                        game_add(ctx, weigh(self, options.items[i]), handicap));
        }
    }
    const game_span left = vector_span(&adjusted.best[ONAG_LEFT]);
    const game_span right = vector_span(&adjusted.best[ONAG_RIGHT]);
    game_id weight = game_make(ctx, left, right);
    if (is_integer(store, weight)) {
        const onag_relation relation = game_compare(ctx, g, remote_star(store, g, 0));
        weight = relation == ONAG_GREATER ? extreme_integer(store, ONAG_LEFT, right)
                 : relation == ONAG_LESS  ? extreme_integer(store, ONAG_RIGHT, left)
                                          : store->zero;
    }
    builder_free(ctx, &adjusted);
    return weight;
}

static game_id weigh(scales *self, game_id g)
{
    game_store *store = self->store;
    if (node_at(store, g)->kind != NODE_GENERAL) {
        const up_star parts = parts_of(store, g);
        return game_add(store->ctx, dyadic_scale(store, parts.number, self->weight_of_one),
                        parts.ups);
    }
    uint64_t weight = NO_GAME;
    if (!table_get(&self->done, g, &weight) && stack_check(store->ctx)) {
        weight = weigh_options(self, g);
        table_add(store->ctx, &self->done, g, weight);
    }
    return (game_id)weight;
}

/* The definition: g and weight . up differ by less than an up, beside a remote star. */
static bool has_weight(game_store *store, game_id g, game_id weight)
{
    onag_context *ctx = store->ctx;
    const game_id up =
        intern_up_star(store, (up_star){store->zero, small_integer(store, 1), store->zero});
    const game_id difference = game_sub(ctx, g, game_norton(ctx, weight, up));
    return game_le(ctx, remote_star(store, difference, -1), difference) &&
           game_le(ctx, difference, remote_star(store, difference, 1));
}

/* The calculus is a theorem for all-small games. For other infinitesimals it gives a candidate,
 * with each number standing for more ups than the rest of the game can offset, which is then held
 * to the definition. A weight is free of that arbitrary scale, so doubling it must change nothing.
 */
game_id game_atomic_weight(onag_context *ctx, game_id g)
{
    game_store *store = store_of(ctx);
    if (store == NULL) {
        return NO_GAME;
    }
    if (!game_is(ctx, g, ONAG_GAME_INFINITESIMAL)) {
        fail(ctx, ONAG_DOMAIN, "only an infinitesimal game has an atomic weight");
        return NO_GAME;
    }
    const game_node *node = node_at(store, g);
    game_id weights[2];
    for (unsigned i = 0; i < (node->is_all_small ? 1U : 2U); i++) {
        scales self = {.store = store};
        mpz_init(self.weight_of_one);
        mpz_setbit(self.weight_of_one, node->is_all_small ? 0 : 2U * node->height + 4 + i);
        weights[i] = weigh(&self, g);
        mpz_clear(self.weight_of_one);
        table_clear(ctx, &self.done);
    }
    if (!node->is_all_small && (weights[0] != weights[1] || !has_weight(store, g, weights[0]))) {
        fail(ctx, ONAG_DOMAIN,
             "the game is not all-small, and the calculus of atomic weights does not hold for it");
    }
    return weights[0];
}
