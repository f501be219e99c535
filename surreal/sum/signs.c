#include "surreal/sum/signs.h"

#include "base/budget.h"
#include "surreal/real/real.h"
#include "surreal/series/formal.h"
#include "surreal/series/progression.h"
#include "surreal/sum/generator.h"
#include "surreal/sum/sum.h"

enum { MAX_LATTICE_PERIOD = 16, SAMPLES = 3, FAR_POWER = 3 };

/* A finite normal form, and coefficient(k) * w^exponent(k) for every k from `first` on. */
typedef struct far_terms {
    onag_context *ctx;
    const onag_sequence *coefficient;
    const onag_sequence *exponent;
    const onag_number *first;
    const onag_number *finite;
    frequency non_dyadic;
} far_terms;

static const onag_number *exponent_at(const far_terms *terms, long steps)
{
    onag_context *ctx = terms->ctx;
    return seq_element(ctx, terms->exponent, num_add(ctx, terms->first, num_from_long(ctx, steps)));
}

/* Moves on until the exponent is at most this one, which it comes to. */
static void move_below(far_terms *terms, const onag_number *exponent)
{
    onag_context *ctx = terms->ctx;
    for (long steps = 1; num_compare(ctx, exponent_at(terms, 0), exponent) > 0; steps *= 2) {
        count_of_terms(ctx, num_from_long(ctx, steps));
        terms->first = num_add(ctx, terms->first, num_from_long(ctx, steps));
    }
}

/* ---- One general term for all ---- */

/* Adds a multiple of a sum, if its exponents are those so far at a shifted index. */
static bool take_multiple(far_terms *terms, const sum_rule *rule, term factor)
{
    onag_context *ctx = terms->ctx;
    const onag_sequence *exponent =
        seq_plus(ctx, rule->exponent, seq_constant(ctx, factor.exponent));
    const onag_sequence *coefficient =
        seq_times(ctx, seq_constant(ctx, factor.coefficient), rule->coefficient);
    if (terms->exponent == NULL) {
        *terms = (far_terms){ctx, coefficient, exponent, rule->first, terms->finite, 0};
        return !failed(ctx);
    }
    const onag_number *step = num_sub(ctx, exponent_at(terms, 0), exponent_at(terms, 1));
    const onag_number *lead =
        num_sub(ctx, seq_element(ctx, exponent, rule->first), exponent_at(terms, 0));
    const onag_number *steps = rational_ratio(ctx, lead, step);
    if (!num_is_integer(steps)) {
        return false;
    }
    const onag_number *shift = num_sub(ctx, num_add(ctx, rule->first, steps), terms->first);
    const long by = real_sign(shift) * count_of_terms(ctx, num_abs(ctx, shift));
    if (real_sign(steps) < 0) {
        terms->first = num_sub(ctx, terms->first, steps);
    }
    terms->coefficient = seq_plus(ctx, terms->coefficient, seq_shifted(ctx, coefficient, by));
    return vanishes_from(ctx, seq_minus(ctx, seq_shifted(ctx, exponent, by), terms->exponent),
                         terms->first);
}

/* False unless x is linear in sums, with finite normal forms as coefficients. */
static bool find_far_terms(far_terms *terms, const onag_number *x)
{
    onag_context *ctx = terms->ctx;
    const onag_number *below = series_denominator(ctx, x);
    bool is_linear = num_is_form(below);
    for (size_t i = 0; is_linear && i < x->series.numerator->count; i++) {
        const onag_number *monomial = x->series.numerator->items[i].exponent;
        const onag_number *factor = num_div(ctx, x->series.numerator->items[i].coefficient, below);
        if (num_is_zero(monomial) || !num_is_form(factor)) {
            terms->finite = factor;
            is_linear = num_is_form(factor);
            continue;
        }
        const sum_rule *rule = sum_rule_of(symbol_generator(monomial->terms[0].exponent));
        is_linear = rule != NULL && num_is_one(rule->unit) && num_term_count(monomial) == 1 &&
                    num_is_one(monomial->terms[0].coefficient);
        for (size_t k = 0; is_linear && k < num_term_count(factor); k++) {
            is_linear = take_multiple(terms, rule, num_term(ctx, factor, k));
        }
    }
    return is_linear && !failed(ctx);
}

