/* Operators that rebuild a game from its options: cooling, heating and their kin. */
#include "base/budget.h"
#include "base/table.h"
#include "games/short/dyadic.h"
#include "games/short/up_star.h"
#include "games/theory/theory.h"

/* The operator's value at g if that takes no recursion; otherwise NO_GAME. */
typedef game_id base_case_fn(onag_context *ctx, game_id g, game_id parameter);

/* Except in a base case, f(G) = {f(GL) + bonus | f(GR) - bonus}, for each bonus. */
typedef struct recurrence {
    base_case_fn *base_case;
    game_id parameter;
    game_span bonuses;
    hash_table done;
} recurrence;

static game_id recur(onag_context *ctx, recurrence *self, game_id g)
{
    uint64_t known = NO_GAME;
    if (table_get(&self->done, g, &known) || !stack_check(ctx)) {
        return (game_id)known;
    }
    game_id result = self->base_case(ctx, g, self->parameter);
    if (result == NO_GAME) {
        game_builder builder;
        builder_start(&builder);
        FOR_PLAYERS (player) {
            const game_span options = game_options(ctx, g, player);
            for (size_t i = 0; i < options.count; i++) {
                const game_id image = recur(ctx, self, options.items[i]);
                for (size_t j = 0; j < self->bonuses.count; j++) {
                    const game_id bonus = self->bonuses.items[j];
                    builder_add(ctx, &builder, player,
                                player == ONAG_LEFT ? game_add(ctx, image, bonus)
                                                    : game_sub(ctx, image, bonus));
                }
            }
        }
        result = builder_finish(ctx, &builder);
    }
    table_add(ctx, &self->done, g, result);
    return result;
}

static game_id rebuild_with_each(onag_context *ctx, game_id g, base_case_fn *base_case,
                                 game_id parameter, game_span bonuses)
{
    recurrence self = {base_case, parameter, bonuses, {0}};
    const game_id result = recur(ctx, &self, g);
    table_clear(ctx, &self.done);
    return result;
}

static game_id rebuild(onag_context *ctx, game_id g, base_case_fn *base_case, game_id parameter,
                       game_id bonus)
{
    return rebuild_with_each(ctx, g, base_case, parameter, (game_span){&bonus, 1});
}

/* ---- Cooling and heating ---- */

static game_id frozen_to_mean(onag_context *ctx, game_id g, game_id t)
{
    if (t == game_zero(ctx)) {
        return g;
    }
    return game_le(ctx, t, game_temperature(ctx, g)) ? NO_GAME : game_mean(ctx, g);
}

game_id game_cool(onag_context *ctx, game_id g, game_id t)
{
    if (!game_is_number(ctx, t) || game_le(ctx, t, game_integer(ctx, -1))) {
        fail(ctx, ONAG_DOMAIN, "a game is cooled by a number greater than -1");
    }
    return rebuild(ctx, g, frozen_to_mean, t, game_neg(ctx, t));
}

static game_id numbers_stay(onag_context *ctx, game_id g, game_id t)
{
    return t == game_zero(ctx) || game_is_number(ctx, g) ? g : NO_GAME;
}

game_id game_heat(onag_context *ctx, game_id g, game_id t)
{
    return rebuild(ctx, g, numbers_stay, t, t);
}

static game_id integers_multiply(onag_context *ctx, game_id g, game_id unit)
{
    mpz_t view;
    return game_is(ctx, g, ONAG_GAME_INTEGER)
               ? game_multiple(ctx, unit, game_numerator(ctx, view, g))
               : NO_GAME;
}

game_id game_overheat(onag_context *ctx, game_id g, game_id s, game_id t)
{
    return rebuild(ctx, g, integers_multiply, s, t);
}

/* ---- Incentives and Norton's product ---- */

void add_incentives(onag_context *ctx, game_builder *maximal, game_id g, onag_player player)
{
    const game_span options = game_options(ctx, g, player);
    for (size_t i = 0; i < options.count; i++) {
        builder_add(ctx, maximal, ONAG_LEFT,
                    player == ONAG_LEFT ? game_sub(ctx, options.items[i], g)
                                        : game_sub(ctx, g, options.items[i]));
    }
}

/* Each move gains the unit and one of its incentives. */
game_id game_norton(onag_context *ctx, game_id g, game_id u)
{
    game_builder maximal;
    builder_start(&maximal);
    FOR_PLAYERS (player) {
        add_incentives(ctx, &maximal, u, player);
    }
    game_vector *bonuses = &maximal.best[ONAG_LEFT];
    for (size_t i = 0; i < bonuses->count; i++) {
        bonuses->items[i] = game_add(ctx, u, bonuses->items[i]);
    }
    const game_id product = rebuild_with_each(ctx, g, integers_multiply, u, vector_span(bonuses));
    builder_free(ctx, &maximal);
    return product;
}

/* ---- The reduced canonical form ---- */

static game_id infinitesimals_vanish(onag_context *ctx, game_id g, game_id unused)
{
    (void)unused;
    return game_is(ctx, g, ONAG_GAME_NUMBERISH) ? game_stop(ctx, g, ONAG_LEFT) : NO_GAME;
}

/* Calistrate's construction, proved by Grossman and Siegel: cool by star, then drop the stars from
 * the stops. Dropping every infinitesimal there, beforehand too, saves work and moves no stop. */
game_id game_reduced(onag_context *ctx, game_id g)
{
    const game_id zero = game_zero(ctx);
    const game_id plain = rebuild(ctx, g, infinitesimals_vanish, NO_GAME, zero);
    const game_id starred = game_heat(ctx, plain, game_nimber(ctx, 1));
    return rebuild(ctx, starred, infinitesimals_vanish, NO_GAME, zero);
}

game_id game_tiny(onag_context *ctx, game_id g)
{
    const game_id zero = game_zero(ctx);
    const game_id negative = game_neg(ctx, g);
    const game_id threat = game_make(ctx, (game_span){&zero, 1}, (game_span){&negative, 1});
    return game_make(ctx, (game_span){&zero, 1}, (game_span){&threat, 1});
}
