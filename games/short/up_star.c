#include "games/short/up_star.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/table.h"
#include "games/short/dyadic.h"

enum {
    /* Up to these, a node holds its options from the start. */
    MAX_UNFOLDED_UPS = 32,
    MAX_UNFOLDED_NIMBER = 16,
    MAX_NIMBER_OPTIONS = 1 << 20
};

/* The size of an integer, or TALL if it is that or more. */
static unsigned magnitude(const game_store *store, game_id n)
{
    return node_at(store, n)->height;
}

static game_id nim_sum(game_store *store, game_id m, game_id n)
{
    if (m == store->zero || n == store->zero) {
        return m == store->zero ? n : m;
    }
    mpz_t views[2];
    mpz_t sum;
    mpz_init(sum);
    mpz_xor(sum, numerator_of(store, views[0], m), numerator_of(store, views[1], n));
    const game_id result = intern_dyadic(store, sum, 0);
    mpz_clear(sum);
    return result;
}

/* One more up for Left, or one more down for Right, and a star. */
static up_star step_towards(game_store *store, up_star parts, onag_player player)
{
    const game_id step = small_integer(store, player == ONAG_LEFT ? 1 : -1);
    return (up_star){parts.number, dyadic_add(store, parts.ups, step),
                     nim_sum(store, parts.nimber, small_integer(store, 1))};
}

/* Up-star and down-star, which are confused with zero. */
static bool is_one_arrow_and_star(const game_store *store, up_star parts)
{
    return magnitude(store, parts.ups) == 1 && magnitude(store, parts.nimber) == 1;
}

static void nimber_options(game_store *store, game_vector options[2], up_star parts)
{
    onag_context *ctx = store->ctx;
    mpz_t view;
    mpz_srcptr nimber = numerator_of(store, view, parts.nimber);
    if (mpz_cmp_ui(nimber, MAX_NIMBER_OPTIONS) > 0) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d options: this needs all those of a nimber",
             MAX_NIMBER_OPTIONS);
    }
    for (long k = 0; mpz_cmp_si(nimber, k) > 0 && budget_poll(ctx); k++) {
        parts.nimber = small_integer(store, k);
        const game_id option = intern_up_star(store, parts);
        vector_push(ctx, &options[ONAG_LEFT], option);
        vector_push(ctx, &options[ONAG_RIGHT], option);
    }
}

/* n ups and star-m are {0 | n - 1 ups and star-(m xor 1)}, but up-star is {0, * | 0}. */
void up_star_options(game_store *store, game_vector options[2], up_star parts)
{
    if (parts.ups == store->zero) {
        nimber_options(store, options, parts);
        return;
    }
    const onag_player leader = dyadic_sign(store, parts.ups) > 0 ? ONAG_LEFT : ONAG_RIGHT;
    vector_push(store->ctx, &options[leader], parts.number);
    if (is_one_arrow_and_star(store, parts)) {
        const up_star star = {parts.number, store->zero, parts.nimber};
        vector_push(store->ctx, &options[leader], intern_up_star(store, star));
    }
    vector_push(store->ctx, &options[opponent(leader)],
                intern_up_star(store, step_towards(store, parts, opponent(leader))));
}

void up_star_birthday(const game_store *store, mpz_t out, up_star parts)
{
    mpz_t views[2];
    mpz_srcptr ups = numerator_of(store, views[0], parts.ups);
    /* The longest play takes the arrows one by one, flipping a star each time, then the nimber that
     * is left. With none left it passed through up-star, which takes one move more. */
    mpz_t last;
    mpz_init_set(last, numerator_of(store, views[1], parts.nimber));
    if (mpz_odd_p(ups)) {
        mpz_combit(last, 0);
    }
    if (mpz_sgn(last) == 0 && mpz_sgn(ups) != 0) {
        mpz_set_ui(last, 1);
    }
    dyadic_birthday(store, out, parts.number);
    mpz_add(out, out, last);
    mpz_abs(last, ups);
    mpz_add(out, out, last);
    mpz_clear(last);
}

