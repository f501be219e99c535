#include "games/short/store.h"

#include "base/memory.h"
#include "base/table.h"
#include "games/short/compare.h"
#include "games/short/dyadic.h"
#include "games/short/up_star.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* ---- The store's life ---- */

static void forget_results(onag_context *ctx, game_store *store)
{
    le_clear(ctx, &store->comparisons);
    sum_table_clear(ctx, &store->asked_sums);
    shared_clear(ctx, &store->sums);
    shared_clear(ctx, &store->simplest);
    shared_clear(ctx, &store->derived);
}

static void checkpoint_store(onag_context *ctx, attachment *self)
{
    (void)ctx;
    game_store *store = (game_store *)self;
    store->checkpoint = arena_mark(&store->records);
    shared_checkpoint(&store->interned);
    handles_checkpoint(&store->handles);
}

static void rollback_store(onag_context *ctx, attachment *self)
{
    game_store *store = (game_store *)self;
    forget_results(ctx, store);
    if (arena_mark(&store->records) != store->checkpoint) {
        arena_rollback(ctx, &store->records, store->checkpoint);
        shared_rollback(ctx, &store->interned, store->checkpoint);
        handles_rollback(ctx, &store->handles, store->checkpoint);
    }
}

static void destroy_store(onag_context *ctx, attachment *self)
{
    game_store *store = (game_store *)self;
    forget_results(ctx, store);
    shared_clear(ctx, &store->interned);
    handles_free(ctx, &store->handles);
    arena_rollback(ctx, &store->records, 0);
    mem_free(ctx, store);
}

game_store *store_create(onag_context *ctx)
{
    game_store *store = mem_alloc(ctx, 1, sizeof *store);
    if (store == NULL) {
        return NULL;
    }
    memset(store, 0, offsetof(game_store, records));
    arena_init(&store->records);
    store->base = (attachment){checkpoint_store, rollback_store, destroy_store};
    store->ctx = ctx;
    store->handles.latest = &ctx->latest_game_handle;
    /* The arena skips only one unit, which is less than the node of NO_GAME takes. */
    arena_alloc(ctx, &store->records, DYADIC_ZERO_BYTES);
    store->zero = small_integer(store, 0);
    if (store->zero == NO_GAME) {
        destroy_store(ctx, &store->base);
        return NULL;
    }
    memcpy(arena_at(&store->records, NO_GAME), node_at(store, store->zero), DYADIC_ZERO_BYTES);
    checkpoint_store(ctx, &store->base);
    ctx->attached[ATTACH_GAMES] = &store->base;
    return store;
}

void games_run_workers(onag_context *ctx, unsigned count, worker_fn *work, void *job)
{
    game_store *store = store_of(ctx);
    if (store == NULL) {
        return;
    }
    workers_run(ctx, count, work, job);
    if (!workers_are_running()) {
        le_trim(ctx, &store->comparisons);
        shared_trim(ctx, &store->interned);
        shared_trim(ctx, &store->sums);
        shared_trim(ctx, &store->simplest);
        shared_trim(ctx, &store->derived);
    }
}

/* ---- Records ---- */

bool vector_grow(onag_context *ctx, game_vector *vector)
{
    game_id *items = mem_alloc(ctx, 2 * vector->capacity, sizeof *items);
    if (items == NULL) {
        return false;
    }
    memcpy(items, vector->items, vector->count * sizeof *items);
    vector_free(ctx, vector);
    vector->items = items;
    vector->capacity *= 2;
    return true;
}

void vector_free_items(onag_context *ctx, game_vector *vector)
{
    mem_free(ctx, vector->items);
}

game_id node_alloc(game_store *store, node_kind kind, size_t bytes)
{
    const game_id g = arena_alloc(store->ctx, &store->records, bytes + ARENA_UNIT);
    return g == NO_GAME || is_number(g) == (kind == NODE_NUMBER) ? g : g + 1;
}

game_id record_new(game_store *store, const game_node *head, const game_span options[2],
                   size_t extra)
{
    const size_t count = options[ONAG_LEFT].count + options[ONAG_RIGHT].count;
    const game_id g = node_alloc(store, head->kind, sizeof *head + count * sizeof(game_id) + extra);
    if (g != NO_GAME) {
        game_node *node = arena_at(&store->records, g);
        *node = *head;
        game_id *next = (game_id *)(node + 1);
        FOR_PLAYERS (player) {
            node->count[player] = (uint32_t)options[player].count;
            for (size_t i = 0; i < options[player].count; i++) {
                *next++ = options[player].items[i];
            }
        }
    }
    return g;
}

section best_reply(const game_store *store, game_span options, onag_player player)
{
    const onag_player other = opponent(player);
    section best = node_at(store, options.items[0])->stop[other];
    for (size_t i = 1; i < options.count; i++) {
        const section next = node_at(store, options.items[i])->stop[other];
        if (player == ONAG_LEFT ? section_less(store, best, next)
                                : section_less(store, next, best)) {
            best = next;
        }
    }
    return best;
}

