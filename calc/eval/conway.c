#include "calc/eval/conway.h"

#include "base/budget.h"
#include "calc/eval/braces.h"
#include "calc/eval/call.h"

enum { MAX_REPEATED_FACTORS = 10000 };

static value evaluate_plainly(evaluator *ev, const node *tree)
{
    return evaluate_in(ev, &plain_mode, tree);
}

static bool keeps_moves(const evaluator *ev, value v)
{
    return ev->mode == &play_mode && v.kind == VALUE_POSITION;
}

static value negative_of(evaluator *ev, value x)
{
    return keeps_moves(ev, x) ? negate(ev, x) : conway_negative(ev, x);
}

static value sum_of(evaluator *ev, value x, value y)
{
    onag_context *ctx = ev->ctx;
    if (keeps_moves(ev, x) || keeps_moves(ev, y)) {
        return operate(ev, OP_ADD, value_holding(ctx, VALUE_POSITION, to_position(ctx, x)),
                       value_holding(ctx, VALUE_POSITION, to_position(ctx, y)));
    }
    return conway_sum(ev, x, y);
}

bool is_unary_call(const evaluator *ev, const node *tree, const char *name)
{
    return tree->kind == NODE_CALL && tree->count == 1 && !has_meaning(ev, tree->name) &&
           find_builtin(symbol_name(tree->name)) == find_builtin(name);
}

/* ---- Sums ---- */

bool is_suffix(const node *term)
{
    return term->kind == NODE_ARROWS && term->join_at == term->text;
}

static const value_list *evaluate_terms(evaluator *ev, const node *sum)
{
    value_list *terms = value_list_new(ev->ctx);
    for (size_t i = 0; i < sum->count && !failed(ev->ctx); i++) {
        const node *written = sum->children[i];
        value term;
        if (i + 1 < sum->count && is_suffix(sum->children[i + 1])) {
            term = evaluate_plainly(ev, written);
            term = written->join == OP_SUBTRACT ? negate(ev, term) : term;
            term = operate(ev, OP_ADD, term, evaluate(ev, sum->children[++i]));
        } else {
            term = evaluate(ev, written);
            term = written->join == OP_SUBTRACT ? negative_of(ev, term) : term;
        }
        locate(ev, written->at);
        value_list_push(ev->ctx, terms, term);
    }
    return failed(ev->ctx) ? NULL : terms;
}

/* Sums of forms are associative, so a long one can be a shallow tree. */
static value add_terms(evaluator *ev, const value *terms, size_t count)
{
    if (count == 1 || !budget_poll(ev->ctx)) {
        return terms[0];
    }
    const size_t mark = pool_mark(ev->ctx);
    const size_t half = (count + 1) / 2;
    const value first = add_terms(ev, terms, half);
    return value_keep(ev->ctx, mark, sum_of(ev, first, add_terms(ev, terms + half, count - half)));
}

static value evaluate_sum(evaluator *ev, const node *tree)
{
    const value_list *terms = evaluate_terms(ev, tree);
    return terms == NULL ? NO_VALUE : add_terms(ev, terms->items, terms->count);
}

/* ---- Products ---- */

size_t leading_factors(const node *product)
{
    size_t count = product->count;
    while (count > 1 && product->children[count - 1]->join != OP_DIVIDE) {
        count--;
    }
    return count;
}

value leading_operand(evaluator *ev, const node *product)
{
    const size_t count = leading_factors(product);
    if (count == 1) {
        return evaluate(ev, product->children[0]);
    }
    value quotient = evaluate_plainly(ev, product->children[0]);
    for (size_t i = 1; i < count && !failed(ev->ctx); i++) {
        const node *factor = product->children[i];
        quotient = operate(ev, factor->join, quotient, evaluate_plainly(ev, factor));
        locate(ev, factor->join_at);
    }
    return quotient;
}

static value multiply_factors(evaluator *ev, const node *tree, size_t count)
{
    value product = leading_operand(ev, tree);
    for (size_t i = leading_factors(tree); i < count && !failed(ev->ctx); i++) {
        product = conway_product(ev, product, evaluate(ev, tree->children[i]));
        locate(ev, tree->children[i]->join_at);
    }
    return product;
}

