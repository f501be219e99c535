/* Proofs that a real is irrational. Calcium decides that for algebraic numbers; for the others it
 * follows from the theorems of Lindemann and Weierstrass, of Gelfond and Schneider, and of Baker.
 */
#include "surreal/real/calcium.h"

#include "base/budget.h"
#include "surreal/real/tower.h"

#include <flint/fmpz_mat.h>

enum { TEST_PRECISION = 512, MAX_WALK = 10000 };

typedef enum constant_class {
    CLASS_ALGEBRAIC = 0,
    CLASS_SMALL_LOG = 1 << 0, /* of a rational that is quickly factored; pi, too, is a logarithm */
    CLASS_LOG = 1 << 1,       /* of another algebraic number */
    CLASS_EXP = 1 << 2,       /* of an algebraic number */
    CLASS_TRANSCENDENTAL = 1 << 3,
    CLASS_UNKNOWN = 1 << 4,
} constant_class;

static bool is_algebraic(ca_srcptr x, ca_ctx_t calcium)
{
    return ca_can_evaluate_qqbar(x, calcium);
}

static bool is_proved_transcendental(ca_srcptr x, ca_ctx_t calcium);

/* e^(a*pi) is (-1)^(-i*a). */
static bool is_algebraic_multiple_of_pi(ca_srcptr x, ca_ctx_t calcium)
{
    ca_t ratio;
    ca_init(ratio, calcium);
    ca_pi(ratio, calcium);
    ca_div(ratio, x, ratio, calcium);
    const bool is_multiple = is_algebraic(ratio, calcium);
    ca_clear(ratio, calcium);
    return is_multiple;
}

static constant_class classify_power(ca_srcptr base, ca_srcptr exponent, ca_ctx_t calcium)
{
    if (CA_IS_QQ(exponent, calcium)) {
        return is_algebraic(base, calcium)               ? CLASS_ALGEBRAIC
               : is_proved_transcendental(base, calcium) ? CLASS_TRANSCENDENTAL
                                                         : CLASS_UNKNOWN;
    }
    return is_algebraic(base, calcium) && is_algebraic(exponent, calcium) &&
                   ca_check_is_rational(exponent, calcium) == T_FALSE
               ? CLASS_TRANSCENDENTAL
               : CLASS_UNKNOWN;
}

/* The arguments are never 0 or 1 where that would matter: those are folded before Calcium is asked.
 */
static constant_class classify(ca_ext_srcptr constant, ca_ctx_t calcium)
{
    if (CA_EXT_HEAD(constant) == CA_QQBar || CA_EXT_HEAD(constant) == CA_Pi) {
        return CA_EXT_HEAD(constant) == CA_Pi ? CLASS_SMALL_LOG : CLASS_ALGEBRAIC;
    }
    ca_srcptr argument = CA_EXT_FUNC_ARGS(constant);
    switch (CA_EXT_HEAD(constant)) {
    case CA_Pow:
        return classify_power(argument, argument + 1, calcium);
    case CA_Log:
        if (CA_IS_QQ(argument, calcium) && fmpq_height_bits(CA_FMPQ(argument)) < FLINT_BITS) {
            return CLASS_SMALL_LOG;
        }
        return is_algebraic(argument, calcium) ? CLASS_LOG : CLASS_UNKNOWN;
    case CA_Exp:
        if (is_algebraic(argument, calcium)) {
            return CLASS_EXP;
        }
        return is_algebraic_multiple_of_pi(argument, calcium) ? CLASS_TRANSCENDENTAL
                                                              : CLASS_UNKNOWN;
    case CA_Sin:
    case CA_Cos:
    case CA_Atan:
        return is_algebraic(argument, calcium) ? CLASS_TRANSCENDENTAL : CLASS_UNKNOWN;
    default:
        return CLASS_UNKNOWN;
    }
}

/* The total degree in the transcendental constants. */
static slong degree_in(const fmpz_mpoly_t p, const constant_class *classes,
                       const fmpz_mpoly_ctx_t ring)
{
    slong degree = 0;
    for (slong i = 0; i < p->length; i++) {
        slong sum = 0;
        for (slong k = 0; k < fmpz_mpoly_ctx_nvars(ring); k++) {
            sum +=
                classes[k] != CLASS_ALGEBRAIC ? fmpz_mpoly_get_term_var_exp_si(p, i, k, ring) : 0;
        }
        degree = FLINT_MAX(degree, sum);
    }
    return degree;
}

