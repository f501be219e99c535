/* Patterns in how terms are written: one formula with running numbers in it, as in sqrt(2),
 * sqrt(3), sqrt(4), or one function that is applied again and again. A reading counts only if it
 * gives the value of every sample. */
#include "calc/eval/dots.h"

#include "base/budget.h"

#include <string.h>

enum { LEAST_SAMPLES = 3, MOST_COMPARED = 8 };

bool starts_at(evaluator *ev, const onag_sequence *s, run samples, mpz_srcptr first)
{
    onag_context *ctx = ev->ctx;
    onag_number *element = NULL;
    mpz_t n;
    mpz_init_set(n, first);
    int order = 0;
    for (size_t i = 0; i < samples.count && order == 0 && !failed(ctx); i++) {
        if (succeeded(ctx, onag_sequence_element(ctx, &element, s, n))) {
            succeeded(ctx, onag_number_compare(ctx, &order, element, samples.terms[i]));
        }
        mpz_add_ui(n, n, 1);
    }
    mpz_clear(n);
    onag_number_release(ctx, element);
    return !withdraw(ev, ONAG_DOMAIN) && !failed(ctx) && order == 0;
}

/* ---- Trees ---- */

static bool is_formula(const node *tree)
{
    return tree->kind == NODE_SUM || tree->kind == NODE_PRODUCT || tree->kind == NODE_POWER ||
           tree->kind == NODE_NEGATE || tree->kind == NODE_CALL;
}

/* Whether two formulas differ at most in their operands. */
static bool have_one_shape(const node *a, const node *b)
{
    bool same = is_formula(a) && a->kind == b->kind && a->count == b->count &&
                (a->kind != NODE_CALL || a->name == b->name);
    for (size_t i = 1; same && i < a->count; i++) {
        same = a->children[i]->join == b->children[i]->join;
    }
    return same;
}

static bool are_alike(evaluator *ev, const node *a, const node *b)
{
    if (a->kind == NODE_NAME && b->kind == NODE_NAME) {
        return a->name == b->name;
    }
    if (a->kind == NODE_NUMERAL && b->kind == NODE_NUMERAL) {
        return holds(ev, OP_EQUAL, value_number(ev->ctx, a->number),
                     value_number(ev->ctx, b->number));
    }
    bool same = stack_check(ev->ctx) && have_one_shape(a, b);
    for (size_t i = 0; same && i < a->count; i++) {
        same = are_alike(ev, a->children[i], b->children[i]);
    }
    return same;
}

static node *copy_of(onag_context *ctx, const node *tree)
{
    const size_t size = sizeof(node) + tree->count * sizeof(node *);
    node *copy = pool_array(ctx, 1, size);
    return copy != NULL ? memcpy(copy, tree, size) : NULL;
}

/* A node in the place of `tree` whose value is s, as a term in the index that is opened next. */
static const node *term_node(evaluator *ev, const node *tree, const onag_sequence *s)
{
    onag_context *ctx = ev->ctx;
    onag_sequence *index = NULL;
    onag_sequence *term = NULL;
    index = take_sequence(ctx, onag_sequence_variable(ctx, &index, ev->open_indices, NULL), &index);
    value *given = pool_array(ctx, 1, sizeof *given);
    node *made = copy_of(ctx, tree);
    if (made != NULL) {
        *given = s == NULL
                     ? value_term(ctx, index)
                     : take_term(ctx, onag_sequence_substitute(ctx, &term, s, 0, index), &term);
        made->kind = NODE_GIVEN;
        made->given = given;
        made->count = 0;
    }
    return failed(ctx) ? NULL : made;
}

/* Withdraws a failure that only says that a reading does not work. */
static bool has_worked(evaluator *ev)
{
    return !withdraw(ev, ONAG_SYNTAX) && !withdraw(ev, ONAG_DOMAIN) &&
           !withdraw(ev, ONAG_UNSUPPORTED) && !failed(ev->ctx);
}

static onag_sequence *sequence_of_tree(evaluator *ev, const node *tree)
{
    value constant = NO_VALUE;
    onag_sequence *s = tree != NULL ? evaluate_general_term(ev, &constant, tree, NULL) : NULL;
    return has_worked(ev) ? s : NULL;
}

/* s from this index on, if that is where the samples start. */
static onag_sequence *confirmed(evaluator *ev, const onag_sequence *s, run samples, long first)
{
    mpz_t start;
    mpz_init_set_si(start, first);
    onag_sequence *ranged = s != NULL && starts_at(ev, s, samples, start)
                                ? sequence_over(ev->ctx, s, start, NULL)
                                : NULL;
    mpz_clear(start);
    return has_worked(ev) ? ranged : NULL;
}

/* ---- One formula with running numbers ---- */

static const node *pattern_of_values(evaluator *ev, const node *const *trees, size_t count)
{
    onag_context *ctx = ev->ctx;
    const onag_number *values[MOST_COMPARED] = {NULL};
    for (size_t i = 0; i < count; i++) {
        values[i] = to_number(ctx, evaluate(ev, trees[i]));
    }
    onag_sequence *s = NULL;
    if (!failed(ctx)) {
        s = take_sequence(ctx, onag_sequence_from_pattern(ctx, &s, values, count), &s);
    }
    return has_worked(ev) ? term_node(ev, trees[0], s) : NULL;
}

static const node *generalised(evaluator *ev, const node *const *trees, size_t count);

