/* Misère canonical forms of impartial games. */
#include "calc/value/misere.h"

#include "base/budget.h"
#include "base/table.h"
#include "calc/value/compare.h"
#include "calc/value/kind.h"

/* ---- Conversions ---- */

value value_misere(onag_context *ctx, onag_misere g)
{
    return failed(ctx) ? NO_VALUE : (value){.kind = VALUE_MISERE, .handle = g.handle};
}

value take_misere_list(onag_context *ctx, onag_status status, onag_misere_list *const *out)
{
    const onag_misere_list *games = take_object(ctx, status, (const void *)out);
    value_list *list = value_list_new(ctx);
    value_list_reserve(ctx, list, onag_misere_list_count(games));
    for (size_t i = 0; i < onag_misere_list_count(games) && budget_poll(ctx); i++) {
        value_list_push(ctx, list, value_misere(ctx, onag_misere_list_get(games, i)));
    }
    return value_of_list(ctx, list);
}

static onag_misere convert(onag_context *ctx, hash_table *lists, value v);

/* One list may be an item of many, so each is converted once. */
static onag_misere from_options(onag_context *ctx, hash_table *lists, value list)
{
    uint64_t known = 0;
    if (table_get(lists, (uintptr_t)list.held, &known)) {
        return (onag_misere){(uint32_t)known};
    }
    const size_t mark = pool_mark(ctx);
    onag_misere *options = pool_array(ctx, list_length(list), sizeof *options);
    for (size_t i = 0; i < list_length(list) && stack_check(ctx); i++) {
        options[i] = convert(ctx, lists, list_item(ctx, list, i));
    }
    onag_misere g = {0};
    succeeded(ctx, onag_misere_from_options(ctx, &g, options, list_length(list)));
    table_add(ctx, lists, (uintptr_t)list.held, g.handle);
    pool_drain(ctx, mark);
    return g;
}

static bool is_size(value v)
{
    return v.kind == VALUE_NUMBER || v.kind == VALUE_ORDINAL;
}

static onag_misere convert(onag_context *ctx, hash_table *lists, value v)
{
    v = value_meant(v);
    onag_misere g = {0};
    if (v.kind == VALUE_MISERE) {
        g.handle = v.handle;
    } else if (v.kind == VALUE_LIST) {
        g = from_options(ctx, lists, v);
    } else if (is_size(v)) {
        succeeded(ctx, onag_misere_from_heap(ctx, &g, to_count(ctx, v)));
    } else if (value_require(ctx, stands_for_game(v), v,
                             "an impartial game, the size of a heap or a list of options")) {
        succeeded(ctx, onag_misere_from_position(ctx, &g, to_position(ctx, v)));
    }
    return g;
}

onag_misere to_misere(onag_context *ctx, value v)
{
    hash_table lists = {0};
    const onag_misere g = convert(ctx, &lists, v);
    table_clear(ctx, &lists);
    return g;
}

onag_misere_facts misere_facts(onag_context *ctx, value v)
{
    onag_misere_facts facts = {0};
    succeeded(ctx, onag_misere_describe(ctx, &facts, to_misere(ctx, v)));
    return facts;
}

/* ---- The kind ---- */

static onag_status misere_to_text(onag_context *ctx, onag_text *out, value v,
                                  onag_notation notation)
{
    return onag_misere_write(ctx, out, to_misere(ctx, v), notation);
}

static void write_exact_misere(text_buffer *text, value v)
{
    char *string = NULL;
    write_output(text, onag_misere_exact_text(text->ctx, &string, to_misere(text->ctx, v)),
                 &string);
}

static int order_misere(onag_context *ctx, value a, value b)
{
    int sign = 0;
    succeeded(ctx, onag_misere_order(ctx, &sign, to_misere(ctx, a), to_misere(ctx, b)));
    return sign;
}

/* A number is no heap in a sum, but 0 is what a sum starts from. */
static bool is_summand(onag_context *ctx, value v)
{
    return is_size(v) ? total_order(ctx, v, value_long(ctx, 0)) == 0
                      : v.kind == VALUE_MISERE || stands_for_game(v);
}

static value operate_on_misere(onag_context *ctx, operation op, value a, value b)
{
    onag_misere g = {0};
    if (op == OP_ADD && is_summand(ctx, a) && is_summand(ctx, b)) {
        g = to_misere(ctx, a);
        succeeded(ctx, onag_misere_add(ctx, &g, g, to_misere(ctx, b)));
    } else if (op == OP_MULTIPLY && (is_size(a) || is_size(b))) {
        const value count = is_size(a) ? a : b;
        const size_t copies = to_count(ctx, count);
        if (copies == SIZE_MAX) {
            fail(ctx, ONAG_LIMIT, "past the limit of %zu copies of a misere form", SIZE_MAX - 1);
        }
        succeeded(ctx, onag_misere_multiple(ctx, &g, to_misere(ctx, is_size(a) ? b : a), copies));
    } else {
        return NO_VALUE;
    }
    return value_misere(ctx, g);
}

static value options_of_misere(onag_context *ctx, value v, onag_player player)
{
    (void)player;
    onag_misere_list *options = NULL;
    return take_misere_list(ctx, onag_misere_options(ctx, &options, to_misere(ctx, v)), &options);
}

static value birthday_of_misere(onag_context *ctx, value v)
{
    const value day = value_long(ctx, (long)misere_facts(ctx, v).birthday);
    return value_holding(ctx, VALUE_ORDINAL, to_ordinal(ctx, day));
}

static value outcome_of_misere(onag_context *ctx, value v)
{
    return value_outcome(ctx, misere_facts(ctx, v).outcome);
}

/* The question fails for a stale handle. */
static value misere_from_handle(onag_context *ctx, const void *handle)
{
    const value v = value_misere(ctx, *(const onag_misere *)handle);
    misere_facts(ctx, v);
    return value_itself(ctx, v);
}

const kind_operations misere_kind = {
    .key = "misere",
    .name = "a misere form",
    .result_name = "misere",
    .rank = 45,
    .write = write_by_library,
    .to_text = misere_to_text,
    .write_exact = write_exact_misere,
    .order = order_misere,
    .digest = digest_printed,
    .operate = operate_on_misere,
    .negate = value_itself,
    .options = options_of_misere,
    .birthday = birthday_of_misere,
    .outcome = outcome_of_misere,
    .misere_outcome = outcome_of_misere,
    .from_handle = misere_from_handle,
};
