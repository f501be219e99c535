#include "calc/eval/call.h"

static value call_cut(const call *call)
{
    onag_context *ctx = call->ctx;
    const value v = value_plain(ctx, call->values[0]);
    if (stands_for_game(v) && v.kind != VALUE_NUMBER) {
        const value form = as_form(ctx, v);
        return form.kind != v.kind
                   ? form
                   : fail_at(call->ev, call->tree, ONAG_UNSUPPORTED,
                             "cuts are written for numbers and short games, not for their sums");
    }
    const onag_number *x = number_argument(call, 0);
    onag_cut *cut = NULL;
    return x == NULL ? NO_VALUE : take_cut(ctx, onag_cut_from_number(ctx, &cut, x), &cut);
}

static value call_conway_inverse(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_number *x = number_argument(call, 0);
    onag_cut *cut = NULL;
    return x == NULL ? NO_VALUE : take_cut(ctx, onag_cut_inverse(ctx, &cut, x), &cut);
}

static const builtin functions[] = {
    {"cut", "", 1, 1, PLAIN_ARGUMENTS, call_cut, "cut(x)",
     "the simplest form of x, with sequences where needed", "cut(w/2)",
     "{n for n >= 0|w - n for n >= 0}"},
    {"conway_inverse", "", 1, 1, CANONICAL_ARGUMENTS, call_conway_inverse, "conway_inverse(x)",
     "the cut that Conway's recursive reciprocal builds", "value(conway_inverse(3))", "1/3"},
};

const builtin_area cut_builtins = BUILTIN_AREA("cuts", functions);
