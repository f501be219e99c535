/* Sign expansions, which hold their number. A script meets one as the meaning of its text. */
#include "calc/value/signs.h"

#include "calc/value/compare.h"
#include "calc/value/kind.h"

static value number_of(onag_context *ctx, value v)
{
    return value_number(ctx, v.number);
}

static const char *signs_in(onag_context *ctx, const onag_number *x, onag_notation notation)
{
    char *text = NULL;
    return failed(ctx) ? "" : take_string(ctx, onag_number_signs(ctx, &text, x, notation), &text);
}

value value_signs(onag_context *ctx, const onag_number *x)
{
    const char *ascii = signs_in(ctx, x, ONAG_ASCII);
    const char *unicode = signs_in(ctx, x, ONAG_UNICODE);
    return value_text_for(value_report(ctx, ascii, unicode, signs_in(ctx, x, ONAG_LATEX)),
                          value_holding(ctx, VALUE_SIGNS, x));
}

static bool write_signs(text_buffer *text, value v, onag_notation notation)
{
    text_append(text, signs_in(text->ctx, v.number, notation));
    return false;
}

static void write_exact_signs(text_buffer *text, value v)
{
    text_append(text, "signs(");
    value_write_exact(text, number_of(text->ctx, v));
    text_append(text, ")");
}

/* The order of a dictionary, with the end between - and +, is that of the numbers. */
static int order_signs(onag_context *ctx, value a, value b)
{
    return total_order(ctx, number_of(ctx, a), number_of(ctx, b));
}

static bool relate_signs(onag_context *ctx, onag_relation *out, value a, value b)
{
    if (a.kind == b.kind) {
        *out = relation_of_sign(order_signs(ctx, a, b));
    }
    return a.kind == b.kind;
}

static bool are_of_copies(onag_context *ctx, value a, value b)
{
    const value x = number_of(ctx, a);
    const value y = number_of(ctx, b);
    return are_copies(ctx, &x, &y, 1);
}

static uint64_t hash_signs(onag_context *ctx, value v)
{
    const value x = number_of(ctx, v);
    return hash_values(ctx, &x, 1);
}

static value flip_signs(onag_context *ctx, value v)
{
    return value_signs(ctx, value_negate(ctx, number_of(ctx, v)).number);
}

static value birthday_of_signs(onag_context *ctx, value v)
{
    return value_birthday(ctx, number_of(ctx, v));
}

static value count_signs(onag_context *ctx, value v)
{
    const value day = birthday_of_signs(ctx, v);
    return !failed(ctx) && onag_ordinal_is_finite(day.ordinal) ? value_plain(ctx, day) : day;
}

/* Finite places count from 1, as in lists. */
static value sign_at(onag_context *ctx, value v, value index)
{
    const onag_ordinal *place = to_ordinal(ctx, index);
    if (!failed(ctx) && onag_ordinal_term_count(place) == 0) {
        fail(ctx, ONAG_DOMAIN, "there is no sign 0; the first is sign 1");
    } else if (onag_ordinal_is_finite(place)) {
        place = to_ordinal(ctx, value_operate(ctx, OP_SUBTRACT, index, value_long(ctx, 1)));
    }
    int sign = 0;
    if (!failed(ctx) && succeeded(ctx, onag_number_sign_at(ctx, &sign, v.number, place)) &&
        sign == 0) {
        fail(ctx, ONAG_DOMAIN, "the signs of %s end before place %s",
             value_quote(ctx, number_of(ctx, v)), value_quote(ctx, index));
    }
    return failed(ctx) ? NO_VALUE : value_text(ctx, sign > 0 ? "+" : "-");
}

static value signs_from_handle(onag_context *ctx, const void *handle)
{
    return value_holding(ctx, VALUE_SIGNS, handle);
}

const kind_operations signs_kind = {
    .key = "signs",
    .name = "a sign expansion",
    .result_name = "text",
    .rank = 115,
    .write = write_signs,
    .write_exact = write_exact_signs,
    .relate = relate_signs,
    .order = order_signs,
    .hash = hash_signs,
    .is_copy = are_of_copies,
    .negate = flip_signs,
    .birthday = birthday_of_signs,
    .length = count_signs,
    .item = sign_at,
    .from_handle = signs_from_handle,
};
