/* The engine against Conway's definitions, applied to forms with nothing simplified. */
#include "tests/games/short/play.h"

#include <string.h>

enum { FORMS = 220, SUMMANDS = 70, MOST_OPTIONS = 4 };

typedef struct form {
    size_t count[2];
    size_t options[2][MOST_OPTIONS]; /* earlier forms */
} form;

static form forms[FORMS];
static onag_game values[FORMS];

/* Each option is drawn from a random prefix, so that simple ones are common. Some pools are
 * all-small or impartial, since their games would otherwise be rare. */
static void make_forms(int round)
{
    memset(forms, 0, sizeof forms);
    for (size_t i = 1; i < FORMS; i++) {
        for (size_t side = 0; side < 2; side++) {
            const bool may_be_empty = round % 3 == 0 && i < 12;
            forms[i].count[side] = (size_t)random_between(may_be_empty ? 0 : 1, i < 12 ? 1 : 3);
            for (size_t k = 0; k < forms[i].count[side]; k++) {
                forms[i].options[side][k] =
                    (size_t)random_between(0, random_between(0, (long)i - 1));
            }
        }
        if (round % 3 == 2 && i < 30) {
            forms[i].count[1] = forms[i].count[0];
            memcpy(forms[i].options[1], forms[i].options[0], sizeof forms[i].options[0]);
        }
    }
}

/* The value of base : form for each form, which is the form's own value if the base is 0. */
static void evaluate_forms(onag_game out[FORMS], onag_game base)
{
    onag_game options[2][MAX_OPTIONS + MOST_OPTIONS];
    const size_t kept[2] = {options_of(options[0], base, ONAG_LEFT),
                            options_of(options[1], base, ONAG_RIGHT)};
    for (size_t i = 0; i < FORMS; i++) {
        for (size_t side = 0; side < 2; side++) {
            for (size_t k = 0; k < forms[i].count[side]; k++) {
                options[side][kept[side] + k] = out[forms[i].options[side][k]];
            }
        }
        OK(onag_game_from_options(ctx, &out[i], options[0], kept[0] + forms[i].count[0], options[1],
                                  kept[1] + forms[i].count[1]));
    }
}

/* 0 while unknown, then 1 + the answer. Indexed by the mover, and by x, y, z of x + y - z. */
static char wins[2][FORMS][SUMMANDS][FORMS];

static bool wins_moving_first(size_t side, size_t x, size_t y, size_t z)
{
    char *known = &wins[side][x][y][z];
    if (*known == 0) {
        bool can_win = false;
        for (size_t k = 0; !can_win && k < MOST_OPTIONS; k++) {
            const size_t other = 1 - side;
            can_win = (k < forms[x].count[side] &&
                       !wins_moving_first(other, forms[x].options[side][k], y, z)) ||
                      (k < forms[y].count[side] &&
                       !wins_moving_first(other, x, forms[y].options[side][k], z)) ||
                      (k < forms[z].count[other] &&
                       !wins_moving_first(other, x, y, forms[z].options[other][k]));
        }
        *known = (char)(1 + can_win);
    }
    return *known == 2;
}

/* How x + y stands to z. */
static onag_relation played_relation(size_t x, size_t y, size_t z)
{
    static const onag_relation relations[2][2] = {{ONAG_EQUAL, ONAG_LESS},
                                                  {ONAG_GREATER, ONAG_CONFUSED}};
    return relations[wins_moving_first(0, x, y, z)][wins_moving_first(1, x, y, z)];
}

static void start_round(int round)
{
    for (int i = 0; i <= round; i++) {
        make_forms(round);
    }
    memset(wins, 0, sizeof wins);
    evaluate_forms(values, integer(0));
}

static void expect_order_of_forms(const onag_game games[FORMS])
{
    for (size_t x = 0; x < FORMS; x++) {
        for (size_t z = 0; z <= x; z++) {
            EXPECT(compare(games[x], games[z]) == played_relation(x, 0, z), "forms %zu, %zu", x, z);
        }
    }
}

