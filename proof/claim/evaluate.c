/* Evaluating an expression that has no variables. */
#include "proof/claim/claim.h"

#include "base/budget.h"
#include "base/table.h"

#include <limits.h>

typedef struct evaluation {
    onag_context *ctx;
    expander definitions;
    hash_table index;   /* from the hash of a call to its place in `calls` */
    object_list *calls; /* each followed by its value */
    bool is_in_body;
} evaluation;

static const expression *value_of(evaluation *self, const expression *e);
static bool truth_of(evaluation *self, const expression *claim);

static onag_game game_of(onag_context *ctx, onag_form form)
{
    onag_game g = {0};
    succeeded(ctx, onag_form_value(ctx, &g, form));
    return g;
}

static const expression *simplest(onag_context *ctx, onag_form form)
{
    succeeded(ctx, onag_form_from_game(ctx, &form, game_of(ctx, form)));
    return expr_form(ctx, form);
}

/* ---- Forms ---- */

static onag_form form_of(evaluation *self, const expression *e);

static onag_form form_of_braces(evaluation *self, const expression *braces,
                                const expression *const *parameters,
                                const expression *const *arguments, size_t count)
{
    onag_context *ctx = self->ctx;
    onag_form *forms[2] = {NULL, NULL};
    size_t counts[2] = {0, 0};
    for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT; side++) {
        expander definitions = self->definitions;
        const object_list *options =
            options_of_braces(&definitions, braces, side, parameters, arguments, count);
        if (definitions.unknown != NULL) {
            fail(ctx, ONAG_UNSUPPORTED, "cannot list the options of %s",
                 expr_brief(ctx, definitions.unknown));
        }
        counts[side] = failed(ctx) ? 0 : options->count;
        forms[side] = pool_array(ctx, counts[side] + 1, sizeof(onag_form));
        for (size_t i = 0; i < counts[side] && !failed(ctx); i++) {
            const expression *e = ((const option *)options->items[i])->term;
            forms[side][i] =
                self->is_in_body ? expr_to_form(ctx, value_of(self, e)) : form_of(self, e);
        }
    }
    onag_form form = {0};
    succeeded(ctx, onag_form_from_options(ctx, &form, forms[0], counts[0], forms[1], counts[1]));
    return form;
}

static onag_form form_of(evaluation *self, const expression *e)
{
    onag_context *ctx = self->ctx;
    onag_form form = {0};
    e = expr_is(e, EXPR_POWER) ? expr_unfolded(ctx, e) : e;
    if (!stack_check(ctx)) {
        return form;
    }
    if (e->kind == EXPR_NEG) {
        succeeded(ctx, onag_form_neg(ctx, &form, form_of(self, e->children[0])));
    } else if (e->kind == EXPR_ADD || e->kind == EXPR_MUL) {
        const onag_form x = form_of(self, e->children[0]);
        const onag_form y = form_of(self, e->children[1]);
        succeeded(ctx, (e->kind == EXPR_ADD ? onag_form_add : onag_form_mul)(ctx, &form, x, y));
    } else if (e->kind == EXPR_BRACES) {
        form = form_of_braces(self, e, NULL, NULL, 0);
    } else if (e->kind == EXPR_POWER) {
        fail(ctx, ONAG_UNSUPPORTED, "%s has too many factors for a form", expr_brief(ctx, e));
    } else {
        form = expr_to_form(ctx, e->kind == EXPR_FORM ? e : value_of(self, e));
    }
    return form;
}

/* ---- Values ---- */

static const expression *run_body(evaluation *self, const expression *call)
{
    onag_context *ctx = self->ctx;
    const expression *const *parameters = function_parameters(call->function);
    const expression *body = function_opened(ctx, call->function);
    const bool was_in_body = self->is_in_body;
    self->is_in_body = true;
    /* Braces take the arguments themselves, so that equal ones keep independent options. */
    const expression *result =
        expr_is(body, EXPR_BRACES)
            ? simplest(ctx, form_of_braces(self, body, parameters, call->children, call->count))
        : expr_holds(body, EXPR_TYPICAL)
            ? NULL
            : value_of(self, expr_replace(ctx, body, parameters, call->children, call->count));
    self->is_in_body = was_in_body;
    if (result == NULL) {
        fail(ctx, ONAG_UNSUPPORTED, "a body with typical options must be one pair of braces");
    }
    return result;
}

