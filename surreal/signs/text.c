/* Sign expansions as runs and periods, in text. */
#include "surreal/signs/path.h"

#include "base/budget.h"
#include "surreal/real/real.h"
#include "surreal/signs/series.h"

enum {
    MAX_PLAIN_SIGNS = 64, /* written one by one */
    MAX_PERIOD = 4096,    /* a longer one is cut off like a stretch that has none */
    RUNS_BEFORE_DOTS = 8,
};

static void text_sign(text_buffer *text, int sign, onag_notation notation)
{
    if (sign > 0) {
        text_choose(text, notation, "+", "+", "{+}");
    } else {
        text_choose(text, notation, "-", "−", "{-}");
    }
}

static void text_space(text_buffer *text, size_t start, onag_notation notation)
{
    if (text->length > start) {
        text_choose(text, notation, " ", " ", "\\,");
    }
}

static void text_run(text_buffer *text, size_t start, int sign, const ordinal *length,
                     onag_notation notation)
{
    if (failed(text->ctx)) {
        return;
    }
    text_space(text, start, notation);
    text_sign(text, sign, notation);
    if (!ord_is_one(length)) {
        ord_write_exponent(&(writer){.text = text, .notation = notation}, length);
    }
}

/* Writes and forgets the runs that have gathered. */
static void flush_runs(text_buffer *text, size_t start, path *runs, onag_notation notation)
{
    const path *merged = path_merged(text->ctx, runs);
    for (size_t i = 0; !failed(text->ctx) && i < merged->count; i++) {
        const segment *run = merged->items[i];
        text_run(text, start, run->sign, run->length, notation);
    }
    if (runs != NULL) {
        list_truncate(text->ctx, runs, 0);
    }
}

/* The least k > 0 with 2^k = 1 modulo the odd part of the denominator; 0 past MAX_PERIOD. */
static ulong period_of(const fmpq_t q)
{
    fmpz_t odd;
    fmpz_t power;
    fmpz_init(odd);
    fmpz_init_set_ui(power, 2);
    fmpz_fdiv_q_2exp(odd, fmpq_denref(q), fmpz_val2(fmpq_denref(q)));
    ulong period = fmpz_bits(odd) <= MAX_PERIOD ? 1 : MAX_PERIOD + 1;
    for (; period <= MAX_PERIOD && !fmpz_is_one(power); period++) {
        fmpz_mul_2exp(power, power, 1);
        fmpz_mod(power, power, odd);
    }
    fmpz_clear(odd);
    fmpz_clear(power);
    return period <= MAX_PERIOD ? period : 0;
}

/* The signs that the digits repeat, after appending to `runs` those that come first. NULL if the
 * stretch has no period that is fit to print. */
static const path *split_period(onag_context *ctx, path *runs, const segment *stretch)
{
    if (stretch->kind != SEGMENT_DIGITS || stretch->place != BEFORE_INTEGER_PART) {
        return NULL;
    }
    const onag_number *r = real_decide_rational(ctx, stretch->value);
    const ulong period =
        !recover(ctx, ONAG_UNDECIDED) && num_is_rational(r) ? period_of(&r->rational) : 0;
    if (period == 0) {
        return NULL;
    }
    const ulong places = fmpz_val2(fmpq_denref(&r->rational));
    path_push_real(ctx, runs, stretch->sign, stretch->pluses, r, places);
    const onag_number *digits = real_floor(ctx, r, places + period);
    path *block = list_new(ctx);
    if (!failed(ctx)) {
        path_push_bits(ctx, block, stretch->sign, stretch->pluses, fmpq_numref(&digits->rational),
                       period);
    }
    return block;
}

/* Appends the first runs of signs that have endlessly many. */
static void push_opening(onag_context *ctx, path *runs, const path *signs)
{
    walk *ahead = walk_start(ctx, signs);
    for (int shown = 0; shown < RUNS_BEFORE_DOTS; shown++) {
        int sign = 0;
        const ordinal *length = walk_run(ctx, ahead, &sign);
        path_push_run(ctx, runs, sign, length);
    }
}

static bool is_plain(onag_context *ctx, const path *signs)
{
    const ordinal *length = path_is_open(signs) ? NULL : path_length(ctx, signs);
    return length != NULL && ord_is_finite(length) &&
           fmpz_cmp_ui(ord_finite_part(length), MAX_PLAIN_SIGNS) <= 0;
}

static void text_plain(text_buffer *text, const path *signs, onag_notation notation)
{
    for (size_t i = 0; i < signs->count; i++) {
        const segment *run = signs->items[i];
        for (ulong left = fmpz_get_ui(ord_finite_part(run->length)); left > 0; left--) {
            text_sign(text, run->sign, notation);
        }
    }
}

/* How many segments there are up to the end of a series whose opening is shown from its start. How
 * many of its terms stand before its stretch is a matter of proof, unless they are integer powers.
 */
static size_t opening_series(onag_context *ctx, const path *signs)
{
    for (size_t i = 0; !failed(ctx) && i < signs->count; i++) {
        const segment *part = signs->items[i];
        if (part->kind == SEGMENT_SERIES) {
            return part->length == NULL || lies_on_spine(ctx, part->value) ? 0 : i + 1;
        }
    }
    return 0;
}

void text_signs(text_buffer *text, const path *signs, onag_notation notation)
{
    onag_context *ctx = text->ctx;
    if (is_plain(ctx, signs)) {
        text_plain(text, signs, notation);
        return;
    }
    const size_t start = text->length;
    path *runs = list_new(ctx);
    const size_t mark = pool_mark(ctx);
    const size_t opening = opening_series(ctx, signs);
    if (opening > 0) {
        push_opening(ctx, runs, signs);
        flush_runs(text, start, runs, notation);
        text_space(text, start, notation);
        text_choose(text, notation, "...", "…", "\\dots");
    }
    for (size_t i = opening; budget_poll(ctx) && i < signs->count; i++) {
        const segment *part = signs->items[i];
        if (part->kind == SEGMENT_RUN) {
            list_push(ctx, runs, part);
            continue;
        }
        const path *period = split_period(ctx, runs, part);
        if (period == NULL) {
            push_opening(ctx, runs, segment_unroll(ctx, part));
        }
        flush_runs(text, start, runs, notation);
        text_space(text, start, notation);
        if (period == NULL) {
            text_choose(text, notation, "...", "…", "\\dots");
        } else {
            text_append(text, "(");
            text_signs(text, period, notation);
            text_choose(text, notation, ")^w", ")^ω", ")^{\\omega}");
        }
        pool_drain(ctx, mark);
    }
    flush_runs(text, start, runs, notation);
}
