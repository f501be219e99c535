/* The way into Calcium and out of it. Whatever comes out is a rational, or is proved non-zero. */
#include "surreal/real/calcium.h"

#include "base/budget.h"
#include "base/memory.h"
#include "surreal/field/storage.h"
#include "surreal/real/tower.h"

enum {

    MIN_ACCURACY = 128,
    SMALL_HEIGHT = 96,
    QUICK_TEST_PRECISION = 1 << 11,
    ZERO_TEST_PRECISION = 1 << 17,
    /* Calcium cannot be interrupted, so its operands are kept small. */
    MAX_REAL_TERMS = 2000,
    MAX_REAL_DEGREE = 10000,
    MAX_REAL_BITS = 1 << 21,
    MAX_REAL_NESTING = 60,
    /* What Calcium holds is estimated, as it keeps no count. */
    BYTES_PER_VALUE = 256,
    BYTES_PER_FIELD = 1024,
    WORK_PER_VALUE = 150,
};

typedef struct calcium_state {
    attachment base;
    ca_ctx_t context;
    size_t charged;
    bool is_applying_laws; /* what that computes on the way is not rewritten in turn */
} calcium_state;

static void destroy_calcium(onag_context *ctx, attachment *self)
{
    calcium_state *state = (calcium_state *)self;
    mem_refund(ctx, state->charged);
    ca_ctx_clear(state->context);
    mem_free(ctx, state);
}

static calcium_state *state_of(const onag_context *ctx)
{
    return (calcium_state *)ctx->attached[ATTACH_REALS];
}

ca_ctx_struct *calcium_of(onag_context *ctx)
{
    if (state_of(ctx) == NULL) {
        /* The field comes first: pi can be the first number that is asked for. */
        calcium_state *state = num_zero(ctx) != NULL ? mem_zeroed(ctx, 1, sizeof *state) : NULL;
        if (state == NULL) {
            return NULL;
        }
        state->base.destroy = destroy_calcium;
        ca_ctx_init(state->context);
        state->context->options[CA_OPT_PREC_LIMIT] = ZERO_TEST_PRECISION;
        state->context->options[CA_OPT_QQBAR_DEG_LIMIT] = MAX_ALGEBRAIC_DEGREE;
        ctx->attached[ATTACH_REALS] = &state->base;
    }
    return state_of(ctx)->context;
}

typedef struct temporary {
    object base;
    ca_t value;
} temporary;

static void clear_temporary(onag_context *ctx, object *self)
{
    ca_clear(((temporary *)self)->value, calcium_of(ctx));
}

ca_ptr calcium_value(onag_context *ctx, const onag_number *x)
{
    if (tower_root_of(x) != NULL) {
        fail(ctx, ONAG_UNSUPPORTED,
             "exp, log and irrational powers of the real %s are not represented",
             num_brief(ctx, x));
    }
    ca_ctx_struct *calcium = calcium_of(ctx);
    temporary *held = budget_poll(ctx) ? object_new(ctx, sizeof *held, 0, 0, NULL) : NULL;
    if (held == NULL) {
        return NULL;
    }
    ca_init(held->value, calcium);
    held->base.clear = clear_temporary;
    if (num_is_rational(x)) {
        ca_set_fmpq(held->value, &x->rational, calcium);
    } else if (x != NULL) {
        ca_set(held->value, x->irrational->value, calcium);
    }
    return held->value;
}

static void clear_irrational(onag_context *ctx, object *self)
{
    struct irrational *held = ((onag_number *)self)->irrational;
    if (held != NULL) {
        mem_refund(ctx, held->charged);
        object_release(ctx, held->root);
        object_release(ctx, held->in_root);
        arb_clear(held->enclosure);
        ca_clear(held->value, calcium_of(ctx));
        mem_free(ctx, held);
    }
}

onag_number *irrational_new(onag_context *ctx)
{
    ca_ctx_struct *calcium = calcium_of(ctx);
    onag_number *x = number_new(ctx, NUMBER_IRRATIONAL, 0, clear_irrational);
    struct irrational *held = mem_zeroed(ctx, 1, sizeof *held);
    if (held == NULL) {
        return NULL;
    }
    x->irrational = held;
    ca_init(held->value, calcium);
    arb_init(held->enclosure);
    held->charged = BYTES_PER_VALUE;
    field_of(ctx)->work += WORK_PER_VALUE;
    return mem_charge(ctx, held->charged) ? x : NULL;
}

