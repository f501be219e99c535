/* Cantor's factorisation. The primes are the finite ones, w^(w^e), and w^e + 1 for e > 0. */
#include "ordinal/ordinal.h"

#include "base/budget.h"
#include "base/primes.h"
#include "base/sort.h"

static void push_copies(onag_context *ctx, object_list *primes, const ordinal *prime,
                        const fmpz_t copies)
{
    if (failed(ctx)) {
        return;
    }
    if (fmpz_cmp_ui(copies, MAX_ORDINAL_TERMS - primes->count) > 0) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d prime factors", MAX_ORDINAL_TERMS);
        return;
    }
    for (ulong left = fmpz_get_ui(copies); left > 0 && list_push(ctx, primes, prime); left--) {
    }
}

static int compare_items(onag_context *ctx, const void *first, const void *second)
{
    (void)ctx;
    return ord_compare(*(const ordinal *const *)first, *(const ordinal *const *)second);
}

static void push_finite_primes(onag_context *ctx, object_list *primes, const fmpz_t coefficient)
{
    if (failed(ctx) || fmpz_is_one(coefficient)) {
        return;
    }
    const size_t first = primes->count;
    fmpz_factor_t factors;
    fmpz_factor_init(factors);
    integer_factor(ctx, factors, coefficient);
    for (slong i = 0; i < factors->num; i++) {
        const fmpz copies = (fmpz)factors->exp[i];
        push_copies(ctx, primes, ord_from_fmpz(ctx, &factors->p[i]), &copies);
    }
    fmpz_factor_clear(factors);
    if (!failed(ctx)) {
        sort_items(ctx, (void *)(primes->items + first), primes->count - first, sizeof(void *),
                   compare_items);
    }
}

/* From the least term up, a = w^ek * ck * (w^(e(k-1) - ek) + 1) * c(k-1) * ... * c1. */
const object_list *ord_factor(onag_context *ctx, const ordinal *a)
{
    object_list *primes = list_new(ctx);
    if (failed(ctx)) {
        return NULL;
    }
    if (ord_is_zero(a)) {
        fail(ctx, ONAG_DOMAIN, "zero is not a product of primes");
        return NULL;
    }
    const ordinal *least = a->terms[a->count - 1].exponent;
    for (size_t i = 0; i < least->count && budget_poll(ctx); i++) {
        const ordinal *prime = ord_omega_power(ctx, ord_omega_power(ctx, least->terms[i].exponent));
        push_copies(ctx, primes, prime, &least->terms[i].coefficient);
    }
    for (size_t i = a->count; i-- > 0 && budget_poll(ctx);) {
        push_finite_primes(ctx, primes, &a->terms[i].coefficient);
        if (i > 0) {
            const fmpz once = 1;
            const ordinal *step = ord_sub(ctx, a->terms[i - 1].exponent, a->terms[i].exponent);
            push_copies(ctx, primes, ord_successor(ctx, ord_omega_power(ctx, step)), &once);
        }
    }
    return failed(ctx) ? NULL : primes;
}
