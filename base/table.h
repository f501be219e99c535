/* Hashing, and an open-addressing table from 64-bit keys to 64-bit values.
 *
 * A key may be exact (two handles), or the hash of something larger; then several entries can share
 * it, and the caller walks them:
 *
 *     size_t cursor = 0;
 *     while (table_next(&table, hash, &cursor, &index)) { if (equal(items[index], x)) ... }
 */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include "base/context.h"

static inline uint64_t hash_mix(uint64_t seed, uint64_t value)
{
    uint64_t mixed = (seed * 0x9E3779B97F4A7C15U) ^ value;
    mixed = (mixed ^ (mixed >> 32U)) * 0xD6E8FEB86659FD93U;
    mixed = (mixed ^ (mixed >> 32U)) * 0xD6E8FEB86659FD93U;
    return mixed ^ (mixed >> 32U);
}

uint64_t hash_bytes(const void *bytes, size_t length);

typedef struct table_entry {
    uint64_t key;
    uint64_t value_plus_one; /* 0 in an empty entry */
} table_entry;

/* Empty when zeroed. */
typedef struct hash_table {
    table_entry *entries;
    size_t capacity; /* 0 or a power of two */
    size_t count;
} hash_table;

/* The next value stored under `key`. Start with `*cursor` at 0, and add nothing between calls. */
static inline bool table_next(const hash_table *table, uint64_t key, size_t *cursor,
                              uint64_t *value)
{
    if (table->capacity == 0) {
        return false;
    }
    const size_t home = (size_t)hash_mix(0, key);
    for (;;) {
        const table_entry *entry = &table->entries[(home + (*cursor)++) & (table->capacity - 1)];
        if (entry->value_plus_one == 0) {
            return false;
        }
        if (entry->key == key) {
            *value = entry->value_plus_one - 1;
            return true;
        }
    }
}

static inline bool table_get(const hash_table *table, uint64_t key, uint64_t *value)
{
    size_t cursor = 0;
    return table_next(table, key, &cursor, value);
}

/* Adds an entry with any value below UINT64_MAX. Refuses while a failure is pending, so that a memo
 * table never keeps a result that was cut short. */
bool table_add(onag_context *ctx, hash_table *table, uint64_t key, uint64_t value);

/* Frees the entries and leaves the table empty. */
void table_clear(onag_context *ctx, hash_table *table);

#endif
