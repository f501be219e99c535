#include "games/search/transposition.h"

#include "base/memory.h"

enum { ROOM_UNITS = 512 };

struct transposition_table {
    transposition_table *next;
    const ruleset *rules;
    bool has_grown; /* since the checkpoint */
    shared_table index;
    arena records;
    void *notes;
};

typedef struct table_store {
    attachment base;
    transposition_table *first;
} table_store;

static void drop_table(onag_context *ctx, transposition_table **link)
{
    transposition_table *table = *link;
    *link = table->next;
    shared_clear(ctx, &table->index);
    arena_rollback(ctx, &table->records, 0);
    mem_free(ctx, table->notes);
    object_release(ctx, table->rules->owner);
    mem_free(ctx, table);
}

static void checkpoint_store(onag_context *ctx, attachment *self)
{
    (void)ctx;
    for (transposition_table *t = ((table_store *)self)->first; t != NULL; t = t->next) {
        t->has_grown = false;
    }
}

static void roll_back_store(onag_context *ctx, attachment *self)
{
    for (transposition_table **link = &((table_store *)self)->first; *link != NULL;) {
        if ((*link)->has_grown) {
            drop_table(ctx, link);
        } else {
            link = &(*link)->next;
        }
    }
}

static void destroy_store(onag_context *ctx, attachment *self)
{
    table_store *store = (table_store *)self;
    while (store->first != NULL) {
        drop_table(ctx, &store->first);
    }
    mem_free(ctx, store);
}

transposition_table *table_of(onag_context *ctx, const ruleset *rules)
{
    table_store *store = (table_store *)ctx->attached[ATTACH_SEARCH];
    if (store == NULL) {
        store = mem_zeroed(ctx, 1, sizeof *store);
        if (store == NULL) {
            return NULL;
        }
        store->base = (attachment){checkpoint_store, roll_back_store, destroy_store};
        ctx->attached[ATTACH_SEARCH] = &store->base;
    }
    for (transposition_table **link = &store->first; *link != NULL;) {
        const object *owner = (*link)->rules->owner;
        if ((*link)->rules == rules) {
            return *link;
        }
        /* Of the rulesets made for one position, only the latest keeps its table. */
        if (owner != NULL && rules->owner != NULL) {
            drop_table(ctx, link);
        } else {
            link = &(*link)->next;
        }
    }
    transposition_table *table = mem_zeroed(ctx, 1, sizeof *table);
    if (table != NULL) {
        object_retain(rules->owner);
        table->rules = rules;
        table->has_grown = true;
        table->next = store->first;
        store->first = table;
    }
    return table;
}

table_user table_open(onag_context *ctx, transposition_table *table)
{
    return (table_user){.ctx = ctx, .index = &table->index, .records = &table->records};
}

void **table_notes(transposition_table *table)
{
    return &table->notes;
}

void table_close(onag_context *ctx, transposition_table *table)
{
    table->has_grown = true;
    shared_trim(ctx, &table->index);
}

/* The room doubles from one record up, so that a short search wastes little of it. */
static uint32_t new_record(table_user *user, size_t bytes)
{
    const uint32_t units = (uint32_t)((bytes + ARENA_UNIT - 1) / ARENA_UNIT);
    if (units > user->end - user->next) {
        const uint32_t room =
            units + (user->taken < ROOM_UNITS ? (uint32_t)user->taken : ROOM_UNITS);
        user->next = arena_alloc(user->ctx, user->records, (size_t)room * ARENA_UNIT);
        user->end = user->next != 0 ? user->next + room : 0;
        if (user->next == 0) {
            return 0;
        }
    }
    user->taken += units;
    user->next += units;
    return user->next - units;
}

typedef struct wanted_state {
    const arena *records;
    state state;
} wanted_state;

static inline bool holds_state(const void *description, uint32_t handle)
{
    const wanted_state *wanted = description;
    const part *p = arena_at(wanted->records, handle);
    return state_equals(part_state(p), wanted->state);
}

static uint32_t new_part(table_user *user, state s, uint16_t weight)
{
    const uint32_t handle = new_record(user, sizeof(part) + s.count * sizeof(word));
    if (handle != 0) {
        part *p = arena_at(user->records, handle);
        *p = (part){.weight = weight, .count = (uint32_t)s.count};
        state_copy(p->words, s);
    }
    return handle;
}

part *table_part(table_user *user, state s, uint16_t weight)
{
    shared_table *index = user->index;
    const wanted_state wanted = {user->records, s};
    const uint64_t hash = state_hash(s);
    uint32_t handle = shared_find(index, hash, holds_state, &wanted);
    if (handle == 0) {
        handle =
            shared_insert(user->ctx, index, hash, new_part(user, s, weight), holds_state, &wanted);
    }
    return handle != 0 ? arena_at(user->records, handle) : NULL;
}

part *table_find(const table_user *user, state s)
{
    const wanted_state wanted = {user->records, s};
    const uint32_t handle = shared_find(user->index, state_hash(s), holds_state, &wanted);
    return handle != 0 ? arena_at(user->records, handle) : NULL;
}

void table_add_fact(table_user *user, part *p, fact f)
{
    const uint32_t handle = new_record(user, sizeof f);
    if (handle != 0) {
        fact *record = arena_at(user->records, handle);
        *record = f;
        record->earlier = atomic_load_explicit(&p->facts, memory_order_relaxed);
        while (!atomic_compare_exchange_weak(&p->facts, &record->earlier, handle)) {
        }
    }
}
