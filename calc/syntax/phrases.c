/* Tokens whose meaning depends on their neighbours, settled in one pass before the rules run. */
#include "calc/syntax/grammar.h"

#include "base/budget.h"

#include <stdlib.h>

static bool ends_operand(const token *item)
{
    return starts_operand(item)
               ? item->kind != TOKEN_OPEN_PARENTHESIS && item->kind != TOKEN_OPEN_BRACKET &&
                     item->kind != TOKEN_OPEN_BRACE
               : item->kind == TOKEN_CLOSE_PARENTHESIS || item->kind == TOKEN_CLOSE_BRACKET ||
                     item->kind == TOKEN_CLOSE_BRACE || item->kind == TOKEN_CLOSE_FLOOR ||
                     item->kind == TOKEN_CLOSE_CEILING || item->kind == TOKEN_FACTORIAL;
}

static bool starts_term(const token *item)
{
    return starts_operand(item) || is_sign(item);
}

/* The number of tokens that say from which side a limit is taken, as in 0+, 0^+, 0^{+} or 0⁺,
 * before the bracket that ends the subscript. 0 if there are none. */
static size_t side_length(const token *item, const token **sign)
{
    const bool is_raised = item->kind == TOKEN_CARET || item->kind == TOKEN_RAISE;
    const bool is_grouped =
        is_raised && (item[1].kind == TOKEN_OPEN_BRACE || item[1].kind == TOKEN_OPEN_PARENTHESIS);
    *sign = item + is_raised + is_grouped;
    const token *after = *sign + 1 + is_grouped;
    return ((*sign)->kind == TOKEN_PLUS || (*sign)->kind == TOKEN_MINUS) &&
                   (after->kind == TOKEN_CLOSE_BRACE || after->kind == TOKEN_CLOSE_PARENTHESIS)
               ? (size_t)(after - item)
               : 0;
}

/* The last token of `= 1, 2, 3, ...` or `in 1..∞`, which say that an index has no end; or NULL. */
static token *end_of_endless_range(token *sign)
{
    token *item = sign + 1;
    if (item->kind != TOKEN_INTEGER || (sign->kind != TOKEN_IN && sign->kind != TOKEN_EQUALS)) {
        return NULL;
    }
    if (sign->kind == TOKEN_IN) {
        return item[1].kind == TOKEN_RANGE && item[2].kind == TOKEN_INFINITY ? item + 2 : NULL;
    }
    while (item[1].kind == TOKEN_COMMA && item[2].kind == TOKEN_INTEGER &&
           strtol(item[2].text, NULL, 10) - 1 == strtol(item->text, NULL, 10)) {
        item += 2;
    }
    token *dots = item + 1 + (item[1].kind == TOKEN_COMMA);
    return item > sign + 1 && dots->kind == TOKEN_ELLIPSIS &&
                   (dots[1].kind == TOKEN_BARS || dots[1].kind == TOKEN_CLOSE_BRACE ||
                    dots[1].kind == TOKEN_CLOSE_PARENTHESIS)
               ? dots
               : NULL;
}

typedef enum limit_reading {
    NO_LIMIT,
    IN_LIMIT_CALL, /* limit(E, x -> a), where the arrow is a comma and infinity goes without saying
                    */
    IN_LIMIT_SUBSCRIPT
} limit_reading;

/* Gives the token its meaning among its neighbours, and returns the next token to read. */
static token *read_phrase(parser *p, token *out, token *item, limit_reading limit)
{
    const bool follows_operand = out > p->first && ends_operand(out - 1);
    const token *sign = NULL;
    const size_t side = limit == IN_LIMIT_SUBSCRIPT && p->has_arrow ? side_length(item, &sign) : 0;
    token *last = follows_operand && out[-1].kind == TOKEN_NAME ? end_of_endless_range(item) : NULL;
    if (side > 0) {
        out->string = sign->kind == TOKEN_PLUS ? "+" : "-";
        out->kind = TOKEN_FROM_SIDE;
        return item + side;
    }
    if (last != NULL) {
        out->kind = TOKEN_RELATION;
        out->relation = OP_GREATER_EQUAL;
        *last = item[1];
        return last;
    }
    if (limit == IN_LIMIT_CALL && (item->kind == TOKEN_TENDS_TO || item->kind == TOKEN_COMMA)) {
        const bool is_endless =
            item[1].kind == TOKEN_INFINITY && item[2].kind == TOKEN_CLOSE_PARENTHESIS;
        *out = is_endless ? item[2] : *out;
        out->kind = is_endless ? out->kind : TOKEN_COMMA;
        return item + (is_endless ? 3 : 1);
    }
    if (item->kind == TOKEN_RANGE && !(follows_operand && starts_term(item + 1))) {
        out->kind = TOKEN_ELLIPSIS;
    }
    return item + 1;
}

static void read_connectives(parser *p, token *tokens)
{
    for (token *item = tokens + 1; item < p->end && budget_poll(p->ctx); item++) {
        if (item->kind == TOKEN_NAME && (ends_operand(item - 1) || item[-1].kind == TOKEN_BARS)) {
            item->kind = is_free_word(p, item, "implies") ? TOKEN_IMPLIES
                         : is_free_word(p, item, "iff")   ? TOKEN_IFF
                                                          : TOKEN_NAME;
        }
    }
}

void read_phrases(parser *p, token *tokens)
{
    token *out = tokens;
    limit_reading limit = NO_LIMIT;
    p->has_ord = p->is_ordinal;
    for (token *item = tokens; item < p->end; out++) {
        p->has_ord |= is_word(item, "ord");
        p->has_arrow |= item->kind == TOKEN_TENDS_TO;
        p->has_if |= item->kind == TOKEN_IF;
        if (is_word(item, "lim") || is_word(item, "limit")) {
            limit = item[1].kind == TOKEN_OPEN_PARENTHESIS ? IN_LIMIT_CALL
                    : item[1].kind == TOKEN_LOWER          ? IN_LIMIT_SUBSCRIPT
                                                           : limit;
        }
        *out = *item;
        item = read_phrase(p, out, item, limit);
    }
    /* A formula from a paper ends with its sentence's punctuation. */
    out -= p->is_latex && out > tokens + 1 &&
           (out[-1].kind == TOKEN_DOT || out[-1].kind == TOKEN_COMMA);
    const token end = *p->end;
    for (token *item = out; item < p->end; item++) {
        *item = end;
    }
    p->end = out;
    read_connectives(p, tokens);
}
