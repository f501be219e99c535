/* Reading expressions as inside conway(...), where each +, - and * is Conway's definition. */
#ifndef CALC_EVAL_CONWAY_H
#define CALC_EVAL_CONWAY_H

#include "calc/eval/form_values.h"

/* conway_mode for a claim, where it reaches the arguments of calls too. */
extern const mode claim_mode;

/* conway_mode for play, where a sum or negative of positions keeps their moves. */
extern const mode play_mode;

/* play_mode for impartial games, where a number is a size and so needs no form. */
extern const mode impartial_mode;

/* An operand of a comparison. Those of === are forms. */
value evaluate_compared(evaluator *ev, const node *tree, size_t index);

/* Whether it is a position, or stands for one. */
bool is_position(value v);

/* In play, a position as the form of its game tree. Any other value stays as it is. */
value with_moves(evaluator *ev, value v);

/* Whether this term of a sum is the infinitesimal of one literal, such as the star of 1*. */
bool is_suffix(const node *term);

/* Where the operand of a product that starts at this factor ends. It is one factor, or a quotient,
 * which is a constant: a fraction of numerals wherever it stands, or x*y/z at the start. */
size_t operand_end(const node *product, size_t first);

/* That operand. */
value product_operand(evaluator *ev, const node *product, size_t first);

/* Whether a NODE_POWER is a repeated product, and then of how many factors. */
bool is_repeated_product(evaluator *ev, size_t *factors, const node *power);

/* x, y and the operator, if the outermost step of the expression is x + y or x*y; a difference is
 * x + -y. Evaluates in the current mode. */
bool split_operation(evaluator *ev, operation *op, value operands[2], const node *tree);

#endif
