/* Loopy games: those with finitely many positions, to which play may return. Endless play is a
 * draw. Any short game is one too.
 *
 * A game has two sides: the onside is what it is worth if Left wins endless play, and the offside
 * what it is worth if Right does. A stopper is a game with no endless run of alternating moves; it
 * has a canonical form, and is both of its own sides. Nearly every game has stoppers as its sides.
 * One for which they are not found is kept as a graph, and still has its sums, order and outcome.
 */
#ifndef ONAG_LOOPY_H
#define ONAG_LOOPY_H

#include <onag/board.h>
#include <onag/game.h>
#include <onag/position.h>
#include <onag/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Immutable and reference-counted. It holds short games, and is refused once one is rolled back. */
typedef struct onag_loopy onag_loopy;

struct onag_mixed;
struct onag_number;

/* A move from a vertex: to `game`, or if that is NULL to the vertex `to`. */
typedef struct onag_loopy_move {
    size_t from;
    onag_player player;
    size_t to;
    const onag_loopy *game;
} onag_loopy_move;

typedef enum onag_loopy_class {
    ONAG_LOOPY_SHORT,        /* equal to a short game */
    ONAG_LOOPY_STOPPER,      /* equal to a stopper */
    ONAG_LOOPY_SIDED,        /* both sides equal stoppers */
    ONAG_LOOPY_PLUMTREE,     /* the same, and the only cycles in those are passes */
    ONAG_LOOPY_PSEUDONUMBER, /* a number, on, off, or a number plus over or under */
    ONAG_LOOPY_IDEMPOTENT    /* G + G = G */
} onag_loopy_class;

/* ---- Making games ---- */

ONAG_API ONAG_CHECKED onag_status onag_loopy_from_game(onag_context *ctx, onag_loopy **out,
                                                       onag_game g);

/* "on", "off", "over", "under", "upon", "dud", "hot", "ono", "oof", "hi", "lo", "ace", "deuce",
 * "trey", "tis" or "tisn". ONAG_SYNTAX for any other. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_from_name(onag_context *ctx, onag_loopy **out,
                                                       const char *name);

/* The game that starts at vertex 0. A move from a vertex to itself is a pass. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_from_moves(onag_context *ctx, onag_loopy **out,
                                                        const onag_loopy_move *moves, size_t count);

/* The value of any position, whether or not its ruleset has cycles. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_from_position(onag_context *ctx, onag_loopy **out,
                                                           const onag_position *p);

/* g & h, which has the onside of g and the offside of h. ONAG_DOMAIN unless the first is at least
 * the second. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_from_sides(onag_context *ctx, onag_loopy **out,
                                                        const onag_loopy *g, const onag_loopy *h);

/* ---- Arithmetic. Progress is reported in "positions". g - g need not be 0. ---- */

ONAG_API ONAG_CHECKED onag_status onag_loopy_neg(onag_context *ctx, onag_loopy **out,
                                                 const onag_loopy *g);
ONAG_API ONAG_CHECKED onag_status onag_loopy_add(onag_context *ctx, onag_loopy **out,
                                                 const onag_loopy *g, const onag_loopy *h);

/* The sum of n copies of g, or of -n copies of its negative. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_multiple(onag_context *ctx, onag_loopy **out,
                                                      const onag_loopy *g, const mpz_t n);

/* {0 || 0 | -g}. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_tiny(onag_context *ctx, onag_loopy **out,
                                                  const onag_loopy *g);

/* The onside for Left, and the offside for Right. ONAG_UNDECIDED if no stopper was found for it. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_side(onag_context *ctx, onag_loopy **out,
                                                  const onag_loopy *g, onag_player winner);

/* The degree of loopiness, which is the onside of g - g. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_degree(onag_context *ctx, onag_loopy **out,
                                                    const onag_loopy *g);

/* ---- Questions ---- */

/* g <= h when that holds for both sides. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_compare(onag_context *ctx, onag_relation *out,
                                                     const onag_loopy *g, const onag_loopy *h);

/* The same against any number. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_compare_number(onag_context *ctx, onag_relation *out,
                                                            const onag_loopy *g,
                                                            const struct onag_number *x);

/* The same against a game with any stops. ONAG_UNSUPPORTED if that has an infinite Nim heap. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_compare_mixed(onag_context *ctx, onag_relation *out,
                                                           const onag_loopy *g,
                                                           const struct onag_mixed *m);

ONAG_API ONAG_CHECKED onag_status onag_loopy_outcome(onag_context *ctx, onag_outcome *out,
                                                     const onag_loopy *g);

/* May be ONAG_UNDECIDED for a game that is kept as a graph. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_is(onag_context *ctx, bool *out, const onag_loopy *g,
                                                onag_loopy_class kind);

/* Whether g is in one of the classes of short games, as far as its definition reaches: over is
 * infinitesimal, and no number. ONAG_UNSUPPORTED for the temper of a game that is not short. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_is_like(onag_context *ctx, bool *out,
                                                     const onag_loopy *g, onag_game_class kind);

/* Whether stoppers were found for both sides. */
ONAG_API bool onag_loopy_is_canonical(const onag_loopy *g);

/* A fixed total order, which is 0 just for equal games, and a hash that equal games share.
 * ONAG_UNSUPPORTED unless the games are canonical. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_order(onag_context *ctx, int *out, const onag_loopy *g,
                                                   const onag_loopy *h);
ONAG_API ONAG_CHECKED onag_status onag_loopy_hash(onag_context *ctx, uint64_t *out,
                                                  const onag_loopy *g);

/* ONAG_UNSUPPORTED unless g is short. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_to_game(onag_context *ctx, onag_game *out,
                                                     const onag_loopy *g);

/* ---- Stoppers. Each is ONAG_DOMAIN for a game with two different sides. ---- */

/* A player's options in the canonical form, counted from 0. A pass leads to g. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_option_count(onag_context *ctx, size_t *out,
                                                          const onag_loopy *g, onag_player player);
ONAG_API ONAG_CHECKED onag_status onag_loopy_option(onag_context *ctx, onag_loopy **out,
                                                    const onag_loopy *g, onag_player player,
                                                    size_t index);

/* g : h, from the canonical form of g. Any game can be h. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_ordinal_sum(onag_context *ctx, onag_loopy **out,
                                                         const onag_loopy *g, const onag_loopy *h);

/* The first pseudonumber reached under best play. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_stop(onag_context *ctx, onag_loopy **out,
                                                  const onag_loopy *g, onag_player first);

/* ---- Showing ---- */

/* By the usual names, in text that reads back: `1 + over`, `{0|{0|0, pass}}`, `1 & 0`. */
ONAG_API ONAG_CHECKED onag_status onag_loopy_write(onag_context *ctx, onag_text *out,
                                                   const onag_loopy *g, onag_notation notation);
ONAG_API ONAG_CHECKED onag_status onag_loopy_exact_text(onag_context *ctx, char **out,
                                                        const onag_loopy *g);

/* The graph of g, or those of its two sides, with a token on each start. Short games are not
 * opened. A vertex is named by its value in Unicode, or by "" if that takes long to write. */
ONAG_API ONAG_CHECKED onag_status onag_board_from_loopy(onag_context *ctx, onag_board **out,
                                                        const onag_loopy *g);

ONAG_API onag_loopy *onag_loopy_retain(const onag_loopy *g);
ONAG_API void onag_loopy_release(onag_context *ctx, const onag_loopy *g);

#ifdef __cplusplus
}
#endif

#endif
