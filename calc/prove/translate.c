#include "calc/prove/translate.h"

#include "base/budget.h"
#include "calc/eval/call.h"
#include "calc/eval/conway.h"
#include "calc/eval/function.h"
#include "calc/eval/typical.h"
#include "calc/value/compare.h"

#include <string.h>

typedef onag_expression expression;

enum { MAX_TRANSLATED_CALLS = 1000 };

static const expression *give_up(translator *self, const node *tree)
{
    self->obstacle = self->obstacle != NULL ? self->obstacle : tree;
    return NULL;
}

static bool has_stopped(const translator *self)
{
    return self->obstacle != NULL || !stack_check(self->ev->ctx);
}

/* ---- Building ---- */

static const expression *apply_to(const translator *self, onag_construct op,
                                  const expression *const *operands, size_t count)
{
    onag_context *ctx = self->ev->ctx;
    expression *e = NULL;
    return has_stopped(self)
               ? NULL
               : take_object(ctx, onag_expression_apply(ctx, &e, op, operands, count), &e);
}

static const expression *apply(const translator *self, onag_construct op, const expression *a,
                               const expression *b)
{
    return apply_to(self, op, (const expression *[]){a, b}, b != NULL ? 2 : 1);
}

static const expression *compare(const translator *self, const expression *a, operation op,
                                 const expression *b)
{
    onag_context *ctx = self->ev->ctx;
    expression *e = NULL;
    if (has_stopped(self) || op == OP_IDENTICAL) {
        return apply(self, ONAG_MAKE_IDENTICAL, a, b);
    }
    return take_object(ctx, onag_expression_relation(ctx, &e, a, accepted_relations(op), b), &e);
}

/* if a OP b then first else second. */
static const expression *choose(const translator *self, const expression *a, operation op,
                                const expression *b, const expression *first,
                                const expression *second)
{
    return apply_to(self, ONAG_MAKE_IF,
                    (const expression *[]){compare(self, a, op, b), first, second}, 3);
}

static const expression *constant(translator *self, value v, const node *tree)
{
    onag_context *ctx = self->ev->ctx;
    expression *e = NULL;
    const bool is_form = self->is_form && (v.kind == VALUE_FORM || v.kind == VALUE_CUT);
    v = is_form ? as_form(ctx, v) : value_plain(ctx, v);
    if (v.kind == VALUE_NUMBER) {
        return take_object(ctx, onag_expression_number(ctx, &e, v.number), &e);
    }
    v = v.kind == VALUE_GAME ? as_form(ctx, v) : v;
    self->has_games |= self->defining == NULL;
    return v.kind == VALUE_FORM ? take_object(ctx, onag_expression_form(ctx, &e, v.form), &e)
                                : give_up(self, tree);
}

static const expression *integer(translator *self, long n)
{
    return constant(self, value_long(self->ev->ctx, n), NULL);
}

static const expression *named(const translator *self, const symbol *name)
{
    onag_context *ctx = self->ev->ctx;
    text_buffer latex = text_start(ctx);
    write_latex_name(&latex, symbol_name(name));
    const char *spelling = text_to_pool(&latex);
    expression *e = NULL;
    return take_object(ctx, onag_expression_variable(ctx, &e, symbol_name(name), spelling), &e);
}

/* ---- Names ---- */

/* To the meaning if there is one, and else to the value. */
static void bind(const translator *self, const symbol *name, const expression *meaning, value v)
{
    unknown *made = pool_array(self->ev->ctx, 1, sizeof *made);
    if (made != NULL) {
        *made = (unknown){{name, meaning != NULL ? NO_VALUE : v, self->ev->locals}, meaning};
        self->ev->locals = &made->local;
    }
}

const expression *declare_variable(translator *self, const symbol *name)
{
    const expression *variable = named(self, name);
    bind(self, name, variable, NO_VALUE);
    return variable;
}

static const expression *meaning_of(const translator *self, const symbol *name)
{
    const binding *local = self->ev->locals;
    while (local != NULL && local->name != name) {
        local = local->outer;
    }
    return local != NULL && local->value.kind == VALUE_NONE ? ((const unknown *)local)->meaning
                                                            : NULL;
}

