/* The bound of any sequence. A term with a formula has it by exact algebra. Any other is proved to
 * be defined, and then goes to the method for its outermost operation, or to its expansion. */
#include "surreal/bound/bound.h"

#include "base/budget.h"
#include "surreal/sequence/formula.h"
#include "surreal/series/allowance.h"

/* About a second's worth. */
enum { MAX_BOUND_WORK = 8000000, MAX_OPAQUE_WALK = 10000 };

static const bound no_bound;

bound bound_at(onag_context *ctx, const onag_sequence *s, const onag_number *n, int direction)
{
    return (bound){.gap = gap_beside(ctx, seq_element(ctx, s, n), direction), .index = n};
}

bound bound_further(onag_context *ctx, int direction, bound a, bound b)
{
    const bool is_first = gap_compare(ctx, a.gap, b.gap) * direction >= 0;
    bound further = is_first ? a : b;
    if (further.reached != NULL && !failed(ctx)) {
        const bound other = is_first ? b : a;
        further.reached = gap_furthest(ctx, direction, further.reached,
                                       other.reached != NULL ? other.reached : other.gap);
        further.reached =
            gap_compare(ctx, further.reached, further.gap) != 0 ? further.reached : NULL;
    }
    return further;
}

bound refuse_bound(onag_context *ctx, const onag_sequence *s, const char *reason)
{
    fail(ctx, ONAG_UNSUPPORTED, "no bound is proved for %s: %s", seq_brief(ctx, s), reason);
    return no_bound;
}

/* ---- Kinds of term ---- */

static bool is_on_ordinals(sequence_kind kind)
{
    return kind == SEQUENCE_FUNDAMENTAL || kind == SEQUENCE_VEBLEN || is_cantors(kind);
}

bool has_opaque_part(const onag_sequence *s)
{
    bool has_one = s->has_tower || seq_has_kind(s, SEQUENCE_ITERATE);
    for (sequence_kind kind = SEQUENCE_CONSTANT; kind < SEQUENCE_ITERATE; kind++) {
        has_one = has_one || (is_on_ordinals(kind) && seq_has_kind(s, kind));
    }
    return has_one;
}

bool may_have_formula(const onag_sequence *s)
{
    const uint32_t functions = (UINT32_C(1) << SEQUENCE_ADD) - (UINT32_C(1) << SEQUENCE_LOG);
    return s->variables == 1 && s->kinds >> SEQUENCE_BINOMIAL == 0 && !s->has_tower &&
           (s->kinds & functions) == 0;
}

const onag_number *constant_value(onag_context *ctx, const onag_sequence *s)
{
    if (failed(ctx) || !may_have_formula(s)) {
        return !failed(ctx) && seq_is_constant(s) ? s->number : NULL;
    }
    const size_t mark = pool_mark(ctx);
    compilation state = {.indices = {1, 0}};
    const onag_number *value = formula_value(ctx, formula_compile(ctx, &state, s));
    recover(ctx, ONAG_UNSUPPORTED);
    return pool_keep(ctx, mark, state.has_floor ? NULL : value);
}

static bool is_empty(onag_context *ctx, const onag_sequence *s)
{
    return s->last != NULL && num_compare(ctx, seq_first(ctx, s), s->last) > 0;
}

/* ---- The methods ---- */

static bound expanded_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    const extremes found = leading_extremes(ctx, s, direction);
    bound result = {.gap = found.tail != NULL ? found.tail : gap_end(ctx, -direction),
                    .reached = found.reached};
    for (size_t i = 0; !failed(ctx) && i < found.indices->count; i++) {
        result = bound_further(ctx, direction, result,
                               bound_at(ctx, s, found.indices->items[i], direction));
    }
    return result;
}

/* The log of a product of factors that are written as positive; NULL for any other term. */
static const onag_sequence *log_by_factors(onag_context *ctx, const onag_sequence *s)
{
    if (!stack_check(ctx) || signs_as_written(ctx, s) != POSITIVE) {
        return NULL;
    }
    const bool is_product = s->kind >= SEQUENCE_MUL && s->kind <= SEQUENCE_POW;
    const onag_sequence *x = is_product ? log_by_factors(ctx, seq_part(ctx, s, s->operand)) : NULL;
    if (x != NULL && s->kind == SEQUENCE_POW) {
        return seq_times(ctx, s->second, x);
    }
    const onag_sequence *y = x != NULL ? log_by_factors(ctx, seq_part(ctx, s, s->second)) : NULL;
    return y == NULL ? seq_unary(ctx, SEQUENCE_LOG, s)
                     : seq_binary(ctx, s->kind == SEQUENCE_MUL ? SEQUENCE_ADD : SEQUENCE_SUB, x, y);
}

