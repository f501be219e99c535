#include "calc/builtins/terms.h"

#include "base/budget.h"
#include "calc/eval/braces.h"
#include "calc/eval/function.h"

/* ---- Functions of terms ---- */

/* sqrt too. */
value root_of_term(const call *call)
{
    const value k = call->count == 2 ? call->values[1] : value_long(call->ctx, 2);
    return term_operation(call->ctx, onag_sequence_root, call->values[0], k);
}

value epsilon_of_term(const call *call)
{
    return term_operation(call->ctx, onag_sequence_veblen, value_long(call->ctx, 1),
                          call->values[0]);
}

value veblen_of_term(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_sequence **arguments =
        (const onag_sequence **)pool_array(ctx, call->count, sizeof *arguments);
    for (size_t i = 0; i < call->count && !failed(ctx); i++) {
        arguments[i] = sequence_in(ctx, call->values[i]);
    }
    onag_sequence *s = NULL;
    return failed(ctx)
               ? NO_VALUE
               : take_term(ctx, onag_sequence_veblen_of(ctx, &s, arguments, call->count), &s);
}

value mod_of_term(const call *call)
{
    return term_operation(call->ctx, onag_sequence_mod, call->values[0], call->values[1]);
}

value factorial_of_term(const call *call)
{
    return term_function(call->ctx, onag_sequence_factorial, call->values[0]);
}

value pow_of_term(const call *call)
{
    return term_operation(call->ctx, onag_sequence_exponential_pow, call->values[0],
                          call->values[1]);
}

value binomial_of_term(const call *call)
{
    return term_operation(call->ctx, onag_sequence_binomial, call->values[0], call->values[1]);
}

value series_of_term(const call *call)
{
    return term_operation(call->ctx, onag_sequence_series, call->values[0], call->values[1]);
}

value fundamental_of_term(const call *call)
{
    return term_operation(call->ctx, onag_sequence_fundamental, call->values[0], call->values[1]);
}

static value fold_terms(const call *call, sequence_operation *function)
{
    value result = call->values[0];
    for (size_t i = 1; i < call->count; i++) {
        result = term_operation(call->ctx, function, result, call->values[i]);
    }
    return result;
}

value min_of_terms(const call *call)
{
    return fold_terms(call, onag_sequence_min);
}

value max_of_terms(const call *call)
{
    return fold_terms(call, onag_sequence_max);
}

/* ---- Partial sums and products ---- */

typedef onag_status partial_fn(onag_context *, onag_sequence **, const onag_sequence *, unsigned,
                               const onag_sequence *, const onag_sequence *);

/* NO_VALUE unless the argument is `T for k in a..b`, with a general term as an end. */
static value partial(const call *call, partial_fn *function)
{
    evaluator *ev = call->ev;
    const node *tree = call->tree->children[0];
    const node *each =
        tree->kind == NODE_COMPREHENSION && tree->count == 2 ? tree->children[1] : NULL;
    if (each == NULL || each->count != 2 || each->children[0]->kind != NODE_RANGE) {
        return NO_VALUE;
    }
    const value from = evaluate_in(ev, &plain_mode, each->children[0]->children[0]);
    const value to = evaluate_in(ev, &plain_mode, each->children[0]->children[1]);
    if (from.kind != VALUE_TERM && to.kind != VALUE_TERM) {
        return NO_VALUE;
    }
    const unsigned variable = ev->open_indices;
    binding index = open_index(ev, each->children[1]->name);
    ev->locals = &index;
    const onag_sequence *s = sequence_in(ev->ctx, evaluate_in(ev, &plain_mode, tree->children[0]));
    close_index(ev, &index);
    const onag_sequence *first = sequence_in(ev->ctx, from);
    const onag_sequence *last = sequence_in(ev->ctx, to);
    onag_sequence *result = NULL;
    return failed(ev->ctx)
               ? NO_VALUE
               : take_term(ev->ctx, function(ev->ctx, &result, s, variable, first, last), &result);
}

value sum_over_indices(const call *call)
{
    return partial(call, onag_sequence_partial_sum);
}

value product_over_indices(const call *call)
{
    return partial(call, onag_sequence_partial_product);
}

/* ---- Recurrences ---- */

const node *function_argument(const call *call, size_t index, const symbol *x)
{
    evaluator *ev = call->ev;
    const node *f = call->tree->children[index];
    const bool is_function =
        f->kind == NODE_NAME && (look_up(ev, f->name).kind == VALUE_FUNCTION ||
                                 (!has_meaning(ev, f->name) && f->name->builtin != NULL));
    if (!is_function) {
        if (!node_mentions(ev->ctx, f, x)) {
            evaluate(ev, f);
            fail_at(ev, f, ONAG_DOMAIN,
                    "%s needs the name of a function or an expression in x, not %s",
                    call->builtin->name, node_quote(ev->ctx, f));
        }
        return f;
    }
    node *argument = pool_array(ev->ctx, 1, sizeof(node));
    node *made = pool_array(ev->ctx, 1, sizeof(node) + sizeof(node *));
    if (made != NULL) {
        *argument = *f;
        argument->name = x;
        *made = *f;
        made->kind = NODE_CALL;
        made->count = 1;
        made->children[0] = argument;
    }
    return made;
}

static value iterate_term(const call *call, const node *f, const symbol *x, value start,
                          value count)
{
    onag_context *ctx = call->ctx;
    value constant = NO_VALUE;
    const onag_sequence *body = evaluate_general_term(call->ev, &constant, f, x);
    body = body != NULL ? body : constant_sequence(ctx, constant);
    const onag_sequence *s = sequence_in(ctx, start);
    const onag_sequence *t = sequence_in(ctx, count);
    onag_sequence *result = NULL;
    return failed(ctx) ? NO_VALUE
                       : take_term(ctx, onag_sequence_iterate(ctx, &result, body, s, t), &result);
}

value call_iterate(const call *call)
{
    evaluator *ev = call->ev;
    onag_context *ctx = call->ctx;
    const symbol *x = intern(ev, "x");
    const mode *reading = ev->mode->is_cantors ? ev->mode : plain_reading(ev);
    const node *f = failed(ctx) ? NULL : function_argument(call, 0, x);
    const value start = evaluate_in(ev, reading, call->tree->children[1]);
    const value count = evaluate_in(ev, &plain_mode, call->tree->children[2]);
    if (count.kind == VALUE_TERM) {
        return iterate_term(call, f, x, start, count);
    }
    size_t left = to_count(ctx, count);
    locate(ev, call->tree->children[2]->at);
    binding current = {.name = x, .value = start, .outer = ev->locals};
    ev->locals = &current;
    for (const size_t mark = pool_mark(ctx); left > 0 && budget_poll(ctx); left--) {
        current.value = value_keep(ctx, mark, evaluate_in(ev, reading, f));
    }
    ev->locals = current.outer;
    return current.value;
}
