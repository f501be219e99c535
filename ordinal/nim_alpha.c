/* For an odd prime p, alpha is the least nimber that has no pth root among the earlier generators.
 * Lenstra (On the algebraic closure of two, 1977) showed that it is kappa(f) + m, where f is the
 * order of 2 modulo p, kappa(f) is the least nimber whose degree f divides, and m is finite. */
#include "ordinal/nim_tower.h"

/* The excess m of the odd primes from 3 to 577: OEIS A380496, which Aaron N. Siegel entered from
 * the work of Conway, Lenstra, Le Bruyn, himself and others. Finding one is slow, so they are
 * tabled. */
static const unsigned char excess[] = {
    0, 0, 1, 1, 0, 0, 4, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 1, 0, 1,
    0, 0, 1, 0, 1, 0, 1, 0, 1, 4, 1, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 1, 0,
    1, 1, 0, 1, 0, 1, 0, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0, 0, 1, 1, 1, 0, 0, 0, 0,
    1, 0, 1, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0};

enum { KNOWN_PRIMES = sizeof excess / sizeof *excess };

static nim_generator generator_of(ulong prime, ulong height)
{
    return (nim_generator){.rank = n_prime_pi(prime) - 2, .height = height, .prime = prime};
}

/* The degree over the field of two elements. That of an alpha or a kappa, a sum of generators and
 * a finite nimber, is the least common multiple of theirs. */
static ulong degree_of_sum(const nim_tower *tower, const nim_element *sum)
{
    if (sum->count == 0) {
        return UWORD(1) << FLINT_CLOG2(FLINT_MAX(fmpz_bits(&sum->finite), 1));
    }
    const nim_generator g = sum->generator;
    const ulong first =
        n_pow(g.prime, g.height + 1) * degree_of_sum(tower, tower->alphas->items[g.rank]);
    const ulong rest = degree_of_sum(tower, sum->coefficients[0]);
    return first / n_gcd(first, rest) * rest;
}

/* Takes the prime powers of the degree from the greatest prime down, and adds the generator of each
 * that the sum so far lacks. */
static const nim_element *kappa(const nim_tower *tower, ulong degree)
{
    n_factor_t factors;
    n_factor_init(&factors);
    n_factor(&factors, degree, 1);
    const nim_element *sum = tower->zero;
    for (int i = factors.num; i-- > 0 && !failed(tower->ctx);) {
        const ulong copies = (ulong)factors.exp[i];
        const ulong power = n_pow(factors.p[i], copies);
        if (degree_of_sum(tower, sum) % power == 0) {
            continue;
        }
        fmpz fermat = 0;
        fmpz_setbit(&fermat, power / 2);
        sum = nim_add(tower, sum,
                      factors.p[i] == 2 ? nim_finite(tower, &fermat)
                                        : nim_monomial(tower, tower->one,
                                                       generator_of(factors.p[i], copies - 1), 1));
        fmpz_clear(&fermat);
    }
    return sum;
}

static ulong order_of_two(ulong prime)
{
    ulong order = 1;
    for (ulong power = 2; power != 1; power = 2 * power % prime) {
        order++;
    }
    return order;
}

nim_generator nim_reach(const nim_tower *tower, const fmpz_t rank)
{
    if (fmpz_cmp_ui(rank, KNOWN_PRIMES) >= 0) {
        fail(tower->ctx, ONAG_UNSUPPORTED,
             "nim products from w^(w^%d) on need Lenstra's excess for a prime past %lu, which is "
             "not "
             "known here",
             KNOWN_PRIMES, (unsigned long)n_nth_prime(KNOWN_PRIMES + 1));
        return (nim_generator){0};
    }
    const ulong wanted = fmpz_get_ui(rank);
    while (!failed(tower->ctx) && tower->alphas->count <= wanted) {
        const size_t next = tower->alphas->count;
        /* Where the excess is not 0, no finite part of kappa shares a bit with it. */
        const nim_element *alpha = nim_add(tower, kappa(tower, order_of_two(n_nth_prime(next + 2))),
                                           nim_finite(tower, &(fmpz){excess[next]}));
        list_push(tower->ctx, tower->alphas, alpha);
    }
    return (nim_generator){.rank = wanted, .prime = n_nth_prime(wanted + 2)};
}
