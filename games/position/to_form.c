/* The whole game tree of a position, as a form. */
#include "games/form/form.h"
#include "games/position/walk.h"

static form_id form_of_move(tree_walk *walk, const onag_states *moves, size_t at)
{
    return task_spend(walk->owner, 1 + states_tag(moves, at).count)
               ? walk_result(walk, states_at(moves, at))
               : NO_FORM;
}

static form_id form_of_options(tree_walk *walk, game_vector options[2])
{
    return form_braces(walk->owner, vector_span(&options[ONAG_LEFT]),
                       vector_span(&options[ONAG_RIGHT]));
}

static form_id unfold_summand(form_task *task, summand s)
{
    tree_walk walk = {s.position->rules, task,    form_of_move,
                      form_of_options,   NO_FORM, .states = {.ctx = task->ctx}};
    const form_id form = walk_result(&walk, position_state(s.position));
    walk_free(&walk);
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
