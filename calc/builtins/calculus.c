/* The built-in functions of calculus at w. */
#include "calc/builtins/calculus.h"

#include "calc/eval/braces.h"
#include "calc/value/germ.h"
#include "calc/value/term.h"

#include <string.h>

/* ---- Parts ---- */

static value part_of(const call *call, onag_part part)
{
    onag_context *ctx = call->ctx;
    const onag_number *x = number_argument(call, 0);
    onag_number *out = NULL;
    return failed(ctx) ? NO_VALUE : take_number(ctx, onag_number_part(ctx, &out, x, part), &out);
}

static value call_leading_term(const call *call)
{
    return part_of(call, ONAG_LEADING_TERM);
}

static value call_leading_exponent(const call *call)
{
    return part_of(call, ONAG_LEADING_EXPONENT);
}

static value call_infinite_part(const call *call)
{
    return part_of(call, ONAG_INFINITE_PART);
}

static value call_real_part(const call *call)
{
    return part_of(call, ONAG_REAL_PART);
}

static value call_infinitesimal_part(const call *call)
{
    return part_of(call, ONAG_INFINITESIMAL_PART);
}

static value call_coefficient(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_number *x = number_argument(call, 0);
    const onag_number *a = number_argument(call, 1);
    onag_number *out = NULL;
    return failed(ctx) ? NO_VALUE
                       : take_number(ctx, onag_number_coefficient(ctx, &out, x, a), &out);
}

static value call_is_omnific(const call *call)
{
    onag_context *ctx = call->ctx;
    const value x = value_plain(ctx, call->values[0]);
    if (!stands_for_game(x)) {
        return wrong_argument(call, 0, "a number or a game");
    }
    bool is_omnific = false;
    if (x.kind == VALUE_NUMBER) {
        succeeded(ctx, onag_number_is_omnific(ctx, &is_omnific, x.number));
    }
    return value_boolean(ctx, is_omnific);
}

static value call_explog(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_number *x = number_argument(call, 0);
    const char *texts[ONAG_LATEX + 1] = {0};
    for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX && !failed(ctx); notation++) {
        char *text = NULL;
        texts[notation] = take_string(ctx, onag_number_explog(ctx, &text, x, notation), &text);
    }
    return failed(ctx)
               ? NO_VALUE
               : value_report(ctx, texts[ONAG_ASCII], texts[ONAG_UNICODE], texts[ONAG_LATEX]);
}

static value call_derivative(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_number *x = number_argument(call, 0);
    onag_number *out = NULL;
    return failed(ctx) ? NO_VALUE : take_number(ctx, onag_number_derivative(ctx, &out, x), &out);
}

/* ---- Elementary functions ---- */

static value apply(const call *call, size_t index)
{
    onag_context *ctx = call->ctx;
    const onag_function function = call->builtin->elementary;
    if (call->values[index].kind == VALUE_GERM) {
        onag_germ *f = NULL;
        return take_germ(ctx, onag_germ_apply(ctx, &f, function, call->values[index].held), &f);
    }
    if (call->values[index].kind == VALUE_TERM) {
        const onag_sequence *s = sequence_in(ctx, call->values[index]);
        onag_sequence *t = NULL;
        return take_term(ctx, onag_sequence_apply(ctx, &t, function, s), &t);
    }
    const onag_number *x = number_argument(call, index);
    onag_number *y = NULL;
    return failed(ctx) ? NO_VALUE : take_number(ctx, onag_number_apply(ctx, &y, function, x), &y);
}

value call_elementary(const call *call)
{
    return apply(call, 0);
}

value call_log(const call *call)
{
    const value natural = apply(call, 0);
    return call->count == 1 ? natural
                            : value_operate(call->ctx, OP_DIVIDE, natural, apply(call, 1));
}

value root_of_germ(const call *call)
{
    onag_context *ctx = call->ctx;
    const size_t k = call->count == 1 ? 2 : count_argument(call, 1);
    const onag_germ *f = to_germ(ctx, call->values[0]);
    if (k == SIZE_MAX) {
        return wrong_argument(call, 1, "a smaller degree");
    }
    onag_germ *root = NULL;
    return failed(ctx) ? NO_VALUE : take_germ(ctx, onag_germ_root(ctx, &root, f, k), &root);
}

