/* Which sum is meant, and Conway's. */
#include "surreal/sum/sum.h"

#include "base/budget.h"
#include "surreal/sum/generator.h"
#include "surreal/sum/reduction.h"

#include <onag/sum.h>

/* Terms that are searched for one that is not real. */
enum { REAL_SAMPLES = 4 };

static const onag_number *index_after(onag_context *ctx, const onag_number *k)
{
    return num_add(ctx, k, num_one(ctx));
}

long count_of_terms(onag_context *ctx, const onag_number *n)
{
    if (num_compare(ctx, n, num_from_long(ctx, MAX_ADDED_TERMS)) > 0) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d terms that a sum takes one at a time",
             MAX_ADDED_TERMS);
    }
    return num_sign(ctx, n) > 0 && !failed(ctx) ? fmpz_get_si(fmpq_numref(&n->rational)) : 0;
}

const onag_number *sum_before(onag_context *ctx, const onag_sequence *s, const onag_number *first,
                              const onag_number *end)
{
    const size_t outer = pool_mark(ctx);
    const long count = count_of_terms(ctx, num_sub(ctx, end, first));
    object_list *elements = list_new(ctx);
    const size_t mark = pool_mark(ctx);
    for (long i = 0; i < count && budget_poll(ctx); i++) {
        const onag_number *k = num_add(ctx, first, num_from_long(ctx, i));
        list_push(ctx, elements, seq_element(ctx, s, k));
        if (recover(ctx, ONAG_DOMAIN)) {
            const char *index = num_brief(ctx, k);
            fail(ctx, ONAG_DOMAIN, "%s is undefined at n = %s: %s", seq_brief(ctx, s), index,
                 onag_context_message(ctx));
        }
        pool_drain(ctx, mark);
    }
    return failed(ctx) ? NULL
                       : pool_keep(ctx, outer,
                                   num_sum(ctx, (const onag_number *const *)elements->items,
                                           elements->count));
}

/* ---- Conway's sum ---- */

/* The exponent of the leading term at k, but for a constant. */
static const onag_sequence *exponents_of(onag_context *ctx, const summand *t)
{
    term step = {NULL, NULL};
    num_leading(ctx, &step, t->ratio);
    const onag_sequence *line = seq_times(ctx, seq_constant(ctx, step.exponent), seq_index(ctx));
    return t->exponent != NULL ? seq_plus(ctx, t->exponent, line) : line;
}

typedef enum trend { DESCENDS, NEVER_DESCENDS, UNKNOWN_TREND } trend;

/* Of the exponents from `*start` on, which is raised as needed. */
static trend trend_of(onag_context *ctx, const summand *t, const onag_number **start)
{
    const onag_sequence *exponents = exponents_of(ctx, t);
    const onag_sequence *steps = seq_minus(ctx, seq_shifted(ctx, exponents, 1), exponents);
    const int sign = t->exponent == NULL ? num_sign(ctx, seq_element(ctx, steps, *start))
                                         : eventual_sign(ctx, steps, start);
    if (sign < 0) {
        return DESCENDS;
    }
    const onag_number *later = *start;
    const bool is_endless = t->factor == NULL || eventual_sign(ctx, t->factor, &later) != 0;
    return is_endless && (sign > 0 || t->exponent == NULL) ? NEVER_DESCENDS : UNKNOWN_TREND;
}

/* Of a summand with real coefficients in `above`, whose exponents descend from `start` on. */
static const onag_number *open_sum(onag_context *ctx, const summand *t, const onag_number *start)
{
    term step;
    if (!num_leading(ctx, &step, t->ratio)) {
        return NULL;
    }
    const onag_sequence *coefficient =
        seq_times(ctx, summand_coefficient(ctx, t), seq_geometric(ctx, step.coefficient));
    const onag_number *unit =
        num_div(ctx, t->ratio, num_monomial(ctx, step.coefficient, step.exponent));
    return sum_by_rule(ctx, (sum_rule){coefficient, unit, exponents_of(ctx, t), start});
}

