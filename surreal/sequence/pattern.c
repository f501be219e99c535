/* The plain laws of patterns. */
#include "surreal/sequence/pattern.h"

#include "base/budget.h"

enum { MAX_PATTERN_DEGREE = 64, MAX_PATTERN_DEPTH = 3 };

samples samples_like(onag_context *ctx, samples x)
{
    const onag_number **room = pool_array(ctx, x.count, sizeof(onag_number *));
    return (samples){failed(ctx) ? 0 : x.count, room, x.depth, x.are_terms};
}

bool samples_all_are(samples x, bool (*is)(const onag_number *))
{
    for (size_t i = 0; i < x.count; i++) {
        if (!is(x.at[i])) {
            return false;
        }
    }
    return true;
}

static bool is_constant(onag_context *ctx, samples x)
{
    for (size_t i = 1; i < x.count; i++) {
        if (!num_equal(ctx, x.at[i], x.at[0])) {
            return false;
        }
    }
    return x.count > 0;
}

samples sample_differences(onag_context *ctx, samples x)
{
    samples d = samples_like(ctx, x);
    d.count -= d.count > 0;
    for (size_t i = 0; i < d.count; i++) {
        d.at[i] = num_settle(ctx, num_sub(ctx, x.at[i + 1], x.at[i]));
    }
    return d;
}

const onag_number *common_ratio(onag_context *ctx, samples x)
{
    if (x.count < 2 || num_sign(ctx, x.at[0]) == 0 || num_sign(ctx, x.at[1]) == 0) {
        return NULL;
    }
    const onag_number *ratio = num_div(ctx, x.at[1], x.at[0]);
    for (size_t i = 2; i < x.count; i++) {
        if (!num_equal(ctx, x.at[i], num_mul(ctx, x.at[i - 1], ratio))) {
            return NULL;
        }
    }
    return ratio;
}

void split_fractions(onag_context *ctx, samples *above, samples *below, samples x)
{
    const bool are_rational = samples_all_are(x, num_is_rational);
    *above = samples_like(ctx, x);
    *below = samples_like(ctx, x);
    for (size_t i = 0; i < below->count; i++) {
        const onag_number *q = x.at[i];
        if (are_rational) {
            above->at[i] = num_from_fmpz(ctx, fmpq_numref(&q->rational));
            below->at[i] = num_from_fmpz(ctx, fmpq_denref(&q->rational));
        } else {
            above->at[i] = q->kind == NUMBER_QUOTIENT ? q->quotient.numerator : q;
            below->at[i] = q->kind == NUMBER_QUOTIENT ? q->quotient.denominator : num_one(ctx);
        }
    }
}

static const onag_sequence *quotient(onag_context *ctx, const onag_sequence *above,
                                     const onag_sequence *below)
{
    return above != NULL && below != NULL ? seq_divided(ctx, above, below) : NULL;
}

/* ---- Laws for reals ---- */

static const onag_sequence *read_step(onag_context *ctx, samples x)
{
    const samples d = sample_differences(ctx, x);
    if (!is_constant(ctx, d)) {
        return NULL;
    }
    const onag_sequence *start = seq_constant(ctx, x.at[0]);
    const onag_sequence *rise = seq_times(ctx, seq_constant(ctx, d.at[0]), seq_index(ctx));
    return num_sign(ctx, d.at[0]) < 0 ? seq_plus(ctx, start, rise) : seq_plus(ctx, rise, start);
}

static const onag_sequence *read_step_or_ratio(onag_context *ctx, samples x)
{
    const onag_sequence *stepping = read_step(ctx, x);
    const onag_number *ratio = stepping == NULL ? common_ratio(ctx, x) : NULL;
    if (ratio == NULL) {
        return stepping;
    }
    return seq_times(ctx, seq_constant(ctx, x.at[0]), seq_geometric(ctx, ratio));
}

const onag_sequence *read_shifted_ratio(onag_context *ctx, samples x, const onag_number *c)
{
    const samples d = sample_differences(ctx, x);
    const onag_number *ratio = common_ratio(ctx, d);
    if (ratio == NULL || num_is_one(ratio) || (c != NULL && !num_equal(ctx, ratio, c))) {
        return NULL;
    }
    const onag_number *b = num_div(ctx, d.at[0], num_sub(ctx, ratio, num_one(ctx)));
    return seq_plus(ctx, seq_constant(ctx, num_sub(ctx, x.at[0], b)),
                    seq_times(ctx, seq_constant(ctx, b), seq_geometric(ctx, ratio)));
}

static const onag_sequence *read_fractions(onag_context *ctx, samples x)
{
    samples above;
    samples below;
    split_fractions(ctx, &above, &below, x);
    /* Two samples are enough for 1/k, with k rising. */
    if (x.count < 3 && !(is_constant(ctx, above) && num_is_one(num_abs(ctx, above.at[0])) &&
                         !failed(ctx) && num_compare(ctx, below.at[0], below.at[1]) < 0)) {
        return NULL;
    }
    const onag_sequence *law =
        quotient(ctx, read_step_or_ratio(ctx, above), read_step_or_ratio(ctx, below));
    const onag_number *ratio = law == NULL ? common_ratio(ctx, below) : NULL;
    return ratio == NULL ? law : read_shifted_ratio(ctx, x, num_div(ctx, num_one(ctx), ratio));
}

