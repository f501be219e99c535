/* The far coefficients of roots, exps and logs. Each rule rests on a theorem that makes one
 * coefficient a witness for infinitely many, or on the way the series is written. */
#include "surreal/signs/coefficients.h"

#include "base/budget.h"
#include "surreal/field/quotient.h"
#include "surreal/real/real.h"
#include "surreal/series/allowance.h"
#include "surreal/series/circular.h"
#include "surreal/series/endless.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/progression.h"
#include "surreal/signs/dyadic.h"

#include <flint/fmpq_mat.h>
#include <math.h>

enum {
    WITNESS_TRIES = 8, /* in each class */
    MAX_WITNESS_PLACE = 20000,
    MAX_WITNESS_WORK = 4000000,
    /* They bound the time of a rank, which cannot be interrupted. */
    MAX_WINDOW = 32,
    MAX_WINDOW_BITS = 2000,
};

const onag_number **first_coefficients(onag_context *ctx, const onag_number *f, ulong count)
{
    const onag_number *head = num_head(ctx, f, num_from_long(ctx, -(long)count));
    const onag_number **coefficients =
        (const onag_number **)pool_array(ctx, count + 1, sizeof *coefficients);
    for (ulong k = 0; !failed(ctx) && k < count; k++) {
        coefficients[k] = num_zero(ctx);
    }
    for (size_t i = 0; !failed(ctx) && i < num_term_count(head); i++) {
        const term t = num_term(ctx, head, i);
        if (real_sign(t.exponent) <= 0) {
            coefficients[-fmpz_get_si(fmpq_numref(&t.exponent->rational))] = t.coefficient;
        }
    }
    return failed(ctx) ? NULL : coefficients;
}

void gather_odd_denominator(fmpz_t multiple, const fmpq_t q)
{
    fmpz_t odd;
    fmpz_init(odd);
    fmpz_fdiv_q_2exp(odd, fmpq_denref(q), fmpz_val2(fmpq_denref(q)));
    fmpz_lcm(multiple, multiple, odd);
    fmpz_clear(odd);
}

/* ---- By the way it is written ---- */

typedef struct summands {
    const onag_number *rational;
    const onag_number *wild;
    bool is_rest_tame;   /* each other summand is a quotient times a dyadic series */
    bool is_rest_dyadic; /* and it is dyadic, from this coefficient on: */
    ulong settled;
} summands;

static summands sort_summands(onag_context *ctx, const onag_number *f)
{
    const onag_number *below = series_denominator(ctx, f);
    const bool is_sum = num_is_form(below);
    summands found = {num_zero(ctx), num_zero(ctx), is_sum, is_sum || is_written_dyadic(ctx, f), 0};
    for (size_t i = 0; is_sum && budget_poll(ctx) && i < f->series.numerator->count; i++) {
        const term t = f->series.numerator->items[i];
        const onag_number *factor = num_div(ctx, t.coefficient, below);
        const onag_number *symbols = monomial_value(ctx, t.exponent);
        if (num_is_zero(t.exponent)) {
            found.rational = factor;
        } else if (is_written_dyadic(ctx, symbols)) {
            found.is_rest_dyadic = found.is_rest_dyadic &&
                                   (is_written_dyadic(ctx, factor) ||
                                    product_turns_dyadic(ctx, &found.settled, factor, t.exponent));
        } else if (monomial_is_wild(ctx, t.exponent)) {
            found.wild = num_add(ctx, found.wild, num_mul(ctx, factor, symbols));
        } else {
            found.is_rest_tame = found.is_rest_dyadic = false;
        }
    }
    return found;
}

/* A differential operator recovers a wild summand from any class in which it has a term, and keeps
 * ratios of bounded series as such. So that class never becomes dyadic. */
static void find_wild_classes(onag_context *ctx, coefficient_study *study, const onag_number *wild)
{
    term leading;
    if (!num_leading(ctx, &leading, wild)) {
        return;
    }
    const double start = fmax(0, -fmpq_get_d(&leading.exponent->rational));
    const ulong count = (ulong)fmin(start, MAX_WITNESS_PLACE) + 2 * study->period + WITNESS_TRIES;
    const onag_number *const *coefficients = first_coefficients(ctx, wild, count);
    for (ulong k = 0; !failed(ctx) && k < count; k++) {
        if (!num_is_zero(coefficients[k])) {
            study->classes[k % study->period] = (residue_class){INFINITELY_OFTEN, INFINITELY_OFTEN};
        }
    }
}

