/* Reading a general term as summands. Each rule returns UNREAD where it does not apply. */
#include "surreal/sum/summand.h"

#include "base/budget.h"
#include "surreal/sum/sum.h"

#include <stdlib.h>

typedef struct reader {
    onag_context *ctx;
    const onag_number *start;
} reader;

/* slope*k + offset */
typedef struct line {
    const onag_number *slope;
    const onag_number *offset;
} line;

static summands read_term(reader *job, const onag_sequence *s);

static void start_beyond(reader *job, const onag_number *real)
{
    onag_context *ctx = job->ctx;
    const onag_number *next = num_add(ctx, num_floor(ctx, real), num_one(ctx));
    job->start = num_compare(ctx, next, job->start) > 0 ? next : job->start;
}

static bool is_small_integer(const onag_number *x)
{
    return num_is_integer(x) && fmpq_cmp_si(&x->rational, MAX_SUMMAND_DEGREE) <= 0 &&
           fmpq_cmp_si(&x->rational, -MAX_SUMMAND_DEGREE) >= 0;
}

static long small_integer(const onag_number *x)
{
    return fmpz_get_si(fmpq_numref(&x->rational));
}

static const onag_number *highest_coefficient(onag_context *ctx, const polynomial *p)
{
    return poly_at(ctx, p, FLINT_MAX(poly_degree(p), 0));
}

static summands reciprocal_of(reader *job, summands a)
{
    onag_context *ctx = job->ctx;
    if (failed(ctx) || a.count != 1) {
        return UNREAD;
    }
    const summand t = a.at[0];
    const polynomial *below = poly_monic(ctx, t.above);
    if (!poly_has_only(below, num_is_rational)) {
        return UNREAD;
    }
    const object_list *factors = poly_rational_factors(ctx, below);
    for (size_t i = 0; !failed(ctx) && i < factors->count; i++) {
        const onag_number *root = num_neg(ctx, poly_at(ctx, factors->items[i], 0));
        if (poly_degree(factors->items[i]) == 1 && num_is_integer(root)) {
            start_beyond(job, root);
        }
    }
    const onag_number *scale = num_div(ctx, num_one(ctx), highest_coefficient(ctx, t.above));
    return summands_only(
        ctx, (summand){poly_add_multiple(ctx, NULL, scale, t.below), below,
                       num_div(ctx, num_one(ctx), t.ratio), num_neg(ctx, t.rising),
                       t.factor ? seq_binary(ctx, SEQUENCE_DIV, seq_long(ctx, 1), t.factor) : NULL,
                       t.exponent ? seq_unary(ctx, SEQUENCE_NEG, t.exponent) : NULL});
}

static summands power_of(reader *job, summands a, long n)
{
    onag_context *ctx = job->ctx;
    a = n < 0 ? reciprocal_of(job, a) : a;
    summands power = a.at != NULL ? summands_constant(ctx, num_one(ctx)) : UNREAD;
    for (long i = 0; i < labs(n); i++) {
        power = summands_times(ctx, power, a);
    }
    return power;
}

static bool is_fraction(summands a)
{
    return a.count == 1 && summand_is_hypergeometric(a.at) && num_is_one(a.at->ratio) &&
           num_is_zero(a.at->rising);
}

static bool read_line(reader *job, line *out, const onag_sequence *s)
{
    onag_context *ctx = job->ctx;
    const summands a = read_term(job, s);
    const polynomial *p = is_fraction(a) && poly_degree(a.at->below) == 0 ? a.at->above : NULL;
    *out = (line){poly_at(ctx, p, 1), poly_at(ctx, p, 0)};
    return !failed(ctx) && a.at != NULL && (a.count == 0 || (p != NULL && poly_degree(p) <= 1));
}

/* ---- Factorials ---- */

