/* The plain mode: the arithmetic of the field for numbers, and that of the group for games. */
#include "calc/eval/evaluator.h"

#include "calc/value/compare.h"

value operate(evaluator *ev, operation op, value a, value b)
{
    return value_operate(ev->ctx, op, a, b);
}

value negate(evaluator *ev, value v)
{
    return value_negate(ev->ctx, v);
}

bool holds(evaluator *ev, operation op, value a, value b)
{
    return op == OP_IDENTICAL ? !failed(ev->ctx) && are_identical(ev, a, b) && !failed(ev->ctx)
                              : value_holds(ev->ctx, op, a, b);
}

static value evaluate_long_sum(evaluator *ev, const node *tree)
{
    value *terms = pool_array(ev->ctx, tree->count, sizeof *terms);
    for (size_t i = 0; i < tree->count && !failed(ev->ctx); i++) {
        const node *term = tree->children[i];
        const size_t mark = pool_mark(ev->ctx);
        const value v = evaluate(ev, term);
        terms[i] = value_keep(ev->ctx, mark, term->join == OP_SUBTRACT ? negate(ev, v) : v);
        locate(ev, term->join_at);
    }
    return value_sum(ev->ctx, terms, tree->count);
}

static value evaluate_chain(evaluator *ev, const node *tree)
{
    const size_t mark = pool_mark(ev->ctx);
    value result = evaluate(ev, tree->children[0]);
    for (size_t i = 1; i < tree->count && !failed(ev->ctx); i++) {
        const node *operand = tree->children[i];
        result =
            value_keep(ev->ctx, mark, operate(ev, operand->join, result, evaluate(ev, operand)));
        locate(ev, operand->join_at);
    }
    return result;
}

static value evaluate_plain(evaluator *ev, const node *tree)
{
    enum { SHORT_SUM = 4 };
    switch (tree->kind) {
    case NODE_NEGATE:
        return negate(ev, evaluate(ev, tree->children[0]));
    case NODE_SWITCH:
    case NODE_BRACES:
        return evaluate_braces(ev, tree);
    default:
        return tree->kind == NODE_SUM && tree->count > SHORT_SUM ? evaluate_long_sum(ev, tree)
                                                                 : evaluate_chain(ev, tree);
    }
}

const mode plain_mode = {evaluate_plain, REACH_NO_CALLS};
