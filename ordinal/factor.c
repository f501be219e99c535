/* Cantor's factorisation. The primes are the finite ones, w^(w^e), and w^e + 1 for e > 0. */
#include "ordinal/ordinal.h"

#include "base/budget.h"
#include "base/sort.h"

#include <flint/fmpz_factor.h>

/* FLINT's searches cannot be interrupted; these sizes keep each to a second or two. */
enum {
    TRIAL_PRIMES = 3512,
    MAX_COFACTOR_BITS = 1024,
    SMALL_COFACTOR_BITS = 144,
    SMALL_SEARCH_BITS = 72,
    LARGE_SEARCH_BITS = 48,
};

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

/* Takes the small primes out of n. */
static void push_small_primes(onag_context *ctx, object_list *primes, fmpz_t n)
{
    ulong p = 2;
    for (int tried = 0; tried < TRIAL_PRIMES && fmpz_cmp_ui(n, p * p) >= 0 && budget_poll(ctx);
         tried++) {
        const fmpz prime = (fmpz)p;
        const fmpz copies = fmpz_remove(n, n, &prime);
        if (copies > 0) {
            push_copies(ctx, primes, ord_from_ui(ctx, p), &copies);
        }
        p = n_nextprime(p, 1);
    }
}

/* Elliptic curves split what trial division has left, and each factor is proved prime. */
static void push_large_primes(onag_context *ctx, object_list *primes, const fmpz_t n)
{
    const ulong bits = fmpz_bits(n);
    fmpz_factor_t factors;
    fmpz_factor_init(factors);
    const slong search_bits = bits <= SMALL_COFACTOR_BITS ? SMALL_SEARCH_BITS : LARGE_SEARCH_BITS;
    bool is_split = bits <= MAX_COFACTOR_BITS && fmpz_factor_smooth(factors, n, search_bits, 0);
    for (slong i = 0; is_split && i < factors->num && budget_poll(ctx); i++) {
        const fmpz copies = (fmpz)factors->exp[i];
        is_split = fmpz_is_prime(&factors->p[i]) == 1;
        push_copies(ctx, primes, ord_from_fmpz(ctx, &factors->p[i]), &copies);
    }
    if (!is_split) {
        fail(ctx, ONAG_LIMIT, "past the limit of factoring: an integer of %lu bits did not split",
             (unsigned long)bits);
    }
    fmpz_factor_clear(factors);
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
    fmpz_t n;
    fmpz_init_set(n, coefficient);
    push_small_primes(ctx, primes, n);
    if (!failed(ctx) && !fmpz_is_one(n)) {
        push_large_primes(ctx, primes, n);
    }
    fmpz_clear(n);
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
