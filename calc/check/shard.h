/* Sharing out the cases of a check, so that each shard is a run of them and the shards are in
 * order.
 *
 * The cases are the leaves of a tree, with a level for each variable. A node's shards are divided
 * evenly among its children, or its children among its shards, so no list need be known before it
 * is reached. Stored runs rely on this division: it must never change. */
#ifndef CALC_CHECK_SHARD_H
#define CALC_CHECK_SHARD_H

#include "calc/eval/call.h"

/* One of the shards that meet at a node, counted from 0. A leaf belongs to the first of them. */
typedef struct shard {
    uint64_t index;
    uint64_t count;
} shard;

#define ONLY_SHARD ((shard){0, 1})

/* The items of a list that a shard reaches, and which shard it is within each. */
typedef struct share {
    size_t first;
    size_t count;
    shard within;
} share;

share share_of(shard part, size_t item_count);

value call_check_shard(const call *call);
value call_check_size(const call *call);

#endif
