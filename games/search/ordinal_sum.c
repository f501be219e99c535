/* The ordinal sum on a position, whose base is the moves that the position really has. */
#include "base/budget.h"
#include "games/form/form.h"
#include "games/position/position.h"
#include "games/theory/theory.h"

static void add_move_values(onag_context *ctx, game_builder *values, const onag_position *p,
                            onag_player player)
{
    onag_position_list *moves = NULL;
    succeeded(ctx, onag_position_moves(ctx, &moves, p, player));
    for (size_t i = 0; budget_poll(ctx) && i < onag_position_list_count(moves); i++) {
        onag_game value = {0};
        if (succeeded(ctx, onag_position_value(ctx, &value, onag_position_list_get(moves, i)))) {
            builder_add(ctx, values, player, checked_game(ctx, value));
        }
    }
    onag_position_list_release(ctx, moves);
}

/* The form with just the moves of p, if its ruleset knows one, as for a Nim heap; or NO_FORM. */
static form_id known_form(onag_context *ctx, const onag_position *p)
{
    game_vector forms;
    vector_start(&forms);
    if (p->rules != NULL && p->rules->as_forms != NULL) {
        p->rules->as_forms(ctx, &forms, position_state(p));
    }
    const form_id form = forms.count == 1 ? forms.items[0] : NO_FORM;
    vector_free(ctx, &forms);
    return form;
}

onag_status onag_position_ordinal_sum(onag_context *ctx, onag_game *out, const onag_position *p,
                                      onag_game h)
{
    RETURN_IF_NULL(ctx, out, p);
    const form_id known = known_form(ctx, p);
    if (known != NO_FORM) {
        onag_form form = {0};
        const onag_status status = finish_form(ctx, &form, known);
        return status != ONAG_OK ? status : onag_form_ordinal_sum_value(ctx, out, form, h);
    }
    game_builder values;
    builder_start(&values);
    add_move_values(ctx, &values, p, ONAG_LEFT);
    add_move_values(ctx, &values, p, ONAG_RIGHT);
    return finish_game(ctx, out, options_ordinal_sum(ctx, &values, checked_game(ctx, h)));
}
