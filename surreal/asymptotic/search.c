#include "surreal/asymptotic/search.h"

#include "base/budget.h"
#include "surreal/asymptotic/model.h"

/* The start, as a power of 2, by which a tail whose side is unknown must fall behind an element. */
enum { PATIENCE_BITS = 10 };

typedef struct search {
    const onag_sequence *s;
    sampler samples;
    struct summation *summations;
    modeller models;
} search;

static void start_search(onag_context *ctx, search *work, const onag_sequence *s)
{
    *work = (search){.s = s, .samples = {.ctx = ctx}};
    work->models = (modeller){ctx, &work->samples, .summations = &work->summations};
}

/* The index from which the latest model holds, within the range. */
static const onag_number *tail_start(search *work)
{
    onag_context *ctx = work->samples.ctx;
    const onag_number *start = modeller_start(&work->models);
    const onag_number *first = seq_first(ctx, work->s);
    return num_compare(ctx, start, first) > 0 ? start : first;
}

/* ---- Stretches of indices ---- */

typedef struct stretch {
    const onag_number *low;
    const onag_number *high;
} stretch;

static const onag_number *successor(onag_context *ctx, const onag_number *n)
{
    return num_add(ctx, n, num_one(ctx));
}

/* The end of the first half. A wide stretch is halved by the lengths of its numerals. */
static const onag_number *middle_of(onag_context *ctx, stretch x)
{
    const fmpz *low = fmpq_numref(&x.low->rational);
    const fmpz *high = fmpq_numref(&x.high->rational);
    fmpz_t middle;
    fmpz_init(middle);
    if (fmpz_sgn(low) >= 0 && fmpz_bits(high) > fmpz_bits(low) + 2) {
        fmpz_setbit(middle, (fmpz_bits(high) + fmpz_bits(low)) / 2);
    } else {
        fmpz_add(middle, low, high);
        fmpz_fdiv_q_2exp(middle, middle, 1);
    }
    const onag_number *n = num_from_fmpz(ctx, middle);
    fmpz_clear(middle);
    return n;
}

static bool is_short(onag_context *ctx, stretch x)
{
    return num_compare(ctx, num_sub(ctx, x.high, x.low), num_from_long(ctx, 4)) < 0;
}

static sample sample_stretch(search *work, stretch x)
{
    onag_context *ctx = work->samples.ctx;
    return sample_over(&work->samples, work->s,
                       interval_hull(interval_of_real(ctx, x.low), interval_of_real(ctx, x.high)));
}

/* UP or DOWN if the term is strictly monotone there; else 0. */
static int direction_of(sample found)
{
    const int sign = interval_sign(found.slope);
    return sign != 0 ? sign : interval_sign(found.rate) * interval_sign(found.value);
}

/* ---- The tail ---- */

typedef struct ending {
    const onag_sequence *s;
    bool needs_side;
    int infinity; /* UP or DOWN if it is unbounded */
    part limit;   /* if it is not */
    int side;     /* on which it stays of a finite limit; 0 if it is equal, or unknown */
    bool is_constant;
    interval range;
} ending;

static void find_ending(modeller *work, void *data)
{
    onag_context *ctx = work->ctx;
    ending *end = data;
    const model all = model_of(work, end->s, model_index(work));
    const model small = model_below(work, all, num_zero(ctx));
    const bool is_infinite = all.count > 0 && num_sign(ctx, all.parts->exponent) > 0;
    end->infinity = is_infinite ? model_sign(work, all) : 0;
    end->limit =
        small.count < all.count ? *all.parts : part_exact(ctx, num_zero(ctx), num_zero(ctx));
    end->is_constant = !is_infinite && small.count == 0 && end->limit.exact != NULL;
    if (!is_infinite && end->needs_side && end->limit.varies) {
        model_needs(work, MORE_PARTS);
    }
    end->side = !is_infinite && end->needs_side ? model_sign(work, small) : 0;
    end->range = model_range(work, all);
}

