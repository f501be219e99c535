/* Gaps: the places between numbers where the side of a cut can end.
 *
 * Apart from the two ends of the line, each is centre + sign * w^scale, for a gap `scale` among
 * exponents. The centre matters only up to terms below that scale. With a scale of minus infinity
 * the gap is adjacent to its centre.
 *
 * As in number.h, results belong to the pool, and NULL is accepted after a failure. */
#ifndef SURREAL_GAP_GAP_H
#define SURREAL_GAP_GAP_H

#include "surreal/field/number.h"

/* A direction along the line, which is also a sign. */
enum { DOWN = -1, UP = 1 };

typedef struct gap {
    object base;
    int sign;
    const onag_number *centre; /* NULL at an end of the line */
    const struct gap *scale;
    /* A gap that w^x leaves in place is its own scale, and has one of these. */
    const onag_number *epsilon; /* see gap_of_towers */
    const struct gap *index;    /* see gap_epsilon */
} gap;

static inline bool gap_is_end(const gap *g)
{
    return g->centre == NULL;
}

static inline bool gap_is_adjacent(const gap *g)
{
    return !gap_is_end(g) && gap_is_end(g->scale);
}

/* Whether w^x leaves it in place. A descent through scales stops there. */
static inline bool gap_is_fixed(const gap *g)
{
    return g->scale == g;
}

const gap *gap_end(onag_context *ctx, int direction);
const gap *gap_new(onag_context *ctx, const onag_number *centre, int sign, const gap *scale);

/* Just above or just below x. */
const gap *gap_beside(onag_context *ctx, const onag_number *x, int direction);

/* Above every ordinal that is less than this atom, which is an ordinal. */
const gap *gap_of_towers(onag_context *ctx, const onag_number *epsilon);

/* The same for any ordinal. */
const gap *gap_before_ordinal(onag_context *ctx, const onag_ordinal *a);

/* Where epsilon(x) ends as x tends to the gap. Leading exponents take a number down to an epsilon
 * number, whose index says on which side it lies; or else to 0 or less, and then it lies below. */
const gap *gap_epsilon(onag_context *ctx, const gap *index);

/* The inverse, for a fixed gap. */
const gap *gap_epsilon_index(onag_context *ctx, const gap *fixed);

/* Where foot, w^foot, w^w^foot, ... ends, for any foot that is no atom. It is strictly monotone. */
const gap *gap_of_tower(onag_context *ctx, const onag_number *foot);

const gap *gap_neg(onag_context *ctx, const gap *g);
const gap *gap_add(onag_context *ctx, const gap *g, const onag_number *x);

/* g is not an end, and x is not zero. */
const gap *gap_mul(onag_context *ctx, const gap *g, const onag_number *x);

/* UP if x is above the gap, DOWN if below; 0 after a failure. */
int gap_side(onag_context *ctx, const onag_number *x, const gap *g);

/* The leading term of the numbers around the gap, if they have one in common. */
bool gap_leading(onag_context *ctx, term *out, const gap *g);

int gap_compare(onag_context *ctx, const gap *g, const gap *h);

/* Whichever lies further in the direction. */
const gap *gap_furthest(onag_context *ctx, int direction, const gap *g, const gap *h);

/* The simplest number between two gaps, with low < high; surreal/gap/simplest.c. */
const onag_number *gap_simplest(onag_context *ctx, const gap *low, const gap *high);

/* The terms with which every number between them starts. */
const onag_number *gap_common_head(onag_context *ctx, const gap *low, const gap *high);

#endif
