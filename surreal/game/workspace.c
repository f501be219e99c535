/* The games that a workspace has met, and the order among them. */
#include "surreal/game/workspace.h"

#include "base/budget.h"
#include "base/memory.h"
#include "surreal/game/heap.h"

typedef struct met_game {
    const onag_mixed *game;
    const onag_number *stops[2];
} met_game;

void workspace_clear(workspace *space)
{
    onag_context *ctx = space->ctx;
    if (space->held == NULL) {
        return;
    }
    object_release(ctx, space->held);
    mem_free(ctx, space->met);
    table_clear(ctx, &space->by_address);
    table_clear(ctx, &space->by_parts);
    table_clear(ctx, &space->at_most);
    for (size_t i = 0; i < FACT_COUNT; i++) {
        table_clear(ctx, &space->facts[i]);
    }
}

onag_status finish_work(workspace *space, size_t mark, void *out, const void *result)
{
    const onag_status status = finish_object(space->ctx, mark, out, result);
    workspace_clear(space);
    return status;
}

onag_status finish_operation(onag_context *ctx, size_t mark, onag_mixed **out,
                             operator_fn *operation, const onag_mixed *a, const onag_mixed *b)
{
    workspace space = {.ctx = ctx};
    return finish_work(&space, mark, (void *)out, operation(&space, a, b));
}

onag_status finish_question(workspace *space, size_t mark)
{
    workspace_clear(space);
    pool_drain(space->ctx, mark);
    return finish(space->ctx);
}

/* Keeps an object until the workspace is cleared. */
static bool hold(workspace *space, const void *item)
{
    if (space->held == NULL) {
        space->held = object_retain(list_new(space->ctx));
    }
    return list_push(space->ctx, space->held, item) && !failed(space->ctx);
}

/* ---- Numbering the games ---- */

/* 0 after a failure. */
static uint64_t index_of(workspace *space, const onag_mixed *m);

static uint64_t hash_parts(workspace *space, const onag_mixed *m)
{
    if (m->shape == MIXED_TRANSLATE) {
        return hash_mix(num_hash(space->ctx, m->number), m->game.handle);
    }
    uint64_t hash = m->options[ONAG_LEFT]->count;
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < m->options[side]->count; i++) {
            hash = hash_mix(hash, index_of(space, m->options[side]->items[i]));
        }
    }
    return hash;
}

static bool have_same_parts(workspace *space, const onag_mixed *a, const onag_mixed *b)
{
    if (a->shape == MIXED_TRANSLATE || b->shape == MIXED_TRANSLATE) {
        return a->game.handle == b->game.handle && num_equal(space->ctx, a->number, b->number);
    }
    bool are_same = true;
    for (size_t side = 0; side < 2 && are_same; side++) {
        are_same = a->options[side]->count == b->options[side]->count;
        for (size_t i = 0; i < a->options[side]->count && are_same; i++) {
            are_same = index_of(space, a->options[side]->items[i]) ==
                       index_of(space, b->options[side]->items[i]);
        }
    }
    return are_same;
}

static uint64_t meet(workspace *space, const onag_mixed *m, uint64_t hash)
{
    onag_context *ctx = space->ctx;
    const met_game next = {m, {mixed_stop(ctx, m, ONAG_LEFT), mixed_stop(ctx, m, ONAG_RIGHT)}};
    const size_t index = space->met_count;
    if (index == UINT32_MAX) {
        fail(ctx, ONAG_LIMIT, "past the limit of %u positions", UINT32_MAX);
    }
    if (hold(space, m) && hold(space, next.stops[0]) && hold(space, next.stops[1]) &&
        mem_reserve(ctx, (void *)&space->met, &space->met_capacity, index + 1, sizeof next)) {
        space->met[space->met_count++] = next;
        table_add(ctx, &space->by_parts, hash, index);
        table_add(ctx, &space->by_address, (uintptr_t)m, index);
    }
    return failed(ctx) ? 0 : index;
}

static uint64_t index_of(workspace *space, const onag_mixed *m)
{
    onag_context *ctx = space->ctx;
    uint64_t index = 0;
    if (table_get(&space->by_address, (uintptr_t)m, &index) || !stack_check(ctx)) {
        return index;
    }
    const uint64_t hash = hash_parts(space, m);
    for (size_t cursor = 0; !failed(ctx) && table_next(&space->by_parts, hash, &cursor, &index);) {
        if (have_same_parts(space, m, space->met[index].game)) {
            /* Otherwise a copy would be walked once for each path to it. */
            if (m->shape == MIXED_BRACES && hold(space, m)) {
                table_add(ctx, &space->by_address, (uintptr_t)m, index);
            }
            return index;
        }
    }
    return meet(space, m, hash);
}

const onag_mixed *shared_copy(workspace *space, const onag_mixed *m)
{
    const uint64_t index = index_of(space, m);
    return failed(space->ctx) ? NULL : space->met[index].game;
}

const void *recall_or_find(workspace *space, fact wanted, finder_fn *find, const onag_mixed *a,
                           const onag_mixed *b)
{
    onag_context *ctx = space->ctx;
    const uint64_t first = index_of(space, a);
    const uint64_t key = first << 32U | index_of(space, b);
    uint64_t place = 0;
    if (!table_get(&space->facts[wanted], key, &place) && stack_check(ctx)) {
        const size_t mark = pool_mark(ctx);
        if (hold(space, find(space, a, b))) {
            place = space->held->count - 1;
            table_add(ctx, &space->facts[wanted], key, place);
        }
        pool_drain(ctx, mark);
    }
    return failed(ctx) ? NULL : space->held->items[place];
}

/* ---- Moves ---- */