/* With a sample to spare. The leading coefficient is the constant difference over degree!. */
static const onag_sequence *interpolate(onag_context *ctx, samples x)
{
    const onag_number *factorial = num_one(ctx);
    long degree = 0;
    samples d = x;
    while (d.count > 2 && !is_constant(ctx, d)) {
        d = sample_differences(ctx, d);
        factorial = num_mul(ctx, factorial, num_from_long(ctx, ++degree));
    }
    if (!is_constant(ctx, d)) {
        return NULL;
    }
    const onag_sequence *highest = seq_constant(ctx, num_div(ctx, d.at[0], factorial));
    if (degree == 0) {
        return highest;
    }
    highest = seq_times(ctx, highest, seq_index_power(ctx, degree));
    samples rest = samples_like(ctx, (samples){.count = (size_t)degree + 1});
    for (size_t i = 0; i < rest.count; i++) {
        rest.at[i] = num_sub(ctx, x.at[i], seq_element(ctx, highest, num_from_long(ctx, (long)i)));
    }
    return seq_plus(ctx, highest, interpolate(ctx, rest));
}

static const onag_sequence *read_polynomial(onag_context *ctx, samples x)
{
    const size_t used = x.count < MAX_PATTERN_DEGREE + 2 ? x.count : MAX_PATTERN_DEGREE + 2;
    const onag_sequence *law = interpolate(ctx, (samples){.count = used, .at = x.at});
    for (size_t i = used; i < x.count && law != NULL; i++) {
        if (!num_equal(ctx, x.at[i], seq_element(ctx, law, num_from_long(ctx, (long)i)))) {
            law = NULL;
        }
    }
    return law;
}

/* Steps above and below the line that lowest terms have hidden, as in 1/3, 2/4, 3/5, 4/6. Three
 * samples fix (a + b*n)/(1 + c*n), so a fourth is needed unless b is 0. */
static const onag_sequence *read_cancelled_steps(onag_context *ctx, samples x)
{
    const samples d = sample_differences(ctx, x);
    if (d.count < 2 || samples_all_are(x, num_is_integer) || num_sign(ctx, d.at[1]) == 0) {
        return NULL;
    }
    const onag_number *c =
        num_div(ctx, num_sub(ctx, d.at[0], d.at[1]), num_add(ctx, d.at[1], d.at[1]));
    if (num_sign(ctx, c) <= 0 || !num_is_rational(c)) {
        return NULL;
    }
    const onag_number *start = num_from_fmpz(ctx, fmpq_denref(&c->rational));
    const onag_number *step = num_from_fmpz(ctx, fmpq_numref(&c->rational));
    samples above = samples_like(ctx, x);
    samples below = samples_like(ctx, x);
    for (size_t i = 0; i < below.count; i++) {
        below.at[i] = i == 0 ? start : num_add(ctx, below.at[i - 1], step);
        above.at[i] = num_mul(ctx, x.at[i], below.at[i]);
    }
    return !failed(ctx) && (x.count > 3 || is_constant(ctx, above))
               ? quotient(ctx, read_step(ctx, above), read_step(ctx, below))
               : NULL;
}

static const onag_sequence *read_reals(onag_context *ctx, samples x)
{
    const onag_sequence *law = NULL;
    if (x.count >= 3 || samples_all_are(x, num_is_integer)) {
        law = read_step_or_ratio(ctx, x);
    }
    if (law == NULL && samples_all_are(x, num_is_rational)) {
        law = read_fractions(ctx, x);
    }
    if (law == NULL) {
        law = read_polynomial(ctx, x);
    }
    if (law == NULL && x.count >= 4) {
        law = read_shifted_ratio(ctx, x, NULL);
    }
    return law != NULL ? law : read_cancelled_steps(ctx, x);
}

/* ---- Normal forms ---- */

static bool fits_tower(onag_context *ctx, samples x)
{
    bool fits = !failed(ctx) && num_is_form(x.at[0]) && num_is_ordinal(ctx, x.at[0]);
    for (size_t i = 1; fits && i < x.count; i++) {
        fits = num_equal(ctx, x.at[i], num_omega_power(ctx, x.at[i - 1]));
    }
    return fits;
}

static const onag_sequence *add_term(onag_context *ctx, const onag_sequence *sum,
                                     samples coefficients, const onag_sequence *exponent)
{
    const onag_sequence *coefficient =
        sum != NULL && exponent != NULL ? read_numbers(ctx, coefficients) : NULL;
    if (coefficient == NULL) {
        return NULL;
    }
    return seq_plus(ctx, sum, seq_times(ctx, coefficient, seq_omega_power(ctx, exponent)));
}

