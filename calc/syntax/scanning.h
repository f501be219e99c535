/* The lexer from the inside: its state, and what its files share. */
#ifndef CALC_SYNTAX_SCANNING_H
#define CALC_SYNTAX_SCANNING_H

#include "base/text.h"
#include "calc/syntax/spelling.h"

#include <string.h>

typedef struct lexer {
    evaluator *ev;
    onag_context *ctx;
    token_list *tokens;
    object_list *owner;
    const char *start; /* of the token being read */
    const char *at;
    bool saw_space;
    const char *font_end; /* the closing brace of \mathrm{...} */
    text_buffer scratch;
} lexer;

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_ascii_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline size_t count_digits(const char *text)
{
    return strspn(text, "0123456789");
}

/* The token `back` places before the end, counted from 1. */
static inline token *earlier(const lexer *lx, size_t back)
{
    return lx->tokens->count >= back ? &lx->tokens->items[lx->tokens->count - back] : NULL;
}

static inline bool is_kind(const token *item, token_kind kind)
{
    return item != NULL && item->kind == kind;
}

/* Adds a token for the text from `start` to `at`. */
void emit_token(lexer *lx, token item);
void emit_kind(lexer *lx, token_kind kind);
void emit_name(lexer *lx, const char *name, size_t length);
void emit_number(lexer *lx, token_kind kind, value number);
void emit_spelling(lexer *lx, const spelling *sign);

void lex_numeral(lexer *lx);
void read_latex_command(lexer *lx);

/* The digits in `scratch`, of which the last `places` follow the point. */
value scratch_number(lexer *lx, size_t places);

/* From digits such as "3/4". */
value vulgar_fraction(onag_context *ctx, const char *digits);

#endif