bool is_repeated_product(evaluator *ev, size_t *factors, const node *power)
{
    onag_context *ctx = ev->ctx;
    const value exponent = value_plain(ctx, evaluate_plainly(ev, power->children[1]));
    bool is_integer = false;
    if (exponent.kind != VALUE_NUMBER ||
        !succeeded(ctx, onag_number_is(ctx, &is_integer, exponent.number, ONAG_INTEGER)) ||
        !is_integer || holds(ev, OP_LESS, exponent, value_long(ctx, 0))) {
        return false;
    }
    *factors = to_count(ctx, exponent);
    if (*factors > MAX_REPEATED_FACTORS) {
        fail_at(ev, power, ONAG_LIMIT, "past the limit of %d factors for a power of a form",
                MAX_REPEATED_FACTORS);
    }
    return !failed(ctx);
}

static value repeat_factor(evaluator *ev, value base, size_t factors)
{
    value product = factors == 0 ? value_long(ev->ctx, 1) : base;
    for (size_t i = 1, mark = pool_mark(ev->ctx); i < factors && budget_poll(ev->ctx); i++) {
        product = value_keep(ev->ctx, mark, conway_product(ev, product, base));
    }
    return product;
}

static value evaluate_power(evaluator *ev, const node *tree)
{
    size_t factors = 0;
    return is_repeated_product(ev, &factors, tree)
               ? repeat_factor(ev, evaluate(ev, tree->children[0]), factors)
               : evaluate_plainly(ev, tree);
}

/* ---- Braces ---- */

static value_list *negate_each(evaluator *ev, const value_list *options)
{
    value_list *negatives = value_list_new(ev->ctx);
    for (size_t i = 0; !failed(ev->ctx) && i < options->count; i++) {
        value_list_push(ev->ctx, negatives, conway_negative(ev, options->items[i]));
    }
    return failed(ev->ctx) ? NULL : negatives;
}

/* NO_VALUE, with no failure, unless the options are all short or all numbers. */
static value written_form(evaluator *ev, const node *tree)
{
    braces written = read_braces(ev, tree);
    if (failed(ev->ctx) || !list_finite_runs(ev, &written)) {
        return failed(ev->ctx) ? NO_VALUE : braces_cut(ev, &written);
    }
    const value_list *left = written.options[ONAG_LEFT];
    return form_with_options(
        ev, left, tree->kind == NODE_SWITCH ? negate_each(ev, left) : written.options[ONAG_RIGHT]);
}

/* A game such as {w|w} has no form here, and stands as its value. */
static value evaluate_written(evaluator *ev, const node *tree)
{
    const value form = written_form(ev, tree);
    if (form.kind == VALUE_FORM || failed(ev->ctx) ||
        (form.kind == VALUE_CUT && value_plain(ev->ctx, form).kind == VALUE_NUMBER)) {
        return form;
    }
    withdraw(ev, ONAG_UNSUPPORTED);
    const value plain = evaluate_plainly(ev, tree);
    return plain.kind == VALUE_MIXED
               ? plain
               : fail_at(ev, tree, ONAG_UNSUPPORTED,
                         "a form with options of infinite birthday must be a cut of numbers");
}

/* ---- The modes ---- */

static value conway_arithmetic(evaluator *ev, const node *tree)
{
    switch (tree->kind) {
    case NODE_SUM:
        return evaluate_sum(ev, tree);
    case NODE_PRODUCT:
        return multiply_factors(ev, tree, tree->count);
    case NODE_POWER:
        return evaluate_power(ev, tree);
    case NODE_NEGATE:
        return negative_of(ev, evaluate(ev, tree->children[0]));
    default:
        return evaluate_written(ev, tree);
    }
}

const mode conway_mode = {conway_arithmetic, REACH_NO_CALLS};
const mode claim_mode = {conway_arithmetic, REACH_ALL_CALLS};
const mode play_mode = {conway_arithmetic, REACH_NO_CALLS};

bool split_operation(evaluator *ev, operation *op, value operands[2], const node *tree)
{
    size_t factors = 0;
    *op = tree->kind == NODE_SUM ? OP_ADD : OP_MULTIPLY;
    if (tree->kind == NODE_SUM) {
        const value_list *terms = evaluate_terms(ev, tree);
        if (terms == NULL || terms->count == 1) {
            return false;
        }
        operands[0] = add_terms(ev, terms->items, terms->count - 1);
        operands[1] = terms->items[terms->count - 1];
    } else if (tree->kind == NODE_PRODUCT && leading_factors(tree) < tree->count) {
        operands[0] = multiply_factors(ev, tree, tree->count - 1);
        operands[1] = evaluate(ev, tree->children[tree->count - 1]);
    } else if (tree->kind == NODE_POWER && is_repeated_product(ev, &factors, tree) && factors > 1) {
        operands[1] = evaluate(ev, tree->children[0]);
        operands[0] = repeat_factor(ev, operands[1], factors - 1);
    } else {
        return false;
    }
    return !failed(ev->ctx);
}
