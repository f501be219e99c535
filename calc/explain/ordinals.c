/* Cantor's arithmetic, worked on his normal forms. */
#include "base/budget.h"
#include "calc/explain/calls.h"

value apply_to_ordinals(onag_context *ctx, ordinal_function *function, value a, value b)
{
    onag_ordinal *out = NULL;
    return take_ordinal(ctx, function(ctx, &out, to_ordinal(ctx, a), to_ordinal(ctx, b)), &out);
}

value cantor(onag_context *ctx, operation op, value a, value b)
{
    static ordinal_function *const functions[] = {[OP_ADD] = onag_ordinal_add,
                                                  [OP_SUBTRACT] = onag_ordinal_sub,
                                                  [OP_MULTIPLY] = onag_ordinal_mul,
                                                  [OP_DIVIDE] = onag_ordinal_div,
                                                  [OP_POWER] = onag_ordinal_pow};
    return apply_to_ordinals(ctx, functions[op], a, b);
}

value as_ordinal_value(onag_context *ctx, value v)
{
    return value_holding(ctx, VALUE_ORDINAL, to_ordinal(ctx, v));
}

const value_list *cantor_terms(evaluator *ev, value a)
{
    value_list *terms = value_list_new(ev->ctx);
    while (budget_poll(ev->ctx) && is_nonzero(ev, a)) {
        const value term = as_ordinal_value(ev->ctx, number_part(ev->ctx, a, ONAG_LEADING_TERM));
        value_list_push(ev->ctx, terms, term);
        a = cantor(ev->ctx, OP_SUBTRACT, a, term);
    }
    return terms;
}

static value degree_of(onag_context *ctx, value a)
{
    return as_ordinal_value(ctx, number_part(ctx, a, ONAG_LEADING_EXPONENT));
}

static bool is_finite(onag_context *ctx, value a)
{
    return !failed(ctx) && onag_ordinal_is_finite(a.ordinal);
}

static void explain_sum(working *self, value a, value b)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value power = as_ordinal_value(ctx, omega_to(ctx, degree_of(ctx, b)));
    const value lost = apply_to_ordinals(ctx, onag_ordinal_mod, a, power);
    const value kept = apply_to_ordinals(ctx, onag_ordinal_div, a, power);
    if (is_nonzero(ev, lost)) {
        say_step(self, "  $%v$ is less than the power $%v$ that follows it, and is absorbed", lost,
                 power);
    }
    if (is_nonzero(ev, kept) && holds(ev, OP_EQUAL, power, value_long(ctx, 1))) {
        say_step(self, "  a finite ordinal on the right just adds to the finite part");
    } else if (is_nonzero(ev, number_part(ctx, kept, ONAG_REAL_PART))) {
        say_step(self, "  the coefficients of $%v$ add", power);
    } else if (!is_nonzero(ev, lost)) {
        say_step(self, "  the exponents already descend, so nothing is absorbed");
    }
}

static void multiply_by_term(working *self, value a, value term)
{
    onag_context *ctx = self->ev->ctx;
    const value product = cantor(ctx, OP_MULTIPLY, a, term);
    if (is_finite(ctx, term)) {
        say_step(self, "  $%p*%v = %v$: a finite factor multiplies only the leading coefficient", a,
                 term, product);
    } else {
        say_step(self, "  $%p*%p = %v$: only the leading exponent counts, and $%t + %t = %v$", a,
                 term, product, degree_of(ctx, a), degree_of(ctx, term), degree_of(ctx, product));
    }
}

static void raise_to_term(working *self, value a, value term)
{
    onag_context *ctx = self->ev->ctx;
    const value power = cantor(ctx, OP_POWER, a, term);
    if (is_finite(ctx, term)) {
        say_step(self, "  $%b^%x = %v$, by repeated multiplication", a, term, power);
    } else if (is_finite(ctx, a) && is_omega(self->ev, value_plain(ctx, term))) {
        say_step(self, "  $%b^w = w$, the limit of the finite powers", a);
    } else if (is_finite(ctx, a)) {
        say_step(self, "  $%b^w = w$, and $%v = w*%p$, so $%b^%x = %v$", a, term,
                 degree_of(ctx, power), a, term, power);
    } else {
        say_step(self,
                 "  $%b^%x = %v$: at a limit only the leading exponent counts, and $%p*%p = %v$", a,
                 term, power, degree_of(ctx, a), term, degree_of(ctx, power));
    }
}

/* Both a*b and a^b are found from the terms of b. */
static void explain_by_terms(working *self, operation op, value a, value b)
{
    onag_context *ctx = self->ev->ctx;
    const value_list *terms = cantor_terms(self->ev, b);
    value_list *parts = value_list_new(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < terms->count; i++) {
        (op == OP_POWER ? raise_to_term : multiply_by_term)(self, a, terms->items[i]);
        value_list_push(ctx, parts, cantor(ctx, op, a, terms->items[i]));
    }
    if (!failed(ctx) && parts->count > 1) {
        say_step(self,
                 op == OP_POWER ? "  a sum in the exponent gives a product, in order: $%j$"
                                : "  a product distributes over a sum on its right: $%j$",
                 op == OP_POWER ? "*" : " + ", parts);
    }
}

