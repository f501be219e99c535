/* Typical options: those of a sum, a product or a call, in terms of those of its variables. */
#ifndef PROOF_EXPRESSION_OPTIONS_H
#define PROOF_EXPRESSION_OPTIONS_H

#include "proof/expression/expression.h"

enum { MAX_TYPICAL_OPTIONS = 512 };

/* It stands for one option for each way to make its choices, and for none if there is no way. */
typedef struct option {
    object base;
    const expression *term;
    const object_list *choices; /* of EXPR_CHOICE; the term need not mention them all */
} option;

/* Conway's definitions, as braces in the variables `operands`. */
typedef struct expander {
    onag_context *ctx;
    const expression *operands[2];
    const expression *negative;
    const expression *sum;
    const expression *product;
    size_t choices_made;
    size_t expansions;
    /* The latest part whose options no definition gave, so that some options were left out. */
    const expression *unknown;
} expander;

expander expander_start(onag_context *ctx);

/* Those outside any braces. Inner items choose their own, unless this item has them too. */
object_list *typical_options_in(onag_context *ctx, const expression *item);

/* Whether options were left out for being too many. */
bool is_exhausted(const expander *self);

/* A list of a player's options. */
const object_list *options_of_term(expander *self, const expression *e, onag_player side);

/* The same for braces whose `parameters` stand for these arguments. */
const object_list *options_of_braces(expander *self, const expression *braces, onag_player side,
                                     const expression *const *parameters,
                                     const expression *const *arguments, size_t count);

/* As options_of_term, with the choices numbered as they are printed: x.L, then x.L'. */
const object_list *tidy_options(expander *self, const expression *e, onag_player side);

/* The braces that hold these lists of options. */
const expression *braces_of_options(onag_context *ctx, const object_list *left,
                                    const object_list *right);

#endif
