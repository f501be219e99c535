#include "base/writer.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/object.h"
#include "base/table.h"

#include <string.h>

enum {
    LONGEST_UNNAMED_PART = 200, /* bytes */
    MAX_LEVELS = 5000,          /* of names that use names; the language reads no more */
};

onag_precedence write_rational(const writer *out, const fmpq_t q)
{
    text_rational(out->text, q, out->notation);
    if (fmpq_sgn(q) < 0) {
        return ONAG_BINDS_AS_SUM;
    }
    return fmpz_is_one(fmpq_denref(q)) ? ONAG_BINDS_AS_NUMERAL : ONAG_BINDS_AS_FRACTION;
}

void write_around(const writer *out, size_t mark, const char *before, const char *after)
{
    text_buffer *text = out->text;
    const size_t width = strlen(before);
    if (text_room(text, width) != NULL) {
        memmove(text->bytes + mark + width, text->bytes + mark, text->length - mark + 1);
        memcpy(text->bytes + mark, before, width); // NOLINT(bugprone-not-null-terminated-result)
        text->length += width;
    }
    text_append(text, after);
}

onag_precedence bracket_below(const writer *out, size_t mark, onag_precedence written,
                              onag_precedence needed)
{
    if (written >= needed) {
        return written;
    }
    write_around(out, mark, "(", ")");
    return ONAG_BINDS_AS_NAME;
}

const char *write_take(const writer *out, size_t mark)
{
    const size_t length = write_mark(out) - mark;
    char *copy = pool_array(out->text->ctx, length + 1, 1);
    if (copy != NULL) {
        memcpy(copy, text_string(out->text) + mark, length);
    }
    text_truncate(out->text, mark);
    return copy != NULL ? copy : "";
}

/* ---- Sharing ---- */

/* The parts of a level use only the names of lower levels. Level k is the list `sk`. */
typedef struct level {
    text_buffer items;
    size_t count;
} level;

typedef struct named_part {
    const part_type *type;
    const void *object; /* retained; NULL if the key identifies the part */
    size_t level;       /* both counted from 1 */
    size_t place;
} named_part;

typedef struct sharing {
    hash_table index; /* from keys into `names` */
    named_part *names;
    size_t name_count;
    size_t name_capacity;
    level *levels;
    size_t level_count;
    size_t level_capacity;
    size_t highest_used; /* the highest level that the part being written refers to */
} sharing;

static const named_part *find_name(const writer *out, const part_type *type, uint64_t key,
                                   const void *part)
{
    uint64_t found = 0;
    for (size_t cursor = 0; table_next(&out->sharing->index, key, &cursor, &found);) {
        const named_part *name = &out->sharing->names[found];
        if (name->type == type &&
            (name->object == NULL || type->are_identical(out->text->ctx, name->object, part))) {
            return name;
        }
    }
    return NULL;
}

/* Moves the text since the mark to the level above those that it uses. NULL after a failure. */
static const named_part *give_name(const writer *out, size_t mark, const part_type *type,
                                   uint64_t key, const void *part)
{
    onag_context *ctx = out->text->ctx;
    sharing *self = out->sharing;
    if (self->highest_used == MAX_LEVELS) {
        fail(ctx, ONAG_LIMIT, "an exact text is limited to %d levels of long parts", MAX_LEVELS);
    }
    if (failed(ctx) ||
        !mem_reserve(ctx, (void *)&self->levels, &self->level_capacity, self->highest_used + 1,
                     sizeof(level)) ||
        !mem_reserve(ctx, (void *)&self->names, &self->name_capacity, self->name_count + 1,
                     sizeof(named_part)) ||
        !table_add(ctx, &self->index, key, self->name_count)) {
        return NULL;
    }
    if (self->highest_used == self->level_count) {
        self->levels[self->level_count++] = (level){.items = text_start(ctx)};
    }
    level *home = &self->levels[self->highest_used];
    text_append(&home->items, home->count++ > 0 ? ", " : "");
    text_append(&home->items, text_string(out->text) + mark);
    text_truncate(out->text, mark);
    self->names[self->name_count] =
        (named_part){type, type->are_identical != NULL ? object_retain(part) : NULL,
                     self->highest_used + 1, home->count};
    return &self->names[self->name_count++];
}

