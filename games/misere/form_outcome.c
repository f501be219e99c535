/* Misère outcomes of forms: by a theorem where one applies, and otherwise by play. */
#include "games/form/shape.h"
#include "games/misere/tally.h"

static bool theorem_decides(form_task *task, form_id form, onag_outcome *outcome)
{
    misere_tally tally;
    tally_start(&tally);
    tally_add(task, &tally, form, false);
    const bool is_decided = tally_decides(&tally, outcome);
    tally_free(&tally);
    return is_decided;
}

/* The player wins by having no move, or by one from which the opponent loses. */
static bool shape_wins_first(form_task *task, shape_id shape, onag_player player)
{
    const uint32_t known = task_recall(task, MEMO_MISERE_WIN, shape, player);
    if (known != 0 || !task_spend(task, 1)) {
        return known > 1;
    }
    const game_span options = shape_options(task, shape, player);
    bool wins = options.count == 0;
    for (size_t i = 0; i < options.count && !wins; i++) {
        wins = !shape_wins_first(task, options.items[i], opponent(player));
    }
    task_remember(task, MEMO_MISERE_WIN, shape, player, 1U + wins);
    return wins;
}

static bool form_wins_first(form_task *task, form_id form, onag_player player);

/* Braces are played as they stand, so only the options that play reaches are unfolded. A sum or
 * product is played as a shape, in which different orders of moves meet. */
static bool wins_by_play(form_task *task, form_id form, onag_player player)
{
    const form_view view = form_look(task, form);
    if (view.kind == FORM_SUM || view.kind == FORM_PRODUCT) {
        return shape_wins_first(task, form_shape(task, form), player);
    }
    if (view.kind == FORM_NEGATIVE) {
        return form_wins_first(task, view.x, opponent(player));
    }
    const game_span options =
        view.kind == FORM_BRACES ? view.written[player] : form_options(task, form, player);
    bool wins = options.count == 0;
    for (size_t i = 0; i < options.count && !wins; i++) {
        wins = !form_wins_first(task, options.items[i], opponent(player));
    }
    return wins;
}

static bool form_wins_first(form_task *task, form_id form, onag_player player)
{
    const uint32_t known = task_recall(task, MEMO_FORM_MISERE_WIN, form, player);
    if (known != 0 || !task_spend(task, 1)) {
        return known > 1;
    }
    onag_outcome outcome = ONAG_OUTCOME_NEXT;
    const onag_outcome always_wins = outcome_of(player == ONAG_LEFT, player == ONAG_RIGHT);
    const bool wins = theorem_decides(task, form, &outcome)
                          ? outcome == ONAG_OUTCOME_NEXT || outcome == always_wins
                          : wins_by_play(task, form, player);
    task_remember(task, MEMO_FORM_MISERE_WIN, form, player, 1U + wins);
    return wins;
}

onag_status onag_form_misere_outcome(onag_context *ctx, onag_outcome *out, onag_form x)
{
    RETURN_IF_NULL(ctx, out);
    form_task task;
    const form_id form = task_start_on(ctx, &task, x);
    if (form != NO_FORM) {
        const onag_outcome outcome = outcome_of(form_wins_first(&task, form, ONAG_LEFT),
                                                form_wins_first(&task, form, ONAG_RIGHT));
        if (!failed(ctx)) {
            *out = outcome;
        }
    }
    return finish(ctx);
}
