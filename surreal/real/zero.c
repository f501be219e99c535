/* Whether a new real is zero, or a fraction in disguise. */
#include "surreal/real/calcium.h"

#include "base/budget.h"
#include "surreal/field/storage.h"

enum {
    SMALL_HEIGHT = 96,
    /* What is still not apart from zero here is worth a proof. */
    PROOF_PRECISION = 4 * START_PRECISION,
    LAST_PRECISION_OF_ATTEMPTS = 1 << 10,
    LAWS_PRECISION = 1 << 12,
    LAST_PRECISION = 1 << 16,
    MAX_CONJUGATIONS = 12,
    /* The square of a degree, times the bits of a coefficient and so many more. */
    MAX_LATTICE_SIZE = 2000,
    LATTICE_BITS = 20,
    MAX_FACTORED_DEGREE = 100,
    MAX_WALK = 200,
    MAX_DEEP_WALK = 1000000,
};

/* Of a value in a general field that may be zero, so it gets no enclosure. */
static const onag_number *numerator_as_written(onag_context *ctx, const onag_number *x)
{
    onag_number *above = irrational_new(ctx);
    if (above != NULL) {
        ca_ctx_struct *calcium = calcium_of(ctx);
        ca_ptr value = above->irrational->value;
        ca_set(value, x->irrational->value, calcium);
        fmpz_mpoly_one(fmpz_mpoly_q_denref(CA_MPOLY_Q(value)),
                       CA_FIELD_MCTX(CA_FIELD(value, calcium), calcium));
    }
    return above;
}

/* For a square root s, p + q*s is zero if p - q*s is not, and their product, which has no s, is. */
static bool conjugate_proves_zero(onag_context *ctx, const onag_number *x)
{
    calcium_state *state = calcium_state_of(ctx);
    ca_srcptr value = x->irrational->value;
    ca_field_srcptr field = CA_FIELD(value, state->context);
    /* The most deeply nested constants come first. */
    slong k = 0;
    while (k < CA_FIELD_LENGTH(field) &&
           !(is_square_root(CA_FIELD_EXT_ELEM(field, k), state->context) &&
             uses_constant(value, k, state->context))) {
        k++;
    }
    if (k == CA_FIELD_LENGTH(field) || state->conjugations >= MAX_CONJUGATIONS) {
        return false;
    }
    const int outer = state->conjugations;
    state->conjugations = MAX_CONJUGATIONS;
    const onag_number *other = with_sign_changed(ctx, x, k);
    state->conjugations = outer + 1;
    const bool is_zero = real_sign(other) != 0 && num_is_zero(real_mul(ctx, x, other));
    state->conjugations = outer;
    return proves(ctx, is_zero);
}

/* Calcium's test looks for each algebraic constant in the cyclotomic fields, by lattice reduction
 * that cannot be interrupted. `steps` bounds this walk. */
static bool is_quickly_rewritten(ca_srcptr value, slong *steps)
{
    ca_field_srcptr field = CA_FIELD(value, NULL);
    bool is_quick = --*steps > 0;
    for (slong k = 0; k < CA_FIELD_LENGTH(field) && is_quick; k++) {
        ca_ext_srcptr constant = CA_FIELD_EXT_ELEM(field, k);
        if (CA_EXT_IS_QQBAR(constant)) {
            const slong degree = qqbar_degree(CA_EXT_QQBAR(constant));
            is_quick =
                degree * degree * (qqbar_height_bits(CA_EXT_QQBAR(constant)) + LATTICE_BITS) <=
                MAX_LATTICE_SIZE;
        } else if (CA_EXT_FUNC_NARGS(constant) == 1) {
            is_quick = is_quickly_rewritten(CA_EXT_FUNC_ARGS(constant), steps);
        }
    }
    return is_quick;
}

/* True, too, if the walk is too long to tell. */
static bool has_circular_function(ca_srcptr value, slong *steps)
{
    ca_field_srcptr field = CA_FIELD(value, NULL);
    bool has_one = --*steps <= 0;
    for (slong k = 0; k < CA_FIELD_LENGTH(field) && !has_one; k++) {
        ca_ext_srcptr constant = CA_FIELD_EXT_ELEM(field, k);
        const calcium_func_code head = CA_EXT_HEAD(constant);
        has_one = head == CA_Sin || head == CA_Cos || head == CA_Tan || head == CA_Atan;
        for (slong i = 0; head != CA_QQBar && i < CA_EXT_FUNC_NARGS(constant) && !has_one; i++) {
            has_one = has_circular_function(CA_EXT_FUNC_ARGS(constant) + i, steps);
        }
    }
    return has_one;
}

static bool calcium_proves_zero(onag_context *ctx, const onag_number *x)
{
    ca_ctx_struct *calcium = calcium_of(ctx);
    ca_srcptr value = x->irrational->value;
    slong steps = MAX_WALK;
    if (!budget_poll(ctx)) {
        return false;
    }
    if (has_safe_gcds(value, NULL, calcium) && is_quickly_rewritten(value, &steps) &&
        !has_circular_function(value, &(slong){MAX_DEEP_WALK})) {
        const bool is_zero = ca_check_is_zero(value, calcium) == T_TRUE;
        cache_account(ctx);
        return is_zero;
    }
    qqbar_t algebraic;
    qqbar_init(algebraic);
    const bool is_zero = ca_get_qqbar(algebraic, value, calcium) && qqbar_is_zero(algebraic);
    qqbar_clear(algebraic);
    return is_zero;
}

