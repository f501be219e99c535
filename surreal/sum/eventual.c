#include "surreal/sum/sum.h"

#include "base/budget.h"

/* A tail is tried from the start, then 1, 2, 4, 16, ... indices further on, up to this many. */
enum { MAX_DELAY = 256 };

static const gap *end_of_tail(onag_context *ctx, const onag_sequence *s, const onag_number *start,
                              int direction)
{
    return seq_bound(ctx, seq_over(ctx, s, start, NULL), direction).gap;
}

/* Withdraws a failure that only says that a bound was not found. */
static bool gives_up(onag_context *ctx)
{
    return recover(ctx, ONAG_UNSUPPORTED) || recover(ctx, ONAG_UNDECIDED) || failed(ctx);
}

int eventual_sign(onag_context *ctx, const onag_sequence *s, const onag_number **start)
{
    for (long delay = 0; delay <= MAX_DELAY; delay = delay < 2 ? delay + 1 : delay * delay) {
        const onag_number *first = num_add(ctx, *start, num_from_long(ctx, delay));
        const int sign = num_sign(ctx, seq_element(ctx, s, first));
        const bool keeps_sign =
            sign != 0 && gap_side(ctx, num_zero(ctx), end_of_tail(ctx, s, first, -sign)) == -sign;
        if (gives_up(ctx)) {
            break;
        }
        if (keeps_sign) {
            *start = first;
            return sign;
        }
    }
    return 0;
}

bool vanishes_from(onag_context *ctx, const onag_sequence *s, const onag_number *start)
{
    const onag_number *later = start;
    const summands parts = read_summands(ctx, s, &later);
    const long early = count_of_terms(ctx, num_sub(ctx, later, start));
    for (long i = 0; i < early + 2; i++) {
        if (num_sign(ctx, seq_element(ctx, s, num_add(ctx, start, num_from_long(ctx, i)))) != 0) {
            return false;
        }
    }
    bool vanishes = true;
    for (int side = DOWN; side <= UP && (parts.at == NULL || parts.count > 0); side += UP - DOWN) {
        vanishes = vanishes && gap_compare(ctx, end_of_tail(ctx, s, later, side),
                                           gap_beside(ctx, num_zero(ctx), side)) == 0;
    }
    return !gives_up(ctx) && vanishes;
}

/* A bound is only found for a term that is defined, but operations that cannot fail need none. */
void require_defined(onag_context *ctx, const onag_sequence *s, const onag_number *start)
{
    if (!stack_check(ctx) || s->kind == SEQUENCE_CONSTANT || s->kind == SEQUENCE_INDEX) {
        return;
    }
    const bool is_total =
        s->kind == SEQUENCE_NEG || s->kind == SEQUENCE_ABS || s->kind == SEQUENCE_FLOOR ||
        s->kind == SEQUENCE_CEIL || s->kind == SEQUENCE_ADD || s->kind == SEQUENCE_SUB ||
        s->kind == SEQUENCE_MUL || s->kind == SEQUENCE_ATAN || is_wave(s->kind) ||
        (s->kind == SEQUENCE_POW && seq_is_constant(s->operand) &&
         num_sign(ctx, s->operand->number) != 0 &&
         (num_sign(ctx, s->operand->number) > 0 || seq_is_integral(ctx, s->second)));
    if (!is_total) {
        end_of_tail(ctx, s, start, UP);
        return;
    }
    require_defined(ctx, s->operand, start);
    if (s->second != NULL) {
        require_defined(ctx, s->second, start);
    }
}
