#include "calc/session/statement.h"

#include "base/budget.h"
#include "calc/eval/call.h"
#include "calc/eval/function.h"
#include "calc/session/help.h"
#include "calc/session/values.h"
#include "calc/syntax/source.h"
#include "calc/value/layout.h"

#include <string.h>

static void print_result(evaluator *ev, onag_result *result, const statement_options *options,
                         value v)
{
    if (options->is_quiet) {
        return;
    }
    result->kind = value_result_name(ev->ctx, v);
    for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
        if (options->wants[notation]) {
            text_buffer text = text_start(ev->ctx);
            if (write_displayed(&text, v, notation, options->width)) {
                add_note(ev, "abbreviated for size, so it does not read back");
            }
            result->text[notation] = text_to_pool(&text);
        }
    }
}

/* The variable is set last, when nothing else can fail. Returns a script to run next, or NULL. */
static const script_file *execute(evaluator *ev, onag_result *result,
                                  const statement_options *options, const statement *source)
{
    const node *root = source->root;
    const symbol *name = root->name;
    const node *file_name = included_name(ev, root);
    const script_file *included = NULL;
    value v;
    if (root->kind == NODE_HELP) {
        v = evaluate_help(ev, root);
        print_result(ev, result, options, v);
        name = NULL;
    } else if (file_name != NULL) {
        v = evaluate(ev, file_name);
        const char *path = to_text(ev->ctx, v);
        included = failed(ev->ctx) ? NULL : read_included(ev, path, options->script);
        locate_part(ev, file_name->at, file_name->text + file_name->length);
        name = NULL;
    } else if (root->kind == NODE_DEFINITION) {
        v = define_function(ev, source);
    } else if (root->kind == NODE_ASSIGNMENT) {
        v = evaluate(ev, root->children[0]);
    } else {
        v = evaluate(ev, root);
        print_result(ev, result, options, v);
        name = options->is_quiet ? NULL : intern(ev, "_");
    }
    result->value = wrap_value(ev->ctx, v);
    if (name != NULL && !failed(ev->ctx)) {
        set_global(ev->ctx, name, v);
    }
    return failed(ev->ctx) ? NULL : included;
}

void begin_statement(evaluator *ev)
{
    onag_context *ctx = ev->ctx;
    ev->error_at = NULL;
    ev->error_function = NULL;
    onag_context_set_timeout(ctx, ctx->timeout);
    progress_start(ctx, NULL, 0);
}

void take_counterexample(evaluator *ev, onag_result *result)
{
    if (ev->counterexample != NULL) {
        result->has_counterexample = true;
        result->counterexample = wrap_value(ev->ctx, value_of_list(ev->ctx, ev->counterexample));
        object_assign(ev->ctx, (void *)&ev->counterexample, NULL);
    }
}

void abandon_statement(evaluator *ev, onag_result *result, size_t mark, bool has_run)
{
    onag_context *ctx = ev->ctx;
    const onag_status status = finish(ctx);
    if (ev->error_function != NULL) {
        fail(ctx, status, "in %s: %s", symbol_name(ev->error_function), onag_context_message(ctx));
        (void)finish(ctx);
    }
    *result = (onag_result){.status = status, .message = onag_context_message(ctx)};
    pool_drain(ctx, mark);
    if (has_run) {
        forget_results(ev);
        onag_context_rollback(ctx);
    }
    onag_context_restart(ctx);
}

/* The part from `at` to `end`, but for brackets that were opened before it. With no end, one
 * character. */
static extent find_extent(const char *text, const char *at, const char *end)
{
    const char *next = at;
    if (*next != '\0') {
        read_character(&next);
    }
    scanner scan = {0};
    for (const char *c = at; end != NULL && c < end; c++) {
        if (*c == ')' && scan.open_brackets == 0 && !scan.in_string && !scan.in_comment) {
            break;
        }
        ends_statement(&scan, *c);
        next = *c != ' ' ? c + 1 : next;
    }
    return (extent){(size_t)(at - text), (size_t)(next - text)};
}

bool run_statement(evaluator *ev, onag_result *result, extent *place, const script_file **included,
                   const statement_options *options, const char *text, size_t length)
{
    onag_context *ctx = ev->ctx;
    const size_t mark = pool_mark(ctx);
    *result = (onag_result){0};
    begin_statement(ev);
    statement *source = statement_new(ctx, text, length);
    const bool runs =
        source != NULL && parse_statement(ev, source, options->is_ordinal) && source->root != NULL;
    if (runs) {
        onag_context_checkpoint(ctx);
        *included = execute(ev, result, options, source);
        take_counterexample(ev, result);
    }
    if (ev->error_at != NULL) {
        *place = find_extent(source->text, ev->error_at, ev->error_end);
    } else if (runs) {
        *place = find_extent(source->text, source->root->text,
                             source->root->text + source->root->length);
    } else {
        *place = (extent){strspn(text, " "), length};
    }
    if (failed(ctx)) {
        abandon_statement(ev, result, mark, runs);
    }
    return runs || result->status != ONAG_OK;
}
