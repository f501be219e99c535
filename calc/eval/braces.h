/* What is written between braces: options, general terms and patterns. */
#ifndef CALC_EVAL_BRACES_H
#define CALC_EVAL_BRACES_H

#include "calc/eval/evaluator.h"
#include "calc/value/term.h"

/* Both arrays are indexed by onag_player, and are in the pool. */
typedef struct braces {
    value_list *options[2]; /* single options, evaluated in the current mode; lists are spliced */
    object_list *sequences[2]; /* of onag_sequence */
} braces;

/* Reads a NODE_BRACES or a NODE_SWITCH; the Right options of a switch are plain negatives. A
 * NODE_SIDE is read as Left's. */
braces read_braces(evaluator *ev, const node *tree);

/* If every sequence is a finite run, moves their elements to the options and returns true. */
bool list_finite_runs(evaluator *ev, braces *written);

/* The braces as a VALUE_CUT. Unsupported unless every option is a number. */
value braces_cut(evaluator *ev, const braces *written);

/* ---- General terms; calc/eval/general_term.c ---- */

/* The term as a sequence in the named index. If it does not depend on the index, the result is NULL
 * and `*constant` is its value. */
onag_sequence *evaluate_general_term(evaluator *ev, value *constant, const node *term,
                                     const symbol *index);

/* The same for a NODE_FOR, with its range. Its term may be another, for a further index. */
onag_sequence *evaluate_for(evaluator *ev, value *constant, const node *tree);

/* A new index, for the caller to put on the locals; closing takes it off. */
binding open_index(evaluator *ev, const symbol *name);
void close_index(evaluator *ev, const binding *index);

#endif
