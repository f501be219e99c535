/* Surreal numbers. */
#include "calc/value/kind.h"

static onag_status number_to_text(onag_context *ctx, onag_text *out, value v,
                                  onag_notation notation)
{
    return onag_number_write(ctx, out, v.number, notation);
}

static int order_numbers(onag_context *ctx, value a, value b)
{
    int sign = 0;
    if (a.number != b.number) {
        succeeded(ctx, onag_number_compare(ctx, &sign, a.number, b.number));
    }
    return sign;
}

static bool relate_numbers(onag_context *ctx, onag_relation *out, value a, value b)
{
    if (a.kind != b.kind) {
        return false;
    }
    *out = relation_of_sign(order_numbers(ctx, a, b));
    return true;
}

static uint64_t hash_number(onag_context *ctx, value v)
{
    uint64_t hash = 0;
    succeeded(ctx, onag_number_hash(ctx, &hash, v.number));
    return hash;
}

static value operate_on_numbers(onag_context *ctx, operation op, value a, value b)
{
    typedef onag_status operation_fn(onag_context *, onag_number **, const onag_number *,
                                     const onag_number *);
    static operation_fn *const operations[] = {[OP_ADD] = onag_number_add,
                                               [OP_SUBTRACT] = onag_number_sub,
                                               [OP_MULTIPLY] = onag_number_mul,
                                               [OP_DIVIDE] = onag_number_div,
                                               [OP_POWER] = onag_number_caret};
    onag_number *result = NULL;
    return a.kind == b.kind
               ? take_number(ctx, operations[op](ctx, &result, a.number, b.number), &result)
               : NO_VALUE;
}

static value negate_number(onag_context *ctx, value v)
{
    onag_number *x = NULL;
    return take_number(ctx, onag_number_neg(ctx, &x, v.number), &x);
}

static value form_of_number(onag_context *ctx, value v)
{
    onag_cut *cut = NULL;
    return is_short(ctx, v) ? game_kind.form(ctx, v)
                            : take_cut(ctx, onag_cut_from_number(ctx, &cut, v.number), &cut);
}

static value options_of_number(onag_context *ctx, value v, onag_player player)
{
    return is_short(ctx, v) ? game_kind.options(ctx, v, player)
                            : value_of_list(ctx, options_of(ctx, form_of_number(ctx, v), player));
}

static value birthday_of_number(onag_context *ctx, value v)
{
    onag_ordinal *day = NULL;
    return take_ordinal(ctx, onag_number_birthday(ctx, &day, v.number), &day);
}

static value outcome_of_number(onag_context *ctx, value v)
{
    return mixed_kind.outcome(ctx, v);
}

static uint64_t digest_number(onag_context *ctx, value v)
{
    uint64_t digest = 0;
    succeeded(ctx, onag_number_digest(ctx, &digest, v.number));
    return digest;
}

static value number_from_handle(onag_context *ctx, const void *handle)
{
    return value_number(ctx, handle);
}

static void write_exact_number(text_buffer *text, value v)
{
    char *string = NULL;
    write_output(text, onag_number_exact_text(text->ctx, &string, v.number), &string);
}

const kind_operations number_kind = {
    .key = "number",
    .name = "a number",
    .result_name = "number",
    .rank = 20,
    .is_game = true,
    .write = write_by_library,
    .write_exact = write_exact_number,
    .to_text = number_to_text,
    .relate = relate_numbers,
    .order = order_numbers,
    .hash = hash_number,
    .is_copy = are_provably_equal,
    .operate = operate_on_numbers,
    .negate = negate_number,
    .options = options_of_number,
    .birthday = birthday_of_number,
    .outcome = outcome_of_number,
    .form = form_of_number,
    .digest = digest_number,
    .from_handle = number_from_handle,
};
