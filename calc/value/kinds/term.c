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
    object_release(ctx, ((const general_term *)self)->index);
}

value value_term(onag_context *ctx, const onag_sequence *s, const onag_sequence *index)
{
    general_term *term = object_new(ctx, sizeof *term, 0, 0, general_term_clear);
    if (term != NULL) {
        term->sequence = object_retain(s);
        term->index = object_retain(index);
    }
    return value_holding(ctx, VALUE_TERM, term);
}

const onag_sequence *sequence_in(onag_context *ctx, value v, const onag_sequence *index)
{
    if (v.kind != VALUE_TERM) {
        return constant_sequence(ctx, v);
    }
    if (v.term->index != index) {
        fail(ctx, ONAG_UNSUPPORTED, "a general term cannot use the index of another");
    }
    return v.term->sequence;
}

static bool is_zero(onag_context *ctx, value v)
{
    int sign = 1;
    return v.kind == VALUE_NUMBER && succeeded(ctx, onag_number_sign(ctx, &sign, v.number)) &&
           sign == 0;
}

static value operate_on_terms(onag_context *ctx, operation op, value a, value b)
{
    static onag_status (*const operations[])(onag_context *, onag_sequence **,
                                             const onag_sequence *, const onag_sequence *) = {
        [OP_ADD] = onag_sequence_add,
        [OP_SUBTRACT] = onag_sequence_sub,
        [OP_MULTIPLY] = onag_sequence_mul,
        [OP_DIVIDE] = onag_sequence_div,
        [OP_POWER] = onag_sequence_pow};
    const onag_sequence *index = (a.kind == VALUE_TERM ? a : b).term->index;
    const bool is_negation = op == OP_SUBTRACT && is_zero(ctx, value_plain(ctx, a));
    const onag_sequence *s = sequence_in(ctx, a, index);
    const onag_sequence *t = sequence_in(ctx, b, index);
    if (failed(ctx)) {
        return NO_VALUE;
    }
    onag_sequence *result = NULL;
    const onag_status status =
        is_negation ? onag_sequence_neg(ctx, &result, t) : operations[op](ctx, &result, s, t);
    return value_term(ctx, take_sequence(ctx, status, &result), index);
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
