/* Expressions, and lines of working, as text. */
#include "proof/expression/expression.h"

#include "base/budget.h"

#include <stdarg.h>
#include <string.h>

enum { MAX_BRIEF_BYTES = 200, MAX_SHOWN_SIZE = 2000 };

static void write_operand(writer *out, const expression *e, onag_precedence needed)
{
    const size_t start = write_mark(out);
    bracket_below(out, start, expr_write(out, e), needed);
}

static void write_items(writer *out, const expression *const *items, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        write_plain(out, i > 0 ? ", " : "");
        expr_write(out, items[i]);
    }
}

static onag_precedence write_option(writer *out, const expression *e)
{
    const bool is_left = e->side == ONAG_LEFT;
    write_operand(out, e->children[0], ONAG_BINDS_AS_NAME);
    write_spelled(out, is_left ? ".L" : ".R", is_left ? "ᴸ" : "ᴿ", is_left ? "^{L" : "^{R");
    for (size_t i = 1; i < e->detail; i++) {
        write_spelled(out, "'", "′", "'");
    }
    write_spelled(out, "", "", "}");
    return out->notation == ONAG_ASCII ? ONAG_BINDS_AS_NAME : ONAG_BINDS_AS_POWER;
}

static onag_precedence write_sum(writer *out, const expression *e)
{
    const expression *second = e->children[1];
    const bool is_difference = second->kind == EXPR_NEG;
    write_operand(out, e->children[0], ONAG_BINDS_AS_SUM);
    write_spelled(out, is_difference ? " - " : " + ", is_difference ? " − " : " + ",
                  is_difference ? " - " : " + ");
    write_operand(out, is_difference ? second->children[0] : second, ONAG_BINDS_AS_PRODUCT);
    return ONAG_BINDS_AS_SUM;
}

static onag_precedence write_product(writer *out, const expression *e)
{
    const expression *first = e->children[0];
    const bool is_product = e->kind == EXPR_MUL;
    const bool starts_with_digit =
        e->children[1]->kind >= EXPR_FORM ||
        (e->children[1]->kind == EXPR_POWER && e->children[1]->children[0]->kind >= EXPR_FORM);
    /* Products of forms are not associative, so the brackets of (x*y)*z are shown. */
    write_operand(out, first, ONAG_BINDS_AS_POWER);
    write_spelled(out, is_product ? "*" : "/", is_product ? "·" : "/",
                  !is_product         ? "/"
                  : starts_with_digit ? " \\cdot "
                                      : " ");
    write_operand(out, e->children[1], ONAG_BINDS_AS_POWER);
    return ONAG_BINDS_AS_PRODUCT;
}

static onag_precedence write_power(writer *out, const expression *e)
{
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%zu", e->detail);
    write_operand(out, e->children[0], ONAG_BINDS_AS_NAME);
    if (out->notation == ONAG_UNICODE) {
        text_superscript(out->text, digits);
    } else {
        text_printf(out->text, out->notation == ONAG_LATEX ? "^{%s}" : "^%s", digits);
    }
    return ONAG_BINDS_AS_POWER;
}

static onag_precedence write_braces(writer *out, const expression *e)
{
    write_spelled(out, "{", "{", "\\{");
    write_items(out, e->children, e->detail);
    write_spelled(out, " | ", " | ", " \\mid ");
    write_items(out, e->children + e->detail, e->count - e->detail);
    write_spelled(out, "}", "}", "\\}");
    return ONAG_BINDS_AS_BRACES;
}

static onag_precedence write_call(writer *out, const expression *function,
                                  const expression *const *arguments, size_t count)
{
    if (function != NULL) {
        expr_write(out, function->children[0]);
    } else {
        write_spelled(out, "self", "self", "\\mathrm{self}");
    }
    write_plain(out, "(");
    write_items(out, arguments, count);
    write_plain(out, ")");
    return ONAG_BINDS_AS_NAME;
}

