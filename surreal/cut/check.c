/* Trying a claim about cuts on every choice of its variables.
 *
 * Threads cannot share numbers, so each worker has a context of its own, with a copy of the claim.
 * Workers only vouch for the cases that hold. The first that none vouches for is tried again in the
 * caller's context, so a counterexample or an error is the one that a single thread would find. */
#include "base/bignum.h"
#include "base/budget.h"
#include "base/object.h"
#include "base/platform/workers.h"
#include "surreal/cut/trial.h"

enum {
    OPENING_CASES = 64, /* are tried before any worker starts: most false claims fail at once */
    FEWEST_CASES_EACH = 256,
    BATCHES_PER_WORKER = 8,
};

#define SECONDS_BETWEEN_POLLS 1e-3

typedef struct team team;

typedef struct member {
    team *others;
    onag_context *ctx; /* NULL once it has left */
    cut_trial *trial;
    uint64_t number;   /* of its current case */
    uint64_t reported; /* of the cases that it has done, to the caller's progress */
    char apart[64];    /* from the next member's cache line */
} member;

struct team {
    onag_context *ctx; /* the caller's */
    case_queue queue;
    member *members;
    unsigned count;
    uint64_t batches;
    member *_Atomic *owners; /* of the first half of the batches, once they are claimed */
};

/* ---- On one thread ---- */

/* Adds the cases from `first` up to `end` to a verdict. */
static onag_verdict try_cases(onag_context *ctx, cut_trial *trial, onag_verdict verdict,
                              uint64_t first, uint64_t end)
{
    for (uint64_t number = first; number < end && verdict.holds && !failed(ctx); number++) {
        const case_outcome outcome = trial_run(trial, number);
        verdict.cases += outcome == CASE_HOLDS;
        verdict = outcome == CASE_FAILS ? (onag_verdict){.counterexample = number} : verdict;
        progress_advance(ctx, 1);
    }
    return verdict;
}

/* ---- On several ---- */

/* The poll of a member's context. It passes progress up, and the caller's budgets down. */
static bool keep_in_touch(void *data, const char *unit, uint64_t done, uint64_t total)
{
    (void)unit, (void)total;
    member *self = data;
    progress_advance(self->others->ctx, done - self->reported);
    self->reported = done;
    return budget_poll(self->others->ctx) && queue_is_open(&self->others->queue, self->number);
}

static void leave(member *self)
{
    if (self->ctx != NULL) {
        pool_drain(self->ctx, 0);
        onag_context_free(self->ctx);
        self->ctx = NULL;
    }
}

static case_outcome try_as_member(void *data, uint64_t number)
{
    member *self = data;
    self->number = number;
    progress_advance(self->ctx, 1);
    return trial_run(self->trial, number);
}

/* Days are symmetric about zero, and the products of -x are those of x in another order. So whoever
 * claims a batch in the first half has done much of its mirror image, and takes that too. */
static void work(onag_context *ctx, unsigned index, void *job)
{
    team *self = job;
    member *own = &self->members[index];
    onag_context_set_poll(own->ctx, keep_in_touch, own, SECONDS_BETWEEN_POLLS);
    const uint64_t half = (self->batches + 1) / 2;
    for (uint64_t i = queue_claim(&self->queue); i < half; i = queue_claim(&self->queue)) {
        atomic_store(&self->owners[i], own);
        queue_try_batch(ctx, &self->queue, i, try_as_member, own);
    }
    for (uint64_t i = half; i < self->batches; i++) {
        if (atomic_load(&self->owners[self->batches - 1 - i]) == own) {
            queue_try_batch(ctx, &self->queue, i, try_as_member, own);
        }
    }
    leave(own);
}

