/* Real sums of r * m^k * c^m: their signs at every integer, and their limits. */
#include "surreal/sequence/formula.h"

#include "base/budget.h"
#include "base/sort.h"
#include "surreal/real/real.h"

#ifdef SEPARATE_CALCIUM
#include <arb.h>
#else
#include <flint/arb.h>
#endif

/* The bits of the first and last tries at a sign by ball arithmetic, beyond those of the index. */
enum { FIRST_PRECISION = 64, LAST_PRECISION = 4096 };

/* ---- Growth ---- */

static int compare_growth(onag_context *ctx, const monomial *x, const monomial *y)
{
    const int order = num_compare(ctx, x->base, y->base);
    return order != 0 ? order : (x->degree > y->degree) - (x->degree < y->degree);
}

/* The monomial that grows fastest, for a sum that is not empty. In a tie it is one with a fraction,
 * so that without one it outgrows all the others. */
static const monomial *dominant(onag_context *ctx, monomials sum)
{
    const monomial *fastest = sum.items;
    for (size_t i = 1; i < sum.count; i++) {
        const int order = compare_growth(ctx, &sum.items[i], fastest);
        if (order > 0 || (order == 0 && sum.items[i].fraction != 1)) {
            fastest = &sum.items[i];
        }
    }
    return fastest;
}

static int eventual_sign(onag_context *ctx, monomials sum)
{
    return sum.count == 0 ? 0 : num_sign(ctx, dominant(ctx, sum)->factor);
}

static void refuse_fractions(onag_context *ctx)
{
    fail(ctx, ONAG_UNSUPPORTED,
         "no bound is proved for this term: it depends on the digits that a floor or ceil drops");
}

const onag_number *growth_limit(onag_context *ctx, formula f)
{
    if (failed(ctx)) {
        return NULL;
    }
    const monomial *above = dominant(ctx, f.numerator);
    const monomial *below = dominant(ctx, f.denominator);
    const int order = compare_growth(ctx, above, below);
    if (below->fraction != 1 || (order >= 0 && above->fraction != 1)) {
        refuse_fractions(ctx);
    }
    if (order > 0) {
        return NULL;
    }
    return order < 0 ? num_zero(ctx) : num_div(ctx, above->factor, below->factor);
}

/* ---- The sign at one index, which may be far too large for c^m to be written out ---- */

static void enclose(onag_context *ctx, arb_t ball, const onag_number *x, slong precision)
{
    if (num_is_rational(x)) {
        arb_set_fmpq(ball, &x->rational, precision);
        return;
    }
    const onag_number *digits = real_floor(ctx, x, (unsigned long)precision);
    if (digits != NULL) {
        arb_set_fmpz(ball, fmpq_numref(&digits->rational));
        arb_add_error_2exp_si(ball, 0);
        arb_mul_2exp_si(ball, ball, -precision);
    }
}

/* For monomials of degree zero. 0 if the precision does not tell. */
static int enclosed_sign(onag_context *ctx, monomials sum, const fmpz_t m, slong precision)
{
    arb_t total;
    arb_t factor;
    arb_t power;
    arb_init(total);
    arb_init(factor);
    arb_init(power);
    for (size_t i = 0; i < sum.count && budget_poll(ctx); i++) {
        enclose(ctx, factor, sum.items[i].factor, precision);
        enclose(ctx, power, sum.items[i].base, precision);
        arb_pow_fmpz(power, power, m, precision);
        arb_addmul(total, factor, power, precision);
    }
    const int sign = arb_is_positive(total) - arb_is_negative(total);
    arb_clear(total);
    arb_clear(factor);
    arb_clear(power);
    return sign;
}

static int exact_sign(onag_context *ctx, monomials sum, const onag_number *m)
{
    const onag_number *total = num_zero(ctx);
    for (size_t i = 0; i < sum.count; i++) {
        total = num_add(ctx, total,
                        num_mul(ctx, sum.items[i].factor, num_pow(ctx, sum.items[i].base, m)));
    }
    return num_sign(ctx, total);
}

