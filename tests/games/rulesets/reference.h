/* Plain recursion on a position's moves, and what the tests of rulesets share. */
#ifndef TESTS_GAMES_RULESETS_REFERENCE_H
#define TESTS_GAMES_RULESETS_REFERENCE_H

#include "tests/support/support.h"

#include <onag/position.h>

enum { BOARD_SIZE = 512 };

/* The caller releases these. `sum_of` and `negative_of` release their arguments. */
onag_position *board(const char *ruleset, const char *text);
onag_position *sized(const char *ruleset, size_t rows, size_t columns);
onag_position *plain(onag_game g);
onag_position *sum_of(onag_position *p, onag_position *q);
onag_position *negative_of(onag_position *p);

onag_game value_of(const onag_position *p);
onag_game integer(long n);

/* Each releases the position. The moves are joined by "; ". */
void expect_value(onag_position *p, const char *value);
void expect_moves(onag_position *p, onag_player player, bool must_win, const char *moves);

/* Holds the value, both outcomes and the winning moves against the definitions, and releases p. */
void expect_definitions(onag_position *p);

/* Rows of random symbols. */
void random_grid(char *text, long rows, long columns, const char *symbols);

#endif
