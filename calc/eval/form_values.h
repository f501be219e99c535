/* Conway's definitions on the values of the language: a short game gives a VALUE_FORM, and a number
 * of infinite birthday a VALUE_CUT. Failure is sticky, as in calc/value/value.h. */
#ifndef CALC_EVAL_FORM_VALUES_H
#define CALC_EVAL_FORM_VALUES_H

#include "calc/eval/evaluator.h"

/* {left | right}, for lists of forms or values. NO_VALUE, with no failure, if one option is not a
 * number and one is not short. */
value form_with_options(evaluator *ev, const value_list *left, const value_list *right);

/* Each takes its operands as forms. */
value conway_negative(evaluator *ev, value x);
value conway_sum(evaluator *ev, value x, value y);
value conway_product(evaluator *ev, value x, value y);

#endif
