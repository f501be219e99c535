/* Expressions from the inside. As in number.h, results belong to the pool, and NULL is accepted
 * after a failure. */
#ifndef PROOF_EXPRESSION_EXPRESSION_H
#define PROOF_EXPRESSION_EXPRESSION_H

#include "surreal/field/print.h"

#include <onag/expression.h>

typedef onag_expression expression;

/* Beside each kind, its children and its `detail`. The order is that of the terms of a normal form.
 */
typedef enum expression_kind {
    EXPR_VARIABLE,
    EXPR_CHOICE,  /* a variable or number. An option of it, independent of those with other details
                   */
    EXPR_TYPICAL, /* a variable. xL as it is written in an item of braces */
    EXPR_CALL,    /* the arguments */
    EXPR_MUL,
    EXPR_POWER,  /* the base; the number of factors */
    EXPR_BRACES, /* the items; the number of Left's */
    EXPR_SHARE,  /* a quotient whose divisor is a constant other than zero */
    EXPR_DIV,
    EXPR_SQRT,
    EXPR_IF,
    EXPR_ADD,
    EXPR_NEG,
    EXPR_FORM, /* never the simplest form of a number */
    EXPR_NUMBER,
    EXPR_FUNCTION, /* its name, its body and its parameters */
    /* Claims. */
    EXPR_RELATION, /* two terms; the accepted relations */
    EXPR_IDENTICAL,
    EXPR_NOT,
    EXPR_AND,
    EXPR_OR
} expression_kind;

/* Sets of kinds, and of relations. */
#define KIND_SET(kind) (1U << (unsigned)(kind))
enum {
    /* What gives a number for all values of its variables that are numbers. */
    POLYNOMIAL_KINDS = KIND_SET(EXPR_VARIABLE) | KIND_SET(EXPR_CHOICE) | KIND_SET(EXPR_TYPICAL) |
                       KIND_SET(EXPR_NUMBER) | KIND_SET(EXPR_NEG) | KIND_SET(EXPR_ADD) |
                       KIND_SET(EXPR_MUL) | KIND_SET(EXPR_POWER) | KIND_SET(EXPR_SHARE),
    IS_LESS = KIND_SET(ONAG_LESS),
    IS_EQUAL = KIND_SET(ONAG_EQUAL),
    IS_GREATER = KIND_SET(ONAG_GREATER),
    IS_CONFUSED = KIND_SET(ONAG_CONFUSED)
};

struct onag_expression {
    object base;
    expression_kind kind;
    unsigned kinds; /* of all its parts, but for the bodies of the functions that it calls */
    size_t size;    /* as written out; it saturates */
    size_t detail;
    onag_player side;           /* of an option */
    onag_form form;             /* of an EXPR_FORM */
    const onag_number *number;  /* of an EXPR_NUMBER */
    const expression *function; /* of a call; NULL within that function's own body */
    const char *name;           /* of a variable, followed by its spelling in LaTeX */
    size_t count;
    const expression *children[];
};

static inline bool expr_is(const expression *e, expression_kind kind)
{
    return e != NULL && e->kind == kind;
}

static inline bool expr_holds(const expression *e, expression_kind kind)
{
    return e != NULL && (e->kinds & KIND_SET(kind)) != 0;
}

static inline bool expr_is_polynomial(const expression *e)
{
    return e != NULL && (e->kinds & ~(unsigned)POLYNOMIAL_KINDS) == 0;
}

static inline bool expr_is_claim(const expression *e)
{
    return e != NULL && e->kind >= EXPR_RELATION;
}

static inline bool expr_is_integer(const expression *e)
{
    return expr_is(e, EXPR_NUMBER) && num_is_integer(e->number);
}

static inline const expression *function_body(const expression *function)
{
    return function->children[1];
}

static inline const expression *const *function_parameters(const expression *function)
{
    return function->children + 2;
}

/* ---- Making ---- */

/* A copy of the model, with other children. */
const expression *expr_like(onag_context *ctx, const expression *model,
                            const expression *const *children, size_t count);

const expression *expr_variable(onag_context *ctx, const char *name, const char *latex);
const expression *expr_number(onag_context *ctx, const onag_number *x);
const expression *expr_long(onag_context *ctx, long n);
const expression *expr_form(onag_context *ctx, onag_form form);
const expression *expr_unary(onag_context *ctx, expression_kind kind, const expression *a);
const expression *expr_binary(onag_context *ctx, expression_kind kind, const expression *a,
                              const expression *b);
const expression *expr_minus(onag_context *ctx, const expression *a, const expression *b);
const expression *expr_power(onag_context *ctx, const expression *base, size_t factors);
const expression *expr_relation(onag_context *ctx, const expression *a, unsigned relations,
                                const expression *b);
const expression *expr_typical(onag_context *ctx, const expression *variable, onag_player side);
const expression *expr_braces(onag_context *ctx, const object_list *left, const object_list *right);

/* A power as the products that it stands for, if they are few; else as it is. */
const expression *expr_unfolded(onag_context *ctx, const expression *power);

/* A constant as a form. ONAG_UNSUPPORTED for a number that is not dyadic. */
onag_form expr_to_form(onag_context *ctx, const expression *constant);

/* ---- Comparing ---- */

/* A total order, in which only expressions that are written alike are equal. */
int expr_compare(onag_context *ctx, const expression *a, const expression *b);

static inline bool expr_same(onag_context *ctx, const expression *a, const expression *b)
{
    return expr_compare(ctx, a, b) == 0 && !failed(ctx);
}

void expr_sort(onag_context *ctx, object_list *expressions);

/* The place of e among the items; `count` if it has none. */
size_t expr_find(onag_context *ctx, const expression *const *items, size_t count,
                 const expression *e);

static inline const expression *const *expr_items(const object_list *list)
{
    return (const expression *const *)list->items;
}

/* Adds e to the list unless it is there, and returns its place. */
size_t expr_include(onag_context *ctx, object_list *list, const expression *e);

/* Includes each outermost part whose kind is in the set. */
void expr_collect(onag_context *ctx, object_list *found, const expression *e, unsigned kinds);

/* ---- Changing ---- */

/* What a part becomes; NULL, with no failure, to change its children instead. */
typedef const expression *expr_change_fn(onag_context *ctx, const expression *part,
                                         const void *data);

/* From the top down. What has been changed is not looked at again. */
const expression *expr_change(onag_context *ctx, const expression *e, expr_change_fn *change,
                              const void *data);

/* Replaces each of `old` by the item of `new_ones` at its place, all at once. */
const expression *expr_replace(onag_context *ctx, const expression *e, const expression *const *old,
                               const expression *const *new_ones, size_t count);

/* The body of a function, in which its calls of itself name it. */
const expression *function_opened(onag_context *ctx, const expression *function);

/* ---- Text; print.c ---- */

onag_precedence expr_write(writer *out, const expression *e);

/* For messages: ASCII, in the pool, and cut short if it is long. */
const char *expr_brief(onag_context *ctx, const expression *e);

/* Adds a line of working to the list. The format is a literal of prose, in which each @ stands for
 * the next argument, an expression. */
void add_line(onag_context *ctx, object_list *lines, const char *format, ...);

/* The same with its arguments in a list: a last @ stands for all that are left, with commas. */
void add_line_of(onag_context *ctx, object_list *lines, const char *format,
                 const object_list *parts);

/* A printer_fn for such a list. */
onag_precedence write_lines(writer *out, const void *lines);

#endif