/* Whether x changes when its transcendental constants are replaced by multiples of `sample`. */
static bool changes_at(ca_srcptr x, const constant_class *classes, ulong sample, ca_ctx_t calcium)
{
    ca_field_srcptr field = CA_FIELD(x, calcium);
    const slong count = CA_FIELD_LENGTH(field);
    acb_ptr values = _acb_vec_init(count + 2);
    for (slong k = 0; k < count; k++) {
        if (classes[k] == CLASS_ALGEBRAIC) {
            ca_ext_get_acb_raw(values + k, CA_FIELD_EXT_ELEM(field, k), TEST_PRECISION, calcium);
        } else {
            acb_set_ui(values + k, sample * (ulong)(k * k + 1));
        }
    }
    fmpz_mpoly_q_evaluate_acb(values + count, CA_MPOLY_Q(x), values, TEST_PRECISION,
                              CA_FIELD_MCTX(field, calcium));
    ca_get_acb(values + count + 1, x, TEST_PRECISION, calcium);
    const bool changes = !acb_overlaps(values + count, values + count + 1);
    _acb_vec_clear(values, count + 2);
    return changes;
}

/* The exps of distinct algebraic numbers are linearly independent, so x is transcendental if one of
 * the products of exps in its numerator differs from every other that it is written with. */
static bool has_lone_exp(ca_srcptr x, const constant_class *classes, ca_ctx_t calcium)
{
    ca_field_srcptr field = CA_FIELD(x, calcium);
    const fmpz_mpoly_struct *above = fmpz_mpoly_q_numref(CA_MPOLY_Q(x));
    const fmpz_mpoly_struct *below = fmpz_mpoly_q_denref(CA_MPOLY_Q(x));
    const slong count = above->length + below->length;
    acb_ptr exponents = _acb_vec_init(count + 1);
    acb_ptr argument = exponents + count;
    for (slong k = 0; k < CA_FIELD_LENGTH(field); k++) {
        if (classes[k] == CLASS_EXP) {
            ca_get_acb(argument, CA_EXT_FUNC_ARGS(CA_FIELD_EXT_ELEM(field, k)), TEST_PRECISION,
                       calcium);
            for (slong i = 0; i < count; i++) {
                const bool is_above = i < above->length;
                acb_addmul_si(exponents + i, argument,
                              fmpz_mpoly_get_term_var_exp_si(is_above ? above : below,
                                                             is_above ? i : i - above->length, k,
                                                             CA_FIELD_MCTX(field, calcium)),
                              TEST_PRECISION);
            }
        }
    }
    bool is_lone = false;
    for (slong i = 0; i < above->length && !is_lone; i++) {
        is_lone = true;
        for (slong other = 0; other < count && is_lone; other++) {
            is_lone = other == i || !acb_overlaps(exponents + i, exponents + other);
        }
    }
    _acb_vec_clear(exponents, count + 1);
    return is_lone;
}

enum { MAX_PRIMES = 2 * FLINT_MAX_FACTORS_IN_LIMB * MAX_REAL_CONSTANTS };

typedef struct prime_table {
    ulong primes[MAX_PRIMES];
    slong count;
    fmpz_mat_t powers; /* a row for each logarithm */
} prime_table;

static void record_factors(prime_table *table, slong row, const fmpz_t n, slong sign)
{
    n_factor_t factors;
    n_factor_init(&factors);
    n_factor(&factors, fmpz_get_ui(n), 1);
    for (int i = 0; i < factors.num; i++) {
        slong column = 0;
        while (column < table->count && table->primes[column] != factors.p[i]) {
            column++;
        }
        table->count += column == table->count;
        table->primes[column] = factors.p[i];
        fmpz_set_si(fmpz_mat_entry(table->powers, row, column), sign * factors.exp[i]);
    }
}

/* By Baker's theorem, logarithms with no rational relation have no linear one over the algebraic
 * numbers, even with 1 and pi. */
static bool logs_are_independent(ca_field_srcptr field, const constant_class *classes)
{
    prime_table table = {.count = 0};
    slong logs = 0;
    fmpz_mat_init(table.powers, CA_FIELD_LENGTH(field), MAX_PRIMES);
    for (slong k = 0; k < CA_FIELD_LENGTH(field); k++) {
        ca_ext_srcptr constant = CA_FIELD_EXT_ELEM(field, k);
        if (classes[k] == CLASS_SMALL_LOG && CA_EXT_HEAD(constant) == CA_Log) {
            record_factors(&table, logs, CA_FMPQ_NUMREF(CA_EXT_FUNC_ARGS(constant)), 1);
            record_factors(&table, logs++, CA_FMPQ_DENREF(CA_EXT_FUNC_ARGS(constant)), -1);
        }
    }
    const bool are_independent = fmpz_mat_rank(table.powers) == logs;
    fmpz_mat_clear(table.powers);
    return are_independent;
}

