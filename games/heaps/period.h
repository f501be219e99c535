/* Proving that nim values are periodic. */
#ifndef GAMES_HEAPS_PERIOD_H
#define GAMES_HEAPS_PERIOD_H

#include "games/heaps/rules.h"

typedef struct proved_period {
    size_t first;
    size_t length; /* 0 if there is none */
    size_t heaps;  /* how many values the proof needs */
} proved_period;

/* The least period that the first `count` values prove. */
proved_period prove_period(onag_context *ctx, const onag_heap_rules *rules, const uint32_t *values,
                           size_t count);

#endif
