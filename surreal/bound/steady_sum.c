/* A real partial sum whose terms keep one sign moves one way, so it needs no expansion where its
 * limit is known, or where its terms fall faster than the powers of 2. */
#include "surreal/bound/bound.h"

#include "surreal/asymptotic/model.h"

/* The terms that are added before the rest is compared with a geometric series. */
enum { ADDED_TERMS = 4 };

static const bound no_bound;

static const onag_sequence *terms_of(onag_context *ctx, const onag_sequence *s)
{
    return seq_over(ctx, s->body, s->operand->number, NULL);
}

/* The sign of every term, if the sum starts at one place and grows longer for ever; else 0. */
static int steady_sign(onag_context *ctx, const onag_sequence *s)
{
    const onag_number *slope = NULL;
    const onag_number *intercept = NULL;
    if (s->kind != SEQUENCE_SUM || !seq_is_constant(s->operand) || s->last != NULL ||
        !seq_as_line(ctx, &slope, &intercept, s->second) || num_sign(ctx, slope) <= 0 ||
        has_alternation(ctx, s->body)) {
        return 0;
    }
    const object_list *runs = sign_runs(ctx, terms_of(ctx, s));
    return recover(ctx, ONAG_UNSUPPORTED) || recover(ctx, ONAG_UNDECIDED) || failed(ctx) ||
                   runs->count != 1
               ? 0
               : ((const sign_run *)runs->items[0])->sign;
}

bound steady_sum_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    const int sign = steady_sign(ctx, s);
    if (sign == -direction) {
        return bound_at(ctx, s, seq_first(ctx, s), direction);
    }
    const onag_number *limit = sign != 0 ? known_sum(ctx, s) : NULL;
    return limit != NULL ? (bound){.gap = real_gap(ctx, limit, -direction)} : no_bound;
}

bound dominated_sum_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    if (steady_sign(ctx, s) != direction) {
        return refuse_bound(ctx, s, "its terms have no expansion, and do not keep one sign");
    }
    const onag_number *last = num_add(ctx, s->operand->number, num_from_long(ctx, ADDED_TERMS));
    const onag_sequence *steps = seq_minus(ctx, seq_index(ctx), seq_constant(ctx, last));
    const onag_sequence *weighted =
        seq_times(ctx, s->body, seq_binary(ctx, SEQUENCE_POW, seq_long(ctx, 2), steps));
    /* If that is at most m at the later indices, then so is the sum of those terms. */
    const bound most =
        bound_of(ctx, seq_over(ctx, weighted, num_add(ctx, last, num_one(ctx)), NULL), direction);
    if (failed(ctx) || most.index == NULL || most.reached != NULL) {
        return refuse_bound(ctx, s, "its terms have no expansion, and do not fall geometrically");
    }
    sampler samples = {.ctx = ctx};
    const onag_sequence *partial = seq_with_operands(ctx, s, s->operand, seq_index(ctx));
    const interval reached = sample_at(&samples, partial, last);
    const interval beyond = interval_add(reached, sample_at(&samples, weighted, most.index));
    const onag_number *near = interval_end_number(ctx, reached, -direction);
    const onag_number *far = interval_end_number(ctx, beyond, direction);
    return near == NULL || far == NULL
               ? refuse_bound(ctx, s, "its terms have no expansion, and are too large")
               : (bound){.gap = real_gap(ctx, far, direction),
                         .reached = real_gap(ctx, near, -direction)};
}
