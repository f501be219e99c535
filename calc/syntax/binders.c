/* The parser's rules for signs that bind a variable written below them: Σ, Π, lim and sup. Each
 * takes one product, and arrives as the call that the language has for it. */
#include "calc/syntax/grammar.h"

#include <string.h>

/* The variable of a subscript that starts here, as in _{k=0} or _n; or NULL. */
static const token *variable_below(const token *mark)
{
    const bool is_grouped =
        mark[1].kind == TOKEN_OPEN_BRACE || mark[1].kind == TOKEN_OPEN_PARENTHESIS;
    const token *name = mark + 1 + is_grouped;
    return mark->kind == TOKEN_LOWER && name->kind == TOKEN_NAME ? name : NULL;
}

/* Reads as far as the variable, and takes it off the stack. */
static void open_subscript(parser *p, const token *variable)
{
    const size_t height = p->height;
    p->next = variable;
    parse_variable(p);
    p->height = height;
}

static void close_subscript(parser *p, const token *variable)
{
    const token *opening = variable - 1;
    if (opening->kind == TOKEN_OPEN_BRACE || opening->kind == TOKEN_OPEN_PARENTHESIS) {
        expect_closing(p, opening,
                       opening->kind == TOKEN_OPEN_BRACE ? TOKEN_CLOSE_BRACE
                                                         : TOKEN_CLOSE_PARENTHESIS);
    }
}

static bool accept_infinity(parser *p)
{
    p->next += sees(p, TOKEN_PLUS) && p->next[1].kind == TOKEN_INFINITY;
    return accept(p, TOKEN_INFINITY);
}

/* Pushes the last value of the index, and returns false if it has none. */
static bool parse_upper_end(parser *p)
{
    if (!accept(p, TOKEN_RAISE)) {
        expect(p, TOKEN_CARET, "the upper end, as in ^{10} or ^\\infty");
    }
    const token *opening = peek(p);
    if (opening->kind == TOKEN_OPEN_BRACE &&
        opening[1 + (opening[1].kind == TOKEN_PLUS)].kind == TOKEN_INFINITY) {
        advance(p);
        accept_infinity(p);
        expect_closing(p, opening, TOKEN_CLOSE_BRACE);
        return false;
    }
    if (accept_infinity(p)) {
        return false;
    }
    parse_atom(p);
    return true;
}

typedef enum extent { OVER_LIST, FROM_FIRST, FROM_WHERE_DEFINED } extent;

/* Pushes the list that the index runs over, or its first value. */
static extent parse_extent(parser *p, const token *index)
{
    const origin start = here(p);
    extent kind = OVER_LIST;
    if (sees_endless_range(index)) {
        kind = parse_endless_range(p, index->name) ? FROM_WHERE_DEFINED : FROM_FIRST;
    } else if (accept(p, TOKEN_IN)) {
        parse_expression(p);
    } else if (accept(p, TOKEN_EQUALS)) {
        parse_sum(p);
        close_subscript(p, index);
        if (!parse_upper_end(p)) {
            return FROM_FIRST;
        }
        reduce(p, start, NODE_RANGE);
        return OVER_LIST;
    } else if (is_relation(peek(p), OP_LESS)) {
        const token *sign = advance(p);
        push_integer(p, 0);
        const origin end = here(p);
        parse_sum(p);
        push_integer(p, 1);
        join_top(p, OP_SUBTRACT, sign);
        reduce_chain(p, end, NODE_SUM);
        reduce(p, start, NODE_RANGE);
    } else if (sees(p, TOKEN_RELATION)) {
        unexpected(p, "a range such as k=0, with its end above, or k >= 0");
    } else {
        push_integer(p, 0);
        kind = FROM_WHERE_DEFINED;
    }
    close_subscript(p, index);
    return kind;
}

static void parse_indexed(parser *p, const char *function, const token *index)
{
    const origin start = here(p);
    const bool was_in_braces = p->in_braces;
    p->in_braces = false;
    open_subscript(p, index);
    const extent kind = failed(p->ctx) ? OVER_LIST : parse_extent(p, index);
    p->in_braces = was_in_braces;
    if (kind == OVER_LIST) {
        reduce_named(p, (origin){index, p->height}, NODE_NAME, index->name);
        reduce(p, start, NODE_EACH);
    }
    parse_product(p);
    move_top_to(p, start.height);
    const bool is_sup = strcmp(function, "sup") == 0;
    if (kind == OVER_LIST) {
        reduce(p, start, NODE_COMPREHENSION);
    } else {
        reduce_for(p, start, index->name, is_sup && kind == FROM_WHERE_DEFINED);
    }
    if (is_sup) {
        reduce(p, start, NODE_SIDE);
    }
    if (kind == OVER_LIST || is_sup) {
        reduce_builtin(p, start, function);
    } else if (strcmp(function, "sum") == 0) {
        reduce(p, start, NODE_ENDLESS_SUM);
    } else if (!failed(p->ctx)) {
        fail(p->ctx, ONAG_UNSUPPORTED,
             "infinite products are not taken; a cut may have the partial products as options");
        locate(p->ev, start.first->text);
    }
}

/* As x tends to minus infinity, -x tends to infinity. */
static void parse_limit(parser *p, const token *variable)
{
    const origin start = here(p);
    const symbol *const negated = p->negated;
    open_subscript(p, variable);
    reduce_named(p, (origin){variable, p->height}, NODE_NAME, variable->name);
    expect(p, TOKEN_TENDS_TO, "an arrow");
    const bool is_downwards = sees(p, TOKEN_MINUS) && p->next[1].kind == TOKEN_INFINITY;
    if (is_downwards && negated != NULL) {
        syntax_error(p, peek(p), "only one index at a time can run downwards");
    }
    p->next += is_downwards;
    if (!accept_infinity(p)) {
        (variable == start.first + 1 ? parse_unary : parse_sum)(p);
        if (sees(p, TOKEN_FROM_SIDE)) {
            const origin side = here(p);
            push_string(p, side, advance(p)->string);
        }
    }
    close_subscript(p, variable);
    p->negated = is_downwards ? variable->name : negated;
    parse_product(p);
    p->negated = negated;
    move_top_to(p, start.height);
    reduce_builtin(p, start, "limit");
}

bool parse_binder(parser *p)
{
    const token *head = peek(p);
    const token *variable = head->kind == TOKEN_NAME ? variable_below(head + 1) : NULL;
    if (head->kind == TOKEN_NAME && head[1].kind == TOKEN_NAME && head[2].kind == TOKEN_TENDS_TO) {
        variable = head + 1;
    }
    if (variable == NULL) {
        return false;
    }
    /* sum_{L} is the sum of a list. */
    const token_kind link = variable[1].kind;
    const bool has_range = link == TOKEN_EQUALS || link == TOKEN_RELATION || link == TOKEN_IN ||
                           (variable == head + 2 && !is_taken(p, variable->name));
    if (link == TOKEN_TENDS_TO && (is_word(head, "lim") || is_word(head, "limit"))) {
        parse_limit(p, variable);
    } else if (has_range && (is_word(head, "sum") || is_word(head, "Σ"))) {
        parse_indexed(p, "sum", variable);
    } else if (has_range &&
               (is_word(head, "product") || is_word(head, "prod") || is_word(head, "Π"))) {
        parse_indexed(p, "product", variable);
    } else if (link != TOKEN_TENDS_TO && is_word(head, "sup")) {
        parse_indexed(p, "sup", variable);
    } else {
        return false;
    }
    return true;
}
