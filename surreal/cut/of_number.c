/* The simplest cut of a number: its nearest ancestors on each side, read off Gonshor's
 * sign expansion of its last terms. */
#include "surreal/cut/cut.h"

#include "base/budget.h"
#include "surreal/field/epsilon.h"
#include "surreal/real/real.h"
#include "surreal/series/support.h"
#include "surreal/signs/series.h"

static const onag_sequence *moved(onag_context *ctx, const onag_sequence *s, int direction,
                                  const onag_sequence *distance)
{
    return direction == UP ? seq_plus(ctx, s, distance) : seq_minus(ctx, s, distance);
}

static const onag_sequence *terms_before(onag_context *ctx, const series_ending *x, size_t count)
{
    return seq_constant(ctx, num_add(ctx, x->endless, num_first_terms(ctx, x->finite, count)));
}

/* The left options of w^a: 0, and n*w^aL. */
static const onag_sequence *below_power(onag_context *ctx, const onag_number *a)
{
    const onag_sequence *smaller = simplest_options(ctx, a, ONAG_LEFT);
    if (smaller == NULL) {
        return seq_long(ctx, 0);
    }
    const onag_sequence *power = seq_omega_power(ctx, smaller);
    return seq_is_constant(smaller) ? seq_times(ctx, seq_index(ctx), power) : power;
}

/* The options of r*w^a in a direction in which r has options of its own. */
static const onag_sequence *coefficient_options(onag_context *ctx, term t, int direction)
{
    const onag_sequence *power = seq_constant(ctx, num_omega_power(ctx, t.exponent));
    const onag_sequence *r = seq_constant(ctx, t.coefficient);
    if (!num_is_rational(t.coefficient) || !rational_is_dyadic(&t.coefficient->rational)) {
        const onag_sequence *scale = seq_geometric(ctx, num_from_long(ctx, 2));
        const onag_sequence *rounded = seq_unary(
            ctx, direction == UP ? SEQUENCE_CEIL : SEQUENCE_FLOOR, seq_times(ctx, r, scale));
        return seq_times(ctx, seq_divided(ctx, rounded, scale), power);
    }
    const onag_number *denominator = num_from_fmpz(ctx, fmpq_denref(&t.coefficient->rational));
    const onag_sequence *step = seq_constant(ctx, num_div(ctx, num_one(ctx), denominator));
    return moved(ctx, seq_times(ctx, moved(ctx, r, direction, step), power), -direction,
                 below_power(ctx, t.exponent));
}

static term decided_term(onag_context *ctx, const onag_number *x, size_t index)
{
    term t = num_term(ctx, x, index);
    if (real_is_dyadic(ctx, t.coefficient)) {
        t.coefficient = real_decide_rational(ctx, t.coefficient);
    }
    return t;
}

/* What comes before a term: where the exponents have got to, and the last term if there is one. */
typedef struct earlier {
    const gap *lowest;
    term last;
} earlier;

/* The right options of w^a: w^aR/2^n. NULL if a has none, or if the earlier terms take the minuses
 * of a out of the sign expansion. */
static const onag_sequence *above_power(onag_context *ctx, const onag_number *a, earlier before)
{
    const onag_sequence *larger = simplest_options(ctx, a, ONAG_RIGHT);
    if (larger == NULL) {
        return NULL;
    }
    const onag_number *first = seq_first(ctx, larger);
    if (!seq_is_constant(larger)) {
        if (!gap_is_end(before.lowest) &&
            gap_compare(ctx, seq_bound(ctx, larger, DOWN).gap, before.lowest) >= 0) {
            return NULL;
        }
        while (!gap_is_end(before.lowest) &&
               gap_side(ctx, seq_element(ctx, larger, first), before.lowest) == UP) {
            first = num_add(ctx, num_add(ctx, first, first), num_one(ctx));
        }
        return seq_over(ctx, seq_omega_power(ctx, larger), first, NULL);
    }
    if (gap_side(ctx, larger->number, before.lowest) != DOWN) {
        const term last = before.last;
        if (last.exponent == NULL || !num_equal(ctx, larger->number, last.exponent) ||
            !real_is_dyadic(ctx, last.coefficient)) {
            return NULL;
        }
        first = num_from_long(ctx, (long)fmpz_bits(fmpq_denref(&last.coefficient->rational)));
    }
    const onag_sequence *halves = seq_geometric(ctx, num_from_ratio(ctx, 1, 2));
    return seq_over(ctx, seq_times(ctx, seq_omega_power(ctx, larger), halves), first, NULL);
}

/* Gonshor's cut of epsilon(x) has the towers from just beyond epsilon(xL) and epsilon(xR). Where
 * those options of x have no extreme, the epsilon numbers themselves are as good. */
