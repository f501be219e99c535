#include "surreal/game/structure.h"

#include "base/budget.h"
#include "games/short/game.h"
#include "surreal/game/heap.h"

/* ---- Options ---- */

static const object_list *options_of_number(onag_context *ctx, const onag_mixed *m,
                                            onag_player player)
{
    onag_cut *cut = NULL;
    onag_number_list *numbers = NULL;
    succeeded(ctx, onag_cut_from_number(ctx, &cut, m->number));
    succeeded(ctx, onag_cut_options(ctx, &numbers, pool_adopt(ctx, cut), player));
    numbers = pool_adopt(ctx, numbers);
    object_list *options = list_new(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < onag_number_list_count(numbers); i++) {
        list_push(ctx, options, mixed_new(ctx, onag_number_list_get(numbers, i), m->game));
    }
    return options;
}

const object_list *mixed_options(workspace *space, const onag_mixed *m, onag_player player)
{
    if (m->is_number) {
        return options_of_number(space->ctx, m, player);
    }
    return m->shape == MIXED_HEAP ? heap_options(space, m, player)
                                  : moves_above_stops(space, m, player);
}

static const object_list *maximal_incentives(workspace *space, const onag_mixed *m,
                                             const bool is_wanted[2])
{
    onag_context *ctx = space->ctx;
    object_list *maximal = list_new(ctx);
    if (m->shape == MIXED_TRANSLATE) {
        onag_game_list *games = NULL;
        succeeded(ctx, onag_mixed_incentives(ctx, &games, m, is_wanted[0], is_wanted[1]));
        for (size_t i = 0; budget_poll(ctx) && i < onag_game_list_count(games); i++) {
            list_push(ctx, maximal, mixed_of_game(ctx, onag_game_list_get(games, i)));
        }
        onag_game_list_release(ctx, games);
        return maximal;
    }
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const object_list *options = is_wanted[player] ? mixed_options(space, m, player) : NULL;
        for (size_t i = 0; options != NULL && budget_poll(ctx) && i < options->count; i++) {
            const onag_mixed *gain = mixed_sub(space, options->items[i], m);
            add_undominated_option(space, maximal, ONAG_LEFT,
                                   player == ONAG_LEFT ? gain : mixed_neg(space, gain));
        }
    }
    sort_options(space, maximal);
    return maximal;
}

/* ---- Classes ---- */

static const onag_mixed *only_option(workspace *space, const onag_mixed *m, onag_player player)
{
    const object_list *own = m != NULL ? moves_above_stops(space, m, player) : NULL;
    const object_list *other = m != NULL ? moves_above_stops(space, m, opponent(player)) : NULL;
    return own != NULL && other != NULL && own->count == 1 && other->count == 1 ? own->items[0]
                                                                                : NULL;
}

const onag_mixed *mixed_tiny_threat(workspace *space, const onag_mixed *m, onag_player player)
{
    onag_context *ctx = space->ctx;
    const onag_mixed *x = only_option(space, m, player);
    const onag_mixed *reply = only_option(space, m, opponent(player));
    const onag_mixed *answer = x != NULL && x->is_number ? only_option(space, reply, player) : NULL;
    if (answer == NULL || !answer->is_number || !num_equal(ctx, x->number, answer->number)) {
        return NULL;
    }
    const onag_mixed *threat = only_option(space, reply, opponent(player));
    const onag_mixed *size =
        player == ONAG_LEFT ? mixed_sub(space, x, threat) : mixed_sub(space, threat, x);
    const bool is_threat = num_sign(ctx, mixed_stop(ctx, size, ONAG_LEFT)) > 0 &&
                           num_sign(ctx, mixed_stop(ctx, size, ONAG_RIGHT)) >= 0;
    return is_threat ? size : NULL;
}

/* 1 if it is even-tempered, -1 if odd-tempered, and otherwise 0. */
static const void *find_temper(workspace *space, const onag_mixed *m, const onag_mixed *same)
{
    (void)same;
    onag_context *ctx = space->ctx;
    if (m->shape == MIXED_TRANSLATE) {
        return num_from_long(ctx, short_is(ctx, m->game, ONAG_GAME_EVEN_TEMPERED) -
                                      short_is(ctx, m->game, ONAG_GAME_ODD_TEMPERED));
    }
    const onag_number *common = NULL;
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < m->options[side]->count; i++) {
            const onag_mixed *option = m->options[side]->items[i];
            const onag_number *temper =
                recall_or_find(space, FACT_TEMPER, find_temper, option, option);
            common = common == NULL || num_equal(ctx, common, temper) ? temper : num_zero(ctx);
        }
    }
    return num_neg(ctx, common);
}

