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
    EASY_STEPS = 10000, /* for a factor of 32 bits */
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
static bool find_divisor(onag_context *ctx, fmpz_t divisor, const fmpz_t n, slong steps)
{
    flint_rand_t curves;
    flint_randinit(curves);
    bool is_found = false;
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

/* Appends the factors of n^copies, where n has no small ones. False if they are not all found,
 * unless only the easy ones are wanted: then a hard part is appended whole. */
static bool split(onag_context *ctx, fmpz_factor_t primes, const fmpz_t n, ulong copies,
                  bool only_easy)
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
    const bool is_tried = fmpz_bits(n) <= MAX_COFACTOR_BITS && budget_poll(ctx);
    if (is_tried ? fmpz_is_probabprime(n) && (only_easy || fmpz_is_prime(n) == 1) : only_easy) {
        _fmpz_factor_append(primes, n, copies);
        return true;
    }
    if (!is_tried) {
        return false;
    }
    const slong steps = only_easy                             ? EASY_STEPS
                        : fmpz_bits(n) <= SMALL_COFACTOR_BITS ? SMALL_COFACTOR_STEPS
                                                              : LARGE_COFACTOR_STEPS;
    fmpz_t part;
    fmpz_init(part);
    const int power = fmpz_is_perfect_power(part, n);
    bool is_split = only_easy;
    if (power > 1) {
        is_split = split(ctx, primes, part, copies * (ulong)power, only_easy);
    } else if (find_divisor(ctx, part, n, steps) && split(ctx, primes, part, copies, only_easy)) {
        fmpz_divexact(part, n, part);
        is_split = split(ctx, primes, part, copies, only_easy);
    } else if (only_easy) {
        _fmpz_factor_append(primes, n, copies);
    }
    fmpz_clear(part);
    return is_split;
}

static void find_factors(onag_context *ctx, fmpz_factor_t primes, const fmpz_t n, bool only_easy)
{
    fmpz_t rest;
    fmpz_init(rest);
    fmpz_abs(rest, n);
    if (!fmpz_abs_fits_ui(rest)) {
        take_small_primes(ctx, primes, rest);
    }
    if (!failed(ctx) && !fmpz_is_one(rest) && !split(ctx, primes, rest, 1, only_easy)) {
        fail(ctx, ONAG_LIMIT, "past the limit of factoring: an integer of %lu bits did not split",
             (unsigned long)fmpz_bits(rest));
    }
    fmpz_clear(rest);
}

void integer_factor(onag_context *ctx, fmpz_factor_t primes, const fmpz_t n)
{
    find_factors(ctx, primes, n, false);
}

void integer_easy_factors(onag_context *ctx, fmpz_factor_t factors, const fmpz_t n)
{
    factors->sign = 1;
    find_factors(ctx, factors, n, true);
    fmpz_factor_refine(factors, factors);
}
