/* Shapes: forms up to identity, so that identical forms have the same handle.
 *
 * A form is *prime* if it is neither {|} nor identical to a sum of two smaller forms. Every form is
 * a sum of primes in exactly one way (the unique decomposition theorem of Milner and Moller, for
 * finite processes). So a shape is a multiset of primes, a prime is its two sets of options, and a
 * sum is never unfolded. Failure is sticky, and every function accepts NO_SHAPE. */
#ifndef GAMES_FORM_SHAPE_H
#define GAMES_FORM_SHAPE_H

#include "base/writer.h"
#include "games/form/form.h"

/* A prime has a greater handle than any prime in its options. */
typedef uint32_t shape_id;

enum { NO_SHAPE = 0 };

typedef struct summand {
    shape_id prime;
    uint32_t copies;
} summand;

shape_id form_shape(form_task *task, form_id form);

/* The distinct primes of a shape, in the order of their handles. */
size_t shape_summand_count(const form_task *task, shape_id shape);
summand shape_summand(const form_task *task, shape_id shape, size_t index);

/* Distinct shapes, in the order of their handles. */
game_span shape_options(form_task *task, shape_id shape, onag_player player);

/* The pairs of options of two shapes, for a player's options in their product. */
option_pairs shape_pairs(form_task *task, shape_id x, shape_id y, onag_player player);

/* print.c */
onag_precedence form_write(writer *out, onag_form x);

#endif
