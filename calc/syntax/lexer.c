#include "calc/syntax/scanning.h"

#include "base/budget.h"
#include "base/memory.h"
#include "calc/syntax/source.h"
#include "calc/syntax/spelling.h"

#include <string.h>

enum { USUAL_TOKENS = 24 }; /* in a statement */

void emit_token(lexer *lx, token item)
{
    token_list *list = lx->tokens;
    if (list->count < list->capacity || mem_reserve(lx->ctx, (void *)&list->items, &list->capacity,
                                                    list->count + USUAL_TOKENS, sizeof item)) {
        item.follows_space = lx->saw_space;
        item.text = lx->start;
        item.length = (size_t)(lx->at - lx->start);
        list->items[list->count++] = item;
    }
    lx->saw_space = false;
}

void emit_kind(lexer *lx, token_kind kind)
{
    emit_token(lx, (token){.kind = kind});
}

void emit_name(lexer *lx, const char *name, size_t length)
{
    emit_token(lx, (token){.kind = TOKEN_NAME,
                           .name = intern_bytes(lx->ctx, lx->ev->symbols, name, length)});
}

void emit_number(lexer *lx, token_kind kind, value number)
{
    if (list_push(lx->ctx, lx->owner, number.held)) {
        emit_token(lx, (token){.kind = kind, .number = number.number});
    }
}

/* ---- Signs and words ---- */

static bool is_run_token(const token *item)
{
    return is_kind(item, TOKEN_UP) || is_kind(item, TOKEN_DOWN) || is_kind(item, TOKEN_STAR);
}

/* In LaTeX, {} and braces around arrows and stars, as in 1{\ast}, only adjust the spacing. */
static bool drop_spacing_group(lexer *lx)
{
    size_t inside = 0;
    while (inside < LOOKAHEAD && (is_run_token(earlier(lx, inside + 1)) ||
                                  is_kind(earlier(lx, inside + 1), TOKEN_INTEGER))) {
        inside++;
    }
    token *open = earlier(lx, inside + 1);
    const token *before = earlier(lx, inside + 2);
    if (!is_kind(open, TOKEN_OPEN_BRACE) || *open->text != '{' || is_kind(before, TOKEN_CARET) ||
        is_kind(before, TOKEN_LOWER) || (inside > 0 && !is_run_token(open + 1))) {
        return false;
    }
    const bool follows_space = open->follows_space;
    memmove(open, open + 1, inside * sizeof *open);
    open->follows_space = follows_space;
    lx->tokens->count--;
    return true;
}

void emit_spelling(lexer *lx, const spelling *sign)
{
    token *last = earlier(lx, 1);
    if (sign->kind == TOKEN_NAME) {
        emit_name(lx, sign->meaning, strlen(sign->meaning));
    } else if (sign->kind == TOKEN_FRACTION) {
        emit_number(lx, sign->kind, vulgar_fraction(lx->ctx, sign->meaning));
    } else if (sign->kind == TOKEN_NEGATED) {
        emit_kind(lx, TOKEN_NOT);
        emit_spelling(lx, find_sign(sign->meaning));
    } else if (strcmp(sign->text, ">=") == 0 && *lx->at == '=' &&
               is_kind(earlier(lx, 2), TOKEN_RELATION)) {
        /* The bracket of an uptimal, as in ^<2>==x. */
        lx->at--;
        emit_token(lx, (token){.kind = sign->kind, .relation = OP_GREATER});
    } else if (sign->kind == TOKEN_RELATION) {
        emit_token(lx, (token){.kind = sign->kind, .relation = (operation)sign->detail});
    } else if ((sign->kind == TOKEN_BARS || sign->kind == TOKEN_BROKEN_BAR) &&
               is_kind(last, sign->kind) && !lx->saw_space) {
        last->count += sign->detail;
        last->length = (size_t)(lx->at - last->text);
    } else if (*sign->text != '}' || !lx->tokens->is_latex || !drop_spacing_group(lx)) {
        emit_token(lx, (token){.kind = sign->kind, .count = sign->detail});
    }
}

static bool is_foreign_letter(const char *text)
{
    const char *rest = text;
    const uint32_t c = read_character(&rest);
    return ((c >= U'À' && c <= U'ɏ') || (c >= U'Α' && c <= U'ϡ') || (c >= U'Ѐ' && c <= U'ӿ')) &&
           find_sign(text) == NULL;
}

static bool spells(const text_buffer *word, const char *known)
{
    return strcmp(text_string(word), known) == 0;
}

