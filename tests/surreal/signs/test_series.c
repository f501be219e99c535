/* Random series in the tree: their birthdays against those of their partial sums, their cuts, and
 * Conway's operations on those. Results are left in the pool, which each test empties. */
#include "tests/support/support.h"

#include "ordinal/ordinal.h"
#include "surreal/field/epsilon.h"
#include "surreal/real/real.h"

#include <onag/cut.h>
#include <onag/tree.h>

typedef const onag_number number;

/* Late enough for every series below to be regular, and a span that holds each of its classes. */
enum { LATE = 30, SPAN = 30 };

static number *ratio(long numerator, long denominator)
{
    return num_from_ratio(ctx, numerator, (unsigned long)denominator);
}

static number *random_coefficient(void)
{
    return ratio(random_between(1, 4) * (random_bits() % 2 == 0 ? 1 : -1), random_between(1, 3));
}

/* A positive exponent of one or two terms. */
static number *random_exponent(void)
{
    number *const units[] = {num_one(ctx), num_one(ctx), num_omega(ctx),
                             num_omega_power(ctx, ratio(-1, 1)), real_pi(ctx)};
    number *unit = units[random_between(0, 4)];
    number *leading = num_mul(ctx, unit, ratio(random_between(1, 3), random_between(1, 4)));
    return unit == units[2] && random_bits() % 2 == 0 ? num_add(ctx, leading, random_coefficient())
                                                      : leading;
}

static number *random_series(void)
{
    number *one = num_one(ctx);
    number *t = num_omega_power(ctx, num_neg(ctx, random_exponent()));
    number *small = num_mul(ctx, t, random_coefficient());
    number *unit = num_add(ctx, one, small);
    number *f = NULL;
    switch (random_between(0, 5)) {
    case 0:
        f = num_div(ctx, random_coefficient(), unit);
        break;
    case 1:
        f = num_div(ctx, one, num_add(ctx, unit, num_mul(ctx, num_mul(ctx, t, t), ratio(2, 1))));
        break;
    case 2:
    case 3:
        f = num_root(ctx, unit, (unsigned long)random_between(2, 3));
        break;
    case 4:
        f = num_exp(ctx, small);
        break;
    default:
        f = num_log(ctx, unit);
    }
    return num_mul(ctx, f,
                   num_omega_power(ctx, ratio(random_between(-2, 2), random_between(1, 2))));
}

static const ordinal *birthday(number *x)
{
    onag_ordinal *day = NULL;
    const onag_status status = onag_number_birthday(ctx, &day, x);
    EXPECT(status == ONAG_OK, "no birthday for %s", num_brief(ctx, x));
    return pool_adopt(ctx, day);
}

/* The degree of the signs that some of its terms add to a series. */
static const ordinal *degree_of_span(number *x, size_t first)
{
    const ordinal *added = ord_sub(ctx, birthday(num_first_terms(ctx, x, first + SPAN)),
                                   birthday(num_first_terms(ctx, x, first)));
    return added->terms[0].exponent;
}

START_TEST(birthday_is_the_supremum_of_those_of_partial_sums)
{
    for (int i = 0; i < 120; i++) {
        number *x = random_series();
        const ordinal *early = degree_of_span(x, LATE);
        const ordinal *late = degree_of_span(x, LATE + SPAN);
        const ordinal *degree =
            ord_compare(early, late) == 0
                ? ord_successor(ctx, late)
                : ord_add(ctx, early, ord_mul(ctx, ord_sub(ctx, late, early), ord_omega(ctx)));
        const ordinal *supremum =
            ord_add(ctx, birthday(num_first_terms(ctx, x, LATE)), ord_omega_power(ctx, degree));
        EXPECT(ord_compare(birthday(x), supremum) == 0, "the birthday of %s", num_brief(ctx, x));
        pool_drain(ctx, 0);
    }
}
END_TEST

/* A series, perhaps with terms after it, or a number made of a fixed point. */
static number *random_operand(void)
{
    number *far = num_omega_power(ctx, num_neg(ctx, num_omega_power(ctx, random_exponent())));
    number *epsilon = num_epsilon(ctx, ratio(random_between(-2, 2), 2));
    switch (random_between(0, 5)) {
    case 0:
        return num_add(ctx, num_mul(ctx, epsilon, random_coefficient()), random_coefficient());
    case 1:
        return num_add(
            ctx, num_div(ctx, random_coefficient(), num_add(ctx, num_omega(ctx), ratio(2, 1))),
            num_mul(ctx, far, random_coefficient()));
    default:
        return random_series();
    }
}

static const onag_cut *cut_of(number *x)
{
    onag_cut *cut = NULL;
    const onag_status status = onag_cut_from_number(ctx, &cut, x);
    EXPECT(status == ONAG_OK, "no cut for %s", num_brief(ctx, x));
    return pool_adopt(ctx, cut);
}

static bool has_value(const onag_cut *cut, number *x)
{
    onag_number *value = NULL;
    OK(onag_cut_value(ctx, &value, cut));
    return num_equal(ctx, pool_adopt(ctx, value), x);
}

START_TEST(a_cut_has_the_value_that_it_was_made_from)
{
    for (int i = 0; i < 100; i++) {
        number *x = random_operand();
        EXPECT(has_value(cut_of(x), x), "the cut of %s", num_brief(ctx, x));
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(conways_operations_are_those_of_the_field)
{
    for (int i = 0; i < 60; i++) {
        number *x = random_operand();
        number *y = random_operand();
        onag_cut *product = NULL;
        onag_cut *sum = NULL;
        OK(onag_cut_mul(ctx, &product, cut_of(x), cut_of(y)));
        EXPECT(has_value(pool_adopt(ctx, product), num_mul(ctx, x, y)), "%s times %s",
               num_brief(ctx, x), num_brief(ctx, y));
        OK(onag_cut_add(ctx, &sum, cut_of(x), cut_of(y)));
        EXPECT(has_value(pool_adopt(ctx, sum), num_add(ctx, x, y)), "%s plus %s", num_brief(ctx, x),
               num_brief(ctx, y));
        pool_drain(ctx, 0);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("series in the tree");
    TCase *tests = add_case(suite, "series in the tree");
    tcase_add_test(tests, birthday_is_the_supremum_of_those_of_partial_sums);
    tcase_add_test(tests, a_cut_has_the_value_that_it_was_made_from);
    tcase_add_test(tests, conways_operations_are_those_of_the_field);
    return suite;
}
