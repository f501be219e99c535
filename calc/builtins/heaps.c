/* Heap games: octal and hexadecimal codes, subtraction games and Grundy's game. */
#include "calc/eval/call.h"

#include "base/budget.h"
#include "base/memory.h"

#include <onag/heaps.h>

#include <string.h>

/* ---- Rules ---- */

/* Points at the wrong digit, if the code stands in the call just as it reads. */
static void locate_digit(const call *call, const char *code, size_t fault)
{
    const node *written = call->tree->children[0];
    if (written->kind == NODE_STRING && written->length == strlen(code) + 2 &&
        memcmp(written->text + 1, code, fault) == 0) {
        locate(call->ev, written->text + 1 + fault);
    }
}

static const onag_heap_rules *rules_with_code(const call *call, const char *code)
{
    onag_heap_rules *rules = NULL;
    size_t fault = SIZE_MAX;
    take_object(call->ctx, onag_heap_rules_from_code(call->ctx, &rules, &fault, code),
                (const void *)&rules);
    if (fault != SIZE_MAX) {
        locate_digit(call, code, fault);
    }
    return failed(call->ctx) ? NULL : rules;
}

static const onag_heap_rules *rules_with_amounts(const call *call)
{
    onag_context *ctx = call->ctx;
    const value_list *list = list_argument(call, 0);
    if (failed(ctx)) {
        return NULL;
    }
    size_t *amounts = pool_array(ctx, list->count, sizeof *amounts);
    for (size_t i = 0; i < list->count && budget_poll(ctx); i++) {
        amounts[i] = to_count(ctx, list->items[i]);
    }
    onag_heap_rules *rules = NULL;
    return take_object(ctx, onag_heap_rules_from_amounts(ctx, &rules, amounts, list->count),
                       (const void *)&rules);
}

static const onag_heap_rules *rules_argument(const call *call)
{
    if (call->values[0].kind == VALUE_LIST) {
        return rules_with_amounts(call);
    }
    if (call->values[0].kind != VALUE_TEXT) {
        wrong_argument(call, 0, "a code in quotes, such as \"0.77\", or a list of amounts");
        return NULL;
    }
    return rules_with_code(call, text_argument(call, 0));
}

/* ---- Positions ---- */

/* The heaps are the arguments from `first` on, or one list. */
static value position_with_heaps(const call *call, const onag_heap_rules *rules, size_t first)
{
    onag_context *ctx = call->ctx;
    const bool is_list = call->count == first + 1 && call->values[first].kind == VALUE_LIST;
    const value_list *list = is_list ? list_argument(call, first) : NULL;
    const value *given = list != NULL ? list->items : call->values + first;
    const size_t count = list != NULL ? list->count : call->count - first;
    mpz_t *sizes = pool_array(ctx, count, sizeof(mpz_t));
    mpz_srcptr *heaps = pool_array(ctx, count, sizeof(mpz_srcptr));
    size_t made = 0;
    for (; made < count && budget_poll(ctx); made++) {
        mpz_init(sizes[made]);
        to_integer(ctx, sizes[made], given[made]);
        heaps[made] = sizes[made];
    }
    onag_position *p = NULL;
    const value position =
        failed(ctx)
            ? NO_VALUE
            : take_position(ctx, onag_position_from_heaps(ctx, &p, rules, heaps, count), &p);
    while (made > 0) {
        mpz_clear(sizes[--made]);
    }
    return position;
}

static value call_octal(const call *call)
{
    return position_with_heaps(call, rules_argument(call), 1);
}

static value call_subtraction(const call *call)
{
    return position_with_heaps(call, rules_with_amounts(call), 1);
}

static value call_grundys_game(const call *call)
{
    return position_with_heaps(call, rules_with_code(call, "grundy"), 0);
}

/* ---- Values and periods ---- */

/* Equal values share one number, which keeps a long list small. */
static void push_values(onag_context *ctx, value_list *list, const uint32_t *values, size_t count)
{
    uint32_t greatest = 0;
    for (size_t i = 0; i < count; i++) {
        greatest = values[i] > greatest ? values[i] : greatest;
    }
    value *numbers = pool_array(ctx, (size_t)greatest + 1, sizeof *numbers);
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        if (numbers[values[i]].kind == VALUE_NONE) {
            numbers[values[i]] = value_long(ctx, (long)values[i]);
        }
        value_list_push(ctx, list, numbers[values[i]]);
    }
}

static value call_nim_values(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_heap_rules *rules = rules_argument(call);
    const size_t last = count_argument(call, 1);
    const size_t count = last < SIZE_MAX ? last + 1 : last;
    value_list *list = value_list_new(ctx);
    uint32_t *values =
        value_list_reserve(ctx, list, count) ? mem_alloc(ctx, count, sizeof *values) : NULL;
    if (values != NULL && succeeded(ctx, onag_heap_values(ctx, values, rules, count))) {
        push_values(ctx, list, values, count);
    }
    mem_free(ctx, values);
    return value_of_list(ctx, list);
}

static value call_period(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_heap_rules *rules = rules_argument(call);
    const size_t most = call->count == 2 ? count_argument(call, 1) : SIZE_MAX;
    onag_heap_period period = {0};
    succeeded(ctx, onag_heap_find_period(ctx, &period, rules, most));
    value_list *list = value_list_new(ctx);
    value_list_push(ctx, list, value_long(ctx, (long)period.first));
    value_list_push(ctx, list, value_long(ctx, (long)period.length));
    return value_of_list(ctx, list);
}

static const builtin functions[] = {
    {"octal", "TakeAndBreak", 2, ANY_COUNT, PLAIN_ARGUMENTS, call_octal, "octal(CODE, n, ...)",
     "heaps of any size in the game with an octal or hexadecimal code", "octal(\"0.77\", 11)",
     "*6"},
    {"subtraction", "", 2, ANY_COUNT, PLAIN_ARGUMENTS, call_subtraction,
     "subtraction(AMOUNTS, n, ...)", "heaps from which a move takes one of a list of amounts",
     "subtraction([1, 3, 4], 12)", "*3"},
    {"grundys_game", "", 1, ANY_COUNT, PLAIN_ARGUMENTS, call_grundys_game, "grundys_game(n, ...)",
     "heaps, one of which a move splits in two unequal parts", "winning_moves(grundys_game(8))",
     "[\"grundys_game(1, 7)\"]"},
    {"nim_values", "NimValueSequence", 2, 2, PLAIN_ARGUMENTS, call_nim_values,
     "nim_values(CODE, n)",
     "the nim values of the heaps from 0 to n; CODE may be \"grundy\", or a list of amounts",
     "nim_values(\"0.77\", 6)", "[0, 1, 2, 3, 1, 4, 3]"},
    {"period", "", 1, 2, PLAIN_ARGUMENTS, call_period, "period(CODE, most)",
     "the first heap of the periodic nim values, and their period, as the heaps up to `most` prove",
     "period(\"0.77\")", "[71, 12]"},
};

const builtin_area heap_builtins = BUILTIN_AREA("heap games", functions);