static bool is_self_call(const translator *self, const node *tree)
{
    const value callee =
        tree->kind == NODE_CALL && !tree->is_notation ? look_up(self->ev, tree->name) : NO_VALUE;
    return callee.kind == VALUE_FUNCTION && callee.function == self->defining;
}

/* A constant's typical option, too, is no one value. */
static bool varies(const translator *self, const node *tree)
{
    onag_player side = ONAG_LEFT;
    bool does = (tree->kind == NODE_NAME && meaning_of(self, tree->name) != NULL) ||
                is_self_call(self, tree) ||
                (self->open_braces > 0 && typical_subject(self->ev, &side, tree) != NULL);
    for (size_t i = 0; i < tree->count && !does && stack_check(self->ev->ctx); i++) {
        does = varies(self, tree->children[i]);
    }
    return does;
}

static value evaluate_fixed(const translator *self, const node *tree)
{
    return evaluate_in(self->ev, self->is_form ? &conway_mode : &plain_mode, tree);
}

/* ---- Lists ---- */

typedef const expression *translate_fn(translator *self, const node *tree);

typedef struct gathering {
    translate_fn *translate;
    object_list *items;
} gathering;

static void gather(translator *self, const gathering *job, const node *list);

static void gather_clauses(translator *self, const gathering *job, const node *tree, size_t clause,
                           size_t variable)
{
    evaluator *ev = self->ev;
    if (has_stopped(self) || clause == tree->count) {
        list_push(ev->ctx, job->items, job->translate(self, tree->children[0]));
        return;
    }
    const node *each = tree->children[clause];
    if (varies(self, each->children[0])) {
        give_up(self, each);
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
        give_up(self, each);
    }
    for (size_t i = 0; !has_stopped(self) && i < values->count; i++) {
        bind(self, each->children[variable]->name, NULL, values->items[i]);
        gather_clauses(self, job, tree, clause + is_last, is_last ? 1 : variable + 1);
        ev->locals = outer;
    }
}

static void gather(translator *self, const gathering *job, const node *list)
{
    if (list->kind == NODE_COMPREHENSION) {
        gather_clauses(self, job, list, 1, 1);
    } else if (list->kind != NODE_LIST && list->kind != NODE_SIDE && list->kind != NODE_CALL) {
        give_up(self, list);
    }
    for (size_t i = 0; list->kind != NODE_COMPREHENSION && i < list->count && !has_stopped(self);
         i++) {
        const node *item = list->children[i];
        if (list->kind == NODE_SIDE &&
            (item->kind == NODE_LIST || item->kind == NODE_COMPREHENSION)) {
            gather(self, job, item);
        } else {
            list_push(self->ev->ctx, job->items, job->translate(self, item));
        }
    }
}

/* The items of a list or a side, or the arguments of a call. */
static const object_list *items_of(translator *self, translate_fn *translate, const node *list)
{
    const gathering job = {translate, list_new(self->ev->ctx)};
    gather(self, &job, list);
    return has_stopped(self) ? NULL : job.items;
}

static const expression *const *array_of(const object_list *list)
{
    return (const expression *const *)list->items;
}

/* ---- Calls ---- */

static bool has_typical(const translator *self, const node *tree)
{
    onag_player side = ONAG_LEFT;
    bool has = typical_subject(self->ev, &side, tree) != NULL;
    for (size_t i = 0; i < tree->count && !has && stack_check(self->ev->ctx); i++) {
        has = has_typical(self, tree->children[i]);
    }
    return has;
}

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
    const expression *head = named(self, definition->name);
    self->calls = inner.calls;
    expression *e = NULL;
    return has_stopped(&inner)
               ? give_up(self, inner.obstacle)
               : take_object(ctx,
                             onag_expression_define(ctx, &e, head, array_of(parameters),
                                                    parameters->count, body),
                             &e);
}

