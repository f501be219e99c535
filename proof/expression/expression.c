#include "proof/expression/expression.h"

#include "base/budget.h"
#include "base/sort.h"

#include <string.h>

enum { MAX_UNFOLDED_SIZE = 1000 };

/* ---- Making ---- */

static void expression_clear(onag_context *ctx, object *self)
{
    const expression *e = (const expression *)self;
    object_release(ctx, e->number);
    object_release(ctx, e->function);
    for (size_t i = 0; i < e->count; i++) {
        object_release(ctx, e->children[i]);
    }
}

const expression *expr_like(onag_context *ctx, const expression *model,
                            const expression *const *children, size_t count)
{
    expression *e = object_new(ctx, sizeof *e, count, sizeof *children, expression_clear);
    if (e == NULL) {
        return NULL;
    }
    e->kind = model->kind;
    e->kinds = KIND_SET(model->kind);
    e->size = 1;
    e->detail = model->detail;
    e->side = model->side;
    e->form = model->form;
    e->number = object_retain(model->number);
    e->function = object_retain(model->function);
    for (; e->count < count && children[e->count] != NULL; e->count++) {
        const expression *child = children[e->count];
        e->children[e->count] = object_retain(child);
        e->kinds |= child->kinds;
        e->size = e->size + child->size < SIZE_MAX / 4 ? e->size + child->size : SIZE_MAX / 4;
    }
    return e;
}

const expression *expr_variable(onag_context *ctx, const char *name, const char *latex)
{
    const size_t first = strlen(name) + 1;
    const size_t second = strlen(latex) + 1;
    expression *e = object_new(ctx, sizeof *e, first + second, 1, NULL);
    if (e != NULL) {
        char *spellings = (char *)e + sizeof *e;
        memcpy(spellings, name, first);
        memcpy(spellings + first, latex, second);
        e->kind = EXPR_VARIABLE;
        e->kinds = KIND_SET(EXPR_VARIABLE);
        e->size = 1;
        e->name = spellings;
    }
    return e;
}

const expression *expr_number(onag_context *ctx, const onag_number *x)
{
    return expr_like(ctx, &(expression){.kind = EXPR_NUMBER, .number = x}, NULL, 0);
}

const expression *expr_long(onag_context *ctx, long n)
{
    return expr_number(ctx, num_from_long(ctx, n));
}

const expression *expr_form(onag_context *ctx, onag_form form)
{
    onag_game value = {0};
    onag_form simplest = {0};
    bool is_number = false;
    bool is_simplest = false;
    if (succeeded(ctx, onag_form_value(ctx, &value, form)) &&
        succeeded(ctx, onag_game_is(ctx, &is_number, value, ONAG_GAME_NUMBER)) && is_number &&
        succeeded(ctx, onag_form_from_game(ctx, &simplest, value)) &&
        succeeded(ctx, onag_form_identical(ctx, &is_simplest, form, simplest)) && is_simplest) {
        onag_number *x = NULL;
        return expr_number(ctx, take_object(ctx, onag_number_from_game(ctx, &x, value), &x));
    }
    return expr_like(ctx, &(expression){.kind = EXPR_FORM, .form = form}, NULL, 0);
}

const expression *expr_unary(onag_context *ctx, expression_kind kind, const expression *a)
{
    return expr_like(ctx, &(expression){.kind = kind}, &a, 1);
}

const expression *expr_binary(onag_context *ctx, expression_kind kind, const expression *a,
                              const expression *b)
{
    return expr_like(ctx, &(expression){.kind = kind}, (const expression *[]){a, b}, 2);
}

const expression *expr_minus(onag_context *ctx, const expression *a, const expression *b)
{
    return expr_binary(ctx, EXPR_ADD, a, expr_unary(ctx, EXPR_NEG, b));
}

const expression *expr_power(onag_context *ctx, const expression *base, size_t factors)
{
    return expr_like(ctx, &(expression){.kind = EXPR_POWER, .detail = factors}, &base, 1);
}

const expression *expr_relation(onag_context *ctx, const expression *a, unsigned relations,
                                const expression *b)
{
    return expr_like(ctx, &(expression){.kind = EXPR_RELATION, .detail = relations},
                     (const expression *[]){a, b}, 2);
}

const expression *expr_typical(onag_context *ctx, const expression *variable, onag_player side)
{
    return expr_like(ctx, &(expression){.kind = EXPR_TYPICAL, .side = side}, &variable, 1);
}

const expression *expr_braces(onag_context *ctx, const object_list *left, const object_list *right)
{
    object_list *items = list_new(ctx);
    for (size_t i = 0; !failed(ctx) && i < left->count + right->count; i++) {
        list_push(ctx, items, i < left->count ? left->items[i] : right->items[i - left->count]);
    }
    return failed(ctx) ? NULL
                       : expr_like(ctx, &(expression){.kind = EXPR_BRACES, .detail = left->count},
                                   expr_items(items), items->count);
}

const expression *expr_unfolded(onag_context *ctx, const expression *power)
{
    const expression *base = power->children[0];
    if (power->detail > 1 && power->detail > MAX_UNFOLDED_SIZE / base->size) {
        return power;
    }
    const expression *product = power->detail == 0 ? expr_long(ctx, 1) : base;
    for (size_t i = 1; i < power->detail; i++) {
        product = expr_binary(ctx, EXPR_MUL, product, base);
    }
    return product;
}

