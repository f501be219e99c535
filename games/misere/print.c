/* A misère form is written as the call that makes it: a heap as its size, and any other game as the
 * list of its options. */
#include "games/misere/store.h"

#include "base/budget.h"
#include "base/writer.h"

/* In bytes. A longer form is shown as its exact text, which names the parts that recur; if that is
 * too long as well, it is cut short. */
enum { LONGEST_IN_FULL = 1 << 12, LONGEST_SHOWN = 1 << 17 };

typedef struct part {
    const misere_store *store;
    misere_id g;
    size_t end; /* of the room in the text */
} part;

static onag_precedence write_bare(writer *out, const void *value);

static const part_type misere_part = {.write = write_bare, .mode = "misere("};

static onag_precedence write_bare(writer *out, const void *value)
{
    const part *self = value;
    if (self->store->records[self->g].is_heap) {
        text_printf(out->text, "%u", (unsigned)self->store->records[self->g].grundy);
        return ONAG_BINDS_AS_NUMERAL;
    }
    const game_span options = misere_options(self->store, self->g);
    write_spelled(out, "[", "[", "\\{");
    for (size_t i = 0; i < options.count && !failed(out->text->ctx); i++) {
        write_plain(out, i > 0 ? ", " : "");
        if (write_mark(out) > self->end) {
            write_spelled(out, "...", "…", "\\ldots");
            out->is_abbreviated = true;
            break;
        }
        const part option = {self->store, options.items[i], self->end};
        write_part(out, &misere_part, option.g, &option);
    }
    write_spelled(out, "]", "]", "\\}");
    return ONAG_BINDS_AS_BRACES;
}

/* Counts down the room for the options of each distinct follower. */
static void measure(const misere_store *store, hash_table *seen, size_t *room, misere_id g)
{
    enum { BYTES_PER_OPTION = 8 };
    if (store->records[g].is_heap || table_get(seen, g, &(uint64_t){0}) ||
        !stack_check(store->ctx)) {
        return;
    }
    table_add(store->ctx, seen, g, 0);
    const game_span options = misere_options(store, g);
    for (size_t i = 0; i<options.count && * room> 0; i++) {
        *room -= BYTES_PER_OPTION;
        measure(store, seen, room, options.items[i]);
    }
}

static bool can_show_exactly(const misere_store *store, misere_id g)
{
    hash_table seen = {0};
    size_t room = LONGEST_SHOWN;
    measure(store, &seen, &room, g);
    table_clear(store->ctx, &seen);
    return room > 0;
}

static onag_precedence write_misere(writer *out, const void *handle)
{
    const misere_store *store = misere_store_of(out->text->ctx);
    const misere_id g = checked_misere(store, *(const onag_misere *)handle);
    if (g == NO_MISERE) {
        return ONAG_BINDS_AS_NAME;
    }
    if (out->is_exact) {
        return write_part(out, &misere_part, g, &(part){store, g, SIZE_MAX});
    }
    const size_t mark = write_mark(out);
    write_spelled(out, "misere(", "misere(", "\\operatorname{misere}(");
    write_part(out, &misere_part, g, &(part){store, g, mark + LONGEST_IN_FULL});
    write_plain(out, ")");
    if (out->is_abbreviated && out->notation != ONAG_LATEX && can_show_exactly(store, g)) {
        text_truncate(out->text, mark);
        out->is_abbreviated = false;
        return write_misere(&(writer){.text = out->text, .is_exact = true}, handle);
    }
    return ONAG_BINDS_AS_NAME;
}

onag_status onag_misere_to_string(onag_context *ctx, char **out, onag_misere g,
                                  onag_notation notation)
{
    RETURN_IF_NULL(ctx, out);
    return finish_string(ctx, out, write_misere, &g, notation);
}

onag_status onag_misere_write(onag_context *ctx, onag_text *out, onag_misere g,
                              onag_notation notation)
{
    RETURN_IF_NULL(ctx, out);
    return finish_written(ctx, out, write_misere, &g, notation);
}

onag_status onag_misere_exact_text(onag_context *ctx, char **out, onag_misere g)
{
    RETURN_IF_NULL(ctx, out);
    return finish_exact(ctx, out, write_misere, &g);
}
