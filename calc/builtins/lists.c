#include "calc/eval/call.h"

#include "base/budget.h"
#include "base/sort.h"
#include "base/table.h"
#include "calc/builtins/terms.h"
#include "calc/eval/function.h"
#include "calc/value/compare.h"

/* An item by its plain value, with its place in the list. */
typedef struct entry {
    value plain;
    size_t place;
} entry;

static entry *make_entries(onag_context *ctx, const value_list *list)
{
    entry *entries = list != NULL ? pool_array(ctx, list->count, sizeof *entries) : NULL;
    for (size_t i = 0; entries != NULL && i < list->count && budget_poll(ctx); i++) {
        entries[i] = (entry){value_plain(ctx, list->items[i]), i};
    }
    return failed(ctx) ? NULL : entries;
}

static int by_total_order(onag_context *ctx, const void *first, const void *second)
{
    return total_order(ctx, ((const entry *)first)->plain, ((const entry *)second)->plain);
}

/* Fails as undecided at the first two games that are confused. */
static int by_value(onag_context *ctx, const void *first, const void *second)
{
    const size_t mark = pool_mark(ctx);
    const onag_relation relation =
        relate(ctx, ((const entry *)first)->plain, ((const entry *)second)->plain);
    pool_drain(ctx, mark);
    if (relation == ONAG_CONFUSED) {
        fail(ctx, ONAG_UNDECIDED, "two games are confused");
    }
    return (relation == ONAG_GREATER) - (relation == ONAG_LESS);
}

static bool has_games_to_order(const entry *entries, size_t count)
{
    bool has_game = false;
    for (size_t i = 0; i < count; i++) {
        if (!stands_for_game(entries[i].plain)) {
            return false;
        }
        has_game = has_game || entries[i].plain.kind != VALUE_NUMBER;
    }
    return has_game;
}

/* With the dyadics as games, short games sort into the order in which the engine lists them. */
static void treat_as_games_if_short(onag_context *ctx, entry *entries, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!is_short(ctx, entries[i].plain)) {
            return;
        }
    }
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        entries[i].plain = (value){.kind = VALUE_GAME, .game = to_game(ctx, entries[i].plain)};
    }
}

/* A sort compares every pair that ends up adjacent, so it meets no confused pair just when the
 * games form a chain. */
static void sort_games(evaluator *ev, entry *entries, const value_list *list)
{
    onag_context *ctx = ev->ctx;
    if (!sort_items(ctx, entries, list->count, sizeof *entries, by_value) &&
        withdraw(ev, ONAG_UNDECIDED)) {
        for (size_t i = 0; i < list->count && budget_poll(ctx); i++) {
            entries[i] = (entry){value_plain(ctx, list->items[i]), i};
        }
        treat_as_games_if_short(ctx, entries, list->count);
        sort_items(ctx, entries, list->count, sizeof *entries, by_total_order);
        add_note(ev, "some of the games are confused, so they are in a fixed order, not by value");
    }
}

/* What the second argument makes of each item. A program gives a function as a value. */
static const value_list *keys_of(const call *call, const value_list *list)
{
    evaluator *ev = call->ev;
    const node *key = call->tree->children[1];
    binding item = {.name = intern(ev, "x"), .outer = ev->locals};
    const bool is_given = key->kind == NODE_GIVEN && key->given->kind == VALUE_FUNCTION &&
                          function_definition(key->given->function)->count == 2;
    const node *f = is_given || failed(ev->ctx) ? NULL : function_argument(call, 1, item.name);
    value_list *keys = value_list_new(ev->ctx);
    const size_t mark = pool_mark(ev->ctx);
    ev->locals = &item;
    for (size_t i = 0; budget_poll(ev->ctx) && i < list->count; i++) {
        item.value = list->items[i];
        value_list_push(ev->ctx, keys,
                        is_given ? apply_function(ev, key->given->function, &item.value)
                                 : evaluate_in(ev, plain_reading(ev), f));
        pool_drain(ev->ctx, mark);
    }
    ev->locals = item.outer;
    return failed(ev->ctx) ? NULL : keys;
}

static value call_sort(const call *call)
{
    onag_context *ctx = call->ctx;
    const value_list *list = list_argument(call, 0);
    const value_list *keys = call->count > 1 ? keys_of(call, list) : list;
    entry *entries = make_entries(ctx, keys);
    if (entries == NULL) {
        return NO_VALUE;
    }
    if (has_games_to_order(entries, list->count)) {
        sort_games(call->ev, entries, keys);
    } else {
        sort_items(ctx, entries, list->count, sizeof *entries, by_total_order);
    }
    value_list *sorted = value_list_new(ctx);
    value_list_reserve(ctx, sorted, list->count);
    for (size_t i = 0; i < list->count && !failed(ctx); i++) {
        value_list_push(ctx, sorted, list->items[entries[i].place]);
    }
    return value_of_list(ctx, sorted);
}

