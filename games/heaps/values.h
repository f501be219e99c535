/* The nim values of a heap game, found heap by heap until a period is proved. */
#ifndef GAMES_HEAPS_VALUES_H
#define GAMES_HEAPS_VALUES_H

#include "games/heaps/dense.h"
#include "games/heaps/period.h"
#include "games/heaps/sparse.h"

#include <string.h>

/* Empty when zeroed. A failure leaves it sound, with the heaps that were finished. */
struct heap_table {
    uint32_t *values;
    size_t count;
    size_t capacity;
    size_t bound;       /* a power of two above every value, and so above every option's */
    uint8_t *is_option; /* of the next heap, by value; the one at `bound` is never set */
    uint64_t work;      /* about one for each option that was looked at */
    size_t next_proof;  /* the count at which a period is next looked for */
    size_t usual_reach; /* the count at which the usual search for one gives up; 0 until then */
    proved_period period;
    sparse_space sparse;
    split_sets dense;
};

static inline uint32_t next_unmarked(const heap_table *table, uint32_t value)
{
    const uint8_t *found = memchr(table->is_option + value, 0, table->bound + 1 - value);
    return (uint32_t)(found - table->is_option);
}

/* Of a heap of any size. */
uint32_t heap_value(onag_context *ctx, const onag_heap_rules *rules, const mpz_t heap);

void heap_table_free(onag_context *ctx, heap_table *table);

#endif
