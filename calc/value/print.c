/* The printing half of calc/value/value.h. */
#include "calc/value/value.h"

#include "base/budget.h"
#include "calc/eval/function.h"
#include "calc/syntax/source.h"

#include <string.h>

static void write_latex_line(text_buffer *text, const char *line, size_t length)
{
    text_append(text, "\\text{");
    for (const char *c = line; c < line + length; c++) {
        if (strchr("#$%&_{}", *c) != NULL) {
            text_printf(text, "\\%c", *c);
        } else if (strchr("\\^~|<>", *c) != NULL) {
            text_printf(text, "\\texttt{\\char%d}", *c);
        } else if (*c == '-' && c[1] == '-') {
            text_append(text, "-{}");
        } else {
            text_append_bytes(text, c, 1);
        }
    }
    text_append(text, "}");
}

void write_latex_text(text_buffer *text, const char *plain)
{
    for (;;) {
        const size_t length = strcspn(plain, "\n");
        write_latex_line(text, plain, length);
        if (plain[length] == '\0' || failed(text->ctx)) {
            return;
        }
        text_append(text, " \\\\\n");
        plain += length + 1;
    }
}

static void write_quoted(text_buffer *text, const text_value *item, onag_notation notation)
{
    if (notation == ONAG_LATEX) {
        text_append(text, item->in[notation]);
        return;
    }
    text_append(text, "\"");
    for (const char *c = item->in[notation]; *c != '\0'; c++) {
        if (*c == '"' || *c == '\\' || *c == '\n') {
            text_append(text, "\\");
        }
        text_append_bytes(text, *c == '\n' ? "n" : c, 1);
    }
    text_append(text, "\"");
}

/* Writes items while the text is shorter than `room`, and then dots. */
static bool write_list(text_buffer *text, const value_list *list, onag_notation notation,
                       size_t room)
{
    onag_context *ctx = text->ctx;
    const size_t mark = pool_mark(ctx);
    bool is_abbreviated = false;
    text_choose(text, notation, "[", "[", "\\left[");
    for (size_t i = 0; i < list->count && stack_check(ctx); i++) {
        const value item = list->items[i];
        text_append(text, i > 0 ? ", " : "");
        if (text->length > MAX_OUTPUT_BYTES) {
            fail(ctx, ONAG_LIMIT, "past the limit of %d bytes in a printed list", MAX_OUTPUT_BYTES);
        } else if (text->length > room) {
            text_append(text, "...");
            break;
        } else if (item.kind == VALUE_TEXT) {
            write_quoted(text, item.text, notation);
        } else {
            is_abbreviated |= item.kind == VALUE_LIST ? write_list(text, item.list, notation, room)
                                                      : value_write(text, item, notation);
        }
        pool_drain(ctx, mark);
    }
    text_choose(text, notation, "]", "]", "\\right]");
    return is_abbreviated;
}

static void write_function(text_buffer *text, const user_function *function, onag_notation notation)
{
    const node *definition = function_definition(function);
    text_buffer source = text_start(text->ctx);
    text_append_bytes(&source, definition->text, definition->length);
    if (notation == ONAG_LATEX) {
        write_latex_text(text, text_string(&source));
    } else {
        text_append(text, text_string(&source));
    }
    text_free(&source);
}

static onag_status to_string(onag_context *ctx, char **out, value v, onag_notation notation)
{
    switch (v.kind) {
    case VALUE_NUMBER:
        return onag_number_to_string(ctx, out, v.number, notation);
    case VALUE_ORDINAL:
        return onag_ordinal_to_string(ctx, out, v.ordinal, notation);
    case VALUE_GAME:
        return onag_game_to_string(ctx, out, v.game, notation);
    case VALUE_MIXED:
        return onag_mixed_to_string(ctx, out, v.mixed, notation);
    case VALUE_FORM:
        return onag_form_to_string(ctx, out, v.form, notation);
    default:
        return onag_cut_to_string(ctx, out, v.cut, notation);
    }
}

static bool write_mathematics(text_buffer *text, value v, onag_notation notation)
{
    char *string = NULL;
    if (!succeeded(text->ctx, to_string(text->ctx, &string, v, notation))) {
        return false;
    }
    /* The dots of a series or a sequence are no abbreviation. */
    const bool is_abbreviated = (v.kind == VALUE_GAME || v.kind == VALUE_FORM) &&
                                (strstr(string, "...") != NULL || strstr(string, "…") != NULL ||
                                 strstr(string, "dots") != NULL);
    text_append(text, string);
    onag_string_free(text->ctx, string);
    return is_abbreviated;
}

bool value_write(text_buffer *text, value v, onag_notation notation)
{
    switch (failed(text->ctx) ? VALUE_NONE : v.kind) {
    case VALUE_NONE:
        return false;
    case VALUE_BOOLEAN:
        text_printf(text, notation == ONAG_LATEX ? "\\mathrm{%s}" : "%s",
                    v.truth ? "true" : "false");
        return false;
    case VALUE_POSITION:
        return value_write(text, value_plain(text->ctx, v), notation);
    case VALUE_LIST:
        return write_list(text, v.list, notation, SIZE_MAX);
    case VALUE_TEXT:
        text_append(text, v.text->in[notation]);
        return false;
    case VALUE_FUNCTION:
        write_function(text, v.function, notation);
        return false;
    case VALUE_SYMBOLIC:
        text_append(text, value_kind_name(v));
        return false;
    default:
        return write_mathematics(text, v, notation);
    }
}

/* Lists are cut short and positions are not solved, so that a message costs little. */
const char *value_quote(onag_context *ctx, value v)
{
    enum { LIST_ROOM = 30 };
    if (failed(ctx)) {
        return "";
    }
    text_buffer text = text_start(ctx);
    char *board = NULL;
    if (v.kind == VALUE_LIST) {
        write_list(&text, v.list, ONAG_ASCII, LIST_ROOM);
    } else if (v.kind == VALUE_TEXT) {
        write_quoted(&text, v.text, ONAG_ASCII);
    } else if (v.kind == VALUE_POSITION) {
        text_append(&text,
                    take_string(ctx, onag_position_to_string(ctx, &board, v.position), &board));
    } else {
        value_write(&text, v, ONAG_ASCII);
    }
    if (recover(ctx, ONAG_DOMAIN) || recover(ctx, ONAG_UNDECIDED) ||
        recover(ctx, ONAG_UNSUPPORTED)) {
        text_free(&text);
        return "this value";
    }
    const char *quote = quote_text(ctx, text_string(&text), text_string(&text) + text.length);
    text_free(&text);
    return quote;
}

const char *value_kind_name(value v)
{
    static const char *const names[] = {
        [VALUE_NONE] = "nothing",        [VALUE_BOOLEAN] = "a truth value",
        [VALUE_NUMBER] = "a number",     [VALUE_ORDINAL] = "an ordinal",
        [VALUE_GAME] = "a game",         [VALUE_MIXED] = "a game",
        [VALUE_FORM] = "a form",         [VALUE_CUT] = "a form",
        [VALUE_POSITION] = "a position", [VALUE_LIST] = "a list",
        [VALUE_TEXT] = "text",           [VALUE_FUNCTION] = "a function",
    };
    return v.kind == VALUE_SYMBOLIC ? v.symbolic->type->name : names[v.kind];
}
