#include "games/heaps/values.h"

#include "base/budget.h"
#include "base/memory.h"

enum {
    MAX_HEAPS = 1 << 28,
    /* The usual search for a period ends with these heaps, or with USUAL_WORK. */
    USUAL_HEAPS = 1 << 25,
    WORK_PER_POLL = 1 << 16,
    WORK_PER_HEAP = 16
};

#define USUAL_WORK (UINT64_C(1) << 33U)

/* ---- One heap more ---- */

static bool make_room(onag_context *ctx, heap_table *table)
{
    if (table->count == 0 || table->values[table->count - 1] >= table->bound) {
        const size_t bound = table->bound != 0 ? 2 * table->bound : 1;
        uint8_t *is_option = mem_resize(ctx, table->is_option, bound + 1, 1);
        if (is_option == NULL) {
            return false;
        }
        table->is_option = is_option;
        table->bound = bound;
    }
    return table->count < table->capacity ||
           mem_reserve(ctx, (void *)&table->values, &table->capacity, table->count + 1,
                       sizeof *table->values);
}

static void mark_unsplit_options(const onag_heap_rules *rules, size_t heap)
{
    heap_table *table = rules->table;
    memset(table->is_option, 0, table->bound + 1);
    for (move_walk walk = {0}; next_move(rules, &walk, heap); table->work++) {
        const size_t rest = heap - walk.move.take;
        if (may_leave(walk.move, rest != 0)) {
            table->is_option[table->values[rest]] = 1;
        }
    }
}

static void add_heap(onag_context *ctx, const onag_heap_rules *rules)
{
    heap_table *table = rules->table;
    if (!make_room(ctx, table)) {
        return;
    }
    mark_unsplit_options(rules, table->count);
    const bool is_octal = rules->most_parts == 2 && rules->cycle == 0;
    const uint32_t value = rules->most_parts == 1 ? next_unmarked(table, 0)
                           : is_octal             ? sparse_next(ctx, rules)
                                                  : dense_next(ctx, rules);
    if (!failed(ctx)) {
        table->values[table->count++] = value;
        table->work += WORK_PER_HEAP;
    }
    if (table->usual_reach == 0 && (table->work >= USUAL_WORK || table->count == USUAL_HEAPS)) {
        table->usual_reach = table->count;
    }
}

static void look_for_period(onag_context *ctx, const onag_heap_rules *rules)
{
    heap_table *table = rules->table;
    if (table->period.length == 0) {
        table->period = prove_period(ctx, rules, table->values, table->count);
        table->next_proof = table->count + table->count / 4 + 1;
    }
}

/* ---- Many heaps ---- */

static bool is_short_of(const heap_table *table, size_t count)
{
    const size_t goal = count == SIZE_MAX && table->usual_reach != 0 ? table->usual_reach : count;
    return table->count < goal && table->period.length == 0;
}

/* Until the table has this many values, or a period. SIZE_MAX is for the usual search. */
static bool extend(onag_context *ctx, const onag_heap_rules *rules, size_t count)
{
    heap_table *table = rules->table;
    if (!is_short_of(table, count)) {
        return !failed(ctx);
    }
    progress_start(ctx, "heaps", count != SIZE_MAX ? count : 0);
    for (size_t reported = 0; is_short_of(table, count) && budget_poll(ctx);) {
        progress_advance(ctx, table->count - reported);
        reported = table->count;
        const uint64_t pause = table->work + WORK_PER_POLL;
        while (table->work < pause && is_short_of(table, count) && !failed(ctx)) {
            add_heap(ctx, rules);
            if (table->count >= table->next_proof) {
                look_for_period(ctx, rules);
            }
        }
        if (table->count > MAX_HEAPS) {
            fail(ctx, ONAG_LIMIT, "past the limit of %d heaps with no period", MAX_HEAPS);
        }
    }
    progress_start(ctx, NULL, 0);
    return !failed(ctx);
}

/* Whether the first `count` values prove a period, whatever more the table happens to hold. */
static bool find_period(onag_context *ctx, const onag_heap_rules *rules, size_t count)
{
    const heap_table *table = rules->table;
    if (rules->cycle != 0) {
        fail(ctx, ONAG_UNDECIDED, "no theorem proves a period of a code that has no end");
    } else if (extend(ctx, rules, count)) {
        look_for_period(ctx, rules);
        if (table->period.length == 0 || table->period.heaps > count) {
            fail(ctx, ONAG_UNDECIDED, "the heaps up to %zu prove no period of the nim values",
                 (count < table->count ? count : table->count) - 1);
        }
    }
    return !failed(ctx);
}

static uint32_t periodic_value(const heap_table *table, size_t remainder)
{
    const size_t first = table->period.first;
    const size_t length = table->period.length;
    return table->values[first + (remainder + length - first % length) % length];
}

static uint32_t known_value(const heap_table *table, size_t heap)
{
    return heap < table->count ? table->values[heap]
                               : periodic_value(table, heap % table->period.length);
}

uint32_t heap_value(onag_context *ctx, const onag_heap_rules *rules, const mpz_t heap)
{
    const heap_table *table = rules->table;
    if (mpz_cmp_ui(heap, MAX_HEAPS) < 0) {
        return extend(ctx, rules, mpz_get_ui(heap) + 1) ? known_value(table, mpz_get_ui(heap)) : 0;
    }
    return find_period(ctx, rules, SIZE_MAX)
               ? periodic_value(table, mpz_fdiv_ui(heap, table->period.length))
               : 0;
}

void heap_table_free(onag_context *ctx, heap_table *table)
{
    if (table != NULL) {
        sparse_free(ctx, &table->sparse);
        dense_free(ctx, &table->dense);
        mem_free(ctx, table->values);
        mem_free(ctx, table->is_option);
        mem_free(ctx, table);
    }
}

/* ---- Public functions ---- */

onag_status onag_heap_values(onag_context *ctx, uint32_t *out, const onag_heap_rules *rules,
                             size_t count)
{
    RETURN_IF_NULL(ctx, the_array(out, count), rules);
    if (extend(ctx, rules, count)) {
        for (size_t heap = 0; heap < count; heap++) {
            out[heap] = known_value(rules->table, heap);
        }
    }
    return finish(ctx);
}

onag_status onag_heap_find_period(onag_context *ctx, onag_heap_period *out,
                                  const onag_heap_rules *rules, size_t most)
{
    RETURN_IF_NULL(ctx, out, rules);
    if (find_period(ctx, rules, most < SIZE_MAX ? most + 1 : most)) {
        *out = (onag_heap_period){rules->table->period.first, rules->table->period.length};
    }
    return finish(ctx);
}