/* ---- Exponents that fall by whole multiples of a step ---- */

/* The step of a sum of polynomials times powers of integers and of k!; or NULL. */
static const onag_number *step_of(onag_context *ctx, summands parts)
{
    const onag_number *step = num_zero(ctx);
    for (size_t i = 0; step != NULL && i < parts.count; i++) {
        const summand *t = &parts.at[i];
        const onag_number *factorials = num_div(ctx, t->rising, num_omega(ctx));
        if (!summand_is_hypergeometric(t) || poly_degree(t->below) > 0 ||
            !num_is_integer(t->ratio) || !num_is_integer(factorials) || real_sign(factorials) < 0) {
            return NULL;
        }
        const bool has_constant = num_is_one(t->ratio) && num_is_zero(factorials);
        for (size_t k = has_constant ? 1 : 0; step != NULL && k < t->above->count; k++) {
            step = common_measure(ctx, step, t->above->items[k]);
        }
    }
    return num_is_form(step) && !num_is_zero(step) ? step : NULL;
}

/* Such a sum repeats modulo m from the index m on, with a period of at most m^2. */
static bool measure_on_line(far_terms *terms, tail *out, const onag_number *step, bool is_linear)
{
    onag_context *ctx = terms->ctx;
    const onag_number *offset = exponent_at(terms, 0);
    const spine along = spine_of(ctx, offset, step);
    line all;
    if (!survey_line(ctx, &all, &along, offset, step) ||
        (!is_linear && all.period > MAX_LATTICE_PERIOD)) {
        return false;
    }
    const long period = (long)all.period;
    terms->first = num_add(ctx, terms->first, num_from_long(ctx, is_linear ? 0 : period));
    degree_range range = {along.degree, along.degree};
    for (long i = 0; i < (is_linear ? period : period * period) && budget_poll(ctx); i++) {
        const onag_number *place =
            rational_ratio(ctx, num_sub(ctx, offset, exponent_at(terms, i)), step);
        if (num_is_integer(place)) {
            widen_range(ctx, &range,
                        all.classes[fmpz_fdiv_ui(fmpq_numref(&place->rational), all.period)],
                        (residue_class){INFINITELY_OFTEN, terms->non_dyadic});
        }
    }
    move_below(terms, num_sub(ctx, offset, num_mul(ctx, all.regular, step)));
    move_below(terms, num_sub(ctx, along.centre, step));
    out->bound = along.signs;
    out->degree = !failed(ctx) && ord_compare(range.least, range.most) == 0 ? range.least : NULL;
    return true;
}

/* ---- Exponents of one shape, in which one run of minuses grows ---- */

/* The signs that two exponents share, and the length of the run with which the lower goes on. */
static const ordinal *next_minuses(onag_context *ctx, path *shared, const onag_number *higher,
                                   const onag_number *lower)
{
    walk *ahead = walk_start(ctx, num_signs(ctx, lower));
    walk_together(ctx, walk_start(ctx, num_signs(ctx, higher)), ahead, shared);
    int sign = 0;
    return walk_run(ctx, ahead, &sign);
}

