#include "calc/eval/conway.h"

#include "base/budget.h"
#include "calc/eval/braces.h"
#include "calc/eval/call.h"
#include "calc/syntax/source.h"
#include "calc/value/kind.h"
#include "calc/value/loopy.h"

enum { MAX_REPEATED_FACTORS = 10000 };

static value evaluate_plainly(evaluator *ev, const node *tree)
{
    return evaluate_in(ev, &plain_mode, tree);
}

bool is_position(value v)
{
    v = value_meant(v);
    return kind_of(v)->position != NULL && kind_of(v)->plain != NULL && v.kind != VALUE_FORM;
}

static bool keeps_moves(const evaluator *ev, value v)
{
    return ev->mode->keeps_moves && is_position(v);
}

value with_moves(evaluator *ev, value v)
{
    onag_context *ctx = ev->ctx;
    onag_form form = {0};
    return keeps_moves(ev, v)
               ? take_form(ctx, onag_position_to_form(ctx, &form, to_position(ctx, v)), &form)
               : v;
}

/* A misère form has its own arithmetic, which loses nothing that play could show. */
static bool needs_no_forms(const evaluator *ev, value x, value y)
{
    const bool are_numbers = (x.kind == VALUE_NUMBER || x.kind == VALUE_ORDINAL) &&
                             (y.kind == VALUE_NUMBER || y.kind == VALUE_ORDINAL);
    return x.kind == VALUE_MISERE || y.kind == VALUE_MISERE ||
           (are_numbers && ev->mode == &impartial_mode);
}

static value product_of(evaluator *ev, value x, value y)
{
    if (needs_no_forms(ev, x, y)) {
        return operate(ev, OP_MULTIPLY, x, y);
    }
    return conway_product(ev, with_moves(ev, x), with_moves(ev, y));
}

static value negative_of(evaluator *ev, value x)
{
    return keeps_moves(ev, x) || needs_no_forms(ev, x, x) ? negate(ev, x) : conway_negative(ev, x);
}

static value sum_of(evaluator *ev, value x, value y)
{
    onag_context *ctx = ev->ctx;
    if (needs_no_forms(ev, x, y)) {
        return operate(ev, OP_ADD, x, y);
    }
    if (keeps_moves(ev, x) || keeps_moves(ev, y)) {
        return operate(ev, OP_ADD, value_holding(ctx, VALUE_POSITION, to_position(ctx, x)),
                       value_holding(ctx, VALUE_POSITION, to_position(ctx, y)));
    }
    return conway_sum(ev, x, y);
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

static bool is_signed_numeral(const node *factor)
{
    return (factor->kind == NODE_NEGATE ? factor->children[0] : factor)->kind == NODE_NUMERAL;
}

/* The end of the fraction of numerals that starts at this factor, or else of the factor. */
static size_t fraction_end(const node *product, size_t first)
{
    size_t end = first + 1;
    while (end < product->count && product->children[end]->join == OP_DIVIDE &&
           is_signed_numeral(product->children[first]) &&
           is_signed_numeral(product->children[end])) {
        end++;
    }
    return end;
}

size_t operand_end(const node *product, size_t first)
{
    size_t end = fraction_end(product, first);
    /* Any other divisor makes a constant of all that comes before it. */
    for (size_t i = end; first == 0 && i < product->count; i = fraction_end(product, i)) {
        end = product->children[i]->join == OP_DIVIDE ? fraction_end(product, i) : end;
    }
    return end;
}

/* Whoever writes w*1/w may well mean the product with 1/w. */
static void warn_of_absorbed_product(evaluator *ev, const node *product, size_t divisor)
{
    const node *above = product->children[divisor - 1];
    const node *below = product->children[divisor];
    if (divisor > 1 && above->join == OP_MULTIPLY && below->join == OP_DIVIDE &&
        is_signed_numeral(above) && !is_signed_numeral(below)) {
        add_note(ev,
                 "%s is a quotient, so no forms are multiplied in it; write (%s/%s) as a factor",
                 quote_text(ev->ctx, product->children[0]->text, below->text + below->length),
                 node_quote(ev->ctx, above), node_quote(ev->ctx, below));
    }
}

value product_operand(evaluator *ev, const node *product, size_t first)
{
    const size_t end = operand_end(product, first);
    if (end == first + 1) {
        return evaluate(ev, product->children[first]);
    }
    value quotient = evaluate_plainly(ev, product->children[first]);
    for (size_t i = first + 1; i < end && !failed(ev->ctx); i++) {
        const node *factor = product->children[i];
        warn_of_absorbed_product(ev, product, i);
        quotient = operate(ev, factor->join, quotient, evaluate_plainly(ev, factor));
        locate(ev, factor->join_at);
    }
    return quotient;
}

/* The operands that start before the factor at `end`. */
static value multiply_factors(evaluator *ev, const node *tree, size_t end)
{
    value product = product_operand(ev, tree, 0);
    for (size_t i = operand_end(tree, 0); i < end && !failed(ev->ctx); i = operand_end(tree, i)) {
        product = product_of(ev, product, product_operand(ev, tree, i));
        locate(ev, tree->children[i]->join_at);
    }
    return product;
}

static size_t last_operand(const node *product)
{
    size_t first = 0;
    while (operand_end(product, first) < product->count) {
        first = operand_end(product, first);
    }
    return first;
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
        product = value_keep(ev->ctx, mark, product_of(ev, product, base));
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
        const value option = options->items[i];
        value_list_push(ev->ctx, negatives,
                        option.kind == VALUE_PASS ? option : conway_negative(ev, option));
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
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT && ev->mode->keeps_moves; player++) {
        const value_list *options = written.options[player];
        written.options[player] = value_list_new(ev->ctx);
        for (size_t i = 0; i < options->count && !failed(ev->ctx); i++) {
            value_list_push(ev->ctx, written.options[player], with_moves(ev, options->items[i]));
        }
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
    return plain.kind == VALUE_MIXED || is_loopy(plain)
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

const mode conway_mode = {.arithmetic = conway_arithmetic, .builds_forms = true};
const mode claim_mode = {
    .arithmetic = conway_arithmetic, .reach = REACH_ALL_CALLS, .builds_forms = true};
const mode impartial_mode = {
    .arithmetic = conway_arithmetic, .builds_forms = true, .keeps_moves = true};
const mode play_mode = {.arithmetic = conway_arithmetic, .builds_forms = true, .keeps_moves = true};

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
    } else if (tree->kind == NODE_PRODUCT && last_operand(tree) > 0) {
        operands[0] = multiply_factors(ev, tree, last_operand(tree));
        operands[1] = product_operand(ev, tree, last_operand(tree));
    } else if (tree->kind == NODE_POWER && is_repeated_product(ev, &factors, tree) && factors > 1) {
        operands[1] = evaluate(ev, tree->children[0]);
        operands[0] = repeat_factor(ev, operands[1], factors - 1);
    } else {
        return false;
    }
    return !failed(ev->ctx);
}
