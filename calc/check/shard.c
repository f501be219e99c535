#include "calc/check/shard.h"

#include "calc/check/check.h"

/* Times the length of any list, it fits in 64 bits. */
enum { MAX_SHARDS = 1 << 30 };

share share_of(shard part, size_t item_count)
{
    const uint64_t items = item_count;
    const uint64_t first = part.index * items / part.count;
    if (items >= part.count || items == 0) {
        return (share){first, (part.index + 1) * items / part.count - first, ONLY_SHARD};
    }
    const uint64_t start = (first * part.count + items - 1) / items;
    const uint64_t end = ((first + 1) * part.count + items - 1) / items;
    return (share){first, 1, {part.index - start, end - start}};
}

/* The call of check that is written as the first argument. */
static call check_within(const call *outer)
{
    const node *tree = outer->tree->children[0];
    const builtin *function = tree->kind == NODE_CALL ? tree->name->builtin : NULL;
    if (function == NULL || function->function != call_check ||
        tree->count < (size_t)function->least || tree->count > (size_t)function->most) {
        fail_at(outer->ev, tree, ONAG_SYNTAX,
                "%s needs a check written out: check(CLAIM, LIST) or check(CLAIM for x in LIST)",
                outer->builtin->name);
    }
    return (call){outer->ev, outer->ctx, function, tree->count, NULL, tree};
}

static size_t read_count(const call *call, size_t index, size_t most, const char *meaning)
{
    const node *tree = call->tree->children[index];
    const size_t count = to_count(call->ctx, evaluate_in(call->ev, &plain_mode, tree));
    if (count < 1 || count > most) {
        fail(call->ctx, ONAG_DOMAIN, "the %s must be from 1 to %zu", meaning, most);
    }
    locate(call->ev, tree->at);
    return count;
}

value call_check_shard(const call *call)
{
    const struct call check = check_within(call);
    const size_t count = read_count(call, 2, MAX_SHARDS, "number of shards");
    const size_t place = read_count(call, 1, count, "shard");
    return failed(call->ctx) ? NO_VALUE : try_shard(&check, (shard){place - 1, count});
}

value call_check_size(const call *call)
{
    const struct call check = check_within(call);
    return failed(call->ctx) ? NO_VALUE : measure_check(&check);
}
