/* Expansions of partial sums and products whose terms are not real. */
#include "surreal/bound/expansion.h"

#include "surreal/asymptotic/model.h"

static const addends nothing;

static const onag_sequence *beyond_end(onag_context *ctx, const onag_sequence *s, long steps)
{
    return seq_plus(ctx, s->second, seq_long(ctx, steps));
}

/* Starts the job where the range reaches an index. */
static void require_reach(expansion_job *job, const onag_sequence *s, long steps,
                          const onag_number *index)
{
    onag_context *ctx = job->ctx;
    if (job_sign(job, seq_minus(ctx, beyond_end(ctx, s, steps), seq_constant(ctx, index))) <= 0) {
        refuse_expansion(job, "a sum or product whose range does not grow");
    }
}

static const onag_sequence *tail_of(onag_context *ctx, const onag_sequence *s, sequence_kind kind,
                                    const onag_sequence *body, const onag_number *from)
{
    return seq_partial(ctx, kind, body, seq_constant(ctx, from), s->second);
}

/* The sum or product of the terms before an index. */
static addends head_of(expansion_job *job, const onag_sequence *s, const onag_number *index)
{
    onag_context *ctx = job->ctx;
    return addends_constant(
        job, seq_apply(ctx, s, s->operand->number, num_sub(ctx, index, num_one(ctx))));
}

/* A few terms from the end of the range on, in a direction, and then the size of the next. */
static addends terms_at_end(expansion_job *job, const onag_sequence *s, const onag_sequence *size,
                            int direction)
{
    onag_context *ctx = job->ctx;
    addends sum = nothing;
    long steps = direction == UP;
    for (long i = 0; i <= job->order; i++, steps += direction) {
        const onag_sequence *item = seq_substitute(ctx, s->body, 0, beyond_end(ctx, s, steps));
        sum = addends_add(job, sum, expansion_of(job, item));
    }
    return addends_add(job, sum,
                       addends_error(job, seq_substitute(ctx, size, 0, beyond_end(ctx, s, steps))));
}

static addends expanded_sum(expansion_job *job, expansion_job *inner, const onag_sequence *s,
                            addends body)
{
    onag_context *ctx = job->ctx;
    bool are_fixed = true;
    for (size_t i = 0; i < body.count; i++) {
        are_fixed = are_fixed && has_fixed_exponent(&body.items[i]);
    }
    const onag_sequence *size = are_fixed ? NULL : addends_size(inner, body);
    const int trend =
        are_fixed ? 0 : job_sign(inner, seq_minus(ctx, seq_shifted(ctx, size, 1), size));
    require_reach(job, s, trend == UP ? -job->order - 1 : 0, inner->from);
    if (trend == UP) {
        return addends_add(job, head_of(job, s, inner->from), terms_at_end(job, s, size, DOWN));
    }
    if (trend == DOWN) {
        const onag_number *whole = known_sum(ctx, s);
        return whole == NULL
                   ? refuse_expansion(job, "partial sums whose whole sum is not known")
                   : addends_add(job, addends_constant(job, whole),
                                 addends_mul(job, addends_constant(job, num_from_long(ctx, -1)),
                                             terms_at_end(job, s, size, UP)));
    }
    addends sum = head_of(job, s, inner->from);
    for (size_t i = 0; i < body.count && !failed(ctx); i++) {
        addend x = body.items[i];
        const onag_sequence *own = addend_size(ctx, &x);
        if (!has_fixed_exponent(&x)) {
            const bound largest = bound_of(ctx, seq_over(ctx, own, inner->from, NULL), UP);
            if (failed(ctx) || !gap_is_adjacent(largest.gap)) {
                return refuse_expansion(job, "a sum whose terms grow on a smaller scale");
            }
            x = (addend){num_omega_power(ctx, largest.gap->centre), NULL, seq_long(ctx, 0)};
        } else if (x.coefficient != NULL) {
            x.coefficient = seq_in_closed_form(
                ctx, seq_over(ctx, tail_of(ctx, s, SEQUENCE_SUM, x.coefficient, inner->from),
                              job->from, NULL));
        }
        sum = addends_add(job, sum, (addends){1, &x});
    }
    return sum;
}

/* The product of the leaders, times 1 plus an error as large as the largest relative rest. */
static addends expanded_product(expansion_job *job, expansion_job *inner, const onag_sequence *s,
                                addends body)
{
    onag_context *ctx = job->ctx;
    const leader top = signed_leader(inner, body);
    if (top.sign <= 0) {
        return refuse_expansion(job, "a product of factors that are not positive");
    }
    /* Where that was too rough, factors that lead with 1 give the exp of a sum of small logs. */
    if (job->order > 1 && seq_is_constant(top.coefficient) && num_is_one(top.coefficient->number) &&
        seq_is_constant(top.exponent) && num_is_zero(top.exponent->number)) {
        require_reach(job, s, 0, inner->from);
        const onag_sequence *logs =
            tail_of(ctx, s, SEQUENCE_SUM, seq_unary(ctx, SEQUENCE_LOG, s->body), inner->from);
        return addends_mul(job, head_of(job, s, inner->from),
                           expansion_of(job, seq_exp(ctx, logs)));
    }
    addends unit = addends_constant(job, num_one(ctx));
    if (top.rest.count > 0) {
        const onag_sequence *relative = seq_minus(ctx, addends_size(inner, top.rest), top.exponent);
        const bound largest = bound_of(ctx, seq_over(ctx, relative, inner->from, NULL), UP);
        if (failed(ctx) || !gap_is_adjacent(largest.gap)) {
            return refuse_expansion(job, "a product whose factors grow on a smaller scale");
        }
        unit = addends_add(job, unit, addends_error(job, seq_constant(ctx, largest.gap->centre)));
    }
    require_reach(job, s, 0, inner->from);
    const onag_sequence *const parts[] = {
        tail_of(ctx, s, SEQUENCE_PRODUCT, top.coefficient, inner->from),
        tail_of(ctx, s, SEQUENCE_SUM, top.exponent, inner->from)};
    const addends leaders = addends_of(
        job, num_one(ctx), seq_in_closed_form(ctx, seq_over(ctx, parts[0], job->from, NULL)),
        seq_in_closed_form(ctx, seq_over(ctx, parts[1], job->from, NULL)));
    return addends_mul(job, head_of(job, s, inner->from), addends_mul(job, leaders, unit));
}

addends expansion_of_partial(expansion_job *job, const onag_sequence *s)
{
    if (!seq_is_constant(s->operand)) {
        return refuse_expansion(job,
                                "a range that has no fixed start, and terms that are not real");
    }
    expansion_job inner = {job->ctx, s->operand->number, job->order, false};
    const addends body = expansion_of(&inner, s->body);
    const addends result = s->kind == SEQUENCE_SUM ? expanded_sum(job, &inner, s, body)
                                                   : expanded_product(job, &inner, s, body);
    job->wants_more = job->wants_more || inner.wants_more;
    return result;
}
