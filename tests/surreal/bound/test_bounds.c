/* Each bound against the sequence's own first elements: exact ones where the constants are
 * infinite, and for real terms those of a separate evaluation in floating point. */
#include "tests/support/support.h"

#include "surreal/real/real.h"
#include "surreal/sequence/sequence.h"

#include <onag/cut.h>

#include <string.h>

enum { ELEMENTS = 300, FLOAT_BITS = 256 };

/* ---- Random terms ---- */

static const onag_sequence *binary(sequence_kind kind, const onag_sequence *s,
                                   const onag_sequence *t)
{
    return seq_binary(ctx, kind, s, t);
}

static const onag_sequence *small(long low, long high)
{
    return seq_long(ctx, random_between(low, high));
}

static const onag_sequence *random_line(void)
{
    return binary(SEQUENCE_ADD, binary(SEQUENCE_MUL, small(1, 2), seq_index(ctx)), small(0, 4));
}

static const onag_sequence *random_rational(void)
{
    const onag_sequence *n = seq_index(ctx);
    switch (random_between(0, 5)) {
    case 0:
        return binary(SEQUENCE_DIV, binary(SEQUENCE_POW, small(2, 9), n),
                      seq_unary(ctx, SEQUENCE_FACTORIAL, n));
    case 1:
        return seq_unary(ctx, SEQUENCE_ABS, binary(SEQUENCE_SUB, n, small(1, 40)));
    case 2:
        return binary(SEQUENCE_DIV, binary(SEQUENCE_POW, seq_long(ctx, -1), n), random_line());
    default:
        return binary(SEQUENCE_DIV, small(1, 30), random_line());
    }
}

static const onag_sequence *random_real(int depth)
{
    const onag_sequence *n = seq_index(ctx);
    if (depth > 0) {
        const onag_sequence *s = random_real(depth - 1);
        const long choice = random_between(0, 11);
        if (choice == 9) {
            return seq_unary(ctx, (sequence_kind)random_between(SEQUENCE_SIN, SEQUENCE_COS),
                             random_rational());
        }
        if (choice > 9) {
            return choice == 10 ? seq_unary(ctx, SEQUENCE_ATAN, s)
                                : binary((sequence_kind)random_between(SEQUENCE_MIN, SEQUENCE_MAX),
                                         s, random_real(0));
        }
        if (choice < 7) {
            const onag_sequence *t = random_real((int)random_between(0, depth - 1));
            return binary((sequence_kind)(SEQUENCE_ADD + choice % 4), s, t);
        }
        return choice == 7 ? seq_unary(ctx, SEQUENCE_LOG, s)
                           : binary(SEQUENCE_POW, s, binary(SEQUENCE_DIV, small(1, 3), n));
    }
    switch (random_between(0, 6)) {
    case 0:
        return binary(SEQUENCE_MUL, small(1, 40), seq_unary(ctx, SEQUENCE_LOG, random_line()));
    case 1:
        return binary(SEQUENCE_POW, random_line(), binary(SEQUENCE_DIV, small(1, 3), small(2, 4)));
    case 2:
        return seq_partial(ctx, SEQUENCE_SUM, random_rational(), seq_long(ctx, 1), n);
    case 3:
        return random_line();
    case 4:
        return small(1, 9);
    default:
        return random_rational();
    }
}

static const onag_sequence *random_surreal(int depth)
{
    if (depth == 0) {
        const onag_sequence *s = random_rational();
        return random_between(0, 2) == 0
                   ? seq_omega_power(ctx, s)
                   : binary(SEQUENCE_MUL, seq_omega_power(ctx, small(-2, 2)), s);
    }
    const onag_sequence *s = random_surreal(depth - 1);
    const onag_sequence *t = random_surreal(0);
    return binary((sequence_kind)(SEQUENCE_ADD + random_between(0, 2)), s, t);
}

static const onag_sequence *random_ordinal(int depth)
{
    if (depth == 0) {
        return random_between(0, 1) ? seq_index(ctx) : seq_omega_power(ctx, small(0, 2));
    }
    const onag_sequence *s = random_ordinal(depth - 1);
    const onag_sequence *t = random_ordinal((int)random_between(0, depth - 1));
    const long choice = random_between(0, 4);
    return choice == 4 ? binary(SEQUENCE_CANTOR_POW, s, seq_omega_power(ctx, small(0, 2)))
                       : binary(choice < 2 ? SEQUENCE_CANTOR_ADD : SEQUENCE_CANTOR_MUL, s, t);
}

static const onag_sequence *random_recurrence(void)
{
    const onag_sequence *root =
        binary(SEQUENCE_POW, random_line(), seq_constant(ctx, num_from_ratio(ctx, 1, 2)));
    const onag_sequence *other = binary(SEQUENCE_DIV, small(0, 9), random_line());
    const onag_sequence *f = binary(SEQUENCE_ADD, random_between(0, 1) ? root : small(1, 3), other);
    return seq_iterate(ctx, f, small(1, 9), seq_index(ctx));
}

/* ---- Elements in floating point; NaN where they are undefined ---- */

