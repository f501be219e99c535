/* Cantor's sum, product, power and their inverses, and the natural sum and product. */
#include "ordinal/ordinal.h"

#include "base/budget.h"

#include <math.h>

static const ordinal *degree(const ordinal *a)
{
    return a->terms[0].exponent;
}

static void append_terms(onag_context *ctx, ordinal *draft, const ordinal *a, size_t first,
                         size_t end)
{
    for (size_t i = first; i < end; i++) {
        ord_append(ctx, draft, a->terms[i].exponent, &a->terms[i].coefficient);
    }
}

/* Sets `out` to m*n, or leaves it if that is too large. */
static void multiply_integers(onag_context *ctx, fmpz_t out, const fmpz_t m, const fmpz_t n)
{
    if ((!COEFF_IS_MPZ(*m) && !COEFF_IS_MPZ(*n)) ||
        (budget_poll(ctx) && integer_fits(ctx, (double)(fmpz_bits(m) + fmpz_bits(n))))) {
        fmpz_mul(out, m, n);
    }
}

const ordinal *ord_add(onag_context *ctx, const ordinal *a, const ordinal *b)
{
    if (failed(ctx)) {
        return NULL;
    }
    if (ord_is_zero(a) || ord_is_zero(b)) {
        return ord_is_zero(a) ? b : a;
    }
    if (ord_is_finite(a) && ord_is_finite(b)) {
        fmpz_t sum;
        fmpz_init(sum);
        fmpz_add(sum, &a->terms[0].coefficient, &b->terms[0].coefficient);
        const ordinal *result = ord_from_fmpz(ctx, sum);
        fmpz_clear(sum);
        return result;
    }
    size_t kept = 0;
    while (kept < a->count && ord_compare(a->terms[kept].exponent, degree(b)) >= 0) {
        kept++;
    }
    if (kept == 0) {
        return b;
    }
    ordinal *sum = ord_draft(ctx, kept + b->count);
    append_terms(ctx, sum, a, 0, kept);
    ord_absorb(ctx, sum, degree(b), &b->terms[0].coefficient);
    append_terms(ctx, sum, b, 1, b->count);
    return ord_seal(ctx, sum);
}

const ordinal *ord_sum(onag_context *ctx, const object_list *summands)
{
    if (failed(ctx)) {
        return NULL;
    }
    /* Only a summand whose degree no later one exceeds leaves a trace. */
    size_t capacity = 0;
    const ordinal *highest = NULL;
    object_list *survivors = list_new(ctx);
    for (size_t i = summands->count; i-- > 0 && budget_poll(ctx);) {
        const ordinal *a = summands->items[i];
        if (!ord_is_zero(a) && (highest == NULL || ord_compare(degree(a), highest) >= 0)) {
            highest = degree(a);
            capacity += a->count;
            list_push(ctx, survivors, a);
        }
    }
    ordinal *sum = ord_draft(ctx, FLINT_MIN(capacity, MAX_ORDINAL_TERMS));
    for (size_t i = failed(ctx) ? 0 : survivors->count; i-- > 0 && budget_poll(ctx);) {
        const ordinal *a = survivors->items[i];
        if (ord_terms_fit(ctx, (double)(sum->count + a->count))) {
            ord_absorb(ctx, sum, degree(a), &a->terms[0].coefficient);
            append_terms(ctx, sum, a, 1, a->count);
        }
    }
    return ord_seal(ctx, sum);
}

const ordinal *ord_successor(onag_context *ctx, const ordinal *a)
{
    return ord_add(ctx, a, ord_from_ui(ctx, 1));
}

const ordinal *ord_drop_last_power(onag_context *ctx, const ordinal *a)
{
    if (failed(ctx)) {
        return NULL;
    }
    const ordinal_term *last = &a->terms[a->count - 1];
    fmpz_t fewer;
    fmpz_init(fewer);
    fmpz_sub_ui(fewer, &last->coefficient, 1);
    ordinal *rest = ord_draft(ctx, a->count);
    append_terms(ctx, rest, a, 0, a->count - 1);
    ord_append(ctx, rest, last->exponent, fewer);
    fmpz_clear(fewer);
    return ord_seal(ctx, rest);
}

