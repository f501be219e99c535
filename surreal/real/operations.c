/* Arithmetic, order and rounding of reals. Calcium is a complex field that reports no domain
 * errors, so callers check domains first. */
#include "surreal/real/calcium.h"

#include "base/budget.h"
#include "surreal/field/storage.h"
#include "surreal/real/tower.h"

#include <math.h>

enum { GUARD_BITS = 64, MAX_CONJUGATIONS = 5, MAX_INVERSE_STEPS = 500000000 };

typedef void rational_operation(fmpq_t out, const fmpq_t x, const fmpq_t y);
typedef void calcium_operation(ca_t out, const ca_t x, const ca_t y, ca_ctx_t calcium);
typedef const onag_number *tower_operation(onag_context *ctx, const onag_number *x,
                                           const onag_number *y);

/* As ca_div, but without its test for zero, since every real has a proved sign. */
static void divide(ca_t out, const ca_t x, const ca_t y, ca_ctx_t calcium)
{
    ca_field_srcptr field = CA_FIELD(y, calcium);
    if (!CA_FIELD_IS_GENERIC(field)) {
        ca_div(out, x, y, calcium);
    } else if (CA_FIELD(x, calcium) == field) {
        _ca_make_field_element(out, field, calcium);
        fmpz_mpoly_q_div(CA_MPOLY_Q(out), CA_MPOLY_Q(x), CA_MPOLY_Q(y),
                         CA_FIELD_MCTX(field, calcium));
        _ca_mpoly_q_reduce_ideal(CA_MPOLY_Q(out), field, calcium);
        _ca_mpoly_q_simplify_fraction_ideal(CA_MPOLY_Q(out), field, calcium);
    } else {
        ca_inv_no_division_by_zero(out, y, calcium);
        ca_mul(out, x, out, calcium);
    }
}

static bool has_terms(ca_srcptr x, bool is_below)
{
    return CA_FIELD_IS_GENERIC(CA_FIELD(x, NULL)) &&
           (is_below ? fmpz_mpoly_q_denref(CA_MPOLY_Q(x)) : fmpz_mpoly_q_numref(CA_MPOLY_Q(x)))
                   ->length > 1;
}

/* Past the quadratic fields, an inverse is put together from residues, in quadratic time. */
static bool is_slow_to_invert(ca_srcptr y)
{
    ca_field_srcptr field = CA_FIELD(y, NULL);
    if (!CA_FIELD_IS_NF(field) || qqbar_degree(CA_FIELD_NF_QQBAR(field)) == 2) {
        return false;
    }
    const fmpq_poly_struct *p = NF_ELEM(CA_NF_ELEM(y));
    const double degree = (double)qqbar_degree(CA_FIELD_NF_QQBAR(field));
    const double words = degree * (double)_fmpz_vec_max_limbs(p->coeffs, p->length);
    return !_fmpz_vec_is_zero(p->coeffs, p->length - 1) &&
           degree * words * words > MAX_INVERSE_STEPS;
}

static bool can_combine(onag_context *ctx, ca_srcptr x, ca_srcptr y, bool divides)
{
    ca_ctx_struct *calcium = calcium_of(ctx);
    /* Only a sum below the line leads to a gcd of polynomials. */
    const bool takes_gcd =
        has_terms(x, true) || has_terms(y, true) || (divides && has_terms(y, false));
    if ((takes_gcd && !has_safe_gcds(x, y, calcium)) || (divides && is_slow_to_invert(y))) {
        fail(ctx, field_of(ctx)->attempts > 0 ? ONAG_UNDECIDED : ONAG_LIMIT,
             "past the size limit of a quotient of irrational reals");
    }
    return !failed(ctx);
}

