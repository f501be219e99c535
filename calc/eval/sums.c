/* Sums with no last term, or with dots: sum(1/w^k for k >= 0) and 1 + 1/w + 1/w^2 + ... */
#include "calc/eval/dots.h"

#include <onag/sum.h>

static value total_of(onag_context *ctx, const onag_sequence *s)
{
    onag_number *sum = NULL;
    return failed(ctx) ? NO_VALUE : take_number(ctx, onag_sequence_total(ctx, &sum, s), &sum);
}

static bool is_dots(const node *sum, size_t index)
{
    return index < sum->count && sum->children[index]->kind == NODE_ELLIPSIS;
}

/* The sum that the dots stand for, with the terms beside them that it takes in. */
static value sum_of_dots(evaluator *ev, ellipsis *dots)
{
    onag_context *ctx = ev->ctx;
    const value *next = dots->after > 0 ? &dots->values->items[dots->position] : NULL;
    if (next != NULL && next->kind == VALUE_TERM) {
        return read_partial_sum(ev, dots);
    }
    const onag_sequence *s = read_ellipsis(ev, dots);
    if (s == NULL || onag_sequence_range(s, NULL, NULL)) {
        return total_of(ctx, s);
    }
    const value last = dots->before > 0 ? dots->values->items[dots->position - 1] : NO_VALUE;
    if (next != NULL &&
        (last.kind != VALUE_NUMBER || number_has_class(ctx, last.number, ONAG_REAL))) {
        return fail_at(ev, dots->dots, ONAG_SYNTAX,
                       "%s is no later term of this sum; to add it to an infinite sum, put that in "
                       "brackets",
                       value_quote(ctx, *next));
    }
    return total_of(ctx, s);
}

static value dotted_sum(evaluator *ev, const node *sum)
{
    onag_context *ctx = ev->ctx;
    value_list *values = value_list_new(ctx);
    const node **written = pool_array(ctx, sum->count, sizeof(node *));
    ellipsis dots = {.values = values, .written = written, .is_sum = true};
    for (size_t i = 0; i < sum->count && !failed(ctx); i++) {
        const node *item = sum->children[i];
        if (!is_dots(sum, i)) {
            const value v = value_plain(ctx, evaluate(ev, item));
            written[values->count] = item;
            value_list_push(ctx, values, item->join == OP_SUBTRACT ? negate(ev, v) : v);
        } else if (dots.dots != NULL) {
            return fail_at(ev, item, ONAG_SYNTAX,
                           "put brackets around each sum that has dots of its own");
        } else {
            dots.dots = item;
            dots.position = dots.before = values->count;
            if (is_dots(sum, i + 2) && node_mentions(ctx, sum->children[i + 1], intern(ev, "n"))) {
                dots.general_term = sum->children[i + 1];
                i += 2;
            }
        }
    }
    dots.after = failed(ctx) ? 0 : values->count - dots.position;
    value total = failed(ctx) ? NO_VALUE : sum_of_dots(ev, &dots);
    for (size_t i = 0; !failed(ctx) && i < values->count; i++) {
        if (i + dots.before < dots.position || i >= dots.position + dots.after) {
            total = operate(ev, OP_ADD, total, values->items[i]);
        }
    }
    return total;
}

static value sum_over_index(evaluator *ev, const node *tree)
{
    value constant = NO_VALUE;
    const onag_sequence *s = evaluate_for(ev, &constant, tree);
    return total_of(ev->ctx, s != NULL ? s : constant_sequence(ev->ctx, constant));
}

value evaluate_endless_sum(evaluator *ev, const node *tree)
{
    if (ev->mode->is_cantors) {
        return fail_at(ev, tree, ONAG_UNSUPPORTED,
                       "Cantor's infinite sums are not taken; the cut of the partial sums is one");
    }
    const mode *const outer = ev->mode;
    ev->mode = plain_reading(ev);
    const node *terms = tree->children[0];
    const value sum = terms->kind == NODE_FOR ? sum_over_index(ev, terms) : dotted_sum(ev, terms);
    ev->mode = outer;
    return sum;
}