/* Whether the underscore after the word in `scratch` starts a subscript: epsilon_0, tiny_{2}. */
static bool starts_subscript(const lexer *lx)
{
    return lx->at[1] == '{' || lx->at[1] == '(' ||
           (spells(&lx->scratch, "epsilon") &&
            (is_digit(lx->at[1]) || (lx->at[1] == 'w' && !is_ascii_letter(lx->at[2]))));
}

/* Collects a word in `scratch`. A lowered digit in it, as in x₁, is spelled _1. */
static void collect_word(lexer *lx)
{
    for (bool is_lowered = false; !failed(lx->ctx);) {
        const char *next = lx->at;
        const char lowered = lowered_character(read_character(&next));
        if (is_ascii_letter(*lx->at) || is_digit(*lx->at) ||
            (*lx->at == '_' && !starts_subscript(lx))) {
            text_append_bytes(&lx->scratch, lx->at++, 1);
        } else if (lx->at[0] == '\\' && lx->at[1] == '_') {
            lx->at++;
        } else if (is_digit(lowered) && !spells(&lx->scratch, "epsilon")) {
            text_printf(&lx->scratch, is_lowered ? "%c" : "_%c", lowered);
            is_lowered = true;
            lx->at = next;
        } else if (is_foreign_letter(lx->at)) {
            text_append_bytes(&lx->scratch, lx->at, (size_t)(next - lx->at));
            lx->at = next;
        } else {
            return;
        }
    }
}

static void read_word(lexer *lx)
{
    collect_word(lx);
    const char *word = text_string(&lx->scratch);
    const size_t downs = strspn(word, "v");
    const spelling *keyword = find_word(word, lx->scratch.length);
    if (keyword != NULL) {
        emit_spelling(lx, keyword);
    } else if (downs > 0 && downs + count_digits(word + downs) == lx->scratch.length) {
        lx->at = lx->start + downs;
        emit_token(lx, (token){.kind = TOKEN_DOWN, .count = downs});
    } else {
        emit_name(lx, word, lx->scratch.length);
    }
}

static void read_string(lexer *lx)
{
    for (lx->at++; *lx->at != '"'; lx->at++) {
        if (*lx->at == '\0' || *lx->at == '\n') {
            fail(lx->ctx, ONAG_SYNTAX, "this text has no closing quote on its line");
            return;
        }
        const bool is_escape = lx->at[0] == '\\' && (lx->at[1] == '"' || lx->at[1] == '\\');
        const bool is_newline = lx->at[0] == '\\' && lx->at[1] == 'n';
        lx->at += is_escape || is_newline;
        text_append_bytes(&lx->scratch, is_newline ? "\n" : lx->at, 1);
    }
    lx->at++;
    const value text = value_text(lx->ctx, text_string(&lx->scratch));
    if (list_push(lx->ctx, lx->owner, text.held)) {
        emit_token(lx, (token){.kind = TOKEN_STRING, .string = text.text->in[ONAG_ASCII]});
    }
}

/* ---- Raised and lowered text ---- */

typedef char shift_fn(uint32_t c);

/* Consumes the next character if it is shifted, and a digit when only that is wanted. */
static char take_shifted(lexer *lx, shift_fn *plain, bool only_digit)
{
    const char *next = lx->at;
    const char c = plain(read_character(&next));
    if (c == '\0' || (only_digit && !is_digit(c))) {
        return '\0';
    }
    lx->at = next;
    return c;
}

static void read_shifted(lexer *lx, token_kind shift, shift_fn *plain)
{
    emit_kind(lx, shift);
    emit_kind(lx, TOKEN_OPEN_PARENTHESIS);
    for (char c = 0; budget_poll(lx->ctx) && (c = take_shifted(lx, plain, false)) != '\0';) {
        text_truncate(&lx->scratch, 0);
        text_append_bytes(&lx->scratch, &c, 1);
        const spelling *sign = find_sign(text_string(&lx->scratch));
        if (is_digit(c)) {
            while ((c = take_shifted(lx, plain, true)) != '\0') {
                text_append_bytes(&lx->scratch, &c, 1);
            }
            emit_number(lx, TOKEN_INTEGER, scratch_number(lx, 0));
        } else if (sign != NULL) {
            emit_spelling(lx, sign);
        } else {
            emit_name(lx, &c, 1);
        }
        lx->start = lx->at;
    }
    emit_kind(lx, TOKEN_CLOSE_PARENTHESIS);
}

