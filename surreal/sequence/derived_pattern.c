/* The laws that are tried when no plain one fits. Most turn the samples into others, such as their
 * reciprocals or their differences, and read those. Each needs a sample more than fixes it. */
#include "surreal/sequence/pattern.h"

#include "base/budget.h"
#include "surreal/field/epsilon.h"

enum { LEAST_SAMPLES = 3, LAST_FIRST_FACTORIAL = 20, MAX_FACTORIAL_STEP = 2 };

typedef const onag_sequence *law_reader(onag_context *ctx, samples x);
typedef const onag_number *sample_map(onag_context *ctx, const onag_number *x);

/* The law, unless it is NULL or misses a sample. */
static const onag_sequence *if_it_fits(onag_context *ctx, const onag_sequence *law, samples x)
{
    for (size_t i = 0; i < x.count && law != NULL; i++) {
        const onag_number *element = seq_element(ctx, law, num_from_long(ctx, (long)i));
        law = num_equal(ctx, element, x.at[i]) ? law : NULL;
    }
    recover(ctx, ONAG_DOMAIN);
    recover(ctx, ONAG_UNSUPPORTED);
    return law;
}

static const onag_sequence *read_mapped(onag_context *ctx, samples x, sample_map *map)
{
    samples mapped = samples_like(ctx, x);
    for (size_t i = 0; i < mapped.count; i++) {
        mapped.at[i] = map(ctx, x.at[i]);
        if (mapped.at[i] == NULL) {
            return NULL;
        }
    }
    return read_numbers(ctx, mapped);
}

