#include "tests/support/support.h"

#include "base/object.h"

#include <onag/ordinal.h>

#include <string.h>

typedef const onag_ordinal ordinal;
typedef onag_status operation(onag_context *, onag_ordinal **, ordinal *, ordinal *);

/* The helpers leave their results in the pool, which each test empties at its end. */

static ordinal *apply(operation *op, ordinal *a, ordinal *b)
{
    onag_ordinal *out = NULL;
    OK(op(ctx, &out, a, b));
    return pool_adopt(ctx, out);
}

static ordinal *parsed(const char *text)
{
    onag_ordinal *out = NULL;
    OK(onag_ordinal_parse(ctx, &out, text));
    return pool_adopt(ctx, out);
}

static ordinal *natural(long n)
{
    onag_ordinal *out = NULL;
    OK(onag_ordinal_from_ui(ctx, &out, (unsigned long)n));
    return pool_adopt(ctx, out);
}

static ordinal *add(ordinal *a, ordinal *b)
{
    return apply(onag_ordinal_add, a, b);
}

static ordinal *mul(ordinal *a, ordinal *b)
{
    return apply(onag_ordinal_mul, a, b);
}

static ordinal *power(ordinal *a, ordinal *b)
{
    return apply(onag_ordinal_pow, a, b);
}

static ordinal *veblen(ordinal *level, ordinal *index)
{
    return apply(onag_ordinal_veblen, level, index);
}

static const char *shown(ordinal *a, onag_notation notation)
{
    char *text = NULL;
    OK(onag_ordinal_to_string(ctx, &text, a, notation));
    const size_t size = strlen(text) + 1;
    char *copy = memcpy(pool_array(ctx, size, 1), text, size);
    onag_string_free(ctx, text);
    return copy;
}

static void same(ordinal *a, ordinal *b)
{
    EXPECT(onag_ordinal_compare(a, b) == 0, "%s is not %s", shown(a, ONAG_ASCII),
           shown(b, ONAG_ASCII));
}

static void less(ordinal *a, ordinal *b)
{
    EXPECT(onag_ordinal_compare(a, b) < 0 && onag_ordinal_compare(b, a) > 0, "%s is not below %s",
           shown(a, ONAG_ASCII), shown(b, ONAG_ASCII));
}

static void prints(ordinal *a, const char *expected)
{
    ck_assert_str_eq(shown(a, ONAG_ASCII), expected);
}

static void refused(operation *op, const char *a, const char *b, onag_status status)
{
    onag_ordinal *out = NULL;
    FAILS(op(ctx, &out, parsed(a), parsed(b)), status);
    EXPECT(out == NULL, "a failure changed the output");
}

static ordinal *random_ordinal(int depth)
{
    if (depth == 0 || random_between(0, 4) == 0) {
        return natural(random_between(0, 4));
    }
    ordinal *sum = natural(0);
    for (long terms = random_between(1, 3); terms > 0; terms--) {
        ordinal *level = random_between(0, 5) == 0 ? random_ordinal(depth - 1) : natural(0);
        ordinal *term = veblen(level, random_ordinal(depth - 1));
        sum = apply(onag_ordinal_natural_add, sum, mul(term, natural(random_between(1, 6))));
    }
    return sum;
}