/* A function with typical options is a definition. Any other gives way to its body. */
static const expression *translate_user_call(translator *self, translate_fn *translate,
                                             const node *tree, user_function *function)
{
    evaluator *ev = self->ev;
    const node *definition = function_definition(function);
    if (tree->count + 1 != definition->count || self->calls++ == MAX_TRANSLATED_CALLS) {
        return give_up(self, tree);
    }
    const bool was_form = self->is_form;
    self->is_form = false;
    unknown *arguments = pool_array(ev->ctx, tree->count + 1, sizeof *arguments);
    for (size_t i = 0; i < tree->count && !has_stopped(self); i++) {
        if (varies(self, tree->children[i])) {
            arguments[i].meaning = translate_term(self, tree->children[i]);
        } else {
            arguments[i].local.value = evaluate_fixed(self, tree->children[i]);
        }
    }
    const binding *const outer_locals = ev->locals;
    user_function *const outer_function = ev->function;
    ev->locals = NULL;
    ev->function = function;
    for (size_t i = 0; i < tree->count && !has_stopped(self); i++) {
        bind(self, definition->children[i + 1]->name, arguments[i].meaning,
             arguments[i].local.value);
    }
    const expression *result = NULL;
    ev->call_depth++;
    if (function == self->defining || has_typical(self, definition->children[0])) {
        object_list *given = list_new(ev->ctx);
        for (size_t i = 0; i < tree->count && !has_stopped(self); i++) {
            const value fixed = arguments[i].local.value;
            /* A form as an argument has options that its value has not. */
            self->is_form = true;
            list_push(ev->ctx, given,
                      fixed.kind != VALUE_NONE ? constant(self, fixed, tree)
                                               : arguments[i].meaning);
        }
        const expression *callee =
            function == self->defining ? NULL : translate_definition(self, function);
        expression *e = NULL;
        result =
            translate != translate_term || has_stopped(self)
                ? give_up(self, tree)
                : take_object(
                      ev->ctx,
                      onag_expression_call(ev->ctx, &e, callee, array_of(given), given->count), &e);
    } else {
        self->has_values = true;
        result = was_form ? give_up(self, tree) : translate(self, definition->children[0]);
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
            : items_of(self, is_logic ? translate_claim : translate_term, list);
    if (items == NULL || items->count == 0) {
        return give_up(self, tree);
    }
    self->has_product |= which == FUNCTION_PRODUCT;
    const expression *total = items->items[0];
    for (size_t i = 1; i < items->count; i++) {
        const expression *next = items->items[i];
        total = which <= FUNCTION_ANY
                    ? apply(self, operators[which], total, next)
                    : choose(self, total, which == FUNCTION_MIN ? OP_LESS : OP_GREATER, next, total,
                             next);
    }
    return total;
}

static const expression *translate_call(translator *self, translate_fn *translate, const node *tree)
{
    const value callee = tree->is_notation ? NO_VALUE : look_up(self->ev, tree->name);
    if (callee.kind == VALUE_FUNCTION) {
        return translate_user_call(self, translate, tree, callee.function);
    }
    const known_function which = known_as(tree);
    const bool is_logic = which == FUNCTION_ALL || which == FUNCTION_ANY;
    if (which == FUNCTION_OTHER || self->is_form || is_logic != (translate == translate_claim)) {
        return give_up(self, tree);
    }
    self->has_values = true;
    if (which <= FUNCTION_MAX) {
        return fold(self, which, tree);
    }
    const expression *x = translate_term(self, tree->children[0]);
    const expression *zero = integer(self, 0);
    switch (which) {
    case FUNCTION_ABS:
        return choose(self, x, OP_LESS, zero, apply(self, ONAG_MAKE_NEG, x, NULL), x);
    case FUNCTION_SIGN:
        return choose(self, x, OP_LESS, zero, integer(self, -1),
                      choose(self, x, OP_GREATER, zero, integer(self, 1), zero));
    default:
        return which == FUNCTION_SQRT ? apply(self, ONAG_MAKE_SQRT, x, NULL) : x;
    }
}

/* ---- Terms ---- */

static const expression *translate_sum(translator *self, const node *tree)
{
    const expression *sum = translate_term(self, tree->children[0]);
    for (size_t i = 1; i < tree->count; i++) {
        const node *term = tree->children[i];
        /* As a form, 1* is one literal. */
        const expression *next =
            self->is_form && is_suffix(term) ? give_up(self, tree) : translate_term(self, term);
        sum = apply(self, term->join == OP_SUBTRACT ? ONAG_MAKE_SUB : ONAG_MAKE_ADD, sum, next);
    }
    return sum;
}

/* As in conway(...), a quotient of constants is one factor. */
static const expression *translate_product(translator *self, const node *tree)
{
    evaluator *ev = self->ev;
    const expression *product = NULL;
    self->has_product |= self->defining == NULL;
    for (size_t i = 0; i < tree->count && !has_stopped(self);) {
        size_t end = tree->children[i]->join == OP_DIVIDE ? i + 1 : operand_end(tree, i);
        for (size_t k = i; k < end && end > i + 1; k++) {
            end = varies(self, tree->children[k]) ? i + 1 : end;
        }
        const expression *factor = end > i + 1 ? constant(self, product_operand(ev, tree, i), tree)
                                               : translate_term(self, tree->children[i]);
        const bool is_divisor = tree->children[i]->join == OP_DIVIDE;
        if (is_divisor && self->is_form) {
            return give_up(self, tree);
        }
        product = i == 0 ? factor
                         : apply(self, is_divisor ? ONAG_MAKE_DIV : ONAG_MAKE_MUL, product, factor);
        i = end;
    }
    return product;
}

/* The exponent is an integer, or outside === half of one. */
static const expression *translate_power(translator *self, const node *tree)
{
    onag_context *ctx = self->ev->ctx;
    const node *written = tree->children[1];
    const value exponent = varies(self, written)
                               ? NO_VALUE
                               : value_plain(ctx, evaluate_in(self->ev, &plain_mode, written));
    if (exponent.kind != VALUE_NUMBER || !number_has_class(ctx, exponent.number, ONAG_RATIONAL)) {
        return give_up(self, tree);
    }
    mpq_t q;
    mpq_init(q);
    succeeded(ctx, onag_number_to_mpq(ctx, q, exponent.number));
    const bool is_half = mpz_cmp_ui(mpq_denref(q), 2) == 0;
    const bool is_negative = mpq_sgn(q) < 0;
    const bool is_small =
        mpz_cmp_ui(mpq_denref(q), 2) <= 0 && mpz_sizeinbase(mpq_numref(q), 2) < 30;
    const size_t factors = mpz_get_ui(mpq_numref(q));
    mpq_clear(q);
    if (!is_small || (self->is_form && (is_half || is_negative))) {
        return give_up(self, tree);
    }
    self->has_product |= self->defining == NULL;
    const expression *base = translate_term(self, tree->children[0]);
    base = is_half ? apply(self, ONAG_MAKE_SQRT, base, NULL) : base;
    expression *e = NULL;
    const expression *power =
        factors == 1 || has_stopped(self)
            ? base
            : take_object(ctx, onag_expression_power(ctx, &e, base, factors), &e);
    return is_negative ? apply(self, ONAG_MAKE_DIV, integer(self, 1), power) : power;
}

static const expression *translate_braces(translator *self, const node *tree)
{
    onag_context *ctx = self->ev->ctx;
    self->has_games |= self->defining == NULL;
    self->open_braces++;
    const object_list *left = items_of(self, translate_term, tree->children[0]);
    const object_list *right = items_of(self, translate_term, tree->children[1]);
    self->open_braces--;
    expression *e = NULL;
    return left == NULL || right == NULL
               ? NULL
               : take_object(ctx,
                             onag_expression_braces(ctx, &e, array_of(left), left->count,
                                                    array_of(right), right->count),
                             &e);
}

/* Only a variable of the claim, or a parameter of a definition, has typical options here. */
static const expression *translate_typical(translator *self, const node *subject, onag_player side)
{
    if (subject->kind != NODE_NAME || meaning_of(self, subject->name) == NULL ||
        (self->defining != NULL && self->open_braces == 0)) {
        return give_up(self, subject);
    }
    self->has_loose_option |= self->open_braces == 0;
    return apply(self, side == ONAG_LEFT ? ONAG_MAKE_LEFT_OPTION : ONAG_MAKE_RIGHT_OPTION,
                 meaning_of(self, subject->name), NULL);
}

static const expression *translate_choice(translator *self, translate_fn *translate,
                                          const node *tree)
{
    const node *condition = tree->children[0];
    if (!varies(self, condition)) {
        const bool is_met = to_truth(self->ev->ctx, evaluate_fixed(self, condition));
        return translate(self, tree->children[is_met ? 1 : 2]);
    }
    const expression *parts[] = {
        self->is_form ? give_up(self, tree) : translate_claim(self, condition), NULL, NULL};
    parts[1] = translate(self, tree->children[1]);
    parts[2] = translate(self, tree->children[2]);
    if (translate == translate_term) {
        return apply_to(self, ONAG_MAKE_IF, parts, 3);
    }
    return apply(self, ONAG_MAKE_OR, apply(self, ONAG_MAKE_AND, parts[0], parts[1]),
                 apply(self, ONAG_MAKE_AND, apply(self, ONAG_MAKE_NOT, parts[0], NULL), parts[2]));
}

const expression *translate_term(translator *self, const node *tree)
{
    if (has_stopped(self)) {
        return NULL;
    }
    onag_player side = ONAG_LEFT;
    const node *subject = typical_subject(self->ev, &side, tree);
    if (subject != NULL) {
        return translate_typical(self, subject, side);
    }
    /* Inside ===, the laws see more in 1 - 1 than in the form that it makes. */
    const bool is_open =
        self->is_form && tree->kind == NODE_SUM && !is_suffix(tree->children[tree->count - 1]);
    if (!is_open && !varies(self, tree) && tree->kind != NODE_ELLIPSIS && tree->kind != NODE_FOR) {
        return constant(self, evaluate_fixed(self, tree), tree);
    }
    switch (tree->kind) {
    case NODE_NAME:
        return meaning_of(self, tree->name);
    case NODE_NEGATE:
        return apply(self, ONAG_MAKE_NEG, translate_term(self, tree->children[0]), NULL);
    case NODE_SUM:
        return translate_sum(self, tree);
    case NODE_PRODUCT:
        return translate_product(self, tree);
    case NODE_POWER:
        return translate_power(self, tree);
    case NODE_BRACES:
        return translate_braces(self, tree);
    case NODE_IF:
        return translate_choice(self, translate_term, tree);
    case NODE_CALL:
        return translate_call(self, translate_term, tree);
    default:
        return give_up(self, tree);
    }
}

/* ---- Claims ---- */

static const expression *translate_comparison(translator *self, const node *tree)
{
    const bool was_form = self->is_form;
    const expression *all = NULL;
    for (size_t i = 1; i < tree->count; i++) {
        const operation op = tree->children[i]->join;
        self->is_form = op == OP_IDENTICAL;
        const expression *left = translate_term(self, tree->children[i - 1]);
        const expression *link = compare(self, left, op, translate_term(self, tree->children[i]));
        all = i == 1 ? link : apply(self, ONAG_MAKE_AND, all, link);
        /* The arguments of a function are simplest forms, and not what was written. */
        all = self->is_form && self->ev->function != NULL ? give_up(self, tree) : all;
    }
    self->is_form = was_form;
    return all;
}

const expression *translate_claim(translator *self, const node *tree)
{
    if (has_stopped(self)) {
        return NULL;
    }
    if (tree->kind != NODE_COMPARISON && !varies(self, tree)) {
        const bool is_true = to_truth(self->ev->ctx, evaluate_fixed(self, tree));
        return compare(self, integer(self, 0), is_true ? OP_EQUAL : OP_UNEQUAL, integer(self, 0));
    }
    switch (tree->kind) {
    case NODE_COMPARISON:
        return translate_comparison(self, tree);
    case NODE_NOT:
        return apply(self, ONAG_MAKE_NOT, translate_claim(self, tree->children[0]), NULL);
    case NODE_AND:
    case NODE_OR: {
        const expression *all = translate_claim(self, tree->children[0]);
        for (size_t i = 1; i < tree->count; i++) {
            all = apply(self, tree->kind == NODE_AND ? ONAG_MAKE_AND : ONAG_MAKE_OR, all,
                        translate_claim(self, tree->children[i]));
        }
        return all;
    }
    case NODE_IF:
        return translate_choice(self, translate_claim, tree);
    case NODE_CALL:
        return translate_call(self, translate_claim, tree);
    default:
        return give_up(self, tree);
    }
}