/* exp(t) has no model if t has infinitely many infinite terms, but t itself has. */
static bound real_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    const onag_sequence *log = log_by_factors(ctx, s);
    const bound proved = expanded_bound(ctx, s, direction);
    return log != NULL && log->kind != SEQUENCE_LOG && recover(ctx, ONAG_UNDECIDED)
               ? monotone_bound(ctx, seq_part(ctx, s, seq_exp(ctx, log)), direction)
               : proved;
}

static bound real_sum_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    const bound steady = steady_sum_bound(ctx, s, direction);
    if (steady.gap != NULL || failed(ctx)) {
        return steady;
    }
    const bound proved = expanded_bound(ctx, s, direction);
    return seq_is_constant(s->operand) && recover(ctx, ONAG_UNSUPPORTED)
               ? dominated_sum_bound(ctx, s, direction)
               : proved;
}

static bound bound_without_formula(onag_context *ctx, const onag_sequence *s, int direction)
{
    if (s->variables > 1) {
        return indices_bound(ctx, s, direction);
    }
    if (s->kind == SEQUENCE_TOWER || s->kind == SEQUENCE_ITERATE) {
        return recurrence_bound(ctx, s, direction);
    }
    if (s->kind == SEQUENCE_SERIES) {
        return series_bound(ctx, s, direction);
    }
    if (is_on_ordinals(s->kind) && !seq_is_epsilon(s)) {
        return ordinal_bound(ctx, s, direction);
    }
    if (has_opaque_part(s)) {
        return monotone_bound(ctx, s, direction);
    }
    const bool is_unary =
        s->second == NULL || seq_is_constant(s->operand) || seq_is_constant(s->second);
    if (s->operand != NULL && s->body == NULL && is_unary) {
        const bound proved = monotone_bound(ctx, s, direction);
        return recover(ctx, ONAG_UNSUPPORTED) ? expanded_bound(ctx, s, direction) : proved;
    }
    if (seq_is_real(s)) {
        return (s->kind == SEQUENCE_SUM ? real_sum_bound : real_bound)(ctx, s, direction);
    }
    const bound proved = expanded_bound(ctx, s, direction);
    return s->body == NULL && recover(ctx, ONAG_UNSUPPORTED) ? monotone_bound(ctx, s, direction)
                                                             : proved;
}

/* False if the term needs more than exact algebra. */
static bool has_exact_bound(onag_context *ctx, bound *out, const onag_sequence *s, int direction)
{
    if (!stack_check(ctx)) {
        *out = no_bound;
    } else if (seq_is_constant(s)) {
        *out = (bound){.gap = gap_beside(ctx, s->number, direction)};
    } else if (is_empty(ctx, s)) {
        *out = (bound){.gap = gap_end(ctx, -direction)};
    } else if (may_have_formula(s)) {
        *out = formula_bound(ctx, s, direction);
        return !recover(ctx, ONAG_UNSUPPORTED);
    } else {
        return false;
    }
    return true;
}

bound bound_of(onag_context *ctx, const onag_sequence *s, int direction)
{
    bound exact;
    return has_exact_bound(ctx, &exact, s, direction) ? exact
                                                      : bound_without_formula(ctx, s, direction);
}

/* ---- Whole sequences ---- */

static void end_allowance(onag_context *ctx, uint64_t outer, const onag_sequence *s)
{
    if (ran_out(ctx, outer)) {
        fail(ctx, ONAG_UNDECIDED, "no bound was proved for %s within the limit of work",
             seq_brief(ctx, s));
    }
}