START_TEST(normal_forms)
{
    static const char *const cases[][2] = {
        {"1 + w", "w"},
        {"2*w", "w"},
        {"w*2", "w*2"},
        {"3*(w*2 + 4)", "w*2 + 12"},
        {"(w + 2)*w", "w^2"},
        {"(w + 1)^2", "w^2 + w + 1"},
        {"(w*2 + 1)^3", "w^3*2 + w^2*2 + w*2 + 1"},
        {"(w^2*2 + w)^3", "w^6*2 + w^5"},
        {"(w^2 + w)^(2^70)", "w^2361183241434822606848 + w^2361183241434822606847"},
        {"2^(w^2 + 3)", "w^w*8"},
        {"5^(w^3*2 + w^2*2 + w)", "w^(w^2*2 + w*2 + 1)"},
        {"2^w^w", "w^(w^w)"},
        {"0^0 + 0^w + 1^w + w*0", "2"},
        {"2^epsilon(0)", "epsilon(0)"},
        {"epsilon(0)*w", "w^(epsilon(0) + 1)"},
        {"epsilon(0)^w", "w^(w^(epsilon(0) + 1))"},
        {"epsilon(0)^epsilon(1)", "epsilon(1)"},
        {"epsilon(veblen(2, 0))*2", "veblen(2, 0)*2"},
        {"veblen(2, epsilon(0))", "veblen(2, epsilon(0))"},
        {"veblen(0, 2) + ω×2 + omega + epsilon_0", "epsilon(0)"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        prints(parsed(cases[i][0]), cases[i][1]);
    }
    ordinal *a = parsed("veblen(2, 1) + epsilon(w) + epsilon(10) + w^(w*2)*3 + w^12 + w*2 + 5");
    ck_assert_str_eq(shown(a, ONAG_UNICODE),
                     "veblen(2, 1) + epsilon(ω) + ε₁₀ + ω^(ω·2)·3 + ω¹² + ω·2 + 5");
    ck_assert_str_eq(shown(parsed("epsilon(0) + w^2*3"), ONAG_LATEX),
                     "\\varepsilon_{0} + \\omega^{2} \\cdot 3");
    ck_assert_uint_eq(onag_ordinal_term_count(parsed("(w^2 + w*3 + 5)^1000")), 2001);
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(order_of_fixed_points)
{
    static const char *const ascending[] = {"w^w^w^w",
                                            "epsilon(0)",
                                            "epsilon(0) + 1",
                                            "w^w^(epsilon(0) + 1)",
                                            "epsilon(1)",
                                            "epsilon(epsilon(0))",
                                            "veblen(2, 0)",
                                            "epsilon(veblen(2, 0) + 1)",
                                            "veblen(2, 1)",
                                            "veblen(3, 0)",
                                            "veblen(2, veblen(3, 0) + 1)",
                                            "veblen(3, 1)",
                                            "veblen(100, epsilon(0))",
                                            "veblen(w, 0)",
                                            "veblen(epsilon(0), 0)"};
    for (size_t i = 0; i < sizeof ascending / sizeof *ascending; i++) {
        for (size_t j = 0; j < i; j++) {
            less(parsed(ascending[j]), parsed(ascending[i]));
        }
    }
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(cantor_laws)
{
    for (int trial = 0; trial < 400; trial++) {
        ordinal *a = random_ordinal(3);
        ordinal *b = random_ordinal(2);
        ordinal *c = random_ordinal(2);
        same(add(add(a, b), c), add(a, add(b, c)));
        same(mul(mul(a, b), c), mul(a, mul(b, c)));
        same(mul(a, add(b, c)), add(mul(a, b), mul(a, c)));
        same(power(a, add(b, c)), mul(power(a, b), power(a, c)));
        same(power(power(a, b), c), power(a, mul(b, c)));
        same(apply(onag_ordinal_sub, add(b, a), b), a);
        less(a, add(a, add(b, natural(1))));
        for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
            same(parsed(shown(a, notation)), a);
        }
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(finite_on_the_left_of_infinite)
{
    for (int trial = 0; trial < 500; trial++) {
        ordinal *omega = parsed("w");
        ordinal *q = add(random_ordinal(3), natural(1));
        ordinal *k = natural(random_between(2, 9));
        ordinal *n = natural(random_between(0, 9));
        ordinal *a = add(mul(omega, q), n);
        same(add(k, a), a);
        same(mul(k, a), add(mul(omega, q), mul(n, k)));
        same(power(k, a), mul(power(omega, q), power(k, n)));
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(natural_laws)
{
    operation *const plus = onag_ordinal_natural_add;
    operation *const times = onag_ordinal_natural_mul;
    for (int trial = 0; trial < 500; trial++) {
        ordinal *a = random_ordinal(3);
        ordinal *b = random_ordinal(2);
        ordinal *c = random_ordinal(2);
        same(apply(plus, a, b), apply(plus, b, a));
        same(apply(times, a, b), apply(times, b, a));
        same(apply(times, a, apply(plus, b, c)),
             apply(plus, apply(times, a, b), apply(times, a, c)));
        same(apply(onag_ordinal_nim_add, apply(onag_ordinal_nim_add, a, b), a), b);
        pool_drain(ctx, 0);
    }
    prints(apply(times, parsed("w + 1"), parsed("w + 2")), "w^2 + w*3 + 2");
    prints(apply(onag_ordinal_nim_add, parsed("w*4 + 3"), parsed("w*6 + 1")), "w*2 + 2");
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(division)
{
    for (int trial = 0; trial < 1000; trial++) {
        ordinal *b = add(natural(1), random_ordinal(2));
        ordinal *a = add(mul(b, random_ordinal(1)), random_ordinal(2));
        ordinal *r = apply(onag_ordinal_mod, a, b);
        same(add(mul(b, apply(onag_ordinal_div, a, b)), r), a);
        less(r, b);
        pool_drain(ctx, 0);
    }
    prints(apply(onag_ordinal_div, parsed("w*4 + 1"), parsed("w*2 + 3")), "1");
    refused(onag_ordinal_div, "w", "0", ONAG_DOMAIN);
    refused(onag_ordinal_sub, "1", "2", ONAG_DOMAIN);
    pool_drain(ctx, 0);
}
END_TEST

static const onag_ordinal_list *factored(ordinal *a)
{
    onag_ordinal_list *primes = NULL;
    OK(onag_ordinal_factor(ctx, &primes, a));
    return pool_adopt(ctx, primes);
}

static ordinal *degree(ordinal *a)
{
    onag_ordinal *exponent = NULL;
    mpz_t coefficient;
    mpz_init(coefficient);
    OK(onag_ordinal_term(ctx, &exponent, coefficient, a, 0));
    mpz_clear(coefficient);
    return pool_adopt(ctx, exponent);
}

/* A prime is finite, or w^(w^e), or w^e + 1. */
static void expect_prime(ordinal *a)
{
    if (onag_ordinal_is_finite(a)) {
        mpz_t n;
        mpz_init(n);
        OK(onag_ordinal_to_mpz(ctx, n, a));
        EXPECT(mpz_probab_prime_p(n, 20) != 0, "%s is composite", shown(a, ONAG_ASCII));
        mpz_clear(n);
    } else if (onag_ordinal_is_limit(a)) {
        same(a, veblen(natural(0), veblen(natural(0), degree(degree(a)))));
    } else {
        same(a, add(veblen(natural(0), degree(a)), natural(1)));
    }
}

static void expect_factors(ordinal *a)
{
    const onag_ordinal_list *primes = factored(a);
    ordinal *product = natural(1);
    for (size_t i = 0; i < onag_ordinal_list_count(primes); i++) {
        expect_prime(onag_ordinal_list_get(primes, i));
        product = mul(product, onag_ordinal_list_get(primes, i));
    }
    same(product, a);
    ck_assert_ptr_null(onag_ordinal_list_get(primes, onag_ordinal_list_count(primes)));
}

START_TEST(factoring)
{
    for (int trial = 0; trial < 400; trial++) {
        expect_factors(add(natural(1), random_ordinal(3)));
        expect_factors(natural(random_between(1, trial < 380 ? 5000 : 1L << 50)));
        pool_drain(ctx, 0);
    }
    expect_factors(parsed("w*(2^64 + 1) + 10^300*1000003^2"));
    const onag_ordinal_list *primes = factored(parsed("2^64 + 1"));
    prints(onag_ordinal_list_get(primes, 0), "274177");
    onag_ordinal_list *out = NULL;
    FAILS(onag_ordinal_factor(ctx, &out, natural(0)), ONAG_DOMAIN);
    FAILS(onag_ordinal_factor(ctx, &out, parsed("w^(10^20)")), ONAG_LIMIT);
    FAILS(onag_ordinal_factor(ctx, &out, parsed("2^4096 + 1")), ONAG_LIMIT);
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(fundamental_sequences)
{
    static const char *const cases[][2] = {
        {"w*2", "w + 2"},
        {"w^3", "w^2*2"},
        {"w^w", "w^2"},
        {"epsilon(0)", "w"},
        {"epsilon(1)", "w^(w^(epsilon(0) + 1))"},
        {"epsilon(w)", "epsilon(2)"},
        {"veblen(2, 0)", "epsilon(epsilon(0))"},
        {"veblen(w, 0)", "veblen(2, 0)"},
        {"veblen(w, 1)", "veblen(2, veblen(w, 0) + 1)"},
    };
    operation *const term = onag_ordinal_fundamental;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        prints(apply(term, parsed(cases[i][0]), natural(2)), cases[i][1]);
    }
    for (int trial = 0; trial < 1000; trial++) {
        ordinal *a = random_ordinal(3);
        ordinal *b = random_ordinal(3);
        if (onag_ordinal_is_limit(a)) {
            less(apply(term, a, natural(3)), apply(term, a, natural(4)));
            less(apply(term, a, natural(4)), a);
            if (onag_ordinal_compare(b, a) < 0) {
                less(b, apply(term, a, natural(40)));
            }
        }
        pool_drain(ctx, 0);
    }
    refused(term, "w + 1", "3", ONAG_DOMAIN);
    refused(term, "0", "3", ONAG_DOMAIN);
    refused(term, "w", "w", ONAG_DOMAIN);
    refused(term, "epsilon(0)", "10^30", ONAG_LIMIT);
    pool_drain(ctx, 0);
}
END_TEST

static long rebased(long n, long base)
{
    long result = 0;
    for (long place = 0; n > 0; place++, n /= base) {
        long term = n % base;
        for (long times = term != 0 ? rebased(place, base) : 0; times > 0; times--) {
            term *= base + 1;
        }
        result += term;
    }
    return result;
}

START_TEST(goodstein_sequences)
{
    for (long start = 0; start < 16; start++) {
        long value = start;
        for (long steps = 0; steps < 60 && value < 1000000000; steps++) {
            same(apply(onag_ordinal_goodstein, natural(start), natural(steps)), natural(value));
            value = value > 0 ? rebased(value, steps + 2) - 1 : 0;
        }
    }
    /* From 4, the expansion in base 3*2^27 - 1 is the square of the base. */
    same(apply(onag_ordinal_goodstein, natural(4), natural(402653181)), parsed("402653183^2"));
    prints(apply(onag_ordinal_goodstein, natural(19), natural(1)), "7625597484990");
    refused(onag_ordinal_goodstein, "19", "100", ONAG_LIMIT);
    refused(onag_ordinal_goodstein, "65536", "2", ONAG_LIMIT);
    refused(onag_ordinal_goodstein, "w", "1", ONAG_DOMAIN);
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(nim_products_are_least_excluded)
{
    enum { SIZE = 32 };
    unsigned table[SIZE][SIZE] = {{0}};
    for (int a = 0; a < SIZE; a++) {
        for (int b = 0; b < SIZE; b++) {
            bool is_option[257] = {false};
            for (int pair = 0; pair < a * b; pair++) {
                is_option[table[pair / b][b] ^ table[a][pair % b] ^ table[pair / b][pair % b]] =
                    true;
            }
            while (is_option[table[a][b]]) {
                table[a][b]++;
            }
            same(apply(onag_ordinal_nim_mul, natural(a), natural(b)), natural(table[a][b]));
        }
    }
    pool_drain(ctx, 0);
}
END_TEST

static ordinal *random_nimber(void)
{
    return add(power(natural(random_between(2, 9)), natural(random_between(0, 120))), natural(1));
}

START_TEST(large_nimbers_form_a_field)
{
    operation *const plus = onag_ordinal_nim_add;
    operation *const times = onag_ordinal_nim_mul;
    onag_ordinal *inverse = NULL;
    for (int trial = 0; trial < 50; trial++) {
        ordinal *a = random_nimber();
        ordinal *b = random_nimber();
        ordinal *c = random_nimber();
        same(apply(times, apply(times, a, b), c), apply(times, a, apply(times, c, b)));
        same(apply(times, a, apply(plus, b, c)),
             apply(plus, apply(times, a, b), apply(times, a, c)));
        OK(onag_ordinal_nim_inv(ctx, &inverse, a));
        same(apply(times, a, inverse), natural(1));
    }
    same(apply(times, parsed("2^64"), parsed("2^64")), parsed("3*2^63"));
    FAILS(onag_ordinal_nim_inv(ctx, &inverse, natural(0)), ONAG_DOMAIN);
    refused(times, "w^w^w", "2", ONAG_UNSUPPORTED);
    refused(times, "3^100000", "3^100000", ONAG_LIMIT);
    onag_ordinal_release(ctx, inverse);
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(looking_inside)
{
    onag_ordinal *a = onag_ordinal_retain(parsed("veblen(2, w)"));
    onag_ordinal *level = NULL;
    pool_drain(ctx, 0);
    OK(onag_ordinal_veblen_arguments(ctx, &level, &a, a));
    prints(level, "2");
    prints(a, "w");
    OK(onag_ordinal_veblen_arguments(ctx, &level, &a, a));
    prints(level, "0");
    FAILS(onag_ordinal_veblen_arguments(ctx, &level, &a, natural(2)), ONAG_DOMAIN);
    mpz_t n;
    mpz_init_set_si(n, -1);
    FAILS(onag_ordinal_from_mpz(ctx, &a, n), ONAG_DOMAIN);
    FAILS(onag_ordinal_term(ctx, &level, n, a, 1), ONAG_DOMAIN);
    OK(onag_ordinal_omega(ctx, &a));
    FAILS(onag_ordinal_to_mpz(ctx, n, a), ONAG_DOMAIN);
    mpz_ui_pow_ui(n, 7, 50);
    OK(onag_ordinal_from_mpz(ctx, &a, n));
    same(a, parsed("7^50"));
    mpz_clear(n);
    onag_ordinal_release(ctx, a);
    onag_ordinal_release(ctx, level);
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(spellings)
{
    static const char *const cases[][2] = {
        /* The language's. */
        {"2w", "w"},
        {"w**2", "w^2"},
        {"ω⋅2", "w*2"},
        {"\\omega \\times 2", "w*2"},
        {"\\left(\\omega + 1\\right)^{2}", "w^2 + w + 1"},
        {"\\epsilon_0", "epsilon(0)"},
        {"ϵ₁", "epsilon(1)"},
        {"φ₂(0)", "veblen(2, 0)"},
        {"\\phi_{2}\\left(\\omega\\right)", "veblen(2, w)"},
        {"\\operatorname{veblen}(2, 1)", "veblen(2, 1)"},
        {"$\\omega^\\omega$", "w^w"},
        {"ω⁽¹⁺¹⁾", "w^2"},
        {"w*2 - w", "w"},
        {"6/2", "3"},
        /* Those that only this function takes. */
        {"{w + 1}*2", "w*2 + 1"},
        {"{2}^{w}", "w"},
        {"ε(0)", "epsilon(0)"},
        {"\\varepsilon(w)", "epsilon(w)"},
        {"epsilon_ 1", "epsilon(1)"},
        {"epsilon_epsilon_0", "epsilon(epsilon(0))"},
        {"epsilon_1^2", "w^(epsilon(1)*2)"},
        {"w^ε₀²", "w^(w^(epsilon(0)*2))"},
        {"\\varphi_2 0", "veblen(2, 0)"},
        {"\\varphi_{2}{0}", "veblen(2, 0)"},
        {"\\varphi_ww", "veblen(w, w)"},
        {"\\varphi_2ε₀", "veblen(2, epsilon(0))"},
        {"w\\cdotw", "w^2"},
        {"2*ε(1)", "epsilon(1)"},
        {"w\r\n+\t1", "w + 1"},
        {"veblen (2,\xC2\xA0w)", "veblen(2, w)"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        prints(parsed(cases[i][0]), cases[i][1]);
    }
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(bad_text_and_limits)
{
    static const char *const malformed[] = {"",         "w +",         "w)",   "(w",   "ε",
                                            "veblen()", "1 - w",       "x",    "1/2",  "w = 1",
                                            "w; 1",     "len(day(3))", "{0|}", "\"w\""};
    static const char *const too_large[] = {"2^2^2^2^2^2", "(w + 1)^(10^9)", "(w + 1)^(10^30)",
                                            "2^30000000*2^30000000"};
    onag_ordinal *out = NULL;
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++) {
        FAILS(onag_ordinal_parse(ctx, &out, malformed[i]), ONAG_SYNTAX);
    }
    for (size_t i = 0; i < sizeof too_large / sizeof *too_large; i++) {
        FAILS(onag_ordinal_parse(ctx, &out, too_large[i]), ONAG_LIMIT);
    }
    /* Sharing lets the written size double at each step, and comparing would take as long. */
    onag_status status = onag_ordinal_omega(ctx, &out);
    for (int step = 0; step < 64 && status == ONAG_OK; step++) {
        status = onag_ordinal_veblen(ctx, &out, out, out);
    }
    FAILS(status, ONAG_LIMIT);
    onag_ordinal_release(ctx, out);
}
END_TEST

static onag_status every_operation(void)
{
    static operation *const operations[] = {
        onag_ordinal_add, onag_ordinal_sub,         onag_ordinal_mul,         onag_ordinal_pow,
        onag_ordinal_mod, onag_ordinal_natural_add, onag_ordinal_natural_mul, onag_ordinal_veblen};
    onag_ordinal *a = NULL;
    onag_ordinal *b = NULL;
    onag_ordinal *out = NULL;
    onag_ordinal_list *primes = NULL;
    char *text = NULL;
    onag_status status = onag_ordinal_parse(ctx, &a, "ε₁ + w^(w + 1)*2^70 + w² + 6");
    status = status != ONAG_OK ? status : onag_ordinal_parse(ctx, &b, "w*2 + 3");
    for (size_t i = 0; i < sizeof operations / sizeof *operations && status == ONAG_OK; i++) {
        status = operations[i](ctx, &out, a, b);
    }
    status = status != ONAG_OK ? status : onag_ordinal_factor(ctx, &primes, a);
    status = status != ONAG_OK ? status : onag_ordinal_from_ui(ctx, &b, 3);
    status = status != ONAG_OK ? status : onag_ordinal_fundamental(ctx, &out, out, b);
    status = status != ONAG_OK ? status : onag_ordinal_to_string(ctx, &text, a, ONAG_UNICODE);
    status = status != ONAG_OK ? status : onag_ordinal_from_ui(ctx, &a, 17);
    status = status != ONAG_OK ? status : onag_ordinal_goodstein(ctx, &out, a, b);
    status = status != ONAG_OK ? status : onag_ordinal_nim_inv(ctx, &out, b);
    if (status == ONAG_OK) {
        ck_assert_str_eq(text, "ε₁ + ω^(ω + 1)·1180591620717411303424 + ω² + 6");
        ck_assert_uint_eq(onag_ordinal_list_count(primes), 75);
    }
    onag_string_free(ctx, text);
    onag_ordinal_list_release(ctx, primes);
    onag_ordinal_release(ctx, out);
    onag_ordinal_release(ctx, a);
    onag_ordinal_release(ctx, b);
    return status;
}

START_TEST(survives_faults)
{
    sweep_faults(every_operation);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("ordinal");
    TCase *tests = add_case(suite, "ordinal");
    tcase_add_test(tests, normal_forms);
    tcase_add_test(tests, order_of_fixed_points);
    tcase_add_test(tests, cantor_laws);
    tcase_add_test(tests, finite_on_the_left_of_infinite);
    tcase_add_test(tests, natural_laws);
    tcase_add_test(tests, division);
    tcase_add_test(tests, factoring);
    tcase_add_test(tests, fundamental_sequences);
    tcase_add_test(tests, goodstein_sequences);
    tcase_add_test(tests, nim_products_are_least_excluded);
    tcase_add_test(tests, large_nimbers_form_a_field);
    tcase_add_test(tests, looking_inside);
    tcase_add_test(tests, spellings);
    tcase_add_test(tests, bad_text_and_limits);
    tcase_add_test(tests, survives_faults);
    return suite;
}
