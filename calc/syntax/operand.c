/* The parser's rules for operands: literals, names, calls and lists. */
#include "calc/syntax/grammar.h"

bool is_raised_degree(const token *item)
{
    return item->kind == TOKEN_RAISE && item[3].kind == TOKEN_CLOSE_PARENTHESIS &&
           item[4].kind == TOKEN_RADICAL && item[4].count == 2 && !item[4].follows_space;
}

bool starts_operand(const token *item)
{
    switch (item->kind) {
    case TOKEN_INTEGER:
    case TOKEN_DECIMAL:
    case TOKEN_FRACTION:
    case TOKEN_NAME:
    case TOKEN_STRING:
    case TOKEN_STAR:
    case TOKEN_CARET:
    case TOKEN_UP:
    case TOKEN_DOWN:
    case TOKEN_RADICAL:
    case TOKEN_FRAC:
    case TOKEN_BINOM:
    case TOKEN_SQRT:
    case TOKEN_NUMBER_SET:
    case TOKEN_OPEN_PARENTHESIS:
    case TOKEN_OPEN_BRACKET:
    case TOKEN_OPEN_BRACE:
    case TOKEN_OPEN_FLOOR:
    case TOKEN_OPEN_CEILING:
        return true;
    default:
        return is_raised_degree(item);
    }
}

/* ---- Brackets ---- */

/* Reads the opening bracket, up to `most` items, and the closing one. */
static void parse_enclosed(parser *p, token_kind closing, size_t least, size_t most)
{
    const token *opening = advance(p);
    const bool was_in_braces = p->in_braces;
    p->in_braces = false;
    size_t count = 0;
    for (bool more = least > 0 || !(sees(p, closing) || sees(p, TOKEN_END)); more;
         more = ++count < most && accept(p, TOKEN_COMMA)) {
        parse_item(p);
    }
    p->in_braces = was_in_braces;
    expect_closing(p, opening, closing);
}

void parse_group(parser *p, token_kind closing)
{
    const token *first = peek(p);
    parse_enclosed(p, closing, 1, 1);
    widen(p, first);
}

void parse_arguments(parser *p)
{
    parse_enclosed(p, TOKEN_CLOSE_PARENTHESIS, 0, SIZE_MAX);
}

/* [1..5] and [x for x in L] are the lists that they hold; [(1..5)] is a list of a list. */
static void parse_list(parser *p)
{
    const origin start = here(p);
    parse_enclosed(p, TOKEN_CLOSE_BRACKET, 0, SIZE_MAX);
    const node *only = p->height == start.height + 1 ? top(p) : NULL;
    if (only != NULL && (only->kind == NODE_COMPREHENSION || only->kind == NODE_RANGE) &&
        only->text == only->at) {
        widen(p, start.first);
    } else {
        reduce(p, start, NODE_LIST);
    }
}

/* ---- Literals and names ---- */

static void reduce_name(parser *p, origin start, const symbol *name)
{
    reduce_named(p, start, NODE_NAME, name);
    if (name == p->negated) {
        reduce(p, start, NODE_NEGATE);
    }
}

void parse_atom(parser *p)
{
    const origin start = here(p);
    if (sees(p, TOKEN_NAME) && p->next[1].kind != TOKEN_LOWER) {
        reduce_name(p, start, advance(p)->name);
    } else if (descend(p)) {
        parse_primary(p);
        p->nesting--;
    }
}

/* ε₀, φ₂(0), ⧾₂ and +_{2}: the subscript is the first argument. */
static void parse_subscripted(parser *p)
{
    const origin start = here(p);
    const token *head = advance(p);
    const char *name = head->kind == TOKEN_PLUS      ? "tiny"
                       : head->kind == TOKEN_MINUS   ? "miny"
                       : is_named(head->name, "eps") ? "epsilon"
                                                     : symbol_name(head->name);
    advance(p);
    parse_atom(p);
    if (is_word(head, "w") || is_word(head, "aleph")) {
        fail(p->ctx, ONAG_UNSUPPORTED,
             "initial ordinals have no notation here: the first is w, and the others are "
             "uncountable");
        locate(p->ev, head->text);
    }
    if (head->kind == TOKEN_NAME && is_named(head->name, "veblen") &&
        sees(p, TOKEN_OPEN_PARENTHESIS)) {
        parse_arguments(p);
    }
    reduce_builtin(p, start, name);
}