static bool has_temper(workspace *space, const onag_mixed *m, int wanted)
{
    onag_context *ctx = space->ctx;
    if (m->shape != MIXED_HEAP) {
        return num_sign(ctx, recall_or_find(space, FACT_TEMPER, find_temper, m, m)) == wanted;
    }
    /* Beside a number and ups, play can reach *2, which has neither temper. */
    require_up_star(ctx, m);
    return false;
}

static bool has_infinitesimal_stop(onag_context *ctx, const onag_mixed *m, onag_player first)
{
    bool is_small = false;
    const onag_number *stop = mixed_stop(ctx, m, first);
    return succeeded(ctx, onag_number_is(ctx, &is_small, stop, ONAG_INFINITESIMAL)) && is_small;
}

bool mixed_is(workspace *space, const onag_mixed *m, onag_game_class kind)
{
    onag_context *ctx = space->ctx;
    const onag_mixed *rest = without_heap(m);
    switch (kind) {
    case ONAG_GAME_INTEGER:
        return mixed_is_short(ctx, m) && short_is(ctx, mixed_as_game(ctx, m), kind);
    case ONAG_GAME_NUMBER:
        return m->is_number;
    case ONAG_GAME_NIMBER:
        return mixed_is_nimber(ctx, m);
    case ONAG_GAME_NUMBER_UP_STAR:
        return mixed_is_up_star(ctx, m);
    case ONAG_GAME_NUMBERISH:
        return num_equal(ctx, mixed_stop(ctx, m, ONAG_LEFT), mixed_stop(ctx, m, ONAG_RIGHT));
    case ONAG_GAME_INFINITESIMAL:
        return has_infinitesimal_stop(ctx, m, ONAG_LEFT) &&
               has_infinitesimal_stop(ctx, m, ONAG_RIGHT);
    case ONAG_GAME_ALL_SMALL:
        return mixed_is_short(ctx, rest) && short_is(ctx, mixed_as_game(ctx, rest), kind);
    case ONAG_GAME_SWITCH:
        return !mixed_is_nimber(ctx, m) &&
               num_equal(ctx, mixed_stop(ctx, m, ONAG_LEFT),
                         num_neg(ctx, mixed_stop(ctx, m, ONAG_RIGHT))) &&
               mixed_compare(space, m, mixed_neg(space, m)) == ONAG_EQUAL;
    case ONAG_GAME_NUMBER_TINY:
        return m->shape == MIXED_BRACES ? mixed_tiny_threat(space, m, ONAG_LEFT) != NULL ||
                                              mixed_tiny_threat(space, m, ONAG_RIGHT) != NULL
                                        : m == rest && short_is(ctx, m->game, kind);
    case ONAG_GAME_EVEN_TEMPERED:
    case ONAG_GAME_ODD_TEMPERED:
        return has_temper(space, m, kind == ONAG_GAME_EVEN_TEMPERED ? 1 : -1);
    }
    fail(ctx, ONAG_DOMAIN, "there is no class of games numbered %d", (int)kind);
    return false;
}

/* ---- The public functions ---- */

onag_status onag_mixed_is(onag_context *ctx, bool *out, const onag_mixed *m, onag_game_class kind)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    const bool is_member = mixed_is(&space, m, kind);
    if (!failed(ctx)) {
        *out = is_member;
    }
    return finish_question(&space, mark);
}

onag_status onag_mixed_options(onag_context *ctx, onag_mixed_list **out, const onag_mixed *m,
                               onag_player player)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    return finish_work(&space, mark, out, mixed_options(&space, m, checked_player(ctx, player)));
}

onag_status onag_mixed_incentives(onag_context *ctx, onag_game_list **out, const onag_mixed *m,
                                  bool left, bool right)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    const onag_game g =
        m->shape == MIXED_TRANSLATE && !m->is_number ? m->game : mixed_as_game(ctx, m);
    pool_drain(ctx, mark);
    return onag_game_incentives(ctx, out, g, left, right);
}

onag_status onag_mixed_all_incentives(onag_context *ctx, onag_mixed_list **out, const onag_mixed *m,
                                      bool left, bool right)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    return finish_work(&space, mark, out, maximal_incentives(&space, m, (bool[]){left, right}));
}
