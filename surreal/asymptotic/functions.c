/* The model of a term. As in the field, a function splits its argument into a leading part, which
 * it takes exactly, and an infinitesimal, for which Taylor's theorem gives parts and a remainder.
 */
#include "surreal/asymptotic/model.h"

#include "base/budget.h"
#include "surreal/real/direction.h"
#include "surreal/real/real.h"
#include "surreal/sum/factorial.h"

#include <flint/arith.h>

static const model no_parts;

static model refuse(modeller *work, const char *what)
{
    fail(work->ctx, ONAG_UNSUPPORTED, "no bound is proved for a term with %s", what);
    return no_parts;
}

model model_index(modeller *work)
{
    return model_of_part(work, part_exact(work->ctx, num_one(work->ctx), num_one(work->ctx)));
}

static model model_long(modeller *work, long n)
{
    return model_constant(work, num_from_long(work->ctx, n));
}

/* ---- Taylor's theorem ---- */

/* The sum of the first `count` coefficients times the powers of `small`, by Horner's rule. The next
 * coefficient, times `factor`, is Lagrange's remainder. */
static model taylor(modeller *work, model small, const object_list *coefficients, interval factor)
{
    onag_context *ctx = work->ctx;
    if (failed(ctx) || small.count == 0) {
        return failed(ctx) ? no_parts : model_constant(work, coefficients->items[0]);
    }
    size_t k = coefficients->count - 1;
    const interval rest = interval_mul(interval_of_real(ctx, coefficients->items[k]), factor);
    model sum = model_of_part(work, part_varying(rest, num_zero(ctx)));
    while (k-- > 0) {
        sum = model_add(work, model_mul(work, sum, small),
                        model_constant(work, coefficients->items[k]));
    }
    return sum;
}

/* Where Lagrange's remainder is taken. */
static interval up_to(modeller *work, model small)
{
    return interval_hull(interval_of_long(0), model_range(work, small));
}

/* (1 + x)^(power - order) there. */
static interval remainder_of_power(modeller *work, model small, const onag_number *power)
{
    const interval base = interval_add(interval_of_long(1), up_to(work, small));
    if (interval_sign(base) <= 0) {
        model_needs(work, LATER_START);
    }
    return interval_pow(base, interval_sub(interval_of_real(work->ctx, power),
                                           interval_of_long((slong)work->order)));
}

static part part_power(onag_context *ctx, part x, const onag_number *power)
{
    return (part){num_mul(ctx, x.exponent, power),
                  x.exact != NULL ? num_pow(ctx, x.exact, power) : NULL,
                  interval_pow(x.size, interval_of_real(ctx, power)), x.varies};
}

/* x over its leading part, less 1, for an x that keeps its sign. */
static model relative_rest(modeller *work, model x)
{
    const part inverse = part_power(work->ctx, *x.parts, num_from_long(work->ctx, -1));
    return model_scaled(work, (model){x.count - 1, x.parts + 1}, inverse);
}

/* ---- Powers, exp and log ---- */

static model natural_power(modeller *work, model x, slong k)
{
    if (k <= 1) {
        return k == 0 ? model_long(work, 1) : x;
    }
    const model half = natural_power(work, x, k / 2);
    const model square = model_mul(work, half, half);
    return k % 2 == 1 ? model_mul(work, square, x) : square;
}

static model real_power(modeller *work, model x, const onag_number *power)
{
    onag_context *ctx = work->ctx;
    const fmpz *k = num_is_integer(power) ? fmpq_numref(&power->rational) : NULL;
    if (k != NULL && fmpz_sgn(k) >= 0 && fmpz_cmp_ui(k, work->order) <= 0) {
        return natural_power(work, x, fmpz_get_si(k));
    }
    const int sign = model_sign(work, x);
    if (sign == 0 || (sign < 0 && k == NULL)) {
        return sign == 0 && num_sign(ctx, power) > 0
                   ? no_parts
                   : refuse(work, "a power that in the end is not defined");
    }
    object_list *coefficients = list_new(ctx);
    const onag_number *c = num_one(ctx);
    for (long i = 0; i <= (long)work->order && list_push(ctx, coefficients, c); i++) {
        c = num_mul(
            ctx, c,
            num_div(ctx, num_sub(ctx, power, num_from_long(ctx, i)), num_from_long(ctx, i + 1)));
    }
    const model small = relative_rest(work, x);
    return model_scaled(work,
                        taylor(work, small, coefficients, remainder_of_power(work, small, power)),
                        part_power(ctx, *x.parts, power));
}

