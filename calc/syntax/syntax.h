/* The syntax tree of one statement. Long sums, products and lists are flat, so the depth of a tree
 * is the nesting of its text. Parentheses leave no node. */
#ifndef CALC_SYNTAX_SYNTAX_H
#define CALC_SYNTAX_SYNTAX_H

#include "calc/state/symbol.h"

/* Beside each kind, its children. */
typedef enum node_kind {
    NODE_NUMERAL, /* none; `number` */
    NODE_STRING,  /* none; `string` */
    NODE_NAME,    /* none; `name`, which may be a constant: w, eps, pi, e, true, false */
    NODE_GIVEN,   /* none; `given`. Never parsed: an argument that a program passes */
    NODE_ARROWS,  /* the number of ups, or an uptimal; then the nimber: ^3*2 */

    /* Arithmetic, whose meaning depends on the mode. */
    NODE_SUM,     /* two or more, joined by OP_ADD and OP_SUBTRACT; 3+-1 and 1* are sums */
    NODE_PRODUCT, /* two or more, joined by OP_MULTIPLY and OP_DIVIDE */
    NODE_POWER,   /* base, exponent */
    NODE_NEGATE,  /* the operand */
    NODE_SWITCH,  /* +-x or +-{x, y}: Left's options, whose negatives are Right's */
    NODE_BRACES,  /* two NODE_SIDEs: Left's, Right's. {a || b | c} arrives as {a | {b | c}} */

    /* Only inside braces. */
    NODE_SIDE,     /* any number of items: a NODE_ELLIPSIS, a NODE_FOR, or an expression, whose
                      value may be a list to splice. Sets {a, b} are spliced already */
    NODE_ELLIPSIS, /* none */
    NODE_FOR,      /* TERM for `name` >= START: term, start. `n > 0` arrives as `n >= 0 + 1` */

    /* A NODE_FOR, as in sum(TERM for k >= 0), or a NODE_SUM with a NODE_ELLIPSIS in it. */
    NODE_ENDLESS_SUM,

    NODE_ORDINAL_SUM, /* two or more */
    NODE_RANGE,       /* first, last */
    NODE_COMPARISON,  /* two or more, joined by the operators from OP_EQUAL on */
    NODE_NOT,         /* the operand */
    NODE_AND,         /* two or more */
    NODE_OR,          /* two or more */
    NODE_IF,          /* condition, then, else */
    NODE_CALL,        /* the arguments; `name`. x.f(y), √x, log x, a ⊕ b and ε₀ are calls */
    NODE_INDEX,       /* list, index */
    NODE_LIST,        /* the items */

    /* [BODY for ...], also without brackets as an argument or an item in braces. */
    NODE_COMPREHENSION, /* body, then one or more NODE_EACH and NODE_FILTER, outermost first */
    NODE_EACH,          /* for x, y in LIST: the list, then a NODE_NAME for each variable */
    NODE_FILTER,        /* if CONDITION: the condition; in prove or check, then the claim */

    /* Whole statements. */
    NODE_ASSIGNMENT, /* the value; `name` */
    NODE_DEFINITION, /* the body, then a NODE_NAME for each parameter; `name` */
    NODE_HELP        /* none; `name`, or NULL */
} node_kind;

typedef struct node node;

struct node {
    node_kind kind;
    /* In a sum, product or comparison: what joins this child to the one before, and where that is
     * written. The first child has OP_ADD, OP_MULTIPLY or OP_EQUAL. */
    operation join;
    const char *join_at;

    const char *text; /* as written, with any parentheses; not terminated */
    size_t length;
    const char *at; /* the place that an error points to */

    union {
        const symbol *name;
        struct onag_number *number;
        const char *string;
        const struct value *given;
        size_t bars; /* of a NODE_SIDE: the length of the run before it */
    };
    bool is_notation; /* a call written with a sign, such as √, which no name can shadow */
    size_t count;
    const node *children[];
};

/* Whether the name is written anywhere in the node. */
bool node_mentions(onag_context *ctx, const node *tree, const symbol *name);

/* The node's text on one line, shortened if long, for a message. Lasts until the pool is drained.
 */
const char *node_quote(onag_context *ctx, const node *tree);

#endif
