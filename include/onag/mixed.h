/* Mixed values: any surreal number plus any short game, such as w + * or eps + ^. */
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

/* The two parts, which depend on the value alone. A number has the game part 0. Any other short
 * game has the number part 0. Otherwise the game part has mean 0. The number is borrowed. */
ONAG_API const onag_number *onag_mixed_number(const onag_mixed *m);
ONAG_API onag_game onag_mixed_game(const onag_mixed *m);

/* The value of {L|R}, whose options are those given and, unless it is NULL, those of `more`.
 * ONAG_UNSUPPORTED if that game is not a number plus a short game, like {w|0}. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_from_options(
    onag_context *ctx, onag_mixed **out, const onag_mixed *const *left, size_t left_count,
    const onag_mixed *const *right, size_t right_count, const onag_cut *more /* or NULL */);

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

/* `w + *`, `1/3 + +-1`. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_to_string(onag_context *ctx, char **out,
                                                       const onag_mixed *m, onag_notation notation);

/* ---- The theory of game.h, for any number plus a short game ---- */

/* The integers, nimbers, all-small games and switches here are short. */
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

/* Both are ONAG_UNSUPPORTED for a number that is not dyadic. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_temperature(onag_context *ctx, onag_number **out,
                                                         const onag_mixed *m);
ONAG_API ONAG_CHECKED onag_status onag_mixed_incentives(onag_context *ctx, onag_game_list **out,
                                                        const onag_mixed *m, bool left, bool right);

/* ONAG_UNSUPPORTED if t is negative and m is not short. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_cool(onag_context *ctx, onag_mixed **out,
                                                  const onag_mixed *m, onag_game t);

/* m cooled by its own temperature; a number stays as it is. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_freeze(onag_context *ctx, onag_mixed **out,
                                                    const onag_mixed *m);
ONAG_API ONAG_CHECKED onag_status onag_mixed_heat(onag_context *ctx, onag_mixed **out,
                                                  const onag_mixed *m, onag_game t);

/* ---- Lists ---- */

ONAG_API size_t onag_mixed_list_count(const onag_mixed_list *list);

/* The item at an index counted from 0, borrowed; NULL if there is no such index. */
ONAG_API const onag_mixed *onag_mixed_list_get(const onag_mixed_list *list, size_t index);

ONAG_API void onag_mixed_list_release(onag_context *ctx, const onag_mixed_list *list);

#ifdef __cplusplus
}
#endif

#endif
