/* A cut by the ends of its sides alone. By Conway's definitions, where the sides of -x, x + y and
 * x*y end depends only on the outlines of x and y, so their values need no option written out. */
#ifndef SURREAL_CUT_OUTLINE_H
#define SURREAL_CUT_OUTLINE_H

#include "surreal/cut/cut.h"

typedef struct outline {
    const gap *ends[2];       /* by onag_player; an end of the line for an empty side */
    const onag_number *value; /* the simplest number between them */
} outline;

outline outline_of(onag_context *ctx, const onag_cut *cut);

/* Where the options x'*y + x*y' - x'*y' end, for two sides that are not empty. */
const gap *family_end(onag_context *ctx, outline x, onag_player x_side, outline y,
                      onag_player y_side);

/* These three find the ends, and leave the value NULL. */
outline outline_neg(onag_context *ctx, outline x);
outline outline_add(onag_context *ctx, outline x, outline y);
outline outline_mul(onag_context *ctx, outline x, outline y);

#endif