/* max{1, 2} and sup{0, 1, 2, ...} take the items of a set. */
static bool takes_set(parser *p, const token *name)
{
    return name[1].kind == TOKEN_OPEN_BRACE &&
           (is_free_word(p, name, "sup") || is_free_word(p, name, "max") ||
            is_free_word(p, name, "min") || is_free_word(p, name, "mex"));
}

/* The arguments of sup are the items of a side, dots included. */
static void parse_set_argument(parser *p, origin start)
{
    const token *name = advance(p);
    const bool is_sup = is_word(name, "sup");
    parse_set(p, sees(p, TOKEN_OPEN_BRACE) ? TOKEN_CLOSE_BRACE : TOKEN_CLOSE_PARENTHESIS);
    node *set = top(p);
    if (set != NULL && !is_sup) {
        const bool is_built = set->count == 1 && set->children[0]->kind == NODE_COMPREHENSION;
        set->kind = is_built ? NODE_SIDE : NODE_LIST;
        splice_set(p);
    }
    reduce_builtin(p, start, symbol_name(name->name));
}

static void parse_name(parser *p)
{
    const origin start = here(p);
    const bool has_parenthesis = start.first[1].kind == TOKEN_OPEN_PARENTHESIS;
    if (takes_set(p, start.first) || (has_parenthesis && is_free_word(p, start.first, "sup"))) {
        parse_set_argument(p, start);
        return;
    }
    if (parse_qualified(p)) {
        return;
    }
    const symbol *name = advance(p)->name;
    if (!has_parenthesis || is_never_called(p, name)) {
        reduce_name(p, start, name);
        return;
    }
    parse_arguments(p);
    if (p->height == start.height + 1 && !failed(p->ctx) && top(p)->kind == NODE_FOR) {
        reduce(p, start, NODE_ENDLESS_SUM);
    } else {
        reduce_named(p, start, NODE_CALL,
                     is_free_word(p, start.first, "lim") ? intern(p->ev, "limit") : name);
    }
}

void reduce_root(parser *p, origin start)
{
    const bool has_degree = p->height > start.height + 1;
    move_top_to(p, start.height);
    reduce_builtin(p, start, has_degree ? "root" : "sqrt");
}

static void parse_latex_construct(parser *p)
{
    const origin start = here(p);
    if (advance(p)->kind != TOKEN_SQRT) {
        parse_atom(p);
        parse_atom(p);
        if (start.first->kind == TOKEN_BINOM) {
            reduce_builtin(p, start, "binomial");
            return;
        }
        join_top(p, OP_DIVIDE, start.first);
        reduce_chain(p, start, NODE_PRODUCT);
        return;
    }
    if (sees(p, TOKEN_OPEN_BRACKET)) {
        parse_group(p, TOKEN_CLOSE_BRACKET);
    }
    parse_atom(p);
    reduce_root(p, start);
}

/* Directly inside braces, bars separate. */
static bool sees_absolute_value(const parser *p)
{
    const token *bar = peek(p);
    if (bar->kind != TOKEN_BARS || bar->count != 1 || p->in_braces) {
        return false;
    }
    do {
        bar++;
    } while (bar->kind != TOKEN_BARS && bar->kind != TOKEN_END);
    return bar->kind == TOKEN_BARS && bar->count == 1;
}

static void parse_absolute_value(parser *p)
{
    const origin start = here(p);
    advance(p);
    parse_sum(p);
    if (peek(p)->kind == TOKEN_BARS && peek(p)->count == 1) {
        advance(p);
    } else {
        unexpected(p, "'|'");
    }
    reduce_builtin(p, start, "abs");
}

