/* Each operation is Conway's, on outlines. Few outlines occur, so each is kept once, and so is each
 * operation on them. */
#include "surreal/cut/trial.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/table.h"
#include "surreal/cut/outline.h"
#include "surreal/field/copy.h"
#include "surreal/field/storage.h"
#include "surreal/signs/tree.h"

enum {
    INDEX_BITS = 30,
    /* What was worked out is forgotten once it takes this much, or leaves no room for as much. */
    MAX_REMEMBERED_BYTES = 1 << 26,
};

typedef struct known {
    object base;
    outline shape;
    size_t index; /* in the list */
} known;

typedef struct step_state {
    size_t start;        /* of a constant or a variable: where its cuts are in the list */
    const known *result; /* in the current case; NULL until it is needed */
} step_state;

struct cut_trial {
    object base;
    onag_context *ctx;
    const onag_step *steps;
    size_t step_count;
    step_state *states;
    object_list *outlines; /* those of the given cuts come first */
    size_t given_count;
    size_t given_bytes;    /* the memory in use when there were no others */
    hash_table by_ends;    /* a hash of the two ends, to an index */
    hash_table operations; /* a kind and the indices of its operands, to an index */
    bool is_left_out;      /* the current case */
};

/* ---- Keeping each outline once ---- */

static uint64_t hash_gap(onag_context *ctx, uint64_t hash, const gap *g)
{
    for (; !gap_is_end(g) && !gap_is_fixed(g); g = g->scale) {
        hash = hash_mix(hash + (g->sign == UP), num_hash(ctx, g->centre));
    }
    return hash_mix(hash, g->sign == UP);
}

/* Whether they are held alike, which needs no arithmetic. */
static bool gaps_identical(onag_context *ctx, const gap *g, const gap *h)
{
    for (; g != h; g = g->scale, h = h->scale) {
        if (g->sign != h->sign || gap_is_fixed(g) || gap_is_fixed(h)) {
            return false;
        }
        if (gap_is_end(g) || gap_is_end(h)) {
            return gap_is_end(g) && gap_is_end(h);
        }
        if (!num_identical(ctx, g->centre, h->centre)) {
            return false;
        }
    }
    return true;
}

static void clear_known(onag_context *ctx, object *self)
{
    const outline *shape = &((known *)self)->shape;
    object_release(ctx, shape->ends[ONAG_LEFT]);
    object_release(ctx, shape->ends[ONAG_RIGHT]);
    object_release(ctx, shape->value);
}

static const known *append(cut_trial *self, outline shape)
{
    known *entry = object_new(self->ctx, sizeof *entry, 0, 0, clear_known);
    if (entry != NULL) {
        entry->shape = (outline){{object_retain(shape.ends[0]), object_retain(shape.ends[1])},
                                 object_retain(shape.value)};
        entry->index = self->outlines->count;
    }
    return list_push(self->ctx, self->outlines, entry) ? entry : NULL;
}

/* The outline with these ends, and its value by the simplicity theorem. */
static const known *intern(cut_trial *self, outline shape)
{
    onag_context *ctx = self->ctx;
    if (failed(ctx)) {
        return NULL;
    }
    const gap *low = shape.ends[ONAG_LEFT];
    const gap *high = shape.ends[ONAG_RIGHT];
    const uint64_t hash = hash_gap(ctx, hash_gap(ctx, 0, low), high);
    uint64_t index = 0;
    for (size_t cursor = 0; table_next(&self->by_ends, hash, &cursor, &index);) {
        const known *entry = self->outlines->items[index];
        if (gaps_identical(ctx, low, entry->shape.ends[ONAG_LEFT]) &&
            gaps_identical(ctx, high, entry->shape.ends[ONAG_RIGHT])) {
            return entry;
        }
    }
    if (gap_compare(ctx, low, high) >= 0) {
        fail(ctx, ONAG_UNSUPPORTED, "a cut in the claim is not a number");
    }
    shape.value = num_settle(ctx, gap_simplest(ctx, low, high));
    const known *entry = append(self, shape);
    return entry != NULL && table_add(ctx, &self->by_ends, hash, entry->index) ? entry : NULL;
}