static const expression *value_of_call(evaluation *self, const expression *e)
{
    onag_context *ctx = self->ctx;
    if (e->function == NULL) {
        fail(ctx, ONAG_DOMAIN, "a call with no function can only stand in a function's body");
    }
    const expression **arguments = pool_array(ctx, e->count + 1, sizeof *arguments);
    uint64_t hash = 0;
    for (size_t i = 0; i < e->count && !failed(ctx); i++) {
        const expression *given = e->children[i];
        arguments[i] = given->kind == EXPR_FORM ? given : value_of(self, given);
        hash = hash_mix(
            hash, expr_is(arguments[i], EXPR_NUMBER) ? num_hash(ctx, arguments[i]->number) : 0);
    }
    const expression *call = failed(ctx) ? NULL : expr_like(ctx, e, arguments, e->count);
    uint64_t place = 0;
    for (size_t cursor = 0; call != NULL && table_next(&self->index, hash, &cursor, &place);) {
        if (expr_same(ctx, self->calls->items[place], call)) {
            return self->calls->items[place + 1];
        }
    }
    const expression *result = call != NULL ? run_body(self, call) : NULL;
    if (list_push(ctx, self->calls, call) && list_push(ctx, self->calls, result)) {
        table_add(ctx, &self->index, hash, self->calls->count - 2);
    }
    return result;
}

static const onag_number *operate_on_numbers(onag_context *ctx, const expression *e,
                                             const onag_number *x, const onag_number *y)
{
    switch (e->kind) {
    case EXPR_NEG:
        return num_neg(ctx, x);
    case EXPR_ADD:
        return num_add(ctx, x, y);
    case EXPR_MUL:
        return num_mul(ctx, x, y);
    case EXPR_POWER:
        return num_pow(ctx, x, num_from_long(ctx, (long)(e->detail % LONG_MAX)));
    case EXPR_SQRT:
        return num_root(ctx, x, 2);
    default:
        return num_div(ctx, x, y);
    }
}

static const expression *value_of_operation(evaluation *self, const expression *e)
{
    onag_context *ctx = self->ctx;
    const expression *a = value_of(self, e->children[0]);
    const expression *b = e->count > 1 ? value_of(self, e->children[1]) : a;
    if (failed(ctx)) {
        return NULL;
    }
    /* Outside a body, a factor that holds braces counts as the form that it is. */
    const bool is_product = e->kind == EXPR_MUL || e->kind == EXPR_POWER;
    const bool needs_forms =
        is_product && !self->is_in_body && (expr_holds(e, EXPR_BRACES) || expr_holds(e, EXPR_FORM));
    if (a->kind == EXPR_NUMBER && b->kind == EXPR_NUMBER && !needs_forms) {
        return expr_number(ctx, num_settle(ctx, operate_on_numbers(ctx, e, a->number, b->number)));
    }
    if (!needs_forms && e->kind != EXPR_NEG && e->kind != EXPR_ADD &&
        !(e->kind == EXPR_MUL && (expr_is_integer(a) || expr_is_integer(b)))) {
        fail(ctx, ONAG_DOMAIN, "%s needs numbers", expr_brief(ctx, e));
    }
    return simplest(
        ctx,
        form_of(self, needs_forms ? e : expr_like(ctx, e, (const expression *[]){a, b}, e->count)));
}