const ordinal *ord_sub(onag_context *ctx, const ordinal *a, const ordinal *b)
{
    if (failed(ctx)) {
        return NULL;
    }
    if (ord_compare(a, b) < 0) {
        fail(ctx, ONAG_DOMAIN, "cannot subtract an ordinal from a smaller one");
        return NULL;
    }
    for (size_t i = 0; i < b->count; i++) {
        const ordinal_term *s = &a->terms[i];
        const ordinal_term *t = &b->terms[i];
        if (ord_compare(s->exponent, t->exponent) != 0) {
            return ord_slice(ctx, a, i, a->count);
        }
        if (!fmpz_equal(&s->coefficient, &t->coefficient)) {
            fmpz_t excess;
            fmpz_init(excess);
            fmpz_sub(excess, &s->coefficient, &t->coefficient);
            ordinal *difference = ord_draft(ctx, a->count - i);
            ord_append(ctx, difference, s->exponent, excess);
            append_terms(ctx, difference, a, i + 1, a->count);
            fmpz_clear(excess);
            return ord_seal(ctx, difference);
        }
    }
    return ord_slice(ctx, a, b->count, a->count);
}

/* The product distributes over the terms of b: a*w^e is w^(degree(a) + e) when e > 0, and a*n
 * multiplies the leading coefficient alone. */
const ordinal *ord_mul(onag_context *ctx, const ordinal *a, const ordinal *b)
{
    if (failed(ctx)) {
        return NULL;
    }
    if (ord_is_zero(a) || ord_is_zero(b)) {
        return ord_is_zero(a) ? a : b;
    }
    const size_t infinite_terms = ord_is_successor(b) ? b->count - 1 : b->count;
    ordinal *product = ord_draft(ctx, infinite_terms + (ord_is_successor(b) ? a->count : 0));
    for (size_t i = 0; i < infinite_terms && (ord_is_finite(degree(a)) || budget_poll(ctx)); i++) {
        const ordinal_term *term = &b->terms[i];
        ord_append(ctx, product, ord_add(ctx, degree(a), term->exponent), &term->coefficient);
    }
    if (ord_is_successor(b)) {
        fmpz_t leading;
        fmpz_init(leading);
        multiply_integers(ctx, leading, &a->terms[0].coefficient, ord_finite_part(b));
        ord_append(ctx, product, degree(a), leading);
        append_terms(ctx, product, a, 1, a->count);
        fmpz_clear(leading);
    }
    return ord_seal(ctx, product);
}

static const ordinal *integer_power(onag_context *ctx, const fmpz_t base, const fmpz_t n)
{
    const double times = fmpz_abs_fits_ui(n) ? (double)fmpz_get_ui(n) : HUGE_VAL;
    if (!integer_fits(ctx, fmpz_dlog(base) / log(2) * times)) {
        return NULL;
    }
    fmpz_t power;
    fmpz_init(power);
    fmpz_pow_ui(power, base, fmpz_get_ui(n));
    const ordinal *result = ord_from_fmpz(ctx, power);
    fmpz_clear(power);
    return result;
}

/* a^n for a > 1 and a finite n. */
static const ordinal *finite_power(onag_context *ctx, const ordinal *a, const ordinal *n)
{
    if (failed(ctx) || ord_is_zero(n)) {
        return ord_from_ui(ctx, 1);
    }
    const fmpz *times = ord_finite_part(n);
    if (ord_is_finite(a)) {
        return integer_power(ctx, ord_finite_part(a), times);
    }
    if (ord_is_limit(a)) {
        /* A factor on the left of a limit counts only by its degree. */
        const ordinal *others = ord_mul(ctx, degree(a), ord_drop_last_power(ctx, n));
        return ord_mul(ctx, ord_omega_power(ctx, others), a);
    }
    const double factors = fmpz_abs_fits_ui(times) ? (double)fmpz_get_ui(times) : HUGE_VAL;
    if (!ord_terms_fit(ctx, (double)(a->count - 1) * factors + 1)) {
        return NULL;
    }
    const size_t mark = pool_mark(ctx);
    const ordinal *power = a;
    for (ulong bit = fmpz_bits(times) - 1; bit-- > 0 && budget_poll(ctx);) {
        power = ord_mul(ctx, power, power);
        power = pool_keep(ctx, mark, fmpz_tstbit(times, bit) ? ord_mul(ctx, power, a) : power);
    }
    return failed(ctx) ? NULL : power;
}

const ordinal *ord_pow(onag_context *ctx, const ordinal *a, const ordinal *b)
{
    if (failed(ctx) || ord_is_zero(b)) {
        return ord_from_ui(ctx, 1);
    }
    if (ord_is_zero(a) || ord_is_one(a)) {
        return a;
    }
    /* With b = w*q + n: k^(w*q) is w^q for a finite k, and a^(w*q) is w^(degree(a)*w*q). */
    const ordinal *limit = ord_slice(ctx, b, 0, ord_is_successor(b) ? b->count - 1 : b->count);
    const ordinal *exponent =
        ord_is_finite(a) ? ord_div(ctx, limit, ord_omega(ctx)) : ord_mul(ctx, degree(a), limit);
    const ordinal *n = ord_from_fmpz(ctx, ord_finite_part(b));
    return ord_mul(ctx, ord_omega_power(ctx, exponent), finite_power(ctx, a, n));
}

