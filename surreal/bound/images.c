/* Where an operation takes a gap. Beside a centre, a distance is multiplied by the derivative
 * there. Otherwise the gap is a power of w, and its scale is what moves. */
#include "surreal/bound/bound.h"

#include "surreal/field/gonshor.h"

enum { MAX_BANDS = 1000 };

static const gap *power_of_omega(onag_context *ctx, const gap *scale)
{
    return gap_new(ctx, num_zero(ctx), UP, scale);
}

/* The image of the centre, and the distance times a number as large as the derivative. */
static const gap *near(onag_context *ctx, const onag_number *image, const gap *g,
                       const onag_number *derivative)
{
    return gap_add(ctx, gap_mul(ctx, gap_new(ctx, num_zero(ctx), g->sign, g->scale), derivative),
                   image);
}

/* ---- Powers ---- */

static int sign_around(onag_context *ctx, const gap *g)
{
    return -gap_side(ctx, num_zero(ctx), g);
}

/* For a real y. The numbers around a negative gap keep their sign if `is_odd`. */
static const gap *gap_to_power(onag_context *ctx, const gap *g, const onag_number *y, bool is_odd)
{
    if (sign_around(ctx, g) < 0) {
        const gap *size = gap_to_power(ctx, gap_neg(ctx, g), y, false);
        return is_odd ? gap_neg(ctx, size) : size;
    }
    term lead;
    if (!gap_leading(ctx, &lead, g)) {
        return failed(ctx) ? NULL : power_of_omega(ctx, gap_mul(ctx, g->scale, y));
    }
    return near(ctx, num_pow(ctx, g->centre, y), g,
                num_monomial(ctx, y, num_mul(ctx, lead.exponent, num_sub(ctx, y, num_one(ctx)))));
}

/* ---- exp and log ---- */

/* Above the real multiples of w^-m. */
static const gap *above_multiples(onag_context *ctx, long m)
{
    return power_of_omega(ctx, gap_beside(ctx, num_from_long(ctx, -m), UP));
}

static const onag_number *inverse_power(onag_context *ctx, long m)
{
    return num_omega_power(ctx, num_from_long(ctx, -m));
}

/* h takes d - m, for d between 0 and 1, to d/w^m; or, if d is at most a multiple of 1/w, to
 * (d + 1/w)/w^m. NULL if the gap is in none of these bands. */
static const gap *low_h(onag_context *ctx, const gap *g)
{
    for (long m = 0; m <= MAX_BANDS && !failed(ctx); m++) {
        if (gap_side(ctx, num_from_long(ctx, -m), g) == DOWN) {
            const gap *d = gap_add(ctx, g, num_from_long(ctx, m));
            const bool is_small = gap_compare(ctx, d, above_multiples(ctx, 1)) < 0;
            return gap_mul(ctx, is_small ? gap_add(ctx, d, inverse_power(ctx, 1)) : d,
                           inverse_power(ctx, m));
        }
    }
    return NULL;
}

static const gap *low_g(onag_context *ctx, const gap *g)
{
    for (long m = 0; m <= MAX_BANDS && !failed(ctx); m++) {
        if (gap_side(ctx, inverse_power(ctx, m + 1), g) == DOWN) {
            const gap *d = gap_mul(ctx, g, inverse_power(ctx, -m));
            const bool is_small = gap_compare(ctx, d, above_multiples(ctx, 1)) < 0;
            d = is_small ? gap_add(ctx, d, num_neg(ctx, inverse_power(ctx, 1))) : d;
            return gap_add(ctx, d, num_from_long(ctx, -m));
        }
    }
    return NULL;
}

/* Gonshor's g at a gap, or else its inverse h. Both are the identity between the multiples of 1/w
 * and the towers of w, and fix the gap of any tower. */