static outline apply(onag_context *ctx, onag_step_kind kind, outline x, outline y)
{
    switch (kind) {
    case ONAG_STEP_NEG:
        return outline_neg(ctx, x);
    case ONAG_STEP_ADD:
        return outline_add(ctx, x, y);
    case ONAG_STEP_MUL:
        return outline_mul(ctx, x, y);
    default:
        /* The simplest cut of an ordinal has all earlier ones on the left. */
        return (outline){{gap_before_ordinal(ctx, num_birthday(ctx, x.value)), gap_end(ctx, UP)},
                         NULL};
    }
}

/* The definitions treat x and y alike, so one order of the operands serves for both. */
static const known *operate(cut_trial *self, onag_step_kind kind, const known *x, const known *y)
{
    onag_context *ctx = self->ctx;
    if (failed(ctx)) {
        return NULL;
    }
    const uint64_t key = ((uint64_t)kind << INDEX_BITS | FLINT_MIN(x->index, y->index))
                             << INDEX_BITS |
                         FLINT_MAX(x->index, y->index);
    uint64_t index = 0;
    if (table_get(&self->operations, key, &index)) {
        return self->outlines->items[index];
    }
    const size_t mark = pool_mark(ctx);
    const known *result = intern(self, apply(ctx, kind, x->shape, y->shape));
    pool_drain(ctx, mark);
    return result != NULL && table_add(ctx, &self->operations, key, result->index) ? result : NULL;
}

static void forget(cut_trial *self)
{
    table_clear(self->ctx, &self->by_ends);
    table_clear(self->ctx, &self->operations);
    list_truncate(self->ctx, self->outlines, self->given_count);
    self->given_bytes = onag_context_memory(self->ctx);
}

/* ---- One case ---- */

static const known *result_at(cut_trial *self, size_t index)
{
    const onag_step *step = &self->steps[index];
    step_state *state = &self->states[index];
    if (state->result == NULL && stack_check(self->ctx)) {
        const known *first = result_at(self, step->first);
        state->result = operate(self, step->kind, first, result_at(self, step_last_operand(step)));
    }
    return state->result;
}

static bool are_related(cut_trial *self, const onag_step *step)
{
    const known *x = result_at(self, step->first);
    const known *y = result_at(self, step->second);
    const int order =
        x != NULL && y != NULL ? num_compare(self->ctx, x->shape.value, y->shape.value) : 0;
    const onag_relation relation = order < 0 ? ONAG_LESS : order > 0 ? ONAG_GREATER : ONAG_EQUAL;
    return (step->relations >> relation & 1U) != 0;
}

