/* Short combinatorial games, held in canonical form. */
#ifndef ONAG_GAME_H
#define ONAG_GAME_H

#include <onag/core.h>

/* GMP declares its stream functions only if this comes first. */
#include <stdio.h>

#include <gmp.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The value of a short game. Two games of one context are equal exactly when their handles are.
 * A game is never released: it lasts until its context is freed, reset, or rolled back to a
 * checkpoint from before the game was made. Handle 0 is no game, and is refused with ONAG_DOMAIN.
 */
typedef struct onag_game {
    uint32_t handle;
} onag_game;

/* An immutable, reference-counted list of games. */
typedef struct onag_game_list onag_game_list;

/* The two walls of a thermograph; immutable and reference-counted. */
typedef struct onag_thermograph onag_thermograph;

typedef enum onag_player { ONAG_LEFT, ONAG_RIGHT } onag_player;

typedef enum onag_relation { ONAG_LESS, ONAG_EQUAL, ONAG_GREATER, ONAG_CONFUSED } onag_relation;

/* Who wins: Left, Right, the previous (second) player, or the next (first) player. The last
 * five are of loopy games only; beside each is the result if Left starts, and if Right does. */
typedef enum onag_outcome {
    ONAG_OUTCOME_LEFT,
    ONAG_OUTCOME_RIGHT,
    ONAG_OUTCOME_PREVIOUS,
    ONAG_OUTCOME_NEXT,
    ONAG_OUTCOME_DRAW,          /* a draw; a draw */
    ONAG_OUTCOME_NEXT_HAT,      /* Left wins; a draw */
    ONAG_OUTCOME_PREVIOUS_HAT,  /* a draw; Left wins */
    ONAG_OUTCOME_NEXT_CHECK,    /* a draw; Right wins */
    ONAG_OUTCOME_PREVIOUS_CHECK /* Right wins; a draw */
} onag_outcome;

/* The classes of games that onag_game_is recognises. */
typedef enum onag_game_class {
    ONAG_GAME_INTEGER,
    ONAG_GAME_NUMBER,
    ONAG_GAME_NIMBER,         /* the values of impartial games */
    ONAG_GAME_NUMBER_UP_STAR, /* a number, plus a multiple of up, plus a nimber */
    ONAG_GAME_NUMBERISH,      /* a number plus an infinitesimal */
    ONAG_GAME_INFINITESIMAL,  /* both stops are zero */
    ONAG_GAME_ALL_SMALL,      /* in every subposition, both players can move or neither can */
    ONAG_GAME_SWITCH,         /* equal to its negative, and not a nimber: +-X */
    ONAG_GAME_NUMBER_TINY,    /* a number, or a number plus a tiny or a miny */
    ONAG_GAME_EVEN_TEMPERED,  /* a number, or every option is odd-tempered */
    ONAG_GAME_ODD_TEMPERED    /* not a number, and every option is even-tempered */
} onag_game_class;

/* ---- Making games ---- */

/* The integer n. */
ONAG_API ONAG_CHECKED onag_status onag_game_from_long(onag_context *ctx, onag_game *out, long n);

/* The number x. ONAG_DOMAIN unless its denominator is a power of two. */
ONAG_API ONAG_CHECKED onag_status onag_game_from_mpq(onag_context *ctx, onag_game *out,
                                                     const mpq_t x);

/* x + ups * up + star-nimber, of any size. ONAG_DOMAIN unless x is dyadic and nimber >= 0. */
ONAG_API ONAG_CHECKED onag_status onag_game_from_parts(onag_context *ctx, onag_game *out,
                                                       const mpq_t x, const mpz_t ups,
                                                       const mpz_t nimber);

/* The value of {left | right}. The options may repeat and come in any order. */
ONAG_API ONAG_CHECKED onag_status onag_game_from_options(onag_context *ctx, onag_game *out,
                                                         const onag_game *left, size_t left_count,
                                                         const onag_game *right,
                                                         size_t right_count);

