/* Goodstein's sequences. A value is kept as its hereditary expansion with w for the base, which a
 * change of base leaves alone; so a finite part of c is used up by c steps, taken at once. */
#include "ordinal/ordinal.h"

#include "base/budget.h"

static const ordinal *hereditary_binary(onag_context *ctx, const fmpz_t n)
{
    const fmpz one = 1;
    ordinal *expansion = ord_draft(ctx, fmpz_popcnt(n));
    for (fmpz bit = (fmpz)fmpz_bits(n); bit-- > 0 && stack_check(ctx);) {
        if (fmpz_tstbit(n, (ulong)bit)) {
            ord_append(ctx, expansion, hereditary_binary(ctx, &bit), &one);
        }
    }
    return ord_seal(ctx, expansion);
}

static const ordinal *evaluate(onag_context *ctx, const ordinal *a, const ordinal *base);

/* The value of terms `first` to `end`, over the power of the last. Halving balances the products.
 */
static const ordinal *evaluate_terms(onag_context *ctx, const ordinal *a, size_t first, size_t end,
                                     const ordinal *base)
{
    if (end - first == 1 || !stack_check(ctx)) {
        return ord_from_fmpz(ctx, &a->terms[first].coefficient);
    }
    const size_t mark = pool_mark(ctx);
    const size_t middle = first + (end - first) / 2;
    const ordinal *gap = ord_sub(ctx, evaluate(ctx, a->terms[middle - 1].exponent, base),
                                 evaluate(ctx, a->terms[end - 1].exponent, base));
    const ordinal *shift = ord_pow(ctx, base, gap);
    const ordinal *high = ord_mul(ctx, evaluate_terms(ctx, a, first, middle, base), shift);
    return pool_keep(ctx, mark, ord_add(ctx, high, evaluate_terms(ctx, a, middle, end, base)));
}

/* The natural number that a becomes with the base for w. */
static const ordinal *evaluate(onag_context *ctx, const ordinal *a, const ordinal *base)
{
    if (!stack_check(ctx) || ord_is_finite(a)) {
        return a;
    }
    const ordinal *unit = ord_pow(ctx, base, evaluate(ctx, a->terms[a->count - 1].exponent, base));
    return ord_mul(ctx, evaluate_terms(ctx, a, 0, a->count, base), unit);
}

/* The expansion of one less than the value of a > 0. A last power w^e gives way to every lower
 * power that the base can write, each with the greatest digit. */
static const ordinal *decrement(onag_context *ctx, const ordinal *a, const ordinal *base)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    const size_t mark = pool_mark(ctx);
    const ordinal *exponent = a->terms[a->count - 1].exponent;
    const ordinal *places = evaluate(ctx, exponent, base);
    const ordinal *digit = ord_drop_last_power(ctx, base);
    if (failed(ctx)) {
        return NULL;
    }
    const fmpz *count = ord_finite_part(places);
    ordinal *lower = ord_draft(ctx, fmpz_abs_fits_ui(count) ? fmpz_get_ui(count) : SIZE_MAX);
    while (!failed(ctx) && !ord_is_zero(exponent)) {
        exponent = decrement(ctx, exponent, base);
        ord_append(ctx, lower, exponent, ord_finite_part(digit));
    }
    return pool_keep(ctx, mark, ord_add(ctx, ord_drop_last_power(ctx, a), ord_seal(ctx, lower)));
}

const ordinal *ord_goodstein(onag_context *ctx, const ordinal *n, const ordinal *steps)
{
    if (!failed(ctx) && !(ord_is_finite(n) && ord_is_finite(steps))) {
        fail(ctx, ONAG_DOMAIN, "a Goodstein sequence needs a finite start and finitely many steps");
    }
    const ordinal *base = ord_from_ui(ctx, 2);
    const ordinal *last_base = ord_add(ctx, steps, base);
    if (failed(ctx) || ord_is_zero(steps)) {
        return failed(ctx) ? NULL : n;
    }
    const ordinal *a = hereditary_binary(ctx, ord_finite_part(n));
    /* Every other pass about doubles the base. */
    const size_t mark = pool_mark(ctx);
    while (budget_poll(ctx) && !ord_is_zero(a) && ord_compare(base, last_base) < 0) {
        const ordinal *stride = ord_from_ui(ctx, 1);
        if (ord_is_limit(a)) {
            a = decrement(ctx, a, ord_successor(ctx, base));
        } else {
            const ordinal *units = ord_slice(ctx, a, a->count - 1, a->count);
            const ordinal *left = ord_sub(ctx, last_base, base);
            stride = failed(ctx) || ord_compare(units, left) < 0 ? units : left;
            a = ord_add(ctx, ord_slice(ctx, a, 0, a->count - 1), ord_sub(ctx, units, stride));
        }
        base = object_retain(ord_add(ctx, base, stride));
        a = pool_keep(ctx, mark, a);
        base = pool_adopt(ctx, base);
    }
    return evaluate(ctx, a, last_base);
}
