/* What alternates. On each class of indices modulo a period, a power of a negative base has one
 * sign, sin(pi*n/3) is constant, floor(n/3) is linear, and a sum of those has whole periods. */
#include "surreal/bound/bound.h"

#include "base/budget.h"
#include "surreal/asymptotic/model.h"
#include "surreal/real/real.h"

static bool has_negative_base(onag_context *ctx, const onag_sequence *s)
{
    return s->kind == SEQUENCE_POW && !seq_is_constant(s->second) &&
           (s->operand->kind == SEQUENCE_NEG ||
            (seq_is_constant(s->operand) && num_sign(ctx, s->operand->number) < 0));
}

/* The factors of binomial(x, k) are negative in the end, unless one of them is zero. */
static bool is_endless_binomial(onag_context *ctx, const onag_sequence *s)
{
    return s->kind == SEQUENCE_BINOMIAL && seq_is_constant(s->operand) &&
           num_is_real(s->operand->number) &&
           (!num_is_integer(s->operand->number) || num_sign(ctx, s->operand->number) < 0);
}

/* Of a sine or cosine, or of what a floor or ceiling drops, if the operand is linear; 0 unless
 * there is a short one. */
static long period_of(onag_context *ctx, const onag_sequence *s)
{
    const bool rounds = s->kind == SEQUENCE_FLOOR || s->kind == SEQUENCE_CEIL;
    const onag_number *slope = NULL;
    const onag_number *intercept = NULL;
    if (!(rounds || is_wave(s->kind)) || !seq_is_real(s) ||
        !seq_as_line(ctx, &slope, &intercept, s->operand)) {
        return 0;
    }
    const onag_number *turns =
        rounds ? slope : num_div(ctx, slope, num_add(ctx, real_pi(ctx), real_pi(ctx)));
    return num_is_rational(turns) && fmpz_cmp_si(fmpq_denref(&turns->rational), MAX_CLASSES) <= 0
               ? fmpz_get_si(fmpq_denref(&turns->rational))
               : 0;
}

/* Of a term whose period is 1. */
static const onag_sequence *without_period(onag_context *ctx, const onag_sequence *s)
{
    const onag_sequence *first = seq_constant(ctx, seq_element(ctx, s, num_zero(ctx)));
    const onag_number *slope = NULL;
    const onag_number *intercept = NULL;
    return is_wave(s->kind) || !seq_as_line(ctx, &slope, &intercept, s->operand)
               ? first
               : seq_plus(ctx, seq_times(ctx, seq_constant(ctx, slope), seq_index(ctx)), first);
}

bool has_alternation(onag_context *ctx, const onag_sequence *s)
{
    return s != NULL && s->operand != NULL && stack_check(ctx) &&
           (has_negative_base(ctx, s) || is_endless_binomial(ctx, s) || period_of(ctx, s) > 0 ||
            has_alternation(ctx, s->operand) || has_alternation(ctx, s->second) ||
            has_alternation(ctx, s->body));
}

/* The remainder of every element, modulo the period; -1 if none is proved. */
static long remainder_of(onag_context *ctx, const onag_sequence *s, long period)
{
    const onag_sequence *divisor = seq_long(ctx, period);
    for (long r = 0; r < period; r++) {
        const onag_sequence *less = seq_binary(ctx, SEQUENCE_SUB, s, seq_long(ctx, r));
        if (seq_is_integral(ctx, seq_binary(ctx, SEQUENCE_DIV, less, divisor))) {
            return r;
        }
    }
    return -1;
}

static const onag_sequence *with_parity(onag_context *ctx, const onag_sequence *s,
                                        const onag_sequence *exponent)
{
    const long parity = remainder_of(ctx, exponent, 2);
    return parity < 0 ? NULL : parity == 1 ? seq_unary(ctx, SEQUENCE_NEG, s) : s;
}

static const onag_sequence *on_class(onag_context *ctx, const onag_sequence *s, long stride,
                                     const onag_number *offset, const onag_number *first);

/* The terms that are left over, and after them the whole periods, as one sum or product that keeps
 * the limit of the old one. */
