/* What exact reals must not do: reach the quadratic sieve, keep memory, or lose digits. */
#include "base/bignum.h"
#include "tests/support/harness.h"

#include <flint/fmpz_factor.h>
#include <signal.h>
#include <stdlib.h>

enum { MEBIBYTE = 1 << 20 };

/* Stands in for FLINT's own, wherever the libraries call it. */
__attribute__((visibility("default"))) void qsieve_factor(fmpz_factor_t factors, const fmpz_t n);

void qsieve_factor(fmpz_factor_t factors, const fmpz_t n)
{
    (void)factors;
    (void)n;
    abort();
}

START_TEST(the_stand_in_for_the_sieve_is_called)
{
    fmpz_t n;
    fmpz_factor_t factors;
    fmpz_init(n);
    fmpz_factor_init(factors);
    /* The Mersenne primes 2^89 - 1 and 2^107 - 1, multiplied. */
    fmpz_set_str(n, "100433627766186892221372630609062766858404681029709092356097", 10);
    fmpz_factor(factors, n);
}
END_TEST

/* An elliptic curve finds most primes of N at once, and FLINT would sieve their product. */
static const char *const routes_to_the_sieve[] = {
    "sqrt(N)^2 == N",
    "sqrt(1/N)*sqrt(N) == 1",
    "sqrt(N*pi) == sqrt(N)*sqrt(pi)",
    "sqrt(N*exp(sqrt(2))) == sqrt(N)*exp(sqrt(2)/2)",
    "sqrt((1 + N*sqrt(2))^2) == 1 + N*sqrt(2)",
    "root(N^2, 4) == sqrt(N)",
    "root(N, 100)^50 == sqrt(N)",
    "exp(log(N)/2 + 1) == e*sqrt(N)",
    "exp(log(N)*(sqrt(6) - sqrt(2)*sqrt(3) + 3/2)) == N*sqrt(N)",
    "pow(pow(N, pi), 1/(2*pi)) == sqrt(N)",
    "log(2*N)^2 == (log(2) + log(N))^2",
    "roots(x^2 - x - N, x)[2] == (1 + sqrt(1 + 4*N))/2",
    "roots(x^4 - 2*N*x^2 + N^2 - 2, x)[4]^2 == N + sqrt(2)",
    "roots(x^2 - N, x) == [-sqrt(N), sqrt(N)]",
    "1/(1 + sqrt(N)) == (sqrt(N) - 1)/(N - 1)",
    "sqrt(N*w + 1)^2 == N*w + 1",
};

START_TEST(the_sieve_is_never_reached)
{
    probe p = {0};
    OK(open_probe(&p));
    OK(run(&p, "N = 52153*54727*57221*42979*48109*42899"));
    expect_answer(&p, routes_to_the_sieve[_i], "true");
    close_probe(&p);
}
END_TEST

static const char *const hoards[] = {
    "len([log(k) for k in 2..20000])",
    "len([sqrt(3^30000 + k) for k in 1..20000])",
    "len([root(k, 7) + pi for k in 2..20000])",
};

START_TEST(a_failed_statement_gives_back_its_reals)
{
    probe p = {0};
    OK(open_probe(&p));
    OK(run(&p, "kept = sqrt(1 + log(3)) + root(5, 3)"));
    const size_t before = onag_context_memory(ctx);
    onag_context_set_max_memory(ctx, 8UL * MEBIBYTE);
    expect_answer(&p, hoards[_i], "!limit memory");
    EXPECT(onag_context_memory(ctx) < before + MEBIBYTE, "%zu bytes stay",
           onag_context_memory(ctx));
    expect_answer(&p, "(kept - root(5, 3))^2 - 1", "log(3)");
    close_probe(&p);
}
END_TEST

START_TEST(independent_lines_run_in_flat_memory)
{
    probe p = {0};
    OK(open_probe(&p));
    onag_context_set_max_memory(ctx, MEBIBYTE);
    for (int k = 1; k <= 3000; k++) {
        string line = {0};
        append(&line, "sqrt(%d) + pi < 0", k);
        expect_answer(&p, text_of(&line), "false");
        clear(&line);
    }
    close_probe(&p);
}
END_TEST

/* Sweeps come every few steps, among reals that are still needed. */
START_TEST(a_sweep_spares_what_is_alive)
{
    probe p = {0};
    OK(open_probe(&p));
    onag_context_set_max_memory(ctx, 2UL * MEBIBYTE);
    OK(run(&p, "f(k) := sqrt(sqrt(k) + exp(1/k)) + log(k + root(2, 3))"));
    OK(run(&p, "L = [f(k) for k in 2..120]"));
    expect_answer(&p, "all(L[k - 1] - f(k) == 0 for k in 2..120)", "true");
    close_probe(&p);
}
END_TEST

/* Each side comes by another method, and so many digits take the methods in steps. */
static const char *const long_decimals[] = {
    "floor(exp(1/3)*10^90000) != floor(root(e, 3)*10^90000)",
    "abs(floor(log(6)*10^90000) - floor(log(2)*10^90000) - floor(log(3)*10^90000)) > 1",
    "n = floor(root(2, 5)*10^3000); n^5 > 2*10^15000 or (n + 1)^5 < 2*10^15000",
};

START_TEST(long_enclosures_agree)
{
    probe p = {0};
    OK(open_probe(&p));
    expect_answer(&p, long_decimals[_i], "false");
    close_probe(&p);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("reals");
    TCase *sieve = add_case(suite, "sieve");
    tcase_add_test_raise_signal(sieve, the_stand_in_for_the_sieve_is_called, SIGABRT);
    tcase_add_loop_test(sieve, the_sieve_is_never_reached, 0, COUNT(routes_to_the_sieve));
    TCase *memory = add_case(suite, "memory");
    tcase_add_loop_test(memory, a_failed_statement_gives_back_its_reals, 0, COUNT(hoards));
    tcase_add_test(memory, independent_lines_run_in_flat_memory);
    tcase_add_test(memory, a_sweep_spares_what_is_alive);
    tcase_add_loop_test(add_case(suite, "digits"), long_enclosures_agree, 0, COUNT(long_decimals));
    return suite;
}
