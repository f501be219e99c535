/* The expansion of a term. As in the field, a function takes the leading part of its argument
 * exactly, and the rest, which is infinitesimal beside it, by Taylor's series. */
#include "surreal/bound/expansion.h"

#include "base/budget.h"
#include "surreal/series/support.h"

enum { MAX_MULTIPLIED_POWER = 8 };

static const addends nothing;

addends refuse_expansion(expansion_job *job, const char *what)
{
    fail(job->ctx, ONAG_UNSUPPORTED, "no bound is proved for a term with %s", what);
    return nothing;
}

static addends real_addend(expansion_job *job, const onag_sequence *s)
{
    return addends_of(job, num_one(job->ctx), s, seq_long(job->ctx, 0));
}

static addends omega_power(expansion_job *job, const onag_sequence *exponent)
{
    return addends_of(job, num_one(job->ctx), seq_long(job->ctx, 1), exponent);
}

static addends scaled(expansion_job *job, addends x, long by)
{
    return addends_mul(job, x, addends_constant(job, num_from_long(job->ctx, by)));
}

/* ---- Taylor's series ---- */

typedef enum series_kind { POWER_SERIES, EXP_SERIES, LOG_SERIES } series_kind;

/* (1 + small)^power, exp(small) or log(1 + small). */
static addends taylor(expansion_job *job, series_kind kind, addends small,
                      const onag_sequence *power)
{
    onag_context *ctx = job->ctx;
    addends product = addends_constant(job, num_one(ctx));
    addends sum = kind == LOG_SERIES ? nothing : product;
    if (small.count == 0) {
        return sum;
    }
    const onag_sequence *coefficient = seq_long(ctx, 1);
    for (long k = 1; k <= job->order && budget_poll(ctx); k++) {
        const onag_sequence *above = kind == POWER_SERIES
                                         ? seq_minus(ctx, power, seq_long(ctx, k - 1))
                                     : kind == EXP_SERIES ? seq_long(ctx, 1)
                                                          : seq_long(ctx, k == 1 ? 1 : 1 - k);
        coefficient = seq_times(ctx, coefficient, seq_divided(ctx, above, seq_long(ctx, k)));
        product = addends_mul(job, product, small);
        sum = addends_add(job, sum, addends_mul(job, product, real_addend(job, coefficient)));
    }
    const onag_sequence *size = addends_size(job, small);
    return addends_add(job, sum,
                       addends_error(job, seq_times(ctx, seq_long(ctx, job->order + 1), size)));
}

/* x as base*(1 + small). */
typedef struct factored {
    addend base; /* with no factor if x is zero */
    int sign;
    addends small;
} factored;

/* Where its constant part leads, that can be the base whole, so that no series of it is cut off. */
static factored factor_out(expansion_job *job, addends x, bool takes_centre)
{
    onag_context *ctx = job->ctx;
    const onag_number *centre = addends_centre(ctx, x);
    term lead;
    if (takes_centre && num_leading(ctx, &lead, centre)) {
        const addends small =
            addends_mul(job, addends_add(job, x, addends_constant(job, num_neg(ctx, centre))),
                        addends_constant(job, num_div(ctx, num_one(ctx), centre)));
        if (small.count == 0 || job_sign(job, addends_size(job, small)) < 0) {
            return (factored){
                {centre, seq_long(ctx, 1), seq_long(ctx, 0)}, num_sign(ctx, centre), small};
        }
    }
    const leader top = signed_leader(job, x);
    if (top.sign == 0) {
        return (factored){.sign = 0};
    }
    const addends inverse =
        addends_of(job, num_one(ctx), seq_divided(ctx, seq_long(ctx, 1), top.coefficient),
                   seq_negated(ctx, top.exponent));
    return (factored){{num_one(ctx), top.coefficient, top.exponent},
                      top.sign,
                      addends_mul(job, top.rest, inverse)};
}

/* ---- Powers, exp and log ---- */

