/* G : H, which depends on the moves that G really has. */
#include "base/budget.h"
#include "calc/eval/conway.h"
#include "calc/value/loopy.h"

static bool is_any_number(value v)
{
    return v.kind == VALUE_NUMBER || v.kind == VALUE_ORDINAL;
}

static value join_signs(onag_context *ctx, value base, value branch)
{
    const onag_number *x = to_number(ctx, base);
    const onag_number *y = to_number(ctx, branch);
    onag_number *sum = NULL;
    return failed(ctx) ? NO_VALUE : take_number(ctx, onag_number_join(ctx, &sum, x, y), &sum);
}

static value join_loopy(onag_context *ctx, value base, value branch)
{
    const onag_loopy *g = to_loopy(ctx, base);
    onag_loopy *sum = NULL;
    return take_loopy(ctx, onag_loopy_ordinal_sum(ctx, &sum, g, to_loopy(ctx, branch)), &sum);
}

value ordinal_sum_of(onag_context *ctx, value base, value branch)
{
    if (is_loopy(base) || (is_in_group(base) && is_loopy(value_plain(ctx, branch)))) {
        return join_loopy(ctx, base, branch);
    }
    if (is_any_number(base) && is_any_number(value_plain(ctx, branch))) {
        return join_signs(ctx, base, branch);
    }
    onag_game g = {0};
    onag_mixed *m = NULL;
    const onag_game h = to_game(ctx, branch);
    if (is_any_number(base) && !is_short(ctx, value_plain(ctx, base))) {
        base = as_form(ctx, base);
    }
    if (failed(ctx)) {
        return NO_VALUE;
    }
    if (base.kind == VALUE_CUT) {
        return take_mixed(ctx, onag_cut_ordinal_sum(ctx, &m, base.cut, h), &m);
    }
    if (base.kind == VALUE_FORM) {
        return take_game(ctx, onag_form_ordinal_sum_value(ctx, &g, base.form, h), &g);
    }
    if (is_position(base)) {
        return take_game(ctx, onag_position_ordinal_sum(ctx, &g, to_position(ctx, base), h), &g);
    }
    return take_game(ctx, onag_game_ordinal_sum(ctx, &g, to_game(ctx, base), h), &g);
}

/* Where forms are built, so is this one. In play, even a value stands for its moves. */
static value join(evaluator *ev, value base, value branch)
{
    onag_context *ctx = ev->ctx;
    if (ev->mode->keeps_moves || (ev->mode->builds_forms && base.kind == VALUE_FORM)) {
        const value x = as_form(ctx, with_moves(ev, base));
        const value y = as_form(ctx, with_moves(ev, branch));
        if (x.kind == VALUE_FORM && y.kind == VALUE_FORM) {
            onag_form sum = {0};
            return take_form(ctx, onag_form_ordinal_sum(ctx, &sum, x.form, y.form), &sum);
        }
    }
    /* Under a number that is not short, a form is known only if it is the simplest. */
    const value top = value_plain(ctx, branch);
    const value bottom =
        base.kind == VALUE_FORM || base.kind == VALUE_CUT ? value_plain(ctx, base) : NO_VALUE;
    if (is_any_number(top) && !is_short(ctx, top) && is_any_number(bottom) &&
        holds(ev, OP_IDENTICAL, base, as_form(ctx, bottom))) {
        base = bottom;
    }
    return ordinal_sum_of(ctx, base, branch);
}

static void require_branch(onag_context *ctx, value plain)
{
    if (!is_any_number(plain) && !is_loopy(plain)) {
        to_game(ctx, plain);
    }
}

/* `tree : branch`, or with NO_VALUE the tree alone. The sum is associative, and going from the
 * right no base is replaced by its value. */
static value stand_on(evaluator *ev, const node *tree, value branch)
{
    if (tree->kind == NODE_ORDINAL_SUM) {
        const size_t mark = pool_mark(ev->ctx);
        for (size_t i = tree->count; i-- > 0 && stack_check(ev->ctx);) {
            branch = value_keep(ev->ctx, mark, stand_on(ev, tree->children[i], branch));
        }
        return branch;
    }
    const bool is_base = branch.kind != VALUE_NONE;
    const bool is_form = ev->mode->keeps_moves || (is_base && ev->mode->builds_forms);
    value sum = evaluate_in(ev, is_form ? ev->mode : plain_reading(ev), tree);
    if (is_base) {
        sum = join(ev, sum, branch);
    } else {
        require_branch(ev->ctx, value_plain(ev->ctx, sum));
    }
    locate(ev, tree->at);
    return sum;
}

value evaluate_ordinal_sum(evaluator *ev, const node *tree)
{
    return stand_on(ev, tree, NO_VALUE);
}
