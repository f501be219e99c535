/* Which working belongs to which function. */
#include "calc/explain/calls.h"

#include "base/budget.h"
#include "calc/eval/conway.h"
#include "calc/eval/function.h"
#include "calc/explain/days.h"

void say_definition(working *self, const worked_call *call)
{
    say(self, "%w: %w", call->builtin->usage, call->builtin->help);
}

static void work_by_cut(working *self, const worked_call *call)
{
    say_definition(self, call);
    explain_value(self, value_plain(self->ev->ctx, call->result));
}

static void work_conway_product(working *self, const worked_call *call)
{
    explain_operation(self, OP_MULTIPLY, call->arguments->items[0], call->arguments->items[1]);
}

static const struct {
    const char *name;
    call_working *work;
} workings[] = {
    {"birthday", work_birthday},
    {"signs", work_signs},
    {"parent", work_relative},
    {"children", work_relative},
    {"ancestors", work_relative},
    {"ancestor", work_relative},
    {"common_ancestor", work_common_ancestor},
    {"from_signs", work_from_signs},
    {"epsilon", work_by_cut},
    {"leading_term", work_terms},
    {"leading_exponent", work_terms},
    {"coefficient", work_terms},
    {"sign", work_sign},
    {"abs", work_sign},
    {"factor", work_factor},
    {"conway_product", work_conway_product},
    {"cool", work_cool},
    {"heat", work_heat},
    {"winning_moves", work_outcome},
    {"exp", work_exp},
    {"log", work_log},
    {"sqrt", work_root},
    {"root", work_root},
    {"pow", work_pow},
    {"standard", work_parts},
    {"infinite_part", work_parts},
    {"real_part", work_parts},
    {"infinitesimal_part", work_parts},
    {"is_omnific", work_parts},
    {"is_finite", work_parts},
    {"is_infinite", work_parts},
    {"is_real", work_parts},
    {"floor", work_floor},
    {"ceil", work_floor},
    {"sin", work_elementary},
    {"cos", work_elementary},
    {"tan", work_elementary},
    {"asin", work_elementary},
    {"acos", work_elementary},
    {"atan", work_elementary},
    {"sinh", work_elementary},
    {"cosh", work_elementary},
    {"tanh", work_elementary},
    {"derivative", work_derivative},
    {"limit", work_limit},
    {"ord", work_ord},
    {"div", work_division},
    {"mod", work_division},
    {"nim_add", work_nim_add},
    {"nim_mul", work_nim_mul},
    {"nim_inv", work_nim_inv},
    {"nim_pow", work_nim_pow},
    {"outcome", work_outcome},
    {"misere_outcome", work_misere_outcome},
    {"misere", work_misere},
    {"grundy", work_grundy},
    {"mex", work_mex},
    {"is_number", work_is_number},
    {"left_stop", work_left_stop},
    {"right_stop", work_right_stop},
    {"temperature", work_temperature},
    {"mean", work_temperature},
};

static call_working *working_of(const builtin *function)
{
    for (size_t i = 0; i < sizeof workings / sizeof *workings; i++) {
        if (find_builtin(workings[i].name) == function) {
            return workings[i].work;
        }
    }
    return NULL;
}

const builtin *called_builtin(const evaluator *ev, const node *tree)
{
    return tree->kind == NODE_CALL &&
                   (tree->is_notation || look_up(ev, tree->name).kind != VALUE_FUNCTION)
               ? tree->name->builtin
               : NULL;
}

bool is_smooth(const builtin *function)
{
    call_working *const work = working_of(function);
    return work == work_elementary || work == work_exp || work == work_log || work == work_root;
}

bool has_working(const builtin *function)
{
    return function != NULL && working_of(function) != NULL;
}

/* A game or a fraction is worked out in full. That of other numbers would bury the call's own.
 */
static void explain_argument(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    const working_mark mark = working_place(self);
    if (needs_working(ev, tree)) {
        const value v = evaluate_in(ev, &plain_mode, tree);
        const bool is_integer =
            v.kind == VALUE_NUMBER && number_has_class(ev->ctx, v.number, ONAG_INTEGER);
        if (is_short(ev->ctx, value_plain(ev->ctx, v)) &&
            (!is_integer || tree->kind == NODE_CALL)) {
            explain_operand(self, NULL, tree);
        } else {
            say(self, "%w is $%v$", node_quote(ev->ctx, tree), v);
        }
    }
    take_back(self, mark);
}

