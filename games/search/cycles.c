#include "games/search/cycles.h"

#include "base/budget.h"
#include "games/position/position.h"
#include "games/search/search.h"

static void ruleset_moves(const void *data, onag_states *options, state s, onag_player player)
{
    const ruleset *rules = data;
    rules->moves(rules, options, s, player);
}

static node_id ruleset_end(onag_context *ctx, const void *data, state s)
{
    (void)ctx;
    const ruleset *rules = data;
    return rules->is_off != NULL && rules->is_off(s) ? NODE_OFF : NO_GAME;
}

/* A position keeps the value of its graph, for as long as no rollback has taken it. */
static const onag_loopy *state_value(onag_context *ctx, const onag_position *p)
{
    if (p->solved != NULL && checked_loopy(ctx, p->solved) != NULL) {
        return p->solved;
    }
    (void)recover(ctx, ONAG_DOMAIN);
    const game_id value = search_value(ctx, p->rules, position_state(p));
    if (p->rules->formula != NULL || !recover(ctx, ONAG_UNSUPPORTED)) {
        return loopy_of_game(ctx, value);
    }
    const onag_loopy *g = loopy_of_state(ctx, &(move_source){ruleset_moves, ruleset_end, p->rules},
                                         position_state(p));
    object_assign(ctx, &((onag_position *)p)->solved, g);
    return g;
}

const onag_loopy *position_loopy_value(onag_context *ctx, const onag_position *p)
{
    const summand *all = position_summands(ctx, p);
    const size_t mark = pool_mark(ctx);
    const onag_loopy *sum = loopy_of_game(ctx, game_zero(ctx));
    for (size_t i = 0; all != NULL && i < p->summands && budget_poll(ctx); i++) {
        const onag_loopy *g = state_value(ctx, all[i].position);
        g = all[i].is_negated ? loopy_neg(ctx, g) : g;
        sum = pool_keep(ctx, mark, i == 0 ? g : loopy_add(ctx, sum, g));
    }
    return failed(ctx) ? NULL : sum;
}

onag_status onag_loopy_from_position(onag_context *ctx, onag_loopy **out, const onag_position *p)
{
    RETURN_IF_NULL(ctx, out, p);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, position_loopy_value(ctx, p));
}
