/* Enclosures of reals. Calcium's own cannot be interrupted, and stay in its cache, so the long ones
 * are made here, in steps that each cost a few multiplications. */
#include "surreal/real/calcium.h"

#include "base/budget.h"
#include "base/memory.h"
#include "surreal/real/tower.h"

enum {
    MIN_ACCURACY = 128,
    GUARD_BITS = 64,
    MAX_CACHED_PRECISION = 1 << 12,
    MAX_WHOLE_PRECISION = 1 << 18, /* for exp or log in one step */
    MAX_DIRECT_ROOT = 20,
    SCRATCH_BYTES_PER_BIT = 8,
};

/* ---- Functions ---- */

/* Brent's bit-burst method: a product of the exps of ever longer pieces of the digits. */
static void enclose_exp(onag_context *ctx, arb_t out, const arb_t x, slong precision)
{
    if (precision <= MAX_WHOLE_PRECISION || !arb_is_finite(x)) {
        arb_exp(out, x, precision);
        return;
    }
    /* Halving leaves a small argument, and is undone by squaring. */
    const slong halvings = FLINT_MAX(arf_abs_bound_lt_2exp_si(arb_midref(x)) + 16, 0);
    const slong working = precision + halvings + GUARD_BITS;
    arb_t rest;
    arb_t piece;
    arb_t factor;
    arb_init(rest);
    arb_init(piece);
    arb_init(factor);
    arb_mul_2exp_si(rest, x, -halvings);
    arb_one(out);
    for (slong place = 32; place < 2 * working && budget_poll(ctx); place *= 2) {
        arf_mul_2exp_si(arb_midref(piece), arb_midref(rest), place);
        arf_floor(arb_midref(piece), arb_midref(piece));
        arb_mul_2exp_si(piece, piece, -place);
        arb_exp_arf_bb(factor, arb_midref(piece), working, 0);
        arb_mul(out, out, factor, working);
        arb_sub(rest, rest, piece, working);
    }
    arb_expm1(factor, rest, GUARD_BITS);
    arb_addmul(out, out, factor, working);
    for (slong i = 0; i < halvings && budget_poll(ctx); i++) {
        arb_sqr(out, out, working);
    }
    arb_clear(factor);
    arb_clear(piece);
    arb_clear(rest);
}

/* For y near log(x), the rest is log1p(x*exp(-y) - 1), whose series is short. */
static void enclose_log(onag_context *ctx, arb_t out, const arb_t x, slong precision)
{
    enum { TERMS = 8 };
    if (precision <= MAX_WHOLE_PRECISION || !arb_is_positive(x)) {
        arb_log(out, x, precision);
        return;
    }
    arb_t small;
    arb_t power;
    arb_t summand;
    arb_init(small);
    arb_init(power);
    arb_init(summand);
    arb_set_round(small, x, precision / TERMS + GUARD_BITS);
    enclose_log(ctx, out, small, precision / TERMS + GUARD_BITS);
    arb_get_mid_arb(out, out);
    arb_neg(power, out);
    enclose_exp(ctx, small, power, precision);
    arb_mul(small, small, x, precision);
    arb_sub_ui(small, small, 1, precision);
    arb_set(power, small);
    for (slong k = 1; k <= TERMS && budget_poll(ctx); k++) {
        arb_div_si(summand, power, k % 2 == 1 ? k : -k, precision);
        arb_add(out, out, summand, precision);
        arb_mul(power, power, small, precision);
    }
    /* While `small` is below 1/2, the tail is less than its first power left out. */
    arb_add_error(out, power);
    arb_get_mag(arb_radref(power), small);
    if (mag_cmp_2exp_si(arb_radref(power), -1) >= 0) {
        arb_indeterminate(out);
    }
    arb_clear(summand);
    arb_clear(power);
    arb_clear(small);
}

static void enclose_power(onag_context *ctx, arb_t out, const arb_t base, const arb_t exponent,
                          const fmpq *rational, slong precision)
{
    if (!arb_is_positive(base)) {
        arb_indeterminate(out);
    } else if (rational != NULL && fmpz_cmp_si(fmpq_denref(rational), MAX_DIRECT_ROOT) <= 0 &&
               fmpz_bits(fmpq_numref(rational)) <= MAX_DIRECT_ROOT) {
        arb_root_ui(out, base, fmpz_get_ui(fmpq_denref(rational)), precision);
        arb_pow_fmpz(out, out, fmpq_numref(rational), precision);
    } else {
        arb_t log;
        arb_init(log);
        enclose_log(ctx, log, base, precision);
        arb_mul(log, log, exponent, precision);
        enclose_exp(ctx, out, log, precision);
        arb_clear(log);
    }
}

