/* Lists. How they are held is in calc/value/list.c. */
#include "base/bignum.h"
#include "base/budget.h"
#include "base/table.h"
#include "calc/value/compare.h"
#include "calc/value/kind.h"

/* Writes items while the text is shorter than `room`, and then dots. */
static bool write_items(text_buffer *text, value list, onag_notation notation, size_t room)
{
    onag_context *ctx = text->ctx;
    const size_t mark = pool_mark(ctx);
    const onag_fraction *fractions = list_fractions(list);
    bool is_abbreviated = false;
    text_choose(text, notation, "[", "[", "\\left[");
    for (size_t i = 0; i < list_length(list) && stack_check(ctx); i++) {
        text_append_bytes(text, ", ", i > 0 ? 2 : 0);
        if (!has_room(text) || text->length > room) {
            text_append(text, "...");
            break;
        }
        if (fractions != NULL) {
            text_rational(text, &(fmpq){fractions[i].numerator, fractions[i].denominator},
                          notation);
            continue;
        }
        const value item = list_item(ctx, list, i);
        is_abbreviated |= item.kind == VALUE_LIST ? write_items(text, item, notation, room)
                                                  : value_write_item(text, item, notation);
        pool_drain(ctx, mark);
    }
    text_choose(text, notation, "]", "]", "\\right]");
    return is_abbreviated;
}

static bool write_list(text_buffer *text, value v, onag_notation notation)
{
    return write_items(text, v, notation, SIZE_MAX);
}

static void quote_list(text_buffer *text, value v)
{
    enum { ROOM = 30 };
    write_items(text, v, ONAG_ASCII, ROOM);
}

static int order_lists(onag_context *ctx, value a, value b)
{
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0;
         a.held != b.held && i < list_length(a) && i < list_length(b) && stack_check(ctx); i++) {
        const int sign = total_order(ctx, list_item(ctx, a, i), list_item(ctx, b, i));
        pool_drain(ctx, mark);
        if (sign != 0) {
            return sign;
        }
    }
    return order_counts(list_length(a), list_length(b));
}

static uint64_t hash_list(onag_context *ctx, value v)
{
    uint64_t *known = &((value_list *)v.held)->hash;
    if (*known == 0) {
        const size_t mark = pool_mark(ctx);
        uint64_t hash = 0;
        for (size_t i = 0; i < list_length(v) && !failed(ctx); i++) {
            const value item = list_item(ctx, v, i);
            hash = hash_mix(hash, hash_values(ctx, &item, 1));
            pool_drain(ctx, mark);
        }
        *known = failed(ctx) ? 0 : hash | 1U;
    }
    return *known;
}

static bool have_copied_items(onag_context *ctx, value a, value b)
{
    const size_t mark = pool_mark(ctx);
    bool are_alike = list_length(a) == list_length(b);
    for (size_t i = 0; i < list_length(a) && are_alike; i++) {
        const value items[] = {list_item(ctx, a, i), list_item(ctx, b, i)};
        are_alike = are_copies(ctx, &items[0], &items[1], 1);
        pool_drain(ctx, mark);
    }
    return are_alike;
}

static value join_lists(onag_context *ctx, operation op, value a, value b)
{
    return op == OP_ADD && a.kind == b.kind ? list_join(ctx, a, b) : NO_VALUE;
}

static value length_of_list(onag_context *ctx, value v)
{
    return value_long(ctx, (long)list_length(v));
}

static value item_of_list(onag_context *ctx, value v, value index)
{
    const size_t place = to_count(ctx, index);
    if (place == 0 || place > list_length(v)) {
        fail(ctx, ONAG_DOMAIN, "no item %s in a list of %zu; the first is item 1",
             value_quote(ctx, index), list_length(v));
    }
    return list_item(ctx, v, place - 1);
}

static void write_exact_list(text_buffer *text, value v)
{
    const size_t mark = pool_mark(text->ctx);
    text_append(text, "[");
    for (size_t i = 0; i < list_length(v) && has_room(text); i++) {
        text_append(text, i > 0 ? ", " : "");
        value_write_exact(text, list_item(text->ctx, v, i));
        pool_drain(text->ctx, mark);
    }
    text_append(text, "]");
}

static uint64_t digest_list(onag_context *ctx, value v)
{
    enum { DIGESTED_ITEMS = 64 };
    const size_t mark = pool_mark(ctx);
    uint64_t digest = list_length(v);
    for (size_t i = 0; i < list_length(v) && i < DIGESTED_ITEMS && !failed(ctx); i++) {
        /* Lists that share their items can hold more than any memory, so depth is left out. */
        const value item = list_item(ctx, v, i);
        digest =
            hash_mix(digest, item.kind == VALUE_LIST ? list_length(item) : value_digest(ctx, item));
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