static bool holds_at(cut_trial *self, size_t index)
{
    const onag_step *step = &self->steps[index];
    if (!stack_check(self->ctx)) {
        return false;
    }
    switch (step->kind) {
    case ONAG_STEP_RELATED:
        return are_related(self, step);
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

static void choose_case(cut_trial *self, uint64_t number)
{
    const size_t used = onag_context_memory(self->ctx);
    const size_t remembered = used - FLINT_MIN(used, self->given_bytes);
    if (remembered > MAX_REMEMBERED_BYTES || !mem_has_room(self->ctx, 2 * remembered)) {
        forget(self);
    }
    for (size_t i = self->step_count; i-- > 0;) {
        const onag_step *step = &self->steps[i];
        step_state *state = &self->states[i];
        state->result = NULL;
        if (step->kind <= ONAG_STEP_VARIABLE) {
            state->result = self->outlines->items[state->start + number % step->form_count];
            number /= step->form_count;
        }
    }
    self->is_left_out = false;
}

case_outcome trial_run(cut_trial *self, uint64_t number)
{
    choose_case(self, number);
    const bool is_met = holds_at(self, self->step_count - 1);
    return failed(self->ctx) ? CASE_FAILS : outcome_of_case(is_met, self->is_left_out);
}

/* ---- Making a trial ---- */

static void clear_trial(onag_context *ctx, object *trial)
{
    cut_trial *self = (cut_trial *)trial;
    table_clear(ctx, &self->by_ends);
    table_clear(ctx, &self->operations);
    object_release(ctx, self->outlines);
    mem_free(ctx, self->states);
}

/* With no cuts yet. */
static cut_trial *trial_of_steps(onag_context *ctx, const onag_step *steps, size_t step_count)
{
    cut_trial *self = object_new(ctx, sizeof *self, 0, 0, clear_trial);
    if (self == NULL) {
        return NULL;
    }
    *self = (cut_trial){.base = self->base, .ctx = ctx, .steps = steps, .step_count = step_count};
    self->outlines = object_retain(list_new(ctx));
    self->states = mem_zeroed(ctx, step_count, sizeof *self->states);
    for (size_t i = 0; i < self->step_count && !failed(ctx); i++) {
        const onag_step *step = &self->steps[i];
        if (step->kind == ONAG_STEP_IDENTICAL ||
            (step->kind >= ONAG_STEP_VALUE && step->kind != ONAG_STEP_BIRTHDAY &&
             !step_gives_truth(step))) {
            fail(ctx, ONAG_UNSUPPORTED, "step %zu of the claim is for forms of short games", i);
        }
        self->states[i].start = self->given_count;
        self->given_count += step->kind <= ONAG_STEP_VARIABLE ? step->form_count : 0;
    }
    return failed(ctx) ? NULL : self;
}

cut_trial *trial_new(onag_context *ctx, const onag_step *steps, size_t step_count,
                     const onag_cut *const *cuts, size_t cut_count)
{
    cut_trial *self = trial_of_steps(ctx, steps, step_count);
    if (self == NULL) {
        return NULL;
    }
    if (self->given_count != cut_count) {
        fail(ctx, ONAG_DOMAIN, "the claim takes %zu cuts, not %zu", self->given_count, cut_count);
    }
    for (size_t i = 0; i < cut_count && budget_poll(ctx); i++) {
        const cut_side *sides = cuts[i]->sides;
        if (sides[ONAG_LEFT].bound.reached != NULL || sides[ONAG_RIGHT].bound.reached != NULL) {
            fail(ctx, ONAG_UNSUPPORTED, "it is not known just where a side of cut %zu ends", i);
        }
        append(self, outline_of(ctx, cuts[i]));
    }
    self->given_bytes = onag_context_memory(ctx);
    return failed(ctx) ? NULL : self;
}

static const gap *copy_gap(onag_context *ctx, onag_context *home, const gap *g)
{
    if (!stack_check(ctx) || gap_is_end(g)) {
        return gap_end(ctx, g->sign);
    }
    if (gap_is_fixed(g)) {
        return g->epsilon != NULL ? gap_of_towers(ctx, num_copy(ctx, home, g->epsilon))
                                  : gap_epsilon(ctx, copy_gap(ctx, home, g->index));
    }
    return gap_new(ctx, num_copy(ctx, home, g->centre), g->sign, copy_gap(ctx, home, g->scale));
}

cut_trial *trial_copy(onag_context *ctx, const cut_trial *original)
{
    onag_context *home = original->ctx;
    cut_trial *self = trial_of_steps(ctx, original->steps, original->step_count);
    if (self == NULL) {
        return NULL;
    }
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; i < original->given_count && !failed(ctx); i++) {
        const outline *shape = &((const known *)original->outlines->items[i])->shape;
        append(self, (outline){{copy_gap(ctx, home, shape->ends[ONAG_LEFT]),
                                copy_gap(ctx, home, shape->ends[ONAG_RIGHT])},
                               num_copy(ctx, home, shape->value)});
        pool_drain(ctx, mark);
    }
    self->given_bytes = onag_context_memory(ctx);
    return failed(ctx) ? NULL : self;
}