value pow_of_germ(const call *call)
{
    return value_operate(call->ctx, OP_POWER, call->values[0], call->values[1]);
}

/* ---- Limits. The library gives w and -w for the infinities. ---- */

/* The expression, with the variable bound to a germ. */
static const onag_germ *germ_at(const call *call, value variable)
{
    evaluator *ev = call->ev;
    const binding bound = {call->tree->children[1]->name, variable, ev->locals};
    ev->locals = &bound;
    const value f = evaluate_in(ev, plain_reading(ev), call->tree->children[0]);
    ev->locals = bound.outer;
    return to_germ(call->ctx, f);
}

/* A function of the variable of the nearest limit around this one, or NULL. */
static const onag_germ *enclosing_germ(const evaluator *ev, value point)
{
    for (const binding *local = ev->locals; local != NULL; local = local->outer) {
        if (local->value.kind == VALUE_GERM) {
            return local->value.held;
        }
    }
    return point.kind == VALUE_GERM ? point.held : NULL;
}

static value inner_limit(const call *call, const onag_germ *outer, value point,
                         onag_approach approach)
{
    onag_context *ctx = call->ctx;
    const onag_germ *at = point.kind != VALUE_NONE ? to_germ(ctx, point) : NULL;
    onag_germ *x = NULL;
    const onag_germ *f =
        germ_at(call, take_germ(ctx, onag_germ_inner_variable(ctx, &x, outer, at, approach), &x));
    onag_germ *limit = NULL;
    return failed(ctx) ? NO_VALUE
                       : take_germ(ctx, onag_germ_inner_limit(ctx, &limit, f, x), &limit);
}

/* NO_VALUE, with no failure, unless the expression has a meaning only at integers. */
static value discrete_limit(const call *call)
{
    evaluator *ev = call->ev;
    onag_context *ctx = call->ctx;
    value constant = NO_VALUE;
    const onag_sequence *s = evaluate_general_term(ev, &constant, call->tree->children[0],
                                                   call->tree->children[1]->name);
    withdraw_trial(ev);
    onag_number *limit = NULL;
    return failed(ctx) || !onag_sequence_is_discrete(s)
               ? NO_VALUE
               : take_number(ctx, onag_sequence_limit(ctx, &limit, s), &limit);
}

static value plain_limit(const call *call, value point, onag_approach approach)
{
    evaluator *ev = call->ev;
    onag_context *ctx = call->ctx;
    const onag_number *at = point.kind != VALUE_NONE ? to_number(ctx, point) : NULL;
    onag_germ *x = NULL;
    const value variable = take_germ(ctx, onag_germ_variable(ctx, &x, at, approach), &x);
    const onag_germ *f = germ_at(call, variable);
    if (point.kind == VALUE_NONE && approach == ONAG_FROM_BELOW &&
        (withdraw(ev, ONAG_UNSUPPORTED) || withdraw(ev, ONAG_DOMAIN))) {
        const value limit = discrete_limit(call);
        if (limit.kind != VALUE_NONE || failed(ctx)) {
            return limit;
        }
        /* The first failure was the one to report. */
        f = germ_at(call, variable);
    }
    onag_number *limit = NULL;
    return failed(ctx) ? NO_VALUE : take_number(ctx, onag_germ_limit(ctx, &limit, f, x), &limit);
}

/* With no point, at an infinity. A limit that depends on an outer one is a germ. */
static value limit_from(const call *call, value point, onag_approach approach)
{
    const onag_germ *outer = enclosing_germ(call->ev, point);
    if (point.kind != VALUE_GERM) {
        const value limit = plain_limit(call, point, approach);
        if (outer == NULL || !withdraw(call->ev, ONAG_UNSUPPORTED)) {
            return limit;
        }
    }
    return inner_limit(call, outer, point, approach);
}

/* 1 or -1 for a number or a text that stands for an infinity, and otherwise 0. */
static int infinity_in(onag_context *ctx, value v)
{
    if (v.kind == VALUE_TEXT) {
        const char *text = to_text(ctx, v);
        const bool is_negative = *text == '-';
        text += is_negative || *text == '+';
        return strcmp(text, "infinity") != 0 ? 0 : is_negative ? -1 : 1;
    }
    if (v.kind == VALUE_GERM) {
        return 0;
    }
    const onag_number *x = to_number(ctx, v);
    int sign = 0;
    if (!failed(ctx) && !number_has_class(ctx, x, ONAG_FINITE)) {
        succeeded(ctx, onag_number_sign(ctx, &sign, x));
    }
    return sign;
}