static onag_precedence enter_mode(const writer *out, size_t mark, const part_type *type,
                                  onag_precedence written)
{
    if (type->mode == NULL) {
        return written;
    }
    write_around(out, mark, type->mode, ")");
    return ONAG_BINDS_AS_NAME;
}

static onag_precedence write_inner_part(writer *out, const part_type *type, uint64_t key,
                                        const void *part)
{
    sharing *self = out->sharing;
    const size_t mark = write_mark(out);
    const size_t used_before = self->highest_used;
    onag_precedence written = ONAG_BINDS_AS_NAME;
    const named_part *name = find_name(out, type, key, part);
    if (name == NULL) {
        self->highest_used = 0;
        written = type->write(out, part);
        if (write_mark(out) - mark > LONGEST_UNNAMED_PART) {
            enter_mode(out, mark, type, written);
            name = give_name(out, mark, type, key, part);
        }
    }
    if (name != NULL) {
        text_printf(out->text, "s%zu[%zu]", name->level, name->place);
        self->highest_used = name->level;
        written = ONAG_BINDS_AS_NAME;
    }
    self->highest_used = self->highest_used > used_before ? self->highest_used : used_before;
    return written;
}

static onag_precedence write_outermost_part(writer *out, const part_type *type, const void *part)
{
    onag_context *ctx = out->text->ctx;
    const size_t mark = write_mark(out);
    sharing self = {0};
    out->sharing = &self;
    onag_precedence written = enter_mode(out, mark, type, type->write(out, part));
    out->sharing = NULL;
    for (size_t i = 0; i < self.level_count; i++) {
        text_printf(out->text, " for s%zu in [[", i + 1);
        write_plain(out, text_string(&self.levels[i].items));
        write_plain(out, "]]");
        text_free(&self.levels[i].items);
    }
    if (self.level_count > 0) {
        write_around(out, mark, "[", "][1]");
        written = ONAG_BINDS_AS_NAME;
    }
    for (size_t i = 0; i < self.name_count; i++) {
        object_release(ctx, self.names[i].object);
    }
    table_clear(ctx, &self.index);
    mem_free(ctx, self.names);
    mem_free(ctx, self.levels);
    return written;
}

onag_precedence write_part(writer *out, const part_type *type, uint64_t key, const void *part)
{
    if (!stack_check(out->text->ctx)) {
        return ONAG_BINDS_AS_NAME;
    }
    if (!out->is_exact) {
        return type->write(out, part);
    }
    return out->sharing != NULL ? write_inner_part(out, type, key, part)
                                : write_outermost_part(out, type, part);
}

/* ---- Public functions ---- */

static onag_precedence write_value(writer *out, printer_fn *write, const void *value)
{
    onag_context *ctx = out->text->ctx;
    if (failed(ctx)) {
        return ONAG_BINDS_AS_NAME;
    }
    const size_t mark = pool_mark(ctx);
    const onag_precedence written = write(out, value);
    pool_drain(ctx, mark);
    return written;
}

onag_status finish_string(onag_context *ctx, char **out, printer_fn *write, const void *value,
                          onag_notation notation)
{
    text_buffer text = text_start(ctx);
    write_value(&(writer){.text = &text, .notation = notation}, write, value);
    return finish_text(&text, out);
}

onag_status finish_written(onag_context *ctx, onag_text *out, printer_fn *write, const void *value,
                           onag_notation notation)
{
    text_buffer text = text_start(ctx);
    writer pen = writer_on(&text, notation);
    const onag_precedence written = write_value(&pen, write, value);
    const onag_status status = finish_text(&text, &out->string);
    if (status == ONAG_OK) {
        out->precedence = written;
        out->is_abbreviated = pen.is_abbreviated;
    }
    return status;
}

onag_status finish_exact(onag_context *ctx, char **out, printer_fn *write, const void *value)
{
    text_buffer text = text_start(ctx);
    write_value(&(writer){.text = &text, .is_exact = true}, write, value);
    return finish_text(&text, out);
}
