/* The bound of any sequence: from its formula, or else through monotone operations with constants,
 * which take the bound of their operand to the bound of their result. */
#include "surreal/sequence/formula.h"

#include "base/budget.h"

static const bound no_bound;

bound bound_at(onag_context *ctx, const onag_sequence *s, const onag_number *n, int direction)
{
    return (bound){.gap = gap_beside(ctx, seq_element(ctx, s, n), direction), .index = n};
}

/* ---- Towers ---- */

static bound tower_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    const onag_number *first = seq_first(ctx, s);
    if (s->last != NULL && num_compare(ctx, first, s->last) > 0) {
        return (bound){.gap = gap_end(ctx, -direction)};
    }
    const bool is_onwards =
        num_compare(ctx, num_omega_power(ctx, s->number), s->number) * direction > 0;
    if (!is_onwards || s->last != NULL) {
        return bound_at(ctx, s, is_onwards ? s->last : first, direction);
    }
    return (bound){.gap = gap_of_tower(ctx, s->number)};
}

/* A term with a tower has a bound only if it is strictly monotone. */
static const onag_number *tower_find(onag_context *ctx, const onag_sequence *s,
                                     const onag_number *x)
{
    const onag_number *n = seq_first(ctx, s);
    const onag_number *second = seq_element(ctx, s, num_add(ctx, n, num_one(ctx)));
    const int direction = num_compare(ctx, second, seq_element(ctx, s, n)) > 0 ? UP : DOWN;
    const gap *end = seq_bound(ctx, s, direction).gap;
    for (bool is_ahead = gap_side(ctx, x, end) == -direction; is_ahead && budget_poll(ctx);
         n = num_add(ctx, n, num_one(ctx))) {
        const size_t mark = pool_mark(ctx);
        const int order = num_compare(ctx, x, seq_element(ctx, s, n)) * direction;
        pool_drain(ctx, mark);
        if (order == 0) {
            return n;
        }
        is_ahead = order > 0;
    }
    return NULL;
}

/* ---- Powers of gaps ---- */

/* The gap that x^y nears as a positive x nears g, for a real y. Beside a centre c, a distance is
 * multiplied by the derivative y*c^(y - 1). */
static const gap *gap_to_power(onag_context *ctx, const gap *g, const onag_number *y)
{
    term lead;
    if (!gap_leading(ctx, &lead, g)) {
        return failed(ctx) ? NULL : gap_new(ctx, num_zero(ctx), UP, gap_mul(ctx, g->scale, y));
    }
    const onag_number *power = num_pow(ctx, g->centre, y);
    const gap *distance = gap_new(ctx, num_zero(ctx), g->sign, g->scale);
    const onag_number *like_derivative =
        num_monomial(ctx, y, num_mul(ctx, lead.exponent, num_sub(ctx, y, num_one(ctx))));
    return gap_add(ctx, gap_mul(ctx, distance, like_derivative), power);
}

/* The gap that x^y nears as a real y nears g, for a positive x that is not infinitely near 1. */
static const gap *power_to_gap(onag_context *ctx, const onag_number *x, const gap *g, int slope)
{
    term lead;
    if (!num_leading(ctx, &lead, x) || !num_is_zero(lead.exponent)) {
        return failed(ctx) ? NULL : gap_new(ctx, num_zero(ctx), UP, gap_mul(ctx, g, lead.exponent));
    }
    if (g->scale->sign == UP) {
        return gap_new(ctx, num_zero(ctx), UP, gap_beside(ctx, num_zero(ctx), g->sign * slope));
    }
    return gap_new(ctx, num_pow(ctx, lead.coefficient, g->centre), g->sign * slope, g->scale);
}

/* ---- Operations with a constant ---- */

typedef struct operation {
    sequence_kind kind;
    const onag_sequence *operand; /* over the range of the result */
    const onag_number *constant;
    bool is_constant_first;
} operation;

static bool has_one_varying_operand(const onag_sequence *s)
{
    return s->kind == SEQUENCE_NEG || (s->kind >= SEQUENCE_ADD && s->kind <= SEQUENCE_POW &&
                                       (seq_is_constant(s->operand) || seq_is_constant(s->second)));
}

static operation outermost_operation(onag_context *ctx, const onag_sequence *s)
{
    const bool is_first = seq_is_constant(s->operand);
    const onag_sequence *operand =
        seq_over(ctx, is_first ? s->second : s->operand, s->first, s->last);
    if (s->kind == SEQUENCE_NEG) {
        return (operation){SEQUENCE_MUL, operand, num_from_long(ctx, -1), false};
    }
    return (operation){s->kind, operand, (is_first ? s->operand : s->second)->number, is_first};
}

static bool is_real_term(onag_context *ctx, const onag_sequence *s)
{
    return stack_check(ctx) && seq_is_real(s);
}