static const onag_sequence *atom_options(onag_context *ctx, const onag_number *atom,
                                         onag_player side)
{
    const onag_number *index = num_epsilon_index(ctx, atom);
    if (num_is_ordinal_atom(index) && num_equal(ctx, index, atom)) {
        return side == ONAG_RIGHT
                   ? NULL
                   : seq_binary(ctx, SEQUENCE_FUNDAMENTAL, seq_constant(ctx, atom), seq_index(ctx));
    }
    const onag_sequence *options = simplest_options(ctx, index, side);
    if (options == NULL) {
        return side == ONAG_RIGHT ? NULL : seq_tower(ctx, num_omega(ctx));
    }
    if (!seq_is_constant(options)) {
        return seq_binary(ctx, SEQUENCE_VEBLEN, seq_long(ctx, 1), options);
    }
    return seq_tower(
        ctx, num_add(ctx, num_epsilon(ctx, options->number), num_from_long(ctx, inwards(side))));
}

/* The partial sums of `tail`, each moved by more than all the terms to come. NULL, with no failure,
 * unless their bound is proved to be `goal`. */
static const onag_sequence *partial_sum_options(onag_context *ctx, const onag_number *x,
                                                const onag_number *tail, const gap *goal)
{
    const onag_number *a = NULL;
    const onag_number *s = NULL;
    if (!num_exponent_line(ctx, &a, &s, tail)) {
        return NULL;
    }
    const onag_sequence *n = seq_index(ctx);
    const onag_sequence *sums =
        seq_plus(ctx, seq_constant(ctx, num_sub(ctx, x, tail)),
                 seq_binary(ctx, SEQUENCE_SERIES, seq_constant(ctx, tail), n));
    const onag_sequence *error = seq_omega_power(
        ctx, seq_minus(ctx, seq_constant(ctx, a), seq_times(ctx, seq_constant(ctx, s), n)));
    const onag_sequence *options =
        seq_over(ctx, moved(ctx, sums, goal->sign, error), num_one(ctx), NULL);
    const bool is_proved = gap_compare(ctx, seq_bound(ctx, options, -goal->sign).gap, goal) == 0;
    return recover(ctx, ONAG_UNSUPPORTED) || recover(ctx, ONAG_UNDECIDED) || !is_proved ? NULL
                                                                                        : options;
}

/* A sum with no last term is the simplest number that differs from it by less than each of its
 * terms. The right options of the limit of its exponents fall as far as those do. */
static const onag_sequence *endless_options(onag_context *ctx, const series_ending *x,
                                            int direction)
{
    const onag_sequence *exponents = simplest_options(ctx, x->limit, ONAG_RIGHT);
    const gap *goal = gap_new(ctx, x->endless, direction, seq_bound(ctx, exponents, DOWN).gap);
    const onag_sequence *options = partial_sum_options(ctx, x->endless, x->endless, goal);
    if (options == NULL) {
        options = partial_sum_options(ctx, x->endless, x->tail, goal);
    }
    return options != NULL ? options
                           : moved(ctx, seq_constant(ctx, x->endless), direction,
                                   seq_omega_power(ctx, exponents));
}

static earlier earlier_than(onag_context *ctx, const series_ending *x, size_t index)
{
    if (index > 0) {
        const term last = decided_term(ctx, x->finite, index - 1);
        return (earlier){gap_beside(ctx, last.exponent, DOWN), last};
    }
    return (earlier){
        .lowest = num_is_zero(x->endless)
                      ? gap_end(ctx, UP)
                      : seq_bound(ctx, simplest_options(ctx, x->limit, ONAG_RIGHT), DOWN).gap};
}

const onag_sequence *simplest_options(onag_context *ctx, const onag_number *x, onag_player side)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (num_is_atom(x)) {
        return atom_options(ctx, x, side);
    }
    const series_ending parts = num_ending(ctx, x);
    const int direction = -inwards(side);
    for (size_t index = num_term_count(parts.finite); index-- > 0 && budget_poll(ctx);) {
        const term t = decided_term(ctx, parts.finite, index);
        if (!num_is_integer(t.coefficient) || real_sign(t.coefficient) != direction) {
            const onag_sequence *options =
                failed(ctx) ? NULL : coefficient_options(ctx, t, direction);
            return seq_plus(ctx, terms_before(ctx, &parts, index), options);
        }
        /* An integer has no options away from zero. They come from the exponent or earlier terms.
         */
        const earlier before = earlier_than(ctx, &parts, index);
        const onag_sequence *distance = failed(ctx) ? NULL : above_power(ctx, t.exponent, before);
        if (distance != NULL) {
            return moved(ctx, terms_before(ctx, &parts, index), direction, distance);
        }
    }
    return failed(ctx) || num_is_zero(parts.endless) ? NULL
                                                     : endless_options(ctx, &parts, direction);
}