model model_reciprocal(modeller *work, model x)
{
    return real_power(work, x, num_from_long(work->ctx, -1));
}

static model model_log(modeller *work, model x)
{
    onag_context *ctx = work->ctx;
    if (model_sign(work, x) <= 0) {
        return refuse(work, "a log, or a varying power, of what is not positive in the end");
    }
    object_list *coefficients = list_new(ctx);
    list_push(ctx, coefficients, num_zero(ctx));
    for (ulong i = 1; i <= work->order; i++) {
        list_push(ctx, coefficients, num_from_ratio(ctx, i % 2 == 1 ? 1 : -1, i));
    }
    const part lead = *x.parts;
    const model small = relative_rest(work, x);
    model sum = taylor(work, small, coefficients, remainder_of_power(work, small, num_zero(ctx)));
    const part real = {num_zero(ctx), lead.exact != NULL ? num_log(ctx, lead.exact) : NULL,
                       interval_log(lead.size), lead.varies};
    if (!num_is_one(lead.exact)) {
        sum = model_add(work, sum, model_of_part(work, real));
    }
    const onag_number *infinite = num_log(ctx, num_omega_power(ctx, lead.exponent));
    for (size_t i = 0; i < num_term_count(infinite); i++) {
        const term t = num_term(ctx, infinite, i);
        sum = model_add(work, sum, model_of_part(work, part_exact(ctx, t.coefficient, t.exponent)));
    }
    return sum;
}

model model_exp(modeller *work, model x)
{
    onag_context *ctx = work->ctx;
    const model small = model_below(work, x, num_zero(ctx));
    const onag_number *infinite = num_zero(ctx);
    part lead = part_exact(ctx, num_one(ctx), num_zero(ctx));
    for (size_t i = 0; i < x.count - small.count; i++) {
        const part p = x.parts[i];
        if (num_is_zero(p.exponent)) {
            lead = (part){NULL, p.exact != NULL ? num_exp(ctx, p.exact) : NULL,
                          interval_exp(p.size), p.varies};
        } else if (p.exact == NULL) {
            return model_needs(work, MORE_PARTS);
        } else {
            infinite = num_add(ctx, infinite, num_monomial(ctx, p.exact, p.exponent));
        }
    }
    term monomial;
    if (!num_leading(ctx, &monomial, num_exp(ctx, infinite))) {
        return no_parts;
    }
    lead.exponent = monomial.exponent;
    object_list *coefficients = list_new(ctx);
    const onag_number *c = num_one(ctx);
    for (ulong i = 0; i <= work->order && list_push(ctx, coefficients, c); i++) {
        c = num_mul(ctx, c, num_from_ratio(ctx, 1, i + 1));
    }
    return model_scaled(work, taylor(work, small, coefficients, interval_exp(up_to(work, small))),
                        lead);
}

/* ---- Factorials and floors ---- */

/* The exact value of a model that does not depend on n, or NULL. */
static const onag_number *constant_in(onag_context *ctx, model x)
{
    return x.count == 0                                     ? num_zero(ctx)
           : x.count == 1 && num_is_zero(x.parts->exponent) ? x.parts->exact
                                                            : NULL;
}

/* The limit of x, if that is an exact real; else NULL. `*small` is the infinitesimal rest. */
static const onag_number *exact_limit(modeller *work, model *small, model x)
{
    *small = model_below(work, x, num_zero(work->ctx));
    return failed(work->ctx) ? NULL
                             : constant_in(work->ctx, (model){x.count - small->count, x.parts});
}

static model model_within(modeller *work, interval range)
{
    return model_of_part(work, part_varying(range, num_zero(work->ctx)));
}

