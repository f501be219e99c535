/* The powers of up. The sum of the first n is {that of one fewer | *}, and the next power is
 * {0 | * less that sum}. */
#include "base/budget.h"
#include "games/short/game.h"

enum { MAX_POWER = 1000 };

static game_id one_each(onag_context *ctx, game_id left, game_id right)
{
    return game_make(ctx, (game_span){&left, 1}, (game_span){&right, 1});
}

static game_id up_sum(onag_context *ctx, size_t n)
{
    game_id sum = game_zero(ctx);
    for (size_t i = 0; i < n && budget_poll(ctx); i++) {
        sum = one_each(ctx, sum, game_nimber(ctx, 1));
    }
    return sum;
}

static void check_power(onag_context *ctx, size_t n)
{
    if (n > MAX_POWER) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d on a power of up", MAX_POWER);
    }
}

onag_status onag_game_up_sum(onag_context *ctx, onag_game *out, size_t n)
{
    RETURN_IF_NULL(ctx, out);
    check_power(ctx, n);
    return finish_game(ctx, out, up_sum(ctx, n));
}

onag_status onag_game_up_power(onag_context *ctx, onag_game *out, size_t n)
{
    RETURN_IF_NULL(ctx, out);
    if (n == 0) {
        fail(ctx, ONAG_DOMAIN, "the powers of up start at 1");
    }
    check_power(ctx, n);
    const game_id reply = game_sub(ctx, game_nimber(ctx, 1), up_sum(ctx, n - 1));
    return finish_game(ctx, out, one_each(ctx, game_zero(ctx), reply));
}
