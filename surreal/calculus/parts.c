/* The parts of a normal form that have names. */
#include <onag/calculus.h>

#include "surreal/field/number.h"

static const onag_number *part_of(onag_context *ctx, const onag_number *x, onag_part part)
{
    const onag_number *zero = num_zero(ctx);
    term leading;
    switch (part) {
    case ONAG_LEADING_TERM:
        return num_leading(ctx, &leading, x) ? num_from_terms(ctx, &leading, 1) : zero;
    case ONAG_LEADING_EXPONENT:
        if (num_leading(ctx, &leading, x)) {
            return leading.exponent;
        }
        fail(ctx, ONAG_DOMAIN, "0 has no terms, so it has no leading exponent");
        return NULL;
    case ONAG_INFINITE_PART:
        return num_head(ctx, x, zero);
    case ONAG_REAL_PART:
        return num_coefficient(ctx, x, zero);
    case ONAG_INFINITESIMAL_PART:
        return num_sub(ctx, x, num_add(ctx, num_head(ctx, x, zero), num_coefficient(ctx, x, zero)));
    }
    fail(ctx, ONAG_DOMAIN, "there is no part %d", (int)part);
    return NULL;
}

onag_status onag_number_part(onag_context *ctx, onag_number **out, const onag_number *x,
                             onag_part part)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, (void *)out, num_settle(ctx, part_of(ctx, x, part)));
}

onag_status onag_number_coefficient(onag_context *ctx, onag_number **out, const onag_number *x,
                                    const onag_number *exponent)
{
    RETURN_IF_NULL(ctx, out, x, exponent);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, (void *)out, num_coefficient(ctx, x, exponent));
}

onag_status onag_number_is_omnific(onag_context *ctx, bool *out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    const bool is_omnific = num_equal(ctx, x, num_floor(ctx, x));
    if (!failed(ctx)) {
        *out = is_omnific;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}
