/* What a program does in a session with values instead of text.
 *
 * Each computation is a statement, with a checkpoint of its own. Every value that the program holds
 * is older than that, so the rollback after a failure cannot reach it. */
#include "calc/eval/function.h"
#include "calc/session/session.h"
#include "calc/session/values.h"
#include "calc/syntax/parser.h"
#include "calc/value/kind.h"

#include <string.h>

static size_t begin(onag_context *ctx, onag_session *session)
{
    begin_statement(&session->ev);
    onag_context_checkpoint(ctx);
    return pool_mark(ctx);
}

static onag_status conclude(onag_context *ctx, onag_session *session, size_t mark)
{
    onag_result result = {0};
    take_counterexample(&session->ev, &result);
    if (failed(ctx)) {
        abandon_statement(&session->ev, &result, mark, true);
    }
    (void)deliver(session, &result, true);
    pool_drain(ctx, mark);
    return result.status;
}

static onag_status conclude_with(onag_context *ctx, onag_value **out, onag_session *session,
                                 size_t mark, value v)
{
    const onag_value *wrapped = wrap_value(ctx, v);
    if (!failed(ctx)) {
        object_assign(ctx, (void *)out, wrapped);
    }
    return conclude(ctx, session, mark);
}

/* ---- Variables ---- */

/* The parser says what can be assigned, and what another spelling of a name means. */
static const symbol *variable_named(evaluator *ev, const char *name)
{
    onag_context *ctx = ev->ctx;
    text_buffer text = text_start(ctx);
    text_append(&text, clean_text(ctx, name));
    const size_t length = text.length;
    text_append(&text, " := 0");
    statement *source = statement_new(ctx, text_string(&text), text.length);
    text_free(&text);
    const bool is_read = source != NULL && parse_statement(ev, source, false);
    if (is_read && source->root != NULL && source->root->kind == NODE_ASSIGNMENT &&
        source->root->children[0]->text > source->text + length) {
        return source->root->name;
    }
    withdraw(ev, ONAG_SYNTAX);
    name = clean_text(ctx, name);
    fail(ctx, ONAG_SYNTAX, "\"%s\" cannot be the name of a variable",
         quote_text(ctx, name, name + strlen(name)));
    return NULL;
}

onag_status onag_session_get(onag_context *ctx, onag_value **out, onag_session *session,
                             const char *name)
{
    RETURN_IF_NULL(ctx, out, session, name);
    const size_t mark = begin(ctx, session);
    const node tree = {.kind = NODE_NAME,
                       .text = name,
                       .length = strlen(name),
                       .at = name,
                       .name = intern(&session->ev, name)};
    return conclude_with(ctx, out, session, mark, evaluate(&session->ev, &tree));
}

onag_status onag_session_set(onag_context *ctx, onag_session *session, const char *name,
                             const onag_value *v)
{
    RETURN_IF_NULL(ctx, session, name);
    const size_t mark = begin(ctx, session);
    const symbol *variable = variable_named(&session->ev, name);
    if (!failed(ctx)) {
        set_global(ctx, variable, v != NULL ? v->inner : NO_VALUE);
    }
    return conclude(ctx, session, mark);
}

onag_status onag_session_variables(onag_context *ctx, char **out, const onag_session *session)
{
    RETURN_IF_NULL(ctx, out, session);
    text_buffer text = text_start(ctx);
    for (size_t i = 0; i < session->ev.symbols->count; i++) {
        const symbol *name = session->ev.symbols->items[i];
        if (name->global.kind != VALUE_NONE && !is_constant(name)) {
            text_printf(&text, "%s\n", name->name);
        }
    }
    return finish_text(&text, out);
}

/* ---- Scripts ---- */

onag_status onag_session_evaluate(onag_context *ctx, onag_value **out, onag_session *session,
                                  const char *text, const char *const *names,
                                  const onag_value *const *values, size_t count)
{
    RETURN_IF_NULL(ctx, out, session, text, some_item(names, count), some_item(values, count));
    const size_t mark = begin(ctx, session);
    if (onag_session_is_waiting(session)) {
        fail(ctx, ONAG_DOMAIN, "the session is waiting for the rest of a script");
    }
    binding *locals = pool_array(ctx, count, sizeof *locals);
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        locals[i] = (binding){variable_named(&session->ev, names[i]), values[i]->inner,
                              i > 0 ? &locals[i - 1] : NULL};
    }
    if (failed(ctx)) {
        return conclude(ctx, session, mark);
    }
    session->ev.locals = count > 0 ? &locals[count - 1] : NULL;
    session->options.is_quiet = true;
    const onag_status status = onag_session_run(ctx, session, text, strlen(text));
    session->options.is_quiet = false;
    session->ev.locals = NULL;
    if (status == ONAG_OK && session->latest != NULL) {
        object_assign(ctx, (void *)out, session->latest);
    } else if (status == ONAG_OK) {
        fail(ctx, ONAG_SYNTAX, "the text holds no statement");
    }
    object_assign(ctx, (void *)&session->latest, NULL);
    pool_drain(ctx, mark);
    return status != ONAG_OK ? status : finish(ctx);
}

/* ---- Calls and operators ---- */

