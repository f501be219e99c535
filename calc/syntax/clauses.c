/* The parser's rules for variables, and for the clauses that make an item run over them. */
#include "calc/syntax/grammar.h"

#include "base/budget.h"

/* The index of an option such as w - ℕ. No script can write this name. */
static const char SET_INDEX[] = "(set)";

static bool is_in_set(const token *sign)
{
    return sign->kind == TOKEN_IN &&
           (sign[1].kind == TOKEN_NUMBER_SET ||
            (is_word(sign + 1, "w") && !starts_operand(sign + 2) && sign[2].kind != TOKEN_DOT));
}

void parse_variable(parser *p)
{
    const origin start = here(p);
    const token *name = start.first;
    if (name->kind == TOKEN_DOWN) {
        syntax_error(p, name, "v, vv, v2 and the like are multiples of down, so use another name");
    } else if (name->kind == TOKEN_NAME && is_constant(name->name)) {
        syntax_error(p, name, "%s is a constant, so use another name", symbol_name(name->name));
    } else if (name->kind == TOKEN_NAME && name->name == p->negated &&
               !(is_in_set(name + 1) && name[2].count == SET_INTEGER)) {
        syntax_error(p, name, "%s is in use here, so use another name", symbol_name(name->name));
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

/* ---- Indices with no last value ---- */

static bool is_below_omega(const token *sign)
{
    return is_relation(sign, OP_LESS) &&
           (is_word(sign + 1, "w") || sign[1].kind == TOKEN_INFINITY) &&
           !starts_operand(sign + 2) && !is_sign(sign + 2);
}

bool sees_endless_range(const token *index)
{
    const token *sign = index + 1;
    return index->kind == TOKEN_NAME &&
           (is_relation(sign, OP_GREATER_EQUAL) || is_relation(sign, OP_GREATER) ||
            is_below_omega(sign) || is_in_set(sign));
}

/* Pushes the first value of an index over the set. Books differ on whether 0 is in ℕ. */
static bool push_first_of(parser *p, const token *set, const symbol *index)
{
    const number_set which = set->kind == TOKEN_NUMBER_SET ? (number_set)set->count : SET_NATURAL;
    if (which > SET_INTEGER) {
        fail(
            p->ctx, ONAG_UNSUPPORTED,
            "options and terms run along a sequence, and %s is none; as options, %s reaches as far",
            quote_tokens(p, set, set + 1), which >= SET_POSITIVE_RATIONAL ? "2^ℤ" : "ℤ");
        locate(p->ev, set->text);
    } else if (which == SET_INTEGER && (!p->in_braces || p->integer_index != NULL)) {
        syntax_error(p, set, "only an option runs over the integers, and with one index");
    } else if (which == SET_INTEGER) {
        p->integer_index = index;
    }
    push_integer(p, which == SET_POSITIVE);
    return which == SET_NATURAL;
}

bool parse_endless_range(parser *p, const symbol *index)
{
    const token *sign = advance(p);
    if (sign->kind == TOKEN_IN || sign->relation == OP_LESS) {
        return push_first_of(p, advance(p), index);
    }
    const origin start = here(p);
    parse_sum(p);
    if (sign->relation == OP_GREATER) {
        push_integer(p, 1);
        join_top(p, OP_ADD, sign);
        reduce_chain(p, start, NODE_SUM);
    }
    return false;
}

void reduce_for(parser *p, origin term, const symbol *index, bool is_conventional)
{
    reduce_named(p, term, NODE_FOR, index);
    if (!failed(p->ctx)) {
        top(p)->is_notation = is_conventional;
    }
}

/* for n >= START and the like, after the general term. */
static void parse_index_range(parser *p, origin term)
{
    const token *name = p->next + 1;
    if (!p->in_braces && !follows_sum(p, term.first)) {
        syntax_error(p, peek(p),
                     "an infinite sequence can only be an option, as in {n for n >= 0|}, or be "
                     "summed, as in sum(1/2^n for n >= 0)");
    } else if (name->kind == TOKEN_NAME && !sees_endless_range(name)) {
        syntax_error(p, name + 1,
                     "an index runs upwards, as in for n >= 0, or over a list, as in "
                     "for n in 0..9");
    }
    advance(p);
    /* In n ∈ ℤ, n > 0 the bound decides, whichever comes first. */
    const node *earlier = top(p);
    const bool is_repeated =
        earlier != NULL && earlier->kind == NODE_FOR && earlier->name == name->name;
    if (is_repeated && is_in_set(name + 1) && name[2].kind == TOKEN_NUMBER_SET &&
        name[2].count != SET_POSITIVE && name[2].count <= SET_INTEGER) {
        p->next += 3;
        return;
    }
    if (is_repeated && name[-3].kind == TOKEN_IN && name[-2].kind == TOKEN_NUMBER_SET) {
        p->stack[p->height - 1] = (node *)earlier->children[0];
        p->integer_index = p->integer_index == name->name ? NULL : p->integer_index;
    } else if (is_repeated) {
        syntax_error(p, name, "%s is named twice", symbol_name(name->name));
    }
    parse_variable(p);
    p->height = term.height + 1;
    const bool is_conventional = !failed(p->ctx) && parse_endless_range(p, name->name);
    reduce_for(p, term, name->name, is_conventional);
}

void parse_number_set(parser *p)
{
    const origin start = here(p);
    if (p->open_set != NULL || p->options_open == 0) {
        syntax_error(p, start.first, "%s stands once in an option, as in {%s | w}, or after 'in'",
                     quote_tokens(p, start.first, start.first + 1),
                     quote_tokens(p, start.first, start.first + 1));
    }
    p->open_set = advance(p);
    reduce_named(p, start, NODE_NAME, intern(p->ev, SET_INDEX));
    if (p->negated == intern(p->ev, SET_INDEX)) {
        reduce(p, start, NODE_NEGATE);
    }
}

static void parse_option_once(parser *p)
{
    const origin start = here(p);
    p->open_set = NULL;
    p->integer_index = NULL;
    parse_item(p);
    if (p->open_set != NULL && !failed(p->ctx)) {
        const symbol *index = intern(p->ev, SET_INDEX);
        reduce_for(p, start, index, push_first_of(p, p->open_set, index));
    }
    splice_set(p);
}

/* An option over ℤ is two over ℕ, so it is read again with its index negated. */
void parse_option(parser *p)
{
    const parser outer = *p;
    p->options_open++;
    if (p->negated != NULL && is_named(p->negated, SET_INDEX)) {
        p->negated = NULL;
    }
    parse_option_once(p);
    if (p->integer_index != NULL && outer.negated != NULL) {
        syntax_error(p, outer.next, "only one index at a time can run downwards");
    }
    if (p->integer_index != NULL && !failed(p->ctx)) {
        p->next = outer.next;
        p->after_run = outer.after_run;
        p->negated = p->integer_index;
        parse_option_once(p);
    }
    p->options_open--;
    p->open_set = outer.open_set;
    p->integer_index = outer.integer_index;
    p->negated = outer.negated;
}

/* ---- Items ---- */

bool sees_for(const parser *p)
{
    const token *item = peek(p);
    if (item->kind == TOKEN_FOR || !p->in_braces || item[1].kind != TOKEN_NAME) {
        return item->kind == TOKEN_FOR;
    }
    return item->kind == TOKEN_COLON
               ? item[2].kind == TOKEN_RELATION || item[2].kind == TOKEN_IN
               : item->kind == TOKEN_BARS && item->count == 1 &&
                     (item[2].kind == TOKEN_IN || sees_endless_range(item + 1));
}

/* A later index may follow a comma, as in {m/n : m ≥ 0, n ≥ 1}. */
static bool sees_index_range(const parser *p, bool is_first)
{
    const token *index = peek(p) + 1;
    return sees_for(p) ? index[1].kind == TOKEN_RELATION || sees_endless_range(index)
                       : !is_first && sees(p, TOKEN_COMMA) && sees_endless_range(index);
}

/* `for`, or the comma in `for x in A, y in B`. */
static bool sees_each(const parser *p)
{
    const token *item = peek(p);
    return sees_for(p) ||
           (item->kind == TOKEN_COMMA && item[1].kind == TOKEN_NAME && item[2].kind == TOKEN_IN);
}

/* The `if` of prove(CLAIM if CONDITION) and its like, after a claim that starts here. */
static bool sees_proviso(const parser *p, const token *claim)
{
    return sees(p, TOKEN_IF) && claim - p->first >= 2 && claim[-1].kind == TOKEN_OPEN_PARENTHESIS &&
           claim[-2].kind == TOKEN_NAME &&
           (is_named(claim[-2].name, "prove") || is_named(claim[-2].name, "check") ||
            is_named(claim[-2].name, "explain"));
}

void parse_item(parser *p)
{
    const origin start = here(p);
    parse_expression(p);
    if (sees_proviso(p, start.first)) {
        advance(p);
        parse_expression(p);
        move_top_to(p, start.height);
        reduce(p, start, NODE_FILTER);
        return;
    }
    if (!sees_for(p)) {
        return;
    }
    if (sees_index_range(p, true)) {
        const size_t nesting = p->nesting;
        while (sees_index_range(p, false) && descend(p)) {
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
