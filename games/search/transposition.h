/* The transposition table of one ruleset: each part that a search has met, and what is known of it.
 * Workers read without locking. A table lasts from one search to the next. */
#ifndef GAMES_SEARCH_TRANSPOSITION_H
#define GAMES_SEARCH_TRANSPOSITION_H

#include "games/position/ruleset.h"

#include "base/arena.h"
#include "base/shared_table.h"

typedef struct part {
    _Atomic game_id value;     /* NO_GAME until it is known */
    _Atomic uint32_t facts;    /* the latest */
    _Atomic uint16_t visitors; /* the calls that are at work on it */
    uint16_t weight;
    uint32_t count;
    word words[];
} part;

static inline state part_state(const part *p)
{
    return (state){p->words, p->count};
}

/* Whether `player`, going second, wins the sum of a part and the game `beside`. */
typedef struct fact {
    game_id beside;
    uint32_t earlier;
    uint8_t player;
    bool is_won;
} fact;

typedef struct transposition_table transposition_table;

/* A worker's way into a table, with its own room for new records. */
typedef struct table_user {
    onag_context *ctx;
    shared_table *index;
    arena *records;
    uint32_t next;
    uint32_t end;
    size_t taken;
} table_user;

/* The context's table for a ruleset, or NULL after a failure. Not for workers. */
transposition_table *table_of(onag_context *ctx, const ruleset *rules);

table_user table_open(onag_context *ctx, transposition_table *table);

/* Where the ruleset's `find_winner` keeps its notes. */
void **table_notes(transposition_table *table);

/* Ends a search that has learnt something, which a rollback must then forget. */
void table_close(onag_context *ctx, transposition_table *table);

/* The record of a state, which is added if it is new; NULL after a failure. */
part *table_part(table_user *user, state s, uint16_t weight);

/* The same, but NULL if it is new. */
part *table_find(const table_user *user, state s);

static inline void table_prefetch(const table_user *user, state s)
{
    shared_prefetch(user->index, state_hash(s));
}

void table_add_fact(table_user *user, part *p, fact f);

static inline const fact *table_fact(const table_user *user, uint32_t handle)
{
    return handle != 0 ? arena_at(user->records, handle) : NULL;
}

#endif
