/* Monotone operations, which take the bounds of their operands to the bound of their result. */
#include "surreal/bound/bound.h"

#include "base/budget.h"

static const bound no_bound;

static const onag_sequence *operand_of(onag_context *ctx, const onag_sequence *s, bool is_second)
{
    return seq_part(ctx, s, is_second ? s->second : s->operand);
}

/* ---- Slopes ---- */

static int power_slope(onag_context *ctx, const onag_sequence *s, bool is_second)
{
    const onag_sequence *base = operand_of(ctx, s, false);
    if (seq_is_omega(ctx, base)) {
        return UP;
    }
    const int sign = has_fractional_power(s) ? UP : weak_sign(ctx, base);
    if (is_second) {
        return sign == UP ? weak_sign(ctx, seq_binary(ctx, SEQUENCE_SUB, base, seq_long(ctx, 1)))
                          : 0;
    }
    const int slope = weak_sign(ctx, operand_of(ctx, s, true));
    if (sign == UP) {
        return slope;
    }
    const onag_number *k = seq_is_constant(s->second) ? s->second->number : NULL;
    if (k == NULL || !num_is_integer(k)) {
        return 0;
    }
    const bool is_odd = fmpz_is_odd(fmpq_numref(&k->rational));
    return is_odd ? (sign != 0 || slope == UP) * slope : sign * slope;
}

int operand_slope(onag_context *ctx, const onag_sequence *s, bool is_second)
{
    switch (failed(ctx) ? SEQUENCE_CONSTANT : s->kind) {
    case SEQUENCE_NEG:
        return DOWN;
    case SEQUENCE_SUB:
    case SEQUENCE_CANTOR_SUB:
        return is_second ? DOWN : UP;
    case SEQUENCE_ABS:
        return weak_sign(ctx, operand_of(ctx, s, false));
    case SEQUENCE_MUL:
        return weak_sign(ctx, operand_of(ctx, s, !is_second));
    case SEQUENCE_DIV: {
        const int sign = weak_sign(ctx, operand_of(ctx, s, true));
        return is_second && sign != 0 ? -weak_sign(ctx, operand_of(ctx, s, false)) : sign;
    }
    case SEQUENCE_POW:
        return power_slope(ctx, s, is_second);
    case SEQUENCE_CANTOR_POW:
        return !is_second || (signs_as_written(ctx, operand_of(ctx, s, false)) & ZERO) == 0 ||
               seq_same_term(ctx, s->operand, s->second);
    case SEQUENCE_FUNDAMENTAL:
        return is_second;
    case SEQUENCE_FLOOR:
    case SEQUENCE_CEIL:
    case SEQUENCE_LOG:
    case SEQUENCE_FACTORIAL:
    case SEQUENCE_ATAN:
    case SEQUENCE_ADD:
    case SEQUENCE_ROOT:
    case SEQUENCE_MIN:
    case SEQUENCE_MAX:
    case SEQUENCE_VEBLEN:
    case SEQUENCE_CANTOR_ADD:
    case SEQUENCE_CANTOR_MUL:
        return UP;
    default:
        return 0;
    }
}

/* A rising function moves every step of a recurrence the way of the first. */
static int recurrence_slope(onag_context *ctx, const onag_sequence *s)
{
    const bool is_tower = s->kind == SEQUENCE_TOWER;
    if (!is_tower && (!seq_is_constant(s->operand) || !rises_everywhere(ctx, s->body))) {
        return 0;
    }
    const onag_number *x = is_tower ? s->number : s->operand->number;
    const onag_number *next = is_tower ? num_omega_power(ctx, x) : seq_element(ctx, s->body, x);
    const int slope = num_compare(ctx, next, x) >= 0 ? UP : DOWN;
    return is_tower ? slope : slope * index_slope(ctx, operand_of(ctx, s, true));
}

int index_slope(onag_context *ctx, const onag_sequence *s)
{
    if (!stack_check(ctx) || s->kind <= SEQUENCE_INDEX) {
        return failed(ctx) ? 0 : UP;
    }
    if (s->kind == SEQUENCE_TOWER || s->kind == SEQUENCE_ITERATE) {
        return recurrence_slope(ctx, s);
    }
    int slopes[2] = {0, 0};
    bool agree = true;
    for (size_t i = 0; i < 2 && agree; i++) {
        const onag_sequence *operand = i == 0 ? s->operand : s->second;
        if (operand != NULL && !seq_is_constant(operand)) {
            slopes[i] = operand_slope(ctx, s, i) * index_slope(ctx, operand_of(ctx, s, i));
            agree = slopes[i] != 0 && slopes[0] * slopes[1] >= 0;
        }
    }
    if (agree || has_opaque_part(s)) {
        return !agree ? 0 : slopes[0] != 0 ? slopes[0] : slopes[1];
    }
    return weak_sign(ctx,
                     seq_part(ctx, s, seq_binary(ctx, SEQUENCE_SUB, seq_shifted(ctx, s, 1), s)));
}

/* ---- Bounds ---- */

static bool is_attained(bound b)
{
    return b.reached == NULL && gap_is_adjacent(b.gap);
}

static bound operand_bound(onag_context *ctx, const onag_sequence *s, bool is_second, int direction)
{
    const int slope = operand_slope(ctx, s, is_second);
    return slope == 0 ? refuse_bound(ctx, s, "its outermost operation is not monotone")
                      : bound_of(ctx, operand_of(ctx, s, is_second), direction * slope);
}

