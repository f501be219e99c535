/* Roots over the algebraic numbers. The real roots of a polynomial are those roots of its norm, a
 * polynomial over the integers, across which it changes sign. */
#include "surreal/real/calcium.h"

#include "base/budget.h"
#include "surreal/field/storage.h"
#include "surreal/real/tower.h"

enum {
    MAX_NORM_SIZE = 200000,
    RELATION_PRECISION = 2048,
    MAX_PRIMITIVE_TRIES = 8,
    MAX_DENESTED_DEGREE = 40,
    MAX_DENESTED_BITS = 256,
    MAX_DENESTED_BYTES = 4096,
    MAX_GUESSED_DEGREE = 8,
    MAX_GUESSED_BITS = 40,
    GUESS_PRECISION = 512,
};

/* x as a polynomial in `primitive`. The search is numerical, and what it finds is verified. */
static bool express(fmpq_poly_t out, const qqbar_t primitive, const qqbar_t x)
{
    return qqbar_express_in_field(out, primitive, x, RELATION_PRECISION, 0, RELATION_PRECISION);
}

static const onag_number *value_at(onag_context *ctx, const fmpq_poly_t p, const onag_number *x)
{
    object_list *coefficients = list_new(ctx);
    fmpq_t coefficient;
    fmpq_init(coefficient);
    for (slong i = 0; i < fmpq_poly_length(p); i++) {
        fmpq_poly_get_coeff_fmpq(coefficient, p, i);
        list_push(ctx, coefficients, num_from_fmpq(ctx, coefficient));
    }
    fmpq_clear(coefficient);
    return poly_value(ctx, coefficients, x);
}

const onag_number *denested_root(onag_context *ctx, const onag_number *x, slong k)
{
    ca_ctx_struct *calcium = calcium_of(ctx);
    ca_srcptr value = x->irrational->value;
    const onag_number *denested = NULL;
    qqbar_t radicand;
    qqbar_t root;
    fmpq_poly_t in_radicand;
    qqbar_init(radicand);
    qqbar_init(root);
    fmpq_poly_init(in_radicand);
    if (degree_as_written(value, MAX_DENESTED_DEGREE, calcium) <= MAX_DENESTED_DEGREE / k &&
        value_bytes(value, calcium) <= MAX_DENESTED_BYTES &&
        ca_get_qqbar(radicand, value, calcium) &&
        qqbar_height_bits(radicand) <= MAX_DENESTED_BITS) {
        qqbar_root_ui(root, radicand, (ulong)k);
        if (qqbar_degree(root) == qqbar_degree(radicand)) {
            denested = express(in_radicand, radicand, root) ? value_at(ctx, in_radicand, x)
                                                            : real_from_qqbar(ctx, root);
        }
    }
    fmpq_poly_clear(in_radicand);
    qqbar_clear(root);
    qqbar_clear(radicand);
    return denested;
}

/* Changes `primitive` so that its field holds x too. */
static void adjoin(onag_context *ctx, qqbar_t primitive, const qqbar_t x)
{
    fmpq_poly_t unused;
    qqbar_t old;
    fmpq_poly_init(unused);
    qqbar_init(old);
    qqbar_set(old, primitive);
    for (int tries = 0;
         tries < MAX_PRIMITIVE_TRIES &&
         !(express(unused, primitive, x) && express(unused, primitive, old)) &&
         qqbar_degree(old) * qqbar_degree(x) <= MAX_ALGEBRAIC_DEGREE && budget_poll(ctx);
         tries++) {
        qqbar_mul_si(primitive, x, tries + 1);
        qqbar_add(primitive, primitive, old);
    }
    qqbar_clear(old);
    fmpq_poly_clear(unused);
}

