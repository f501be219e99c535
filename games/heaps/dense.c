#include "games/heaps/dense.h"

#include "base/memory.h"
#include "games/heaps/values.h"

enum { BITS = 64 };

static value_set empty_set(onag_context *ctx, size_t bound)
{
    const size_t count = (bound + BITS - 1) / BITS;
    return (value_set){mem_zeroed(ctx, count, sizeof(word)), count};
}

/* Moves each bit i of the word to i xor `shift`. */
static inline word xor_places(word bits, unsigned shift)
{
    static const word lower[] = {0x5555555555555555U, 0x3333333333333333U, 0x0F0F0F0F0F0F0F0FU,
                                 0x00FF00FF00FF00FFU, 0x0000FFFF0000FFFFU, 0x00000000FFFFFFFFU};
    for (unsigned i = 0; shift >> i != 0; i++) {
        if ((shift >> i & 1U) != 0) {
            bits = (bits & lower[i]) << (1U << i) | (bits >> (1U << i) & lower[i]);
        }
    }
    return bits;
}

static value_set splits_in_two(onag_context *ctx, heap_table *table, size_t rest)
{
    const value_set set = empty_set(ctx, table->bound);
    for (size_t size = 1; set.words != NULL && size <= rest / 2; size++) {
        const uint32_t value = table->values[size] ^ table->values[rest - size];
        set.words[value / BITS] |= (word)1 << value % BITS;
    }
    table->work += rest;
    return set;
}

/* The least part beside each split in two of the others. Moving bits within words is the slow step,
 * so it is done once for all the least parts whose values have the same low bits. */
static value_set splits_in_three(onag_context *ctx, heap_table *table, size_t rest)
{
    const value_set set = empty_set(ctx, table->bound);
    word *unmoved = mem_zeroed(ctx, BITS * set.count, sizeof(word));
    if (unmoved == NULL) {
        return set;
    }
    for (size_t size = 1; size <= rest / 3; size++) {
        const value_set others = table->dense.of_size[rest - size].in[0];
        const size_t high = table->values[size] / BITS;
        word *row = unmoved + table->values[size] % BITS * set.count;
        for (size_t i = 0; i < others.count; i++) {
            row[i ^ high] |= others.words[i];
        }
    }
    for (size_t i = 0; i < BITS * set.count; i++) {
        if (unmoved[i] != 0) {
            set.words[i % set.count] |= xor_places(unmoved[i], (unsigned)(i / set.count));
        }
    }
    mem_free(ctx, unmoved);
    table->work += (rest / 3 + BITS) * (set.count + 1);
    return set;
}

static void free_splits(onag_context *ctx, const split_values *splits)
{
    mem_free(ctx, splits->in[0].words);
    mem_free(ctx, splits->in[1].words);
}

/* The parts of a split are smaller than the whole, so the heap itself needs no value yet. */
static void add_splits(onag_context *ctx, const onag_heap_rules *rules, size_t heap)
{
    heap_table *table = rules->table;
    split_sets *sets = &table->dense;
    split_values splits = {{splits_in_two(ctx, table, heap)}};
    if (rules->most_parts == MAX_PARTS) {
        splits.in[1] = splits_in_three(ctx, table, heap);
    }
    if (!failed(ctx) &&
        mem_reserve(ctx, (void *)&sets->of_size, &sets->capacity, heap + 1, sizeof splits)) {
        sets->of_size[sets->count++] = splits;
    } else {
        free_splits(ctx, &splits);
    }
}

uint32_t dense_next(onag_context *ctx, const onag_heap_rules *rules)
{
    heap_table *table = rules->table;
    const size_t heap = table->count;
    if (table->dense.count == heap) {
        add_splits(ctx, rules, heap);
    }
    const value_set options = empty_set(ctx, table->bound);
    if (options.words == NULL) {
        return 0;
    }
    for (move_walk walk = {0}; next_move(rules, &walk, heap);) {
        for (unsigned parts = 2; parts <= MAX_PARTS; parts++) {
            const value_set set = table->dense.of_size[heap - walk.move.take].in[parts - 2];
            for (size_t i = 0; may_leave(walk.move, parts) && i < set.count; i++) {
                options.words[i] |= set.words[i];
            }
        }
        table->work += options.count;
    }
    uint32_t value = next_unmarked(table, 0);
    while (value < table->bound && (options.words[value / BITS] >> value % BITS & 1U) != 0) {
        value = next_unmarked(table, value + 1);
    }
    mem_free(ctx, options.words);
    return value;
}

void dense_free(onag_context *ctx, split_sets *sets)
{
    for (size_t size = 0; size < sets->count; size++) {
        free_splits(ctx, &sets->of_size[size]);
    }
    mem_free(ctx, sets->of_size);
}
