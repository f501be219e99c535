#include "calc/eval/form_values.h"

#include "base/budget.h"
#include "calc/eval/braces.h"
#include "calc/value/kind.h"

/* ---- Cuts ---- */

static bool are_numbers(onag_context *ctx, const value_list *options)
{
    size_t count = 0;
    while (!failed(ctx) && count < options->count &&
           value_plain(ctx, options->items[count]).kind == VALUE_NUMBER) {
        count++;
    }
    return !failed(ctx) && count == options->count;
}

/* NO_VALUE, with no failure, unless every option is a number. */
static value cut_with_options(evaluator *ev, const value_list *left, const value_list *right)
{
    const braces written = {{(value_list *)left, (value_list *)right},
                            {list_new(ev->ctx), list_new(ev->ctx)}};
    return are_numbers(ev->ctx, left) && are_numbers(ev->ctx, right) ? braces_cut(ev, &written)
                                                                     : NO_VALUE;
}

/* NO_VALUE, with no failure, unless the form and all its options are numbers. */
static value as_cut(evaluator *ev, value form)
{
    if (form.kind == VALUE_CUT) {
        return form;
    }
    if (value_plain(ev->ctx, form).kind != VALUE_NUMBER) {
        return NO_VALUE;
    }
    return cut_with_options(ev, options_of(ev->ctx, form, ONAG_LEFT),
                            options_of(ev->ctx, form, ONAG_RIGHT));
}

/* ---- Forms ---- */

value form_with_options(evaluator *ev, const value_list *left, const value_list *right)
{
    const value form = finite_form(ev->ctx, left, right);
    return form.kind == VALUE_FORM ? form : cut_with_options(ev, left, right);
}

/* ---- Arithmetic ---- */

value conway_negative(evaluator *ev, value x)
{
    onag_context *ctx = ev->ctx;
    x = as_form(ev->ctx, x);
    if (x.kind == VALUE_FORM) {
        return take_form(ctx, onag_form_neg(ctx, &x.form, x.form), &x.form);
    }
    onag_cut *cut = NULL;
    return x.kind == VALUE_CUT ? take_cut(ctx, onag_cut_neg(ctx, &cut, x.cut), &cut)
                               : negate(ev, x);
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
    x = as_form(ev->ctx, x);
    y = as_form(ev->ctx, y);
    if (x.kind == VALUE_FORM && y.kind == VALUE_FORM) {
        return take_form(ctx, onag_form_add(ctx, &x.form, x.form, y.form), &x.form);
    }
    const value sum = operate_on_cuts(ev, onag_cut_add, as_cut(ev, x), as_cut(ev, y));
    if (sum.kind != VALUE_NONE) {
        return sum;
    }
    add_note(ev, "a game and a number of infinite birthday were added as values");
    return operate(ev, OP_ADD, x, y);
}

value conway_product(evaluator *ev, value x, value y)
{
    onag_context *ctx = ev->ctx;
    x = as_form(ev->ctx, x);
    y = as_form(ev->ctx, y);
    if (x.kind == VALUE_FORM && y.kind == VALUE_FORM) {
        return take_form(ctx, onag_form_mul(ctx, &x.form, x.form, y.form), &x.form);
    }
    const value product = operate_on_cuts(ev, onag_cut_mul, as_cut(ev, x), as_cut(ev, y));
    if (product.kind == VALUE_NONE) {
        fail(ctx, ONAG_UNSUPPORTED,
             "a product with a factor of infinite birthday needs two cuts of numbers");
    }
    return product;
}

/* ---- Identity ---- */

static bool has_equal(evaluator *ev, const value_list *options, value wanted)
{
    for (size_t i = 0; i < options->count && budget_poll(ev->ctx); i++) {
        if (holds(ev, OP_EQUAL, options->items[i], wanted)) {
            return true;
        }
    }
    return false;
}

static bool is_subset(evaluator *ev, const value_list *some, const value_list *all)
{
    size_t found = 0;
    while (found < some->count && has_equal(ev, all, some->items[found])) {
        found++;
    }
    return found == some->count;
}

typedef enum likeness { SIDES_DIFFER, SIDES_MATCH, SIDES_UNKNOWN } likeness;

/* The options of a cut are numbers in their simplest forms, so equal options are identical. */
static likeness compare_sides(evaluator *ev, value a, value b)
{
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        if (is_abridged(a, player) || is_abridged(b, player)) {
            return SIDES_UNKNOWN;
        }
    }
    if (a.kind != b.kind) {
        return SIDES_DIFFER;
    }
    likeness found = SIDES_MATCH;
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const value_list *of_a = finite_options(ev->ctx, a, player);
        const value_list *of_b = finite_options(ev->ctx, b, player);
        if (of_a == NULL && of_b == NULL) {
            found = SIDES_UNKNOWN;
        } else if (of_a == NULL || of_b == NULL || !is_subset(ev, of_a, of_b) ||
                   !is_subset(ev, of_b, of_a)) {
            return SIDES_DIFFER;
        }
    }
    return found;
}

/* At least one is a cut. */
static bool cuts_are_identical(evaluator *ev, value a, value b)
{
    onag_context *ctx = ev->ctx;
    bool are_alike = false;
    if (a.kind == b.kind &&
        (!succeeded(ctx, onag_cut_identical(ctx, &are_alike, a.cut, b.cut)) || are_alike)) {
        return are_alike;
    }
    const likeness found = compare_sides(ev, a, b);
    if (found == SIDES_UNKNOWN && holds(ev, OP_EQUAL, a, b)) {
        fail(ctx, ONAG_UNDECIDED,
             "%s and %s are equal, but their options could not be matched; == compares values",
             value_quote(ctx, a), value_quote(ctx, b));
    }
    return found == SIDES_MATCH;
}

bool are_identical(evaluator *ev, value a, value b)
{
    onag_context *ctx = ev->ctx;
    a = as_form(ev->ctx, a);
    b = as_form(ev->ctx, b);
    if (a.kind == VALUE_MIXED || b.kind == VALUE_MIXED) {
        fail(ctx, ONAG_UNSUPPORTED, "a game with options of infinite birthday has no form here");
    }
    if (failed(ctx)) {
        return false;
    }
    if (a.kind == VALUE_CUT || b.kind == VALUE_CUT) {
        return cuts_are_identical(ev, a, b);
    }
    bool are_same = false;
    succeeded(ctx, onag_form_identical(ctx, &are_same, a.form, b.form));
    return are_same;
}