static const gap *gonshor_image(onag_context *ctx, const gap *g, bool is_inverse)
{
    if (failed(ctx) || gap_is_adjacent(g)) {
        return failed(ctx)
                   ? NULL
                   : gap_beside(ctx, (is_inverse ? gonshor_h : gonshor_g)(ctx, g->centre), g->sign);
    }
    const gap *below_reals = gap_new(ctx, num_zero(ctx), DOWN, gap_beside(ctx, num_zero(ctx), UP));
    const gap *below_bands = power_of_omega(ctx, below_reals);
    const gap *image = g;
    if (gap_compare(ctx, g, is_inverse ? below_reals : below_bands) == 0) {
        image = is_inverse ? below_bands : below_reals;
    } else if (gap_compare(ctx, g, above_multiples(ctx, 1)) < 0) {
        image = (is_inverse ? low_h : low_g)(ctx, g);
    } else if (!gap_is_fixed(g) && gap_compare(ctx, g, gap_of_tower(ctx, num_zero(ctx))) > 0) {
        image = NULL;
    }
    if (image == NULL) {
        fail(ctx, ONAG_UNSUPPORTED,
             "this bound needs Gonshor's g or h at a gap where they are not derived");
    }
    return image;
}

static const gap *gap_exp(onag_context *ctx, const gap *g)
{
    term lead;
    if (failed(ctx) || !num_leading(ctx, &lead, num_exp(ctx, g->centre))) {
        return NULL;
    }
    if (gap_side(ctx, num_zero(ctx), g->scale) == UP) {
        const onag_number *image = num_exp(ctx, g->centre);
        return near(ctx, image, g, image);
    }
    if (gap_compare(ctx, g->scale, gap_beside(ctx, num_zero(ctx), UP)) == 0) {
        return power_of_omega(ctx, gap_beside(ctx, lead.exponent, g->sign));
    }
    return power_of_omega(
        ctx, gap_new(ctx, lead.exponent, g->sign, gonshor_image(ctx, g->scale, false)));
}

static const gap *gap_log(onag_context *ctx, const gap *g)
{
    term lead;
    if (gap_leading(ctx, &lead, g)) {
        return near(ctx, num_log(ctx, g->centre), g,
                    num_omega_power(ctx, num_neg(ctx, lead.exponent)));
    }
    if (failed(ctx)) {
        return NULL;
    }
    const gap *e = g->scale;
    return gap_new(ctx, num_log(ctx, num_omega_power(ctx, e->centre)), e->sign,
                   gap_is_adjacent(e) ? gap_beside(ctx, num_zero(ctx), UP)
                                      : gonshor_image(ctx, e->scale, true));
}

/* c^t, for a positive c. For a real t, the leading term of c mostly decides, with no log. */
static const gap *power_to_gap(onag_context *ctx, const onag_sequence *s, const gap *g)
{
    const onag_number *c = s->operand->number;
    term lead;
    if (seq_is_omega(ctx, s->operand) || !num_leading(ctx, &lead, c)) {
        return power_of_omega(ctx, g);
    }
    if (seq_is_real(s->second) && !num_is_zero(lead.exponent)) {
        return power_of_omega(ctx, gap_mul(ctx, g, lead.exponent));
    }
    const int slope = seq_is_real(s->second) ? num_compare(ctx, lead.coefficient, num_one(ctx)) : 0;
    if (slope == 0) {
        return gap_exp(ctx, gap_mul(ctx, g, num_log(ctx, c)));
    }
    const int side = slope > 0 ? g->sign : -g->sign;
    return g->scale->sign == UP ? power_of_omega(ctx, gap_beside(ctx, num_zero(ctx), side))
                                : real_gap(ctx, num_pow(ctx, lead.coefficient, g->centre), side);
}

/* ---- Operations ---- */

static bool is_end_of_reals(onag_context *ctx, const gap *g)
{
    return num_is_real(g->centre) &&
           gap_compare(ctx, g->scale, gap_beside(ctx, num_zero(ctx), UP)) == 0;
}

/* Whether the constant makes the result the same for every operand. */
static bool absorbs(onag_context *ctx, const onag_sequence *s, const onag_number *c, bool is_first)
{
    if (s->kind == SEQUENCE_POW && is_first && num_equal(ctx, c, num_one(ctx))) {
        return true;
    }
    return s->kind >= SEQUENCE_MUL && s->kind <= SEQUENCE_POW && num_sign(ctx, c) == 0;
}

