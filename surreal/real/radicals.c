/* Square roots and higher ones, with what can be taken from under the sign. */
#include "surreal/real/calcium.h"

#include "base/budget.h"
#include "base/primes.h"
#include "surreal/polynomial/lattice.h"
#include "surreal/real/tower.h"

enum {
    MAX_RADICAL_DEGREE = 60,
    MAX_FACTORED_BITS = 256,
    TRIAL_DIVISION_BITS = 14, /* FLINT tries at least the primes of this length */
};

static bool take_exact_root(fmpz_t out, const fmpz_t n, slong k)
{
    fmpz_t back;
    fmpz_init(back);
    fmpz_root(out, n, k);
    fmpz_pow_ui(back, out, (ulong)k);
    const bool is_exact = fmpz_equal(back, n);
    fmpz_clear(back);
    return is_exact;
}

/* The kth root of a positive rational if that is rational too, else NULL. */
static const onag_number *exact_root(onag_context *ctx, const fmpq *q, slong k)
{
    fmpq_t root;
    fmpq_init(root);
    const bool is_exact = take_exact_root(fmpq_numref(root), fmpq_numref(q), k) &&
                          take_exact_root(fmpq_denref(root), fmpq_denref(q), k);
    const onag_number *result = is_exact ? num_from_fmpq(ctx, root) : NULL;
    fmpq_clear(root);
    return result;
}

/* The largest positive factor whose kth power divides x, as a polynomial in its constants. */
static const onag_number *power_within(onag_context *ctx, const onag_number *x, slong k)
{
    const onag_number *base = num_one(ctx);
    const lattice_factors factors =
        lattice_factor(ctx, terms_single(ctx, x, num_zero(ctx)), FACTOR_SQUAREFREE);
    for (size_t i = 0; i < factors.count; i++) {
        base = num_mul(ctx, base,
                       real_pow(ctx, factors.bases[i]->items[0].coefficient,
                                num_from_long(ctx, factors.powers[i] / k)));
    }
    return num_abs(ctx, base);
}

/* ---- Square roots ---- */

/* A positive real as outside^2 * inside. */
typedef struct surd {
    const onag_number *outside;
    const onag_number *inside;
} surd;

static void multiply_surd(onag_context *ctx, surd *s, const onag_number *base, slong power)
{
    const slong odd = power % 2 != 0;
    s->outside =
        num_mul(ctx, s->outside, real_pow(ctx, base, num_from_long(ctx, (power - odd) / 2)));
    s->inside = odd ? num_mul(ctx, s->inside, base) : s->inside;
}

/* Multiplies by |n|^sign. True if what goes inside is an integer that FLINT factors with no search:
 * by trial division, and then as one word or one prime. */
static bool multiply_by_integer(onag_context *ctx, surd *s, const fmpz_t n, slong sign)
{
    fmpz_factor_t factors;
    fmpz_t large;
    fmpz_factor_init(factors);
    fmpz_init_set_ui(large, 1);
    integer_easy_factors(ctx, factors, n);
    for (slong i = 0; i < factors->num; i++) {
        multiply_surd(ctx, s, num_from_fmpz(ctx, factors->p + i), sign * (slong)factors->exp[i]);
        if (factors->exp[i] % 2 == 1 && fmpz_bits(factors->p + i) > TRIAL_DIVISION_BITS) {
            fmpz_mul(large, large, factors->p + i);
        }
    }
    const bool is_plain = fmpz_abs_fits_ui(large) ||
                          (fmpz_bits(large) <= MAX_FACTORED_BITS && fmpz_is_probabprime(large));
    fmpz_clear(large);
    fmpz_factor_clear(factors);
    return is_plain;
}

static const onag_number *root_as_written(onag_context *ctx, const onag_number *x)
{
    return real_constant(ctx, CA_Pow, x, num_from_ratio(ctx, 1, 2));
}

static const onag_number *in_number_field(onag_context *ctx, const qqbar_t x)
{
    ca_ptr value = calcium_value(ctx, NULL);
    if (value != NULL) {
        ca_set_qqbar(value, x, calcium_of(ctx));
    }
    return real_from_calcium(ctx, value);
}

static const onag_number *square_root_of_rational(onag_context *ctx, const onag_number *x)
{
    const fmpq *q = &x->rational;
    const onag_number *root = exact_root(ctx, q, 2);
    if (root != NULL || fmpq_height_bits(q) > MAX_FACTORED_BITS) {
        return root != NULL ? root : root_as_written(ctx, x);
    }
    const onag_number *below = num_from_fmpz(ctx, fmpq_denref(q));
    const onag_number *whole = num_mul(ctx, num_from_fmpz(ctx, fmpq_numref(q)), below);
    surd s = {num_div(ctx, num_one(ctx), below), num_one(ctx)};
    if (failed(ctx) || !multiply_by_integer(ctx, &s, fmpq_numref(&whole->rational), 1) ||
        failed(ctx)) {
        return num_mul(ctx, s.outside, root_as_written(ctx, s.inside));
    }
    qqbar_t algebraic;
    qqbar_init(algebraic);
    qqbar_fmpq_root_ui(algebraic, &s.inside->rational, 2);
    root = in_number_field(ctx, algebraic);
    qqbar_clear(algebraic);
    return num_mul(ctx, s.outside, root);
}

