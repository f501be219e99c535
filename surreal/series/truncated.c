#include "surreal/series/truncated.h"

#include "base/budget.h"
#include "surreal/field/quotient.h"
#include "surreal/polynomial/dense.h"
#include "surreal/real/real.h"

static term_span without_first(term_span terms)
{
    return (term_span){terms.items + 1, terms.count - 1};
}

static bool is_exact_zero(truncated a)
{
    return a.terms.count == 0 && a.order == NULL;
}

/* No exponent of the whole series, known or not, exceeds this. */
static const onag_number *top_of(truncated a)
{
    return a.terms.count > 0 ? a.terms.items[0].exponent : a.order;
}

const onag_number *higher_order(onag_context *ctx, const onag_number *a, const onag_number *b)
{
    return a == NULL || (b != NULL && num_compare(ctx, b, a) > 0) ? b : a;
}

static const onag_number *shifted_order(onag_context *ctx, const onag_number *order,
                                        const onag_number *by)
{
    return order != NULL && by != NULL ? num_add(ctx, order, by) : NULL;
}

truncated truncated_constant(const truncation *job, const onag_number *coefficient)
{
    return (truncated){span_of_list(terms_single(job->ctx, coefficient, num_zero(job->ctx))), NULL};
}

truncated truncated_cut(const truncation *job, truncated a)
{
    if (a.terms.count > job->precision) {
        a.order = higher_order(job->ctx, a.order, a.terms.items[job->precision].exponent);
        a.terms.count = job->precision;
    }
    while (a.order != NULL && a.terms.count > 0 &&
           num_compare(job->ctx, a.terms.items[a.terms.count - 1].exponent, a.order) <= 0) {
        a.terms.count--;
    }
    return a;
}

truncated truncated_from(const truncation *job, truncated a, const onag_number *exponent)
{
    while (a.terms.count > 0 && num_compare(job->ctx, a.terms.items[0].exponent, exponent) > 0) {
        a.terms = without_first(a.terms);
    }
    return a;
}

const onag_number *truncated_take_constant(truncation *job, truncated *a)
{
    const onag_number *constant = num_zero(job->ctx);
    *a = truncated_from(job, *a, constant);
    job->is_starved = job->is_starved || (a->order != NULL && real_sign(a->order) >= 0);
    if (a->terms.count > 0 && num_is_zero(a->terms.items[0].exponent)) {
        constant = a->terms.items[0].coefficient;
        a->terms = without_first(a->terms);
    }
    return constant;
}

truncated truncated_add(const truncation *job, truncated a, truncated b)
{
    return truncated_cut(job, (truncated){span_of_list(terms_add(job->ctx, a.terms, b.terms)),
                                          higher_order(job->ctx, a.order, b.order)});
}

static truncated times_term(const truncation *job, truncated a, term factor)
{
    if (num_is_one(factor.coefficient) && num_is_zero(factor.exponent)) {
        return a;
    }
    return (truncated){span_of_list(terms_scale(job->ctx, a.terms, factor)),
                       shifted_order(job->ctx, a.order, factor.exponent)};
}

truncated truncated_scale(const truncation *job, truncated a, const onag_number *factor)
{
    return times_term(job, a, (term){factor, num_zero(job->ctx)});
}

/* Each term of f is a weighted sum of products row * column, where a row is a term of `small`, and
 * a column is an earlier term of f (of `given`, for a product). Each row waits at its next column.
 */
typedef struct recurrence {
    onag_context *ctx;
    series_rule rule;
    term_span given;
    term_span rows;
    const onag_number *power;
    term_list *f;
    size_t next_given;
    size_t started; /* a row starts once the one above has met the first column */
    size_t *column;
    const onag_number **meeting; /* retained; the exponent of a row times its column, or NULL */
} recurrence;

static term_span columns_of(const recurrence *step)
{
    return step->rule == SERIES_PRODUCT ? step->given : span_of_list(step->f);
}