static void measure_samples(const far_terms *terms, tail *out, const onag_number *const e[SAMPLES])
{
    onag_context *ctx = terms->ctx;
    path *bound = list_new(ctx);
    const ordinal *first = next_minuses(ctx, bound, e[0], e[1]);
    const ordinal *second = next_minuses(ctx, NULL, e[1], e[2]);
    if (failed(ctx) || ord_is_zero(first) || ord_is_zero(second)) {
        return;
    }
    path_push_run(ctx, bound, -1,
                  ord_omega_power(ctx, above_samples(ctx, first->terms[0].exponent,
                                                     second->terms[0].exponent)));
    degree_range range = {ord_from_ui(ctx, 0), ord_from_ui(ctx, 0)};
    widen_range(ctx, &range, degree_of_family(ctx, num_signs(ctx, e[0]), e[1], e[2]),
                (residue_class){INFINITELY_OFTEN, terms->non_dyadic});
    out->bound = path_merged(ctx, bound);
    out->degree = !failed(ctx) && ord_compare(range.least, range.most) == 0 ? range.least : NULL;
}

/* Exponents centre + r(k)*w^c, where a real r(k) falls to 0 and the centre ends in a dyadic. If the
 * r(k) are not dyadic, a third of each power of 1/2 has as many signs. */
static bool measure_converging(far_terms *terms, tail *out, const gap *end)
{
    onag_context *ctx = terms->ctx;
    const onag_number *unit = num_omega_power(ctx, end->scale->centre);
    const onag_number *limit = num_coefficient(ctx, end->centre, end->scale->centre);
    const onag_sequence *written =
        seq_divided(ctx, seq_minus(ctx, terms->exponent, seq_constant(ctx, end->centre)),
                    seq_constant(ctx, unit));
    const onag_sequence *r = seq_is_real(written) ? written : seq_multiplied_out(ctx, written);
    if (!seq_is_real(r) || !num_is_rational(limit) || !rational_is_dyadic(&limit->rational)) {
        return false;
    }
    const frequency non_dyadic = non_dyadic_elements(ctx, r, &terms->first);
    const summands parts = read_summands(ctx, r, &terms->first);
    const bool is_geometric =
        parts.at != NULL && parts.count == 1 && num_is_zero(parts.at->rising) &&
        summand_is_hypergeometric(parts.at) && poly_degree(parts.at->above) == 0 &&
        num_is_integer(num_div(ctx, num_one(ctx), parts.at->ratio));
    if (non_dyadic == FREQUENCY_UNKNOWN || (non_dyadic == FINITELY_OFTEN && !is_geometric)) {
        return false;
    }
    const onag_number *near = num_div(
        ctx, unit,
        num_mul(ctx, num_from_long(ctx, 3), num_from_fmpz(ctx, fmpq_denref(&limit->rational))));
    move_below(terms, num_add(ctx, end->centre, near));
    const onag_number *samples[SAMPLES];
    for (long i = 0; i < SAMPLES; i++) {
        samples[i] =
            non_dyadic == FINITELY_OFTEN
                ? exponent_at(terms, i)
                : num_add(ctx, end->centre, num_div(ctx, near, num_from_long(ctx, 1L << i)));
    }
    measure_samples(terms, out, samples);
    return true;
}

/* Exponents p + r*w^(a + b*k), for reals p and r and integers a and b. */
static bool measure_powers(far_terms *terms, tail *out, summands parts)
{
    onag_context *ctx = terms->ctx;
    const summand *varying = NULL;
    for (size_t i = 0; i < parts.count; i++) {
        const summand *t = &parts.at[i];
        const bool is_constant = num_is_one(t->ratio);
        if (!summand_is_hypergeometric(t) || !num_is_zero(t->rising) || poly_degree(t->above) > 0 ||
            poly_degree(t->below) > 0 ||
            (is_constant ? !num_is_real(t->above->items[0]) : varying != NULL)) {
            return false;
        }
        varying = is_constant ? varying : t;
    }
    if (varying == NULL || num_term_count(varying->ratio) != 1 ||
        num_term_count(varying->above->items[0]) != 1) {
        return false;
    }
    const term ratio = num_term(ctx, varying->ratio, 0);
    const term start = num_term(ctx, varying->above->items[0], 0);
    if (!num_is_one(ratio.coefficient) || !num_is_integer(ratio.exponent) ||
        !num_is_integer(start.exponent)) {
        return false;
    }
    const onag_number *far =
        num_add(ctx, num_abs(ctx, start.exponent), num_from_long(ctx, FAR_POWER));
    terms->first = num_compare(ctx, far, terms->first) > 0 ? far : terms->first;
    const onag_number *const samples[] = {exponent_at(terms, 0), exponent_at(terms, 1),
                                          exponent_at(terms, 2)};
    measure_samples(terms, out, samples);
    return true;
}

