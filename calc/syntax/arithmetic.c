/* The parser's rules for arithmetic, from the tightest operator to the loosest. */
#include "calc/syntax/grammar.h"

/* ---- Stars and carets, which are operators or infinitesimals ---- */

static bool is_double_star(const token *item)
{
    return item->kind == TOKEN_STAR && *item->text == '*' && is_attached(item + 1, TOKEN_STAR);
}

/* Books and CGSuite write 2 + over as 2over, and a multiple of over is only over. */
static bool sees_loopy_suffix(parser *p)
{
    const token *name = peek(p);
    return name > p->first && is_numeral(name - 1) && !name->follows_space &&
           (is_free_word(p, name, "over") || is_free_word(p, name, "under"));
}

/* Whether a run of arrows and stars starts here that is added to what came before, as in 1* and
 * 1/2^. Spacing tells 1* - 1 from 2*-1. */
static bool sees_suffix(parser *p)
{
    const token *run = peek(p);
    if (run->kind == TOKEN_NAME) {
        return sees_loopy_suffix(p);
    }
    if (run == p->after_run || run->kind == TOKEN_UP || run->kind == TOKEN_DOWN) {
        return run != p->after_run;
    }
    const bool is_typed = *run->text == '*' || *run->text == '^';
    if ((run->kind != TOKEN_STAR && run->kind != TOKEN_CARET) || (run->follows_space && is_typed)) {
        return false;
    }
    if ((*run->text == '\\' && !run->follows_space) ||
        (run > p->first && is_numeral(run - 1) && starts_uptimal(run)) ||
        (run->kind == TOKEN_CARET &&
         (is_attached(run + 1, TOKEN_CARET) || is_attached(run + 1, TOKEN_STAR)))) {
        return true;
    }
    if (run[1].kind == TOKEN_BARS && run[1].count == 1 && !p->in_braces && !run[2].follows_space) {
        return !starts_operand(run + 2) && !is_sign(run + 2); /* 2*|x| */
    }
    return is_sign(run + 1) ? run[2].follows_space : !starts_operand(run + 1);
}

/* 1*+1 is a product with +1, or a sum with 1*. */
static void refuse_plus_after(parser *p, const token *first, const token *sign)
{
    if ((sign->kind == TOKEN_STAR || sign->kind == TOKEN_CARET) && !sign->follows_space &&
        sign != p->after_run && sign[1].kind == TOKEN_PLUS && sign[2].kind != TOKEN_LOWER) {
        const char *before = quote_tokens(p, first, sign + 1);
        p->next = sign + 2;
        parse_unary(p);
        const char *after = quote_tokens(p, sign + 2, p->next);
        syntax_error(p, sign, "ambiguous: write %s + %s or %s(%s)", before, after, before, after);
    }
}

/* 2^3* is a power plus star, or a number plus three ups plus star. */
static void refuse_count_before_star(parser *p, const token *first)
{
    const token *star = peek(p);
    if (star->kind == TOKEN_STAR && star - first >= 3 && is_attached(star - 1, TOKEN_INTEGER) &&
        is_attached(star - 2, TOKEN_CARET) && !p->is_latex) {
        syntax_error(p, star, "ambiguous: write %s + * or %s + %s", quote_tokens(p, first, star),
                     quote_tokens(p, first, star - 2), quote_tokens(p, star - 2, star + 1));
    }
}

/* ---- Arithmetic ---- */

static void reduce_power(parser *p, origin start, const token *sign)
{
    join_top(p, OP_POWER, sign);
    node *power = reduce(p, start, NODE_POWER);
    if (power != NULL) {
        power->at = sign->text;
    }
}

/* Nobody raises to the power 1 on purpose, so w^1/2 was meant as a root. */
static void warn_of_split_exponent(parser *p, const token *base, const token *exponent)
{
    const token *one = exponent + (exponent->kind == TOKEN_MINUS);
    const token *slash = peek(p);
    if (one + 1 == slash && one->length == 1 && *one->text == '1' &&
        is_attached(slash, TOKEN_SLASH)) {
        const bool is_short = is_numeral(slash + 1) || slash[1].kind == TOKEN_NAME;
        const char *raised = quote_tokens(p, base, exponent);
        const char *above = quote_tokens(p, exponent, slash);
        const char *below = is_short ? quote_tokens(p, slash + 1, slash + 2) : "(...)";
        add_note(p->ev, "read as (%s%s)/%s; write %s(%s/%s) for a root", raised, above, below,
                 raised, above, below);
    }
}

