/* Translating lists, and calls of built-in and users' functions. */
#include "calc/prove/parts.h"

#include "base/budget.h"
#include "calc/eval/call.h"
#include "calc/eval/function.h"

#include <string.h>

enum { MAX_TRANSLATED_CALLS = 1000 };

/* ---- Lists ---- */

typedef struct gathering {
    translate_fn *translate;
    object_list *items;
} gathering;

static void gather(translator *self, const gathering *job, const node *list);

static void gather_clauses(translator *self, const gathering *job, const node *tree, size_t clause,
                           size_t variable)
{
    evaluator *ev = self->ev;
    if (has_given_up(self) || clause == tree->count) {
        list_push(ev->ctx, job->items, job->translate(self, tree->children[0]));
        return;
    }
    const node *each = tree->children[clause];
    if (has_unknown(self, each->children[0])) {
        give_up_on(self, each);
        return;
    }
    const value given = evaluate_in(ev, &plain_mode, each->children[0]);
    if (each->kind == NODE_FILTER) {
        if (to_truth(ev->ctx, given)) {
            gather_clauses(self, job, tree, clause + 1, 1);
        }
        return;
    }
    const value_list *values = to_list(ev->ctx, given);
    const binding *const outer = ev->locals;
    const bool is_last = variable + 1 == each->count;
    /* The list is evaluated again for each variable, so none of them may be named in it. */
    if (!is_last && node_mentions(ev->ctx, each->children[0], each->children[variable]->name)) {
        give_up_on(self, each);
    }
    for (size_t i = 0; !has_given_up(self) && i < values->count; i++) {
        bind_name(self, each->children[variable]->name, NULL, values->items[i]);
        gather_clauses(self, job, tree, clause + is_last, is_last ? 1 : variable + 1);
        ev->locals = outer;
    }
}

static void gather(translator *self, const gathering *job, const node *list)
{
    if (list->kind == NODE_COMPREHENSION) {
        gather_clauses(self, job, list, 1, 1);
    } else if (list->kind != NODE_LIST && list->kind != NODE_SIDE && list->kind != NODE_CALL) {
        give_up_on(self, list);
    }
    for (size_t i = 0; list->kind != NODE_COMPREHENSION && i < list->count && !has_given_up(self);
         i++) {
        const node *item = list->children[i];
        if (list->kind == NODE_SIDE &&
            (item->kind == NODE_LIST || item->kind == NODE_COMPREHENSION)) {
            /* A list is one item, whose members share their typical options. */
            if (item->kind == NODE_LIST && has_typical_option(self, item)) {
                give_up_on(self, item);
            }
            gather(self, job, item);
        } else {
            list_push(self->ev->ctx, job->items, job->translate(self, item));
        }
    }
}

const object_list *translate_items(translator *self, translate_fn *translate, const node *list)
{
    const gathering job = {translate, list_new(self->ev->ctx)};
    gather(self, &job, list);
    return has_given_up(self) ? NULL : job.items;
}

const expression *const *expressions_in(const object_list *list)
{
    return (const expression *const *)list->items;
}

/* ---- Calls ---- */

static const expression *translate_definition(translator *self, user_function *function)
{
    onag_context *ctx = self->ev->ctx;
    const node *definition = function_definition(function);
    translator inner = {.ev = self->ev, .calls = self->calls, .defining = function};
    object_list *parameters = list_new(ctx);
    for (size_t i = 1; i < definition->count; i++) {
        list_push(ctx, parameters, declare_variable(&inner, definition->children[i]->name));
    }
    const expression *body = translate_term(&inner, definition->children[0]);
    const expression *head = make_name(self, definition->name);
    self->calls = inner.calls;
    expression *e = NULL;
    return has_given_up(&inner)
               ? give_up_on(self, inner.obstacle)
               : take_object(ctx,
                             onag_expression_define(ctx, &e, head, expressions_in(parameters),
                                                    parameters->count, body),
                             &e);
}

/* Whether it has a call, a quotient, or a power that may be one, or a typical option. */
static bool may_not_exist(const translator *self, const node *tree)
{
    bool may = tree->kind == NODE_CALL ||
               (tree->kind == NODE_POWER &&
                (tree->children[1]->kind != NODE_NUMERAL ||
                 !number_has_class(self->ev->ctx, tree->children[1]->number, ONAG_INTEGER)));
    for (size_t i = 0; i < tree->count && !may && stack_check(self->ev->ctx); i++) {
        const node *part = tree->children[i];
        may = may_not_exist(self, part) ||
              (tree->kind == NODE_PRODUCT && part->join == OP_DIVIDE &&
               (part->kind != NODE_NUMERAL ||
                !holds(self->ev, OP_GREATER, value_number(self->ev->ctx, part->number),
                       value_long(self->ev->ctx, 0))));
    }
    return may;
}

