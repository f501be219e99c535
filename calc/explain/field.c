/* Quotients, powers, exp and log, worked on normal forms. */
#include "base/budget.h"
#include "calc/explain/calls.h"

enum { MAX_TERMS = 6, MAX_DIVISION_STEPS = 4 };

value number_part(onag_context *ctx, value x, onag_part part)
{
    onag_number *out = NULL;
    return take_number(ctx, onag_number_part(ctx, &out, to_number(ctx, x), part), &out);
}

value omega_to(onag_context *ctx, value exponent)
{
    onag_number *out = NULL;
    return take_number(ctx, onag_number_omega_power(ctx, &out, to_number(ctx, exponent)), &out);
}

value power_of(onag_context *ctx, value base, value exponent)
{
    onag_number *out = NULL;
    return take_number(
        ctx, onag_number_pow(ctx, &out, to_number(ctx, base), to_number(ctx, exponent)), &out);
}

value function_of(onag_context *ctx, onag_function function, value x)
{
    onag_number *out = NULL;
    return take_number(ctx, onag_number_apply(ctx, &out, function, to_number(ctx, x)), &out);
}

bool is_nonzero(evaluator *ev, value x)
{
    return holds(ev, OP_UNEQUAL, x, value_long(ev->ctx, 0));
}

const value_list *first_terms(evaluator *ev, value x)
{
    value_list *terms = value_list_new(ev->ctx);
    while (is_nonzero(ev, x)) {
        const value term =
            terms->count < MAX_TERMS ? number_part(ev->ctx, x, ONAG_LEADING_TERM) : x;
        value_list_push(ev->ctx, terms, term);
        x = operate(ev, OP_SUBTRACT, x, term);
    }
    return terms;
}

bool is_series(evaluator *ev, value plain)
{
    onag_number_list *terms = NULL;
    if (plain.kind != VALUE_NUMBER || failed(ev->ctx)) {
        return false;
    }
    take_numbers(ev->ctx, onag_number_terms(ev->ctx, &terms, plain.number), &terms);
    return withdraw(ev, ONAG_UNSUPPORTED);
}

/* x = coefficient*w^exponent*(1 + small), for an x that is not 0. */
typedef struct factored {
    value term;
    value coefficient;
    value exponent;
    value small;
} factored;

static factored factor_out(evaluator *ev, value x)
{
    onag_context *ctx = ev->ctx;
    factored f = {.term = number_part(ctx, x, ONAG_LEADING_TERM),
                  .exponent = number_part(ctx, x, ONAG_LEADING_EXPONENT)};
    f.coefficient = operate(ev, OP_DIVIDE, f.term, omega_to(ctx, f.exponent));
    f.small = operate(ev, OP_DIVIDE, operate(ev, OP_SUBTRACT, x, f.term), f.term);
    return f;
}

static bool say_factored(working *self, value x, factored f)
{
    const bool has_tail = is_nonzero(self->ev, f.small);
    if (has_tail) {
        say(self, "take out the leading term: $%v = %p*(1 + d)$, where $d = %v$ is infinitesimal",
            x, f.term, f.small);
    }
    return has_tail;
}

/* ---- Sums, products and quotients ---- */

void explain_normal_forms(working *self, operation op, value x, value y)
{
    evaluator *ev = self->ev;
    say(self, "$x = %v$", x);
    say(self, "$y = %v$", y);
    if (op == OP_ADD) {
        say(self, "in normal forms, add the coefficients of each power of $w$");
    } else {
        say(self, "in normal forms, multiply term by term, with $w^a*w^b = w^%z$:", "a + b");
        const value_list *terms = first_terms(ev, x);
        for (size_t i = 0; budget_poll(ev->ctx) && i < terms->count; i++) {
            say(self, "  $%p*y = %v$", terms->items[i], operate(ev, op, terms->items[i], y));
        }
    }
    say(self, "so $x%sy = %v$", op == OP_ADD ? " + " : "*", operate(ev, op, x, y));
}

void say_reciprocal_rule(working *self)
{
    say(self, "each option $z'$ so far and each positive option $y'$ give the option "
              "$(1 + (y' - y)*z')/y'$,");
    say(self, "on the side of $z'$ if $y'$ is a Right option, and otherwise on the other side");
}

