/* Users' functions, which print as their definitions. Calling one is in calc/eval/function.c. */
#include "calc/value/kind.h"

static bool write_function(text_buffer *text, value v, onag_notation notation)
{
    const node *definition = ((const function_head *)v.held)->definition;
    text_buffer source = text_start(text->ctx);
    text_append_bytes(&source, definition->text, definition->length);
    if (notation == ONAG_LATEX) {
        write_latex_text(text, text_string(&source));
    } else {
        text_append(text, text_string(&source));
    }
    text_free(&source);
    return false;
}

const kind_operations function_kind = {
    .key = "function",
    .name = "a function",
    .rank = 120,
    .write = write_function,
};