static const onag_number *next_exponent(recurrence *step)
{
    onag_context *ctx = step->ctx;
    const term_span columns = columns_of(step);
    const onag_number *exponent =
        step->next_given < step->given.count ? step->given.items[step->next_given].exponent : NULL;
    if (step->started < step->rows.count &&
        (step->started == 0 || step->column[step->started - 1] > 0)) {
        step->started++;
    }
    for (size_t i = 0; i < step->started; i++) {
        if (step->meeting[i] == NULL && step->column[i] < columns.count) {
            step->meeting[i] = object_retain(num_add(ctx, step->rows.items[i].exponent,
                                                     columns.items[step->column[i]].exponent));
        }
        exponent = higher_order(ctx, exponent, step->meeting[i]);
    }
    return pool_adopt(ctx, object_retain(exponent));
}

/* With D for t*d/dt, the weights come from Df = f * Dsmall for exp, and from
 * (1 + small) * Df = power * f * Dsmall for a power. */
static const onag_number *weight(const recurrence *step, term row, term column,
                                 const onag_number *exponent)
{
    onag_context *ctx = step->ctx;
    switch (step->rule) {
    case SERIES_PRODUCT:
        return num_one(ctx);
    case SERIES_QUOTIENT:
        return num_from_long(ctx, -1);
    case SERIES_EXP:
        return num_div(ctx, row.exponent, exponent);
    default:
        return num_div(ctx, num_sub(ctx, num_mul(ctx, step->power, row.exponent), column.exponent),
                       exponent);
    }
}

static const onag_number *next_coefficient(recurrence *step, const onag_number *exponent)
{
    onag_context *ctx = step->ctx;
    const onag_number *sum = num_zero(ctx);
    if (step->next_given < step->given.count &&
        num_equal(ctx, step->given.items[step->next_given].exponent, exponent)) {
        sum = step->given.items[step->next_given++].coefficient;
    }
    const size_t mark = pool_mark(ctx);
    const term_span columns = columns_of(step);
    for (size_t i = 0; i < step->started; i++) {
        if (step->column[i] < columns.count && num_equal(ctx, step->meeting[i], exponent)) {
            const term row = step->rows.items[i];
            const term column = columns.items[step->column[i]++];
            const onag_number *factor =
                num_mul(ctx, weight(step, row, column, exponent), row.coefficient);
            sum = pool_keep(ctx, mark, num_add(ctx, sum, num_mul(ctx, factor, column.coefficient)));
            object_assign(ctx, (void *)&step->meeting[i], NULL);
        }
    }
    return sum;
}

static truncated solve(const truncation *job, series_rule rule, truncated given, truncated small,
                       const onag_number *power)
{
    onag_context *ctx = job->ctx;
    const onag_number *order =
        higher_order(ctx, given.order, shifted_order(ctx, small.order, top_of(given)));
    const term_list *dense =
        dense_series(ctx, &order, rule, given.terms, small.terms, power, job->precision);
    if (dense != NULL) {
        return truncated_cut(job, (truncated){span_of_list(dense), order});
    }
    recurrence step = {.ctx = ctx,
                       .rule = rule,
                       .given = given.terms,
                       .rows = small.terms,
                       .power = power,
                       .f = terms_new(ctx),
                       .next_given = rule == SERIES_PRODUCT ? given.terms.count : 0,
                       .column = pool_array(ctx, small.terms.count, sizeof(size_t)),
                       .meeting = pool_array(ctx, small.terms.count, sizeof(onag_number *))};
    const size_t mark = pool_mark(ctx);
    for (size_t made = 0; budget_poll(ctx); made++) {
        const onag_number *exponent = next_exponent(&step);
        if (exponent == NULL || made == job->precision ||
            (order != NULL && num_compare(ctx, exponent, order) <= 0)) {
            order = higher_order(ctx, order, exponent);
            break;
        }
        terms_push(ctx, step.f, next_coefficient(&step, exponent), exponent);
        pool_drain(ctx, mark);
    }
    for (size_t i = 0; i < step.started; i++) {
        object_release(ctx, step.meeting[i]);
    }
    return (truncated){span_of_list(step.f), order};
}