static bool is_proved_transcendental(ca_srcptr x, ca_ctx_t calcium)
{
    ca_field_srcptr field = CA_FIELD(x, calcium);
    if (!CA_FIELD_IS_GENERIC(field) || CA_FIELD_LENGTH(field) > MAX_REAL_CONSTANTS) {
        return false;
    }
    constant_class classes[MAX_REAL_CONSTANTS] = {CLASS_ALGEBRAIC};
    int is_used[MAX_REAL_CONSTANTS];
    fmpz_mpoly_q_used_vars(is_used, CA_MPOLY_Q(x), CA_FIELD_MCTX(field, calcium));
    unsigned present = 0;
    size_t count = 0;
    for (slong k = 0; k < CA_FIELD_LENGTH(field); k++) {
        /* A field can hold constants that the value does not use. */
        classes[k] = is_used[k] ? classify(CA_FIELD_EXT_ELEM(field, k), calcium) : CLASS_ALGEBRAIC;
        present |= classes[k];
        count += classes[k] != CLASS_ALGEBRAIC;
    }
    const slong above =
        degree_in(fmpz_mpoly_q_numref(CA_MPOLY_Q(x)), classes, CA_FIELD_MCTX(field, calcium));
    const slong below =
        degree_in(fmpz_mpoly_q_denref(CA_MPOLY_Q(x)), classes, CA_FIELD_MCTX(field, calcium));
    /* Were x algebraic, `numerator - x * denominator` would be a relation among independent
     * constants, so it would hold for any values of them. */
    if ((count == 1 && present != CLASS_UNKNOWN) ||
        (present == CLASS_SMALL_LOG && above <= 1 && below <= 1 &&
         logs_are_independent(field, classes))) {
        return changes_at(x, classes, 1009, calcium);
    }
    if (present == CLASS_EXP) {
        return has_lone_exp(x, classes, calcium);
    }
    /* An algebraic sum of logarithms is transcendental unless it is zero. */
    const bool is_linear_in_logs =
        (present & ~(unsigned)(CLASS_SMALL_LOG | CLASS_LOG)) == 0 && above <= 1;
    return below == 0 && is_linear_in_logs && changes_at(x, classes, 0, calcium);
}

/* Whether x is made by arithmetic and radicals from algebraic numbers and at most one other
 * constant, which goes to `variable`. `steps` bounds the walk. */
static bool is_algebraic_in(ca_ext_ptr *variable, ca_srcptr x, slong *steps, ca_ctx_t calcium)
{
    ca_field_srcptr field = CA_FIELD(x, calcium);
    bool is_so = --*steps > 0;
    for (slong k = 0; k < CA_FIELD_LENGTH(field) && is_so; k++) {
        ca_ext_ptr constant = CA_FIELD_EXT_ELEM(field, k);
        if (CA_EXT_IS_QQBAR(constant) || !uses_constant(x, k, calcium)) {
            continue;
        }
        if (radical_exponent(constant, calcium) != NULL) {
            is_so = is_algebraic_in(variable, CA_EXT_FUNC_ARGS(constant), steps, calcium);
        } else {
            is_so = *variable == NULL || *variable == constant;
            *variable = constant;
        }
    }
    return is_so;
}

/* An algebraic function that is not constant takes a transcendental to another. This one is
 * analytic between t and a point nearby, and has another value there. */
static bool varies_with_transcendental(onag_context *ctx, const onag_number *x)
{
    enum { HERE, THERE, BETWEEN, VALUE, BALLS, STEP_BITS = 64 };
    ca_ctx_struct *calcium = calcium_of(ctx);
    ca_srcptr value = x->irrational->value;
    ca_ext_ptr t = NULL;
    slong steps = MAX_WALK;
    if (!is_algebraic_in(&t, value, &steps, calcium) || t == NULL ||
        classify(t, calcium) == CLASS_UNKNOWN) {
        return false;
    }
    arb_ptr ball = _arb_vec_init(BALLS);
    real_enclose(ctx, ball + HERE, real_from_extension(ctx, t), TEST_PRECISION);
    arb_mul_2exp_si(ball + THERE, ball + HERE, -STEP_BITS);
    arb_add(ball + THERE, ball + THERE, ball + HERE, TEST_PRECISION);
    arb_union(ball + BETWEEN, ball + HERE, ball + THERE, TEST_PRECISION);
    enclose_with(ctx, ball + VALUE, value, t, ball + BETWEEN, TEST_PRECISION);
    const bool is_analytic = arb_is_finite(ball + VALUE);
    enclose_with(ctx, ball + VALUE, value, t, ball + THERE, TEST_PRECISION);
    real_enclose(ctx, ball + HERE, x, TEST_PRECISION);
    const bool varies = !failed(ctx) && is_analytic && !arb_overlaps(ball + VALUE, ball + HERE);
    _arb_vec_clear(ball, BALLS);
    return varies;
}

static const onag_number *integral_multiplier(onag_context *ctx, ca_srcptr x, slong *steps);

