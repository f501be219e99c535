/* A cut as a form: its height, its identity, and the passage to and from finite forms. The options
 * of a cut are numbers in their simplest forms. */
#include "base/budget.h"
#include "surreal/cut/cut.h"
#include "surreal/signs/tree.h"

/* Abridging never empties a side, so a cut with no options is whole. */
static bool lacks_options(const onag_cut *cut, onag_player side)
{
    return cut->is_abridged && onag_cut_count(cut, side) > 0;
}

static bool is_whole(const onag_cut *cut)
{
    return !lacks_options(cut, ONAG_LEFT) && !lacks_options(cut, ONAG_RIGHT);
}

/* NULL, with no failure, if there are infinitely many, or not all are known. */
static const object_list *listed_options(onag_context *ctx, const onag_cut *cut, onag_player side)
{
    onag_number_list *options = NULL;
    if (!failed(ctx) && !lacks_options(cut, side)) {
        succeeded(ctx, onag_cut_options(ctx, &options, cut, side));
        recover(ctx, ONAG_DOMAIN);
    }
    return pool_adopt(ctx, options);
}

/* ---- Finite forms ---- */

static const object_list *option_values(onag_context *ctx, onag_form form, onag_player side)
{
    onag_form_list *options = NULL;
    succeeded(ctx, onag_form_options(ctx, &options, form, side));
    object_list *items = list_new(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < onag_form_list_count(options); i++) {
        onag_game g = {0};
        onag_number *x = NULL;
        succeeded(ctx, onag_form_value(ctx, &g, onag_form_list_get(options, i)));
        succeeded(ctx, onag_number_from_game(ctx, &x, g));
        list_push(ctx, items, seq_constant(ctx, pool_adopt(ctx, x)));
    }
    onag_form_list_release(ctx, options);
    return items;
}

onag_status onag_cut_from_form(onag_context *ctx, onag_cut **out, onag_form form)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    const object_list *left = option_values(ctx, form, ONAG_LEFT);
    const onag_cut *cut = cut_new(ctx, left, option_values(ctx, form, ONAG_RIGHT));
    if (cut != NULL && !cut_is_number(ctx, cut)) {
        fail(ctx, ONAG_DOMAIN, "this form is not a number");
    }
    return finish_object(ctx, mark, out, cut);
}

/* NULL, with no failure, unless every option is a dyadic. */
static const onag_form *dyadic_forms(onag_context *ctx, const object_list *options)
{
    onag_form *forms = options != NULL ? pool_array(ctx, options->count + 1, sizeof *forms) : NULL;
    for (size_t i = 0; forms != NULL && i < options->count && budget_poll(ctx); i++) {
        bool is_dyadic = false;
        onag_game g = {0};
        succeeded(ctx, onag_number_is(ctx, &is_dyadic, options->items[i], ONAG_DYADIC));
        if (!is_dyadic) {
            return NULL;
        }
        succeeded(ctx, onag_number_to_game(ctx, &g, options->items[i]));
        succeeded(ctx, onag_form_from_game(ctx, &forms[i], g));
    }
    return forms;
}

onag_status onag_cut_to_form(onag_context *ctx, onag_form *out, const onag_cut *cut)
{
    RETURN_IF_NULL(ctx, out, cut);
    const size_t mark = pool_mark(ctx);
    const object_list *left = listed_options(ctx, cut, ONAG_LEFT);
    const object_list *right = listed_options(ctx, cut, ONAG_RIGHT);
    const onag_form *lower = dyadic_forms(ctx, left);
    const onag_form *upper = dyadic_forms(ctx, right);
    if (lower != NULL && upper != NULL) {
        succeeded(ctx, onag_form_from_options(ctx, out, lower, left->count, upper, right->count));
    } else {
        fail(ctx, ONAG_DOMAIN, "a finite form lists finitely many options, all of them dyadic");
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}

/* ---- Height ---- */

/* NULL, with no failure, unless the options can be listed. */
static const ordinal *day_after_options(onag_context *ctx, const onag_cut *cut)
{
    const ordinal *height = ord_from_ui(ctx, 0);
    for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT; side++) {
        const object_list *options = listed_options(ctx, cut, side);
        if (options == NULL) {
            return NULL;
        }
        for (size_t i = 0; i < options->count && budget_poll(ctx); i++) {
            const ordinal *next = ord_successor(ctx, num_birthday(ctx, options->items[i]));
            height = next != NULL && ord_compare(next, height) > 0 ? next : height;
        }
    }
    return height;
}

