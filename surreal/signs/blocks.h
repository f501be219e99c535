/* What the two bounds on a series with unrelated steps share: blocks.c and edges.c. */
#ifndef SURREAL_SIGNS_BLOCKS_H
#define SURREAL_SIGNS_BLOCKS_H

#include "surreal/series/support.h"
#include "surreal/signs/tail.h"

enum { MAX_AXES = 8 };

/* The coefficient of one power of w in the exponents. */
typedef struct axis {
    const onag_number *exponent;
    object_list *values; /* that stand for all that it takes far out */
    bool is_growing;     /* the values above LARGE stand for ever larger ones */
    bool is_limit;       /* a drop leads with it, so it falls for ever within a block */
} axis;

typedef struct survey {
    onag_context *ctx;
    const onag_number *x; /* divided by w^centre */
    spine along;
    support where;
    const onag_number *scale; /* the power of w that the widest drops lead with */
    const onag_number
        *reach; /* how many times the scale the exponents fall before they are regular */
    axis axes[MAX_AXES];
    size_t axis_count;
    bool is_dyadic;
} survey;

/* The least and the greatest of the numbers' coefficients on an axis. */
typedef struct spread {
    const onag_number *least;
    const onag_number *most;
} spread;

static inline void widen(onag_context *ctx, spread *range, const onag_number *r)
{
    range->least = range->least == NULL || num_compare(ctx, r, range->least) < 0 ? r : range->least;
    range->most = range->most == NULL || num_compare(ctx, r, range->most) > 0 ? r : range->most;
}

/* The degree that terms which are proved to occur give. The search stops at `most`. */
const ordinal *degree_from_below(const survey *s, const ordinal *most);

#endif
