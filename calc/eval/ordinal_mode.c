/* Cantor's arithmetic, which the operators have inside ord(...). */
#include "calc/eval/evaluator.h"

#include "base/budget.h"
#include "calc/value/term.h"

typedef onag_status ordinal_operation(onag_context *, onag_ordinal **, const onag_ordinal *,
                                      const onag_ordinal *);

/* Left and right division agree, and are no surprise, only when natural numbers divide exactly. */
static onag_status divide_exactly(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                                  const onag_ordinal *b)
{
    onag_ordinal *rest = NULL;
    const value remainder = take_ordinal(ctx, onag_ordinal_mod(ctx, &rest, a, b), &rest);
    if (!failed(ctx) &&
        (!onag_ordinal_is_finite(a) || onag_ordinal_term_count(remainder.ordinal) != 0)) {
        fail(ctx, ONAG_DOMAIN, "ordinals have no fractions; divide with div(a, b) and mod(a, b)");
    }
    return failed(ctx) ? finish(ctx) : onag_ordinal_div(ctx, out, a, b);
}

static value combine_terms(onag_context *ctx, operation op, value a, value b)
{
    static sequence_operation *const operations[] = {[OP_ADD] = onag_sequence_ordinal_add,
                                                     [OP_SUBTRACT] = onag_sequence_ordinal_sub,
                                                     [OP_MULTIPLY] = onag_sequence_ordinal_mul,
                                                     [OP_POWER] = onag_sequence_ordinal_pow};
    if (op == OP_DIVIDE) {
        fail(ctx, ONAG_UNSUPPORTED,
             "Cantor's division does not act on an index; write this outside ord(...)");
        return NO_VALUE;
    }
    return term_operation(ctx, operations[op], a, b);
}

static value combine(evaluator *ev, operation op, const char *at, value a, value b)
{
    static ordinal_operation *const operations[] = {[OP_ADD] = onag_ordinal_add,
                                                    [OP_SUBTRACT] = onag_ordinal_sub,
                                                    [OP_MULTIPLY] = onag_ordinal_mul,
                                                    [OP_DIVIDE] = divide_exactly,
                                                    [OP_POWER] = onag_ordinal_pow};
    if (failed(ev->ctx)) {
        return NO_VALUE;
    }
    onag_ordinal *out = NULL;
    const value result =
        a.kind == VALUE_TERM || b.kind == VALUE_TERM
            ? combine_terms(ev->ctx, op, a, b)
            : take_ordinal(ev->ctx, operations[op](ev->ctx, &out, a.ordinal, b.ordinal), &out);
    locate(ev, at);
    return result;
}

static value as_ordinal(evaluator *ev, const node *tree, value v)
{
    if (v.kind == VALUE_TERM) {
        return v;
    }
    if (is_symbolic(v)) {
        return fail_at(ev, tree, ONAG_UNSUPPORTED,
                       "Cantor's arithmetic does not act on an unknown; "
                       "write this outside ord(...)");
    }
    const value result = value_holding(ev->ctx, VALUE_ORDINAL, to_ordinal(ev->ctx, v));
    locate(ev, tree->at);
    return result;
}

static value operand(evaluator *ev, const node *tree)
{
    return as_ordinal(ev, tree, evaluate(ev, tree));
}

static bool is_associative(operation op)
{
    return op == OP_ADD || op == OP_MULTIPLY;
}

/* Children `first` to `end`, joined by one associative operation. Halving keeps a long sum from
 * copying its terms again for each summand. */
static value fold_halves(evaluator *ev, const node *tree, size_t first, size_t end)
{
    if (end - first == 1) {
        return operand(ev, tree->children[first]);
    }
    const size_t mark = pool_mark(ev->ctx);
    const size_t middle = first + (end - first) / 2;
    const node *joined = tree->children[middle];
    const value a = fold_halves(ev, tree, first, middle);
    const value b = failed(ev->ctx) ? NO_VALUE : fold_halves(ev, tree, middle, end);
    return value_keep(ev->ctx, mark, combine(ev, joined->join, joined->join_at, a, b));
}

