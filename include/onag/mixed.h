/* Mixed values: any surreal number plus any short game, such as w + * or eps + ^. */
#ifndef ONAG_MIXED_H
#define ONAG_MIXED_H

#include <onag/cut.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It holds a game, so it does not outlive a rollback. */
typedef struct onag_mixed onag_mixed;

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

ONAG_API ONAG_CHECKED onag_status onag_mixed_neg(onag_context *ctx, onag_mixed **out,
                                                 const onag_mixed *a);
ONAG_API ONAG_CHECKED onag_status onag_mixed_add(onag_context *ctx, onag_mixed **out,
                                                 const onag_mixed *a, const onag_mixed *b);
ONAG_API ONAG_CHECKED onag_status onag_mixed_sub(onag_context *ctx, onag_mixed **out,
                                                 const onag_mixed *a, const onag_mixed *b);

ONAG_API ONAG_CHECKED onag_status onag_mixed_compare(onag_context *ctx, onag_relation *out,
                                                     const onag_mixed *a, const onag_mixed *b);
ONAG_API ONAG_CHECKED onag_status onag_mixed_outcome(onag_context *ctx, onag_outcome *out,
                                                     const onag_mixed *m);

/* `w + *`, `1/3 + +-1`. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_to_string(onag_context *ctx, char **out,
                                                       const onag_mixed *m, onag_notation notation);

#ifdef __cplusplus
}
#endif

#endif