/* Gamma(k + c) for a real c, up to a constant factor. */
static summands shifted_gamma(reader *job, const onag_number *c)
{
    onag_context *ctx = job->ctx;
    const onag_number *shift =
        num_is_rational(c) ? num_sub(ctx, num_ceil(ctx, c), num_one(ctx)) : num_zero(ctx);
    if (!is_small_integer(shift)) {
        return UNREAD;
    }
    const onag_number *a = num_sub(ctx, c, shift);
    const long steps = small_integer(shift);
    summand gamma = constant_summand(ctx, num_one(ctx));
    summand between = gamma;
    gamma.rising = num_omega_power(ctx, a);
    for (long i = FLINT_MIN(steps, 0); i < FLINT_MAX(steps, 0); i++) {
        between.above = poly_times(ctx, between.above,
                                   poly_linear(ctx, num_add(ctx, a, num_from_long(ctx, i))));
    }
    return summands_times(ctx, summands_only(ctx, gamma),
                          power_of(job, summands_only(ctx, between), steps < 0 ? -1 : 1));
}

/* x!, up to a constant factor, by Gauss's multiplication formula and Euler's reflection. */
static summands factorial_of(reader *job, line x)
{
    onag_context *ctx = job->ctx;
    if (num_is_zero(x.slope)) {
        return summands_constant(ctx, num_one(ctx));
    }
    if (!is_small_integer(x.slope) || !num_is_real(x.offset)) {
        return UNREAD;
    }
    const long slope = small_integer(x.slope);
    const onag_number *size = num_abs(ctx, x.slope);
    const onag_number *first =
        slope > 0 ? num_add(ctx, x.offset, num_one(ctx)) : num_neg(ctx, x.offset);
    start_beyond(job, num_div(ctx, num_neg(ctx, first), size));
    summand scale = constant_summand(ctx, num_one(ctx));
    scale.ratio = num_pow(ctx, x.slope, size);
    summands gamma = summands_only(ctx, scale);
    for (long i = 0; i < labs(slope); i++) {
        const onag_number *c = num_div(ctx, num_add(ctx, first, num_from_long(ctx, i)), size);
        gamma = summands_times(ctx, gamma, shifted_gamma(job, c));
    }
    return slope > 0 ? gamma : reciprocal_of(job, gamma);
}

/* The constant factor of a hypergeometric term, from one element. */
static summands fitted(reader *job, summands shape, const onag_sequence *s)
{
    onag_context *ctx = job->ctx;
    if (shape.count != 1) {
        return UNREAD;
    }
    start_beyond(job, num_zero(ctx));
    const onag_number *k = job->start;
    const onag_number *found = num_mul(ctx, num_pow(ctx, shape.at->ratio, k),
                                       seq_element(ctx, summand_coefficient(ctx, shape.at), k));
    return summands_times(ctx, summands_constant(ctx, num_div(ctx, seq_element(ctx, s, k), found)),
                          shape);
}

static summands read_factorial(reader *job, const onag_sequence *s)
{
    line x;
    return read_line(job, &x, s->operand) ? fitted(job, factorial_of(job, x), s) : UNREAD;
}

static summands read_binomial(reader *job, const onag_sequence *s)
{
    onag_context *ctx = job->ctx;
    line top;
    line bottom;
    if (!read_line(job, &top, s->operand) || !read_line(job, &bottom, s->second) ||
        !num_is_integer(bottom.slope)) {
        return UNREAD;
    }
    const line rest = {num_sub(ctx, top.slope, bottom.slope),
                       num_sub(ctx, top.offset, bottom.offset)};
    const summands below = summands_times(ctx, factorial_of(job, bottom), factorial_of(job, rest));
    return fitted(job, summands_times(ctx, factorial_of(job, top), reciprocal_of(job, below)), s);
}

/* The product of a monic polynomial's values up to x, if its roots are rational. */
static summands factorials_of_roots(reader *job, const polynomial *p, line x)
{
    onag_context *ctx = job->ctx;
    summands product = summands_constant(ctx, num_one(ctx));
    while (poly_degree(p) > 0 && poly_has_only(p, num_is_rational) && budget_poll(ctx)) {
        const object_list *factors = poly_rational_factors(ctx, p);
        if (failed(ctx) || poly_degree(factors->items[0]) > 1) {
            break;
        }
        const line top = {x.slope, num_add(ctx, x.offset, poly_at(ctx, factors->items[0], 0))};
        product = summands_times(ctx, product, factorial_of(job, top));
        p = poly_quotient(ctx, p, factors->items[0]);
    }
    return poly_degree(p) == 0 ? product : UNREAD;
}

