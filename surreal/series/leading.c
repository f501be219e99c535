#include "surreal/series/leading.h"

#include "base/budget.h"
#include "surreal/field/quotient.h"
#include "surreal/field/storage.h"
#include "surreal/real/real.h"
#include "surreal/series/allowance.h"
#include "surreal/series/expansion.h"
#include "surreal/series/formal.h"
#include "surreal/series/prover.h"
#include "surreal/series/unscaled.h"

enum {
    FIRST_PRECISION = 2,
    FIRST_PROOF = 4,
    PROOF_SPACING = 8,
    SECOND_PROOF = FIRST_PROOF * PROOF_SPACING,
    INVERSION = 256,
    MAX_SHORT_COEFFICIENT = 400,
    /* After about a second's work on one question, no longer expansion is begun. */
    MAX_SEARCH_WORK = 3000000,
    WORK_PER_PAIR_OF_TERMS = 16,
};

static term term_ratio(onag_context *ctx, term above, term below)
{
    return (term){real_div(ctx, above.coefficient, below.coefficient),
                  num_sub(ctx, above.exponent, below.exponent)};
}

/* Keeps a series' leading term, or a zero coefficient if it is zero. */
static void remember(onag_context *ctx, const onag_number *x, term leading)
{
    if (!failed(ctx)) {
        term *cache = ((onag_number *)x)->terms;
        object_assign(ctx, (void *)&cache->coefficient, leading.coefficient);
        object_assign(ctx, (void *)&cache->exponent, leading.exponent);
    }
}

static bool is_known(const onag_number *x)
{
    return x->kind != NUMBER_SERIES || x->terms[0].coefficient != NULL;
}

static void remember_zero(onag_context *ctx, const onag_number *x)
{
    remember(ctx, x, (term){num_zero(ctx), NULL});
}

static void remember_numerator(onag_context *ctx, const onag_number *x, term leading)
{
    term divisor;
    if (num_leading(ctx, &divisor, series_denominator(ctx, x))) {
        remember(ctx, x, term_ratio(ctx, leading, divisor));
    }
}

/* Remembers the leading term if it is that of one summand, or of several that do not cancel. An exp
 * or a unit is 1 at first sight, and any other symbol is infinitesimal. */
static void look_at_summands(onag_context *ctx, const onag_number *x)
{
    const term_list *summands = x->series.numerator;
    const onag_number *top = NULL;
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < summands->count && budget_poll(ctx); i++) {
        const term first = num_term(ctx, summands->items[i].coefficient, 0);
        const int order = top != NULL ? num_compare(ctx, first.exponent, top) : 1;
        if (order > 0) {
            top = first.exponent;
            sum = num_zero(ctx);
        }
        if (order >= 0 && monomial_is_exponential(summands->items[i].exponent)) {
            sum = num_add(ctx, sum, first.coefficient);
        }
    }
    if (!failed(ctx) && !num_is_zero(sum)) {
        remember_numerator(ctx, x, (term){sum, top});
    }
}

void leading_at_sight(onag_context *ctx, const onag_number *x)
{
    const term_list *below = x->series.denominator;
    if (!is_known(x) && !num_has_unknown(x) && !num_is_unscaled(x) && below->count == 1 &&
        monomial_is_exponential(below->items[0].exponent)) {
        look_at_summands(ctx, x);
    }
}

/* As `search`, for a series with no scale. */
static const onag_number *search_partial_sums(onag_context *ctx, const onag_number *x, size_t count)
{
    term leading;
    term divisor;
    if (!unscaled_leading(ctx, &leading, x, count)) {
        return num_leading(ctx, &divisor, series_denominator(ctx, x))
                   ? num_sub(ctx, leading.exponent, divisor.exponent)
                   : NULL;
    }
    if (leading.exponent == NULL) {
        remember_zero(ctx, x);
    } else {
        remember_numerator(ctx, x, leading);
    }
    return NULL;
}

/* Remembers what the first terms of the numerator show. Returns the exponent of w down to which it
 * is seen to vanish, or NULL. */
static const onag_number *search(onag_context *ctx, const onag_number *x, size_t precision)
{
    const onag_number *above = series_numerator(ctx, x);
    if (num_is_unscaled(above)) {
        return search_partial_sums(ctx, x, precision);
    }
    const onag_number *scale = scale_of(ctx, above);
    look_at_summands(ctx, x);
    truncated start;
    if (is_known(x) || !expand(ctx, &start, above, scale, precision)) {
        return NULL;
    }
    for (size_t i = 0; i < start.terms.count; i++) {
        term leading;
        if (num_leading(ctx, &leading, start.terms.items[i].coefficient)) {
            leading.exponent =
                num_add(ctx, leading.exponent, num_mul(ctx, start.terms.items[i].exponent, scale));
            remember_numerator(ctx, x, leading);
            return NULL;
        }
    }
    if (start.order == NULL) {
        remember_zero(ctx, x);
        return NULL;
    }
    term divisor;
    return num_leading(ctx, &divisor, series_denominator(ctx, x))
               ? num_sub(ctx, num_mul(ctx, start.order, scale), divisor.exponent)
               : NULL;
}