static const onag_number *in_calcium(onag_context *ctx, calcium_operation *operation,
                                     const onag_number *x, const onag_number *y)
{
    const size_t mark = pool_mark(ctx);
    ca_ptr first = calcium_value(ctx, x);
    ca_ptr second = calcium_value(ctx, y);
    ca_ptr result = calcium_value(ctx, NULL);
    if (result != NULL && can_combine(ctx, first, second, operation == divide)) {
        operation(result, first, second, calcium_of(ctx));
    }
    return pool_keep(ctx, mark, real_from_calcium(ctx, result));
}

/* An upper bound on the bits of either part of a sum, a product or a quotient. */
static double result_bits(rational_operation *operation, const fmpq *x, const fmpq *y)
{
    const double first = (double)fmpq_height_bits(x);
    const double second = (double)fmpq_height_bits(y);
    const bool adds_integers =
        operation == fmpq_add && fmpz_is_one(fmpq_denref(x)) && fmpz_is_one(fmpq_denref(y));
    return adds_integers ? fmax(first, second) + 1 : first + second;
}

static const onag_number *combine(onag_context *ctx, rational_operation *on_rationals,
                                  calcium_operation *on_others, tower_operation *in_tower,
                                  const onag_number *x, const onag_number *y)
{
    if (tower_root_of(x) != NULL || tower_root_of(y) != NULL) {
        const size_t mark = pool_mark(ctx);
        return stack_check(ctx) ? pool_keep(ctx, mark, in_tower(ctx, x, y)) : NULL;
    }
    if (!num_is_rational(x) || !num_is_rational(y)) {
        return in_calcium(ctx, on_others, x, y);
    }
    const fmpq *a = &x->rational;
    const fmpq *b = &y->rational;
    if (rational_bytes(a) + rational_bytes(b) != 0 &&
        !(budget_poll(ctx) && integer_fits(ctx, result_bits(on_rationals, a, b)))) {
        return NULL;
    }
    onag_number *result = rational_draft(ctx);
    if (result == NULL) {
        return NULL;
    }
    on_rationals(&result->rational, a, b);
    return rational_seal(ctx, result);
}

const onag_number *real_add(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    return combine(ctx, fmpq_add, ca_add, tower_add, x, y);
}

const onag_number *real_mul(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    return combine(ctx, fmpq_mul, ca_mul, tower_mul, x, y);
}

const onag_number *real_div(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    /* Calcium would leave square roots below the line, where they make every later result swell. */
    for (int step = 0; step < MAX_CONJUGATIONS; step++) {
        const onag_number *other = real_conjugate(ctx, y);
        if (real_sign(other) == 0) {
            break;
        }
        x = real_mul(ctx, x, other);
        y = real_mul(ctx, y, other);
    }
    return combine(ctx, fmpq_div, divide, tower_div, x, y);
}

const onag_number *real_neg(onag_context *ctx, const onag_number *x)
{
    if (!num_is_rational(x)) {
        return real_mul(ctx, x, num_from_long(ctx, -1));
    }
    onag_number *result = rational_draft(ctx);
    if (result == NULL) {
        return NULL;
    }
    fmpq_neg(&result->rational, &x->rational);
    return rational_seal(ctx, result);
}

int real_sign(const onag_number *x)
{
    if (x == NULL) {
        return 0;
    }
    return num_is_rational(x) ? fmpq_sgn(&x->rational)
                              : arf_sgn(arb_midref(x->irrational->enclosure));
}

static void get_enclosure(arb_t out, const onag_number *x)
{
    if (num_is_rational(x)) {
        arb_set_fmpq(out, &x->rational, 2L * GUARD_BITS);
    } else {
        arb_set(out, x->irrational->enclosure);
    }
}

int real_compare(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (num_is_rational(x) && num_is_rational(y)) {
        const int order = fmpq_cmp(&x->rational, &y->rational);
        return (order > 0) - (order < 0);
    }
    if (failed(ctx) || real_identical(ctx, x, y)) {
        return 0;
    }
    arb_t first;
    arb_t second;
    arb_init(first);
    arb_init(second);
    get_enclosure(first, x);
    get_enclosure(second, y);
    int order = arb_gt(first, second) - arb_lt(first, second);
    arb_clear(second);
    arb_clear(first);
    if (order == 0) {
        const size_t mark = pool_mark(ctx);
        order = real_sign(real_add(ctx, x, real_neg(ctx, y)));
        pool_drain(ctx, mark);
    }
    return order;
}

