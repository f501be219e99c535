#include "games/short/dyadic.h"

#include "base/bignum.h"
#include "base/table.h"
#include "games/short/simplest.h"

#include <assert.h>
#include <stdlib.h>

mpz_srcptr numerator_of(const game_store *store, mpz_t view, game_id x)
{
    const dyadic_node *number = dyadic_at(store, x);
    return mpz_roinit_n(view, number->limbs, number->size);
}

static size_t exponent_of(const game_store *store, game_id x)
{
    return dyadic_at(store, x)->exponent;
}

/* ---- Interning ---- */

/* A float with 6 bits of scale and 22 of fraction, doubled, plus one if digits were lost. */
static int32_t rounded_magnitude(const mpz_t numerator, size_t exponent)
{
    enum { FRACTION_BITS = 22, SCALES = 64 };
    if (mpz_sgn(numerator) == 0) {
        return 0;
    }
    const long bits = (long)mpz_sizeinbase(numerator, 2);
    const long scale = bits - (long)exponent + SCALES / 2;
    if (scale < 1 || scale >= SCALES) {
        return scale < 1 ? 1 : 2 * (SCALES << FRACTION_BITS) - 1;
    }
    long unused = 0;
    const double leading = mpz_get_d_2exp(&unused, numerator) * (2 << FRACTION_BITS);
    const long fraction = labs((long)leading) - (1 << FRACTION_BITS);
    const bool is_rounded = bits - (long)mpz_scan1(numerator, 0) > FRACTION_BITS + 1;
    return (int32_t)(2 * (scale * (1 << FRACTION_BITS) + fraction) + is_rounded);
}

static void birthday_of(mpz_t out, const mpz_t numerator, size_t exponent)
{
    mpz_tdiv_q_2exp(out, numerator, exponent);
    mpz_abs(out, out);
    mpz_add_ui(out, out, exponent != 0 ? exponent + 1 : 0);
}

void dyadic_birthday(const game_store *store, mpz_t out, game_id x)
{
    mpz_t view;
    birthday_of(out, numerator_of(store, view, x), exponent_of(store, x));
}

uint16_t height_of(const mpz_t birthday)
{
    return mpz_cmp_ui(birthday, TALL) < 0 ? (uint16_t)mpz_get_ui(birthday) : TALL;
}

typedef struct wanted_number {
    const game_store *store;
    mpz_srcptr numerator;
    size_t exponent;
} wanted_number;

static bool is_wanted_number(const void *description, uint32_t x)
{
    const wanted_number *wanted = description;
    mpz_t view;
    return is_number(x) && exponent_of(wanted->store, x) == wanted->exponent &&
           mpz_cmp(numerator_of(wanted->store, view, x), wanted->numerator) == 0;
}

static game_id number_record(game_store *store, const wanted_number *wanted, uint64_t hash)
{
    const size_t size = mpz_size(wanted->numerator);
    const size_t limbs = size != 0 ? size : 1;
    const game_id x =
        node_alloc(store, NODE_NUMBER, sizeof(dyadic_node) + limbs * sizeof(mp_limb_t));
    if (x == NO_GAME) {
        return NO_GAME;
    }
    const int sign = mpz_sgn(wanted->numerator);
    const int32_t magnitude = rounded_magnitude(wanted->numerator, wanted->exponent);
    const section at = {sign * magnitude * KEY_ROUNDED + AT, x};
    mpz_t birthday;
    mpz_init(birthday);
    birthday_of(birthday, wanted->numerator, wanted->exponent);
    dyadic_node *number = arena_at(&store->records, x);
    number->head = (game_node){.stop = {at, at},
                               .hash = (uint32_t)hash,
                               .height = height_of(birthday),
                               .kind = NODE_NUMBER,
                               .is_folded = sign != 0,
                               .is_all_small = sign == 0};
    number->head.has_profile =
        profile_of_number(&number->head.profile, wanted->numerator, wanted->exponent);
    mpz_clear(birthday);
    number->exponent = (uint32_t)wanted->exponent;
    number->size = sign * (int32_t)size;
    for (size_t i = 0; i < limbs; i++) {
        number->limbs[i] = mpz_getlimbn(wanted->numerator, (mp_size_t)i);
    }
    return x;
}