/* With every power as an exponential one. */
static const onag_number *value_at_omega(onag_context *ctx, const onag_sequence *s)
{
    if (!stack_check(ctx) || s->operand == NULL) {
        return seq_is_constant(s) ? s->number : num_omega(ctx);
    }
    const onag_number *x = value_at_omega(ctx, s->operand);
    const onag_number *y = s->second != NULL ? value_at_omega(ctx, s->second) : NULL;
    return s->kind == SEQUENCE_POW ? num_pow(ctx, x, y) : seq_apply(ctx, s, x, y);
}

/* A term that has a model is analytic from the start on, so it is constant if it is at w. */
static bool is_constant_at_omega(onag_context *ctx, const onag_sequence *s, const onag_number *c)
{
    if (failed(ctx) || c == NULL || seq_has_kind(s, SEQUENCE_FLOOR) ||
        seq_has_kind(s, SEQUENCE_CEIL)) {
        return false;
    }
    const bool is_equal = num_equal(ctx, value_at_omega(ctx, s), c);
    return !recover(ctx, ONAG_UNSUPPORTED) && !recover(ctx, ONAG_UNDECIDED) &&
           !recover(ctx, ONAG_DOMAIN) && is_equal;
}

static ending ending_of(search *work)
{
    onag_context *ctx = work->samples.ctx;
    ending end = {.s = work->s, .needs_side = true};
    if (model_until_proved(&work->models, find_ending, &end) || failed(ctx)) {
        return end;
    }
    end.needs_side = false;
    if (!model_until_proved(&work->models, find_ending, &end)) {
        fail(ctx, ONAG_UNDECIDED,
             "how %s ends is not proved: no expansion in n was found that shows its leading term",
             seq_brief(ctx, work->s));
    }
    end.is_constant = is_constant_at_omega(ctx, work->s, end.limit.exact);
    return end;
}

static void find_limit(modeller *work, void *data)
{
    const ending *end = data;
    find_ending(work, data);
    if (end->infinity == 0 && end->limit.varies) {
        model_needs(work, MORE_PARTS);
    }
}

const onag_number *real_limit(onag_context *ctx, const onag_sequence *s)
{
    search work;
    start_search(ctx, &work, s);
    ending end = {.s = s};
    if (!model_until_proved(&work.models, find_limit, &end)) {
        fail(ctx, ONAG_UNSUPPORTED, "no expansion in n was found that shows a limit of %s",
             seq_brief(ctx, s));
    } else if (end.infinity == 0 && end.limit.exact == NULL) {
        fail(ctx, ONAG_UNDECIDED, "the limit of %s is finite, but has no known closed form",
             seq_brief(ctx, s));
    }
    return end.infinity == 0 ? end.limit.exact
                             : num_mul(ctx, num_from_long(ctx, end.infinity), num_omega(ctx));
}

/* ---- Signs ---- */

static void clear_run(onag_context *ctx, object *self)
{
    object_release(ctx, ((sign_run *)self)->start);
}

void push_sign_run(onag_context *ctx, object_list *runs, const onag_number *start, int sign)
{
    if (failed(ctx) ||
        (runs->count > 0 && ((const sign_run *)runs->items[runs->count - 1])->sign == sign)) {
        return;
    }
    sign_run *run = object_new(ctx, sizeof *run, 0, 0, clear_run);
    if (run != NULL) {
        run->start = object_retain(start);
        run->sign = sign;
    }
    list_push(ctx, runs, run);
}

static int sign_at(search *work, const onag_number *n)
{
    onag_context *ctx = work->samples.ctx;
    const int sign = interval_sign(sample_at(&work->samples, work->s, n));
    return sign != 0 ? sign : num_sign(ctx, seq_element(ctx, work->s, n));
}

