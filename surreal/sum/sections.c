/* Every qth term of the series of log or exp, at a real argument. The mean of f(r*x) over the qth
 * roots r of 1 keeps just those terms, and the roots of -1 make them alternate. */
#include "surreal/real/direction.h"
#include "surreal/real/real.h"
#include "surreal/sum/reduction.h"

enum { MAX_SECTIONS = 12 };

/* The angle of the jth of the q roots of the sign of z. */
static const onag_number *angle_of_root(onag_context *ctx, const onag_number *z, long j, ulong q)
{
    return num_mul(ctx, real_pi(ctx), num_from_ratio(ctx, 2 * j + (real_sign(z) < 0), q));
}

/* z^k/(k + p/q) over k >= 0, from the real parts of log(1 - r*x)/(r*x)^p, where x^q is |z|. */
static const onag_number *section_of_log(onag_context *ctx, const onag_number *z,
                                         const onag_number *p, ulong q)
{
    const onag_number *x = num_root(ctx, num_abs(ctx, z), q);
    const onag_number *sum = num_zero(ctx);
    for (long j = 0; j < (long)q && !failed(ctx); j++) {
        const onag_number *angle = angle_of_root(ctx, z, j, q);
        const direction root = real_direction(ctx, angle);
        const direction power = real_direction(ctx, num_mul(ctx, p, angle));
        const onag_number *across = num_sub(ctx, num_one(ctx), num_mul(ctx, x, root.x));
        const onag_number *norm = num_add(ctx, num_add(ctx, across, across),
                                          num_sub(ctx, num_mul(ctx, x, x), num_one(ctx)));
        const onag_number *size = num_div(ctx, num_log(ctx, norm), num_from_long(ctx, 2));
        const onag_number *turn = real_atan(ctx, num_div(ctx, num_mul(ctx, x, root.y), across));
        sum = num_add(ctx, sum,
                      num_sub(ctx, num_mul(ctx, power.y, turn), num_mul(ctx, power.x, size)));
    }
    return num_div(ctx, sum, num_pow(ctx, x, p));
}

/* k^degree*z^k*q^(q*k)/(q*k)! over k >= 0. Applying y*d/dy to exp(y) multiplies its terms by q*k,
 * and gives exp(y) times Touchard's polynomials. */
static const onag_number *section_of_exp(onag_context *ctx, const onag_number *z, long degree,
                                         ulong q)
{
    const onag_number *parts = num_from_long(ctx, (long)q);
    const onag_number *x = num_mul(ctx, parts, num_root(ctx, num_abs(ctx, z), q));
    const polynomial *touchard = poly_constant(ctx, num_one(ctx));
    for (long i = 0; i < degree; i++) {
        touchard = poly_times(
            ctx, poly_linear(ctx, num_zero(ctx)),
            poly_add_multiple(ctx, touchard, num_one(ctx), poly_derivative(ctx, touchard)));
    }
    const onag_number *sum = num_zero(ctx);
    for (long j = 0; j < (long)q && !failed(ctx); j++) {
        const onag_number *angle = angle_of_root(ctx, z, j, q);
        const direction root = real_direction(ctx, angle);
        direction phase = real_direction(ctx, num_mul(ctx, x, root.y));
        const onag_number *size = num_exp(ctx, num_mul(ctx, x, root.x));
        for (long i = 0; i <= degree; i++) {
            sum = num_add(ctx, sum,
                          num_mul(ctx, poly_at(ctx, touchard, i), num_mul(ctx, size, phase.x)));
            phase = direction_add(ctx, phase, root);
            size = num_mul(ctx, size, x);
        }
    }
    return num_div(ctx, sum, num_pow(ctx, parts, num_from_long(ctx, degree + 1)));
}

/* Whether the rising factorials are those of 1/(q*k)!, by Gauss's multiplication formula. */
static bool is_inverse_factorial(onag_context *ctx, const onag_number *rising, ulong q)
{
    for (ulong i = 1; i <= q; i++) {
        rising = num_add(ctx, rising, num_omega_power(ctx, num_from_ratio(ctx, (long)i, q)));
    }
    return num_is_zero(rising);
}

const onag_number *sectioned_sum(onag_context *ctx, const summand *t, const basic_sum *basic)
{
    const ulong factors = num_term_count(t->rising);
    if (!num_is_real(t->ratio) || factors > MAX_SECTIONS) {
        return NULL;
    }
    if (factors > 0) {
        return basic->order == 0 && is_inverse_factorial(ctx, t->rising, factors)
                   ? num_sub(ctx, section_of_exp(ctx, t->ratio, basic->degree, factors),
                             num_from_long(ctx, basic->degree == 0))
                   : NULL;
    }
    const onag_number *c =
        basic->order == 1 && poly_degree(basic->pole) == 1 ? poly_at(ctx, basic->pole, 0) : NULL;
    if (c == NULL || fmpz_cmp_ui(fmpq_denref(&c->rational), MAX_SECTIONS) > 0) {
        return NULL;
    }
    return num_sub(ctx,
                   section_of_log(ctx, t->ratio, num_from_fmpz(ctx, fmpq_numref(&c->rational)),
                                  fmpz_get_ui(fmpq_denref(&c->rational))),
                   num_div(ctx, num_one(ctx), c));
}