const ordinal *ord_div(onag_context *ctx, const ordinal *a, const ordinal *b)
{
    if (failed(ctx)) {
        return NULL;
    }
    if (ord_is_zero(b)) {
        fail(ctx, ONAG_DOMAIN, "division by zero");
        return NULL;
    }
    /* b divides each term of higher degree than its own. */
    ordinal *quotient = ord_draft(ctx, a->count);
    size_t i = 0;
    for (; i < a->count && budget_poll(ctx) && ord_compare(a->terms[i].exponent, degree(b)) > 0;
         i++) {
        const ordinal_term *term = &a->terms[i];
        ord_append(ctx, quotient, ord_sub(ctx, term->exponent, degree(b)), &term->coefficient);
    }
    if (i < a->count && ord_compare(a->terms[i].exponent, degree(b)) == 0) {
        /* It goes into the rest as often as the leading coefficients say, or once less. */
        fmpz_t times;
        fmpz_init(times);
        fmpz_fdiv_q(times, &a->terms[i].coefficient, &b->terms[0].coefficient);
        const ordinal *multiple = ord_mul(ctx, b, ord_from_fmpz(ctx, times));
        const ordinal *rest = ord_slice(ctx, a, i, a->count);
        if (!failed(ctx) && ord_compare(multiple, rest) > 0) {
            fmpz_sub_ui(times, times, 1);
        }
        ord_append(ctx, quotient, ord_from_ui(ctx, 0), times);
        fmpz_clear(times);
    }
    return ord_seal(ctx, quotient);
}

const ordinal *ord_mod(onag_context *ctx, const ordinal *a, const ordinal *b)
{
    return ord_sub(ctx, a, ord_mul(ctx, b, ord_div(ctx, a, b)));
}

const ordinal *ord_merge(onag_context *ctx, const ordinal *a, const ordinal *b,
                         coefficient_fn *combine)
{
    if (failed(ctx)) {
        return NULL;
    }
    ordinal *merged = ord_draft(ctx, a->count + b->count);
    fmpz_t combined;
    fmpz_init(combined);
    size_t i = 0;
    size_t j = 0;
    while (i < a->count && j < b->count) {
        const ordinal_term *s = &a->terms[i];
        const ordinal_term *t = &b->terms[j];
        const int order = ord_compare(s->exponent, t->exponent);
        if (order == 0) {
            combine(combined, &s->coefficient, &t->coefficient);
            ord_append(ctx, merged, s->exponent, combined);
        } else {
            const ordinal_term *greater = order > 0 ? s : t;
            ord_append(ctx, merged, greater->exponent, &greater->coefficient);
        }
        i += order >= 0;
        j += order <= 0;
    }
    fmpz_clear(combined);
    append_terms(ctx, merged, a, i, a->count);
    append_terms(ctx, merged, b, j, b->count);
    return ord_seal(ctx, merged);
}

const ordinal *ord_natural_add(onag_context *ctx, const ordinal *a, const ordinal *b)
{
    return ord_merge(ctx, a, b, fmpz_add);
}

/* The natural product of b with terms `first` to `end` of a. Halving keeps the merges balanced. */
static const ordinal *natural_product(onag_context *ctx, const ordinal *a, size_t first, size_t end,
                                      const ordinal *b)
{
    const size_t mark = pool_mark(ctx);
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (end - first > 1) {
        const size_t middle = first + (end - first) / 2;
        const ordinal *high = natural_product(ctx, a, first, middle, b);
        const ordinal *low = natural_product(ctx, a, middle, end, b);
        return pool_keep(ctx, mark, ord_natural_add(ctx, high, low));
    }
    const ordinal_term *s = &a->terms[first];
    ordinal *row = ord_draft(ctx, b->count);
    fmpz_t coefficient;
    fmpz_init(coefficient);
    for (size_t j = 0; j < b->count && budget_poll(ctx); j++) {
        multiply_integers(ctx, coefficient, &s->coefficient, &b->terms[j].coefficient);
        ord_append(ctx, row, ord_natural_add(ctx, s->exponent, b->terms[j].exponent), coefficient);
    }
    fmpz_clear(coefficient);
    return pool_keep(ctx, mark, ord_seal(ctx, row));
}

const ordinal *ord_natural_mul(onag_context *ctx, const ordinal *a, const ordinal *b)
{
    if (failed(ctx)) {
        return NULL;
    }
    return ord_is_zero(a) ? a : natural_product(ctx, a, 0, a->count, b);
}