static const ordinal *height_of_simplest(onag_context *ctx, const onag_cut *cut)
{
    const onag_number *x = cut_value(ctx, cut);
    onag_cut *simplest = NULL;
    bool is_simplest = false;
    succeeded(ctx, onag_cut_from_number(ctx, &simplest, x));
    succeeded(ctx, onag_cut_identical(ctx, &is_simplest, cut, pool_adopt(ctx, simplest)));
    if (!is_simplest) {
        fail(ctx, ONAG_UNSUPPORTED,
             "the height of a cut is known only if it is a simplest cut or lists its options; "
             "birthday(value(...)) is that of its value");
    }
    return num_birthday(ctx, x);
}

onag_status onag_cut_birthday(onag_context *ctx, onag_ordinal **out, const onag_cut *cut)
{
    RETURN_IF_NULL(ctx, out, cut);
    const size_t mark = pool_mark(ctx);
    const ordinal *height = day_after_options(ctx, cut);
    return finish_object(ctx, mark, out,
                         height != NULL || failed(ctx) ? height : height_of_simplest(ctx, cut));
}

/* ---- Identity ---- */

static bool is_subset(onag_context *ctx, const object_list *some, const object_list *all)
{
    for (size_t i = 0; i < some->count; i++) {
        size_t k = 0;
        while (k < all->count && budget_poll(ctx) &&
               !num_equal(ctx, some->items[i], all->items[k])) {
            k++;
        }
        if (k == all->count) {
            return false;
        }
    }
    return true;
}

/* Where options cannot be matched, only a difference in value tells two forms apart. */
static bool differ_in_value(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (num_equal(ctx, x, y)) {
        fail(ctx, ONAG_UNDECIDED,
             "both forms equal %s, but their options could not be matched; == compares values",
             num_brief(ctx, x));
    }
    return !failed(ctx);
}

static bool have_same_options(onag_context *ctx, const onag_cut *x, const onag_cut *y)
{
    bool is_matched = is_whole(x) && is_whole(y);
    for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT && is_whole(x) && is_whole(y); side++) {
        const object_list *of_x = listed_options(ctx, x, side);
        const object_list *of_y = listed_options(ctx, y, side);
        if (of_x == NULL && of_y == NULL) {
            is_matched = false;
        } else if (of_x == NULL || of_y == NULL || !is_subset(ctx, of_x, of_y) ||
                   !is_subset(ctx, of_y, of_x)) {
            return false;
        }
    }
    return is_matched || !differ_in_value(ctx, cut_value(ctx, x), cut_value(ctx, y));
}

static onag_status finish_truth(onag_context *ctx, size_t mark, bool *out, bool truth)
{
    if (!failed(ctx)) {
        *out = truth;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}

onag_status onag_cut_same_form(onag_context *ctx, bool *out, const onag_cut *x, const onag_cut *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    const size_t mark = pool_mark(ctx);
    bool are_alike = false;
    succeeded(ctx, onag_cut_identical(ctx, &are_alike, x, y));
    return finish_truth(ctx, mark, out,
                        are_alike || (!failed(ctx) && have_same_options(ctx, x, y)));
}

/* The options that an abridged cut has lost might be those of the form. */
static bool might_be_form(onag_context *ctx, const onag_cut *cut, onag_form form)
{
    onag_game g = {0};
    onag_number *x = NULL;
    succeeded(ctx, onag_form_value(ctx, &g, form));
    succeeded(ctx, onag_number_from_game(ctx, &x, g));
    x = pool_adopt(ctx, x);
    return !recover(ctx, ONAG_DOMAIN) && !differ_in_value(ctx, cut_value(ctx, cut), x);
}

onag_status onag_cut_is_form(onag_context *ctx, bool *out, const onag_cut *cut, onag_form form)
{
    RETURN_IF_NULL(ctx, out, cut);
    const size_t mark = pool_mark(ctx);
    onag_form own = {0};
    bool is_same = false;
    if (!is_whole(cut)) {
        is_same = might_be_form(ctx, cut, form);
    } else if (succeeded(ctx, onag_cut_to_form(ctx, &own, cut))) {
        succeeded(ctx, onag_form_identical(ctx, &is_same, own, form));
    } else {
        recover(ctx, ONAG_DOMAIN);
    }
    return finish_truth(ctx, mark, out, is_same);
}
