#include "games/misere/store.h"

#include "base/memory.h"

#include <string.h>

enum { FIRST_CAPACITY = 64 };

/* ---- The index ---- */

/* Games that differ only in the five options born by day 3 get neighbouring buckets. Such games are
 * made together, and most of the time would otherwise be spent waiting for memory. */
static misere_id *bucket_of(const misere_store *store, game_span options)
{
    size_t i = 0;
    uint64_t early = 0;
    for (; i < options.count && store->records[options.items[i]].birthday <= 3; i++) {
        const misere_record *option = &store->records[options.items[i]];
        early |= option->is_heap ? 1U << option->birthday : 1U << 4U;
    }
    uint64_t hash = options.count - i;
    for (; i < options.count; i++) {
        hash = (hash + options.items[i]) * 0x9E3779B97F4A7C15U;
    }
    return &store->buckets[(hash_mix(0, hash) ^ early) & (store->bucket_count - 1)];
}

/* The latest game of a bucket comes first, which lets a rollback take it off. */
static void link_game(misere_store *store, misere_id g, misere_id *bucket)
{
    store->records[g].next = *bucket;
    *bucket = g;
}

static void index_for(misere_store *store, size_t games)
{
    size_t bucket_count = FIRST_CAPACITY;
    while (bucket_count < games) {
        bucket_count *= 2;
    }
    misere_id *buckets = mem_zeroed(store->ctx, bucket_count, sizeof *buckets);
    if (buckets != NULL) {
        mem_free(store->ctx, store->buckets);
        store->buckets = buckets;
        store->bucket_count = bucket_count;
        for (misere_id g = 1; g < store->count; g++) {
            link_game(store, g, bucket_of(store, misere_options(store, g)));
        }
    }
}

/* ---- The store in its context ---- */

static size_t options_used(const misere_store *store)
{
    return store->records[store->count - 1].options_end;
}

static void checkpoint(onag_context *ctx, attachment *self)
{
    (void)ctx;
    misere_store *store = (misere_store *)self;
    store->count_at_checkpoint = store->count;
    handles_checkpoint(&store->handles);
}

/* Gives back an array's room if less than a quarter of it is used. */
static void *trimmed(onag_context *ctx, void *items, size_t *capacity, size_t used, size_t size)
{
    const size_t wanted = 2 * used + FIRST_CAPACITY;
    void *smaller = 2 * wanted < *capacity ? mem_resize(ctx, items, wanted, size) : NULL;
    *capacity = smaller != NULL ? wanted : *capacity;
    return smaller != NULL ? smaller : items;
}

static void rollback(onag_context *ctx, attachment *self)
{
    misere_store *store = (misere_store *)self;
    handles_rollback(ctx, &store->handles, (uint32_t)store->count_at_checkpoint);
    table_clear(ctx, &store->sums);
    for (; store->count > store->count_at_checkpoint; store->count--) {
        const misere_id g = (misere_id)store->count - 1;
        *bucket_of(store, misere_options(store, g)) = store->records[g].next;
    }
    if (!failed(ctx)) {
        store->records =
            trimmed(ctx, store->records, &store->capacity, store->count, sizeof(misere_record));
        store->options = trimmed(ctx, store->options, &store->options_capacity, options_used(store),
                                 sizeof(misere_id));
        if (store->bucket_count > 4 * store->count + FIRST_CAPACITY) {
            index_for(store, store->count);
        }
        recover(ctx, ONAG_LIMIT);
    }
}

static void destroy(onag_context *ctx, attachment *self)
{
    misere_store *store = (misere_store *)self;
    handles_free(ctx, &store->handles);
    table_clear(ctx, &store->sums);
    mem_free(ctx, store->records);
    mem_free(ctx, store->options);
    mem_free(ctx, store->buckets);
    mem_free(ctx, store->marks);
    mem_free(ctx, store);
}

static attachment *new_store(onag_context *ctx)
{
    misere_store *store = mem_alloc(ctx, 1, sizeof *store);
    if (store == NULL) {
        return NULL;
    }
    *store = (misere_store){.base = {checkpoint, rollback, destroy},
                            .ctx = ctx,
                            .records = mem_zeroed(ctx, 1, sizeof(misere_record)),
                            .count = 1,
                            .capacity = 1,
                            .handles = {.latest = &ctx->latest_misere_handle}};
    checkpoint(ctx, &store->base);
    if (failed(ctx) || !misere_reserve(store, 1, 1)) {
        destroy(ctx, &store->base);
        return NULL;
    }
    return &store->base;
}

