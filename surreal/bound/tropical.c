/* Recurrences beyond the reals whose function has no subtraction. Nothing can cancel, so the
 * leading term of each element follows from that of the one before: its exponent by the function's
 * tropical form, or, where that stays, its coefficient. Either is a real recurrence. */
#include "surreal/bound/bound.h"

#include "base/budget.h"

/* Of f(c*w^a), for any positive c. */
typedef struct leading_map {
    const onag_sequence *exponent;    /* a term in a; NULL if f is not of this kind */
    const onag_sequence *coefficient; /* a term in c, at the given a */
} leading_map;

static const leading_map no_map;

static leading_map map_of_sum(onag_context *ctx, leading_map x, leading_map y, const onag_number *a)
{
    const int order =
        num_compare(ctx, seq_element(ctx, x.exponent, a), seq_element(ctx, y.exponent, a));
    return (leading_map){seq_binary(ctx, SEQUENCE_MAX, x.exponent, y.exponent),
                         order == 0 ? seq_plus(ctx, x.coefficient, y.coefficient)
                                    : (order > 0 ? x : y).coefficient};
}

static leading_map map_of(onag_context *ctx, const onag_sequence *f, const onag_number *a)
{
    if (!stack_check(ctx) || f->kind == SEQUENCE_INDEX) {
        return (leading_map){f, f};
    }
    term lead;
    if (seq_is_constant(f)) {
        return num_sign(ctx, f->number) > 0 && num_leading(ctx, &lead, f->number)
                   ? (leading_map){seq_constant(ctx, lead.exponent),
                                   seq_constant(ctx, lead.coefficient)}
                   : no_map;
    }
    const bool is_power =
        f->kind == SEQUENCE_POW && seq_is_constant(f->second) && seq_is_real(f->second);
    if (!is_power && f->kind != SEQUENCE_ADD && f->kind != SEQUENCE_MUL &&
        f->kind != SEQUENCE_DIV) {
        return no_map;
    }
    const leading_map x = map_of(ctx, f->operand, a);
    const leading_map y =
        is_power ? (leading_map){f->second, f->second} : map_of(ctx, f->second, a);
    if (x.exponent == NULL || y.exponent == NULL) {
        return no_map;
    }
    if (f->kind == SEQUENCE_ADD) {
        return map_of_sum(ctx, x, y, a);
    }
    const sequence_kind on_exponents = is_power                  ? SEQUENCE_MUL
                                       : f->kind == SEQUENCE_MUL ? SEQUENCE_ADD
                                                                 : SEQUENCE_SUB;
    return (leading_map){seq_binary(ctx, on_exponents, x.exponent, y.exponent),
                         seq_with_operands(ctx, f, x.coefficient, y.coefficient)};
}

bound tropical_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    term lead = {NULL, NULL};
    const onag_number *x = failed(ctx) ? NULL : s->operand->number;
    const leading_map map = num_sign(ctx, x) > 0 && num_leading(ctx, &lead, x)
                                ? map_of(ctx, s->body, lead.exponent)
                                : no_map;
    if (map.exponent == NULL) {
        return refuse_bound(
            ctx, s,
            "beyond the reals, a recurrence must be affine, free of subtraction, exp, "
            "log, w^x, or an operation on ordinals");
    }
    const bool stays = num_equal(ctx, seq_element(ctx, map.exponent, lead.exponent), lead.exponent);
    const onag_sequence *part = seq_part(
        ctx, s,
        seq_iterate(ctx, stays ? map.coefficient : map.exponent,
                    seq_constant(ctx, stays ? lead.coefficient : lead.exponent), s->second));
    if (!seq_is_real(part)) {
        return refuse_bound(ctx, s, "the exponents of its elements are not real");
    }
    const bound found = orbit_bound(ctx, part, direction);
    if (!failed(ctx) && found.index == NULL && found.reached == NULL) {
        return (bound){.gap = stays ? gap_mul(ctx, found.gap, num_omega_power(ctx, lead.exponent))
                                    : gap_new(ctx, num_zero(ctx), UP, found.gap)};
    }
    /* An orbit that has no extreme on one side repeats no value, so there are no ties. */
    const bound other = failed(ctx) ? found : orbit_bound(ctx, part, -direction);
    if (found.reached != NULL || other.index != NULL || other.reached != NULL) {
        return refuse_bound(ctx, s, "its leading terms alone do not order its elements");
    }
    return bound_at(ctx, s, found.index, direction);
}
