/* The translator's names, and the expressions that it builds. */
#include "calc/prove/parts.h"

#include "base/budget.h"
#include "calc/eval/conway.h"
#include "calc/eval/typical.h"
#include "calc/value/compare.h"

const expression *give_up_on(translator *self, const node *tree)
{
    self->obstacle = self->obstacle != NULL ? self->obstacle : tree;
    return NULL;
}

bool has_given_up(const translator *self)
{
    return self->obstacle != NULL || !stack_check(self->ev->ctx);
}

/* ---- Building ---- */

const expression *make_operation(const translator *self, onag_construct op,
                                 const expression *const *operands, size_t count)
{
    onag_context *ctx = self->ev->ctx;
    expression *e = NULL;
    return has_given_up(self)
               ? NULL
               : take_object(ctx, onag_expression_apply(ctx, &e, op, operands, count), &e);
}

const expression *make_applied(const translator *self, onag_construct op, const expression *a,
                               const expression *b)
{
    return make_operation(self, op, (const expression *[]){a, b}, b != NULL ? 2 : 1);
}

const expression *make_comparison(const translator *self, const expression *a, operation op,
                                  const expression *b)
{
    onag_context *ctx = self->ev->ctx;
    expression *e = NULL;
    if (has_given_up(self) || op == OP_IDENTICAL) {
        return make_applied(self, ONAG_MAKE_IDENTICAL, a, b);
    }
    return take_object(ctx, onag_expression_relation(ctx, &e, a, accepted_relations(op), b), &e);
}

const expression *make_choice(const translator *self, const expression *a, operation op,
                              const expression *b, const expression *first,
                              const expression *second)
{
    return make_operation(self, ONAG_MAKE_IF,
                          (const expression *[]){make_comparison(self, a, op, b), first, second},
                          3);
}

const expression *make_constant(translator *self, value v, const node *tree)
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
                                : give_up_on(self, tree);
}

const expression *make_integer(translator *self, long n)
{
    return make_constant(self, value_long(self->ev->ctx, n), NULL);
}

const expression *make_name(const translator *self, const symbol *name)
{
    onag_context *ctx = self->ev->ctx;
    text_buffer latex = text_start(ctx);
    write_latex_name(&latex, symbol_name(name));
    const char *spelling = text_to_pool(&latex);
    expression *e = NULL;
    return take_object(ctx, onag_expression_variable(ctx, &e, symbol_name(name), spelling), &e);
}

/* ---- Names ---- */

void bind_name(const translator *self, const symbol *name, const expression *meaning, value v)
{
    unknown *made = pool_array(self->ev->ctx, 1, sizeof *made);
    if (made != NULL) {
        *made = (unknown){{name, meaning != NULL ? NO_VALUE : v, self->ev->locals}, meaning, false};
        self->ev->locals = &made->local;
    }
}

const expression *declare_variable(translator *self, const symbol *name)
{
    const expression *variable = make_name(self, name);
    bind_name(self, name, variable, NO_VALUE);
    return variable;
}

unknown *unknown_named(const translator *self, const symbol *name)
{
    const binding *local = self->ev->locals;
    while (local != NULL && local->name != name) {
        local = local->outer;
    }
    return local != NULL && local->value.kind == VALUE_NONE ? (unknown *)local : NULL;
}

const expression *meaning_of(const translator *self, const symbol *name)
{
    const unknown *found = unknown_named(self, name);
    return found != NULL ? found->meaning : NULL;
}

static bool is_self_call(const translator *self, const node *tree)
{
    const value callee =
        tree->kind == NODE_CALL && !tree->is_notation ? look_up(self->ev, tree->name) : NO_VALUE;
    return callee.kind == VALUE_FUNCTION && callee.function == self->defining;
}

bool has_unknown(const translator *self, const node *tree)
{
    onag_player side = ONAG_LEFT;
    bool does = (tree->kind == NODE_NAME && meaning_of(self, tree->name) != NULL) ||
                is_self_call(self, tree) ||
                (self->open_braces > 0 && typical_subject(self->ev, &side, tree) != NULL);
    for (size_t i = 0; i < tree->count && !does && stack_check(self->ev->ctx); i++) {
        does = has_unknown(self, tree->children[i]);
    }
    return does;
}

value evaluate_fixed(const translator *self, const node *tree)
{
    return evaluate_in(self->ev, self->is_form ? &conway_mode : &plain_mode, tree);
}

bool has_typical_option(const translator *self, const node *tree)
{
    onag_player side = ONAG_LEFT;
    bool has = typical_subject(self->ev, &side, tree) != NULL;
    for (size_t i = 0; i < tree->count && !has && stack_check(self->ev->ctx); i++) {
        has = has_typical_option(self, tree->children[i]);
    }
    return has;
}
