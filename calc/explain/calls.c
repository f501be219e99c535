/* Which working belongs to which function. */
#include "calc/explain/calls.h"

#include "base/budget.h"
#include "calc/eval/conway.h"
#include "calc/explain/days.h"

static const struct {
    const char *name;
    call_working *work;
} workings[] = {
    {"birthday", work_birthday},
    {"signs", work_signs},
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

/* A game or a dyadic is worked out in full. The working of a longer number would bury the call's. */
static void explain_argument(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    const working_mark mark = working_place(self);
    if (needs_working(ev, tree)) {
        const value v = evaluate_in(ev, &plain_mode, tree);
        if (is_short(ev->ctx, value_plain(ev->ctx, v))) {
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
        say(self, "%s$%s(%l) = %v$", opening, call->builtin->name, call->arguments, call->result);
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
    } else if (is_position(call.result)) {
        explain_value(self, call.result);
    } else {
        say(self, "%w: %w", function->usage, function->help);
        state_result(self, "", &call);
        if (call.result.kind == VALUE_CUT || call.result.kind == VALUE_FORM) {
            explain_value(self, call.result);
        } else if (call.result.kind == VALUE_GAME) {
            introduce(self, "G", call.result);
        }
    }
}