/* The norm has degree n*d, so it is interpolated from that many resultants and one more. */
static void interpolate_norm(onag_context *ctx, fmpz_poly_t norm,
                             const fmpq_poly_struct *coefficients, slong count,
                             const qqbar_t primitive)
{
    const slong points = (count - 1) * qqbar_degree(primitive) + 1;
    fmpq_poly_t minimal;
    fmpq_poly_t value;
    fmpq_poly_t sum;
    fmpq_poly_t basis;
    fmpq_t missing;
    fmpq_t known;
    fmpq_poly_init(minimal);
    fmpq_poly_init(value);
    fmpq_poly_init(sum);
    fmpq_poly_init(basis);
    fmpq_init(missing);
    fmpq_init(known);
    fmpq_poly_set_fmpz_poly(minimal, QQBAR_POLY(primitive));
    fmpq_poly_make_monic(minimal, minimal);
    fmpq_poly_one(basis);
    for (fmpz x = 0; x < points && budget_poll(ctx); x++) {
        fmpq_poly_zero(value);
        for (slong i = count; i-- > 0;) {
            fmpq_poly_scalar_mul_si(value, value, x);
            fmpq_poly_add(value, value, coefficients + i);
        }
        fmpq_poly_resultant(missing, minimal, value);
        fmpq_poly_evaluate_fmpz(known, sum, &x);
        fmpq_sub(missing, missing, known);
        fmpq_poly_scalar_mul_fmpq(value, basis, missing);
        fmpq_poly_add(sum, sum, value);
        /* The next binomial coefficient: 0 at the points so far, and 1 at the next. */
        fmpq_poly_set_si(value, -x);
        fmpq_poly_set_coeff_si(value, 1, 1);
        fmpq_poly_mul(basis, basis, value);
        fmpq_poly_scalar_div_si(basis, basis, x + 1);
    }
    fmpq_poly_get_numerator(norm, sum);
    fmpq_clear(known);
    fmpq_clear(missing);
    fmpq_poly_clear(basis);
    fmpq_poly_clear(sum);
    fmpq_poly_clear(value);
    fmpq_poly_clear(minimal);
}

/* False if a coefficient is not algebraic, or the norm would be large. */
static bool find_norm(onag_context *ctx, fmpz_poly_t norm, const polynomial *monic)
{
    const slong count = poly_degree(monic) + 1;
    fmpq_poly_struct *expressed = pool_array(ctx, (size_t)count, sizeof *expressed);
    if (expressed == NULL) {
        return false;
    }
    qqbar_ptr coefficients = _qqbar_vec_init(count + 1);
    qqbar_ptr primitive = coefficients + count;
    bool is_found = true;
    for (slong i = 0; i < count && is_found; i++) {
        ca_srcptr value = real_is_written_algebraic(ctx, monic->items[i])
                              ? calcium_value(ctx, monic->items[i])
                              : NULL;
        is_found = value != NULL && ca_get_qqbar(coefficients + i, value, calcium_of(ctx)) &&
                   (count - 1) * qqbar_degree(coefficients + i) <= MAX_ALGEBRAIC_DEGREE;
    }
    for (slong i = 0; i < count && is_found; i++) {
        adjoin(ctx, primitive, coefficients + i);
        is_found = (count - 1) * qqbar_degree(primitive) <= MAX_ALGEBRAIC_DEGREE;
    }
    for (slong i = 0; i < count; i++) {
        fmpq_poly_init(expressed + i);
        is_found = is_found && express(expressed + i, primitive, coefficients + i);
    }
    if (is_found) {
        interpolate_norm(ctx, norm, expressed, count, primitive);
    }
    for (slong i = 0; i < count; i++) {
        fmpq_poly_clear(expressed + i);
    }
    _qqbar_vec_clear(coefficients, count + 1);
    /* Isolating every complex root cannot be interrupted. */
    return is_found && !failed(ctx) &&
           FLINT_ABS(fmpz_poly_max_bits(norm)) * norm->length * norm->length <= MAX_NORM_SIZE;
}

