#include "base/shared_table.h"

#include "base/memory.h"

#include <string.h>

enum { LEAST_CAPACITY = 16, ENTRIES_PER_NOTE = 32 };

/* After the entries come the notes: the indices of the recent ones, while those are few. */
struct shared_block {
    shared_block *outgrown; /* kept while workers may be reading it */
    shared_entry entries[];
};

static size_t capacity_of(const shared_table *table, size_t shard)
{
    const size_t mask = atomic_load_explicit(&table->views[shard].mask, memory_order_relaxed);
    return mask != 0 ? mask + 1 : 0;
}

/* At most five eighths full. */
static bool holds(size_t capacity, size_t count)
{
    return count * 8 <= capacity * 5;
}

static uint32_t value_of(const shared_entry *entry)
{
    return atomic_load_explicit(&entry->value, memory_order_relaxed);
}

static uint64_t key_of(const shared_entry *entry)
{
    return pair_key(entry->key_high, entry->key_low);
}

static uint32_t *notes_of(shared_block *block, size_t capacity)
{
    return (uint32_t *)(block->entries + capacity);
}

/* Returns the index. */
static size_t place(shared_entry *entries, size_t capacity, uint64_t key, uint32_t value)
{
    size_t index = shared_hash(key) & (capacity - 1);
    while (value_of(&entries[index]) != 0) {
        index = (index + 1) & (capacity - 1);
    }
    entries[index].key_low = (uint32_t)key;
    entries[index].key_high = (uint32_t)(key >> 32U);
    atomic_store_explicit(&entries[index].value, value, memory_order_release);
    return index;
}

static void free_blocks(onag_context *ctx, shared_block **chain)
{
    while (*chain != NULL) {
        shared_block *block = *chain;
        *chain = block->outgrown;
        mem_free(ctx, block);
    }
}

static bool resize_shard(onag_context *ctx, shared_table *table, size_t shard, size_t capacity)
{
    const size_t bytes = sizeof(shared_block) + capacity * sizeof(shared_entry);
    shared_block *block = mem_alloc(ctx, 1, bytes + capacity / ENTRIES_PER_NOTE * sizeof(uint32_t));
    if (block == NULL) {
        return false;
    }
    /* A fresh page that is read before it is written faults twice, and interrupts every worker. */
    memset(block, 0, bytes);
    block->outgrown = table->writers[shard].block;
    const size_t old_capacity = capacity_of(table, shard);
    for (size_t i = 0; i < old_capacity; i++) {
        const shared_entry *entry = &block->outgrown->entries[i];
        if (value_of(entry) != 0) {
            place(block->entries, capacity, key_of(entry), value_of(entry));
        }
    }
    table->writers[shard].block = block;
    table->writers[shard].recent = capacity;
    atomic_store_explicit(&table->views[shard].entries, block->entries, memory_order_release);
    atomic_store_explicit(&table->views[shard].mask, capacity - 1, memory_order_release);
    if (!workers_are_running()) {
        free_blocks(ctx, &block->outgrown);
    }
    return true;
}

static bool add_to_shard(onag_context *ctx, shared_table *table, size_t shard, uint64_t key,
                         uint32_t value)
{
    struct shard_writer *writer = &table->writers[shard];
    const size_t capacity = capacity_of(table, shard);
    if (!holds(capacity, writer->count + 1) &&
        !resize_shard(ctx, table, shard, capacity != 0 ? 2 * capacity : LEAST_CAPACITY)) {
        return false;
    }
    const size_t room = capacity_of(table, shard);
    const size_t index = place(writer->block->entries, room, key, value);
    if (writer->recent < room / ENTRIES_PER_NOTE) {
        notes_of(writer->block, room)[writer->recent] = (uint32_t)index;
    }
    writer->recent++;
    writer->count++;
    return true;
}