static bound class_bound(onag_context *ctx, const onag_sequence *s, const index_class *c,
                         int direction)
{
    prove_defined(ctx, s, c);
    const onag_sequence *closed = seq_in_closed_form(ctx, c->term);
    bound found = failed(ctx)   ? no_bound
                  : closed == s ? bound_without_formula(ctx, s, direction)
                                : bound_of(ctx, closed, direction);
    if (seq_is_constant(closed) && s->variables == 1) {
        found.index = seq_first(ctx, c->term);
    }
    found.index = found.index != NULL ? class_index(ctx, c, found.index) : NULL;
    found.is_plain = false;
    return found;
}

bound seq_bracketed_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    bound result;
    if (has_exact_bound(ctx, &result, s, direction)) {
        return result;
    }
    result = (bound){.gap = gap_end(ctx, -direction)};
    const uint64_t outer = allow_work(ctx, MAX_BOUND_WORK);
    index_class classes[MAX_CLASSES];
    const size_t count = split_classes(ctx, classes, s);
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        if (!is_empty(ctx, classes[i].term)) {
            result =
                bound_further(ctx, direction, result, class_bound(ctx, s, &classes[i], direction));
        }
    }
    end_allowance(ctx, outer, s);
    return failed(ctx) ? no_bound : result;
}

bound seq_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    const bound found = seq_bracketed_bound(ctx, s, direction);
    if (found.reached != NULL) {
        fail(ctx, ONAG_UNDECIDED, "the limit of %s has no known closed form", seq_brief(ctx, s));
    }
    return failed(ctx) ? no_bound : found;
}

/* ---- Finding an element ---- */

static const onag_number *walk_to(onag_context *ctx, const onag_sequence *s, const onag_number *x)
{
    const int slope = index_slope(ctx, s);
    if (slope == 0) {
        refuse_bound(ctx, s, "an element is looked for only if the term is monotone");
    }
    if (failed(ctx) || gap_side(ctx, x, bound_of(ctx, s, slope).gap) == slope) {
        return NULL;
    }
    const onag_number *n = seq_first(ctx, s);
    for (int steps = 0; budget_poll(ctx); steps++, n = num_add(ctx, n, num_one(ctx))) {
        const size_t mark = pool_mark(ctx);
        const int order = num_compare(ctx, x, seq_element(ctx, s, n)) * slope;
        pool_drain(ctx, mark);
        if (order <= 0) {
            return order == 0 ? n : NULL;
        }
        if (steps == MAX_OPAQUE_WALK) {
            fail(ctx, ONAG_LIMIT, "an element of %s is looked for up to a limit of %d indices",
                 seq_brief(ctx, s), MAX_OPAQUE_WALK);
        }
    }
    return NULL;
}

static const onag_number *find_in_class(onag_context *ctx, const onag_sequence *s,
                                        const index_class *c, const onag_number *x)
{
    prove_defined(ctx, s, c);
    const onag_sequence *closed = seq_in_closed_form(ctx, c->term);
    if (failed(ctx) || is_empty(ctx, closed)) {
        return NULL;
    }
    const onag_number *m = NULL;
    if (has_opaque_part(closed)) {
        m = walk_to(ctx, closed, x);
    } else {
        m = index_with_sign(ctx, seq_binary(ctx, SEQUENCE_SUB, closed, seq_constant(ctx, x)), ZERO);
    }
    return m != NULL ? class_index(ctx, c, m) : NULL;
}

const onag_number *seq_find(onag_context *ctx, const onag_sequence *s, const onag_number *x)
{
    if (!failed(ctx) && s->variables > 1) {
        fail(ctx, ONAG_UNSUPPORTED, "an element is looked for only in a term with one index");
    }
    if (failed(ctx)) {
        return NULL;
    }
    if (seq_is_constant(s) || may_have_formula(s)) {
        const onag_number *n = formula_find(ctx, s, x);
        if (!recover(ctx, ONAG_UNSUPPORTED)) {
            return n;
        }
    }
    const uint64_t outer = allow_work(ctx, MAX_BOUND_WORK);
    index_class classes[MAX_CLASSES];
    const size_t count = split_classes(ctx, classes, s);
    const onag_number *least = NULL;
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        const onag_number *n = find_in_class(ctx, s, &classes[i], x);
        least = n != NULL && (least == NULL || num_compare(ctx, n, least) < 0) ? n : least;
    }
    end_allowance(ctx, outer, s);
    return failed(ctx) ? NULL : least;
}