/* Each sample has as many terms, and the kth terms of all follow a law. */
static const onag_sequence *read_by_position(onag_context *ctx, samples x)
{
    if (failed(ctx) || samples_all_are(x, num_is_atom)) {
        return NULL;
    }
    const size_t length = num_term_count(x.at[0]);
    for (size_t i = 0; i < x.count; i++) {
        if (num_term_count(x.at[i]) != length) {
            return NULL;
        }
    }
    const onag_sequence *sum = seq_long(ctx, 0);
    for (size_t k = 0; k < length && sum != NULL; k++) {
        samples coefficients = samples_like(ctx, x);
        samples exponents = samples_like(ctx, x);
        for (size_t i = 0; i < exponents.count; i++) {
            coefficients.at[i] = num_term(ctx, x.at[i], k).coefficient;
            exponents.at[i] = num_term(ctx, x.at[i], k).exponent;
        }
        sum = add_term(ctx, sum, coefficients, read_numbers(ctx, exponents));
    }
    return sum;
}

/* A coefficient may pass through zero, as in w, w - 1, w - 2. So the exponents that all samples but
 * one have are read first, and what is left by position. */
static const onag_sequence *read_by_exponent(onag_context *ctx, samples x)
{
    samples rest = samples_like(ctx, x);
    for (size_t i = 0; i < rest.count; i++) {
        rest.at[i] = x.at[i];
    }
    const onag_sequence *sum = seq_long(ctx, 0);
    for (size_t source = 0; source < 2 && !failed(ctx); source++) {
        const onag_number *form = rest.at[source];
        for (size_t k = 0; k < num_term_count(form) && sum != NULL; k++) {
            const onag_number *exponent = num_term(ctx, form, k).exponent;
            samples column = samples_like(ctx, x);
            size_t zeros = 0;
            for (size_t i = 0; i < column.count; i++) {
                column.at[i] = num_coefficient(ctx, rest.at[i], exponent);
                zeros += num_is_zero(column.at[i]);
            }
            if (zeros > 1) {
                continue;
            }
            for (size_t i = 0; i < column.count; i++) {
                rest.at[i] = num_sub(ctx, rest.at[i], num_monomial(ctx, column.at[i], exponent));
            }
            sum = add_term(ctx, sum, column, seq_constant(ctx, exponent));
        }
    }
    const onag_sequence *others = sum != NULL ? read_by_position(ctx, rest) : NULL;
    return others != NULL ? seq_plus(ctx, others, sum) : NULL;
}

static const onag_sequence *read_quotients(onag_context *ctx, samples x)
{
    samples above;
    samples below;
    split_fractions(ctx, &above, &below, x);
    if (!samples_all_are(above, num_is_form)) {
        return NULL;
    }
    return quotient(ctx, read_numbers(ctx, above), read_numbers(ctx, below));
}

static const onag_sequence *read_plain(onag_context *ctx, samples x)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (is_constant(ctx, x)) {
        return seq_constant(ctx, x.at[0]);
    }
    if (samples_all_are(x, num_is_real)) {
        return read_reals(ctx, x);
    }
    if (x.count >= 3 && fits_tower(ctx, x)) {
        return seq_tower(ctx, x.at[0]);
    }
    if (samples_all_are(x, num_is_form)) {
        const onag_sequence *law = read_by_position(ctx, x);
        return law != NULL ? law : read_by_exponent(ctx, x);
    }
    const onag_sequence *law = x.count >= 3 ? read_step(ctx, x) : NULL;
    return law != NULL ? law : read_quotients(ctx, x);
}

const onag_sequence *read_numbers(onag_context *ctx, samples x)
{
    const onag_sequence *law = read_plain(ctx, x);
    return law != NULL || failed(ctx) ? law : read_derived(ctx, x);
}

onag_status onag_sequence_from_pattern(onag_context *ctx, onag_sequence **out,
                                       const onag_number *const *terms, size_t count)
{
    RETURN_IF_NULL(ctx, out, some_item(terms, count));
    const size_t mark = pool_mark(ctx);
    samples x = samples_like(ctx, (samples){.count = count});
    for (size_t i = 0; i < x.count; i++) {
        x.at[i] = terms[i];
    }
    if (x.count == 2 && fits_tower(ctx, x) && !num_is_real(x.at[0]) && !is_constant(ctx, x)) {
        fail(ctx, ONAG_SYNTAX, "these two terms may or may not start a tower: give a third");
    }
    /* The reading with the fewest derived laws wins, so a plain one is never displaced. */
    const onag_sequence *law = NULL;
    for (; count >= 2 && law == NULL && x.depth <= MAX_PATTERN_DEPTH; x.depth++) {
        law = read_numbers(ctx, x);
    }
    if (law == NULL) {
        fail(ctx, ONAG_SYNTAX,
             "these terms do not determine a pattern: give more of them, or write the general "
             "term, as in {1/2^n for n >= 0 | }");
    }
    return finish_object(ctx, mark, out, law);
}
