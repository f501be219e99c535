/* Infinite days, joined signs and epsilon numbers. Results are left in the pool. */
#include "tests/support/support.h"

#include "surreal/field/epsilon.h"
#include "surreal/gap/gap.h"
#include "surreal/signs/path.h"
#include "surreal/signs/tree.h"

#include <onag/day.h>

typedef const onag_number number;

enum { ROUNDS = 400 };

static number *whole(long n)
{
    return num_from_long(ctx, n);
}

static const ordinal *parsed(const char *text)
{
    onag_ordinal *a = NULL;
    OK(onag_ordinal_parse(ctx, &a, text));
    return pool_adopt(ctx, a);
}

static void same(number *x, number *y)
{
    OK(finish(ctx));
    EXPECT(num_equal(ctx, x, y), "%s is not %s", num_brief(ctx, x), num_brief(ctx, y));
}

static int sign_at(number *x, const ordinal *position)
{
    int sign = 0;
    OK(onag_number_sign_at(ctx, &sign, x, position));
    return sign;
}

/* A finite normal form with epsilon numbers in it, whose coefficients have such denominators. */
static number *random_number(int depth, long most_denominator)
{
    number *real =
        num_from_ratio(ctx, random_between(-3, 3), (ulong)random_between(1, most_denominator));
    if (depth == 0) {
        return real;
    }
    number *inner = random_number(depth - 1, most_denominator);
    switch (random_between(0, 4)) {
    case 0:
        return real;
    case 1:
        return num_epsilon(ctx, inner);
    case 2:
        return num_omega_power(ctx, inner);
    default:
        return num_add(ctx, num_monomial(ctx, real, inner),
                       random_number(depth - 1, most_denominator));
    }
}

