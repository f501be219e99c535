/* A Domineering board of up to 64 squares as one word, with no guard bits, and what can be proved
 * of it at a glance. docs/algorithms/winners.md has the proofs. A domino is known by its first
 * square. */
#ifndef GAMES_RULESETS_DOMINEERING_BOARD_H
#define GAMES_RULESETS_DOMINEERING_BOARD_H

#include "games/rulesets/grid.h"

/* The direction of one player's dominoes. */
typedef struct axis {
    size_t step;
    word has_next; /* the squares from which a step stays on the board */
} axis;

static inline axis vertical_axis(size_t rows, size_t columns)
{
    return (axis){columns, low_bits((rows - 1) * columns)};
}

static inline axis horizontal_axis(size_t rows, size_t columns)
{
    axis a = {1, 0};
    for (size_t row = 0; row < rows; row++) {
        a.has_next |= low_bits(columns - 1) << row * columns;
    }
    return a;
}

/* The squares that come just before one of the set, and just after. */
static inline word before(axis a, word set)
{
    return set >> a.step & a.has_next;
}

static inline word after(axis a, word set)
{
    return (set & a.has_next) << a.step;
}

static inline word dominoes_in(axis a, word squares)
{
    return squares & before(a, squares);
}

static inline word covered_by(axis a, word dominoes)
{
    return dominoes | dominoes << a.step;
}

static inline word reach(axis a, word empty)
{
    return covered_by(a, dominoes_in(a, empty));
}

/* As many dominoes as fit, laid from the start of each run. */
static inline word packed(axis a, word squares)
{
    word placed = 0;
    for (word fits = dominoes_in(a, squares); fits != 0;) {
        const word first = fits & ~(fits << a.step);
        placed |= first;
        fits &= ~covered_by(a, first);
    }
    return placed;
}

static inline word packed_from_end(axis a, word squares)
{
    word placed = 0;
    for (word fits = dominoes_in(a, squares); fits != 0;) {
        const word last = fits & ~(fits >> a.step);
        placed |= last;
        fits &= ~(last | last >> a.step);
    }
    return placed;
}

/* Bullock's protective areas: blocks of four against a wall, where one domino makes another safe.
 * Gives the squares of an even number of them, no two of which one enemy domino can touch. */
static inline word protective_areas(axis own, axis other, word empty, word unused)
{
    const word walled = dominoes_in(own, ~after(other, empty)) |
                        before(other, dominoes_in(own, ~before(other, empty)));
    word paired = 0;
    word areas = 0;
    bool is_even = true;
    for (word blocks; (blocks = dominoes_in(other, dominoes_in(own, unused)) & walled) != 0;) {
        const word area = covered_by(other, covered_by(own, blocks & -blocks));
        unused &= ~(before(other, area) | after(other, area));
        areas |= area;
        is_even = !is_even;
        paired = is_even ? areas : paired;
    }
    return paired;
}

/* Exposed squares onto which a safe domino can slide. No enemy domino touches one of them and
 * another, or one of them and a contested area. */
static inline word sliding_squares(axis own, axis other, word safe, word unused, word contested)
{
    unused &= ~(before(other, contested) | after(other, contested));
    const word ahead = unused & after(own, safe << own.step);
    const word squares = ahead | (unused & before(own, safe & ~(ahead >> own.step >> own.step)));
    return squares & ~after(other, squares);
}

/* A lead in free moves with which the owner of an axis surely wins going second: the most dominoes
 * that the other can place, less those that the owner is sure of (after Bullock). */
static inline int sufficient_lead(axis own, axis other, word empty)
{
    const word exposed = reach(other, empty);
    const word safe = packed(own, empty & ~exposed);
    const word unsafe = empty & ~covered_by(own, safe);
    const word protective = protective_areas(own, other, empty, unsafe);
    const word vulnerable = packed(own, unsafe & ~protective);
    const word contested = covered_by(own, vulnerable) | protective;

    /* One enemy domino can spoil two crowded areas, but only one that is alone. */
    const word touching = reach(other, covered_by(own, vulnerable));
    const word crowded = vulnerable & (touching | touching >> own.step);
    const word alone = vulnerable & ~crowded;
    const word wholly_exposed = dominoes_in(own, exposed);
    const int won = (3 * count_bits(alone) + 2 * count_bits(crowded) + 1) / 6;
    const int won_whole =
        count_bits(alone & wholly_exposed) / 2 + count_bits(crowded & wholly_exposed) / 3;
    const int slides =
        count_bits(sliding_squares(own, other, safe, exposed & ~contested, contested)) / 2;
    const int protected_moves = count_bits(protective) / 4;
    const int denied = 2 * protected_moves + won + won_whole + slides;
    return (count_bits(exposed) - denied) / 2 - (count_bits(safe) + protected_moves + won);
}

/* Removes the runs that the other player cannot touch, and counts the dominoes that they hold. */
static inline int take_private_runs(axis own, axis other, word *empty)
{
    word shared = reach(other, *empty);
    if (dominoes_in(own, *empty & ~shared) == 0) {
        return 0;
    }
    for (word known = 0; known != shared;) {
        known = shared;
        shared |= (before(own, shared) | after(own, shared)) & *empty;
    }
    const int count = count_bits(packed(own, *empty & ~shared));
    *empty = shared;
    return count;
}

#endif
