#include "calc/eval/form_values.h"

#include "base/budget.h"
#include "calc/eval/braces.h"

/* ---- Cuts ---- */

static value simplest_cut(onag_context *ctx, value number)
{
    const onag_number *x = to_number(ctx, number);
    onag_cut *cut = NULL;
    return x == NULL ? NO_VALUE : take_cut(ctx, onag_cut_from_number(ctx, &cut, x), &cut);
}

/* Abridging never empties a side. */
static bool is_abridged(value form, onag_player player)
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
static const value_list *finite_options(evaluator *ev, value cut, onag_player player)
{
    if (failed(ev->ctx) || is_abridged(cut, player)) {
        return NULL;
    }
    const value_list *options = cut_options(ev->ctx, cut, player);
    withdraw(ev, ONAG_DOMAIN);
    return options;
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
    return cut_with_options(ev, options_of(ev, form, ONAG_LEFT), options_of(ev, form, ONAG_RIGHT));
}

/* ---- Forms ---- */

static value canonical_form(onag_context *ctx, onag_game g)
{
    onag_form form = {0};
    return take_form(ctx, onag_form_from_game(ctx, &form, g), &form);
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
            option = canonical_form(ctx, to_game(ctx, option));
        }
        forms[i] = option.form;
    }
    return failed(ctx) ? NULL : forms;
}

/* NO_VALUE, with no failure, unless the form is finite. */
static value finite_form(onag_context *ctx, const value_list *left, const value_list *right)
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

value as_form(evaluator *ev, value v)
{
    onag_context *ctx = ev->ctx;
    if (v.kind == VALUE_FORM || v.kind == VALUE_MIXED) {
        return v;
    }
    if (v.kind == VALUE_CUT) {
        const value_list *left = finite_options(ev, v, ONAG_LEFT);
        const value form = finite_form(ctx, left, finite_options(ev, v, ONAG_RIGHT));
        return form.kind == VALUE_FORM || failed(ctx) ? form : v;
    }
    const value plain = value_plain(ctx, v);
    return plain.kind == VALUE_NUMBER && !is_short(ctx, plain)
               ? simplest_cut(ctx, plain)
               : canonical_form(ctx, to_game(ctx, plain));
}

value form_with_options(evaluator *ev, const value_list *left, const value_list *right)
{
    const value form = finite_form(ev->ctx, left, right);
    return form.kind == VALUE_FORM ? form : cut_with_options(ev, left, right);
}

/* ---- Options ---- */

/* A canonical form is worth no more than its value, which prints better. */
static value plain_if_canonical(onag_context *ctx, onag_form form)
{
    onag_game g = {0};
    bool is_canonical = false;
    succeeded(ctx, onag_form_value(ctx, &g, form));
    succeeded(ctx, onag_form_identical(ctx, &is_canonical, form, canonical_form(ctx, g).form));
    return is_canonical ? value_game(ctx, g) : value_form(ctx, form);
}

static const value_list *form_options_of(onag_context *ctx, onag_form form, onag_player player)
{
    onag_form_list *forms = NULL;
    succeeded(ctx, onag_form_options(ctx, &forms, form, player));
    forms = pool_adopt(ctx, forms);
    value_list *options = value_list_new(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < onag_form_list_count(forms); i++) {
        value_list_push(ctx, options, plain_if_canonical(ctx, onag_form_list_get(forms, i)));
    }
    return failed(ctx) ? NULL : options;
}

static const value_list *game_options_of(onag_context *ctx, onag_game g, onag_player player)
{
    onag_game_list *options = NULL;
    return take_games(ctx, onag_game_options(ctx, &options, g, player), &options).list;
}

/* Nobody moves in the number while the game is not one: the number translation theorem. */
static const value_list *mixed_options_of(evaluator *ev, const onag_mixed *m, onag_player player)
{
    onag_context *ctx = ev->ctx;
    const value_list *moves = game_options_of(ctx, onag_mixed_game(m), player);
    const value number = value_number(ctx, onag_mixed_number(m));
    value_list *options = value_list_new(ctx);
    for (size_t i = 0; !failed(ctx) && i < moves->count; i++) {
        value_list_push(ctx, options, operate(ev, OP_ADD, number, moves->items[i]));
    }
    return failed(ctx) ? NULL : options;
}

const value_list *options_of(evaluator *ev, value v, onag_player player)
{
    onag_context *ctx = ev->ctx;
    if (v.kind == VALUE_FORM) {
        return form_options_of(ctx, v.form, player);
    }
    if (v.kind == VALUE_CUT) {
        return cut_options(ctx, v, player);
    }
    const value plain = value_plain(ctx, v);
    if (plain.kind == VALUE_MIXED) {
        return mixed_options_of(ev, plain.mixed, player);
    }
    return plain.kind == VALUE_NUMBER && !is_short(ctx, plain)
               ? cut_options(ctx, simplest_cut(ctx, plain), player)
               : game_options_of(ctx, to_game(ctx, plain), player);
}

/* ---- Arithmetic ---- */

value conway_negative(evaluator *ev, value x)
{
    onag_context *ctx = ev->ctx;
    x = as_form(ev, x);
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
    return as_form(ev, take_cut(ev->ctx, definition(ev->ctx, &cut, x.cut, y.cut), &cut));
}

value conway_sum(evaluator *ev, value x, value y)
{
    onag_context *ctx = ev->ctx;
    x = as_form(ev, x);
    y = as_form(ev, y);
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
    x = as_form(ev, x);
    y = as_form(ev, y);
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
        const value_list *of_a = finite_options(ev, a, player);
        const value_list *of_b = finite_options(ev, b, player);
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
    a = as_form(ev, a);
    b = as_form(ev, b);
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

/* ---- Birthdays ---- */

static value birthday_of_value(onag_context *ctx, value v)
{
    const onag_number *x = to_number(ctx, v);
    onag_ordinal *day = NULL;
    return x == NULL ? NO_VALUE : take_ordinal(ctx, onag_number_birthday(ctx, &day, x), &day);
}

/* NO_VALUE, with no failure, if there are infinitely many options. */
static value day_after_options(evaluator *ev, value cut)
{
    onag_context *ctx = ev->ctx;
    value latest = value_long(ctx, -1);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const value_list *options = finite_options(ev, cut, player);
        if (options == NULL) {
            return NO_VALUE;
        }
        for (size_t i = 0; i < options->count && budget_poll(ctx); i++) {
            const value day = birthday_of_value(ctx, options->items[i]);
            latest = holds(ev, OP_GREATER, day, latest) ? day : latest;
        }
    }
    return operate(ev, OP_ADD, latest, value_long(ctx, 1));
}

static value height_of_cut(evaluator *ev, value cut)
{
    onag_context *ctx = ev->ctx;
    const value height = day_after_options(ev, cut);
    if (height.kind != VALUE_NONE) {
        return height;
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

value form_birthday(evaluator *ev, value form)
{
    onag_context *ctx = ev->ctx;
    value height;
    if (form.kind == VALUE_CUT) {
        height = height_of_cut(ev, form);
    } else {
        mpz_t days;
        mpz_init(days);
        succeeded(ctx, onag_form_birthday(ctx, days, form.form));
        height = value_integer(ctx, days);
        mpz_clear(days);
    }
    return value_holding(ctx, VALUE_ORDINAL, to_ordinal(ctx, height));
}
