/* Models of partial sums, and of products through their logs.
 *
 * The summand f is matched, part by part, by the steps F(n) - F(n - 1) of a sum F of monomials.
 * What is left is r(n) times the step of one more monomial u, with r(n) in an interval. The steps
 * of u keep their sign, so any sum of what is left is that interval times a difference of u. */
#include "surreal/asymptotic/model.h"

#include "base/budget.h"
#include "surreal/sum/sum.h"

enum { LEAST_ORDER = 6, CONSTANT_BITS = 9, MAX_GUESSES = 12 };

typedef struct summation {
    const onag_sequence *node;
    const onag_sequence *summand;
    size_t order;
    const onag_number *start;   /* from which the rest holds */
    const onag_sequence *steps; /* F */
    const onag_sequence *rest;  /* u, or NULL if nothing is left */
    interval ratio;
    bool rest_vanishes;
    bool converges;
    /* With a fixed first index, the sum to n is this + F(n) + ratio*u(n). A product has the exp of
     * the constant here, which may have either sign. */
    part constant;
    struct summation *next;
} summation;

/* ---- Matching the summand ---- */

static model step_of(modeller *work, const onag_sequence *u)
{
    const model n = model_index(work);
    const model before = model_sub(work, n, model_constant(work, num_one(work->ctx)));
    return model_sub(work, model_of(work, u, n), model_of(work, u, before));
}

/* The exponent of a monomial whose step leads with w^wanted. Each guess is corrected by the ratio
 * by which it missed. Where that would leave a constant, the answer is a repeated log. */
static const onag_number *antidifference(modeller *work, model *step, const onag_number *wanted)
{
    onag_context *ctx = work->ctx;
    const onag_number *guess = num_add(ctx, wanted, num_one(ctx));
    long logs = 0;
    for (int i = 0; i < MAX_GUESSES && !failed(ctx); i++) {
        if (num_is_zero(guess)) {
            guess = num_omega_power(ctx, num_from_long(ctx, -++logs));
        }
        *step = step_of(work, monomial_term(ctx, guess));
        if (step->count == 0 || step->parts->exact == NULL) {
            break;
        }
        const onag_number *missed = num_sub(ctx, wanted, step->parts->exponent);
        if (num_sign(ctx, missed) == 0) {
            return guess;
        }
        guess = num_add(ctx, guess, missed);
    }
    model_needs(work, MORE_PARTS);
    return NULL;
}

static void match(modeller *work, void *data)
{
    onag_context *ctx = work->ctx;
    summation *sum = data;
    sum->steps = seq_long(ctx, 0);
    sum->rest = NULL;
    sum->converges = sum->rest_vanishes = true;
    model left = model_of(work, sum->summand, model_index(work));
    for (size_t matched = 0; left.count > 0 && !failed(ctx); matched++) {
        model step = {0, NULL};
        const onag_number *exponent = antidifference(work, &step, left.parts->exponent);
        const onag_sequence *u = monomial_term(ctx, exponent);
        if (u == NULL || step.count == 0) {
            return;
        }
        sum->converges = sum->converges && num_sign(ctx, exponent) < 0;
        if (left.parts->exact == NULL || matched == work->order) {
            sum->rest = u;
            sum->rest_vanishes = num_sign(ctx, exponent) < 0;
            sum->ratio = model_range(work, model_mul(work, left, model_reciprocal(work, step)));
            return;
        }
        const onag_number *c = num_div(ctx, left.parts->exact, step.parts->exact);
        sum->steps = seq_plus(ctx, sum->steps, seq_times(ctx, seq_constant(ctx, c), u));
        left = model_sub(work, left, model_scaled(work, step, part_exact(ctx, c, num_zero(ctx))));
    }
}

/* ---- The constant ---- */

/* From F and the partial result at one index; for a product, its log is what is summed. */
static part constant_at(modeller *work, const summation *sum, const onag_number *n)
{
    onag_context *ctx = work->ctx;
    const bool is_sum = sum->node->kind == SEQUENCE_SUM;
    const onag_sequence *partial =
        seq_with_operands(ctx, sum->node, sum->node->operand, seq_index(ctx));
    const onag_sequence *constant = is_sum ? seq_minus(ctx, partial, sum->steps)
                                           : seq_divided(ctx, partial, seq_exp(ctx, sum->steps));
    if (sum->rest == NULL || failed(ctx)) {
        return part_exact(ctx, seq_element(ctx, constant, n), num_zero(ctx));
    }
    const interval rest =
        interval_neg(interval_mul(sum->ratio, sample_at(work->samples, sum->rest, n)));
    const interval size = sample_at(work->samples, constant, n);
    return (part){num_zero(ctx), NULL,
                  is_sum ? interval_add(size, rest) : interval_mul(size, interval_exp(rest)),
                  !sum->rest_vanishes};
}