truncated truncated_mul(const truncation *job, truncated a, truncated b)
{
    onag_context *ctx = job->ctx;
    if (failed(ctx) || is_exact_zero(a) || is_exact_zero(b)) {
        return (truncated){0};
    }
    if (a.terms.count < b.terms.count) {
        return truncated_mul(job, b, a);
    }
    if (b.terms.count == 1 && b.order == NULL) {
        return times_term(job, a, b.terms.items[0]);
    }
    const onag_number *top = top_of(b);
    return solve(job, SERIES_PRODUCT, times_term(job, a, (term){num_one(ctx), top}),
                 times_term(job, b, (term){num_one(ctx), num_neg(ctx, top)}), NULL);
}

truncated truncated_div(truncation *job, truncated a, truncated b)
{
    onag_context *ctx = job->ctx;
    while (b.terms.count > 0 && num_sign(ctx, b.terms.items[0].coefficient) == 0) {
        b.terms = without_first(b.terms);
    }
    if (b.terms.count == 0) {
        job->is_starved = true;
        return a;
    }
    const term leading = b.terms.items[0];
    const term inverse = {num_div(ctx, num_one(ctx), leading.coefficient),
                          num_neg(ctx, leading.exponent)};
    b.terms = without_first(b.terms);
    a = times_term(job, a, inverse);
    return is_exact_zero(b) ? a : solve(job, SERIES_QUOTIENT, a, times_term(job, b, inverse), NULL);
}

truncated truncated_exp(const truncation *job, truncated small)
{
    return solve(job, SERIES_EXP, truncated_constant(job, num_one(job->ctx)), small, NULL);
}

truncated truncated_power(const truncation *job, truncated small, const onag_number *power)
{
    return solve(job, SERIES_POWER, truncated_constant(job, num_one(job->ctx)), small, power);
}

typedef const onag_number *number_operation(onag_context *ctx, const onag_number *x,
                                            const onag_number *y);

/* Multiplying each coefficient by its exponent is t*d/dt, and dividing undoes that. */
static truncated with_exponents(onag_context *ctx, truncated a, number_operation *operation)
{
    term_list *terms = terms_new(ctx);
    for (size_t i = 0; i < a.terms.count; i++) {
        const term t = a.terms.items[i];
        terms_push(ctx, terms, operation(ctx, t.coefficient, t.exponent), t.exponent);
    }
    return (truncated){span_of_list(terms), a.order};
}

truncated truncated_log(const truncation *job, truncated small)
{
    const truncated derivative = with_exponents(job->ctx, small, num_mul);
    return with_exponents(job->ctx, solve(job, SERIES_QUOTIENT, derivative, small, NULL), num_div);
}

/* The sine over the cosine, by Taylor's series. A power that is left out bounds all the later ones.
 */
truncated truncated_tan(truncation *job, truncated small)
{
    onag_context *ctx = job->ctx;
    truncated sums[] = {truncated_constant(job, num_one(ctx)), small};
    truncated power = small;
    for (ulong k = 2; budget_poll(ctx) && !is_exact_zero(power); k++) {
        power = truncated_scale(job, truncated_mul(job, power, small),
                                num_from_ratio(ctx, k % 2 == 0 ? -1 : 1, k));
        if (sums[1].order != NULL && num_compare(ctx, top_of(power), sums[1].order) <= 0) {
            sums[0] = truncated_add(job, sums[0], (truncated){.order = top_of(power)});
            break;
        }
        sums[k % 2] = truncated_add(job, sums[k % 2], power);
    }
    return truncated_div(job, sums[1], sums[0]);
}

truncated truncated_atan(const truncation *job, truncated small)
{
    const truncated derivative = with_exponents(job->ctx, small, num_mul);
    const truncated square = truncated_mul(job, small, small);
    return with_exponents(job->ctx, solve(job, SERIES_QUOTIENT, derivative, square, NULL), num_div);
}