static worked_call read_call(working *self, const builtin *function, const node *tree)
{
    evaluator *ev = self->ev;
    value_list *arguments = value_list_new(ev->ctx);
    worked_call call = {function, tree, arguments, NO_VALUE, evaluate(ev, tree)};
    for (size_t i = 0; function->reading != UNEVALUATED_ARGUMENTS && i < tree->count; i++) {
        const mode *reading = function->reading == FORM_ARGUMENTS ? &conway_mode : &plain_mode;
        value_list_push(ev->ctx, arguments, evaluate_in(ev, reading, tree->children[i]));
        explain_argument(self, tree->children[i]);
    }
    return call;
}

static void state_result(working *self, const char *opening, const worked_call *call)
{
    if (call->builtin->reading == UNEVALUATED_ARGUMENTS) {
        say(self, "%sthe result is $%v$", opening, call->result);
    } else {
        onag_context *ctx = self->ev->ctx;
        value_list *quoted = value_list_new(ctx);
        for (size_t i = 0; !failed(ctx) && i < call->arguments->count; i++) {
            const value v = call->arguments->items[i];
            value_list_push(ctx, quoted,
                            v.kind == VALUE_TEXT ? value_text(ctx, value_quote(ctx, v)) : v);
        }
        say(self, "%s$%f(%l) = %v$", opening, call->builtin->name, quoted, call->result);
    }
}

static bool try_working(working *self, worked_call *call)
{
    call_working *work = working_of(call->builtin);
    if (work == NULL) {
        return false;
    }
    const working_mark mark = working_place(self);
    if (call->arguments->count > 0) {
        const value first = call->arguments->items[0];
        call->first = is_position(first) ? first : value_plain(self->ev->ctx, value_meant(first));
    }
    work(self, call);
    return !take_back(self, mark);
}

void explain_call(working *self, const builtin *function, const node *tree)
{
    evaluator *ev = self->ev;
    if (function == find_builtin("day") && tree->count == 1) {
        explain_day(self, to_ordinal(ev->ctx, evaluate_in(ev, &plain_mode, tree->children[0])));
        locate(ev, tree->children[0]->at);
        return;
    }
    worked_call call = read_call(self, function, tree);
    if (failed(ev->ctx)) {
        return;
    }
    if (try_working(self, &call)) {
        state_result(self, "so ", &call);
    } else if (is_position(call.result) || call.result.kind == VALUE_LONG_NIM) {
        explain_value(self, call.result);
    } else {
        say_definition(self, &call);
        state_result(self, "", &call);
        if (call.result.kind == VALUE_CUT || call.result.kind == VALUE_FORM) {
            explain_value(self, call.result);
        } else if (call.result.kind == VALUE_GAME) {
            introduce(self, "G", call.result);
        }
    }
}

/* ---- A script's own functions ---- */

static void explain_body(working *self, const node *tree, user_function *function)
{
    evaluator *ev = self->ev;
    const node *definition = function_definition(function);
    binding *parameters = pool_array(ev->ctx, tree->count + 1, sizeof *parameters);
    const binding *innermost = NULL;
    for (size_t i = 0; i < tree->count && budget_poll(ev->ctx); i++) {
        const node *name = definition->children[i + 1];
        explain_argument(self, tree->children[i]);
        parameters[i] =
            (binding){name->name, evaluate_in(ev, &plain_mode, tree->children[i]), innermost};
        innermost = &parameters[i];
        say(self, "put $%v$ for %w", parameters[i].value, node_quote(ev->ctx, name));
    }
    say(self, "in %w:", node_quote(ev->ctx, definition->children[0]));
    const binding *const outer = ev->locals;
    ev->locals = innermost;
    ev->function = function;
    explain_expression(self, definition->children[0]);
    ev->function = NULL;
    ev->locals = outer;
    /* A place in the body is none in this statement. */
    ev->error_at = ev->error_end = NULL;
    ev->error_function = NULL;
}

void explain_own_call(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    const value result = evaluate(ev, tree);
    const working_mark mark = working_place(self);
    /* A recursion is followed for one step. */
    if (!failed(ev->ctx) && ev->function == NULL) {
        explain_body(self, tree, look_up(ev, tree->name).function);
    }
    take_back(self, mark);
    say(self, "so %w is $%v$", node_quote(ev->ctx, tree), result);
}