static value fold(evaluator *ev, const node *tree)
{
    const size_t mark = pool_mark(ev->ctx);
    value result = operand(ev, tree->children[0]);
    for (size_t first = 1, end = 2; first < tree->count && !failed(ev->ctx); first = end++) {
        const node *joined = tree->children[first];
        while (is_associative(joined->join) && end < tree->count &&
               is_associative(tree->children[end]->join)) {
            end++;
        }
        const value next = fold_halves(ev, tree, first, end);
        result =
            value_keep(ev->ctx, mark, combine(ev, joined->join, joined->join_at, result, next));
    }
    return result;
}

static value ordinal_arithmetic(evaluator *ev, const node *tree)
{
    if (tree->kind == NODE_SUM || tree->kind == NODE_PRODUCT) {
        return fold(ev, tree);
    }
    if (tree->kind == NODE_POWER) {
        const value base = operand(ev, tree->children[0]);
        return combine(ev, OP_POWER, tree->at, base, operand(ev, tree->children[1]));
    }
    if (tree->kind == NODE_NEGATE) {
        return as_ordinal(ev, tree, negate(ev, operand(ev, tree->children[0])));
    }
    return evaluate_braces(ev, tree);
}

const mode ordinal_mode = {.arithmetic = ordinal_arithmetic,
                           .reach = REACH_ORDINAL_CALLS,
                           .beyond = &watched_mode,
                           .is_cantors = true};

/* ---- Where Cantor's operations may be expected, and do not apply ---- */

static value watched_arithmetic(evaluator *ev, const node *tree)
{
    /* It watches nothing, or each level of calls would double the work. */
    static const mode trial_mode = {.arithmetic = ordinal_arithmetic, .reach = REACH_ORDINAL_CALLS};
    onag_context *ctx = ev->ctx;
    const value natural = plain_mode.arithmetic(ev, tree);
    if (natural.kind != VALUE_NUMBER ||
        (tree->kind != NODE_SUM && tree->kind != NODE_PRODUCT && tree->kind != NODE_POWER)) {
        return natural;
    }
    const size_t mark = pool_mark(ctx);
    if (!number_has_class(ctx, natural.number, ONAG_FINITE)) {
        const value cantor = evaluate_in(ev, &trial_mode, tree);
        if (holds(ev, OP_UNEQUAL, natural, cantor)) {
            const char *written = node_quote(ctx, tree);
            add_note(ev, "%s is %s here, but ord(%s) is %s", written, value_quote(ctx, natural),
                     written, value_quote(ctx, cantor));
        }
    }
    withdraw_trial(ev);
    pool_drain(ctx, mark);
    return natural;
}

const mode watched_mode = {
    .arithmetic = watched_arithmetic, .beyond = &watched_mode, .is_watched = true};

void warn_of_leaving_ord(evaluator *ev, const node *tree)
{
    if (plain_reading(ev)->is_watched && !failed(ev->ctx)) {
        const size_t mark = pool_mark(ev->ctx);
        evaluate_in(ev, &watched_mode, tree);
        withdraw_trial(ev);
        pool_drain(ev->ctx, mark);
    }
}

/* ---- Results ---- */

/* A list may hold anything, but the ordinals in it print as ordinals. */
static value with_ordinals(evaluator *ev, value v)
{
    onag_context *ctx = ev->ctx;
    bool is_ordinal = false;
    if (v.kind == VALUE_NUMBER &&
        succeeded(ctx, onag_number_is(ctx, &is_ordinal, v.number, ONAG_ORDINAL)) && is_ordinal) {
        return value_holding(ctx, VALUE_ORDINAL, to_ordinal(ctx, v));
    }
    if (v.kind != VALUE_LIST) {
        return failed(ctx) ? NO_VALUE : v;
    }
    value_list *items = value_list_new(ctx);
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; i < list_length(v) && stack_check(ctx); i++) {
        value_list_push(ctx, items, with_ordinals(ev, list_item(ctx, v, i)));
        pool_drain(ctx, mark);
    }
    return value_of_list(ctx, items);
}

value evaluate_ordinal(evaluator *ev, const node *tree)
{
    const value v = evaluate_in(ev, &ordinal_mode, tree);
    if (v.kind == VALUE_LIST) {
        return with_ordinals(ev, v);
    }
    return stands_for_game(v) || is_symbolic(v) ? as_ordinal(ev, tree, v) : v;
}
