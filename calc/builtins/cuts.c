#include "base/budget.h"
#include "calc/eval/braces.h"
#include "calc/eval/call.h"

#include <string.h>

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

/* Whether the first few elements are ordinals. */
static bool starts_with_ordinals(onag_context *ctx, const onag_sequence *s)
{
    enum { TRIED = 4 };
    mpz_t n;
    mpz_init(n);
    onag_sequence_range(s, n, NULL);
    bool does = true;
    for (int i = 0; i < TRIED && does; i++, mpz_add_ui(n, n, 1)) {
        onag_number *x = NULL;
        const value element = take_number(ctx, onag_sequence_element(ctx, &x, s, n), &x);
        does = !failed(ctx) && number_has_class(ctx, element.number, ONAG_ORDINAL);
    }
    mpz_clear(n);
    return does;
}

/* {L|} is the least ordinal above all of L. If that is a limit it is the supremum; a set of numbers
 * with no greatest has no least upper bound among the numbers. */
static value supremum_of_sequence(const call *call, const onag_sequence *s)
{
    onag_context *ctx = call->ctx;
    onag_cut *cut = NULL;
    const value above =
        value_plain(ctx, take_cut(ctx, onag_cut_make(ctx, &cut, &s, 1, NULL, 0), &cut));
    const onag_ordinal *a = to_ordinal(ctx, above);
    if (!failed(ctx) && !(onag_ordinal_is_limit(a) && starts_with_ordinals(ctx, s))) {
        return fail_at(call->ev, call->tree, ONAG_UNSUPPORTED,
                       "sup takes a finite set or rising ordinals; the simplest number above a "
                       "set is {SET|}, and a real limit is limit(EXPR, n)");
    }
    return above;
}

/* The parser gives the items as a NODE_SIDE; a program gives values. */
static value call_sup(const call *call)
{
    onag_context *ctx = call->ctx;
    const node *first = call->tree->children[0];
    node *side = pool_array(ctx, 1, sizeof *side + call->count * sizeof(node *));
    if (side == NULL) {
        return NO_VALUE;
    }
    memcpy(side, call->tree, sizeof *side + call->count * sizeof(node *));
    side->kind = NODE_SIDE;
    braces set = read_braces(call->ev, first->kind == NODE_SIDE ? first : side);
    list_finite_runs(call->ev, &set);
    value_list *bounds = set.options[ONAG_LEFT];
    for (size_t i = 0; !failed(ctx) && i < set.sequences[ONAG_LEFT]->count; i++) {
        value_list_push(ctx, bounds,
                        supremum_of_sequence(call, set.sequences[ONAG_LEFT]->items[i]));
    }
    value greatest = value_long(ctx, 0);
    for (size_t i = 0; budget_poll(ctx) && i < bounds->count; i++) {
        to_number(ctx, bounds->items[i]);
        if (i == 0 || holds(call->ev, OP_GREATER, bounds->items[i], greatest)) {
            greatest = bounds->items[i];
        }
    }
    return greatest;
}

static value call_is_in(const call *call)
{
    const value list = as_list_argument(call, 1);
    const size_t mark = pool_mark(call->ctx);
    bool is_found = false;
    for (size_t i = 0; !is_found && budget_poll(call->ctx) && i < list_length(list); i++) {
        is_found = holds(call->ev, OP_EQUAL, call->values[0], list_item(call->ctx, list, i));
        pool_drain(call->ctx, mark);
    }
    return value_boolean(call->ctx, is_found);
}

static const builtin functions[] = {
    {"cut", "", 1, 1, PLAIN_ARGUMENTS, call_cut, "cut(x)",
     "the simplest form of x, with sequences where needed", "cut(w/2)",
     "{n for n >= 0|w - n for n >= 0}"},
    {"conway_inverse", "", 1, 1, CANONICAL_ARGUMENTS, call_conway_inverse, "conway_inverse(x)",
     "the cut that Conway's recursive reciprocal builds", "value(conway_inverse(3))", "1/3"},
    {"sup", "", 1, ANY_COUNT, UNEVALUATED_ARGUMENTS, call_sup, "sup(ITEMS)",
     "the greatest of finitely many numbers, or the least ordinal above a rising sequence of them",
     "sup(w^n for n >= 0)", "w^w"},
    {"is_in", "", 2, 2, PLAIN_ARGUMENTS, call_is_in, "is_in(x, LIST)",
     "whether x equals an item of the list; also written x in LIST", "1/2 in day(2)", "true"},
};

const builtin_area cut_builtins = BUILTIN_AREA("cuts", functions);
