#include "surreal/asymptotic/sample.h"

#include "base/budget.h"
#include "surreal/field/storage.h"

#include <string.h>

/* The counted work of one operation on intervals, at a point and with slopes. */
enum { POINT_WORK = 20, RANGE_WORK = 80 };

/* The enclosure of an irrational constant, or those of the partial results of a body. */
typedef struct memory {
    const onag_sequence *node;
    interval *values;
    size_t count;
    size_t room;
    struct memory *next;
} memory;

static memory *memory_of(sampler *work, const onag_sequence *s)
{
    for (memory *known = work->memories; known != NULL; known = known->next) {
        if (known->node == s) {
            return known;
        }
    }
    memory *made = pool_array(work->ctx, 1, sizeof *made);
    if (made != NULL) {
        *made = (memory){.node = pool_adopt(work->ctx, object_retain(s)), .next = work->memories};
        work->memories = made;
    }
    return failed(work->ctx) ? NULL : made;
}

static bool remember(onag_context *ctx, memory *known, interval x)
{
    if (known->count == known->room) {
        const size_t room = 4 * known->room + 1;
        interval *values = pool_array(ctx, room, sizeof *values);
        if (values == NULL) {
            return false;
        }
        if (known->count > 0) {
            memcpy(values, known->values, known->count * sizeof *values);
        }
        known->values = values;
        known->room = room;
    }
    known->values[known->count++] = x;
    return !failed(ctx);
}

static interval constant_value(sampler *work, const onag_sequence *s)
{
    if (num_is_rational(s->number)) {
        return interval_of_real(work->ctx, s->number);
    }
    memory *known = memory_of(work, s);
    return known != NULL && (known->count > 0 ||
                             remember(work->ctx, known, interval_of_real(work->ctx, s->number)))
               ? known->values[0]
               : interval_unknown();
}

/* ---- Values ---- */

/* The one natural number in x, if it is small enough to count to; else -1. */
static slong small_count(interval x)
{
    return arf_equal(&x.low, &x.high) && arf_is_int(&x.low) &&
                   arf_cmpabs_ui(&x.low, MAX_SAMPLED_TERMS) <= 0
               ? FLINT_MAX(arf_get_si(&x.low, ARF_RND_NEAR), 0)
               : -1;
}

static interval next_result(sampler *work, const onag_sequence *s, interval so_far, interval index)
{
    if (s->kind == SEQUENCE_ITERATE) {
        return sample_value(work, s->body, so_far);
    }
    const interval item = sample_value(work, s->body, index);
    return s->kind == SEQUENCE_SUM ? interval_add(so_far, item) : interval_mul(so_far, item);
}

static interval repeated(sampler *work, const onag_sequence *s, interval from, interval to)
{
    const bool is_recurrence = s->kind == SEQUENCE_ITERATE;
    const slong count =
        small_count(is_recurrence ? to : interval_add(interval_sub(to, from), interval_of_long(1)));
    if (count < 0) {
        return interval_unknown();
    }
    memory *known = seq_is_constant(s->operand) ? memory_of(work, s) : NULL;
    interval result = is_recurrence ? from : interval_of_long(s->kind == SEQUENCE_PRODUCT);
    slong done = 0;
    if (known != NULL && count > 0 && known->count > 0) {
        done = FLINT_MIN(count, (slong)known->count);
        result = known->values[done - 1];
    }
    for (; done < count && !failed(work->ctx); done++) {
        result = next_result(work, s, result, interval_add(from, interval_of_long(done)));
        if (known != NULL) {
            remember(work->ctx, known, result);
        }
    }
    return result;
}

static interval log_binomial(interval x, interval y)
{
    return interval_sub(interval_sub(interval_log_factorial(x), interval_log_factorial(y)),
                        interval_log_factorial(interval_sub(x, y)));
}

static interval odd_root(interval x, interval degree)
{
    const interval root = interval_pow(interval_abs(x), interval_div(interval_of_long(1), degree));
    const int sign = interval_sign(x);
    return sign > 0   ? root
           : sign < 0 ? interval_neg(root)
                      : interval_hull(root, interval_neg(root));
}

static interval greater_of(interval x, interval y)
{
    return (interval){interval_hull(interval_end(x, DOWN), interval_end(y, DOWN)).high,
                      interval_hull(x, y).high};
}

static interval operation_value(sampler *work, const onag_sequence *s, interval x, interval y)
{
    switch (s->kind) {
    case SEQUENCE_NEG:
        return interval_neg(x);
    case SEQUENCE_FLOOR:
        return interval_floor(x);
    case SEQUENCE_CEIL:
        return interval_neg(interval_floor(interval_neg(x)));
    case SEQUENCE_LOG:
        return interval_log(x);
    case SEQUENCE_ABS:
        return interval_abs(x);
    case SEQUENCE_FACTORIAL:
        return interval_exp(interval_log_factorial(x));
    case SEQUENCE_SIN:
    case SEQUENCE_COS:
        return interval_wave(x, s->kind == SEQUENCE_COS);
    case SEQUENCE_ATAN:
        return interval_atan(x);
    case SEQUENCE_MIN:
        return interval_neg(greater_of(interval_neg(x), interval_neg(y)));
    case SEQUENCE_MAX:
        return greater_of(x, y);
    case SEQUENCE_ADD:
        return interval_add(x, y);
    case SEQUENCE_SUB:
        return interval_sub(x, y);
    case SEQUENCE_MUL:
        return interval_mul(x, y);
    case SEQUENCE_DIV:
        return interval_div(x, y);
    case SEQUENCE_POW:
        return interval_pow(x, y);
    case SEQUENCE_ROOT:
        return odd_root(x, y);
    case SEQUENCE_BINOMIAL:
        return interval_exp(log_binomial(x, y));
    default:
        return s->body != NULL ? repeated(work, s, x, y) : interval_unknown();
    }
}

