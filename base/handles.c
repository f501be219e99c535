#include "base/handles.h"

#include "base/memory.h"

enum { FIRST_CAPACITY = 64 };

static handle_slot *slot_of(const handle_table *table, size_t handle)
{
    return &table->slots[handle & (table->capacity - 1)];
}

/* Handles that have slots of their own keep them in any larger table. */
static bool move_to_capacity(onag_context *ctx, handle_table *table, size_t capacity)
{
    handle_slot *slots = mem_zeroed(ctx, capacity, sizeof *slots);
    if (slots == NULL) {
        return false;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].handle != 0) {
            slots[table->slots[i].handle & (capacity - 1)] = table->slots[i];
        }
    }
    mem_free(ctx, table->slots);
    table->slots = slots;
    table->capacity = capacity;
    return true;
}

uint32_t handle_issue(onag_context *ctx, handle_table *table, uint32_t record)
{
    const bool is_crowded = table->count >= table->capacity / 4 * 3;
    const size_t larger = table->capacity != 0 ? 2 * table->capacity : FIRST_CAPACITY;
    if (failed(ctx) || (is_crowded && !move_to_capacity(ctx, table, larger))) {
        return 0;
    }
    uint32_t handle = *table->latest;
    do {
        handle = (handle + 1) & MAX_HANDLE;
    } while (handle == 0 || slot_of(table, handle)->handle != 0);
    *slot_of(table, handle) = (handle_slot){handle, record};
    table->count++;
    *table->latest = handle;
    return handle;
}

void handles_checkpoint(handle_table *table)
{
    table->latest_at_checkpoint = *table->latest;
    table->capacity_at_checkpoint = table->capacity;
}

/* Folds the upper half of the slots onto the lower, unless two handles would meet. */
static bool halve(handle_table *table)
{
    const size_t half = table->capacity / 2;
    handle_slot *slots = table->slots;
    for (size_t i = 0; i < half; i++) {
        if (slots[i].handle != 0 && slots[half + i].handle != 0) {
            return false;
        }
    }
    for (size_t i = 0; i < half; i++) {
        slots[i] = slots[i].handle != 0 ? slots[i] : slots[half + i];
    }
    table->capacity = half;
    return true;
}

/* Gives back what the table grew by. It stays at most half full, so as not to grow again soon. */
static void shrink(onag_context *ctx, handle_table *table)
{
    const size_t before = table->capacity;
    bool has_halved = true;
    while (has_halved && table->capacity > table->capacity_at_checkpoint &&
           table->capacity > FIRST_CAPACITY && table->count <= table->capacity / 4) {
        has_halved = halve(table);
    }
    if (table->capacity < before && !failed(ctx) &&
        !move_to_capacity(ctx, table, table->capacity)) {
        recover(ctx, ONAG_LIMIT);
    }
}

void handles_rollback(onag_context *ctx, handle_table *table, uint32_t mark)
{
    const size_t counted = (*table->latest - table->latest_at_checkpoint) & MAX_HANDLE;
    for (size_t i = 1; i <= counted && i <= table->capacity; i++) {
        handle_slot *slot = slot_of(table, table->latest_at_checkpoint + i);
        if (slot->handle != 0 && slot->record >= mark) {
            *slot = (handle_slot){0};
            table->count--;
        }
    }
    shrink(ctx, table);
    handles_checkpoint(table);
}

void handles_free(onag_context *ctx, handle_table *table)
{
    mem_free(ctx, table->slots);
    *table = (handle_table){.latest = table->latest};
}