static void parse_power(parser *p)
{
    const origin start = here(p);
    parse_postfix(p);
    const token *sign = peek(p);
    if (is_raised_degree(sign) && !sign->follows_space) {
        const char *base = quote_tokens(p, start.first, sign);
        const char *degree = quote_tokens(p, sign, sign + 4);
        syntax_error(p, sign, "ambiguous: write %s%s*√x or %s*%s√x", base, degree, base, degree);
    } else if (sign->kind == TOKEN_RAISE && !is_raised_degree(sign)) {
        advance(p);
        parse_group(p, TOKEN_CLOSE_PARENTHESIS);
        reduce_power(p, start, sign);
    } else if (is_double_star(sign) || (sign->kind == TOKEN_CARET && !sees_suffix(p))) {
        refuse_plus_after(p, start.first, sign);
        p->next += is_double_star(sign);
        advance(p);
        const token *exponent = peek(p);
        parse_unary(p);
        warn_of_split_exponent(p, start.first, exponent);
        reduce_power(p, start, sign);
    }
}

static void parse_radical(parser *p)
{
    const origin start = here(p);
    if (accept(p, TOKEN_RAISE)) {
        parse_group(p, TOKEN_CLOSE_PARENTHESIS);
    } else if (peek(p)->count != 2) {
        push_integer(p, (long)peek(p)->count);
    }
    advance(p);
    parse_unary(p);
    reduce_root(p, start);
}

/* The operand is a whole product, so that +-1/8 is a switch between eighths. */
static void parse_switch(parser *p)
{
    const origin start = here(p);
    advance(p);
    parse_product(p);
    splice_set(p);
    reduce(p, start, NODE_SWITCH);
}

void parse_unary(parser *p)
{
    const origin start = here(p);
    const token *first = descend(p) ? peek(p) : p->end;
    const bool is_subscripted = first[1].kind == TOKEN_LOWER;
    if (first->kind == TOKEN_PLUS_MINUS) {
        parse_switch(p);
    } else if (is_sign(first) && !is_subscripted) {
        advance(p);
        parse_unary(p);
        if (first->kind == TOKEN_MINUS) {
            reduce(p, start, NODE_NEGATE);
        }
    } else if (first->kind == TOKEN_RADICAL || is_raised_degree(first)) {
        parse_radical(p);
    } else if (is_prefix_function(p, first)) {
        parse_prefix_function(p);
    } else if (!failed(p->ctx) && !parse_binder(p)) {
        parse_power(p);
    }
    p->nesting--;
}

/* ⊗ is the field's product even under ord, which does not reach into a call. */
static void reduce_natural_product(parser *p, origin start)
{
    add_note(p->ev, "read the circled times as the natural product, which is *; the nim product is "
                    "nim_mul(a, b)");
    if (p->has_ord && descend(p)) {
        node *last = p->stack[--p->height];
        reduce_chain(p, start, NODE_PRODUCT);
        push_node(p, last);
        reduce(p, start, NODE_LIST);
        reduce_builtin(p, start, "product");
    }
}

void parse_product(parser *p)
{
    const size_t nesting = p->nesting;
    const origin start = here(p);
    const token *factor = start.first;
    operation join = OP_MULTIPLY;
    for (parse_unary(p); !sees_suffix(p);) {
        const token *sign = peek(p);
        if (sign->kind == TOKEN_STAR || sign->kind == TOKEN_TIMES || sign->kind == TOKEN_SLASH) {
            refuse_plus_after(p, start.first, sign);
            advance(p);
        } else if (!starts_operand(sign) || sign->kind == TOKEN_CARET || sign->kind == TOKEN_UP ||
                   sign->kind == TOKEN_DOWN) {
            break;
        } else {
            check_juxtaposition(p, start.first, factor, join);
        }
        join = sign->kind == TOKEN_SLASH ? OP_DIVIDE : OP_MULTIPLY;
        factor = peek(p);
        parse_unary(p);
        join_top(p, join, sign);
        if (sign->kind == TOKEN_TIMES && sign->count == NATURAL_TIMES) {
            reduce_natural_product(p, start);
        }
    }
    p->nesting = nesting;
    reduce_chain(p, start, NODE_PRODUCT);
}

