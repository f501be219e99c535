#include "surreal/series/unscaled.h"

#include "base/budget.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"

enum { MAX_PARTIAL_TERMS = 64 };

/* A number with a scale that differs from another by no term above w^error; by nothing if that is
 * NULL. */
typedef struct approximation {
    const onag_number *value;
    const onag_number *error;
} approximation;

static bool approximate(onag_context *ctx, approximation *out, const onag_number *x, size_t count);

/* A function has a finite slope there, so it errs by no more than the numbers that define it. */
static approximation approximate_function(onag_context *ctx, term factor, size_t count)
{
    const generator *g = symbol_generator(factor.exponent);
    object_list *definition = list_new(ctx);
    const onag_number *error = NULL;
    for (size_t i = 0; i < g->definition->count; i++) {
        approximation a = {g->definition->items[i], NULL};
        if (!stack_check(ctx) ||
            (num_is_unscaled(a.value) && !approximate(ctx, &a, a.value, count)) ||
            (a.error != NULL && num_sign(ctx, a.error) >= 0)) {
            return (approximation){num_zero(ctx), num_zero(ctx)};
        }
        list_push(ctx, definition, a.value);
        error = a.error != NULL ? higher_order(ctx, error, a.error) : error;
    }
    return (approximation){failed(ctx)
                               ? NULL
                               : g->kind->with_definition(ctx, definition, face_of(factor.exponent),
                                                          factor.coefficient),
                           error};
}

/* A bound on the exponents of the number that is approximated, to a natural power, times an error.
 * NULL if that is 0. */
static const onag_number *times_error(onag_context *ctx, approximation a, const onag_number *power,
                                      const onag_number *error)
{
    term leading = {NULL, NULL};
    if (error == NULL || num_is_zero(power)) {
        return error;
    }
    const onag_number *size =
        higher_order(ctx, num_leading(ctx, &leading, a.value) ? leading.exponent : NULL, a.error);
    return size != NULL ? num_add(ctx, num_mul(ctx, size, power), error) : NULL;
}

static approximation approximate_factor(onag_context *ctx, term factor, size_t count)
{
    const generator *g = symbol_generator(factor.exponent);
    const onag_number *power = factor.coefficient;
    if (g->scale != NULL) {
        return (approximation){symbol_value(ctx, g, face_of(factor.exponent), power), NULL};
    }
    if (symbol_is_exponential(factor.exponent)) {
        return approximate_function(ctx, factor, count);
    }
    approximation base = {NULL, NULL};
    if (g->kind->partial_sum != NULL) {
        base.value = g->kind->partial_sum(ctx, &base.error, g, count);
    } else {
        base = approximate_function(ctx, (term){num_one(ctx), factor.exponent}, count);
    }
    return (approximation){num_pow(ctx, base.value, power),
                           times_error(ctx, base, num_sub(ctx, power, num_one(ctx)), base.error)};
}

static approximation approximate_formal(onag_context *ctx, const term_list *p, size_t count)
{
    approximation sum = {num_zero(ctx), NULL};
    for (size_t i = 0; i < p->count && budget_poll(ctx); i++) {
        const onag_number *monomial = p->items[i].exponent;
        approximation product = {p->items[i].coefficient, NULL};
        for (size_t k = 0; k < num_term_count(monomial); k++) {
            const approximation factor = approximate_factor(ctx, monomial->terms[k], count);
            product = (approximation){
                num_mul(ctx, product.value, factor.value),
                higher_order(ctx, times_error(ctx, product, num_one(ctx), factor.error),
                             times_error(ctx, factor, num_one(ctx), product.error))};
        }
        sum = (approximation){num_add(ctx, sum.value, product.value),
                              higher_order(ctx, sum.error, product.error)};
    }
    return sum;
}

static bool shows_leading(onag_context *ctx, term *out, approximation a)
{
    return num_leading(ctx, out, a.value) &&
           (a.error == NULL || num_compare(ctx, out->exponent, a.error) > 0);
}

