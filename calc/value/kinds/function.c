/* Users' functions, which print as their definitions. Calling one is in calc/eval/function.c. */
#include "calc/value/kind.h"

static bool write_function(text_buffer *text, value v, onag_notation notation)
{
    const function_head *head = v.held;
    text_buffer source = text_start(text->ctx);
    text_append_bytes(&source, head->source, head->length);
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
