/* What dots stand for: a pattern, or a general term after samples, which run towards the
 * dots from either hand. */
#include "calc/eval/dots.h"

#include "base/budget.h"

#include <onag/text.h>

/* Samples are looked for one index at a time this near zero, where terms often have poles. */
enum { NEAR_ZERO = 8, QUOTED_SAMPLES = 6, FEW_SAMPLES = 3 };

static run last_of(run samples, size_t count)
{
    const size_t skipped = samples.count - count;
    return (run){samples.terms != NULL ? samples.terms + skipped : NULL,
                 samples.written != NULL ? samples.written + skipped : NULL, count,
                 samples.is_leftwards};
}

/* The numbers next to the dots on one hand. */
static run run_beside(onag_context *ctx, const ellipsis *dots, bool is_leftwards)
{
    const size_t most = is_leftwards ? dots->after : dots->before;
    const onag_number **room = pool_array(ctx, most, sizeof(onag_number *));
    const node **written = dots->written != NULL ? pool_array(ctx, most, sizeof(node *)) : NULL;
    size_t count = 0;
    for (; count < most && !failed(ctx); count++) {
        const size_t index = is_leftwards ? dots->position + count : dots->position - 1 - count;
        const value v = value_plain(ctx, dots->values->items[index]);
        if (v.kind != VALUE_NUMBER) {
            break;
        }
        room[most - 1 - count] = v.number;
        if (written != NULL) {
            written[most - 1 - count] = dots->written[index];
        }
    }
    return last_of((run){room, written, room != NULL ? most : 0, is_leftwards}, count);
}

static const char *quote_run(onag_context *ctx, run samples)
{
    const size_t shown = samples.count < QUOTED_SAMPLES ? samples.count : QUOTED_SAMPLES;
    text_buffer text = text_start(ctx);
    text_append(&text, samples.is_leftwards ? "..., " : "");
    for (size_t i = 0; i < shown; i++) {
        const onag_number *x = samples.terms[samples.is_leftwards ? shown - 1 - i : i];
        text_printf(&text, "%s%s", i > 0 ? ", " : "", value_quote(ctx, value_number(ctx, x)));
    }
    text_append(&text, samples.is_leftwards ? "" : ", ...");
    return text_to_pool(&text);
}

/* ---- A general term after samples ---- */

static bool find_start(evaluator *ev, mpz_t first, const onag_sequence *s, run samples)
{
    for (long i = 0; i <= 2L * NEAR_ZERO; i++) {
        mpz_set_si(first, i <= NEAR_ZERO ? i : NEAR_ZERO - i);
        if (starts_at(ev, s, samples, first)) {
            return true;
        }
    }
    mpz_set_si(first, NEAR_ZERO);
    const onag_sequence *later = sequence_over(ev->ctx, s, first, NULL);
    bool found = false;
    return later != NULL &&
           succeeded(ev->ctx,
                     onag_sequence_find(ev->ctx, &found, first, later, samples.terms[0])) &&
           found && starts_at(ev, s, samples, first);
}

/* The general term s, from the index at which the samples start. */
static onag_sequence *from_samples(evaluator *ev, const onag_sequence *s, const node *term,
                                   run samples)
{
    onag_context *ctx = ev->ctx;
    if (samples.count == 0) {
        fail_at(ev, term, ONAG_SYNTAX, "nothing says where n starts: write %s for n >= 0",
                node_quote(ctx, term));
    }
    mpz_t first;
    mpz_init(first);
    if (!failed(ctx) && !find_start(ev, first, s, samples)) {
        fail_at(ev, term, ONAG_SYNTAX, "%s are not consecutive values of %s",
                quote_run(ctx, samples), node_quote(ctx, term));
    }
    onag_sequence *ranged = sequence_over(ctx, s, first, NULL);
    mpz_clear(first);
    return ranged;
}

static onag_sequence *read_general_term(evaluator *ev, const node *term, run samples)
{
    value constant = NO_VALUE;
    const onag_sequence *s = evaluate_general_term(ev, &constant, term, intern(ev, "n"));
    return from_samples(ev, s != NULL ? s : constant_sequence(ev->ctx, constant), term, samples);
}