static void study_summands(onag_context *ctx, coefficient_study *study, const onag_number *f)
{
    const summands parts = sort_summands(ctx, f);
    if (!num_is_zero(parts.wild) && parts.is_rest_tame) {
        find_wild_classes(ctx, study, parts.wild);
    } else if (num_is_zero(parts.wild) && parts.is_rest_dyadic) {
        study_recurrence(ctx, study, parts.rational);
        study->settled = FLINT_MAX(study->settled, parts.settled);
        for (ulong i = 0; i < study->period; i++) {
            residue_class *found = &study->classes[i];
            found->non_zero =
                found->non_dyadic == INFINITELY_OFTEN ? INFINITELY_OFTEN : FREQUENCY_UNKNOWN;
        }
    }
}

/* ---- By witnesses. A class is a sum of `period` conjugates of f, which bounds its height. ---- */

static bool is_open(const coefficient_study *study)
{
    for (ulong i = 0; i < study->period; i++) {
        if (study->classes[i].non_zero == FREQUENCY_UNKNOWN ||
            study->classes[i].non_dyadic == FREQUENCY_UNKNOWN) {
            return true;
        }
    }
    return false;
}

/* A class that ends does so within its height. One that ends up rational differs from its images
 * under the automorphisms of the complex numbers by polynomials, of twice that height. */
static void find_far_terms(onag_context *ctx, coefficient_study *study, const onag_number *f,
                           ulong height)
{
    const ulong count = 2 * height + WITNESS_TRIES * study->period;
    const onag_number *const *coefficients = first_coefficients(ctx, f, count);
    for (ulong k = height + 1; !failed(ctx) && k < count; k++) {
        residue_class *found = &study->classes[k % study->period];
        found->non_zero = num_is_zero(coefficients[k]) ? found->non_zero : INFINITELY_OFTEN;
    }
    for (ulong k = 2 * height + 1; !failed(ctx) && k < count; k++) {
        residue_class *found = &study->classes[k % study->period];
        if (found->non_dyadic == FREQUENCY_UNKNOWN &&
            !num_is_rational(real_decide_rational(ctx, coefficients[k])) && !failed(ctx)) {
            found->non_dyadic = INFINITELY_OFTEN;
        }
    }
}

/* Whether some odd prime divides the denominator of q, at least as often as it does `early`. */
static bool has_record_denominator(const fmpz_t early, const fmpq_t q)
{
    fmpz_t own;
    fmpz_t beaten;
    fmpz_init_set_ui(own, 1);
    fmpz_init(beaten);
    gather_odd_denominator(own, q);
    fmpz_gcd(beaten, early, own);
    fmpz_divexact(beaten, early, beaten);
    fmpz_powm_ui(beaten, beaten, fmpz_bits(own), own);
    const bool is_record = !fmpz_is_zero(beaten);
    fmpz_clear(own);
    fmpz_clear(beaten);
    return is_record;
}

/* If an algebraic series is not p-integral but ends up so, its p-adically largest terms reduce to a
 * polynomial, which solves the reduced equation. So they lie within that equation's degree. */
static void find_far_denominators(onag_context *ctx, coefficient_study *study, const onag_number *f,
                                  ulong degree)
{
    const ulong count = 3 * degree + WITNESS_TRIES * study->period;
    const onag_number *const *coefficients = first_coefficients(ctx, f, count);
    fmpz_t early;
    fmpz_init(early);
    for (ulong i = 0; i < study->period && budget_poll(ctx); i++) {
        residue_class *found = &study->classes[i];
        fmpz_one(early);
        for (ulong k = i; k < count && found->non_dyadic == FREQUENCY_UNKNOWN &&
                          num_is_rational(coefficients[k]);
             k += study->period) {
            if (k <= degree) {
                gather_odd_denominator(early, &coefficients[k]->rational);
            } else if (has_record_denominator(early, &coefficients[k]->rational)) {
                *found = (residue_class){INFINITELY_OFTEN, INFINITELY_OFTEN};
            }
        }
    }
    fmpz_clear(early);
}

/* Whether the first coefficients of a class show that it obeys no recurrence of this order. */
static bool has_no_recurrence(onag_context *ctx, const onag_number *const *coefficients,
                              ulong period, slong order)
{
    fmpq_mat_t windows;
    fmpq_mat_init(windows, order + WITNESS_TRIES, order + 1);
    bool is_rational = true;
    for (slong i = 0; is_rational && i < order + WITNESS_TRIES; i++) {
        for (slong k = 0; is_rational && k <= order; k++) {
            const onag_number *c = coefficients[(ulong)(i + k + 1) * period];
            is_rational = num_is_rational(c) && fmpq_height_bits(&c->rational) <= MAX_WINDOW_BITS;
            if (is_rational) {
                fmpq_set(fmpq_mat_entry(windows, i, k), &c->rational);
            }
        }
    }
    const bool is_full = is_rational && budget_poll(ctx) && fmpq_mat_rref(windows, windows) > order;
    fmpq_mat_clear(windows);
    return is_full;
}

