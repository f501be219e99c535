#include "games/heaps/sparse.h"

#include "base/memory.h"
#include "games/heaps/values.h"

#include <string.h>

enum {
    BATCH = 8,
    LANES = 8,
    SPLITS_AT_ONCE = 8 * LANES,
    FIRST_SURVEY = 256,
    MOST_OF_ONE_VALUE = 256,
    /* A mask is used if at most one heap in this many is rare. */
    HEAPS_PER_RARE = 3,
    /* The sample is of the right size when this many values are left to look for. */
    BALANCED_SEARCHES = 2
};

typedef small_value lanes __attribute__((vector_size(LANES * sizeof(small_value))));

/* ---- Rare and common heaps ---- */

/* Whether the moves that split all take an even amount, or all an odd one. */
static bool has_one_parity(const onag_heap_rules *rules, unsigned *parity)
{
    unsigned parities = 0;
    for (size_t i = 0; i < rules->count; i++) {
        parities |= may_leave(rules->moves[i], 2) ? 1U << (rules->moves[i].take & 1U) : 0;
    }
    *parity = parities >> 1U;
    return parities != 3;
}

/* The bit that a heap's size adds to the sum of the masked bits of its value. */
static unsigned size_bit(const sparse_space *space, size_t size)
{
    return space->parity_counts ? (unsigned)(size + space->take_parity) & 1U : 0;
}

static bool is_common(const sparse_space *space, size_t size, uint32_t value)
{
    return space->mask != 0 &&
           (unsigned)__builtin_parity(value & space->mask) != size_bit(space, size);
}

static void note_if_rare(onag_context *ctx, sparse_space *space, size_t size, uint32_t value)
{
    heap_list *rare = &space->rare;
    if (space->mask != 0 && size != 0 && !is_common(space, size, value) &&
        mem_reserve(ctx, (void *)&rare->items, &rare->capacity, rare->count + 1,
                    sizeof(listed_heap))) {
        rare->items[rare->count++] = (listed_heap){(uint32_t)size, value};
    }
}

/* The Walsh-Hadamard transform turns counts of values into rare less common heaps, by mask. */
static void transform(int32_t *counts, size_t length)
{
    for (size_t half = 1; half < length; half *= 2) {
        for (size_t i = 0; i < length; i++) {
            if ((i & half) == 0) {
                const int32_t other = counts[i + half];
                counts[i + half] = counts[i] - other;
                counts[i] += other;
            }
        }
    }
}

/* Takes the mask under which the fewest heaps are rare. A heap's parity is the bit above those of
 * its value. */
static void choose_mask(onag_context *ctx, const onag_heap_rules *rules)
{
    heap_table *table = rules->table;
    sparse_space *space = &table->sparse;
    const size_t bound = table->bound;
    const size_t length = has_one_parity(rules, &space->take_parity) ? 2 * bound : bound;
    int32_t *excess = mem_zeroed(ctx, length, sizeof *excess);
    if (excess == NULL) {
        return;
    }
    for (size_t size = 1; size < table->count; size++) {
        excess[(table->values[size] + (size + space->take_parity) * bound) & (length - 1)]++;
    }
    transform(excess, length);
    size_t best = 0;
    for (size_t mask = 1; mask < length; mask++) {
        best = excess[mask] < excess[best] ? mask : best;
    }
    const size_t rare = (size_t)(excess[0] + excess[best]) / 2;
    mem_free(ctx, excess);
    space->mask = rare <= table->count / HEAPS_PER_RARE ? (uint32_t)(best % bound) : 0;
    space->parity_counts = best >= bound;
    space->rare.count = 0;
    for (size_t size = 1; size < table->count; size++) {
        note_if_rare(ctx, space, size, table->values[size]);
    }
}

/* A counting sort of the heaps below `end`, by how many smaller ones have the same value. Common
 * heaps are enough if the rare ones are all used anyway. */