static onag_precedence write_form(writer *out, onag_form form)
{
    onag_context *ctx = out->text->ctx;
    onag_text text = {0};
    const onag_status status = onag_form_write(ctx, &text, form, out->notation);
    write_plain(out, take_string(ctx, status, &text.string));
    /* A star among operators is hard to read without brackets. */
    return text.precedence == ONAG_BINDS_AS_BRACES ? text.precedence : ONAG_BINDS_AS_SUM;
}

static void write_word(writer *out, const char *word)
{
    text_printf(out->text, out->notation == ONAG_LATEX ? "\\text{%s}" : "%s", word);
}

static void write_relation(writer *out, size_t relations)
{
    static const char *const signs[][3] = {
        [IS_LESS] = {" < ", " < ", " < "},
        [IS_EQUAL] = {" == ", " = ", " = "},
        [IS_GREATER] = {" > ", " > ", " > "},
        [IS_CONFUSED] = {" <> ", " ∥ ", " \\parallel "},
        [IS_LESS | IS_EQUAL] = {" <= ", " ≤ ", " \\le "},
        [IS_GREATER | IS_EQUAL] = {" >= ", " ≥ ", " \\ge "},
        [IS_LESS | IS_CONFUSED] = {" <| ", " ⧏ ", " \\lhd "},
        [IS_GREATER | IS_CONFUSED] = {" |> ", " ⧐ ", " \\rhd "},
        [IS_LESS | IS_GREATER | IS_CONFUSED] = {" != ", " ≠ ", " \\ne "},
        [IS_LESS | IS_EQUAL | IS_GREATER | IS_CONFUSED] = {NULL}};
    if (signs[relations][0] != NULL) {
        write_plain(out, signs[relations][out->notation]);
        return;
    }
    const char *link = " ";
    for (size_t single = 1; single <= relations; single *= 2) {
        if ((relations & single) != 0) {
            write_word(out, link);
            write_relation(out, single);
            link = "or";
        }
    }
}

/* The words and the children in turn. */
static onag_precedence write_phrase(writer *out, const expression *e, const char *const *words)
{
    for (size_t i = 0; i < e->count; i++) {
        const bool is_chain = i == 0 && e->children[i]->kind == e->kind;
        write_word(out, words[i]);
        write_operand(out, e->children[i], is_chain ? ONAG_BINDS_AS_RUN : ONAG_BINDS_AS_ITEM);
    }
    return ONAG_BINDS_AS_RUN;
}

static onag_precedence write_comparison(writer *out, const expression *e)
{
    write_operand(out, e->children[0], ONAG_BINDS_AS_SUM);
    if (e->kind == EXPR_IDENTICAL) {
        write_spelled(out, " === ", " ≡ ", " \\equiv ");
    } else {
        write_relation(out, e->detail);
    }
    /* A line of working may go on: a == b == c. */
    write_operand(out, e->children[1], ONAG_BINDS_AS_ITEM);
    return ONAG_BINDS_AS_ITEM;
}

