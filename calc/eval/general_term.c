/* General terms: an expression is evaluated as usual, with its index bound to a symbolic value. */
#include "calc/eval/braces.h"

#include "calc/eval/call.h"

#include <string.h>

static value exp_of(evaluator *ev, value x)
{
    onag_number *e = NULL;
    return operate(ev, OP_POWER,
                   take_number(ev->ctx, onag_number_constant(ev->ctx, &e, ONAG_E), &e), x);
}

/* For a constant base that is not real, the caret could mean something else. */
static value pow_of(evaluator *ev, value x, value y)
{
    onag_context *ctx = ev->ctx;
    x = value_plain(ctx, x);
    y = value_plain(ctx, y);
    if (is_symbolic(x) && y.kind == VALUE_NUMBER && !number_has_class(ctx, y.number, ONAG_REAL)) {
        fail(ctx, ONAG_UNSUPPORTED, "pow of a general term needs a real exponent");
    }
    if (x.kind != VALUE_NUMBER || number_has_class(ctx, x.number, ONAG_REAL)) {
        return operate(ev, OP_POWER, x, y);
    }
    onag_number *log = NULL;
    return exp_of(ev, operate(ev, OP_MULTIPLY, y,
                              take_number(ctx, onag_number_log(ctx, &log, x.number), &log)));
}

value call_on_term(const call *call)
{
    evaluator *ev = call->ev;
    onag_context *ctx = call->ctx;
    const char *name = call->builtin->name;
    const value x = call->values[0];
    if (strcmp(name, "floor") == 0 || strcmp(name, "ceil") == 0) {
        onag_sequence *s = NULL;
        const onag_status status =
            (name[0] == 'f' ? onag_sequence_floor : onag_sequence_ceil)(ctx, &s, x.term->sequence);
        return value_term(ctx, take_sequence(ctx, status, &s), x.term->index);
    }
    if (strcmp(name, "sqrt") == 0 || strcmp(name, "root") == 0) {
        const value k = call->count == 2 ? call->values[1] : value_long(ctx, 2);
        return operate(ev, OP_POWER, x, operate(ev, OP_DIVIDE, value_long(ctx, 1), k));
    }
    if (strcmp(name, "exp") == 0) {
        return exp_of(ev, x);
    }
    return strcmp(name, "pow") == 0 ? pow_of(ev, x, call->values[1]) : NO_VALUE;
}

onag_sequence *evaluate_general_term(evaluator *ev, value *constant, const node *term,
                                     const symbol *index)
{
    onag_context *ctx = ev->ctx;
    onag_sequence *n = NULL;
    n = take_sequence(ctx, onag_sequence_index(ctx, &n), &n);
    const binding bound = {.name = index, .value = value_term(ctx, n, n), .outer = ev->locals};
    ev->locals = &bound;
    /* Inside ord, n*w is not the natural product; that mode refuses what it cannot read. */
    *constant =
        evaluate_in(ev, ev->mode == &ordinal_mode ? &ordinal_mode : plain_reading(ev), term);
    ev->locals = bound.outer;
    if (constant->kind == VALUE_LIST) {
        fail_at(ev, term, ONAG_DOMAIN, "a general term is one number, not a list");
    }
    const onag_sequence *s = constant->kind == VALUE_TERM ? sequence_in(ctx, *constant, n) : NULL;
    locate(ev, term->at);
    return failed(ctx) ? NULL : (onag_sequence *)s;
}
