#include "games/position/ruleset.h"

#include "base/memory.h"

bool states_grow(onag_states *states, size_t words)
{
    if (words > MAX_STACK_WORDS - states->used) {
        fail(states->ctx, ONAG_LIMIT, "past the limit of %zu MiB for lists of moves",
             (MAX_STACK_WORDS * sizeof(word)) >> 20U);
        return false;
    }
    return mem_reserve(states->ctx, &states->words, &states->capacity, states->used + words,
                       sizeof(word));
}

void states_free(onag_states *states)
{
    mem_free(states->ctx, states->words);
    *states = (onag_states){.ctx = states->ctx};
}

void states_keep_least(onag_states *states, size_t at)
{
    if (at < states->used && states_next(states, at) < states->used) {
        word *first = states->words + at;
        const size_t length = states_next(states, at) - at;
        size_t i = 1;
        while (i < length && first[i] == first[length + i]) {
            i++;
        }
        if (i < length && first[length + i] < first[i]) {
            state_copy(first, (state){first + length, length});
        }
        states->used = at + length;
    }
}

size_t states_first_like(const onag_states *states, hash_table *seen, size_t at)
{
    const state s = states_at(states, at);
    const uint64_t hash = state_hash(s);
    uint64_t earlier = 0;
    for (size_t cursor = 0; table_next(seen, hash, &cursor, &earlier);) {
        if (state_equals(states_at(states, (size_t)earlier), s)) {
            return (size_t)earlier;
        }
    }
    table_add(states->ctx, seen, hash, at);
    return at;
}