static addends real_power(expansion_job *job, addends x, const onag_sequence *power)
{
    onag_context *ctx = job->ctx;
    const onag_number *constant = seq_is_constant(power) ? power->number : NULL;
    const fmpz *k = num_is_integer(constant) ? fmpq_numref(&constant->rational) : NULL;
    if (k != NULL && fmpz_sgn(k) >= 0 && fmpz_cmp_ui(k, MAX_MULTIPLIED_POWER) <= 0) {
        addends product = addends_constant(job, num_one(ctx));
        for (slong left = fmpz_get_si(k); left > 0; left--) {
            product = addends_mul(job, product, x);
        }
        return product;
    }
    const factored f = factor_out(job, x, constant != NULL);
    if (f.sign == 0 || (f.sign < 0 && k == NULL)) {
        return f.sign == 0 && job_sign(job, power) > 0
                   ? nothing
                   : refuse_expansion(job, "a varying power of what is not positive");
    }
    const bool is_one =
        seq_is_constant(f.base.coefficient) && num_is_one(f.base.coefficient->number);
    const addends base = addends_of(
        job, constant != NULL ? num_pow(ctx, f.base.factor, constant) : num_one(ctx),
        is_one ? f.base.coefficient : seq_binary(ctx, SEQUENCE_POW, f.base.coefficient, power),
        seq_times(ctx, f.base.exponent, power));
    return addends_mul(job, base, taylor(job, POWER_SERIES, f.small, power));
}

/* Whether an addend that is no error is one monomial whose exponent Gonshor's g and h leave alone:
 * well above 1/w, and well below epsilon(0). */
static bool is_unmoved(expansion_job *job, const addend *x)
{
    onag_context *ctx = job->ctx;
    const onag_sequence *size = addend_size(ctx, x);
    const onag_number *low = num_omega_power(ctx, num_from_ratio(ctx, -1, 2));
    const onag_number *high = num_omega_power(ctx, num_omega_power(ctx, num_omega(ctx)));
    return num_term_count(x->factor) == 1 &&
           job_sign(job, seq_minus(ctx, size, seq_constant(ctx, low))) > 0 &&
           job_sign(job, seq_minus(ctx, size, seq_constant(ctx, high))) < 0;
}

static const onag_sequence *addend_term(onag_context *ctx, const addend *x)
{
    return seq_times(ctx, seq_times(ctx, seq_constant(ctx, x->factor), x->coefficient),
                     seq_omega_power(ctx, x->exponent));
}

/* log(w^x) is linear in x. */
static addends log_of_monomial(expansion_job *job, const onag_sequence *exponent)
{
    onag_context *ctx = job->ctx;
    const addends parts = expansion_of(job, exponent);
    addends sum = nothing;
    for (size_t i = 0; i < parts.count && !failed(ctx); i++) {
        addend x = parts.items[i];
        if (x.coefficient == NULL || (!has_fixed_exponent(&x) && !is_unmoved(job, &x))) {
            return refuse_expansion(job, "a log that moves exponents which depend on the index");
        }
        if (has_fixed_exponent(&x)) {
            x.factor = num_log(ctx, num_omega_power(ctx, x.factor));
        }
        sum = addends_add(job, sum, (addends){1, &x});
    }
    return sum;
}

static addends log_of(expansion_job *job, addends x)
{
    onag_context *ctx = job->ctx;
    const factored f = factor_out(job, x, true);
    if (f.sign <= 0) {
        return refuse_expansion(job, "a log, or a varying power, of what is not positive");
    }
    const addends of_base = addends_add(
        job, addends_constant(job, num_log(ctx, f.base.factor)),
        addends_add(job, real_addend(job, seq_unary(ctx, SEQUENCE_LOG, f.base.coefficient)),
                    log_of_monomial(job, f.base.exponent)));
    return addends_add(job, of_base, taylor(job, LOG_SERIES, f.small, NULL));
}

static addends exp_of(expansion_job *job, addends x)
{
    onag_context *ctx = job->ctx;
    const onag_number *centre = addends_centre(ctx, x);
    x = addends_add(job, x, addends_constant(job, num_neg(ctx, centre)));
    const onag_sequence *exponent = seq_long(ctx, 0);
    const onag_sequence *real = seq_long(ctx, 0);
    addends small = nothing;
    for (size_t i = 0; i < x.count && !failed(ctx); i++) {
        addend item = x.items[i];
        if (job_sign(job, addend_size(ctx, &item)) < 0) {
            small = addends_add(job, small, (addends){1, &item});
        } else if (item.coefficient == NULL) {
            job->wants_more = true;
            return refuse_expansion(job, "an exp of more infinite parts than its expansion has");
        } else if (has_fixed_exponent(&item)) {
            const onag_number *infinite = num_head(ctx, item.factor, num_zero(ctx));
            const onag_number *finite = num_coefficient(ctx, item.factor, num_zero(ctx));
            term lead;
            if (num_leading(ctx, &lead, num_exp(ctx, infinite))) {
                exponent =
                    seq_plus(ctx, exponent,
                             seq_times(ctx, item.coefficient, seq_constant(ctx, lead.exponent)));
            }
            real = seq_plus(ctx, real, seq_times(ctx, item.coefficient, seq_constant(ctx, finite)));
            const onag_number *rest = num_sub(ctx, item.factor, num_add(ctx, infinite, finite));
            small = addends_add(job, small, addends_of(job, rest, item.coefficient, item.exponent));
        } else if (is_unmoved(job, &item)) {
            exponent = seq_plus(ctx, exponent, addend_term(ctx, &item));
        } else {
            return refuse_expansion(job, "an exp that moves exponents which depend on the index");
        }
    }
    return addends_mul(job, addends_of(job, num_exp(ctx, centre), seq_exp(ctx, real), exponent),
                       taylor(job, EXP_SERIES, small, NULL));
}

