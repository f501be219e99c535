/* Nim values of games whose moves leave at most two heaps, by the sparse space of rare values.
 * docs/algorithms/heaps.md gives the method. */
#ifndef GAMES_HEAPS_SPARSE_H
#define GAMES_HEAPS_SPARSE_H

#include "games/heaps/rules.h"

typedef uint16_t small_value;

typedef struct listed_heap {
    uint32_t size;
    uint32_t value;
} listed_heap;

typedef struct heap_list {
    listed_heap *items;
    size_t count;
    size_t capacity;
} heap_list;

/* Empty when zeroed. */
typedef struct sparse_space {
    /* The values, and the same from the end of the array back, so that both parts of a split are
     * read in one direction. */
    small_value *forward;
    small_value *backward;
    size_t capacity;

    /* A heap is common if the bits of its value under the mask, with its own parity if that
     * counts, have an odd sum. With no mask, none is taken for common. */
    uint32_t mask;
    bool parity_counts;
    unsigned take_parity; /* that of every move that splits, if parity counts */
    heap_list rare;       /* by size */

    /* The first heap of each value, then the second of each, and so on. Splits that leave one of
     * the first `sample_size` give most options, even those that few splits have. */
    heap_list varied;
    size_t sample_size;

    size_t next_survey; /* the heap at which the mask and both lists are chosen again */

    /* Options that are marked for several heaps at once, by value and then by heap. */
    uint8_t *batch;
    size_t batch_bound; /* on its values; 0 if it is out of date */
    size_t batch_start; /* its first heap */
} sparse_space;

/* The value of the heap after those in the table, which has marked its options of at most one
 * part. It is the space's next heap, unless a failure is pending. */
uint32_t sparse_next(onag_context *ctx, const onag_heap_rules *rules);

void sparse_free(onag_context *ctx, sparse_space *space);

#endif