int growth_sign_at(onag_context *ctx, monomials sum, const onag_number *m)
{
    const size_t mark = pool_mark(ctx);
    monomials powers = monomials_new(ctx, sum.count);
    for (size_t i = 0; i < sum.count; i++) {
        monomial x = sum.items[i];
        if (x.degree != 0) {
            x.factor = num_mul(ctx, x.factor, num_pow(ctx, m, num_from_long(ctx, (long)x.degree)));
            x.degree = 0;
        }
        monomials_insert(ctx, &powers, x);
    }
    int sign = powers.count == 1 ? eventual_sign(ctx, powers) : 0;
    if (powers.count > 1) {
        const fmpz *index = fmpq_numref(&m->rational);
        for (slong bits = FIRST_PRECISION; sign == 0 && bits <= LAST_PRECISION; bits *= 8) {
            sign = enclosed_sign(ctx, powers, index, bits + (slong)fmpz_bits(index));
        }
        sign = sign != 0 ? sign : exact_sign(ctx, powers, m);
    }
    pool_drain(ctx, mark);
    return failed(ctx) ? 0 : sign;
}

/* ---- Changes of sign ---- */

static int compare_points(onag_context *ctx, const void *first, const void *second)
{
    return num_compare(ctx, *(const onag_number *const *)first,
                       *(const onag_number *const *)second);
}

void breaks_sort(onag_context *ctx, object_list *points)
{
    if (failed(ctx) ||
        !sort_items(ctx, (void *)points->items, points->count, sizeof(void *), compare_points)) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < points->count; i++) {
        void *point = points->items[i];
        if (kept == 0 || !num_equal(ctx, points->items[kept - 1], point)) {
            points->items[i] = points->items[kept];
            points->items[kept++] = point;
        }
    }
    list_truncate(ctx, points, kept);
}

/* Descartes' rule bounds the positive roots of a polynomial by the changes of sign along its
 * coefficients. With several bases only a count of zero means anything, so any other is 2. */
static size_t most_positive_roots(onag_context *ctx, monomials sum)
{
    size_t changes = 0;
    bool is_polynomial = true;
    bool has_one_sign = true;
    for (size_t i = 0; i < sum.count && budget_poll(ctx); i++) {
        const monomial *x = &sum.items[i];
        const monomial *next = NULL;
        for (const monomial *y = sum.items; y < sum.items + sum.count; y++) {
            if (y->degree > x->degree && (next == NULL || y->degree < next->degree)) {
                next = y;
            }
        }
        changes += next != NULL && real_sign(next->factor) != real_sign(x->factor);
        is_polynomial = is_polynomial && num_equal(ctx, x->base, sum.items[0].base);
        has_one_sign = has_one_sign && real_sign(x->factor) == real_sign(sum.items[0].factor);
    }
    return has_one_sign ? 0 : is_polynomial ? changes : 2;
}

/* f(m + 1) - c*f(m), which has the sign of the steps of f(m)/c^m and a lower degree at c^m.
 * Starting with the base of least degree leaves the longest polynomial for Descartes' rule. */
static monomials reduced_difference(onag_context *ctx, monomials sum)
{
    const monomial *highest = sum.items;
    for (const monomial *x = sum.items; x < sum.items + sum.count; x++) {
        highest = x->degree > highest->degree ? x : highest;
    }
    const onag_number *c = highest->base;
    for (size_t i = 0; i < sum.count; i++) {
        c = num_equal(ctx, sum.items[i].base, highest->base) ? c : sum.items[i].base;
    }
    const ulong longest = highest->degree < MAX_MONOMIALS ? highest->degree : MAX_MONOMIALS;
    monomials difference = monomials_new(ctx, sum.count * (longest + 1));
    for (size_t i = 0; i < sum.count; i++) {
        monomial x = sum.items[i];
        const onag_number *binomial = num_mul(ctx, x.factor, x.base);
        x.factor = num_sub(ctx, binomial, num_mul(ctx, x.factor, c));
        monomials_insert(ctx, &difference, x);
        for (ulong k = 1; x.degree > 0 && !failed(ctx); k++) {
            x.factor = binomial = num_mul(ctx, binomial, num_from_ratio(ctx, (long)x.degree, k));
            x.degree--;
            monomials_insert(ctx, &difference, x);
        }
    }
    return difference;
}

