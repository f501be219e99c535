/* Fundamental sequences: Wainer's below epsilon(0), and the usual ones of Veblen's hierarchy. */
#include "ordinal/ordinal.h"

#include "base/budget.h"

/* Applies Veblen's function of that level n times. The depth limit ends a long loop. */
static const ordinal *iterate(onag_context *ctx, const ordinal *level, const ordinal *start,
                              const fmpz_t n)
{
    const size_t mark = pool_mark(ctx);
    const ordinal *a = start;
    for (ulong done = 0; fmpz_cmp_ui(n, done) > 0 && budget_poll(ctx); done++) {
        a = pool_keep(ctx, mark, ord_veblen(ctx, level, a));
    }
    return a;
}

static const ordinal *approach_atom(onag_context *ctx, const ordinal *atom, const ordinal *n)
{
    const ordinal *level = atom->level;
    const ordinal *index = atom->index;
    if (ord_is_limit(index)) {
        return ord_veblen(ctx, level, ord_fundamental(ctx, index, n));
    }
    /* Start just above the previous fixed point of this level. */
    const ordinal *start =
        ord_is_zero(index)
            ? index
            : ord_successor(ctx, ord_veblen(ctx, level, ord_drop_last_power(ctx, index)));
    if (ord_is_limit(level)) {
        return ord_veblen(ctx, ord_fundamental(ctx, level, n), start);
    }
    return iterate(ctx, ord_drop_last_power(ctx, level), start, ord_finite_part(n));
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