/* An underscore after ε, φ or a sign, as in ε_0 and +_{2}; alone, it is the last result. */
static bool is_subscript_mark(const lexer *lx)
{
    const token *last = earlier(lx, 1);
    return *lx->at == '_' && (lx->at[1] == '{' || lx->at[1] == '(' || is_digit(lx->at[1]) ||
                              (is_kind(last, TOKEN_NAME) && !lx->saw_space));
}

static void refuse_character(lexer *lx)
{
    const uint32_t c = read_character(&lx->at);
    const char *advice = advice_for_character(c);
    fail(lx->ctx, ONAG_SYNTAX, "cannot read the character '%.*s' (U+%04X)%s%s",
         (int)(lx->at - lx->start), lx->start, (unsigned)c, advice != NULL ? "; " : "",
         advice != NULL ? advice : "");
}

static void read_rare_token(lexer *lx)
{
    const char *next = lx->at;
    const uint32_t c = read_character(&next);
    number_set set = SET_NATURAL;
    const size_t set_length = find_number_set(&set, lx->at);
    if (set_length > 0) {
        lx->at += set_length;
        emit_token(lx, (token){.kind = TOKEN_NUMBER_SET, .count = set});
    } else if (environment_length(lx->at) > 0) {
        lx->at += environment_length(lx->at);
    } else if (c == '\\') {
        read_latex_command(lx);
    } else if (c == '"') {
        read_string(lx);
    } else if (is_subscript_mark(lx)) {
        lx->at++;
        emit_kind(lx, TOKEN_LOWER);
    } else if (c == '_' || is_foreign_letter(lx->at)) {
        read_word(lx);
    } else if (c == U'ᴸ' || c == U'ᴿ') {
        /* Like .L, with a name that no script can give a meaning. */
        lx->at = next;
        emit_kind(lx, TOKEN_DOT);
        emit_name(lx, lx->start, (size_t)(next - lx->start));
    } else if (raised_character(c) != '\0') {
        read_shifted(lx, TOKEN_RAISE, raised_character);
    } else if (lowered_character(c) != '\0') {
        read_shifted(lx, TOKEN_LOWER, lowered_character);
    } else {
        refuse_character(lx);
    }
}

/* Conway and Cantor write ω.2 for the product. */
static bool is_product_point(const lexer *lx)
{
    const token *last = earlier(lx, 1);
    return *lx->at == '.' && is_digit(lx->at[1]) && !lx->saw_space && is_kind(last, TOKEN_NAME) &&
           last->name != NULL && is_named(last->name, "w");
}

static void read_token(lexer *lx)
{
    const char c = *lx->at;
    const spelling *sign = NULL;
    if (c == ' ' || c == '\n' || c == '$' || c == '~') {
        lx->at++;
        lx->saw_space = true;
    } else if (c == '#') {
        lx->at += strcspn(lx->at, "\n");
    } else if (lx->at == lx->font_end) {
        lx->at++;
    } else if (is_product_point(lx)) {
        lx->at++;
        emit_kind(lx, TOKEN_TIMES);
    } else if (is_digit(c) || (c == '.' && is_digit(lx->at[1]))) {
        lex_numeral(lx);
    } else if (is_ascii_letter(c)) {
        read_word(lx);
    } else if ((sign = find_sign(lx->at)) != NULL) {
        lx->at += strlen(sign->text);
        emit_spelling(lx, sign);
    } else {
        read_rare_token(lx);
    }
}

static bool has_latex(const char *text)
{
    scanner state = {0};
    for (const char *at = strchr(text, '\\') != NULL ? text : ""; *at != '\0'; at++) {
        ends_statement(&state, *at);
        if (*at == '\\' && !state.in_string && !state.in_comment) {
            return true;
        }
    }
    return false;
}

bool tokenize(evaluator *ev, token_list *tokens, object_list *owner, const char *text)
{
    onag_context *ctx = ev->ctx;
    lexer lx = {ev, ctx, tokens, owner, text, text, false, NULL, text_start(ctx)};
    const size_t mark = pool_mark(ctx);
    tokens->is_latex = has_latex(text);
    while (*lx.at != '\0' && budget_poll(ctx)) {
        lx.start = lx.at;
        text_truncate(&lx.scratch, 0);
        read_token(&lx);
        pool_drain(ctx, mark);
    }
    locate(ev, lx.start);
    text_free(&lx.scratch);
    const token *last = earlier(&lx, 1);
    lx.start = lx.at = last != NULL ? last->text + last->length : text;
    for (size_t i = 0; i <= LOOKAHEAD; i++) {
        emit_kind(&lx, TOKEN_END);
    }
    return !failed(ctx);
}
