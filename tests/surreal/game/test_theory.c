/* The theory of x + G, against that of the short game G. */
#include "tests/support/support.h"

#include "surreal/game/mixed.h"

static onag_game dyadic(long numerator, unsigned long denominator)
{
    return dyadic_as_game(ctx, num_from_ratio(ctx, numerator, denominator));
}

static onag_game random_game(long depth)
{
    if (depth == 0) {
        return dyadic(random_between(-4, 4), 2);
    }
    onag_game options[4];
    for (size_t i = 0; i < 4; i++) {
        options[i] = random_game(random_between(0, depth - 1));
    }
    onag_game g = {0};
    OK(onag_game_from_options(ctx, &g, options, 2, options + 2, (size_t)random_between(1, 2)));
    return g;
}

/* Zero, a third, or an infinite number: none has an infinitesimal part. */
static const onag_number *random_shift(void)
{
    const onag_number *shifts[] = {num_zero(ctx), num_from_ratio(ctx, 1, 3), num_omega(ctx)};
    return shifts[random_between(0, 2)];
}

static onag_game nimber(unsigned long size)
{
    mpq_t zero;
    mpz_t heap;
    mpq_init(zero);
    mpz_init_set_ui(heap, size);
    onag_game g = {0};
    OK(onag_game_from_parts(ctx, &g, zero, mpq_numref(zero), heap));
    mpz_clear(heap);
    mpq_clear(zero);
    return g;
}

static void expect_sum(const onag_mixed *got, const onag_number *x, onag_game g)
{
    onag_relation relation = ONAG_CONFUSED;
    OK(onag_mixed_compare(ctx, &relation, got, mixed_new(ctx, x, g)));
    ck_assert_int_eq(relation, ONAG_EQUAL);
}

static void expect_number(const onag_number *got, const onag_number *x, onag_game g)
{
    ck_assert(num_equal(ctx, got, num_add(ctx, x, game_as_number(ctx, g))));
}

START_TEST(operators_commute_with_adding_a_number)
{
    onag_number *y = NULL;
    onag_mixed *n = NULL;
    for (int round = 0; round < 300; round++) {
        const size_t mark = pool_mark(ctx);
        const onag_game g = random_game(3);
        const onag_game t = dyadic(random_between(0, 4), 2);
        const onag_number *x = random_shift();
        const onag_mixed *m = mixed_new(ctx, x, g);
        const onag_player player = random_between(0, 1) ? ONAG_LEFT : ONAG_RIGHT;
        onag_game h = {0};
        OK(onag_game_stop(ctx, &h, g, player));
        OK(onag_mixed_stop(ctx, &y, m, player));
        expect_number(y, x, h);
        OK(onag_game_mean(ctx, &h, g));
        OK(onag_mixed_mean(ctx, &y, m));
        expect_number(y, x, h);
        OK(onag_game_cool(ctx, &h, g, t));
        OK(onag_mixed_cool(ctx, &n, m, t));
        expect_sum(n, x, h);
        OK(onag_game_heat(ctx, &h, g, t));
        OK(onag_mixed_heat(ctx, &n, m, t));
        expect_sum(n, x, h);
        const onag_number *nudged = num_add(ctx, x, num_div(ctx, num_one(ctx), num_omega(ctx)));
        OK(onag_game_reduced(ctx, &h, g));
        OK(onag_mixed_reduced(ctx, &n, mixed_new(ctx, nudged, g)));
        expect_sum(n, x, h);
        if (!m->is_number) {
            OK(onag_game_temperature(ctx, &h, g));
            OK(onag_mixed_temperature(ctx, &y, m));
            expect_number(y, num_zero(ctx), h);
            OK(onag_game_cool(ctx, &h, g, h));
            OK(onag_mixed_freeze(ctx, &n, m));
            expect_sum(n, x, h);
        }
        pool_drain(ctx, mark);
    }
    onag_number_release(ctx, y);
    onag_mixed_release(ctx, n);
}
END_TEST

