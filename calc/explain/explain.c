/* Choosing the working that fits what is written. */
#include "calc/explain/explain.h"

#include "base/budget.h"
#include "calc/check/check.h"
#include "calc/eval/conway.h"
#include "calc/explain/calls.h"
#include "calc/prove/prove.h"

static void explain_logic(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    bool goes_on = true;
    for (size_t i = 0; i < tree->count && goes_on && stack_check(ev->ctx); i++) {
        const value truth = evaluate_in(ev, &plain_mode, tree->children[i]);
        goes_on = to_truth(ev->ctx, truth) == (tree->kind == NODE_AND);
        explain_expression(self, tree->children[i]);
    }
    say(self, "so the whole '%s' is %s",
        tree->kind == NODE_NOT   ? "not"
        : tree->kind == NODE_AND ? "and"
                                 : "or",
        to_truth(ev->ctx, evaluate_in(ev, &plain_mode, tree)) ? "true" : "false");
}

static value plain_child(evaluator *ev, const node *tree, size_t index)
{
    return value_plain(ev->ctx, evaluate_in(ev, &plain_mode, tree->children[index]));
}

/* The last step of a sum, product or power, worked on normal forms. */
static void explain_in_field(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    const value whole = evaluate_in(ev, &plain_mode, tree);
    value x = plain_child(ev, tree, 0);
    for (size_t i = 1; i + 1 < tree->count && budget_poll(ev->ctx); i++) {
        x = operate(ev, tree->children[i]->join, x, plain_child(ev, tree, i));
    }
    const value y = plain_child(ev, tree, tree->count - 1);
    const operation op =
        tree->kind == NODE_POWER ? OP_POWER : tree->children[tree->count - 1]->join;
    const working_mark mark = working_place(self);
    require(self, x.kind == VALUE_NUMBER && y.kind == VALUE_NUMBER);
    if (op == OP_POWER && is_omega(ev, x)) {
        explain_omega_power(self, y);
    } else if (op == OP_POWER) {
        explain_power(self, x, y);
        say(self, "so $%b^%x = %v$", x, y, whole);
    } else if (op == OP_DIVIDE && !needs_working(ev, tree) &&
               !number_has_class(ev->ctx, to_number(ev->ctx, whole), ONAG_INTEGER) &&
               (is_short(ev->ctx, whole) || holds(ev, OP_UNEQUAL, x, value_long(ev->ctx, 1)))) {
        explain_value(self, whole);
    } else if (op == OP_DIVIDE) {
        explain_quotient(self, x, y);
    } else {
        explain_normal_forms(self, op == OP_MULTIPLY ? op : OP_ADD, x,
                             op == OP_SUBTRACT ? negate(ev, y) : y);
    }
    if (take_back(self, mark)) {
        explain_value(self, whole);
    }
}

/* Numbers that were worked out stand as their values, since the forms of products grow fast. */
static bool split(evaluator *ev, operation *op, value operands[2], const node *tree)
{
    const mode *const outer = ev->mode;
    ev->mode = &impartial_mode; /* which builds no forms for numbers */
    const bool is_split = split_operation(ev, op, operands, tree);
    ev->mode = outer;
    return is_split && ((operands[0].kind == VALUE_NUMBER && operands[1].kind == VALUE_NUMBER) ||
                        split_operation(ev, op, operands, tree));
}

static void explain_arithmetic(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    explain_operands(self, tree);
    const working_mark mark = working_place(self);
    operation op = OP_ADD;
    value operands[2];
    if (split(ev, &op, operands, tree)) {
        if (tree->kind == NODE_SUM && tree->children[tree->count - 1]->join == OP_SUBTRACT) {
            say(self, "to subtract is to add the negative, $y = %v$",
                value_plain(ev->ctx, operands[1]));
        }
        /* The cut of a series is too long to follow by eye. */
        require(self, !is_series(ev, value_plain(ev->ctx, operands[0])) &&
                          !is_series(ev, value_plain(ev->ctx, operands[1])));
        explain_operation(self, op, operands[0], operands[1]);
        if (!take_back(self, mark)) {
            return;
        }
    }
    take_back(self, mark);
    explain_in_field(self, tree);
}

static void explain_negation(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    explain_operands(self, tree);
    const value x = evaluate(ev, tree->children[0]);
    if (x.kind == VALUE_FORM || is_short(ev->ctx, value_plain(ev->ctx, x))) {
        explain_negative(self, as_form(ev->ctx, x));
        return;
    }
    say(self, "$x = %v$, and $-x = {-xR|-xL}$", value_plain(ev->ctx, x));
    const working_mark mark = working_place(self);
    explain_value(self, evaluate(ev, tree));
    if (take_back(self, mark)) {
        explain_value(self, evaluate_in(ev, &plain_mode, tree));
    }
}

