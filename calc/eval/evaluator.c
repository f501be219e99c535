#include "calc/eval/evaluator.h"
#include "calc/eval/conway.h"

#include "base/bignum.h"
#include "base/budget.h"
#include "calc/eval/call.h"
#include "calc/eval/dots.h"
#include "calc/eval/function.h"
#include "calc/eval/suggest.h"
#include "calc/syntax/source.h"

#include <stdarg.h>
#include <string.h>

/* ---- Errors ---- */

static const char *node_end(const node *tree)
{
    return tree->text + tree->length;
}

/* Places the failure of a node. One that points at a child, or at the sign before a child, ends
 * where that child does. */
static void locate_within(evaluator *ev, const node *tree)
{
    locate_part(ev, tree->at, node_end(tree));
    for (size_t i = 0; i < tree->count && ev->error_end == NULL && ev->call_depth == 0; i++) {
        const node *child = tree->children[i];
        if (child->at == ev->error_at || child->join_at == ev->error_at) {
            ev->error_end = node_end(child);
        }
    }
    if (ev->error_end == NULL && ev->error_at == tree->at) {
        ev->error_end = node_end(tree);
    }
}

value fail_at(evaluator *ev, const node *tree, onag_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fail_at_place(ev, tree->at, node_end(tree), status, format, arguments);
    va_end(arguments);
    return NO_VALUE;
}

/* ---- Names ---- */

value look_up(const evaluator *ev, const symbol *name)
{
    if (is_constant(name)) {
        if (name->global.kind == VALUE_NONE) {
            set_global(ev->ctx, name, name->constant(ev->ctx));
        }
        return name->global;
    }
    for (const binding *local = ev->locals; local != NULL; local = local->outer) {
        if (local->name == name) {
            return local->value;
        }
    }
    return ev->function != NULL ? captured_value(ev->function, name) : name->global;
}

bool names_builtin_constant(const symbol *name)
{
    return name->builtin != NULL && name->builtin->most == 0;
}

bool has_meaning(const evaluator *ev, const symbol *name)
{
    return is_constant(name) || look_up(ev, name).kind != VALUE_NONE;
}

/* ---- Nodes ---- */

static value evaluate_name(evaluator *ev, const node *tree)
{
    const value found = look_up(ev, tree->name);
    if (found.kind != VALUE_NONE) {
        return found;
    }
    return names_builtin_constant(tree->name) ? evaluate_call(ev, tree) : refuse_name(ev, tree);
}

static void evaluate_integer(evaluator *ev, mpz_t out, const node *tree)
{
    to_integer(ev->ctx, out, evaluate(ev, tree));
    locate(ev, tree->at);
}

/* The nimber of an infinite size; or NO_VALUE, with the size in `finite`. */
static value infinite_heap(onag_context *ctx, mpz_t finite, value size)
{
    size = value_plain(ctx, size);
    if (size.kind != VALUE_NUMBER || number_has_class(ctx, size.number, ONAG_FINITE)) {
        to_integer(ctx, finite, size);
        return NO_VALUE;
    }
    onag_mixed *m = NULL;
    return take_mixed(ctx, onag_mixed_from_heap(ctx, &m, to_ordinal(ctx, size)), &m);
}

static value evaluate_arrows(evaluator *ev, const node *tree)
{
    onag_context *ctx = ev->ctx;
    const mode *const outer = ev->mode;
    mpq_t zero;
    mpz_t ups;
    mpz_t nimber;
    mpq_init(zero);
    mpz_inits(ups, nimber, NULL);
    ev->mode = &plain_mode;
    const value arrows = evaluate(ev, tree->children[0]);
    const bool is_uptimal = arrows.kind != VALUE_NUMBER && stands_for_game(arrows);
    if (!is_uptimal) {
        to_integer(ctx, ups, arrows);
    }
    const value heap = infinite_heap(ctx, nimber, evaluate(ev, tree->children[1]));
    locate(ev, tree->children[1]->at);
    ev->mode = outer;
    onag_game g = {0};
    value result = take_game(ctx, onag_game_from_parts(ctx, &g, zero, ups, nimber), &g);
    result = is_uptimal ? value_operate(ctx, OP_ADD, result, arrows) : result;
    result = heap.kind != VALUE_NONE ? value_operate(ctx, OP_ADD, result, heap) : result;
    mpz_clears(ups, nimber, NULL);
    mpq_clear(zero);
    return result;
}