static const node *generalised_formula(evaluator *ev, const node *const *trees, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        if (!have_one_shape(trees[0], trees[i])) {
            return NULL;
        }
    }
    node *formula = stack_check(ev->ctx) ? copy_of(ev->ctx, trees[0]) : NULL;
    for (size_t k = 0; formula != NULL && k < formula->count; k++) {
        const node *operands[MOST_COMPARED];
        operands[0] = trees[0]->children[k];
        for (size_t i = 1; i < count; i++) {
            operands[i] = trees[i]->children[k];
        }
        formula->children[k] = generalised(ev, operands, count);
        formula = formula->children[k] != NULL ? formula : NULL;
    }
    return formula;
}

/* A tree whose value at the indices 0, 1, ... is that of these; or NULL. */
static const node *generalised(evaluator *ev, const node *const *trees, size_t count)
{
    size_t alike = 1;
    while (alike < count && are_alike(ev, trees[0], trees[alike])) {
        alike++;
    }
    const node *formula = alike == count ? trees[0] : generalised_formula(ev, trees, count);
    return formula != NULL ? formula : pattern_of_values(ev, trees, count);
}

/* s with the signs that join the last two samples of a sum. The last is at this index. */
static onag_sequence *with_signs(evaluator *ev, onag_sequence *s, run samples, size_t last)
{
    onag_context *ctx = ev->ctx;
    bool is_negated = samples.written[samples.count - 1]->join == OP_SUBTRACT;
    value term = value_term(ctx, s);
    if (is_negated != (samples.written[samples.count - 2]->join == OP_SUBTRACT)) {
        onag_sequence *n = NULL;
        const value index = take_term(ctx, onag_sequence_index(ctx, &n), &n);
        term = operate(ev, OP_MULTIPLY, operate(ev, OP_POWER, value_long(ctx, -1), index), term);
        is_negated ^= last % 2;
    }
    return (onag_sequence *)sequence_in(ctx, is_negated ? negate(ev, term) : term);
}

/* The first samples often lack the shape of the later ones, as 1 does in 1, 1/2^2, 1/3^2. */
static onag_sequence *read_formula(evaluator *ev, run samples, bool has_signs)
{
    onag_sequence *found = NULL;
    for (size_t count = samples.count < MOST_COMPARED ? samples.count : MOST_COMPARED;
         count >= 2 && found == NULL && budget_poll(ev->ctx); count--) {
        const size_t earlier = samples.count - count;
        onag_sequence *s =
            sequence_of_tree(ev, generalised_formula(ev, samples.written + earlier, count));
        s = s != NULL && has_signs ? with_signs(ev, s, samples, count - 1) : s;
        found = confirmed(ev, s, samples, -(long)earlier);
    }
    return found;
}

/* ---- One function, repeated ---- */

/* The tree with the index for each part that is like `part`; the tree itself if none is. */
static const node *with_index_for(evaluator *ev, const node *tree, const node *part)
{
    if (are_alike(ev, tree, part)) {
        return term_node(ev, tree, NULL);
    }
    node *copy = is_formula(tree) && stack_check(ev->ctx) ? copy_of(ev->ctx, tree) : NULL;
    for (size_t i = 0; copy != NULL && i < tree->count; i++) {
        copy->children[i] = with_index_for(ev, tree->children[i], part);
    }
    return copy != NULL ? copy : tree;
}

static onag_sequence *read_repetition(evaluator *ev, run samples)
{
    onag_context *ctx = ev->ctx;
    const node *const *last = &samples.written[samples.count - 1];
    const onag_sequence *f = sequence_of_tree(ev, with_index_for(ev, last[0], last[-1]));
    const onag_sequence *start = constant_sequence(ctx, value_number(ctx, samples.terms[0]));
    onag_sequence *n = NULL;
    onag_sequence *s = NULL;
    n = take_sequence(ctx, onag_sequence_index(ctx, &n), &n);
    if (f == NULL || failed(ctx)) {
        return NULL;
    }
    return confirmed(ev, take_sequence(ctx, onag_sequence_iterate(ctx, &s, f, start, n), &s),
                     samples, 0);
}

/* ---- Partial sums ---- */

/* The last sample is a sum, and each one before it has a term less. */
static onag_sequence *read_growing_sum(evaluator *ev, run samples)
{
    onag_context *ctx = ev->ctx;
    const node *sum = samples.written[samples.count - 1];
    if (sum->kind != NODE_SUM || sum->count < samples.count) {
        return NULL;
    }
    run terms = {pool_array(ctx, sum->count, sizeof(onag_number *)), (const node **)sum->children,
                 sum->count, false};
    for (size_t i = 0; i < sum->count && !failed(ctx); i++) {
        const value v = evaluate(ev, sum->children[i]);
        terms.terms[i] = to_number(ctx, sum->children[i]->join == OP_SUBTRACT ? negate(ev, v) : v);
    }
    const onag_sequence *term = has_worked(ev) ? read_formula(ev, terms, true) : NULL;
    if (term == NULL) {
        return NULL;
    }
    mpz_t first;
    mpz_init(first);
    onag_sequence_range(term, first, NULL);
    const onag_sequence *from = constant_sequence(ctx, value_integer(ctx, first));
    const long start = mpz_get_si(first) + (long)(sum->count - samples.count);
    mpz_clear(first);
    onag_sequence *n = NULL;
    onag_sequence *s = NULL;
    n = take_sequence(ctx, onag_sequence_index(ctx, &n), &n);
    s = take_sequence(ctx, onag_sequence_partial_sum(ctx, &s, term, 0, from, n), &s);
    return confirmed(ev, s, samples, start);
}

onag_sequence *read_as_written(evaluator *ev, run samples, bool is_sum)
{
    if (samples.written == NULL || samples.count < LEAST_SAMPLES) {
        return NULL;
    }
    onag_sequence *s = read_formula(ev, samples, is_sum);
    if (s != NULL || is_sum) {
        return s;
    }
    s = read_repetition(ev, samples);
    return s != NULL ? s : read_growing_sum(ev, samples);
}
