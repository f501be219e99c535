/* The theorems that tie temperature, atomic weight and the operators together. */
#include "tests/games/short/play.h"

#include <string.h>

enum { TRIALS = 300 };

static onag_game mean(onag_game g)
{
    return apply(onag_game_mean, g);
}

static onag_game temperature(onag_game g)
{
    return apply(onag_game_temperature, g);
}

static onag_game cool(onag_game g, onag_game t)
{
    return apply2(onag_game_cool, g, t);
}

static onag_game weight(onag_game g)
{
    return apply(onag_game_atomic_weight, g);
}

static onag_game norton(onag_game g, onag_game unit)
{
    return apply2(onag_game_norton, g, unit);
}

static onag_game reduced(onag_game g)
{
    return apply(onag_game_reduced, g);
}

static void expect_thermograph(onag_game g, onag_notation notation, const char *expected)
{
    onag_thermograph *thermograph = NULL;
    char *text = NULL;
    OK(onag_game_thermograph(ctx, &thermograph, g));
    OK(onag_thermograph_to_string(ctx, &text, onag_thermograph_retain(thermograph), notation));
    ck_assert_str_eq(text, expected);
    onag_string_free(ctx, text);
    onag_thermograph_release(ctx, thermograph);
    onag_thermograph_release(ctx, thermograph);
}

START_TEST(thermographs_of_known_games)
{
    expect_thermograph(integer(5), ONAG_LATEX,
                       "\\text{left wall: }5\\text{ from }t = -1"
                       "\\text{; right wall: }5\\text{ from }t = -1");
    expect_thermograph(fraction(1, 4), ONAG_ASCII,
                       "left wall: 1 at t = -1, 1/4 from t = -1/4; "
                       "right wall: 0 at t = -1, 0 at t = -1/2, 1/4 from t = -1/4");
    expect_thermograph(braces(integer(3), braces(integer(2), integer(1))), ONAG_ASCII,
                       "left wall: 4 at t = -1, 9/4 from t = 3/4; "
                       "right wall: 2 at t = -1, 2 at t = 1/2, 9/4 from t = 3/4");
    const char *const ups = "left wall: 1 at t = -1, 0 from t = 0; "
                            "right wall: 0 at t = -1, 0 from t = 0";
    expect_thermograph(ups_and_star(5, 0), ONAG_ASCII, ups);
    expect_thermograph(ups_and_star(1000000000, 99), ONAG_ASCII, ups);
    SAME(temperature(fraction(-3, 8)), fraction(-1, 8));
    SAME(temperature(ups_and_star(1000000000, 1)), integer(0));
}

static onag_game midpoint(onag_game x, onag_game y)
{
    return mean(le(x, y) ? braces(y, x) : braces(x, y));
}

/* A wall is the stop of the cooled game, at each corner and halfway to the next. */
static void expect_wall_of_stops(onag_game g, onag_player player)
{
    onag_thermograph *thermograph = NULL;
    OK(onag_game_thermograph(ctx, &thermograph, g));
    mpq_t point[2];
    mpq_inits(point[0], point[1], NULL);
    onag_game value = {0};
    onag_game t = {0};
    const size_t count = onag_thermograph_count(thermograph, player);
    for (size_t i = 0; i < count; i++) {
        const onag_game earlier[2] = {value, t};
        OK(onag_thermograph_get(ctx, point[0], point[1], thermograph, player, i));
        OK(onag_game_from_mpq(ctx, &value, point[0]));
        OK(onag_game_from_mpq(ctx, &t, point[1]));
        if (i > 0) {
            SAME(stop(cool(g, t), player), value);
            SAME(stop(cool(g, midpoint(t, earlier[1])), player), midpoint(value, earlier[0]));
        }
    }
    SAME(value, mean(g));
    SAME(t, temperature(g));
    FAILS(onag_thermograph_get(ctx, point[0], point[1], thermograph, player, count), ONAG_DOMAIN);
    mpq_clears(point[0], point[1], NULL);
    onag_thermograph_release(ctx, thermograph);
}

START_TEST(walls_are_the_stops_of_cooled_games)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        const onag_game g = add(random_game(3, false), random_game(2, false));
        expect_wall_of_stops(g, ONAG_LEFT);
        expect_wall_of_stops(g, ONAG_RIGHT);
    }
}