game_node head_of_options(const game_store *store, const game_span options[2])
{
    game_node head = {.kind = NODE_GENERAL, .is_all_small = true};
    unsigned tallest = 0;
    FOR_PLAYERS (player) {
        head.stop[player] = best_reply(store, options[player], player);
        /* Whoever moves to a number loses there, and the other way round. */
        head.stop[player].key += player == ONAG_LEFT ? 1 : -1;
        for (size_t i = 0; i < options[player].count; i++) {
            const game_node *option = node_at(store, options[player].items[i]);
            tallest = option->height > tallest ? option->height : tallest;
            head.is_all_small = head.is_all_small && option->is_all_small;
        }
    }
    head.has_profile = profile_of_options(store, &head.profile, options);
    head.height = (uint16_t)(tallest < TALL ? tallest + 1 : TALL);
    return head;
}

static int compare_ids(const void *first, const void *second)
{
    const game_id g = *(const game_id *)first;
    const game_id h = *(const game_id *)second;
    return (g > h) - (g < h);
}

static void sort_ids(game_id *items, size_t count)
{
    enum { SHORT = 32 };
    if (count > SHORT) {
        qsort(items, count, sizeof *items, compare_ids);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        const game_id item = items[i];
        size_t place = i;
        for (; place > 0 && items[place - 1] > item; place--) {
            items[place] = items[place - 1];
        }
        items[place] = item;
    }
}

general_form describe_general(const game_store *store, game_vector options[2])
{
    general_form wanted = {.store = store};
    uint64_t sums[2] = {0, 0};
    FOR_PLAYERS (player) {
        sort_ids(options[player].items, options[player].count);
        wanted.options[player] = vector_span(&options[player]);
        for (size_t i = 0; i < options[player].count; i++) {
            sums[player] += shared_hash(node_at(store, options[player].items[i])->hash);
        }
    }
    wanted.hash = hash_mix(sums[ONAG_LEFT], sums[ONAG_RIGHT]);
    return wanted;
}

static bool is_wanted_general(const void *description, uint32_t g)
{
    const general_form *wanted = description;
    const game_node *node = node_at(wanted->store, g);
    bool is_same = node->kind == NODE_GENERAL;
    FOR_PLAYERS (player) {
        const game_span options = node_options(node, player);
        is_same = is_same && options.count == wanted->options[player].count;
        for (size_t i = 0; is_same && i < options.count; i++) {
            is_same = options.items[i] == wanted->options[player].items[i];
        }
    }
    return is_same;
}

game_id find_general(const general_form *form)
{
    return shared_find(&form->store->interned, form->hash, is_wanted_general, form);
}

/* What can be seen of a canonical form without a search, which would change the caches. */
static void assert_canonical(const game_store *store, const general_form *form,
                             const game_node *head)
{
    (void)store, (void)head;
    assert(dyadic_cmp(store, head->stop[ONAG_RIGHT].number, head->stop[ONAG_LEFT].number) <= 0);
    FOR_PLAYERS (player) {
        const game_span options = form->options[player];
        assert(options.count > 0);
        for (size_t i = 1; i < options.count; i++) {
            assert(options.items[i - 1] < options.items[i]);
            assert(le_by_stops(store, node_at(store, options.items[i - 1]),
                               node_at(store, options.items[i])) != PROVED);
            assert(le_by_stops(store, node_at(store, options.items[i]),
                               node_at(store, options.items[i - 1])) != PROVED);
        }
    }
}

game_id insert_general(game_store *store, const general_form *form, game_node *head)
{
    if (failed(store->ctx)) {
        return NO_GAME;
    }
    assert_canonical(store, form, head);
    head->hash = (uint32_t)form->hash;
    return shared_insert(store->ctx, &store->interned, form->hash,
                         record_new(store, head, form->options, 0), is_wanted_general, form);
}

game_id intern_general(game_store *store, game_vector options[2])
{
    if (failed(store->ctx)) {
        return NO_GAME;
    }
    const general_form form = describe_general(store, options);
    /* The head is made while the table's entry comes from memory. */
    shared_prefetch(&store->interned, form.hash);
    game_node head = head_of_options(store, form.options);
    const game_id known = find_general(&form);
    return known != NO_GAME ? known : insert_general(store, &form, &head);
}

const game_node *unfold(game_store *store, game_id g)
{
    game_id record = recall(store, g, DERIVED_UNFOLDED);
    if (record == NO_GAME) {
        game_builder lists;
        builder_start(&lists);
        if (is_number(g)) {
            dyadic_options(store, lists.best, g);
        } else {
            up_star_options(store, lists.best, parts_of(store, g));
        }
        const game_span options[2] = {vector_span(&lists.best[ONAG_LEFT]),
                                      vector_span(&lists.best[ONAG_RIGHT])};
        record =
            remember(store, g, DERIVED_UNFOLDED, record_new(store, node_at(store, g), options, 0));
        builder_free(store->ctx, &lists);
    }
    return node_at(store, record);
}

game_span game_options(onag_context *ctx, game_id g, onag_player player)
{
    game_store *store = store_of(ctx);
    return store != NULL ? node_options(unfolded(store, g), player) : (game_span){NULL, 0};
}

game_id game_zero(onag_context *ctx)
{
    const game_store *store = store_of(ctx);
    return store != NULL ? store->zero : NO_GAME;
}

game_id game_stop(onag_context *ctx, game_id g, onag_player player)
{
    const game_store *store = store_of(ctx);
    return store != NULL ? node_at(store, g)->stop[player].number : NO_GAME;
}
