/* Equal games can have unequal products, and a recursion need not end. So the laws apply only to
 * some terms. */
#include "proof/algebra/normal.h"

#include "base/budget.h"

typedef struct survey {
    onag_context *ctx;
    onag_proof_scope scope;
    bool trusts_calls;
    bool is_in_body; /* where a product is that of values, and not Conway's of forms */
} survey;

static const expression *variable_under(const expression *e)
{
    const expression *under =
        e->kind == EXPR_CHOICE || e->kind == EXPR_TYPICAL ? e->children[0] : e;
    return under->kind == EXPR_VARIABLE ? under : NULL;
}

bool are_simpler(onag_context *ctx, const expression *const *arguments, size_t count)
{
    bool has_option = false;
    for (size_t i = 0; i < count; i++) {
        const expression *variable = variable_under(arguments[i]);
        if (variable == NULL) {
            return false;
        }
        for (size_t k = 0; k < i; k++) {
            if (expr_same(ctx, variable, variable_under(arguments[k]))) {
                return false;
            }
        }
        has_option = has_option || variable != arguments[i];
    }
    return has_option && !failed(ctx);
}

static bool allows_product(survey self, const expression *e)
{
    if (e->kind == EXPR_MUL &&
        (expr_is_integer(e->children[0]) || expr_is_integer(e->children[1]))) {
        return true;
    }
    return self.scope == ONAG_HOLDS_FOR_NUMBERS
               ? expr_is_polynomial(e)
               : e->kind != EXPR_SHARE && !self.is_in_body && !expr_holds(e, EXPR_CALL);
}

static bool passes(survey self, const expression *e);

static bool allows_call(survey self, const expression *e)
{
    if (e->function == NULL) {
        return self.is_in_body &&
               (self.trusts_calls || are_simpler(self.ctx, e->children, e->count));
    }
    /* A call gives a simplest form, which no identity describes. */
    if (self.scope == ONAG_HOLDS_AS_IDENTITY) {
        return false;
    }
    if (self.scope == ONAG_HOLDS_FOR_NUMBERS && self.trusts_calls) {
        return true;
    }
    for (size_t i = 0; i < e->count && self.scope == ONAG_HOLDS_FOR_NUMBERS; i++) {
        if (!expr_is_polynomial(e->children[i])) {
            self.scope = ONAG_HOLDS_FOR_GAMES;
        }
    }
    self.is_in_body = true;
    return passes(self, function_body(e->function));
}

static bool passes(survey self, const expression *e)
{
    if (!stack_check(self.ctx)) {
        return false;
    }
    bool is_allowed = e->kind != EXPR_DIV && e->kind != EXPR_SQRT && e->kind != EXPR_IF;
    if (e->kind == EXPR_MUL || e->kind == EXPR_POWER || e->kind == EXPR_SHARE) {
        is_allowed = allows_product(self, e);
    } else if (e->kind == EXPR_CALL) {
        is_allowed = allows_call(self, e);
    }
    for (size_t i = 0; is_allowed && i < e->count; i++) {
        is_allowed = passes(self, e->children[i]);
    }
    return is_allowed;
}

bool is_tame(onag_context *ctx, onag_proof_scope scope, const expression *e)
{
    return passes((survey){.ctx = ctx, .scope = scope}, e);
}

bool is_tame_but_for_calls(onag_context *ctx, onag_proof_scope scope, const expression *e)
{
    return passes((survey){.ctx = ctx, .scope = scope, .trusts_calls = true}, e);
}