static void explain_reciprocal(working *self, value y)
{
    onag_context *ctx = self->ev->ctx;
    onag_cut *out = NULL;
    const value cut = take_cut(ctx, onag_cut_inverse(ctx, &out, to_number(ctx, y)), &out);
    require(self, holds(self->ev, OP_GREATER, y, value_long(ctx, 0)));
    say(self, "Conway builds $z = 1/y$ from $y = %v = %v$, starting with the Left option $0$", y,
        as_form(ctx, y));
    say_reciprocal_rule(self);
    say_cut(self, cut.cut);
}

static void divide_long(working *self, value x, value y)
{
    evaluator *ev = self->ev;
    const value divisor = number_part(ev->ctx, y, ONAG_LEADING_TERM);
    say(self, "long division by $y = %v$: divide leading terms, subtract, and repeat", y);
    value found = value_long(ev->ctx, 0);
    for (size_t i = 0; i < MAX_DIVISION_STEPS && is_nonzero(ev, x); i++) {
        const value lead = number_part(ev->ctx, x, ONAG_LEADING_TERM);
        const value term = operate(ev, OP_DIVIDE, lead, divisor);
        const value rest = operate(ev, OP_SUBTRACT, x, operate(ev, OP_MULTIPLY, term, y));
        say(self, "  $%p/%p = %v$, which leaves $%v - %p*y = %v$", lead, divisor, term, x, term,
            rest);
        found = operate(ev, OP_ADD, found, term);
        x = rest;
    }
    if (is_nonzero(ev, x)) {
        say(self, "each remainder is of smaller order than the last; the quotient is $%v + ...$",
            found);
    } else {
        say(self, "nothing remains, so the quotient is $%v$", found);
    }
}

void explain_quotient(working *self, value x, value y)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value one = value_long(ctx, 1);
    if (is_nonzero(ev, factor_out(ev, y).small)) {
        divide_long(self, x, y);
        return;
    }
    const bool is_reciprocal = holds(ev, OP_EQUAL, x, one);
    const value reciprocal = operate(ev, OP_DIVIDE, one, y);
    if (is_reciprocal) {
        const working_mark mark = working_place(self);
        explain_reciprocal(self, y);
        take_back(self, mark);
    }
    say(self, "the reciprocal of $%v$ is $%v$, since $%p*%p = 1$", y, reciprocal, y, reciprocal);
    if (!is_reciprocal) {
        say(self, "to divide is to multiply by that: $%p*%p = %v$", x, reciprocal,
            operate(ev, OP_DIVIDE, x, y));
    }
}

/* ---- exp and log ---- */

static value exponent_of(onag_context *ctx, value x)
{
    return number_part(ctx, x, ONAG_LEADING_EXPONENT);
}

static void say_gonshors_function(working *self)
{
    say(self, "with Gonshor's function $g(a) = {c, g(aL)|g(aR)}$, for $aL > 0$ and $c$ the leading "
              "exponent of $a$");
}

static void explain_infinite_exp(working *self, value x)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    say(self, "an infinite term has $exp(r*w^a) = w^%z$,", "r*w^g(a)");
    say_gonshors_function(self);
    const value_list *terms = first_terms(ev, x);
    for (size_t i = 0; budget_poll(ctx) && i < terms->count; i++) {
        const value term = terms->items[i];
        const value power = function_of(ctx, ONAG_EXP, term);
        const value g = exponent_of(ctx, exponent_of(ctx, power));
        say(self, "  $g(%v) = %v$, so $exp(%v) = %v$", exponent_of(ctx, term), g, term, power);
    }
}