search_result leading_within(onag_context *ctx, term *out, const onag_number *x, size_t precision)
{
    const size_t mark = pool_mark(ctx);
    for (size_t tried = 1; stack_check(ctx) && !is_known(x) && tried < precision;) {
        tried = 4 * tried < precision ? 2 * tried : precision;
        search(ctx, x, tried);
        pool_drain(ctx, mark);
    }
    if (failed(ctx) || !is_known(x)) {
        return SEARCH_VANISHES_SO_FAR;
    }
    return num_leading(ctx, out, x) ? SEARCH_FOUND : SEARCH_ZERO;
}

static void fail_undecided(onag_context *ctx, const onag_number *reached)
{
    if (reached == NULL) {
        fail(ctx, ONAG_UNDECIDED,
             "two series could not be proved equal, or expanded far enough to differ");
    } else {
        fail(ctx, ONAG_UNDECIDED,
             "two series agree in every term above w^(%s), but could not be proved equal",
             num_brief(ctx, reached));
    }
}

static void try_proof(onag_context *ctx, const onag_number *x, size_t effort)
{
    if (!is_known(x) && proves_zero(ctx, x, effort)) {
        remember_zero(ctx, x);
    }
}

static void try_inverse(onag_context *ctx, const onag_number *x)
{
    if (failed(ctx) || is_known(x)) {
        return;
    }
    const onag_number *inverse = rationalised_inverse(ctx, series_numerator(ctx, x));
    term above;
    if (inverse != NULL && leading_within(ctx, &above, inverse, INVERSION) == SEARCH_FOUND) {
        remember_numerator(ctx, x, term_inverse(ctx, above));
    }
    recover(ctx, ONAG_UNDECIDED);
}

/* So many terms can cancel against those that are written out. */
static size_t longest_coefficient(const onag_number *x)
{
    size_t longest = 0;
    for (size_t i = 0; i < x->series.numerator->count; i++) {
        longest = FLINT_MAX(longest, num_term_count(x->series.numerator->items[i].coefficient));
    }
    return longest;
}

/* Over several scales, even the first terms can cost far more than a proof. Then the two take
 * turns, each time with more work allowed. */
static const onag_number *search_or_prove(onag_context *ctx, const onag_number *x, size_t precision)
{
    const size_t mark = pool_mark(ctx);
    for (uint64_t steps = GLANCE_WORK; budget_poll(ctx) && !is_known(x); steps *= 4) {
        uint64_t outer = allow_work(ctx, steps);
        const onag_number *reached = search(ctx, x, precision);
        if (!ran_out(ctx, outer)) {
            return reached;
        }
        outer = allow_work(ctx, 4 * steps);
        try_proof(ctx, x, FIRST_PROOF);
        ran_out(ctx, outer);
        pool_drain(ctx, mark);
    }
    return NULL;
}

/* Ever longer expansions, with algebra between them. `*agreed` retains how far they got. */
static void search_further(onag_context *ctx, const onag_number **agreed, const onag_number *x,
                           size_t longest)
{
    const size_t mark = pool_mark(ctx);
    uint64_t spent = 0;
    /* Algebra on a long polynomial costs more than expanding past its end. */
    size_t next_proof = FIRST_PROOF;
    while (longest > MAX_SHORT_COEFFICIENT && next_proof <= longest) {
        next_proof *= 2;
    }
    const size_t inversion = FLINT_MAX(INVERSION, next_proof);
    bool is_last = false;
    for (size_t precision = FIRST_PRECISION; !is_last && stack_check(ctx) && !is_known(x);
         precision *= 2) {
        const uint64_t start = field_of(ctx)->work;
        const bool is_opening = precision <= FIRST_PROOF && next_proof == FIRST_PROOF;
        const onag_number *reached =
            is_opening ? search_or_prove(ctx, x, precision) : search(ctx, x, precision);
        spent += field_of(ctx)->work - start;
        if (!failed(ctx) && reached != NULL) {
            object_assign(ctx, (void *)agreed, reached);
        }
        is_last = 2 * precision > MAX_TERMS || (spent > MAX_SEARCH_WORK && precision > longest);
        if (precision == next_proof ||
            (is_last && precision < next_proof && next_proof <= SECOND_PROOF)) {
            try_proof(ctx, x, next_proof);
            next_proof *= PROOF_SPACING;
        }
        if (precision == inversion || (is_last && precision < inversion)) {
            try_inverse(ctx, x);
        }
        pool_drain(ctx, mark);
    }
}

static void decide(onag_context *ctx, const onag_number *x)
{
    const size_t longest = longest_coefficient(x);
    const onag_number *agreed = NULL;
    const uint64_t outer =
        allow_work(ctx, MAX_QUESTION_WORK + (uint64_t)WORK_PER_PAIR_OF_TERMS * longest * longest);
    search_further(ctx, &agreed, x, longest);
    ran_out(ctx, outer);
    if (!failed(ctx) && !is_known(x)) {
        fail_undecided(ctx, agreed);
    }
    object_release(ctx, agreed);
}

bool num_leading(onag_context *ctx, term *out, const onag_number *x)
{
    if (failed(ctx) || num_is_zero(x)) {
        return false;
    }
    if (num_is_form(x)) {
        *out = num_term(ctx, x, 0);
    } else if (x->kind == NUMBER_QUOTIENT) {
        *out = term_ratio(ctx, num_term(ctx, x->quotient.numerator, 0),
                          num_term(ctx, x->quotient.denominator, 0));
    } else {
        if (!is_known(x)) {
            decide(ctx, x);
        }
        *out = x->terms[0];
    }
    return !failed(ctx) && !num_is_zero(out->coefficient);
}