static void float_element(mpfr_ptr out, const onag_sequence *s, mpfr_srcptr n);

static void float_repeated(mpfr_ptr out, const onag_sequence *s, long count)
{
    MPFR_DECL_INIT(index, FLOAT_BITS);
    MPFR_DECL_INIT(item, FLOAT_BITS);
    const bool is_sum = s->kind == SEQUENCE_SUM;
    mpfr_set(index, out, MPFR_RNDN);
    mpfr_mul_si(out, out, !is_sum, MPFR_RNDN);
    for (long i = 0; i < count; i++) {
        float_element(item, s->body, is_sum ? index : out);
        mpfr_add_si(index, index, 1, MPFR_RNDN);
        mpfr_mul_si(out, out, is_sum, MPFR_RNDN);
        mpfr_add(out, out, item, MPFR_RNDN);
    }
}

static void float_element(mpfr_ptr out, const onag_sequence *s, mpfr_srcptr n)
{
    static int (*const operations[])(mpfr_ptr, mpfr_srcptr, mpfr_srcptr,
                                     mpfr_rnd_t) = {[SEQUENCE_ADD] = mpfr_add,
                                                    [SEQUENCE_SUB] = mpfr_sub,
                                                    [SEQUENCE_MUL] = mpfr_mul,
                                                    [SEQUENCE_DIV] = mpfr_div,
                                                    [SEQUENCE_POW] = mpfr_pow};
    if (seq_is_constant(s)) {
        real_to_mpfr(ctx, out, s->number, MPFR_RNDN);
        return;
    }
    if (s->operand == NULL) {
        mpfr_set(out, n, MPFR_RNDN);
        return;
    }
    MPFR_DECL_INIT(second, FLOAT_BITS);
    float_element(out, s->operand, n);
    if (s->second != NULL) {
        float_element(second, s->second, n);
    }
    if (s->body != NULL) {
        float_repeated(out, s, mpfr_get_si(second, MPFR_RNDN));
    } else if (s->kind == SEQUENCE_MIN || s->kind == SEQUENCE_MAX) {
        const bool is_defined = !mpfr_unordered_p(out, second);
        (s->kind == SEQUENCE_MIN ? mpfr_min : mpfr_max)(out, out, second, MPFR_RNDN);
        if (!is_defined) {
            mpfr_set_nan(out);
        }
    } else if (is_wave(s->kind)) {
        (s->kind == SEQUENCE_SIN ? mpfr_sin : mpfr_cos)(out, out, MPFR_RNDN);
    } else if (s->kind == SEQUENCE_ATAN) {
        mpfr_atan(out, out, MPFR_RNDN);
    } else if (s->second != NULL) {
        operations[s->kind](out, out, second, MPFR_RNDN);
    } else if (s->kind == SEQUENCE_FACTORIAL) {
        mpfr_fac_ui(out, mpfr_get_ui(out, MPFR_RNDN), MPFR_RNDN);
    } else if (s->kind == SEQUENCE_LOG) {
        mpfr_log(out, out, MPFR_RNDN);
    } else {
        mpfr_abs(out, out, MPFR_RNDN);
    }
    if (mpfr_inf_p(out)) {
        mpfr_set_nan(out);
    }
}

/* ---- Properties ---- */

/* False if no bound was proved. */
static bool has_bound(bound *out, const onag_sequence *s, int direction)
{
    *out = seq_bracketed_bound(ctx, s, direction);
    const onag_status status = finish(ctx);
    EXPECT(status == ONAG_OK || status == ONAG_DOMAIN || status == ONAG_UNDECIDED ||
               status == ONAG_UNSUPPORTED,
           "%s: %s", seq_brief(ctx, s), onag_context_message(ctx));
    return status == ONAG_OK;
}

/* Sums and recurrences cost n steps for an element, so their later elements are thinned out. */
static void expect_floats_within(const onag_sequence *s, bound b, int direction)
{
    MPFR_DECL_INIT(limit, FLOAT_BITS);
    MPFR_DECL_INIT(index, FLOAT_BITS);
    MPFR_DECL_INIT(x, FLOAT_BITS);
    const bool is_unbounded = b.gap->scale->sign == UP;
    real_to_mpfr(ctx, limit, b.gap->centre, MPFR_RNDN);
    for (long n = 1; n <= ELEMENTS; n += n > 30 && s->kinds >> SEQUENCE_SUM != 0 ? 45 : 1) {
        mpfr_set_si(index, n, MPFR_RNDN);
        float_element(x, s, index);
        EXPECT(!mpfr_nan_p(x), "%s is undefined at %ld", seq_brief(ctx, s), n);
        mpfr_sub(x, x, limit, MPFR_RNDN);
        const double slack = 1e-40 * (1 + mpfr_get_d(limit, MPFR_RNDN) * mpfr_sgn(limit));
        EXPECT(is_unbounded || mpfr_get_d(x, MPFR_RNDN) * direction <= slack,
               "%s passes its bound at %ld", seq_brief(ctx, s), n);
    }
}

