/* How lists are held. A long one whose items are all small rationals is packed: it holds them as
 * fractions of a word each, and makes a number of one when that is asked for. */
#include "base/budget.h"
#include "base/memory.h"
#include "calc/value/value.h"

/* A shorter list stays in the cache, where reading a number is quicker than making one. */
enum { SHORTEST_PACKED = 1 << 18 };

static value_list *held_list(value list)
{
    return (value_list *)list.held;
}

bool list_fits(onag_context *ctx, size_t count)
{
    if (count > MAX_LIST_LENGTH) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d items in a list", MAX_LIST_LENGTH);
    }
    return !failed(ctx);
}

/* ---- Lists of values ---- */

static void clear_list(onag_context *ctx, object *self)
{
    value_list *list = (value_list *)self;
    for (size_t i = 0; list->items != NULL && i < list->count; i++) {
        object_release(ctx, list->items[i].held);
    }
    mem_free(ctx, list->items);
    mem_free(ctx, list->fractions);
    object_release(ctx, list->latest[0]);
    object_release(ctx, list->latest[1]);
}

value_list *value_list_new(onag_context *ctx)
{
    return object_new(ctx, sizeof(value_list), 0, 0, clear_list);
}

bool value_list_reserve(onag_context *ctx, value_list *list, size_t count)
{
    return list_fits(ctx, count) &&
           (count <= list->capacity ||
            mem_reserve(ctx, (void *)&list->items, &list->capacity, count, sizeof *list->items));
}

bool value_list_push(onag_context *ctx, value_list *list, value item)
{
    if (failed(ctx) || !value_list_reserve(ctx, list, list->count + 1)) {
        return false;
    }
    object_retain(item.held);
    list->items[list->count++] = item;
    return true;
}

/* ---- Packing and unpacking ---- */

static value_list *unpack(onag_context *ctx, const onag_fraction *fractions, size_t count)
{
    onag_number_list *out = NULL;
    return held_list(
        take_numbers(ctx, onag_number_list_from_fractions(ctx, &out, fractions, count), &out));
}

static bool is_fraction(onag_fraction *out, value v)
{
    return v.kind == VALUE_NUMBER && onag_number_as_fraction(out, v.number);
}

static void push_fraction(onag_context *ctx, value_list *list, onag_fraction q)
{
    if (list_fits(ctx, list->count + 1) &&
        mem_reserve(ctx, (void *)&list->fractions, &list->capacity, list->count + 1, sizeof q)) {
        list->fractions[list->count++] = q;
    }
}

/* Its items in the other way of holding them; NULL if they cannot be packed. */
static value_list *held_otherwise(onag_context *ctx, const value_list *list)
{
    if (list->fractions != NULL) {
        return unpack(ctx, list->fractions, list->count);
    }
    value_list *packed = value_list_new(ctx);
    onag_fraction q;
    for (size_t i = 0; i < list->count && !failed(ctx); i++) {
        if (!is_fraction(&q, list->items[i])) {
            return NULL;
        }
        push_fraction(ctx, packed, q);
    }
    return packed;
}

static void change_holding(onag_context *ctx, value_list *list)
{
    const size_t mark = pool_mark(ctx);
    value_list *other = held_otherwise(ctx, list);
    if (other != NULL && !failed(ctx)) {
        const value_list old = *list;
        const object other_base = other->base;
        *list = *other;
        *other = old;
        list->base = old.base;
        other->base = other_base;
    }
    pool_drain(ctx, mark);
}

const value_list *to_list(onag_context *ctx, value v)
{
    const value_list *list = held_list(as_list(ctx, v));
    return list != NULL && list->fractions != NULL ? held_otherwise(ctx, list) : list;
}

value list_of_fractions(onag_context *ctx, onag_fraction *fractions, size_t count)
{
    value_list *list = list_fits(ctx, count) ? value_list_new(ctx) : NULL;
    if (list == NULL) {
        mem_free(ctx, fractions);
        return NO_VALUE;
    }
    list->fractions = fractions;
    list->count = list->capacity = count;
    if (count < SHORTEST_PACKED) {
        change_holding(ctx, list);
    }
    return value_of_list(ctx, list);
}

/* ---- Lists held either way ---- */

value list_item(onag_context *ctx, value list, size_t index)
{
    value_list *held = held_list(list);
    if (failed(ctx) || held->fractions == NULL) {
        return failed(ctx) ? NO_VALUE : held->items[index];
    }
    /* A loop has mostly let go of the item before last, whose memory then serves again. */
    onag_number **x = &held->latest[index % 2];
    succeeded(ctx, onag_number_from_fraction(ctx, x, held->fractions[index]));
    return value_number(ctx, pool_adopt(ctx, object_retain(*x)));
}

void list_append(onag_context *ctx, value list, value item)
{
    value_list *held = held_list(list);
    if (failed(ctx)) {
        return;
    }
    if (held->fractions != NULL) {
        onag_fraction q;
        if (is_fraction(&q, item)) {
            push_fraction(ctx, held, q);
            return;
        }
        change_holding(ctx, held);
    }
    if (value_list_push(ctx, held, item) && held->count == SHORTEST_PACKED) {
        change_holding(ctx, held);
    }
}

void list_append_item(onag_context *ctx, value list, value source, size_t index)
{
    const onag_fraction *fractions = list_fractions(source);
    if (failed(ctx)) {
        return;
    }
    if (fractions == NULL) {
        list_append(ctx, list, held_list(source)->items[index]);
    } else if (held_list(list)->items == NULL) {
        push_fraction(ctx, held_list(list), fractions[index]);
    } else {
        const size_t mark = pool_mark(ctx);
        list_append(ctx, list, list_item(ctx, source, index));
        pool_drain(ctx, mark);
    }
}

value list_join(onag_context *ctx, value a, value b)
{
    const size_t first = list_length(a);
    const size_t count = first + list_length(b);
    const value joined = list_fits(ctx, count) ? empty_list(ctx) : NO_VALUE;
    if (list_fractions(a) == NULL && list_fractions(b) == NULL) {
        value_list_reserve(ctx, held_list(joined), count);
    }
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        list_append_item(ctx, joined, i < first ? a : b, i < first ? i : i - first);
    }
    return failed(ctx) ? NO_VALUE : joined;
}

/* A packed list is unpacked a block at a time. */
value list_sum(onag_context *ctx, value list)
{
    enum { BLOCK = 1 << 14 };
    const size_t count = list_length(list);
    if (list_fractions(list) == NULL) {
        return failed(ctx) ? NO_VALUE : value_sum(ctx, held_list(list)->items, count);
    }
    value_list *sums = value_list_new(ctx);
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; i < count && budget_poll(ctx); i += BLOCK) {
        const value_list *block =
            unpack(ctx, list_fractions(list) + i, count - i < BLOCK ? count - i : BLOCK);
        if (block != NULL) {
            value_list_push(ctx, sums, value_sum(ctx, block->items, block->count));
        }
        pool_drain(ctx, mark);
    }
    return failed(ctx) ? NO_VALUE : value_sum(ctx, sums->items, sums->count);
}