/* The break between two indices of opposite signs, where the sign changes once. */
static const onag_number *bisect(onag_context *ctx, monomials sum, const onag_number *low,
                                 const onag_number *high, int low_sign)
{
    const size_t mark = pool_mark(ctx);
    fmpz_t ends[2];
    fmpz_t middle;
    fmpz_init_set(ends[0], fmpq_numref(&low->rational));
    fmpz_init_set(ends[1], fmpq_numref(&high->rational));
    fmpz_init(middle);
    for (bool found = false; !found && budget_poll(ctx); pool_drain(ctx, mark)) {
        fmpz_add(middle, ends[0], ends[1]);
        fmpz_fdiv_q_2exp(middle, middle, 1);
        const int sign = growth_sign_at(ctx, sum, num_from_fmpz(ctx, middle));
        found = sign == 0 || fmpz_equal(middle, ends[0]);
        fmpz_set(ends[sign != low_sign], middle);
    }
    const onag_number *point = num_from_fmpz(ctx, middle);
    fmpz_clear(ends[0]);
    fmpz_clear(ends[1]);
    fmpz_clear(middle);
    return point;
}

static void find_breaks(onag_context *ctx, monomials sum, breaks *out);

/* Indices, ascending, between which and after which the sign changes at most once: by Descartes'
 * rule, or else by Rolle's theorem, which holds for differences as for derivatives. */
static object_list *monotone_stretches(onag_context *ctx, monomials sum, const onag_number *from)
{
    breaks turns = {from, list_new(ctx)};
    if (num_sign(ctx, from) < 0 || most_positive_roots(ctx, sum) > 1) {
        find_breaks(ctx, reduced_difference(ctx, sum), &turns);
    }
    list_push(ctx, turns.points, from);
    for (size_t i = failed(ctx) ? 0 : turns.points->count; i-- > 0;) {
        list_push(ctx, turns.points, num_add(ctx, turns.points->items[i], num_one(ctx)));
    }
    breaks_sort(ctx, turns.points);
    return turns.points;
}

static void find_breaks(onag_context *ctx, monomials sum, breaks *out)
{
    if (!stack_check(ctx) || sum.count == 0 || (sum.count == 1 && sum.items[0].degree == 0)) {
        return;
    }
    const size_t mark = pool_mark(ctx);
    const object_list *ends = monotone_stretches(ctx, sum, out->from);
    const int final_sign = eventual_sign(ctx, sum);
    const onag_number *index = NULL;
    const onag_number *step = num_one(ctx);
    int sign = 0;
    for (size_t i = 0; budget_poll(ctx) && (i < ends->count || sign != final_sign); i++) {
        if (i >= ends->count) {
            step = num_add(ctx, step, num_mul(ctx, step, step));
        }
        const onag_number *next = i < ends->count ? ends->items[i] : num_add(ctx, index, step);
        const int next_sign = growth_sign_at(ctx, sum, next);
        if (next_sign == 0) {
            list_push(ctx, out->points, next);
        } else if (next_sign == -sign) {
            list_push(ctx, out->points, bisect(ctx, sum, index, next, sign));
        }
        index = next;
        sign = next_sign;
    }
    pool_drain(ctx, mark);
}

/* The sum with each fraction at whichever of 0 and 1 takes it further in the direction. */
static monomials envelope(onag_context *ctx, monomials sum, int direction)
{
    monomials extreme = monomials_new(ctx, sum.count);
    for (size_t i = 0; i < sum.count; i++) {
        monomial x = sum.items[i];
        if (x.fraction == 1 || num_sign(ctx, x.factor) == direction) {
            x.fraction = 1;
            monomials_insert(ctx, &extreme, x);
        }
    }
    return extreme;
}

int growth_sign(onag_context *ctx, monomials sum, breaks *out)
{
    bool has_fraction = false;
    for (size_t i = 0; i < sum.count; i++) {
        has_fraction |= sum.items[i].fraction != 1;
    }
    int sign = eventual_sign(ctx, sum);
    if (has_fraction) {
        /* For positive m the sum lies strictly between its envelopes. */
        sign = eventual_sign(ctx, envelope(ctx, sum, DOWN)) >= 0 ? UP : DOWN;
        sum = envelope(ctx, sum, -sign);
        if (eventual_sign(ctx, sum) == -sign) {
            refuse_fractions(ctx);
        }
        if (out != NULL && num_sign(ctx, out->from) <= 0) {
            list_push(ctx, out->points, num_zero(ctx));
        }
    }
    if (out != NULL) {
        find_breaks(ctx, sum, out);
    }
    return failed(ctx) ? 0 : sign;
}
