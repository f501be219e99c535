/* Forms with infinite options or sequences of them. */
#include "calc/value/kind.h"

static value value_of_cut(onag_context *ctx, value v)
{
    onag_number *x = NULL;
    return take_number(ctx, onag_cut_value(ctx, &x, v.cut), &x);
}

static onag_status cut_to_text(onag_context *ctx, onag_text *out, value v, onag_notation notation)
{
    return onag_cut_write(ctx, out, v.cut, notation);
}

/* Abridging never empties a side. */
static value options_of_cut(onag_context *ctx, value v, onag_player player)
{
    if (onag_cut_is_abridged(v.cut) && onag_cut_count(v.cut, player) > 0) {
        fail(ctx, ONAG_UNSUPPORTED,
             "this cut keeps only the options that decide its value, so they cannot all be listed");
        return NO_VALUE;
    }
    onag_number_list *options = NULL;
    return take_numbers(ctx, onag_cut_options(ctx, &options, v.cut, player), &options);
}

static value height_of_cut(onag_context *ctx, value v)
{
    onag_ordinal *height = NULL;
    return take_ordinal(ctx, onag_cut_birthday(ctx, &height, v.cut), &height);
}

static value form_of_cut(onag_context *ctx, value v)
{
    onag_form form = {0};
    const value finite = take_form(ctx, onag_cut_to_form(ctx, &form, v.cut), &form);
    return recover(ctx, ONAG_DOMAIN) ? v : finite;
}

static value cut_from_handle(onag_context *ctx, const void *handle)
{
    return value_holding(ctx, VALUE_CUT, handle);
}

static void write_exact_cut(text_buffer *text, value v)
{
    char *string = NULL;
    write_output(text, onag_cut_exact_text(text->ctx, &string, v.cut), &string);
}

const kind_operations cut_kind = {
    .key = "cut",
    .name = "a form",
    .result_name = "form",
    .is_game = true,
    .plain = value_of_cut,
    .write = write_by_library,
    .write_exact = write_exact_cut,
    .to_text = cut_to_text,
    .options = options_of_cut,
    .birthday = height_of_cut,
    .form = form_of_cut,
    .from_handle = cut_from_handle,
};
