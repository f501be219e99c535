/* Loopy games against any number. One that is not dyadic is no stop, so the stops decide. */
#include "games/loopy/loopy.h"
#include "surreal/field/number.h"

/* The sign of a stop of that side, less x. */
static int stop_against(onag_context *ctx, const onag_loopy *g, onag_player player,
                        const onag_number *x)
{
    const node_id stop = side_plain_stop(ctx, stopper_side(ctx, g, player), player);
    if (!node_is_short(stop)) {
        return stop == NODE_ON ? 1 : -1;
    }
    onag_number *y = NULL;
    return num_compare(
        ctx, take_object(ctx, onag_number_from_game(ctx, &y, public_game(ctx, stop)), &y), x);
}

onag_status onag_loopy_compare_number(onag_context *ctx, onag_relation *out, const onag_loopy *g,
                                      const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, g, x);
    const size_t mark = pool_mark(ctx);
    bool is_dyadic = false;
    onag_relation relation = ONAG_CONFUSED;
    if (succeeded(ctx, onag_number_is(ctx, &is_dyadic, x, ONAG_DYADIC)) && is_dyadic) {
        onag_game h = {0};
        succeeded(ctx, onag_number_to_game(ctx, &h, x));
        succeeded(ctx,
                  onag_loopy_compare(ctx, &relation, g, loopy_of_game(ctx, checked_game(ctx, h))));
    } else if (stop_against(ctx, checked_loopy(ctx, g), ONAG_LEFT, x) < 0) {
        relation = ONAG_LESS;
    } else if (stop_against(ctx, g, ONAG_RIGHT, x) > 0) {
        relation = ONAG_GREATER;
    }
    if (!failed(ctx)) {
        *out = relation;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}
