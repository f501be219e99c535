/* The boards and summands of positions, as values. */
#include "tests/support/support.h"

#include <onag/board.h>

static onag_position *position;
static onag_board *board;

static onag_status look_at(const char *ruleset, const char *text)
{
    const onag_status status = onag_position_from_board(ctx, &position, ruleset, text);
    return status != ONAG_OK ? status : onag_board_from_position(ctx, &board, position);
}

static void put_away(void)
{
    onag_position_release(ctx, position);
    onag_board_release(ctx, board);
    position = NULL;
    board = NULL;
}

START_TEST(grids)
{
    OK(look_at("amazons", "x.#|..o"));
    ck_assert(onag_board_kind_of(board) == ONAG_BOARD_GRID);
    ck_assert(onag_board_rows(board) == 2 && onag_board_columns(board) == 3);
    ck_assert(onag_board_square(board, 0, 0).colour == ONAG_BLUE);
    ck_assert(onag_board_square(board, 1, 2).colour == ONAG_RED);
    ck_assert_str_eq(onag_board_square(board, 1, 2).piece, "amazon");
    ck_assert(onag_board_square(board, 0, 2).is_blocked);
    ck_assert(!onag_board_square(board, 0, 1).is_blocked);
    ck_assert(onag_board_square(board, 0, 5).piece == NULL);
    OK(look_at("domineering", ".#"));
    ck_assert(onag_board_square(board, 0, 0).piece == NULL);
    ck_assert(onag_board_square(board, 0, 1).is_blocked);
    put_away();
}
END_TEST

START_TEST(heaps)
{
    OK(look_at("nim", "3, 0, 1267650600228229401496703205376"));
    ck_assert(onag_board_kind_of(board) == ONAG_BOARD_HEAPS && onag_board_heap_count(board) == 3);
    mpz_t size;
    mpz_init(size);
    const double sizes[] = {3, 0, 0x1p100};
    for (size_t i = 0; i < 3; i++) {
        OK(onag_board_heap(ctx, size, board, i));
        ck_assert(mpz_cmp_d(size, sizes[i]) == 0);
    }
    FAILS(onag_board_heap(ctx, size, board, 3), ONAG_DOMAIN);
    mpz_clear(size);
    put_away();
}
END_TEST

START_TEST(graphs)
{
    OK(look_at("hackenbush", "70-0:B 8-9:G 70-5:R"));
    ck_assert(onag_board_kind_of(board) == ONAG_BOARD_DRAWING);
    ck_assert(onag_board_vertex_count(board) == 3 && onag_board_edge_count(board) == 2);
    ck_assert(onag_board_edge(board, 0).to == 0 && onag_board_edge(board, 1).colour == ONAG_RED);
    ck_assert_str_eq(onag_board_vertex(board, onag_board_edge(board, 1).from).name, "70");
    ck_assert(onag_board_vertex(board, 3).name == NULL);
    OK(look_at("graph_game", "a>bc:G @bc"));
    ck_assert(onag_board_kind_of(board) == ONAG_BOARD_DIGRAPH);
    const onag_vertex head = onag_board_vertex(board, onag_board_edge(board, 0).to);
    ck_assert_str_eq(head.name, "bc");
    ck_assert(head.has_token && !onag_board_vertex(board, 0).has_token);
    put_away();
}
END_TEST

START_TEST(sums_come_apart)
{
    onag_position *sum = NULL;
    onag_position_list *terms = NULL;
    OK(look_at("nim", "1"));
    OK(onag_position_neg(ctx, &sum, position));
    OK(onag_position_add(ctx, &sum, position, sum));
    ck_assert(onag_position_kind_of(sum) == ONAG_POSITION_SUM);
    FAILS(onag_board_from_position(ctx, &board, sum), ONAG_DOMAIN);
    OK(onag_position_neg(ctx, &sum, sum));
    OK(onag_position_summands(ctx, &terms, sum));
    ck_assert_uint_eq(onag_position_list_count(terms), 2);
    ck_assert(onag_position_kind_of(onag_position_list_get(terms, 0)) == ONAG_POSITION_NEGATIVE);
    ck_assert(onag_position_kind_of(onag_position_list_get(terms, 1)) == ONAG_POSITION_BOARD);
    onag_position_list_release(ctx, terms);
    onag_position_release(ctx, sum);
    put_away();
}
END_TEST

static onag_status look_at_drawing(void)
{
    const onag_status status = look_at("hackenbush", "BRG");
    EXPECT(status != ONAG_OK || onag_board_edge_count(board) == 3, "an edge is lost");
    put_away();
    return status;
}

START_TEST(faults_leave_nothing_behind)
{
    sweep_faults(look_at_drawing);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("boards");
    TCase *boards = add_case(suite, "boards");
    tcase_add_test(boards, grids);
    tcase_add_test(boards, heaps);
    tcase_add_test(boards, graphs);
    tcase_add_test(boards, sums_come_apart);
    tcase_add_test(boards, faults_leave_nothing_behind);
    return suite;
}
