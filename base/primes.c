#include "base/primes.h"

#include "base/budget.h"

enum {
    TRIAL_PRIMES = 3512,
    /* A proof of primality cannot be interrupted; this size keeps it to a second or two. */
    MAX_COFACTOR_BITS = 1024,
    FIRST_BOUND = 100,
    SECOND_STAGE_RATIO = 100,
    /* Steps of the curves' first stages, several times what finds a factor of 72 or 48 bits. */
    SMALL_COFACTOR_BITS = 144,
    SMALL_COFACTOR_STEPS = 30000000,
    LARGE_COFACTOR_STEPS = 600000,
};

static void take_small_primes(onag_context *ctx, fmpz_factor_t primes, fmpz_t n)
{
    ulong p = 2;
    for (int tried = 0; tried < TRIAL_PRIMES && fmpz_cmp_ui(n, p * p) >= 0 && budget_poll(ctx);
         tried++) {
        const fmpz prime = (fmpz)p;
        const slong copies = fmpz_remove(n, n, &prime);
        if (copies > 0) {
            _fmpz_factor_append_ui(primes, p, (ulong)copies);
        }
        p = n_nextprime(p, 1);
    }
}

/* Lenstra's elliptic curves, one at a time so that the budgets are seen, with a rising bound. */
static bool find_divisor(onag_context *ctx, fmpz_t divisor, const fmpz_t n)
{
    flint_rand_t curves;
    flint_randinit(curves);
    bool is_found = false;
    slong steps = fmpz_bits(n) <= SMALL_COFACTOR_BITS ? SMALL_COFACTOR_STEPS : LARGE_COFACTOR_STEPS;
    for (ulong bound = FIRST_BOUND; !is_found && steps > 0 && budget_poll(ctx);
         bound += n_sqrt(bound)) {
        is_found = fmpz_factor_ecm(divisor, 1, bound, SECOND_STAGE_RATIO * bound, curves, n) != 0 &&
                   fmpz_cmp_ui(divisor, 1) > 0 && fmpz_cmp(divisor, n) < 0 &&
                   fmpz_divisible(n, divisor);
        steps -= (slong)bound;
    }
    flint_randclear(curves);
    return is_found;
}

/* Appends the factors of n^copies, where n has no small ones. False if they are not all found. */
static bool split(onag_context *ctx, fmpz_factor_t primes, const fmpz_t n, ulong copies)
{
    if (fmpz_abs_fits_ui(n)) {
        n_factor_t word;
        n_factor_init(&word);
        n_factor(&word, fmpz_get_ui(n), 1);
        for (int i = 0; i < word.num; i++) {
            _fmpz_factor_append_ui(primes, word.p[i], copies * (ulong)word.exp[i]);
        }
        return true;
    }
    if (fmpz_bits(n) > MAX_COFACTOR_BITS || !budget_poll(ctx)) {
        return false;
    }
    if (fmpz_is_probabprime(n) && fmpz_is_prime(n) == 1) {
        _fmpz_factor_append(primes, n, copies);
        return true;
    }
    fmpz_t part;
    fmpz_init(part);
    const int power = fmpz_is_perfect_power(part, n);
    bool is_split = false;
    if (power > 1) {
        is_split = split(ctx, primes, part, copies * (ulong)power);
    } else if (find_divisor(ctx, part, n) && split(ctx, primes, part, copies)) {
        fmpz_divexact(part, n, part);
        is_split = split(ctx, primes, part, copies);
    }
    fmpz_clear(part);
    return is_split;
}

void integer_factor(onag_context *ctx, fmpz_factor_t primes, const fmpz_t n)
{
    fmpz_t rest;
    fmpz_init_set(rest, n);
    take_small_primes(ctx, primes, rest);
    if (!failed(ctx) && !fmpz_is_one(rest) && !split(ctx, primes, rest, 1)) {
        fail(ctx, ONAG_LIMIT, "past the limit of factoring: an integer of %lu bits did not split",
             (unsigned long)fmpz_bits(rest));
    }
    fmpz_clear(rest);
}