static const onag_number *hypergeometric_sum(onag_context *ctx, const summand *t,
                                             const onag_number *start)
{
    const reduction reduced = reduce_summand(ctx, t, start);
    const onag_number *sum = reduced.known;
    for (const basic_sum *basic = reduced.rest; basic != NULL; basic = basic->next) {
        const summand plain = basic_summand(ctx, t, basic);
        const onag_number *value = closed_form(ctx, t, basic);
        value = value != NULL ? value : open_sum(ctx, &plain, num_one(ctx));
        sum = num_add(ctx, sum, num_mul(ctx, basic->weight, value));
    }
    return sum;
}

/* Whether the summand is a constant times ratio^k times a sum that gains one term at each k. */
static bool has_partial_sums(onag_context *ctx, const summand *t, const onag_number *start)
{
    const onag_sequence *s = t->factor;
    if (s == NULL || s->kind != SEQUENCE_SUM || !seq_is_constant(s->operand) ||
        t->exponent != NULL || poly_degree(t->above) + poly_degree(t->below) > 0 ||
        !num_is_zero(t->rising)) {
        return false;
    }
    const onag_sequence *gain = seq_minus(ctx, seq_shifted(ctx, s->second, 1), s->second);
    return vanishes_from(ctx, seq_minus(ctx, gain, seq_long(ctx, 1)), start) &&
           num_compare(ctx, seq_element(ctx, s->second, index_after(ctx, start)),
                       s->operand->number) >= 0;
}

/* Abel's summation by parts: such a sum is that of the terms gained, over 1 - ratio. */
static const onag_number *sum_by_parts(onag_context *ctx, const summand *t,
                                       const onag_number *start)
{
    const onag_sequence *scale =
        seq_times(ctx, poly_as_term(ctx, t->above), seq_geometric(ctx, t->ratio));
    const onag_sequence *gained = seq_substitute(ctx, t->factor->body, 0, t->factor->second);
    const onag_number *first = seq_element(ctx, seq_times(ctx, scale, t->factor), start);
    const onag_number *rest = seq_infinite_sum(
        ctx, seq_over(ctx, seq_times(ctx, scale, gained), index_after(ctx, start), NULL));
    return num_div(ctx, num_add(ctx, first, rest), num_sub(ctx, num_one(ctx), t->ratio));
}

/* The exponents descend from `start` on. */
static const onag_number *conway_sum(onag_context *ctx, const summand *t, const onag_number *start)
{
    if (summand_is_hypergeometric(t)) {
        return hypergeometric_sum(ctx, t, start);
    }
    if (has_partial_sums(ctx, t, start)) {
        return sum_by_parts(ctx, t, start);
    }
    if (t->factor != NULL) {
        require_defined(ctx, t->factor, start);
    }
    summand part = *t;
    part.above = poly_monic(ctx, t->above);
    if (poly_has_only(part.above, num_is_real)) {
        return num_mul(ctx, poly_at(ctx, t->above, poly_degree(t->above)),
                       open_sum(ctx, &part, start));
    }
    const onag_number *sum = num_zero(ctx);
    for (long i = 0; i <= poly_degree(t->above); i++) {
        part.above = poly_binomial(ctx, num_from_long(ctx, i), num_zero(ctx));
        sum = num_add(ctx, sum, num_mul(ctx, t->above->items[i], open_sum(ctx, &part, start)));
    }
    return sum;
}

static void refuse_level_terms(onag_context *ctx, const onag_sequence *s)
{
    fail(ctx, ONAG_DOMAIN,
         "%s has no infinite sum: its terms are not real, and their exponents do not descend",
         seq_brief(ctx, s));
}

/* Raises `*start` to where the exponents of every summand descend, or fails. Hypergeometric terms
 * cannot cancel one another, and one that does not descend is not mended by those that do. */
