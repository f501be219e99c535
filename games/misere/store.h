/* Where misère canonical forms are kept, each once. Failure is sticky: a function then returns
 * NO_MISERE, and all accept it. Not for workers. */
#ifndef GAMES_MISERE_STORE_H
#define GAMES_MISERE_STORE_H

#include "base/handles.h"
#include "base/table.h"
#include "games/short/game.h"

#include <onag/misere.h>

/* Greater than those of its options. Lists of them are a game_vector or a game_span. */
typedef uint32_t misere_id;

/* The record of NO_MISERE has no options. */
enum { NO_MISERE = 0, MAX_MISERE_BIRTHDAY = UINT16_MAX };

typedef struct misere_record {
    uint32_t options_end; /* they start where those of the record before end */
    misere_id next;       /* in its bucket */
    uint32_t handle;      /* 0 until a caller needs one */
    uint16_t birthday;
    uint16_t grundy;
    uint16_t misere_grundy;
    bool is_heap;
} misere_record;

typedef struct misere_store {
    attachment base;
    onag_context *ctx;
    misere_record *records;
    size_t count;
    size_t capacity;
    size_t count_at_checkpoint;
    misere_id *options;
    size_t options_capacity;
    misere_id *buckets;
    size_t bucket_count; /* a power of two */
    uint8_t *marks;      /* room to find a mex in */
    size_t marks_capacity;
    hash_table sums;
    handle_table handles;
} misere_store;

/* NULL after a failure. */
misere_store *misere_store_of(onag_context *ctx);

/* By misere_order. They are valid until the next game is made. */
static inline game_span misere_options(const misere_store *store, misere_id g)
{
    const uint32_t start = store->records[g - (g != NO_MISERE)].options_end;
    return (game_span){store->options + start, store->records[g].options_end - start};
}

/* The game with just these options, which are a canonical form's, in order, and not in the store's
 * own array. */
misere_id misere_intern(misere_store *store, game_span options);

/* Makes room for so many more games, with so many options in all. */
bool misere_reserve(misere_store *store, size_t games, size_t options);

/* From a public handle, and to one. The first accepts a NULL store. */
misere_id checked_misere(const misere_store *store, onag_misere g);
onag_misere public_misere(misere_store *store, misere_id g);

/* How a public function with an output `onag_misere *out` ends. */
onag_status finish_misere(onag_context *ctx, onag_misere *out, misere_id result);

#endif