static void expect_canonical(onag_game g)
{
    long latest = -1;
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        onag_game options[MAX_OPTIONS];
        const size_t count = options_of(options, g, player);
        for (size_t i = 0; i < count; i++) {
            latest = birthday(options[i]) > latest ? birthday(options[i]) : latest;
            for (size_t j = 0; j < i; j++) {
                EXPECT(compare(options[i], options[j]) == ONAG_CONFUSED, "a dominated option");
            }
            onag_game replies[MAX_OPTIONS];
            const size_t reply_count =
                options_of(replies, options[i], player == ONAG_LEFT ? ONAG_RIGHT : ONAG_LEFT);
            for (size_t j = 0; j < reply_count; j++) {
                EXPECT(player == ONAG_LEFT ? !le(replies[j], g) : !le(g, replies[j]),
                       "a reversible option");
            }
        }
    }
    EXPECT(birthday(g) == latest + 1, "born on day %ld, not %ld", birthday(g), latest + 1);
}

static void expect_made_of_its_options(onag_game g)
{
    onag_game options[2][MAX_OPTIONS];
    const size_t left = options_of(options[0], g, ONAG_LEFT);
    const size_t right = options_of(options[1], g, ONAG_RIGHT);
    onag_game again = {0};
    OK(onag_game_from_options(ctx, &again, options[0], left, options[1], right));
    SAME(again, g);
}

START_TEST(values_are_canonical_and_ordered_as_their_forms)
{
    start_round(_i);
    expect_order_of_forms(values);
    for (size_t x = 0; x < FORMS; x++) {
        expect_canonical(values[x]);
        expect_made_of_its_options(values[x]);
    }
}

START_TEST(sums_are_played_as_both_games_at_once)
{
    start_round(_i);
    for (int trial = 0; trial < 400; trial++) {
        const size_t x = (size_t)random_between(0, FORMS - 1);
        const size_t y = (size_t)random_between(0, SUMMANDS - 1);
        const onag_game sum = add(values[x], values[y]);
        expect_canonical(sum);
        SAME(add(sum, neg(values[y])), values[x]);
        for (size_t z = 0; z < FORMS; z += (size_t)random_between(1, 9)) {
            EXPECT(compare(sum, values[z]) == played_relation(x, y, z), "%zu + %zu, %zu", x, y, z);
        }
    }
}

/* By the colon principle, base : form keeps the order of forms. These bases take the engine to
 * numbers that its cached stops cannot tell apart, and to nimbers and ups that it keeps folded. */
START_TEST(order_survives_on_top_of_a_large_base)
{
    start_round(_i);
    const onag_game bases[] = {parts("1393796574908163946345982392040522594123777/2", "0", "0"),
                               parts("-1/1180591620717411303424", "0", "0"),
                               parts("-8388609/4194304", "0", "0"),
                               ups_and_star(0, 18),
                               ups_and_star(40, 1),
                               braces(integer(2), integer(-1)),
                               ups_and_star(0, 1)};
    onag_game stacked[FORMS];
    evaluate_forms(stacked, bases[_i]);
    expect_order_of_forms(stacked);
    for (size_t x = 0; x < FORMS; x += 3) {
        SAME(apply2(onag_game_ordinal_sum, bases[_i], values[x]), stacked[x]);
        expect_canonical(stacked[x]);
    }
}

static bool le_by_options(onag_game g, onag_game h)
{
    onag_game options[MAX_OPTIONS];
    bool is_le = true;
    for (size_t i = options_of(options, g, ONAG_LEFT); i-- > 0;) {
        is_le = is_le && !le(h, options[i]);
    }
    for (size_t i = options_of(options, h, ONAG_RIGHT); i-- > 0;) {
        is_le = is_le && !le(options[i], g);
    }
    return is_le;
}

