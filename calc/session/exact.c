/* Exact texts. No expression gives a function, so a value that holds one is written as a script:
 *
 *     stored_1 = 3
 *     k = stored_1
 *     f(x) := x + k
 *     stored_2 = f
 *     [stored_2]
 *
 * All other values come first, while the built-in functions still have their names. */
#include "base/budget.h"
#include "base/table.h"
#include "calc/eval/call.h"
#include "calc/eval/function.h"
#include "calc/session/session.h"
#include "calc/session/values.h"

#include <string.h>

#define STORED "stored_"

typedef struct script {
    onag_context *ctx;
    text_buffer values;
    text_buffer definitions;
    size_t stored;
    hash_table functions; /* from an address to the number of its variable */
    hash_table assigned;  /* the hashes of the names that the definitions so far have set */
} script;

static void write_value(script *self, text_buffer *text, value v);

static uint64_t hash_name(const symbol *name)
{
    return hash_bytes(name->name, strlen(name->name));
}

static void note_assigned(script *self, const symbol *name)
{
    uint64_t unused = 0;
    if (!table_get(&self->assigned, hash_name(name), &unused)) {
        table_add(self->ctx, &self->assigned, hash_name(name), 0);
    }
}

/* Adds the names that the body leaves to the world outside, once each. */
static void find_outer_names(onag_context *ctx, hash_table *seen, const symbol **names,
                             const node *tree)
{
    uint64_t unused = 0;
    if ((tree->kind == NODE_NAME || (tree->kind == NODE_CALL && !tree->is_notation)) &&
        !is_constant(tree->name) && !table_get(seen, (uintptr_t)tree->name, &unused)) {
        names[seen->count] = tree->name;
        table_add(ctx, seen, (uintptr_t)tree->name, 0);
    }
    for (size_t i = 0; i < tree->count && stack_check(ctx); i++) {
        find_outer_names(ctx, seen, names, tree->children[i]);
    }
}

static size_t count_nodes(onag_context *ctx, const node *tree)
{
    size_t count = 1;
    for (size_t i = 0; i < tree->count && stack_check(ctx); i++) {
        count += count_nodes(ctx, tree->children[i]);
    }
    return count;
}

static bool is_bound(const node *definition, const symbol *name)
{
    size_t i = 1;
    while (i < definition->count && definition->children[i]->name != name) {
        i++;
    }
    return i < definition->count || name == definition->name;
}

/* A definition made under --ordinal has an ord that its text does not show. */
static void write_definition(text_buffer *text, const node *definition)
{
    const node *body = definition->children[0];
    const bool is_ordinal =
        body->kind == NODE_CALL && body->is_notation && is_named(body->name, "ord");
    text_append_bytes(text, definition->text, (size_t)(body->text - definition->text));
    text_append(text, is_ordinal ? "ord(" : "");
    text_append_bytes(text, body->text, body->length);
    text_append(text, is_ordinal ? ")\n" : "\n");
}

/* No statement takes a variable away, so a name that had no value then must have none now. */
static void check_name(script *self, const user_function *function, const symbol *name)
{
    uint64_t unused = 0;
    if (strncmp(name->name, STORED, strlen(STORED)) == 0 ||
        (captured_value(function, name).kind == VALUE_NONE &&
         table_get(&self->assigned, hash_name(name), &unused))) {
        fail(self->ctx, ONAG_UNSUPPORTED,
             "%s has no exact text here, since its name %s would get another meaning",
             function_definition(function)->name->name, name->name);
    }
}

static void define(script *self, const user_function *function)
{
    onag_context *ctx = self->ctx;
    const node *definition = function_definition(function);
    const symbol **names = pool_array(ctx, count_nodes(ctx, definition), sizeof(symbol *));
    hash_table seen = {0};
    if (names != NULL) {
        find_outer_names(ctx, &seen, names, definition->children[0]);
    }
    /* What it captured may need definitions, which must not disturb these assignments. */
    text_buffer captures = text_start(ctx);
    for (size_t i = 0; i < seen.count && !failed(ctx); i++) {
        const value captured = captured_value(function, names[i]);
        if (!is_bound(definition, names[i]) && captured.kind != VALUE_NONE) {
            text_printf(&captures, "%s = ", names[i]->name);
            write_value(self, &captures, captured);
            text_append(&captures, "\n");
        }
    }
    for (size_t i = 0; i < seen.count && !failed(ctx); i++) {
        if (!is_bound(definition, names[i])) {
            check_name(self, function, names[i]);
            if (captured_value(function, names[i]).kind != VALUE_NONE) {
                note_assigned(self, names[i]);
            }
        }
    }
    check_name(self, function, definition->name);
    note_assigned(self, definition->name);
    text_append(&self->definitions, text_string(&captures));
    write_definition(&self->definitions, definition);
    text_printf(&self->definitions, STORED "%zu = %s\n", ++self->stored, definition->name->name);
    table_add(ctx, &self->functions, (uintptr_t)function, self->stored);
    text_free(&captures);
    table_clear(ctx, &seen);
}

static void write_value(script *self, text_buffer *text, value v)
{
    uint64_t number = 0;
    if (!stack_check(self->ctx)) {
        return;
    }
    if (v.kind == VALUE_LIST) {
        text_append(text, "[");
        for (size_t i = 0; i < list_length(v) && has_room(text) && has_room(&self->values); i++) {
            text_append(text, i > 0 ? ", " : "");
            write_value(self, text, list_item(self->ctx, v, i));
        }
        text_append(text, "]");
        return;
    }
    if (v.kind != VALUE_FUNCTION) {
        number = ++self->stored;
        text_printf(&self->values, STORED "%zu = ", self->stored);
        value_write_exact(&self->values, v);
        text_append(&self->values, "\n");
    } else if (!table_get(&self->functions, (uintptr_t)v.function, &number)) {
        define(self, v.function);
        number = self->stored;
    }
    text_printf(text, STORED "%zu", (size_t)number);
}

static void write_script(text_buffer *text, value v)
{
    onag_context *ctx = text->ctx;
    script self = {.ctx = ctx, .values = text_start(ctx), .definitions = text_start(ctx)};
    text_buffer last = text_start(ctx);
    write_value(&self, &last, v);
    text_append(text, text_string(&self.values));
    text_append(text, text_string(&self.definitions));
    text_append(text, text_string(&last));
    text_free(&last);
    text_free(&self.values);
    text_free(&self.definitions);
    table_clear(ctx, &self.functions);
    table_clear(ctx, &self.assigned);
}

onag_status onag_value_exact_text(onag_context *ctx, char **out, const onag_value *v)
{
    RETURN_IF_NULL(ctx, out, v);
    const size_t mark = pool_mark(ctx);
    text_buffer text = text_start(ctx);
    value_write_exact(&text, v->inner);
    if (recover(ctx, ONAG_UNSUPPORTED)) {
        text_truncate(&text, 0);
        write_script(&text, v->inner);
    }
    pool_drain(ctx, mark);
    return finish_text(&text, out);
}

onag_status onag_value_read(onag_context *ctx, onag_value **out, const char *text)
{
    RETURN_IF_NULL(ctx, out, text);
    onag_session *session = NULL;
    const bool forbade_files = ctx->forbids_files;
    ctx->forbids_files = true;
    onag_status status = onag_session_new(ctx, &session, NULL, NULL);
    if (status == ONAG_OK) {
        status = onag_session_evaluate(ctx, out, session, text, NULL, NULL, 0);
    }
    onag_session_free(ctx, session);
    ctx->forbids_files = forbade_files;
    return status;
}
