/* The plain mode: the arithmetic of the field for numbers, and that of the group for games. */
#include "calc/eval/evaluator.h"

#include "calc/eval/call.h"

#include "calc/value/compare.h"
#include "calc/value/loopy.h"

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

/* 2over is a sum, so x over may be meant as one. */
static value evaluate_operand(evaluator *ev, const node *operand)
{
    const value v = evaluate(ev, operand);
    if (is_loopy(v) && operand->join == OP_MULTIPLY && operand->join_at == operand->text &&
        operand->kind == NODE_NAME &&
        (is_named(operand->name, "over") || is_named(operand->name, "under"))) {
        const char *name = symbol_name(operand->name);
        return fail_at(ev, operand, ONAG_SYNTAX,
                       "ambiguous: write + %s for a sum, or *%s for copies", name, name);
    }
    return v;
}

static value evaluate_chain(evaluator *ev, const node *tree)
{
    const size_t mark = pool_mark(ev->ctx);
    value result = evaluate(ev, tree->children[0]);
    for (size_t i = 1; i < tree->count && !failed(ev->ctx); i++) {
        const node *operand = tree->children[i];
        result = value_keep(ev->ctx, mark,
                            operate(ev, operand->join, result, evaluate_operand(ev, operand)));
        locate(ev, operand->join_at);
    }
    return result;
}

/* Whoever wrote x^y may not know that x would be w, for which the caret is the omega-map. */
static void warn_of_omega_map(evaluator *ev, const node *power, value base, value exponent)
{
    onag_context *ctx = ev->ctx;
    const node *written = power->children[0];
    base = value_plain(ctx, base);
    exponent = value_plain(ctx, exponent);
    if (failed(ctx) || (written->kind == NODE_NAME && is_constant(written->name)) ||
        base.kind != VALUE_NUMBER || exponent.kind != VALUE_NUMBER) {
        return;
    }
    if (!number_has_class(ctx, exponent.number, ONAG_REAL) &&
        holds(ev, OP_EQUAL, base, look_up(ev, intern(ev, "w")))) {
        const char *x = node_quote(ctx, written);
        add_note(ev, "%s is w, so %s is the omega-map; pow(%s, %s) is the exponential power", x,
                 node_quote(ctx, power), x, node_quote(ctx, power->children[1]));
    }
    withdraw_trial(ev);
}

static value evaluate_power(evaluator *ev, const node *tree)
{
    const size_t mark = pool_mark(ev->ctx);
    const value base = evaluate(ev, tree->children[0]);
    const value exponent = evaluate(ev, tree->children[1]);
    const value power = operate(ev, OP_POWER, base, exponent);
    warn_of_omega_map(ev, tree, base, exponent);
    return value_keep(ev->ctx, mark, power);
}

static value evaluate_plain(evaluator *ev, const node *tree)
{
    enum { SHORT_SUM = 4 };
    switch (tree->kind) {
    case NODE_NEGATE:
        return negate(ev, evaluate(ev, tree->children[0]));
    case NODE_POWER:
        return evaluate_power(ev, tree);
    case NODE_SWITCH:
    case NODE_BRACES:
        return evaluate_braces(ev, tree);
    default:
        return tree->kind == NODE_SUM && tree->count > SHORT_SUM ? evaluate_long_sum(ev, tree)
                                                                 : evaluate_chain(ev, tree);
    }
}

const mode plain_mode = {.arithmetic = evaluate_plain};
