/* The group of games: negatives, sums and integer multiples. */
#include "base/budget.h"
#include "games/short/canonical.h"
#include "games/short/compare.h"
#include "games/short/dyadic.h"

enum { MAX_COPIES = 100000, MAX_PERIOD = 256, MAX_SPREAD_NIMBER = 512, SPREAD_OPTIONS = 128 };

static game_id neg(game_store *store, game_id g);

static game_id neg_general(game_store *store, game_id g)
{
    game_builder lists;
    builder_start(&lists);
    FOR_PLAYERS (player) {
        const game_span options = node_options(node_at(store, g), player);
        for (size_t i = 0; i < options.count; i++) {
            vector_push(store->ctx, &lists.best[opponent(player)], neg(store, options.items[i]));
        }
    }
    const game_id negative = intern_general(store, lists.best);
    builder_free(store->ctx, &lists);
    return negative;
}

static game_id neg(game_store *store, game_id g)
{
    game_id negative = recall(store, g, DERIVED_NEGATIVE);
    if (negative != NO_GAME || !stack_check(store->ctx)) {
        return negative;
    }
    if (node_at(store, g)->kind == NODE_GENERAL) {
        negative = neg_general(store, g);
    } else {
        const up_star parts = parts_of(store, g);
        negative = intern_up_star(store, (up_star){dyadic_neg(store, parts.number),
                                                   dyadic_neg(store, parts.ups), parts.nimber});
    }
    remember(store, negative, DERIVED_NEGATIVE, g);
    return remember(store, g, DERIVED_NEGATIVE, negative);
}

static game_id add(game_store *store, game_id g, game_id h);

/* The number translation theorem: the canonical options of g + x are those of g, plus x. */
static game_id translate(game_store *store, game_id g, game_id x)
{
    game_builder lists;
    builder_start(&lists);
    FOR_PLAYERS (player) {
        const game_span options = node_options(node_at(store, g), player);
        for (size_t i = 0; i < options.count; i++) {
            vector_push(store->ctx, &lists.best[player], add(store, options.items[i], x));
        }
    }
    const game_id sum = intern_general(store, lists.best);
    builder_free(store->ctx, &lists);
    return sum;
}

static uint64_t sum_key(game_id g, game_id h)
{
    return g < h ? pair_key(g, h) : pair_key(h, g);
}

static void prefetch_moves(const game_store *store, const game_node *g, game_id h)
{
    const game_id *options = node_options(g, ONAG_LEFT).items;
    for (size_t i = 0; i < g->count[ONAG_LEFT] + g->count[ONAG_RIGHT]; i++) {
        shared_prefetch(&store->sums, sum_key(options[i], h));
    }
}

static void list_moves(game_store *store, game_vector *out, game_span options, game_id other)
{
    for (size_t i = 0; i < options.count; i++) {
        const game_id move = add(store, options.items[i], other);
        __builtin_prefetch(node_at(store, move));
        __builtin_prefetch(node_at(store, move) + 1);
        vector_push(store->ctx, out, move);
    }
}

static game_id incentive(game_store *store, game_id g, game_id option, onag_player player)
{
    return player == ONAG_LEFT ? add(store, option, neg(store, g))
                               : add(store, g, neg(store, option));
}

/* Whether a move with this incentive is as good as any move in the folded game h. */
static bool outbids(game_store *store, game_id bid, game_id h, onag_player player)
{
    if (parts_of(store, h).ups != store->zero) {
        const game_span options = node_options(unfolded(store, h), player);
        return options.count == 1 && le(store, incentive(store, h, options.items[0], player), bid);
    }
    /* The incentives of a nimber are nimbers, and the remote ones compare alike. */
    bool is_enough = node_at(store, bid)->height < TALL;
    for (long k = 1; is_enough && k <= node_at(store, bid)->height + 2; k++) {
        is_enough = game_le(store->ctx, game_nimber(store->ctx, k), bid);
    }
    return is_enough;
}

/* Whether neither player need move in h, which has very many ups or is a large nimber, while the
 * hot game g is there. Then the sum does not visit the positions of h. The incentives of g take
 * sums of its own positions, which must be younger than h for this to end. */
static bool is_avoided(game_store *store, game_id g, game_id h)
{
    const game_node *hot = node_at(store, g);
    bool is_needless = node_at(store, h)->is_folded && hot->height < node_at(store, h)->height &&
                       hot->stop[ONAG_LEFT].number != hot->stop[ONAG_RIGHT].number;
    FOR_PLAYERS (player) {
        const game_span options = node_options(hot, player);
        size_t i = 0;
        while (is_needless && i < options.count &&
               !outbids(store, incentive(store, g, options.items[i], player), h, player)) {
            i++;
        }
        is_needless = is_needless && i < options.count;
    }
    return is_needless;
}

/* Some sums g + *n keep an option for each smaller nimber, and then the work grows as the cube of
 * n. A small nimber shows whether g is such a game, before the work is begun. */
static void refuse_spreading(game_store *store, game_id g, game_id h)
{
    if (node_at(store, h)->kind != NODE_UP_STAR || parts_of(store, h).ups != store->zero ||
        node_at(store, parts_of(store, h).nimber)->height <= MAX_SPREAD_NIMBER) {
        return;
    }
    const game_node *first = node_at(store, g);
    const game_node *sample =
        node_at(store, add(store, g, game_nimber(store->ctx, SPREAD_OPTIONS)));
    FOR_PLAYERS (player) {
        if (sample->count[player] >= first->count[player] + SPREAD_OPTIONS / 2) {
            fail(store->ctx, ONAG_LIMIT,
                 "past the limit of *%d for a sum that keeps the options of a nimber",
                 MAX_SPREAD_NIMBER);
        }
    }
}

