/* The length of the signs of w terms whose exponents lie in arithmetic progressions. */
#include "surreal/signs/tail.h"

#include "base/budget.h"
#include "surreal/real/real.h"
#include "surreal/series/endless.h"
#include "surreal/series/expansion.h"
#include "surreal/series/progression.h"
#include "surreal/signs/series.h"

enum {
    MAX_EXPONENT_PERIOD = 1 << 16,
    /* A coefficient of this size has every kind of sign that a larger one has. */
    FULL_GROWN = 3,
};

const ordinal *greater_ordinal(onag_context *ctx, const ordinal *a, const ordinal *b)
{
    return failed(ctx) ? NULL : ord_compare(a, b) >= 0 ? a : b;
}

spine spine_of(onag_context *ctx, const onag_number *a, const onag_number *s)
{
    term leading = {NULL, NULL};
    num_leading(ctx, &leading, s);
    const onag_number *centre = num_head(ctx, a, leading.exponent);
    const path *first =
        num_signs(ctx, num_sub(ctx, centre, num_omega_power(ctx, leading.exponent)));
    const ordinal *width =
        ord_successor(ctx, path_require_pluses(ctx, num_signs(ctx, leading.exponent)));
    const ordinal *before = ord_successor(ctx, path_require_pluses(ctx, first));
    path *signs = list_new(ctx);
    path_append(ctx, signs, first);
    path_push_run(ctx, signs, -1, ord_omega_power(ctx, width));
    return (spine){centre, path_merged(ctx, signs), ord_add(ctx, before, width)};
}

/* ---- Families of terms ---- */

const ordinal *above_samples(onag_context *ctx, const ordinal *first, const ordinal *second)
{
    if (failed(ctx) || ord_compare(first, second) >= 0) {
        return ord_successor(ctx, first);
    }
    return ord_add(ctx, first, ord_mul(ctx, ord_sub(ctx, second, first), ord_omega(ctx)));
}

family_degree degree_of_family(onag_context *ctx, const path *shared, const onag_number *first,
                               const onag_number *second)
{
    const onag_number *const exponents[] = {first, second};
    const ordinal *degrees[2];
    const ordinal *pluses[2];
    for (size_t i = 0; i < 2; i++) {
        path *signs = list_new(ctx);
        const precedent pushed = path_push_term(ctx, signs, (precedent){shared, false},
                                                (term){num_one(ctx), exponents[i]});
        const ordinal *length = path_length(ctx, signs);
        degrees[i] = length != NULL ? length->terms[0].exponent : NULL;
        pluses[i] = path_require_pluses(ctx, pushed.exponent);
    }
    const ordinal *dyadic = greater_ordinal(ctx, above_samples(ctx, degrees[0], degrees[1]),
                                            above_samples(ctx, pluses[0], pluses[1]));
    const ordinal *digits =
        above_samples(ctx, ord_successor(ctx, pluses[0]), ord_successor(ctx, pluses[1]));
    return (family_degree){dyadic, greater_ordinal(ctx, dyadic, digits)};
}

const onag_number *line_at(onag_context *ctx, const line *terms, const onag_number *k)
{
    return num_sub(ctx, terms->offset, num_mul(ctx, k, terms->step));
}

static const onag_number *greater(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    return num_compare(ctx, x, y) >= 0 ? x : y;
}

/* The first k from which the coefficient at a term of the step has its last sign, and this size. */
static const onag_number *grown_from(onag_context *ctx, const line *terms, term t, long size)
{
    const onag_number *zero_at =
        num_div(ctx, num_coefficient(ctx, terms->offset, t.exponent), t.coefficient);
    const onag_number *growth = num_div(ctx, num_from_long(ctx, size), num_abs(ctx, t.coefficient));
    return num_add(ctx, num_floor(ctx, num_add(ctx, zero_at, growth)), num_one(ctx));
}

/* An irrational multiple of k makes a coefficient dyadic once at most, and then adds fewer signs.
 */
bool is_exception(onag_context *ctx, const line *terms, const onag_number *k)
{
    for (size_t i = 0; i < num_term_count(terms->shape); i++) {
        const term t = num_term(ctx, terms->shape, i);
        if (!num_is_rational(real_decide_rational(ctx, t.coefficient)) &&
            real_is_dyadic(ctx, num_coefficient(ctx, line_at(ctx, terms, k), t.exponent))) {
            return true;
        }
    }
    return false;
}

