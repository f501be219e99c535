/* Taylor series, derivatives and limits. */
#include "base/budget.h"
#include "calc/explain/calls.h"

enum { TAYLOR_TERMS = 4 };

value just_above(evaluator *ev, value real)
{
    return operate(ev, OP_ADD, real, omega_to(ev->ctx, value_long(ev->ctx, -1)));
}

const value_list *taylor_coefficients(evaluator *ev, value sample)
{
    onag_context *ctx = ev->ctx;
    const value omega = omega_to(ctx, value_long(ctx, 1));
    value_list *coefficients = value_list_new(ctx);
    for (size_t i = 0; i < TAYLOR_TERMS; i++) {
        /* What is left is infinite at a branch point, where there is no Taylor series. */
        onag_number *out = NULL;
        const value real =
            take_number(ctx, onag_number_standard(ctx, &out, to_number(ctx, sample)), &out);
        value_list_push(ctx, coefficients, real);
        sample = operate(ev, OP_MULTIPLY, operate(ev, OP_SUBTRACT, sample, real), omega);
    }
    return coefficients;
}

void work_elementary(working *self, const worked_call *call)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value real = number_part(ctx, call->first, ONAG_REAL_PART);
    const value small = number_part(ctx, call->first, ONAG_INFINITESIMAL_PART);
    require(self, !is_nonzero(ev, number_part(ctx, call->first, ONAG_INFINITE_PART)) &&
                      is_nonzero(ev, small));
    const value sample = function_of(ctx, call->builtin->elementary, just_above(ev, real));
    say(self, "the argument is the real $%v$ plus the infinitesimal $d = %v$", real, small);
    say(self, "Taylor's series at $%v$ is $%y$, and converges for any infinitesimal", real,
        taylor_coefficients(ev, sample));
}

/* ---- Derivatives ---- */

static value derivative_of(onag_context *ctx, value x)
{
    onag_number *out = NULL;
    return take_number(ctx, onag_number_derivative(ctx, &out, to_number(ctx, x)), &out);
}

static void differentiate_term(working *self, value term)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value exponent = number_part(ctx, term, ONAG_LEADING_EXPONENT);
    const value power = omega_to(ctx, exponent);
    const value result = derivative_of(ctx, term);
    const value log = function_of(ctx, ONAG_LOG, power);
    if (holds(ev, OP_UNEQUAL, term, number_part(ctx, term, ONAG_LEADING_TERM))) {
        say(self, "  the remaining terms give $%v$", result);
    } else if (!is_nonzero(ev, exponent)) {
        say(self, "  $D(%v) = 0$, as for every real", term);
    } else if (number_has_class(ctx, exponent.number, ONAG_REAL)) {
        say(self, "  $D(%v) = %v$, by the power rule with the exponent $%v$", term, result,
            exponent);
    } else {
        const value exp = function_of(ctx, ONAG_EXP, power);
        if (is_omega(ev, exp)) {
            say(self, "  $%v = log(w)$, so $D(%v) = %v$", power, term, result);
            return;
        }
        say(self, "  $%v = exp(u)$ for $u = %v$, and $D(u) = %v$", power, log,
            derivative_of(ctx, log));
        say(self, "  by the chain rule, $D(%v) = %p*D(u) = %v$", term, term, result);
    }
}

static void differentiate_terms(working *self, value x)
{
    const value_list *terms = first_terms(self->ev, x);
    for (size_t i = 0; budget_poll(self->ev->ctx) && i < terms->count; i++) {
        differentiate_term(self, terms->items[i]);
    }
}

static void say_rule(working *self, operation op, value u, value v)
{
    evaluator *ev = self->ev;
    const value du = derivative_of(ev->ctx, u);
    const value dv = derivative_of(ev->ctx, v);
    const value whole = operate(ev, op, u, v);
    const value result = derivative_of(ev->ctx, whole);
    if (op == OP_MULTIPLY) {
        say_step(self, "  with $u = %v$ and $v = %v$, the product rule gives", u, v);
        say_step(self, "  $D(u*v) = D(u)*v + u*D(v) = %p*v + u*%p = %v$", du, dv, result);
    } else if (op == OP_DIVIDE) {
        say_step(self, "  with $u = %v$ and $v = %v$, the quotient rule gives", u, v);
        say_step(self, "  $D(u/v) = (D(u)*v - u*D(v))/v^2 = (%p*v - u*%p)/v^2 = %v$", du, dv,
                 result);
    } else {
        say_step(self, "  adding up, $D(%v) = %t %s %t = %v$", whole, du, op == OP_ADD ? "+" : "-",
                 dv, result);
    }
}

/* Whether it is a smooth real function of its first child. */
static bool obeys_chain_rule(evaluator *ev, const node *tree)
{
    if (tree->kind == NODE_CALL) {
        return is_smooth(called_builtin(ev, tree));
    }
    const value exponent = evaluate_in(ev, &plain_mode, tree->children[1]);
    return number_has_class(ev->ctx, to_number(ev->ctx, exponent), ONAG_REAL);
}

