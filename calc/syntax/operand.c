/* The parser's rules for operands: literals, names, calls, lists and comprehensions. */
#include "calc/syntax/grammar.h"

#include "base/budget.h"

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
    case TOKEN_SQRT:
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

static void parse_arguments(parser *p)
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

/* ---- Comprehensions ---- */

void parse_variable(parser *p)
{
    const origin start = here(p);
    const token *name = start.first;
    if (name->kind == TOKEN_DOWN) {
        syntax_error(p, name, "v, vv, v2 and the like are multiples of down, so use another name");
    } else if (name->kind == TOKEN_NAME && is_constant(name->name)) {
        syntax_error(p, name, "%s is a constant, so use another name", symbol_name(name->name));
    }
    expect(p, TOKEN_NAME, "a name");
    reduce_named(p, start, NODE_NAME, name->name);
}

static void parse_variables(parser *p)
{
    const size_t first = p->height;
    do {
        parse_variable(p);
        for (size_t i = first; budget_poll(p->ctx) && i + 1 < p->height; i++) {
            if (p->stack[i]->name == top(p)->name) {
                syntax_error(p, p->next - 1, "%s is named twice", symbol_name(top(p)->name));
            }
        }
        if (p->height - first > MAX_VARIABLES) {
            fail(p->ctx, ONAG_LIMIT, "past the limit of %d variables", MAX_VARIABLES);
        }
    } while (accept(p, TOKEN_COMMA));
}

void parse_parameters(parser *p)
{
    expect(p, TOKEN_OPEN_PARENTHESIS, "'('");
    if (!sees(p, TOKEN_CLOSE_PARENTHESIS)) {
        parse_variables(p);
    }
    expect(p, TOKEN_CLOSE_PARENTHESIS, "')'");
}

static bool follows_sum(const parser *p, const token *item)
{
    return item - p->first >= 2 && item[-1].kind == TOKEN_OPEN_PARENTHESIS &&
           item[-2].kind == TOKEN_NAME && is_named(item[-2].name, "sum");
}

/* for n >= START, or n > START, after the general term. */
static void parse_index_range(parser *p, origin term)
{
    const token *name = p->next + 1;
    const operation relation = name[1].relation;
    if (!p->in_braces && !follows_sum(p, term.first)) {
        syntax_error(p, peek(p),
                     "an infinite sequence can only be an option, as in {n for n >= 0|}, or be "
                     "summed, as in sum(1/2^n for n >= 0)");
    } else if (relation != OP_GREATER_EQUAL && relation != OP_GREATER) {
        syntax_error(p, name + 1,
                     "an index runs upwards, as in for n >= 0, or over a list, as in "
                     "for n in 0..9");
    }
    advance(p);
    parse_variable(p);
    p->height = term.height + 1;
    const token *sign = advance(p);
    const origin start = here(p);
    parse_sum(p);
    if (relation == OP_GREATER) {
        push_integer(p, 1);
        join_top(p, OP_ADD, sign);
        reduce_chain(p, start, NODE_SUM);
    }
    reduce_named(p, term, NODE_FOR, name->name);
}

bool sees_for(const parser *p)
{
    const token *item = peek(p);
    return item->kind == TOKEN_FOR ||
           (item->kind == TOKEN_COLON && p->in_braces && item[1].kind == TOKEN_NAME &&
            (item[2].kind == TOKEN_RELATION || item[2].kind == TOKEN_IN));
}

/* `for`, or the comma in `for x in A, y in B`. */
static bool sees_each(const parser *p)
{
    const token *item = peek(p);
    return sees_for(p) ||
           (item->kind == TOKEN_COMMA && item[1].kind == TOKEN_NAME && item[2].kind == TOKEN_IN);
}

/* The `if` of prove(CLAIM if CONDITION), after a claim that starts here. */
static bool sees_proviso(const parser *p, const token *claim)
{
    return sees(p, TOKEN_IF) && claim - p->first >= 2 && claim[-1].kind == TOKEN_OPEN_PARENTHESIS &&
           claim[-2].kind == TOKEN_NAME &&
           (is_named(claim[-2].name, "prove") || is_named(claim[-2].name, "explain"));
}

