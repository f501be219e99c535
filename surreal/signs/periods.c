/* Signs from the parts that text is read into: runs, and blocks that repeat. */
#include "surreal/signs/path.h"

#include "base/budget.h"
#include "surreal/series/allowance.h"

enum {
    /* After so many periods, whatever came before has given way to the period's own terms. */
    LEADING_PERIODS = 4,
    SAMPLES = 5,
};

/* The parts between a pair of brackets. */
typedef struct block {
    const onag_signs_part *first;
    const onag_signs_part *end;
} block;

static const ordinal *times_of(onag_context *ctx, const onag_signs_part *part)
{
    return part->times != NULL ? part->times : ord_from_ui(ctx, 1);
}

/* The block that opens at a part; its end is the closing part. */
static block block_at(onag_context *ctx, const onag_signs_part *open, const onag_signs_part *end)
{
    size_t depth = 0;
    for (const onag_signs_part *part = open; part != end; part++) {
        depth += part->mark == ONAG_SIGNS_OPEN;
        if (part->mark == ONAG_SIGNS_CLOSE && --depth == 0) {
            return (block){open + 1, part};
        }
    }
    fail(ctx, ONAG_SYNTAX, "expected a sign or ')' at the end of the signs");
    return (block){open, open};
}

static void push_copies(onag_context *ctx, path *signs, const path *runs, const fmpz_t copies)
{
    /* A count that is too large ends at the limit on runs. */
    for (ulong made = 0; fmpz_cmp_ui(copies, made) > 0 && budget_poll(ctx); made++) {
        path_append(ctx, signs, runs);
    }
}

/* ---- The digits of one coefficient ---- */

/* The p such that each run is a finite multiple of w^p; NULL if there is none. */
static const ordinal *common_degree(const path *runs)
{
    const ordinal *degree = ((const segment *)runs->items[0])->length->terms[0].exponent;
    for (size_t i = 0; i < runs->count; i++) {
        const ordinal *length = ((const segment *)runs->items[i])->length;
        if (length->count != 1 || ord_compare(length->terms[0].exponent, degree) != 0) {
            return NULL;
        }
    }
    return degree;
}

/* The rational whose binary digits repeat the runs. */
static const onag_number *repeating_digits(onag_context *ctx, const path *runs)
{
    const onag_number *two = num_from_long(ctx, 2);
    const onag_number *digits = num_zero(ctx);
    const onag_number *scale = num_one(ctx);
    for (size_t i = 0; i < runs->count && budget_poll(ctx); i++) {
        const segment *run = runs->items[i];
        const onag_number *shift =
            num_pow(ctx, two, num_from_fmpz(ctx, &run->length->terms[0].coefficient));
        const onag_number *ones = run->sign > 0 ? num_sub(ctx, shift, num_one(ctx)) : num_zero(ctx);
        digits = num_add(ctx, num_mul(ctx, digits, shift), ones);
        scale = num_mul(ctx, scale, shift);
    }
    return num_div(ctx, digits, num_sub(ctx, scale, num_one(ctx)));
}

static void push_digits(onag_context *ctx, path *signs, const path *runs, const ordinal *pluses)
{
    const fmpz copies = LEADING_PERIODS;
    push_copies(ctx, signs, runs, &copies);
    path_push(ctx, signs,
              &(segment){.kind = SEGMENT_DIGITS,
                         .sign = 1,
                         .length = ord_omega_power(ctx, ord_successor(ctx, pluses)),
                         .pluses = pluses,
                         .value = repeating_digits(ctx, runs)});
}

/* ---- Terms that repeat ---- */

/* A block, with its runs if they are finitely many. */
typedef struct period {
    block parts;
    const path *runs;
} period;

static bool push_parts(onag_context *ctx, path *signs, block parts, bool allows_stretches);
static void push_power(onag_context *ctx, path *signs, const period *repeated, ulong degree);

/* Each period adds the same minuses to the exponents. They lengthen an integer part, and then the
 * terms of a period are those of the last times one power of w; or else digits or an exponent's
 * exponent, and then no two such ratios agree. */
static const onag_number *geometric_limit(onag_context *ctx, const onag_number *const sums[SAMPLES])
{
    const onag_number *first = num_sub(ctx, sums[1], sums[0]);
    term high;
    term low;
    if (!num_leading(ctx, &high, first) ||
        !num_leading(ctx, &low, num_sub(ctx, sums[2], sums[1]))) {
        return NULL;
    }
    const onag_number *ratio = num_omega_power(ctx, num_sub(ctx, low.exponent, high.exponent));
    const onag_number *expected = first;
    for (size_t i = 2; i < SAMPLES; i++) {
        expected = num_mul(ctx, expected, ratio);
        if (!num_equal(ctx, expected, num_sub(ctx, sums[i], sums[i - 1]))) {
            return NULL;
        }
    }
    return num_compare(ctx, ratio, num_one(ctx)) >= 0
               ? NULL
               : num_add(ctx, sums[0], num_div(ctx, first, num_sub(ctx, num_one(ctx), ratio)));
}

