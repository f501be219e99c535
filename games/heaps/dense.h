/* Nim values of games that leave three heaps, or have moves without end. Their values are large and
 * few are rare, so the values of the splits of each size are kept, as a set of bits. */
#ifndef GAMES_HEAPS_DENSE_H
#define GAMES_HEAPS_DENSE_H

#include "games/heaps/rules.h"

typedef struct value_set {
    word *words;
    size_t count; /* a power of two */
} value_set;

/* For each number of counters, the values of their splits in two and in three. */
typedef struct split_values {
    value_set in[2];
} split_values;

/* Empty when zeroed. */
typedef struct split_sets {
    split_values *of_size;
    size_t count;
    size_t capacity;
} split_sets;

/* The value of the heap after those in the table, which has marked its options of at most one
 * part. */
uint32_t dense_next(onag_context *ctx, const onag_heap_rules *rules);

void dense_free(onag_context *ctx, split_sets *sets);

#endif