static value evaluate_range(evaluator *ev, const node *tree)
{
    onag_context *ctx = ev->ctx;
    const size_t mark = pool_mark(ctx);
    mpz_t first;
    mpz_t span;
    mpz_inits(first, span, NULL);
    evaluate_integer(ev, first, tree->children[0]);
    evaluate_integer(ev, span, tree->children[1]);
    mpz_sub(span, span, first);
    const size_t count = mpz_sgn(span) < 0                        ? 0
                         : mpz_cmp_ui(span, MAX_LIST_LENGTH) >= 0 ? SIZE_MAX
                                                                  : mpz_get_ui(span) + 1;
    const value list = list_fits(ctx, count) ? empty_list(ctx) : NO_VALUE;
    for (size_t i = 0, inner = pool_mark(ctx); i < count && budget_poll(ctx); i++) {
        list_append(ctx, list, value_integer(ctx, first));
        mpz_add_ui(first, first, 1);
        pool_drain(ctx, inner);
    }
    mpz_clears(first, span, NULL);
    return value_keep(ctx, mark, list);
}

value evaluate_compared(evaluator *ev, const node *tree, size_t index)
{
    const bool is_form =
        tree->children[index]->join == OP_IDENTICAL ||
        (index + 1 < tree->count && tree->children[index + 1]->join == OP_IDENTICAL);
    if (is_form) {
        warn_of_leaving_ord(ev, tree->children[index]);
    }
    return evaluate_in(ev, is_form ? form_reading(ev) : ev->mode, tree->children[index]);
}

static value evaluate_comparison(evaluator *ev, const node *tree)
{
    value left = evaluate_compared(ev, tree, 0);
    bool is_true = true;
    for (size_t i = 1; i < tree->count && is_true; i++) {
        const value right = evaluate_compared(ev, tree, i);
        is_true = holds(ev, tree->children[i]->join, left, right);
        locate(ev, tree->children[i]->join_at);
        left = right;
    }
    return value_boolean(ev->ctx, is_true);
}

static bool evaluate_condition(evaluator *ev, const node *tree)
{
    const size_t mark = pool_mark(ev->ctx);
    const bool truth = to_truth(ev->ctx, evaluate(ev, tree));
    locate(ev, tree->at);
    pool_drain(ev->ctx, mark);
    return truth;
}

/* The first operand with the deciding truth ends the evaluation. */
static value evaluate_logic(evaluator *ev, const node *tree, bool deciding)
{
    for (size_t i = 0; i < tree->count && !failed(ev->ctx); i++) {
        if (evaluate_condition(ev, tree->children[i]) == deciding) {
            return value_boolean(ev->ctx, deciding);
        }
    }
    return value_boolean(ev->ctx, !deciding);
}

static value evaluate_index(evaluator *ev, const node *tree)
{
    const value collection = evaluate(ev, tree->children[0]);
    const value index = evaluate_in(ev, &plain_mode, tree->children[1]);
    if (index.kind != VALUE_LIST) {
        return value_item(ev->ctx, collection, index);
    }
    const value slice = empty_list(ev->ctx);
    value_length(ev->ctx,
                 collection); /* which refuses what has no items, even for an empty slice */
    const size_t mark = pool_mark(ev->ctx);
    for (size_t i = 0; i < list_length(index) && budget_poll(ev->ctx); i++) {
        list_append(ev->ctx, slice, value_item(ev->ctx, collection, list_item(ev->ctx, index, i)));
        pool_drain(ev->ctx, mark);
    }
    return slice;
}

static void append_value(evaluator *ev, value list, const node *tree)
{
    const size_t mark = pool_mark(ev->ctx);
    list_append(ev->ctx, list, evaluate(ev, tree));
    pool_drain(ev->ctx, mark);
}

static value evaluate_list(evaluator *ev, const node *tree)
{
    const value list = empty_list(ev->ctx);
    for (size_t i = 0; i < tree->count && !failed(ev->ctx); i++) {
        append_value(ev, list, tree->children[i]);
    }
    return list;
}

typedef struct comprehension {
    const node *tree;
    value results;
} comprehension;

static void run_clauses(evaluator *ev, const comprehension *job, size_t clause);

/* Gives each item of the list in turn to this variable of a NODE_EACH, and so on to the later ones.
 */
static void run_variables(evaluator *ev, const comprehension *job, size_t clause, size_t variable,
                          value list)
{
    const size_t mark = pool_mark(ev->ctx);
    const node *each = job->tree->children[clause];
    binding local = {.name = each->children[variable]->name, .outer = ev->locals};
    ev->locals = &local;
    for (size_t i = 0; i < list_length(list) && stack_check(ev->ctx); i++) {
        local.value = list_item(ev->ctx, list, i);
        if (variable + 1 < each->count) {
            run_variables(ev, job, clause, variable + 1, list);
        } else {
            run_clauses(ev, job, clause + 1);
        }
        pool_drain(ev->ctx, mark);
    }
    ev->locals = local.outer;
}