/* A function with typical options is a definition. Any other gives way to its body. */
static const expression *translate_user_call(translator *self, translate_fn *translate,
                                             const node *tree, user_function *function)
{
    evaluator *ev = self->ev;
    const node *definition = function_definition(function);
    if (tree->count + 1 != definition->count || self->calls++ == MAX_TRANSLATED_CALLS) {
        return give_up_on(self, tree);
    }
    const bool was_form = self->is_form;
    self->is_form = false;
    unknown *arguments = pool_array(ev->ctx, tree->count + 1, sizeof *arguments);
    for (size_t i = 0; i < tree->count && !has_given_up(self); i++) {
        if (has_unknown(self, tree->children[i])) {
            arguments[i].meaning = translate_term(self, tree->children[i]);
        } else {
            arguments[i].local.value = evaluate_fixed(self, tree->children[i]);
        }
    }
    const binding *const outer_locals = ev->locals;
    user_function *const outer_function = ev->function;
    ev->locals = NULL;
    ev->function = function;
    for (size_t i = 0; i < tree->count && !has_given_up(self); i++) {
        bind_name(self, definition->children[i + 1]->name, arguments[i].meaning,
                  arguments[i].local.value);
    }
    const expression *result = NULL;
    ev->call_depth++;
    if (function == self->defining || has_typical_option(self, definition->children[0])) {
        object_list *given = list_new(ev->ctx);
        for (size_t i = 0; i < tree->count && !has_given_up(self); i++) {
            const value fixed = arguments[i].local.value;
            /* A form as an argument has options that its value has not. */
            self->is_form = true;
            list_push(ev->ctx, given,
                      fixed.kind != VALUE_NONE ? make_constant(self, fixed, tree)
                                               : arguments[i].meaning);
        }
        const expression *callee =
            function == self->defining ? NULL : translate_definition(self, function);
        expression *e = NULL;
        result = translate != translate_term || has_given_up(self)
                     ? give_up_on(self, tree)
                     : take_object(ev->ctx,
                                   onag_expression_call(ev->ctx, &e, callee, expressions_in(given),
                                                        given->count),
                                   &e);
    } else {
        self->has_values = true;
        const size_t branches = self->branches;
        result = was_form ? give_up_on(self, tree) : translate(self, definition->children[0]);
        /* A call needs its arguments to exist, even if its body does not. */
        for (size_t i = 0; i < tree->count && !has_given_up(self); i++) {
            const unknown *given = unknown_named(self, definition->children[i + 1]->name);
            if (given != NULL && (!given->is_used || self->branches > branches) &&
                may_not_exist(self, tree->children[i])) {
                result = give_up_on(self, tree);
            }
        }
    }
    ev->call_depth--;
    ev->function = outer_function;
    ev->locals = outer_locals;
    self->is_form = was_form;
    return result;
}

typedef enum known_function {
    FUNCTION_SUM,
    FUNCTION_PRODUCT,
    FUNCTION_ALL,
    FUNCTION_ANY,
    FUNCTION_MIN,
    FUNCTION_MAX,
    FUNCTION_ABS,
    FUNCTION_SIGN,
    FUNCTION_SQRT,
    FUNCTION_VALUE,
    FUNCTION_OTHER
} known_function;

static known_function known_as(const node *tree)
{
    static const char *const names[] = {"sum", "product", "all",  "any",  "min",
                                        "max", "abs",     "sign", "sqrt", "value"};
    const builtin *function = tree->name->builtin;
    known_function which = FUNCTION_SUM;
    while (function != NULL && which < FUNCTION_OTHER &&
           strcmp(function->name, names[which]) != 0) {
        which++;
    }
    const bool takes_many = which == FUNCTION_MIN || which == FUNCTION_MAX;
    return function != NULL && (tree->count == 1 || takes_many) ? which : FUNCTION_OTHER;
}

static const expression *fold(translator *self, known_function which, const node *tree)
{
    static const onag_construct operators[] = {ONAG_MAKE_ADD, ONAG_MAKE_MUL, ONAG_MAKE_AND,
                                               ONAG_MAKE_OR};
    const bool is_logic = which == FUNCTION_ALL || which == FUNCTION_ANY;
    const node *list = tree->count == 1 ? tree->children[0] : tree;
    const object_list *items =
        list != tree && list->kind == NODE_CALL
            ? NULL
            : translate_items(self, is_logic ? translate_claim : translate_term, list);
    if (items == NULL || items->count == 0) {
        return give_up_on(self, tree);
    }
    self->has_product |= which == FUNCTION_PRODUCT;
    self->branches += is_logic;
    const expression *total = items->items[0];
    for (size_t i = 1; i < items->count; i++) {
        const expression *next = items->items[i];
        total = which <= FUNCTION_ANY
                    ? make_applied(self, operators[which], total, next)
                    : make_choice(self, total, which == FUNCTION_MIN ? OP_LESS : OP_GREATER, next,
                                  total, next);
    }
    return total;
}

const expression *translate_call(translator *self, translate_fn *translate, const node *tree)
{
    const value callee = tree->is_notation ? NO_VALUE : look_up(self->ev, tree->name);
    if (callee.kind == VALUE_FUNCTION) {
        return translate_user_call(self, translate, tree, callee.function);
    }
    const known_function which = known_as(tree);
    const bool is_logic = which == FUNCTION_ALL || which == FUNCTION_ANY;
    if (which == FUNCTION_OTHER || self->is_form || is_logic != (translate == translate_claim)) {
        return give_up_on(self, tree);
    }
    self->has_values = true;
    if (which <= FUNCTION_MAX) {
        return fold(self, which, tree);
    }
    const expression *x = translate_term(self, tree->children[0]);
    const expression *zero = make_integer(self, 0);
    switch (which) {
    case FUNCTION_ABS:
        return make_choice(self, x, OP_LESS, zero, make_applied(self, ONAG_MAKE_NEG, x, NULL), x);
    case FUNCTION_SIGN:
        return make_choice(self, x, OP_LESS, zero, make_integer(self, -1),
                           make_choice(self, x, OP_GREATER, zero, make_integer(self, 1), zero));
    default:
        return which == FUNCTION_SQRT ? make_applied(self, ONAG_MAKE_SQRT, x, NULL) : x;
    }
}