/* By Horner's rule; `out` is not x. */
static void enclose_at(onag_context *ctx, arb_t out, const fmpz *coefficients, slong count,
                       const arb_t x, slong precision)
{
    arb_zero(out);
    for (slong i = count; i-- > 0 && budget_poll(ctx);) {
        arb_mul(out, out, x, precision);
        arb_add_fmpz(out, out, coefficients + i, precision);
    }
}

/* Newton's method on intervals, each of which holds the root. */
static void enclose_algebraic(onag_context *ctx, arb_t out, const qqbar_t x, slong precision)
{
    const fmpz_poly_struct *p = QQBAR_POLY(x);
    const slong guard = GUARD_BITS + 2 * (qqbar_height_bits(x) + p->length);
    fmpz_poly_t derivative;
    arb_t value;
    arb_t slope;
    fmpz_poly_init(derivative);
    arb_init(value);
    arb_init(slope);
    fmpz_poly_derivative(derivative, p);
    qqbar_get_arb(out, x, 4 * guard);
    for (slong known = 4 * guard; known < precision && budget_poll(ctx);) {
        const slong next = FLINT_MIN(2 * known - guard, precision);
        enclose_at(ctx, slope, derivative->coeffs, derivative->length, out, known + guard);
        arb_get_mid_arb(out, out);
        enclose_at(ctx, value, p->coeffs, p->length, out, next + guard);
        arb_div(value, value, slope, known + guard);
        arb_sub(out, out, value, next + guard);
        known = next;
    }
    arb_clear(slope);
    arb_clear(value);
    fmpz_poly_clear(derivative);
}

/* ---- Values ---- */

/* The enclosure of a constant, which is found once however often the constant occurs. */
typedef struct known_constant {
    object base;
    ca_ext_srcptr constant;
    arb_t enclosure;
    size_t charged;
} known_constant;

typedef struct evaluation {
    onag_context *ctx;
    slong precision;
    object_list *known;
} evaluation;

static void clear_known(onag_context *ctx, object *self)
{
    arb_clear(((known_constant *)self)->enclosure);
    mem_refund(ctx, ((known_constant *)self)->charged);
}

static arb_ptr add_known(const evaluation *job, ca_ext_srcptr constant)
{
    known_constant *known = object_new(job->ctx, sizeof *known, 0, 0, NULL);
    if (known == NULL) {
        return NULL;
    }
    known->constant = constant;
    known->charged = (size_t)job->precision / 8;
    arb_init(known->enclosure);
    known->base.clear = clear_known;
    return mem_charge(job->ctx, known->charged) && list_push(job->ctx, job->known, known)
               ? known->enclosure
               : NULL;
}

static void enclose_value(const evaluation *job, arb_t out, ca_srcptr value);

/* Arb's own, in one step, which this precision keeps to about a second. */
static void enclose_circular(onag_context *ctx, arb_t out,
                             void (*function)(arb_t, const arb_t, slong), const arb_t x,
                             slong precision)
{
    enum { MAX_CIRCULAR_PRECISION = 1 << 20 };
    if (precision > MAX_CIRCULAR_PRECISION) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d bits of a sine, cosine or atan",
             MAX_CIRCULAR_PRECISION);
    } else {
        function(out, x, precision);
    }
}

static void enclose_function(const evaluation *job, arb_t out, ca_ext_ptr constant)
{
    onag_context *ctx = job->ctx;
    arb_ptr arguments = _arb_vec_init(2);
    for (slong i = 0; i < FLINT_MIN(CA_EXT_FUNC_NARGS(constant), 2); i++) {
        enclose_value(job, arguments + i, CA_EXT_FUNC_ARGS(constant) + i);
    }
    switch (budget_poll(ctx) ? CA_EXT_HEAD(constant) : CA_QQBar) {
    case CA_Pi:
        arb_const_pi(out, job->precision);
        break;
    case CA_Exp:
        enclose_exp(ctx, out, arguments, job->precision);
        break;
    case CA_Log:
        enclose_log(ctx, out, arguments, job->precision);
        break;
    case CA_Sin:
        enclose_circular(ctx, out, arb_sin, arguments, job->precision);
        break;
    case CA_Cos:
        enclose_circular(ctx, out, arb_cos, arguments, job->precision);
        break;
    case CA_Tan:
        enclose_circular(ctx, out, arb_tan, arguments, job->precision);
        break;
    case CA_Atan:
        enclose_circular(ctx, out, arb_atan, arguments, job->precision);
        break;
    case CA_Pow:
        enclose_power(ctx, out, arguments, arguments + 1,
                      radical_exponent(constant, calcium_of(ctx)), job->precision);
        break;
    default:
        fail(ctx, ONAG_UNSUPPORTED, "this real is held in a form that cannot be evaluated");
    }
    _arb_vec_clear(arguments, 2);
}