static bound unary_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    const bound inner = operand_bound(ctx, s, seq_is_constant(s->operand), direction);
    if (failed(ctx)) {
        return no_bound;
    }
    if (inner.index != NULL && inner.reached == NULL) {
        return bound_at(ctx, s, inner.index, direction);
    }
    const gap *const ends[2] = {inner.gap, inner.reached};
    const gap *images[2] = {NULL, NULL};
    for (size_t i = 0; i < 2 && ends[i] != NULL; i++) {
        if (!gap_is_adjacent(ends[i])) {
            images[i] = gap_image(ctx, s, ends[i]);
            continue;
        }
        const onag_number *x = seq_is_constant(s->operand) ? s->operand->number : ends[i]->centre;
        const onag_number *y = seq_is_constant(s->second) ? s->second->number : ends[i]->centre;
        images[i] = gap_beside(ctx, seq_apply(ctx, s, x, y), direction);
    }
    /* An end of a bracket may lie outside the domain, or across a pole. */
    if (inner.reached != NULL &&
        (recover(ctx, ONAG_DOMAIN) || gap_compare(ctx, images[0], images[1]) * direction < 0)) {
        return refuse_bound(ctx, s, "the limit of its operand is not known closely enough");
    }
    return (bound){.gap = images[0], .reached = images[1]};
}

bool may_waver(onag_context *ctx, const onag_sequence *s)
{
    return has_alternation(ctx, s) || seq_has_kind(s, SEQUENCE_FLOOR) ||
           seq_has_kind(s, SEQUENCE_CEIL) || seq_has_kind(s, SEQUENCE_SIN) ||
           seq_has_kind(s, SEQUENCE_COS) ||
           (seq_has_kind(s, SEQUENCE_ITERATE) && index_slope(ctx, s) == 0);
}

/* A number that no element passes in the direction. */
static const onag_number *number_beyond(onag_context *ctx, const onag_sequence *s, int direction)
{
    const gap *g = bound_of(ctx, s, direction).gap;
    if (failed(ctx) || gap_is_adjacent(g)) {
        return failed(ctx) ? NULL : g->centre;
    }
    const gap *end = gap_end(ctx, direction);
    return direction == UP ? gap_simplest(ctx, g, end) : gap_simplest(ctx, end, g);
}

/* After its first element, a sum, product or quotient lies between the two terms in which an
 * operand is replaced by a number beyond it. No gap, and no failure, if their bounds settle
 * nothing. */
static bound squeezed_bound(onag_context *ctx, const onag_sequence *s, bool is_second,
                            int direction)
{
    const onag_number *first = seq_first(ctx, s);
    const onag_sequence *later = seq_over(ctx, s, num_add(ctx, first, num_one(ctx)), NULL);
    const onag_sequence *operand = failed(ctx) ? NULL : operand_of(ctx, later, is_second);
    const onag_number *const ends[2] = {number_beyond(ctx, operand, DOWN),
                                        number_beyond(ctx, operand, UP)};
    const bool has_pole = s->kind == SEQUENCE_DIV && is_second &&
                          num_sign(ctx, ends[0]) * num_sign(ctx, ends[1]) <= 0;
    bound found[2] = {no_bound, no_bound};
    for (size_t i = 0; i < 2 && !has_pole; i++) {
        const onag_sequence *c = seq_constant(ctx, ends[i]);
        const onag_sequence *t =
            seq_with_operands(ctx, s, is_second ? s->operand : c, is_second ? c : s->second);
        found[i] = bound_of(ctx, seq_part(ctx, later, t), direction);
    }
    if (recover(ctx, ONAG_UNSUPPORTED) || has_pole || failed(ctx)) {
        return no_bound;
    }
    const bound start = bound_at(ctx, s, first, direction);
    const gap *outer = gap_furthest(ctx, direction, found[0].gap, found[1].gap);
    if (gap_compare(ctx, start.gap, outer) * direction >= 0) {
        return start;
    }
    return found[0].reached == NULL && found[1].reached == NULL && !gap_is_adjacent(outer) &&
                   gap_compare(ctx, found[0].gap, found[1].gap) == 0
               ? (bound){.gap = outer}
               : no_bound;
}

static bound opposed_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    const bool is_linear = s->kind >= SEQUENCE_ADD && s->kind <= SEQUENCE_DIV;
    bound found = no_bound;
    for (size_t i = 0; i < 2 && is_linear && s->last == NULL && found.gap == NULL; i++) {
        found = squeezed_bound(ctx, s, i == 0, direction);
    }
    return found.gap != NULL
               ? found
               : refuse_bound(ctx, s, "it has no expansion, and its operands pull different ways");
}

bound monotone_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    if (s->second == NULL || seq_is_constant(s->operand) || seq_is_constant(s->second)) {
        return unary_bound(ctx, s, direction);
    }
    const bound first = operand_bound(ctx, s, false, direction);
    const bound second = operand_bound(ctx, s, true, direction);
    if (failed(ctx)) {
        return no_bound;
    }
    if (is_attained(first) && is_attained(second) && first.index != NULL && second.index != NULL &&
        num_equal(ctx, first.index, second.index)) {
        return bound_at(ctx, s, first.index, direction);
    }
    if (gap_is_adjacent(first.gap) || gap_is_adjacent(second.gap) || first.reached != NULL ||
        second.reached != NULL ||
        (may_waver(ctx, operand_of(ctx, s, false)) && may_waver(ctx, operand_of(ctx, s, true)))) {
        return opposed_bound(ctx, s, direction);
    }
    return (bound){.gap = gap_image_of_pair(ctx, s, first.gap, second.gap)};
}
