/* A number plus a short game, as text. */
#include "games/theory/theory.h"
#include "surreal/field/print.h"

#include <onag/mixed.h>

static onag_precedence write_mixed(writer *out, const void *value)
{
    onag_context *ctx = out->text->ctx;
    const onag_number *number = onag_mixed_number(value);
    const game_id g = checked_game(ctx, onag_mixed_game(value));
    if (g == game_zero(ctx)) {
        return num_write(out, number);
    }
    if (num_is_zero(number)) {
        return game_write(out, g);
    }
    num_write(out, number);
    write_plain(out, " + ");
    game_write(out, g);
    return ONAG_BINDS_AS_SUM;
}

onag_status onag_mixed_to_string(onag_context *ctx, char **out, const onag_mixed *m,
                                 onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, m);
    return finish_string(ctx, out, write_mixed, m, notation);
}

onag_status onag_mixed_write(onag_context *ctx, onag_text *out, const onag_mixed *m,
                             onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, m);
    return finish_written(ctx, out, write_mixed, m, notation);
}

onag_status onag_mixed_exact_text(onag_context *ctx, char **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    return finish_exact(ctx, out, write_mixed, m);
}
