#include "surreal/polynomial/dense.h"

#include "base/budget.h"
#include "base/memory.h"
#include "surreal/field/storage.h"

#include <flint/fmpq_poly.h>

enum {
    MIN_DENSE_TERMS = 16,
    MAX_SLOTS_PER_TERM = 8,
    /* One call to FLINT cannot be interrupted: these keep it to about a second. */
    MAX_DENSE_BITS = 1 << 27,
    MAX_DENSE_SERIES = 4200,
    SCRATCH_BYTES_PER_BIT = 2,
};

/* Refines `step` to divide the distance of each exponent from `top`. */
static bool refine_step(fmpq_t step, term_span terms, const fmpq *top)
{
    fmpq_t distance;
    fmpq_init(distance);
    size_t i = 0;
    for (; i < terms.count && num_is_rational(terms.items[i].coefficient) &&
           num_is_rational(terms.items[i].exponent) && fmpq_height_bits(step) < FLINT_BITS;
         i++) {
        fmpq_sub(distance, top, &terms.items[i].exponent->rational);
        fmpq_gcd(step, step, distance);
    }
    fmpq_clear(distance);
    return i == terms.count;
}

/* How many whole steps an exponent lies below `top`, or MAX_DENSE_BITS if more. */
static slong slot_of(const onag_number *exponent, const fmpq *top, const fmpq_t step)
{
    fmpq_t slot;
    fmpq_init(slot);
    fmpq_sub(slot, top, &exponent->rational);
    fmpq_div(slot, slot, step);
    fmpz *steps = fmpq_numref(slot);
    fmpz_fdiv_q(steps, steps, fmpq_denref(slot));
    const slong index =
        fmpz_cmp_si(steps, MAX_DENSE_BITS) < 0 ? fmpz_get_si(steps) : MAX_DENSE_BITS;
    fmpq_clear(slot);
    return index;
}

static bool is_dense(term_span terms, const fmpq *top, const fmpq_t step)
{
    return slot_of(terms.items[terms.count - 1].exponent, top, step) <
           (slong)terms.count * MAX_SLOTS_PER_TERM;
}

static const fmpq *top_of(term_span terms)
{
    return &terms.items[0].exponent->rational;
}

static bool find_product_step(fmpq_t step, term_span a, term_span b)
{
    return a.count >= MIN_DENSE_TERMS && b.count >= MIN_DENSE_TERMS &&
           refine_step(step, a, top_of(a)) && refine_step(step, b, top_of(b)) &&
           is_dense(a, top_of(a), step) && is_dense(b, top_of(b), step);
}

bool dense_is_suitable(term_span a, term_span b)
{
    fmpq_t step;
    fmpq_init(step);
    const bool is_suitable = find_product_step(step, a, b);
    fmpq_clear(step);
    return is_suitable;
}

/* The terms in the first `length` slots, as a polynomial in w^-step. False if it is too large. */
static bool to_polynomial(onag_context *ctx, fmpq_poly_t out, term_span terms, const fmpq *top,
                          const fmpq_t step, slong length)
{
    const slong last = slot_of(terms.items[terms.count - 1].exponent, top, step);
    length = last < length ? last + 1 : length;
    fmpz *denominator = fmpq_poly_denref(out);
    flint_bitcnt_t height = 0;
    for (size_t i = 0; i < terms.count; i++) {
        const fmpq *coefficient = &terms.items[i].coefficient->rational;
        fmpz_lcm(denominator, denominator, fmpq_denref(coefficient));
        height = FLINT_MAX(height, fmpz_bits(fmpq_numref(coefficient)));
        const double bits = (double)(height + fmpz_bits(denominator)) * (double)length;
        if (bits > MAX_DENSE_BITS || !mem_has_room(ctx, (size_t)bits * SCRATCH_BYTES_PER_BIT)) {
            return false;
        }
    }
    fmpq_poly_fit_length(out, length);
    for (size_t i = 0; i < terms.count; i++) {
        const fmpq *coefficient = &terms.items[i].coefficient->rational;
        const slong slot = slot_of(terms.items[i].exponent, top, step);
        if (slot < length) {
            fmpz_divexact(out->coeffs + slot, denominator, fmpq_denref(coefficient));
            fmpz_mul(out->coeffs + slot, out->coeffs + slot, fmpq_numref(coefficient));
        }
    }
    _fmpq_poly_set_length(out, length);
    fmpq_poly_canonicalise(out);
    return true;
}

static const onag_number *exponent_of_slot(onag_context *ctx, const onag_number *top,
                                           const fmpq_t step, slong slot)
{
    return num_add(ctx, top, num_mul(ctx, num_from_fmpq(ctx, step), num_from_long(ctx, -slot)));
}

static term_list *from_polynomial(onag_context *ctx, const fmpq_poly_t polynomial,
                                  const onag_number *top, const fmpq_t step)
{
    /* FLINT's copy lives until ours is whole. */
    size_t held = 0;
    for (slong slot = 0; slot < fmpq_poly_length(polynomial); slot++) {
        held += integer_bytes(polynomial->coeffs + slot);
    }
    mem_charge(ctx, held);
    term_list *terms = terms_new(ctx);
    const size_t mark = pool_mark(ctx);
    for (slong slot = 0; slot < fmpq_poly_length(polynomial) && budget_poll(ctx); slot++) {
        onag_number *draft = rational_draft(ctx);
        if (draft != NULL) {
            fmpq_poly_get_coeff_fmpq(&draft->rational, polynomial, slot);
            const onag_number *coefficient = rational_seal(ctx, draft);
            terms_push(ctx, terms, coefficient, exponent_of_slot(ctx, top, step, slot));
        }
        pool_drain(ctx, mark);
    }
    mem_refund(ctx, held);
    return terms;
}

