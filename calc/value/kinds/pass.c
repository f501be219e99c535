/* The option of staying where one is, in the braces that hold it. */
#include "calc/value/loopy.h"

static bool write_pass(text_buffer *text, value v, onag_notation notation)
{
    (void)v;
    text_choose(text, notation, "pass", "pass", "\\operatorname{pass}");
    return false;
}

static void write_exact_pass(text_buffer *text, value v)
{
    write_pass(text, v, ONAG_ASCII);
}

const kind_operations pass_kind = {
    .key = "pass",
    .name = "a pass",
    .rank = 70,
    .write = write_pass,
    .write_exact = write_exact_pass,
    .from_options = loopy_from_options,
};
