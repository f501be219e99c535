/* The far coefficients of a quotient. Past its numerator, each class of them obeys a linear
 * recurrence that can be run backwards, of an order no higher than the denominator's degree. */
#include "surreal/signs/coefficients.h"

#include "base/budget.h"
#include "surreal/field/quotient.h"
#include "surreal/real/real.h"
#include "surreal/signs/dyadic.h"

#include <flint/fmpq_mat.h>

enum { MAX_STUDIED_TERMS = 500000, MAX_RECURRENCE_ORDER = 300 };

static const fmpq *rational_at(const object_list *values, size_t index)
{
    return &((const onag_number *)values->items[index])->rational;
}

static void fill_hankel(fmpq_mat_t matrix, const object_list *values, size_t first)
{
    for (slong i = 0; i < matrix->r; i++) {
        for (slong k = 0; k < matrix->c; k++) {
            fmpq_set(fmpq_mat_entry(matrix, i, k), rational_at(values, first + (size_t)(i + k)));
        }
    }
}

/* The weights, oldest first, of the shortest recurrence, whose order is at most half the count of
 * the values. By Kronecker's theorem it is the rank of their Hankel matrix. */
static const object_list *shortest_recurrence(onag_context *ctx, const object_list *values)
{
    const slong most = (slong)values->count / 2;
    fmpq_mat_t hankel;
    fmpq_mat_init(hankel, most, most + 1);
    fill_hankel(hankel, values, 0);
    const slong order = fmpq_mat_rref(hankel, hankel);
    object_list *weights = list_new(ctx);
    for (slong i = 0; i < order; i++) {
        list_push(ctx, weights, num_from_fmpq(ctx, fmpq_mat_entry(hankel, i, order)));
    }
    fmpq_mat_clear(hankel);
    return weights;
}

/* How many of the values there are up to the last that is not dyadic. */
static size_t non_dyadic_reach(const object_list *values)
{
    size_t count = values->count;
    while (count > 0 && rational_is_dyadic(rational_at(values, count - 1))) {
        count--;
    }
    return count;
}

/* Whether the denominators of the second half have an odd factor that the first half lacks. Sets
 * `bits` to the size of the odd denominator of the first half. */
static bool denominators_grow(const object_list *values, size_t *bits)
{
    fmpz_t early;
    fmpz_t all;
    fmpz_init_set_ui(early, 1);
    fmpz_init_set_ui(all, 1);
    for (size_t i = 0; i < values->count; i++) {
        gather_odd_denominator(i < values->count / 2 ? early : all, rational_at(values, i));
    }
    const bool grows = !fmpz_divisible(early, all);
    *bits = fmpz_bits(early);
    fmpz_clear(early);
    fmpz_clear(all);
    return grows;
}

/* By Fatou's lemma, rationals that end up dyadic have a dyadic shortest recurrence. It then acts on
 * a finite module, where by Fitting's lemma what ever vanishes does so within order * bits steps.
 * Appends values until they stay dyadic, if they do. */
static frequency follow_recurrence(onag_context *ctx, object_list *values)
{
    size_t bits = 0;
    if (denominators_grow(values, &bits)) {
        return INFINITELY_OFTEN;
    }
    if (values->count / 2 > MAX_RECURRENCE_ORDER) {
        return FREQUENCY_UNKNOWN;
    }
    const object_list *weights = shortest_recurrence(ctx, values);
    if (failed(ctx) || non_dyadic_reach(weights) > 0) {
        return INFINITELY_OFTEN;
    }
    const size_t order = weights->count;
    while (budget_poll(ctx) && non_dyadic_reach(values) + order > values->count) {
        if (values->count > order * (bits + 1)) {
            return INFINITELY_OFTEN;
        }
        const onag_number *next = num_zero(ctx);
        for (size_t i = 0; i < order; i++) {
            next =
                num_add(ctx, next,
                        num_mul(ctx, weights->items[i], values->items[values->count - order + i]));
        }
        list_push(ctx, values, next);
    }
    return FINITELY_OFTEN;
}

/* Studies the class of coefficient number `first`, from twice the order of its values. */
static void study_class(onag_context *ctx, coefficient_study *study,
                        const onag_number *const *coefficients, ulong first, ulong order)
{
    residue_class *found = &study->classes[first % study->period];
    *found = (residue_class){FINITELY_OFTEN, FINITELY_OFTEN};
    object_list *values = list_new(ctx);
    for (ulong i = 0; i < 2 * order && budget_poll(ctx); i++) {
        const onag_number *c = real_decide_rational(ctx, coefficients[first + i * study->period]);
        if (!num_is_rational(c)) {
            /* Values that end up rational have a rational recurrence, which runs backwards. */
            *found = (residue_class){INFINITELY_OFTEN, INFINITELY_OFTEN};
            return;
        }
        found->non_zero = num_is_zero(c) ? found->non_zero : INFINITELY_OFTEN;
        list_push(ctx, values, c);
    }
    if (!failed(ctx) && found->non_zero == INFINITELY_OFTEN) {
        found->non_dyadic = follow_recurrence(ctx, values);
    }
    if (!failed(ctx) && found->non_dyadic == FINITELY_OFTEN) {
        study->settled =
            FLINT_MAX(study->settled, first + non_dyadic_reach(values) * study->period);
    }
}

/* Where all are dyadic, a class ends just if so many values in a row are zero. */
static void study_dyadic_class(coefficient_study *study, const onag_number *const *coefficients,
                               ulong first, ulong order)
{
    residue_class *found = &study->classes[first % study->period];
    *found = (residue_class){FINITELY_OFTEN, FINITELY_OFTEN};
    for (ulong i = 0; i < order; i++) {
        if (!num_is_zero(coefficients[first + i * study->period])) {
            found->non_zero = INFINITELY_OFTEN;
        }
    }
}

/* How far the last exponent of a form lies below this one; 0 if it lies above. */
static double drop_to_end(onag_context *ctx, const onag_number *exponent, const onag_number *form)
{
    const onag_number *drop =
        num_sub(ctx, exponent, num_term(ctx, form, num_term_count(form) - 1).exponent);
    return num_sign(ctx, drop) > 0 ? fmpq_get_d(&drop->rational) : 0;
}

void study_recurrence(onag_context *ctx, coefficient_study *study, const onag_number *f)
{
    const onag_number *below = denominator_of(ctx, f);
    const onag_number *top = num_term(ctx, below, 0).exponent;
    const double start = num_is_zero(f) ? 0 : drop_to_end(ctx, top, numerator_of(f)) + 1;
    const double order = drop_to_end(ctx, top, below);
    const bool is_dyadic = is_written_dyadic(ctx, f);
    const double count = start + (is_dyadic ? 1 : 2) * order * (double)study->period;
    if (count > MAX_STUDIED_TERMS) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d terms that are studied for a birthday",
             MAX_STUDIED_TERMS);
        return;
    }
    study->settled = (ulong)start;
    const onag_number *const *coefficients = first_coefficients(ctx, f, (ulong)count);
    const size_t mark = pool_mark(ctx);
    for (ulong i = 0; i < study->period && budget_poll(ctx); i++) {
        if (is_dyadic) {
            study_dyadic_class(study, coefficients, (ulong)start + i, (ulong)order);
        } else {
            study_class(ctx, study, coefficients, (ulong)start + i, (ulong)order);
        }
        pool_drain(ctx, mark);
    }
}
