/* Short games that are not numbers. The operations take dyadics too. */
#include "calc/value/kind.h"

static onag_status game_to_text(onag_context *ctx, onag_text *out, value v, onag_notation notation)
{
    return onag_game_write(ctx, out, v.game, notation);
}

static bool relate_games(onag_context *ctx, onag_relation *out, value a, value b)
{
    if (!is_short(ctx, a) || !is_short(ctx, b)) {
        return mixed_kind.relate(ctx, out, a, b);
    }
    const onag_game g = to_game(ctx, a);
    return succeeded(ctx, onag_game_compare(ctx, out, g, to_game(ctx, b)));
}

static int order_games(onag_context *ctx, value a, value b)
{
    int sign = 0;
    succeeded(ctx, onag_game_order(ctx, &sign, a.game, b.game));
    return sign;
}

static value add_games(onag_context *ctx, operation op, value a, value b)
{
    const onag_game g = to_game(ctx, a);
    const onag_game h = to_game(ctx, b);
    onag_game sum = {0};
    return take_game(ctx, (op == OP_ADD ? onag_game_add : onag_game_sub)(ctx, &sum, g, h), &sum);
}

static value operate_on_games(onag_context *ctx, operation op, value a, value b)
{
    if ((op == OP_ADD || op == OP_SUBTRACT) && is_short(ctx, a) && is_short(ctx, b)) {
        return add_games(ctx, op, a, b);
    }
    return failed(ctx) ? NO_VALUE : mixed_kind.operate(ctx, op, a, b);
}

static value negate_game(onag_context *ctx, value v)
{
    return take_game(ctx, onag_game_neg(ctx, &v.game, v.game), &v.game);
}

static value options_of_game(onag_context *ctx, value v, onag_player player)
{
    onag_game_list *options = NULL;
    return take_games(ctx, onag_game_options(ctx, &options, to_game(ctx, v), player), &options);
}

static value birthday_of_game(onag_context *ctx, value v)
{
    return mixed_kind.birthday(ctx, v);
}

static value outcome_of_game(onag_context *ctx, value v)
{
    onag_outcome outcome = ONAG_OUTCOME_PREVIOUS;
    succeeded(ctx, onag_game_outcome(ctx, &outcome, v.game));
    return value_outcome(ctx, outcome);
}

static value canonical_form(onag_context *ctx, value v)
{
    onag_form form = {0};
    return take_form(ctx, onag_form_from_game(ctx, &form, to_game(ctx, v)), &form);
}

static value game_from_handle(onag_context *ctx, const void *handle)
{
    return value_game(ctx, *(const onag_game *)handle);
}

static void write_exact_game(text_buffer *text, value v)
{
    char *string = NULL;
    write_output(text, onag_game_exact_text(text->ctx, &string, v.game), &string);
}

const kind_operations game_kind = {
    .key = "game",
    .name = "a game",
    .result_name = "game",
    .rank = 30,
    .is_game = true,
    .write = write_by_library,
    .write_exact = write_exact_game,
    .to_text = game_to_text,
    .relate = relate_games,
    .order = order_games,
    .operate = operate_on_games,
    .negate = negate_game,
    .options = options_of_game,
    .birthday = birthday_of_game,
    .outcome = outcome_of_game,
    .form = canonical_form,
    .digest = digest_printed,
    .from_handle = game_from_handle,
};