/* For g of NODE_GENERAL, and h not a number. */
static game_id add_by_definition(game_store *store, game_id g, game_id h)
{
    const game_node *first = node_at(store, g);
    const game_node *second = node_at(store, h);
    if (second->is_folded && !is_avoided(store, g, h)) {
        refuse_spreading(store, g, h);
        second = unfolded(store, h);
    }
    prefetch_moves(store, first, h);
    prefetch_moves(store, second, g);
    game_builder builder;
    builder_start(&builder);
    size_t moves_in_g[2];
    FOR_PLAYERS (player) {
        list_moves(store, &builder.best[player], node_options(first, player), h);
        moves_in_g[player] = builder.best[player].count;
        list_moves(store, &builder.best[player], node_options(second, player), g);
    }
    /* The canonical options of one summand are confused with each other, and so stay. */
    FOR_PLAYERS (player) {
        merge_antichains(store, &builder.best[player], player, moves_in_g[player]);
    }
    return builder_finish(store->ctx, &builder);
}

/* The kind of h is at least as special as that of g. */
static game_id add_by_kind(game_store *store, game_id g, game_id h)
{
    if (is_number(g)) {
        return dyadic_add(store, g, h);
    }
    if (node_at(store, g)->kind == NODE_UP_STAR) {
        return up_star_add(store, parts_of(store, g), parts_of(store, h));
    }
    return is_number(h) ? translate(store, g, h) : add_by_definition(store, g, h);
}

static inline game_id add_in_order(game_store *store, game_id g, game_id h)
{
    const bool is_in_order = node_at(store, g)->kind <= node_at(store, h)->kind;
    return is_in_order ? add_by_kind(store, g, h) : add_by_kind(store, h, g);
}

static game_id add(game_store *store, game_id g, game_id h)
{
    if (g == store->zero || h == store->zero) {
        return g == store->zero ? h : g;
    }
    const uint64_t key = sum_key(g, h);
    const game_id known = memo_get(&store->sums, key);
    if (known != NO_GAME || !stack_check(store->ctx)) {
        return known;
    }
    return memo_put(store->ctx, &store->sums, key, add_in_order(store, g, h));
}

/* The handle of -g, or 0 if that has none yet. */
static onag_game known_negative(const game_store *store, game_id g)
{
    return (onag_game){node_at(store, recall(store, g, DERIVED_NEGATIVE))->handle};
}

/* If -g + -h is known, g + h is its negative, which takes no comparisons. */
static game_id add_asked(game_store *store, game_id g, game_id h)
{
    const onag_game known =
        sum_table_find(&store->asked_sums, known_negative(store, g), known_negative(store, h));
    const game_id mirror = handle_record(&store->handles, known.handle);
    return mirror != NO_GAME && node_at(store, mirror)->kind == NODE_GENERAL
               ? neg_general(store, mirror)
               : add_in_order(store, g, h);
}

onag_game public_sum(onag_context *ctx, onag_game g, onag_game h)
{
    game_store *store = store_of(ctx);
    onag_game sum = store != NULL ? sum_table_find(&store->asked_sums, g, h) : (onag_game){0};
    if (store == NULL || sum.handle != 0) {
        return sum;
    }
    const game_id first = checked_game(ctx, g);
    const game_id second = checked_game(ctx, h);
    /* Numbers are made as they are needed, so their handles would each take a tile. */
    if (!stack_check(ctx) || is_number(first) || is_number(second)) {
        return public_game(ctx, game_add(ctx, first, second));
    }
    sum = public_game(ctx, add_asked(store, first, second));
    sum_table_add(ctx, &store->asked_sums, g, h, sum);
    return sum;
}

game_id game_neg(onag_context *ctx, game_id g)
{
    game_store *store = store_of(ctx);
    return store != NULL ? neg(store, g) : NO_GAME;
}

game_id game_add(onag_context *ctx, game_id g, game_id h)
{
    game_store *store = store_of(ctx);
    return store != NULL ? add(store, g, h) : NO_GAME;
}

game_id game_sub(onag_context *ctx, game_id g, game_id h)
{
    return g == h ? game_zero(ctx) : game_add(ctx, g, game_neg(ctx, h));
}

/* Copies are added one at a time, since doubling a game that keeps growing costs the square of its
 * size. Many games stop growing: some copies make a number + ups + nimber, and the rest follows. */
game_id game_multiple(onag_context *ctx, game_id g, const mpz_t n)
{
    game_store *store = store_of(ctx);
    if (store == NULL) {
        return NO_GAME;
    }
    const bool is_beyond_adding = mpz_cmpabs_ui(n, MAX_COPIES) > 0;
    game_id total = g;
    unsigned long copies = 1;
    for (; node_at(store, total)->kind == NODE_GENERAL && mpz_cmpabs_ui(n, copies) > 0; copies++) {
        if (is_beyond_adding && copies == MAX_PERIOD) {
            fail(ctx, ONAG_LIMIT,
                 "past the limit of %d copies of a game whose multiples keep growing", MAX_COPIES);
        }
        total = failed(ctx) ? NO_GAME : add(store, total, g);
    }
    if (node_at(store, total)->kind == NODE_GENERAL) {
        return mpz_sgn(n) == 0 ? store->zero : mpz_sgn(n) < 0 ? neg(store, total) : total;
    }
    mpz_t rounds;
    mpz_init(rounds);
    const unsigned long left_over = mpz_fdiv_q_ui(rounds, n, copies);
    game_id rest = store->zero;
    for (unsigned long i = 0; i < left_over; i++) {
        rest = game_add(ctx, rest, g);
    }
    total = game_add(ctx, rest, up_star_multiple(store, parts_of(store, total), rounds));
    mpz_clear(rounds);
    return total;
}
