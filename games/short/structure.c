/* What can be read off a canonical form: its birthday, its classes and its place in a list. */
#include "base/budget.h"
#include "base/sort.h"
#include "games/short/dyadic.h"
#include "games/short/up_star.h"

/* ---- Birthdays ---- */

static game_id tall_birthday(game_store *store, game_id g)
{
    onag_context *ctx = store->ctx;
    const game_node *node = node_at(store, g);
    if (node->kind != NODE_GENERAL) {
        mpz_t days;
        mpz_init(days);
        up_star_birthday(store, days, parts_of(store, g));
        const game_id birthday = intern_dyadic(store, days, 0);
        mpz_clear(days);
        return birthday;
    }
    game_id latest = store->zero;
    FOR_PLAYERS (player) {
        const game_span options = node_options(node, player);
        for (size_t i = 0; i < options.count; i++) {
            const game_id birthday = game_birthday(ctx, options.items[i]);
            latest = dyadic_cmp(store, birthday, latest) > 0 ? birthday : latest;
        }
    }
    return dyadic_add(store, latest, small_integer(store, 1));
}

game_id game_birthday(onag_context *ctx, game_id g)
{
    game_store *store = store_of(ctx);
    if (store == NULL) {
        return NO_GAME;
    }
    if (node_at(store, g)->height < TALL) {
        return small_integer(store, node_at(store, g)->height);
    }
    const game_id known = recall(store, g, DERIVED_BIRTHDAY);
    if (known != NO_GAME || !stack_check(ctx)) {
        return known;
    }
    return remember(store, g, DERIVED_BIRTHDAY, tall_birthday(store, g));
}

/* ---- Classes ---- */

/* Bits, so that an option of neither temper, or options of both, leave none. */
typedef enum temper { EVEN_TEMPERED = 1, ODD_TEMPERED = 2, ILL_TEMPERED = 4 } temper;

static temper temper_of(game_store *store, game_id g)
{
    const game_node *node = node_at(store, g);
    if (node->kind != NODE_GENERAL) {
        /* Any other has a number among its options, and one that is not even-tempered. */
        const up_star parts = parts_of(store, g);
        const bool is_star = parts.ups == store->zero && parts.nimber == small_integer(store, 1);
        return node->kind == NODE_NUMBER ? EVEN_TEMPERED : is_star ? ODD_TEMPERED : ILL_TEMPERED;
    }
    const uint32_t known = recall(store, g, DERIVED_TEMPER);
    if (known != 0 || !stack_check(store->ctx)) {
        return known != 0 ? (temper)known : ILL_TEMPERED;
    }
    unsigned seen = 0;
    FOR_PLAYERS (player) {
        const game_span options = node_options(node, player);
        for (size_t i = 0; i < options.count; i++) {
            seen |= temper_of(store, options.items[i]);
        }
    }
    const temper result = seen == ODD_TEMPERED    ? EVEN_TEMPERED
                          : seen == EVEN_TEMPERED ? ODD_TEMPERED
                                                  : ILL_TEMPERED;
    remember(store, g, DERIVED_TEMPER, result);
    return result;
}

static game_id only_option(const game_store *store, game_id g, onag_player player)
{
    const game_node *node = node_at(store, g);
    const bool has_one_each =
        node->kind == NODE_GENERAL && node->count[ONAG_LEFT] == 1 && node->count[ONAG_RIGHT] == 1;
    return has_one_each ? node_options(node, player).items[0] : NO_GAME;
}

game_id tiny_threat(onag_context *ctx, game_id g, onag_player player)
{
    const game_store *store = store_of(ctx);
    if (store == NULL) {
        return NO_GAME;
    }
    const game_id x = only_option(store, g, player);
    const game_id reply = only_option(store, g, opponent(player));
    if (x == NO_GAME || !is_number(x) || only_option(store, reply, player) != x) {
        return NO_GAME;
    }
    const game_id threat = only_option(store, reply, opponent(player));
    const game_id size = player == ONAG_LEFT ? game_sub(ctx, x, threat) : game_sub(ctx, threat, x);
    const section *stop = node_at(store, size)->stop;
    const bool is_threat = dyadic_sign(store, stop[ONAG_LEFT].number) > 0 &&
                           dyadic_sign(store, stop[ONAG_RIGHT].number) >= 0;
    return is_threat ? size : NO_GAME;
}