const onag_number *known_sum(onag_context *ctx, const onag_sequence *s)
{
    if (failed(ctx) || s->kind != SEQUENCE_SUM || s->number != NULL) {
        return failed(ctx) ? NULL : s->number;
    }
    const onag_number *limit =
        seq_infinite_sum(ctx, seq_over(ctx, s->body, s->operand->number, NULL));
    return recover(ctx, ONAG_DOMAIN) || recover(ctx, ONAG_UNSUPPORTED) ||
                   recover(ctx, ONAG_UNDECIDED)
               ? NULL
               : limit;
}

/* Where the rest vanishes, a later index gives a narrower constant. */
static void find_constant(modeller *work, summation *sum)
{
    onag_context *ctx = work->ctx;
    const onag_number *limit = sum->converges ? known_sum(ctx, sum->node) : NULL;
    if (limit != NULL) {
        sum->constant = part_exact(ctx, limit, num_zero(ctx));
        return;
    }
    const bool looks_further = sum->rest != NULL && sum->rest_vanishes;
    const onag_number *later = num_from_long(ctx, looks_further ? 1 << CONSTANT_BITS : 0);
    sum->constant =
        constant_at(work, sum, num_compare(ctx, later, sum->start) > 0 ? later : sum->start);
}

static const summation *summation_of(modeller *work, const onag_sequence *s)
{
    onag_context *ctx = work->ctx;
    const bool has_constant = seq_is_constant(s->operand);
    for (const summation *known = *work->summations; known != NULL; known = known->next) {
        if (known->order >= work->order && known->node->kind == s->kind &&
            seq_same_term(ctx, known->node->body, s->body) &&
            seq_same_term(ctx, known->node->operand, s->operand)) {
            return known;
        }
    }
    summation *sum = pool_array(ctx, 1, sizeof *sum);
    if (sum == NULL) {
        return NULL;
    }
    sum->node = s;
    sum->summand = s->kind == SEQUENCE_SUM ? s->body : seq_unary(ctx, SEQUENCE_LOG, s->body);
    modeller inner = {ctx, work->samples, .order = FLINT_MAX(work->order, LEAST_ORDER),
                      .summations = work->summations};
    /* The start is not before the first summand. */
    if (has_constant && num_is_integer(s->operand->number)) {
        inner.start_bits = (slong)fmpz_bits(fmpq_numref(&s->operand->number->rational));
    }
    if (!model_until_proved(&inner, match, sum)) {
        fail(ctx, ONAG_UNSUPPORTED, "no bound is proved for %s: its terms have no expansion",
             seq_brief(ctx, s));
        return NULL;
    }
    sum->order = inner.order;
    sum->start = modeller_start(&inner);
    if (has_constant) {
        find_constant(work, sum);
    }
    if (failed(ctx)) {
        return NULL;
    }
    sum->next = *work->summations;
    *work->summations = sum;
    return sum;
}

/* ---- Models ---- */

/* F(n) + ratio*u(n) */
static model varying_part(modeller *work, const summation *sum, model n)
{
    onag_context *ctx = work->ctx;
    const interval past_start =
        interval_sub(model_range(work, n), interval_of_real(ctx, sum->start));
    if (n.count == 0 || interval_sign(n.parts->size) <= 0 ||
        num_sign(ctx, n.parts->exponent) <= 0) {
        fail(ctx, ONAG_UNSUPPORTED,
             "no bound is proved for %s: an end of its range varies, but not upwards for ever",
             seq_brief(ctx, sum->node));
    } else if (!interval_is_known(past_start) || arf_sgn(&past_start.low) < 0) {
        model_needs(work, LATER_START);
    }
    const model steps = model_of(work, sum->steps, n);
    if (sum->rest == NULL) {
        return steps;
    }
    const part ratio = part_varying(sum->ratio, num_zero(ctx));
    return model_add(work, steps, model_scaled(work, model_of(work, sum->rest, n), ratio));
}

model model_of_partial(modeller *work, const onag_sequence *s, model from, model to)
{
    onag_context *ctx = work->ctx;
    const summation *sum = summation_of(work, s);
    if (sum == NULL) {
        return (model){0, NULL};
    }
    model total = varying_part(work, sum, to);
    if (seq_is_constant(s->operand)) {
        return s->kind == SEQUENCE_SUM ? model_add(work, total, model_of_part(work, sum->constant))
                                       : model_scaled(work, model_exp(work, total), sum->constant);
    }
    const model before = model_sub(work, from, model_constant(work, num_one(ctx)));
    total = model_sub(work, total, varying_part(work, sum, before));
    if (model_sign(work, model_sub(work, to, before)) < 0) {
        total.count = 0;
    }
    return s->kind == SEQUENCE_SUM ? total : model_exp(work, total);
}