/* ---- Terms ---- */

/* The terms that are left out start no higher than the line of the exponents. */
static addends series_of(expansion_job *job, const onag_sequence *s)
{
    onag_context *ctx = job->ctx;
    const onag_number *x = seq_is_constant(s->operand) ? s->operand->number : NULL;
    const onag_sequence *count = seq_long(ctx, (long)num_term_count(x));
    if (num_is_form(x) && job_sign(job, seq_minus(ctx, s->second, count)) >= 0) {
        return addends_constant(job, x);
    }
    const onag_number *top = NULL;
    const onag_number *drop = NULL;
    if (x == NULL || !num_exponent_line(ctx, &top, &drop, x)) {
        return refuse_expansion(job, "a series whose exponents are not known to fall steadily");
    }
    const onag_sequence *next = seq_plus(ctx, s->second, seq_long(ctx, 1));
    return addends_add(
        job, addends_constant(job, x),
        addends_error(job, seq_minus(ctx, seq_constant(ctx, top),
                                     seq_times(ctx, seq_constant(ctx, drop), next))));
}

addends expansion_of(expansion_job *job, const onag_sequence *s)
{
    onag_context *ctx = job->ctx;
    if (!stack_check(ctx) || seq_is_constant(s)) {
        return failed(ctx) ? nothing : addends_constant(job, s->number);
    }
    if (seq_is_real(s)) {
        return real_addend(job, s);
    }
    if (s->kind == SEQUENCE_POW && seq_is_omega(ctx, s->operand)) {
        return omega_power(job, s->second);
    }
    if (s->kind == SEQUENCE_SUM || s->kind == SEQUENCE_PRODUCT || s->kind == SEQUENCE_SERIES) {
        return s->kind == SEQUENCE_SERIES ? series_of(job, s) : expansion_of_partial(job, s);
    }
    const addends x = expansion_of(job, s->operand);
    switch (s->kind) {
    case SEQUENCE_NEG:
        return scaled(job, x, DOWN);
    case SEQUENCE_ABS:
        return scaled(job, x, signed_leader(job, x).sign);
    case SEQUENCE_LOG:
        return log_of(job, x);
    case SEQUENCE_ADD:
        return addends_add(job, x, expansion_of(job, s->second));
    case SEQUENCE_SUB:
        return addends_add(job, x, scaled(job, expansion_of(job, s->second), DOWN));
    case SEQUENCE_MUL:
        return addends_mul(job, x, expansion_of(job, s->second));
    case SEQUENCE_DIV:
        return addends_mul(job, x,
                           real_power(job, expansion_of(job, s->second), seq_long(ctx, -1)));
    case SEQUENCE_POW:
        return seq_is_real(s->second)
                   ? real_power(job, x, s->second)
                   : exp_of(job, addends_mul(job, expansion_of(job, s->second), log_of(job, x)));
    case SEQUENCE_ROOT: {
        const int sign = signed_leader(job, x).sign;
        const onag_sequence *power = seq_divided(ctx, seq_long(ctx, 1), s->second);
        return scaled(job, real_power(job, scaled(job, x, sign), power), sign);
    }
    case SEQUENCE_MIN:
    case SEQUENCE_MAX: {
        const addends y = expansion_of(job, s->second);
        const int order = signed_leader(job, addends_add(job, x, scaled(job, y, DOWN))).sign;
        return (order > 0) == (s->kind == SEQUENCE_MAX) ? x : y;
    }
    default:
        return refuse_expansion(job, "a floor, ceiling, angle or binomial of what is not real");
    }
}
