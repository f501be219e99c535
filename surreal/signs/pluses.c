/* The pluses among the signs of endlessly many terms, which matter when they are an exponent. In
 * general this is the open problem of ultimate positivity. */
#include "surreal/signs/series.h"

#include "base/budget.h"
#include "surreal/real/real.h"

typedef enum tail_class {
    TAIL_UNKNOWN,
    TAIL_POSITIVE_DYADIC, /* all coefficients */
    TAIL_NOT_YET,         /* all from some later term on */
    TAIL_OTHER
} tail_class;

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
    const onag_number *early = num_head(ctx, x, end);
    for (size_t i = 0; i < num_term_count(early); i++) {
        const onag_number *a = num_term(ctx, early, i).coefficient;
        found = real_sign(a) > 0 && real_is_dyadic(ctx, a) ? found : TAIL_NOT_YET;
    }
    for (size_t i = 0; i < num_term_count(period); i++) {
        const onag_number *a = real_decide_rational(ctx, num_term(ctx, period, i).coefficient);
        if (!num_is_rational(a) || real_sign(a) < 0 ||
            !turns_dyadic(&a->rational, &ratio->rational)) {
            found = TAIL_OTHER;
        }
    }
    return found;
}

static tail_class classify_tail(onag_context *ctx, const onag_number *terms)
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

bool lies_on_spine(onag_context *ctx, const onag_number *terms)
{
    term leading;
    if (!num_leading(ctx, &leading, terms)) {
        return false;
    }
    const onag_number *centre = num_head(ctx, leading.exponent, num_zero(ctx));
    const bool is_laurent =
        num_is_endless_laurent(ctx, num_div(ctx, terms, num_omega_power(ctx, centre)));
    return !recover(ctx, ONAG_UNSUPPORTED) && is_laurent;
}

/* A positive term with a dyadic coefficient has finitely many blocks of pluses. */
const ordinal *series_pluses(onag_context *ctx, const segment *stretch)
{
    const bool is_plain = stack_check(ctx) && lies_on_spine(ctx, stretch->value);
    switch (is_plain ? classify_tail(ctx, stretch->value) : TAIL_UNKNOWN) {
    case TAIL_POSITIVE_DYADIC:
        return ord_omega_power(ctx, ord_successor(ctx, stretch->pluses));
    case TAIL_NOT_YET:
        return path_pluses(ctx, segment_unroll(ctx, stretch));
    case TAIL_OTHER:
        return stretch->length;
    default:
        return NULL;
    }
}
