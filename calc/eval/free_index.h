/* Indices that books leave to convention: the n of {0 | 1/n}, and one that runs over ℕ. */
#ifndef CALC_EVAL_FREE_INDEX_H
#define CALC_EVAL_FREE_INDEX_H

#include "calc/eval/braces.h"

/* Whether the item has an n, m or k with no meaning. This can be asked while a failure is pending.
 */
bool has_free_index(const evaluator *ev, const node *item);

/* The item with a NODE_FOR for each of those. */
const node *with_free_indices(evaluator *ev, const node *item);

/* As evaluate_for, but each index whose `is_notation` is set starts at the least natural number
 * from which the term is defined. */
onag_sequence *evaluate_from_where_defined(evaluator *ev, value *constant, const node *tree);

#endif