/* Let f be rational in exps, tans and atans of quotients. A class that is a quotient is no higher
 * than f. The derivatives of any other generate an exp of a quotient or a sum of logs, by
 * differential Galois theory, and those are wild. */
static void find_transcendental_classes(onag_context *ctx, coefficient_study *study,
                                        const onag_number *f)
{
    const object_list *generators = generators_within(ctx, f);
    for (size_t i = 0; !failed(ctx) && i < generators->count; i++) {
        const generator *g = generators->items[i];
        angle_pair unused;
        if ((g->kind != &EXP_GENERATOR && !generator_as_angle(ctx, &unused, g)) ||
            generator_argument(g)->kind == NUMBER_SERIES) {
            return;
        }
    }
    const onag_number *height = num_height(ctx, f, num_one(ctx));
    const double order = num_is_rational(height) ? fmpq_get_d(&height->rational) + 1 : INFINITY;
    const double count = (2 * order + WITNESS_TRIES + 2) * (double)study->period;
    if (order > MAX_WINDOW || count > MAX_WITNESS_PLACE) {
        return;
    }
    const onag_number *const *coefficients = first_coefficients(ctx, f, (ulong)count);
    for (ulong i = 0; i < study->period && budget_poll(ctx); i++) {
        if (has_no_recurrence(ctx, coefficients + i, study->period, (slong)order)) {
            study->classes[i] = (residue_class){INFINITELY_OFTEN, INFINITELY_OFTEN};
        }
    }
}

static void find_witnesses(onag_context *ctx, coefficient_study *study, const onag_number *f)
{
    const onag_number *own = num_height(ctx, f, num_one(ctx));
    const double period = (double)study->period;
    const double height = num_is_rational(own) ? period * fmpq_get_d(&own->rational) : INFINITY;
    if (height > MAX_WITNESS_PLACE) {
        return;
    }
    find_far_terms(ctx, study, f, (ulong)height);
    find_transcendental_classes(ctx, study, f);
    const double degree = height * pow(num_algebraic_degree(ctx, f), period);
    /* Leaving out the positive powers of w keeps the poles of the series within its height. */
    if (is_open(study) && degree > 0 && degree <= MAX_WITNESS_PLACE) {
        const onag_number *head = num_head(ctx, f, num_zero(ctx));
        find_far_denominators(ctx, study, num_sub(ctx, f, head), (ulong)degree);
    }
}

coefficient_study study_coefficients(onag_context *ctx, const onag_number *f, ulong period)
{
    coefficient_study study = {period, pool_array(ctx, period, sizeof(residue_class)), 0};
    f = with_powers_above(ctx, f);
    if (failed(ctx)) {
        return study;
    }
    if (f->kind != NUMBER_SERIES) {
        study_recurrence(ctx, &study, f);
        return study;
    }
    study_summands(ctx, &study, f);
    if (is_open(&study)) {
        const uint64_t outer = allow_work(ctx, MAX_WITNESS_WORK);
        find_witnesses(ctx, &study, f);
        ran_out(ctx, outer);
    }
    return study;
}

/* By Gauss's lemma, if any multiple of a quotient ends up dyadic, so does this one. NULL if its
 * numerator is not rational. */
static const onag_number *with_dyadic_numerator(onag_context *ctx, const onag_number *f)
{
    const onag_number *above =
        num_div(ctx, numerator_of(f), num_first_terms(ctx, denominator_of(ctx, f), 1));
    bool is_rational = !failed(ctx);
    fmpz_t odd;
    fmpz_init_set_ui(odd, 1);
    for (size_t i = 0; is_rational && i < num_term_count(above); i++) {
        const onag_number *c = num_term(ctx, above, i).coefficient;
        is_rational = num_is_rational(c);
        if (is_rational) {
            gather_odd_denominator(odd, &c->rational);
        }
    }
    const onag_number *multiple = num_mul(ctx, f, num_from_fmpz(ctx, odd));
    fmpz_clear(odd);
    return is_rational ? multiple : NULL;
}

bool is_wild_series(onag_context *ctx, const onag_number *f)
{
    residue_class whole = {FREQUENCY_UNKNOWN, FREQUENCY_UNKNOWN};
    coefficient_study study = {1, &whole, 0};
    if (failed(ctx)) {
        return false;
    }
    if (f->kind != NUMBER_SERIES) {
        const onag_number *multiple = with_dyadic_numerator(ctx, f);
        if (multiple != NULL) {
            study_recurrence(ctx, &study, multiple);
        }
        return whole.non_dyadic == INFINITELY_OFTEN;
    }
    const summands parts = sort_summands(ctx, f);
    if (parts.is_rest_tame && num_sign(ctx, parts.wild) != 0) {
        return true;
    }
    find_transcendental_classes(ctx, &study, f);
    return whole.non_dyadic == INFINITELY_OFTEN;
}
