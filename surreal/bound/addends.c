#include "surreal/bound/expansion.h"

#include "base/budget.h"

enum { MAX_ADDENDS = 300, MAX_CANCELLATIONS = 32 };

static const addends nothing;

/* ---- Signs ---- */

void job_starts_at(expansion_job *job, const onag_number *n)
{
    job->from = num_compare(job->ctx, n, job->from) > 0 ? n : job->from;
}

static const sign_run *last_run(expansion_job *job, const onag_sequence *s)
{
    const object_list *runs = sign_runs(job->ctx, seq_over(job->ctx, s, job->from, NULL));
    return runs != NULL ? runs->items[runs->count - 1] : NULL;
}

int job_sign(expansion_job *job, const onag_sequence *s)
{
    const sign_run *run = last_run(job, s);
    if (run != NULL) {
        job_starts_at(job, run->start);
    }
    return run != NULL ? run->sign : 0;
}

static int compare_terms(expansion_job *job, const onag_sequence *s, const onag_sequence *t)
{
    if (failed(job->ctx) || seq_same_term(job->ctx, s, t)) {
        return 0;
    }
    return job_sign(job, seq_binary(job->ctx, SEQUENCE_SUB, s, t));
}

/* ---- Arithmetic ---- */

bool has_fixed_exponent(const addend *x)
{
    return seq_is_constant(x->exponent);
}

addends addends_of(expansion_job *job, const onag_number *factor, const onag_sequence *coefficient,
                   const onag_sequence *exponent)
{
    onag_context *ctx = job->ctx;
    const onag_number *fixed = constant_value(ctx, exponent);
    if (fixed != NULL && !(seq_is_constant(exponent) && num_is_zero(fixed))) {
        factor = num_mul(ctx, factor, num_omega_power(ctx, fixed));
        exponent = seq_long(ctx, 0);
    }
    if (seq_is_constant(coefficient) && !num_is_one(coefficient->number)) {
        factor = num_mul(ctx, factor, coefficient->number);
        coefficient = seq_long(ctx, 1);
    }
    addend *item = num_sign(ctx, factor) != 0 ? pool_array(ctx, 1, sizeof *item) : NULL;
    if (item == NULL) {
        return nothing;
    }
    *item = (addend){factor, coefficient, exponent};
    return (addends){1, item};
}

addends addends_constant(expansion_job *job, const onag_number *x)
{
    return addends_of(job, x, seq_long(job->ctx, 1), seq_long(job->ctx, 0));
}

addends addends_error(expansion_job *job, const onag_sequence *exponent)
{
    return addends_of(job, num_one(job->ctx), NULL, exponent);
}

static bool are_like(onag_context *ctx, const addend *x, const addend *y)
{
    return (x->coefficient == NULL) == (y->coefficient == NULL) &&
           seq_same_term(ctx, x->coefficient, y->coefficient) &&
           seq_same_term(ctx, x->exponent, y->exponent);
}

static void insert(expansion_job *job, addends *sum, addend x)
{
    onag_context *ctx = job->ctx;
    for (size_t i = 0; i < sum->count && !failed(ctx); i++) {
        addend *like = &sum->items[i];
        if (are_like(ctx, like, &x)) {
            /* Errors do not cancel. */
            like->factor = x.coefficient == NULL
                               ? num_add(ctx, num_abs(ctx, like->factor), num_abs(ctx, x.factor))
                               : num_settle(ctx, num_add(ctx, like->factor, x.factor));
            if (num_sign(ctx, like->factor) == 0) {
                *like = sum->items[--sum->count];
            }
            return;
        }
    }
    if (sum->count == MAX_ADDENDS) {
        refuse_expansion(job, "so many parts in its expansion");
    }
    if (!failed(ctx)) {
        sum->items[sum->count++] = x;
    }
}

static addends with_room(onag_context *ctx, size_t count)
{
    return (addends){0, pool_array(ctx, FLINT_MIN(count, MAX_ADDENDS), sizeof(addend))};
}

addends addends_add(expansion_job *job, addends x, addends y)
{
    addends sum = with_room(job->ctx, x.count + y.count);
    for (size_t i = 0; i < x.count + y.count && budget_poll(job->ctx); i++) {
        insert(job, &sum, i < x.count ? x.items[i] : y.items[i - x.count]);
    }
    return failed(job->ctx) ? nothing : sum;
}