/* Sets the period and the first regular k, and returns a k that is fit to be a sample. */
static const onag_number *find_period(onag_context *ctx, line *terms)
{
    const onag_number *sample = num_zero(ctx);
    fmpz_t period;
    fmpz_init_set_ui(period, 1);
    for (size_t i = 0; i < num_term_count(terms->shape) && budget_poll(ctx); i++) {
        const term t = num_term(ctx, terms->shape, i);
        const onag_number *rate = real_decide_rational(ctx, t.coefficient);
        if (num_is_rational(rate)) {
            fmpz_lcm(period, period, fmpq_denref(&rate->rational));
        }
        terms->regular = greater(ctx, terms->regular, grown_from(ctx, terms, t, 0));
        sample = greater(ctx, sample, grown_from(ctx, terms, t, FULL_GROWN));
    }
    if (fmpz_cmp_ui(period, MAX_EXPONENT_PERIOD) > 0) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d terms in a period of the exponents of a series",
             MAX_EXPONENT_PERIOD);
    }
    terms->period = failed(ctx) ? 1 : fmpz_get_ui(period);
    fmpz_clear(period);
    const onag_number *length = num_from_long(ctx, (long)terms->period);
    return num_mul(ctx, num_ceil(ctx, num_div(ctx, sample, length)), length);
}

/* The terms of the step that decide the shape of the exponents. If these are multiples of a series,
 * its later terms give one stretch whatever the multiple. */
static const onag_number *shape_of(onag_context *ctx, const spine *along, const onag_number *offset,
                                   const onag_number *step)
{
    if (failed(ctx) || num_is_form(step)) {
        return step;
    }
    const onag_number *shape =
        rational_ratio(ctx, num_sub(ctx, offset, along->centre), step) != NULL
            ? shaping_terms(ctx, step)
            : NULL;
    if (shape == NULL) {
        fail(ctx, ONAG_UNSUPPORTED, "the step between the exponents is a series of no known shape");
    }
    return shape;
}

bool survey_line(onag_context *ctx, line *out, const spine *along, const onag_number *offset,
                 const onag_number *step)
{
    *out = (line){.offset = offset,
                  .step = step,
                  .shape = shape_of(ctx, along, offset, step),
                  .regular = num_zero(ctx)};
    out->sample = find_period(ctx, out);
    const onag_number *period = num_from_long(ctx, (long)out->period);
    out->classes = pool_array(ctx, out->period, sizeof *out->classes);
    object_list *kept = list_new(ctx);
    const size_t mark = pool_mark(ctx);
    for (ulong i = 0; i < out->period && budget_poll(ctx); i++) {
        const onag_number *k = num_add(ctx, out->sample, num_from_long(ctx, (long)i));
        while (is_exception(ctx, out, k) || is_exception(ctx, out, num_add(ctx, k, period))) {
            k = num_add(ctx, k, period);
        }
        out->classes[i] = degree_of_family(ctx, along->signs, line_at(ctx, out, k),
                                           line_at(ctx, out, num_add(ctx, k, period)));
        list_push(ctx, kept, out->classes[i].dyadic);
        list_push(ctx, kept, out->classes[i].non_dyadic);
        pool_drain(ctx, mark);
    }
    return !failed(ctx);
}

/* ---- Progressions ---- */

void widen_range(onag_context *ctx, degree_range *range, family_degree degree, residue_class known)
{
    if (known.non_zero == INFINITELY_OFTEN) {
        range->least = greater_ordinal(ctx, range->least,
                                       known.non_dyadic == INFINITELY_OFTEN ? degree.non_dyadic
                                                                            : degree.dyadic);
    }
    if (known.non_zero != FINITELY_OFTEN) {
        range->most =
            greater_ordinal(ctx, range->most,
                            known.non_dyadic == FINITELY_OFTEN ? degree.dyadic : degree.non_dyadic);
    }
}

