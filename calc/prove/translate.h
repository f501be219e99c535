/* Translating what is written into the expressions of <onag/expression.h>. Results belong to the
 * pool. They are NULL after a failure, and also, with none, once something cannot be translated. */
#ifndef CALC_PROVE_TRANSLATE_H
#define CALC_PROVE_TRANSLATE_H

#include "calc/eval/evaluator.h"

#include <onag/expression.h>

/* A name that stands for an expression. Its binding is among the evaluator's locals, and has no
 * value. */
typedef struct unknown {
    binding local;
    const onag_expression *meaning;
    bool is_used;
} unknown;

typedef struct translator {
    evaluator *ev;
    const node *obstacle; /* the part that could not be translated */
    size_t calls;
    size_t branches;                      /* places where a part is evaluated only in some cases */
    const struct user_function *defining; /* whose body this is, if it has typical options */
    size_t open_braces;
    bool is_form; /* inside === */

    bool has_values;       /* a part stands for its simplest form, and not for what is written */
    bool has_folded;       /* a constant stands for its value, and may be another form as written */
    bool has_games;        /* outside definitions: braces, or a constant that is no number */
    bool has_product;      /* outside definitions, of two parts with variables or games */
    bool has_loose_option; /* a typical option outside braces */
} translator;

/* Makes the name a variable, until the evaluator's locals are restored. */
const onag_expression *declare_variable(translator *self, const symbol *name);

const onag_expression *translate_term(translator *self, const node *tree);
const onag_expression *translate_claim(translator *self, const node *tree);

#endif
