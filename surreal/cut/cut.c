#include "surreal/cut/cut.h"

#include "base/budget.h"
#include "surreal/field/epsilon.h"

enum { MAX_LISTED_OPTIONS = 1 << 22 };

static void cut_clear(onag_context *ctx, object *self)
{
    const onag_cut *cut = (const onag_cut *)self;
    for (size_t i = 0; i < 2; i++) {
        object_release(ctx, cut->sides[i].items);
        object_release(ctx, cut->sides[i].bound.gap);
        object_release(ctx, cut->sides[i].bound.index);
        object_release(ctx, cut->sides[i].bound.reached);
        object_release(ctx, cut->operands[i]);
    }
    object_release(ctx, cut->value);
}

static void set_bound(onag_context *ctx, cut_side *side, bound b)
{
    object_assign(ctx, &side->bound.gap, b.gap);
    object_assign(ctx, &side->bound.index, b.index);
    object_assign(ctx, &side->bound.reached, b.reached);
    side->bound.is_plain = b.is_plain;
}

onag_cut *cut_empty(onag_context *ctx)
{
    onag_cut *cut = object_new(ctx, sizeof *cut, 0, 0, cut_clear);
    for (onag_player side = ONAG_LEFT; cut != NULL && side <= ONAG_RIGHT; side++) {
        cut->sides[side].items = object_retain(list_new(ctx));
        set_bound(ctx, &cut->sides[side], (bound){.gap = gap_end(ctx, -inwards(side))});
    }
    return failed(ctx) ? NULL : cut;
}

void cut_push(onag_context *ctx, onag_cut *cut, onag_player side, const onag_sequence *item,
              bound known)
{
    if (failed(ctx)) {
        return;
    }
    cut_side *options = &cut->sides[side];
    if (list_push(ctx, options->items, item)) {
        const bound both = bound_further(ctx, inwards(side), options->bound, known);
        options->extreme = both.gap != options->bound.gap ? item : options->extreme;
        set_bound(ctx, options, both);
    }
}

onag_cut *cut_new(onag_context *ctx, const object_list *left, const object_list *right)
{
    onag_cut *cut = cut_empty(ctx);
    const size_t mark = pool_mark(ctx);
    for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT; side++) {
        const object_list *items = side == ONAG_LEFT ? left : right;
        for (size_t i = 0; budget_poll(ctx) && i < items->count; i++) {
            const bound b = seq_bracketed_bound(ctx, items->items[i], inwards(side));
            if (!failed(ctx) && !gap_is_end(b.gap)) {
                cut_push(ctx, cut, side, items->items[i], b);
            }
            pool_drain(ctx, mark);
        }
    }
    return failed(ctx) ? NULL : cut;
}

/* The simplest number of the widest interval that the bounds allow is the value, if it lies in the
 * narrowest. */
void cut_require_decided(onag_context *ctx, const onag_cut *cut, const gap *const others[2])
{
    const gap *widest[2] = {NULL, NULL};
    const gap *narrowest[2] = {NULL, NULL};
    const onag_sequence *vague = NULL;
    for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT && !failed(ctx); side++) {
        const bound b = cut->sides[side].bound;
        widest[side] = narrowest[side] = gap_furthest(ctx, inwards(side), b.gap, others[side]);
        if (b.reached != NULL && narrowest[side] == b.gap) {
            widest[side] = gap_furthest(ctx, inwards(side), b.reached, others[side]);
            vague = cut->sides[side].extreme;
        }
    }
    if (vague == NULL || failed(ctx) ||
        gap_compare(ctx, widest[ONAG_LEFT], widest[ONAG_RIGHT]) >= 0) {
        return;
    }
    const onag_number *x = gap_simplest(ctx, widest[ONAG_LEFT], widest[ONAG_RIGHT]);
    if (gap_side(ctx, x, narrowest[ONAG_LEFT]) != UP ||
        gap_side(ctx, x, narrowest[ONAG_RIGHT]) != DOWN) {
        fail(ctx, ONAG_UNDECIDED,
             "this cut depends on exactly where %s ends, and for that no closed form is known",
             seq_brief(ctx, vague));
    }
}

