/* The ordinals below w^w^w under nim operations. */
#include "tests/support/support.h"

#include "ordinal/ordinal.h"

static const ordinal *natural(long n)
{
    return ord_from_ui(ctx, (ulong)n);
}

static const ordinal *power(const ordinal *a, const fmpz_t n)
{
    mpz_t exponent;
    mpz_init(exponent);
    fmpz_get_mpz(exponent, n);
    onag_ordinal *out = NULL;
    OK(onag_ordinal_nim_pow(ctx, &out, a, exponent));
    mpz_clear(exponent);
    return pool_adopt(ctx, out);
}

static bool are_equal(const ordinal *a, const ordinal *b)
{
    OK(finish(ctx));
    return ord_compare(a, b) == 0;
}

/* w^(w^rank) */
static const ordinal *generator(long rank)
{
    return ord_omega_power(ctx, ord_omega_power(ctx, natural(rank)));
}

static const ordinal *random_nimber(long most_rank)
{
    const ordinal *sum = natural(random_between(1, 15));
    for (long i = random_between(1, 3); i > 0; i--) {
        const ordinal *exponent = ord_add(
            ctx,
            ord_monomial(ctx, natural(random_between(1, most_rank)), &(fmpz){random_between(0, 4)}),
            natural(random_between(1, 8)));
        sum = ord_nim_add(ctx, sum, ord_monomial(ctx, exponent, &(fmpz){random_between(1, 300)}));
    }
    return sum;
}

START_TEST(the_ring_laws_hold)
{
    for (int i = 0; i < 150; i++) {
        const long most_rank = random_between(1, 60);
        const ordinal *a = random_nimber(most_rank);
        const ordinal *b = random_nimber(most_rank);
        const ordinal *c = ord_nim_mul(ctx, random_nimber(most_rank), power(a, &(fmpz){4}));
        const ordinal *ab = ord_nim_mul(ctx, a, b);
        EXPECT(are_equal(ab, ord_nim_mul(ctx, b, a)), "not commutative");
        EXPECT(are_equal(ord_nim_mul(ctx, ab, c), ord_nim_mul(ctx, a, ord_nim_mul(ctx, b, c))),
               "not associative");
        EXPECT(are_equal(ord_nim_mul(ctx, a, ord_nim_add(ctx, b, c)),
                         ord_nim_add(ctx, ab, ord_nim_mul(ctx, a, c))),
               "not distributive");
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(inverses_and_powers_agree_with_products)
{
    for (int i = 0; i < 30; i++) {
        const ordinal *a = random_nimber(2);
        const fmpz m = random_between(-9, 40);
        const fmpz n = random_between(0, 40);
        EXPECT(are_equal(ord_nim_mul(ctx, a, ord_nim_inv(ctx, a)), natural(1)), "no inverse");
        EXPECT(are_equal(ord_nim_mul(ctx, power(a, &m), power(a, &n)), power(a, &(fmpz){m + n})),
               "powers %ld and %ld", (long)m, (long)n);
        pool_drain(ctx, 0);
    }
}
END_TEST

/* In its own field, of degree d, x is a pth power unless p divides 2^d - 1 and x^((2^d - 1)/p) is
 * not 1. Extensions by earlier generators have degrees prime to p, and bring no new roots. */
static bool has_root(const ordinal *x, ulong prime)
{
    fmpz_t units;
    fmpz_init_set_ui(units, 2);
    for (const ordinal *image = power(x, &(fmpz){2}); !are_equal(image, x);) {
        image = power(image, &(fmpz){2});
        fmpz_mul_2exp(units, units, 1);
    }
    fmpz_sub_ui(units, units, 1);
    bool is_power = fmpz_fdiv_ui(units, prime) != 0;
    if (!is_power) {
        fmpz_divexact_ui(units, units, prime);
        is_power = are_equal(power(x, units), natural(1));
    }
    fmpz_clear(units);
    return is_power;
}

/* The search uses only the generators of earlier primes, so it finds each excess afresh. */
START_TEST(each_small_alpha_is_the_first_without_a_root)
{
    const ulong prime = n_nth_prime((ulong)_i + 2);
    const ordinal *alpha = power(generator(_i), &(fmpz){(slong)prime});
    const ordinal *limit = ord_slice(ctx, alpha, 0, alpha->count - ord_is_successor(alpha));
    const ordinal *first = ord_is_zero(limit) ? natural(1) : limit;
    while (has_root(first, prime)) {
        first = ord_successor(ctx, first);
    }
    EXPECT(are_equal(first, alpha), "the alpha of %lu", (unsigned long)prime);
    pool_drain(ctx, 0);
}
END_TEST

static onag_status invert_a_sum(void)
{
    onag_ordinal *a = NULL;
    onag_ordinal *b = NULL;
    onag_status status = onag_ordinal_parse(ctx, &a, "w^(w*2 + 1)*3 + w^w + w*5");
    status = status != ONAG_OK ? status : onag_ordinal_nim_inv(ctx, &b, a);
    status = status != ONAG_OK ? status : onag_ordinal_nim_mul(ctx, &b, a, b);
    EXPECT(status != ONAG_OK || ord_is_one(b), "a wrong inverse");
    onag_ordinal_release(ctx, a);
    onag_ordinal_release(ctx, b);
    return status;
}

START_TEST(faults_leave_nothing_behind)
{
    sweep_faults(invert_a_sum);
}
END_TEST

Suite *test_suite(void)
{
    enum { PRIMES_TO_43 = 13 };
    Suite *suite = suite_create("nim field");
    TCase *tests = add_case(suite, "nim field");
    tcase_add_test(tests, the_ring_laws_hold);
    tcase_add_test(tests, inverses_and_powers_agree_with_products);
    tcase_add_loop_test(tests, each_small_alpha_is_the_first_without_a_root, 0, PRIMES_TO_43);
    tcase_add_test(tests, faults_leave_nothing_behind);
    return suite;
}