void parse_item(parser *p)
{
    const origin start = here(p);
    parse_expression(p);
    if (sees_proviso(p, start.first)) {
        advance(p);
        parse_expression(p);
        reduce(p, start, NODE_FILTER);
        return;
    }
    if (!sees_for(p)) {
        return;
    }
    if (p->next[2].kind == TOKEN_RELATION) {
        const size_t nesting = p->nesting;
        while (sees_for(p) && p->next[2].kind == TOKEN_RELATION && descend(p)) {
            parse_index_range(p, start);
        }
        p->nesting = nesting;
        return;
    }
    while (sees_each(p) || sees(p, TOKEN_IF)) {
        const origin clause = here(p);
        const bool is_each = advance(p)->kind != TOKEN_IF;
        if (is_each) {
            parse_variables(p);
            expect(p, TOKEN_IN, "'in'");
        }
        parse_expression(p);
        move_top_to(p, clause.height);
        reduce(p, clause, is_each ? NODE_EACH : NODE_FILTER);
    }
    reduce(p, start, NODE_COMPREHENSION);
}

/* ---- Literals and names ---- */

static bool continues_run(const parser *p, token_kind kind)
{
    return !failed(p->ctx) && sees(p, kind) && !peek(p)->follows_space;
}

static void parse_primary(parser *p);

static bool is_relation(const token *item, operation relation)
{
    return item->kind == TOKEN_RELATION && item->relation == relation;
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
    return is_relation(arrow + 1, OP_LESS) && arrow[2].kind == TOKEN_INTEGER &&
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

/* The argument of \frac, \sqrt or a subscript, where a name calls nothing. */
static void parse_atom(parser *p)
{
    const origin start = here(p);
    if (sees(p, TOKEN_NAME) && p->next[1].kind != TOKEN_LOWER) {
        reduce_named(p, start, NODE_NAME, advance(p)->name);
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
    if (head->kind == TOKEN_NAME && is_named(head->name, "veblen") &&
        sees(p, TOKEN_OPEN_PARENTHESIS)) {
        parse_arguments(p);
    }
    reduce_builtin(p, start, name);
}

static void parse_name(parser *p)
{
    const origin start = here(p);
    const symbol *name = advance(p)->name;
    const bool is_call = sees(p, TOKEN_OPEN_PARENTHESIS) && !(p->is_latex && is_constant(name));
    if (is_call) {
        parse_arguments(p);
    }
    if (is_call && p->height == start.height + 1 && !failed(p->ctx) && top(p)->kind == NODE_FOR) {
        reduce(p, start, NODE_ENDLESS_SUM);
    } else {
        reduce_named(p, start, is_call ? NODE_CALL : NODE_NAME, name);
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
    if (advance(p)->kind == TOKEN_FRAC) {
        parse_atom(p);
        parse_atom(p);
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

static void parse_string(parser *p)
{
    const origin start = here(p);
    advance(p);
    node *text = reduce(p, start, NODE_STRING);
    if (text != NULL) {
        text->string = start.first->string;
    }
}

static void parse_primary(parser *p)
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
        parse_string(p);
    } else if (kind == TOKEN_FRAC || kind == TOKEN_SQRT) {
        parse_latex_construct(p);
    } else if (kind == TOKEN_OPEN_FLOOR || kind == TOKEN_OPEN_CEILING) {
        parse_group(p, kind == TOKEN_OPEN_FLOOR ? TOKEN_CLOSE_FLOOR : TOKEN_CLOSE_CEILING);
        reduce_builtin(p, start, kind == TOKEN_OPEN_FLOOR ? "floor" : "ceil");
    } else if (accept(p, TOKEN_EMPTY_SET)) {
        reduce(p, start, NODE_SIDE);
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
            parse_group(p, TOKEN_CLOSE_BRACKET);
            reduce(p, start, NODE_INDEX);
        }
        if (!failed(p->ctx)) {
            top(p)->at = place->text;
        }
    }
    p->nesting = nesting;
}
