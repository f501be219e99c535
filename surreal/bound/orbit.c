/* Real recurrences. Let g be the function applied twice, so that it rises where the function is
 * monotone. If g(x) lies strictly between x and p for each x in a stretch on one side of p, then an
 * orbit that enters the stretch moves monotonically to p. A model in t proves that for x = p ± 1/t,
 * so p may come from a guess. The steps before the stretch are taken with intervals. */
#include "surreal/bound/bound.h"

#include "base/budget.h"
#include "surreal/asymptotic/sample.h"
#include "surreal/real/real.h"

#include <flint/fmpz_lll.h>
#include <flint/fmpz_mat.h>

enum {
    SETTLING_STEPS = 200,
    SECANT_STEPS = 60,
    MAX_GUESSED_DEGREE = 6,
    GUESS_BITS = 100,
    TRAP_BITS = 48,
};

/* The stretch on one side of a limit. For an infinite limit, `side` is its opposite. */
typedef struct basin {
    const onag_number *limit; /* NULL if infinite */
    int side;
    bool is_tried;
    bool attracts;
    interval edge; /* the distance from the limit, or from 0, at which the stretch starts */
} basin;

typedef struct orbit {
    onag_context *ctx;
    const onag_sequence *s;
    const onag_sequence *twice;
    sampler samples;
    bool has_named_index; /* in an error */
} orbit;

static interval image(orbit *work, const onag_sequence *f, interval x)
{
    return sample_value(&work->samples, f, x);
}

/* ---- Guessing the limit ---- */

static interval approximate_limit(orbit *work, interval x)
{
    for (int i = 0; i < SETTLING_STEPS; i++) {
        x = interval_end(image(work, work->twice, x), DOWN);
    }
    interval before = interval_end(image(work, work->twice, x), DOWN);
    for (int i = 0; i < SECANT_STEPS; i++) {
        const interval miss = interval_sub(image(work, work->twice, x), x);
        const interval missed = interval_sub(image(work, work->twice, before), before);
        const interval step =
            interval_div(interval_mul(miss, interval_sub(x, before)), interval_sub(miss, missed));
        if (interval_sign(step) == 0) {
            break;
        }
        before = x;
        x = interval_end(interval_sub(x, step), DOWN);
    }
    return x;
}

/* The roots of an integer polynomial with short coefficients that nearly vanishes at x, by LLL. */
static const object_list *guessed_roots(onag_context *ctx, interval x, slong degree)
{
    fmpz_mat_t lattice;
    fmpz_mat_init(lattice, degree + 1, degree + 2);
    interval power = interval_pow(interval_of_long(2), interval_of_long(GUESS_BITS));
    for (slong i = 0; i <= degree; i++, power = interval_mul(power, x)) {
        fmpz_one(fmpz_mat_entry(lattice, i, i));
        arf_get_fmpz(fmpz_mat_entry(lattice, i, degree + 1), &power.low, ARF_RND_NEAR);
    }
    fmpz_lll_t parameters;
    fmpz_lll_context_init_default(parameters);
    fmpz_lll(lattice, NULL, parameters);
    const onag_number *unknown = num_unknown(ctx);
    const onag_number *p = num_zero(ctx);
    bool is_short = true;
    for (slong i = degree; i >= 0; i--) {
        const fmpz *c = fmpz_mat_entry(lattice, 0, i);
        is_short = is_short && (slong)fmpz_bits(c) * (degree + 1) < GUESS_BITS * 3 / 4;
        p = num_add(ctx, num_mul(ctx, p, unknown), num_from_fmpz(ctx, c));
    }
    fmpz_mat_clear(lattice);
    return is_short && !num_is_real(p) ? num_roots(ctx, p, unknown) : NULL;
}

static void push_constants(onag_context *ctx, object_list *list, const onag_sequence *s)
{
    if (s != NULL && stack_check(ctx)) {
        list_push(ctx, list, seq_is_constant(s) ? s->number : NULL);
        push_constants(ctx, list, s->operand);
        push_constants(ctx, list, s->second);
    }
}

/* The solutions of f(x) = x, if f is a rational function. */
static const object_list *fixed_points(onag_context *ctx, const onag_sequence *f)
{
    if (!seq_is_rational_function(ctx, f)) {
        return NULL;
    }
    const onag_number *excess = num_sub(ctx, seq_element(ctx, f, num_omega(ctx)), num_omega(ctx));
    excess =
        excess != NULL && excess->kind == NUMBER_QUOTIENT ? excess->quotient.numerator : excess;
    const size_t count = num_term_count(excess);
    const onag_number *unknown = num_unknown(ctx);
    const onag_number *p = num_zero(ctx);
    for (size_t i = 0; i < count; i++) {
        const term t = num_term(ctx, excess, i);
        const onag_number *degree =
            num_sub(ctx, t.exponent, num_term(ctx, excess, count - 1).exponent);
        p = num_add(ctx, p, num_mul(ctx, t.coefficient, num_pow(ctx, unknown, degree)));
    }
    return count > 1 ? num_roots(ctx, p, unknown) : NULL;
}

