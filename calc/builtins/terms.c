#include "calc/builtins/terms.h"

#include "calc/value/term.h"

/* sqrt too. */
value root_of_term(const call *call)
{
    onag_context *ctx = call->ctx;
    const value k = call->count == 2 ? call->values[1] : value_long(ctx, 2);
    return value_operate(ctx, OP_POWER, call->values[0],
                         value_operate(ctx, OP_DIVIDE, value_long(ctx, 1), k));
}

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

value exp_of_term(const call *call)
{
    return exp_of(call->ev, call->values[0]);
}

value pow_of_term(const call *call)
{
    return pow_of(call->ev, call->values[0], call->values[1]);
}

static value apply(const call *call,
                   onag_status (*function)(onag_context *, onag_sequence **, const onag_sequence *))
{
    onag_context *ctx = call->ctx;
    const general_term *term = call->values[0].term;
    onag_sequence *s = NULL;
    return value_term(ctx, take_sequence(ctx, function(ctx, &s, term->sequence), &s), term->index);
}

value floor_of_term(const call *call)
{
    return apply(call, onag_sequence_floor);
}

value ceil_of_term(const call *call)
{
    return apply(call, onag_sequence_ceil);
}
