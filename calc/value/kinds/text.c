/* Text, with a spelling in each notation. */
#include "base/budget.h"
#include "base/table.h"
#include "calc/value/characters.h"
#include "calc/value/compare.h"
#include "calc/value/kind.h"
#include "calc/value/layout.h"

#include <string.h>

static const char *ascii(value v)
{
    return v.text->in[ONAG_ASCII];
}

static bool write_text(text_buffer *text, value v, onag_notation notation)
{
    text_append(text, v.text->in[notation]);
    return false;
}

static bool write_quoted(text_buffer *text, value v, onag_notation notation)
{
    if (notation == ONAG_LATEX) {
        return write_text(text, v, notation);
    }
    text_append(text, "\"");
    for (const char *c = v.text->in[notation]; *c != '\0'; c++) {
        if (*c == '"' || *c == '\\' || *c == '\n') {
            text_append(text, "\\");
        }
        text_append_bytes(text, *c == '\n' ? "n" : c, 1);
    }
    text_append(text, "\"");
    return false;
}

static value signs_of(value v)
{
    return v.text->meaning.kind == VALUE_SIGNS ? v.text->meaning : NO_VALUE;
}

/* Dots can make the signs of two numbers look alike. */
static int order_texts(onag_context *ctx, value a, value b)
{
    const int order = strcmp(ascii(a), ascii(b));
    return order == 0 && signs_of(a).kind != VALUE_NONE && signs_of(b).kind != VALUE_NONE
               ? total_order(ctx, signs_of(a), signs_of(b))
               : order;
}

static uint64_t hash_text(onag_context *ctx, value v)
{
    (void)ctx;
    return hash_bytes(ascii(v), strlen(ascii(v)));
}

static bool are_spelt_alike(onag_context *ctx, value a, value b)
{
    return a.handle == b.handle && a.text->meaning.kind == b.text->meaning.kind &&
           order_texts(ctx, a, b) == 0 &&
           strcmp(a.text->in[ONAG_LATEX], b.text->in[ONAG_LATEX]) == 0;
}

static value repeat_text(onag_context *ctx, const char *part, size_t count, const char *tail)
{
    text_buffer text = text_start(ctx);
    if ((double)strlen(part) * (double)count + (double)strlen(tail) > MAX_TEXT_BYTES) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d bytes in a text", MAX_TEXT_BYTES);
    }
    for (size_t i = 0; i < count && *part != '\0' && budget_poll(ctx); i++) {
        text_append(&text, part);
    }
    text_append(&text, tail);
    return value_text(ctx, text_to_pool(&text));
}

static value join_spellings(onag_context *ctx, value a, value b)
{
    text_buffer spellings[3];
    for (size_t i = 0; i < 3; i++) {
        spellings[i] = text_start(ctx);
        text_append(&spellings[i], a.text->in[i]);
        text_append(&spellings[i], b.text->in[i]);
    }
    return take_spellings(spellings, a.handle > b.handle ? a.handle : b.handle);
}

static value operate_on_text(onag_context *ctx, operation op, value a, value b)
{
    if (op == OP_ADD && a.kind == b.kind) {
        return a.handle == TEXT_PLAIN && b.handle == TEXT_PLAIN
                   ? repeat_text(ctx, ascii(a), 1, ascii(b))
                   : join_spellings(ctx, a, b);
    }
    const value text = a.kind == VALUE_TEXT ? a : b;
    const value count = a.kind == VALUE_TEXT ? b : a;
    return op == OP_MULTIPLY && count.kind == VALUE_NUMBER
               ? repeat_text(ctx, ascii(text), to_count(ctx, count), "")
               : NO_VALUE;
}

static value count_characters(onag_context *ctx, value v)
{
    if (signs_of(v).kind != VALUE_NONE) {
        return value_length(ctx, signs_of(v));
    }
    long characters = 0;
    for (const char *c = ascii(v); *c != '\0'; c++) {
        characters += starts_character(*c);
    }
    return value_long(ctx, characters);
}

static value item_of_text(onag_context *ctx, value v, value index)
{
    return value_require(ctx, signs_of(v).kind != VALUE_NONE, v, "a list")
               ? value_item(ctx, signs_of(v), index)
               : NO_VALUE;
}

static void write_exact_text(text_buffer *text, value v)
{
    if (signs_of(v).kind != VALUE_NONE) {
        value_write_exact(text, signs_of(v));
        return;
    }
    const bool is_thermograph = v.text->plotted != NULL;
    if (!is_thermograph && v.text->meaning.kind == VALUE_NONE) {
        write_quoted(text, v, ONAG_ASCII);
        return;
    }
    text_append(text, is_thermograph ? "thermograph(" : "as_move(");
    value_write_exact(text,
                      is_thermograph ? value_mixed(text->ctx, v.text->plotted) : v.text->meaning);
    text_append(text, ")");
}

const kind_operations text_kind = {
    .key = "text",
    .name = "text",
    .result_name = "text",
    .rank = 110,
    .write = write_text,
    .write_item = write_quoted,
    .order = order_texts,
    .hash = hash_text,
    .is_copy = are_spelt_alike,
    .operate = operate_on_text,
    .length = count_characters,
    .item = item_of_text,
    .write_exact = write_exact_text,
    .digest = hash_text,
};