/* The laws can take long to find that they prove nothing. */
static bool is_worth_the_laws(onag_context *ctx, const onag_number *x)
{
    arb_t enclosure;
    arb_init(enclosure);
    const bool is_near =
        real_enclose(ctx, enclosure, x, LAWS_PRECISION) && arb_contains_zero(enclosure);
    arb_clear(enclosure);
    return is_near;
}

static bool is_proved_zero(onag_context *ctx, const onag_number *x)
{
    calcium_state *state = calcium_state_of(ctx);
    if (CA_FIELD_IS_NF(CA_FIELD(x->irrational->value, state->context))) {
        return false;
    }
    const size_t mark = pool_mark(ctx);
    const onag_number *above = numerator_as_written(ctx, x);
    field_of(ctx)->attempts++;
    const bool may_have_sines = has_circular_function(x->irrational->value, &(slong){MAX_WALK});
    bool is_zero =
        above != NULL && ((may_have_sines && separation_proves_zero(ctx, above)) ||
                          conjugate_proves_zero(ctx, above) || calcium_proves_zero(ctx, above) ||
                          atans_prove_zero(ctx, above));
    if (!is_zero && !state->is_applying_laws && is_worth_the_laws(ctx, x)) {
        state->is_applying_laws = true;
        is_zero = laws_prove_zero(ctx, above);
        state->is_applying_laws = false;
    }
    field_of(ctx)->attempts--;
    pool_drain(ctx, mark);
    return is_zero;
}

/* Calcium's proof factors the numerator, and cannot be interrupted. At a high degree, all the
 * precision is cheaper. */
static bool is_slow_to_factor(const calcium_state *state, ca_srcptr value)
{
    ca_field_srcptr field = CA_FIELD(value, state->context);
    return CA_FIELD_IS_GENERIC(field) &&
           fmpz_mpoly_total_degree_si(fmpz_mpoly_q_numref(CA_MPOLY_Q(value)),
                                      CA_FIELD_MCTX(field, state->context)) > MAX_FACTORED_DEGREE;
}

bool enclose_apart_from_zero(onag_context *ctx, const onag_number *x)
{
    const calcium_state *state = calcium_state_of(ctx);
    /* Long coefficients can cancel as many bits as they have. */
    const slong written = FLINT_MIN((slong)x->irrational->charged * 8, MAX_REAL_PRECISION / 2);
    const slong last = state->is_applying_laws || state->conjugations > 0
                           ? LAST_PRECISION_OF_ATTEMPTS
                           : FLINT_MAX(LAST_PRECISION, written);
    arb_ptr enclosure = x->irrational->enclosure;
    for (slong precision = START_PRECISION; real_enclose(ctx, enclosure, x, precision);
         precision *= 4) {
        if (is_accurate(enclosure)) {
            return true;
        }
        const bool is_proof_due = is_slow_to_factor(state, x->irrational->value)
                                      ? precision >= last
                                      : precision == PROOF_PRECISION;
        if (is_proof_due && arb_contains_zero(enclosure) && is_proved_zero(ctx, x)) {
            return false;
        }
        if (precision >= last) {
            fail(ctx, ONAG_UNDECIDED, "two reals agree to %ld bits, but could not be proved equal",
                 (long)precision);
        }
    }
    return false;
}

/* A short fraction in so narrow an enclosure is probably the value, and is worth an exact test. */
static const onag_number *short_fraction_within(onag_context *ctx, const arb_t enclosure)
{
    const arf_struct *middle = arb_midref(enclosure);
    if (arf_cmpabs_2exp_si(middle, SMALL_HEIGHT) > 0 ||
        arf_cmpabs_2exp_si(middle, -SMALL_HEIGHT) < 0) {
        return NULL;
    }
    arf_t end;
    fmpq_t low;
    fmpq_t high;
    fmpq_t simplest;
    arf_init(end);
    fmpq_init(low);
    fmpq_init(high);
    fmpq_init(simplest);
    arb_get_lbound_arf(end, enclosure, START_PRECISION);
    arf_get_fmpq(low, end);
    arb_get_ubound_arf(end, enclosure, START_PRECISION);
    arf_get_fmpq(high, end);
    fmpq_simplest_between(simplest, low, high);
    const bool is_short =
        fmpz_bits(fmpq_numref(simplest)) + fmpz_bits(fmpq_denref(simplest)) <= SMALL_HEIGHT;
    const onag_number *fraction = is_short ? num_from_fmpq(ctx, simplest) : NULL;
    fmpq_clear(simplest);
    fmpq_clear(high);
    fmpq_clear(low);
    arf_clear(end);
    return fraction;
}

const onag_number *real_unmask(onag_context *ctx, const onag_number *x)
{
    const onag_number *fraction = failed(ctx) || calcium_state_of(ctx)->is_separating
                                      ? NULL
                                      : short_fraction_within(ctx, x->irrational->enclosure);
    const bool is_equal = fraction != NULL && num_equal(ctx, x, fraction);
    if (fraction != NULL) {
        recover(ctx, ONAG_UNDECIDED);
    }
    return failed(ctx) ? NULL : is_equal ? fraction : x;
}