static void run_clauses(evaluator *ev, const comprehension *job, size_t clause)
{
    const node *const tree = job->tree;
    for (; clause < tree->count && tree->children[clause]->kind == NODE_FILTER; clause++) {
        if (!evaluate_condition(ev, tree->children[clause]->children[0])) {
            return;
        }
    }
    if (clause == tree->count) {
        append_value(ev, job->results, tree->children[0]);
        return;
    }
    const size_t mark = pool_mark(ev->ctx);
    const node *source = tree->children[clause]->children[0];
    const value list = as_list(ev->ctx, evaluate(ev, source));
    locate(ev, source->at);
    run_variables(ev, job, clause, 1, list);
    pool_drain(ev->ctx, mark);
}

static value evaluate_comprehension(evaluator *ev, const node *tree)
{
    const comprehension job = {tree, empty_list(ev->ctx)};
    run_clauses(ev, &job, 1);
    return job.results;
}

static value refuse_set(evaluator *ev, const node *tree)
{
    const char *items = "";
    if (tree->count > 0) {
        const node *last = tree->children[tree->count - 1];
        items = quote_text(ev->ctx, tree->children[0]->text, last->text + last->length);
    }
    if (tree->count > 0 && tree->children[tree->count - 1]->kind == NODE_FOR) {
        return fail_at(ev, tree, ONAG_SYNTAX,
                       "an infinite set is no value, but its items can be options: {{%s}|}", items);
    }
    return fail_at(ev, tree, ONAG_SYNTAX, "braces need a bar: {%s|} is a game, and [%s] is a list",
                   items, items);
}

/* Whoever writes 2w for an ordinal may well mean w*2. */
static void warn_of_left_coefficient(evaluator *ev, const node *product)
{
    const node *first = product->children[0];
    const node *second = product->children[1];
    if (ev->mode->is_cantors && first->kind == NODE_NUMERAL && second->join_at == second->text) {
        const char *coefficient = node_quote(ev->ctx, first);
        const char *factor = node_quote(ev->ctx, second);
        add_note(ev, "read as %s*%s; an ordinal's coefficient goes on the right, as in %s*%s",
                 coefficient, factor, factor, coefficient);
    }
}

static value evaluate_kind(evaluator *ev, const node *tree)
{
    switch (tree->kind) {
    case NODE_NUMERAL:
        return value_number(ev->ctx, tree->number);
    case NODE_STRING:
        return value_text(ev->ctx, tree->string);
    case NODE_GIVEN:
        return *tree->given;
    case NODE_NAME:
        return evaluate_name(ev, tree);
    case NODE_ARROWS:
        return evaluate_arrows(ev, tree);
    case NODE_PRODUCT:
        warn_of_left_coefficient(ev, tree);
        return ev->mode->arithmetic(ev, tree);
    case NODE_SUM:
    case NODE_POWER:
    case NODE_NEGATE:
    case NODE_SWITCH:
    case NODE_BRACES:
        return ev->mode->arithmetic(ev, tree);
    case NODE_ENDLESS_SUM:
        return evaluate_endless_sum(ev, tree);
    case NODE_ORDINAL_SUM:
        return evaluate_ordinal_sum(ev, tree);
    case NODE_RANGE:
        return evaluate_range(ev, tree);
    case NODE_COMPARISON:
        return evaluate_comparison(ev, tree);
    case NODE_NOT:
        return value_boolean(ev->ctx, !evaluate_condition(ev, tree->children[0]));
    case NODE_AND:
    case NODE_OR:
        return evaluate_logic(ev, tree, tree->kind == NODE_OR);
    case NODE_IF:
        return evaluate(ev, tree->children[evaluate_condition(ev, tree->children[0]) ? 1 : 2]);
    case NODE_CALL:
        return evaluate_call(ev, tree);
    case NODE_INDEX:
        return evaluate_index(ev, tree);
    case NODE_LIST:
        return evaluate_list(ev, tree);
    case NODE_COMPREHENSION:
        return evaluate_comprehension(ev, tree);
    case NODE_SIDE:
        return refuse_set(ev, tree);
    default:
        return fail_at(ev, tree, ONAG_SYNTAX, "%s has no value here", node_quote(ev->ctx, tree));
    }
}

value evaluate(evaluator *ev, const node *tree)
{
    if (failed(ev->ctx)) {
        return NO_VALUE;
    }
    const value result = stack_check(ev->ctx) ? evaluate_kind(ev, tree) : NO_VALUE;
    if (failed(ev->ctx)) {
        locate_within(ev, tree);
        return NO_VALUE;
    }
    return result;
}

value evaluate_in(evaluator *ev, const mode *reading, const node *tree)
{
    const mode *const outer = ev->mode;
    ev->mode = reading;
    const value result = evaluate(ev, tree);
    ev->mode = outer;
    return result;
}

const mode *plain_reading(const evaluator *ev)
{
    return ev->mode->beyond != NULL ? ev->mode->beyond : &plain_mode;
}

const mode *form_reading(const evaluator *ev)
{
    return ev->mode->reach == REACH_ALL_CALLS ? ev->mode : &conway_mode;
}