/* A simplest form of finite birthday has at most one option a side. */
static const expression *only_option(evaluation *self, const expression *typical)
{
    expander definitions = expander_start(self->ctx);
    const expression *owner = typical->children[0];
    const object_list *options =
        owner->kind == EXPR_NUMBER ? options_of_term(&definitions, owner, typical->side) : NULL;
    const expression *first =
        options != NULL && options->count == 1 ? ((const option *)options->items[0])->term : NULL;
    if (!expr_is(first, EXPR_NUMBER)) {
        fail(self->ctx, ONAG_UNSUPPORTED, "%s has no one value", expr_brief(self->ctx, typical));
    }
    return first;
}

static const expression *evaluated(evaluation *self, const expression *e)
{
    switch (e->kind) {
    case EXPR_NUMBER:
        return e;
    case EXPR_FORM:
    case EXPR_BRACES:
        return simplest(self->ctx, form_of(self, e));
    case EXPR_CALL:
        return value_of_call(self, e);
    case EXPR_IF:
        return value_of(self, e->children[truth_of(self, e->children[0]) ? 1 : 2]);
    case EXPR_TYPICAL:
        return only_option(self, e);
    case EXPR_VARIABLE:
    case EXPR_CHOICE:
        fail(self->ctx, ONAG_UNSUPPORTED, "%s has no one value", expr_brief(self->ctx, e));
        return NULL;
    default:
        return value_of_operation(self, e);
    }
}

static const expression *value_of(evaluation *self, const expression *e)
{
    const size_t mark = pool_mark(self->ctx);
    return stack_check(self->ctx) ? pool_keep(self->ctx, mark, evaluated(self, e)) : NULL;
}

/* ---- Claims ---- */

static onag_relation relation_of(evaluation *self, const expression *claim)
{
    onag_context *ctx = self->ctx;
    const expression *a = value_of(self, claim->children[0]);
    const expression *b = value_of(self, claim->children[1]);
    if (expr_is(a, EXPR_NUMBER) && expr_is(b, EXPR_NUMBER)) {
        const int order = num_compare(ctx, a->number, b->number);
        return order < 0 ? ONAG_LESS : order > 0 ? ONAG_GREATER : ONAG_EQUAL;
    }
    onag_relation relation = ONAG_EQUAL;
    const onag_game g = game_of(ctx, expr_to_form(ctx, a));
    succeeded(ctx, onag_game_compare(ctx, &relation, g, game_of(ctx, expr_to_form(ctx, b))));
    return relation;
}

static bool truth_of(evaluation *self, const expression *claim)
{
    onag_context *ctx = self->ctx;
    if (!stack_check(ctx)) {
        return false;
    }
    const expression *const *parts = claim->children;
    bool is_true = false;
    switch (claim->kind) {
    case EXPR_RELATION:
        return (claim->detail & KIND_SET(relation_of(self, claim))) != 0;
    case EXPR_IDENTICAL: {
        const onag_form first = form_of(self, parts[0]);
        succeeded(ctx, onag_form_identical(ctx, &is_true, first, form_of(self, parts[1])));
        return is_true;
    }
    case EXPR_NOT:
        return !truth_of(self, parts[0]);
    default:
        is_true = truth_of(self, parts[0]);
        return is_true == (claim->kind == EXPR_AND) ? truth_of(self, parts[1]) : is_true;
    }
}

static evaluation evaluation_start(onag_context *ctx, const expression *e)
{
    const bool has_options = expr_holds(e, EXPR_BRACES) || expr_holds(e, EXPR_CALL);
    return (evaluation){.ctx = ctx,
                        .definitions = has_options ? expander_start(ctx) : (expander){.ctx = ctx},
                        .calls = list_new(ctx)};
}

const expression *value_of_term(onag_context *ctx, const expression *e)
{
    evaluation self = evaluation_start(ctx, e);
    const expression *result = value_of(&self, e);
    table_clear(ctx, &self.index);
    return result;
}

bool is_true_claim(onag_context *ctx, const expression *claim)
{
    evaluation self = evaluation_start(ctx, claim);
    const bool is_true = truth_of(&self, claim);
    table_clear(ctx, &self.index);
    return is_true && !failed(ctx);
}
