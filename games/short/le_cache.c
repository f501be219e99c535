#include "games/short/le_cache.h"

#include "base/memory.h"

enum {
    FIRST_CAPACITY = 1 << 10,
    SAMPLE_BITS = 6,
    /* A larger table is out of the processor's cache, where a look-up costs as much as several
     * easy comparisons. From here on only hard ones make it grow, as they will if it is too small.
     */
    NEAR_CAPACITY = 1 << 16,
    HARD_EFFORT = 8,
    HARD_WEIGHT = 4
};

struct le_block {
    le_block *outgrown; /* kept while workers may be using it */
    _Atomic uint64_t entries[];
};

static void free_blocks(onag_context *ctx, le_block **chain)
{
    while (*chain != NULL) {
        le_block *block = *chain;
        *chain = block->outgrown;
        mem_free(ctx, block);
    }
}

static void grow(onag_context *ctx, le_cache *cache, size_t old_mask)
{
    const size_t capacity = old_mask != 0 ? 2 * (old_mask + 1) : FIRST_CAPACITY;
    const size_t bytes = sizeof(le_block) + capacity * sizeof(uint64_t);
    atomic_store_explicit(&cache->stored, 0, memory_order_relaxed);
    le_block *block = mem_has_room(ctx, 2 * bytes) ? mem_zeroed(ctx, 1, bytes) : NULL;
    if (block == NULL) {
        return;
    }
    block->outgrown = cache->block;
    for (size_t i = 0; old_mask != 0 && i <= old_mask; i++) {
        const uint64_t entry =
            atomic_load_explicit(&block->outgrown->entries[i], memory_order_relaxed);
        if (entry != 0) {
            const uint64_t hash = le_hash((game_id)(entry >> 33U), (game_id)(entry >> 1U));
            atomic_store_explicit(&block->entries[hash & (capacity - 1)], entry,
                                  memory_order_relaxed);
        }
    }
    cache->block = block;
    atomic_store_explicit(&cache->entries, block->entries, memory_order_release);
    atomic_store_explicit(&cache->mask, capacity - 1, memory_order_release);
    if (!workers_are_running()) {
        le_trim(ctx, cache);
    }
}

/* Counts one store in 2^SAMPLE_BITS, so that workers seldom write the same word. */
static bool is_crowded(le_cache *cache, uint64_t hash, size_t mask, size_t effort)
{
    const size_t weight = effort >= HARD_EFFORT ? HARD_WEIGHT : mask + 1 < NEAR_CAPACITY;
    return weight != 0 && hash >> (64U - SAMPLE_BITS) == 0 &&
           atomic_fetch_add_explicit(&cache->stored, weight << SAMPLE_BITS, memory_order_relaxed) >
               mask;
}

void le_remember(onag_context *ctx, le_cache *cache, game_id g, game_id h, bool is_le,
                 size_t effort)
{
    if (failed(ctx)) {
        return;
    }
    const uint64_t hash = le_hash(g, h);
    const size_t mask = atomic_load_explicit(&cache->mask, memory_order_acquire);
    if (mask != 0) {
        _Atomic uint64_t *entries = atomic_load_explicit(&cache->entries, memory_order_acquire);
        atomic_store_explicit(&entries[hash & mask], le_question(g, h) | (is_le ? PROVED : REFUTED),
                              memory_order_relaxed);
    }
    if (mask == 0 || is_crowded(cache, hash, mask, effort)) {
        lock_acquire(&cache->lock);
        if (atomic_load_explicit(&cache->mask, memory_order_relaxed) == mask) {
            grow(ctx, cache, mask);
        }
        lock_release(&cache->lock);
    }
}

void le_trim(onag_context *ctx, le_cache *cache)
{
    if (cache->block != NULL) {
        free_blocks(ctx, &cache->block->outgrown);
    }
}

void le_clear(onag_context *ctx, le_cache *cache)
{
    free_blocks(ctx, &cache->block);
    atomic_store(&cache->mask, 0);
    atomic_store(&cache->entries, NULL);
    atomic_store(&cache->stored, 0);
}
