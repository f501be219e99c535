/* The simplest cut of a finite normal form: its nearest ancestors on each side, read off Gonshor's
 * sign expansion of its last terms. */
#include "surreal/cut/cut.h"

#include "base/budget.h"
#include "surreal/real/real.h"

static const onag_sequence *moved(onag_context *ctx, const onag_sequence *s, int direction,
                                  const onag_sequence *distance)
{
    return direction == UP ? seq_plus(ctx, s, distance) : seq_minus(ctx, s, distance);
}

static const onag_sequence *terms_before(onag_context *ctx, const onag_number *x, size_t count)
{
    return seq_constant(ctx, num_first_terms(ctx, x, count));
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

/* The right options of w^a, for the term at this index: w^aR/2^n. NULL if a has none, or if the
 * term before takes the minuses of a out of the sign expansion. */
static const onag_sequence *above_power(onag_context *ctx, const onag_number *x, size_t index)
{
    const onag_sequence *larger =
        simplest_options(ctx, num_term(ctx, x, index).exponent, ONAG_RIGHT);
    if (larger == NULL) {
        return NULL;
    }
    const term before = index > 0 ? decided_term(ctx, x, index - 1) : (term){NULL, NULL};
    const onag_number *first = seq_first(ctx, larger);
    if (!seq_is_constant(larger)) {
        if (index > 0 && gap_side(ctx, before.exponent, seq_bound(ctx, larger, DOWN).gap) != UP) {
            return NULL;
        }
        while (index > 0 && !failed(ctx) &&
               num_compare(ctx, seq_element(ctx, larger, first), before.exponent) >= 0) {
            first = num_add(ctx, num_add(ctx, first, first), num_one(ctx));
        }
        return seq_over(ctx, seq_omega_power(ctx, larger), first, NULL);
    }
    const int order = index > 0 ? num_compare(ctx, larger->number, before.exponent) : -1;
    if (failed(ctx) || order > 0 || (order == 0 && !real_is_dyadic(ctx, before.coefficient))) {
        return NULL;
    }
    if (order == 0) {
        first = num_from_long(ctx, (long)fmpz_bits(fmpq_denref(&before.coefficient->rational)));
    }
    const onag_sequence *halves = seq_geometric(ctx, num_from_ratio(ctx, 1, 2));
    return seq_over(ctx, seq_times(ctx, seq_omega_power(ctx, larger), halves), first, NULL);
}

const onag_sequence *simplest_options(onag_context *ctx, const onag_number *x, onag_player side)
{
    if (stack_check(ctx) && (!num_is_form(x) || num_is_atom(x))) {
        fail(ctx, ONAG_UNSUPPORTED,
             "cuts are written for finite normal forms without epsilon or veblen, not for %s",
             num_brief(ctx, x));
    }
    const int direction = -inwards(side);
    for (size_t index = num_term_count(x); index-- > 0 && budget_poll(ctx);) {
        const term t = decided_term(ctx, x, index);
        if (!num_is_integer(t.coefficient) || real_sign(t.coefficient) != direction) {
            const onag_sequence *options =
                failed(ctx) ? NULL : coefficient_options(ctx, t, direction);
            return seq_plus(ctx, terms_before(ctx, x, index), options);
        }
        /* An integer has no options away from zero. They come from the exponent or earlier terms.
         */
        const onag_sequence *distance = above_power(ctx, x, index);
        if (distance != NULL) {
            return moved(ctx, terms_before(ctx, x, index), direction, distance);
        }
    }
    return NULL;
}