static void push_all(onag_context *ctx, object_list *list, const object_list *more)
{
    for (size_t i = 0; more != NULL && i < more->count; i++) {
        list_push(ctx, list, more->items[i]);
    }
}

/* Of the numbers that might be the limit, the nearest to an approximation; NULL if there is none.
 */
static const onag_number *guessed_limit(onag_context *ctx, const onag_sequence *f, interval x)
{
    if (failed(ctx) || !arf_is_finite(&x.low) || arf_cmpabs_2exp_si(&x.low, GUESS_BITS) > 0) {
        return NULL;
    }
    object_list *guesses = list_new(ctx);
    list_push(ctx, guesses, num_zero(ctx));
    list_push(ctx, guesses, num_one(ctx));
    list_push(ctx, guesses, num_exp(ctx, num_one(ctx)));
    list_push(ctx, guesses, real_pi(ctx));
    push_constants(ctx, guesses, f);
    const object_list *roots = fixed_points(ctx, f);
    push_all(ctx, guesses, roots);
    recover(ctx, ONAG_UNSUPPORTED);
    const onag_number *nearest = NULL;
    interval least = interval_unknown();
    const interval close = interval_pow(interval_of_long(2), interval_of_long(-TRAP_BITS));
    size_t tried = 0;
    for (slong degree = 1; !failed(ctx); degree++) {
        for (; tried < guesses->count; tried++) {
            const interval distance =
                interval_abs(interval_sub(x, interval_of_real(ctx, guesses->items[tried])));
            if (nearest == NULL || interval_is_below(distance, least)) {
                nearest = guesses->items[tried];
                least = distance;
            }
        }
        if (degree > MAX_GUESSED_DEGREE || interval_is_below(least, close)) {
            break;
        }
        push_all(ctx, guesses, guessed_roots(ctx, x, degree));
    }
    return nearest;
}

/* ---- Proving it ---- */

/* Whether a term in t is positive from a start on, which then bounds the basin. */
static bool narrows(onag_context *ctx, basin *b, const onag_sequence *excess)
{
    if (failed(ctx)) {
        return false;
    }
    const onag_number *start = NULL;
    const bool is_positive =
        real_final_sign(ctx, &start, b->side == UP ? excess : seq_negated(ctx, excess)) > 0;
    if (recover(ctx, ONAG_UNSUPPORTED) || recover(ctx, ONAG_UNDECIDED) || !is_positive) {
        return false;
    }
    b->edge = interval_end(interval_hull(b->edge, interval_of_real(ctx, start)), UP);
    return true;
}

static void try_basin(orbit *work, basin *b)
{
    onag_context *ctx = work->ctx;
    const onag_sequence *t = seq_index(ctx);
    const onag_sequence *p = b->limit != NULL ? seq_constant(ctx, b->limit) : NULL;
    const onag_sequence *x = p != NULL
                                 ? seq_plus(ctx, p, seq_divided(ctx, seq_long(ctx, b->side), t))
                                 : seq_times(ctx, seq_long(ctx, -b->side), t);
    const onag_sequence *next = seq_substitute(ctx, work->twice, 0, x);
    b->is_tried = true;
    b->edge = interval_of_long(0);
    b->attracts = narrows(ctx, b, seq_minus(ctx, x, next)) &&
                  (p == NULL || narrows(ctx, b, seq_minus(ctx, next, p)));
}

static bool is_in_basin(orbit *work, basin *b, interval x)
{
    const interval from =
        b->limit != NULL ? interval_sub(x, interval_of_real(work->ctx, b->limit)) : interval_neg(x);
    if (interval_sign(from) != b->side) {
        return false;
    }
    const interval t = b->limit != NULL ? interval_div(interval_of_long(1), interval_abs(from))
                                        : interval_abs(from);
    if (!b->is_tried && interval_is_below(interval_of_long(4), t)) {
        try_basin(work, b);
    }
    return b->attracts && interval_is_below(b->edge, t);
}

/* An interval that g maps into itself, by the mean value theorem; unknown if none is found. */
static interval trap_around(orbit *work, interval x)
{
    const interval radius =
        interval_mul(interval_pow(interval_of_long(2), interval_of_long(-TRAP_BITS)),
                     interval_add(interval_abs(x), interval_of_long(1)));
    const interval trap = interval_hull(interval_sub(x, radius), interval_add(x, radius));
    const interval slope = sample_over(&work->samples, work->twice, trap).slope;
    const interval next =
        interval_add(image(work, work->twice, x), interval_mul(slope, interval_sub(trap, x)));
    return interval_is_inside(next, trap) ? trap : interval_unknown();
}

/* ---- Following the orbit ---- */

static bound tail_bound(onag_context *ctx, const basin *b)
{
    if (b->limit == NULL) {
        return (bound){
            .gap = gap_new(ctx, num_zero(ctx), -b->side, gap_beside(ctx, num_zero(ctx), UP))};
    }
    return (bound){.gap = real_gap(ctx, b->limit, b->side)};
}

static bound trapped_bound(onag_context *ctx, interval trap, int direction)
{
    return (bound){.gap = real_gap(ctx, interval_end_number(ctx, trap, direction), direction),
                   .reached =
                       real_gap(ctx, interval_end_number(ctx, trap, -direction), -direction)};
}

