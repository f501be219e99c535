/* General terms: expressions in the index of a sequence. */
#include "calc/value/term.h"
#include "calc/value/kind.h"

onag_sequence *take_sequence(onag_context *ctx, onag_status status, onag_sequence *const *out)
{
    return succeeded(ctx, status) ? pool_adopt(ctx, *out) : NULL;
}

onag_sequence *constant_sequence(onag_context *ctx, value v)
{
    v = value_plain(ctx, v);
    if ((stands_for_game(v) && v.kind != VALUE_NUMBER) || is_symbolic(v)) {
        fail(ctx, ONAG_UNSUPPORTED, "sequences and infinite cuts hold numbers only, not %s",
             value_quote(ctx, v));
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
}

value value_term(onag_context *ctx, const onag_sequence *s)
{
    general_term *term = object_new(ctx, sizeof *term, 0, 0, general_term_clear);
    if (term != NULL) {
        term->sequence = object_retain(s);
    }
    return value_holding(ctx, VALUE_TERM, term);
}

const onag_sequence *sequence_in(onag_context *ctx, value v)
{
    return v.kind == VALUE_TERM ? v.term->sequence : constant_sequence(ctx, v);
}

value take_term(onag_context *ctx, onag_status status, onag_sequence *const *out)
{
    return value_term(ctx, take_sequence(ctx, status, out));
}

value term_function(onag_context *ctx, sequence_function *function, value a)
{
    const onag_sequence *s = sequence_in(ctx, a);
    onag_sequence *result = NULL;
    return failed(ctx) ? NO_VALUE : take_term(ctx, function(ctx, &result, s), &result);
}

value term_operation(onag_context *ctx, sequence_operation *function, value a, value b)
{
    const onag_sequence *s = sequence_in(ctx, a);
    const onag_sequence *t = sequence_in(ctx, b);
    onag_sequence *result = NULL;
    return failed(ctx) ? NO_VALUE : take_term(ctx, function(ctx, &result, s, t), &result);
}

static bool is_zero(onag_context *ctx, value v)
{
    int sign = 1;
    return v.kind == VALUE_NUMBER && succeeded(ctx, onag_number_sign(ctx, &sign, v.number)) &&
           sign == 0;
}

static value operate_on_terms(onag_context *ctx, operation op, value a, value b)
{
    static sequence_operation *const operations[] = {[OP_ADD] = onag_sequence_add,
                                                     [OP_SUBTRACT] = onag_sequence_sub,
                                                     [OP_MULTIPLY] = onag_sequence_mul,
                                                     [OP_DIVIDE] = onag_sequence_div,
                                                     [OP_POWER] = onag_sequence_pow};
    return op == OP_SUBTRACT && is_zero(ctx, value_plain(ctx, a))
               ? term_function(ctx, onag_sequence_neg, b)
               : term_operation(ctx, operations[op], a, b);
}

static value negate_term(onag_context *ctx, value v)
{
    return value_operate(ctx, OP_SUBTRACT, value_long(ctx, 0), v);
}

const kind_operations term_kind = {
    .key = "term",
    .name = "a general term",
    .is_symbolic = true,
    .operate = operate_on_terms,
    .negate = negate_term,
};
