/* sin, cos and atan of reals. To Calcium they are constants with no relations: its own rewriting by
 * complex exps can reach the quadratic sieve (calcium.h). The addition laws are in laws.c. */
#include "surreal/real/calcium.h"

#include "base/budget.h"
#include "surreal/real/direction.h"

#include <limits.h>

/* Calcium's search for relations between algebraic numbers of higher degree takes too long. */
enum { MAX_CYCLOTOMIC_DEGREE = 16 };

static bool has_low_degree(const fmpq *multiple_of_pi)
{
    const fmpz *parts = fmpq_denref(multiple_of_pi);
    return fmpz_bits(parts) <= CHAR_BIT &&
           n_euler_phi(2 * fmpz_get_ui(parts)) <= MAX_CYCLOTOMIC_DEGREE;
}

static direction algebraic_direction(onag_context *ctx, const fmpq *q)
{
    fmpz_t turn;
    fmpz_init(turn);
    fmpz_mul_2exp(turn, fmpq_denref(q), 1);
    fmpz_mod(turn, fmpq_numref(q), turn);
    qqbar_t part;
    qqbar_init(part);
    qqbar_cos_pi(part, fmpz_get_si(turn), fmpz_get_ui(fmpq_denref(q)));
    const onag_number *cosine = real_from_qqbar(ctx, part);
    qqbar_sin_pi(part, fmpz_get_si(turn), fmpz_get_ui(fmpq_denref(q)));
    const direction result = {cosine, real_from_qqbar(ctx, part)};
    qqbar_clear(part);
    fmpz_clear(turn);
    return result;
}

static direction normalised(onag_context *ctx, direction a)
{
    const onag_number *length =
        num_root(ctx, num_add(ctx, num_mul(ctx, a.x, a.x), num_mul(ctx, a.y, a.y)), 2);
    return (direction){num_div(ctx, a.x, length), num_div(ctx, a.y, length)};
}

/* q*atan(slope), for a whole or half q. An angle is halved by adding a unit step along the axis. */
static direction direction_of_atan_times(onag_context *ctx, const onag_number *slope,
                                         const onag_number *q)
{
    direction a = direction_of_slope(ctx, slope);
    if (!num_is_integer(q)) {
        a = normalised(ctx, a);
        a.x = num_add(ctx, a.x, num_one(ctx));
        q = num_add(ctx, q, q);
    }
    return direction_times(ctx, a, q);
}

/* Two directions that add up to an angle. */
typedef struct split_angle {
    direction of_atans;
    direction of_rest; /* with length 1 */
} split_angle;

static direction direction_as_written(onag_context *ctx, const onag_number *angle)
{
    if (!is_small_exponent(ctx, angle) || num_is_zero(angle)) {
        return direction_of_slope(ctx, angle);
    }
    const onag_number *size = num_abs(ctx, angle);
    return (direction){
        real_constant(ctx, CA_Cos, size, NULL),
        num_mul(ctx, num_from_long(ctx, real_sign(angle)), real_constant(ctx, CA_Sin, size, NULL))};
}

/* Quarter turns and a reflection leave an angle of at most pi/4, so each real has one name. */
static direction direction_of_pi_times(onag_context *ctx, const onag_number *q)
{
    if (has_low_degree(&q->rational)) {
        return algebraic_direction(ctx, &q->rational);
    }
    const onag_number *half = num_from_ratio(ctx, 1, 2);
    const onag_number *nearest =
        num_mul(ctx, half, num_floor(ctx, num_add(ctx, num_add(ctx, q, q), half)));
    const direction rest =
        direction_as_written(ctx, num_mul(ctx, num_sub(ctx, q, nearest), real_pi(ctx)));
    return failed(ctx) ? rest
                       : direction_add(ctx, algebraic_direction(ctx, &nearest->rational), rest);
}

/* Of the summands, each times a rational factor. Multiples of pi, and simple ones of atans, come
 * out. */
static split_angle split_summands(onag_context *ctx, term_span summands, const onag_number *factor)
{
    const direction none = direction_of_slope(ctx, num_zero(ctx));
    split_angle split = {none, none};
    const onag_number *rest = num_zero(ctx);
    for (size_t i = 0; i < summands.count; i++) {
        const onag_number *q = num_mul(ctx, summands.items[i].coefficient, factor);
        const lone_power lone = as_lone_power(ctx, summands.items[i].exponent);
        const bool is_simple = !failed(ctx) && num_is_one(lone.power);
        if (is_simple && lone.recipe.kind == CONSTANT_PI) {
            split.of_rest = direction_of_pi_times(ctx, q);
        } else if (is_simple && lone.recipe.kind == CONSTANT_ATAN &&
                   num_is_integer(num_add(ctx, q, q)) &&
                   num_compare(ctx, num_abs(ctx, q), num_from_long(ctx, MAX_ANGLE_MULTIPLE / 2)) <=
                       0) {
            split.of_atans = direction_add(ctx, split.of_atans,
                                           direction_of_atan_times(ctx, lone.recipe.first, q));
        } else {
            rest = num_add(ctx, rest, num_mul(ctx, q, summands.items[i].exponent));
        }
    }
    split.of_rest = direction_add(ctx, split.of_rest, direction_as_written(ctx, rest));
    return split;
}

