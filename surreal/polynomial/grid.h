/* Exponents as vectors of whole numbers, in such a way that their order is that of a dictionary.
 *
 * An exponent that is rational throughout is a sum of terms q*w^y. There is an axis for each y,
 * largest first, and q is the coordinate. Unlike lattice.h, this makes no number on the way in. */
#ifndef SURREAL_POLYNOMIAL_GRID_H
#define SURREAL_POLYNOMIAL_GRID_H

#include "surreal/field/terms.h"

enum { MAX_GRID_AXES = 24, MAX_GRID_POWER = 1 << 20 };

/* At p steps along it, the product has the coordinate (corner + p*step)/denominator. */
typedef struct grid_axis {
    const onag_number *unit; /* y */
    slong denominator;
    slong corner;
    slong step;
    slong extent;                    /* the most steps in the product */
    const onag_number **coordinates; /* by steps, those made so far; or NULL */
} grid_axis;

typedef struct grid {
    size_t rank;
    grid_axis axes[MAX_GRID_AXES];
    slong *points[2];  /* of each factor: `rank` counts of steps for each term */
    object_list *made; /* keeps the coordinates */
} grid;

/* The grid of (a*b)^power, in the pool; b may be empty. False, with no failure, if none suits. */
bool grid_lay_out(onag_context *ctx, grid *out, term_span a, term_span b, slong power);

/* The count of points in the box that holds the product. */
double grid_volume(const grid *space);

/* Prepares for so many calls of grid_exponent. It lasts until the pool is drained. */
void grid_expect(onag_context *ctx, grid *space, size_t count);

/* The exponent at a point of the product. */
const onag_number *grid_exponent(onag_context *ctx, const grid *space, const ulong *point);

#endif