const gap *gap_image(onag_context *ctx, const onag_sequence *s, const gap *g)
{
    const bool is_first = seq_is_constant(s->operand);
    const onag_number *c = is_first            ? s->operand->number
                           : s->second != NULL ? s->second->number
                                               : NULL;
    const onag_number *minus_one = num_from_long(ctx, -1);
    switch (failed(ctx) || absorbs(ctx, s, c, is_first) ? SEQUENCE_CONSTANT : s->kind) {
    case SEQUENCE_NEG:
        return gap_neg(ctx, g);
    case SEQUENCE_ABS:
        return sign_around(ctx, g) < 0 ? gap_neg(ctx, g) : g;
    case SEQUENCE_LOG:
        if (sign_around(ctx, g) < 0) {
            break;
        }
        return gap_log(ctx, g);
    case SEQUENCE_FLOOR:
    case SEQUENCE_CEIL:
    case SEQUENCE_FACTORIAL:
        if (!is_end_of_reals(ctx, g)) {
            break;
        }
        return g;
    case SEQUENCE_ADD:
        return gap_add(ctx, g, c);
    case SEQUENCE_SUB:
        return is_first ? gap_add(ctx, gap_neg(ctx, g), c) : gap_add(ctx, g, num_neg(ctx, c));
    case SEQUENCE_MUL:
        return gap_mul(ctx, g, c);
    case SEQUENCE_DIV:
        return is_first ? gap_mul(ctx, gap_to_power(ctx, g, minus_one, true), c)
                        : gap_mul(ctx, g, num_div(ctx, num_one(ctx), c));
    case SEQUENCE_POW:
        if (is_first) {
            return power_to_gap(ctx, s, g);
        }
        return num_is_real(c)
                   ? gap_to_power(ctx, g, c,
                                  num_is_integer(c) && fmpz_is_odd(fmpq_numref(&c->rational)))
                   : gap_exp(ctx, gap_mul(ctx, gap_log(ctx, g), c));
    case SEQUENCE_ROOT:
        return gap_to_power(ctx, g, num_div(ctx, num_one(ctx), c), true);
    case SEQUENCE_VEBLEN:
        return gap_epsilon(ctx, g);
    default:
        break;
    }
    return refuse_bound(ctx, s, "its outermost operation is not strictly monotone").gap;
}

/* The distance of the coarser scale is what remains. */
static const gap *gap_sum(onag_context *ctx, const gap *g, const gap *h)
{
    const bool is_first = !failed(ctx) && gap_compare(ctx, g->scale, h->scale) >= 0;
    return failed(ctx) ? NULL : gap_add(ctx, is_first ? g : h, (is_first ? h : g)->centre);
}

const gap *gap_image_of_pair(onag_context *ctx, const onag_sequence *s, const gap *g, const gap *h)
{
    if (s->kind == SEQUENCE_ADD || s->kind == SEQUENCE_SUB) {
        return gap_sum(ctx, g, s->kind == SEQUENCE_ADD ? h : gap_neg(ctx, h));
    }
    if (s->kind == SEQUENCE_DIV) {
        h = gap_to_power(ctx, h, num_from_long(ctx, -1), true);
    } else if (s->kind != SEQUENCE_MUL) {
        return refuse_bound(ctx, s, "it has no expansion, and both its operands vary").gap;
    }
    term lead;
    const bool has_centre[2] = {gap_leading(ctx, &lead, g), gap_leading(ctx, &lead, h)};
    if (failed(ctx)) {
        return NULL;
    }
    if (has_centre[0] && has_centre[1]) {
        return gap_sum(ctx, gap_mul(ctx, g, h->centre), near(ctx, num_zero(ctx), h, g->centre));
    }
    if (has_centre[0] || has_centre[1]) {
        return has_centre[0] ? gap_mul(ctx, h, g->centre) : gap_mul(ctx, g, h->centre);
    }
    return gap_new(ctx, num_zero(ctx), g->sign * h->sign, gap_sum(ctx, g->scale, h->scale));
}
