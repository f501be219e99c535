/* Numbers among short games: dyadic rationals of any size. Private to the engine. */
#ifndef GAMES_SHORT_DYADIC_H
#define GAMES_SHORT_DYADIC_H

#include "games/short/store.h"

/* The record of a NODE_NUMBER: numerator / 2^exponent in lowest terms. */
typedef struct dyadic_node {
    game_node head;
    uint32_t exponent;
    int32_t size; /* as in an mpz_t: the count of limbs, with the sign */
    mp_limb_t limbs[];
} dyadic_node;

/* GMP may read one limb of zero. */
enum { DYADIC_ZERO_BYTES = sizeof(dyadic_node) + sizeof(mp_limb_t) };

static inline const dyadic_node *dyadic_at(const game_store *store, game_id x)
{
    return arena_at(&store->records, x);
}

static inline int dyadic_sign(const game_store *store, game_id x)
{
    const int32_t size = dyadic_at(store, x)->size;
    return (size > 0) - (size < 0);
}

static inline bool is_integer(const game_store *store, game_id g)
{
    return is_number(g) && dyadic_at(store, g)->exponent == 0;
}

mpz_srcptr numerator_of(const game_store *store, mpz_t view, game_id x);

game_id small_integer(game_store *store, long n);
game_id intern_dyadic(game_store *store, const mpz_t numerator, size_t exponent);

game_id dyadic_add(game_store *store, game_id x, game_id y);

game_id dyadic_scale(game_store *store, game_id x, const mpz_t factor);
game_id dyadic_neg(game_store *store, game_id x);
game_id dyadic_half(game_store *store, game_id x);

/* 1 / the denominator of x. */
game_id dyadic_grain(game_store *store, game_id x);

void dyadic_birthday(const game_store *store, mpz_t out, game_id x);
void dyadic_options(game_store *store, game_vector options[2], game_id x);

/* The simplest number strictly between two sections, which one must be. A section of NO_GAME sets
 * no bound. */
game_id simplest_between(game_store *store, section low, section high);

/* A birthday as a node's height. */
uint16_t height_of(const mpz_t birthday);

#endif
