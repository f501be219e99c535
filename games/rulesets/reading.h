/* Reading the boards that are lists: heaps, edges and arcs. */
#ifndef GAMES_RULESETS_READING_H
#define GAMES_RULESETS_READING_H

#include "games/short/game.h"

#include <onag/board.h>

/* A colour is the sum of 1 << player over those who may use the edge. */
static inline bool colour_allows(onag_colour c, onag_player player)
{
    return (c & (1U << player)) != 0;
}

static inline char colour_letter(onag_colour c)
{
    return "?BRG"[c];
}

typedef struct reader {
    onag_context *ctx;
    const char *ruleset;
    const char *start;
    const char *at;
} reader;

/* Skips spaces and commas, and says whether there is more to read with no failure pending. */
bool reader_has_more(reader *in);

/* These fail, naming the place, unless the text continues as they expect. */
void reader_expect(reader *in, char symbol, const char *expected);
onag_colour reader_colour(reader *in);
void reader_end_item(const reader *in);

/* Fails with "RULESET: row R, column C: expected EXPECTED, found ...". */
void reader_refuse(const reader *in, const char *expected);

/* The same for a place that the caller has counted, from 1. */
void refuse_symbol(const reader *in, size_t row, size_t column, const char *expected);

#endif