static game_id in_lowest_terms(game_store *store, const mpz_t numerator, size_t exponent)
{
    assert(exponent == 0 || mpz_odd_p(numerator));
    /* By 32-bit pieces, so that the order of games is the same whatever the size of a limb. */
    uint64_t hash = hash_mix(exponent, (uint64_t)mpz_sgn(numerator));
    for (size_t bit = 0; bit < mpz_sizeinbase(numerator, 2); bit += 32) {
        const mp_limb_t limb = mpz_getlimbn(numerator, (mp_size_t)(bit / GMP_NUMB_BITS));
        hash = hash_mix(hash, (uint32_t)(limb >> (bit % GMP_NUMB_BITS)));
    }
    const wanted_number wanted = {store, numerator, exponent};
    const game_id known = shared_find(&store->interned, hash, is_wanted_number, &wanted);
    if (known != NO_GAME) {
        return known;
    }
    if (!integer_fits(store->ctx, (double)mpz_sizeinbase(numerator, 2)) ||
        !integer_fits(store->ctx, (double)exponent)) {
        return NO_GAME;
    }
    return shared_insert(store->ctx, &store->interned, hash, number_record(store, &wanted, hash),
                         is_wanted_number, &wanted);
}

game_id intern_dyadic(game_store *store, const mpz_t numerator, size_t exponent)
{
    if (exponent == 0 || mpz_odd_p(numerator)) {
        return in_lowest_terms(store, numerator, exponent);
    }
    const size_t zeros = mpz_scan1(numerator, 0);
    const size_t shift = zeros < exponent ? zeros : exponent;
    mpz_t reduced;
    mpz_init(reduced);
    mpz_tdiv_q_2exp(reduced, numerator, shift);
    const game_id x = in_lowest_terms(store, reduced, exponent - shift);
    mpz_clear(reduced);
    return x;
}

static mpz_srcptr view_of_long(mpz_t view, mp_limb_t *limb, long n)
{
    *limb = n < 0 ? -(mp_limb_t)n : (mp_limb_t)n;
    return mpz_roinit_n(view, limb, n < 0 ? -1 : 1);
}

game_id small_integer(game_store *store, long n)
{
    mpz_t view;
    mp_limb_t limb = 0;
    return intern_dyadic(store, view_of_long(view, &limb, n), 0);
}

/* ---- Arithmetic ---- */

static size_t common_exponent(const game_store *store, game_id x, game_id y)
{
    const size_t first = exponent_of(store, x);
    const size_t second = exponent_of(store, y);
    return first > second ? first : second;
}

/* Initialises `out` to x * 2^exponent, an integer. */
static void init_scaled(const game_store *store, mpz_t out, game_id x, size_t exponent)
{
    mpz_t view;
    mpz_init(out);
    mpz_mul_2exp(out, numerator_of(store, view, x), exponent - exponent_of(store, x));
}

int dyadic_cmp(const game_store *store, game_id x, game_id y)
{
    const int32_t x_key = node_at(store, x)->stop[ONAG_LEFT].key;
    const int32_t y_key = node_at(store, y)->stop[ONAG_LEFT].key;
    if (x_key != y_key || x == y) {
        return (x_key > y_key) - (x_key < y_key);
    }
    mpz_t first;
    mpz_t second;
    init_scaled(store, first, x, common_exponent(store, x, y));
    init_scaled(store, second, y, common_exponent(store, x, y));
    const int order = mpz_cmp(first, second);
    mpz_clears(first, second, NULL);
    return order;
}

game_id dyadic_add(game_store *store, game_id x, game_id y)
{
    const size_t exponent = common_exponent(store, x, y);
    mpz_t first;
    mpz_t second;
    init_scaled(store, first, x, exponent);
    init_scaled(store, second, y, exponent);
    mpz_add(first, first, second);
    const game_id sum = intern_dyadic(store, first, exponent);
    mpz_clears(first, second, NULL);
    return sum;
}

game_id dyadic_scale(game_store *store, game_id x, const mpz_t factor)
{
    mpz_t view;
    mpz_srcptr numerator = numerator_of(store, view, x);
    const size_t bits = mpz_sizeinbase(numerator, 2) + mpz_sizeinbase(factor, 2) - 1;
    if (!integer_fits(store->ctx, (double)bits)) {
        return NO_GAME;
    }
    mpz_t product;
    mpz_init(product);
    mpz_mul(product, numerator, factor);
    const game_id result = intern_dyadic(store, product, exponent_of(store, x));
    mpz_clear(product);
    return result;
}