static void find_runs(search *work, object_list *runs, stretch x)
{
    onag_context *ctx = work->samples.ctx;
    if (!stack_check(ctx) || is_short(ctx, x)) {
        for (; !failed(ctx) && num_compare(ctx, x.low, x.high) <= 0;
             x.low = successor(ctx, x.low)) {
            push_sign_run(ctx, runs, x.low, sign_at(work, x.low));
        }
        return;
    }
    const sample found = sample_stretch(work, x);
    int sign = interval_sign(found.value);
    if (sign == 0 && direction_of(found) != 0) {
        sign = sign_at(work, x.low);
        sign = sign == sign_at(work, x.high) ? sign : 0;
    }
    if (sign != 0 || interval_is_zero(found.value)) {
        push_sign_run(ctx, runs, x.low, sign);
        return;
    }
    const onag_number *middle = failed(ctx) ? NULL : middle_of(ctx, x);
    find_runs(work, runs, (stretch){x.low, middle});
    find_runs(work, runs, (stretch){successor(ctx, middle), x.high});
}

typedef struct signed_term {
    const onag_sequence *s;
    int sign;
} signed_term;

static void find_sign(modeller *work, void *data)
{
    signed_term *t = data;
    t->sign = model_sign(work, model_of(work, t->s, model_index(work)));
}

static int final_sign(search *work)
{
    onag_context *ctx = work->samples.ctx;
    signed_term t = {work->s, 0};
    if (model_until_proved(&work->models, find_sign, &t) || failed(ctx)) {
        return t.sign;
    }
    const ending end = ending_of(work);
    if (!end.is_constant || !num_is_zero(end.limit.exact)) {
        fail(ctx, ONAG_UNDECIDED, "the sign with which %s ends is not proved",
             seq_brief(ctx, work->s));
    }
    return 0;
}

int real_final_sign(onag_context *ctx, const onag_number **start, const onag_sequence *s)
{
    search work;
    start_search(ctx, &work, s);
    const int sign = final_sign(&work);
    *start = modeller_start(&work.models);
    return sign;
}

object_list *real_sign_runs(onag_context *ctx, const onag_sequence *s)
{
    if (failed(ctx)) {
        return NULL;
    }
    search work;
    start_search(ctx, &work, s);
    object_list *runs = list_new(ctx);
    if (s->last == NULL) {
        final_sign(&work);
    }
    const onag_number *last = s->last != NULL ? s->last : tail_start(&work);
    find_runs(&work, runs, (stretch){seq_first(ctx, s), last});
    return failed(ctx) ? NULL : runs;
}

/* ---- The greatest elements ---- */

contest contest_new(onag_context *ctx, const onag_sequence *s)
{
    return (contest){s, interval_unknown(), 0,
                     pool_array(ctx, MAX_CANDIDATES, sizeof(onag_number *)),
                     pool_array(ctx, MAX_CANDIDATES, sizeof(interval))};
}

static void drop_losers(contest *c)
{
    size_t kept = 0;
    for (size_t i = 0; i < c->count; i++) {
        if (!interval_is_below(c->values[i], c->best)) {
            c->indices[kept] = c->indices[i];
            c->values[kept++] = c->values[i];
        }
    }
    c->count = kept;
}

void contest_enter(onag_context *ctx, contest *c, const onag_number *n, interval value)
{
    if (failed(ctx) || interval_is_below(value, c->best)) {
        return;
    }
    if (!interval_is_known(c->best) || interval_is_below(c->best, interval_end(value, DOWN))) {
        c->best = interval_end(value, DOWN);
        drop_losers(c);
    }
    if (c->count == MAX_CANDIDATES) {
        fail(ctx, ONAG_UNDECIDED, "more than %d elements of %s are too close to tell the greatest",
             MAX_CANDIDATES, seq_brief(ctx, c->s));
        return;
    }
    c->indices[c->count] = n;
    c->values[c->count++] = value;
}

static void enter(search *work, contest *c, const onag_number *n)
{
    contest_enter(work->samples.ctx, c, n, sample_at(&work->samples, work->s, n));
}