/* Stirling's series. For a positive x, its error lies between 0 and the first term left out. */
static model model_factorial(modeller *work, model x)
{
    onag_context *ctx = work->ctx;
    const onag_number *constant = constant_in(ctx, x);
    if (num_is_integer(constant) && num_sign(ctx, constant) >= 0) {
        return model_constant(work, num_factorial(ctx, constant));
    }
    if (model_sign(work, x) <= 0 || num_sign(ctx, x.parts->exponent) <= 0) {
        return refuse(work,
                      "a factorial of what neither is a natural number nor grows without bound");
    }
    const model inverse = model_reciprocal(work, x);
    const model step = model_mul(work, inverse, inverse);
    model series = no_parts;
    fmpq_t bernoulli;
    fmpq_init(bernoulli);
    for (ulong k = work->order / 2 + 1, last = k; k > 0; k--) {
        arith_bernoulli_number(bernoulli, 2 * k);
        const onag_number *c = num_mul(ctx, num_from_fmpq(ctx, bernoulli),
                                       num_from_ratio(ctx, 1, 2 * k * (2 * k - 1)));
        part next = part_exact(ctx, c, num_zero(ctx));
        if (k == last) {
            next = part_varying(interval_hull(next.size, interval_of_long(0)), next.exponent);
        }
        series = model_add(work, model_mul(work, series, step), model_of_part(work, next));
    }
    fmpq_clear(bernoulli);
    const model half = model_constant(work, num_from_ratio(ctx, 1, 2));
    const model log =
        model_sub(work, model_mul(work, model_add(work, x, half), model_log(work, x)), x);
    const onag_number *factor =
        num_mul(ctx, num_root(ctx, num_from_long(ctx, 2), 2), num_root(ctx, real_pi(ctx), 2));
    return model_scaled(work,
                        model_exp(work, model_add(work, log, model_mul(work, series, inverse))),
                        part_exact(ctx, factor, num_zero(ctx)));
}

static model model_binomial(modeller *work, model x, model y)
{
    const onag_number *top = constant_in(work->ctx, x);
    if (model_sign(work, y) < 0 || (num_is_integer(top) && num_sign(work->ctx, top) >= 0 &&
                                    model_sign(work, model_sub(work, x, y)) < 0)) {
        return no_parts;
    }
    const model rest = model_factorial(work, model_sub(work, x, y));
    const model below = model_mul(work, model_factorial(work, y), rest);
    return model_mul(work, model_factorial(work, x), model_reciprocal(work, below));
}

/* A floor is constant once its argument is near its limit. Any other drops between 0 and 1. */
static model model_floor(modeller *work, model x)
{
    onag_context *ctx = work->ctx;
    model small;
    const onag_number *limit = exact_limit(work, &small, x);
    if (limit == NULL) {
        const interval dropped = interval_hull(interval_of_long(-1), interval_of_long(0));
        return model_add(work, x, model_within(work, dropped));
    }
    const onag_number *floor = num_floor(ctx, limit);
    if (num_equal(ctx, floor, limit) && model_sign(work, small) < 0) {
        floor = num_sub(ctx, floor, num_one(ctx));
    }
    const model fraction = model_sub(work, x, model_constant(work, floor));
    return model_sign(work, fraction) >= 0 &&
                   model_sign(work, model_sub(work, fraction, model_long(work, 1))) < 0
               ? model_constant(work, floor)
               : model_needs(work, LATER_START);
}

/* ---- Angles ---- */

/* The sine, differentiated so many times. */
static model model_wave(modeller *work, model x, ulong derivatives)
{
    onag_context *ctx = work->ctx;
    model small;
    const onag_number *limit = exact_limit(work, &small, x);
    if (limit == NULL) {
        return model_within(work, interval_wave(model_range(work, x), derivatives));
    }
    const direction at = real_direction(ctx, limit);
    const onag_number *const values[] = {at.y, at.x, num_neg(ctx, at.y), num_neg(ctx, at.x)};
    object_list *coefficients = list_new(ctx);
    const onag_number *c = num_one(ctx);
    for (ulong i = 0; i < work->order; i++) {
        list_push(ctx, coefficients, num_mul(ctx, c, values[(derivatives + i) % 4]));
        c = num_mul(ctx, c, num_from_ratio(ctx, 1, i + 1));
    }
    list_push(ctx, coefficients, c);
    const interval between = interval_add(interval_of_real(ctx, limit), up_to(work, small));
    return taylor(work, small, coefficients, interval_wave(between, derivatives + work->order));
}

