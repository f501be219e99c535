/* The profile of a game G: the stops of G + T, for a few small test games T.
 *
 * Stops are monotone, so G <= H needs every stop in G's profile to be at most the one in H's. And a
 * number between G + T and H + T proves G <= H. Most comparisons end here, in a few instructions.
 * Only games whose numbers are small and have few binary digits have a profile. */
#ifndef GAMES_SHORT_PROFILE_H
#define GAMES_SHORT_PROFILE_H

#include "base/arena.h"
#include "games/short/le_cache.h"

enum { TEST_GAMES = 8 };

/* A stop x is held as x * PROFILE_ONE, an even number, plus or minus one if it is just above or
 * just below x (see section.h). */
typedef int16_t stop_lanes __attribute__((vector_size(TEST_GAMES * 2), aligned(ARENA_UNIT)));

typedef struct profile {
    stop_lanes stops[2];
} profile;

static inline bool any_lane(stop_lanes lanes)
{
    uint64_t words[sizeof lanes / sizeof(uint64_t)];
    __builtin_memcpy(words, &lanes, sizeof words);
    uint64_t any = 0;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        any |= words[i];
    }
    return any != 0;
}

static inline verdict le_by_profiles(const profile *g, const profile *h)
{
    if (any_lane((g->stops[ONAG_LEFT] > h->stops[ONAG_LEFT]) |
                 (g->stops[ONAG_RIGHT] > h->stops[ONAG_RIGHT]))) {
        return REFUTED;
    }
    return any_lane(g->stops[ONAG_LEFT] <= h->stops[ONAG_RIGHT]) ? PROVED : OPEN;
}

/* Both are false if the game has no profile. The second is for a game that is not a number, with
 * options on both sides. */
bool profile_of_number(profile *out, const mpz_t numerator, size_t exponent);

struct game_store;
bool profile_of_options(const struct game_store *store, profile *out, const game_span options[2]);

#endif