/* NULL after a failure. */
static arb_srcptr enclosure_of(const evaluation *job, ca_ext_ptr constant)
{
    for (size_t i = 0; stack_check(job->ctx) && i < job->known->count; i++) {
        const known_constant *known = job->known->items[i];
        if (known->constant == constant) {
            return known->enclosure;
        }
    }
    arb_ptr out = add_known(job, constant);
    if (out != NULL && CA_EXT_IS_QQBAR(constant)) {
        enclose_algebraic(job->ctx, out, CA_EXT_QQBAR(constant), job->precision);
    } else if (out != NULL) {
        enclose_function(job, out, constant);
    }
    return failed(job->ctx) ? NULL : out;
}

static void enclose_mpoly(const evaluation *job, arb_t out, const fmpz_mpoly_t p,
                          ca_field_srcptr field)
{
    const fmpz_mpoly_ctx_struct *ring = CA_FIELD_MCTX(field, calcium_of(job->ctx));
    arb_t product;
    arb_t power;
    arb_init(product);
    arb_init(power);
    arb_zero(out);
    for (slong i = 0; i < p->length; i++) {
        arb_set_fmpz(product, p->coeffs + i);
        for (slong k = 0; k < CA_FIELD_LENGTH(field); k++) {
            const ulong exponent = fmpz_mpoly_get_term_var_exp_ui(p, i, k, ring);
            arb_srcptr base = exponent > 0 ? enclosure_of(job, CA_FIELD_EXT_ELEM(field, k)) : NULL;
            if (base != NULL) {
                arb_pow_ui(power, base, exponent, job->precision);
                arb_mul(product, product, power, job->precision);
            }
        }
        arb_add(out, out, product, job->precision);
    }
    arb_clear(power);
    arb_clear(product);
}

static void enclose_value(const evaluation *job, arb_t out, ca_srcptr value)
{
    ca_field_srcptr field = CA_FIELD(value, NULL);
    arb_t below;
    arb_init(below);
    if (CA_FIELD_IS_QQ(field)) {
        arb_set_fmpz(out, CA_FMPQ_NUMREF(value));
        arb_set_fmpz(below, CA_FMPQ_DENREF(value));
    } else if (CA_FIELD_IS_NF(field)) {
        fmpq_poly_t p;
        fmpq_poly_init(p);
        nf_elem_get_fmpq_poly(p, CA_NF_ELEM(value), CA_FIELD_NF(field));
        enclose_at(job->ctx, out, p->coeffs, p->length,
                   enclosure_of(job, CA_FIELD_EXT_ELEM(field, 0)), job->precision);
        arb_set_fmpz(below, p->den);
        fmpq_poly_clear(p);
    } else {
        enclose_mpoly(job, out, fmpz_mpoly_q_numref(CA_MPOLY_Q(value)), field);
        enclose_mpoly(job, below, fmpz_mpoly_q_denref(CA_MPOLY_Q(value)), field);
    }
    arb_div(out, out, below, job->precision);
    arb_clear(below);
}

void enclose_with(onag_context *ctx, arb_t out, ca_srcptr value, ca_ext_srcptr constant,
                  const arb_t range, slong precision)
{
    const size_t mark = pool_mark(ctx);
    const evaluation job = {ctx, precision, list_new(ctx)};
    arb_ptr given = constant != NULL ? add_known(&job, constant) : NULL;
    if (given != NULL) {
        arb_set(given, range);
    }
    enclose_value(&job, out, value);
    pool_drain(ctx, mark);
}

bool real_enclose(onag_context *ctx, arb_t out, const onag_number *x, slong precision)
{
    if (precision > MAX_REAL_PRECISION) {
        fail(ctx, ONAG_LIMIT, "past the precision limit of %d bits for an irrational real",
             MAX_REAL_PRECISION);
    }
    if (!stack_check(ctx) || !mem_require(ctx, (size_t)precision * SCRATCH_BYTES_PER_BIT)) {
        return false;
    }
    if (num_is_rational(x)) {
        arb_set_fmpq(out, &x->rational, precision);
    } else if (tower_root_of(x) != NULL) {
        tower_enclose(ctx, out, x, precision);
    } else if (precision > MAX_CACHED_PRECISION) {
        enclose_with(ctx, out, x->irrational->value, NULL, NULL, precision);
    } else {
        acb_t box;
        acb_init(box);
        ca_get_acb_raw(box, x->irrational->value, precision, calcium_of(ctx));
        arb_swap(out, acb_realref(box));
        acb_clear(box);
    }
    return !failed(ctx);
}

bool is_accurate(const arb_t enclosure)
{
    return !arb_is_zero(enclosure) && arb_rel_accuracy_bits(enclosure) >= MIN_ACCURACY;
}
