/* The pluses among the signs of endlessly many terms, which matter when they are an exponent. In
 * general this is the open problem of ultimate positivity. */
#include "surreal/signs/series.h"

#include "base/budget.h"
#include "surreal/real/real.h"
#include "surreal/series/progression.h"
#include "surreal/signs/dyadic.h"
#include "surreal/signs/positivity.h"
#include "surreal/signs/tail.h"

/* ---- By the terms that are proved to recur ---- */

/* A series whose exponents lie in one progression, but for finitely many. */
typedef struct progression {
    const onag_number *sum; /* of the terms in it */
    spine along;
    line terms;
    const onag_number *coefficients; /* as a series in integer powers of w */
} progression;

static bool as_progression(onag_context *ctx, progression *out, const onag_number *x)
{
    const onag_number *step = common_step(ctx, x);
    const term_list *parts = step != NULL ? split_by_step(ctx, x, step) : NULL;
    term part = {NULL, NULL};
    size_t endless = 0;
    for (size_t i = 0; parts != NULL && i < parts->count; i++) {
        if (!num_is_form(parts->items[i].coefficient)) {
            part = parts->items[i];
            endless++;
        }
    }
    term leading;
    if (endless != 1 || !num_leading(ctx, &leading, part.coefficient)) {
        return false;
    }
    out->sum = part.coefficient;
    out->along = spine_of(ctx, leading.exponent, step);
    out->coefficients = with_powers_above(ctx, part_in_steps(ctx, part, step));
    return survey_line(ctx, &out->terms, &out->along, part.exponent, step);
}

/* The least ordinal above the degrees of the pluses that the terms of a class add, if they have
 * this coefficient. Each is put after its neighbour on the line, which takes the most minuses from
 * it. */
static const ordinal *degree_of_pluses(onag_context *ctx, const line *terms, ulong index,
                                       const onag_number *coefficient)
{
    const onag_number *period = num_from_long(ctx, (long)terms->period);
    const onag_number *k = num_add(ctx, terms->sample, num_from_long(ctx, (long)index));
    const ordinal *degrees[2] = {NULL, NULL};
    for (size_t found = 0; found < 2 && budget_poll(ctx);) {
        k = num_add(ctx, k, period);
        const onag_number *before = num_sub(ctx, k, num_one(ctx));
        if (is_exception(ctx, terms, k) || is_exception(ctx, terms, before)) {
            found = 0;
            continue;
        }
        path *signs = list_new(ctx);
        const path *neighbour = path_merged(ctx, num_signs(ctx, line_at(ctx, terms, before)));
        path_push_term(ctx, signs, (precedent){neighbour, false},
                       (term){coefficient, line_at(ctx, terms, k)});
        const ordinal *pluses = path_require_pluses(ctx, signs);
        if (pluses == NULL || ord_is_zero(pluses)) {
            return pluses;
        }
        degrees[found++] = pluses->terms[0].exponent;
    }
    return above_samples(ctx, degrees[0], degrees[1]);
}

static bool class_reaches(onag_context *ctx, const line *terms, ulong index,
                          const onag_number *coefficient, const ordinal *degree)
{
    const ordinal *own = degree_of_pluses(ctx, terms, index, coefficient);
    return !failed(ctx) && ord_compare(own, degree) >= 0;
}

/* Whether there are at least w^degree pluses. If `is_of_multiples`, the same must hold of each
 * positive rational multiple, in which a denominator could cancel. */
static bool pluses_reach(onag_context *ctx, const progression *p, const ordinal *degree,
                         bool is_of_multiples)
{
    const line *terms = &p->terms;
    const bool is_whole = terms->period == 1;
    if (is_whole && changes_sign_for_ever(ctx, p->coefficients) &&
        (class_reaches(ctx, terms, 0, num_one(ctx), degree) ||
         class_reaches(ctx, terms, 0, num_from_long(ctx, -1), degree))) {
        return true;
    }
    const int sign = final_term_sign(ctx, p->coefficients);
    const bool is_wild = is_whole && is_wild_series(ctx, p->coefficients);
    const coefficient_study study = study_coefficients(ctx, p->coefficients, terms->period);
    for (ulong i = 0; i < terms->period && budget_poll(ctx); i++) {
        const residue_class known = study.classes[i];
        const bool has_digits =
            is_wild || (!is_of_multiples && known.non_dyadic == INFINITELY_OFTEN);
        const onag_number *typical = num_from_ratio(ctx, 1, has_digits ? 3 : 1);
        if ((is_whole || known.non_zero == INFINITELY_OFTEN) &&
            (sign < 0 || class_reaches(ctx, terms, i, typical, degree)) &&
            (sign > 0 || class_reaches(ctx, terms, i, num_neg(ctx, typical), degree))) {
            return true;
        }
    }
    return false;
}