uint32_t shared_insert(onag_context *ctx, shared_table *table, uint64_t key, uint32_t value,
                       record_match_fn *matches, const void *wanted)
{
    if (value == 0 || failed(ctx)) {
        return 0;
    }
    const size_t shard = shared_hash(key) >> (64U - SHARD_BITS);
    lock_acquire(&table->writers[shard].lock);
    uint32_t held = shared_find(table, key, matches, wanted);
    if (held == 0 && add_to_shard(ctx, table, shard, key, value)) {
        held = value;
    }
    lock_release(&table->writers[shard].lock);
    return held;
}

void shared_trim(onag_context *ctx, shared_table *table)
{
    for (size_t shard = 0; shard < SHARDS; shard++) {
        if (table->writers[shard].block != NULL) {
            free_blocks(ctx, &table->writers[shard].block->outgrown);
        }
    }
}

static void clear_shard(onag_context *ctx, shared_table *table, size_t shard)
{
    free_blocks(ctx, &table->writers[shard].block);
    table->writers[shard].count = 0;
    atomic_store_explicit(&table->views[shard].mask, 0, memory_order_relaxed);
    atomic_store_explicit(&table->views[shard].entries, NULL, memory_order_relaxed);
}

/* In place, so that it needs no memory. Starting after an empty entry meets each run of entries at
 * its head, and a survivor that is placed again can only move towards that head. */
static void drop_from_shard(shared_table *table, size_t shard, uint32_t mark)
{
    shared_entry *entries = table->writers[shard].block->entries;
    const size_t capacity = capacity_of(table, shard);
    size_t start = 0;
    while (value_of(&entries[start]) != 0) {
        start++;
    }
    for (size_t step = 1; step < capacity; step++) {
        shared_entry *entry = &entries[(start + step) & (capacity - 1)];
        const uint32_t value = value_of(entry);
        if (value == 0) {
            continue;
        }
        atomic_store_explicit(&entry->value, 0, memory_order_relaxed);
        if (value < mark) {
            place(entries, capacity, key_of(entry), value);
        } else {
            table->writers[shard].count--;
        }
    }
}

/* Gives back the room that the shard no longer needs, unless that takes memory there is not. One
 * doubling stays, or a full shard would move twice in each rollback. */
static void shrink_shard(onag_context *ctx, shared_table *table, size_t shard)
{
    const size_t count = table->writers[shard].count;
    size_t capacity = LEAST_CAPACITY;
    while (!holds(capacity, count)) {
        capacity *= 2;
    }
    if (count == 0) {
        clear_shard(ctx, table, shard);
    } else if (2 * capacity < capacity_of(table, shard) && !failed(ctx) &&
               mem_has_room(ctx, 2 * capacity * sizeof(shared_entry)) &&
               !resize_shard(ctx, table, shard, capacity)) {
        recover(ctx, ONAG_LIMIT);
    }
}

/* No older entry was placed past a recent one, so emptying these restores the shard. */
static void drop_noted(struct shard_writer *writer, size_t capacity)
{
    const uint32_t *notes = notes_of(writer->block, capacity);
    for (size_t i = 0; i < writer->recent; i++) {
        atomic_store_explicit(&writer->block->entries[notes[i]].value, 0, memory_order_relaxed);
    }
    writer->count -= writer->recent;
}

void shared_checkpoint(shared_table *table)
{
    for (size_t shard = 0; shard < SHARDS; shard++) {
        table->writers[shard].recent = 0;
    }
}

void shared_rollback(onag_context *ctx, shared_table *table, uint32_t mark)
{
    shared_trim(ctx, table);
    for (size_t shard = 0; shard < SHARDS; shard++) {
        struct shard_writer *writer = &table->writers[shard];
        if (writer->block == NULL) {
            continue;
        }
        if (writer->recent <= capacity_of(table, shard) / ENTRIES_PER_NOTE) {
            drop_noted(writer, capacity_of(table, shard));
        } else {
            drop_from_shard(table, shard, mark);
            shrink_shard(ctx, table, shard);
        }
    }
    shared_checkpoint(table);
}

void shared_clear(onag_context *ctx, shared_table *table)
{
    for (size_t shard = 0; shard < SHARDS; shard++) {
        clear_shard(ctx, table, shard);
    }
}