/* Marks the first of each short game by its handle, and makes entries of the other items. Returns
 * how many those are. */
static size_t mark_first_games(onag_context *ctx, entry *entries, const value_list *list,
                               bool *is_first)
{
    hash_table seen = {0}; /* from a block of 64 handles to a place in `blocks` */
    uint64_t *blocks = pool_array(ctx, list->count, sizeof *blocks);
    size_t others = 0;
    for (size_t i = 0; i < list->count && budget_poll(ctx); i++) {
        const value plain = value_plain(ctx, list->items[i]);
        if (plain.kind != VALUE_GAME) {
            entries[others++] = (entry){plain, i};
            continue;
        }
        const uint32_t handle = plain.game.handle;
        const uint64_t bit = (uint64_t)1 << handle % 64;
        uint64_t block = seen.count;
        if (table_get(&seen, handle / 64, &block) || table_add(ctx, &seen, handle / 64, block)) {
            is_first[i] = (blocks[block] & bit) == 0;
            blocks[block] |= bit;
        }
    }
    table_clear(ctx, &seen);
    return others;
}

/* Equal numbers need not look alike, so the rest are sorted; a stable sort puts the first first. */
static value call_unique(const call *call)
{
    onag_context *ctx = call->ctx;
    const value_list *list = list_argument(call, 0);
    entry *entries = list != NULL ? pool_array(ctx, list->count, sizeof *entries) : NULL;
    bool *is_first = entries != NULL ? pool_array(ctx, list->count, sizeof *is_first) : NULL;
    if (is_first == NULL) {
        return NO_VALUE;
    }
    const size_t others = mark_first_games(ctx, entries, list, is_first);
    sort_items(ctx, entries, others, sizeof *entries, by_total_order);
    for (size_t i = 0; i < others && budget_poll(ctx); i++) {
        is_first[entries[i].place] =
            i == 0 || by_total_order(ctx, &entries[i - 1], &entries[i]) != 0;
    }
    value_list *distinct = value_list_new(ctx);
    for (size_t i = 0; i < list->count; i++) {
        if (is_first[i]) {
            value_list_push(ctx, distinct, list->items[i]);
        }
    }
    return value_of_list(ctx, distinct);
}

static value call_len(const call *call)
{
    const value length = value_length(call->ctx, call->values[0]);
    return length.kind != VALUE_NONE ? length : wrong_argument(call, 0, "a list or text");
}

static value call_reverse(const call *call)
{
    const value list = as_list_argument(call, 0);
    const value reversed = empty_list(call->ctx);
    for (size_t i = list_length(list); i > 0 && !failed(call->ctx); i--) {
        list_append_item(call->ctx, reversed, list, i - 1);
    }
    return reversed;
}

static void warn_inside_ord(const call *call)
{
    if (plain_reading(call->ev)->is_watched) {
        add_note(call->ev, "%s is the natural one, even inside ord", call->builtin->name);
    }
}

static value call_sum(const call *call)
{
    const value list = as_list_argument(call, 0);
    warn_inside_ord(call);
    const value sum = list_sum(call->ctx, list);
    /* A lone item has met no addition, which checks it and gives its value. */
    const bool is_final =
        sum.kind == VALUE_POSITION || sum.kind == VALUE_LIST || sum.kind == VALUE_TEXT;
    return list_length(list) == 1 && !is_final
               ? operate(call->ev, OP_ADD, value_long(call->ctx, 0), sum)
               : sum;
}

/* By halves, so that the factors of each product are alike in size. */
static value multiply_all(evaluator *ev, const value *factors, size_t count)
{
    if (count <= 1 || !stack_check(ev->ctx)) {
        return count == 0 ? value_long(ev->ctx, 1) : *factors;
    }
    const size_t mark = pool_mark(ev->ctx);
    const value first = multiply_all(ev, factors, count / 2);
    const value second = multiply_all(ev, factors + count / 2, count - count / 2);
    return value_keep(ev->ctx, mark, operate(ev, OP_MULTIPLY, first, second));
}

static value call_product(const call *call)
{
    const value_list *list = list_argument(call, 0);
    warn_inside_ord(call);
    const value product =
        list != NULL ? multiply_all(call->ev, list->items, list->count) : NO_VALUE;
    return operate(call->ev, OP_MULTIPLY, value_long(call->ctx, 1), product);
}

static value list_of_arguments(const call *call)
{
    const value list = empty_list(call->ctx);
    for (size_t i = 0; i < call->count; i++) {
        list_append(call->ctx, list, call->values[i]);
    }
    return list;
}