/* The translation theorem: x + G is {x + GL | x + GR} unless G is a number. */
static const object_list *translated_options(workspace *space, const onag_mixed *m,
                                             onag_player player)
{
    onag_context *ctx = space->ctx;
    object_list *options = list_new(ctx);
    onag_game_list *games = NULL;
    if (!m->is_number) {
        succeeded(ctx, onag_game_options(ctx, &games, m->game, player));
    }
    for (size_t i = 0; budget_poll(ctx) && i < onag_game_list_count(games); i++) {
        const onag_mixed *option = mixed_new(ctx, m->number, onag_game_list_get(games, i));
        list_push(ctx, options, shared_copy(space, option));
    }
    onag_game_list_release(ctx, games);
    return options;
}

static const void *find_left_options(workspace *space, const onag_mixed *m, const onag_mixed *same)
{
    (void)same;
    return translated_options(space, m, ONAG_LEFT);
}

static const void *find_right_options(workspace *space, const onag_mixed *m, const onag_mixed *same)
{
    (void)same;
    return translated_options(space, m, ONAG_RIGHT);
}

const object_list *moves_above_stops(workspace *space, const onag_mixed *m, onag_player player)
{
    if (has_shape(m, MIXED_BRACES)) {
        return m->options[player];
    }
    return player == ONAG_LEFT
               ? recall_or_find(space, FACT_LEFT_OPTIONS, find_left_options, m, m)
               : recall_or_find(space, FACT_RIGHT_OPTIONS, find_right_options, m, m);
}

/* ---- The order of games ---- */

static bool has_move_as_good(workspace *space, onag_player player, const onag_mixed *own,
                             const onag_mixed *other)
{
    const object_list *options = moves_above_stops(space, own, player);
    for (size_t i = 0; !failed(space->ctx) && i < options->count; i++) {
        if (mixed_is_as_good(space, player, options->items[i], other)) {
            return true;
        }
    }
    return false;
}

/* The stops rise with the game, and a game lies within every positive number of its stops. */
static bool decide_at_most(workspace *space, met_game a, met_game b)
{
    onag_context *ctx = space->ctx;
    if (num_compare(ctx, a.stops[ONAG_LEFT], b.stops[ONAG_LEFT]) > 0 ||
        num_compare(ctx, a.stops[ONAG_RIGHT], b.stops[ONAG_RIGHT]) > 0) {
        return false;
    }
    if (num_compare(ctx, a.stops[ONAG_LEFT], b.stops[ONAG_RIGHT]) < 0) {
        return true;
    }
    if (a.game->shape == MIXED_TRANSLATE && b.game->shape == MIXED_TRANSLATE) {
        const onag_relation relation = translate_compare(ctx, a.game, b.game);
        return relation == ONAG_LESS || relation == ONAG_EQUAL;
    }
    return !has_move_as_good(space, ONAG_LEFT, a.game, b.game) &&
           !has_move_as_good(space, ONAG_RIGHT, b.game, a.game);
}

bool mixed_at_most(workspace *space, const onag_mixed *a, const onag_mixed *b)
{
    onag_context *ctx = space->ctx;
    if (has_shape(a, MIXED_HEAP) || has_shape(b, MIXED_HEAP)) {
        return heaps_at_most(space, a, b);
    }
    const uint64_t first = index_of(space, a);
    const uint64_t second = index_of(space, b);
    const uint64_t key = first << 32U | second;
    uint64_t answer = first == second;
    if (first != second && !table_get(&space->at_most, key, &answer) && stack_check(ctx)) {
        const size_t mark = pool_mark(ctx);
        answer = decide_at_most(space, space->met[first], space->met[second]);
        table_add(ctx, &space->at_most, key, answer);
        pool_drain(ctx, mark);
    }
    return answer != 0 && !failed(ctx);
}

onag_relation mixed_compare(workspace *space, const onag_mixed *a, const onag_mixed *b)
{
    if (has_shape(a, MIXED_TRANSLATE) && has_shape(b, MIXED_TRANSLATE)) {
        return translate_compare(space->ctx, a, b);
    }
    const bool is_at_least = mixed_at_most(space, b, a);
    if (mixed_at_most(space, a, b)) {
        return is_at_least ? ONAG_EQUAL : ONAG_LESS;
    }
    return is_at_least ? ONAG_GREATER : ONAG_CONFUSED;
}

/* ---- The fixed order ---- */

static int order_braces(workspace *space, const onag_mixed *a, const onag_mixed *b)
{
    const uint64_t first = index_of(space, a);
    int order = 0;
    for (size_t side = 0; side < 2 && order == 0 && first != index_of(space, b); side++) {
        const object_list *own = a->options[side];
        const object_list *other = b->options[side];
        order = (own->count > other->count) - (own->count < other->count);
        for (size_t i = 0; order == 0 && i < own->count; i++) {
            order = mixed_order(space, own->items[i], other->items[i]);
        }
    }
    return order;
}

int mixed_order(workspace *space, const onag_mixed *a, const onag_mixed *b)
{
    onag_context *ctx = space->ctx;
    if (!stack_check(ctx) || a->shape != b->shape) {
        return failed(ctx) ? 0 : (int)a->shape - (int)b->shape;
    }
    if (a->shape == MIXED_BRACES) {
        return order_braces(space, a, b);
    }
    if (a->shape == MIXED_HEAP) {
        const int order = ord_compare(a->heap, b->heap);
        return order != 0 ? order : mixed_order(space, a->rest, b->rest);
    }
    int order = num_compare(ctx, a->number, b->number);
    if (order == 0) {
        succeeded(ctx, onag_game_order(ctx, &order, a->game, b->game));
    }
    return order;
}