/* If d*z is an algebraic integer then so are its roots, and with them d^ceil(r) * z^r. */
static const onag_number *multiplier_of_constant(onag_context *ctx, ca_ext_srcptr constant,
                                                 slong *steps)
{
    if (CA_EXT_IS_QQBAR(constant)) {
        return num_from_fmpz(ctx, fmpz_poly_lead(QQBAR_POLY(CA_EXT_QQBAR(constant))));
    }
    const fmpq *exponent = radical_exponent(constant, calcium_of(ctx));
    ca_srcptr base = CA_EXT_FUNC_ARGS(constant);
    if (exponent == NULL || (fmpq_sgn(exponent) < 0 && !CA_IS_QQ(base, calcium_of(ctx)))) {
        return NULL;
    }
    const onag_number *inner = fmpq_sgn(exponent) < 0 ? num_from_fmpz(ctx, CA_FMPQ_NUMREF(base))
                                                      : integral_multiplier(ctx, base, steps);
    return inner != NULL
               ? real_pow(ctx, inner, num_ceil(ctx, num_abs(ctx, num_from_fmpq(ctx, exponent))))
               : NULL;
}

/* A positive integer d for which d*x is an algebraic integer, and so is rational only if it is an
 * integer. NULL, with no failure, if none shows in how x is written. */
static const onag_number *integral_multiplier(onag_context *ctx, ca_srcptr x, slong *steps)
{
    ca_field_srcptr field = CA_FIELD(x, NULL);
    if (CA_FIELD_IS_QQ(field)) {
        return num_from_fmpz(ctx, CA_FMPQ_DENREF(x));
    }
    const bool is_general = CA_FIELD_IS_GENERIC(field);
    const fmpz_mpoly_ctx_struct *ring = is_general ? CA_FIELD_MCTX(field, calcium_of(ctx)) : NULL;
    if (--*steps <= 0 ||
        (is_general && !fmpz_mpoly_is_fmpz(fmpz_mpoly_q_denref(CA_MPOLY_Q(x)), ring))) {
        return NULL;
    }
    fmpz_t below;
    fmpz_init(below);
    if (is_general) {
        fmpz_set(below, fmpz_mpoly_q_denref(CA_MPOLY_Q(x))->coeffs);
    } else {
        nf_elem_get_den(below, CA_NF_ELEM(x), CA_FIELD_NF(field));
    }
    const onag_number *multiplier = num_from_fmpz(ctx, below);
    fmpz_clear(below);
    for (slong k = 0; k < CA_FIELD_LENGTH(field) && multiplier != NULL; k++) {
        const slong degree = is_general
                                 ? fmpz_mpoly_degree_si(fmpz_mpoly_q_numref(CA_MPOLY_Q(x)), k, ring)
                                 : qqbar_degree(CA_FIELD_NF_QQBAR(field)) - 1;
        const onag_number *own =
            degree > 0 ? multiplier_of_constant(ctx, CA_FIELD_EXT_ELEM(field, k), steps)
                       : num_one(ctx);
        multiplier = own != NULL
                         ? num_mul(ctx, multiplier, real_pow(ctx, own, num_from_long(ctx, degree)))
                         : NULL;
    }
    return multiplier;
}

const onag_number *real_decide_rational(onag_context *ctx, const onag_number *x)
{
    if (!budget_poll(ctx) || num_is_rational(x)) {
        return failed(ctx) ? NULL : x;
    }
    ca_ctx_struct *calcium = calcium_of(ctx);
    ca_srcptr value = x->irrational->value;
    const bool is_in_tower = tower_root_of(x) != NULL;
    if (!is_in_tower &&
        (CA_FIELD_IS_NF(CA_FIELD(value, calcium)) || is_proved_transcendental(value, calcium) ||
         varies_with_transcendental(ctx, x))) {
        return x;
    }
    slong steps = MAX_WALK;
    const onag_number *multiplier = is_in_tower ? NULL : integral_multiplier(ctx, value, &steps);
    if (multiplier != NULL) {
        const onag_number *nearest =
            num_div(ctx, real_floor(ctx, num_mul(ctx, x, multiplier), 0), multiplier);
        return num_equal(ctx, x, nearest) ? nearest : failed(ctx) ? NULL : x;
    }
    qqbar_t algebraic;
    qqbar_init(algebraic);
    if (is_in_tower || !ca_get_qqbar(algebraic, value, calcium)) {
        fail(ctx, ONAG_UNDECIDED, "no theorem used here says whether %s is rational",
             num_brief(ctx, x));
    } else if (qqbar_is_rational(algebraic)) {
        x = real_from_qqbar(ctx, algebraic);
    }
    qqbar_clear(algebraic);
    return failed(ctx) ? NULL : x;
}

bool real_is_dyadic(onag_context *ctx, const onag_number *x)
{
    x = real_decide_rational(ctx, x);
    return num_is_rational(x) && rational_is_dyadic(&x->rational);
}