const onag_number *real_pi(onag_context *ctx)
{
    ca_ptr value = calcium_value(ctx, NULL);
    if (value != NULL) {
        ca_pi(value, calcium_of(ctx));
    }
    return real_from_calcium(ctx, value);
}

/* Brackets x * 2^shift within less than 1, and gives the floors of the two ends. */
static void bracket(onag_context *ctx, fmpz_t low, fmpz_t high, const onag_number *x,
                    unsigned long shift)
{
    arb_t box;
    arf_t end;
    arb_init(box);
    arf_init(end);
    arb_set(box, x->irrational->enclosure);
    const slong size = FLINT_MAX(arf_abs_bound_lt_2exp_si(arb_midref(box)), 0);
    const slong needed = FLINT_MIN(size, MAX_REAL_PRECISION) + (slong)shift + GUARD_BITS;
    for (slong precision = needed;
         mag_cmp_2exp_si(arb_radref(box), -(slong)shift - GUARD_BITS / 2) > 0 &&
         real_enclose(ctx, box, x, precision);) {
        precision *= 2;
    }
    if (!failed(ctx) && integer_fits(ctx, (double)size)) {
        arb_mul_2exp_si(box, box, (slong)shift);
        arb_get_lbound_arf(end, box, needed);
        arf_get_fmpz(low, end, ARF_RND_FLOOR);
        arb_get_ubound_arf(end, box, needed);
        arf_get_fmpz(high, end, ARF_RND_FLOOR);
    }
    arf_clear(end);
    arb_clear(box);
}

const onag_number *real_floor(onag_context *ctx, const onag_number *x, unsigned long shift)
{
    if (failed(ctx) || !integer_fits(ctx, (double)shift)) {
        return NULL;
    }
    fmpz_t low;
    fmpq_t high;
    fmpz_init(low);
    fmpq_init(high);
    if (num_is_rational(x)) {
        fmpz_mul_2exp(low, fmpq_numref(&x->rational), shift);
        fmpz_fdiv_q(low, low, fmpq_denref(&x->rational));
    } else {
        bracket(ctx, low, fmpq_numref(high), x, shift);
        if (!fmpz_equal(low, fmpq_numref(high))) {
            fmpq_div_2exp(high, high, shift);
            fmpz_add_ui(low, low, real_compare(ctx, x, num_from_fmpq(ctx, high)) >= 0);
        }
    }
    const onag_number *result = num_from_fmpz(ctx, low);
    fmpq_clear(high);
    fmpz_clear(low);
    return result;
}

/* An irrational lies strictly between two neighbouring dyadics with more bits than `out` has, and
 * rounds as their midpoint does. */
void real_to_mpfr(onag_context *ctx, mpfr_ptr out, const onag_number *x, mpfr_rnd_t rounding)
{
    if (!num_is_rational(x) && !failed(ctx)) {
        const slong size = FLINT_MAX(arf_abs_bound_lt_2exp_si(arb_midref(x->irrational->enclosure)),
                                     -2L * MAX_INTEGER_BITS);
        const slong shift = FLINT_MAX(mpfr_get_prec(out) + 4 - size, 0);
        const onag_number *unit = real_pow(ctx, num_from_long(ctx, 2), num_from_long(ctx, -shift));
        const onag_number *below = num_mul(ctx, real_floor(ctx, x, (unsigned long)shift), unit);
        x = num_equal(ctx, x, below)
                ? below
                : num_add(ctx, below, num_mul(ctx, unit, num_from_ratio(ctx, 1, 2)));
    }
    if (!failed(ctx) && integer_fits(ctx, (double)mpfr_get_prec(out))) {
        fmpq_get_mpfr(out, &x->rational, rounding);
    }
}