value read_partial_sum(evaluator *ev, ellipsis *dots)
{
    onag_context *ctx = ev->ctx;
    const onag_sequence *last = dots->values->items[dots->position].term->sequence;
    unsigned variable = ev->open_indices;
    while (variable > 0 && !onag_sequence_has_variable(last, variable)) {
        variable--;
    }
    onag_sequence *n = NULL;
    onag_sequence *end = NULL;
    onag_sequence *s = NULL;
    n = take_sequence(ctx, onag_sequence_index(ctx, &n), &n);
    end = take_sequence(ctx, onag_sequence_variable(ctx, &end, variable, NULL), &end);
    s = take_sequence(ctx, onag_sequence_substitute(ctx, &s, last, variable, n), &s);
    const run samples = run_beside(ctx, dots, false);
    mpz_t first;
    mpz_init(first);
    onag_sequence_range(from_samples(ev, s, dots->written[dots->position], samples), first, NULL);
    const onag_sequence *start = constant_sequence(ctx, value_integer(ctx, first));
    mpz_clear(first);
    dots->before = samples.count;
    dots->after = 1;
    onag_sequence *sum = NULL;
    return take_term(ctx, onag_sequence_partial_sum(ctx, &sum, last, variable, start, end), &sum);
}

/* ---- Patterns, and their ends ---- */

static onag_sequence *read_values(onag_context *ctx, run samples)
{
    onag_sequence *s = NULL;
    return take_sequence(ctx, onag_sequence_from_pattern(ctx, &s, samples.terms, samples.count),
                         &s);
}

/* NULL, with no failure, if there is none. The values of a few terms of a sum fit a law too easily,
 * so there how they are written comes first. */
static onag_sequence *try_pattern(evaluator *ev, run samples, bool is_sum)
{
    const bool is_written_first = is_sum && samples.count <= FEW_SAMPLES;
    onag_sequence *s = is_written_first ? read_as_written(ev, samples, is_sum) : NULL;
    s = s != NULL ? s : read_values(ev->ctx, samples);
    return withdraw(ev, ONAG_SYNTAX) && !is_written_first ? read_as_written(ev, samples, is_sum)
                                                          : s;
}

/* A sum may start with irregular terms, if more than twice as many follow. They leave the run. */
static onag_sequence *read_pattern(evaluator *ev, run *samples, bool is_sum)
{
    onag_sequence *s = try_pattern(ev, *samples, is_sum);
    for (size_t irregular = 1;
         s == NULL && is_sum && 3 * irregular < samples->count && budget_poll(ev->ctx);
         irregular++) {
        const run regular = last_of(*samples, samples->count - irregular);
        s = try_pattern(ev, regular, is_sum);
        *samples = s != NULL ? regular : *samples;
    }
    /* The library says why these are no pattern. */
    return s != NULL ? s : read_values(ev->ctx, *samples);
}

/* The run up to `end`, if it comes to that after its samples; otherwise NULL. */
static onag_sequence *run_until(onag_context *ctx, const onag_sequence *s, size_t samples,
                                const onag_number *end)
{
    mpz_t first;
    mpz_t last;
    mpz_inits(first, last, NULL);
    onag_sequence_range(s, first, last);
    mpz_add_ui(last, first, samples);
    const onag_sequence *later = sequence_over(ctx, s, last, NULL);
    bool found = false;
    if (later != NULL) {
        succeeded(ctx, onag_sequence_find(ctx, &found, last, later, end));
    }
    onag_sequence *finite = found ? sequence_over(ctx, s, first, last) : NULL;
    mpz_clears(first, last, NULL);
    return finite;
}

