/* The ordinal sum on forms and positions, against its definition. */
#include "tests/games/form/forms_by_hand.h"

#include <onag/position.h>

enum { SAMPLES = 300, MOST_OPTIONS = 2 };

static onag_form random_form(int depth)
{
    onag_form options[2][MOST_OPTIONS];
    size_t count[2] = {0, 0};
    for (size_t side = 0; side < 2 && depth > 0; side++) {
        for (long left = random_between(0, MOST_OPTIONS); left > 0; left--) {
            options[side][count[side]++] = random_form((int)random_between(0, depth - 1));
        }
    }
    return braces(options[0], count[0], options[1], count[1]);
}

static onag_form colon(onag_form x, onag_form y)
{
    onag_form sum = {0};
    OK(onag_form_ordinal_sum(ctx, &sum, x, y));
    return sum;
}

static onag_game game_of(onag_form x)
{
    onag_game g = {0};
    OK(onag_form_value(ctx, &g, x));
    return g;
}

START_TEST(values_are_those_of_the_forms)
{
    size_t differences = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const onag_form x = random_form(3);
        const onag_form y = random_form(3);
        const onag_form z = random_form(2);
        onag_game g = {0};
        OK(onag_form_ordinal_sum_value(ctx, &g, x, game_of(y)));
        EXPECT(g.handle == value_of(colon(x, y)), "sample %d has another value", i);
        EXPECT(identical(colon(colon(x, y), z), colon(x, colon(y, z))), "not associative: %d", i);
        OK(onag_game_ordinal_sum(ctx, &g, game_of(x), game_of(y)));
        differences += g.handle != value_of(colon(x, y));
    }
    EXPECT(differences > 0, "no sample depended on its form");
}
END_TEST

static const char *const boards[][2] = {{"nim", "1, 1"},
                                        {"nim", "0, 3"},
                                        {"nim", "2, 3"},
                                        {"domineering", "...|..."},
                                        {"clobber", "xo|ox"},
                                        {"toads_and_frogs", "TT..F"},
                                        {"hackenbush", "0-1:B 0-2:R 1-2:G"}};

START_TEST(a_position_stands_for_its_game_tree)
{
    onag_position *p = NULL;
    OK(onag_position_from_board(ctx, &p, boards[_i][0], boards[_i][1]));
    onag_form tree = {0};
    OK(onag_position_to_form(ctx, &tree, p));
    onag_outcome of_position = ONAG_OUTCOME_LEFT;
    onag_outcome of_tree = ONAG_OUTCOME_RIGHT;
    OK(onag_position_misere_outcome(ctx, &of_position, p));
    OK(onag_form_misere_outcome(ctx, &of_tree, tree));
    ck_assert_int_eq(of_position, of_tree);
    for (int i = 0; i < SAMPLES / 10; i++) {
        const onag_form y = random_form(3);
        onag_game g = {0};
        OK(onag_position_ordinal_sum(ctx, &g, p, game_of(y)));
        EXPECT(g.handle == value_of(colon(tree, y)), "sample %d has another value", i);
    }
    onag_position_release(ctx, p);
}
END_TEST

static onag_status sum_on_a_position(void)
{
    onag_position *p = NULL;
    onag_form tree = {0};
    onag_game g = {0};
    onag_game h = {0};
    onag_status status = onag_position_from_board(ctx, &p, "nim", "1, 2");
    status = status != ONAG_OK ? status : onag_position_to_form(ctx, &tree, p);
    status = status != ONAG_OK ? status : onag_form_value(ctx, &g, tree);
    status = status != ONAG_OK ? status : onag_position_ordinal_sum(ctx, &g, p, g);
    status = status != ONAG_OK ? status : onag_form_ordinal_sum(ctx, &tree, tree, tree);
    status = status != ONAG_OK ? status : onag_form_value(ctx, &h, tree);
    EXPECT(status != ONAG_OK || g.handle == h.handle, "the two sums differ");
    onag_position_release(ctx, p);
    return status;
}

START_TEST(faults_are_survived)
{
    sweep_faults(sum_on_a_position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("ordinal sum");
    TCase *sums = add_case(suite, "ordinal sum");
    tcase_add_test(sums, values_are_those_of_the_forms);
    tcase_add_loop_test(sums, a_position_stands_for_its_game_tree, 0,
                        sizeof boards / sizeof *boards);
    tcase_add_test(sums, faults_are_survived);
    return suite;
}