/* The bits of a value's coefficients, failing if it is too large to compute with. */
static size_t measure(onag_context *ctx, ca_srcptr value, ca_ctx_t calcium)
{
    ca_field_srcptr field = CA_FIELD(value, calcium);
    slong terms = 0;
    slong bits = 0;
    slong degree = 0;
    if (CA_FIELD_IS_NF(field)) {
        fmpq_poly_t p;
        fmpq_poly_init(p);
        nf_elem_get_fmpq_poly(p, CA_NF_ELEM(value), CA_FIELD_NF(field));
        terms = p->length;
        bits = FLINT_ABS(_fmpz_vec_max_bits(p->coeffs, p->length)) + (slong)fmpz_bits(p->den);
        fmpq_poly_clear(p);
    } else {
        const fmpz_mpoly_struct *parts[] = {fmpz_mpoly_q_numref(CA_MPOLY_Q(value)),
                                            fmpz_mpoly_q_denref(CA_MPOLY_Q(value))};
        for (size_t i = 0; i < 2; i++) {
            terms += parts[i]->length;
            bits = FLINT_MAX(bits, FLINT_ABS(fmpz_mpoly_max_bits(parts[i])));
            degree = FLINT_MAX(degree,
                               fmpz_mpoly_total_degree_si(parts[i], CA_FIELD_MCTX(field, calcium)));
        }
    }
    const onag_status status = field_of(ctx)->attempts > 0 ? ONAG_UNDECIDED : ONAG_LIMIT;
    if (CA_FIELD_LENGTH(field) > MAX_REAL_CONSTANTS) {
        fail(ctx, status, "past the limit of %d different constants, such as log(2), in one real",
             MAX_REAL_CONSTANTS);
    } else if (terms > MAX_REAL_TERMS || degree > MAX_REAL_DEGREE || terms * bits > MAX_REAL_BITS ||
               CA_EXT_DEPTH(CA_FIELD_EXT_ELEM(field, 0)) > MAX_REAL_NESTING) {
        fail(ctx, status,
             "past the size limit of an irrational real: %d terms, degree %d, %d bits, %d nested "
             "functions",
             MAX_REAL_TERMS, MAX_REAL_DEGREE, MAX_REAL_BITS, MAX_REAL_NESTING);
    }
    return (size_t)(terms * bits);
}

static void enclose(arb_t out, ca_srcptr value, slong precision, ca_ctx_t calcium)
{
    acb_t box;
    acb_init(box);
    ca_get_acb_raw(box, value, precision, calcium);
    arb_swap(out, acb_realref(box));
    acb_clear(box);
}

bool real_enclose(onag_context *ctx, arb_t out, const onag_number *x, slong precision)
{
    if (precision > MAX_REAL_PRECISION) {
        fail(ctx, ONAG_LIMIT, "past the precision limit of %d bits for an irrational real",
             MAX_REAL_PRECISION);
    }
    if (!stack_check(ctx) || !mem_require(ctx, (size_t)precision * 8)) {
        return false;
    }
    if (num_is_rational(x)) {
        arb_set_fmpq(out, &x->rational, precision);
    } else if (tower_root_of(x) != NULL) {
        tower_enclose(ctx, out, x, precision);
    } else {
        enclose(out, x->irrational->value, precision, calcium_of(ctx));
    }
    return !failed(ctx);
}

bool is_accurate(const arb_t enclosure)
{
    return !arb_is_zero(enclosure) && arb_rel_accuracy_bits(enclosure) >= MIN_ACCURACY;
}

bool real_is_written_algebraic(onag_context *ctx, const onag_number *x)
{
    return !failed(ctx) &&
           (num_is_rational(x) || (tower_root_of(x) == NULL &&
                                   ca_can_evaluate_qqbar(x->irrational->value, calcium_of(ctx))));
}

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

/* Calcium's own test, at a low precision first, since raising it helps only with what is not zero.
 */
