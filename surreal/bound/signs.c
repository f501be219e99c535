/* The signs of a term's elements. */
#include "surreal/bound/bound.h"

#include "base/budget.h"
#include "surreal/sequence/formula.h"

enum { ANY_SIGN = NEGATIVE | ZERO | POSITIVE };

static unsigned set_of(int sign)
{
    return 1U << (sign + 1);
}

/* ---- As written ---- */

static unsigned negated(unsigned x)
{
    return (x & ZERO) | (x & NEGATIVE ? POSITIVE : 0) | (x & POSITIVE ? NEGATIVE : 0);
}

static unsigned of_sum(unsigned x, unsigned y)
{
    const unsigned strict = (x | y) & ~(unsigned)ZERO;
    return strict == (NEGATIVE | POSITIVE) ? ANY_SIGN : strict | (x & y & ZERO);
}

static unsigned of_product(unsigned x, unsigned y)
{
    return ((x | y) & ZERO) | (x & POSITIVE ? y : 0) | (x & NEGATIVE ? negated(y) : 0);
}

static unsigned signs_from(onag_context *ctx, const onag_sequence *s, const onag_number *first)
{
    if (!stack_check(ctx)) {
        return ANY_SIGN;
    }
    if (s->operand == NULL) {
        const onag_number *least = s->number != NULL ? s->number : first;
        const int sign = least != NULL ? num_sign(ctx, least) : DOWN;
        return seq_is_constant(s) ? set_of(sign) : sign < 0 ? ANY_SIGN : set_of(sign) | POSITIVE;
    }
    const unsigned x = signs_from(ctx, s->operand, first);
    const unsigned y = s->second != NULL ? signs_from(ctx, s->second, first) : x;
    switch (s->kind) {
    case SEQUENCE_NEG:
        return negated(x);
    case SEQUENCE_ABS:
        return (x & ZERO) | POSITIVE;
    case SEQUENCE_FACTORIAL:
    case SEQUENCE_VEBLEN:
        return POSITIVE;
    case SEQUENCE_ADD:
    case SEQUENCE_CANTOR_ADD:
        return of_sum(x, y);
    case SEQUENCE_SUB:
        return of_sum(x, negated(y));
    case SEQUENCE_MUL:
    case SEQUENCE_CANTOR_MUL:
        return of_product(x, y);
    case SEQUENCE_DIV:
        return of_product(x, y & ~(unsigned)ZERO);
    case SEQUENCE_POW:
    case SEQUENCE_CANTOR_POW:
        return (x & NEGATIVE) == 0       ? x | POSITIVE
               : has_fractional_power(s) ? ZERO | POSITIVE
                                         : ANY_SIGN;
    case SEQUENCE_ROOT:
    case SEQUENCE_ATAN:
        return x;
    case SEQUENCE_MIN:
    case SEQUENCE_MAX:
        return x | y;
    case SEQUENCE_FUNDAMENTAL:
    case SEQUENCE_CANTOR_SUB:
        return ZERO | POSITIVE;
    default:
        return ANY_SIGN;
    }
}

unsigned signs_as_written(onag_context *ctx, const onag_sequence *s)
{
    return signs_from(ctx, s, seq_first(ctx, s));
}

/* ---- Proved ---- */

/* The signs that the bounds leave, of those that are asked about. If an extreme element has one of
 * them, its index is set. */
static unsigned signs_by_bounds(onag_context *ctx, const onag_number **index,
                                const onag_sequence *s, unsigned asked)
{
    asked &= signs_as_written(ctx, s);
    for (int direction = DOWN; direction <= UP && asked != 0 && *index == NULL; direction += 2) {
        if ((asked & ~set_of(-direction)) == 0) {
            continue;
        }
        const bound extreme = bound_of(ctx, s, direction);
        const onag_number *zero = num_zero(ctx);
        if (gap_side(ctx, zero, extreme.gap) == direction) {
            asked &= set_of(-direction);
        } else if (gap_compare(ctx, extreme.gap, gap_beside(ctx, zero, direction)) == 0) {
            asked &= ~set_of(direction);
        }
        if (!failed(ctx) && extreme.index != NULL && s->variables == 1 &&
            (asked & set_of(num_sign(ctx, extreme.gap->centre))) != 0) {
            *index = extreme.index;
        }
    }
    return asked;
}

int weak_sign(onag_context *ctx, const onag_sequence *s)
{
    const unsigned written = signs_as_written(ctx, s);
    if (failed(ctx) || (written & NEGATIVE) == 0 || (written & POSITIVE) == 0) {
        return failed(ctx) ? 0 : (written & NEGATIVE) == 0 ? UP : DOWN;
    }
    for (int sign = UP; sign >= DOWN; sign -= 2) {
        const onag_number *index = NULL;
        const bool has_sign = signs_by_bounds(ctx, &index, s, set_of(-sign)) == 0;
        if (!recover(ctx, ONAG_UNSUPPORTED) && !failed(ctx) && has_sign) {
            return sign;
        }
    }
    return 0;
}

object_list *sign_runs(onag_context *ctx, const onag_sequence *s)
{
    const onag_number *constant = constant_value(ctx, s);
    const unsigned written =
        constant != NULL ? set_of(num_sign(ctx, constant)) : signs_as_written(ctx, s);
    for (int sign = DOWN; sign <= UP; sign++) {
        if (written == set_of(sign)) {
            object_list *runs = list_new(ctx);
            push_sign_run(ctx, runs, seq_first(ctx, s), sign);
            return failed(ctx) ? NULL : runs;
        }
    }
    return failed(ctx) ? NULL : seq_is_real(s) ? real_sign_runs(ctx, s) : leading_sign_runs(ctx, s);
}

const onag_number *index_with_sign(onag_context *ctx, const onag_sequence *s, unsigned signs)
{
    if (failed(ctx) || (signs & signs_as_written(ctx, s)) == 0) {
        return NULL;
    }
    /* A formula shows most quickly that there is none. */
    if (may_have_formula(s)) {
        const gap *lowest = formula_bound(ctx, s, DOWN).gap;
        const gap *allowed = gap_beside(ctx, num_zero(ctx), signs & ZERO ? UP : DOWN);
        if (!recover(ctx, ONAG_UNSUPPORTED) && (signs & POSITIVE) == 0 &&
            gap_compare(ctx, lowest, allowed) >= 0) {
            return NULL;
        }
    }
    if (s->variables <= 1 && !has_opaque_part(s)) {
        const object_list *runs = sign_runs(ctx, s);
        for (size_t i = 0; runs != NULL && i < runs->count; i++) {
            const sign_run *run = runs->items[i];
            if ((signs & set_of(run->sign)) != 0) {
                return run->start;
            }
        }
        if (!recover(ctx, ONAG_UNSUPPORTED) && !recover(ctx, ONAG_UNDECIDED)) {
            return NULL;
        }
    }
    const onag_number *index = NULL;
    if (signs_by_bounds(ctx, &index, s, signs) != 0 && index == NULL) {
        fail(ctx, ONAG_UNSUPPORTED, "it is not proved that %s is never %s", seq_brief(ctx, s),
             signs == ZERO  ? "0"
             : signs & ZERO ? "0 or less"
                            : "negative");
    }
    return index;
}
