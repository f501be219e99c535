#include "base/sort.h"

#include "base/budget.h"
#include "base/memory.h"

#include <string.h>

typedef struct sorter {
    onag_context *ctx;
    size_t size;
    compare_fn *compare;
    char *spare;
} sorter;

static void merge_sort(const sorter *job, char *items, size_t count)
{
    if (count < 2 || !budget_poll(job->ctx)) {
        return;
    }
    const size_t size = job->size;
    char *right = items + count / 2 * size;
    const char *const end = items + count * size;
    merge_sort(job, items, count / 2);
    merge_sort(job, right, count - count / 2);
    if (failed(job->ctx) || job->compare(job->ctx, right - size, right) <= 0) {
        return;
    }
    const char *left = memcpy(job->spare, items, count / 2 * size);
    const char *const left_end = left + count / 2 * size;
    for (; left < left_end; items += size) {
        if (right < end && !failed(job->ctx) && job->compare(job->ctx, left, right) > 0) {
            memcpy(items, right, size);
            right += size;
        } else {
            memcpy(items, left, size);
            left += size;
        }
    }
}

bool sort_items(onag_context *ctx, void *items, size_t count, size_t size, compare_fn *compare)
{
    if (count > 1) {
        const sorter job = {ctx, size, compare, mem_alloc(ctx, count / 2, size)};
        if (job.spare != NULL) {
            merge_sort(&job, items, count);
        }
        mem_free(ctx, job.spare);
    }
    return !failed(ctx);
}
