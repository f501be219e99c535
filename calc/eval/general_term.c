/* General terms: an expression is evaluated as usual, with its index bound to a symbolic value. */
#include "calc/eval/braces.h"

onag_sequence *evaluate_general_term(evaluator *ev, value *constant, const node *term,
                                     const symbol *index)
{
    onag_context *ctx = ev->ctx;
    onag_sequence *n = NULL;
    n = take_sequence(ctx, onag_sequence_index(ctx, &n), &n);
    const binding bound = {.name = index, .value = value_term(ctx, n, n), .outer = ev->locals};
    ev->locals = &bound;
    /* Inside ord, n*w is not the natural product; that mode refuses what it cannot read. */
    *constant = evaluate_in(ev, ev->mode->is_cantors ? ev->mode : plain_reading(ev), term);
    ev->locals = bound.outer;
    if (constant->kind == VALUE_LIST) {
        fail_at(ev, term, ONAG_DOMAIN, "a general term is one number, not a list");
    }
    const onag_sequence *s = constant->kind == VALUE_TERM ? sequence_in(ctx, *constant, n) : NULL;
    locate(ev, term->at);
    return failed(ctx) ? NULL : (onag_sequence *)s;
}