/* The kth derivative of atan is nowhere larger than (k - 1)!. */
static model small_arctangent(modeller *work, model small)
{
    onag_context *ctx = work->ctx;
    object_list *coefficients = list_new(ctx);
    for (ulong i = 0; i < work->order; i++) {
        list_push(ctx, coefficients,
                  i % 2 == 0 ? num_zero(ctx) : num_from_ratio(ctx, i % 4 == 1 ? 1 : -1, i));
    }
    list_push(ctx, coefficients, num_from_ratio(ctx, 1, work->order));
    return taylor(work, small, coefficients,
                  interval_hull(interval_of_long(-1), interval_of_long(1)));
}

static model model_atan(modeller *work, model x)
{
    onag_context *ctx = work->ctx;
    model small;
    const onag_number *limit = exact_limit(work, &small, x);
    if (limit != NULL) {
        const model below =
            model_add(work, model_long(work, 1), model_mul(work, model_constant(work, limit), x));
        return model_add(
            work, model_constant(work, real_atan(ctx, limit)),
            small_arctangent(work, model_mul(work, small, model_reciprocal(work, below))));
    }
    if (failed(ctx) || num_is_zero(x.parts->exponent) || interval_sign(x.parts->size) == 0) {
        return model_within(work, interval_atan(model_range(work, x)));
    }
    const onag_number *right_angle =
        num_mul(ctx, real_pi(ctx), num_from_ratio(ctx, model_sign(work, x), 2));
    return model_sub(work, model_constant(work, right_angle),
                     small_arctangent(work, model_reciprocal(work, x)));
}

/* ---- Terms ---- */

static model model_power(modeller *work, model x, model y)
{
    const onag_number *power = constant_in(work->ctx, y);
    if (power != NULL) {
        return real_power(work, x, power);
    }
    return x.count == 0 && model_sign(work, y) > 0
               ? no_parts
               : model_exp(work, model_mul(work, y, model_log(work, x)));
}

static model with_sign(modeller *work, model x, int sign)
{
    return sign < 0 ? model_sub(work, no_parts, x) : x;
}

model model_of(modeller *work, const onag_sequence *s, model index)
{
    onag_context *ctx = work->ctx;
    if (!stack_check(ctx)) {
        return no_parts;
    }
    if (s->operand == NULL) {
        return seq_is_constant(s) ? model_constant(work, s->number) : index;
    }
    const model x = model_of(work, s->operand, index);
    const model y = s->second != NULL ? model_of(work, s->second, index) : no_parts;
    if (failed(ctx)) {
        return no_parts;
    }
    switch (s->kind) {
    case SEQUENCE_NEG:
        return with_sign(work, x, DOWN);
    case SEQUENCE_FLOOR:
        return seq_is_integral(ctx, s->operand) ? x : model_floor(work, x);
    case SEQUENCE_CEIL:
        return with_sign(work, model_floor(work, with_sign(work, x, DOWN)), DOWN);
    case SEQUENCE_LOG:
        return model_log(work, x);
    case SEQUENCE_ABS:
        return with_sign(work, x, model_sign(work, x));
    case SEQUENCE_FACTORIAL:
        return model_factorial(work, x);
    case SEQUENCE_SIN:
    case SEQUENCE_COS:
        return model_wave(work, x, s->kind == SEQUENCE_COS);
    case SEQUENCE_ATAN:
        return model_atan(work, x);
    case SEQUENCE_MIN:
    case SEQUENCE_MAX:
        return (model_sign(work, model_sub(work, x, y)) > 0) == (s->kind == SEQUENCE_MAX) ? x : y;
    case SEQUENCE_ADD:
        return model_add(work, x, y);
    case SEQUENCE_SUB:
        return model_sub(work, x, y);
    case SEQUENCE_MUL:
        return model_mul(work, x, y);
    case SEQUENCE_DIV:
        return model_mul(work, x, model_reciprocal(work, y));
    case SEQUENCE_POW:
        return model_power(work, x, y);
    case SEQUENCE_ROOT: {
        const int sign = model_sign(work, x);
        return with_sign(
            work, model_power(work, with_sign(work, x, sign), model_reciprocal(work, y)), sign);
    }
    case SEQUENCE_BINOMIAL:
        return model_binomial(work, x, y);
    case SEQUENCE_SUM:
    case SEQUENCE_PRODUCT:
        return model_of_partial(work, s, x, y);
    default:
        return refuse(work, "a recurrence, other than under monotone operations");
    }
}
