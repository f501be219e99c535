#include "games/theory/thermograph.h"

#include "base/budget.h"
#include "base/memory.h"
#include "games/short/dyadic.h"
#include "games/short/up_star.h"
#include "games/theory/theory.h"

game_id segment_at(onag_context *ctx, segment line, game_id t)
{
    return line.is_sloped ? game_sub(ctx, line.intercept, t) : line.intercept;
}

/* ---- Walls under construction ---- */

typedef struct scaffold {
    segment *segments;
    size_t count;
    size_t capacity;
} scaffold;

static wall wall_of(const scaffold *self)
{
    return (wall){self->segments, self->count};
}

static void append(onag_context *ctx, scaffold *self, segment next)
{
    if (mem_reserve(ctx, (void *)&self->segments, &self->capacity, self->count + 1, sizeof next)) {
        self->segments[self->count++] = next;
    }
}

/* Goes on along the line from t, with no corner if it is the line that the scaffold is on. */
static void extend(onag_context *ctx, scaffold *self, segment line, game_id t)
{
    const segment *last = self->count > 0 ? &self->segments[self->count - 1] : NULL;
    if (last == NULL || last->intercept != line.intercept || last->is_sloped != line.is_sloped) {
        append(ctx, self, (segment){t, line.intercept, line.is_sloped});
    }
}

/* A stretch of temperatures over which two walls are both straight. */
typedef struct stretch {
    wall rest[2];
    segment lines[2];
    game_id from;
    game_id to; /* NO_GAME in the last stretch */
} stretch;

static stretch before_stretches(wall first, wall second)
{
    const bool has_both = first.count > 0 && second.count > 0;
    return (stretch){.rest = {first, second}, .to = has_both ? first.segments[0].from : NO_GAME};
}

static bool next_stretch(const game_store *store, stretch *self)
{
    if (self->to == NO_GAME || failed(store->ctx)) {
        return false;
    }
    self->from = self->to;
    self->to = NO_GAME;
    for (size_t i = 0; i < 2; i++) {
        wall *rest = &self->rest[i];
        if (rest->count > 0 && rest->segments[0].from == self->from) {
            self->lines[i] = *rest->segments++;
            rest->count--;
        }
        if (rest->count > 0 &&
            (self->to == NO_GAME || dyadic_cmp(store, rest->segments[0].from, self->to) < 0)) {
            self->to = rest->segments[0].from;
        }
    }
    return true;
}

static bool is_before_end(const game_store *store, const stretch *self, game_id t)
{
    return self->to == NO_GAME || dyadic_cmp(store, t, self->to) < 0;
}

static scaffold higher_of(const game_store *store, wall first, wall second)
{
    onag_context *ctx = store->ctx;
    scaffold result = {0};
    for (stretch at = before_stretches(first, second); next_stretch(store, &at);) {
        if (at.lines[0].is_sloped == at.lines[1].is_sloped) {
            const int order = dyadic_cmp(store, at.lines[0].intercept, at.lines[1].intercept);
            extend(ctx, &result, at.lines[order >= 0 ? 0 : 1], at.from);
            continue;
        }
        const segment sloped = at.lines[at.lines[0].is_sloped ? 0 : 1];
        const segment flat = at.lines[at.lines[0].is_sloped ? 1 : 0];
        const game_id crossing = game_sub(ctx, sloped.intercept, flat.intercept);
        const bool starts_sloped = dyadic_cmp(store, at.from, crossing) < 0;
        extend(ctx, &result, starts_sloped ? sloped : flat, at.from);
        if (starts_sloped && is_before_end(store, &at, crossing)) {
            extend(ctx, &result, flat, crossing);
        }
    }
    return result;
}

/* What a move scores after the tax t, from what the opponent then scores. */
static scaffold taxed_reply(onag_context *ctx, wall reply)
{
    scaffold result = {0};
    for (size_t i = 0; i < reply.count; i++) {
        const segment line = reply.segments[i];
        extend(ctx, &result, (segment){0, game_neg(ctx, line.intercept), !line.is_sloped},
               line.from);
    }
    return result;
}

/* The foot of the mast, as Left's last segment: where the two scores first add up to nothing. */
static segment meeting(game_store *store, wall left, wall right)
{
    onag_context *ctx = store->ctx;
    for (stretch at = before_stretches(left, right); next_stretch(store, &at);) {
        const game_id total = game_add(ctx, at.lines[0].intercept, at.lines[1].intercept);
        const int slopes = at.lines[0].is_sloped + at.lines[1].is_sloped;
        if (slopes == 0 && dyadic_sign(store, total) > 0) {
            continue;
        }
        const game_id t = slopes == 0 ? at.from : slopes == 1 ? total : dyadic_half(store, total);
        if (is_before_end(store, &at, t)) {
            return (segment){t, segment_at(ctx, at.lines[0], t), false};
        }
    }
    return (segment){0};
}

/* ---- Walls of games ---- */

typedef struct thermograph_record {
    uint32_t count[2];
    segment segments[];
} thermograph_record;