bool cut_is_number(onag_context *ctx, const onag_cut *cut)
{
    if (!failed(ctx) && (cut->sides[ONAG_LEFT].bound.reached != NULL ||
                         cut->sides[ONAG_RIGHT].bound.reached != NULL)) {
        cut_require_decided(ctx, cut, (const gap *const[]){gap_end(ctx, DOWN), gap_end(ctx, UP)});
    }
    return !failed(ctx) &&
           gap_compare(ctx, cut->sides[ONAG_LEFT].bound.gap, cut->sides[ONAG_RIGHT].bound.gap) < 0;
}

const onag_number *cut_value(onag_context *ctx, const onag_cut *cut)
{
    if (!failed(ctx) && cut->value != NULL) {
        return cut->value;
    }
    if (!cut_is_number(ctx, cut)) {
        fail(ctx, ONAG_UNSUPPORTED,
             "this cut is not a number: a left option is at least as large as a right one");
        return NULL;
    }
    const onag_number *value = num_settle(
        ctx, gap_simplest(ctx, cut->sides[ONAG_LEFT].bound.gap, cut->sides[ONAG_RIGHT].bound.gap));
    ((onag_cut *)cut)->value = object_retain(value);
    return value;
}

/* ---- The public functions ---- */

onag_cut *onag_cut_retain(const onag_cut *cut)
{
    return object_retain(cut);
}

void onag_cut_release(onag_context *ctx, const onag_cut *cut)
{
    object_release(ctx, cut);
}

static const object_list *list_of(onag_context *ctx, const onag_sequence *const *items,
                                  size_t count)
{
    object_list *list = list_new(ctx);
    for (size_t i = 0; i < count; i++) {
        list_push(ctx, list, items[i]);
    }
    return list;
}

onag_status onag_cut_make(onag_context *ctx, onag_cut **out, const onag_sequence *const *left,
                          size_t left_count, const onag_sequence *const *right, size_t right_count)
{
    RETURN_IF_NULL(ctx, out, some_item(left, left_count), some_item(right, right_count));
    const size_t mark = pool_mark(ctx);
    return finish_object(
        ctx, mark, out,
        cut_new(ctx, list_of(ctx, left, left_count), list_of(ctx, right, right_count)));
}

static bool holds_series(onag_context *ctx, const onag_number *x)
{
    if (!stack_check(ctx) || num_is_real(x) || num_is_ordinal_atom(x)) {
        return false;
    }
    if (num_is_atom(x)) {
        return holds_series(ctx, num_epsilon_index(ctx, x));
    }
    bool is_found = x->kind == NUMBER_SERIES ||
                    (x->kind == NUMBER_QUOTIENT && (holds_series(ctx, x->quotient.numerator) ||
                                                    holds_series(ctx, x->quotient.denominator)));
    for (size_t i = 0; !is_found && i < num_term_count(x); i++) {
        is_found = holds_series(ctx, x->terms[i].exponent);
    }
    return is_found;
}

onag_status onag_cut_from_number(onag_context *ctx, onag_cut **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    const onag_sequence *left = simplest_options(ctx, x, ONAG_LEFT);
    const onag_sequence *right = simplest_options(ctx, x, ONAG_RIGHT);
    onag_cut *cut =
        cut_new(ctx, list_of(ctx, &left, left != NULL), list_of(ctx, &right, right != NULL));
    if (cut != NULL) {
        cut->is_of_series = holds_series(ctx, x);
    }
    return finish_object(ctx, mark, out, cut);
}

onag_status onag_cut_value(onag_context *ctx, onag_number **out, const onag_cut *cut)
{
    RETURN_IF_NULL(ctx, out, cut);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, cut_value(ctx, cut));
}

