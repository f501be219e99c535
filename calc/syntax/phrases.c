/* Tokens whose meaning depends on their neighbours, settled in one pass before the rules run. */
#include "calc/syntax/grammar.h"

#include "base/budget.h"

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

/* Gives the token its meaning among its neighbours, and returns how many tokens it stands for. */
static size_t read_phrase(parser *p, token *out, const token *item, bool is_in_limit)
{
    const bool follows_operand = out > p->first && ends_operand(out - 1);
    const token *sign = NULL;
    const size_t side = is_in_limit ? side_length(item, &sign) : 0;
    if (side > 0) {
        out->string = sign->kind == TOKEN_PLUS ? "+" : "-";
        out->kind = TOKEN_FROM_SIDE;
        return side;
    }
    if (item->kind == TOKEN_RANGE && !(follows_operand && starts_term(item + 1))) {
        out->kind = TOKEN_ELLIPSIS;
    } else if (item->kind == TOKEN_IN && item[1].kind == TOKEN_INTEGER &&
               item[2].kind == TOKEN_RANGE && item[3].kind == TOKEN_INFINITY) {
        out->kind = TOKEN_RELATION;
        out->relation = OP_GREATER_EQUAL;
    } else if (item->kind == TOKEN_INTEGER && item[1].kind == TOKEN_RANGE &&
               item[2].kind == TOKEN_INFINITY && out > p->first &&
               is_relation(out - 1, OP_GREATER_EQUAL)) {
        return 3;
    }
    return 1;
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
    bool is_in_limit = false;
    p->has_ord = p->is_ordinal;
    for (const token *item = tokens; item < p->end; out++) {
        p->has_ord |= is_word(item, "ord");
        p->has_if |= item->kind == TOKEN_IF;
        is_in_limit |= item->kind == TOKEN_TENDS_TO;
        *out = *item;
        item += read_phrase(p, out, item, is_in_limit);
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
