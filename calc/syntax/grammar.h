/* The recursive-descent parser from the inside: its state, and the rules that its files share.
 *
 * A rule pushes the node that it read on a stack. A rule with several operands notes the height of
 * the stack, reads them, and reduces them to one node. After a failure the parser sees only
 * TOKEN_END, so every loop ends. */
#ifndef CALC_SYNTAX_GRAMMAR_H
#define CALC_SYNTAX_GRAMMAR_H

#include "calc/syntax/lexer.h"
#include "calc/syntax/parser.h"

typedef struct parser {
    evaluator *ev;
    onag_context *ctx;
    statement *source;
    const token *first;
    const token *next;
    const token *end;
    const token *after_run; /* the token after the latest literal of arrows and stars */
    bool is_latex;
    bool is_ordinal;
    bool in_braces; /* directly, so that bars separate */
    size_t nesting;
    hash_table uses; /* of names; see names.c */
    bool has_uses;
    bool has_ord; /* so that Cantor's operations may be in force */
    bool has_if;
    bool has_arrow;

    /* Of the item of braces that is being read. */
    const token *open_set;       /* ℕ or ℤ as an operand, which the item runs over */
    const symbol *integer_index; /* the index that runs over ℤ */
    const symbol *negated;       /* an index that runs downwards, and is read as its negative */
    size_t options_open;

    node **stack;
    size_t height;
    size_t capacity;
    char *spare; /* the unused end of the latest block of nodes */
    size_t spare_bytes;
} parser;

/* Where a node starts, in the text and on the stack. */
typedef struct origin {
    const token *first;
    size_t height;
} origin;

static inline const token *peek(const parser *p)
{
    return failed(p->ctx) ? p->end : p->next;
}

static inline bool sees(const parser *p, token_kind kind)
{
    return peek(p)->kind == kind;
}

static inline const token *advance(parser *p)
{
    const token *item = peek(p);
    p->next += item->kind != TOKEN_END;
    return item;
}

static inline bool accept(parser *p, token_kind kind)
{
    return sees(p, kind) && advance(p)->kind == kind;
}

static inline origin here(const parser *p)
{
    return (origin){peek(p), p->height};
}

static inline bool is_numeral(const token *item)
{
    return item->kind == TOKEN_INTEGER || item->kind == TOKEN_DECIMAL ||
           item->kind == TOKEN_FRACTION;
}

static inline bool is_sign(const token *item)
{
    return item->kind == TOKEN_PLUS || item->kind == TOKEN_MINUS || item->kind == TOKEN_PLUS_MINUS;
}

static inline bool is_attached(const token *item, token_kind kind)
{
    return item->kind == kind && !item->follows_space;
}

static inline bool is_relation(const token *item, operation relation)
{
    return item->kind == TOKEN_RELATION && item->relation == relation;
}

static inline bool is_word(const token *item, const char *name)
{
    return item->kind == TOKEN_NAME && is_named(item->name, name);
}

/* ---- What the script makes of a name: names.c ---- */

/* Whether the name is a constant, has a value, or is bound somewhere in the statement. Notation
 * that is spelled with a word gives way to such a name. */
bool is_taken(parser *p, const symbol *name);

/* This word, unless it is taken. */
bool is_free_word(parser *p, const token *item, const char *name);

/* Whether the name cannot be a function, so that x(x + 1) is a product. */
bool is_never_called(parser *p, const symbol *name);

/* The = or := of a statement that defines a function, or NULL. */
const token *defining_sign(const parser *p);

/* ---- Tokens whose meaning depends on their neighbours: phrases.c ---- */

/* Rewrites the tokens in place before any rule runs, and moves `p->end`. */
void read_phrases(parser *p, token *tokens);

/* ---- Building: syntax.c ---- */

/* Replaces what was pushed since `start` by a node with those children. NULL after a failure. */
node *reduce(parser *p, origin start, node_kind kind);

/* The same, unless only one node was pushed. */
void reduce_chain(parser *p, origin start, node_kind kind);

void reduce_named(parser *p, origin start, node_kind kind, const symbol *name);