/* The members share out the memory that is left. False if one cannot take part. */
static bool gather(team *self, const cut_trial *trial)
{
    onag_context *ctx = self->ctx;
    const size_t mark = pool_mark(ctx);
    const size_t room = ctx->memory_limit - FLINT_MIN(onag_context_memory(ctx), ctx->memory_limit);
    bool is_ready = true;
    for (unsigned i = 0; i < self->count && is_ready; i++) {
        member *own = &self->members[i];
        *own = (member){.others = self, .ctx = context_for_worker(room / self->count)};
        own->trial = own->ctx != NULL ? trial_copy(own->ctx, trial) : NULL;
        is_ready = own->trial != NULL;
        pool_drain(ctx, mark);
    }
    (void)(recover(ctx, ONAG_UNSUPPORTED) || recover(ctx, ONAG_UNDECIDED));
    return is_ready;
}

/* Cases that agree in their first variables have most of their work in common, so a batch is all
 * of those, for as few variables as will keep the workers busy. */
static uint64_t batch_size(const onag_step *steps, size_t step_count, uint64_t cases,
                           unsigned workers)
{
    uint64_t batch = cases;
    for (size_t i = 0; i < step_count && cases / batch < (uint64_t)workers * BATCHES_PER_WORKER;
         i++) {
        batch /= steps[i].kind == ONAG_STEP_VARIABLE ? steps[i].form_count : 1;
    }
    return batch;
}

/* Adds the cases of the queue to the verdict. False if the workers could not settle them, as when
 * a share of the memory is too little. */
static bool try_as_team(team *self, cut_trial *trial, onag_verdict *verdict)
{
    onag_context *ctx = self->ctx;
    self->members = pool_array(ctx, self->count, sizeof *self->members);
    self->batches = self->queue.end / self->queue.batch;
    self->owners = pool_array(ctx, (self->batches + 1) / 2, sizeof *self->owners);
    const bool has_run = !failed(ctx) && gather(self, trial);
    if (has_run) {
        workers_run(ctx, self->count, work, self);
    }
    for (unsigned i = 0; self->members != NULL && i < self->count; i++) {
        leave(&self->members[i]);
    }
    if (!has_run || !budget_poll(ctx)) {
        return false;
    }
    const onag_verdict found = queue_verdict(&self->queue);
    if (found.holds) {
        verdict->cases += found.cases;
    } else if (trial_run(trial, found.counterexample) == CASE_FAILS) {
        *verdict = found;
    } else {
        return false;
    }
    return true;
}

onag_status onag_cut_check(onag_context *ctx, onag_verdict *out, const onag_step *steps,
                           size_t step_count, const onag_cut *const *cuts, size_t cut_count)
{
    RETURN_IF_NULL(ctx, out, the_array(steps, step_count), some_item(cuts, cut_count));
    const size_t mark = pool_mark(ctx);
    const uint64_t cases = claim_cases(ctx, steps, step_count);
    cut_trial *trial = trial_new(ctx, steps, step_count, cuts, cut_count);
    const uint64_t opening = FLINT_MIN(cases, OPENING_CASES);
    progress_start(ctx, "cases", cases);
    onag_verdict verdict = try_cases(ctx, trial, (onag_verdict){.holds = true}, 0, opening);
    /* Each worker must have cases enough to pay for its copy of the cuts. */
    const uint64_t most_workers = cases / FLINT_MAX(FEWEST_CASES_EACH, cut_count);
    team workers = {.ctx = ctx, .count = (unsigned)FLINT_MIN(ctx->threads, most_workers)};
    bool is_settled = !verdict.holds || failed(ctx);
    if (!is_settled && workers.count > 1) {
        queue_start(&workers.queue, opening, cases,
                    batch_size(steps, step_count, cases, workers.count));
        is_settled = try_as_team(&workers, trial, &verdict);
    }
    if (!is_settled) {
        progress_start(ctx, "cases", cases);
        progress_advance(ctx, opening);
        verdict = try_cases(ctx, trial, verdict, opening, cases);
    }
    progress_start(ctx, NULL, 0);
    if (!failed(ctx)) {
        *out = verdict;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}