/* Making a number is where the field looks at its allowance. */
static bool charge(onag_context *ctx, uint64_t steps)
{
    field_state *field = field_of(ctx);
    field->work += steps;
    return (field->work <= field->work_ceiling || rational_draft(ctx) != NULL) && stack_check(ctx);
}

interval sample_value(sampler *work, const onag_sequence *s, interval range)
{
    if (!charge(work->ctx, POINT_WORK)) {
        return interval_unknown();
    }
    if (s->operand == NULL) {
        return seq_is_constant(s) ? constant_value(work, s) : range;
    }
    const interval x = sample_value(work, s->operand, range);
    return operation_value(work, s, x,
                           s->second != NULL ? sample_value(work, s->second, range) : x);
}

interval sample_at(sampler *work, const onag_sequence *s, const onag_number *n)
{
    onag_context *ctx = work->ctx;
    const interval value = sample_value(work, s, interval_of_real(ctx, n));
    return interval_is_known(value) ? value : interval_of_real(ctx, seq_element(ctx, s, n));
}

/* ---- Slopes ---- */

static interval factorial_rate(interval value, interval slope)
{
    return interval_mul(interval_digamma(value), slope);
}

static interval rate_of(const onag_sequence *s, sample x, sample y)
{
    switch (s->kind) {
    case SEQUENCE_NEG:
    case SEQUENCE_ABS:
        return x.rate;
    case SEQUENCE_MUL:
        return interval_add(x.rate, y.rate);
    case SEQUENCE_DIV:
        return interval_sub(x.rate, y.rate);
    case SEQUENCE_POW: {
        const interval through_base = interval_mul(y.value, x.rate);
        return seq_is_constant(s->second)
                   ? through_base
                   : interval_add(through_base, interval_mul(y.slope, interval_log(x.value)));
    }
    case SEQUENCE_ROOT:
        return interval_div(x.rate, y.value);
    case SEQUENCE_FACTORIAL:
        return factorial_rate(x.value, x.slope);
    case SEQUENCE_BINOMIAL:
        return interval_sub(
            interval_sub(factorial_rate(x.value, x.slope), factorial_rate(y.value, y.slope)),
            factorial_rate(interval_sub(x.value, y.value), interval_sub(x.slope, y.slope)));
    default:
        return interval_unknown();
    }
}

static interval slope_of(const onag_sequence *s, interval value, sample x, sample y)
{
    switch (s->kind) {
    case SEQUENCE_NEG:
        return interval_neg(x.slope);
    case SEQUENCE_FLOOR:
    case SEQUENCE_CEIL:
        return arf_equal(&value.low, &value.high) ? interval_of_long(0) : interval_unknown();
    case SEQUENCE_LOG:
        return x.rate;
    case SEQUENCE_ABS:
        return interval_sign(x.value) == 0
                   ? interval_hull(x.slope, interval_neg(x.slope))
                   : interval_mul(x.slope, interval_of_long(interval_sign(x.value)));
    case SEQUENCE_SIN:
    case SEQUENCE_COS:
        return interval_mul(x.slope, interval_wave(x.value, s->kind == SEQUENCE_SIN ? 1 : 2));
    case SEQUENCE_ATAN:
        return interval_div(
            x.slope, interval_add(interval_of_long(1), interval_pow(x.value, interval_of_long(2))));
    case SEQUENCE_MIN:
    case SEQUENCE_MAX: {
        const int order = interval_sign(interval_sub(x.value, y.value));
        return order == 0                                 ? interval_hull(x.slope, y.slope)
               : (order > 0) == (s->kind == SEQUENCE_MAX) ? x.slope
                                                          : y.slope;
    }
    case SEQUENCE_ADD:
        return interval_add(x.slope, y.slope);
    case SEQUENCE_SUB:
        return interval_sub(x.slope, y.slope);
    case SEQUENCE_MUL:
        return interval_add(interval_mul(x.slope, y.value), interval_mul(x.value, y.slope));
    case SEQUENCE_DIV:
        return interval_div(interval_sub(x.slope, interval_mul(value, y.slope)), y.value);
    case SEQUENCE_POW: {
        const interval lower = interval_sub(y.value, interval_of_long(1));
        return seq_is_constant(s->second)
                   ? interval_mul(interval_mul(y.value, x.slope), interval_pow(x.value, lower))
                   : interval_unknown();
    }
    default:
        return interval_unknown();
    }
}

sample sample_over(sampler *work, const onag_sequence *s, interval range)
{
    const interval unknown = interval_unknown();
    if (!charge(work->ctx, RANGE_WORK)) {
        return (sample){unknown, unknown, unknown};
    }
    if (s->operand == NULL) {
        const interval value = sample_value(work, s, range);
        const interval slope = interval_of_long(!seq_is_constant(s));
        return (sample){value, slope, interval_div(slope, value)};
    }
    const sample x = sample_over(work, s->operand, range);
    const sample y = s->second != NULL ? sample_over(work, s->second, range) : x;
    const interval value = operation_value(work, s, x.value, y.value);
    if (!interval_is_known(value)) {
        return (sample){unknown, unknown, unknown};
    }
    const interval rate = rate_of(s, x, y);
    const interval slope = interval_meet(slope_of(s, value, x, y), interval_mul(value, rate));
    return (sample){value, slope, interval_meet(rate, interval_div(slope, value))};
}
