/* The field's monomials as functions of a real n. The exponent sum(a_k/w^k) gives the product of
 * the powers a_k of the k-fold logs of n. Any other monomial is the exp of simpler ones. */
#include "surreal/asymptotic/model.h"

#include "base/budget.h"
#include "surreal/field/storage.h"

enum { MAX_LOGS = 8 };

typedef struct known_monomial {
    const onag_number *exponent;
    interval range;
    struct known_monomial *next;
} known_monomial;

const onag_number *modeller_start(const modeller *work)
{
    onag_context *ctx = work->ctx;
    return num_pow(ctx, num_from_long(ctx, 2), num_from_long(ctx, work->start_bits));
}

/* How many logs a term of the exponent stands for, or -1. */
static long log_depth(term t)
{
    const fmpz *k = num_is_integer(t.exponent) ? fmpq_numref(&t.exponent->rational) : NULL;
    return k != NULL && fmpz_sgn(k) <= 0 && fmpz_cmp_si(k, -MAX_LOGS) >= 0 ? -fmpz_get_si(k) : -1;
}

static bool is_product_of_logs(onag_context *ctx, const onag_number *exponent)
{
    bool is_product = num_is_form(exponent);
    for (size_t i = 0; i < num_term_count(exponent); i++) {
        is_product = is_product && log_depth(num_term(ctx, exponent, i)) >= 0;
    }
    return is_product;
}

static const onag_number *log_of_monomial(onag_context *ctx, const onag_number *exponent)
{
    const onag_number *log = num_log(ctx, num_omega_power(ctx, exponent));
    term lead;
    if (!num_is_form(log) ||
        (num_leading(ctx, &lead, log) && num_equal(ctx, num_omega_power(ctx, exponent), log))) {
        fail(ctx, ONAG_UNSUPPORTED, "no bound is proved for a term that grows like %s at n = w",
             num_brief(ctx, num_omega_power(ctx, exponent)));
    }
    return failed(ctx) ? NULL : log;
}

/* An infinitesimal product of logs falls once the derivative of its log is negative. Over its first
 * term, that is a sum of the powers a_k, each divided by the logs since the first. */
static interval greatest_of_logs(modeller *work, const onag_number *exponent)
{
    onag_context *ctx = work->ctx;
    interval log = interval_of_real(ctx, modeller_start(work));
    interval value = interval_of_long(1);
    interval weight = interval_of_long(1);
    interval slope = interval_of_long(0);
    long depth = 0;
    for (size_t i = 0; i < num_term_count(exponent); i++) {
        const term t = num_term(ctx, exponent, i);
        for (; depth < log_depth(t); depth++) {
            log = interval_log(log);
            weight = i > 0 ? interval_hull(interval_of_long(0), interval_div(weight, log)) : weight;
        }
        const interval power = interval_of_real(ctx, t.coefficient);
        value = interval_mul(value, interval_pow(log, power));
        slope = interval_add(slope, interval_mul(power, weight));
    }
    return interval_sign(log) > 0 && interval_sign(slope) < 0 ? value : interval_unknown();
}

static interval greatest_of_exp(modeller *work, const onag_number *exponent)
{
    onag_context *ctx = work->ctx;
    const onag_number *log = log_of_monomial(ctx, exponent);
    const model parts = {num_term_count(log), pool_array(ctx, num_term_count(log), sizeof(part))};
    for (size_t i = 0; i < parts.count && !failed(ctx); i++) {
        const term t = num_term(ctx, log, i);
        parts.parts[i] = part_exact(ctx, t.coefficient, t.exponent);
    }
    return failed(ctx) ? interval_unknown() : interval_exp(model_range(work, parts));
}

static interval range_of(modeller *work, const onag_number *exponent)
{
    onag_context *ctx = work->ctx;
    const bool is_infinite = num_sign(ctx, exponent) > 0;
    const onag_number *small = is_infinite ? num_neg(ctx, exponent) : exponent;
    const interval most =
        interval_end(is_product_of_logs(ctx, small) ? greatest_of_logs(work, small)
                                                    : greatest_of_exp(work, small),
                     UP);
    if (!arf_is_finite(&most.high)) {
        model_needs(work, LATER_START);
        return interval_unknown();
    }
    if (!is_infinite) {
        return interval_hull(interval_of_long(0), most);
    }
    interval range = interval_div(interval_of_long(1), most);
    arf_pos_inf(&range.high);
    return range;
}

interval monomial_range(modeller *work, const onag_number *exponent)
{
    onag_context *ctx = work->ctx;
    if (!stack_check(ctx) || num_is_zero(exponent)) {
        return interval_of_long(1);
    }
    for (const known_monomial *known = work->monomials; known != NULL; known = known->next) {
        if (num_identical(ctx, known->exponent, exponent)) {
            return known->range;
        }
    }
    const interval range = range_of(work, exponent);
    known_monomial *known = pool_array(ctx, 1, sizeof *known);
    if (known != NULL) {
        *known = (known_monomial){exponent, range, work->monomials};
        work->monomials = known;
    }
    return range;
}

const onag_sequence *monomial_term(onag_context *ctx, const onag_number *exponent)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    const bool has_logs_only = is_product_of_logs(ctx, exponent);
    const onag_number *parts = has_logs_only ? exponent : log_of_monomial(ctx, exponent);
    const onag_sequence *s = seq_long(ctx, has_logs_only);
    for (size_t i = 0; i < num_term_count(parts); i++) {
        const term t = num_term(ctx, parts, i);
        const onag_sequence *coefficient = seq_constant(ctx, t.coefficient);
        if (!has_logs_only) {
            s = seq_plus(ctx, s, seq_times(ctx, coefficient, monomial_term(ctx, t.exponent)));
            continue;
        }
        const onag_sequence *log = seq_index(ctx);
        for (long depth = log_depth(t); depth > 0; depth--) {
            log = seq_unary(ctx, SEQUENCE_LOG, log);
        }
        s = seq_times(ctx, s, seq_binary(ctx, SEQUENCE_POW, log, coefficient));
    }
    return has_logs_only ? s : seq_exp(ctx, s);
}
