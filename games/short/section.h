/* A stop as a section of the number line (On Numbers and Games, chapter 9): the number, and on
 * which side of it the game's confusion ends. For a game G and a number x,
 *
 *     G <= x  exactly when  left stop <= x,        x <= G  exactly when  x <= right stop,
 *
 * where the section of x is AT x. */
#ifndef GAMES_SHORT_SECTION_H
#define GAMES_SHORT_SECTION_H

#include "games/short/game.h"

typedef enum section_side { JUST_BELOW, AT, JUST_ABOVE } section_side;

enum { KEY_SIDE = 3, KEY_ROUNDED = 4 };

/* The key orders sections without their numbers: it is a small float, then a bit that says that the
 * float lost digits, then the side. Only rounded keys that agree need the exact numbers. */
typedef struct section {
    int32_t key;
    game_id number;
} section;

static inline section_side side_of(section s)
{
    return (section_side)(s.key & KEY_SIDE);
}

static inline section with_side(section s, section_side side)
{
    return (section){(s.key & ~KEY_SIDE) | (int32_t)side, s.number};
}

struct game_store;

/* Negative, zero or positive. */
int dyadic_cmp(const struct game_store *store, game_id x, game_id y);

static inline bool section_less(const struct game_store *store, section a, section b)
{
    const bool keys_decide = (a.key & KEY_ROUNDED) == 0 ||
                             (a.key | KEY_SIDE) != (b.key | KEY_SIDE) || a.number == b.number;
    return keys_decide ? a.key < b.key : dyadic_cmp(store, a.number, b.number) < 0;
}

#endif
