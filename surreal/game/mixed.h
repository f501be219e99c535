/* Games with any numbers as stops, from the inside. As in number.h, results belong to the pool,
 * and failure is sticky. */
#ifndef SURREAL_GAME_MIXED_H
#define SURREAL_GAME_MIXED_H

#include "base/player.h"
#include "ordinal/ordinal.h"
#include "surreal/field/number.h"

#include <onag/mixed.h>

/* A game has the first of these shapes that is known to fit. */
typedef enum mixed_shape {
    MIXED_TRANSLATE, /* a number plus a short game */
    MIXED_BRACES,    /* finitely many options, each of this shape or the first */
    MIXED_HEAP       /* one of those, plus an infinite Nim heap */
} mixed_shape;

/* The members of the other shapes are zero. */
struct onag_mixed {
    object base;
    mixed_shape shape;

    const onag_number *number;
    onag_game game;
    bool is_number; /* the game is zero */

    const object_list *options[2];
    const onag_number *stops[2];
    double positions; /* when it is written out as a tree */

    const onag_mixed *rest;
    const ordinal *heap; /* a limit ordinal, since a finite heap belongs to the rest */
};

static inline bool has_shape(const onag_mixed *m, mixed_shape shape)
{
    return m != NULL && m->shape == shape;
}

static inline const onag_mixed *without_heap(const onag_mixed *m)
{
    return has_shape(m, MIXED_HEAP) ? m->rest : m;
}

/* ---- Making games ---- */

/* x + g. */
const onag_mixed *mixed_new(onag_context *ctx, const onag_number *x, onag_game g);
const onag_mixed *mixed_of_number(onag_context *ctx, const onag_number *x);
const onag_mixed *mixed_of_game(onag_context *ctx, onag_game g);

/* Takes the options as they are. No number may lie between them. */
const onag_mixed *mixed_of_braces(onag_context *ctx, object_list *const options[2]);

/* rest + *limit, for a rest with no heap and a limit ordinal or zero. */
const onag_mixed *mixed_with_heap(onag_context *ctx, const onag_mixed *rest, const ordinal *limit);

/* ---- Looking inside ---- */

const onag_number *mixed_stop(onag_context *ctx, const onag_mixed *m, onag_player first);

/* The infinite part of its heap, which may be zero. */
const ordinal *mixed_limit(onag_context *ctx, const onag_mixed *m);

/* Whether it is a short game, without which mixed_as_game is ONAG_UNSUPPORTED. */
bool mixed_is_short(onag_context *ctx, const onag_mixed *m);
onag_game mixed_as_game(onag_context *ctx, const onag_mixed *m);

/* For two numbers plus short games. */
onag_relation translate_compare(onag_context *ctx, const onag_mixed *a, const onag_mixed *b);

/* ---- Short games, with sticky failure ---- */

bool is_dyadic_number(onag_context *ctx, const onag_number *x);
onag_game dyadic_as_game(onag_context *ctx, const onag_number *dyadic);
const onag_number *game_as_number(onag_context *ctx, onag_game g);
bool short_is(onag_context *ctx, onag_game g, onag_game_class wanted);
onag_game short_sum(onag_context *ctx, onag_game g, onag_game h);

#endif
