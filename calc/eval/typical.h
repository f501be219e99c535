/* Typical options: in an item of braces, x.L stands for each Left option of x in turn. */
#ifndef CALC_EVAL_TYPICAL_H
#define CALC_EVAL_TYPICAL_H

#include "calc/eval/evaluator.h"

/* The x of x.L, x^L or xᴸ. NULL for any other node, and where L or R has a meaning that applies. */
const node *typical_subject(const evaluator *ev, onag_player *side, const node *tree);

/* Where the items of one side of braces go. */
typedef struct side_reader {
    onag_player player;
    value_list *options;
    object_list *sequences;
    /* Reads an item that has no typical option; it may be a NODE_FOR. */
    void (*read)(evaluator *ev, value_list *options, object_list *sequences, const node *item);
} side_reader;

/* Reads the item once for each choice of its typical options, and so never if there is none to
 * make. Where a choice runs along a sequence, the item is read as a general term. */
void read_each_choice(evaluator *ev, const side_reader *side, const node *item);

#endif