/* Cuts the scaffolds off at the mast. */
static uint32_t record_walls(game_store *store, scaffold sides[2], segment mast)
{
    onag_context *ctx = store->ctx;
    FOR_PLAYERS (player) {
        scaffold *side = &sides[player];
        while (side->count > 0 &&
               dyadic_cmp(store, side->segments[side->count - 1].from, mast.from) >= 0) {
            side->count--;
        }
        append(ctx, side, mast);
        mast.intercept = game_neg(ctx, mast.intercept);
    }
    const size_t count = sides[ONAG_LEFT].count + sides[ONAG_RIGHT].count;
    const uint32_t handle =
        arena_alloc(ctx, &store->records, sizeof(thermograph_record) + count * sizeof(segment));
    if (handle != 0) {
        thermograph_record *record = arena_at(&store->records, handle);
        segment *next = record->segments;
        FOR_PLAYERS (player) {
            record->count[player] = (uint32_t)sides[player].count;
            for (size_t i = 0; i < sides[player].count; i++) {
                *next++ = sides[player].segments[i];
            }
        }
    }
    return handle;
}

static wall find_wall(game_store *store, game_id g, onag_player player, derivation range);

static scaffold best_move(game_store *store, game_id g, onag_player player, derivation range)
{
    onag_context *ctx = store->ctx;
    const game_span options = game_options(ctx, g, player);
    scaffold best = {0};
    for (size_t i = 0; i < options.count; i++) {
        scaffold next =
            taxed_reply(ctx, find_wall(store, options.items[i], opponent(player), range));
        if (i > 0) {
            const scaffold higher = higher_of(store, wall_of(&best), wall_of(&next));
            mem_free(ctx, next.segments);
            next = higher;
        }
        mem_free(ctx, best.segments);
        best = next;
    }
    return best;
}

static game_id at_most(game_store *store, game_id n, long size)
{
    const bool is_small = node_at(store, n)->height <= size;
    return is_small ? n : small_integer(store, dyadic_sign(store, n) * size);
}

/* Further ups and larger nimbers do not change a thermograph. */
static game_id with_few_options(game_store *store, game_id g)
{
    if (node_at(store, g)->kind != NODE_UP_STAR || !node_at(store, g)->is_folded) {
        return g;
    }
    const up_star parts = parts_of(store, g);
    return intern_up_star(store, (up_star){parts.number, at_most(store, parts.ups, 3),
                                           at_most(store, parts.nimber, 2)});
}

static uint32_t make_walls(game_store *store, game_id g, derivation range)
{
    onag_context *ctx = store->ctx;
    const bool is_from_zero = range == DERIVED_WALLS_FROM_ZERO;
    scaffold sides[2] = {{0}, {0}};
    segment mast = {small_integer(store, is_from_zero ? 0 : -1), game_stop(ctx, g, ONAG_LEFT),
                    false};
    if (!game_is(ctx, g, is_from_zero ? ONAG_GAME_NUMBERISH : ONAG_GAME_INTEGER)) {
        FOR_PLAYERS (player) {
            sides[player] = best_move(store, with_few_options(store, g), player, range);
        }
        mast = meeting(store, wall_of(&sides[ONAG_LEFT]), wall_of(&sides[ONAG_RIGHT]));
    }
    const uint32_t record = record_walls(store, sides, mast);
    mem_free(ctx, sides[ONAG_LEFT].segments);
    mem_free(ctx, sides[ONAG_RIGHT].segments);
    return record;
}

/* Walls from zero need not look inside numbers or infinitesimals, so they are much cheaper. */
static wall find_wall(game_store *store, game_id g, onag_player player, derivation range)
{
    uint32_t handle = recall(store, g, range);
    if (handle == 0 && stack_check(store->ctx)) {
        handle = remember(store, g, range, make_walls(store, g, range));
    }
    if (handle == 0) {
        return (wall){NULL, 0};
    }
    const thermograph_record *record = arena_at(&store->records, handle);
    return (wall){record->segments + (player == ONAG_LEFT ? 0 : record->count[ONAG_LEFT]),
                  record->count[player]};
}

wall whole_wall(game_store *store, game_id g, onag_player player)
{
    return find_wall(store, g, player, DERIVED_WALLS_FROM_MINUS_ONE);
}

static segment mast_of(onag_context *ctx, game_id g)
{
    game_store *store = store_of(ctx);
    if (store == NULL) {
        return (segment){0};
    }
    if (is_number(g)) {
        return (segment){game_neg(ctx, dyadic_grain(store, g)), g, false};
    }
    const wall left = find_wall(store, g, ONAG_LEFT, DERIVED_WALLS_FROM_ZERO);
    return left.count > 0 ? left.segments[left.count - 1] : (segment){0};
}

game_id game_mean(onag_context *ctx, game_id g)
{
    return mast_of(ctx, g).intercept;
}

game_id game_temperature(onag_context *ctx, game_id g)
{
    return mast_of(ctx, g).from;
}
