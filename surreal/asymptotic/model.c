#include "surreal/asymptotic/model.h"

#include "base/budget.h"
#include "base/sort.h"

static const model no_parts;

model model_needs(modeller *work, remedy wanted)
{
    if (!failed(work->ctx)) {
        work->wanted = wanted;
        fail(work->ctx, ONAG_UNDECIDED, "no expansion was found that holds from some index on");
    }
    return no_parts;
}

/* ---- Parts ---- */

part part_exact(onag_context *ctx, const onag_number *coefficient, const onag_number *exponent)
{
    return (part){exponent, coefficient, interval_of_real(ctx, coefficient), false};
}

part part_varying(interval size, const onag_number *exponent)
{
    return (part){exponent, NULL, size, true};
}

part part_times(onag_context *ctx, part x, part y)
{
    return (part){num_add(ctx, x.exponent, y.exponent),
                  x.exact != NULL && y.exact != NULL ? num_mul(ctx, x.exact, y.exact) : NULL,
                  interval_mul(x.size, y.size), x.varies || y.varies};
}

/* Of one exponent. */
static part part_plus(onag_context *ctx, part x, part y)
{
    part sum = {x.exponent,
                x.exact != NULL && y.exact != NULL ? num_add(ctx, x.exact, y.exact) : NULL,
                interval_add(x.size, y.size), x.varies || y.varies};
    return sum.exact != NULL && interval_sign(sum.size) == 0
               ? part_exact(ctx, sum.exact, sum.exponent)
               : sum;
}

/* The range of the parts over a monomial that none of them exceeds. */
static interval size_over(modeller *work, const part *parts, size_t count,
                          const onag_number *exponent)
{
    interval total = interval_of_long(0);
    for (size_t i = 0; i < count && budget_poll(work->ctx); i++) {
        const interval ratio =
            monomial_range(work, num_sub(work->ctx, parts[i].exponent, exponent));
        total = interval_add(total, interval_mul(parts[i].size, ratio));
    }
    return total;
}

static int by_exponent(onag_context *ctx, const void *first, const void *second)
{
    return num_compare(ctx, ((const part *)second)->exponent, ((const part *)first)->exponent);
}

/* Sorts the parts and joins like ones. The remainder takes in all from the first that varies, or
 * that is past the order. */
static model collected(modeller *work, part *parts, size_t count)
{
    onag_context *ctx = work->ctx;
    if (failed(ctx) || parts == NULL ||
        !sort_items(ctx, parts, count, sizeof *parts, by_exponent)) {
        return no_parts;
    }
    size_t kept = 0;
    for (size_t i = 0; i < count && !failed(ctx);) {
        part sum = parts[i++];
        while (i < count && num_equal(ctx, parts[i].exponent, sum.exponent)) {
            sum = part_plus(ctx, sum, parts[i++]);
        }
        if (interval_is_zero(sum.size)) {
            continue;
        }
        if (sum.varies || kept == work->order) {
            const interval rest = size_over(work, parts + i, count - i, sum.exponent);
            sum = part_varying(interval_add(sum.size, rest), sum.exponent);
            i = count;
        }
        if (!interval_is_known(sum.size)) {
            model_needs(work, LATER_START);
        }
        parts[kept++] = sum;
    }
    return failed(ctx) ? no_parts : (model){kept, parts};
}

/* ---- Arithmetic ---- */

model model_of_part(modeller *work, part x)
{
    part *parts = pool_array(work->ctx, 1, sizeof *parts);
    if (parts != NULL) {
        *parts = x;
    }
    return collected(work, parts, 1);
}

model model_constant(modeller *work, const onag_number *x)
{
    return model_of_part(work, part_exact(work->ctx, x, num_zero(work->ctx)));
}

model model_scaled(modeller *work, model x, part by)
{
    return model_mul(work, x, model_of_part(work, by));
}

model model_add(modeller *work, model x, model y)
{
    part *parts = pool_array(work->ctx, x.count + y.count, sizeof *parts);
    for (size_t i = 0; parts != NULL && i < x.count + y.count; i++) {
        parts[i] = i < x.count ? x.parts[i] : y.parts[i - x.count];
    }
    return collected(work, parts, x.count + y.count);
}

model model_sub(modeller *work, model x, model y)
{
    return model_add(work, x,
                     model_mul(work, y, model_constant(work, num_from_long(work->ctx, -1))));
}

model model_mul(modeller *work, model x, model y)
{
    part *parts = pool_array(work->ctx, x.count * y.count, sizeof *parts);
    for (size_t i = 0; i < x.count && budget_poll(work->ctx); i++) {
        for (size_t j = 0; j < y.count; j++) {
            /* So many products are above this one that its exact value is not worth having. */
            const part factor = i + j >= work->order
                                    ? part_varying(y.parts[j].size, y.parts[j].exponent)
                                    : y.parts[j];
            parts[i * y.count + j] = part_times(work->ctx, x.parts[i], factor);
        }
    }
    return collected(work, parts, x.count * y.count);
}

model model_below(modeller *work, model x, const onag_number *exponent)
{
    while (x.count > 0 && num_compare(work->ctx, x.parts->exponent, exponent) >= 0) {
        x = (model){x.count - 1, x.parts + 1};
    }
    return x;
}

/* ---- What a model proves ---- */

interval model_range(modeller *work, model x)
{
    if (x.count == 0) {
        return interval_of_long(0);
    }
    const onag_number *lead = x.parts->exponent;
    if (num_is_zero(lead)) {
        return interval_add(x.parts->size, model_range(work, (model){x.count - 1, x.parts + 1}));
    }
    return interval_mul(size_over(work, x.parts, x.count, lead), monomial_range(work, lead));
}

int model_sign(modeller *work, model x)
{
    if (x.count == 0) {
        return 0;
    }
    const int sign = interval_sign(size_over(work, x.parts, x.count, x.parts->exponent));
    if (sign == 0) {
        model_needs(work, interval_sign(x.parts->size) != 0 ? LATER_START : MORE_PARTS);
    }
    return failed(work->ctx) ? 0 : sign;
}

/* ---- Attempts ---- */

enum { FIRST_ORDER = 3, LAST_ORDER = 12, FIRST_START_BITS = 2, LAST_START_BITS = 2000 };

bool model_until_proved(modeller *work, model_attempt *attempt, void *data)
{
    if (failed(work->ctx)) {
        return false;
    }
    work->order = FLINT_MAX(work->order, FIRST_ORDER);
    work->start_bits = FLINT_MAX(work->start_bits, FIRST_START_BITS);
    for (;;) {
        work->wanted = NO_REMEDY;
        attempt(work, data);
        if (work->wanted == NO_REMEDY || !recover(work->ctx, ONAG_UNDECIDED)) {
            return !failed(work->ctx);
        }
        if (work->wanted == MORE_PARTS ? work->order >= LAST_ORDER
                                       : work->start_bits >= LAST_START_BITS) {
            return false;
        }
        if (work->wanted == MORE_PARTS) {
            work->order *= 2;
        } else {
            work->start_bits += FLINT_MAX(2, work->start_bits / 4);
            work->monomials = NULL;
        }
    }
}