static void require_descent(onag_context *ctx, const onag_sequence *s, summands parts,
                            const onag_number **start)
{
    size_t others = 0;
    bool is_proved = true;
    bool are_plain = true;
    for (const summand *t = parts.at; t < parts.at + parts.count && !failed(ctx); t++) {
        const trend found = trend_of(ctx, t, start);
        others += found != DESCENDS;
        is_proved = is_proved && found != UNKNOWN_TREND;
        are_plain = are_plain && (found == DESCENDS || summand_is_hypergeometric(t));
    }
    if (others > 0 && is_proved && (others == 1 || are_plain)) {
        refuse_level_terms(ctx, s);
    } else if (others > 0) {
        fail(ctx, ONAG_UNSUPPORTED, "cannot prove that the exponents of %s descend",
             seq_brief(ctx, s));
    }
}

/* ---- Any sum ---- */

/* A rational function that is not zero has the same leading exponent at almost all integers. */
static void refuse_unread(onag_context *ctx, const onag_sequence *s, const onag_number *start)
{
    bool is_real = true;
    for (long i = 0; i < REAL_SAMPLES && is_real && seq_is_arithmetic(ctx, s); i++) {
        const onag_number *k = num_add(ctx, start, num_from_long(ctx, i));
        const onag_number *x = sum_before(ctx, s, k, index_after(ctx, k));
        is_real = num_equal(ctx, x, num_coefficient(ctx, x, num_zero(ctx)));
    }
    if (!is_real) {
        refuse_level_terms(ctx, s);
    }
    fail(ctx, ONAG_UNSUPPORTED,
         "%s is not summed: it is no real term times powers such as x^n or w^(1/n), and its "
         "exponents are not proved to fall without bound on one scale",
         seq_brief(ctx, s));
}

/* Of a term that is not read as summands, by its leading term. */
static const onag_number *unread_sum(onag_context *ctx, const onag_sequence *s,
                                     const onag_number **start)
{
    const onag_number *from = *start;
    const leading_term top = seq_leading_term(ctx, s, &from);
    const onag_number *sum = NULL;
    if (top.is_whole) {
        sum = seq_infinite_sum(
            ctx, seq_over(ctx, seq_times(ctx, top.coefficient, seq_omega_power(ctx, top.exponent)),
                          from, NULL));
    } else if (top.coefficient != NULL) {
        const int trend = eventual_sign(
            ctx, seq_minus(ctx, seq_shifted(ctx, top.exponent, 1), top.exponent), &from);
        if (trend > 0) {
            refuse_level_terms(ctx, s);
        }
        sum = trend < 0 ? sum_of_series(ctx, s, top.exponent, from) : NULL;
    }
    if (recover(ctx, ONAG_UNSUPPORTED) || recover(ctx, ONAG_UNDECIDED) || sum == NULL) {
        refuse_unread(ctx, s, *start);
    }
    *start = from;
    return sum;
}

static bool are_hypergeometric(summands parts)
{
    bool are_all = parts.at != NULL;
    for (size_t i = 0; i < parts.count; i++) {
        are_all = are_all && summand_is_hypergeometric(&parts.at[i]);
    }
    return are_all;
}

/* Whether the terms of a class are hypergeometric and, if they are real, tend to zero. */
static bool is_plain_class(onag_context *ctx, const index_class *c)
{
    const onag_number *start = index_after(ctx, seq_first(ctx, c->term));
    const summands parts = read_summands(ctx, seq_over(ctx, c->term, NULL, NULL), &start);
    bool is_plain = are_hypergeometric(parts);
    for (size_t i = 0; is_plain && i < parts.count; i++) {
        is_plain = !summand_is_real(&parts.at[i]) || summand_tends_to_zero(ctx, &parts.at[i]);
    }
    return is_plain;
}

/* Of a term with something periodic, such as floor(k/2); NULL if its classes are no simpler. A real
 * series need not converge on each class, so it is summed a period at a time. */
