/* The laws of the field, on seeded random numbers. Any error, `undecided` too, is a failure. */
#include "tests/support/support.h"

#include "base/object.h"

#include <onag/number.h>

#include <string.h>

typedef const onag_number *number;
typedef onag_status unary(onag_context *, onag_number **, const onag_number *);
typedef onag_status binary(onag_context *, onag_number **, const onag_number *,
                           const onag_number *);

/* The pool owns every result, and each test drains it. */
static number keep(onag_status status, onag_number *const *out)
{
    OK(status);
    return pool_adopt(ctx, *out);
}

static number of(unary *function, number x)
{
    onag_number *out = NULL;
    return keep(function(ctx, &out, x), &out);
}

static number with(binary *function, number x, number y)
{
    onag_number *out = NULL;
    return keep(function(ctx, &out, x, y), &out);
}

static number add(number x, number y)
{
    return with(onag_number_add, x, y);
}

static number sub(number x, number y)
{
    return with(onag_number_sub, x, y);
}

static number mul(number x, number y)
{
    return with(onag_number_mul, x, y);
}

static number over(number x, number y)
{
    return with(onag_number_div, x, y);
}

static number integer(long n)
{
    onag_number *out = NULL;
    return keep(onag_number_from_long(ctx, &out, n), &out);
}

static number constant(onag_constant name)
{
    onag_number *out = NULL;
    return keep(onag_number_constant(ctx, &out, name), &out);
}

static number root(number x, long k)
{
    onag_number *out = NULL;
    return keep(onag_number_root(ctx, &out, x, (unsigned long)k), &out);
}

static number series(number x, size_t count)
{
    onag_number *out = NULL;
    return keep(onag_number_series(ctx, &out, x, count), &out);
}

static int compare(number x, number y)
{
    int order = 0;
    OK(onag_number_compare(ctx, &order, x, y));
    return order;
}

static int sign(number x)
{
    return compare(x, integer(0));
}

static bool is(number x, onag_number_class wanted)
{
    bool answer = false;
    OK(onag_number_is(ctx, &answer, x, wanted));
    return answer;
}

static const char *text(number x)
{
    char *string = NULL;
    OK(onag_number_to_string(ctx, &string, x, ONAG_ASCII));
    char *copy = pool_array(ctx, strlen(string) + 1, 1);
    memcpy(copy, string, strlen(string) + 1);
    onag_string_free(ctx, string);
    return copy;
}

static void expect_equal(number x, number y, int line)
{
    EXPECT(compare(x, y) == 0, "line %d: %s differs from %s", line, text(x), text(y));
}

#define EQUAL(x, y) expect_equal(x, y, __LINE__)

/* ---- Random numbers ---- */

static number random_rational(void)
{
    const long size = random_between(1, 7);
    return over(integer(random_between(0, 1) == 0 ? size : -size), integer(random_between(1, 3)));
}

static number random_real(void)
{
    switch (random_between(0, 11)) {
    case 0:
        return mul(random_rational(), root(integer(random_between(2, 3)), 2));
    case 1:
        return mul(random_rational(), constant(ONAG_PI));
    default:
        return random_rational();
    }
}

typedef number real_source(void);

/* A finite normal form other than zero, with exponents nested to this depth. */
static number random_form(real_source *real, int depth, long most_terms)
{
    number sum = integer(0);
    for (long terms = random_between(1, most_terms); terms > 0 || sign(sum) == 0; terms--) {
        const number exponent = depth > 0 && random_between(0, 3) == 0
                                    ? random_form(random_rational, depth - 1, 2)
                                    : over(integer(random_between(-4, 4)), integer(2));
        sum = add(sum, mul(real(), of(onag_number_omega_power, exponent)));
    }
    return sum;
}

static number random_quotient(real_source *real, int depth)
{
    const number above = random_form(real, depth, 3);
    return random_between(0, 1) == 0 ? above : over(above, random_form(real, depth, 2));
}

static number random_positive(int depth)
{
    return of(onag_number_abs, random_quotient(random_rational, depth));
}

static number random_series(void)
{
    const number x = of(onag_number_abs, random_form(random_rational, 0, 2));
    switch (random_between(0, 3)) {
    case 0:
        return root(x, random_between(2, 3));
    case 1:
        return of(onag_number_log, add(x, integer(2)));
    case 2:
        return of(onag_number_exp, over(random_rational(), add(constant(ONAG_OMEGA), x)));
    default:
        return x;
    }
}