static const onag_sequence *summed_in_periods(onag_context *ctx, const onag_sequence *s,
                                              long period, const onag_number *first)
{
    const onag_sequence *count =
        seq_plus(ctx, seq_minus(ctx, s->second, s->operand), seq_long(ctx, 1));
    const long left_over = seq_is_constant(s->operand) ? remainder_of(ctx, count, period) : -1;
    if (left_over < 0 || s->kind == SEQUENCE_ITERATE ||
        weak_sign(ctx, seq_over(ctx, count, first, NULL)) != UP) {
        return NULL;
    }
    const onag_sequence *periods =
        seq_divided(ctx, seq_minus(ctx, count, seq_long(ctx, left_over)), seq_long(ctx, period));
    const bool is_sum = s->kind == SEQUENCE_SUM;
    const onag_sequence *(*const join)(onag_context *, const onag_sequence *,
                                       const onag_sequence *) = is_sum ? seq_plus : seq_times;
    const onag_sequence *body = seq_long(ctx, !is_sum);
    const onag_number *start = num_add(ctx, s->operand->number, num_from_long(ctx, left_over));
    const onag_sequence *early = seq_partial(ctx, s->kind, s->body, s->operand,
                                             seq_constant(ctx, num_sub(ctx, start, num_one(ctx))));
    for (long i = 0; i < period; i++) {
        const onag_number *offset = num_add(ctx, start, num_from_long(ctx, i));
        const onag_sequence *item = on_class(ctx, s->body, period, offset, num_zero(ctx));
        if (item == NULL) {
            return NULL;
        }
        body = join(ctx, body, item);
    }
    const onag_sequence *sum = seq_partial(ctx, s->kind, body, seq_long(ctx, 0),
                                           seq_minus(ctx, periods, seq_long(ctx, 1)));
    const onag_number *limit = known_sum(ctx, s);
    return join(
        ctx, early,
        seq_with_limit(ctx, sum, limit != NULL ? num_sub(ctx, limit, early->number) : NULL));
}

/* NULL if some sign still varies. The term has no range, and its index starts at `first`. */
static const onag_sequence *without_signs(onag_context *ctx, const onag_sequence *s, long period,
                                          const onag_number *first)
{
    if (!has_alternation(ctx, s)) {
        return s;
    }
    const onag_sequence *x = without_signs(ctx, s->operand, period, first);
    const onag_sequence *y = without_signs(ctx, s->second, period, first);
    if (x == NULL || (s->second != NULL && y == NULL)) {
        return NULL;
    }
    s = seq_with_operands(ctx, s, x, y);
    const long own_period = s != NULL ? period_of(ctx, s) : 0;
    if (own_period > 0) {
        return own_period == 1 ? without_period(ctx, s) : NULL;
    }
    if (s != NULL && has_negative_base(ctx, s)) {
        const onag_sequence *size = seq_negated(ctx, x);
        const bool is_one = seq_is_constant(size) && num_is_one(size->number);
        return with_parity(ctx, is_one ? size : seq_binary(ctx, SEQUENCE_POW, size, y), y);
    }
    if (s != NULL && is_endless_binomial(ctx, s)) {
        const onag_sequence *k = seq_index(ctx);
        const onag_sequence *factor =
            seq_divided(ctx, seq_minus(ctx, k, seq_plus(ctx, x, seq_long(ctx, 1))), k);
        return weak_sign(ctx, seq_over(ctx, y, first, NULL)) != UP
                   ? NULL
                   : with_parity(
                         ctx, seq_partial(ctx, SEQUENCE_PRODUCT, factor, seq_long(ctx, 1), y), y);
    }
    return s != NULL && has_alternation(ctx, s->body) ? summed_in_periods(ctx, s, period, first)
                                                      : s;
}

static const onag_sequence *on_class(onag_context *ctx, const onag_sequence *s, long stride,
                                     const onag_number *offset, const onag_number *first)
{
    const onag_sequence *n = seq_plus(ctx, seq_times(ctx, seq_long(ctx, stride), seq_index(ctx)),
                                      seq_constant(ctx, offset));
    return without_signs(ctx, seq_substitute(ctx, s, 0, n), FLINT_MAX(stride, 2), first);
}

static bool split_by(onag_context *ctx, index_class *classes, const onag_sequence *s, long stride)
{
    for (long offset = 0; offset < stride; offset++) {
        const onag_number *shift = num_from_long(ctx, offset);
        const onag_number *step = num_from_long(ctx, stride);
        const onag_number *first =
            num_ceil(ctx, num_div(ctx, num_sub(ctx, seq_first(ctx, s), shift), step));
        const onag_number *last =
            s->last != NULL ? num_floor(ctx, num_div(ctx, num_sub(ctx, s->last, shift), step))
                            : NULL;
        const onag_sequence *t = on_class(ctx, s, stride, shift, first);
        if (t == NULL) {
            return false;
        }
        classes[offset] = (index_class){seq_over(ctx, t, first, last), stride, offset};
    }
    return true;
}

size_t split_classes(onag_context *ctx, index_class classes[MAX_CLASSES], const onag_sequence *s)
{
    for (long stride = 1; stride <= MAX_CLASSES && has_alternation(ctx, s); stride++) {
        if (split_by(ctx, classes, s, stride)) {
            return (size_t)stride;
        }
    }
    classes[0] = (index_class){s, 1, 0};
    return 1;
}

const onag_number *class_index(onag_context *ctx, const index_class *c, const onag_number *m)
{
    return num_add(ctx, num_mul(ctx, m, num_from_long(ctx, c->stride)),
                   num_from_long(ctx, c->offset));
}
