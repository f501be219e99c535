#include "calc/eval/form_values.h"

#include "base/budget.h"
#include "calc/eval/braces.h"
#include "calc/value/loopy.h"

/* ---- Braces ---- */

/* NULL, with no failure, unless every option is a finite form or a short game. */
static const onag_form *finite_forms(onag_context *ctx, const value_list *options)
{
    onag_form *forms = pool_array(ctx, options->count + 1, sizeof *forms);
    for (size_t i = 0; i < options->count && budget_poll(ctx); i++) {
        const value option = options->items[i];
        if (option.kind == VALUE_CUT ||
            (option.kind != VALUE_FORM && !is_short(ctx, value_plain(ctx, option)))) {
            return NULL;
        }
        forms[i] = as_form(ctx, option).form;
    }
    return failed(ctx) ? NULL : forms;
}

static bool are_numbers(onag_context *ctx, const value_list *options)
{
    size_t count = 0;
    while (!failed(ctx) && count < options->count &&
           value_plain(ctx, options->items[count]).kind == VALUE_NUMBER) {
        count++;
    }
    return !failed(ctx) && count == options->count;
}

value form_with_options(evaluator *ev, const value_list *left, const value_list *right)
{
    onag_context *ctx = ev->ctx;
    if (failed(ctx)) {
        return NO_VALUE;
    }
    const onag_form *lower = finite_forms(ctx, left);
    const onag_form *upper = finite_forms(ctx, right);
    if (lower != NULL && upper != NULL) {
        onag_form form = {0};
        return take_form(
            ctx, onag_form_from_options(ctx, &form, lower, left->count, upper, right->count),
            &form);
    }
    const braces written = {{(value_list *)left, (value_list *)right},
                            {list_new(ctx), list_new(ctx)}};
    return are_numbers(ctx, left) && are_numbers(ctx, right) ? braces_cut(ev, &written) : NO_VALUE;
}

/* ---- Arithmetic ---- */

value conway_negative(evaluator *ev, value x)
{
    onag_context *ctx = ev->ctx;
    x = as_form(ctx, x);
    if (x.kind == VALUE_FORM) {
        return take_form(ctx, onag_form_neg(ctx, &x.form, x.form), &x.form);
    }
    onag_cut *cut = NULL;
    return x.kind == VALUE_CUT ? take_cut(ctx, onag_cut_neg(ctx, &cut, x.cut), &cut)
                               : negate(ev, x);
}

/* NO_VALUE, with no failure, unless the form and all its options are numbers. */
static value as_cut(onag_context *ctx, value form)
{
    if (form.kind != VALUE_FORM || failed(ctx)) {
        return form.kind == VALUE_CUT ? form : NO_VALUE;
    }
    onag_cut *out = NULL;
    const value cut = take_cut(ctx, onag_cut_from_form(ctx, &out, form.form), &out);
    recover(ctx, ONAG_DOMAIN);
    return cut;
}

typedef onag_status cut_operation(onag_context *ctx, onag_cut **out, const onag_cut *x,
                                  const onag_cut *y);

/* NO_VALUE, with no failure, unless both are cuts. */
static value operate_on_cuts(evaluator *ev, cut_operation *definition, value x, value y)
{
    if (x.kind != VALUE_CUT || y.kind != VALUE_CUT) {
        return NO_VALUE;
    }
    onag_cut *cut = NULL;
    return as_form(ev->ctx, take_cut(ev->ctx, definition(ev->ctx, &cut, x.cut, y.cut), &cut));
}

value conway_sum(evaluator *ev, value x, value y)
{
    onag_context *ctx = ev->ctx;
    x = as_form(ctx, x);
    y = as_form(ctx, y);
    if (x.kind == VALUE_FORM && y.kind == VALUE_FORM) {
        return take_form(ctx, onag_form_add(ctx, &x.form, x.form, y.form), &x.form);
    }
    const value sum = operate_on_cuts(ev, onag_cut_add, as_cut(ctx, x), as_cut(ctx, y));
    if (sum.kind != VALUE_NONE) {
        return sum;
    }
    add_note(ev, is_loopy(x) || is_loopy(y)
                     ? "a loopy game has no form, so values were added"
                     : "a game and a number of infinite birthday were added as values");
    return operate(ev, OP_ADD, x, y);
}

value conway_product(evaluator *ev, value x, value y)
{
    onag_context *ctx = ev->ctx;
    x = as_form(ctx, x);
    y = as_form(ctx, y);
    if (x.kind == VALUE_FORM && y.kind == VALUE_FORM) {
        return take_form(ctx, onag_form_mul(ctx, &x.form, x.form, y.form), &x.form);
    }
    const value product = operate_on_cuts(ev, onag_cut_mul, as_cut(ctx, x), as_cut(ctx, y));
    if (product.kind == VALUE_NONE) {
        fail(ctx, ONAG_UNSUPPORTED,
             "a product with a factor of infinite birthday needs two cuts of numbers");
    }
    return product;
}

/* ---- Identity ---- */

static bool is_form(value v)
{
    return v.kind == VALUE_FORM || v.kind == VALUE_CUT;
}

bool are_identical(evaluator *ev, value a, value b)
{
    onag_context *ctx = ev->ctx;
    a = as_form(ctx, a);
    b = as_form(ctx, b);
    bool are_same = false;
    if (!is_form(a) || !is_form(b)) {
        fail(ctx, ONAG_UNSUPPORTED, "%s has no form here",
             is_loopy(a) || is_loopy(b) ? "a loopy game"
                                        : "a game with options of infinite birthday");
    } else if (a.kind != b.kind) {
        succeeded(ctx, a.kind == VALUE_CUT ? onag_cut_is_form(ctx, &are_same, a.cut, b.form)
                                           : onag_cut_is_form(ctx, &are_same, b.cut, a.form));
    } else {
        succeeded(ctx, a.kind == VALUE_CUT ? onag_cut_same_form(ctx, &are_same, a.cut, b.cut)
                                           : onag_form_identical(ctx, &are_same, a.form, b.form));
    }
    return are_same;
}