onag_precedence expr_write(writer *out, const expression *e)
{
    if (!stack_check(out->text->ctx)) {
        return ONAG_BINDS_AS_NAME;
    }
    if (e->size > MAX_SHOWN_SIZE && e->kind == EXPR_ADD) {
        while (e->size > MAX_SHOWN_SIZE && e->kind == EXPR_ADD) {
            e = e->children[0];
        }
        write_operand(out, e, ONAG_BINDS_AS_SUM);
        write_spelled(out, " + ...", " + …", " + \\dots");
        return ONAG_BINDS_AS_SUM;
    }
    switch (e->kind) {
    case EXPR_VARIABLE:
        write_plain(out, out->notation == ONAG_LATEX ? strchr(e->name, '\0') + 1 : e->name);
        return ONAG_BINDS_AS_NAME;
    case EXPR_CHOICE:
    case EXPR_TYPICAL:
        return write_option(out, e);
    case EXPR_NUMBER:
        return num_write(out, e->number);
    case EXPR_FORM:
        return write_form(out, e->form);
    case EXPR_NEG:
        write_spelled(out, "-", "−", "-");
        write_operand(out, e->children[0], ONAG_BINDS_AS_POWER);
        return ONAG_BINDS_AS_SUM;
    case EXPR_ADD:
        return write_sum(out, e);
    case EXPR_MUL:
    case EXPR_SHARE:
    case EXPR_DIV:
        return write_product(out, e);
    case EXPR_POWER:
        return write_power(out, e);
    case EXPR_SQRT:
        write_spelled(out, "sqrt(", "√(", "\\sqrt{");
        expr_write(out, e->children[0]);
        write_spelled(out, ")", ")", "}");
        return ONAG_BINDS_AS_NAME;
    case EXPR_BRACES:
        return write_braces(out, e);
    case EXPR_CALL:
        return write_call(out, e->function, e->children, e->count);
    case EXPR_FUNCTION:
        write_call(out, e, function_parameters(e), e->count - 2);
        write_plain(out, " := ");
        expr_write(out, function_opened(out->text->ctx, e));
        return ONAG_BINDS_AS_RUN;
    case EXPR_IF:
        return write_phrase(out, e, (const char *[]){"if ", " then ", " else "});
    case EXPR_NOT:
        return write_phrase(out, e, (const char *[]){"not ", "", ""});
    case EXPR_AND:
    case EXPR_OR:
        return write_phrase(out, e,
                            (const char *[]){"", e->kind == EXPR_AND ? " and " : " or ", ""});
    default:
        return write_comparison(out, e);
    }
}

const char *expr_brief(onag_context *ctx, const expression *e)
{
    text_buffer text = text_start(ctx);
    writer out = writer_on(&text, ONAG_ASCII);
    expr_write(&out, e);
    if (text.length > MAX_BRIEF_BYTES) {
        size_t end = MAX_BRIEF_BYTES;
        while (end > 0 && text.bytes[end] != ' ') {
            end--;
        }
        text_truncate(&text, end);
        text_append(&text, " ...");
    }
    return text_to_pool(&text);
}

/* ---- Lines ---- */

typedef struct line {
    object base;
    const char *format;
    const object_list *parts;
} line;

static void line_clear(onag_context *ctx, object *self)
{
    object_release(ctx, ((const line *)self)->parts);
}

void add_line_of(onag_context *ctx, object_list *lines, const char *format,
                 const object_list *parts)
{
    line *made = object_new(ctx, sizeof *made, 0, 0, line_clear);
    if (made != NULL) {
        made->format = format;
        made->parts = object_retain(parts);
        list_push(ctx, lines, made);
    }
}

void add_line(onag_context *ctx, object_list *lines, const char *format, ...)
{
    object_list *parts = list_new(ctx);
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = strchr(format, '@'); at != NULL; at = strchr(at + 1, '@')) {
        list_push(ctx, parts, va_arg(arguments, const expression *));
    }
    va_end(arguments);
    add_line_of(ctx, lines, format, parts);
}

static void write_line(writer *out, const line *shown)
{
    const expression *const *parts = expr_items(shown->parts);
    size_t left = shown->parts->count;
    for (const char *at = shown->format; *at != '\0';) {
        const int prose = (int)strcspn(at, "@");
        if (prose > 0) {
            text_printf(out->text, out->notation == ONAG_LATEX ? "\\text{%.*s}" : "%.*s", prose,
                        at);
            at += prose;
        } else {
            const size_t count = strchr(++at, '@') == NULL ? left : 1;
            write_items(out, parts, count);
            parts += count;
            left -= count;
        }
    }
}

onag_precedence write_lines(writer *out, const void *lines)
{
    const object_list *list = lines;
    for (size_t i = 0; budget_poll(out->text->ctx) && i < list->count; i++) {
        if (i > 0) {
            write_spelled(out, "\n", "\n", " \\\\\n");
        }
        write_line(out, list->items[i]);
    }
    return ONAG_BINDS_AS_RUN;
}
