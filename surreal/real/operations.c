/* Arithmetic, order and rounding of reals. Calcium is a complex field that reports no domain
 * errors, so callers check domains first. */
#include "surreal/real/calcium.h"

#include "base/budget.h"
#include "surreal/field/storage.h"
#include "surreal/polynomial/lattice.h"
#include "surreal/real/tower.h"

#include <math.h>

enum {
    GUARD_BITS = 64,
    MAX_RADICAL_DEGREE = 60,
    MAX_FUNCTION_BITS = 1 << 16,
    MAX_EXP_BITS = 24,
    MAX_CONJUGATIONS = 5,
    MAX_FACTORED_BITS = 256,
    LONG_POWER_BITS = 8
};

typedef void rational_operation(fmpq_t out, const fmpq_t x, const fmpq_t y);
typedef void calcium_operation(ca_t out, const ca_t x, const ca_t y, ca_ctx_t calcium);
typedef const onag_number *tower_operation(onag_context *ctx, const onag_number *x,
                                           const onag_number *y);
typedef void calcium_function(ca_t out, const ca_t x, ca_ctx_t calcium);

static const onag_number *in_calcium(onag_context *ctx, calcium_operation *operation,
                                     const onag_number *x, const onag_number *y)
{
    const size_t mark = pool_mark(ctx);
    ca_ptr first = calcium_value(ctx, x);
    ca_ptr second = calcium_value(ctx, y);
    ca_ptr result = calcium_value(ctx, NULL);
    if (result != NULL) {
        operation(result, first, second, calcium_of(ctx));
    }
    return pool_keep(ctx, mark, real_from_calcium(ctx, result));
}