static void explain_exp(working *self, value x)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value large = number_part(ctx, x, ONAG_INFINITE_PART);
    const value real = number_part(ctx, x, ONAG_REAL_PART);
    const value small = number_part(ctx, x, ONAG_INFINITESIMAL_PART);
    if (is_nonzero(ev, large) + is_nonzero(ev, real) + is_nonzero(ev, small) > 1) {
        say_parts(self, x);
    }
    value_list *factors = value_list_new(ctx);
    if (is_nonzero(ev, large)) {
        explain_infinite_exp(self, large);
        value_list_push(ctx, factors, function_of(ctx, ONAG_EXP, large));
    }
    if (is_nonzero(ev, real) || !is_nonzero(ev, x)) {
        const value factor = function_of(ctx, ONAG_EXP, real);
        say(self, "on reals it is the usual function: $exp(%v) = %v$", real, factor);
        value_list_push(ctx, factors, factor);
    }
    if (is_nonzero(ev, small)) {
        const value factor = function_of(ctx, ONAG_EXP, small);
        const value sample = function_of(ctx, ONAG_EXP, just_above(ev, value_long(ctx, 0)));
        say(self, "for the infinitesimal $d = %v$, Taylor's series converges:", small);
        say(self, "  $exp(d) = %y = %v$", taylor_coefficients(ev, sample), factor);
        value_list_push(ctx, factors, factor);
    }
    if (!failed(ctx) && factors->count > 1) {
        say(self, "exp takes sums to products, which gives $%j$", "*", factors);
    }
}

void work_exp(working *self, const worked_call *call)
{
    explain_exp(self, call->first);
}

static void explain_log_of_power(working *self, value exponent)
{
    onag_context *ctx = self->ev->ctx;
    say(self, "log undoes exp, so it takes $w^%z$ to $r*w^a$,", "r*w^g(a)");
    say_gonshors_function(self);
    const value_list *terms = first_terms(self->ev, exponent);
    for (size_t i = 0; budget_poll(ctx) && i < terms->count; i++) {
        const value power = omega_to(ctx, terms->items[i]);
        const value log = function_of(ctx, ONAG_LOG, power);
        say(self, "  $g(%v) = %v$, so $log(%v) = %v$", exponent_of(ctx, log),
            exponent_of(ctx, terms->items[i]), power, log);
    }
}

static void explain_log(working *self, value x)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value one = value_long(ctx, 1);
    const factored f = factor_out(ev, x);
    const bool has_tail = say_factored(self, x, f);
    value_list *logs = value_list_new(ctx);
    if (is_nonzero(ev, f.exponent)) {
        explain_log_of_power(self, f.exponent);
        value_list_push(ctx, logs, function_of(ctx, ONAG_LOG, omega_to(ctx, f.exponent)));
    }
    if (holds(ev, OP_UNEQUAL, f.coefficient, one) || holds(ev, OP_EQUAL, x, one)) {
        const value log = function_of(ctx, ONAG_LOG, f.coefficient);
        say(self, "the real $%v$ has its usual logarithm, $%v$", f.coefficient, log);
        value_list_push(ctx, logs, log);
    }
    if (has_tail) {
        const value log = function_of(ctx, ONAG_LOG, operate(ev, OP_ADD, one, f.small));
        say(self, "by Taylor's series, $log(1 + d) = %y = %v$",
            taylor_coefficients(ev, function_of(ctx, ONAG_LOG, just_above(ev, one))), log);
        value_list_push(ctx, logs, log);
    }
    if (!failed(ctx) && logs->count > 1) {
        say(self, "log takes products to sums, which gives $%j$", " + ", logs);
    }
}

void work_log(working *self, const worked_call *call)
{
    onag_context *ctx = self->ev->ctx;
    explain_log(self, call->first);
    if (call->arguments->count > 1) {
        const value base = call->arguments->items[1];
        say(self, "to the base $%v$, divide by its logarithm: $%p/%p$", base,
            function_of(ctx, ONAG_LOG, call->first), function_of(ctx, ONAG_LOG, base));
    }
}

/* ---- Powers and roots ---- */

void say_omega_rule(working *self)
{
    say(self, "$w^x = {0, r*w^%z|r*w^%z}$, where $r$ runs over the positive reals", "xL", "xR");
}

void explain_omega_power(working *self, value exponent)
{
    onag_context *ctx = self->ev->ctx;
    say_omega_rule(self);
    say(self, "here $x = %v = %v$", exponent, as_form(ctx, exponent));
    explain_value(self, omega_to(ctx, exponent));
}

