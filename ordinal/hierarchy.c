/* The Hardy and fast-growing hierarchies. Few of their values can be written down, and each of
 * those is reached in a few steps, so the work lies in refusing the others early. */
#include "ordinal/ordinal.h"

#include "base/budget.h"

enum { MAX_STEPS = 2000 };

typedef struct descent {
    onag_context *ctx;
    int steps;
} descent;

static bool is_at_least(const ordinal *a, ulong n)
{
    return !ord_is_finite(a) || fmpz_cmp_ui(ord_finite_part(a), n) >= 0;
}

/* For fast_growing(level, n) and hardy(w^level, n). Term n of a fundamental sequence is at least n,
 * so from level 3 and n = 3 on, either is at least fast_growing(3, 3) > 2^400000000. A successor
 * level past 3 takes n = 2 there in one step. */
static bool take_step(descent *self, const ordinal *level, const ordinal *n)
{
    if (!stack_check(self->ctx)) {
        return false;
    }
    if ((is_at_least(level, 3) && is_at_least(n, 3)) ||
        (is_at_least(level, 4) && ord_is_successor(level) && is_at_least(n, 2))) {
        fail(self->ctx, ONAG_LIMIT,
             "this has over a hundred million digits, past the limit of %d bits in an integer",
             MAX_INTEGER_BITS);
    } else if (++self->steps > MAX_STEPS) {
        fail(self->ctx, ONAG_LIMIT, "past the limit of %d steps down a hierarchy", MAX_STEPS);
    }
    return !failed(self->ctx);
}

/* n*2^times. */
static const ordinal *doubled(onag_context *ctx, const ordinal *n, const fmpz_t times)
{
    return ord_is_zero(n)
               ? n
               : ord_mul(ctx, n, ord_pow(ctx, ord_from_ui(ctx, 2), ord_from_fmpz(ctx, times)));
}

static const ordinal *hardy(descent *self, const ordinal *a, const ordinal *n);

static const ordinal *hardy_of_term(descent *self, const ordinal_term *term, const ordinal *n)
{
    onag_context *ctx = self->ctx;
    if (ord_is_zero(term->exponent)) {
        return ord_add(ctx, n, ord_from_fmpz(ctx, &term->coefficient));
    }
    if (ord_is_one(term->exponent)) {
        return doubled(ctx, n, &term->coefficient);
    }
    const ordinal *power = ord_omega_power(ctx, term->exponent);
    for (ulong done = 0;
         fmpz_cmp_ui(&term->coefficient, done) > 0 && take_step(self, term->exponent, n); done++) {
        /* Term 1 of the sequence of a power is a power, all the way down to 1. */
        n = ord_is_one(n) ? ord_from_ui(ctx, 2) : hardy(self, ord_fundamental(ctx, power, n), n);
        if (failed(ctx) || ord_is_zero(n)) {
            break;
        }
    }
    return n;
}

/* hardy(a + b, n) is hardy(a, hardy(b, n)), where the sum absorbs nothing. */
static const ordinal *hardy(descent *self, const ordinal *a, const ordinal *n)
{
    for (size_t i = failed(self->ctx) ? 0 : a->count; i-- > 0 && budget_poll(self->ctx);) {
        n = hardy_of_term(self, &a->terms[i], n);
    }
    return failed(self->ctx) ? NULL : n;
}

static const ordinal *fast_growing(descent *self, const ordinal *a, const ordinal *n)
{
    onag_context *ctx = self->ctx;
    if (!take_step(self, a, n)) {
        return NULL;
    }
    /* At 1 each level applies a lower one once. */
    if (ord_is_zero(a) || ord_is_one(n)) {
        return ord_successor(ctx, n);
    }
    if (ord_is_limit(a)) {
        return fast_growing(self, ord_fundamental(ctx, a, n), n);
    }
    if (!is_at_least(a, 3)) {
        const fmpz once = 1;
        return doubled(ctx, n, ord_is_one(a) ? &once : ord_finite_part(n));
    }
    const ordinal *lower = ord_drop_last_power(ctx, a);
    const ordinal *result = n;
    for (ulong done = 0; fmpz_cmp_ui(ord_finite_part(n), done) > 0 && !failed(ctx); done++) {
        result = fast_growing(self, lower, result);
    }
    return result;
}

static bool require_finite(onag_context *ctx, const ordinal *n)
{
    if (!failed(ctx) && !ord_is_finite(n)) {
        fail(ctx, ONAG_DOMAIN, "the functions of a hierarchy take a natural number");
    }
    return !failed(ctx);
}

const ordinal *ord_hardy(onag_context *ctx, const ordinal *a, const ordinal *n)
{
    return require_finite(ctx, n) ? hardy(&(descent){.ctx = ctx}, a, n) : NULL;
}

const ordinal *ord_fast_growing(onag_context *ctx, const ordinal *a, const ordinal *n)
{
    return require_finite(ctx, n) ? fast_growing(&(descent){.ctx = ctx}, a, n) : NULL;
}
