/* Rulesets given through callbacks. */
#include "tests/games/rulesets/reference.h"

#include <stdio.h>
#include <string.h>

/* Cutcake: Left cuts a cake between columns, and Right between rows. A state is a list of cakes. */
typedef struct cake {
    uint8_t rows;
    uint8_t columns;
} cake;

static void cut_cakes(void *data, onag_states *options, const void *state, size_t size,
                      onag_player player)
{
    (void)data;
    const size_t count = size / sizeof(cake);
    for (size_t i = 0; i < count; i++) {
        const cake whole = ((const cake *)state)[i];
        const uint8_t length = player == ONAG_LEFT ? whole.columns : whole.rows;
        for (uint8_t cut = 1; cut < length; cut++) {
            cake cakes[BOARD_SIZE];
            memcpy(cakes, state, size);
            cakes[count] = whole;
            *(player == ONAG_LEFT ? &cakes[i].columns : &cakes[i].rows) = cut;
            *(player == ONAG_LEFT ? &cakes[count].columns : &cakes[count].rows) -= cut;
            onag_states_add(options, cakes, size + sizeof(cake), false);
        }
    }
}

static void split_cakes(void *data, onag_states *parts, const void *state, size_t size)
{
    (void)data;
    for (const cake *c = state; c < (const cake *)state + size / sizeof *c; c++) {
        const bool is_tall = c->rows > c->columns;
        onag_states_add(parts, is_tall ? &(cake){c->columns, c->rows} : c, sizeof *c, is_tall);
    }
}

static const onag_ruleset cutcake = {.struct_size = sizeof(onag_ruleset),
                                     .name = "cutcake",
                                     .moves = cut_cakes,
                                     .split = split_cakes,
                                     .is_thread_safe = true};

static onag_position *custom(const onag_ruleset *rules, const void *state, size_t size)
{
    onag_position *p = NULL;
    OK(onag_position_from_state(ctx, &p, rules, state, size));
    return p;
}

static onag_position *one_cake(uint8_t rows, uint8_t columns)
{
    return custom(&cutcake, &(cake){rows, columns}, sizeof(cake));
}

START_TEST(parts_and_their_negatives)
{
    expect_definitions(one_cake(3, 3));
    expect_definitions(sum_of(one_cake(4, 1), negative_of(one_cake(2, 3))));
    onag_context_set_threads(ctx, 3);
    /* Winning Ways: with 2^k <= rows < 2^(k + 1), a wide cake is worth floor(columns / 2^k) - 1. */
    expect_value(one_cake(9, 70), "7");
    expect_value(one_cake(70, 9), "-7");
    expect_moves(one_cake(1, 2), ONAG_LEFT, true, "cutcake(\"01010101\")");
    expect_value(custom(&cutcake, NULL, 0), "0");
}
END_TEST

/* Either player takes 1 or 2 from a heap; with `data`, an empty heap can be refilled to that. */
static void take(void *data, onag_states *options, const void *state, size_t size,
                 onag_player player)
{
    (void)player;
    const long heap = *(const long *)state;
    for (long left = heap - 1; left >= 0 && left >= heap - 2; left--) {
        onag_states_add(options, &left, size, false);
    }
    if (heap == 0 && data != NULL) {
        onag_states_add(options, data, size, *(const long *)data < 0);
    }
}

static size_t describe_heap(void *data, char *text, size_t capacity, const void *state, size_t size)
{
    (void)data, (void)size;
    return (size_t)snprintf(text, capacity, "%ld", *(const long *)state);
}

static onag_position *heap_of(long heap, const long *refill)
{
    const onag_ruleset rules = {sizeof rules,  "take", (void *)refill, take, NULL,
                                describe_heap, true};
    return custom(&rules, &heap, sizeof heap);
}

