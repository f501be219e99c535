/* Fundamental sequences: Wainer's below epsilon(0), and the usual ones of Veblen's hierarchy. */
#include "ordinal/ordinal.h"

#include "base/budget.h"

/* Applies Veblen's function n times, through the argument at `slot`. The depth limit ends a long
 * loop. */
static const ordinal *iterate(onag_context *ctx, const ordinal **row, size_t count, size_t slot,
                              const fmpz_t n)
{
    const size_t mark = pool_mark(ctx);
    for (ulong done = 0; fmpz_cmp_ui(n, done) > 0 && budget_poll(ctx); done++) {
        row[slot] = pool_keep(ctx, mark, ord_veblen_of(ctx, row, count));
    }
    return row[slot];
}

static const ordinal *approach_atom(onag_context *ctx, const ordinal *atom, const ordinal *n)
{
    const size_t count = atom->arguments->count;
    const ordinal **row = pool_array(ctx, count, sizeof(const ordinal *));
    if (row == NULL) {
        return NULL;
    }
    size_t level = 0; /* the last argument other than zero, before the index */
    for (size_t i = 0; i < count; i++) {
        row[i] = atom->arguments->items[i];
        level = i + 1 < count && !ord_is_zero(row[i]) ? i : level;
    }
    const ordinal *index = row[count - 1];
    if (ord_is_limit(index)) {
        row[count - 1] = ord_fundamental(ctx, index, n);
        return ord_veblen_of(ctx, row, count);
    }
    /* Start just above the previous fixed point of this level. */
    if (!ord_is_zero(index)) {
        row[count - 1] = ord_drop_last_power(ctx, index);
        const ordinal *start = ord_successor(ctx, ord_veblen_of(ctx, row, count));
        row[count - 1] = ord_from_ui(ctx, 0);
        row[level + 1] = start;
    }
    if (ord_is_limit(row[level])) {
        row[level] = ord_fundamental(ctx, row[level], n);
        return ord_veblen_of(ctx, row, count);
    }
    row[level] = ord_drop_last_power(ctx, row[level]);
    return iterate(ctx, row, count, level + 1, ord_finite_part(n));
}

/* Term n of the sequence of w^exponent. */
static const ordinal *approach_power(onag_context *ctx, const ordinal *exponent, const ordinal *n)
{
    if (ord_is_atom(exponent)) {
        return approach_atom(ctx, exponent, n);
    }
    if (ord_is_limit(exponent)) {
        return ord_omega_power(ctx, ord_fundamental(ctx, exponent, n));
    }
    return ord_monomial(ctx, ord_drop_last_power(ctx, exponent), ord_finite_part(n));
}

const ordinal *ord_fundamental(onag_context *ctx, const ordinal *a, const ordinal *n)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (!ord_is_limit(a)) {
        fail(ctx, ONAG_DOMAIN, "only a limit ordinal has a fundamental sequence, and this is %s",
             ord_is_zero(a) ? "zero" : "a successor");
        return NULL;
    }
    if (!ord_is_finite(n)) {
        fail(ctx, ONAG_DOMAIN, "the index into a fundamental sequence must be finite");
        return NULL;
    }
    return ord_add(ctx, ord_drop_last_power(ctx, a),
                   approach_power(ctx, a->terms[a->count - 1].exponent, n));
}
