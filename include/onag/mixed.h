/* Mixed values: games whose stops are any numbers, such as w + *, {w|0} or tiny(w), held in
 * canonical form. Each has finitely many positions above its stops, or is such a game plus an
 * infinite Nim heap. Every number and every short game is one. */
#ifndef ONAG_MIXED_H
#define ONAG_MIXED_H

#include <onag/cut.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It holds a game, so it does not outlive a rollback. */
typedef struct onag_mixed onag_mixed;

/* An immutable list of them. */
typedef struct onag_mixed_list onag_mixed_list;

ONAG_API onag_mixed *onag_mixed_retain(const onag_mixed *m);
ONAG_API void onag_mixed_release(onag_context *ctx, const onag_mixed *m);

/* x + g. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_make(onag_context *ctx, onag_mixed **out,
                                                  const onag_number *x, onag_game g);

/* The two parts of a number plus a short game, which depend on the value alone. A number has the
 * game part 0. Any other short game has the number part 0. Otherwise the game part has mean 0. The
 * number is borrowed. A game that is no such sum, like {w|0}, gives NULL and handle 0. */
ONAG_API const onag_number *onag_mixed_number(const onag_mixed *m);
ONAG_API onag_game onag_mixed_game(const onag_mixed *m);

/* The value of {L|R}, whose options are those given and, unless it is NULL, those of `more`.
 * ONAG_UNSUPPORTED if that game needs infinitely many of them, like {0, 1, 2, ...|0}, or needs an
 * infinite heap among them, like {1|*w}. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_from_options(
    onag_context *ctx, onag_mixed **out, const onag_mixed *const *left, size_t left_count,
    const onag_mixed *const *right, size_t right_count, const onag_cut *more /* or NULL */);

/* {0 || 0 | -m} and its negative. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_tiny(onag_context *ctx, onag_mixed **out,
                                                  const onag_mixed *m);
ONAG_API ONAG_CHECKED onag_status onag_mixed_miny(onag_context *ctx, onag_mixed **out,
                                                  const onag_mixed *m);

/* x : h, in which a move to any option of the cut wipes out h. ONAG_UNSUPPORTED as above. */
ONAG_API ONAG_CHECKED onag_status onag_cut_ordinal_sum(onag_context *ctx, onag_mixed **out,
                                                       const onag_cut *x, onag_game h);

ONAG_API ONAG_CHECKED onag_status onag_mixed_neg(onag_context *ctx, onag_mixed **out,
                                                 const onag_mixed *a);
ONAG_API ONAG_CHECKED onag_status onag_mixed_add(onag_context *ctx, onag_mixed **out,
                                                 const onag_mixed *a, const onag_mixed *b);
ONAG_API ONAG_CHECKED onag_status onag_mixed_sub(onag_context *ctx, onag_mixed **out,
                                                 const onag_mixed *a, const onag_mixed *b);

/* The product of two numbers, of a finite integer and anything, or of two nimbers. ONAG_DOMAIN for
 * other games, whose product depends on their forms. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_mul(onag_context *ctx, onag_mixed **out,
                                                 const onag_mixed *a, const onag_mixed *b);

ONAG_API ONAG_CHECKED onag_status onag_mixed_compare(onag_context *ctx, onag_relation *out,
                                                     const onag_mixed *a, const onag_mixed *b);
ONAG_API ONAG_CHECKED onag_status onag_mixed_outcome(onag_context *ctx, onag_outcome *out,
                                                     const onag_mixed *m);

/* Negative, zero or positive: a total order that depends on the two values alone, and is the usual
 * one among numbers. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_order(onag_context *ctx, int *out, const onag_mixed *a,
                                                   const onag_mixed *b);

/* `w + *`, `1/3 + +-1`, `{w|0}`, `*(w + 3)`. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_to_string(onag_context *ctx, char **out,
                                                       const onag_mixed *m, onag_notation notation);

/* ---- Nim heaps of any size ---- */

