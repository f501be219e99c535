/* The handles that callers hold for the records of an arena.
 *
 * A rollback lets new records take the places of freed ones. Handles are counted off instead, on
 * first use, so that of a freed record names nothing until the count has gone round 2^31.
 * Not for workers. */
#ifndef BASE_HANDLES_H
#define BASE_HANDLES_H

#include "base/context.h"

typedef struct handle_slot {
    uint32_t handle; /* 0 in a free slot */
    uint32_t record;
} handle_slot;

/* A handle's low bits are its slot: the count passes over those whose slots are taken.
 * Empty when zeroed, but for `latest`. */
typedef struct handle_table {
    uint32_t *latest; /* the count, which must outlast the table if handles do */
    uint32_t latest_at_checkpoint;
    handle_slot *slots;
    size_t capacity;
    size_t capacity_at_checkpoint;
    size_t count;
} handle_table;

enum { MAX_HANDLE = INT32_MAX };

/* A new handle, or 0 after a failure. */
uint32_t handle_issue(onag_context *ctx, handle_table *table, uint32_t record);

/* 0 if the handle names no record. */
static inline uint32_t handle_record(const handle_table *table, uint32_t handle)
{
    if (table->capacity == 0) {
        return 0;
    }
    const handle_slot slot = table->slots[handle & (table->capacity - 1)];
    return slot.handle == handle ? slot.record : 0;
}

void handles_checkpoint(handle_table *table);

/* Withdraws the handles of the records from `mark` on, all made since the checkpoint. */
void handles_rollback(onag_context *ctx, handle_table *table, uint32_t mark);

void handles_free(onag_context *ctx, handle_table *table);

#endif
