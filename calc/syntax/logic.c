/* The parser's rules for ranges, comparisons and logic. */
#include "calc/syntax/grammar.h"

typedef void rule_fn(parser *p);

static void parse_chain(parser *p, rule_fn *operand, token_kind link, node_kind kind)
{
    const origin start = here(p);
    operand(p);
    while (sees(p, link) && !sees_for(p)) {
        const token *sign = advance(p);
        operand(p);
        join_top(p, OP_ADD, sign);
    }
    reduce_chain(p, start, kind);
}

static void parse_range(parser *p)
{
    const origin start = here(p);
    parse_chain(p, parse_sides, TOKEN_COLON, NODE_ORDINAL_SUM);
    if (accept(p, TOKEN_RANGE)) {
        parse_chain(p, parse_sides, TOKEN_COLON, NODE_ORDINAL_SUM);
        reduce(p, start, NODE_RANGE);
    }
}

static bool sees_relation(const parser *p, operation *relation)
{
    const token *sign = peek(p);
    *relation = sign->kind == TOKEN_RELATION ? sign->relation
                : sign->kind == TOKEN_EQUALS ? OP_EQUAL
                                             : OP_CONFUSED;
    return sign->kind == TOKEN_RELATION || sign->kind == TOKEN_EQUALS ||
           (!p->in_braces &&
            ((sign->kind == TOKEN_BARS && sign->count == 2) || sign->kind == TOKEN_BROKEN_BAR));
}

/* After x in: a list, or a set of numbers that is tested by its class. */
static void parse_membership(parser *p, origin start)
{
    static const char *const tests[] = {
        [SET_NATURAL] = "is_integer",   [SET_POSITIVE] = "is_integer",
        [SET_INTEGER] = "is_integer",   [SET_RATIONAL] = "is_rational",
        [SET_REAL] = "is_real",         [SET_POSITIVE_RATIONAL] = "is_rational",
        [SET_POSITIVE_REAL] = "is_real"};
    const token *set = peek(p);
    node *member = top(p);
    if (!accept(p, TOKEN_NUMBER_SET)) {
        parse_range(p);
        if (!failed(p->ctx) && top(p)->kind == NODE_SIDE) {
            top(p)->kind = NODE_LIST;
        }
        reduce_builtin(p, start, "is_in");
        return;
    }
    reduce_builtin(p, start, tests[set->count]);
    if (set->count <= SET_POSITIVE || set->count >= SET_POSITIVE_RATIONAL) {
        const origin bound = {start.first, p->height};
        push_node(p, member);
        push_integer(p, 0);
        join_top(p, set->count == SET_NATURAL ? OP_GREATER_EQUAL : OP_GREATER, set);
        reduce_chain(p, bound, NODE_COMPARISON);
        reduce_chain(p, start, NODE_AND);
    }
}

/* A negated relation, as in x ≮ y or x not in L, does not chain. */
static void parse_comparison(parser *p)
{
    const origin start = here(p);
    operation relation = OP_EQUAL;
    parse_range(p);
    const token *link = peek(p) + 1;
    const bool is_negated =
        (link->kind == TOKEN_IN || link->kind == TOKEN_RELATION || link->kind == TOKEN_EQUALS) &&
        accept(p, TOKEN_NOT);
    if (accept(p, TOKEN_IN)) {
        parse_membership(p, start);
    } else {
        for (bool more = true; more && sees_relation(p, &relation); more = !is_negated) {
            const token *sign = advance(p);
            parse_range(p);
            join_top(p, relation, sign);
        }
        reduce_chain(p, start, NODE_COMPARISON);
    }
    if (is_negated) {
        reduce(p, start, NODE_NOT);
    }
}

static void parse_not(parser *p)
{
    const origin start = here(p);
    if (!accept(p, TOKEN_NOT)) {
        parse_comparison(p);
        return;
    }
    descend(p);
    parse_not(p);
    p->nesting--;
    reduce(p, start, NODE_NOT);
}

static void parse_and(parser *p)
{
    parse_chain(p, parse_not, TOKEN_AND, NODE_AND);
}

static void push_implication(parser *p, origin start, node *premise, node *conclusion)
{
    start.height = p->height;
    push_node(p, premise);
    reduce(p, start, NODE_NOT);
    push_node(p, conclusion);
    reduce(p, start, NODE_OR);
}

/* A implies B arrives as (not A) or B, and groups from the right. */
static void parse_implication(parser *p)
{
    const origin start = here(p);
    parse_chain(p, parse_and, TOKEN_OR, NODE_OR);
    if (!sees(p, TOKEN_IMPLIES) && !sees(p, TOKEN_IFF)) {
        return;
    }
    const bool is_mutual = advance(p)->kind == TOKEN_IFF;
    node *premise = top(p);
    if (descend(p)) {
        parse_implication(p);
    }
    p->nesting--;
    node *conclusion = top(p);
    p->height = start.height;
    push_implication(p, start, premise, conclusion);
    if (is_mutual) {
        push_implication(p, start, conclusion, premise);
        reduce(p, start, NODE_AND);
    }
}

void parse_expression(parser *p)
{
    const origin start = here(p);
    if (!accept(p, TOKEN_IF)) {
        parse_implication(p);
        return;
    }
    descend(p);
    parse_expression(p);
    expect(p, TOKEN_THEN, "'then'");
    parse_expression(p);
    expect(p, TOKEN_ELSE, "'else'");
    parse_expression(p);
    p->nesting--;
    reduce(p, start, NODE_IF);
}
