/* The ordinal sum G : H, in which a move in G wipes out H. */
#include "base/budget.h"
#include "base/table.h"
#include "games/short/canonical.h"
#include "games/short/dyadic.h"
#include "games/short/up_star.h"
#include "games/theory/theory.h"

/* The signs of y > 0 follow those of x. Where x has a Right option x + d they share out that gap as
 * they do in -1 : y = (y - p) / 2^(p - 1), with p the least integer above y + 1. */
static game_id append_positive(game_store *store, game_id x, game_id y)
{
    if (is_integer(store, x) && dyadic_sign(store, x) >= 0) {
        return dyadic_add(store, x, y);
    }
    mpz_t view;
    mpz_t p;
    mpz_init(p);
    mpz_fdiv_q_2exp(p, numerator_of(store, view, y), dyadic_at(store, y)->exponent);
    mpz_add_ui(p, p, 2);
    const game_id rest = game_sub(store->ctx, y, intern_dyadic(store, p, 0));
    /* Any shift that does not fit is past the limit on integers. */
    const size_t shift = mpz_cmp_ui(p, INT32_MAX) < 0 ? mpz_get_ui(p) - 1 : INT32_MAX;
    mpz_clear(p);
    const game_id share =
        intern_dyadic(store, numerator_of(store, view, rest),
                      dyadic_at(store, rest)->exponent + shift + dyadic_at(store, x)->exponent);
    return dyadic_add(store, dyadic_add(store, x, dyadic_grain(store, x)), share);
}

static game_id closed_form(game_store *store, game_id g, game_id h)
{
    onag_context *ctx = store->ctx;
    if (g == store->zero || h == store->zero) {
        return g == store->zero ? h : g;
    }
    if (is_number(g) && is_number(h)) {
        return dyadic_sign(store, h) > 0
                   ? append_positive(store, g, h)
                   : dyadic_neg(store,
                                append_positive(store, dyadic_neg(store, g), dyadic_neg(store, h)));
    }
    if (game_is(ctx, g, ONAG_GAME_NIMBER) && game_is(ctx, h, ONAG_GAME_NIMBER)) {
        const game_id size =
            dyadic_add(store, parts_of(store, g).nimber, parts_of(store, h).nimber);
        return intern_up_star(store, (up_star){store->zero, store->zero, size});
    }
    return NO_GAME;
}

static game_id ordinal_sum(game_store *store, hash_table *done, game_id g, game_id h)
{
    onag_context *ctx = store->ctx;
    uint64_t known = closed_form(store, g, h);
    if (known != NO_GAME || table_get(done, h, &known) || !stack_check(ctx)) {
        return (game_id)known;
    }
    game_builder builder;
    builder_start(&builder);
    /* A nimber's options are confused with all that stands on it, and by the colon principle the
     * other options compare as they do in h. So on a nimber the form is canonical as it is. */
    const bool is_canonical = game_is(ctx, g, ONAG_GAME_NIMBER);
    FOR_PLAYERS (player) {
        const game_span base = game_options(ctx, g, player);
        for (size_t i = 0; i < base.count; i++) {
            vector_push(ctx, &builder.best[player], base.items[i]);
        }
        const game_span branch = game_options(ctx, h, player);
        for (size_t i = 0; i < branch.count; i++) {
            const game_id option = ordinal_sum(store, done, g, branch.items[i]);
            if (is_canonical) {
                vector_push(ctx, &builder.best[player], option);
            } else {
                builder_add(ctx, &builder, player, option);
            }
        }
    }
    const game_id sum = is_canonical ? intern_canonical(store, builder.best)
                                     : evaluate_undominated(store, builder.best);
    builder_free(ctx, &builder);
    table_add(ctx, done, h, sum);
    return sum;
}

game_id game_ordinal_sum(onag_context *ctx, game_id g, game_id h)
{
    game_store *store = store_of(ctx);
    if (store == NULL) {
        return NO_GAME;
    }
    hash_table done = {0};
    const game_id sum = ordinal_sum(store, &done, g, h);
    table_clear(ctx, &done);
    return sum;
}