static void parse_suffix(parser *p, const token *term)
{
    const token *run = peek(p);
    refuse_count_before_star(p, term);
    (run->kind == TOKEN_NAME ? parse_primary : parse_run)(p);
    join_top(p, OP_ADD, run);
    const char *whole = quote_tokens(p, term, p->next);
    if (sees(p, TOKEN_DOT) || sees(p, TOKEN_SLASH) || sees(p, TOKEN_TIMES) || sees(p, TOKEN_STAR)) {
        syntax_error(p, peek(p), "%s is a sum, so write (%s) here", whole, whole);
    }
    if (run->kind != TOKEN_STAR && term > p->first && term[-1].kind == TOKEN_MINUS) {
        add_note(p->ev,
                 run->kind == TOKEN_NAME
                     ? "in - %s only the number is subtracted; write - (%s) to subtract it all"
                     : "in - %s the arrows are added; write - (%s) to subtract them",
                 whole, whole);
    }
}

/* 10^ - 3 is a sum of games, which it is unlikely to mean unless the last term is a game too. */
static void warn_of_spaced_exponent(parser *p, const token *base, const token *minus)
{
    if (!failed(p->ctx) && minus->kind == TOKEN_MINUS && minus - base >= 2 &&
        minus == p->after_run && is_attached(minus - 1, TOKEN_CARET) &&
        minus[-2].kind != TOKEN_CARET && !sees_suffix(p)) {
        const char *raised = quote_tokens(p, base, minus);
        add_note(p->ev, "read %s as %s plus up; write %s-%s for a power", raised,
                 quote_tokens(p, base, minus - 1), raised, quote_tokens(p, minus + 1, p->next));
    }
}

void parse_sum(parser *p)
{
    const origin start = here(p);
    const size_t nesting = p->nesting;
    const token *term = start.first;
    bool has_dots = false;
    for (parse_product(p);;) {
        const bool has_suffix = sees_suffix(p);
        if (has_suffix) {
            parse_suffix(p, term);
        }
        const token *sign = peek(p);
        if (sign->kind == TOKEN_NIM_PLUS) {
            descend(p);
            reduce_chain(p, start, NODE_SUM);
        } else if (!is_sign(sign)) {
            break;
        }
        /* A switch and a tiny keep their signs. */
        const bool is_own_sign = sign->kind == TOKEN_PLUS_MINUS || sign[1].kind == TOKEN_LOWER;
        p->next += !is_own_sign;
        const token *const previous = term;
        term = peek(p);
        if (sees(p, TOKEN_ELLIPSIS)) {
            has_dots = true;
            const origin dots = here(p);
            advance(p);
            reduce(p, dots, NODE_ELLIPSIS);
        } else {
            parse_product(p);
        }
        if (has_suffix) {
            warn_of_spaced_exponent(p, previous, sign);
        }
        join_top(p, sign->kind == TOKEN_MINUS && !is_own_sign ? OP_SUBTRACT : OP_ADD, sign);
        if (sign->kind == TOKEN_NIM_PLUS) {
            reduce_builtin(p, start, "nim_add");
        } else if (sign->kind == TOKEN_PLUS_MINUS && *sign->text == '+') {
            const char *operand = quote_tokens(p, sign + 1, p->next);
            add_note(p->ev, "read +-%s as a switch; write + -%s to subtract", operand, operand);
        }
    }
    p->nesting = nesting;
    reduce_chain(p, start, NODE_SUM);
    if (has_dots) {
        reduce(p, start, NODE_ENDLESS_SUM);
    }
}

/* G & H, the sides of a loopy game. */
void parse_sides(parser *p)
{
    const origin start = here(p);
    parse_sum(p);
    if (accept(p, TOKEN_AMPERSAND)) {
        if (sees(p, TOKEN_AMPERSAND)) {
            syntax_error(p, p->next - 1, "for &&, write 'and'");
        }
        parse_sum(p);
        reduce_builtin(p, start, "sided");
    }
}