START_TEST(cooling_is_linear_and_ends_at_the_mean)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        const onag_game g = random_game(3, false);
        const onag_game h = random_game(3, false);
        const onag_game t = fraction(random_between(0, 12), 8);
        SAME(cool(add(g, h), t), add(cool(g, t), cool(h, t)));
        SAME(cool(cool(g, t), fraction(1, 4)), cool(g, add(t, fraction(1, 4))));
        SAME(mean(add(g, h)), add(mean(g), mean(h)));
        if (!is(g, ONAG_GAME_NUMBER)) {
            const onag_game frozen = sub(cool(g, temperature(g)), mean(g));
            EXPECT(is(frozen, ONAG_GAME_INFINITESIMAL) && !is(frozen, ONAG_GAME_NUMBER), "frozen");
        }
    }
    onag_game out = {0};
    FAILS(onag_game_cool(ctx, &out, integer(1), integer(-1)), ONAG_DOMAIN);
    FAILS(onag_game_cool(ctx, &out, integer(1), ups_and_star(0, 1)), ONAG_DOMAIN);
    SAME(cool(fraction(1, 2), fraction(-3, 4)), braces(fraction(3, 4), fraction(1, 4)));
}

START_TEST(cooling_undoes_heating)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        const onag_game g = random_game(4, true);
        const onag_game t = fraction(random_between(0, 12), 4);
        SAME(cool(apply2(onag_game_heat, g, t), t), g);
    }
    SAME(apply2(onag_game_heat, fraction(1, 2), integer(1)), fraction(1, 2));
    onag_game warmed = {0};
    OK(onag_game_overheat(ctx, &warmed, fraction(1, 2), parts("1", "0", "1"), integer(1)));
    SAME(warmed, braces(integer(1), ups_and_star(0, 1)));
}

START_TEST(norton_products_are_linear_and_monotone)
{
    const onag_game units[] = {ups_and_star(1, 0), parts("1", "0", "1"), fraction(3, 4),
                               braces(integer(3), integer(1)), ups_and_star(2, 1)};
    for (int trial = 0; trial < TRIALS; trial++) {
        const onag_game g = random_game(2, false);
        const onag_game h = random_game(1, false);
        const onag_game unit = units[trial % 5];
        SAME(norton(add(g, h), unit), add(norton(g, unit), norton(h, unit)));
        EXPECT(compare(norton(g, unit), norton(h, unit)) == compare(g, h), "trial %d", trial);
    }
}

START_TEST(atomic_weight_adds_and_counts_ups)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        const onag_game g = add(random_game(5, true), ups_and_star(random_between(-2, 2), 0));
        const onag_game h = braces(add(random_game(3, true), ups_and_star(random_between(0, 5), 0)),
                                   random_game(3, true));
        SAME(weight(add(g, h)), add(weight(g), weight(h)));
        const onag_game rest = sub(h, norton(weight(h), ups_and_star(1, 0)));
        EXPECT(le(ups_and_star(-1, 14), rest) && le(rest, ups_and_star(1, 14)), "trial %d", trial);
        const onag_game any = random_game(2, false);
        SAME(weight(norton(any, ups_and_star(1, 0))), any);
    }
}

START_TEST(atomic_weight_beyond_all_small_games)
{
    const onag_game tiny = apply(onag_game_tiny, fraction(1, 8));
    SAME(weight(tiny), integer(0));
    SAME(weight(sub(ups_and_star(3, 1), tiny)), integer(3));
    SAME(weight(braces(ups_and_star(100000, 0), integer(0))), braces(integer(99998), integer(2)));
    onag_game out = {0};
    const onag_game threats =
        braces(braces(integer(1), ups_and_star(2, 0)), braces(integer(0), integer(-1)));
    EXPECT(is(threats, ONAG_GAME_INFINITESIMAL), "the stops are not 0");
    FAILS(onag_game_atomic_weight(ctx, &out, threats), ONAG_DOMAIN);
    FAILS(onag_game_atomic_weight(ctx, &out, integer(1)), ONAG_DOMAIN);
    FAILS(onag_game_atomic_weight(ctx, &out, braces(integer(1), integer(0))), ONAG_DOMAIN);
}

START_TEST(reduced_forms_forget_exactly_the_infinitesimals)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        const onag_game g = add(random_game(3, false), random_game(2, false));
        const onag_game small =
            trial % 2 == 0 ? random_game(3, true) : apply(onag_game_miny, fraction(trial, 16));
        EXPECT(is(sub(g, reduced(g)), ONAG_GAME_INFINITESIMAL), "trial %d", trial);
        SAME(reduced(add(g, small)), reduced(g));
        EXPECT(birthday(reduced(g)) <= birthday(g), "trial %d", trial);
    }
}