/* The root of an exp or of a power is one too. */
static void multiply_by_factor(onag_context *ctx, surd *s, ca_srcptr factor, slong power)
{
    const onag_number *base = real_from_copy(ctx, factor);
    ca_ext_ptr constant = ca_is_gen_as_ext(factor, calcium_of(ctx));
    if (failed(ctx)) {
        return;
    }
    if (num_is_rational(base)) {
        s->inside = real_sign(base) < 0 ? num_neg(ctx, s->inside) : s->inside;
        multiply_by_integer(ctx, s, fmpq_numref(&base->rational), power);
        multiply_by_integer(ctx, s, fmpq_denref(&base->rational), -power);
    } else if (constant != NULL &&
               (CA_EXT_HEAD(constant) == CA_Exp || CA_EXT_HEAD(constant) == CA_Pow)) {
        const constant_recipe recipe = real_recipe(ctx, real_from_extension(ctx, constant));
        const onag_number *half = num_from_ratio(ctx, power, 2);
        s->outside =
            num_mul(ctx, s->outside,
                    recipe.kind == CONSTANT_EXP
                        ? real_exp(ctx, num_mul(ctx, recipe.first, half))
                        : power_as_written(ctx, recipe.first, num_mul(ctx, recipe.second, half)));
    } else {
        multiply_surd(ctx, s, base, power);
    }
}

static const onag_number *square_root(onag_context *ctx, const onag_number *x)
{
    if (!stack_check(ctx) || num_is_rational(x)) {
        return failed(ctx) ? NULL : square_root_of_rational(ctx, x);
    }
    ca_ctx_struct *calcium = calcium_of(ctx);
    surd s = {num_one(ctx), x};
    if (has_safe_gcds(x->irrational->value, NULL, calcium)) {
        /* The factors lie in the field of x, which keeps that cached. */
        ca_factor_t factors;
        ca_factor_init(factors, calcium);
        ca_factor(factors, x->irrational->value, CA_FACTOR_POLY_SQF | CA_FACTOR_ZZ_NONE, calcium);
        s.inside = num_one(ctx);
        for (slong i = 0; i < factors->length; i++) {
            multiply_by_factor(ctx, &s, factors->base + i,
                               fmpz_get_si(CA_FMPQ_NUMREF(factors->exp + i)));
        }
        ca_factor_clear(factors, calcium);
    }
    if (failed(ctx)) {
        return NULL;
    }
    const onag_number *root = num_is_rational(s.inside) ? square_root_of_rational(ctx, s.inside)
                                                        : denested_root(ctx, s.inside, 2);
    return num_mul(ctx, num_abs(ctx, s.outside),
                   root != NULL ? root : root_as_written(ctx, s.inside));
}

const onag_number *real_from_qqbar(onag_context *ctx, const qqbar_t x)
{
    if (qqbar_degree(x) != 2) {
        return in_number_field(ctx, x);
    }
    /* x is middle + or - sqrt(middle^2 - product), for the product of the two conjugates. */
    const onag_number *leading = num_from_fmpz(ctx, QQBAR_COEFFS(x) + 2);
    const onag_number *product = num_div(ctx, num_from_fmpz(ctx, QQBAR_COEFFS(x)), leading);
    const onag_number *middle = num_div(ctx, num_from_fmpz(ctx, QQBAR_COEFFS(x) + 1),
                                        num_mul(ctx, leading, num_from_long(ctx, -2)));
    const onag_number *root = square_root(ctx, num_sub(ctx, num_mul(ctx, middle, middle), product));
    if (failed(ctx)) {
        return NULL;
    }
    qqbar_t offset;
    qqbar_init(offset);
    qqbar_sub_fmpq(offset, x, &middle->rational);
    const bool is_above = qqbar_sgn_re(offset) > 0;
    qqbar_clear(offset);
    return is_above ? num_add(ctx, middle, root) : num_sub(ctx, middle, root);
}

/* ---- Any degree ---- */

const onag_number *positive_root(onag_context *ctx, const onag_number *x, const fmpz_t degree)
{
    const slong k = fmpz_fits_si(degree) ? fmpz_get_si(degree) : WORD_MAX;
    const onag_number *root =
        num_is_rational(x) && k < WORD_MAX ? exact_root(ctx, &x->rational, k) : NULL;
    if (root != NULL || !is_small_argument(ctx, x)) {
        return root;
    }
    if (tower_root_of(x) != NULL) {
        return tower_radical(ctx, x, degree);
    }
    root = !num_is_rational(x) ? denested_root(ctx, x, k) : NULL;
    if (root != NULL || failed(ctx)) {
        return root;
    }
    if (k <= MAX_RADICAL_DEGREE && !real_is_written_algebraic(ctx, x) &&
        has_safe_gcds(x->irrational->value, NULL, calcium_of(ctx))) {
        const onag_number *outside = power_within(ctx, x, k);
        if (!failed(ctx) && !num_is_one(outside)) {
            return num_mul(
                ctx, outside,
                positive_root(ctx, num_div(ctx, x, real_pow(ctx, outside, num_from_long(ctx, k))),
                              degree));
        }
    }
    if (k == 2) {
        return square_root(ctx, x);
    }
    if (!num_is_rational(x) || fmpq_height_bits(&x->rational) > MAX_FACTORED_BITS ||
        k > MAX_RADICAL_DEGREE) {
        return power_as_written(ctx, x, real_div(ctx, num_one(ctx), num_from_fmpz(ctx, degree)));
    }
    /* In a number field, where each value is held one way. */
    qqbar_t algebraic;
    qqbar_init(algebraic);
    qqbar_fmpq_root_ui(algebraic, &x->rational, (ulong)k);
    root = real_from_qqbar(ctx, algebraic);
    qqbar_clear(algebraic);
    return root;
}
