#include "surreal/cut/outline.h"

outline outline_of(onag_context *ctx, const onag_cut *cut)
{
    return (outline){{cut->sides[ONAG_LEFT].bound.gap, cut->sides[ONAG_RIGHT].bound.gap},
                     cut_value(ctx, cut)};
}

/* ---- Where a family ends. The distances x - x' and y - y' fall to gaps, as their product does
 * ---- */

/* The coarser movement decides; at one scale, what stays above it outweighs what stays below. */
static const gap *falling_sum(onag_context *ctx, const gap *g, const gap *h)
{
    const int order = failed(ctx) ? 0 : gap_compare(ctx, g->scale, h->scale);
    if (failed(ctx)) {
        return NULL;
    }
    const gap *coarser = order > 0 || (order == 0 && g->sign == UP) ? g : h;
    return gap_new(ctx, num_add(ctx, g->centre, h->centre), coarser->sign, coarser->scale);
}

/* Of positive distances. One with no leading term is a power of w whose exponents fall. */
static const gap *falling_product(onag_context *ctx, const gap *g, const gap *h)
{
    term unused;
    const bool leads[] = {gap_leading(ctx, &unused, g), gap_leading(ctx, &unused, h)};
    if (failed(ctx)) {
        return NULL;
    }
    if (!leads[0] && !leads[1]) {
        return gap_new(ctx, num_zero(ctx), UP, falling_sum(ctx, g->scale, h->scale));
    }
    if (!leads[0] || !leads[1]) {
        return leads[0] ? gap_mul(ctx, h, g->centre) : gap_mul(ctx, g, h->centre);
    }
    const gap *movement = gap_new(ctx, num_zero(ctx), h->sign, h->scale);
    return falling_sum(ctx, gap_mul(ctx, g, h->centre), gap_mul(ctx, movement, g->centre));
}

static const gap *distance_to(onag_context *ctx, outline x, onag_player side)
{
    const gap *offset = gap_add(ctx, x.ends[side], num_neg(ctx, x.value));
    return side == ONAG_LEFT ? gap_neg(ctx, offset) : offset;
}

const gap *family_end(onag_context *ctx, outline x, onag_player x_side, outline y,
                      onag_player y_side)
{
    const gap *error =
        falling_product(ctx, distance_to(ctx, x, x_side), distance_to(ctx, y, y_side));
    return gap_add(ctx, x_side == y_side ? gap_neg(ctx, error) : error,
                   num_mul(ctx, x.value, y.value));
}

/* ---- The definitions ---- */

outline outline_neg(onag_context *ctx, outline x)
{
    return (outline){{gap_neg(ctx, x.ends[ONAG_RIGHT]), gap_neg(ctx, x.ends[ONAG_LEFT])}, NULL};
}

outline outline_add(onag_context *ctx, outline x, outline y)
{
    outline sum = {0};
    for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT; side++) {
        sum.ends[side] = gap_furthest(ctx, inwards(side), gap_add(ctx, x.ends[side], y.value),
                                      gap_add(ctx, y.ends[side], x.value));
    }
    return sum;
}

outline outline_mul(onag_context *ctx, outline x, outline y)
{
    outline product = {{gap_end(ctx, DOWN), gap_end(ctx, UP)}, NULL};
    for (onag_player x_side = ONAG_LEFT; x_side <= ONAG_RIGHT; x_side++) {
        for (onag_player y_side = ONAG_LEFT; y_side <= ONAG_RIGHT; y_side++) {
            const onag_player side = x_side == y_side ? ONAG_LEFT : ONAG_RIGHT;
            if (!gap_is_end(x.ends[x_side]) && !gap_is_end(y.ends[y_side])) {
                product.ends[side] = gap_furthest(ctx, inwards(side), product.ends[side],
                                                  family_end(ctx, x, x_side, y, y_side));
            }
        }
    }
    return product;
}
