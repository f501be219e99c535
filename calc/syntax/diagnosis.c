/* What the parser says when it cannot go on: the cause and, where there is one, the way out. */
#include "calc/syntax/grammar.h"

#include "calc/syntax/source.h"

void syntax_error(parser *p, const token *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fail_at_place(p->ev, place->text, place->text + place->length, ONAG_SYNTAX, format, arguments);
    va_end(arguments);
}

const char *quote_tokens(const parser *p, const token *first, const token *end)
{
    return end > first ? quote_text(p->ctx, first->text, end[-1].text + end[-1].length) : "";
}

static bool is_decimal_comma(const parser *p, const token *comma)
{
    return comma > p->first && comma[-1].kind == TOKEN_INTEGER && comma[1].kind == TOKEN_INTEGER &&
           !comma[1].follows_space;
}

static const char *advice_for_token(const parser *p, const token *item)
{
    switch (item->kind) {
    case TOKEN_COMMA:
        return is_decimal_comma(p, item) ? "; write a decimal with a point, and no separator of "
                                           "thousands, or a list in square brackets"
                                         : "";
    case TOKEN_BARS:
    case TOKEN_BROKEN_BAR:
        return "; a game is written in braces, as {0|1}, and an absolute value as abs(x)";
    case TOKEN_INFINITY:
        return "; the simplest infinite number is w";
    case TOKEN_TENDS_TO:
        return "; a function is defined as f(x) := ..., and a limit is limit(EXPR, x, a)";
    case TOKEN_UNION:
        return "; sets are united among options, and + joins lists";
    case TOKEN_ELLIPSIS:
        return item > p->first && item[-1].kind == TOKEN_DECIMAL
                   ? "; write a recurring decimal as a fraction, such as 1/3"
                   : "; dots continue a pattern of options, as in {0, 1, 2, ...|}, and a range is "
                     "1..5";
    case TOKEN_SLASH:
        return item > p->first && item[-1].kind == TOKEN_SLASH
                   ? "; write floor(a/b) for a whole quotient, and # before a comment"
                   : "";
    case TOKEN_FACTORIAL:
        return "; write 'not' for a negation";
    case TOKEN_FOR:
        return "; a list is written [x for x in LIST]";
    case TOKEN_DEFINE:
        return "; only a whole statement defines, as in x := 1 or f(x) := x + 1";
    default:
        return "";
    }
}

void unexpected(parser *p, const char *wanted)
{
    const token *found = peek(p);
    if (found->kind == TOKEN_END) {
        syntax_error(p, found, "expected %s, but the statement ends", wanted);
    } else {
        /* The tokens that stand for a shift have no text of their own. */
        const token *shown = found->length == 0 && found[2].length > 0 ? found + 2 : found;
        syntax_error(p, found, "expected %s, not '%s'%s", wanted, quote_tokens(p, shown, shown + 1),
                     advice_for_token(p, found));
    }
}

void expect(parser *p, token_kind kind, const char *wanted)
{
    if (!accept(p, kind)) {
        unexpected(p, wanted);
    }
}

void expect_closing(parser *p, const token *opening, token_kind closing)
{
    const char *wanted = closing == TOKEN_CLOSE_PARENTHESIS ? "')'"
                         : closing == TOKEN_CLOSE_BRACKET   ? "']'"
                         : closing == TOKEN_CLOSE_BRACE     ? "'}'"
                         : closing == TOKEN_CLOSE_FLOOR     ? "'⌋'"
                                                            : "'⌉'";
    if (sees(p, TOKEN_END)) {
        syntax_error(p, opening, "this bracket is never closed; add %s", wanted);
    }
    expect(p, closing, wanted);
}
