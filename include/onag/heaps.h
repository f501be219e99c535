/* Heap games: a move takes counters from one heap, and may split what is left. */
#ifndef ONAG_HEAPS_H
#define ONAG_HEAPS_H

#include <onag/position.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Reference-counted. The rules keep the nim values that have been found, and the context keeps the
 * latest few rules. Computing values reports progress in "heaps". */
typedef struct onag_heap_rules onag_heap_rules;

/* An octal or hexadecimal code such as "0.77", "4.3" or "0.3F", or "grundy" for Grundy's game. Bit
 * j of the kth digit after the point lets a move take k counters and leave j heaps. Digits in
 * brackets repeat for ever, so "0.[3]" is Nim. After ONAG_SYNTAX, `fault` has the offset of the
 * byte that is wrong. */
ONAG_API ONAG_CHECKED onag_status onag_heap_rules_from_code(onag_context *ctx,
                                                            onag_heap_rules **out,
                                                            size_t *fault /* or NULL */,
                                                            const char *code);

/* The subtraction game in which a move takes one of these amounts. ONAG_DOMAIN for 0. */
ONAG_API ONAG_CHECKED onag_status onag_heap_rules_from_amounts(onag_context *ctx,
                                                               onag_heap_rules **out,
                                                               const size_t *amounts, size_t count);

ONAG_API onag_heap_rules *onag_heap_rules_retain(const onag_heap_rules *rules);
ONAG_API void onag_heap_rules_release(onag_context *ctx, const onag_heap_rules *rules);

/* Fills an array with the nim values of the heaps from 0 to count - 1. */
ONAG_API ONAG_CHECKED onag_status onag_heap_values(onag_context *ctx, uint32_t *out,
                                                   const onag_heap_rules *rules, size_t count);

/* From the heap `first` on, the nim values repeat every `length` heaps. Both are least. */
typedef struct onag_heap_period {
    size_t first;
    size_t length;
} onag_heap_period;

/* A period that the heaps up to `most` prove, or ONAG_UNDECIDED. If `most` is SIZE_MAX, the search
 * ends after a fixed amount of work, which takes some seconds. */
ONAG_API ONAG_CHECKED onag_status onag_heap_find_period(onag_context *ctx, onag_heap_period *out,
                                                        const onag_heap_rules *rules, size_t most);

/* Heaps of any size, side by side. The value of one that is too large to reach comes from the
 * period, and is ONAG_UNDECIDED if none is found. onag_position_from_board reads the same as
 * "octal" with "0.77: 3, 4", "subtraction" with "1, 3, 4: 12", and "grundys_game" with "7, 2". */
ONAG_API ONAG_CHECKED onag_status onag_position_from_heaps(onag_context *ctx, onag_position **out,
                                                           const onag_heap_rules *rules,
                                                           const mpz_srcptr *heaps, size_t count);

#ifdef __cplusplus
}
#endif

#endif