void explain_expression(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    const builtin *function = called_builtin(ev, tree);
    if (!stack_check(ev->ctx)) {
        return;
    }
    if (tree->kind == NODE_COMPARISON) {
        explain_comparison(self, tree);
    } else if (tree->kind == NODE_NOT || tree->kind == NODE_AND || tree->kind == NODE_OR) {
        explain_logic(self, tree);
    } else if (function != NULL && function->keeps_value && tree->count == 1) {
        explain_expression(self, tree->children[0]);
    } else if (function != NULL) {
        explain_call(self, function, tree);
    } else if (tree->kind == NODE_SUM || tree->kind == NODE_PRODUCT || tree->kind == NODE_POWER) {
        explain_arithmetic(self, tree);
    } else if (tree->kind == NODE_CALL) {
        explain_own_call(self, tree);
    } else if (tree->kind == NODE_IF) {
        const bool is_true = to_truth(ev->ctx, evaluate_in(ev, &plain_mode, tree->children[0]));
        say(self, "the condition %w is %s", node_quote(ev->ctx, tree->children[0]),
            is_true ? "true" : "false");
        explain_expression(self, tree->children[is_true ? 1 : 2]);
    } else if (tree->kind == NODE_ORDINAL_SUM && tree->count == 2) {
        explain_ordinal_sum(self, tree);
    } else if (tree->kind == NODE_LIST) {
        for (size_t i = 0; i < tree->count; i++) {
            explain_operand(self, NULL, tree->children[i]);
        }
        explain_value(self, evaluate_in(ev, &plain_mode, tree));
    } else if (tree->kind == NODE_NEGATE) {
        explain_negation(self, tree);
    } else if (tree->kind != NODE_BRACES || !explain_long_braces(self, tree)) {
        explain_value(self, evaluate(ev, tree));
    }
}

/* conway(...), value(...), prove(...) and explain(...) change nothing here. */
static const node *unwrap(const evaluator *ev, const node *tree)
{
    const builtin *function = unary_builtin(ev, tree);
    while (function != NULL && (function->keeps_value || function->function == call_prove ||
                                function->function == call_explain)) {
        tree = tree->children[0];
        function = unary_builtin(ev, tree);
    }
    return tree;
}

static void say_substitution(working *self, const node *written, const char *letter)
{
    if (written->kind != NODE_NAME || !is_named(written->name, letter)) {
        say(self, "put %w for $%s$", node_quote(self->ev->ctx, written), letter);
    }
}

/* The options of w^x and 1/y are recursive or endless, so they are given by their rules. */
static bool explain_by_rule(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    const node *last = tree->count > 1 ? tree->children[tree->count - 1] : NULL;
    if (tree->kind == NODE_POWER && tree->children[0]->kind == NODE_NAME &&
        is_named(tree->children[0]->name, "w")) {
        say_omega_rule(self);
        say_substitution(self, last, "x");
        return true;
    }
    if (tree->kind != NODE_PRODUCT || last == NULL || last->join != OP_DIVIDE ||
        !has_variables(ev, last)) {
        return false;
    }
    say(self, "to divide by $y$ is to multiply by $z = 1/y$");
    say_substitution(self, last, "y");
    say(self, "for $y > 0$, Conway builds $z$ starting with the Left option $0$");
    say_reciprocal_rule(self);
    return true;
}

value call_explain(const call *call)
{
    evaluator *ev = call->ev;
    warn_of_leaving_ord(ev, call->tree->children[0]);
    working self = working_start(ev);
    const mode *const outer = ev->mode;
    ev->mode = &conway_mode;
    const node *tree = unwrap(ev, call->tree->children[0]);
    const bool may_vary = has_variables(ev, tree);
    const working_mark mark = working_place(&self);
    explain_expression(&self, tree);
    if (take_back(&self, mark)) {
        say(&self, "there is no working for %w, which is $%v$", node_quote(ev->ctx, tree),
            evaluate_in(ev, &plain_mode, tree));
    }
    /* A letter is a variable only if nothing else, such as an index, explains it. */
    if (may_vary && withdraw(ev, ONAG_SYNTAX)) {
        working_finish(&self);
        self = working_start(ev);
        if (!explain_by_rule(&self, tree)) {
            const char *lines[NOTATIONS] = {"", "", ""};
            explain_with_variables(ev, lines, tree);
            say_lines(&self, lines);
        }
    }
    ev->mode = outer;
    return working_finish(&self);
}