static const onag_number *sum_by_classes(onag_context *ctx, const onag_sequence *s, bool is_unread,
                                         const onag_number **start)
{
    index_class classes[MAX_CLASSES];
    const size_t count = split_classes(ctx, classes, seq_over(ctx, s, *start, NULL));
    bool are_simpler = count > 1;
    for (size_t i = 0; i < count && are_simpler && !is_unread; i++) {
        are_simpler = !failed(ctx) && is_plain_class(ctx, &classes[i]);
    }
    if (!are_simpler || failed(ctx)) {
        return NULL;
    }
    const onag_number *first = seq_first(ctx, classes[0].term);
    *start = num_mul(ctx, first, num_from_long(ctx, classes[0].stride));
    const onag_sequence *period = seq_long(ctx, 0);
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        const onag_sequence *t = seq_over(ctx, classes[i].term, first, NULL);
        if (seq_is_real(s)) {
            period = seq_plus(ctx, period, t);
        } else {
            sum = num_add(ctx, sum, seq_infinite_sum(ctx, t));
        }
    }
    return seq_is_real(s) ? seq_infinite_sum(ctx, seq_over(ctx, period, first, NULL)) : sum;
}

static const onag_number *sum_of_tail(onag_context *ctx, const onag_sequence *s, summands parts,
                                      const onag_number **start)
{
    const onag_number *periodic =
        are_hypergeometric(parts) ? NULL : sum_by_classes(ctx, s, parts.at == NULL, start);
    if (periodic != NULL || failed(ctx)) {
        return periodic;
    }
    if (parts.at == NULL) {
        return unread_sum(ctx, s, start);
    }
    bool is_real = true;
    for (size_t i = 0; i < parts.count; i++) {
        is_real = is_real && summand_is_real(&parts.at[i]);
    }
    if (is_real) {
        const onag_number *limit = real_series(ctx, s, parts, *start);
        if (limit == NULL) {
            fail(ctx, ONAG_UNSUPPORTED,
                 "no closed form is known for the real series of %s; a cut can hold its partial "
                 "sums",
                 seq_brief(ctx, s));
        }
        return limit;
    }
    require_descent(ctx, s, parts, start);
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < parts.count && !failed(ctx); i++) {
        sum = num_add(ctx, sum, conway_sum(ctx, &parts.at[i], *start));
    }
    return sum;
}

const onag_number *seq_infinite_sum(onag_context *ctx, const onag_sequence *s)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    const size_t mark = pool_mark(ctx);
    const onag_number *first = seq_first(ctx, s);
    const onag_number *start = num_sign(ctx, first) > 0 ? first : num_one(ctx);
    s = seq_over(ctx, s, NULL, NULL);
    /* An early pole is the first thing to report. */
    sum_before(ctx, s, first, index_after(ctx, start));
    const summands parts = read_summands(ctx, s, &start);
    const onag_number *read_from = start;
    const onag_number *early = sum_before(ctx, s, first, read_from);
    const onag_number *tail = sum_of_tail(ctx, s, parts, &start);
    early = num_add(ctx, early, sum_before(ctx, s, read_from, start));
    return pool_keep(ctx, mark, num_settle(ctx, num_add(ctx, early, tail)));
}

onag_status onag_sequence_total(onag_context *ctx, onag_number **out, const onag_sequence *s)
{
    RETURN_IF_NULL(ctx, out, s);
    const size_t mark = pool_mark(ctx);
    if (s->variables > 1) {
        fail(ctx, ONAG_UNSUPPORTED, "an infinite sum cannot depend on another index");
    }
    const onag_number *sum = s->last != NULL
                                 ? sum_before(ctx, s, seq_first(ctx, s), index_after(ctx, s->last))
                                 : seq_infinite_sum(ctx, s);
    return finish_object(ctx, mark, out, num_settle(ctx, sum));
}
