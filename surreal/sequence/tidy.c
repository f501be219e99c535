/* Builds the terms that the library itself writes: in patterns, simplest cuts and products. Signs
 * and denominators move outwards, and zeros and ones vanish. */
#include "surreal/sequence/sequence.h"

#include "base/budget.h"

static bool is_zero(const onag_sequence *s)
{
    return seq_is_constant(s) && num_is_zero(s->number);
}

static bool is_one(const onag_sequence *s)
{
    return seq_is_constant(s) && num_is_one(s->number);
}

static bool has_minus_sign(onag_context *ctx, const onag_sequence *s)
{
    return s->kind == SEQUENCE_NEG || (seq_is_constant(s) && num_sign(ctx, s->number) < 0);
}

const onag_sequence *seq_negated(onag_context *ctx, const onag_sequence *s)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (s->kind == SEQUENCE_NEG) {
        return seq_part(ctx, s, s->operand);
    }
    if (s->kind == SEQUENCE_SUB) {
        return seq_minus(ctx, seq_part(ctx, s, s->second), seq_part(ctx, s, s->operand));
    }
    if (s->kind == SEQUENCE_ADD) {
        return seq_minus(ctx, seq_negated(ctx, seq_part(ctx, s, s->operand)),
                         seq_part(ctx, s, s->second));
    }
    return seq_unary(ctx, SEQUENCE_NEG, s);
}

const onag_sequence *seq_plus(onag_context *ctx, const onag_sequence *s, const onag_sequence *t)
{
    if (failed(ctx)) {
        return NULL;
    }
    if (is_zero(s) || is_zero(t)) {
        return is_zero(s) ? t : s;
    }
    if (has_minus_sign(ctx, t)) {
        return seq_binary(ctx, SEQUENCE_SUB, s, seq_negated(ctx, t));
    }
    if (seq_is_constant(s) && num_is_real(s->number) && has_minus_sign(ctx, s)) {
        return seq_binary(ctx, SEQUENCE_SUB, t, seq_negated(ctx, s));
    }
    return seq_binary(ctx, SEQUENCE_ADD, s, t);
}

const onag_sequence *seq_minus(onag_context *ctx, const onag_sequence *s, const onag_sequence *t)
{
    return seq_plus(ctx, s, seq_negated(ctx, t));
}

/* sign * numerator / denominator */
typedef struct fraction {
    int sign;
    const onag_sequence *numerator;
    const onag_sequence *denominator;
} fraction;

/* What a rational multiple of a power of w has below the line when it is printed. */
static const onag_number *printed_denominator(onag_context *ctx, const onag_number *x)
{
    if (num_term_count(x) != 1 || !num_is_rational(num_term(ctx, x, 0).coefficient)) {
        return num_one(ctx);
    }
    const term t = num_term(ctx, x, 0);
    return num_monomial(ctx, num_from_fmpz(ctx, fmpq_denref(&t.coefficient->rational)),
                        num_sign(ctx, t.exponent) < 0 ? num_neg(ctx, t.exponent) : num_zero(ctx));
}

static fraction as_fraction(onag_context *ctx, const onag_sequence *s)
{
    fraction f = {.sign = 1};
    if (!failed(ctx) && has_minus_sign(ctx, s)) {
        f.sign = -1;
        s = seq_negated(ctx, s);
    }
    if (failed(ctx)) {
        return f;
    }
    if (s->kind == SEQUENCE_DIV) {
        f.numerator = seq_part(ctx, s, s->operand);
        f.denominator = seq_part(ctx, s, s->second);
    } else if (seq_is_constant(s)) {
        f.denominator = seq_constant(ctx, printed_denominator(ctx, s->number));
        f.numerator = seq_binary(ctx, SEQUENCE_MUL, s, f.denominator);
    } else {
        f.numerator = s;
        f.denominator = seq_long(ctx, 1);
    }
    return f;
}

/* A real factor comes first, and any other constant last. */
static const onag_sequence *product(onag_context *ctx, const onag_sequence *s,
                                    const onag_sequence *t)
{
    if (failed(ctx) || is_one(s) || is_one(t)) {
        return is_one(s) ? t : s;
    }
    const bool swaps = (seq_is_constant(t) && num_is_real(t->number)) ||
                       (seq_is_constant(s) && !num_is_real(s->number));
    return seq_binary(ctx, SEQUENCE_MUL, swaps ? t : s, swaps ? s : t);
}