/* In a partial order, the only candidate is the one that a scan ends on. */
static value extreme(const call *call, onag_relation beyond)
{
    onag_context *ctx = call->ctx;
    const bool is_list = call->count == 1 && call->values[0].kind == VALUE_LIST;
    const value list = is_list ? call->values[0] : list_of_arguments(call);
    const size_t count = list_length(list);
    const char *word = beyond == ONAG_LESS ? "least" : "greatest";
    if (count == 0) {
        return fail_at(call->ev, call->tree, ONAG_DOMAIN, "an empty list has no %s item", word);
    }
    size_t mark = pool_mark(ctx);
    value best = list_item(ctx, list, 0);
    bool met_confusion = false;
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        const value item = list_item(ctx, list, i);
        const onag_relation relation = relate(ctx, item, best);
        best = value_keep(ctx, mark, relation == beyond ? item : best);
        met_confusion = met_confusion || relation == ONAG_CONFUSED;
    }
    mark = pool_mark(ctx);
    for (size_t i = 0; met_confusion && i < count && budget_poll(ctx); i++) {
        const value item = list_item(ctx, list, i);
        if (relate(ctx, item, best) == ONAG_CONFUSED) {
            fail(ctx, ONAG_DOMAIN, "there is no %s: %s is confused with %s", word,
                 value_quote(ctx, best), value_quote(ctx, item));
        }
        pool_drain(ctx, mark);
    }
    return best;
}

static value call_min(const call *call)
{
    return extreme(call, ONAG_LESS);
}

static value call_max(const call *call)
{
    return extreme(call, ONAG_GREATER);
}

static bool has_truth(const call *call, bool wanted)
{
    const value_list *list = list_argument(call, 0);
    bool is_found = false;
    for (size_t i = 0; !failed(call->ctx) && i < list->count; i++) {
        is_found = to_truth(call->ctx, list->items[i]) == wanted || is_found;
    }
    return is_found;
}

static value call_all(const call *call)
{
    return value_boolean(call->ctx, !has_truth(call, false));
}

static value call_any(const call *call)
{
    return value_boolean(call->ctx, has_truth(call, true));
}

static value call_mex(const call *call)
{
    onag_context *ctx = call->ctx;
    const value_list *list = list_argument(call, 0);
    bool *occurs = list != NULL ? pool_array(ctx, list->count + 1, sizeof *occurs) : NULL;
    if (occurs == NULL) {
        return NO_VALUE;
    }
    for (size_t i = 0; i < list->count && budget_poll(ctx); i++) {
        const size_t n = to_count(ctx, list->items[i]);
        if (n < list->count) {
            occurs[n] = true;
        }
    }
    long excluded = 0;
    while (occurs[excluded]) {
        excluded++;
    }
    return value_long(ctx, excluded);
}

static const builtin functions[] = {
    {"len", "Length Size", 1, 1, PLAIN_ARGUMENTS, call_len, "len(LIST)",
     "the number of items in a list, or of characters in a text", "len(day(10))", "1024"},
    {"sort", "Sorted", 1, 2, LIST_AND_KEY, call_sort, "sort(LIST, f)",
     "the items in ascending order, or in that of a function or an expression in x; "
     "games that are confused, in a fixed order",
     "sort([1, eps, ^, -w])", "[-w, ^, 1/w, 1]"},
    {"unique", "Distinct", 1, 1, PLAIN_ARGUMENTS, call_unique, "unique(LIST)",
     "the list without the items that equal an earlier one", "unique([1, *, {0|}, * + *, *])",
     "[1, *, 0]"},
    {"reverse", "", 1, 1, PLAIN_ARGUMENTS, call_reverse, "reverse(LIST)",
     "the items from last to first", "reverse(1..3)", "[3, 2, 1]"},
    {"sum", "", 1, 1, PLAIN_ARGUMENTS, call_sum, "sum(LIST)",
     "the sum of numbers, games or positions", "sum([w^k for k in 0..2])", "w^2 + w + 1",
     .over_indices = sum_over_indices},
    {"product", "", 1, 1, PLAIN_ARGUMENTS, call_product, "product(LIST)",
     "the product of the items", "product([w - k for k in 1..2])", "w^2 - 3*w + 2",
     .over_indices = product_over_indices},
    {"min", "", 1, ANY_COUNT, PLAIN_ARGUMENTS, call_min, "min(LIST)",
     "the least item of a list, or the least of several arguments", "min(eps, ^, 1)", "^",
     .of_terms = min_of_terms, .of_germs = call_min},
    {"max", "", 1, ANY_COUNT, PLAIN_ARGUMENTS, call_max, "max(LIST)",
     "the greatest item of a list, or the greatest of several arguments", "max(day(3))", "3",
     .of_terms = max_of_terms, .of_germs = call_max},
    {"all", "", 1, 1, PLAIN_ARGUMENTS, call_all, "all(LIST)", "whether every item is true",
     "all(x < w for x in day(5))", "true"},
    {"any", "", 1, 1, PLAIN_ARGUMENTS, call_any, "any(LIST)", "whether some item is true",
     "any(x <> 0 for x in day(5))", "false"},
    {"mex", "", 1, 1, PLAIN_ARGUMENTS, call_mex, "mex(LIST)",
     "the least natural number that is not in the list", "mex([0, 1, 3])", "2"},
};

const builtin_area list_builtins = BUILTIN_AREA("lists", functions);