bool game_is(onag_context *ctx, game_id g, onag_game_class kind)
{
    game_store *store = store_of(ctx);
    if (store == NULL) {
        return false;
    }
    const game_node *node = node_at(store, g);
    const section *stop = node->stop;
    switch (kind) {
    case ONAG_GAME_INTEGER:
        return is_integer(store, g);
    case ONAG_GAME_NUMBER:
        return is_number(g);
    case ONAG_GAME_NIMBER:
        return node->kind != NODE_GENERAL && stop[ONAG_LEFT].number == store->zero &&
               parts_of(store, g).ups == store->zero;
    case ONAG_GAME_NUMBER_UP_STAR:
        return node->kind != NODE_GENERAL;
    case ONAG_GAME_NUMBERISH:
        return stop[ONAG_LEFT].number == stop[ONAG_RIGHT].number;
    case ONAG_GAME_INFINITESIMAL:
        return stop[ONAG_LEFT].number == store->zero && stop[ONAG_RIGHT].number == store->zero;
    case ONAG_GAME_ALL_SMALL:
        return node->is_all_small;
    case ONAG_GAME_SWITCH:
        return node->kind == NODE_GENERAL && node->count[ONAG_LEFT] == node->count[ONAG_RIGHT] &&
               game_neg(ctx, stop[ONAG_LEFT].number) == stop[ONAG_RIGHT].number &&
               game_neg(ctx, g) == g;
    case ONAG_GAME_NUMBER_TINY:
        return node->kind == NODE_NUMBER || tiny_threat(ctx, g, ONAG_LEFT) != NO_GAME ||
               tiny_threat(ctx, g, ONAG_RIGHT) != NO_GAME;
    case ONAG_GAME_EVEN_TEMPERED:
        return temper_of(store, g) == EVEN_TEMPERED;
    case ONAG_GAME_ODD_TEMPERED:
        return temper_of(store, g) == ODD_TEMPERED;
    }
    fail(ctx, ONAG_DOMAIN, "there is no class of games numbered %d", (int)kind);
    return false;
}

/* ---- The fixed order ---- */

static int order_of(uint32_t first, uint32_t second)
{
    return (first > second) - (first < second);
}

static int order_parts(const game_store *store, up_star first, up_star second)
{
    /* Fewer arrows first, and down before up. */
    mpz_t views[2];
    int order = mpz_cmpabs(numerator_of(store, views[0], first.ups),
                           numerator_of(store, views[1], second.ups));
    order = order != 0 ? order : dyadic_cmp(store, first.ups, second.ups);
    return order != 0 ? order : dyadic_cmp(store, first.nimber, second.nimber);
}

/* For games with as many options as each other. */
static int order_options(onag_context *ctx, game_id g, game_id h, onag_player player)
{
    game_vector first;
    game_vector second;
    sorted_options(ctx, &first, g, player);
    sorted_options(ctx, &second, h, player);
    int order = 0;
    for (size_t i = 0; order == 0 && i < first.count && stack_check(ctx); i++) {
        order = game_order(ctx, first.items[i], second.items[i]);
    }
    vector_free(ctx, &first);
    vector_free(ctx, &second);
    return order;
}

static int order_general(game_store *store, game_id g, game_id h)
{
    const game_node *first = node_at(store, g);
    const game_node *second = node_at(store, h);
    int order = order_of(first->height, second->height);
    FOR_PLAYERS (player) {
        order = order != 0 ? order : order_of(first->count[player], second->count[player]);
    }
    /* The hash depends on the value alone, and spares nearly every look at the options. */
    order = order != 0 ? order : order_of(first->hash, second->hash);
    FOR_PLAYERS (player) {
        order = order != 0 ? order : order_options(store->ctx, g, h, player);
    }
    return order;
}

int game_order(onag_context *ctx, game_id g, game_id h)
{
    game_store *store = store_of(ctx);
    if (store == NULL || g == h) {
        return 0;
    }
    const game_node *first = node_at(store, g);
    const game_node *second = node_at(store, h);
    FOR_PLAYERS (player) {
        if (first->stop[player].number != second->stop[player].number) {
            return section_less(store, first->stop[player], second->stop[player]) ? -1 : 1;
        }
    }
    if (first->kind != second->kind) {
        return order_of(second->kind, first->kind);
    }
    return first->kind == NODE_GENERAL ? order_general(store, g, h)
                                       : order_parts(store, parts_of(store, g), parts_of(store, h));
}

static int order_items(onag_context *ctx, const void *first, const void *second)
{
    return game_order(ctx, *(const game_id *)first, *(const game_id *)second);
}

bool games_sort(onag_context *ctx, game_id *games, size_t count)
{
    return sort_items(ctx, games, count, sizeof *games, order_items);
}

void sorted_options(onag_context *ctx, game_vector *out, game_id g, onag_player player)
{
    const game_span options = game_options(ctx, g, player);
    vector_start(out);
    for (size_t i = 0; i < options.count; i++) {
        vector_push(ctx, out, options.items[i]);
    }
    games_sort(ctx, out->items, out->count);
}
