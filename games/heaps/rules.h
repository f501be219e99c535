/* The rules of a heap game. Failure is sticky, and none of it is for workers. */
#ifndef GAMES_HEAPS_RULES_H
#define GAMES_HEAPS_RULES_H

#include "games/position/ruleset.h"
#include "games/rulesets/reading.h"

#include <onag/heaps.h>

enum { MAX_PARTS = 3, MAX_TAKE = 1 << 24 };

/* One digit of a code that is not 0. */
typedef struct heap_move {
    uint32_t take;
    uint32_t digit;
} heap_move;

static inline bool may_leave(heap_move move, unsigned parts)
{
    return (move.digit >> parts & 1U) != 0;
}

typedef enum heap_family { HEAP_CODE, HEAP_SUBTRACTION, HEAP_GRUNDY } heap_family;

typedef struct heap_table heap_table;

struct onag_heap_rules {
    object base;
    ruleset play; /* of its positions */
    heap_family family;
    heap_table *table; /* the nim values so far */
    unsigned most_parts;
    /* If `cycle` is not 0, the moves that take `cycle_start` or more recur at that interval. */
    size_t cycle_start;
    size_t cycle;
    size_t recurring; /* how many those are */
    size_t count;
    heap_move moves[]; /* by what they take */
};

/* Rules as they are being read. */
typedef struct heap_draft {
    heap_family family;
    size_t cycle_start;
    size_t cycle;
    heap_move *moves;
    size_t count;
    size_t capacity;
} heap_draft;

/* Ignores a digit of 0. */
void draft_add_move(onag_context *ctx, heap_draft *draft, size_t take, unsigned digit);
void draft_add_amount(onag_context *ctx, heap_draft *draft, size_t amount);

/* Frees the draft. The rules are in the pool, and shared with recent ones that are the same. */
const onag_heap_rules *heap_rules_from(onag_context *ctx, heap_draft *draft);

const onag_heap_rules *grundys_heap_rules(onag_context *ctx);

/* The moves of a heap, by what they take:
 *
 *     for (move_walk walk = {0}; next_move(rules, &walk, heap);) { ... walk.move ... }
 */
typedef struct move_walk {
    heap_move move;
    size_t next;
    size_t shift; /* by whole cycles */
} move_walk;

static inline bool next_move(const onag_heap_rules *rules, move_walk *walk, size_t heap)
{
    if (walk->next == rules->count) {
        if (rules->recurring == 0) {
            return false;
        }
        walk->next -= rules->recurring;
        walk->shift += rules->cycle;
    }
    walk->move = rules->moves[walk->next++];
    walk->move.take += (uint32_t)walk->shift;
    return walk->move.take <= heap;
}

/* The greatest that the smaller part can be, when `rest` counters are split in two. */
static inline size_t last_split(const onag_heap_rules *rules, size_t rest)
{
    return (rest - (rules->family == HEAP_GRUNDY && rest > 0)) / 2;
}

/* code.c. Reading stops at the first character that cannot continue the code. */
const onag_heap_rules *read_code(reader *in);
void write_code(text_buffer *text, const onag_heap_rules *rules);

#endif