static bool has_zero(onag_context *ctx, samples x)
{
    for (size_t i = 0; i < x.count; i++) {
        if (num_sign(ctx, x.at[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* ---- Laws of their own ---- */

/* c*(a + b*n)! */
static const onag_sequence *read_factorials(onag_context *ctx, samples x)
{
    if (has_zero(ctx, x) || !num_is_integer(num_div(ctx, x.at[2], x.at[1]))) {
        return NULL;
    }
    const onag_sequence *law = NULL;
    for (long i = 0; i < (long)MAX_FACTORIAL_STEP * LAST_FIRST_FACTORIAL && law == NULL; i++) {
        const onag_sequence *line = seq_plus(
            ctx, seq_times(ctx, seq_long(ctx, 1 + i / LAST_FIRST_FACTORIAL), seq_index(ctx)),
            seq_long(ctx, i % LAST_FIRST_FACTORIAL));
        const onag_sequence *orders = seq_unary(ctx, SEQUENCE_FACTORIAL, line);
        const onag_number *c = num_div(ctx, x.at[0], seq_element(ctx, orders, num_zero(ctx)));
        law = if_it_fits(ctx, seq_times(ctx, seq_constant(ctx, c), orders), x);
    }
    return law;
}

/* Each is the sum of the two before, as in Binet's formula. */
static const onag_sequence *read_fibonacci(onag_context *ctx, samples x)
{
    for (size_t i = 2; i < x.count; i++) {
        if (x.count <= LEAST_SAMPLES + 1 ||
            !num_equal(ctx, x.at[i], num_add(ctx, x.at[i - 1], x.at[i - 2]))) {
            return NULL;
        }
    }
    const onag_number *root = num_root(ctx, num_from_long(ctx, 5), 2);
    const onag_number *golden =
        num_div(ctx, num_add(ctx, root, num_one(ctx)), num_from_long(ctx, 2));
    const onag_number *other = num_sub(ctx, golden, root);
    const onag_number *share =
        num_div(ctx, num_sub(ctx, x.at[1], num_mul(ctx, other, x.at[0])), root);
    return seq_plus(
        ctx, seq_times(ctx, seq_constant(ctx, share), seq_geometric(ctx, golden)),
        seq_times(ctx, seq_constant(ctx, num_sub(ctx, x.at[0], share)), seq_geometric(ctx, other)));
}

/* Each is the omega-power, epsilon, the log or the exp of the one before. */
static const onag_sequence *read_repetition(onag_context *ctx, samples x)
{
    const onag_sequence *n = seq_index(ctx);
    const onag_sequence *const functions[] = {
        seq_binary(ctx, SEQUENCE_VEBLEN, seq_long(ctx, 1), n),
        seq_unary(ctx, SEQUENCE_LOG, n),
        seq_exp(ctx, n),
    };
    if (samples_all_are(x, num_is_real)) {
        return NULL;
    }
    const onag_sequence *law = if_it_fits(ctx, seq_tower(ctx, x.at[0]), x);
    for (size_t i = 0; i < sizeof functions / sizeof *functions && law == NULL; i++) {
        law = if_it_fits(ctx, seq_iterate(ctx, functions[i], seq_constant(ctx, x.at[0]), n), x);
    }
    return law;
}

/* ---- Laws that read other samples ---- */

static const onag_number *index_of_epsilon(onag_context *ctx, const onag_number *x)
{
    return num_is_atom(x) ? num_epsilon_index(ctx, x) : NULL;
}

static const onag_sequence *read_epsilons(onag_context *ctx, samples x)
{
    const onag_sequence *index = read_mapped(ctx, x, index_of_epsilon);
    return index != NULL ? seq_binary(ctx, SEQUENCE_VEBLEN, seq_long(ctx, 1), index) : NULL;
}

static const onag_sequence *read_alternating(onag_context *ctx, samples x)
{
    for (size_t i = 1; i < x.count; i++) {
        if (num_sign(ctx, x.at[i]) * num_sign(ctx, x.at[i - 1]) >= 0) {
            return NULL;
        }
    }
    const onag_sequence *size = read_mapped(ctx, x, num_abs);
    const onag_sequence *law =
        size != NULL ? seq_times(ctx, seq_geometric(ctx, num_from_long(ctx, -1)), size) : NULL;
    return law != NULL && num_sign(ctx, x.at[0]) < 0 ? seq_negated(ctx, law) : law;
}

static const onag_number *reciprocal(onag_context *ctx, const onag_number *x)
{
    return num_sign(ctx, x) != 0 ? num_settle(ctx, num_div(ctx, num_one(ctx), x)) : NULL;
}

/* 1/(a + b*n)^2 and 1/(a + b*n)^3, which as polynomials would need more samples. */
static const onag_sequence *read_inverse_powers(onag_context *ctx, samples x)
{
    const onag_sequence *law = NULL;
    const bool are_positive = samples_all_are(x, num_is_rational) && num_sign(ctx, x.at[0]) > 0 &&
                              num_sign(ctx, x.at[1]) > 0;
    for (long p = 2; p <= 3 && are_positive && law == NULL; p++) {
        const onag_number *a = num_root(ctx, reciprocal(ctx, x.at[0]), (ulong)p);
        const onag_number *b = num_sub(ctx, num_root(ctx, reciprocal(ctx, x.at[1]), (ulong)p), a);
        if (num_is_integer(a) && num_is_integer(b) && num_sign(ctx, b) > 0) {
            const onag_sequence *line = seq_plus(
                ctx, seq_times(ctx, seq_constant(ctx, b), seq_index(ctx)), seq_constant(ctx, a));
            const onag_sequence *power = seq_binary(ctx, SEQUENCE_POW, line, seq_long(ctx, p));
            law = if_it_fits(ctx, seq_binary(ctx, SEQUENCE_DIV, seq_long(ctx, 1), power), x);
        }
    }
    return law;
}

static const onag_sequence *read_reciprocals(onag_context *ctx, samples x)
{
    const onag_sequence *below =
        samples_all_are(x, num_is_integer) ? NULL : read_mapped(ctx, x, reciprocal);
    return below != NULL ? seq_binary(ctx, SEQUENCE_DIV, seq_long(ctx, 1), below) : NULL;
}

static const onag_sequence *read_any_fractions(onag_context *ctx, samples x)
{
    if (!samples_all_are(x, num_is_rational) || samples_all_are(x, num_is_integer)) {
        return NULL;
    }
    samples above;
    samples below;
    split_fractions(ctx, &above, &below, x);
    const onag_sequence *top = read_numbers(ctx, above);
    const onag_sequence *bottom = top != NULL ? read_numbers(ctx, below) : NULL;
    return bottom != NULL ? seq_binary(ctx, SEQUENCE_DIV, top, bottom) : NULL;
}

static const onag_number *rational_square(onag_context *ctx, const onag_number *x)
{
    const onag_number *square = num_is_real(x) && num_sign(ctx, x) >= 0 ? num_mul(ctx, x, x) : NULL;
    return num_is_rational(square) ? square : NULL;
}

static const onag_sequence *read_square_roots(onag_context *ctx, samples x)
{
    const onag_sequence *square =
        samples_all_are(x, num_is_rational) ? NULL : read_mapped(ctx, x, rational_square);
    return square != NULL
               ? seq_binary(ctx, SEQUENCE_POW, square, seq_constant(ctx, num_from_ratio(ctx, 1, 2)))
               : NULL;
}

/* Partial sums or products, whose first sample is a term too, or else only where they start. */
static const onag_sequence *read_partial(onag_context *ctx, samples x, sequence_kind kind)
{
    const bool is_sum = kind == SEQUENCE_SUM;
    if (x.are_terms || (x.count == LEAST_SAMPLES && samples_all_are(x, num_is_integer))) {
        return NULL;
    }
    samples terms = samples_like(ctx, x);
    terms.are_terms = true;
    for (size_t i = 0; i < terms.count; i++) {
        terms.at[i] =
            i == 0 ? x.at[0]
                   : num_settle(ctx, (is_sum ? num_sub : num_div)(ctx, x.at[i], x.at[i - 1]));
    }
    if (is_sum && common_ratio(ctx, terms) != NULL) {
        return read_shifted_ratio(ctx, x, NULL);
    }
    const onag_sequence *zero = seq_long(ctx, 0);
    const onag_sequence *law = failed(ctx) ? NULL : read_numbers(ctx, terms);
    if (law != NULL) {
        return seq_partial(ctx, kind, law, zero, seq_index(ctx));
    }
    law = terms.count > LEAST_SAMPLES
              ? read_numbers(ctx, (samples){terms.count - 1, terms.at + 1, x.depth, true})
              : NULL;
    if (law == NULL) {
        return NULL;
    }
    const onag_sequence *rest =
        seq_partial(ctx, kind, law, zero, seq_shifted(ctx, seq_index(ctx), -1));
    return (is_sum ? seq_plus : seq_times)(ctx, seq_constant(ctx, x.at[0]), rest);
}

/* Normal forms that gain a term each time, by differences that move by one monomial. */
static bool grow_geometrically(onag_context *ctx, samples x)
{
    for (size_t i = 1; i < x.count; i++) {
        if (num_term_count(x.at[i]) != num_term_count(x.at[0]) + i) {
            return false;
        }
    }
    return num_term_count(common_ratio(ctx, sample_differences(ctx, x))) == 1;
}

static const onag_sequence *read_partial_sums(onag_context *ctx, samples x)
{
    const onag_sequence *law = read_partial(ctx, x, SEQUENCE_SUM);
    return law == NULL && grow_geometrically(ctx, x) ? read_shifted_ratio(ctx, x, NULL) : law;
}

static const onag_sequence *read_partial_products(onag_context *ctx, samples x)
{
    return has_zero(ctx, x) || !samples_all_are(x, num_is_real)
               ? NULL
               : read_partial(ctx, x, SEQUENCE_PRODUCT);
}

const onag_sequence *read_derived(onag_context *ctx, samples x)
{
    static law_reader *const own[] = {read_factorials, read_inverse_powers, read_fibonacci,
                                      read_repetition};
    static law_reader *const through_others[] = {
        read_epsilons,     read_alternating,  read_reciprocals,     read_any_fractions,
        read_square_roots, read_partial_sums, read_partial_products};
    if (x.depth == 0 || x.count < LEAST_SAMPLES) {
        return NULL;
    }
    x.depth--;
    const onag_sequence *law = NULL;
    for (size_t i = 0; i < sizeof own / sizeof *own && law == NULL && budget_poll(ctx); i++) {
        law = own[i](ctx, x);
    }
    for (size_t i = 0; i < sizeof through_others / sizeof *through_others && law == NULL &&
                       x.depth > 0 && budget_poll(ctx);
         i++) {
        law = through_others[i](ctx, x);
    }
    return law;
}