/* {0 || 0 | -g} and its negative. */
ONAG_API ONAG_CHECKED onag_status onag_game_tiny(onag_context *ctx, onag_game *out, onag_game g);
ONAG_API ONAG_CHECKED onag_status onag_game_miny(onag_context *ctx, onag_game *out, onag_game g);

/* The nth power of up, written ^<n>, which is ONAG_DOMAIN for n = 0; and the sum of the first n,
 * written ^[n]. */
ONAG_API ONAG_CHECKED onag_status onag_game_up_power(onag_context *ctx, onag_game *out, size_t n);
ONAG_API ONAG_CHECKED onag_status onag_game_up_sum(onag_context *ctx, onag_game *out, size_t n);

/* Every game born by the given day, in the order of onag_game_order. ONAG_LIMIT after day 3. */
ONAG_API ONAG_CHECKED onag_status onag_game_born_by(onag_context *ctx, onag_game_list **out,
                                                    size_t day);

/* ---- Arithmetic and order ---- */

ONAG_API ONAG_CHECKED onag_status onag_game_neg(onag_context *ctx, onag_game *out, onag_game g);
ONAG_API ONAG_CHECKED onag_status onag_game_add(onag_context *ctx, onag_game *out, onag_game g,
                                                onag_game h);
ONAG_API ONAG_CHECKED onag_status onag_game_sub(onag_context *ctx, onag_game *out, onag_game g,
                                                onag_game h);

/* The sum of n copies of g, or of -n copies of -g. */
ONAG_API ONAG_CHECKED onag_status onag_game_mul_mpz(onag_context *ctx, onag_game *out, onag_game g,
                                                    const mpz_t n);

/* How g stands to h in the partial order of games. */
ONAG_API ONAG_CHECKED onag_status onag_game_compare(onag_context *ctx, onag_relation *out,
                                                    onag_game g, onag_game h);

/* Negative, zero or positive: a total order that depends on the two values alone, and is the usual
 * one among numbers. Every list of games made here is in this order. */
ONAG_API ONAG_CHECKED onag_status onag_game_order(onag_context *ctx, int *out, onag_game g,
                                                  onag_game h);

ONAG_API ONAG_CHECKED onag_status onag_game_outcome(onag_context *ctx, onag_outcome *out,
                                                    onag_game g);

/* ---- Looking inside ---- */

ONAG_API ONAG_CHECKED onag_status onag_game_is(onag_context *ctx, bool *out, onag_game g,
                                               onag_game_class kind);

/* The number that g equals. ONAG_DOMAIN if there is none. */
ONAG_API ONAG_CHECKED onag_status onag_game_to_mpq(onag_context *ctx, mpq_t out, onag_game g);

/* The inverse of onag_game_from_parts. ONAG_DOMAIN unless g is of class NUMBER_UP_STAR. */
ONAG_API ONAG_CHECKED onag_status onag_game_to_parts(onag_context *ctx, mpq_t x, mpz_t ups,
                                                     mpz_t nimber, onag_game g);

/* A player's options in the canonical form of g. */
ONAG_API ONAG_CHECKED onag_status onag_game_options(onag_context *ctx, onag_game_list **out,
                                                    onag_game g, onag_player player);

/* The height of the canonical form, which is the least height of any form of g. */
ONAG_API ONAG_CHECKED onag_status onag_game_birthday(onag_context *ctx, mpz_t out, onag_game g);

/* The first number reached under best play when the given player starts. */
ONAG_API ONAG_CHECKED onag_status onag_game_stop(onag_context *ctx, onag_game *out, onag_game g,
                                                 onag_player player);

/* g by its usual name, or in braces. The text reads back as g unless it contains "..." (in LaTeX,
 * "\dots"), which marks the parts left out of a game too large to print. */
ONAG_API ONAG_CHECKED onag_status onag_game_to_string(onag_context *ctx, char **out, onag_game g,
                                                      onag_notation notation);

/* The canonical form of g, with "+" for each opening brace, "-" for each closing one, and nothing
 * else. ONAG_LIMIT if that is too long. */
ONAG_API ONAG_CHECKED onag_status onag_game_brackets(onag_context *ctx, char **out, onag_game g);