static summands read_product(reader *job, const onag_sequence *s)
{
    onag_context *ctx = job->ctx;
    line end;
    if (!seq_is_constant(s->operand) || !read_line(job, &end, s->second) ||
        !num_is_integer(end.slope) || num_sign(ctx, end.slope) <= 0) {
        return UNREAD;
    }
    reader inner = {ctx, s->operand->number};
    const summands body = read_term(&inner, s->body);
    if (!is_fraction(body)) {
        return UNREAD;
    }
    start_beyond(job, num_div(ctx, num_sub(ctx, inner.start, end.offset), end.slope));
    summand scale = constant_summand(ctx, num_one(ctx));
    scale.ratio = num_pow(ctx, highest_coefficient(ctx, body.at->above), end.slope);
    const summands above = factorials_of_roots(job, poly_monic(ctx, body.at->above), end);
    const summands below = reciprocal_of(job, factorials_of_roots(job, body.at->below, end));
    return fitted(
        job, summands_times(ctx, summands_only(ctx, scale), summands_times(ctx, above, below)), s);
}

/* ---- Powers ---- */

static summands real_factor(onag_context *ctx, const onag_sequence *s)
{
    summand t = constant_summand(ctx, num_one(ctx));
    t.factor = s;
    return seq_is_real(s) ? summands_only(ctx, t) : UNREAD;
}

static summands read_exponential(reader *job, const onag_number *base,
                                 const onag_sequence *exponent)
{
    onag_context *ctx = job->ctx;
    const bool is_omega = num_is_form(base) && num_equal(ctx, base, num_omega(ctx));
    line x;
    if (num_sign(ctx, base) == 0) {
        return UNREAD;
    }
    if (read_line(job, &x, exponent)) {
        summand t = constant_summand(ctx, num_settle(ctx, num_caret(ctx, base, x.offset)));
        t.ratio = num_settle(ctx, num_caret(ctx, base, x.slope));
        return summands_only(ctx, t);
    }
    if (num_is_real(base) || num_term_count(base) != 1 || !(is_omega || seq_is_real(exponent))) {
        return UNREAD;
    }
    const term monomial = num_term(ctx, base, 0);
    summand t = constant_summand(ctx, num_one(ctx));
    t.exponent = seq_times(ctx, seq_constant(ctx, monomial.exponent), exponent);
    if (!num_is_one(monomial.coefficient)) {
        t.factor = seq_binary(ctx, SEQUENCE_POW, seq_constant(ctx, monomial.coefficient), exponent);
    }
    return summands_only(ctx, t);
}

/* A real power of a real term times w^(slope*k + offset), as in (k/w)^k. */
static summands read_monomial_power(reader *job, summands base, const onag_sequence *exponent)
{
    onag_context *ctx = job->ctx;
    term scale;
    term step;
    if (base.count != 1 || summand_is_real(base.at) || !seq_is_real(exponent) ||
        !num_leading(ctx, &scale, highest_coefficient(ctx, base.at->above)) ||
        !num_leading(ctx, &step, base.at->ratio) || num_term_count(base.at->ratio) != 1) {
        return UNREAD;
    }
    summand real = *base.at;
    real.above = poly_add_multiple(ctx, NULL, num_omega_power(ctx, num_neg(ctx, scale.exponent)),
                                   real.above);
    const onag_sequence *size =
        seq_plus(ctx, seq_times(ctx, seq_constant(ctx, step.exponent), seq_index(ctx)),
                 seq_constant(ctx, scale.exponent));
    const onag_sequence *coefficient =
        seq_times(ctx, summand_coefficient(ctx, &real), seq_geometric(ctx, step.coefficient));
    if (failed(ctx) || !seq_is_real(coefficient)) {
        return UNREAD;
    }
    size = seq_times(ctx, joined_terms(ctx, SEQUENCE_ADD, size, real.exponent), exponent);
    return summands_times(ctx, read_term(job, seq_binary(ctx, SEQUENCE_POW, coefficient, exponent)),
                          read_exponential(job, num_omega(ctx), size));
}

