/* The ordinal sum x : y = {xL, x : yL | xR, x : yR}, which depends on the form of x. */
#include "base/table.h"
#include "games/form/form.h"
#include "games/theory/theory.h"

static form_id form_ordinal_sum(form_task *task, hash_table *done, form_id x, form_id y)
{
    onag_context *ctx = task->ctx;
    uint64_t known = NO_FORM;
    if (table_get(done, y, &known) || !task_spend(task, 1)) {
        return (form_id)known;
    }
    game_vector options[2];
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const game_span base = form_options(task, x, player);
        const game_span branch = form_options(task, y, player);
        vector_start(&options[player]);
        for (size_t i = 0; i < base.count + branch.count && task_spend(task, 1); i++) {
            vector_push(ctx, &options[player],
                        i < base.count
                            ? base.items[i]
                            : form_ordinal_sum(task, done, x, branch.items[i - base.count]));
        }
    }
    const form_id sum =
        form_braces(task, vector_span(&options[ONAG_LEFT]), vector_span(&options[ONAG_RIGHT]));
    vector_free(ctx, &options[ONAG_LEFT]);
    vector_free(ctx, &options[ONAG_RIGHT]);
    table_add(ctx, done, y, sum);
    return sum;
}

onag_status onag_form_ordinal_sum(onag_context *ctx, onag_form *out, onag_form x, onag_form y)
{
    RETURN_IF_NULL(ctx, out);
    form_task task;
    const form_id base = task_start_on(ctx, &task, x);
    if (base == NO_FORM) {
        return finish(ctx);
    }
    hash_table done = {0};
    const form_id sum = form_ordinal_sum(&task, &done, base, form_of(&task, y));
    table_clear(ctx, &done);
    return finish_form(ctx, out, sum);
}

onag_status onag_form_ordinal_sum_value(onag_context *ctx, onag_game *out, onag_form x, onag_game h)
{
    RETURN_IF_NULL(ctx, out);
    form_task task;
    const form_id base = task_start_on(ctx, &task, x);
    if (base == NO_FORM) {
        return finish(ctx);
    }
    const form_view view = form_look(&task, base);
    if (view.kind == FORM_CANONICAL) {
        return finish_game(ctx, out, game_ordinal_sum(ctx, view.game, checked_game(ctx, h)));
    }
    game_builder values;
    builder_start(&values);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const game_span options = form_options(&task, base, player);
        for (size_t i = 0; i < options.count && !failed(ctx); i++) {
            builder_add(ctx, &values, player, form_value(&task, options.items[i]));
        }
    }
    return finish_game(ctx, out, options_ordinal_sum(ctx, &values, checked_game(ctx, h)));
}