/* ---- Temperature. Means, temperatures and stops are numbers, given as games. ---- */

ONAG_API ONAG_CHECKED onag_status onag_game_mean(onag_context *ctx, onag_game *out, onag_game g);

/* -1 for an integer, -1/2^k for any other number m/2^k in lowest terms, otherwise at least 0. */
ONAG_API ONAG_CHECKED onag_status onag_game_temperature(onag_context *ctx, onag_game *out,
                                                        onag_game g);

/* g cooled by t. ONAG_DOMAIN unless t is a number greater than -1. */
ONAG_API ONAG_CHECKED onag_status onag_game_cool(onag_context *ctx, onag_game *out, onag_game g,
                                                 onag_game t);

/* g heated by any game t: numbers stay, and every other position pays t for a move. */
ONAG_API ONAG_CHECKED onag_status onag_game_heat(onag_context *ctx, onag_game *out, onag_game g,
                                                 onag_game t);

/* g overheated from s to t: an integer n becomes n * s, and every other position pays t. */
ONAG_API ONAG_CHECKED onag_status onag_game_overheat(onag_context *ctx, onag_game *out, onag_game g,
                                                     onag_game s, onag_game t);

ONAG_API ONAG_CHECKED onag_status onag_game_thermograph(onag_context *ctx, onag_thermograph **out,
                                                        onag_game g);

/* The number of corners of a player's wall, at least 1. They run upwards from temperature -1 to the
 * foot of the mast; the wall is straight between two corners, and vertical above the last. */
ONAG_API size_t onag_thermograph_count(const onag_thermograph *thermograph, onag_player player);

/* One of those corners. ONAG_DOMAIN if there is no such index. */
ONAG_API ONAG_CHECKED onag_status onag_thermograph_get(onag_context *ctx, mpq_t value,
                                                       mpq_t temperature,
                                                       const onag_thermograph *thermograph,
                                                       onag_player player, size_t index);

/* The corners of both walls, in words. */
ONAG_API ONAG_CHECKED onag_status onag_thermograph_to_string(onag_context *ctx, char **out,
                                                             const onag_thermograph *thermograph,
                                                             onag_notation notation);

ONAG_API onag_thermograph *onag_thermograph_retain(const onag_thermograph *thermograph);
ONAG_API void onag_thermograph_release(onag_context *ctx, const onag_thermograph *thermograph);

/* ---- Further theory. What depends on the form uses the canonical one. ---- */

/* ONAG_DOMAIN if g has no atomic weight. Every all-small game has one. */
ONAG_API ONAG_CHECKED onag_status onag_game_atomic_weight(onag_context *ctx, onag_game *out,
                                                          onag_game g);

/* The simplest game that is infinitesimally close to g. */
ONAG_API ONAG_CHECKED onag_status onag_game_reduced(onag_context *ctx, onag_game *out, onag_game g);

/* The maximal ones among the incentives gL - g (if left) and g - gR (if right). */
ONAG_API ONAG_CHECKED onag_status onag_game_incentives(onag_context *ctx, onag_game_list **out,
                                                       onag_game g, bool left, bool right);

/* Norton's product of g by the unit u. */
ONAG_API ONAG_CHECKED onag_status onag_game_norton(onag_context *ctx, onag_game *out, onag_game g,
                                                   onag_game u);

/* g : h, in which a move in g wipes out h. */
ONAG_API ONAG_CHECKED onag_status onag_game_ordinal_sum(onag_context *ctx, onag_game *out,
                                                        onag_game g, onag_game h);

/* ---- Lists ---- */

ONAG_API size_t onag_game_list_count(const onag_game_list *list);

/* The game at an index counted from 0; handle 0 if there is no such index. */
ONAG_API onag_game onag_game_list_get(const onag_game_list *list, size_t index);

ONAG_API onag_game_list *onag_game_list_retain(const onag_game_list *list);
ONAG_API void onag_game_list_release(onag_context *ctx, const onag_game_list *list);

#ifdef __cplusplus
}
#endif

#endif