void parse_primary(parser *p)
{
    const origin start = here(p);
    const token_kind kind = start.first->kind;
    if (is_numeral(start.first)) {
        push_numeral(p);
    } else if (start.first[1].kind == TOKEN_LOWER &&
               (kind == TOKEN_NAME || kind == TOKEN_PLUS || kind == TOKEN_MINUS)) {
        parse_subscripted(p);
    } else if (kind == TOKEN_NAME) {
        parse_name(p);
    } else if (kind == TOKEN_OPEN_PARENTHESIS) {
        parse_group(p, TOKEN_CLOSE_PARENTHESIS);
    } else if (kind == TOKEN_OPEN_BRACE) {
        parse_braces(p);
    } else if (kind == TOKEN_OPEN_BRACKET) {
        parse_list(p);
    } else if (kind == TOKEN_STAR || kind == TOKEN_CARET || kind == TOKEN_UP ||
               kind == TOKEN_DOWN) {
        parse_run(p);
    } else if (kind == TOKEN_STRING) {
        push_string(p, start, advance(p)->string);
    } else if (kind == TOKEN_FRAC || kind == TOKEN_BINOM || kind == TOKEN_SQRT) {
        parse_latex_construct(p);
    } else if (kind == TOKEN_OPEN_FLOOR || kind == TOKEN_OPEN_CEILING) {
        parse_group(p, kind == TOKEN_OPEN_FLOOR ? TOKEN_CLOSE_FLOOR : TOKEN_CLOSE_CEILING);
        reduce_builtin(p, start, kind == TOKEN_OPEN_FLOOR ? "floor" : "ceil");
    } else if (accept(p, TOKEN_EMPTY_SET)) {
        reduce(p, start, NODE_SIDE);
    } else if (kind == TOKEN_NUMBER_SET) {
        parse_number_set(p);
    } else if (sees_absolute_value(p)) {
        parse_absolute_value(p);
    } else {
        unexpected(p, "a value");
    }
}

/* Many books write n!! for n*(n - 2)*(n - 4)*... */
static void parse_factorial(parser *p, origin start)
{
    const token *sign = advance(p);
    if (sees(p, TOKEN_FACTORIAL)) {
        const char *operand = quote_tokens(p, start.first, sign);
        syntax_error(p, sign, "ambiguous: write (%s!)!, or a product for the double factorial",
                     operand);
    }
    reduce_builtin(p, start, "factorial");
}

/* A slice may leave out an end, as in L[2..] and L[..3], whose dots arrive as an ellipsis. */
static void parse_index(parser *p)
{
    node *list = top(p);
    const token *opening = advance(p);
    const origin start = here(p);
    const bool was_in_braces = p->in_braces;
    p->in_braces = false;
    if (accept(p, TOKEN_ELLIPSIS)) {
        push_integer(p, 1);
        parse_sum(p);
    } else {
        parse_item(p);
        if (accept(p, TOKEN_ELLIPSIS)) {
            push_call(p, start, "len", list);
        }
    }
    if (p->height > start.height + 1) {
        reduce(p, start, NODE_RANGE);
    }
    p->in_braces = was_in_braces;
    expect_closing(p, opening, TOKEN_CLOSE_BRACKET);
    widen(p, opening);
}

void parse_postfix(parser *p)
{
    const origin start = here(p);
    const size_t nesting = p->nesting;
    parse_primary(p);
    while ((sees(p, TOKEN_DOT) || sees(p, TOKEN_OPEN_BRACKET) || sees(p, TOKEN_FACTORIAL)) &&
           descend(p)) {
        const token *place = peek(p);
        if (accept(p, TOKEN_DOT)) {
            expect(p, TOKEN_NAME, "the name of a function after the dot");
            if (sees(p, TOKEN_OPEN_PARENTHESIS)) {
                parse_arguments(p);
            }
            reduce_named(p, start, NODE_CALL, (++place)->name);
        } else if (sees(p, TOKEN_FACTORIAL)) {
            parse_factorial(p, start);
        } else {
            parse_index(p);
            reduce(p, start, NODE_INDEX);
        }
        if (!failed(p->ctx)) {
            top(p)->at = place->text;
        }
    }
    p->nesting = nesting;
}