START_TEST(options_make_the_game_again)
{
    onag_mixed_list *sides[2] = {NULL, NULL};
    onag_mixed *again = NULL;
    for (int round = 0; round < 300; round++) {
        const size_t mark = pool_mark(ctx);
        const onag_game g = random_game(3);
        const onag_mixed *m = mixed_new(ctx, random_shift(), g);
        m = m->is_number ? mixed_new(ctx, num_zero(ctx), g) : m;
        const onag_mixed **options[2];
        for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT; side++) {
            OK(onag_mixed_options(ctx, &sides[side], m, side));
            const size_t count = onag_mixed_list_count(sides[side]);
            options[side] = pool_array(ctx, count + 1, sizeof(onag_mixed *));
            for (size_t i = 0; i < count; i++) {
                options[side][i] = onag_mixed_list_get(sides[side], i);
            }
        }
        OK(onag_mixed_from_options(ctx, &again, options[0], onag_mixed_list_count(sides[0]),
                                   options[1], onag_mixed_list_count(sides[1]), NULL));
        expect_sum(again, m->number, m->game);
        pool_drain(ctx, mark);
    }
    onag_mixed_list_release(ctx, sides[0]);
    onag_mixed_list_release(ctx, sides[1]);
    onag_mixed_release(ctx, again);
}
END_TEST

START_TEST(products_are_those_that_respect_equality)
{
    const size_t mark = pool_mark(ctx);
    const onag_number *zero = num_zero(ctx);
    const onag_number *omega = num_omega(ctx);
    onag_mixed *product = NULL;
    for (unsigned long a = 0; a < 6; a++) {
        for (unsigned long b = 0; b < 6; b++) {
            onag_form forms[2];
            onag_game defined = {0};
            OK(onag_form_from_game(ctx, &forms[0], nimber(a)));
            OK(onag_form_from_game(ctx, &forms[1], nimber(b)));
            OK(onag_form_mul(ctx, &forms[0], forms[0], forms[1]));
            OK(onag_form_value(ctx, &defined, forms[0]));
            OK(onag_mixed_mul(ctx, &product, mixed_new(ctx, zero, nimber(a)),
                              mixed_new(ctx, zero, nimber(b))));
            expect_sum(product, zero, defined);
        }
    }
    const onag_mixed *omega_star = mixed_new(ctx, omega, nimber(1));
    const onag_mixed *number = mixed_new(ctx, omega, nimber(0));
    OK(onag_mixed_mul(ctx, &product, omega_star, mixed_new(ctx, zero, dyadic(-3, 1))));
    expect_sum(product, num_mul(ctx, omega, num_from_long(ctx, -3)), nimber(1));
    OK(onag_mixed_mul(ctx, &product, number, number));
    expect_sum(product, num_mul(ctx, omega, omega), nimber(0));
    FAILS(onag_mixed_mul(ctx, &product, omega_star, number), ONAG_DOMAIN);
    onag_mixed_release(ctx, product);
    pool_drain(ctx, mark);
}
END_TEST

START_TEST(what_needs_a_short_game_says_so)
{
    const size_t mark = pool_mark(ctx);
    const onag_mixed *omega = mixed_new(ctx, num_omega(ctx), nimber(0));
    const onag_mixed *omega_star = mixed_new(ctx, num_omega(ctx), nimber(1));
    onag_number *x = NULL;
    onag_mixed *m = NULL;
    onag_mixed_list *options = NULL;
    onag_game_list *incentives = NULL;
    bool is_member = true;
    FAILS(onag_mixed_temperature(ctx, &x, omega), ONAG_UNSUPPORTED);
    FAILS(onag_mixed_incentives(ctx, &incentives, omega, true, true), ONAG_UNSUPPORTED);
    FAILS(onag_mixed_cool(ctx, &m, omega_star, dyadic(-1, 2)), ONAG_UNSUPPORTED);
    FAILS(onag_mixed_options(ctx, &options, omega, ONAG_LEFT), ONAG_DOMAIN);
    OK(onag_mixed_is(ctx, &is_member, omega_star, ONAG_GAME_NIMBER));
    ck_assert(!is_member);
    OK(onag_mixed_is(ctx, &is_member, omega_star, ONAG_GAME_NUMBERISH));
    ck_assert(is_member);
    pool_drain(ctx, mark);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("mixed theory");
    TCase *cases = add_case(suite, "properties");
    tcase_add_test(cases, operators_commute_with_adding_a_number);
    tcase_add_test(cases, options_make_the_game_again);
    tcase_add_test(cases, products_are_those_that_respect_equality);
    tcase_add_test(cases, what_needs_a_short_game_says_so);
    return suite;
}