START_TEST(samples_ascend_and_are_born_on_their_day)
{
    static const struct {
        const char *day;
        size_t detail;
        size_t bits;
    } samples[] = {{"5", 7, 5},
                   {"w", 3, 5},
                   {"w + 3", 1, 6},
                   {"w*2", 2, 8},
                   {"w^2", 1, 9},
                   {"w^w + w + 1", 0, 7},
                   {"Gamma_0", 0, 4},
                   {"epsilon(0)*2", 0, 8},
                   {"epsilon(1) + epsilon(0)^w", 0, 8}};
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        const ordinal *day = parsed(samples[i].day);
        onag_number_list *out = NULL;
        onag_number *least = NULL;
        size_t bits = 0;
        OK(onag_day_sample(ctx, &out, day, samples[i].detail));
        OK(onag_day_sample_bits(ctx, &bits, day, samples[i].detail));
        OK(onag_day_least_positive(ctx, &least, day));
        const object_list *list = pool_adopt(ctx, out);
        ck_assert_uint_eq(bits, samples[i].bits);
        ck_assert_uint_eq(list->count, (size_t)1 << bits);
        for (size_t k = 0; k < list->count; k++) {
            EXPECT(ord_compare(num_birthday(ctx, list->items[k]), day) == 0, "born on another day");
            EXPECT(k == 0 || num_compare(ctx, list->items[k - 1], list->items[k]) < 0, "no ascent");
        }
        same(pool_adopt(ctx, least), list->items[list->count / 2]);
        same(num_from_ordinal(ctx, day), list->items[list->count - 1]);
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(closures_and_refusals)
{
    static const char *const days[] = {"w^2 + w", "w^2", "w^w", "epsilon(0)"};
    for (onag_closure expected = 0; expected <= ONAG_CLOSED_AS_FIELD; expected++) {
        onag_closure closure = ONAG_CLOSED_AS_FIELD - expected;
        OK(onag_day_closure(ctx, &closure, parsed(days[expected])));
        ck_assert_int_eq(closure, expected);
    }
    onag_number_list *list = NULL;
    onag_number *x = NULL;
    FAILS(onag_day_sample(ctx, &list, parsed("w^w"), SIZE_MAX), ONAG_LIMIT);
    FAILS(onag_day_sample(ctx, &list, parsed("w*10^30"), 0), ONAG_LIMIT);
    FAILS(onag_day_least_positive(ctx, &x, parsed("0")), ONAG_DOMAIN);
    FAILS(onag_number_epsilon_index(ctx, &x, num_omega(ctx)), ONAG_DOMAIN);
    pool_drain(ctx, 0);
}
END_TEST

/* Signs are read back, and order numbers as their normal forms do. */
START_TEST(signs_of_epsilon_numbers)
{
    for (int round = 0; round < ROUNDS; round++) {
        number *x = random_number(3, 3);
        number *y = random_number(3, 3);
        same(path_value(ctx, num_signs(ctx, x)), x);
        const ordinal *parting = num_birthday(ctx, num_common_ancestor(ctx, x, y));
        OK(finish(ctx));
        const int order = sign_at(x, parting) - sign_at(y, parting);
        EXPECT(num_compare(ctx, x, y) == (order > 0) - (order < 0), "%s and %s", num_brief(ctx, x),
               num_brief(ctx, y));

        onag_number *epsilon = NULL;
        onag_number *index = NULL;
        OK(onag_number_epsilon(ctx, &epsilon, x));
        OK(onag_number_epsilon_index(ctx, &index, num_omega_power(ctx, pool_adopt(ctx, epsilon))));
        same(pool_adopt(ctx, index), x);
        same(num_common_ancestor(ctx, epsilon, num_epsilon(ctx, y)),
             num_epsilon(ctx, num_common_ancestor(ctx, x, y)));
        pool_drain(ctx, 0);
    }
}
END_TEST

/* Gaps work on normal forms, and know nothing of signs. */
START_TEST(simplest_is_the_common_ancestor)
{
    for (int round = 0; round < ROUNDS; round++) {
        number *x = random_number(3, 3);
        number *y = num_add(ctx, x, num_abs(ctx, random_number(3, 3)));
        same(gap_simplest(ctx, gap_beside(ctx, x, DOWN), gap_beside(ctx, y, UP)),
             num_common_ancestor(ctx, x, y));

        number *epsilon = num_epsilon(ctx, x);
        const gap *below = gap_of_tower(ctx, num_sub(ctx, epsilon, whole(1)));
        same(gap_simplest(ctx, below, gap_of_tower(ctx, num_add(ctx, epsilon, whole(1)))), epsilon);
        EXPECT(gap_side(ctx, num_epsilon(ctx, num_sub(ctx, x, whole(1))), below) == DOWN, "above");
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(joined_signs_follow_one_another)
{
    int joins = 0;
    for (int round = 0; round < ROUNDS; round++) {
        number *x = random_number(2, 3);
        number *y = random_number(2, 3);
        onag_number *out = NULL;
        const onag_status status = onag_number_join(ctx, &out, x, y);
        if (status != ONAG_UNSUPPORTED) {
            OK(status);
            number *sum = pool_adopt(ctx, out);
            const ordinal *start = num_birthday(ctx, x);
            EXPECT(ord_compare(num_birthday(ctx, sum), ord_add(ctx, start, num_birthday(ctx, y))) ==
                       0,
                   "%s : %s is born on another day", num_brief(ctx, x), num_brief(ctx, y));
            same(num_common_ancestor(ctx, x, sum), x);
            walk *of_y = walk_start(ctx, num_signs(ctx, y));
            walk *of_sum = walk_start(ctx, num_signs(ctx, sum));
            walk_signs(ctx, of_sum, NULL, start);
            for (int runs = 0, signs[2]; runs < 30; runs++) {
                const ordinal *length = walk_run(ctx, of_y, &signs[0]);
                EXPECT(ord_compare(length, walk_run(ctx, of_sum, &signs[1])) == 0 &&
                           signs[0] == signs[1],
                       "%s : %s has other signs", num_brief(ctx, x), num_brief(ctx, y));
            }
            joins++;
        }
        pool_drain(ctx, 0);
    }
    ck_assert_int_gt(joins, ROUNDS * 9 / 10);
}
END_TEST

static onag_status every_operation(void)
{
    const size_t mark = pool_mark(ctx);
    onag_number_list *list = NULL;
    onag_number *sum = NULL;
    number *third = num_from_ratio(ctx, 1, 3);
    number *x = num_epsilon(ctx, third);
    const ordinal *day = ord_successor(ctx, ord_omega(ctx));
    onag_status status = finish(ctx);
    status = status != ONAG_OK ? status : onag_day_sample(ctx, &list, day, 0);
    status = status != ONAG_OK ? status : onag_number_join(ctx, &sum, x, third);
    EXPECT(status != ONAG_OK || (list->list.count == 8 && num_term_count(sum) == 2), "wrong");
    onag_number_list_release(ctx, list);
    onag_number_release(ctx, sum);
    pool_drain(ctx, mark);
    return status;
}

START_TEST(survives_faults)
{
    sweep_faults(every_operation);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("late days");
    TCase *tests = add_case(suite, "late days");
    tcase_add_test(tests, samples_ascend_and_are_born_on_their_day);
    tcase_add_test(tests, closures_and_refusals);
    tcase_add_test(tests, signs_of_epsilon_numbers);
    tcase_add_test(tests, simplest_is_the_common_ancestor);
    tcase_add_test(tests, joined_signs_follow_one_another);
    tcase_add_test(tests, survives_faults);
    return suite;
}