static void choose_sample(onag_context *ctx, heap_table *table, size_t end)
{
    sparse_space *space = &table->sparse;
    size_t place[MOST_OF_ONE_VALUE + 1] = {0};
    uint32_t *met = mem_zeroed(ctx, 2 * table->bound, sizeof *met);
    for (size_t size = BATCH; met != NULL && size < end; size++) {
        const uint32_t value = table->values[size];
        if (met[value] < MOST_OF_ONE_VALUE && (space->mask == 0 || is_common(space, size, value))) {
            place[++met[value]]++;
        }
    }
    for (size_t i = 1; i <= MOST_OF_ONE_VALUE; i++) {
        place[i] += place[i - 1];
    }
    heap_list *list = &space->varied;
    if (met != NULL && mem_reserve(ctx, (void *)&list->items, &list->capacity,
                                   place[MOST_OF_ONE_VALUE], sizeof(listed_heap))) {
        list->count = place[MOST_OF_ONE_VALUE];
        uint32_t *placed = met + table->bound;
        for (size_t size = BATCH; size < end; size++) {
            const uint32_t value = table->values[size];
            if (placed[value] < met[value] && (space->mask == 0 || is_common(space, size, value))) {
                list->items[place[placed[value]++]++] = (listed_heap){(uint32_t)size, value};
            }
        }
    }
    mem_free(ctx, met);
}

/* No heap of the sample is too large to be a part after any later move. */
static void survey(onag_context *ctx, const onag_heap_rules *rules)
{
    heap_table *table = rules->table;
    const size_t greatest_take = rules->moves[rules->count - 1].take;
    table->sparse.batch_bound = 0;
    choose_mask(ctx, rules);
    choose_sample(ctx, table, table->count > greatest_take ? table->count - greatest_take : 0);
    /* After a failure the list of rare heaps is short, so the survey is due again. */
    table->sparse.next_survey = failed(ctx) ? 0 : table->count + table->count / 3;
}

/* ---- The splits of `rest` counters ---- */

/* For the heaps of a batch, the splits that leave a listed heap. Neighbouring heaps read
 * neighbouring values, so this is quicker than a loop for each heap. */
static void mark_in_batch(heap_table *table, size_t rest, const listed_heap *heaps, size_t count)
{
    const small_value *values = table->sparse.forward;
    uint8_t *batch = table->sparse.batch;
    for (size_t i = 0; i < count; i++) {
        const small_value *others = values + (rest - heaps[i].size);
        const size_t value = heaps[i].value;
#pragma GCC unroll 8
        for (size_t k = 0; k < BATCH; k++) {
            batch[(value ^ others[k]) * BATCH + k] = 1;
        }
    }
    table->work += count * BATCH;
}

/* How many rare heaps are smaller than this, which is seldom far from all. */
static size_t rare_below(const sparse_space *space, size_t size)
{
    size_t count = space->rare.count;
    while (count > 0 && space->rare.items[count - 1].size >= size) {
        count--;
    }
    return count;
}

/* A part of BATCH or more leaves another whose value is known when the batch starts. */
static size_t first_in_batch(const sparse_space *space)
{
    size_t first = 0;
    while (first < space->rare.count && space->rare.items[first].size < BATCH) {
        first++;
    }
    return first;
}

static void start_batch(onag_context *ctx, const onag_heap_rules *rules, size_t heap)
{
    heap_table *table = rules->table;
    sparse_space *space = &table->sparse;
    mem_free(ctx, space->batch);
    space->batch = mem_zeroed(ctx, table->bound + 1, BATCH);
    space->batch_bound = space->batch != NULL ? table->bound : 0;
    space->batch_start = heap;
    if (space->sample_size > space->varied.count) {
        space->sample_size = space->varied.count;
    }
    const size_t first = first_in_batch(space);
    for (move_walk walk = {0}; space->batch != NULL && next_move(rules, &walk, heap);) {
        const size_t rest = heap - walk.move.take;
        const size_t end = rare_below(space, rest);
        if (may_leave(walk.move, 2) && end > first) {
            mark_in_batch(table, rest, space->rare.items + first, end - first);
        }
        if (may_leave(walk.move, 2)) {
            mark_in_batch(table, rest, space->varied.items, space->sample_size);
        }
    }
}

/* The rare splits that the batch leaves out: those with a very small part. */
static void mark_edges(const onag_heap_rules *rules, size_t heap)
{
    heap_table *table = rules->table;
    for (move_walk walk = {0}; next_move(rules, &walk, heap);) {
        const size_t rest = heap - walk.move.take;
        const size_t last = may_leave(walk.move, 2) ? last_split(rules, rest) : 0;
        for (size_t size = 1; size < BATCH && size <= last; size++) {
            table->is_option[table->values[size] ^ table->values[rest - size]] = 1;
        }
    }
}

static lanes load(const small_value *values)
{
    lanes loaded;
    memcpy(&loaded, values, sizeof loaded);
    return loaded;
}