static const onag_sequence *fraction_product(onag_context *ctx, fraction f, fraction g)
{
    const onag_sequence *result = product(ctx, f.numerator, g.numerator);
    const onag_sequence *denominator = product(ctx, f.denominator, g.denominator);
    if (!is_one(denominator)) {
        result = seq_binary(ctx, SEQUENCE_DIV, result, denominator);
    }
    return f.sign == g.sign ? result : seq_negated(ctx, result);
}

const onag_sequence *seq_times(onag_context *ctx, const onag_sequence *s, const onag_sequence *t)
{
    if (is_zero(s) || is_zero(t)) {
        return is_zero(s) ? s : t;
    }
    return fraction_product(ctx, as_fraction(ctx, s), as_fraction(ctx, t));
}

const onag_sequence *seq_divided(onag_context *ctx, const onag_sequence *s, const onag_sequence *t)
{
    const fraction divisor = as_fraction(ctx, t);
    return fraction_product(ctx, as_fraction(ctx, s),
                            (fraction){divisor.sign, divisor.denominator, divisor.numerator});
}

const onag_sequence *seq_omega_power(onag_context *ctx, const onag_sequence *s)
{
    return seq_binary(ctx, SEQUENCE_POW, seq_constant(ctx, num_omega(ctx)), s);
}

const onag_sequence *seq_index_power(onag_context *ctx, long degree)
{
    const onag_sequence *n = seq_index(ctx);
    return degree == 1 ? n : seq_binary(ctx, SEQUENCE_POW, n, seq_long(ctx, degree));
}

const onag_sequence *seq_geometric(onag_context *ctx, const onag_number *ratio)
{
    if (num_is_one(ratio)) {
        return seq_long(ctx, 1);
    }
    if (num_is_rational(ratio) && fmpz_is_pm1(fmpq_numref(&ratio->rational)) &&
        !num_is_integer(ratio)) {
        return seq_binary(ctx, SEQUENCE_DIV, seq_long(ctx, 1),
                          seq_geometric(ctx, num_div(ctx, num_one(ctx), ratio)));
    }
    return seq_binary(ctx, SEQUENCE_POW, seq_constant(ctx, ratio), seq_index(ctx));
}

/* Beside one epsilon number, a tower on a foot next to it leaves it behind. */
static const onag_sequence *towards_epsilons(onag_context *ctx, const gap *index)
{
    if (gap_is_end(index)) {
        return seq_iterate(ctx, seq_omega_power(ctx, seq_index(ctx)), seq_long(ctx, 0),
                           seq_index(ctx));
    }
    const onag_sequence *epsilons =
        seq_binary(ctx, SEQUENCE_VEBLEN, seq_long(ctx, 1), seq_towards(ctx, index));
    if (!gap_is_adjacent(index)) {
        return epsilons;
    }
    return seq_iterate(ctx, seq_omega_power(ctx, seq_index(ctx)),
                       seq_plus(ctx, epsilons, seq_long(ctx, index->sign)), seq_index(ctx));
}

const onag_sequence *seq_towards(onag_context *ctx, const gap *g)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (gap_is_fixed(g)) {
        return g->epsilon != NULL ? seq_binary(ctx, SEQUENCE_FUNDAMENTAL,
                                               seq_constant(ctx, g->epsilon), seq_index(ctx))
                                  : towards_epsilons(ctx, g->index);
    }
    const onag_sequence *centre = seq_constant(ctx, g->centre);
    if (gap_is_adjacent(g)) {
        return centre;
    }
    const onag_sequence *distance = seq_omega_power(ctx, seq_towards(ctx, g->scale));
    if (gap_is_adjacent(g->scale)) {
        const onag_sequence *multiple =
            g->scale->sign == UP ? seq_index(ctx) : seq_geometric(ctx, num_from_ratio(ctx, 1, 2));
        distance = seq_times(ctx, multiple, distance);
    }
    return g->sign == UP ? seq_plus(ctx, centre, distance) : seq_minus(ctx, centre, distance);
}
