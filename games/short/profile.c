#include "games/short/profile.h"

#include "games/short/store.h"

enum {
    PROFILE_DIGITS = 6,
    PROFILE_ONE = 2 << PROFILE_DIGITS,
    /* Leaves room in 16 bits for what the test games add. */
    PROFILE_RANGE = 240
};

/* The first test games, which are options of later ones. */
enum { ZERO, STAR, UP, DOWN, UP_STAR, DOWN_STAR };

/* Left's options are two earlier test games, or one twice, plus the bonus; Right's minus it. */
static const struct {
    unsigned char options[2][2];
    int bonus;
} tests[TEST_GAMES] = {
    [STAR] = {{{ZERO, ZERO}, {ZERO, ZERO}}, 0},
    [UP] = {{{ZERO, ZERO}, {STAR, STAR}}, 0},
    [DOWN] = {{{STAR, STAR}, {ZERO, ZERO}}, 0},
    [UP_STAR] = {{{ZERO, STAR}, {ZERO, ZERO}}, 0},
    [DOWN_STAR] = {{{ZERO, ZERO}, {ZERO, STAR}}, 0},
    {{{ZERO, ZERO}, {ZERO, ZERO}}, PROFILE_ONE / 2},
    {{{ZERO, ZERO}, {ZERO, ZERO}}, PROFILE_ONE},
};

static int greater(int a, int b)
{
    return a > b ? a : b;
}

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

/* Completes a profile from the best replies to the moves in G, by adding the moves in T. No sum
 * needs the simplicity rule: if G + T is a number, the moves in T have that number as their stop.
 */
static inline void add_test_moves(profile *out, stop_lanes after_left, stop_lanes after_right,
                                  size_t first_test)
{
    int left[TEST_GAMES] = {0};
    int right[TEST_GAMES] = {0};
#pragma GCC unroll 8
    for (size_t t = first_test; t < TEST_GAMES; t++) {
        int low = after_left[t];
        int high = after_right[t];
        for (size_t i = 0; t != ZERO && i < 2; i++) {
            low = greater(low, right[tests[t].options[ONAG_LEFT][i]] + tests[t].bonus);
            high = lesser(high, left[tests[t].options[ONAG_RIGHT][i]] - tests[t].bonus);
        }
        left[t] = low + 1;
        right[t] = high - 1;
    }
    for (size_t t = 0; t < TEST_GAMES; t++) {
        out->stops[ONAG_LEFT][t] = (int16_t)left[t];
        out->stops[ONAG_RIGHT][t] = (int16_t)right[t];
    }
}

bool profile_of_number(profile *out, const mpz_t numerator, size_t exponent)
{
    if (exponent > PROFILE_DIGITS ||
        mpz_cmpabs_ui(numerator, (unsigned long)PROFILE_RANGE << exponent) > 0) {
        return false;
    }
    const stop_lanes none = {0};
    const int16_t x = (int16_t)(mpz_get_si(numerator) * (PROFILE_ONE >> exponent));
    add_test_moves(out, none + INT16_MIN, none + INT16_MAX, STAR);
    out->stops[ONAG_LEFT] += x;
    out->stops[ONAG_RIGHT] += x;
    return true;
}

bool profile_of_options(const game_store *store, profile *out, const game_span options[2])
{
    const stop_lanes none = {0};
    stop_lanes replies[2] = {none + INT16_MIN, none + INT16_MAX};
    FOR_PLAYERS (player) {
        for (size_t i = 0; i < options[player].count; i++) {
            const game_node *option = node_at(store, options[player].items[i]);
            if (!option->has_profile) {
                return false;
            }
            const stop_lanes reply = option->profile.stops[opponent(player)];
            const stop_lanes is_better =
                player == ONAG_LEFT ? reply > replies[player] : reply < replies[player];
            replies[player] = (reply & is_better) | (replies[player] & ~is_better);
        }
    }
    add_test_moves(out, replies[ONAG_LEFT], replies[ONAG_RIGHT], ZERO);
    return true;
}