/* Both sides of the sizes at which ups and nimbers are folded. */
START_TEST(named_games_obey_the_definitions)
{
    start_round(_i + 1);
    static const long ups[] = {-34, -33, -2, -1, 0, 1, 2, 3, 32, 33};
    static const long nimbers[] = {0, 1, 2, 3, 16, 17, 19};
    for (size_t i = 0; i < sizeof ups / sizeof *ups; i++) {
        for (size_t j = 0; j < sizeof nimbers / sizeof *nimbers; j++) {
            const onag_game g = ups_and_star(ups[i], nimbers[j]);
            expect_canonical(add(g, fraction(-5, 4)));
            expect_made_of_its_options(add(g, fraction(-5, 4)));
            for (int trial = 0; trial < 30; trial++) {
                const onag_game near =
                    ups_and_star(ups[i] + random_between(-2, 2), random_between(0, 19));
                const onag_game h = trial % 3 == 0 ? near
                                    : trial % 3 == 1
                                        ? values[random_between(0, FORMS - 1)]
                                        : braces(near, ups_and_star(0, random_between(0, 19)));
                EXPECT(le(g, h) == le_by_options(g, h), "%ld ups, star %ld", ups[i], nimbers[j]);
                EXPECT(le(h, g) == le_by_options(h, g), "%ld ups, star %ld", ups[i], nimbers[j]);
            }
        }
    }
}

/* {1, 1 + *n | 0, *n} is hot, and yet a move elsewhere can be as good as any in it. */
static onag_game undecided_switch(long n)
{
    const onag_game right[] = {integer(0), ups_and_star(0, n)};
    const onag_game left[] = {integer(1), add(integer(1), right[1])};
    onag_game g = {0};
    OK(onag_game_from_options(ctx, &g, left, 2, right, 2));
    return g;
}

/* Beside a hot game the engine may skip the moves in these. */
START_TEST(many_ups_and_large_nimbers_add_by_the_definition)
{
    const onag_game folded[] = {ups_and_star(0, 17), ups_and_star(33, 0), ups_and_star(-34, 1),
                                ups_and_star(1, 18)};
    for (int trial = 0; trial < 160; trial++) {
        const onag_game h = folded[trial % 4];
        const onag_game g = trial < 12 ? undecided_switch(1 + trial / 4)
                                       : add(random_game(2, false), random_game(1, true));
        onag_game options[2][2 * MAX_OPTIONS];
        size_t counts[2];
        for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
            const size_t in_g = options_of(options[player], g, player);
            counts[player] = in_g + options_of(options[player] + in_g, h, player);
            for (size_t i = 0; i < counts[player]; i++) {
                options[player][i] = add(options[player][i], i < in_g ? h : g);
            }
        }
        onag_game expected = {0};
        OK(onag_game_from_options(ctx, &expected, options[0], counts[0], options[1], counts[1]));
        SAME(add(g, h), expected);
        SAME(sub(expected, h), g);
    }
}

/* Across the ends of the range of numbers for which the engine keeps profiles. */
START_TEST(order_is_the_same_after_adding_a_number)
{
    for (int trial = 0; trial < 3000; trial++) {
        const onag_game g = random_game(2, false);
        const onag_game h = random_game(2, false);
        const long size = random_between(230, 260);
        const onag_game x = trial % 3 == 0 ? fraction(1, 1UL << (size % 4 + 5))
                                           : integer(trial % 3 == 1 ? size : -size);
        EXPECT(compare(add(g, x), add(h, x)) == compare(g, h), "trial %d", trial);
    }
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("games by definition");
    TCase *laws = add_case(suite, "forms");
    tcase_add_loop_test(laws, values_are_canonical_and_ordered_as_their_forms, 0, 9);
    tcase_add_loop_test(laws, sums_are_played_as_both_games_at_once, 0, 6);
    tcase_add_loop_test(laws, order_survives_on_top_of_a_large_base, 0, 7);
    tcase_add_loop_test(laws, named_games_obey_the_definitions, 0, 2);
    tcase_add_test(laws, many_ups_and_large_nimbers_add_by_the_definition);
    tcase_add_test(laws, order_is_the_same_after_adding_a_number);
    return suite;
}
