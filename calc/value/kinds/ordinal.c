/* Numbers that print as ordinals. */
#include "calc/value/compare.h"
#include "calc/value/kind.h"

static value number_of_ordinal(onag_context *ctx, value v)
{
    onag_number *x = NULL;
    return take_number(ctx, onag_number_from_ordinal(ctx, &x, v.ordinal), &x);
}

static onag_status ordinal_to_text(onag_context *ctx, onag_text *out, value v,
                                   onag_notation notation)
{
    return onag_ordinal_write(ctx, out, v.ordinal, notation);
}

static bool relate_ordinals(onag_context *ctx, onag_relation *out, value a, value b)
{
    (void)ctx;
    if (a.kind != b.kind) {
        return false;
    }
    *out = relation_of_sign(onag_ordinal_compare(a.ordinal, b.ordinal));
    return true;
}

static uint64_t hash_ordinal(onag_context *ctx, value v)
{
    const value number = number_of_ordinal(ctx, v);
    return hash_values(ctx, &number, 1);
}

static bool are_equal_ordinals(onag_context *ctx, value a, value b)
{
    return relate(ctx, a, b) == ONAG_EQUAL;
}

static value ordinal_from_handle(onag_context *ctx, const void *handle)
{
    return value_holding(ctx, VALUE_ORDINAL, handle);
}

static void write_exact_ordinal(text_buffer *text, value v)
{
    char *string = NULL;
    write_output(text, onag_ordinal_exact_text(text->ctx, &string, v.ordinal), &string);
}

const kind_operations ordinal_kind = {
    .key = "ordinal",
    .name = "an ordinal",
    .result_name = "ordinal",
    .is_game = true,
    .plain = number_of_ordinal,
    .write = write_by_library,
    .write_exact = write_exact_ordinal,
    .to_text = ordinal_to_text,
    .relate = relate_ordinals,
    .hash = hash_ordinal,
    .is_copy = are_equal_ordinals,
    .from_handle = ordinal_from_handle,
};