static double coefficient_bits(const fmpq_poly_t polynomial)
{
    return (double)FLINT_ABS(_fmpz_vec_max_bits(polynomial->coeffs, polynomial->length));
}

/* Whether one call to FLINT may make a result of so many bits, with its scratch space. */
static bool result_fits(const onag_context *ctx, double bits, double most)
{
    return bits <= most && mem_has_room(ctx, (size_t)bits * SCRATCH_BYTES_PER_BIT);
}

/* Fast multiplication pads every coefficient to the size of the largest in the product. */
static bool product_is_small(const onag_context *ctx, const fmpq_poly_t a, const fmpq_poly_t b)
{
    const double bits =
        (coefficient_bits(a) + coefficient_bits(b)) * (double)(a->length + b->length);
    return result_fits(ctx, bits, 2.0 * MAX_DENSE_BITS);
}

term_list *dense_product(onag_context *ctx, term_span a, term_span b)
{
    term_list *product = NULL;
    fmpq_t step;
    fmpq_poly_t first;
    fmpq_poly_t second;
    fmpq_init(step);
    fmpq_poly_init(first);
    fmpq_poly_init(second);
    if (find_product_step(step, a, b) && budget_poll(ctx) &&
        to_polynomial(ctx, first, a, top_of(a), step, MAX_DENSE_BITS) &&
        to_polynomial(ctx, second, b, top_of(b), step, MAX_DENSE_BITS) &&
        product_is_small(ctx, first, second)) {
        fmpq_poly_mul(first, first, second);
        product = from_polynomial(ctx, first,
                                  num_add(ctx, a.items[0].exponent, b.items[0].exponent), step);
    }
    fmpq_poly_clear(second);
    fmpq_poly_clear(first);
    fmpq_clear(step);
    return product;
}

static void apply_rule(fmpq_poly_t f, series_rule rule, fmpq_poly_t small, const onag_number *power,
                       slong length)
{
    if (rule == SERIES_PRODUCT) {
        fmpq_poly_mullow(f, f, small, length);
        return;
    }
    if (rule != SERIES_EXP) {
        fmpq_poly_set_coeff_si(small, 0, 1);
    }
    if (rule == SERIES_QUOTIENT) {
        fmpq_poly_div_series(f, f, small, length);
        return;
    }
    if (rule == SERIES_POWER) {
        fmpq_poly_log_series(small, small, length);
        fmpq_poly_scalar_mul_fmpq(small, small, &power->rational);
    }
    fmpq_poly_exp_series(f, small, length);
}

/* The coefficients of a series grow about as the powers of its first few. */
static bool growth_is_small(const onag_context *ctx, term_span small, const onag_number *power,
                            size_t length)
{
    flint_bitcnt_t bits = power != NULL ? fmpq_height_bits(&power->rational) : 0;
    for (size_t i = 0; i < MIN_DENSE_TERMS; i++) {
        bits = FLINT_MAX(bits, fmpq_height_bits(&small.items[i].coefficient->rational) / (i + 1));
    }
    const double square = (double)length * (double)length;
    /* An exp, by which powers are found too, has factorials in its denominators. */
    return (double)bits * square <= MAX_DENSE_BITS &&
           result_fits(ctx, (double)(bits + FLINT_BIT_COUNT(length)) * square,
                       4.0 * MAX_DENSE_BITS);
}

term_list *dense_series(onag_context *ctx, const onag_number **order, series_rule rule,
                        term_span given, term_span small, const onag_number *power, size_t length)
{
    if (small.count < MIN_DENSE_TERMS || given.count == 0 || length > MAX_DENSE_SERIES ||
        (power != NULL && !num_is_rational(power)) || !budget_poll(ctx)) {
        return NULL;
    }
    const fmpq *zero = &num_zero(ctx)->rational;
    term_list *result = NULL;
    fmpq_t step;
    fmpq_poly_t f;
    fmpq_poly_t rest;
    fmpq_init(step);
    fmpq_poly_init(f);
    fmpq_poly_init(rest);
    const bool is_suitable = refine_step(step, given, top_of(given)) &&
                             refine_step(step, small, zero) && is_dense(small, zero, step);
    if (is_suitable && num_is_rational(*order)) {
        const size_t known = (size_t)slot_of(*order, top_of(given), step) + 1;
        length = FLINT_MIN(length, known);
    }
    if (is_suitable && growth_is_small(ctx, small, power, length) &&
        to_polynomial(ctx, f, given, top_of(given), step, (slong)length) &&
        to_polynomial(ctx, rest, small, zero, step, (slong)length)) {
        apply_rule(f, rule, rest, power, (slong)length);
        result = from_polynomial(ctx, f, given.items[0].exponent, step);
        const onag_number *reached =
            exponent_of_slot(ctx, given.items[0].exponent, step, (slong)length);
        *order = *order == NULL || num_compare(ctx, reached, *order) > 0 ? reached : *order;
    }
    fmpq_poly_clear(rest);
    fmpq_poly_clear(f);
    fmpq_clear(step);
    return result;
}