static void compete(search *work, contest *c, stretch x)
{
    onag_context *ctx = work->samples.ctx;
    if (!stack_check(ctx) || is_short(ctx, x)) {
        for (; !failed(ctx) && num_compare(ctx, x.low, x.high) <= 0;
             x.low = successor(ctx, x.low)) {
            enter(work, c, x.low);
        }
        return;
    }
    const sample found = sample_stretch(work, x);
    if (failed(ctx) || interval_is_below(found.value, c->best)) {
        return;
    }
    if (direction_of(found) != 0) {
        enter(work, c, direction_of(found) == UP ? x.high : x.low);
        return;
    }
    const onag_number *middle = middle_of(ctx, x);
    compete(work, c, (stretch){x.low, middle});
    compete(work, c, (stretch){successor(ctx, middle), x.high});
}

const gap *real_gap(onag_context *ctx, const onag_number *x, int side)
{
    return gap_new(ctx, x, side, gap_beside(ctx, num_zero(ctx), DOWN));
}

static void bracket_tail(search *work, extremes *out, interval reached, interval beyond)
{
    onag_context *ctx = work->samples.ctx;
    const onag_number *low = interval_end_number(ctx, reached, DOWN);
    const onag_number *high = interval_end_number(ctx, beyond, UP);
    if (low == NULL || high == NULL) {
        fail(ctx, ONAG_UNDECIDED, "the limit of %s is not known", seq_brief(ctx, work->s));
    }
    out->reached = real_gap(ctx, low, DOWN);
    out->tail = real_gap(ctx, high, UP);
}

/* Moves the start on until the tail is known to rise, or to stay below an earlier element. */
static void settle_tail(search *work, contest *c, extremes *out)
{
    onag_context *ctx = work->samples.ctx;
    const onag_number *next = seq_first(ctx, work->s);
    for (ending end = ending_of(work); !failed(ctx); end = ending_of(work)) {
        if (end.infinity == UP) {
            out->tail = gap_new(ctx, num_zero(ctx), UP, gap_beside(ctx, num_zero(ctx), UP));
            return;
        }
        const onag_number *start = tail_start(work);
        if (end.side == DOWN) {
            c->best = interval_end(end.limit.size, DOWN);
        }
        compete(work, c, (stretch){next, start});
        next = successor(ctx, start);
        if (end.is_constant) {
            out->constant = end.limit.exact;
            return;
        }
        if (interval_is_below(end.range, c->best)) {
            return;
        }
        if (end.side == DOWN && end.limit.exact != NULL) {
            out->tail = real_gap(ctx, end.limit.exact, DOWN);
            return;
        }
        if (end.side == DOWN ||
            (end.side == 0 && end.infinity == 0 && work->models.start_bits >= PATIENCE_BITS)) {
            bracket_tail(work, out, end.limit.size, end.side == DOWN ? end.limit.size : end.range);
            return;
        }
        work->models.start_bits += FLINT_MAX(4, work->models.start_bits / 2);
        work->models.monomials = NULL;
    }
}

extremes real_extremes(onag_context *ctx, const onag_sequence *s, int direction)
{
    extremes found = {.indices = list_new(ctx)};
    contest c = contest_new(ctx, s);
    search work;
    start_search(ctx, &work, direction == UP ? s : seq_unary(ctx, SEQUENCE_NEG, s));
    if (failed(ctx)) {
        return found;
    }
    if (s->last != NULL) {
        compete(&work, &c, (stretch){seq_first(ctx, s), s->last});
    } else {
        settle_tail(&work, &c, &found);
    }
    for (size_t i = 0; i < c.count; i++) {
        list_push(ctx, found.indices, c.indices[i]);
    }
    if (direction == DOWN) {
        found.tail = found.tail != NULL ? gap_neg(ctx, found.tail) : NULL;
        found.reached = found.reached != NULL ? gap_neg(ctx, found.reached) : NULL;
        found.constant = found.constant != NULL ? num_neg(ctx, found.constant) : NULL;
    }
    return found;
}
