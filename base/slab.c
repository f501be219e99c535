#include "base/slab.h"

#include "base/budget.h"
#include "base/memory.h"

#include <stdlib.h>

/* A member finds its slab by rounding its address down. The gap is for the allocator's own header,
 * so that slabs can lie side by side. */
enum { SLAB_ALIGNMENT = 1 << 15, SLAB_BYTES = SLAB_ALIGNMENT - 16 };

typedef struct slab {
    size_t living;
} slab;

static slab *slab_of(void *member)
{
    return (slab *)(void *)((char *)member - (uintptr_t)member % SLAB_ALIGNMENT);
}

static bool open_slab(onag_context *ctx, slab_cursor *cursor)
{
    void *block = NULL;
    if (!budget_poll(ctx) || !mem_require(ctx, SLAB_ALIGNMENT)) {
        return false;
    }
    if (posix_memalign(&block, SLAB_ALIGNMENT, SLAB_BYTES) != 0) {
        fail(ctx, ONAG_LIMIT, "past the memory limit: the system has no more to give");
        return false;
    }
    mem_charge(ctx, SLAB_ALIGNMENT);
    slab *opened = block;
    opened->living = 0;
    *cursor = (slab_cursor){(char *)(opened + 1), SLAB_BYTES - sizeof *opened};
    return true;
}

void *slab_member_new(onag_context *ctx, slab_cursor *cursor, size_t size)
{
    if (failed(ctx) || (cursor->room < size && !open_slab(ctx, cursor))) {
        return NULL;
    }
    object *member = (void *)cursor->next;
    cursor->next += size;
    cursor->room -= size;
    slab_of(member)->living++;
    *member = (object){.references = 1, .clear = slab_leave};
    return member;
}

void slab_leave(onag_context *ctx, object *member)
{
    slab *home = slab_of(member);
    if (--home->living == 0) {
        mem_refund(ctx, SLAB_ALIGNMENT);
        free(home);
    }
}