static bool is_proved_zero(onag_context *ctx, const onag_number *x)
{
    calcium_state *state = state_of(ctx);
    state->context->options[CA_OPT_PREC_LIMIT] = QUICK_TEST_PRECISION;
    const truth_t verdict = ca_check_is_zero(x->irrational->value, state->context);
    state->context->options[CA_OPT_PREC_LIMIT] = ZERO_TEST_PRECISION;
    if (verdict != T_UNKNOWN || state->is_applying_laws) {
        return verdict == T_TRUE;
    }
    state->is_applying_laws = true;
    field_of(ctx)->attempts++;
    const bool is_zero = laws_prove_zero(ctx, numerator_as_written(ctx, x));
    field_of(ctx)->attempts--;
    state->is_applying_laws = false;
    return is_zero;
}

/* Encloses x accurately. False if it is zero instead, or after a failure. */
static bool enclose_apart_from_zero(onag_context *ctx, const onag_number *x)
{
    arb_ptr enclosure = x->irrational->enclosure;
    const slong limit =
        state_of(ctx)->is_applying_laws ? QUICK_TEST_PRECISION : ZERO_TEST_PRECISION;
    for (slong precision = START_PRECISION; real_enclose(ctx, enclosure, x, precision);
         precision *= 4) {
        if (is_accurate(enclosure)) {
            return true;
        }
        if (precision == START_PRECISION && arb_contains_zero(enclosure) &&
            is_proved_zero(ctx, x)) {
            return false;
        }
        if (precision >= limit / 2) {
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
    const onag_number *fraction =
        failed(ctx) ? NULL : short_fraction_within(ctx, x->irrational->enclosure);
    const bool is_equal = fraction != NULL && num_equal(ctx, x, fraction);
    if (fraction != NULL) {
        recover(ctx, ONAG_UNDECIDED);
    }
    return failed(ctx) ? NULL : is_equal ? fraction : x;
}

/* Calcium keeps every field that it has made until its context ends. */
static void charge_fields(onag_context *ctx)
{
    calcium_state *state = state_of(ctx);
    const size_t bytes = (size_t)CA_CTX_FIELD_CACHE(state->context)->length * BYTES_PER_FIELD;
    mem_charge(ctx, bytes - state->charged);
    state->charged = bytes;
}

const onag_number *real_from_calcium(onag_context *ctx, ca_ptr value)
{
    if (failed(ctx)) {
        return NULL;
    }
    ca_ctx_struct *calcium = calcium_of(ctx);
    if (CA_IS_SPECIAL(value)) {
        fail(ctx, ONAG_UNDECIDED, "a real number is too close to zero for its sign to be proved");
        return NULL;
    }
    ca_condense_field(value, calcium);
    if (CA_IS_QQ(value, calcium)) {
        return num_from_fmpq(ctx, CA_FMPQ(value));
    }
    charge_fields(ctx);
    const size_t bits = measure(ctx, value, calcium);
    onag_number *x = irrational_new(ctx);
    if (x == NULL) {
        return NULL;
    }
    ca_swap(x->irrational->value, value, calcium);
    x->irrational->charged += bits / 8;
    field_of(ctx)->work += bits / 8;
    if (!mem_charge(ctx, bits / 8) || !enclose_apart_from_zero(ctx, x)) {
        return failed(ctx) ? NULL : num_zero(ctx);
    }
    /* In a number field, a rational is never in disguise. */
    return CA_FIELD_IS_NF(CA_FIELD(x->irrational->value, calcium)) ? x : real_unmask(ctx, x);
}

const onag_number *real_from_qqbar(onag_context *ctx, const qqbar_t x)
{
    ca_ptr value = calcium_value(ctx, NULL);
    if (value != NULL) {
        ca_set_qqbar(value, x, calcium_of(ctx));
    }
    return real_from_calcium(ctx, value);
}

uint64_t real_hash(onag_context *ctx, const onag_number *x)
{
    return tower_root_of(x) != NULL ? (uint64_t)tower_root_of(x)->serial
                                    : ca_hash_repr(x->irrational->value, calcium_of(ctx));
}

bool real_identical(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (tower_root_of(x) != NULL || tower_root_of(y) != NULL) {
        return tower_root_of(x) == tower_root_of(y) &&
               poly_identical(ctx, x->irrational->in_root, y->irrational->in_root);
    }
    return x->kind == y->kind &&
           (num_is_rational(x)
                ? fmpq_equal(&x->rational, &y->rational)
                : ca_equal_repr(x->irrational->value, y->irrational->value, calcium_of(ctx)));
}
