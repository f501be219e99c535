#include "surreal/signs/tail.h"

#include "surreal/real/real.h"

bool find_laurent_block(onag_context *ctx, laurent_block *out, const onag_number *x)
{
    term leading;
    if (!num_leading(ctx, &leading, x) || !num_is_form(leading.exponent)) {
        return false;
    }
    out->offset = num_head(ctx, leading.exponent, num_zero(ctx));
    out->terms = x;
    if (!num_is_integer(num_sub(ctx, leading.exponent, out->offset))) {
        return false;
    }
    const onag_number *scale = num_omega_power(ctx, num_neg(ctx, out->offset));
    if (num_is_endless_laurent(ctx, num_mul(ctx, x, scale))) {
        return true;
    }
    /* Any infinite drop would be sound, and log(w) is below most that occur. */
    const onag_number *drop = num_omega_power(ctx, num_omega_power(ctx, num_from_long(ctx, -1)));
    out->terms = num_head(ctx, x, num_sub(ctx, out->offset, drop));
    if (recover(ctx, ONAG_UNSUPPORTED) || recover(ctx, ONAG_UNDECIDED)) {
        return false;
    }
    return num_is_endless_laurent(ctx, num_mul(ctx, out->terms, scale));
}

/* Whether a * ratio^k is dyadic for all large k: each odd prime below a must divide the ratio. */
static bool turns_dyadic(const fmpq_t a, const fmpq_t ratio)
{
    fmpz_t power;
    fmpz_init(power);
    fmpz_mul_2exp(power, fmpq_numref(ratio), 1);
    fmpz_powm_ui(power, power, fmpz_bits(fmpq_denref(a)), fmpq_denref(a));
    const bool is_cancelled = fmpz_is_zero(power);
    fmpz_clear(power);
    return is_cancelled && rational_is_dyadic(ratio);
}

/* Below the numerator, each period of terms is the one before times a positive ratio. */
static tail_class classify_geometric(onag_context *ctx, const onag_number *x)
{
    const onag_number *numerator = x->quotient.numerator;
    const term high = num_term(ctx, x->quotient.denominator, 0);
    const term low = num_term(ctx, x->quotient.denominator, 1);
    const term last = num_term(ctx, numerator, num_term_count(numerator) - 1);
    const onag_number *ratio = num_neg(ctx, num_div(ctx, low.coefficient, high.coefficient));
    const onag_number *start = num_sub(ctx, last.exponent, high.exponent);
    const onag_number *end = num_sub(ctx, start, num_sub(ctx, high.exponent, low.exponent));
    const onag_number *period = num_sub(ctx, num_head(ctx, x, end), num_head(ctx, x, start));
    if (!num_is_rational(ratio) || !num_is_form(period)) {
        return TAIL_UNKNOWN;
    }
    tail_class found = TAIL_POSITIVE_DYADIC;
    for (size_t i = 0; i < num_term_count(period); i++) {
        const onag_number *a = real_decide_rational(ctx, num_term(ctx, period, i).coefficient);
        if (!num_is_rational(a) || real_sign(a) < 0 ||
            !turns_dyadic(&a->rational, &ratio->rational)) {
            found = TAIL_OTHER;
        }
    }
    return found;
}

tail_class classify_tail(onag_context *ctx, const onag_number *terms)
{
    if (failed(ctx) || terms->kind != NUMBER_QUOTIENT) {
        return TAIL_UNKNOWN;
    }
    const onag_number *denominator = terms->quotient.denominator;
    const term high = num_term(ctx, denominator, 0);
    size_t alike = 0;
    for (size_t i = 0; i < num_term_count(denominator) && !failed(ctx); i++) {
        const term next = num_term(ctx, denominator, i);
        if (!num_is_integer(num_sub(ctx, high.exponent, next.exponent))) {
            return TAIL_UNKNOWN;
        }
        alike += real_sign(next.coefficient) == real_sign(high.coefficient);
    }
    /* Coefficients that end up positive cannot obey a recurrence whose terms all have one sign. */
    if (alike == num_term_count(denominator)) {
        return TAIL_OTHER;
    }
    return num_term_count(denominator) == 2 ? classify_geometric(ctx, terms) : TAIL_UNKNOWN;
}
