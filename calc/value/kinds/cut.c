/* Forms with infinite options or sequences of them. */
#include "base/budget.h"
#include "calc/value/compare.h"
#include "calc/value/kind.h"

static value value_of_cut(onag_context *ctx, value v)
{
    onag_number *x = NULL;
    return take_number(ctx, onag_cut_value(ctx, &x, v.cut), &x);
}

static bool write_cut(text_buffer *text, value v, onag_notation notation)
{
    char *string = NULL;
    write_output(text, onag_cut_to_string(text->ctx, &string, v.cut, notation), &string);
    return false;
}

/* Abridging never empties a side. */
bool is_abridged(value form, onag_player player)
{
    return form.kind == VALUE_CUT && onag_cut_is_abridged(form.cut) &&
           onag_cut_count(form.cut, player) > 0;
}

static const value_list *cut_options(onag_context *ctx, value cut, onag_player player)
{
    if (is_abridged(cut, player)) {
        fail(ctx, ONAG_UNSUPPORTED,
             "this cut keeps only the options that decide its value, so they cannot all be listed");
    }
    onag_number_list *options = NULL;
    return failed(ctx)
               ? NULL
               : take_numbers(ctx, onag_cut_options(ctx, &options, cut.cut, player), &options).list;
}

/* NULL, with no failure, if the player has infinitely many options, or not all are known. */
const value_list *finite_options(onag_context *ctx, value cut, onag_player player)
{
    if (failed(ctx) || is_abridged(cut, player)) {
        return NULL;
    }
    const value_list *options = cut_options(ctx, cut, player);
    recover(ctx, ONAG_DOMAIN);
    return options;
}

/* NULL, with no failure, unless every option is a finite form or a short game. */
static const onag_form *finite_forms(onag_context *ctx, const value_list *options)
{
    onag_form *forms = pool_array(ctx, options->count + 1, sizeof *forms);
    for (size_t i = 0; i < options->count && budget_poll(ctx); i++) {
        value option = options->items[i];
        if (option.kind != VALUE_FORM) {
            option = option.kind == VALUE_CUT ? option : value_plain(ctx, option);
            if (!is_short(ctx, option)) {
                return NULL;
            }
            option = as_form(ctx, option);
        }
        forms[i] = option.form;
    }
    return failed(ctx) ? NULL : forms;
}

/* NO_VALUE, with no failure, unless the form is finite. */
value finite_form(onag_context *ctx, const value_list *left, const value_list *right)
{
    const onag_form *lower = left != NULL ? finite_forms(ctx, left) : NULL;
    const onag_form *upper = right != NULL ? finite_forms(ctx, right) : NULL;
    if (lower == NULL || upper == NULL) {
        return NO_VALUE;
    }
    onag_form form = {0};
    return take_form(
        ctx, onag_form_from_options(ctx, &form, lower, left->count, upper, right->count), &form);
}

static value options_of_cut(onag_context *ctx, value v, onag_player player)
{
    return value_of_list(ctx, cut_options(ctx, v, player));
}

static value form_of_cut(onag_context *ctx, value v)
{
    const value_list *left = finite_options(ctx, v, ONAG_LEFT);
    const value form = finite_form(ctx, left, finite_options(ctx, v, ONAG_RIGHT));
    return form.kind == VALUE_FORM || failed(ctx) ? form : v;
}

static value simplest_cut(onag_context *ctx, value number)
{
    const onag_number *x = to_number(ctx, number);
    onag_cut *cut = NULL;
    return x == NULL ? NO_VALUE : take_cut(ctx, onag_cut_from_number(ctx, &cut, x), &cut);
}

static value birthday_of_value(onag_context *ctx, value v)
{
    const onag_number *x = to_number(ctx, v);
    onag_ordinal *day = NULL;
    return x == NULL ? NO_VALUE : take_ordinal(ctx, onag_number_birthday(ctx, &day, x), &day);
}

/* NO_VALUE, with no failure, if there are infinitely many options. */
static value day_after_options(onag_context *ctx, value cut)
{
    value latest = value_long(ctx, -1);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const value_list *options = finite_options(ctx, cut, player);
        if (options == NULL) {
            return NO_VALUE;
        }
        for (size_t i = 0; i < options->count && budget_poll(ctx); i++) {
            const value day = birthday_of_value(ctx, options->items[i]);
            latest = value_holds(ctx, OP_GREATER, day, latest) ? day : latest;
        }
    }
    return value_operate(ctx, OP_ADD, latest, value_long(ctx, 1));
}

static value height_of_cut(onag_context *ctx, value cut)
{
    const value height = day_after_options(ctx, cut);
    if (height.kind != VALUE_NONE) {
        return value_holding(ctx, VALUE_ORDINAL, to_ordinal(ctx, height));
    }
    const value simplest = simplest_cut(ctx, cut);
    bool is_simplest = false;
    if (!failed(ctx) &&
        succeeded(ctx, onag_cut_identical(ctx, &is_simplest, cut.cut, simplest.cut)) &&
        !is_simplest) {
        fail(ctx, ONAG_UNSUPPORTED,
             "the height of a cut is known only if it is a simplest cut or lists its options; "
             "birthday(value(...)) is that of its value");
    }
    return birthday_of_value(ctx, cut);
}

const kind_operations cut_kind = {
    .key = "cut",
    .name = "a form",
    .result_name = "form",
    .is_game = true,
    .plain = value_of_cut,
    .write = write_cut,
    .options = options_of_cut,
    .birthday = height_of_cut,
    .form = form_of_cut,
};
