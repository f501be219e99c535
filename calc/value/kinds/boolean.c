/* True and false. */
#include "calc/value/kind.h"

static bool write_boolean(text_buffer *text, value v, onag_notation notation)
{
    text_printf(text, notation == ONAG_LATEX ? "\\mathrm{%s}" : "%s", v.truth ? "true" : "false");
    return false;
}

static int order_booleans(onag_context *ctx, value a, value b)
{
    (void)ctx;
    return order_counts(a.truth, b.truth);
}

static void write_exact_boolean(text_buffer *text, value v)
{
    write_boolean(text, v, ONAG_ASCII);
}

const kind_operations boolean_kind = {
    .key = "boolean",
    .name = "a truth value",
    .result_name = "boolean",
    .rank = 10,
    .write = write_boolean,
    .order = order_booleans,
    .write_exact = write_exact_boolean,
    .digest = digest_printed,
};