static summands read_power(reader *job, const onag_sequence *s)
{
    if (seq_is_constant(s->operand)) {
        return read_exponential(job, s->operand->number, s->second);
    }
    const summands base = read_term(job, s->operand);
    return seq_is_constant(s->second) && is_small_integer(s->second->number)
               ? power_of(job, base, small_integer(s->second->number))
               : read_monomial_power(job, base, s->second);
}

/* ---- Any term ---- */

static summands read_operation(reader *job, const onag_sequence *s)
{
    onag_context *ctx = job->ctx;
    const summands a = read_term(job, s->operand);
    const summands b = read_term(job, s->second);
    switch (s->kind) {
    case SEQUENCE_ADD:
        return summands_plus(ctx, a, b);
    case SEQUENCE_SUB:
        return summands_plus(ctx, a, summands_negated(ctx, b));
    case SEQUENCE_MUL:
        return summands_times(ctx, a, b);
    default: {
        const summands inverse = reciprocal_of(job, b);
        return summands_times(
            ctx, a,
            inverse.at != NULL
                ? inverse
                : real_factor(ctx, seq_binary(ctx, SEQUENCE_DIV, seq_long(ctx, 1), s->second)));
    }
    }
}

/* An abs, min or max is in the end the first of two terms if a third is positive, else the second.
 */
static summands read_choice(reader *job, const onag_sequence *test, const onag_sequence *first,
                            const onag_sequence *second)
{
    const int sign = failed(job->ctx) ? 0 : eventual_sign(job->ctx, test, &job->start);
    return sign == 0 ? UNREAD : read_term(job, sign > 0 ? first : second);
}

static summands read_by_kind(reader *job, const onag_sequence *s)
{
    onag_context *ctx = job->ctx;
    summand index = constant_summand(ctx, num_one(ctx));
    switch (s->kind) {
    case SEQUENCE_CONSTANT:
        return summands_constant(ctx, s->number);
    case SEQUENCE_INDEX:
        index.above = poly_linear(ctx, num_zero(ctx));
        return summands_only(ctx, index);
    case SEQUENCE_NEG:
        return summands_negated(ctx, read_term(job, s->operand));
    case SEQUENCE_ADD:
    case SEQUENCE_SUB:
    case SEQUENCE_MUL:
    case SEQUENCE_DIV:
        return read_operation(job, s);
    case SEQUENCE_ABS:
        return read_choice(job, s->operand, s->operand, seq_negated(ctx, s->operand));
    case SEQUENCE_MIN:
        return read_choice(job, seq_minus(ctx, s->second, s->operand), s->operand, s->second);
    case SEQUENCE_MAX:
        return read_choice(job, seq_minus(ctx, s->operand, s->second), s->operand, s->second);
    case SEQUENCE_POW:
        return read_power(job, s);
    case SEQUENCE_FACTORIAL:
        return read_factorial(job, s);
    case SEQUENCE_BINOMIAL:
        return read_binomial(job, s);
    case SEQUENCE_PRODUCT:
        return read_product(job, s);
    default:
        return UNREAD;
    }
}

static summands read_term(reader *job, const onag_sequence *s)
{
    const summands found = stack_check(job->ctx) ? read_by_kind(job, s) : UNREAD;
    return failed(job->ctx) ? UNREAD : found.at != NULL ? found : real_factor(job->ctx, s);
}

summands read_summands(onag_context *ctx, const onag_sequence *s, const onag_number **start)
{
    reader job = {ctx, *start};
    const summands found = read_term(&job, s);
    *start = job.start;
    return found;
}