static value as_written(onag_context *ctx, value limit)
{
    const int infinity = infinity_in(ctx, limit);
    return infinity == 0  ? limit
           : infinity > 0 ? value_report(ctx, "+infinity", "+∞", "+\\infty")
                          : value_report(ctx, "-infinity", "−∞", "-\\infty");
}

static value limit_from_both_sides(const call *call, value point)
{
    onag_context *ctx = call->ctx;
    value sides[2];
    for (onag_approach side = ONAG_FROM_ABOVE; side <= ONAG_FROM_BELOW; side++) {
        sides[side] = failed(ctx) ? NO_VALUE : limit_from(call, point, side);
    }
    if (sides[ONAG_FROM_ABOVE].kind != VALUE_NONE && withdraw(call->ev, ONAG_DOMAIN)) {
        return fail_at(call->ev, call->tree, ONAG_DOMAIN,
                       "this is not defined just below the point; from above, with \"+\" as a last "
                       "argument, the limit is %s",
                       value_quote(ctx, as_written(ctx, sides[ONAG_FROM_ABOVE])));
    }
    if (!holds(call->ev, OP_EQUAL, sides[ONAG_FROM_ABOVE], sides[ONAG_FROM_BELOW])) {
        if (sides[ONAG_FROM_ABOVE].kind == VALUE_GERM ||
            sides[ONAG_FROM_BELOW].kind == VALUE_GERM) {
            return fail_at(call->ev, call->tree, ONAG_DOMAIN,
                           "there is no limit: those from below and from above differ");
        }
        return fail_at(call->ev, call->tree, ONAG_DOMAIN,
                       "there is no limit: it is %s from below and %s from above",
                       value_quote(ctx, as_written(ctx, sides[ONAG_FROM_BELOW])),
                       value_quote(ctx, as_written(ctx, sides[ONAG_FROM_ABOVE])));
    }
    return sides[ONAG_FROM_ABOVE];
}

static value limit_at(const call *call, value point)
{
    evaluator *ev = call->ev;
    onag_context *ctx = call->ctx;
    const int infinity = infinity_in(ctx, point);
    if (infinity != 0) {
        return limit_from(call, NO_VALUE, infinity > 0 ? ONAG_FROM_BELOW : ONAG_FROM_ABOVE);
    }
    if (failed(ctx) || call->count == 3) {
        return limit_from_both_sides(call, point);
    }
    const char *side = to_text(ctx, evaluate(ev, call->tree->children[3]));
    if (strcmp(side, "+") != 0 && strcmp(side, "-") != 0) {
        return fail_at(ev, call->tree->children[3], ONAG_DOMAIN,
                       "the side of a limit is \"+\", from above, or \"-\", from below");
    }
    return limit_from(call, point, *side == '+' ? ONAG_FROM_ABOVE : ONAG_FROM_BELOW);
}

static value call_limit(const call *call)
{
    evaluator *ev = call->ev;
    const node *variable = call->tree->children[1];
    if (variable->kind != NODE_NAME || is_constant(variable->name)) {
        return fail_at(ev, variable, ONAG_SYNTAX,
                       "limit needs the name of the variable here, as in limit(log(x)/x, x)");
    }
    return as_written(call->ctx, call->count == 2
                                     ? limit_from(call, NO_VALUE, ONAG_FROM_BELOW)
                                     : limit_at(call, evaluate_in(ev, plain_reading(ev),
                                                                  call->tree->children[2])));
}

