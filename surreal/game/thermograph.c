/* Both walls are found in one sweep upwards, from each temperature at which a slope can change to
 * the next. Right's is held negated, so that each is what its player scores by moving first, and
 * either stays level or falls as fast as the temperature rises. */
#include "surreal/game/thermograph.h"

#include "base/budget.h"
#include "games/short/game.h"
#include "surreal/field/print.h"

typedef struct corner {
    object base;
    const onag_number *temperature;
    const onag_number *score;
    bool falls; /* from here to the next corner; the last one is the foot of the mast */
} corner;

static void corner_clear(onag_context *ctx, object *self)
{
    object_release(ctx, ((corner *)self)->temperature);
    object_release(ctx, ((corner *)self)->score);
}

/* A wall or scaffold at one temperature. */
typedef struct course {
    const onag_number *score;
    bool falls;
    const onag_number *until; /* it is straight at least so far; NULL for ever */
} course;

static void add_corner(onag_context *ctx, object_list *wall, const onag_number *t, course at)
{
    corner *next = object_new(ctx, sizeof *next, 0, 0, corner_clear);
    if (next != NULL) {
        next->temperature = object_retain(t);
        next->score = object_retain(at.score);
        next->falls = at.falls;
        list_push(ctx, wall, next);
    }
}

static const corner *last_corner(const object_list *wall)
{
    return wall->items[wall->count - 1];
}

static const onag_number *sooner(onag_context *ctx, const onag_number *s, const onag_number *t)
{
    return s == NULL || (t != NULL && num_compare(ctx, t, s) < 0) ? t : s;
}

static const object_list *wall_of(workspace *space, const onag_mixed *m, onag_player player);

/* What a move scores after the tax t, from the opponent's wall in the option. */
static course taxed_move(onag_context *ctx, const object_list *reply, const onag_number *t)
{
    const onag_number *until = NULL;
    const corner *below = last_corner(reply);
    for (size_t i = reply->count - 1; i > 0 && num_compare(ctx, below->temperature, t) > 0;) {
        until = below->temperature;
        below = reply->items[--i];
    }
    const onag_number *cost = num_add(ctx, below->score, below->falls ? below->temperature : t);
    return (course){num_neg(ctx, cost), !below->falls, until};
}

static course best_move(workspace *space, const onag_mixed *m, onag_player player,
                        const onag_number *t)
{
    onag_context *ctx = space->ctx;
    const onag_number *best[2] = {NULL, NULL}; /* of the level moves, and of the falling ones */
    const onag_number *until = NULL;
    const object_list *options = moves_above_stops(space, m, player);
    for (size_t i = 0; !failed(ctx) && i < options->count; i++) {
        const object_list *reply = wall_of(space, options->items[i], opponent(player));
        const course move = reply != NULL ? taxed_move(ctx, reply, t) : (course){0};
        if (best[move.falls] == NULL || num_compare(ctx, move.score, best[move.falls]) > 0) {
            best[move.falls] = move.score;
        }
        until = sooner(ctx, until, move.until);
    }
    if (best[0] == NULL || best[1] == NULL || num_compare(ctx, best[1], best[0]) <= 0) {
        return (course){best[best[0] == NULL], best[0] == NULL, until};
    }
    const onag_number *crossing = num_add(ctx, t, num_sub(ctx, best[1], best[0]));
    return (course){best[1], true, sooner(ctx, until, crossing)};
}

/* The mast starts where the two scores first add up to nothing. */
static const void *find_walls(workspace *space, const onag_mixed *m, const onag_mixed *same)
{
    (void)same;
    onag_context *ctx = space->ctx;
    object_list *const walls[2] = {list_new(ctx), list_new(ctx)};
    const onag_number *t = num_zero(ctx);
    course at[2] = {{.score = mixed_stop(ctx, m, ONAG_LEFT)},
                    {.score = num_neg(ctx, mixed_stop(ctx, m, ONAG_RIGHT))}};
    const onag_number *lead = num_add(ctx, at[0].score, at[1].score);
    while (num_sign(ctx, lead) > 0 && budget_poll(ctx)) {
        const onag_number *next = NULL;
        for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
            at[player] = best_move(space, m, player, t);
            if (walls[player]->count == 0 ||
                last_corner(walls[player])->falls != at[player].falls) {
                add_corner(ctx, walls[player], t, at[player]);
            }
            next = sooner(ctx, next, at[player].until);
        }
        const int slope = at[0].falls + at[1].falls;
        if (slope > 0) {
            next =
                sooner(ctx, next, num_add(ctx, t, num_div(ctx, lead, num_from_long(ctx, slope))));
        }
        for (size_t side = 0; side < 2; side++) {
            if (at[side].falls) {
                at[side].score = num_sub(ctx, at[side].score, num_sub(ctx, next, t));
            }
        }
        t = next;
        lead = num_add(ctx, at[0].score, at[1].score);
    }
    object_list *both = list_new(ctx);
    for (size_t side = 0; side < 2; side++) {
        add_corner(ctx, walls[side], t, (course){.score = at[side].score});
        list_push(ctx, both, walls[side]);
    }
    return both;
}

/* An infinite heap is infinitesimal, and so moves no wall. */
static const object_list *wall_of(workspace *space, const onag_mixed *m, onag_player player)
{
    m = without_heap(m);
    const object_list *both = recall_or_find(space, FACT_THERMOGRAPH, find_walls, m, m);
    return both != NULL ? both->items[player] : NULL;
}