/* The distinct real roots of an integer polynomial, ascending. */
static object_list *integer_roots(onag_context *ctx, const fmpz_poly_t p)
{
    object_list *roots = list_new(ctx);
    /* They come with the real ones first, descending, and repeated by multiplicity. */
    const slong degree = fmpz_poly_degree(p);
    qqbar_ptr all = _qqbar_vec_init(degree);
    qqbar_roots_fmpz_poly(all, p, 0);
    for (slong i = degree; i-- > 0;) {
        if (qqbar_is_real(all + i) && (i == 0 || !qqbar_equal(all + i, all + i - 1))) {
            list_push(ctx, roots, real_from_qqbar(ctx, all + i));
        }
    }
    _qqbar_vec_clear(all, degree);
    return roots;
}

/* A dyadic strictly between two reals, the first of which is the smaller. */
static const onag_number *separator(onag_context *ctx, const onag_number *low,
                                    const onag_number *high)
{
    for (unsigned long shift = 0; budget_poll(ctx); shift = 2 * shift + 1) {
        const onag_number *above = num_add(ctx, real_floor(ctx, low, shift), num_one(ctx));
        if (num_compare(ctx, above, real_floor(ctx, high, shift)) < 0) {
            return num_mul(
                ctx, above,
                real_pow(ctx, num_from_ratio(ctx, 1, 2), num_from_long(ctx, (long)shift)));
        }
    }
    return NULL;
}

/* A root of the tower as an algebraic number of low degree, if it is one: that is guessed from its
 * digits, and then proved to be a root in the same interval. */
static const onag_number *recognised(onag_context *ctx, const onag_number *x)
{
    const real_root *root = tower_root_of(x);
    acb_t box;
    qqbar_t guess;
    acb_init(box);
    qqbar_init(guess);
    const bool is_guessed =
        root != NULL && real_enclose(ctx, acb_realref(box), x, GUESS_PRECISION) &&
        qqbar_guess(guess, box, MAX_GUESSED_DEGREE, MAX_GUESSED_BITS, 0, GUESS_PRECISION) &&
        qqbar_is_real(guess);
    const onag_number *candidate = is_guessed ? real_from_qqbar(ctx, guess) : NULL;
    qqbar_clear(guess);
    acb_clear(box);
    if (candidate == NULL) {
        return x;
    }
    field_of(ctx)->attempts++;
    const bool is_root = num_compare(ctx, root->low, candidate) < 0 &&
                         num_compare(ctx, candidate, root->high) < 0 &&
                         num_is_zero(poly_value(ctx, root->defining, candidate));
    field_of(ctx)->attempts--;
    return proves(ctx, is_root) ? candidate : x;
}

static object_list *roots_by_intervals(onag_context *ctx, const polynomial *monic)
{
    const object_list *isolated = tower_roots(ctx, monic);
    object_list *roots = list_new(ctx);
    for (size_t i = 0; !failed(ctx) && i < isolated->count; i++) {
        list_push(ctx, roots, recognised(ctx, isolated->items[i]));
    }
    return failed(ctx) ? NULL : roots;
}

object_list *real_roots(onag_context *ctx, const polynomial *p)
{
    const polynomial *monic = poly_monic(ctx, p);
    fmpz_poly_t norm;
    fmpz_poly_init(norm);
    const object_list *candidates = find_norm(ctx, norm, monic) ? integer_roots(ctx, norm) : NULL;
    fmpz_poly_clear(norm);
    if (candidates == NULL) {
        return roots_by_intervals(ctx, monic);
    }
    object_list *roots = list_new(ctx);
    int before = poly_degree(monic) % 2 == 0 ? 1 : -1;
    for (size_t i = 0; !failed(ctx) && i < candidates->count; i++) {
        const int after = i + 1 == candidates->count
                              ? 1
                              : num_sign(ctx, poly_value(ctx, monic,
                                                         separator(ctx, candidates->items[i],
                                                                   candidates->items[i + 1])));
        if (after != before) {
            list_push(ctx, roots, candidates->items[i]);
        }
        before = after;
    }
    return failed(ctx) ? NULL : roots;
}