/* ---- Laws ---- */

static void expect_field_laws(number x, number y, number z)
{
    EQUAL(add(x, y), add(y, x));
    EQUAL(mul(x, y), mul(y, x));
    EQUAL(add(add(x, y), z), add(x, add(y, z)));
    EQUAL(mul(mul(x, y), z), mul(x, mul(y, z)));
    EQUAL(mul(x, add(y, z)), add(mul(x, y), mul(x, z)));
    EQUAL(add(x, of(onag_number_neg, x)), integer(0));
    EQUAL(mul(over(x, y), y), x);
    EQUAL(add(over(x, z), over(y, z)), over(add(x, y), z));
    const int order = compare(x, y);
    EXPECT(compare(y, x) == -order && sign(sub(x, y)) == order, "order of %s and %s", text(x),
           text(y));
    EXPECT(compare(add(x, z), add(y, z)) == order, "adding %s changes an order", text(z));
    EXPECT(compare(mul(x, z), mul(y, z)) == order * sign(z), "multiplying by %s", text(z));
    pool_drain(ctx, 0);
}

START_TEST(quotients_form_an_ordered_field)
{
    for (int i = 0; i < 150; i++) {
        real_source *real = i % 5 == 0 ? random_real : random_rational;
        const number x = random_quotient(real, 2);
        const number y = random_quotient(real, 2);
        expect_field_laws(x, y, random_quotient(real, 2));
    }
}
END_TEST

START_TEST(series_form_an_ordered_field)
{
    for (int i = 0; i < 15; i++) {
        const number x = random_series();
        const number y = random_series();
        expect_field_laws(x, y, random_series());
    }
}
END_TEST