size_t onag_cut_count(const onag_cut *cut, onag_player side)
{
    return cut != NULL && side <= ONAG_RIGHT ? cut->sides[side].items->count : 0;
}

const onag_sequence *onag_cut_get(const onag_cut *cut, onag_player side, size_t index)
{
    return index < onag_cut_count(cut, side) ? cut->sides[side].items->items[index] : NULL;
}

static void list_elements(onag_context *ctx, object_list *options, const onag_sequence *s)
{
    if (seq_is_constant(s)) {
        list_push(ctx, options, s->number);
        return;
    }
    if (s->last == NULL) {
        fail(ctx, ONAG_DOMAIN, "there are infinitely many options; cut(x) shows them");
        return;
    }
    const onag_number *n = seq_first(ctx, s);
    if (num_compare(ctx, num_sub(ctx, s->last, n), num_from_long(ctx, MAX_LISTED_OPTIONS)) >= 0) {
        fail(ctx, ONAG_LIMIT, "a run is listed up to a limit of %d options", MAX_LISTED_OPTIONS);
    }
    const size_t mark = pool_mark(ctx);
    while (num_compare(ctx, n, s->last) <= 0 && list_push(ctx, options, seq_element(ctx, s, n))) {
        n = pool_keep(ctx, mark, num_add(ctx, n, num_one(ctx)));
    }
}

onag_status onag_cut_options(onag_context *ctx, onag_number_list **out, const onag_cut *cut,
                             onag_player side)
{
    RETURN_IF_NULL(ctx, out, cut);
    if (failed(ctx)) {
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    object_list *options = list_new(ctx);
    for (size_t i = 0; i < onag_cut_count(cut, side) && !failed(ctx); i++) {
        list_elements(ctx, options, onag_cut_get(cut, side, i));
    }
    return finish_object(ctx, mark, out, options);
}

/* Whether each item of one list is written in the other. */
static bool is_within(onag_context *ctx, const object_list *some, const object_list *all)
{
    for (size_t i = 0; i < some->count; i++) {
        size_t tried = 0;
        while (tried < all->count &&
               !seq_identical(ctx, some->items[i], all->items[(i + tried) % all->count])) {
            tried++;
        }
        if (tried == all->count) {
            return false;
        }
    }
    return true;
}

static bool are_alike(onag_context *ctx, const onag_cut *x, const onag_cut *y);

/* Sums and products of forms are commutative, and not only in value. */
static bool are_made_alike(onag_context *ctx, const onag_cut *x, const onag_cut *y)
{
    const onag_cut *const *a = x->operands;
    const onag_cut *const *b = y->operands;
    return x->origin == y->origin && a[0] != NULL &&
           ((are_alike(ctx, a[0], b[0]) && are_alike(ctx, a[1], b[1])) ||
            (a[1] != NULL && are_alike(ctx, a[0], b[1]) && are_alike(ctx, a[1], b[0])));
}

static bool are_alike(onag_context *ctx, const onag_cut *x, const onag_cut *y)
{
    if (!stack_check(ctx) || x == y || are_made_alike(ctx, x, y)) {
        return true;
    }
    /* The options that a reciprocal shows determine the others. */
    bool alike = (!x->is_abridged && !y->is_abridged) ||
                 (x->origin == CUT_INVERSE && y->origin == CUT_INVERSE);
    for (size_t side = 0; side < 2; side++) {
        alike = alike && is_within(ctx, x->sides[side].items, y->sides[side].items) &&
                is_within(ctx, y->sides[side].items, x->sides[side].items);
    }
    return alike;
}

bool onag_cut_is_abridged(const onag_cut *cut)
{
    return cut != NULL && cut->is_abridged;
}

onag_status onag_cut_identical(onag_context *ctx, bool *out, const onag_cut *x, const onag_cut *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    const size_t mark = pool_mark(ctx);
    const bool alike = are_alike(ctx, x, y);
    if (!failed(ctx)) {
        *out = alike;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}