/* A call whose arguments are written as x, so that special forms have a tree to read too. */
static const node *call_tree(evaluator *ev, const char *name, const onag_value *const *arguments,
                             size_t count)
{
    onag_context *ctx = ev->ctx;
    if (count > MAX_LIST_LENGTH) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d arguments", MAX_LIST_LENGTH);
    }
    node *tree = pool_array(ctx, 1, sizeof(node) + count * (sizeof(node *) + sizeof(node)));
    if (tree == NULL) {
        return NULL;
    }
    *tree = (node){.kind = NODE_CALL, .name = intern(ev, name), .count = count};
    tree->at = tree->text = name;
    tree->length = strlen(name);
    char *leaves = (char *)(void *)(tree->children + count);
    for (size_t i = 0; i < count; i++) {
        node *leaf = (node *)(void *)(leaves + i * sizeof(node));
        *leaf = (node){.kind = NODE_GIVEN, .given = &arguments[i]->inner, .length = 1};
        leaf->at = leaf->text = "x";
        tree->children[i] = leaf;
    }
    return tree;
}

onag_status onag_session_call(onag_context *ctx, onag_value **out, onag_session *session,
                              const char *name, const onag_value *const *arguments, size_t count)
{
    RETURN_IF_NULL(ctx, out, session, name, some_item(arguments, count));
    const size_t mark = begin(ctx, session);
    const node *tree = call_tree(&session->ev, name, arguments, count);
    return conclude_with(ctx, out, session, mark, evaluate(&session->ev, tree));
}

onag_status onag_session_apply(onag_context *ctx, onag_value **out, onag_session *session,
                               const onag_value *function, const onag_value *const *arguments,
                               size_t count)
{
    RETURN_IF_NULL(ctx, out, session, function, some_item(arguments, count));
    const size_t mark = begin(ctx, session);
    const value callee = function->inner;
    value result = NO_VALUE;
    if (value_require(ctx, callee.kind == VALUE_FUNCTION, callee, "a function")) {
        evaluator *ev = &session->ev;
        const char *name = symbol_name(function_definition(callee.function)->name);
        const binding local = {intern(ev, name), callee, NULL};
        ev->locals = &local;
        result = evaluate(ev, call_tree(ev, name, arguments, count));
        ev->locals = NULL;
    }
    return conclude_with(ctx, out, session, mark, result);
}

onag_status onag_session_operate(onag_context *ctx, onag_value **out, onag_session *session,
                                 onag_operator op, const onag_value *a, const onag_value *b)
{
    RETURN_IF_NULL(ctx, out, session, a, b);
    static const operation operations[] = {[ONAG_OP_ADD] = OP_ADD,
                                           [ONAG_OP_SUBTRACT] = OP_SUBTRACT,
                                           [ONAG_OP_MULTIPLY] = OP_MULTIPLY,
                                           [ONAG_OP_DIVIDE] = OP_DIVIDE,
                                           [ONAG_OP_POWER] = OP_POWER};
    const size_t mark = begin(ctx, session);
    if (op > ONAG_OP_POWER) {
        fail(ctx, ONAG_DOMAIN, "there is no operator %u", (unsigned)op);
    }
    return conclude_with(ctx, out, session, mark,
                         failed(ctx) ? NO_VALUE
                                     : value_operate(ctx, operations[op], a->inner, b->inner));
}

onag_status onag_session_negate(onag_context *ctx, onag_value **out, onag_session *session,
                                const onag_value *v)
{
    RETURN_IF_NULL(ctx, out, session, v);
    const size_t mark = begin(ctx, session);
    return conclude_with(ctx, out, session, mark, value_negate(ctx, v->inner));
}

onag_status onag_session_compare(onag_context *ctx, bool *out, onag_session *session,
                                 onag_comparison comparison, const onag_value *a,
                                 const onag_value *b)
{
    RETURN_IF_NULL(ctx, out, session, a, b);
    static const operation operations[] = {[ONAG_IS_EQUAL] = OP_EQUAL,
                                           [ONAG_IS_UNEQUAL] = OP_UNEQUAL,
                                           [ONAG_IS_LESS] = OP_LESS,
                                           [ONAG_IS_LESS_OR_EQUAL] = OP_LESS_EQUAL,
                                           [ONAG_IS_GREATER] = OP_GREATER,
                                           [ONAG_IS_GREATER_OR_EQUAL] = OP_GREATER_EQUAL,
                                           [ONAG_IS_CONFUSED] = OP_CONFUSED,
                                           [ONAG_IS_LESS_OR_CONFUSED] = OP_LESS_CONFUSED,
                                           [ONAG_IS_GREATER_OR_CONFUSED] = OP_GREATER_CONFUSED,
                                           [ONAG_IS_IDENTICAL] = OP_IDENTICAL};
    const size_t mark = begin(ctx, session);
    if (comparison > ONAG_IS_IDENTICAL) {
        fail(ctx, ONAG_DOMAIN, "there is no comparison %u", (unsigned)comparison);
    }
    const bool is_true =
        !failed(ctx) && holds(&session->ev, operations[comparison], a->inner, b->inner);
    if (!failed(ctx)) {
        *out = is_true;
    }
    return conclude(ctx, session, mark);
}