/* Whether it merely spells out a normal form, as w^2, w*3 and w + 1 do. */
static bool is_spelling(evaluator *ev, operation op, value a, value b)
{
    onag_context *ctx = ev->ctx;
    if (op == OP_POWER) {
        return is_omega(ev, value_plain(ctx, a));
    }
    if (is_finite(ctx, a) || !is_nonzero(ev, b)) {
        return false;
    }
    if (op == OP_MULTIPLY) {
        return is_finite(ctx, b) && holds(ev, OP_EQUAL, a, omega_to(ctx, degree_of(ctx, a)));
    }
    const value_list *terms = cantor_terms(ev, a);
    return op == OP_ADD && !failed(ctx) &&
           holds(ev, OP_LESS, degree_of(ctx, b), degree_of(ctx, terms->items[terms->count - 1]));
}

static value explain_step(working *self, operation op, value a, value b, bool is_last)
{
    static const char *const formats[] = {[OP_ADD] = "$%t + %t = %v$%s",
                                          [OP_SUBTRACT] = "$%t - %t = %v$%s",
                                          [OP_MULTIPLY] = "$%p*%p = %v$%s",
                                          [OP_DIVIDE] = "$%p/%p = %v$%s",
                                          [OP_POWER] = "$%b^%x = %v$%s"};
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value result = cantor(ctx, op, a, b);
    if (is_spelling(ev, op, a, b)) {
        if (is_last) {
            say(self, "$%v$ is in Cantor's normal form: its exponents descend", result);
        }
        return result;
    }
    const bool is_plain = (is_finite(ctx, a) && is_finite(ctx, b)) || !is_nonzero(ev, a) ||
                          !is_nonzero(ev, b) ||
                          (op == OP_POWER && holds(ev, OP_EQUAL, a, value_long(ctx, 1)));
    say_step(self, formats[op], a, b, result, is_plain ? "" : ", because");
    if (is_plain) {
        return result;
    }
    if (op == OP_ADD) {
        explain_sum(self, a, b);
    } else if (op == OP_SUBTRACT) {
        say_step(self, "  subtraction is on the left, and $%t + %t = %v$", b, result, a);
    } else {
        explain_by_terms(self, op, a, b);
    }
    return result;
}

static value explain_ordinal(working *self, const node *tree, bool is_whole)
{
    evaluator *ev = self->ev;
    if (tree->kind < NODE_SUM || tree->kind > NODE_POWER || !stack_check(ev->ctx)) {
        return as_ordinal_value(ev->ctx, evaluate_in(ev, &ordinal_mode, tree));
    }
    value result = explain_ordinal(self, tree->children[0], false);
    for (size_t i = 1; i < tree->count && budget_poll(ev->ctx); i++) {
        const operation op = tree->kind == NODE_POWER ? OP_POWER : tree->children[i]->join;
        const value next = explain_ordinal(self, tree->children[i], false);
        result = explain_step(self, op, result, next, is_whole && i + 1 == tree->count);
    }
    return result;
}

void work_ord(working *self, const worked_call *call)
{
    const node *tree = call->tree->children[0];
    say(self,
        "in Cantor's arithmetic, $a + b$ is $a$ followed by $b$, and $a*b$ is $b$ copies of $a$");
    if (tree->kind != NODE_COMPARISON) {
        explain_ordinal(self, tree, true);
        return;
    }
    value before = explain_ordinal(self, tree->children[0], false);
    for (size_t i = 1; i < tree->count; i++) {
        const value next = explain_ordinal(self, tree->children[i], false);
        say(self, "comparing normal forms from the leading term on, $%v %s %v$", before,
            relation_sign(self->ev, before, next), next);
        before = next;
    }
}

void work_division(working *self, const worked_call *call)
{
    onag_context *ctx = self->ev->ctx;
    const value a = as_ordinal_value(ctx, call->first);
    const value b = as_ordinal_value(ctx, call->arguments->items[1]);
    const value quotient = cantor(ctx, OP_DIVIDE, a, b);
    const value rest = apply_to_ordinals(ctx, onag_ordinal_mod, a, b);
    say(self, "there is just one way to write $%v = %p*q + r$ with $r < %v$", a, b, b);
    explain_step(self, OP_ADD, explain_step(self, OP_MULTIPLY, b, quotient, false), rest, false);
    say(self, "$q = %v$ and $r = %v$ do it", quotient, rest);
}

void work_factor(working *self, const worked_call *call)
{
    onag_context *ctx = self->ev->ctx;
    const value_list *primes = to_list(ctx, call->result);
    require(self, !failed(ctx) && primes->count > 1);
    say(self, "multiplying the primes, in order, gives the ordinal back:");
    value product = failed(ctx) ? NO_VALUE : as_ordinal_value(ctx, primes->items[0]);
    for (size_t i = 1; budget_poll(ctx) && i < primes->count; i++) {
        const value prime = as_ordinal_value(ctx, primes->items[i]);
        const value next = cantor(ctx, OP_MULTIPLY, product, prime);
        say_step(self, "  $%p*%p = %v$", product, prime, next);
        product = next;
    }
}
