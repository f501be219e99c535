/* States that are a row of heaps of any size: each is a count of words and then those words, least
 * first. They are read by offset: `for (size_t at = 0; at < s.count; at = next_heap(s, at))`. */
#ifndef GAMES_RULESETS_HEAP_ROW_H
#define GAMES_RULESETS_HEAP_ROW_H

#include "games/position/ruleset.h"
#include "games/rulesets/reading.h"

static inline size_t next_heap(state s, size_t at)
{
    return at + 1 + (size_t)s.words[at];
}

void get_heap(mpz_t heap, state s, size_t at);

/* Adds a heap to a row of bare words. */
void append_heap(onag_states *row, const mpz_t heap);

/* Pushes the state with these heaps in place of the one at `at`. */
void push_with_heaps(onag_states *options, state s, size_t at, const mpz_srcptr *heaps,
                     size_t count);

/* Reads sizes up to the end of the board. */
onag_position *read_heap_row(const ruleset *rules, reader *in);

/* Callbacks of a ruleset. */
void split_heap_row(const ruleset *self, onag_states *parts, state s);
void write_heap_row(const ruleset *self, text_buffer *text, state s);
const onag_board *show_heap_row(const ruleset *self, onag_context *ctx, state s);

#endif
