/* Veblen's function of several arguments, and the hierarchies. Results are left in the pool. */
#include "tests/support/support.h"

#include "ordinal/ordinal.h"

enum { MOST_ARGUMENTS = 4, ROUNDS = 1500 };

static const ordinal *natural(long n)
{
    return ord_from_ui(ctx, (ulong)n);
}

static const char *shown(const ordinal *a, onag_notation notation)
{
    text_buffer text = text_start(ctx);
    ord_write(&(writer){.text = &text, .notation = notation}, a);
    return text_to_pool(&text);
}

static const ordinal *parsed(const char *text)
{
    onag_ordinal *a = NULL;
    OK(onag_ordinal_parse(ctx, &a, text));
    return pool_adopt(ctx, a);
}

static void expect_order(const ordinal *a, int order, const ordinal *b)
{
    EXPECT(onag_ordinal_compare(a, b) == order && onag_ordinal_compare(b, a) == -order,
           "%s and %s are not in order %d", shown(a, ONAG_ASCII), shown(b, ONAG_ASCII), order);
}

static const ordinal *veblen(const ordinal *const *row, size_t count)
{
    onag_ordinal *a = NULL;
    OK(onag_ordinal_veblen_of(ctx, &a, row, count));
    return pool_adopt(ctx, a);
}

static const ordinal *random_ordinal(int depth);

/* Zeros are frequent, since fixed points need them. */
static void random_row(const ordinal **row, int depth)
{
    for (size_t i = 0; i < MOST_ARGUMENTS; i++) {
        row[i] = random_between(0, 1) == 0 ? natural(0) : random_ordinal(depth);
    }
}

static const ordinal *random_ordinal(int depth)
{
    if (depth == 0 || random_between(0, 3) == 0) {
        return natural(random_between(0, 2));
    }
    const ordinal *row[MOST_ARGUMENTS];
    random_row(row, depth - 1);
    const ordinal *a = veblen(row, MOST_ARGUMENTS);
    return random_between(0, 3) == 0 ? ord_natural_add(ctx, a, random_ordinal(depth - 1)) : a;
}

START_TEST(order_is_linear)
{
    for (int round = 0; round < ROUNDS; round++) {
        const ordinal *a = random_ordinal(3);
        const ordinal *b = random_ordinal(3);
        const ordinal *c = random_ordinal(3);
        const int order = onag_ordinal_compare(a, b);
        expect_order(a, order, b);
        if (order == onag_ordinal_compare(b, c)) {
            expect_order(a, order, c);
        }
        EXPECT((order == 0) == (ord_hash(a) == ord_hash(b)), "hashes disagree with equality");
        pool_drain(ctx, 0);
    }
}
END_TEST

/* The definition: the function rises with its last argument, is at least each, and gives common
 * fixed points of those with a lower argument, any smaller ones after it, and then zeros. */