addends addends_mul(expansion_job *job, addends x, addends y)
{
    onag_context *ctx = job->ctx;
    addends product = with_room(ctx, x.count * y.count);
    for (size_t i = 0; i < x.count * y.count && budget_poll(ctx); i++) {
        const addend *a = &x.items[i / y.count];
        const addend *b = &y.items[i % y.count];
        const bool is_error = a->coefficient == NULL || b->coefficient == NULL;
        const addends item =
            addends_of(job, num_mul(ctx, a->factor, b->factor),
                       is_error ? NULL : seq_times(ctx, a->coefficient, b->coefficient),
                       seq_plus(ctx, a->exponent, b->exponent));
        if (item.count == 1) {
            insert(job, &product, *item.items);
        }
    }
    return failed(ctx) ? nothing : product;
}

/* ---- Leaders ---- */

const onag_number *addends_centre(onag_context *ctx, addends x)
{
    const onag_number *centre = num_zero(ctx);
    for (size_t i = 0; i < x.count; i++) {
        if (seq_is_constant(x.items[i].coefficient) && has_fixed_exponent(&x.items[i])) {
            centre = num_add(ctx, centre, x.items[i].factor);
        }
    }
    return centre;
}

const onag_sequence *addend_size(onag_context *ctx, const addend *x)
{
    term lead;
    return num_leading(ctx, &lead, x->factor)
               ? seq_plus(ctx, x->exponent, seq_constant(ctx, lead.exponent))
               : NULL;
}

/* Marks those that have the greatest size. */
static const onag_sequence *greatest_size(expansion_job *job, bool *is_greatest, addends x)
{
    const onag_sequence *greatest = NULL;
    for (size_t i = 0; i < x.count && budget_poll(job->ctx); i++) {
        const onag_sequence *size = addend_size(job->ctx, &x.items[i]);
        const int order = i == 0 ? UP : compare_terms(job, size, greatest);
        for (size_t j = 0; order > 0 && j < i; j++) {
            is_greatest[j] = false;
        }
        is_greatest[i] = order >= 0;
        greatest = order > 0 ? size : greatest;
    }
    return greatest;
}

const onag_sequence *addends_size(expansion_job *job, addends x)
{
    return greatest_size(job, pool_array(job->ctx, x.count, sizeof(bool)), x);
}

/* Takes away the leading terms of the greatest addends, which may cancel. */
static leader top_layer(expansion_job *job, addends x)
{
    onag_context *ctx = job->ctx;
    bool *is_greatest = pool_array(ctx, x.count, sizeof(bool));
    leader top = {seq_long(ctx, 0), greatest_size(job, is_greatest, x),
                  .rest = with_room(ctx, x.count)};
    for (size_t i = 0; i < x.count && !failed(ctx); i++) {
        addend item = x.items[i];
        term lead;
        if (is_greatest[i] && item.coefficient == NULL) {
            job->wants_more = true;
            refuse_expansion(job, "parts that cancel further than its expansion goes");
        } else if (is_greatest[i] && num_leading(ctx, &lead, item.factor)) {
            top.coefficient =
                seq_plus(ctx, top.coefficient,
                         seq_times(ctx, seq_constant(ctx, lead.coefficient), item.coefficient));
            item.factor =
                num_sub(ctx, item.factor, num_monomial(ctx, lead.coefficient, lead.exponent));
        }
        if (num_sign(ctx, item.factor) != 0) {
            top.rest.items[top.rest.count++] = item;
        }
    }
    return top;
}

leader addends_leader(expansion_job *job, addends x)
{
    for (int i = 0; x.count > 0 && !failed(job->ctx); i++) {
        leader top = top_layer(job, x);
        const sign_run *run = last_run(job, top.coefficient);
        if (run != NULL && run->sign != 0) {
            top.sign = run->sign;
            top.signed_from = run->start;
            return top;
        }
        if (i == MAX_CANCELLATIONS) {
            refuse_expansion(job, "parts that cancel without end");
        } else if (run != NULL) {
            job_starts_at(job, run->start);
        }
        x = top.rest;
    }
    return (leader){.coefficient = NULL};
}

leader signed_leader(expansion_job *job, addends x)
{
    const leader top = addends_leader(job, x);
    if (top.sign != 0) {
        job_starts_at(job, top.signed_from);
    }
    return top;
}
