/* Proofs that a real is irrational. Calcium decides that for algebraic numbers; for the others it
 * follows from the theorems of Lindemann and Weierstrass, of Gelfond and Schneider, and of Baker.
 */
#include "surreal/real/calcium.h"

#include "base/budget.h"
#include "surreal/real/tower.h"

#include <flint/fmpz_mat.h>

enum { TEST_PRECISION = 512 };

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
    if (exponent == NULL || CA_IS_QQ(exponent, calcium)) {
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
    case CA_Sqrt:
        return classify_power(argument, NULL, calcium);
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

static bool is_algebraic_integer(ca_ext_srcptr constant, ca_ctx_t calcium)
{
    if (CA_EXT_HEAD(constant) != CA_Pow) {
        return CA_EXT_IS_QQBAR(constant) && qqbar_is_algebraic_integer(CA_EXT_QQBAR(constant));
    }
    ca_srcptr base = CA_EXT_FUNC_ARGS(constant);
    ca_srcptr exponent = base + 1;
    return CA_IS_QQ(base, calcium) && fmpz_is_one(CA_FMPQ_DENREF(base)) &&
           CA_IS_QQ(exponent, calcium) && fmpq_sgn(CA_FMPQ(exponent)) > 0;
}

/* The d for which d*x is written as a polynomial in algebraic integers, or NULL. It is then one
 * itself, and so is rational only if it is an integer. */
static const onag_number *integral_multiplier(onag_context *ctx, ca_srcptr x, ca_ctx_t calcium)
{
    ca_field_srcptr field = CA_FIELD(x, calcium);
    const fmpz_mpoly_struct *below = fmpz_mpoly_q_denref(CA_MPOLY_Q(x));
    bool is_integral = fmpz_mpoly_is_fmpz(below, CA_FIELD_MCTX(field, calcium));
    for (slong k = 0; k < CA_FIELD_LENGTH(field); k++) {
        is_integral = is_integral && is_algebraic_integer(CA_FIELD_EXT_ELEM(field, k), calcium);
    }
    return is_integral ? num_from_fmpz(ctx, below->coeffs) : NULL;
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
        (CA_FIELD_IS_NF(CA_FIELD(value, calcium)) || is_proved_transcendental(value, calcium))) {
        return x;
    }
    const onag_number *multiplier = is_in_tower ? NULL : integral_multiplier(ctx, value, calcium);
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