/* Whether no element is negative. Where zero is not allowed, it is a pole. */
static bool is_positive(onag_context *ctx, const onag_sequence *s, bool allows_zero)
{
    const bound lowest = seq_bound(ctx, s, DOWN);
    if (!failed(ctx) && !allows_zero && lowest.index != NULL && num_is_zero(lowest.gap->centre)) {
        fail(ctx, ONAG_DOMAIN, "division by zero: %s is 0 at n = %s", seq_brief(ctx, s),
             num_brief(ctx, lowest.index));
    }
    return gap_compare(ctx, lowest.gap, gap_beside(ctx, num_zero(ctx), allows_zero ? DOWN : UP)) >=
           0;
}

static int power_slope(onag_context *ctx, operation op)
{
    const onag_number *c = op.constant;
    if (!op.is_constant_first) {
        const int sign = num_sign(ctx, c);
        return num_is_real(c) && is_positive(ctx, op.operand, sign > 0) ? sign : 0;
    }
    if (num_equal(ctx, c, num_omega(ctx))) {
        return UP;
    }
    term lead;
    if (num_sign(ctx, c) <= 0 || !is_real_term(ctx, op.operand) || !num_leading(ctx, &lead, c)) {
        return 0;
    }
    return num_sign(ctx, num_is_zero(lead.exponent) ? num_sub(ctx, lead.coefficient, num_one(ctx))
                                                    : lead.exponent);
}

/* UP or DOWN if the operation is strictly monotone on the elements of its operand, and else 0. */
static int slope_of(onag_context *ctx, operation op)
{
    switch (op.kind) {
    case SEQUENCE_ADD:
        return UP;
    case SEQUENCE_SUB:
        return op.is_constant_first ? DOWN : UP;
    case SEQUENCE_MUL:
        return num_sign(ctx, op.constant);
    case SEQUENCE_DIV:
        if (op.is_constant_first) {
            return is_positive(ctx, op.operand, false) ? -num_sign(ctx, op.constant) : 0;
        }
        return num_sign(ctx, num_div(ctx, num_one(ctx), op.constant));
    default:
        return power_slope(ctx, op);
    }
}

static const gap *image_of(onag_context *ctx, operation op, int slope, const gap *g)
{
    const onag_number *c = op.constant;
    switch (op.kind) {
    case SEQUENCE_ADD:
        return gap_add(ctx, g, c);
    case SEQUENCE_SUB:
        return op.is_constant_first ? gap_add(ctx, gap_neg(ctx, g), c)
                                    : gap_add(ctx, g, num_neg(ctx, c));
    case SEQUENCE_MUL:
        return gap_mul(ctx, g, c);
    case SEQUENCE_DIV:
        return op.is_constant_first ? gap_mul(ctx, gap_to_power(ctx, g, num_from_long(ctx, -1)), c)
                                    : gap_mul(ctx, g, num_div(ctx, num_one(ctx), c));
    default:
        if (!op.is_constant_first) {
            return gap_to_power(ctx, g, c);
        }
        return num_equal(ctx, c, num_omega(ctx)) ? gap_new(ctx, num_zero(ctx), UP, g)
                                                 : power_to_gap(ctx, c, g, slope);
    }
}

static bound monotone_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    const bool applies = has_one_varying_operand(s);
    const operation op = applies ? outermost_operation(ctx, s) : (operation){.operand = NULL};
    const int slope = applies ? slope_of(ctx, op) : 0;
    if (slope == 0) {
        fail(ctx, ONAG_UNSUPPORTED,
             "no bound is proved for %s: it is not built from n, c^n and + - * /, nor monotone in "
             "such a term",
             seq_brief(ctx, s));
        return no_bound;
    }
    const bound inner = seq_bound(ctx, op.operand, direction * slope);
    if (failed(ctx)) {
        return no_bound;
    }
    if (inner.index != NULL) {
        return bound_at(ctx, s, inner.index, direction);
    }
    return (bound){.gap = gap_is_end(inner.gap) ? gap_end(ctx, -direction)
                                                : image_of(ctx, op, slope, inner.gap)};
}

/* ---- Any sequence ---- */

bound seq_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    if (!stack_check(ctx)) {
        return no_bound;
    }
    if (s->kind == SEQUENCE_CONSTANT) {
        return (bound){.gap = gap_beside(ctx, s->number, direction)};
    }
    if (s->kind == SEQUENCE_ROOT) {
        const onag_sequence *power =
            seq_constant(ctx, num_div(ctx, num_one(ctx), s->second->number));
        return seq_bound(ctx, seq_part(ctx, s, seq_binary(ctx, SEQUENCE_POW, s->operand, power)),
                         direction);
    }
    if (s->kind == SEQUENCE_TOWER) {
        return tower_bound(ctx, s, direction);
    }
    if (!s->has_tower) {
        const bound proved = formula_bound(ctx, s, direction);
        if (!has_one_varying_operand(s) || !recover(ctx, ONAG_UNSUPPORTED)) {
            return proved;
        }
    }
    return monotone_bound(ctx, s, direction);
}

const onag_number *seq_find(onag_context *ctx, const onag_sequence *s, const onag_number *x)
{
    if (failed(ctx)) {
        return NULL;
    }
    return s->has_tower ? tower_find(ctx, s, x) : formula_find(ctx, s, x);
}
