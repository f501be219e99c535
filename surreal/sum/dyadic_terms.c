/* Whether the elements of a general term are dyadic. */
#include "surreal/sum/signs.h"

#include "base/budget.h"
#include "surreal/real/real.h"
#include "surreal/sum/sum.h"

static bool is_dyadic(const onag_number *x)
{
    return num_is_rational(x) && rational_is_dyadic(&x->rational);
}

/* Whether s and its reciprocal are both dyadic, by the way it is written. */
static bool is_power_of_two(onag_context *ctx, const onag_sequence *s);

/* Whether every element is an integer, or else dyadic, by the way it is written. */
static bool is_written_so(onag_context *ctx, const onag_sequence *s, bool is_integer)
{
    if (!stack_check(ctx)) {
        return false;
    }
    switch (s->kind) {
    case SEQUENCE_CONSTANT:
        return is_integer ? num_is_integer(s->number) : is_dyadic(s->number);
    case SEQUENCE_INDEX:
    case SEQUENCE_FLOOR:
    case SEQUENCE_CEIL:
    case SEQUENCE_FACTORIAL:
        return true;
    case SEQUENCE_NEG:
    case SEQUENCE_ABS:
        return is_written_so(ctx, s->operand, is_integer);
    case SEQUENCE_ADD:
    case SEQUENCE_SUB:
    case SEQUENCE_MUL:
    case SEQUENCE_BINOMIAL:
    case SEQUENCE_MIN:
    case SEQUENCE_MAX:
        return is_written_so(ctx, s->operand, is_integer) &&
               is_written_so(ctx, s->second, is_integer);
    case SEQUENCE_DIV:
        return !is_integer && is_written_so(ctx, s->operand, false) &&
               is_power_of_two(ctx, s->second);
    case SEQUENCE_POW: {
        const onag_number *start = num_zero(ctx);
        return (!is_integer && is_power_of_two(ctx, s)) ||
               (is_written_so(ctx, s->operand, is_integer) && is_written_so(ctx, s->second, true) &&
                eventual_sign(ctx, seq_plus(ctx, s->second, seq_long(ctx, 1)), &start) > 0 &&
                num_is_zero(start));
    }
    default:
        return false;
    }
}

static bool is_power_of_two(onag_context *ctx, const onag_sequence *s)
{
    if (seq_is_constant(s)) {
        return !num_is_zero(s->number) && is_dyadic(s->number) &&
               is_dyadic(num_div(ctx, num_one(ctx), s->number));
    }
    return stack_check(ctx) && s->kind == SEQUENCE_POW && is_power_of_two(ctx, s->operand) &&
           is_written_so(ctx, s->second, true);
}

/* The least k for which k! clears the odd denominators of a polynomial with rational coefficients.
 */
static const onag_number *clearing_index(onag_context *ctx, const polynomial *p)
{
    fmpz_t odd;
    fmpz_t common;
    fmpz_init_set_ui(odd, 1);
    fmpz_init(common);
    for (size_t i = 0; i < p->count; i++) {
        gather_odd_denominator(odd, &((const onag_number *)p->items[i])->rational);
    }
    long k = 1;
    while (!fmpz_is_one(odd) && k <= MAX_ADDED_TERMS && budget_poll(ctx)) {
        fmpz_gcd_ui(common, odd, (ulong)++k);
        fmpz_divexact(odd, odd, common);
    }
    fmpz_clear(odd);
    fmpz_clear(common);
    return num_from_long(ctx, count_of_terms(ctx, num_from_long(ctx, k)));
}

/* Of a rational function times ratio^k times a power of k!. */
static frequency of_hypergeometric(onag_context *ctx, const summand *t, const onag_number **start)
{
    const onag_number *power = num_coefficient(ctx, t->rising, num_one(ctx));
    const polynomial *monic = poly_monic(ctx, t->above);
    if (!num_is_rational(t->ratio) || !poly_has_only(monic, num_is_rational)) {
        return FREQUENCY_UNKNOWN;
    }
    if (!num_is_rational(real_decide_rational(ctx, t->above->items[poly_degree(t->above)]))) {
        return num_is_form(t->rising) && num_term_count(t->rising) == !num_is_zero(power)
                   ? INFINITELY_OFTEN
                   : FREQUENCY_UNKNOWN;
    }
    if (num_term_count(t->rising) != !num_is_zero(power) ||
        !poly_has_only(t->above, num_is_rational)) {
        return FREQUENCY_UNKNOWN;
    }
    const bool has_pole = poly_degree(poly_remainder(ctx, t->above, t->below)) >= 0;
    /* A factorial below brings ever larger primes, as a polynomial does at almost every index. */
    if (real_sign(power) < 0 || (real_sign(power) == 0 && (has_pole || !is_dyadic(t->ratio)))) {
        return INFINITELY_OFTEN;
    }
    /* By Legendre's formula, k! holds an odd prime less than k/2 times. */
    if (num_is_one(power) && !is_dyadic(t->ratio)) {
        return INFINITELY_OFTEN;
    }
    if (real_sign(power) == 0 || has_pole || !is_dyadic(t->ratio)) {
        return FREQUENCY_UNKNOWN;
    }
    const onag_number *from = clearing_index(ctx, poly_quotient(ctx, t->above, t->below));
    *start = num_compare(ctx, from, *start) > 0 ? from : *start;
    return FINITELY_OFTEN;
}

frequency non_dyadic_elements(onag_context *ctx, const onag_sequence *s, const onag_number **start)
{
    if (failed(ctx) || is_written_so(ctx, s, false)) {
        return FINITELY_OFTEN;
    }
    const summands parts = read_summands(ctx, s, start);
    if (failed(ctx) || parts.at == NULL || parts.count != 1 ||
        !summand_is_hypergeometric(parts.at) || !summand_is_real(parts.at)) {
        return FREQUENCY_UNKNOWN;
    }
    const summand *t = parts.at;
    if (poly_degree(t->above) == 0 && poly_degree(t->below) == 0 && num_is_zero(t->rising) &&
        is_dyadic(t->ratio) && is_dyadic(num_div(ctx, num_one(ctx), t->ratio))) {
        return real_is_dyadic(ctx, t->above->items[0]) ? FINITELY_OFTEN : INFINITELY_OFTEN;
    }
    return of_hypergeometric(ctx, t, start);
}
