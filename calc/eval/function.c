#include "calc/eval/function.h"

#include "base/budget.h"
#include "calc/eval/call.h"
#include "calc/value/compare.h"

struct user_function {
    function_head head;
    statement *source;
    symbol_table *symbols;

    hash_table capture_index; /* from a symbol's address */
    value_list *captures;

    hash_table memo_index; /* from the hash of the arguments */
    value_list *memo;      /* for each call, the result and then the arguments */

    /* The evaluator's list of the functions that have a memo. */
    const evaluator *owner;
    user_function *next;
    user_function **link;
};

const node *function_definition(const user_function *function)
{
    return function->source->root;
}

static size_t arity(const user_function *function)
{
    return function_definition(function)->count - 1;
}

static void forget(onag_context *ctx, user_function *function)
{
    value_list *memo = function->memo;
    if (memo == NULL) {
        return;
    }
    *function->link = function->next;
    if (function->next != NULL) {
        function->next->link = function->link;
    }
    table_clear(ctx, &function->memo_index);
    function->memo = NULL;
    /* Last, since the memo may hold the only reference to the function. */
    object_release(ctx, memo);
}

void forget_results(evaluator *ev)
{
    while (ev->memoised != NULL) {
        forget(ev->ctx, ev->memoised);
    }
}

static void clear_function(onag_context *ctx, object *self)
{
    user_function *function = (user_function *)self;
    forget(ctx, function);
    table_clear(ctx, &function->capture_index);
    object_release(ctx, function->captures);
    object_release(ctx, function->source);
    object_release(ctx, function->symbols);
}

value captured_value(const user_function *function, const symbol *name)
{
    uint64_t index = 0;
    if (name == function_definition(function)->name) {
        return (value){.kind = VALUE_FUNCTION, .held = function};
    }
    return table_get(&function->capture_index, (uintptr_t)name, &index)
               ? function->captures->items[index]
               : NO_VALUE;
}

static void capture(onag_context *ctx, user_function *function, const node *tree)
{
    if ((tree->kind == NODE_NAME || tree->kind == NODE_CALL) &&
        tree->name->global.kind != VALUE_NONE &&
        captured_value(function, tree->name).kind == VALUE_NONE &&
        value_list_push(ctx, function->captures, tree->name->global)) {
        table_add(ctx, &function->capture_index, (uintptr_t)tree->name,
                  function->captures->count - 1);
    }
    for (size_t i = 0; i < tree->count && stack_check(ctx); i++) {
        capture(ctx, function, tree->children[i]);
    }
}

value define_function(evaluator *ev, const statement *source)
{
    onag_context *ctx = ev->ctx;
    user_function *function = object_new(ctx, sizeof *function, 0, 0, clear_function);
    if (function != NULL) {
        function->head.source = source->root->text;
        function->head.length = source->root->length;
        function->source = object_retain(source);
        function->symbols = object_retain(ev->symbols);
        function->captures = object_retain(value_list_new(ctx));
        capture(ctx, function, source->root->children[0]);
    }
    return value_holding(ctx, VALUE_FUNCTION, function);
}

static value recall(onag_context *ctx, const user_function *function, uint64_t hash,
                    const value *arguments)
{
    size_t cursor = 0;
    uint64_t index = 0;
    while (table_next(&function->memo_index, hash, &cursor, &index)) {
        const value *entry = function->memo->items + index;
        if (are_copies(ctx, entry + 1, arguments, arity(function))) {
            return *entry;
        }
    }
    return NO_VALUE;
}

static void remember(evaluator *ev, user_function *function, uint64_t hash, const value *arguments,
                     value result)
{
    onag_context *ctx = ev->ctx;
    /* A session empties only the memos in its own list before it rolls back. */
    if (function->owner != ev) {
        forget(ctx, function);
        function->owner = ev;
    }
    if (function->memo == NULL) {
        function->memo = object_retain(value_list_new(ctx));
        if (function->memo == NULL) {
            return;
        }
        function->next = ev->memoised;
        function->link = &ev->memoised;
        if (function->next != NULL) {
            function->next->link = &function->next;
        }
        ev->memoised = function;
    }
    const size_t index = function->memo->count;
    if (index + 1 + arity(function) <= MAX_LIST_LENGTH) {
        value_list_push(ctx, function->memo, result);
        for (size_t i = 0; i < arity(function); i++) {
            value_list_push(ctx, function->memo, arguments[i]);
        }
        table_add(ctx, &function->memo_index, hash, index);
    }
}

static value run_body(evaluator *ev, user_function *function, const value *arguments)
{
    const node *definition = function_definition(function);
    binding *parameters = pool_array(ev->ctx, arity(function), sizeof *parameters);
    if (ev->call_depth == MAX_CALL_DEPTH) {
        fail(ev->ctx, ONAG_LIMIT, "past the recursion limit of %d calls", MAX_CALL_DEPTH);
    }
    if (failed(ev->ctx)) {
        return NO_VALUE;
    }
    const binding *const outer_locals = ev->locals;
    user_function *const outer_function = ev->function;
    ev->locals = NULL;
    for (size_t i = 0; i < arity(function); i++) {
        parameters[i] = (binding){definition->children[i + 1]->name, arguments[i], ev->locals};
        ev->locals = &parameters[i];
    }
    ev->function = function;
    ev->call_depth++;
    const value result = evaluate_in(ev, &plain_mode, definition->children[0]);
    ev->call_depth--;
    ev->function = outer_function;
    ev->locals = outer_locals;
    if (failed(ev->ctx) && ev->error_function == NULL) {
        ev->error_function = definition->name;
    }
    return result;
}

value apply_function(evaluator *ev, user_function *function, const value *arguments)
{
    onag_context *ctx = ev->ctx;
    if (failed(ctx)) {
        return NO_VALUE;
    }
    const uint64_t hash = hash_values(ctx, arguments, arity(function));
    value result = recall(ctx, function, hash, arguments);
    if (result.kind == VALUE_NONE) {
        const size_t notes = ev->notes->count;
        result = run_body(ev, function, arguments);
        /* A result that came with a note is worked out again, so that the note is too. */
        if (ev->notes->count == notes) {
            remember(ev, function, hash, arguments, result);
        }
    }
    return failed(ctx) ? NO_VALUE : result;
}