direction real_direction(onag_context *ctx, const onag_number *angle)
{
    if (failed(ctx) || num_is_rational(angle)) {
        return direction_as_written(ctx, angle);
    }
    calcium_value(ctx, angle); /* refuses a real of the tower */
    const split_angle split =
        split_summands(ctx, span_of_list(real_summands(ctx, angle)), num_one(ctx));
    return direction_add(ctx, normalised(ctx, split.of_atans), split.of_rest);
}

const onag_number *real_other_leg(onag_context *ctx, const onag_number *x)
{
    const term_span summands = span_of_list(real_summands(ctx, x));
    const bool is_lone =
        summands.count == 1 && num_is_one(num_abs(ctx, summands.items[0].coefficient));
    const lone_power lone = as_lone_power(ctx, is_lone ? summands.items[0].exponent : num_one(ctx));
    if (num_is_one(lone.power) && is_sine_or_cosine(lone.recipe)) {
        const direction both = direction_as_written(ctx, lone.recipe.first);
        return num_abs(ctx, lone.recipe.kind == CONSTANT_SIN ? both.x : both.y);
    }
    return num_root(ctx, num_sub(ctx, num_one(ctx), num_mul(ctx, x, x)), 2);
}

/* The acute angle whose tangent is x, if x is written as the size of a tangent or a cotangent; else
 * NULL. */
static const onag_number *angle_as_written(onag_context *ctx, const onag_number *x)
{
    const term_span summands = span_of_list(real_summands(ctx, x));
    const term_span factors =
        span_of_list(summands.count == 1 ? real_factors(ctx, summands.items[0].exponent) : NULL);
    if (factors.count != 2) {
        return NULL;
    }
    const constant_recipe recipe = real_recipe(ctx, factors.items[0].coefficient);
    if (!is_sine_or_cosine(recipe)) {
        return NULL;
    }
    const direction both = direction_as_written(ctx, recipe.first);
    const onag_number *tangent = num_abs(ctx, num_div(ctx, both.y, both.x));
    const onag_number *pi = real_pi(ctx);
    const onag_number *half = num_from_ratio(ctx, 1, 2);
    const onag_number *turns = num_floor(ctx, num_add(ctx, num_div(ctx, recipe.first, pi), half));
    const onag_number *acute = num_abs(ctx, num_sub(ctx, recipe.first, num_mul(ctx, turns, pi)));
    if (!failed(ctx) && real_identical(ctx, x, tangent)) {
        return acute;
    }
    return num_is_one(num_mul(ctx, x, tangent)) ? num_sub(ctx, num_mul(ctx, half, pi), acute)
                                                : NULL;
}

const onag_number *real_atan(onag_context *ctx, const onag_number *x)
{
    if (!is_small_argument(ctx, x) || num_is_zero(x)) {
        return failed(ctx) ? NULL : x;
    }
    if (real_sign(x) < 0) {
        return num_neg(ctx, real_atan(ctx, num_neg(ctx, x)));
    }
    const onag_number *written = angle_as_written(ctx, x);
    if (written != NULL) {
        return written;
    }
    const onag_number *angle = real_constant(ctx, CA_Atan, x, NULL);
    /* A short fraction in disguise is unmasked, by the law below. */
    const onag_number *turns = num_div(ctx, angle, real_pi(ctx));
    return num_is_rational(turns) ? num_mul(ctx, turns, real_pi(ctx)) : angle;
}

/* Of a multiple of x in which its atans have whole factors, if it has any, and that is small. */
static bool split_multiple(onag_context *ctx, split_angle *out, const onag_number *x)
{
    const term_span summands = span_of_list(stack_check(ctx) ? real_summands(ctx, x) : NULL);
    fmpq_t content;
    fmpq_init(content);
    for (size_t i = 0; i < summands.count; i++) {
        const lone_power lone = as_lone_power(ctx, summands.items[i].exponent);
        if (num_is_one(lone.power) && lone.recipe.kind == CONSTANT_ATAN) {
            fmpq_gcd(content, content, &summands.items[i].coefficient->rational);
        }
    }
    const onag_number *unit = num_from_fmpq(ctx, content);
    fmpq_clear(content);
    if (failed(ctx) || num_is_zero(unit)) {
        return false;
    }
    arb_t size;
    arb_init(size);
    real_enclose(ctx, size, x, START_PRECISION);
    arb_mul_fmpz(size, size, fmpq_denref(&unit->rational), START_PRECISION);
    arb_div_fmpz(size, size, fmpq_numref(&unit->rational), START_PRECISION);
    const bool is_small = arb_contains_zero(size) && mag_cmp_2exp_si(arb_radref(size), 0) < 0;
    arb_clear(size);
    if (is_small) {
        *out = split_summands(ctx, summands, num_div(ctx, num_one(ctx), unit));
    }
    return is_small;
}

/* A small angle is zero if its sine is. */
bool atans_prove_zero(onag_context *ctx, const onag_number *x)
{
    calcium_state *state = calcium_state_of(ctx);
    if (state->is_applying_laws) {
        return false;
    }
    /* Taking x apart makes its atans again, and one may be a fraction in disguise. */
    state->is_applying_laws = true;
    split_angle split;
    const bool has_atans = split_multiple(ctx, &split, x);
    state->is_applying_laws = false;
    return proves(ctx,
                  has_atans && num_is_zero(direction_add(ctx, split.of_atans, split.of_rest).y));
}
