/* The games API as expressions, for tests. Each call must succeed. */
#ifndef TESTS_GAMES_SHORT_PLAY_H
#define TESTS_GAMES_SHORT_PLAY_H

#include "tests/support/support.h"

#include <onag/game.h>

typedef onag_status unary_fn(onag_context *context, onag_game *out, onag_game g);
typedef onag_status binary_fn(onag_context *context, onag_game *out, onag_game g, onag_game h);

onag_game apply(unary_fn *function, onag_game g);
onag_game apply2(binary_fn *function, onag_game g, onag_game h);

/* Each part is in decimal, and the number may be a fraction. */
onag_game parts(const char *number, const char *ups, const char *nimber);
onag_game ups_and_star(long ups, long nimber);
onag_game fraction(long numerator, unsigned long denominator);
onag_game integer(long n);
onag_game braces(onag_game left, onag_game right);
onag_game neg(onag_game g);
onag_game add(onag_game g, onag_game h);
onag_game sub(onag_game g, onag_game h);
onag_game times(long n, onag_game g);
onag_game stop(onag_game g, onag_player player);

onag_relation compare(onag_game g, onag_game h);
bool le(onag_game g, onag_game h);
bool is(onag_game g, onag_game_class kind);
long birthday(onag_game g);

enum { MAX_OPTIONS = 256 };

/* Returns how many there are. */
size_t options_of(onag_game out[MAX_OPTIONS], onag_game g, onag_player player);

/* With small numbers at the leaves, or only zeros if it is to be all-small. */
onag_game random_game(int depth, bool is_all_small);

#define SAME(g, h) expect_same(g, h, __FILE__, __LINE__)
void expect_same(onag_game got, onag_game expected, const char *file, int line);

#define PRINTS(g, notation, text) expect_text(g, notation, text, __FILE__, __LINE__)
void expect_text(onag_game g, onag_notation notation, const char *expected, const char *file,
                 int line);

#endif