/* Follows the expression as it is written, down to normal forms. Returns its value. */
static value differentiate(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value whole = value_plain(ctx, evaluate_in(ev, &plain_mode, tree));
    const bool is_compound = stack_check(ctx) && needs_working(ev, tree) &&
                             !number_has_class(ctx, to_number(ctx, whole), ONAG_REAL);
    if (is_compound && (tree->kind == NODE_SUM || tree->kind == NODE_PRODUCT)) {
        value so_far = differentiate(self, tree->children[0]);
        for (size_t i = 1; i < tree->count && budget_poll(ctx); i++) {
            const value next = differentiate(self, tree->children[i]);
            say_rule(self, tree->children[i]->join, so_far, next);
            so_far = operate(ev, tree->children[i]->join, so_far, next);
        }
    } else if (is_compound &&
               (tree->kind == NODE_CALL ? tree->count == 1 : tree->kind == NODE_POWER) &&
               obeys_chain_rule(ev, tree)) {
        const value inner = differentiate(self, tree->children[0]);
        const value slope = derivative_of(ctx, inner);
        const value result = derivative_of(ctx, whole);
        if (is_omega(ev, inner)) {
            say_step(self, "  %w has the derivative $%v$, as the real function does",
                     node_quote(ctx, tree), result);
            return whole;
        }
        say_step(self, "  %w is a function of $u = %v$, with the derivative $%v$ there;",
                 node_quote(ctx, tree), inner, operate(ev, OP_DIVIDE, result, slope));
        say_step(self, "  by the chain rule, multiply by $D(u) = %v$, which gives $%v$", slope,
                 result);
    } else if (!is_omega(ev, whole)) {
        differentiate_terms(self, whole);
    }
    return whole;
}

void work_derivative(working *self, const worked_call *call)
{
    say(self,
        "the derivative $D$ treats $w$ as the variable, so $D(w) = 1$, and acts term by term");
    differentiate(self, call->tree->children[0]);
}

/* ---- Limits ---- */

/* In a limit every ^ is pow, even where its base comes out as w. */
static value real_arithmetic(evaluator *ev, const node *tree)
{
    if (tree->kind != NODE_POWER) {
        return plain_mode.arithmetic(ev, tree);
    }
    const value base = evaluate(ev, tree->children[0]);
    return power_of(ev->ctx, base, evaluate(ev, tree->children[1]));
}

static const mode real_mode = {.arithmetic = real_arithmetic, .reach = REACH_ALL_CALLS};

/* The parts of the function that hold the variable, innermost first. False if one oscillates. */
static bool substitute(working *self, const node *tree, const symbol *variable)
{
    evaluator *ev = self->ev;
    if (tree->count == 0 || !stack_check(ev->ctx) || !node_mentions(ev->ctx, tree, variable)) {
        return true;
    }
    bool has_value = true;
    for (size_t i = 0; i < tree->count; i++) {
        has_value = substitute(self, tree->children[i], variable) && has_value;
    }
    if (!has_value) {
        return false;
    }
    const value there = evaluate_in(ev, &real_mode, tree);
    const builtin *function = called_builtin(ev, tree);
    if (function != NULL &&
        (function->elementary == ONAG_SIN || function->elementary == ONAG_COS) &&
        withdraw(ev, ONAG_DOMAIN)) {
        say_step(self, "  %w oscillates, but stays between $-1$ and $1$",
                 node_quote(ev->ctx, tree));
        return false;
    }
    say_step(self, "  %w becomes $%v$", node_quote(ev->ctx, tree), there);
    return true;
}

static void explain_approach(working *self, const worked_call *call, const char *how, value point)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const node *function = call->tree->children[0];
    const node *variable = call->tree->children[1];
    binding bound = {.name = variable->name, .value = point, .outer = ev->locals};
    ev->locals = &bound;
    say(self, "%s, put $%v$ for %w:", how, point, node_quote(ctx, variable));
    const bool has_value = substitute(self, function, variable->name);
    const value there =
        has_value ? value_plain(ctx, evaluate_in(ev, &real_mode, function)) : NO_VALUE;
    ev->locals = bound.outer;
    if (!has_value) {
        say(self, "with those bounds, the whole is squeezed to $%v$", call->result);
    } else if (is_nonzero(ev, number_part(ctx, there, ONAG_INFINITE_PART))) {
        require(self, call->result.kind != VALUE_NUMBER);
        say(self, "its leading term $%v$ is infinite and %s",
            number_part(ctx, there, ONAG_LEADING_TERM),
            holds(ev, OP_GREATER, there, value_long(ctx, 0)) ? "positive" : "negative");
    } else {
        const value real = number_part(ctx, there, ONAG_REAL_PART);
        require(self, call->result.kind == VALUE_NUMBER && holds(ev, OP_EQUAL, real, call->result));
        say(self, "this is finite, and the real infinitely close to it is $%v$", real);
    }
}

void work_limit(working *self, const worked_call *call)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const node *tree = call->tree;
    const value omega = omega_to(ctx, value_long(ctx, 1));
    const value point = tree->count > 2 ? evaluate_in(ev, &plain_mode, tree->children[2]) : omega;
    say(self, "to find a limit, go infinitely near the point, and drop what is infinitesimal");
    if (!number_has_class(ctx, to_number(ctx, point), ONAG_REAL)) {
        explain_approach(self, call,
                         holds(ev, OP_LESS, point, value_long(ctx, 0)) ? "for minus infinity"
                                                                       : "for infinity",
                         point);
        return;
    }
    const int side =
        tree->count > 3
            ? (unsigned char)*to_text(ctx, evaluate_in(ev, &plain_mode, tree->children[3]))
            : '\0';
    if (side != '-') {
        explain_approach(self, call, "from above", just_above(ev, point));
    }
    if (side != '+') {
        explain_approach(self, call, "from below", negate(ev, just_above(ev, negate(ev, point))));
    }
}
