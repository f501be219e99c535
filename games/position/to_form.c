/* The whole game tree of a position, as a form. */
#include "games/form/form.h"
#include "games/position/position.h"

/* The states met so far stay on the stack, and each is known by the offset of its first copy. */
typedef struct unfolding {
    form_task *task;
    const ruleset *rules;
    onag_states states;
    hash_table seen;
    hash_table forms; /* from an offset, once its moves have all been followed */
} unfolding;

static form_id unfold_state(unfolding *self, size_t at);

static void unfold_moves(unfolding *self, game_vector *options, size_t at, onag_player player)
{
    onag_context *ctx = self->task->ctx;
    onag_states moves = {.ctx = ctx};
    self->rules->moves(self->rules, &moves, states_at(&self->states, at), player);
    for (size_t i = 0; i < moves.used && task_spend(self->task, 1 + states_tag(&moves, i).count);
         i = states_next(&moves, i)) {
        const size_t top = self->states.used;
        if (states_push_copy(&self->states, states_at(&moves, i)) != NULL) {
            vector_push(ctx, options, unfold_state(self, top));
        }
    }
    states_free(&moves);
}

/* The state is on top of the stack. */
static form_id unfold_state(unfolding *self, size_t at)
{
    onag_context *ctx = self->task->ctx;
    const size_t first = states_first_like(&self->states, &self->seen, at);
    if (first != at) {
        uint64_t known = NO_FORM;
        self->states.used = at;
        if (!table_get(&self->forms, first, &known)) {
            refuse_loop(ctx, self->rules);
        }
        return (form_id)known;
    }
    game_vector left;
    game_vector right;
    vector_start(&left);
    vector_start(&right);
    unfold_moves(self, &left, at, ONAG_LEFT);
    unfold_moves(self, &right, at, ONAG_RIGHT);
    const form_id form = form_braces(self->task, vector_span(&left), vector_span(&right));
    vector_free(ctx, &left);
    vector_free(ctx, &right);
    table_add(ctx, &self->forms, at, form);
    return form;
}

static form_id unfold_summand(form_task *task, summand s)
{
    unfolding self = {.task = task, .rules = s.position->rules, .states = {.ctx = task->ctx}};
    const form_id form = states_push_copy(&self.states, position_state(s.position)) != NULL
                             ? unfold_state(&self, 0)
                             : NO_FORM;
    states_free(&self.states);
    table_clear(task->ctx, &self.seen);
    table_clear(task->ctx, &self.forms);
    return s.is_negated ? form_neg(task, form) : form;
}

onag_status onag_position_to_form(onag_context *ctx, onag_form *out, const onag_position *p)
{
    RETURN_IF_NULL(ctx, out, p);
    form_task task;
    if (!task_start(ctx, &task)) {
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    const summand *all = position_summands(ctx, p);
    form_id sum = NO_FORM;
    for (size_t i = 0; i < p->summands && task_spend(&task, 1); i++) {
        const form_id form = unfold_summand(&task, all[i]);
        sum = i == 0 ? form : form_add(&task, sum, form);
    }
    pool_drain(ctx, mark);
    return finish_form(ctx, out, sum);
}