static void expect_incentives(onag_game g, bool left, bool right, onag_game only)
{
    onag_game_list *list = NULL;
    OK(onag_game_incentives(ctx, &list, g, left, right));
    ck_assert_uint_eq(onag_game_list_count(list), 1);
    SAME(onag_game_list_get(list, 0), only);
    onag_game_list_release(ctx, list);
}

START_TEST(incentives_are_the_maximal_ones)
{
    expect_incentives(integer(5), true, true, integer(-1));
    expect_incentives(ups_and_star(1, 0), true, false, ups_and_star(-1, 0));
    expect_incentives(ups_and_star(1, 0), false, true, ups_and_star(1, 1));
    expect_incentives(ups_and_star(1, 0), true, true, ups_and_star(1, 1));
}

/* x : y continues the signs of x with those of y, one move at a time. */
START_TEST(ordinal_sums_of_numbers_join_their_signs)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        const onag_game x = fraction(random_between(-9, 9), 1UL << random_between(0, 2));
        const onag_game y = fraction(random_between(-9, 9), 1UL << random_between(0, 2));
        onag_game options[2][MAX_OPTIONS + 1];
        size_t counts[2];
        for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
            counts[player] = options_of(options[player], y, player);
            if (counts[player] == 1) {
                options[player][0] = apply2(onag_game_ordinal_sum, x, options[player][0]);
            }
            counts[player] += options_of(options[player] + counts[player], x, player);
        }
        onag_game expected = {0};
        OK(onag_game_from_options(ctx, &expected, options[0], counts[0], options[1], counts[1]));
        SAME(apply2(onag_game_ordinal_sum, x, y), expected);
    }
    SAME(apply2(onag_game_ordinal_sum, ups_and_star(0, 1000000000), ups_and_star(0, 7)),
         ups_and_star(0, 1000000007));
    onag_game out = {0};
    FAILS(onag_game_ordinal_sum(ctx, &out, integer(-1), integer(1L << 40)), ONAG_LIMIT);
}

static onag_status every_operator(void)
{
    onag_game_list *games = NULL;
    onag_thermograph *thermograph = NULL;
    char *text = NULL;
    onag_status status = onag_game_born_by(ctx, &games, 2);
    /* {0, * | -1}, up and 1/2, by the fixed order. */
    onag_game g = onag_game_list_get(games, 6);
    const onag_game up = onag_game_list_get(games, 12);
    const onag_game half = onag_game_list_get(games, 14);
    onag_game unused = {0};
    status = status ? status : onag_game_add(ctx, &g, g, half);
    status = status ? status : onag_game_heat(ctx, &g, g, half);
    status = status ? status : onag_game_thermograph(ctx, &thermograph, g);
    status = status ? status : onag_thermograph_to_string(ctx, &text, thermograph, ONAG_ASCII);
    status = status ? status : onag_game_ordinal_sum(ctx, &unused, g, half);
    status = status ? status : onag_game_tiny(ctx, &unused, half);
    status = status ? status : onag_game_atomic_weight(ctx, &unused, unused);
    status = status ? status : onag_game_norton(ctx, &g, g, up);
    status = status ? status : onag_game_atomic_weight(ctx, &g, g);
    status = status ? status : onag_game_cool(ctx, &g, g, half);
    status = status ? status : onag_game_reduced(ctx, &g, g);
    status = status ? status : onag_game_to_string(ctx, &text, g, ONAG_ASCII);
    EXPECT(status != ONAG_OK || strcmp(text, "+-1/2") == 0, "%s", text);
    onag_string_free(ctx, text);
    onag_thermograph_release(ctx, thermograph);
    onag_game_list_release(ctx, games);
    return status;
}

START_TEST(failures_leave_nothing_wrong_behind)
{
    sweep_faults(every_operator);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("theory of games");
    TCase *theory = add_case(suite, "theory");
    tcase_add_test(theory, thermographs_of_known_games);
    tcase_add_test(theory, walls_are_the_stops_of_cooled_games);
    tcase_add_test(theory, cooling_is_linear_and_ends_at_the_mean);
    tcase_add_test(theory, cooling_undoes_heating);
    tcase_add_test(theory, norton_products_are_linear_and_monotone);
    tcase_add_test(theory, atomic_weight_adds_and_counts_ups);
    tcase_add_test(theory, atomic_weight_beyond_all_small_games);
    tcase_add_test(theory, reduced_forms_forget_exactly_the_infinitesimals);
    tcase_add_test(theory, incentives_are_the_maximal_ones);
    tcase_add_test(theory, ordinal_sums_of_numbers_join_their_signs);
    tcase_add_test(theory, failures_leave_nothing_wrong_behind);
    return suite;
}