static void explain_real_power(working *self, value x, value p)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value one = value_long(ctx, 1);
    const factored f = factor_out(ev, x);
    const bool has_tail = say_factored(self, x, f);
    const value lead = power_of(ctx, f.term, p);
    if (is_nonzero(ev, f.exponent)) {
        say(self, "a term has $(r*w^a)^p = r^p*w^%z$; here $r = %v$, $a = %v$ and $p = %v$:", "a*p",
            f.coefficient, f.exponent, p);
        say(self, "  the term $%v$ gives $%v$", f.term, lead);
    } else {
        say(self, "among the reals, $%b^%x = %v$", f.term, p, lead);
    }
    if (has_tail) {
        const value tail = power_of(ctx, operate(ev, OP_ADD, one, f.small), p);
        say(self, "by the binomial series, $(1 + d)^%x = %y$", p,
            taylor_coefficients(ev, power_of(ctx, just_above(ev, one), p)));
        say(self, "  which is $%v$; multiply this by $%v$", tail, lead);
    }
}

void explain_power(working *self, value base, value exponent)
{
    evaluator *ev = self->ev;
    if (number_has_class(ev->ctx, to_number(ev->ctx, exponent), ONAG_REAL)) {
        explain_real_power(self, base, exponent);
        return;
    }
    const value log = function_of(ev->ctx, ONAG_LOG, base);
    const value product = operate(ev, OP_MULTIPLY, exponent, log);
    say(self, "this power is $exp(y*log(x))$, with $x = %v$ and $y = %v$", base, exponent);
    say(self, "$log(x) = %v$, so $y*log(x) = %v$", log, product);
    explain_exp(self, product);
}

void work_pow(working *self, const worked_call *call)
{
    explain_power(self, call->first, value_plain(self->ev->ctx, call->arguments->items[1]));
}

void work_root(working *self, const worked_call *call)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value k = call->arguments->count > 1 ? call->arguments->items[1] : value_long(ctx, 2);
    const value size = function_of(ctx, ONAG_ABS, call->first);
    if (holds(ev, OP_UNEQUAL, size, call->first)) {
        say(self, "an odd root of $%v$ is the negative of that of $%v$", call->first, size);
    }
    if (!number_has_class(ctx, to_number(ctx, size), ONAG_REAL)) {
        explain_real_power(self, size, operate(ev, OP_DIVIDE, value_long(ctx, 1), k));
    }
    if (!is_series(ev, call->result)) {
        say(self, "the root is $z = %v$, as $z^%x = %v$", call->result, k,
            power_of(ctx, call->result, k));
    }
    if (is_long_number(ctx, call->result) && number_has_class(ctx, size.number, ONAG_REAL)) {
        explain_value(self, call->result);
    }
}

/* ---- Parts ---- */

void say_parts(working *self, value x)
{
    onag_context *ctx = self->ev->ctx;
    say(self, "$%v$ has the infinite part $%v$, the real part $%v$ and the infinitesimal part $%v$",
        x, number_part(ctx, x, ONAG_INFINITE_PART), number_part(ctx, x, ONAG_REAL_PART),
        number_part(ctx, x, ONAG_INFINITESIMAL_PART));
}

void work_parts(working *self, const worked_call *call)
{
    say_definition(self, call);
    say(self,
        "sort the terms of the normal form by whether their exponents are above, at or below $0$");
    say_parts(self, call->first);
}

void work_floor(working *self, const worked_call *call)
{
    evaluator *ev = self->ev;
    const value below = function_of(ev->ctx, ONAG_FLOOR, call->first);
    say(self, "an omnific integer is an infinite part plus an ordinary integer");
    say_parts(self, call->first);
    if (holds(ev, OP_EQUAL, below, call->first)) {
        say(self, "it is an omnific integer itself");
    } else {
        say(self, "it lies between two neighbouring ones: $%v < %v < %v$", below, call->first,
            operate(ev, OP_ADD, below, value_long(ev->ctx, 1)));
    }
}

void work_terms(working *self, const worked_call *call)
{
    onag_context *ctx = self->ev->ctx;
    say_definition(self, call);
    const value_list *terms = first_terms(self->ev, call->first);
    for (size_t i = 0; budget_poll(ctx) && i < terms->count && i < MAX_TERMS; i++) {
        const factored f = factor_out(self->ev, terms->items[i]);
        say(self, "  the term $%v$ has the exponent $%v$ and the coefficient $%v$", f.term,
            f.exponent, f.coefficient);
    }
}

void work_sign(working *self, const worked_call *call)
{
    const factored f = factor_out(self->ev, call->first);
    say(self, "a number has the sign of its leading coefficient; here that is $%v %s 0$",
        f.coefficient, relation_sign(self->ev, f.coefficient, value_long(self->ev->ctx, 0)));
}
