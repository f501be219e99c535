/* Which operands are worked out before the operation on them. */
#include "base/budget.h"
#include "calc/eval/conway.h"
#include "calc/explain/calls.h"

#include <string.h>

static value plain_value(evaluator *ev, const node *tree)
{
    return value_plain(ev->ctx, evaluate_in(ev, &plain_mode, tree));
}

static bool is_one_term(evaluator *ev, value v)
{
    return v.kind == VALUE_NUMBER &&
           holds(ev, OP_EQUAL, v, number_part(ev->ctx, v, ONAG_LEADING_TERM));
}

/* Terms in descending order, and perhaps a game after them: w^2 + 1, 1* and w + ^, not 1 + w. */
static bool is_normal_form(evaluator *ev, const node *sum)
{
    if (sum->count == 2 && is_suffix(sum->children[1])) {
        return true;
    }
    value above = NO_VALUE;
    for (size_t i = 0; i < sum->count && budget_poll(ev->ctx); i++) {
        const value term = plain_value(ev, sum->children[i]);
        if (term.kind != VALUE_NUMBER) {
            return i > 0 && i + 1 == sum->count && !is_short(ev->ctx, plain_value(ev, sum));
        }
        if (!is_one_term(ev, term) || holds(ev, OP_EQUAL, term, value_long(ev->ctx, 0))) {
            return false;
        }
        const value exponent = number_part(ev->ctx, term, ONAG_LEADING_EXPONENT);
        if (i > 0 && !holds(ev, OP_LESS, exponent, above)) {
            return false;
        }
        above = exponent;
    }
    return true;
}

/* A fraction, or a power of w with a coefficient: 3/4, 2*w/3 and 1/w, not 2*3 or w*w. */
static bool is_term(evaluator *ev, const node *product)
{
    size_t powers = 0;
    size_t coefficients = 0;
    for (size_t i = 0; i < product->count && budget_poll(ev->ctx); i++) {
        const value factor = plain_value(ev, product->children[i]);
        if (!is_one_term(ev, factor)) {
            return false;
        }
        const bool is_real = number_has_class(ev->ctx, factor.number, ONAG_REAL);
        powers += !is_real;
        coefficients += is_real && product->children[i]->join == OP_MULTIPLY;
    }
    return powers <= 1 && coefficients <= 1;
}

bool is_omega(evaluator *ev, value v)
{
    return v.kind == VALUE_NUMBER &&
           holds(ev, OP_EQUAL, v, omega_to(ev->ctx, value_long(ev->ctx, 1)));
}

bool needs_working(evaluator *ev, const node *tree)
{
    if (tree->kind == NODE_CALL) {
        const builtin *function = called_builtin(ev, tree);
        if (function == find_builtin("misere") && tree->count == 1 &&
            tree->children[0]->kind == NODE_NUMERAL) {
            return false;
        }
        return function != NULL && function->keeps_value && tree->count == 1
                   ? needs_working(ev, tree->children[0])
                   : has_working(function);
    }
    if (tree->kind < NODE_SUM || tree->kind > NODE_NEGATE || !stack_check(ev->ctx)) {
        return false;
    }
    for (size_t i = 0; i < tree->count; i++) {
        if (needs_working(ev, tree->children[i])) {
            return true;
        }
    }
    switch (tree->kind) {
    case NODE_SUM:
        return !is_normal_form(ev, tree);
    case NODE_PRODUCT:
        return !is_term(ev, tree);
    case NODE_POWER:
        return !is_omega(ev, plain_value(ev, tree->children[0])) &&
               (tree->children[0]->kind != NODE_NUMERAL || tree->children[1]->kind != NODE_NUMERAL);
    default:
        return tree->children[0]->kind == NODE_BRACES;
    }
}

bool explain_operand(working *self, const char *heading, const node *tree)
{
    if (failed(self->ev->ctx)) {
        return false;
    }
    const working_mark mark = working_place(self);
    const bool is_needed = needs_working(self->ev, tree);
    if (is_needed) {
        if (heading != NULL) {
            say(self, heading);
        }
        explain_expression(self, tree);
        say(self, "");
    }
    return !take_back(self, mark) && is_needed;
}

/* How many children come before the last operand of a sum or a product. */
static size_t before_last(const node *tree)
{
    const size_t last = tree->count - 1;
    if (tree->kind == NODE_SUM) {
        return is_suffix(tree->children[last]) ? last - 1 : last;
    }
    size_t first = 0;
    while (operand_end(tree, first) <= last) {
        first = operand_end(tree, first);
    }
    return first == 0 ? last : first;
}

void explain_operands(working *self, const node *tree)
{
    enum { MAX_STEPS = 8 };
    const size_t first =
        tree->kind == NODE_SUM || tree->kind == NODE_PRODUCT ? before_last(tree) : 0;
    if (first > MAX_STEPS) {
        return;
    }
    if (first > 1) {
        union {
            node tree;
            char room[sizeof(node) + MAX_STEPS * sizeof(node *)];
        } start;
        memcpy(&start, tree, sizeof(node) + first * sizeof(node *));
        start.tree.count = first;
        explain_operand(self, NULL, &start.tree);
    }
    for (size_t i = first > 1 ? first : 0; i < tree->count; i++) {
        explain_operand(self, NULL, tree->children[i]);
    }
}
