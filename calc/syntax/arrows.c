/* The parser's rules for literals of arrows and stars: ^3*2, ⇓, *n and the uptimals. */
#include "calc/syntax/grammar.h"

static bool continues_run(const parser *p, token_kind kind)
{
    return !failed(p->ctx) && sees(p, kind) && !peek(p)->follows_space;
}

/* ^<2>0 is a chain of comparisons, and 2^[3][1] a power. */
bool starts_uptimal(const token *arrow)
{
    const token *after = arrow + 4;
    if ((arrow->kind != TOKEN_CARET && arrow->kind != TOKEN_UP && arrow->kind != TOKEN_DOWN) ||
        arrow->count != 1 || arrow[1].follows_space || arrow[2].follows_space ||
        arrow[3].follows_space) {
        return false;
    }
    if (arrow[1].kind == TOKEN_OPEN_BRACKET) {
        return (arrow[2].kind == TOKEN_INTEGER || arrow[2].kind == TOKEN_NAME) &&
               arrow[3].kind == TOKEN_CLOSE_BRACKET && after->kind != TOKEN_OPEN_BRACKET &&
               after->kind != TOKEN_DOT;
    }
    return is_relation(arrow + 1, OP_LESS) &&
           (arrow[2].kind == TOKEN_INTEGER ||
            (is_word(arrow + 2, "on") && arrow[2].name->global.kind == VALUE_NONE)) &&
           is_relation(arrow + 3, OP_GREATER) &&
           (after->kind == TOKEN_STAR || !starts_operand(after));
}

static void parse_uptimal(parser *p)
{
    const origin start = here(p);
    advance(p);
    const bool is_sum = advance(p)->kind == TOKEN_OPEN_BRACKET;
    parse_primary(p);
    advance(p);
    reduce_builtin(p, start, is_sum ? "up_powers" : "up_power");
    if (start.first->kind == TOKEN_DOWN) {
        reduce(p, start, NODE_NEGATE);
    }
}

static void parse_arrows(parser *p)
{
    const origin start = here(p);
    const token_kind arrow = start.first->kind;
    size_t count = 0;
    for (bool more = arrow != TOKEN_STAR; more; more = continues_run(p, arrow)) {
        count += advance(p)->count;
    }
    if (count == 0 || !continues_run(p, TOKEN_INTEGER)) {
        push_integer(p, (long)count);
    } else if (count == 1) {
        push_numeral(p);
    } else {
        syntax_error(p, peek(p), "a count follows a single arrow, as in ^3, which is three ups");
    }
    if (arrow == TOKEN_DOWN) {
        reduce(p, start, NODE_NEGATE);
    }
}

/* Arrows, count, star, count. A lone star may also count a name or parentheses: *n. */
void parse_run(parser *p)
{
    const origin start = here(p);
    const bool is_lone_star = sees(p, TOKEN_STAR);
    (starts_uptimal(start.first) ? parse_uptimal : parse_arrows)(p);
    if (!is_lone_star && !continues_run(p, TOKEN_STAR)) {
        push_integer(p, 0);
    } else {
        advance(p);
        if (continues_run(p, TOKEN_INTEGER) ||
            (is_lone_star &&
             (continues_run(p, TOKEN_NAME) || continues_run(p, TOKEN_OPEN_PARENTHESIS))) ||
            (p->is_latex && continues_run(p, TOKEN_OPEN_BRACE))) {
            parse_primary(p);
        } else {
            push_integer(p, 1);
        }
    }
    reduce(p, start, NODE_ARROWS);
    p->after_run = p->next;
}