const onag_number *mixed_mean(workspace *space, const onag_mixed *m)
{
    onag_context *ctx = space->ctx;
    m = without_heap(m);
    if (has_shape(m, MIXED_TRANSLATE)) {
        onag_game mean = {0};
        succeeded(ctx, onag_game_mean(ctx, &mean, m->game));
        return num_settle(ctx, num_add(ctx, m->number, game_as_number(ctx, mean)));
    }
    const object_list *wall = wall_of(space, m, ONAG_LEFT);
    return wall != NULL ? num_settle(ctx, last_corner(wall)->score) : NULL;
}

const onag_number *mixed_temperature(workspace *space, const onag_mixed *m)
{
    onag_context *ctx = space->ctx;
    m = without_heap(m);
    if (has_shape(m, MIXED_TRANSLATE) && !m->is_number) {
        onag_game t = {0};
        succeeded(ctx, onag_game_temperature(ctx, &t, m->game));
        return game_as_number(ctx, t);
    }
    const object_list *wall = wall_of(space, m, ONAG_LEFT);
    return wall != NULL ? num_settle(ctx, last_corner(wall)->temperature) : NULL;
}

/* ---- The corners, for callers ---- */

typedef struct corner_lists {
    object_list *values;
    object_list *temperatures;
} corner_lists;

static void list_short_corners(onag_context *ctx, corner_lists lists, onag_game g,
                               onag_player player)
{
    onag_thermograph *thermograph = NULL;
    succeeded(ctx, onag_game_thermograph(ctx, &thermograph, g));
    mpq_t at[2];
    mpq_inits(at[0], at[1], NULL);
    for (size_t i = 0; budget_poll(ctx) && i < onag_thermograph_count(thermograph, player); i++) {
        succeeded(ctx, onag_thermograph_get(ctx, at[0], at[1], thermograph, player, i));
        for (size_t k = 0; k < 2; k++) {
            onag_number *x = NULL;
            list_push(ctx, k == 0 ? lists.values : lists.temperatures,
                      take_object(ctx, onag_number_from_mpq(ctx, &x, at[k]), (void *)&x));
        }
    }
    mpq_clears(at[0], at[1], NULL);
    onag_thermograph_release(ctx, thermograph);
}

static corner_lists corners_of(workspace *space, const onag_mixed *m, onag_player player)
{
    onag_context *ctx = space->ctx;
    const corner_lists lists = {list_new(ctx), list_new(ctx)};
    if (mixed_is_short(ctx, m)) {
        list_short_corners(ctx, lists, mixed_as_game(ctx, m), player);
        return lists;
    }
    const object_list *wall = wall_of(space, m, player);
    for (size_t i = 0; budget_poll(ctx) && i < wall->count; i++) {
        const corner *at = wall->items[i];
        list_push(ctx, lists.values,
                  num_settle(ctx, player == ONAG_LEFT ? at->score : num_neg(ctx, at->score)));
        list_push(ctx, lists.temperatures, num_settle(ctx, at->temperature));
    }
    return lists;
}

onag_status onag_mixed_wall(onag_context *ctx, onag_number_list **values,
                            onag_number_list **temperatures, const onag_mixed *m,
                            onag_player player)
{
    RETURN_IF_NULL(ctx, values, temperatures, m);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    const corner_lists lists = corners_of(&space, m, checked_player(ctx, player));
    if (!failed(ctx)) {
        object_assign(ctx, (void *)temperatures, lists.temperatures);
    }
    return finish_work(&space, mark, (void *)values, lists.values);
}

static void write_words(writer *out, const char *words)
{
    text_printf(out->text, out->notation == ONAG_LATEX ? "\\text{%s}" : "%s", words);
}

static onag_precedence write_thermograph(writer *out, const void *m)
{
    workspace space = {.ctx = out->text->ctx};
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const corner_lists lists = corners_of(&space, m, player);
        write_words(out, player == ONAG_LEFT ? "left wall: " : "; right wall: ");
        for (size_t i = 0; budget_poll(space.ctx) && i < lists.values->count; i++) {
            write_plain(out, i > 0 ? ", " : "");
            num_write(out, lists.values->items[i]);
            write_words(out, i + 1 < lists.values->count ? " at " : " from ");
            write_plain(out, "t = ");
            num_write(out, lists.temperatures->items[i]);
        }
    }
    workspace_clear(&space);
    return ONAG_BINDS_AS_SUM;
}

onag_status onag_mixed_thermograph_to_string(onag_context *ctx, char **out, const onag_mixed *m,
                                             onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, m);
    return finish_string(ctx, out, write_thermograph, m, notation);
}

onag_status onag_mixed_mean(onag_context *ctx, onag_number **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    return finish_work(&space, mark, out, mixed_mean(&space, m));
}

onag_status onag_mixed_temperature(onag_context *ctx, onag_number **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    if (!m->is_number) {
        return finish_work(&space, mark, out, mixed_temperature(&space, m));
    }
    onag_game t = {0};
    succeeded(ctx, onag_game_temperature(ctx, &t, mixed_as_game(ctx, m)));
    return finish_work(&space, mark, out, game_as_number(ctx, t));
}