static const onag_number *apply(onag_context *ctx, calcium_function *function, const onag_number *x)
{
    const size_t mark = pool_mark(ctx);
    ca_ptr argument = calcium_value(ctx, x);
    ca_ptr result = calcium_value(ctx, NULL);
    if (result != NULL) {
        function(result, argument, calcium_of(ctx));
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
    return combine(ctx, fmpq_div, ca_div, tower_div, x, y);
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

/* Calcium factors rational arguments, and looks for relations among them. */
static bool is_small_argument(onag_context *ctx, const onag_number *x)
{
    if (num_is_rational(x) && fmpq_height_bits(&x->rational) > MAX_FUNCTION_BITS) {
        fail(ctx, ONAG_LIMIT,
             "past the limit of %d bits on the argument of an irrational root, power, exp or log",
             MAX_FUNCTION_BITS);
    }
    return !failed(ctx);
}

/* Calcium turns exp(n*log(2)) into an integer, whatever n is. */
static bool is_small_exponent(onag_context *ctx, const onag_number *x)
{
    if (num_compare(ctx, num_abs(ctx, x), num_from_long(ctx, 1L << MAX_EXP_BITS)) > 0) {
        fail(ctx, ONAG_LIMIT, "past the size limit of a real: exp(x) needs |x| <= 2^%d",
             MAX_EXP_BITS);
    }
    return is_small_argument(ctx, x);
}

const onag_number *real_exp(onag_context *ctx, const onag_number *x)
{
    if (num_is_zero(x)) {
        return num_one(ctx);
    }
    return is_small_exponent(ctx, x) ? apply(ctx, ca_exp, x) : NULL;
}

const onag_number *real_log(onag_context *ctx, const onag_number *x)
{
    if (num_is_one(x)) {
        return num_zero(ctx);
    }
    /* So that the constant is positive, and its sign is written. */
    if (num_is_rational(x) && fmpq_cmp_si(&x->rational, 1) < 0) {
        return real_neg(ctx, real_log(ctx, real_div(ctx, num_one(ctx), x)));
    }
    return is_small_argument(ctx, x) ? apply(ctx, ca_log, x) : NULL;
}

static double log2_height(const fmpq *q)
{
    fmpz_t height;
    fmpz_init(height);
    fmpq_height(height, q);
    const double bits = fmpz_dlog(height) / log(2);
    fmpz_clear(height);
    return bits;
}

static const onag_number *integer_power(onag_context *ctx, const onag_number *x, const fmpz_t n)
{
    if (num_is_rational(x)) {
        const double height = log2_height(&x->rational);
        const double size = fmpz_bits(n) < FLINT_BITS ? fabs(fmpz_get_d(n)) : INFINITY;
        onag_number *result =
            height == 0 || integer_fits(ctx, height * size) ? rational_draft(ctx) : NULL;
        if (result == NULL) {
            return NULL;
        }
        fmpq_pow_fmpz(&result->rational, &x->rational, n);
        return rational_seal(ctx, result);
    }
    /* Step by step, so that each result's size is checked. */
    fmpz_t size;
    fmpz_init(size);
    fmpz_abs(size, n);
    const size_t mark = pool_mark(ctx);
    const onag_number *power = num_one(ctx);
    for (flint_bitcnt_t bit = fmpz_bits(size); bit-- > 0 && budget_poll(ctx);) {
        power = num_mul(ctx, power, power);
        power = pool_keep(ctx, mark, fmpz_tstbit(size, bit) ? num_mul(ctx, power, x) : power);
    }
    fmpz_clear(size);
    return fmpz_sgn(n) < 0 ? real_div(ctx, num_one(ctx), power) : power;
}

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

static const onag_number *positive_root(onag_context *ctx, const onag_number *x,
                                        const fmpz_t degree)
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
    if (k <= MAX_RADICAL_DEGREE && !real_is_written_algebraic(ctx, x)) {
        const onag_number *outside = power_within(ctx, x, k);
        if (!failed(ctx) && !num_is_one(outside)) {
            return num_mul(
                ctx, outside,
                positive_root(ctx, num_div(ctx, x, real_pow(ctx, outside, num_from_long(ctx, k))),
                              degree));
        }
    }
    /* Calcium would factor the radicand, and cannot be interrupted. */
    const bool is_long = num_is_rational(x) && fmpq_height_bits(&x->rational) > MAX_FACTORED_BITS;
    if (k == 2) {
        return apply(ctx, is_long ? ca_sqrt_inert : ca_sqrt, x);
    }
    if (!num_is_rational(x) || is_long || k > MAX_RADICAL_DEGREE) {
        return in_calcium(ctx, ca_pow, x, real_div(ctx, num_one(ctx), num_from_fmpz(ctx, degree)));
    }
    /* In a number field, where each value is held one way. */
    qqbar_t algebraic;
    qqbar_init(algebraic);
    qqbar_fmpq_root_ui(algebraic, &x->rational, (ulong)k);
    root = real_from_qqbar(ctx, algebraic);
    qqbar_clear(algebraic);
    return root;
}

const onag_number *real_pow(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (failed(ctx) || num_is_one(x) || num_is_one(y)) {
        return failed(ctx) ? NULL : x;
    }
    /* A high power of e is one exp, not a polynomial of high degree. */
    const bool is_high = !num_is_rational(x) && num_is_rational(y) &&
                         fmpq_height_bits(&y->rational) > LONG_POWER_BITS && real_sign(x) > 0 &&
                         tower_root_of(x) == NULL;
    const onag_number *log = is_high || !num_is_rational(y) ? real_log(ctx, x) : NULL;
    if (num_is_rational(log)) {
        return real_exp(ctx, num_mul(ctx, y, log));
    }
    if (!num_is_rational(y)) {
        const onag_number *exponent = num_mul(ctx, y, log);
        if (num_is_rational(exponent)) {
            return real_exp(ctx, exponent);
        }
        return is_small_exponent(ctx, exponent) ? in_calcium(ctx, ca_pow, x, y) : NULL;
    }
    if (!num_is_integer(y)) {
        x = positive_root(ctx, x, fmpq_denref(&y->rational));
    }
    return x != NULL ? integer_power(ctx, x, fmpq_numref(&y->rational)) : NULL;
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
        const slong size = arf_abs_bound_lt_2exp_si(arb_midref(x->irrational->enclosure));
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
