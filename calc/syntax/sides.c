/* The parser's rules for braces: their sides, and the bars between those. */
#include "calc/syntax/grammar.h"

#include "base/budget.h"
#include "calc/syntax/source.h"

void splice_set(parser *p)
{
    const node *set = top(p);
    if (set != NULL && set->kind == NODE_SIDE) {
        p->height--;
        for (size_t i = 0; i < set->count; i++) {
            push_node(p, (node *)set->children[i]);
        }
    }
}

static bool sees_bars(const parser *p)
{
    return sees(p, TOKEN_BARS) || sees(p, TOKEN_BROKEN_BAR);
}

static bool sees_end_of_side(const parser *p)
{
    return sees_bars(p) || sees(p, TOKEN_CLOSE_BRACE) || sees(p, TOKEN_CLOSE_PARENTHESIS) ||
           sees(p, TOKEN_END);
}

/* Some books mark an empty side, as in {·|0} or {-|0}. */
static void skip_placeholder(parser *p)
{
    if (accept(p, TOKEN_TIMES) || accept(p, TOKEN_DOT) || accept(p, TOKEN_MINUS)) {
        p->next -= !sees_end_of_side(p);
    }
}

/* The commas beside an ellipsis may be left out. */
static void parse_side(parser *p)
{
    const origin start = here(p);
    skip_placeholder(p);
    for (bool more = !sees_end_of_side(p); more;) {
        const origin item = here(p);
        const bool is_ellipsis = accept(p, TOKEN_ELLIPSIS);
        if (is_ellipsis) {
            reduce(p, item, NODE_ELLIPSIS);
        } else {
            parse_option(p);
        }
        more = accept(p, TOKEN_COMMA) || accept(p, TOKEN_UNION) || sees(p, TOKEN_ELLIPSIS) ||
               (is_ellipsis && !sees_end_of_side(p));
    }
    reduce(p, start, NODE_SIDE);
}

void parse_set(parser *p, token_kind closing)
{
    const bool was_in_braces = p->in_braces;
    p->in_braces = true;
    const token *opening = advance(p);
    parse_side(p);
    p->in_braces = was_in_braces;
    expect_closing(p, opening, closing);
}

static const char *quote_sides(const parser *p, const node *first, const node *last)
{
    return quote_text(p->ctx, first->text, last->text + last->length);
}

/* Pushes the game made of the sides from `first` to `last` on the stack. The longest run of bars
 * splits first; each side after the first has the length of the run before it in `bars`. */
static void split_sides(parser *p, const token *opening, size_t first, size_t last)
{
    size_t split = first + 1;
    size_t rival = 0;
    for (size_t i = split + 1; i <= last; i++) {
        if (p->stack[i]->bars > p->stack[split]->bars) {
            split = i;
            rival = 0;
        } else if (p->stack[i]->bars == p->stack[split]->bars && rival == 0) {
            rival = i;
        }
    }
    if (rival != 0) {
        const char *left = quote_sides(p, p->stack[first], p->stack[split - 1]);
        const char *middle = quote_sides(p, p->stack[split], p->stack[rival - 1]);
        const char *right = quote_sides(p, p->stack[rival], p->stack[last]);
        fail(p->ctx, ONAG_SYNTAX, "ambiguous: write {%s|{%s|%s}} or {{%s|%s}|%s}", left, middle,
             right, left, middle, right);
        locate(p->ev, p->stack[rival]->join_at);
    }
    const size_t bounds[2][2] = {{first, split - 1}, {split, last}};
    const origin game = {opening, p->height};
    for (size_t side = 0; side < 2 && stack_check(p->ctx); side++) {
        const origin part = {opening, p->height};
        if (bounds[side][0] == bounds[side][1]) {
            push_node(p, p->stack[bounds[side][0]]);
        } else {
            split_sides(p, opening, bounds[side][0], bounds[side][1]);
            reduce(p, part, NODE_SIDE);
        }
    }
    reduce(p, game, NODE_BRACES);
}

/* LaTeX's own braces, and those of w^{2} wherever it is written. */
static bool may_group(const parser *p, const token *opening)
{
    const token_kind before = opening > p->first ? opening[-1].kind : TOKEN_END;
    return *opening->text == '{' && (p->is_latex || before == TOKEN_CARET || before == TOKEN_LOWER);
}

/* The subscript of {1/n}_{n ≥ 1}, after the set. */
static void parse_family(parser *p, origin start)
{
    const token *opening = p->next + 1;
    const token *index = opening + 1;
    if (top(p)->count != 1 || opening->kind != TOKEN_OPEN_BRACE || !sees_endless_range(index) ||
        (index[2].kind == TOKEN_NUMBER_SET && index[2].count == SET_INTEGER)) {
        return;
    }
    splice_set(p);
    p->next = index;
    parse_variable(p);
    p->height = start.height + 1;
    const bool is_conventional = !failed(p->ctx) && parse_endless_range(p, index->name);
    expect_closing(p, opening, TOKEN_CLOSE_BRACE);
    reduce_for(p, start, index->name, is_conventional);
    reduce(p, start, NODE_SIDE);
}

void parse_braces(parser *p)
{
    const origin start = here(p);
    const bool was_in_braces = p->in_braces;
    p->in_braces = true;
    advance(p);
    parse_side(p);
    while (sees_bars(p)) {
        const token *bars = advance(p);
        parse_side(p);
        join_top(p, OP_ADD, bars);
        if (!failed(p->ctx)) {
            top(p)->bars = bars->count;
        }
    }
    p->in_braces = was_in_braces;
    expect_closing(p, start.first, TOKEN_CLOSE_BRACE);
    if (p->height == start.height + 1 && sees(p, TOKEN_LOWER)) {
        parse_family(p, start);
    }
    const node *last = top(p);
    if (last != NULL && p->height > start.height + 1) {
        split_sides(p, start.first, start.height, p->height - 1);
        move_top_to(p, start.height);
        p->height = start.height + 1;
    } else if (last != NULL && last->count == 1 && may_group(p, start.first) &&
               last->children[0]->kind != NODE_ELLIPSIS && last->children[0]->kind != NODE_FOR) {
        splice_set(p);
    }
    widen(p, start.first);
}
