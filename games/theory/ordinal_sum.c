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

/* g : h depends on the value of h, and on the values of the options of g: the colon principle. */
typedef struct colon {
    game_store *store;
    game_id canonical;  /* g, if its undominated options are those of its canonical form */
    game_span given[2]; /* otherwise, those options */
    hash_table done;
} colon;

static game_id ordinal_sum(colon *self, game_id h)
{
    game_store *store = self->store;
    onag_context *ctx = store->ctx;
    const game_id g = self->canonical;
    uint64_t known = g != NO_GAME ? closed_form(store, g, h) : NO_GAME;
    if (known != NO_GAME || table_get(&self->done, h, &known) || !stack_check(ctx)) {
        return (game_id)known;
    }
    game_builder builder;
    builder_start(&builder);
    /* A nimber's options are confused with all that stands on it, and by the colon principle the
     * other options compare as they do in h. So on a nimber the form is canonical as it is. */
    const bool is_canonical = g != NO_GAME && game_is(ctx, g, ONAG_GAME_NIMBER);
    FOR_PLAYERS (player) {
        const game_span base = g != NO_GAME ? game_options(ctx, g, player) : self->given[player];
        for (size_t i = 0; i < base.count; i++) {
            vector_push(ctx, &builder.best[player], base.items[i]);
        }
        const game_span branch = game_options(ctx, h, player);
        for (size_t i = 0; i < branch.count; i++) {
            const game_id option = ordinal_sum(self, branch.items[i]);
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
    table_add(ctx, &self->done, h, sum);
    return sum;
}

static game_id finish_colon(onag_context *ctx, colon self, game_id h)
{
    self.store = store_of(ctx);
    const game_id sum = self.store != NULL && !failed(ctx) ? ordinal_sum(&self, h) : NO_GAME;
    table_clear(ctx, &self.done);
    return sum;
}

game_id game_ordinal_sum(onag_context *ctx, game_id g, game_id h)
{
    return finish_colon(ctx, (colon){.canonical = g}, h);
}

static bool have_same_games(onag_context *ctx, game_span first, game_span second)
{
    size_t shared = 0;
    for (size_t i = 0; first.count == second.count && i < first.count && budget_poll(ctx); i++) {
        for (size_t k = 0; k < second.count; k++) {
            shared += first.items[i] == second.items[k];
        }
    }
    return shared == first.count && shared == second.count;
}

game_id options_ordinal_sum(onag_context *ctx, game_builder *options, game_id h)
{
    colon self = {
        .given = {vector_span(&options->best[ONAG_LEFT]), vector_span(&options->best[ONAG_RIGHT])}};
    self.canonical = game_make(ctx, self.given[ONAG_LEFT], self.given[ONAG_RIGHT]);
    FOR_PLAYERS (player) {
        if (self.canonical != NO_GAME &&
            !have_same_games(ctx, self.given[player], game_options(ctx, self.canonical, player))) {
            self.canonical = NO_GAME;
        }
    }
    const game_id sum = finish_colon(ctx, self, h);
    builder_free(ctx, options);
    return sum;
}
