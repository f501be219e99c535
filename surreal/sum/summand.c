#include "surreal/sum/summand.h"

#include "base/budget.h"
#include "surreal/field/storage.h"

enum { MAX_SUMMANDS = 256 };

/* ---- One summand ---- */

summand constant_summand(onag_context *ctx, const onag_number *c)
{
    return (summand){.above = poly_constant(ctx, c),
                     .below = poly_constant(ctx, num_one(ctx)),
                     .ratio = num_one(ctx),
                     .rising = num_zero(ctx)};
}

const onag_sequence *joined_terms(onag_context *ctx, sequence_kind kind, const onag_sequence *s,
                                  const onag_sequence *t)
{
    return s == NULL ? t : t == NULL ? s : seq_binary(ctx, kind, s, t);
}

static summand times(onag_context *ctx, summand s, summand t)
{
    return (summand){poly_times(ctx, s.above, t.above),
                     poly_times(ctx, s.below, t.below),
                     num_settle(ctx, num_mul(ctx, s.ratio, t.ratio)),
                     num_add(ctx, s.rising, t.rising),
                     joined_terms(ctx, SEQUENCE_MUL, s.factor, t.factor),
                     joined_terms(ctx, SEQUENCE_ADD, s.exponent, t.exponent)};
}

bool summand_is_real(const summand *t)
{
    return num_is_real(t->ratio) && t->exponent == NULL && poly_has_only(t->above, num_is_real);
}

/* a*(a + 1)*...*(a + k - 1) */
static const onag_sequence *rising_term(onag_context *ctx, const onag_number *a)
{
    const onag_sequence *k = seq_index(ctx);
    const onag_sequence *orders = seq_unary(ctx, SEQUENCE_FACTORIAL, k);
    const onag_sequence *top = seq_plus(ctx, k, seq_constant(ctx, num_sub(ctx, a, num_one(ctx))));
    return num_is_one(a) ? orders
                         : seq_times(ctx, orders, seq_binary(ctx, SEQUENCE_BINOMIAL, top, k));
}

const onag_sequence *summand_coefficient(onag_context *ctx, const summand *t)
{
    const onag_sequence *parts[] = {poly_as_term(ctx, t->above), poly_as_term(ctx, t->below)};
    for (size_t i = 0; i < num_term_count(t->rising); i++) {
        const term power = num_term(ctx, t->rising, i);
        const onag_number *times_over = num_abs(ctx, power.coefficient);
        const onag_sequence *factor = rising_term(ctx, power.exponent);
        const bool is_below = num_sign(ctx, power.coefficient) < 0;
        if (!num_is_one(times_over)) {
            factor = seq_binary(ctx, SEQUENCE_POW, factor, seq_constant(ctx, times_over));
        }
        parts[is_below] = seq_times(ctx, parts[is_below], factor);
    }
    const onag_sequence *plain = seq_divided(ctx, parts[0], parts[1]);
    const bool is_one = seq_is_constant(plain) && num_is_one(plain->number);
    return joined_terms(ctx, SEQUENCE_MUL, is_one && t->factor != NULL ? NULL : plain, t->factor);
}

/* ---- Sums and products of summands ---- */

static summands with_room(onag_context *ctx, size_t count)
{
    return count > MAX_SUMMANDS ? UNREAD
                                : (summands){pool_array(ctx, count + 1, sizeof(summand)), 0};
}

static bool are_same(onag_context *ctx, const onag_sequence *s, const onag_sequence *t)
{
    return s == t || (s != NULL && t != NULL && seq_same_term(ctx, s, t));
}

static void add_summand(onag_context *ctx, summands *sum, summand t)
{
    if (failed(ctx) || sum->at == NULL || poly_degree(t.above) < 0) {
        return;
    }
    for (summand *s = sum->at; s < sum->at + sum->count; s++) {
        /* Irrational rising factorials are not reduced, so two could be alike in disguise. */
        if (!num_is_rational_throughout(ctx, num_sub(ctx, s->rising, t.rising)) &&
            !num_is_rational_throughout(ctx, s->rising) &&
            !num_is_rational_throughout(ctx, t.rising)) {
            *sum = UNREAD;
            return;
        }
        if (num_equal(ctx, s->rising, t.rising) && num_equal(ctx, s->ratio, t.ratio) &&
            are_same(ctx, s->factor, t.factor) && are_same(ctx, s->exponent, t.exponent)) {
            const polynomial *common = poly_gcd(ctx, s->below, t.below);
            const polynomial *lacking = poly_quotient(ctx, t.below, common);
            s->above = poly_add_product(ctx, poly_times(ctx, s->above, lacking), t.above,
                                        poly_quotient(ctx, s->below, common));
            s->below = poly_times(ctx, s->below, lacking);
            if (poly_degree(s->above) < 0) {
                *s = sum->at[--sum->count];
            }
            return;
        }
    }
    sum->at[sum->count++] = t;
}

summands summands_only(onag_context *ctx, summand t)
{
    summands sum = with_room(ctx, 1);
    add_summand(ctx, &sum, t);
    return sum;
}

summands summands_constant(onag_context *ctx, const onag_number *c)
{
    return summands_only(ctx, constant_summand(ctx, c));
}

summands summands_plus(onag_context *ctx, summands a, summands b)
{
    if (a.at == NULL || b.at == NULL) {
        return UNREAD;
    }
    summands sum = with_room(ctx, a.count + b.count);
    for (size_t i = 0; i < a.count + b.count; i++) {
        add_summand(ctx, &sum, i < a.count ? a.at[i] : b.at[i - a.count]);
    }
    return sum;
}

summands summands_times(onag_context *ctx, summands a, summands b)
{
    summands sum = a.at != NULL && b.at != NULL ? with_room(ctx, a.count * b.count) : UNREAD;
    for (size_t i = 0; sum.at != NULL && i < a.count * b.count && budget_poll(ctx); i++) {
        add_summand(ctx, &sum, times(ctx, a.at[i / b.count], b.at[i % b.count]));
    }
    return sum;
}

summands summands_negated(onag_context *ctx, summands a)
{
    return summands_times(ctx, summands_constant(ctx, num_from_long(ctx, -1)), a);
}
