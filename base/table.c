#include "base/table.h"

#include "base/memory.h"

#include <string.h>

enum { FIRST_CAPACITY = 16 };

uint64_t hash_bytes(const void *bytes, size_t length)
{
    uint64_t hash = length;
    for (size_t done = 0; done < length; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        const size_t rest = length - done;
        memcpy(&word, (const char *)bytes + done, rest < sizeof word ? rest : sizeof word);
        hash = hash_mix(hash, word);
    }
    return hash;
}

static void place(table_entry *entries, size_t capacity, table_entry entry)
{
    size_t slot = (size_t)hash_mix(0, entry.key) & (capacity - 1);
    while (entries[slot].value_plus_one != 0) {
        slot = (slot + 1) & (capacity - 1);
    }
    entries[slot] = entry;
}

static bool grow(onag_context *ctx, hash_table *table)
{
    const size_t capacity = table->capacity != 0 ? 2 * table->capacity : FIRST_CAPACITY;
    table_entry *entries = mem_zeroed(ctx, capacity, sizeof *entries);
    if (entries == NULL) {
        return false;
    }
    for (size_t slot = 0; slot < table->capacity; slot++) {
        if (table->entries[slot].value_plus_one != 0) {
            place(entries, capacity, table->entries[slot]);
        }
    }
    mem_free(ctx, table->entries);
    table->entries = entries;
    table->capacity = capacity;
    return true;
}

bool table_add(onag_context *ctx, hash_table *table, uint64_t key, uint64_t value)
{
    if (failed(ctx) || (4 * (table->count + 1) > 3 * table->capacity && !grow(ctx, table))) {
        return false;
    }
    place(table->entries, table->capacity, (table_entry){key, value + 1});
    table->count++;
    return true;
}

void table_clear(onag_context *ctx, hash_table *table)
{
    mem_free(ctx, table->entries);
    *table = (hash_table){0};
}