/* Takes the classes of a line into the range. Returns whether one is proved never to end. */
static bool weigh_classes(onag_context *ctx, degree_range *range, const line *terms,
                          const coefficient_study *study)
{
    bool is_endless = false;
    for (ulong i = 0; i < terms->period && budget_poll(ctx); i++) {
        widen_range(ctx, range, terms->classes[i], study->classes[i]);
        is_endless = is_endless || study->classes[i].non_zero == INFINITELY_OFTEN;
    }
    return is_endless;
}

/* Whether the spine outweighs every term, so that the coefficients do not matter. */
static bool is_outweighed(const line *terms, const spine *along)
{
    for (ulong i = 0; i < terms->period; i++) {
        if (ord_compare(terms->classes[i].non_dyadic, along->degree) > 0) {
            return false;
        }
    }
    return true;
}

static const onag_number *lesser(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    return num_compare(ctx, x, y) <= 0 ? x : y;
}

/* Takes a part into the range, and lowers `start` for it. Returns whether it is proved endless. */
static bool weigh_part(onag_context *ctx, degree_range *range, const onag_number **start,
                       const spine *along, term part, const onag_number *step)
{
    if (num_is_form(part.coefficient)) {
        const term last = num_term(ctx, part.coefficient, num_term_count(part.coefficient) - 1);
        *start = lesser(ctx, *start, last.exponent);
        return false;
    }
    line terms;
    const onag_number *f = part_in_steps(ctx, part, step);
    if (!survey_line(ctx, &terms, along, part.exponent, step)) {
        return false;
    }
    if (is_outweighed(&terms, along)) {
        /* Only the lower terms of the step can still change the shape. */
        if (num_term_count(terms.shape) > 1) {
            *start = lesser(ctx, *start, line_at(ctx, &terms, terms.regular));
        }
        return num_is_endless(ctx, f);
    }
    const coefficient_study study = study_coefficients(ctx, f, terms.period);
    const onag_number *from = greater(ctx, terms.regular, num_from_long(ctx, (long)study.settled));
    *start = lesser(ctx, *start, line_at(ctx, &terms, from));
    return weigh_classes(ctx, range, &terms, &study) || num_is_endless(ctx, f);
}

degree_range degree_of_parts(onag_context *ctx, const onag_number **start, const spine *along,
                             const term_list *parts, const onag_number *step)
{
    term leading = {NULL, NULL};
    num_leading(ctx, &leading, step);
    /* The spine begins with the signs of centre - w^e; for a real step that is one more minus. */
    *start = num_is_zero(leading.exponent)
                 ? along->centre
                 : num_sub(ctx, along->centre, num_omega_power(ctx, leading.exponent));
    degree_range range = {along->degree, along->degree};
    bool is_endless = false;
    for (size_t i = 0; budget_poll(ctx) && i < parts->count; i++) {
        is_endless = weigh_part(ctx, &range, start, along, parts->items[i], step) || is_endless;
    }
    return is_endless && !failed(ctx) ? range : (degree_range){NULL, NULL};
}

tail measure_progressions(onag_context *ctx, const onag_number *x)
{
    const onag_number *step = common_step(ctx, x);
    term leading;
    if (step == NULL || !num_leading(ctx, &leading, x)) {
        return (tail){0};
    }
    const term_list *all = split_by_step(ctx, x, step);
    term_list *parts = terms_new(ctx);
    tail found = {.terms = num_zero(ctx)};
    for (size_t i = 0; budget_poll(ctx) && i < all->count; i++) {
        const term part = all->items[i];
        if (compare_classes(ctx, num_sub(ctx, part.exponent, leading.exponent), step) <= 0) {
            terms_push(ctx, parts, part.coefficient, part.exponent);
            found.terms = all->count == 1 ? x : num_add(ctx, found.terms, part.coefficient);
        }
    }
    const spine along = spine_of(ctx, leading.exponent, step);
    const onag_number *start = NULL;
    const degree_range range = degree_of_parts(ctx, &start, &along, parts, step);
    if (range.least == NULL) {
        return (tail){.doubt = "its series is not proved to go on for ever"};
    }
    if (ord_compare(range.least, range.most) != 0) {
        return (tail){.doubt = "it is not known which far coefficients of its series are zero, or "
                               "are dyadic",
                      .is_final = true};
    }
    found.head = num_head(ctx, found.terms, start);
    found.bound = along.signs;
    found.degree = range.least;
    return failed(ctx) ? (tail){0} : found;
}
