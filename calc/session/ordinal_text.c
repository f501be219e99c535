/* The public functions that read ordinals from text: on their own, and as the lengths of runs of
 * signs. The language reads and evaluates each one. This file only finds where it ends, and
 * respells what these functions take and the language does not, such as ε(0) and \varphi_2 w. */
#include "base/budget.h"
#include "base/memory.h"
#include "calc/eval/call.h"
#include "calc/eval/evaluator.h"
#include "calc/state/symbol.h"
#include "calc/syntax/parser.h"
#include "calc/syntax/source.h"
#include "calc/syntax/spelling.h"

#include <onag/tree.h>

#include <string.h>

typedef struct reader {
    evaluator ev;
    text_buffer decoded;
    const char *next;
    text_buffer copy; /* of the ordinal that is being passed */
} reader;

static void reader_start(onag_context *ctx, reader *in, const char *text)
{
    *in = (reader){.decoded = text_start(ctx), .copy = text_start(ctx)};
    in->ev = (evaluator){.ctx = ctx,
                         .mode = &plain_mode,
                         .symbols = symbol_table_new(ctx, find_builtin),
                         .notes = list_new(ctx)};
    decoder state = {0};
    decode(&state, &in->decoded, text, strlen(text));
    decode_end(&state, &in->decoded);
    in->next = text_string(&in->decoded);
}

static void reader_free(reader *in)
{
    text_free(&in->decoded);
    text_free(&in->copy);
}

static bool take(reader *in, const char *token)
{
    const size_t length = strlen(token);
    const bool matches = strncmp(in->next, token, length) == 0;
    in->next += matches ? length : 0;
    return matches;
}

static void skip_spaces(reader *in)
{
    do {
        in->next += strspn(in->next, " \t\n");
    } while (take(in, "\\,"));
}

/* ---- Passing over an ordinal ---- */

static void copy_bytes(reader *in, size_t count)
{
    text_append_bytes(&in->copy, in->next, count);
    in->next += count;
}

static size_t character_length(const char *text)
{
    const char *end = text;
    if (*end != '\0') {
        read_character(&end);
    }
    return (size_t)(end - text);
}

/* Copies raised or lowered digits as plain ones after `sign`. False if none come next. */
static bool copy_small_digits(reader *in, const char *sign, char (*plain)(uint32_t))
{
    const char *start = in->next;
    for (const char *after = start; *after != '\0'; in->next = after) {
        const char digit = plain(read_character(&after));
        if (digit < '0' || digit > '9') {
            break;
        }
        text_printf(&in->copy, "%s%c", in->next == start ? sign : "", digit);
    }
    return in->next != start;
}

static void copy_operand(reader *in);

/* Up to a closing bracket that nothing here has opened, or the end. */
static void copy_contents(reader *in)
{
    while (strchr(")}", *in->next) == NULL && budget_poll(in->ev.ctx)) {
        const char *start = in->next;
        skip_spaces(in);
        if (in->next != start) {
            text_append(&in->copy, " ");
        } else if (take(in, "\\cdot")) {
            text_append(&in->copy, "·");
        } else {
            copy_operand(in);
        }
    }
}

/* What follows the name of the epsilon numbers or of Veblen's function. */
static void copy_fixed_point(reader *in, bool has_level)
{
    const char *after = in->next;
    const bool is_indexed =
        *after == '_' || (*after != '\0' && lowered_character(read_character(&after)) != 0);
    if (!is_indexed && (has_level || *in->next != '(')) {
        text_append(&in->copy, has_level ? "φ" : "ε");
        skip_spaces(in);
        if (*in->next == '(') {
            copy_operand(in);
        }
        return;
    }
    text_append(&in->copy, has_level ? "φ_(" : "ε_(");
    if (!copy_small_digits(in, "", lowered_character)) {
        take(in, "_");
        copy_operand(in);
    }
    if (has_level) {
        text_append(&in->copy, ")");
        skip_spaces(in);
        const bool has_brackets = *in->next == '(' || strncmp(in->next, "\\left", 5) == 0;
        text_append(&in->copy, has_brackets ? "" : "(");
        copy_operand(in);
        text_append(&in->copy, has_brackets ? "" : ")");
    } else {
        text_append(&in->copy, ")");
    }
}

static bool spells(const char *word, size_t length, const char *name)
{
    const spelling *known = (unsigned char)*word < 0x80 ? find_word(word, length) : find_sign(word);
    return known != NULL && known->meaning != NULL
               ? strcmp(known->meaning, name) == 0
               : strlen(name) == length && strncmp(word, name, length) == 0;
}

