/* General terms: an expression is evaluated as usual, with its index bound to a symbolic value. */
#include "calc/eval/braces.h"

#include "calc/eval/call.h"

#include <string.h>

typedef struct general_term {
    symbolic base;
    const onag_sequence *sequence;
    const onag_sequence *index; /* tells apart the indices of nested braces */
} general_term;

static const symbolic_type general_term_type;

onag_sequence *take_sequence(onag_context *ctx, onag_status status, onag_sequence *const *out)
{
    return succeeded(ctx, status) ? pool_adopt(ctx, *out) : NULL;
}

onag_sequence *constant_sequence(onag_context *ctx, value v)
{
    v = value_plain(ctx, v);
    if (v.kind == VALUE_GAME || v.kind == VALUE_MIXED || v.kind == VALUE_SYMBOLIC) {
        fail(ctx, ONAG_UNSUPPORTED, "sequences and infinite cuts hold numbers only, not %s",
             v.kind == VALUE_SYMBOLIC ? value_kind_name(v) : value_quote(ctx, v));
    }
    const onag_number *x = to_number(ctx, v);
    onag_sequence *s = NULL;
    return x == NULL ? NULL : take_sequence(ctx, onag_sequence_constant(ctx, &s, x), &s);
}

onag_sequence *sequence_over(onag_context *ctx, const onag_sequence *s, mpz_srcptr first,
                             mpz_srcptr last)
{
    onag_sequence *ranged = NULL;
    return failed(ctx)
               ? NULL
               : take_sequence(ctx, onag_sequence_over(ctx, &ranged, s, first, last), &ranged);
}

static void general_term_clear(onag_context *ctx, object *self)
{
    object_release(ctx, ((const general_term *)self)->sequence);
    object_release(ctx, ((const general_term *)self)->index);
}

static value term_value(onag_context *ctx, const onag_sequence *s, const onag_sequence *index)
{
    general_term *term = object_new(ctx, sizeof *term, 0, 0, general_term_clear);
    if (term != NULL) {
        term->base.type = &general_term_type;
        term->sequence = object_retain(s);
        term->index = object_retain(index);
    }
    return value_holding(ctx, VALUE_SYMBOLIC, term);
}

static const general_term *as_term(value v)
{
    const bool is_term = v.kind == VALUE_SYMBOLIC && v.symbolic->type == &general_term_type;
    return is_term ? (const general_term *)v.symbolic : NULL;
}

static const onag_sequence *sequence_in(onag_context *ctx, value v, const onag_sequence *index)
{
    const general_term *term = as_term(v);
    if (term == NULL) {
        return constant_sequence(ctx, v);
    }
    if (term->index != index) {
        fail(ctx, ONAG_UNSUPPORTED, "a general term cannot use the index of another");
    }
    return term->sequence;
}

static bool is_zero(onag_context *ctx, value v)
{
    int sign = 1;
    return v.kind == VALUE_NUMBER && succeeded(ctx, onag_number_sign(ctx, &sign, v.number)) &&
           sign == 0;
}

static value operate_on_terms(evaluator *ev, operation op, value a, value b)
{
    static onag_status (*const operations[])(onag_context *, onag_sequence **,
                                             const onag_sequence *, const onag_sequence *) = {
        [OP_ADD] = onag_sequence_add,
        [OP_SUBTRACT] = onag_sequence_sub,
        [OP_MULTIPLY] = onag_sequence_mul,
        [OP_DIVIDE] = onag_sequence_div,
        [OP_POWER] = onag_sequence_pow};
    onag_context *ctx = ev->ctx;
    const onag_sequence *index = as_term(as_term(a) != NULL ? a : b)->index;
    const bool is_negation = op == OP_SUBTRACT && is_zero(ctx, a);
    const onag_sequence *s = sequence_in(ctx, a, index);
    const onag_sequence *t = sequence_in(ctx, b, index);
    if (failed(ctx)) {
        return NO_VALUE;
    }
    onag_sequence *result = NULL;
    const onag_status status =
        is_negation ? onag_sequence_neg(ctx, &result, t) : operations[op](ctx, &result, s, t);
    return term_value(ctx, take_sequence(ctx, status, &result), index);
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
    if (x.kind != VALUE_NUMBER || number_has_class(ctx, x.number, ONAG_REAL)) {
        return operate(ev, OP_POWER, x, y);
    }
    onag_number *log = NULL;
    return exp_of(ev, operate(ev, OP_MULTIPLY, y,
                              take_number(ctx, onag_number_log(ctx, &log, x.number), &log)));
}

static value call_on_term(const call *call)
{
    evaluator *ev = call->ev;
    onag_context *ctx = call->ctx;
    const char *name = call->builtin->name;
    const value x = call->values[0];
    if (strcmp(name, "floor") == 0 || strcmp(name, "ceil") == 0) {
        onag_sequence *s = NULL;
        const onag_status status = (name[0] == 'f' ? onag_sequence_floor : onag_sequence_ceil)(
            ctx, &s, as_term(x)->sequence);
        return term_value(ctx, take_sequence(ctx, status, &s), as_term(x)->index);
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

static const symbolic_type general_term_type = {"a general term", operate_on_terms, call_on_term};

onag_sequence *evaluate_general_term(evaluator *ev, value *constant, const node *term,
                                     const symbol *index)
{
    onag_context *ctx = ev->ctx;
    onag_sequence *n = NULL;
    n = take_sequence(ctx, onag_sequence_index(ctx, &n), &n);
    const binding bound = {.name = index, .value = term_value(ctx, n, n), .outer = ev->locals};
    ev->locals = &bound;
    /* Inside ord, n*w is not the natural product; that mode refuses what it cannot read. */
    *constant = evaluate_in(ev, ev->mode == &ordinal_mode ? &ordinal_mode : &plain_mode, term);
    ev->locals = bound.outer;
    if (constant->kind == VALUE_LIST) {
        fail_at(ev, term, ONAG_DOMAIN, "a general term is one number, not a list");
    }
    const onag_sequence *s = as_term(*constant) != NULL ? sequence_in(ctx, *constant, n) : NULL;
    locate(ev, term->at);
    return failed(ctx) ? NULL : (onag_sequence *)s;
}
