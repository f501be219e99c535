/* Polynomials in the index of a sum. */
#include "surreal/sum/summand.h"

#include <flint/fmpq_poly.h>
#include <flint/fmpz_poly.h>
#include <flint/fmpz_poly_factor.h>

const polynomial *poly_linear(onag_context *ctx, const onag_number *c)
{
    return poly_binomial(ctx, num_one(ctx), num_neg(ctx, c));
}

const polynomial *poly_times(onag_context *ctx, const polynomial *p, const polynomial *q)
{
    if (poly_degree(p) + poly_degree(q) > 2L * MAX_SUMMAND_DEGREE) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d on the degree of a summand",
             MAX_SUMMAND_DEGREE);
    }
    return poly_add_product(ctx, NULL, p, q);
}

const polynomial *poly_power(onag_context *ctx, const polynomial *p, long n)
{
    const polynomial *power = poly_constant(ctx, num_one(ctx));
    for (long i = 0; i < n && !failed(ctx); i++) {
        power = poly_times(ctx, power, p);
    }
    return power;
}

const polynomial *poly_add_multiple(onag_context *ctx, const polynomial *p,
                                    const onag_number *factor, const polynomial *q)
{
    return poly_add_product(ctx, p, poly_constant(ctx, factor), q);
}

bool poly_has_only(const polynomial *p, bool (*is)(const onag_number *))
{
    for (long i = 0; i <= poly_degree(p); i++) {
        if (!is(p->items[i])) {
            return false;
        }
    }
    return p != NULL;
}

const onag_sequence *poly_as_term(onag_context *ctx, const polynomial *p)
{
    const onag_sequence *sum = seq_long(ctx, 0);
    for (long i = poly_degree(p); i >= 0; i--) {
        const onag_sequence *power = i > 0 ? seq_index_power(ctx, i) : seq_long(ctx, 1);
        sum = seq_plus(ctx, sum, seq_times(ctx, seq_constant(ctx, p->items[i]), power));
    }
    return sum;
}

object_list *poly_rational_factors(onag_context *ctx, const polynomial *p)
{
    object_list *factors = list_new(ctx);
    if (failed(ctx) || poly_degree(p) < 1) {
        return factors;
    }
    fmpq_poly_t given;
    fmpz_poly_t whole;
    fmpz_poly_factor_t found;
    fmpq_poly_init(given);
    fmpz_poly_init(whole);
    fmpz_poly_factor_init(found);
    for (long i = 0; i <= poly_degree(p); i++) {
        fmpq_poly_set_coeff_fmpq(given, i, &poly_at(ctx, p, i)->rational);
    }
    fmpq_poly_get_numerator(whole, given);
    fmpz_poly_factor(found, whole);
    for (slong i = 0; i < found->num; i++) {
        object_list *factor = list_new(ctx);
        for (slong k = 0; k < found->p[i].length; k++) {
            list_push(ctx, factor, num_from_fmpz(ctx, found->p[i].coeffs + k));
        }
        list_push(ctx, factors, failed(ctx) ? NULL : poly_monic(ctx, factor));
    }
    fmpz_poly_factor_clear(found);
    fmpz_poly_clear(whole);
    fmpq_poly_clear(given);
    return factors;
}
