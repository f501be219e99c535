/* Using the hypothesis of an induction, and closed forms, inside a term. */
#include "proof/induction/induction.h"

#include "base/budget.h"

typedef struct rule {
    const theory *known;
    onag_proof_scope scope;
    const expression *from;
    const expression *to;
    object_list *variables; /* of both */
} rule;

static bool matches(const rule *self, const expression **values, const expression *pattern,
                    const expression *e)
{
    onag_context *ctx = self->known->ctx;
    if (pattern->kind == EXPR_VARIABLE) {
        const size_t place = expr_include(ctx, self->variables, pattern);
        values[place] = values[place] != NULL ? values[place] : e;
        return expr_same(ctx, values[place], e);
    }
    if (pattern->kind != e->kind || pattern->count != e->count || !stack_check(ctx) ||
        !expr_same(ctx, expr_like(ctx, pattern, NULL, 0), expr_like(ctx, e, NULL, 0))) {
        return false;
    }
    size_t matched = 0;
    while (matched < e->count &&
           matches(self, values, pattern->children[matched], e->children[matched])) {
        matched++;
    }
    return matched == e->count;
}

static const expression *simpler_case(const rule *self, const expression *e)
{
    onag_context *ctx = self->known->ctx;
    if (self->from == NULL || self->from->kind != e->kind) {
        return NULL;
    }
    const size_t count = self->variables->count;
    const expression **values = pool_array(ctx, count + 1, sizeof *values);
    if (values == NULL || !matches(self, values, self->from, e)) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        values[i] = values[i] != NULL ? values[i] : self->variables->items[i];
    }
    return are_simpler(ctx, values, count)
               ? expr_replace(ctx, self->to, expr_items(self->variables), values, count)
               : NULL;
}

static const expression *rewrite_part(onag_context *ctx, const expression *e, const void *data);

/* A function need not give equal values at equal arguments, unless it has a closed form. */
static const expression *rewrite_call(const rule *self, const expression *call)
{
    onag_context *ctx = self->known->ctx;
    const object_list *functions = self->known->functions;
    const size_t place =
        call->function == NULL || self->scope != ONAG_HOLDS_FOR_NUMBERS
            ? functions->count
            : expr_find(ctx, expr_items(functions), functions->count, call->function);
    const expression **arguments = pool_array(ctx, call->count + 1, sizeof *arguments);
    if (place == functions->count || arguments == NULL) {
        return call;
    }
    for (size_t i = 0; i < call->count; i++) {
        arguments[i] = expr_change(ctx, call->children[i], rewrite_part, self);
        if (!expr_is_polynomial(arguments[i])) {
            return call;
        }
    }
    return expr_replace(ctx, self->known->closed_forms->items[place],
                        function_parameters(call->function), arguments, call->count);
}

static const expression *rewrite_part(onag_context *ctx, const expression *e, const void *data)
{
    const rule *self = data;
    const expression *simpler = simpler_case(self, e);
    if (simpler != NULL || failed(ctx)) {
        return self->scope == ONAG_HOLDS_FOR_NUMBERS ? with_closed_forms(self->known, simpler)
                                                     : simpler;
    }
    if (e->kind == EXPR_CALL) {
        return rewrite_call(self, e);
    }
    /* Among games, a factor cannot be replaced by one that is merely equal. */
    const bool is_product =
        e->kind == EXPR_POWER || (e->kind == EXPR_MUL && !expr_is_integer(e->children[0]) &&
                                  !expr_is_integer(e->children[1]));
    const bool is_closed = (is_product && self->scope == ONAG_HOLDS_FOR_GAMES) ||
                           (e->kind == EXPR_BRACES && expr_holds(e, EXPR_TYPICAL));
    return is_closed ? e : NULL;
}

const expression *by_hypothesis(const theory *self, onag_proof_scope scope, const expression *e,
                                const expression *from, const expression *to)
{
    onag_context *ctx = self->ctx;
    rule applied = {self, scope, from, to, list_new(ctx)};
    if (from == NULL || expr_holds(from, EXPR_TYPICAL) || expr_holds(to, EXPR_TYPICAL)) {
        /* With an option for a variable, these would speak of options of options. */
        applied.from = NULL;
    } else {
        expr_collect(ctx, applied.variables, from, KIND_SET(EXPR_VARIABLE));
        expr_collect(ctx, applied.variables, to, KIND_SET(EXPR_VARIABLE));
    }
    return expr_change(ctx, e, rewrite_part, &applied);
}

const expression *with_closed_forms(const theory *self, const expression *e)
{
    return by_hypothesis(self, ONAG_HOLDS_FOR_NUMBERS, e, NULL, NULL);
}
