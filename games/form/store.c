#include "games/form/store.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/table.h"

#include <string.h>

typedef struct wanted_record {
    const record_set *set;
    game_span words;
} wanted_record;

static bool has_words(const void *wanted, uint32_t handle)
{
    const wanted_record *record = wanted;
    const game_span held = record_words(record->set, handle);
    if (held.count != record->words.count) {
        return false;
    }
    size_t same = 0;
    while (same < held.count && held.items[same] == record->words.items[same]) {
        same++;
    }
    return same == held.count;
}

uint32_t record_intern(onag_context *ctx, record_set *set, game_span words)
{
    if (failed(ctx)) {
        return 0;
    }
    const size_t bytes = words.count * sizeof *words.items;
    const uint64_t hash = hash_bytes(words.items, bytes);
    const wanted_record wanted = {set, words};
    const uint32_t found = shared_find(&set->index, hash, has_words, &wanted);
    if (found != 0) {
        return found;
    }
    const uint32_t handle =
        arena_alloc(ctx, &set->records, (1 + set->spare_words) * sizeof(uint32_t) + bytes);
    if (handle == 0) {
        return 0;
    }
    uint32_t *record = arena_at(&set->records, handle);
    record[0] = (uint32_t)words.count;
    memcpy(record + 1, words.items, bytes);
    for (size_t i = 0; i < set->spare_words; i++) {
        record_spare_words(set, handle)[i] = 0;
    }
    return shared_insert(ctx, &set->index, hash, handle, has_words, &wanted);
}

static void records_rollback(onag_context *ctx, record_set *set, uint32_t mark)
{
    if (mark == 0) {
        shared_clear(ctx, &set->index);
    } else {
        shared_rollback(ctx, &set->index, mark);
    }
    arena_rollback(ctx, &set->records, mark);
}

static void store_checkpoint(onag_context *ctx, attachment *self)
{
    (void)ctx;
    form_store *store = (form_store *)self;
    store->checkpoint = arena_mark(&store->forms.records);
    shared_checkpoint(&store->forms.index);
    handles_checkpoint(&store->handles);
}

static void store_rollback(onag_context *ctx, attachment *self)
{
    form_store *store = (form_store *)self;
    for (size_t memo = 0; memo < MEMO_COUNT; memo++) {
        shared_clear(ctx, &store->memos[memo]);
    }
    records_rollback(ctx, &store->shapes, 0);
    records_rollback(ctx, &store->forms, store->checkpoint);
    handles_rollback(ctx, &store->handles, store->checkpoint);
}

static void store_destroy(onag_context *ctx, attachment *self)
{
    ((form_store *)self)->checkpoint = 0;
    handles_free(ctx, &((form_store *)self)->handles);
    store_rollback(ctx, self);
    mem_free(ctx, self);
}

bool task_start(onag_context *ctx, form_task *task)
{
    if (ctx->attached[ATTACH_FORMS] == NULL) {
        form_store *store = mem_zeroed(ctx, 1, sizeof *store);
        if (store == NULL) {
            return false;
        }
        store->base = (attachment){store_checkpoint, store_rollback, store_destroy};
        store->forms.spare_words = 1;
        store->handles.latest = &ctx->latest_form_handle;
        handles_checkpoint(&store->handles);
        ctx->attached[ATTACH_FORMS] = &store->base;
    }
    *task = (form_task){
        .ctx = ctx,
        .store = (form_store *)ctx->attached[ATTACH_FORMS],
        .steps_left = MAX_FORM_STEPS,
    };
    return !failed(ctx);
}

bool task_spend(form_task *task, size_t steps)
{
    if (steps > task->steps_left) {
        task_refuse(task, "past the limit of 2^24 steps for unfolding a form: it has too many "
                          "subforms");
        return false;
    }
    task->steps_left -= steps;
    return stack_check(task->ctx);
}

void task_refuse(form_task *task, const char *message)
{
    if (!failed(task->ctx)) {
        task->is_too_large = true;
        fail(task->ctx, ONAG_LIMIT, "%s", message);
    }
}

bool task_recover(form_task *task)
{
    const bool was_too_large = task->is_too_large;
    task->is_too_large = false;
    return was_too_large && recover(task->ctx, ONAG_LIMIT);
}

void task_trim(const form_task *task)
{
    for (size_t memo = 0; memo < MEMO_COUNT; memo++) {
        shared_trim(task->ctx, &task->store->memos[memo]);
    }
    shared_trim(task->ctx, &task->store->forms.index);
    shared_trim(task->ctx, &task->store->shapes.index);
}