static game_node up_star_head(const game_store *store, up_star parts)
{
    const section at = node_at(store, parts.number)->stop[ONAG_LEFT];
    const int lean = is_one_arrow_and_star(store, parts) ? 0 : dyadic_sign(store, parts.ups);
    mpz_t birthday;
    mpz_init(birthday);
    up_star_birthday(store, birthday, parts);
    const game_node head = {.stop = {with_side(at, lean < 0 ? AT : JUST_ABOVE),
                                     with_side(at, lean > 0 ? AT : JUST_BELOW)},
                            .height = height_of(birthday),
                            .kind = NODE_UP_STAR,
                            .is_folded = magnitude(store, parts.ups) > MAX_UNFOLDED_UPS ||
                                         magnitude(store, parts.nimber) > MAX_UNFOLDED_NIMBER,
                            .is_all_small = parts.number == store->zero};
    mpz_clear(birthday);
    return head;
}

static game_id up_star_record(game_store *store, up_star parts, uint64_t hash)
{
    game_node head = up_star_head(store, parts);
    head.hash = (uint32_t)hash;
    game_builder lists;
    builder_start(&lists);
    if (!head.is_folded) {
        up_star_options(store, lists.best, parts);
    }
    const game_span options[2] = {vector_span(&lists.best[ONAG_LEFT]),
                                  vector_span(&lists.best[ONAG_RIGHT])};
    head.has_profile =
        !head.is_folded && !failed(store->ctx) && profile_of_options(store, &head.profile, options);
    const game_id g = record_new(store, &head, options, 2 * sizeof(game_id));
    if (g != NO_GAME) {
        game_node *node = arena_at(&store->records, g);
        game_id *tail =
            (game_id *)(node + 1) + options[ONAG_LEFT].count + options[ONAG_RIGHT].count;
        tail[0] = parts.ups;
        tail[1] = parts.nimber;
    }
    builder_free(store->ctx, &lists);
    return g;
}

typedef struct wanted_up_star {
    const game_store *store;
    up_star parts;
} wanted_up_star;

static bool is_wanted_up_star(const void *description, uint32_t g)
{
    const wanted_up_star *wanted = description;
    if (node_at(wanted->store, g)->kind != NODE_UP_STAR) {
        return false;
    }
    const up_star parts = parts_of(wanted->store, g);
    return parts.number == wanted->parts.number && parts.ups == wanted->parts.ups &&
           parts.nimber == wanted->parts.nimber;
}

game_id intern_up_star(game_store *store, up_star parts)
{
    if (failed(store->ctx)) {
        return NO_GAME;
    }
    if (parts.ups == store->zero && parts.nimber == store->zero) {
        return parts.number;
    }
    const uint64_t hash =
        hash_mix(pair_key(node_at(store, parts.ups)->hash, node_at(store, parts.nimber)->hash),
                 node_at(store, parts.number)->hash);
    const wanted_up_star wanted = {store, parts};
    const game_id known = shared_find(&store->interned, hash, is_wanted_up_star, &wanted);
    return known != NO_GAME
               ? known
               : shared_insert(store->ctx, &store->interned, hash,
                               up_star_record(store, parts, hash), is_wanted_up_star, &wanted);
}

game_id up_star_add(game_store *store, up_star first, up_star second)
{
    onag_context *ctx = store->ctx;
    return intern_up_star(store, (up_star){game_add(ctx, first.number, second.number),
                                           game_add(ctx, first.ups, second.ups),
                                           nim_sum(store, first.nimber, second.nimber)});
}

game_id up_star_multiple(game_store *store, up_star parts, const mpz_t n)
{
    return intern_up_star(store, (up_star){dyadic_scale(store, parts.number, n),
                                           dyadic_scale(store, parts.ups, n),
                                           mpz_odd_p(n) ? parts.nimber : store->zero});
}

/* Two ups exceed every nimber, and one up every nimber but star. */
bool up_star_le(const game_store *store, up_star first, up_star second)
{
    if (dyadic_cmp(store, first.ups, second.ups) >= 0) {
        return false;
    }
    mpz_t views[2];
    mpz_t gap;
    mpz_init(gap);
    mpz_sub(gap, numerator_of(store, views[0], second.ups),
            numerator_of(store, views[1], first.ups));
    bool is_le = mpz_cmp_ui(gap, 1) > 0;
    if (!is_le) {
        mpz_xor(gap, numerator_of(store, views[0], second.nimber),
                numerator_of(store, views[1], first.nimber));
        is_le = mpz_cmp_ui(gap, 1) != 0;
    }
    mpz_clear(gap);
    return is_le;
}

/* ---- Recognising the shape ---- */