/* Dyadic coefficients of one sign give no fewer pluses than 1 does, and no more than 3/2. */
static const ordinal *one_sided_pluses(onag_context *ctx, const segment *stretch,
                                       const progression *p)
{
    const int sign = p->terms.period == 1 && is_written_dyadic(ctx, p->sum)
                         ? final_term_sign(ctx, p->coefficients)
                         : 0;
    term leading;
    if (sign == 0 || !num_leading(ctx, &leading, p->sum)) {
        return NULL;
    }
    const ordinal *least = degree_of_pluses(ctx, &p->terms, 0, num_from_long(ctx, sign));
    const ordinal *most = degree_of_pluses(ctx, &p->terms, 0, num_from_ratio(ctx, 3L * sign, 2));
    if (failed(ctx) || ord_is_zero(least) || ord_compare(least, most) != 0) {
        return NULL;
    }
    const onag_number *regular = line_at(ctx, &p->terms, p->terms.sample);
    if (common_term_sign(ctx, p->coefficients) == 0 ||
        num_compare(ctx, leading.exponent, regular) > 0) {
        return path_pluses(ctx, segment_unroll(ctx, stretch));
    }
    /* The term before the first can have another shape, so the first is counted as it stands. */
    path *first = list_new(ctx);
    path_push_term(ctx, first, stretch->before, leading);
    return ord_add(ctx, path_require_pluses(ctx, first), ord_omega_power(ctx, least));
}

static const ordinal *pluses_of_progression(onag_context *ctx, const segment *stretch)
{
    progression p;
    const ordinal *pluses = NULL;
    if (!failed(ctx) && !stretch->is_nested && as_progression(ctx, &p, stretch->value)) {
        pluses = pluses_reach(ctx, &p, stretch->length->terms[0].exponent, false)
                     ? stretch->length
                     : one_sided_pluses(ctx, stretch, &p);
    }
    return recover(ctx, ONAG_UNSUPPORTED) ? NULL : pluses;
}

/* A multiple changes no late term, if they are dyadic but for one factor; and it does not matter,
 * if the pluses are as many as any coefficients could give. */
const onag_number *shaping_terms(onag_context *ctx, const onag_number *x)
{
    progression p;
    term leading;
    if (!stack_check(ctx) || !as_progression(ctx, &p, x) || !num_leading(ctx, &leading, p.sum)) {
        return NULL;
    }
    const tail found = measure_progressions(ctx, p.sum);
    const onag_number *strays = num_sub(ctx, x, p.sum);
    if (found.degree == NULL || !num_is_form(found.head) || !num_is_form(strays)) {
        return NULL;
    }
    const ordinal *most = p.along.degree;
    for (ulong i = 0; i < p.terms.period; i++) {
        most = greater_ordinal(ctx, most, p.terms.classes[i].non_dyadic);
    }
    /* Far exponents are negative multiples of the step. */
    p.coefficients = num_neg(ctx, p.coefficients);
    return is_written_dyadic(ctx, num_div(ctx, p.sum, leading.coefficient)) ||
                   pluses_reach(ctx, &p, most, true)
               ? num_add(ctx, strays, num_first_terms(ctx, p.sum, num_term_count(found.head) + 2))
               : NULL;
}

/* ---- Exactly, for a geometric series in integer powers of w ---- */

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
    return num_term_count(denominator) == 2 && only_subtracts(ctx, denominator)
               ? classify_geometric(ctx, terms)
               : TAIL_UNKNOWN;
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
        return pluses_of_progression(ctx, stretch);
    }
}
