/* Splits one statement into tokens. ASCII, Unicode and LaTeX spellings give the same tokens. */
#ifndef CALC_SYNTAX_LEXER_H
#define CALC_SYNTAX_LEXER_H

#include "calc/state/state.h"
#include "calc/syntax/syntax.h"

typedef enum token_kind {
    TOKEN_END,
    TOKEN_INTEGER,  /* `number` */
    TOKEN_DECIMAL,  /* `number` */
    TOKEN_FRACTION, /* `number`: ¾ */
    TOKEN_NAME,     /* `name` */
    TOKEN_STRING,   /* `string` */

    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_PLUS_MINUS,
    TOKEN_STAR,  /* star or times */
    TOKEN_CARET, /* up or power */
    TOKEN_UP,
    TOKEN_DOWN,
    TOKEN_TIMES, /* `count` is NATURAL_TIMES for ⊗ */
    TOKEN_SLASH,
    TOKEN_NIM_PLUS,
    TOKEN_FACTORIAL,
    TOKEN_RAISE, /* raised and lowered text arrives as one of these, then the text in parentheses */
    TOKEN_LOWER,
    TOKEN_RADICAL, /* `count` is the degree */
    TOKEN_FRAC,    /* \frac */
    TOKEN_BINOM,   /* \binom */
    TOKEN_SQRT,    /* \sqrt */
    TOKEN_EMPTY_SET,
    TOKEN_NUMBER_SET, /* `count` is a number_set */
    TOKEN_UNION,
    TOKEN_INFINITY,
    TOKEN_TENDS_TO,
    TOKEN_FROM_SIDE, /* `string`: the sign of x → 0⁺ */

    TOKEN_RELATION, /* `relation` */
    TOKEN_EQUALS,   /* assigns or compares */
    TOKEN_DEFINE,
    TOKEN_BARS, /* `count` of them */
    TOKEN_BROKEN_BAR,

    TOKEN_OPEN_PARENTHESIS,
    TOKEN_CLOSE_PARENTHESIS,
    TOKEN_OPEN_BRACKET,
    TOKEN_CLOSE_BRACKET,
    TOKEN_OPEN_BRACE,
    TOKEN_CLOSE_BRACE,
    TOKEN_OPEN_FLOOR,
    TOKEN_CLOSE_FLOOR,
    TOKEN_OPEN_CEILING,
    TOKEN_CLOSE_CEILING,
    TOKEN_COMMA,
    TOKEN_COLON,
    TOKEN_AMPERSAND,
    TOKEN_DOT,
    TOKEN_RANGE,
    TOKEN_ELLIPSIS,

    TOKEN_IF,
    TOKEN_THEN,
    TOKEN_ELSE,
    TOKEN_FOR,
    TOKEN_IN,
    TOKEN_AND,
    TOKEN_OR,
    TOKEN_NOT,
    TOKEN_NEGATED, /* only in spellings: ∉ arrives as TOKEN_NOT and its `meaning` */
    TOKEN_IMPLIES,
    TOKEN_IFF
} token_kind;

enum { NATURAL_TIMES = 1 };

typedef enum number_set {
    SET_NATURAL,
    SET_POSITIVE, /* of the natural numbers */
    SET_INTEGER,
    SET_RATIONAL,
    SET_REAL,
    SET_POSITIVE_RATIONAL,
    SET_POSITIVE_REAL
} number_set;

typedef struct token {
    token_kind kind;
    bool follows_space;
    const char *text;
    size_t length;
    union {
        onag_number *number;
        const symbol *name;
        const char *string;
        operation relation;
        size_t count;
    };
} token;

/* The parser looks this far past a token without testing for the end. */
enum { LOOKAHEAD = 4 };

typedef struct token_list {
    token *items;
    size_t count;
    size_t capacity;
    bool is_latex; /* a backslash occurs, so plain braces may only group */
} token_list;

/* Fills an empty list from decoded, terminated text, and ends it with LOOKAHEAD + 1 TOKEN_ENDs.
 * Numbers and strings belong to `owner`. The caller frees the items, even after a failure. */
bool tokenize(evaluator *ev, token_list *tokens, object_list *owner, const char *text);

#endif