/* Repeats w times what the period gives when it is repeated w^degree times. */
static void push_endless_terms(onag_context *ctx, path *signs, const period *repeated, ulong degree)
{
    const onag_number *sums[SAMPLES];
    for (size_t i = 0; i < LEADING_PERIODS + SAMPLES; i++) {
        push_power(ctx, signs, repeated, degree);
        if (i >= LEADING_PERIODS) {
            sums[i - LEADING_PERIODS] = path_value(ctx, signs);
        }
    }
    const onag_number *limit = geometric_limit(ctx, sums);
    if (limit == NULL) {
        fail(ctx, ONAG_UNSUPPORTED,
             "a period is read only if it gives the digits of a coefficient, or terms whose "
             "exponents fall by equal steps");
        return;
    }
    list_truncate(ctx, signs, 0);
    path_append(ctx, signs, num_signs(ctx, limit));
    path_require_closed(ctx, signs);
}

static void push_power(onag_context *ctx, path *signs, const period *repeated, ulong degree)
{
    if (!stack_check(ctx)) {
        return;
    }
    const size_t mark = pool_mark(ctx);
    const ordinal *pluses = repeated->runs != NULL ? common_degree(repeated->runs) : NULL;
    if (degree == 0) {
        push_parts(ctx, signs, repeated->parts, true);
    } else if (degree == 1 && pluses != NULL) {
        push_digits(ctx, signs, repeated->runs, pluses);
    } else {
        const uint64_t outer = allow_work(ctx, MAX_QUESTION_WORK);
        push_endless_terms(ctx, signs, repeated, degree - 1);
        end_following(ctx, outer, "the end of its periods");
    }
    pool_drain(ctx, mark);
}

static void push_period(onag_context *ctx, path *signs, const period *repeated,
                        const ordinal *times)
{
    for (size_t i = 0; i < times->count && !failed(ctx); i++) {
        const ordinal_term *t = &times->terms[i];
        if (!ord_is_finite(t->exponent) || !fmpz_abs_fits_ui(ord_finite_part(t->exponent))) {
            fail(ctx, ONAG_UNSUPPORTED,
                 "a period is read only if it is repeated less than w^w times");
        }
        for (ulong made = 0; fmpz_cmp_ui(&t->coefficient, made) > 0 && budget_poll(ctx); made++) {
            push_power(ctx, signs, repeated, fmpz_get_ui(ord_finite_part(t->exponent)));
        }
    }
}

/* ---- Parts ---- */

/* What a stretch stands for depends on the signs before it, so a block is read in place unless it
 * has finitely many runs. False if it has not, and stretches are not allowed. */
static bool push_block(onag_context *ctx, path *signs, block parts, bool allows_stretches)
{
    const ordinal *times = times_of(ctx, parts.end);
    path *own = list_new(ctx);
    const path *runs = push_parts(ctx, own, parts, false) ? path_merged(ctx, own) : NULL;
    if (failed(ctx) || ord_is_zero(times) || (runs != NULL && runs->count == 0)) {
        return true;
    }
    if (runs != NULL && runs->count == 1) {
        const segment *run = runs->items[0];
        path_push_run(ctx, signs, run->sign, ord_mul(ctx, run->length, times));
    } else if (runs != NULL && ord_is_finite(times)) {
        push_copies(ctx, signs, runs, ord_finite_part(times));
    } else if (allows_stretches) {
        push_period(ctx, signs, &(period){parts, runs}, times);
    } else {
        return false;
    }
    return true;
}

static bool push_parts(onag_context *ctx, path *signs, block parts, bool allows_stretches)
{
    const size_t mark = pool_mark(ctx);
    for (const onag_signs_part *part = parts.first; stack_check(ctx) && part != parts.end; part++) {
        if (part->mark == ONAG_SIGNS_CLOSE) {
            fail(ctx, ONAG_SYNTAX, "a ')' among the signs closes nothing");
        } else if (part->mark != ONAG_SIGNS_OPEN) {
            path_push_run(ctx, signs, part->mark == ONAG_SIGNS_PLUS ? 1 : -1, times_of(ctx, part));
        } else {
            const block inner = block_at(ctx, part, parts.end);
            if (failed(ctx) || !push_block(ctx, signs, inner, allows_stretches)) {
                return false;
            }
            part = inner.end;
        }
        pool_drain(ctx, mark);
    }
    return !failed(ctx);
}

const path *path_from_parts(onag_context *ctx, const onag_signs_part *parts, size_t count)
{
    path *signs = list_new(ctx);
    /* Work is counted in the field, which the first number opens. */
    num_zero(ctx);
    return push_parts(ctx, signs, (block){parts, count > 0 ? parts + count : parts}, true) ? signs
                                                                                           : NULL;
}
