/* General terms: an expression is evaluated as usual, with its index bound to a symbolic value.
 *
 * Each index that is open is a variable of the library's, numbered by its depth. A finished term is
 * renumbered from 0. */
#include "calc/eval/braces.h"

static onag_sequence *variable_from(onag_context *ctx, unsigned variable, mpz_srcptr first)
{
    onag_sequence *s = NULL;
    return take_sequence(ctx, onag_sequence_variable(ctx, &s, variable, first), &s);
}

binding open_index(evaluator *ev, const symbol *name)
{
    const value index = value_term(ev->ctx, variable_from(ev->ctx, ev->open_indices++, NULL));
    return (binding){.name = name, .value = index, .outer = ev->locals};
}

void close_index(evaluator *ev, const binding *index)
{
    ev->locals = index->outer;
    ev->open_indices--;
}

static onag_sequence *renamed(onag_context *ctx, onag_sequence *s, unsigned variable,
                              unsigned becomes, mpz_srcptr first)
{
    if (variable == becomes && first == NULL) {
        return s;
    }
    const onag_sequence *t = variable_from(ctx, becomes, first);
    onag_sequence *result = NULL;
    return failed(ctx) ? NULL
                       : take_sequence(ctx, onag_sequence_substitute(ctx, &result, s, variable, t),
                                       &result);
}

static value evaluate_term(evaluator *ev, const node *term)
{
    /* Inside ord, n*w is not the natural product. */
    const value v = evaluate_in(ev, ev->mode->is_cantors ? ev->mode : plain_reading(ev), term);
    if (v.kind == VALUE_LIST) {
        fail_at(ev, term, ONAG_DOMAIN, "a general term is one number, not a list");
    }
    return v;
}

/* NULL if the value is no term. Its indices are closed, so those still open belong to others. */
static onag_sequence *own_sequence(evaluator *ev, value v, const node *term)
{
    const onag_sequence *s = v.kind == VALUE_TERM && !failed(ev->ctx) ? v.term->sequence : NULL;
    for (unsigned variable = 0; variable < ev->open_indices; variable++) {
        if (onag_sequence_has_variable(s, variable)) {
            fail_at(ev, term, ONAG_UNSUPPORTED, "a general term cannot use the index of another");
        }
    }
    return failed(ev->ctx) ? NULL : (onag_sequence *)s;
}

onag_sequence *evaluate_general_term(evaluator *ev, value *constant, const node *term,
                                     const symbol *index)
{
    const binding bound = open_index(ev, index);
    ev->locals = &bound;
    *constant = evaluate_term(ev, term);
    close_index(ev, &bound);
    onag_sequence *s = own_sequence(ev, *constant, term);
    return s != NULL ? renamed(ev->ctx, s, ev->open_indices, 0, NULL) : NULL;
}

/* ---- TERM for m >= a for n >= b ... ---- */

typedef struct clause {
    const node *tree;
    binding index;
    mpz_t first;
} clause;

/* An index that starts at an earlier one is that plus an index from 0. */
static void open_clause(evaluator *ev, clause *c)
{
    const node *written = c->tree->children[1];
    const value start = evaluate_in(ev, &plain_mode, written);
    c->index = open_index(ev, c->tree->name);
    if (start.kind == VALUE_TERM) {
        c->index.value = operate(ev, OP_ADD, start, c->index.value);
    } else {
        to_integer(ev->ctx, c->first, start);
    }
    locate(ev, written->at);
    ev->locals = &c->index;
}

/* The first index that occurs becomes n, and the others count up from it. */
static onag_sequence *over_clauses(evaluator *ev, onag_sequence *s, const clause *clauses,
                                   size_t count)
{
    const clause *lead = NULL;
    unsigned next = 0;
    for (unsigned i = 0; i < count && s != NULL; i++) {
        if (onag_sequence_has_variable(s, ev->open_indices + i)) {
            s = renamed(ev->ctx, s, ev->open_indices + i, next++,
                        lead != NULL ? clauses[i].first : NULL);
            lead = lead != NULL ? lead : &clauses[i];
        }
    }
    return lead != NULL ? sequence_over(ev->ctx, s, lead->first, NULL) : s;
}

onag_sequence *evaluate_for(evaluator *ev, value *constant, const node *tree)
{
    size_t count = 0;
    const node *term = tree;
    for (; term->kind == NODE_FOR; term = term->children[0]) {
        count++;
    }
    clause *clauses = pool_array(ev->ctx, count, sizeof *clauses);
    if (clauses == NULL) {
        return NULL;
    }
    for (size_t i = count; i-- > 0; tree = tree->children[0]) {
        clauses[i].tree = tree;
    }
    for (size_t i = 0; i < count; i++) {
        mpz_init(clauses[i].first);
        open_clause(ev, &clauses[i]);
    }
    *constant = evaluate_term(ev, term);
    for (size_t i = count; i-- > 0;) {
        close_index(ev, &clauses[i].index);
    }
    onag_sequence *s = over_clauses(ev, own_sequence(ev, *constant, term), clauses, count);
    for (size_t i = 0; i < count; i++) {
        mpz_clear(clauses[i].first);
    }
    return s;
}
