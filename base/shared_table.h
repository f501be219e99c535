/* A table from 64-bit keys to non-zero 32-bit values that workers use at once. Reading takes no
 * lock; adding locks one of its shards.
 *
 * As a memo table, the key is exact. As the index of a set of records in an arena (hash-consing),
 * the key is a record's hash, the value its handle, and `matches` tells equal hashes apart. */
#ifndef BASE_SHARED_TABLE_H
#define BASE_SHARED_TABLE_H

#include "base/platform/workers.h"

enum { SHARD_BITS = 5, SHARDS = 1 << SHARD_BITS };

typedef struct shared_entry {
    uint32_t key_low;
    uint32_t key_high;
    _Atomic uint32_t value; /* 0 in an empty entry; written last */
} shared_entry;

typedef struct shared_block shared_block;

/* Empty when zeroed. */
typedef struct shared_table {
    /* A grown shard publishes its entries before its mask, so no index passes the end. */
    struct {
        shared_entry *_Atomic entries;
        _Atomic size_t mask; /* the capacity less one; 0 while there are no entries */
    } views[SHARDS];
    struct shard_writer {
        worker_lock lock;
        size_t count;
        size_t recent; /* entries since the checkpoint; too many to note if the shard has moved */
        shared_block *block;
        char apart[32]; /* a cache line each */
    } writers[SHARDS];
} shared_table;

/* Whether the record with this handle is the one that `wanted` describes. */
typedef bool record_match_fn(const void *wanted, uint32_t handle);

static inline uint64_t pair_key(uint32_t first, uint32_t second)
{
    return (uint64_t)first << 32U | second;
}

/* The top bits choose the shard, and the low ones the entry. */
static inline uint64_t shared_hash(uint64_t key)
{
    const uint64_t mixed = (key ^ (key >> 29U)) * 0x9E3779B97F4A7C15U;
    return mixed ^ (mixed >> 32U);
}

/* Starts the memory access of a later shared_find. */
static inline void shared_prefetch(const shared_table *table, uint64_t key)
{
    const uint64_t hash = shared_hash(key);
    const size_t shard = hash >> (64U - SHARD_BITS);
    const size_t mask = atomic_load_explicit(&table->views[shard].mask, memory_order_acquire);
    if (mask != 0) {
        __builtin_prefetch(
            atomic_load_explicit(&table->views[shard].entries, memory_order_relaxed) +
            (hash & mask));
    }
}

/* The value under `key` that matches, or 0. While workers add, it may miss an entry. */
static inline uint32_t shared_find(const shared_table *table, uint64_t key,
                                   record_match_fn *matches, const void *wanted)
{
    const uint64_t hash = shared_hash(key);
    const size_t shard = hash >> (64U - SHARD_BITS);
    const size_t mask = atomic_load_explicit(&table->views[shard].mask, memory_order_acquire);
    const shared_entry *entries =
        atomic_load_explicit(&table->views[shard].entries, memory_order_acquire);
    for (size_t step = 0; step < mask; step++) {
        const shared_entry *entry = &entries[(hash + step) & mask];
        const uint32_t value = atomic_load_explicit(&entry->value, memory_order_acquire);
        if (value == 0 || (pair_key(entry->key_high, entry->key_low) == key &&
                           (matches == NULL || matches(wanted, value)))) {
            return value;
        }
    }
    return 0;
}

/* Adds `value` unless a match is there by now, and returns the one that the table holds. Returns 0,
 * and adds nothing, if `value` is 0 or a failure is pending. */
uint32_t shared_insert(onag_context *ctx, shared_table *table, uint64_t key, uint32_t value,
                       record_match_fn *matches, const void *wanted);

static inline uint32_t memo_get(const shared_table *table, uint64_t key)
{
    return shared_find(table, key, NULL, NULL);
}

static inline uint32_t memo_put(onag_context *ctx, shared_table *table, uint64_t key,
                                uint32_t value)
{
    return shared_insert(ctx, table, key, value, NULL, NULL);
}

/* None of the rest is for workers, or can fail. */

/* Frees what shards outgrew while workers could still be reading it. */
void shared_trim(onag_context *ctx, shared_table *table);

/* For the index of an arena, when the arena's mark is taken. */
void shared_checkpoint(shared_table *table);

/* Drops the values from that mark on, as arena_rollback does their records. The time is in
 * proportion to their number. */
void shared_rollback(onag_context *ctx, shared_table *table, uint32_t mark);

/* Frees the entries and leaves the table empty. */
void shared_clear(onag_context *ctx, shared_table *table);

#endif