static void expect_elements_within(const onag_sequence *s, bound b, int direction)
{
    for (long n = 1; n <= ELEMENTS; n++) {
        const size_t mark = pool_mark(ctx);
        const onag_number *x = seq_element(ctx, s, num_from_long(ctx, n));
        EXPECT(gap_side(ctx, x, b.gap) == -direction, "%s passes its bound at %ld",
               seq_brief(ctx, s), n);
        pool_drain(ctx, mark);
    }
}

static void expect_bounds(const onag_sequence *(*make)(void), int rounds)
{
    int proved = 0;
    for (int round = 0; round < rounds; round++) {
        const size_t mark = pool_mark(ctx);
        const onag_sequence *s = seq_over(ctx, make(), num_one(ctx), NULL);
        const int direction = round % 2 == 0 ? UP : DOWN;
        bound b;
        if (finish(ctx) == ONAG_OK && has_bound(&b, s, direction)) {
            proved++;
            (seq_is_real(s) ? expect_floats_within : expect_elements_within)(s, b, direction);
        }
        pool_drain(ctx, mark);
    }
    EXPECT(2 * proved > rounds, "only %d of %d bounds were proved", proved, rounds);
}

static const onag_sequence *some_real(void)
{
    return random_real(2);
}

static const onag_sequence *some_surreal(void)
{
    return random_surreal(2);
}

START_TEST(no_real_element_passes_the_bound)
{
    expect_bounds(some_real, 150);
    expect_bounds(random_recurrence, 30);
}
END_TEST

START_TEST(no_infinite_element_passes_the_bound)
{
    expect_bounds(some_surreal, 40);
}
END_TEST

/* A late element passes an early one of the plain sequence that has the same bound. */
START_TEST(an_ordinal_term_rises_to_its_bound)
{
    for (int round = 0; round < 100; round++) {
        const size_t mark = pool_mark(ctx);
        const onag_sequence *s = seq_over(ctx, random_ordinal(3), num_one(ctx), NULL);
        const bound b = seq_bound(ctx, s, UP);
        OK(finish(ctx));
        expect_elements_within(s, b, UP);
        const onag_number *late = seq_element(ctx, s, num_from_long(ctx, ELEMENTS));
        const onag_sequence *towards = seq_towards(ctx, b.gap);
        EXPECT(num_compare(ctx, late, seq_element(ctx, towards, num_from_long(ctx, 3))) >= 0,
               "%s stays far below its bound", seq_brief(ctx, s));
        pool_drain(ctx, mark);
    }
}
END_TEST

START_TEST(an_undefined_element_is_named)
{
    const size_t mark = pool_mark(ctx);
    const onag_sequence *root =
        binary(SEQUENCE_POW, seq_index(ctx), seq_constant(ctx, num_from_ratio(ctx, 1, 2)));
    seq_bound(
        ctx,
        binary(SEQUENCE_DIV, seq_long(ctx, 1), binary(SEQUENCE_SUB, root, seq_long(ctx, 3000))),
        UP);
    FAILS(finish(ctx), ONAG_DOMAIN);
    ck_assert_ptr_nonnull(strstr(onag_context_message(ctx), "at n = 9000000:"));
    pool_drain(ctx, mark);
}
END_TEST

/* {1/0! + ... + 1/n! | 3}, with the terms written in a variable of their own. */
START_TEST(partial_sums_are_built_from_c)
{
    const size_t mark = pool_mark(ctx);
    onag_sequence *made[4] = {NULL};
    onag_cut *cut = NULL;
    onag_number *x = NULL;
    const onag_sequence *three = seq_long(ctx, 3);
    OK(onag_sequence_variable(ctx, &made[0], 1, NULL));
    OK(onag_sequence_factorial(ctx, &made[1], made[0]));
    OK(onag_sequence_div(ctx, &made[2], seq_long(ctx, 1), made[1]));
    OK(onag_sequence_partial_sum(ctx, &made[3], made[2], 1, seq_long(ctx, 0), seq_index(ctx)));
    ck_assert(onag_sequence_has_variable(made[2], 1) && !onag_sequence_has_variable(made[3], 1));
    FAILS(onag_sequence_variable(ctx, &made[0], ONAG_SEQUENCE_VARIABLES, NULL), ONAG_LIMIT);
    const onag_sequence *sums = made[3];
    OK(onag_cut_make(ctx, &cut, &sums, 1, &three, 1));
    OK(onag_cut_value(ctx, &x, cut));
    ck_assert(num_equal(ctx, x, num_from_ratio(ctx, 11, 4)));
    for (size_t i = 0; i < 4; i++) {
        onag_sequence_release(ctx, made[i]);
    }
    onag_cut_release(ctx, cut);
    onag_number_release(ctx, x);
    pool_drain(ctx, mark);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("bounds");
    TCase *properties = add_case(suite, "properties");
    tcase_add_test(properties, no_real_element_passes_the_bound);
    tcase_add_test(properties, no_infinite_element_passes_the_bound);
    tcase_add_test(properties, an_ordinal_term_rises_to_its_bound);
    tcase_add_test(properties, an_undefined_element_is_named);
    tcase_add_test(add_case(suite, "api"), partial_sums_are_built_from_c);
    return suite;
}
