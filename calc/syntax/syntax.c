#include "calc/syntax/grammar.h"

#include "base/budget.h"
#include "base/memory.h"
#include "calc/syntax/source.h"

#include <string.h>

bool node_mentions(onag_context *ctx, const node *tree, const symbol *name)
{
    if ((tree->kind == NODE_NAME || tree->kind == NODE_CALL) && tree->name == name) {
        return true;
    }
    for (size_t i = 0; i < tree->count && stack_check(ctx); i++) {
        if (node_mentions(ctx, tree->children[i], name)) {
            return true;
        }
    }
    return false;
}

const char *node_quote(onag_context *ctx, const node *tree)
{
    return quote_text(ctx, tree->text, tree->text + tree->length);
}

static void clear_statement(onag_context *ctx, object *self)
{
    object_release(ctx, ((statement *)self)->parts);
}

statement *statement_new(onag_context *ctx, const char *text, size_t length)
{
    statement *source = object_new(ctx, sizeof *source, length + 1, 1, clear_statement);
    if (source != NULL) {
        memcpy(source->text, text, length);
        source->parts = object_retain(list_new(ctx));
    }
    return failed(ctx) ? NULL : source;
}

/* Nodes are cut from blocks, each about as large as the rest of the statement needs. */
static node *allocate_node(parser *p, size_t children)
{
    enum { MOST_NODES = 1024 };
    const size_t bytes = sizeof(node) + children * sizeof(node *);
    if (bytes > p->spare_bytes) {
        const size_t expected = (size_t)(p->end - p->next) + 2;
        const size_t size = bytes + sizeof(node) * (expected < MOST_NODES ? expected : MOST_NODES);
        object *block = object_new(p->ctx, sizeof *block, size, 1, NULL);
        if (!list_push(p->ctx, p->source->parts, block)) {
            return NULL;
        }
        p->spare = (char *)(block + 1);
        p->spare_bytes = size;
    }
    node *made = (node *)(void *)p->spare;
    p->spare += bytes;
    p->spare_bytes -= bytes;
    return made;
}

void push_node(parser *p, node *item)
{
    if (mem_reserve(p->ctx, (void *)&p->stack, &p->capacity, p->height + 1, sizeof(node *))) {
        p->stack[p->height++] = item;
    }
}

node *top(const parser *p)
{
    return failed(p->ctx) ? NULL : p->stack[p->height - 1];
}

node *reduce(parser *p, origin start, node_kind kind)
{
    const size_t count = p->height - start.height;
    node *made = budget_poll(p->ctx) ? allocate_node(p, count) : NULL;
    if (made == NULL) {
        return NULL;
    }
    made->kind = kind;
    made->at = made->text = start.first->text;
    if (p->next > start.first) {
        made->length = (size_t)(p->next[-1].text + p->next[-1].length - made->text);
    }
    made->count = count;
    for (size_t i = 0; i < count; i++) {
        made->children[i] = p->stack[start.height + i];
    }
    p->height = start.height;
    push_node(p, made);
    return top(p);
}

void reduce_chain(parser *p, origin start, node_kind kind)
{
    if (!failed(p->ctx) && p->height > start.height + 1) {
        p->stack[start.height]->join = kind == NODE_PRODUCT      ? OP_MULTIPLY
                                       : kind == NODE_COMPARISON ? OP_EQUAL
                                                                 : OP_ADD;
        p->stack[start.height]->join_at = start.first->text;
        reduce(p, start, kind);
    }
}

void reduce_named(parser *p, origin start, node_kind kind, const symbol *name)
{
    node *made = reduce(p, start, kind);
    if (made != NULL) {
        made->name = name;
    }
}

void reduce_builtin(parser *p, origin start, const char *name)
{
    reduce_named(p, start, NODE_CALL, intern(p->ev, name));
    if (!failed(p->ctx)) {
        top(p)->is_notation = true;
    }
}

void push_call(parser *p, origin start, const char *name, node *argument)
{
    start.height = p->height;
    push_node(p, argument);
    reduce_builtin(p, start, name);
}

static void reduce_numeral(parser *p, origin start, onag_number *number)
{
    node *made = reduce(p, start, NODE_NUMERAL);
    if (made != NULL) {
        made->number = number;
    }
}

void push_integer(parser *p, long n)
{
    const value number = value_long(p->ctx, n);
    list_push(p->ctx, p->source->parts, number.held);
    reduce_numeral(p, here(p), number.number);
}

void push_string(parser *p, origin start, const char *string)
{
    start.height = p->height;
    node *made = reduce(p, start, NODE_STRING);
    if (made != NULL) {
        made->string = string;
    }
}

void push_numeral(parser *p)
{
    const origin start = here(p);
    reduce_numeral(p, start, advance(p)->number);
}

void widen(const parser *p, const token *first)
{
    node *inner = top(p);
    if (inner != NULL) {
        inner->text = first->text;
        inner->length = (size_t)(p->next[-1].text + p->next[-1].length - first->text);
    }
}

void move_top_to(parser *p, size_t height)
{
    node *moved = top(p);
    if (moved != NULL) {
        memmove((void *)(p->stack + height + 1), (void *)(p->stack + height),
                (p->height - height - 1) * sizeof(node *));
        p->stack[height] = moved;
    }
}

void join_top(parser *p, operation join, const token *sign)
{
    node *operand = top(p);
    if (operand != NULL) {
        operand->join = join;
        operand->join_at = sign->text;
    }
}

bool descend(parser *p)
{
    if (++p->nesting > MAX_NESTING) {
        fail(p->ctx, ONAG_LIMIT, "past the nesting limit of %d levels", MAX_NESTING);
    }
    return stack_check(p->ctx);
}