static void copy_word(reader *in)
{
    const char *word = in->next;
    const size_t mark = *word == '\\';
    const size_t letters =
        strspn(word + mark, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const size_t length = letters > 0 ? mark + letters : character_length(word);
    const bool has_level = spells(word, length, "veblen");
    if (has_level || spells(word, length, "eps") || spells(word, length, "epsilon")) {
        in->next += length;
        copy_fixed_point(in, has_level);
    } else {
        copy_bytes(in, length);
    }
}

/* A bracket, a numeral, a name with its indices, or else one character. */
static void copy_operand(reader *in)
{
    if (!stack_check(in->ev.ctx)) {
        return;
    }
    skip_spaces(in);
    take(in, "\\left");
    const size_t digits = strspn(in->next, "0123456789");
    if (*in->next == '(' || *in->next == '{') {
        copy_bytes(in, 1);
        copy_contents(in);
        copy_bytes(in, character_length(in->next));
    } else if (digits > 0) {
        copy_bytes(in, digits);
    } else if (take(in, "w") || take(in, "omega") || take(in, "\\omega")) {
        text_append(&in->copy, "ω");
    } else if (take(in, "Gamma_0") || take(in, "Γ₀") || take(in, "\\Gamma_0") ||
               take(in, "\\Gamma_{0}")) {
        text_append(&in->copy, "Γ₀");
    } else {
        copy_word(in);
    }
}

/* Copies what follows a ^, or raised digits. False if neither comes next. */
static bool copy_exponent(reader *in, const char *sign)
{
    if (copy_small_digits(in, sign, raised_character)) {
        return true;
    }
    skip_spaces(in);
    if (!stack_check(in->ev.ctx) || !take(in, "^")) {
        return false;
    }
    text_append(&in->copy, sign);
    copy_operand(in);
    copy_exponent(in, "^");
    return true;
}

/* ---- Reading it ---- */

/* Text from anywhere is safe to read, since it can call nothing else. */
static void require_arithmetic(evaluator *ev, const node *tree)
{
    const bool is_allowed = tree->kind == NODE_CALL
                                ? is_named(tree->name, "epsilon") || is_named(tree->name, "veblen")
                                : tree->kind == NODE_NUMERAL || tree->kind == NODE_NAME ||
                                      tree->kind == NODE_SUM || tree->kind == NODE_PRODUCT ||
                                      tree->kind == NODE_POWER;
    if (!is_allowed) {
        fail(ev->ctx, ONAG_SYNTAX,
             "an ordinal is written with numerals, w, epsilon, veblen and arithmetic, not with %s",
             node_quote(ev->ctx, tree));
    }
    for (size_t i = 0; i < tree->count && stack_check(ev->ctx); i++) {
        require_arithmetic(ev, tree->children[i]);
    }
}

/* The value of the copy, which is then emptied. */
static const onag_ordinal *evaluate_copy(reader *in)
{
    onag_context *ctx = in->ev.ctx;
    const size_t mark = pool_mark(ctx);
    /* In LaTeX, which this space marks, braces may group. */
    text_append(&in->copy, "\\,");
    statement *source = statement_new(ctx, text_string(&in->copy), in->copy.length);
    text_truncate(&in->copy, 0);
    if (source == NULL || !parse_statement(&in->ev, source, false)) {
        return NULL;
    }
    if (source->root == NULL) {
        fail(ctx, ONAG_SYNTAX, "expected an ordinal at the end of the text");
        return NULL;
    }
    require_arithmetic(&in->ev, source->root);
    const value v = failed(ctx) ? NO_VALUE : evaluate_ordinal(&in->ev, source->root);
    const onag_ordinal *a = to_ordinal(ctx, v);
    if (recover(ctx, ONAG_DOMAIN)) {
        fail(ctx, ONAG_SYNTAX, "%s", onag_context_message(ctx));
    }
    return pool_keep(ctx, mark, a);
}

static void require_end(reader *in, const char *wanted)
{
    size_t column = 1;
    for (const char *byte = text_string(&in->decoded); byte < in->next; byte++) {
        column += starts_character(*byte);
    }
    if (*in->next != '\0') {
        fail(in->ev.ctx, ONAG_SYNTAX, "expected %s at character %zu of the text", wanted, column);
    }
}

onag_status onag_ordinal_parse(onag_context *ctx, onag_ordinal **out, const char *text)
{
    RETURN_IF_NULL(ctx, out, text);
    const size_t mark = pool_mark(ctx);
    reader in;
    reader_start(ctx, &in, text);
    copy_contents(&in);
    require_end(&in, "+, * or ^");
    const onag_ordinal *a = evaluate_copy(&in);
    reader_free(&in);
    return finish_object(ctx, mark, out, a);
}

/* ---- Signs ---- */

static bool read_mark(reader *in, onag_signs_mark *mark)
{
    skip_spaces(in);
    if (take(in, "+") || take(in, "{+}")) {
        *mark = ONAG_SIGNS_PLUS;
    } else if (take(in, "-") || take(in, "−") || take(in, "–") || take(in, "{-}")) {
        *mark = ONAG_SIGNS_MINUS;
    } else if (take(in, "(")) {
        *mark = ONAG_SIGNS_OPEN;
    } else if (take(in, ")")) {
        *mark = ONAG_SIGNS_CLOSE;
    } else {
        if (take(in, "...") || take(in, "…") || take(in, "\\dots")) {
            fail(in->ev.ctx, ONAG_SYNTAX, "dots leave signs out; write a period as in + - (-+)^w");
        }
        return false;
    }
    return true;
}

onag_status onag_number_from_signs(onag_context *ctx, onag_number **out, const char *text)
{
    RETURN_IF_NULL(ctx, out, text);
    const size_t mark = pool_mark(ctx);
    reader in;
    reader_start(ctx, &in, text);
    onag_signs_part *parts = NULL;
    size_t count = 0;
    size_t capacity = 0;
    onag_signs_part part;
    while (budget_poll(ctx) && read_mark(&in, &part.mark) &&
           mem_reserve(ctx, (void *)&parts, &capacity, count + 1, sizeof part)) {
        const bool is_repeated = part.mark != ONAG_SIGNS_OPEN && copy_exponent(&in, "");
        part.times = is_repeated ? evaluate_copy(&in) : NULL;
        parts[count++] = part;
    }
    require_end(&in, "a sign");
    reader_free(&in);
    const onag_status status =
        failed(ctx) ? finish(ctx) : onag_number_from_sign_parts(ctx, out, parts, count);
    mem_free(ctx, parts);
    pool_drain(ctx, mark);
    return status;
}