bool unscaled_leading(onag_context *ctx, term *out, const onag_number *x, size_t count)
{
    const approximation above = approximate_formal(
        ctx, x->series.numerator, FLINT_MIN(count, (size_t)MAX_PARTIAL_TERMS * 16));
    if (shows_leading(ctx, out, above)) {
        return true;
    }
    *out = (term){num_zero(ctx), above.error};
    return above.error == NULL;
}

/* False if the partial sums are too short to show the leading term of the denominator. */
static bool approximate(onag_context *ctx, approximation *out, const onag_number *x, size_t count)
{
    const approximation above = approximate_formal(ctx, x->series.numerator, count);
    const approximation below = approximate_formal(ctx, x->series.denominator, count);
    term divisor;
    term quotient;
    if (!shows_leading(ctx, &divisor, below)) {
        return false;
    }
    *out = (approximation){num_div(ctx, above.value, below.value), above.error};
    if (below.error != NULL && num_leading(ctx, &quotient, out->value)) {
        out->error = higher_order(ctx, out->error, num_add(ctx, below.error, quotient.exponent));
    }
    if (out->error != NULL) {
        out->error = num_sub(ctx, out->error, divisor.exponent);
    }
    return !failed(ctx);
}

const onag_number *unscaled_first_terms(onag_context *ctx, const onag_number *x, size_t count)
{
    const size_t mark = pool_mark(ctx);
    size_t found = SIZE_MAX;
    for (size_t taken = count; budget_poll(ctx); taken += taken / 2 + 1) {
        approximation a;
        if (approximate(ctx, &a, x, taken)) {
            const onag_number *start = num_first_terms(ctx, a.value, count);
            start = a.error != NULL ? num_head(ctx, start, a.error) : start;
            const bool has_stalled = num_term_count(start) == found;
            found = num_term_count(start);
            if (found == count || a.error == NULL || (has_stalled && num_equal(ctx, x, start))) {
                return pool_keep(ctx, mark, start);
            }
        }
        pool_drain(ctx, mark);
    }
    return NULL;
}

/* The multiples of single sums in x that lie wholly above the exponent. */
static const onag_number *sums_above(onag_context *ctx, const onag_number *x,
                                     const onag_number *exponent)
{
    const onag_number *divisor = series_denominator(ctx, x);
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; num_term_count(divisor) == 1 && i < x->series.numerator->count; i++) {
        const term t = x->series.numerator->items[i];
        const bool is_single =
            num_term_count(t.exponent) == 1 && num_is_one(t.exponent->terms[0].coefficient);
        const generator *g = is_single ? symbol_generator(t.exponent->terms[0].exponent) : NULL;
        const onag_number *multiple = num_div(ctx, t.coefficient, divisor);
        for (size_t k = 0; g != NULL && g->scale == NULL && k < num_term_count(multiple); k++) {
            const term part = num_term(ctx, multiple, k);
            if (g->kind->lies_above != NULL &&
                g->kind->lies_above(ctx, g, num_sub(ctx, exponent, part.exponent))) {
                sum = num_add(
                    ctx, sum,
                    num_mul(ctx, num_from_terms(ctx, &part, 1), monomial_value(ctx, t.exponent)));
            }
        }
    }
    return sum;
}

const onag_number *unscaled_near(onag_context *ctx, const onag_number **above, const onag_number *x,
                                 const onag_number *exponent)
{
    *above = sums_above(ctx, x, exponent);
    const onag_number *rest = num_sub(ctx, x, *above);
    if (!num_is_unscaled(rest)) {
        return rest;
    }
    for (size_t count = 1; count <= MAX_PARTIAL_TERMS && budget_poll(ctx); count *= 2) {
        approximation a;
        if (approximate(ctx, &a, rest, count) &&
            (a.error == NULL || num_compare(ctx, a.error, exponent) < 0)) {
            return a.value;
        }
    }
    fail(
        ctx, ONAG_UNSUPPORTED,
        "the terms down to w^(%s) are out of reach, as a sum's exponents do not fall without bound",
        num_brief(ctx, exponent));
    return NULL;
}