/* A call that is written with a sign, so that no user's function can shadow it. */
void reduce_builtin(parser *p, origin start, const char *name);

/* The call, as notation, of a built-in function of the node alone. */
void push_call(parser *p, origin start, const char *name, node *argument);

/* The string must last as long as the statement. */
void push_string(parser *p, origin start, const char *string);

void push_node(parser *p, node *item);
void push_integer(parser *p, long n);
void push_numeral(parser *p);

/* The node on top of the stack; NULL after a failure. */
node *top(const parser *p);

/* Makes the node on top start at `first`, and end with the latest token. */
void widen(const parser *p, const token *first);

/* Moves the node on top down to this height, and the others up. */
void move_top_to(parser *p, size_t height);

void join_top(parser *p, operation join, const token *sign);

/* Counts one more level of nesting, until `p->nesting--`. */
bool descend(parser *p);

/* ---- Errors: diagnosis.c ---- */

void syntax_error(parser *p, const token *place, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

/* The text from one token to just before another. */
const char *quote_tokens(const parser *p, const token *first, const token *end);

/* Fails at the next token, which is not `wanted`. */
void unexpected(parser *p, const char *wanted);

void expect(parser *p, token_kind kind, const char *wanted);
void expect_closing(parser *p, const token *opening, token_kind closing);

/* ---- Rules ---- */

void parse_expression(parser *p);
void parse_sides(parser *p);
void parse_sum(parser *p);
void parse_product(parser *p);
void parse_unary(parser *p);
void parse_postfix(parser *p);

/* The argument of \frac, \sqrt or a subscript, where a name calls nothing. */
void parse_atom(parser *p);
void parse_primary(parser *p);
void parse_arguments(parser *p);

/* Whether a function without parentheses starts here: log ω, sin² x, log₂ 8. */
bool is_prefix_function(parser *p, const token *name);
void parse_prefix_function(parser *p);

/* For an operand that follows the factor at `factor` with no sign between, and `join` before that
 * factor: fails unless they multiply. `term` starts the product. */
void check_juxtaposition(parser *p, const token *term, const token *factor, operation join);

/* Reads a sum, product, limit or supremum with its variable below it, if one starts here. */
bool parse_binder(parser *p);

/* Reads game.grid.Clobber(...) or another of CGSuite's qualified names, if one starts here. */
bool parse_qualified(parser *p);

/* ℕ or ℤ as an operand. */
void parse_number_set(parser *p);

/* An item of braces, which may run over ℕ or ℤ. */
void parse_option(parser *p);

/* What follows an index that has no last value: >= a, > a, < ω or ∈ ℕ. Pushes its first value, and
 * returns whether that was left to convention. */
bool sees_endless_range(const token *index);
bool parse_endless_range(parser *p, const symbol *index);

void reduce_for(parser *p, origin term, const symbol *index, bool is_conventional);

/* `for`, or directly inside braces the colon of {1/n : n >= 1} or the bar of {1/n | n >= 1}. */
bool sees_for(const parser *p);

/* An expression, or a comprehension without its brackets. */
void parse_item(parser *p);

/* One item in brackets. */
void parse_group(parser *p, token_kind closing);

/* A game; a set, as a NODE_SIDE; or a group. */
void parse_braces(parser *p);

/* One NODE_SIDE in brackets. */
void parse_set(parser *p, token_kind closing);

/* Replaces a set on top of the stack, which is a NODE_SIDE, by its items. */
void splice_set(parser *p);

/* Makes a root of the operand on top of the stack, and of the degree below it if there is one. */
void reduce_root(parser *p, origin start);

/* A name that may be given a value, as a NODE_NAME. */
void parse_variable(parser *p);
void parse_parameters(parser *p);

/* A literal of arrows and stars. */
void parse_run(parser *p);

/* Whether ^<2>, v[3] or the like starts here. */
bool starts_uptimal(const token *arrow);

bool starts_operand(const token *item);

/* Whether the tokens of ⁵√ or ⁿ√ start here. */
bool is_raised_degree(const token *item);

#endif