static const builtin functions[] = {
    {"leading_term", "", 1, 1, PLAIN_ARGUMENTS, call_leading_term, "leading_term(x)",
     "the first term of the normal form", "leading_term(sqrt(4*w + 1))", "2*w^(1/2)"},
    {"leading_exponent", "", 1, 1, PLAIN_ARGUMENTS, call_leading_exponent, "leading_exponent(x)",
     "the exponent of that term", "leading_exponent(log(w))", "1/w"},
    {"coefficient", "", 2, 2, PLAIN_ARGUMENTS, call_coefficient, "coefficient(x, a)",
     "the real that multiplies w^a in the normal form", "coefficient(exp(eps), -3)", "1/6"},
    {"infinite_part", "", 1, 1, PLAIN_ARGUMENTS, call_infinite_part, "infinite_part(x)",
     "the sum of the terms with positive exponents", "infinite_part(w^2/(w + 1))", "w"},
    {"real_part", "", 1, 1, PLAIN_ARGUMENTS, call_real_part, "real_part(x)",
     "the term with exponent 0", "real_part(w^2/(w + 1))", "-1"},
    {"infinitesimal_part", "", 1, 1, PLAIN_ARGUMENTS, call_infinitesimal_part,
     "infinitesimal_part(x)", "the sum of the terms with negative exponents",
     "infinitesimal_part(w^2/(w + 1))", "1/(w + 1)"},
    {"is_omnific", "", 1, 1, PLAIN_ARGUMENTS, call_is_omnific, "is_omnific(x)",
     "whether x is an omnific integer, that is {x - 1|x + 1}", "is_omnific(w/2)", "true"},
    {"explog", "", 1, 1, PLAIN_ARGUMENTS, call_explog, "explog(x)",
     "x as text in w, exp and log, which reads back", "explog(w^(w + 1/w))", "exp(w)*log(w)"},
    {"derivative", "", 1, 1, PLAIN_ARGUMENTS, call_derivative, "derivative(x)",
     "the derivative of x as a function of w", "derivative(w^2 + log(w))", "2*w + 1/w"},
    {"limit", "", 2, 4, UNEVALUATED_ARGUMENTS, call_limit, "limit(EXPR, x, a, side)",
     "the limit as a real x tends to infinity, to a, or to a from the side \"+\" or \"-\"",
     "limit((1 + 2/x)^x, x)", "e^2"},
    {"sin", "", 1, 1, PLAIN_ARGUMENTS, call_elementary, "sin(x)", "the sine of a finite number",
     "series(sin(eps), 2)", "1/w - 1/(6*w^3)", ELEMENTARY(ONAG_SIN)},
    {"cos", "", 1, 1, PLAIN_ARGUMENTS, call_elementary, "cos(x)", "the cosine of a finite number",
     "cos(pi/6)", "sqrt(3)/2", ELEMENTARY(ONAG_COS)},
    {"tan", "", 1, 1, PLAIN_ARGUMENTS, call_elementary, "tan(x)", "the tangent of a finite number",
     "tan(atan(w))", "w", ELEMENTARY(ONAG_TAN)},
    {"asin", "arcsin", 1, 1, PLAIN_ARGUMENTS, call_elementary, "asin(x)",
     "the angle from -pi/2 to pi/2 whose sine is x", "asin(1/2)", "pi/6", ELEMENTARY(ONAG_ASIN)},
    {"acos", "arccos", 1, 1, PLAIN_ARGUMENTS, call_elementary, "acos(x)",
     "the angle from 0 to pi whose cosine is x", "acos(-1)", "pi", ELEMENTARY(ONAG_ACOS)},
    {"atan", "arctan", 1, 1, PLAIN_ARGUMENTS, call_elementary, "atan(x)",
     "the angle between -pi/2 and pi/2 whose tangent is x", "atan(w) + atan(eps)", "pi/2",
     ELEMENTARY(ONAG_ATAN)},
    {"sinh", "", 1, 1, PLAIN_ARGUMENTS, call_elementary, "sinh(x)", "the hyperbolic sine",
     "sinh(log(2))", "3/4", ELEMENTARY(ONAG_SINH)},
    {"cosh", "", 1, 1, PLAIN_ARGUMENTS, call_elementary, "cosh(x)", "the hyperbolic cosine",
     "cosh(w)^2 - sinh(w)^2", "1", ELEMENTARY(ONAG_COSH)},
    {"tanh", "", 1, 1, PLAIN_ARGUMENTS, call_elementary, "tanh(x)", "the hyperbolic tangent",
     "standard(tanh(w))", "1", ELEMENTARY(ONAG_TANH)},
};

const builtin_area calculus_builtins = BUILTIN_AREA("calculus", functions);
