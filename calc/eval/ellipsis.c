/* What dots in braces stand for: a pattern, or a general term after samples, which run towards the
 * dots from either hand. */
#include "calc/eval/braces.h"

#include <onag/text.h>

/* Samples are looked for one index at a time this near zero, where terms often have poles. */
enum { NEAR_ZERO = 8, QUOTED_SAMPLES = 6 };

/* Numbers in the order in which they run towards the dots. */
typedef struct run {
    const onag_number **terms;
    size_t count;
    bool is_leftwards;
} run;

/* The numbers next to the dots on one hand. */
static run run_beside(onag_context *ctx, const ellipsis *dots, bool is_leftwards)
{
    const size_t most = is_leftwards ? dots->after : dots->before;
    const onag_number **room = pool_array(ctx, most, sizeof(onag_number *));
    size_t count = 0;
    for (; count < most && !failed(ctx); count++) {
        const size_t index = is_leftwards ? dots->position + count : dots->position - 1 - count;
        const value v = value_plain(ctx, dots->values->items[index]);
        if (v.kind != VALUE_NUMBER) {
            break;
        }
        room[most - 1 - count] = v.number;
    }
    return (run){room == NULL ? NULL : room + most - count, count, is_leftwards};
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

static bool starts_at(evaluator *ev, const onag_sequence *s, run samples, mpz_srcptr first)
{
    onag_context *ctx = ev->ctx;
    onag_number *element = NULL;
    mpz_t n;
    mpz_init_set(n, first);
    int order = 0;
    for (size_t i = 0; i < samples.count && order == 0 && !failed(ctx); i++) {
        if (succeeded(ctx, onag_sequence_element(ctx, &element, s, n))) {
            succeeded(ctx, onag_number_compare(ctx, &order, element, samples.terms[i]));
        }
        mpz_add_ui(n, n, 1);
    }
    mpz_clear(n);
    onag_number_release(ctx, element);
    return !withdraw(ev, ONAG_DOMAIN) && !failed(ctx) && order == 0;
}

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

static onag_sequence *read_general_term(evaluator *ev, const node *term, run samples)
{
    onag_context *ctx = ev->ctx;
    value constant = NO_VALUE;
    onag_sequence *s = evaluate_general_term(ev, &constant, term, intern(ev, "n"));
    s = s != NULL ? s : constant_sequence(ctx, constant);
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
    s = sequence_over(ctx, s, first, NULL);
    mpz_clear(first);
    return s;
}

/* ---- Patterns, and their ends ---- */

static onag_sequence *read_pattern(onag_context *ctx, run samples)
{
    onag_sequence *s = NULL;
    return take_sequence(ctx, onag_sequence_from_pattern(ctx, &s, samples.terms, samples.count),
                         &s);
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
    const run samples = is_leftwards ? after : before;
    const run beyond = is_leftwards ? before : after;
    if (samples.count < needed && before.count + after.count < dots->before + dots->after) {
        fail(ctx, ONAG_UNSUPPORTED, "a pattern is read from numbers only");
    }

    onag_sequence *s = dots->general_term != NULL
                           ? read_general_term(ev, dots->general_term, samples)
                           : read_pattern(ctx, samples);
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