onag_sequence *read_ellipsis(evaluator *ev, ellipsis *dots)
{
    onag_context *ctx = ev->ctx;
    const run before = run_beside(ctx, dots, false);
    const run after = run_beside(ctx, dots, true);
    const size_t needed = dots->general_term != NULL ? 1 : 2;
    const bool is_leftwards = before.count < needed && after.count > before.count;
    run samples = is_leftwards ? after : before;
    const run beyond = is_leftwards ? before : after;
    if (samples.count < needed && before.count + after.count < dots->before + dots->after) {
        fail(ctx, ONAG_UNSUPPORTED, "a pattern is read from numbers only");
    }

    onag_sequence *s = dots->general_term != NULL
                           ? read_general_term(ev, dots->general_term, samples)
                           : read_pattern(ev, &samples, dots->is_sum);
    onag_sequence *finite = s == NULL || beyond.count == 0
                                ? NULL
                                : run_until(ctx, s, samples.count, beyond.terms[beyond.count - 1]);
    s = finite != NULL ? finite : s;
    dots->before = is_leftwards ? finite != NULL : samples.count;
    dots->after = is_leftwards ? samples.count : finite != NULL;

    onag_text reading = {0};
    if (!failed(ctx)) {
        const char *law =
            take_string(ctx, onag_sequence_write(ctx, &reading, s, ONAG_ASCII), &reading.string);
        /* Only a tower, which has no general term, is written as a run. */
        add_note(ev, "read %s as %s%s", quote_run(ctx, samples),
                 reading.precedence == ONAG_BINDS_AS_RUN ? "the tower " : "", law);
    }
    locate(ev, dots->dots->at);
    return failed(ctx) ? NULL : s;
}

/* ---- Runs of nimbers ---- */

/* n, if v is *n; otherwise a value that is no number, and so ends a run. */
static value nimber_size(evaluator *ev, value v)
{
    onag_context *ctx = ev->ctx;
    v = value_plain(ctx, v);
    mpq_t number;
    mpz_t ups;
    mpz_t size;
    mpq_init(number);
    mpz_inits(ups, size, NULL);
    const bool is_nimber =
        is_short(ctx, v) &&
        succeeded(ctx, onag_game_to_parts(ctx, number, ups, size, to_game(ctx, v))) &&
        mpq_sgn(number) == 0 && mpz_sgn(ups) == 0;
    withdraw(ev, ONAG_DOMAIN);
    const value result = is_nimber ? value_integer(ctx, size) : value_boolean(ctx, false);
    mpz_clears(ups, size, NULL);
    mpq_clear(number);
    return result;
}

static void push_nimbers(onag_context *ctx, value_list *options, const onag_sequence *sizes)
{
    mpq_t zero;
    mpz_t n;
    mpz_t last;
    mpz_t size;
    mpq_init(zero);
    mpz_inits(n, last, size, NULL);
    if (!onag_sequence_range(sizes, n, last)) {
        fail(ctx, ONAG_UNSUPPORTED, "a run of nimbers needs its last term, as in *, *2, ..., *6");
    }
    for (const size_t mark = pool_mark(ctx); mpz_cmp(n, last) <= 0 && budget_poll(ctx);
         mpz_add_ui(n, n, 1)) {
        onag_number *x = NULL;
        onag_game g = {0};
        to_integer(ctx, size, take_number(ctx, onag_sequence_element(ctx, &x, sizes, n), &x));
        value_list_push(
            ctx, options,
            take_game(ctx, onag_game_from_parts(ctx, &g, zero, mpq_numref(zero), size), &g));
        pool_drain(ctx, mark);
    }
    mpz_clears(n, last, size, NULL);
    mpq_clear(zero);
}

bool read_nimbers(evaluator *ev, value_list *options, ellipsis *dots)
{
    onag_context *ctx = ev->ctx;
    if (dots->general_term != NULL || dots->before < 2 ||
        value_plain(ctx, dots->values->items[dots->position - 1]).kind != VALUE_GAME) {
        return false;
    }
    value_list *sizes = value_list_new(ctx);
    for (size_t i = 0; i < dots->values->count && budget_poll(ctx); i++) {
        value_list_push(ctx, sizes, nimber_size(ev, dots->values->items[i]));
    }
    if (failed(ctx) || sizes->items[dots->position - 1].kind != VALUE_NUMBER) {
        return false;
    }
    dots->values = sizes;
    dots->written = NULL;
    push_nimbers(ctx, options, read_ellipsis(ev, dots));
    return true;
}
