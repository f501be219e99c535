/* Lists. Making and growing one is in calc/value/value.c. */
#include "base/budget.h"
#include "base/table.h"
#include "calc/value/compare.h"
#include "calc/value/kind.h"

/* Writes items while the text is shorter than `room`, and then dots. */
static bool write_items(text_buffer *text, const value_list *list, onag_notation notation,
                        size_t room)
{
    onag_context *ctx = text->ctx;
    const size_t mark = pool_mark(ctx);
    bool is_abbreviated = false;
    text_choose(text, notation, "[", "[", "\\left[");
    for (size_t i = 0; i < list->count && stack_check(ctx); i++) {
        const value item = list->items[i];
        text_append(text, i > 0 ? ", " : "");
        if (!has_room(text) || text->length > room) {
            text_append(text, "...");
            break;
        }
        is_abbreviated |= item.kind == VALUE_LIST ? write_items(text, item.list, notation, room)
                                                  : value_write_item(text, item, notation);
        pool_drain(ctx, mark);
    }
    text_choose(text, notation, "]", "]", "\\right]");
    return is_abbreviated;
}

static bool write_list(text_buffer *text, value v, onag_notation notation)
{
    return write_items(text, v.list, notation, SIZE_MAX);
}

static void quote_list(text_buffer *text, value v)
{
    enum { ROOM = 30 };
    write_items(text, v.list, ONAG_ASCII, ROOM);
}

static int order_lists(onag_context *ctx, value a, value b)
{
    const value_list *first = a.list;
    const value_list *second = b.list;
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; first != second && i < first->count && i < second->count && stack_check(ctx);
         i++) {
        const int sign = total_order(ctx, first->items[i], second->items[i]);
        pool_drain(ctx, mark);
        if (sign != 0) {
            return sign;
        }
    }
    return order_counts(first->count, second->count);
}

static uint64_t hash_list(onag_context *ctx, value v)
{
    if (v.list->hash == 0) {
        const uint64_t hash = hash_values(ctx, v.list->items, v.list->count) | 1U;
        v.list->hash = failed(ctx) ? 0 : hash;
    }
    return v.list->hash;
}

static bool have_copied_items(onag_context *ctx, value a, value b)
{
    return a.list->count == b.list->count &&
           are_copies(ctx, a.list->items, b.list->items, a.list->count);
}

static value join_lists(onag_context *ctx, operation op, value a, value b)
{
    if (op != OP_ADD || a.kind != b.kind) {
        return NO_VALUE;
    }
    const value_list *first = a.list;
    const value_list *second = b.list;
    value_list *joined = value_list_new(ctx);
    value_list_reserve(ctx, joined, first->count + second->count);
    for (size_t i = 0; i < first->count + second->count && !failed(ctx); i++) {
        value_list_push(ctx, joined,
                        i < first->count ? first->items[i] : second->items[i - first->count]);
    }
    return value_of_list(ctx, joined);
}

static value length_of_list(onag_context *ctx, value v)
{
    return value_long(ctx, (long)v.list->count);
}

static value item_of_list(onag_context *ctx, value v, value index)
{
    const size_t place = to_count(ctx, index);
    if (place == 0 || place > v.list->count) {
        fail(ctx, ONAG_DOMAIN, "no item %s in a list of %zu; the first is item 1",
             value_quote(ctx, index), v.list->count);
    }
    return failed(ctx) ? NO_VALUE : v.list->items[place - 1];
}

static void write_exact_list(text_buffer *text, value v)
{
    text_append(text, "[");
    for (size_t i = 0; i < v.list->count && has_room(text); i++) {
        text_append(text, i > 0 ? ", " : "");
        value_write_exact(text, v.list->items[i]);
    }
    text_append(text, "]");
}

static uint64_t digest_list(onag_context *ctx, value v)
{
    enum { DIGESTED_ITEMS = 64 };
    const size_t mark = pool_mark(ctx);
    uint64_t digest = v.list->count;
    for (size_t i = 0; i < v.list->count && i < DIGESTED_ITEMS && !failed(ctx); i++) {
        /* Lists that share their items can hold more than any memory, so depth is left out. */
        const value item = v.list->items[i];
        digest =
            hash_mix(digest, item.kind == VALUE_LIST ? item.list->count : value_digest(ctx, item));
        pool_drain(ctx, mark);
    }
    return digest;
}

const kind_operations list_kind = {
    .key = "list",
    .name = "a list",
    .result_name = "list",
    .rank = 100,
    .write = write_list,
    .quote = quote_list,
    .order = order_lists,
    .hash = hash_list,
    .is_copy = have_copied_items,
    .operate = join_lists,
    .length = length_of_list,
    .item = item_of_list,
    .write_exact = write_exact_list,
    .digest = digest_list,
};
