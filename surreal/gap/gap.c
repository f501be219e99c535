#include "surreal/gap/gap.h"

#include "base/budget.h"
#include "ordinal/ordinal.h"
#include "surreal/field/epsilon.h"

static void gap_clear(onag_context *ctx, object *self)
{
    const gap *g = (const gap *)self;
    object_release(ctx, g->centre);
    object_release(ctx, gap_is_fixed(g) ? g->index : g->scale);
    object_release(ctx, g->epsilon);
}

static gap *gap_alloc(onag_context *ctx, const onag_number *centre, int sign)
{
    gap *g = object_new(ctx, sizeof *g, 0, 0, gap_clear);
    if (g != NULL) {
        g->centre = object_retain(centre);
        g->sign = sign;
    }
    return g;
}

const gap *gap_end(onag_context *ctx, int direction)
{
    return gap_alloc(ctx, NULL, direction);
}

const gap *gap_new(onag_context *ctx, const onag_number *centre, int sign, const gap *scale)
{
    gap *g = gap_alloc(ctx, centre, sign);
    if (g != NULL) {
        g->scale = object_retain(scale);
    }
    return g;
}

const gap *gap_beside(onag_context *ctx, const onag_number *x, int direction)
{
    return gap_new(ctx, x, direction, gap_end(ctx, DOWN));
}

const gap *gap_of_towers(onag_context *ctx, const onag_number *epsilon)
{
    gap *g = gap_alloc(ctx, num_zero(ctx), UP);
    if (g != NULL) {
        g->scale = g;
        g->epsilon = object_retain(epsilon);
    }
    return g;
}

const gap *gap_epsilon(onag_context *ctx, const gap *index)
{
    if (failed(ctx) || (gap_is_end(index) && index->sign == UP)) {
        return index;
    }
    gap *g = gap_alloc(ctx, num_zero(ctx), UP);
    if (g != NULL) {
        g->scale = g;
        g->index = object_retain(index);
    }
    return g;
}

const gap *gap_before_ordinal(onag_context *ctx, const ordinal *a)
{
    if (!stack_check(ctx) || ord_is_zero(a)) {
        return gap_end(ctx, DOWN);
    }
    if (ord_is_atom(a)) {
        return gap_of_towers(ctx, num_from_ordinal(ctx, a));
    }
    return gap_new(ctx, num_from_ordinal(ctx, ord_drop_last_power(ctx, a)), UP,
                   gap_before_ordinal(ctx, a->terms[a->count - 1].exponent));
}

const gap *gap_epsilon_index(onag_context *ctx, const gap *fixed)
{
    if (failed(ctx) || fixed->epsilon == NULL) {
        return failed(ctx) ? NULL : fixed->index;
    }
    return gap_before_ordinal(ctx, ord_epsilon_index(fixed->epsilon->form.atom));
}

const gap *gap_of_tower(onag_context *ctx, const onag_number *foot)
{
    const onag_number *atom = foot;
    term lead;
    while (!num_is_atom(atom) && num_sign(ctx, atom) > 0 && num_leading(ctx, &lead, atom)) {
        atom = lead.exponent;
    }
    if (!num_is_atom(atom)) {
        return gap_of_towers(ctx, num_epsilon(ctx, num_zero(ctx)));
    }
    const onag_number *index = num_epsilon_index(ctx, atom);
    const int side = num_compare(ctx, foot, atom) > 0 ? UP : DOWN;
    if (side == UP && num_is_ordinal_atom(atom)) {
        return gap_of_towers(ctx, num_epsilon(ctx, num_add(ctx, index, num_one(ctx))));
    }
    return gap_epsilon(ctx, gap_beside(ctx, index, side));
}

const gap *gap_neg(onag_context *ctx, const gap *g)
{
    if (failed(ctx)) {
        return NULL;
    }
    return gap_is_end(g) ? gap_end(ctx, -g->sign)
                         : gap_new(ctx, num_neg(ctx, g->centre), -g->sign, g->scale);
}

const gap *gap_add(onag_context *ctx, const gap *g, const onag_number *x)
{
    if (failed(ctx)) {
        return NULL;
    }
    if (gap_is_end(g) || num_is_zero(x)) {
        return g;
    }
    return gap_new(ctx, num_add(ctx, g->centre, x), g->sign, g->scale);
}

const gap *gap_mul(onag_context *ctx, const gap *g, const onag_number *x)
{
    term lead;
    if (!num_leading(ctx, &lead, x) || failed(ctx)) {
        return NULL;
    }
    return gap_new(ctx, num_mul(ctx, g->centre, x), g->sign * num_sign(ctx, lead.coefficient),
                   gap_add(ctx, g->scale, lead.exponent));
}

/* The sign of x if its leading exponent is above the scale, and otherwise 0. */
static int sign_at_scale(onag_context *ctx, const onag_number *x, const gap *scale)
{
    term lead;
    if (!num_leading(ctx, &lead, x) || gap_side(ctx, lead.exponent, scale) != UP) {
        return 0;
    }
    return num_sign(ctx, lead.coefficient);
}

int gap_side(onag_context *ctx, const onag_number *x, const gap *g)
{
    if (!stack_check(ctx)) {
        return 0;
    }
    if (gap_is_end(g)) {
        return -g->sign;
    }
    if (g->epsilon != NULL && num_is_ordinal_atom(x)) {
        return num_compare(ctx, x, g->epsilon) >= 0 ? UP : DOWN;
    }
    if (gap_is_fixed(g) && num_is_atom(x)) {
        return gap_side(ctx, num_epsilon_index(ctx, x), gap_epsilon_index(ctx, g));
    }
    const int side = gap_is_adjacent(g) ? num_compare(ctx, x, g->centre)
                                        : sign_at_scale(ctx, num_sub(ctx, x, g->centre), g->scale);
    if (failed(ctx)) {
        return 0;
    }
    return side == 0 ? -g->sign : (side > 0) - (side < 0);
}

bool gap_leading(onag_context *ctx, term *out, const gap *g)
{
    return !failed(ctx) && !gap_is_end(g) && num_leading(ctx, out, g->centre) &&
           gap_side(ctx, out->exponent, g->scale) == UP;
}

int gap_compare(onag_context *ctx, const gap *g, const gap *h)
{
    if (!stack_check(ctx)) {
        return 0;
    }
    if (gap_is_end(g) || gap_is_end(h)) {
        return (gap_is_end(g) ? g->sign : 0) - (gap_is_end(h) ? h->sign : 0);
    }
    if (g->epsilon != NULL && h->epsilon != NULL) {
        return num_compare(ctx, g->epsilon, h->epsilon);
    }
    if (gap_is_fixed(g) && gap_is_fixed(h)) {
        return gap_compare(ctx, gap_epsilon_index(ctx, g), gap_epsilon_index(ctx, h));
    }
    const int coarser = gap_compare(ctx, g->scale, h->scale);
    const int apart =
        sign_at_scale(ctx, num_sub(ctx, g->centre, h->centre), coarser > 0 ? g->scale : h->scale);
    if (apart != 0) {
        return apart;
    }
    return (coarser >= 0 ? g->sign : 0) - (coarser <= 0 ? h->sign : 0);
}

const gap *gap_furthest(onag_context *ctx, int direction, const gap *g, const gap *h)
{
    const int order = gap_compare(ctx, g, h);
    if (failed(ctx)) {
        return NULL;
    }
    return order * direction >= 0 ? g : h;
}
