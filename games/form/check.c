/* Trying a claim on every choice of its variables, on all workers. */
#include "base/budget.h"
#include "base/memory.h"
#include "games/form/claim.h"
#include "games/form/form.h"

enum { MAX_BATCH = 1024, BATCHES_PER_WORKER = 16, FEWEST_PARALLEL_CASES = 64 };

/* What is known about a step before any case is tried. */
typedef struct step_plan {
    unsigned classes;     /* that its form is always in */
    size_t horizon;       /* 1 + the index of the last variable that it depends on; 0 if none */
    const form_id *forms; /* of a constant or a variable, in the pool */
} step_plan;

typedef struct search {
    const form_task *origin;
    const onag_step *steps;
    size_t step_count;
    step_plan *plans;
    case_queue queue;
    atomic_bool met_large_form;
} search;

/* What a step comes to in the current case; 0 until it is needed. */
typedef struct step_state {
    form_id form;
    game_id value;
    size_t choice; /* of a variable */
} step_state;

/* One worker's view. A form is made only where its value will not do, so a search by value leaves
 * nothing behind for each case. */
typedef struct trial {
    form_task task;
    const onag_step *steps;
    const step_plan *plans;
    size_t step_count;
    step_state *states;
    bool is_left_out; /* the current case */
} trial;

/* ---- One case ---- */

static game_id value_at(trial *self, size_t index);

static form_id form_at(trial *self, size_t index)
{
    const onag_step *step = &self->steps[index];
    step_state *state = &self->states[index];
    if (step->kind <= ONAG_STEP_VARIABLE) {
        return self->plans[index].forms[state->choice];
    }
    if (state->form != NO_FORM || !stack_check(self->task.ctx)) {
        return state->form;
    }
    if (step->kind == ONAG_STEP_NEG) {
        state->form = form_neg(&self->task, form_at(self, step->first));
    } else if (step->kind == ONAG_STEP_ADD) {
        state->form =
            form_add(&self->task, form_at(self, step->first), form_at(self, step->second));
    } else if (step->kind == ONAG_STEP_MUL) {
        state->form =
            form_mul(&self->task, form_at(self, step->first), form_at(self, step->second));
    } else {
        state->form = form_canonical(value_at(self, index));
    }
    return state->form;
}

static game_id product_at(trial *self, size_t index)
{
    const size_t x = self->steps[index].first;
    const size_t y = self->steps[index].second;
    if ((self->plans[index].classes & CLASS_NUMERIC) != 0) {
        return product_of_numbers(&self->task, value_at(self, x), value_at(self, y));
    }
    return value_of_product(&self->task, form_at(self, x), form_at(self, y));
}

static game_id work_out_value(trial *self, size_t index)
{
    const onag_step *step = &self->steps[index];
    switch (step->kind) {
    case ONAG_STEP_NEG:
        return game_neg(self->task.ctx, value_at(self, step->first));
    case ONAG_STEP_ADD:
        return value_of_sum(&self->task, value_at(self, step->first), value_at(self, step->second));
    case ONAG_STEP_MUL:
        return product_at(self, index);
    case ONAG_STEP_VALUE:
        return value_at(self, step->first);
    case ONAG_STEP_BIRTHDAY:
        return game_birthday(self->task.ctx, value_at(self, step->first));
    case ONAG_STEP_LEFT_STOP:
        return game_stop(self->task.ctx, value_at(self, step->first), ONAG_LEFT);
    case ONAG_STEP_RIGHT_STOP:
        return game_stop(self->task.ctx, value_at(self, step->first), ONAG_RIGHT);
    default:
        return form_value(&self->task, form_at(self, index));
    }
}

static game_id value_at(trial *self, size_t index)
{
    if (self->states[index].value == NO_GAME && stack_check(self->task.ctx)) {
        self->states[index].value = work_out_value(self, index);
    }
    return self->states[index].value;
}

static bool holds_at(trial *self, size_t index)
{
    const onag_step *step = &self->steps[index];
    if (!stack_check(self->task.ctx)) {
        return false;
    }
    switch (step->kind) {
    case ONAG_STEP_RELATED: {
        const game_id first = value_at(self, step->first);
        const game_id second = value_at(self, step->second);
        return (step->relations >> game_compare(self->task.ctx, first, second) & 1U) != 0;
    }
    case ONAG_STEP_IDENTICAL:
        return forms_are_identical(&self->task, form_at(self, step->first),
                                   form_at(self, step->second));
    case ONAG_STEP_NOT:
        return !holds_at(self, step->first);
    case ONAG_STEP_AND:
        return holds_at(self, step->first) && holds_at(self, step->second);
    case ONAG_STEP_OR:
        return holds_at(self, step->first) || holds_at(self, step->second);
    default:
        self->is_left_out |= !holds_at(self, step->first);
        return self->is_left_out || holds_at(self, step->second);
    }
}