/* Whether the exponents are of a known kind. The degree may still depend on unknown coefficients.
 */
static bool measure_exponents(far_terms *terms, tail *out, const gap *end)
{
    onag_context *ctx = terms->ctx;
    if (!gap_is_fixed(end) && gap_is_adjacent(end->scale) && end->scale->sign == DOWN) {
        return measure_converging(terms, out, end);
    }
    const summands parts = read_summands(ctx, terms->exponent, &terms->first);
    if (failed(ctx) || parts.at == NULL) {
        return false;
    }
    const onag_number *step = step_of(ctx, parts);
    if (step == NULL) {
        return measure_powers(terms, out, parts);
    }
    const bool is_linear = parts.count == 1 && num_is_one(parts.at->ratio) &&
                           num_is_zero(parts.at->rising) && poly_degree(parts.at->above) == 1;
    return measure_on_line(terms, out, step, is_linear);
}

/* A hypergeometric term vanishes only where its polynomial does. */
static bool never_vanishes(far_terms *terms)
{
    onag_context *ctx = terms->ctx;
    const summands parts = read_summands(ctx, terms->coefficient, &terms->first);
    if (parts.at != NULL && parts.count == 1 && summand_is_hypergeometric(parts.at)) {
        return eventual_sign(ctx, poly_as_term(ctx, parts.at->above), &terms->first) != 0;
    }
    const onag_sequence *square = seq_times(ctx, terms->coefficient, terms->coefficient);
    return eventual_sign(ctx, terms->coefficient, &terms->first) != 0 ||
           eventual_sign(ctx, square, &terms->first) != 0;
}

static const char *measure_far_terms(far_terms *terms, tail *out, const onag_number *x)
{
    onag_context *ctx = terms->ctx;
    if (!find_far_terms(terms, x)) {
        return "it is no combination of infinite sums that has one general term";
    }
    if (!never_vanishes(terms)) {
        return "the coefficients of its sum are not proved to stay apart from zero";
    }
    terms->non_dyadic = non_dyadic_elements(ctx, terms->coefficient, &terms->first);
    const gap *end = seq_bound(ctx, seq_over(ctx, terms->exponent, terms->first, NULL), DOWN).gap;
    if (failed(ctx) || !measure_exponents(terms, out, end)) {
        return "the signs of the exponents of its sum follow no known pattern";
    }
    out->terms = x;
    for (size_t i = 0; i < num_term_count(terms->finite) && budget_poll(ctx); i++) {
        const term t = num_term(ctx, terms->finite, i);
        if (gap_side(ctx, t.exponent, end) == UP) {
            move_below(terms, t.exponent);
        } else {
            out->terms = num_sub(ctx, out->terms, num_from_terms(ctx, &t, 1));
        }
    }
    out->head = num_head(ctx, out->terms, exponent_at(terms, 0));
    return out->degree == NULL ? "it is not known which coefficients of its sum are dyadic" : NULL;
}

void measure_sum(onag_context *ctx, tail *out, const onag_number *x, const generator *newest)
{
    (void)newest;
    far_terms terms = {.ctx = ctx, .finite = num_zero(ctx)};
    const char *doubt = measure_far_terms(&terms, out, x);
    if (recover(ctx, ONAG_UNSUPPORTED) || doubt != NULL) {
        *out =
            (tail){.doubt = doubt != NULL ? doubt : "the terms of its sum follow no known pattern",
                   .is_final = true};
    }
}