misere_store *misere_store_of(onag_context *ctx)
{
    if (ctx->attached[ATTACH_MISERE] == NULL) {
        ctx->attached[ATTACH_MISERE] = new_store(ctx);
    }
    return failed(ctx) ? NULL : (misere_store *)ctx->attached[ATTACH_MISERE];
}

/* ---- New games ---- */

bool misere_reserve(misere_store *store, size_t games, size_t options)
{
    onag_context *ctx = store->ctx;
    if (options > INT32_MAX - options_used(store)) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d options in all misere forms", INT32_MAX);
    }
    if (store->count + games > store->bucket_count) {
        index_for(store, store->count + games);
    }
    return !failed(ctx) &&
           mem_reserve(ctx, (void *)&store->records, &store->capacity, store->count + games,
                       sizeof(misere_record)) &&
           mem_reserve(ctx, (void *)&store->options, &store->options_capacity,
                       options_used(store) + options, sizeof(misere_id));
}

static uint16_t least_without(const uint8_t *marks, unsigned bit)
{
    uint16_t value = 0;
    while ((marks[value] & bit) != 0) {
        value++;
    }
    return value;
}

/* The last option is the latest born. No option has a nim value above the game's birthday. */
static misere_record record_for(misere_store *store, game_span options)
{
    enum { NORMAL = 1, MISERE = 2 };
    const size_t birthday =
        options.count > 0 ? store->records[options.items[options.count - 1]].birthday + 1U : 0;
    if (birthday > MAX_MISERE_BIRTHDAY) {
        fail(store->ctx, ONAG_LIMIT, "past the limit of %d on the birthday of a misere form",
             MAX_MISERE_BIRTHDAY);
    }
    if (!mem_reserve(store->ctx, (void *)&store->marks, &store->marks_capacity, birthday + 2, 1)) {
        return (misere_record){0};
    }
    uint8_t *marks = memset(store->marks, 0, birthday + 2);
    bool is_heap = options.count == birthday;
    for (size_t i = 0; i < options.count; i++) {
        const misere_record *option = &store->records[options.items[i]];
        marks[option->grundy] |= NORMAL;
        marks[option->misere_grundy] |= MISERE;
        is_heap = is_heap && option->is_heap;
    }
    return (misere_record){.options_end = (uint32_t)(options_used(store) + options.count),
                           .birthday = (uint16_t)birthday,
                           .grundy = least_without(marks, NORMAL),
                           .misere_grundy = options.count > 0 ? least_without(marks, MISERE) : 1,
                           .is_heap = is_heap};
}

misere_id misere_intern(misere_store *store, game_span options)
{
    if (!misere_reserve(store, 1, options.count)) {
        return NO_MISERE;
    }
    const size_t bytes = options.count * sizeof(misere_id);
    misere_id *bucket = bucket_of(store, options);
    for (misere_id g = *bucket; g != NO_MISERE; g = store->records[g].next) {
        const game_span known = misere_options(store, g);
        if (known.count == options.count && memcmp(known.items, options.items, bytes) == 0) {
            return g;
        }
    }
    const misere_record record = record_for(store, options);
    if (failed(store->ctx)) {
        return NO_MISERE;
    }
    memcpy(store->options + options_used(store), options.items, bytes);
    const misere_id g = (misere_id)store->count++;
    store->records[g] = record;
    link_game(store, g, bucket);
    return g;
}

/* ---- Handles ---- */

misere_id checked_misere(const misere_store *store, onag_misere g)
{
    if (store == NULL) {
        return NO_MISERE;
    }
    const misere_id found = handle_record(&store->handles, g.handle);
    if (found == NO_MISERE) {
        fail(store->ctx, ONAG_DOMAIN, "the handle names no misere form that this context holds");
    }
    return failed(store->ctx) ? NO_MISERE : found;
}

onag_misere public_misere(misere_store *store, misere_id g)
{
    if (g != NO_MISERE && store->records[g].handle == 0) {
        store->records[g].handle = handle_issue(store->ctx, &store->handles, g);
    }
    return (onag_misere){store->records[g].handle};
}

onag_status finish_misere(onag_context *ctx, onag_misere *out, misere_id result)
{
    if (!failed(ctx)) {
        const onag_misere g = public_misere(misere_store_of(ctx), result);
        *out = failed(ctx) ? *out : g;
    }
    return finish(ctx);
}