/* Where rounding errors have swamped an element, its exact value is out of reach too. */
static interval element_near(orbit *work, const onag_number *n)
{
    onag_context *ctx = work->ctx;
    if (failed(ctx)) {
        return interval_unknown();
    }
    const interval x = sample_at(&work->samples, work->s, n);
    if (recover(ctx, ONAG_DOMAIN)) {
        const onag_number *before = num_sub(ctx, n, num_one(ctx));
        if (num_compare(ctx, before, seq_first(ctx, work->s)) >= 0) {
            element_near(work, before);
        }
        seq_element(ctx, work->s, n);
        if (!work->has_named_index && recover(ctx, ONAG_DOMAIN)) {
            work->has_named_index = true;
            fail(ctx, ONAG_DOMAIN, "%s is undefined at n = %s: %s", seq_brief(ctx, work->s),
                 num_brief(ctx, n), onag_context_message(ctx));
        }
    }
    const interval width = interval_sub(interval_end(x, UP), interval_end(x, DOWN));
    const interval size = interval_add(interval_abs(x), interval_of_long(1));
    if (!interval_is_below(interval_mul(width, interval_of_long(1 << 10)), size)) {
        fail(ctx, ONAG_UNDECIDED,
             "%s is not seen to settle by n = %s, where it is lost in rounding",
             seq_brief(ctx, work->s), num_brief(ctx, n));
    }
    return x;
}

/* Whether the orbit stays for ever at x. If so, it is the limit that was guessed. */
static bool is_at_rest(orbit *work, const onag_number *limit, const onag_number *n, interval x)
{
    onag_context *ctx = work->ctx;
    return limit != NULL && interval_sign(interval_sub(x, interval_of_real(ctx, limit))) == 0 &&
           num_equal(ctx, seq_element(ctx, work->s, n), limit) &&
           num_equal(ctx, seq_element(ctx, work->twice, limit), limit);
}

/* Of the elements at n, n + stride, ..., which are an even number of steps apart. */
static bound class_bound(orbit *work, const onag_number *n, long stride, int direction)
{
    onag_context *ctx = work->ctx;
    const interval near = approximate_limit(work, element_near(work, n));
    const onag_number *limit = guessed_limit(ctx, work->s->body, near);
    basin basins[] = {{.side = DOWN}, {.side = UP}, {limit, .side = DOWN}, {limit, .side = UP}};
    const interval trap = trap_around(work, near);
    contest early = contest_new(ctx, work->s);
    bound result = {.gap = gap_end(ctx, -direction)};
    for (bool goes_on = true; goes_on && budget_poll(ctx);
         n = num_add(ctx, n, num_from_long(ctx, stride))) {
        const interval x = element_near(work, n);
        contest_enter(ctx, &early, n, direction == UP ? x : interval_neg(x));
        for (size_t i = 0; i < (limit != NULL ? 4U : 2U) && goes_on; i++) {
            goes_on = !is_in_basin(work, &basins[i], x);
            result =
                !goes_on && basins[i].side == -direction ? tail_bound(ctx, &basins[i]) : result;
        }
        goes_on = goes_on && !is_at_rest(work, limit, n, x);
        if (goes_on && interval_is_inside(x, trap)) {
            goes_on = false;
            result = trapped_bound(ctx, trap, direction);
        }
    }
    /* An element that is known to stay within the tail's bound need not be made. */
    const interval reached = result.reached != NULL ? interval_end(trap, direction)
                             : !failed(ctx) && !gap_is_end(result.gap) && limit != NULL
                                 ? interval_of_real(ctx, limit)
                                 : interval_unknown();
    const bool is_unbounded =
        !failed(ctx) && !gap_is_end(result.gap) && result.gap->scale->sign == UP;
    for (size_t i = 0; i < early.count && !is_unbounded; i++) {
        if (!interval_is_below(early.values[i],
                               direction == UP ? reached : interval_neg(reached))) {
            result = bound_further(ctx, direction, result,
                                   bound_at(ctx, work->s, early.indices[i], direction));
        }
    }
    return result;
}

bound orbit_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    const onag_number *slope = NULL;
    const onag_number *intercept = NULL;
    if (s->last != NULL || !seq_as_line(ctx, &slope, &intercept, s->second) ||
        !num_is_integer(slope) || num_sign(ctx, slope) <= 0) {
        return refuse_bound(ctx, s, "its number of steps must be a*n + b, for n without end");
    }
    orbit work = {ctx, s, seq_substitute(ctx, s->body, 0, s->body), {.ctx = ctx}, false};
    const long stride = fmpz_is_odd(fmpq_numref(&slope->rational)) ? 2 : 1;
    bound result = {.gap = gap_end(ctx, -direction)};
    for (long offset = 0; offset < stride && !failed(ctx); offset++) {
        const onag_number *n = num_add(ctx, seq_first(ctx, s), num_from_long(ctx, offset));
        result = bound_further(ctx, direction, result, class_bound(&work, n, stride, direction));
    }
    return result;
}
