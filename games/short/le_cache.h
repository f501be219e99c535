/* The answers to "G <= H?", in a table that may forget. Workers share it without locks, since an
 * entry is one word: both handles and the answer. */
#ifndef GAMES_SHORT_LE_CACHE_H
#define GAMES_SHORT_LE_CACHE_H

#include "base/shared_table.h"
#include "games/short/game.h"

typedef enum verdict { REFUTED, PROVED, OPEN } verdict;

typedef struct le_block le_block;

/* Empty when zeroed. */
typedef struct le_cache {
    /* Growing publishes the entries before the mask, so no index passes the end. */
    _Atomic uint64_t *_Atomic entries;
    _Atomic size_t mask;   /* 0 while there are no entries */
    char apart[64];        /* keeps the above off the cache line that workers write */
    _Atomic size_t stored; /* since it last grew, estimated from a sample */
    worker_lock lock;
    le_block *block;
} le_cache;

static inline uint64_t le_question(game_id g, game_id h)
{
    return pair_key(g, h) << 1U;
}

/* A question and its converse, which is often the next one, are neighbours. */
static inline uint64_t le_hash(game_id g, game_id h)
{
    return g < h ? shared_hash(pair_key(g, h)) : shared_hash(pair_key(h, g)) ^ 1U;
}

/* NULL while the cache is empty. */
static inline _Atomic uint64_t *le_entry(const le_cache *cache, game_id g, game_id h)
{
    const size_t mask = atomic_load_explicit(&cache->mask, memory_order_acquire);
    _Atomic uint64_t *entries = atomic_load_explicit(&cache->entries, memory_order_acquire);
    return mask != 0 ? &entries[le_hash(g, h) & mask] : NULL;
}

static inline void le_prefetch(const le_cache *cache, game_id g, game_id h)
{
    __builtin_prefetch(le_entry(cache, g, h));
}

static inline verdict le_recall(const le_cache *cache, game_id g, game_id h)
{
    const _Atomic uint64_t *entry = le_entry(cache, g, h);
    const uint64_t difference =
        (entry != NULL ? atomic_load_explicit(entry, memory_order_relaxed) : 0) ^ le_question(g, h);
    return difference <= PROVED ? (verdict)difference : OPEN;
}

/* `effort` is the number of comparisons that the answer took. */
void le_remember(onag_context *ctx, le_cache *cache, game_id g, game_id h, bool is_le,
                 size_t effort);

/* As shared_trim and shared_clear. */
void le_trim(onag_context *ctx, le_cache *cache);
void le_clear(onag_context *ctx, le_cache *cache);

#endif