START_TEST(values_are_the_fixed_points)
{
    for (int round = 0; round < ROUNDS; round++) {
        const ordinal *row[MOST_ARGUMENTS];
        random_row(row, 2);
        const ordinal *a = veblen(row, MOST_ARGUMENTS);
        for (size_t i = 0; i < MOST_ARGUMENTS; i++) {
            EXPECT(ord_compare(row[i], a) <= 0, "%s is below an argument", shown(a, ONAG_ASCII));
        }
        const ordinal *index = row[MOST_ARGUMENTS - 1];
        row[MOST_ARGUMENTS - 1] = ord_add(ctx, index, ord_successor(ctx, random_ordinal(2)));
        expect_order(a, -1, veblen(row, MOST_ARGUMENTS));

        const size_t lowered = (size_t)random_between(0, MOST_ARGUMENTS - 2);
        const size_t slot = (size_t)random_between((long)lowered + 1, MOST_ARGUMENTS - 1);
        const ordinal *lower = random_ordinal(2);
        if (ord_compare(lower, row[lowered]) < 0) {
            row[lowered] = lower;
            for (size_t i = lowered + 1; i < MOST_ARGUMENTS; i++) {
                const ordinal *other = random_ordinal(2);
                row[i] = i == slot ? a : i < slot && ord_compare(other, a) < 0 ? other : natural(0);
            }
            expect_order(a, 0, veblen(row, MOST_ARGUMENTS));
        }
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(cantor_laws)
{
    for (int round = 0; round < ROUNDS; round++) {
        const ordinal *a = random_ordinal(2);
        const ordinal *b = random_ordinal(2);
        const ordinal *c = random_ordinal(2);
        const ordinal *sum = ord_add(ctx, b, c);
        expect_order(ord_add(ctx, ord_add(ctx, a, b), c), 0, ord_add(ctx, a, sum));
        expect_order(ord_mul(ctx, a, sum), 0, ord_add(ctx, ord_mul(ctx, a, b), ord_mul(ctx, a, c)));
        expect_order(ord_pow(ctx, a, sum), 0, ord_mul(ctx, ord_pow(ctx, a, b), ord_pow(ctx, a, c)));
        expect_order(ord_pow(ctx, ord_pow(ctx, a, b), c), 0, ord_pow(ctx, a, ord_mul(ctx, b, c)));
        expect_order(ord_sub(ctx, sum, b), 0, c);
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(fundamental_sequences_rise_to_their_limits)
{
    for (int round = 0; round < ROUNDS; round++) {
        const ordinal *a = random_ordinal(3);
        const ordinal *b = random_ordinal(3);
        if (ord_is_limit(a)) {
            const ordinal *term = ord_fundamental(ctx, a, natural(0));
            for (long n = 1; n <= 5; n++) {
                const ordinal *next = ord_fundamental(ctx, a, natural(n));
                expect_order(term, -1, next);
                term = next;
            }
            expect_order(term, -1, a);
            /* The other is too shallow to lie between a late term and the limit. */
            expect_order(b, ord_compare(b, a) < 0 ? -1 : 1, ord_fundamental(ctx, a, natural(20)));
        }
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(text_and_rows_give_the_ordinal_back)
{
    for (int round = 0; round < ROUNDS / 5; round++) {
        const ordinal *a = ord_omega_power(ctx, random_ordinal(3));
        for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
            expect_order(parsed(shown(a, notation)), 0, a);
        }
        onag_ordinal_list *row = NULL;
        OK(onag_ordinal_veblen_row(ctx, &row, a));
        const object_list *items = pool_adopt(ctx, row);
        expect_order(veblen((const ordinal *const *)items->items, items->count), 0, a);
        pool_drain(ctx, 0);
    }
    onag_ordinal *level = NULL;
    onag_ordinal *index = NULL;
    FAILS(onag_ordinal_veblen_arguments(ctx, &level, &index, parsed("Gamma_0")), ONAG_DOMAIN);
    FAILS(onag_ordinal_veblen_of(ctx, &level, NULL, 0), ONAG_DOMAIN);
    pool_drain(ctx, 0);
}
END_TEST

/* The definitions, step by step. Both give -1 once the fuel has run out. */
static long plain_hardy(const ordinal *a, long n, long *fuel)
{
    while (!ord_is_zero(a) && --*fuel > 0) {
        if (ord_is_limit(a)) {
            a = ord_fundamental(ctx, a, natural(n));
        } else {
            a = ord_drop_last_power(ctx, a);
            n++;
        }
    }
    return *fuel > 0 ? n : -1;
}

static long plain_fast_growing(const ordinal *a, long n, long *fuel)
{
    if (--*fuel <= 0 || ord_is_zero(a)) {
        return *fuel > 0 ? n + 1 : -1;
    }
    if (ord_is_limit(a)) {
        return plain_fast_growing(ord_fundamental(ctx, a, natural(n)), n, fuel);
    }
    long result = n;
    for (long done = 0; done < n && result >= 0; done++) {
        result = plain_fast_growing(ord_drop_last_power(ctx, a), result, fuel);
    }
    return result;
}

START_TEST(hierarchies_follow_their_definitions)
{
    static const char *const levels[] = {"0",          "1",          "2",       "3",
                                         "7",          "w",          "w + 1",   "w*2 + 3",
                                         "w^2 + w",    "w^2*2 + 1",  "w^3",     "w^w",
                                         "epsilon(0)", "epsilon(1)", "Gamma_0", "veblen(w, 0)"};
    int compared = 0;
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        for (long n = 0; n <= 8; n++) {
            const ordinal *a = parsed(levels[i]);
            const bool is_deep = n > 2 && ord_compare(a, parsed("w^3")) > 0;
            const long hardy = is_deep ? -1 : plain_hardy(a, n, &(long){5000});
            const long fast =
                is_deep ? -1 : plain_fast_growing(a, n, &(long){n > 1 && i > 10 ? 20 : 5000});
            onag_ordinal *found = NULL;
            if (hardy >= 0) {
                OK(onag_ordinal_hardy(ctx, &found, a, natural(n)));
                expect_order(found, 0, natural(hardy));
            }
            if (fast >= 0) {
                OK(onag_ordinal_fast_growing(ctx, &found, a, natural(n)));
                expect_order(found, 0, natural(fast));
            }
            compared += (hardy >= 0) + (fast >= 0);
            onag_ordinal_release(ctx, found);
            pool_drain(ctx, 0);
        }
    }
    ck_assert_int_gt(compared, 130);
}
END_TEST

static onag_status every_operation(void)
{
    onag_ordinal *a = NULL;
    onag_ordinal *n = NULL;
    onag_ordinal *result = NULL;
    onag_status status = onag_ordinal_parse(ctx, &a, "veblen(1, 0, 0, 0)");
    status = status != ONAG_OK ? status : onag_ordinal_from_ui(ctx, &n, 2);
    status = status != ONAG_OK ? status : onag_ordinal_hardy(ctx, &result, a, n);
    status = status != ONAG_OK ? status : onag_ordinal_fast_growing(ctx, &result, a, n);
    EXPECT(status != ONAG_OK || fmpz_equal_ui(ord_finite_part(result), 8), "a wrong value");
    onag_ordinal_release(ctx, a);
    onag_ordinal_release(ctx, n);
    onag_ordinal_release(ctx, result);
    return status;
}

START_TEST(survives_faults)
{
    sweep_faults(every_operation);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("veblen");
    TCase *tests = add_case(suite, "veblen");
    tcase_add_test(tests, order_is_linear);
    tcase_add_test(tests, values_are_the_fixed_points);
    tcase_add_test(tests, cantor_laws);
    tcase_add_test(tests, fundamental_sequences_rise_to_their_limits);
    tcase_add_test(tests, text_and_rows_give_the_ordinal_back);
    tcase_add_test(tests, hierarchies_follow_their_definitions);
    tcase_add_test(tests, survives_faults);
    return suite;
}