onag_form expr_to_form(onag_context *ctx, const expression *constant)
{
    onag_form form = {0};
    onag_game g = {0};
    if (failed(ctx) || constant->kind == EXPR_FORM) {
        return failed(ctx) ? form : constant->form;
    }
    if (succeeded(ctx, onag_number_to_game(ctx, &g, constant->number))) {
        succeeded(ctx, onag_form_from_game(ctx, &form, g));
    } else if (recover(ctx, ONAG_DOMAIN)) {
        fail(ctx, ONAG_UNSUPPORTED, "%s has infinitely many options",
             num_brief(ctx, constant->number));
    }
    return form;
}

/* ---- Comparing ---- */

static int compare_words(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static uint64_t form_key(onag_context *ctx, onag_form form)
{
    uint64_t key = 0;
    succeeded(ctx, onag_form_key(ctx, &key, form));
    return key;
}

static int compare_heads(onag_context *ctx, const expression *a, const expression *b)
{
    switch (a->kind) {
    case EXPR_VARIABLE:
        return strcmp(a->name, b->name);
    case EXPR_NUMBER:
        return num_compare(ctx, a->number, b->number);
    case EXPR_FORM:
        return compare_words(form_key(ctx, a->form), form_key(ctx, b->form));
    default:
        return a->function != NULL && b->function != NULL
                   ? expr_compare(ctx, a->function, b->function)
                   : compare_words(a->function != NULL, b->function != NULL);
    }
}

int expr_compare(onag_context *ctx, const expression *a, const expression *b)
{
    if (a == b || !stack_check(ctx)) {
        return 0;
    }
    int order = compare_words(a->kind, b->kind);
    order = order != 0 ? order : compare_heads(ctx, a, b);
    order = order != 0 ? order : compare_words(a->count, b->count);
    for (size_t i = 0; order == 0 && i < a->count; i++) {
        order = expr_compare(ctx, a->children[i], b->children[i]);
    }
    order = order != 0 ? order : compare_words(a->side, b->side);
    return order != 0 ? order : compare_words(a->detail, b->detail);
}

static int compare_items(onag_context *ctx, const void *first, const void *second)
{
    return expr_compare(ctx, *(const expression *const *)first, *(const expression *const *)second);
}

void expr_sort(onag_context *ctx, object_list *expressions)
{
    if (!failed(ctx)) {
        sort_items(ctx, (void *)expressions->items, expressions->count, sizeof(void *),
                   compare_items);
    }
}

size_t expr_find(onag_context *ctx, const expression *const *items, size_t count,
                 const expression *e)
{
    size_t place = 0;
    while (place < count && !expr_same(ctx, items[place], e)) {
        place++;
    }
    return place;
}

size_t expr_include(onag_context *ctx, object_list *list, const expression *e)
{
    if (failed(ctx)) {
        return 0;
    }
    const size_t place = expr_find(ctx, expr_items(list), list->count, e);
    if (place == list->count) {
        list_push(ctx, list, e);
    }
    return place;
}

void expr_collect(onag_context *ctx, object_list *found, const expression *e, unsigned kinds)
{
    if (!stack_check(ctx) || (e->kinds & kinds) == 0) {
        return;
    }
    if ((KIND_SET(e->kind) & kinds) != 0) {
        expr_include(ctx, found, e);
        return;
    }
    for (size_t i = 0; i < e->count; i++) {
        expr_collect(ctx, found, e->children[i], kinds);
    }
}

/* ---- Changing ---- */

const expression *expr_change(onag_context *ctx, const expression *e, expr_change_fn *change,
                              const void *data)
{
    const expression *changed = stack_check(ctx) ? change(ctx, e, data) : NULL;
    if (changed != NULL || failed(ctx) || e->count == 0) {
        return changed != NULL || failed(ctx) ? changed : e;
    }
    const size_t mark = pool_mark(ctx);
    const expression **children = pool_array(ctx, e->count, sizeof *children);
    bool differs = false;
    for (size_t i = 0; i < e->count && !failed(ctx); i++) {
        children[i] = expr_change(ctx, e->children[i], change, data);
        differs = differs || children[i] != e->children[i];
    }
    return pool_keep(ctx, mark, differs ? expr_like(ctx, e, children, e->count) : e);
}

typedef struct replacement {
    const expression *const *old;
    const expression *const *new_ones;
    size_t count;
} replacement;

static const expression *replace_part(onag_context *ctx, const expression *part, const void *data)
{
    const replacement *table = data;
    const size_t place = expr_find(ctx, table->old, table->count, part);
    return place < table->count ? table->new_ones[place] : NULL;
}

const expression *expr_replace(onag_context *ctx, const expression *e, const expression *const *old,
                               const expression *const *new_ones, size_t count)
{
    return expr_change(ctx, e, replace_part, &(replacement){old, new_ones, count});
}

static const expression *name_callee(onag_context *ctx, const expression *part,
                                     const void *function)
{
    if (part->kind != EXPR_CALL || part->function != NULL) {
        return NULL;
    }
    const expression model = {.kind = EXPR_CALL, .function = function};
    return expr_change(ctx, expr_like(ctx, &model, part->children, part->count), name_callee,
                       function);
}

const expression *function_opened(onag_context *ctx, const expression *function)
{
    return expr_change(ctx, function_body(function), name_callee, function);
}
