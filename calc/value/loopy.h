/* Values that are loopy games. */
#ifndef CALC_VALUE_LOOPY_H
#define CALC_VALUE_LOOPY_H

#include "calc/value/kind.h"

static inline bool is_loopy(value plain)
{
    return plain.kind == VALUE_LOOPY || plain.kind == VALUE_LOOPY_GRAPH;
}

/* As the other take_ functions. A game that is short becomes a number or a VALUE_GAME. */
value take_loopy(onag_context *ctx, onag_status status, onag_loopy *const *out);

/* A loopy game, a short one, or what stands for either. */
const onag_loopy *to_loopy(onag_context *ctx, value v);

/* Braces with a loopy game or a pass among their options. */
value loopy_from_options(onag_context *ctx, const braced_options *options);

#endif
