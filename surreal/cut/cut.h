/* Cuts from the inside. As in number.h, results belong to the pool, and NULL is accepted after a
 * failure. */
#ifndef SURREAL_CUT_CUT_H
#define SURREAL_CUT_CUT_H

#include "base/player.h"
#include "surreal/sequence/sequence.h"

#include <onag/cut.h>

typedef enum cut_origin { CUT_GIVEN, CUT_NEGATIVE, CUT_SUM, CUT_PRODUCT, CUT_INVERSE } cut_origin;

typedef struct cut_side {
    object_list *items; /* sequences, none of them empty */
    bound bound;
    const onag_sequence *extreme; /* the item that has the bound; NULL on an empty side */
} cut_side;

struct onag_cut {
    object base;
    cut_side sides[2];        /* by onag_player */
    const onag_number *value; /* once it has been asked for */

    /* Where it came from, for printing and explaining. */
    cut_origin origin;
    const onag_cut *operands[2];
    bool is_abridged;
    bool is_of_series; /* the simplest cut of a number that is printed with dots */
};

/* Towards the value from a player's options. */
static inline int inwards(onag_player side)
{
    return side == ONAG_LEFT ? UP : DOWN;
}

onag_cut *cut_new(onag_context *ctx, const object_list *left, const object_list *right);

/* A cut with no options yet, and an item for it whose bound is known. */
onag_cut *cut_empty(onag_context *ctx);
void cut_push(onag_context *ctx, onag_cut *cut, onag_player side, const onag_sequence *item,
              bound known);

/* ONAG_UNDECIDED if the value turns on a bound that is only bracketed. The cut has further options,
 * which end at these gaps. */
void cut_require_decided(onag_context *ctx, const onag_cut *cut, const gap *const others[2]);
bool cut_is_number(onag_context *ctx, const onag_cut *cut);
const onag_number *cut_value(onag_context *ctx, const onag_cut *cut);

/* The options of the simplest cut of x on one side, as one item; NULL if there are none. */
const onag_sequence *simplest_options(onag_context *ctx, const onag_number *x, onag_player side);

/* One item that can stand for a whole side: its extreme option, or a sequence that tends to its
 * bound. NULL for an empty side. */
const onag_sequence *cut_reduced_side(onag_context *ctx, const onag_cut *cut, onag_player side);

/* x'*y + x*y' - x'*y', over the reduced sides; NULL if either is empty. */
const onag_sequence *product_family(onag_context *ctx, const onag_cut *x, onag_player x_side,
                                    const onag_cut *y, onag_player y_side);

#endif