static bool are_number_plus_nimbers(const game_store *store, game_span options, game_id x)
{
    for (size_t i = 0; i < options.count; i++) {
        const game_node *node = node_at(store, options.items[i]);
        if (node->kind == NODE_GENERAL || node->stop[ONAG_LEFT].number != x ||
            parts_of(store, options.items[i]).ups != store->zero) {
            return false;
        }
    }
    return true;
}

/* The least nimber that is in none of the options. */
static size_t least_excluded(const game_store *store, game_span options)
{
    bool few[64] = {false};
    bool *is_there =
        options.count < sizeof few ? few : mem_zeroed(store->ctx, options.count + 1, sizeof(bool));
    if (is_there == NULL) {
        return 0;
    }
    for (size_t i = 0; i < options.count; i++) {
        mpz_t view;
        mpz_srcptr nimber = numerator_of(store, view, parts_of(store, options.items[i]).nimber);
        if (mpz_cmp_ui(nimber, options.count) < 0) {
            is_there[mpz_get_ui(nimber)] = true;
        }
    }
    size_t least = 0;
    while (is_there[least]) {
        least++;
    }
    if (is_there != few) {
        mem_free(store->ctx, is_there);
    }
    return least;
}

/* The rule of the least excluded nimber, and {0, * | 0} with its negative. */
static game_id recognise_nimbers(game_store *store, const game_span options[2], game_id x)
{
    const size_t left = least_excluded(store, options[ONAG_LEFT]);
    const size_t right = least_excluded(store, options[ONAG_RIGHT]);
    if (left == right && left != 0) {
        return intern_up_star(store, (up_star){x, store->zero, small_integer(store, (long)left)});
    }
    if (left + right == 3 && left == options[ONAG_LEFT].count &&
        right == options[ONAG_RIGHT].count) {
        const game_id ups = small_integer(store, left > right ? 1 : -1);
        return intern_up_star(store, (up_star){x, ups, small_integer(store, 1)});
    }
    return NO_GAME;
}

/* {x | x + n ups + a nimber} for n >= 0 with its negative, other than {x | x}. */
static game_id recognise_arrow(game_store *store, const game_span options[2], game_id x)
{
    FOR_PLAYERS (leader) {
        const game_id reply = options[opponent(leader)].items[0];
        if (options[leader].items[0] != x || node_at(store, reply)->kind != NODE_UP_STAR) {
            continue;
        }
        const up_star parts = parts_of(store, reply);
        if (parts.number == x && dyadic_sign(store, parts.ups) != (leader == ONAG_LEFT ? -1 : 1)) {
            return intern_up_star(store, step_towards(store, parts, leader));
        }
    }
    return NO_GAME;
}

game_id recognise_up_star(game_store *store, const game_span options[2])
{
    const game_id x = node_at(store, options[ONAG_LEFT].items[0])->stop[ONAG_LEFT].number;
    game_id g = NO_GAME;
    if (options[ONAG_LEFT].count == 1 && options[ONAG_RIGHT].count == 1) {
        g = recognise_arrow(store, options, x);
    }
    if (g == NO_GAME && are_number_plus_nimbers(store, options[ONAG_RIGHT], x) &&
        are_number_plus_nimbers(store, options[ONAG_LEFT], x)) {
        g = recognise_nimbers(store, options, x);
    }
    return g;
}

/* All nimbers that are remote from a game compare with it alike (Winning Ways, chapter 8), and no
 * position of a game holds a nimber above its height. So the least remote one will do. */
const game_node *unfold_against(game_store *store, game_id g, unsigned height)
{
    up_star parts = parts_of(store, g);
    const unsigned remote = height + 2;
    if (parts.ups == store->zero && magnitude(store, parts.nimber) > remote) {
        parts.nimber = small_integer(store, remote);
        g = intern_up_star(store, parts);
    }
    return unfolded(store, g);
}

/* ---- The entries of game.h ---- */

game_id game_up_star(onag_context *ctx, up_star parts)
{
    game_store *store = store_of(ctx);
    return store != NULL ? intern_up_star(store, parts) : NO_GAME;
}

game_id game_nimber(onag_context *ctx, long n)
{
    return game_up_star(ctx, (up_star){game_zero(ctx), game_zero(ctx), game_integer(ctx, n)});
}

bool game_parts(onag_context *ctx, game_id g, up_star *parts)
{
    const game_store *store = store_of(ctx);
    if (store == NULL || node_at(store, g)->kind == NODE_GENERAL) {
        return false;
    }
    *parts = parts_of(store, g);
    return true;
}