START_TEST(long_games_need_no_stack)
{
    onag_context_set_threads(ctx, 1 + (unsigned)_i);
    expect_value(heap_of(30002, NULL), "*2");
    onag_position *p = heap_of(30002, NULL);
    onag_position_list *moves = NULL;
    OK(onag_position_winning_moves(ctx, &moves, p, ONAG_RIGHT));
    size_t size = 0;
    const long *heap = onag_position_state(onag_position_list_get(moves, 0), &size);
    ck_assert(size == sizeof *heap && *heap == 30000);
    onag_position_list_release(ctx, moves);
    expect_moves(p, ONAG_LEFT, false, "take(\"30001\"); take(\"30000\")");
}
END_TEST

START_TEST(loops_have_no_short_value)
{
    static const long refills[] = {0, 5, 3000};
    onag_context_set_threads(ctx, 1 + (unsigned)_i % 2);
    onag_position *p = heap_of(7, &refills[_i / 2]);
    onag_game g = {0};
    FAILS(onag_position_value(ctx, &g, p), ONAG_UNSUPPORTED);
    onag_outcome outcome = ONAG_OUTCOME_LEFT;
    FAILS(onag_position_misere_outcome(ctx, &outcome, p), ONAG_UNSUPPORTED);
    onag_position_release(ctx, p);
}
END_TEST

START_TEST(misuse_is_refused)
{
    onag_position *p = NULL;
    FAILS(onag_position_from_state(ctx, &p, &(onag_ruleset){.name = "x", .moves = take}, "", 0),
          ONAG_DOMAIN);
    FAILS(onag_position_from_game(ctx, &p, (onag_game){0}), ONAG_DOMAIN);
    FAILS(onag_position_from_form(ctx, &p, (onag_form){0}), ONAG_DOMAIN);
    const long negated = -1;
    p = heap_of(0, &negated);
    onag_game g = {0};
    FAILS(onag_position_value(ctx, &g, p), ONAG_DOMAIN);
    onag_position_release(ctx, p);
}
END_TEST

static onag_status value_of_cake(void)
{
    onag_position *p = NULL;
    onag_game g = {0};
    onag_game one = {0};
    onag_status status = onag_position_from_state(ctx, &p, &cutcake, &(cake){2, 5}, sizeof(cake));
    status = status != ONAG_OK ? status : onag_position_value(ctx, &g, p);
    status = status != ONAG_OK ? status : onag_game_from_long(ctx, &one, 1);
    EXPECT(status != ONAG_OK || g.handle == one.handle, "wrong value");
    onag_position_release(ctx, p);
    return status;
}

static void count_cuts(void *data, onag_states *options, const void *state, size_t size,
                       onag_player player)
{
    ++*(size_t *)data;
    cut_cakes(NULL, options, state, size, player);
}

START_TEST(another_state_shares_the_search)
{
    size_t calls = 0;
    onag_ruleset counted = cutcake;
    counted.moves = count_cuts;
    counted.data = &calls;
    counted.is_thread_safe = false;
    onag_position *first = custom(&counted, &(cake){4, 12}, sizeof(cake));
    onag_position *second = NULL;
    OK(onag_position_with_state(ctx, &second, first, &(cake){4, 8}, sizeof(cake)));
    expect_value(first, "2");
    const size_t before = calls;
    expect_value(second, "1");
    ck_assert_uint_eq(calls, before);

    onag_position *heap = NULL;
    OK(onag_position_from_board(ctx, &heap, "nim", "3"));
    FAILS(onag_position_with_state(ctx, &heap, heap, "", 0), ONAG_DOMAIN);
    onag_position_release(ctx, heap);
}
END_TEST

START_TEST(faults_leave_nothing_behind)
{
    sweep_faults(value_of_cake);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("custom rulesets");
    TCase *rules = add_case(suite, "custom");
    tcase_add_test(rules, parts_and_their_negatives);
    tcase_add_loop_test(rules, long_games_need_no_stack, 0, 2);
    tcase_add_loop_test(rules, loops_have_no_short_value, 0, 6);
    tcase_add_test(rules, another_state_shares_the_search);
    tcase_add_test(rules, misuse_is_refused);
    tcase_add_test(rules, faults_leave_nothing_behind);
    return suite;
}
