/* What the files of the translator share. */
#ifndef CALC_PROVE_PARTS_H
#define CALC_PROVE_PARTS_H

#include "calc/prove/translate.h"

typedef onag_expression expression;
typedef const expression *translate_fn(translator *self, const node *tree);

/* ---- parts.c ---- */

const expression *give_up_on(translator *self, const node *tree);
bool has_given_up(const translator *self);
const expression *make_operation(const translator *self, onag_construct op,
                                 const expression *const *operands, size_t count);
const expression *make_applied(const translator *self, onag_construct op, const expression *a,
                               const expression *b);
const expression *make_comparison(const translator *self, const expression *a, operation op,
                                  const expression *b);

/* if a OP b then first else second. */
const expression *make_choice(const translator *self, const expression *a, operation op,
                              const expression *b, const expression *first,
                              const expression *second);

const expression *make_constant(translator *self, value v, const node *tree);
const expression *make_integer(translator *self, long n);
const expression *make_name(const translator *self, const symbol *name);

/* To the meaning if there is one, and else to the value. */
void bind_name(const translator *self, const symbol *name, const expression *meaning, value v);

unknown *unknown_named(const translator *self, const symbol *name);
const expression *meaning_of(const translator *self, const symbol *name);

/* A constant's typical option, too, is no one value. */
bool has_unknown(const translator *self, const node *tree);

bool has_typical_option(const translator *self, const node *tree);
value evaluate_fixed(const translator *self, const node *tree);

/* ---- calls.c ---- */

/* The items of a list or a side, or the arguments of a call. */
const object_list *translate_items(translator *self, translate_fn *translate, const node *list);

const expression *const *expressions_in(const object_list *list);
const expression *translate_call(translator *self, translate_fn *translate, const node *tree);

#endif