game_id dyadic_neg(game_store *store, game_id x)
{
    const dyadic_node *number = dyadic_at(store, x);
    mpz_t view;
    return intern_dyadic(store, mpz_roinit_n(view, number->limbs, -number->size), number->exponent);
}

game_id dyadic_half(game_store *store, game_id x)
{
    mpz_t view;
    return intern_dyadic(store, numerator_of(store, view, x), exponent_of(store, x) + 1);
}

game_id dyadic_grain(game_store *store, game_id x)
{
    mpz_t view;
    mp_limb_t limb = 0;
    return intern_dyadic(store, view_of_long(view, &limb, 1), exponent_of(store, x));
}

void dyadic_options(game_store *store, game_vector options[2], game_id x)
{
    const game_id grain = dyadic_grain(store, x);
    const bool is_fraction = exponent_of(store, x) != 0;
    if (is_fraction || dyadic_sign(store, x) > 0) {
        vector_push(store->ctx, &options[ONAG_LEFT],
                    dyadic_add(store, x, dyadic_neg(store, grain)));
    }
    if (is_fraction || dyadic_sign(store, x) < 0) {
        vector_push(store->ctx, &options[ONAG_RIGHT], dyadic_add(store, x, grain));
    }
}

/* ---- The simplicity rule ---- */

/* A section as a bound that is not included, in units of 2^-exponent; NULL if it sets none. */
static fmpz *open_bound(const game_store *store, fmpz_t out, section s, size_t exponent,
                        section_side outer_side)
{
    if (s.number == NO_GAME) {
        return NULL;
    }
    mpz_t view;
    fmpz_set_mpz(out, numerator_of(store, view, s.number));
    fmpz_mul_2exp(out, out, exponent - exponent_of(store, s.number));
    if (side_of(s) == outer_side) {
        fmpz_add_si(out, out, outer_side == JUST_BELOW ? -1 : 1);
    }
    return out;
}

static game_id simplest_nonzero(game_store *store, section low, section high)
{
    /* One more digit than either bound has is enough to lie between them. */
    const size_t exponent = common_exponent(store, low.number, high.number) + 1;
    fmpz below = 0;
    fmpz above = 0;
    fmpz simplest = 0;
    simplest_dyadic(&simplest, open_bound(store, &below, low, exponent, JUST_BELOW),
                    open_bound(store, &above, high, exponent, JUST_ABOVE), exponent);
    mpz_t numerator;
    mpz_init(numerator);
    fmpz_get_mpz(numerator, &simplest);
    const game_id x = intern_dyadic(store, numerator, exponent);
    mpz_clear(numerator);
    fmpz_clear(&simplest);
    fmpz_clear(&above);
    fmpz_clear(&below);
    return x;
}

game_id simplest_between(game_store *store, section low, section high)
{
    const int32_t zero = AT;
    const bool is_positive = low.number != NO_GAME && low.key >= zero;
    const bool is_negative = high.number != NO_GAME && high.key <= zero;
    if (!is_positive && !is_negative) {
        return store->zero;
    }
    const uint64_t key = pair_key(2 * low.number + (side_of(low) == JUST_BELOW),
                                  2 * high.number + (side_of(high) == JUST_ABOVE));
    const game_id known = memo_get(&store->simplest, key);
    return known != NO_GAME
               ? known
               : memo_put(store->ctx, &store->simplest, key, simplest_nonzero(store, low, high));
}

/* ---- The entries of game.h ---- */

game_id game_integer(onag_context *ctx, long n)
{
    game_store *store = store_of(ctx);
    return store != NULL ? small_integer(store, n) : NO_GAME;
}

game_id game_dyadic(onag_context *ctx, const mpz_t numerator, size_t exponent)
{
    game_store *store = store_of(ctx);
    return store != NULL ? intern_dyadic(store, numerator, exponent) : NO_GAME;
}

bool game_is_number(onag_context *ctx, game_id g)
{
    return !failed(ctx) && is_number(g);
}

mpz_srcptr game_numerator(onag_context *ctx, mpz_t view, game_id x)
{
    static const mp_limb_t zero = 0;
    const game_store *store = store_of(ctx);
    return store != NULL ? numerator_of(store, view, x) : mpz_roinit_n(view, &zero, 0);
}

size_t game_exponent(onag_context *ctx, game_id x)
{
    const game_store *store = store_of(ctx);
    return store != NULL ? exponent_of(store, x) : 0;
}