static bool has_split(const onag_heap_rules *rules, size_t rest, small_value value)
{
    heap_table *table = rules->table;
    const small_value *smaller = table->sparse.forward;
    const small_value *larger = table->sparse.backward + (table->sparse.capacity - 1 - rest);
    const size_t end = last_split(rules, rest) + 1;
    size_t size = 1;
    uint64_t hits[2] = {0};
    for (; size + SPLITS_AT_ONCE <= end && (hits[0] | hits[1]) == 0; size += SPLITS_AT_ONCE) {
        lanes is_equal = {0};
#pragma GCC unroll 8
        for (size_t i = 0; i < SPLITS_AT_ONCE; i += LANES) {
            is_equal |= (lanes)((load(smaller + size + i) ^ value) == load(larger + size + i));
        }
        memcpy(hits, &is_equal, sizeof hits);
    }
    bool is_found = (hits[0] | hits[1]) != 0;
    for (; size < end && !is_found; size++) {
        is_found = (smaller[size] ^ larger[size]) == value;
    }
    table->work += size / LANES;
    return is_found;
}

/* ---- The next heap ---- */

static uint32_t next_candidate(const heap_table *table, uint32_t value)
{
    const uint8_t *batch = table->sparse.batch + (table->count - table->sparse.batch_start);
    while ((table->is_option[value] | batch[(size_t)value * BATCH]) != 0) {
        value++;
    }
    return value;
}

static bool is_split_option(const onag_heap_rules *rules, size_t heap, uint32_t value)
{
    for (move_walk walk = {0}; next_move(rules, &walk, heap);) {
        if (may_leave(walk.move, 2) &&
            has_split(rules, heap - walk.move.take, (small_value)value)) {
            return true;
        }
    }
    return false;
}

/* For a value that is not marked. Two common parts make a rare value, so a common one could only
 * have come from a rare split. */
static bool is_hidden_option(const onag_heap_rules *rules, size_t heap, uint32_t value)
{
    return value < rules->table->bound && !is_common(&rules->table->sparse, heap, value) &&
           is_split_option(rules, heap, value);
}

static bool make_room(onag_context *ctx, sparse_space *space, size_t count)
{
    if (count < space->capacity) {
        return true;
    }
    const size_t capacity = count + count / 2 + FIRST_SURVEY;
    small_value *forward = mem_resize(ctx, space->forward, 2 * capacity, sizeof(small_value));
    if (forward != NULL) {
        space->forward = forward;
        space->backward = forward + capacity;
        space->capacity = capacity;
        for (size_t size = 0; size < count; size++) {
            space->backward[capacity - 1 - size] = forward[size];
        }
    }
    return forward != NULL;
}

uint32_t sparse_next(onag_context *ctx, const onag_heap_rules *rules)
{
    heap_table *table = rules->table;
    sparse_space *space = &table->sparse;
    const size_t heap = table->count;
    if (heap >= FIRST_SURVEY && heap >= space->next_survey) {
        survey(ctx, rules);
    }
    if (make_room(ctx, space, heap) &&
        (space->batch_bound != table->bound || heap >= space->batch_start + BATCH)) {
        start_batch(ctx, rules, heap);
    }
    if (failed(ctx)) {
        return 0;
    }
    mark_edges(rules, heap);
    /* Equal halves, which are no move in Grundy's game, may have marked the value 0. */
    const bool lacks_zero = rules->family == HEAP_GRUNDY && !is_split_option(rules, heap, 0);
    size_t searches = 0;
    uint32_t value = lacks_zero ? 0 : next_candidate(table, rules->family == HEAP_GRUNDY);
    for (; !lacks_zero && is_hidden_option(rules, heap, value); searches++) {
        value = next_candidate(table, value + 1);
    }
    if (value > UINT16_MAX) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d on a nim value of an octal game", UINT16_MAX);
    }
    const size_t step = space->sample_size / 64 + 1;
    if (searches > BALANCED_SEARCHES) {
        space->sample_size += step;
    } else if (searches < BALANCED_SEARCHES && space->sample_size >= step) {
        space->sample_size -= step;
    }
    space->forward[heap] = space->backward[space->capacity - 1 - heap] = (small_value)value;
    note_if_rare(ctx, space, heap, value);
    return value;
}

void sparse_free(onag_context *ctx, sparse_space *space)
{
    mem_free(ctx, space->forward);
    mem_free(ctx, space->batch);
    mem_free(ctx, space->rare.items);
    mem_free(ctx, space->varied.items);
}