START_TEST(a_division_that_comes_out_prints_as_its_result)
{
    for (int i = 0; i < 150; i++) {
        const number x = random_quotient(random_rational, 2);
        const number y = random_form(random_rational, 2, 4);
        const number again = over(mul(x, y), y);
        EXPECT(strcmp(text(again), text(x)) == 0, "%s came back as %s", text(x), text(again));
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(roots_undo_powers)
{
    for (int i = 0; i < 40; i++) {
        const number x = random_positive(1);
        const number y = random_positive(0);
        const long k = random_between(2, 5);
        EQUAL(with(onag_number_pow, root(x, k), integer(k)), x);
        EQUAL(root(with(onag_number_pow, x, integer(k)), k), x);
        EQUAL(mul(root(x, k), root(y, k)), root(mul(x, y), k));
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(nested_radicals_are_decided)
{
    for (int i = 0; i < 12; i++) {
        const number x = of(onag_number_abs, random_form(random_rational, 0, 2));
        const number y = of(onag_number_abs, random_form(random_rational, 0, 2));
        const number nested = root(add(add(x, y), mul(integer(2), root(mul(x, y), 2))), 2);
        const number flat = add(root(x, 2), root(y, 2));
        EQUAL(nested, flat);
        const number beyond =
            of(onag_number_omega_power, of(onag_number_neg, constant(ONAG_OMEGA)));
        EXPECT(compare(add(nested, beyond), flat) > 0, "a near miss of %s", text(flat));
        pool_drain(ctx, 0);
    }
}
END_TEST

/* Its infinite part has finitely many terms, as exp needs unless the exponents stay put. */
static number random_argument(void)
{
    const number x = random_form(random_rational, 0, 3);
    return add(x,
               over(random_rational(), add(constant(ONAG_OMEGA), integer(random_between(0, 2)))));
}

START_TEST(exp_and_log_are_inverse_isomorphisms)
{
    for (int i = 0; i < 40; i++) {
        const number x = random_argument();
        const number y = random_argument();
        const number u = random_positive(0);
        const number v = random_positive(0);
        EQUAL(of(onag_number_exp, add(x, y)), mul(of(onag_number_exp, x), of(onag_number_exp, y)));
        EQUAL(of(onag_number_log, of(onag_number_exp, x)), x);
        EQUAL(of(onag_number_exp, of(onag_number_log, u)), u);
        EQUAL(of(onag_number_log, mul(u, v)), add(of(onag_number_log, u), of(onag_number_log, v)));
        EXPECT(compare(of(onag_number_exp, x), of(onag_number_exp, y)) == compare(x, y),
               "exp is not increasing from %s to %s", text(x), text(y));
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(exp_and_log_hold_at_nested_exponents)
{
    for (int i = 0; i < 150; i++) {
        /* w^a for a tiny positive a is where Gonshor's g is far from the identity. */
        const number tiny = over(of(onag_number_abs, random_form(random_rational, 0, 3)),
                                 with(onag_number_pow, constant(ONAG_OMEGA), integer(2)));
        const number x = of(onag_number_omega_power, tiny);
        const number y =
            of(onag_number_omega_power, of(onag_number_abs, random_form(random_rational, 0, 3)));
        EQUAL(of(onag_number_log, of(onag_number_exp, x)), x);
        EQUAL(of(onag_number_exp, of(onag_number_log, x)), x);
        EXPECT(compare(of(onag_number_exp, x), of(onag_number_exp, y)) == compare(x, y),
               "exp is not increasing from %s to %s", text(x), text(y));
        EXPECT(compare(of(onag_number_log, x), root(x, 1000)) < 0, "log outgrows a root at %s",
               text(x));
        pool_drain(ctx, 0);
    }
}
END_TEST

static number value_at(const number *coefficients, long degree, number x)
{
    number value = integer(0);
    for (long i = degree; i >= 0; i--) {
        value = add(mul(value, x), coefficients[i]);
    }
    return value;
}

static const onag_number_list *roots_of(number polynomial, number unknown)
{
    onag_number_list *roots = NULL;
    OK(onag_number_roots(ctx, &roots, polynomial, unknown));
    return pool_adopt(ctx, roots);
}

static number fresh_unknown(void)
{
    onag_number *unknown = NULL;
    return keep(onag_number_unknown(ctx, &unknown), &unknown);
}

START_TEST(each_root_satisfies_its_polynomial)
{
    for (int i = 0; i < 25; i++) {
        const long degree = random_between(2, 5);
        number coefficients[6];
        for (long k = 0; k <= degree; k++) {
            coefficients[k] = k % degree == 0 || random_between(0, 1) == 0
                                  ? random_form(random_rational, i % 2, 1 + (k == 0))
                                  : integer(0);
        }
        const number unknown = fresh_unknown();
        const onag_number_list *roots = roots_of(value_at(coefficients, degree, unknown), unknown);
        const size_t count = onag_number_list_count(roots);
        EXPECT(count > 0 || degree % 2 == 0, "a polynomial of odd degree has no root");
        for (size_t k = 0; k < count; k++) {
            EQUAL(value_at(coefficients, degree, onag_number_list_get(roots, k)), integer(0));
            EXPECT(k == 0 || compare(onag_number_list_get(roots, k - 1),
                                     onag_number_list_get(roots, k)) < 0,
                   "the roots do not ascend");
        }
        pool_drain(ctx, 0);
    }
}
END_TEST

/* A nudge far below the gaps between n simple roots leaves n roots, each close to its old place. */
START_TEST(no_root_is_missed)
{
    for (int i = 0; i < 8; i++) {
        const number unknown = fresh_unknown();
        number places[3] = {random_form(random_rational, 0, 2)};
        number polynomial = sub(unknown, places[0]);
        for (int k = 1; k < 3; k++) {
            places[k] = add(places[k - 1], of(onag_number_abs, random_form(random_rational, 0, 1)));
            polynomial = mul(polynomial, sub(unknown, places[k]));
        }
        const number nudge = with(onag_number_pow, constant(ONAG_OMEGA), integer(-20));
        const onag_number_list *roots = roots_of(add(polynomial, nudge), unknown);
        EXPECT(onag_number_list_count(roots) == 3, "%zu roots", onag_number_list_count(roots));
        for (size_t k = 0; k < 3; k++) {
            const number moved = sub(onag_number_list_get(roots, k), places[k]);
            EXPECT(sign(moved) != 0 && is(over(moved, root(nudge, 2)), ONAG_INFINITESIMAL),
                   "a root moved by %s", text(moved));
        }
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(the_first_terms_leave_less_than_the_last_of_them)
{
    for (int i = 0; i < 60; i++) {
        const number x = i % 2 == 0 ? random_quotient(random_rational, 1) : random_series();
        const size_t count = (size_t)random_between(1, i % 6 == 0 ? 40 : 6);
        const number start = series(x, count);
        const number last = sub(start, series(x, count - 1));
        EXPECT(sign(last) == 0 ? compare(x, start) == 0
                               : is(over(sub(x, start), last), ONAG_INFINITESIMAL),
               "%zu terms of %s", count, text(x));
        const number floor = of(onag_number_floor, x);
        EXPECT(compare(floor, x) <= 0 && compare(x, add(floor, integer(1))) < 0, "floor of %s",
               text(x));
        pool_drain(ctx, 0);
    }
}
END_TEST

/* ---- Conversions and contracts ---- */

START_TEST(reals_round_as_mpfr_does)
{
    const mpfr_rnd_t modes[] = {MPFR_RNDN, MPFR_RNDZ, MPFR_RNDU, MPFR_RNDD, MPFR_RNDA};
    for (int i = 0; i < 60; i++) {
        mpfr_t ours;
        mpfr_t theirs;
        mpfr_inits2(random_between(2, 300), ours, theirs, (mpfr_ptr)NULL);
        const mpfr_rnd_t mode = modes[i % 5];
        const long n = random_between(2, 1000000);
        OK(onag_number_to_mpfr(
            ctx, ours, i % 2 == 0 ? root(integer(n), 2) : of(onag_number_log, integer(n)), mode));
        (i % 2 == 0 ? mpfr_sqrt_ui : mpfr_log_ui)(theirs, (unsigned long)n, mode);
        EXPECT(mpfr_equal_p(ours, theirs), "rounding differs for %ld", n);
        onag_number *back = NULL;
        EXPECT(is(keep(onag_number_from_mpfr(ctx, &back, ours), &back), ONAG_DYADIC), "not dyadic");
        OK(onag_number_to_mpfr(ctx, ours, back, MPFR_RNDN));
        EXPECT(mpfr_equal_p(ours, theirs), "a dyadic changed on the way back");
        mpfr_set_nan(ours);
        FAILS(onag_number_from_mpfr(ctx, &back, ours), ONAG_DOMAIN);
        FAILS(onag_number_to_mpfr(ctx, ours, constant(ONAG_OMEGA), mode), ONAG_DOMAIN);
        mpfr_clears(ours, theirs, (mpfr_ptr)NULL);
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(any_constant_can_be_the_first_number)
{
    const char *const names[] = {[ONAG_OMEGA] = "w", [ONAG_PI] = "pi", [ONAG_E] = "e"};
    ck_assert_str_eq(text(constant((onag_constant)_i)), names[_i]);
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(outputs_may_alias_inputs_and_outlast_failures)
{
    onag_number *x = onag_number_retain(add(constant(ONAG_OMEGA), integer(1)));
    OK(onag_number_mul(ctx, &x, x, x));
    FAILS(onag_number_div(ctx, &x, x, integer(0)), ONAG_DOMAIN);
    ck_assert_str_eq(text(x), "w^2 + 2*w + 1");
    onag_number_list *roots = NULL;
    FAILS(onag_number_roots(ctx, &roots, x, x), ONAG_DOMAIN);
    onag_number_release(ctx, x);
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(a_loop_runs_in_flat_memory)
{
    const number step = over(integer(1), add(constant(ONAG_OMEGA), integer(1)));
    onag_number *x = onag_number_retain(step);
    size_t settled = 0;
    for (int i = 0; i < 2000; i++) {
        OK(onag_number_add(ctx, &x, x, step));
        settled = i == 10 ? onag_context_memory(ctx) : settled;
    }
    ck_assert_uint_eq(onag_context_memory(ctx), settled);
    onag_number_release(ctx, x);
    pool_drain(ctx, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("number");
    TCase *laws = add_case(suite, "laws");
    tcase_add_test(laws, quotients_form_an_ordered_field);
    tcase_add_test(laws, series_form_an_ordered_field);
    tcase_add_test(laws, a_division_that_comes_out_prints_as_its_result);
    tcase_add_test(laws, roots_undo_powers);
    tcase_add_test(laws, nested_radicals_are_decided);
    tcase_add_test(laws, exp_and_log_are_inverse_isomorphisms);
    tcase_add_test(laws, exp_and_log_hold_at_nested_exponents);
    tcase_add_test(laws, each_root_satisfies_its_polynomial);
    tcase_add_test(laws, no_root_is_missed);
    tcase_add_test(laws, the_first_terms_leave_less_than_the_last_of_them);
    TCase *contracts = add_case(suite, "contracts");
    tcase_add_test(contracts, reals_round_as_mpfr_does);
    tcase_add_loop_test(contracts, any_constant_can_be_the_first_number, ONAG_OMEGA, ONAG_E + 1);
    tcase_add_test(contracts, outputs_may_alias_inputs_and_outlast_failures);
    tcase_add_test(contracts, a_loop_runs_in_flat_memory);
    return suite;
}
