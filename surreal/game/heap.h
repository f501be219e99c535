/* Nim heaps of any size, beside other games. */
#ifndef SURREAL_GAME_HEAP_H
#define SURREAL_GAME_HEAP_H

#include "surreal/game/workspace.h"

const onag_mixed *mixed_nimber(onag_context *ctx, const ordinal *size);

/* Whether m is a number, plus ups, plus a nimber of any size. */
bool mixed_is_up_star(onag_context *ctx, const onag_mixed *m);
bool mixed_is_nimber(onag_context *ctx, const onag_mixed *m);

/* The size of the whole nimber in such a game; in any other, mixed_limit. */
const ordinal *mixed_heap(onag_context *ctx, const onag_mixed *m);

/* mixed_at_most, where either has an infinite heap. */
bool heaps_at_most(workspace *space, const onag_mixed *a, const onag_mixed *b);

/* Fails with ONAG_UNSUPPORTED unless mixed_is_up_star. */
void require_up_star(onag_context *ctx, const onag_mixed *m);

/* The canonical options of a game with an infinite heap. ONAG_DOMAIN for a number plus a nimber,
 * which has infinitely many, and ONAG_UNSUPPORTED unless it is that plus ups. */
const object_list *heap_options(workspace *space, const onag_mixed *m, onag_player player);

/* The height of the canonical form of such a game above its stop. ONAG_UNSUPPORTED as above. */
const ordinal *heap_height(onag_context *ctx, const onag_mixed *m);

/* The game whose heap_options these are, or NULL. */
const onag_mixed *heap_from_options(workspace *space, object_list *const options[2]);

#endif