/* Sets the variables, and forgets what depends on those that changed. */
static void choose_case(trial *self, uint64_t number)
{
    size_t first_changed = self->step_count;
    for (size_t i = self->step_count; i-- > 0;) {
        if (self->steps[i].kind == ONAG_STEP_VARIABLE) {
            const size_t choice = number % self->steps[i].form_count;
            number /= self->steps[i].form_count;
            first_changed = choice != self->states[i].choice ? i : first_changed;
            self->states[i].choice = choice;
        }
    }
    for (size_t i = first_changed; i < self->step_count; i++) {
        if (self->plans[i].horizon > first_changed) {
            self->states[i].form = NO_FORM;
            self->states[i].value = NO_GAME;
        }
    }
    self->task.steps_left = MAX_FORM_STEPS;
    self->is_left_out = false;
}

/* ---- All cases ---- */

static case_outcome try_case(void *data, uint64_t number)
{
    trial *self = data;
    choose_case(self, number);
    const bool is_met = holds_at(self, self->step_count - 1);
    return outcome_of_case(is_met, self->is_left_out);
}

static void try_cases(onag_context *ctx, unsigned worker, void *shared)
{
    (void)worker;
    search *job = shared;
    trial self = {*job->origin, job->steps, job->plans, job->step_count, NULL, false};
    self.states = mem_zeroed(ctx, job->step_count, sizeof *self.states);
    for (uint64_t tried = 1; tried > 0;) {
        tried = queue_try_batch(ctx, &job->queue, queue_claim(&job->queue), try_case, &self);
        progress_advance(ctx, tried);
    }
    if (self.task.is_too_large) {
        atomic_store(&job->met_large_form, true);
    }
    mem_free(ctx, self.states);
}

static void run_search(search *job, uint64_t cases, unsigned workers)
{
    const uint64_t batch = cases / workers / BATCHES_PER_WORKER + 1;
    queue_start(&job->queue, 0, cases, batch < MAX_BATCH ? batch : MAX_BATCH);
    progress_start(job->origin->ctx, "cases", cases);
    games_run_workers(job->origin->ctx, workers, try_cases, job);
    progress_start(job->origin->ctx, NULL, 0);
    task_trim(job->origin);
}

/* ---- Planning ---- */

static step_plan plan_of_forms(form_task *task, const onag_step *step, size_t index)
{
    const bool varies = step->kind == ONAG_STEP_VARIABLE;
    if (step->forms == NULL) {
        refuse_step(task->ctx, index, "has NULL for its forms");
        return (step_plan){0};
    }
    form_id *forms = pool_array(task->ctx, step->form_count, sizeof *forms);
    step_plan plan = {EVERY_CLASS, varies ? index + 1 : 0, forms};
    for (size_t i = 0; i < step->form_count && budget_poll(task->ctx); i++) {
        forms[i] = form_of(task, step->forms[i]);
        task->steps_left = MAX_FORM_STEPS;
        plan.classes &= form_classes(task, forms[i]);
    }
    return plan;
}

static step_plan plan_of_operation(const search *job, const onag_step *step)
{
    const step_plan *first = &job->plans[step->first];
    const step_plan *second = &job->plans[step_last_operand(step)];
    const bool gives_number = step->kind >= ONAG_STEP_BIRTHDAY && !step_gives_truth(step);
    return (step_plan){gives_number ? CLASS_NUMERIC : first->classes & second->classes,
                       first->horizon > second->horizon ? first->horizon : second->horizon, NULL};
}

static bool plan_search(form_task *task, search *job)
{
    job->plans = mem_zeroed(task->ctx, job->step_count, sizeof *job->plans);
    for (size_t i = 0; i < job->step_count && !failed(task->ctx); i++) {
        const onag_step *step = &job->steps[i];
        job->plans[i] = step->kind <= ONAG_STEP_VARIABLE ? plan_of_forms(task, step, i)
                                                         : plan_of_operation(job, step);
    }
    return !failed(task->ctx);
}

onag_status onag_form_check(onag_context *ctx, onag_verdict *out, const onag_step *steps,
                            size_t step_count)
{
    RETURN_IF_NULL(ctx, out, the_array(steps, step_count));
    const uint64_t cases = claim_cases(ctx, steps, step_count);
    form_task task;
    if (!task_start(ctx, &task)) {
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    search job = {.origin = &task, .steps = steps, .step_count = step_count};
    if (plan_search(&task, &job)) {
        const unsigned workers = cases < FEWEST_PARALLEL_CASES ? 1 : ctx->threads;
        run_search(&job, cases, workers);
        /* A form too large in a later case must not hide a counterexample in an earlier one. */
        if (workers > 1 && atomic_load(&job.met_large_form) && recover(ctx, ONAG_LIMIT)) {
            run_search(&job, cases, 1);
        }
    }
    if (!failed(ctx)) {
        *out = queue_verdict(&job.queue);
    }
    mem_free(ctx, job.plans);
    pool_drain(ctx, mark);
    return finish(ctx);
}
