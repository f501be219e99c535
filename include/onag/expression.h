/* Expressions in variables: terms, claims and recursive definitions, as proof.h takes them.
 *
 * An expression is immutable and only records what was written. A sum, product or negative means
 * Conway's definition. One that holds a form lasts as long as that form does. */
#ifndef ONAG_EXPRESSION_H
#define ONAG_EXPRESSION_H

#include <onag/form.h>
#include <onag/number.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct onag_expression onag_expression;

ONAG_API onag_expression *onag_expression_retain(const onag_expression *e);
ONAG_API void onag_expression_release(onag_context *ctx, const onag_expression *e);

/* Variables with one name are one variable. `latex` is its spelling there, if that differs. */
ONAG_API ONAG_CHECKED onag_status onag_expression_variable(onag_context *ctx, onag_expression **out,
                                                           const char *name,
                                                           const char *latex /* or NULL */);

/* Constants: a number in its simplest form, and a finite form as it is. */
ONAG_API ONAG_CHECKED onag_status onag_expression_number(onag_context *ctx, onag_expression **out,
                                                         const onag_number *x);
ONAG_API ONAG_CHECKED onag_status onag_expression_form(onag_context *ctx, onag_expression **out,
                                                       onag_form form);

typedef enum onag_construct {
    /* Of one term. */
    ONAG_MAKE_NEG,
    ONAG_MAKE_SQRT,
    ONAG_MAKE_LEFT_OPTION, /* the typical option xL of a variable x */
    ONAG_MAKE_RIGHT_OPTION,
    /* Of two terms. */
    ONAG_MAKE_ADD,
    ONAG_MAKE_SUB,
    ONAG_MAKE_MUL,
    ONAG_MAKE_DIV,
    ONAG_MAKE_IDENTICAL, /* a claim */
    /* Of claims. The second is looked at only if the first does not decide. */
    ONAG_MAKE_NOT,
    ONAG_MAKE_AND,
    ONAG_MAKE_OR,
    /* Of a claim, the term that it gives if true, and the term that it gives if false. */
    ONAG_MAKE_IF
} onag_construct;

/* ONAG_DOMAIN unless the operands are as many, and of the sorts, that the operator takes. */
ONAG_API ONAG_CHECKED onag_status onag_expression_apply(onag_context *ctx, onag_expression **out,
                                                        onag_construct op,
                                                        const onag_expression *const *operands,
                                                        size_t count);

/* The product of `factors` copies of x, from the left. */
ONAG_API ONAG_CHECKED onag_status onag_expression_power(onag_context *ctx, onag_expression **out,
                                                        const onag_expression *x, size_t factors);

/* The claim that x stands to y in one of the `relations`: a sum of 1 << r, for r in onag_relation.
 */
ONAG_API ONAG_CHECKED onag_status onag_expression_relation(onag_context *ctx, onag_expression **out,
                                                           const onag_expression *x,
                                                           unsigned relations,
                                                           const onag_expression *y);

/* {left | right}. An item stands for one option for each choice of the typical options in it. */
ONAG_API ONAG_CHECKED onag_status onag_expression_braces(onag_context *ctx, onag_expression **out,
                                                         const onag_expression *const *left,
                                                         size_t left_count,
                                                         const onag_expression *const *right,
                                                         size_t right_count);

/* A function, which is of no use but to be called. `head` is a variable that gives it its name.
 * The parameters are distinct variables, and the body has no others. A call gives the simplest
 * form of the body's value; a product in the body needs two numbers, or an integer. */
ONAG_API ONAG_CHECKED onag_status onag_expression_define(onag_context *ctx, onag_expression **out,
                                                         const onag_expression *head,
                                                         const onag_expression *const *parameters,
                                                         size_t count, const onag_expression *body);

/* With no `function`, a call of the function in whose body it stands. */
ONAG_API ONAG_CHECKED onag_status onag_expression_call(
    onag_context *ctx, onag_expression **out, const onag_expression *function /* or NULL */,
    const onag_expression *const *arguments, size_t count);

ONAG_API ONAG_CHECKED onag_status onag_expression_to_string(onag_context *ctx, char **out,
                                                            const onag_expression *e,
                                                            onag_notation notation);

/* The typical options of a term, by Conway's definitions, in the lines of onag_cut_explain_rows.
 * ONAG_UNSUPPORTED if no definition gives them, as for a square root. */
ONAG_API ONAG_CHECKED onag_status onag_expression_explain(onag_context *ctx, char **out,
                                                          const onag_expression *e,
                                                          onag_notation notation);

#ifdef __cplusplus
}
#endif

#endif