/* The nimber *size, and its inverse, which is ONAG_DOMAIN unless m is a nimber. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_from_heap(onag_context *ctx, onag_mixed **out,
                                                       const onag_ordinal *size);
ONAG_API ONAG_CHECKED onag_status onag_mixed_to_heap(onag_context *ctx, onag_ordinal **out,
                                                     const onag_mixed *m);

/* Whether m is a game plus an infinite heap. */
ONAG_API bool onag_mixed_has_heap(const onag_mixed *m);

/* What the winning move leaves of a heap, in a sum whose value with that heap is `whole`; `size`
 * itself if no move in it wins. ONAG_DOMAIN unless the whole is a nimber. */
ONAG_API ONAG_CHECKED onag_status onag_heap_winning_move(onag_context *ctx, onag_ordinal **out,
                                                         const onag_ordinal *size,
                                                         const onag_mixed *whole);

/* ---- The theory of game.h. With an infinite heap, what needs the canonical form is
 * ONAG_UNSUPPORTED unless the rest is a number plus ups. ---- */

/* The integers here are finite. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_is(onag_context *ctx, bool *out, const onag_mixed *m,
                                                onag_game_class kind);

/* A player's options in the simplest form. ONAG_DOMAIN if there are infinitely many. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_options(onag_context *ctx, onag_mixed_list **out,
                                                     const onag_mixed *m, onag_player player);

/* The simplest game that is infinitesimally close to m. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_reduced(onag_context *ctx, onag_mixed **out,
                                                     const onag_mixed *m);

ONAG_API ONAG_CHECKED onag_status onag_mixed_stop(onag_context *ctx, onag_number **out,
                                                  const onag_mixed *m, onag_player player);
ONAG_API ONAG_CHECKED onag_status onag_mixed_mean(onag_context *ctx, onag_number **out,
                                                  const onag_mixed *m);

/* All three are ONAG_UNSUPPORTED for a number that is not dyadic. Only a number plus a short game
 * has short incentives; the last function takes the other games too. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_temperature(onag_context *ctx, onag_number **out,
                                                         const onag_mixed *m);
ONAG_API ONAG_CHECKED onag_status onag_mixed_incentives(onag_context *ctx, onag_game_list **out,
                                                        const onag_mixed *m, bool left, bool right);
ONAG_API ONAG_CHECKED onag_status onag_mixed_all_incentives(onag_context *ctx,
                                                            onag_mixed_list **out,
                                                            const onag_mixed *m, bool left,
                                                            bool right);

/* The corners of a player's wall, upwards to the foot of the mast: from temperature -1 for a short
 * game, and from 0 for any other. The wall is straight between them, and vertical above. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_wall(onag_context *ctx, onag_number_list **values,
                                                  onag_number_list **temperatures,
                                                  const onag_mixed *m, onag_player player);

/* The corners of both walls, in words. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_thermograph_to_string(onag_context *ctx, char **out,
                                                                   const onag_mixed *m,
                                                                   onag_notation notation);

/* ONAG_DOMAIN unless t is a number greater than -1. ONAG_UNSUPPORTED if t is negative, unless both
 * are short. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_cool(onag_context *ctx, onag_mixed **out,
                                                  const onag_mixed *m, onag_game t);
ONAG_API ONAG_CHECKED onag_status onag_mixed_cool_by(onag_context *ctx, onag_mixed **out,
                                                     const onag_mixed *m, const onag_mixed *t);

/* m cooled by its own temperature; a number stays as it is. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_freeze(onag_context *ctx, onag_mixed **out,
                                                    const onag_mixed *m);

/* ONAG_UNSUPPORTED if m or t has an infinite heap. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_heat(onag_context *ctx, onag_mixed **out,
                                                  const onag_mixed *m, onag_game t);
ONAG_API ONAG_CHECKED onag_status onag_mixed_heat_by(onag_context *ctx, onag_mixed **out,
                                                     const onag_mixed *m, const onag_mixed *t);

/* ---- Lists ---- */

ONAG_API size_t onag_mixed_list_count(const onag_mixed_list *list);

/* The item at an index counted from 0, borrowed; NULL if there is no such index. */
ONAG_API const onag_mixed *onag_mixed_list_get(const onag_mixed_list *list, size_t index);

ONAG_API void onag_mixed_list_release(onag_context *ctx, const onag_mixed_list *list);

#ifdef __cplusplus
}
#endif

#endif
