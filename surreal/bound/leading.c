/* Bounds and signs from the leader of an expansion. Once a constant centre is taken away, what
 * leads varies in its exponent, or else in its real coefficient, and the elements are in the order
 * of that. Those from before the expansion holds are taken one by one. */
#include "surreal/bound/expansion.h"

#include "base/budget.h"

enum { MAX_EXPANSION_ORDER = 3, MAX_CENTRE_TERMS = 16 };

static object_list *indices_before(onag_context *ctx, const onag_sequence *s,
                                   const onag_number *end)
{
    object_list *indices = list_new(ctx);
    const onag_number *n = seq_first(ctx, s);
    if (num_compare(ctx, num_sub(ctx, end, n), num_from_long(ctx, MAX_CANDIDATES)) > 0) {
        fail(
            ctx, ONAG_UNSUPPORTED,
            "no bound is proved for %s: its leading term settles only at n = %s, past the limit of "
            "%d indices",
            seq_brief(ctx, s), num_brief(ctx, end), MAX_CANDIDATES);
    }
    while (num_compare(ctx, n, end) < 0 && list_push(ctx, indices, n)) {
        n = num_add(ctx, n, num_one(ctx));
    }
    return indices;
}

static bool tries_again(expansion_job *job)
{
    const bool may = job->wants_more && job->order < MAX_EXPANSION_ORDER;
    job->wants_more = false;
    job->order++;
    return may && recover(job->ctx, ONAG_UNSUPPORTED);
}

/* ---- Bounds ---- */

static const gap *placed(onag_context *ctx, const onag_number *centre, const leader *top,
                         const gap *g)
{
    if (g == NULL) {
        return NULL;
    }
    return seq_is_constant(top->exponent)
               ? gap_add(ctx, gap_mul(ctx, g, num_omega_power(ctx, top->exponent->number)), centre)
               : gap_new(ctx, centre, top->sign, g);
}

static extremes late_extremes(expansion_job *job, const onag_sequence *s, int direction)
{
    onag_context *ctx = job->ctx;
    const addends all = expansion_of(job, s);
    const onag_number *centre = addends_centre(ctx, all);
    for (int i = 0; i < MAX_CENTRE_TERMS && !failed(ctx); i++) {
        const leader top =
            addends_leader(job, addends_add(job, all, addends_constant(job, num_neg(ctx, centre))));
        if (top.sign == 0) {
            object_list *indices = list_new(ctx);
            list_push(ctx, indices, job->from);
            return (extremes){.indices = indices, .constant = centre};
        }
        const bool is_fixed = seq_is_constant(top.exponent);
        if (!is_fixed) {
            job_starts_at(job, top.signed_from);
        }
        extremes found = leading_extremes(
            ctx, seq_over(ctx, is_fixed ? top.coefficient : top.exponent, job->from, NULL),
            is_fixed ? direction : direction * top.sign);
        if (found.constant == NULL) {
            found.tail = placed(ctx, centre, &top, found.tail);
            found.reached = placed(ctx, centre, &top, found.reached);
            return found;
        }
        if (!is_fixed) {
            break;
        }
        centre = num_add(ctx, centre, num_monomial(ctx, found.constant, top.exponent->number));
    }
    refuse_expansion(job, "a part that is constant in disguise");
    return (extremes){.indices = NULL};
}

extremes leading_extremes(onag_context *ctx, const onag_sequence *s, int direction)
{
    if (!stack_check(ctx) || seq_is_real(s)) {
        return real_extremes(ctx, s, direction);
    }
    if (s->last != NULL) {
        return (extremes){.indices = indices_before(ctx, s, num_add(ctx, s->last, num_one(ctx)))};
    }
    expansion_job job = {ctx, seq_first(ctx, s), 1, false};
    extremes found;
    do {
        found = late_extremes(&job, s, direction);
    } while (tries_again(&job));
    const object_list *early = indices_before(ctx, s, job.from);
    for (size_t i = 0; !failed(ctx) && i < early->count; i++) {
        list_push(ctx, found.indices, early->items[i]);
    }
    return found;
}

/* ---- Signs and sizes ---- */

static leader late_leader(expansion_job *job, const onag_sequence *s)
{
    leader top;
    do {
        top = signed_leader(job, expansion_of(job, s));
    } while (tries_again(job));
    return top;
}

leading_term seq_leading_term(onag_context *ctx, const onag_sequence *s, const onag_number **start)
{
    const index_class all = {seq_over(ctx, s, *start, NULL), 1, 0};
    prove_defined(ctx, s, &all);
    expansion_job job = {ctx, *start, 1, false};
    const leader top = late_leader(&job, seq_in_closed_form(ctx, all.term));
    *start = job.from;
    return failed(ctx) || top.sign == 0
               ? (leading_term){.coefficient = NULL}
               : (leading_term){top.coefficient, top.exponent, top.rest.count == 0};
}

object_list *leading_sign_runs(onag_context *ctx, const onag_sequence *s)
{
    expansion_job job = {ctx, seq_first(ctx, s), 1, false};
    leader top = {.sign = 0};
    if (s->last != NULL) {
        job.from = num_add(ctx, s->last, num_one(ctx));
    } else {
        top = late_leader(&job, s);
    }
    const object_list *early = indices_before(ctx, s, job.from);
    object_list *runs = list_new(ctx);
    for (size_t i = 0; !failed(ctx) && i < early->count; i++) {
        push_sign_run(ctx, runs, early->items[i],
                      num_sign(ctx, seq_element(ctx, s, early->items[i])));
    }
    if (s->last == NULL) {
        push_sign_run(ctx, runs, job.from, top.sign);
    }
    return failed(ctx) ? NULL : runs;
}
