#include "calc/value/compare.h"

#include "base/budget.h"
#include "base/table.h"

#include <string.h>

static int order_numbers(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    int sign = 0;
    if (x != y) {
        succeeded(ctx, onag_number_compare(ctx, &sign, x, y));
    }
    return sign;
}

static int order_games(onag_context *ctx, onag_game g, onag_game h)
{
    int sign = 0;
    succeeded(ctx, onag_game_order(ctx, &sign, g, h));
    return sign;
}

static int order_counts(size_t m, size_t n)
{
    return (m > n) - (m < n);
}

static onag_relation relation_of_sign(int sign)
{
    return sign < 0 ? ONAG_LESS : sign > 0 ? ONAG_GREATER : ONAG_EQUAL;
}

onag_relation relate(onag_context *ctx, value a, value b)
{
    onag_relation relation = ONAG_CONFUSED;
    if (a.kind == VALUE_ORDINAL && b.kind == VALUE_ORDINAL) {
        return relation_of_sign(onag_ordinal_compare(a.ordinal, b.ordinal));
    }
    a = value_plain(ctx, a);
    b = value_plain(ctx, b);
    if (a.kind == VALUE_NUMBER && b.kind == VALUE_NUMBER) {
        relation = relation_of_sign(order_numbers(ctx, a.number, b.number));
    } else if (is_short(ctx, a) && is_short(ctx, b)) {
        const onag_game g = to_game(ctx, a);
        succeeded(ctx, onag_game_compare(ctx, &relation, g, to_game(ctx, b)));
    } else {
        const onag_mixed *m = to_mixed(ctx, a);
        const onag_mixed *n = to_mixed(ctx, b);
        if (!failed(ctx)) {
            succeeded(ctx, onag_mixed_compare(ctx, &relation, m, n));
        }
    }
    return relation;
}

static int order_lists(onag_context *ctx, const value_list *first, const value_list *second)
{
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

static int order_mixed(onag_context *ctx, const onag_mixed *m, const onag_mixed *n)
{
    const int sign = order_numbers(ctx, onag_mixed_number(m), onag_mixed_number(n));
    return sign != 0 ? sign : order_games(ctx, onag_mixed_game(m), onag_mixed_game(n));
}

int total_order(onag_context *ctx, value a, value b)
{
    a = value_plain(ctx, a);
    b = value_plain(ctx, b);
    if (failed(ctx) || a.kind != b.kind) {
        return order_counts(a.kind, b.kind);
    }
    switch (a.kind) {
    case VALUE_BOOLEAN:
        return order_counts(a.truth, b.truth);
    case VALUE_NUMBER:
        return order_numbers(ctx, a.number, b.number);
    case VALUE_GAME:
        return order_games(ctx, a.game, b.game);
    case VALUE_MIXED:
        return order_mixed(ctx, a.mixed, b.mixed);
    case VALUE_LIST:
        return order_lists(ctx, a.list, b.list);
    case VALUE_TEXT:
        return strcmp(to_text(ctx, a), to_text(ctx, b));
    default:
        fail(ctx, a.kind == VALUE_SYMBOLIC ? ONAG_UNSUPPORTED : ONAG_DOMAIN,
             "cannot compare %s with another", value_kind_name(a));
        return 0;
    }
}

static bool stands_for_game(value v)
{
    return v.kind >= VALUE_NUMBER && v.kind <= VALUE_POSITION;
}

unsigned accepted_relations(operation op)
{
    enum {
        LESS = 1U << ONAG_LESS,
        EQUAL = 1U << ONAG_EQUAL,
        GREATER = 1U << ONAG_GREATER,
        CONFUSED = 1U << ONAG_CONFUSED
    };
    static const unsigned accepted[] = {[OP_EQUAL] = EQUAL,
                                        [OP_UNEQUAL] = LESS | GREATER | CONFUSED,
                                        [OP_LESS] = LESS,
                                        [OP_LESS_EQUAL] = LESS | EQUAL,
                                        [OP_GREATER] = GREATER,
                                        [OP_GREATER_EQUAL] = GREATER | EQUAL,
                                        [OP_CONFUSED] = CONFUSED,
                                        [OP_LESS_CONFUSED] = LESS | CONFUSED,
                                        [OP_GREATER_CONFUSED] = GREATER | CONFUSED};
    return accepted[op];
}

bool holds(evaluator *ev, operation op, value a, value b)
{
    onag_context *ctx = ev->ctx;
    const bool is_equality = op == OP_EQUAL || op == OP_UNEQUAL;
    bool is_true = false;
    if (failed(ctx)) {
        return false;
    }
    if (op == OP_IDENTICAL) {
        is_true = are_identical(ev, a, b);
    } else if (is_equality && (a.kind == b.kind || (stands_for_game(a) && stands_for_game(b))) &&
               (a.kind != VALUE_ORDINAL || b.kind != VALUE_ORDINAL)) {
        is_true = (total_order(ctx, a, b) == 0) == (op == OP_EQUAL);
    } else if (stands_for_game(a) && stands_for_game(b)) {
        is_true = (accepted_relations(op) >> relate(ctx, a, b) & 1U) != 0;
    } else {
        const bool is_symbolic = a.kind == VALUE_SYMBOLIC || b.kind == VALUE_SYMBOLIC;
        fail(ctx, is_symbolic ? ONAG_UNSUPPORTED : ONAG_DOMAIN, "cannot %s %s with %s",
             a.kind == b.kind ? "order" : "compare", value_kind_name(a), value_kind_name(b));
    }
    return is_true && !failed(ctx);
}

/* ---- Keys ---- */

static uint64_t hash_number(onag_context *ctx, const onag_number *x)
{
    uint64_t hash = 0;
    succeeded(ctx, onag_number_hash(ctx, &hash, x));
    return hash;
}

static uint64_t hash_value(onag_context *ctx, value v)
{
    switch (v.kind) {
    case VALUE_BOOLEAN:
        return v.truth;
    case VALUE_NUMBER:
    case VALUE_ORDINAL:
        return hash_number(ctx, to_number(ctx, v));
    case VALUE_GAME:
        return v.game.handle;
    case VALUE_MIXED:
        return hash_mix(hash_number(ctx, onag_mixed_number(v.mixed)),
                        onag_mixed_game(v.mixed).handle);
    case VALUE_FORM:
        return v.form.handle;
    case VALUE_LIST:
        if (v.list->hash == 0) {
            const uint64_t hash = hash_values(ctx, v.list->items, v.list->count) | 1U;
            v.list->hash = failed(ctx) ? 0 : hash;
        }
        return v.list->hash;
    case VALUE_TEXT:
        return hash_bytes(to_text(ctx, v), strlen(to_text(ctx, v)));
    default:
        return (uintptr_t)v.held;
    }
}

uint64_t hash_values(onag_context *ctx, const value *values, size_t count)
{
    const size_t mark = pool_mark(ctx);
    uint64_t hash = count;
    for (size_t i = 0; i < count && stack_check(ctx); i++) {
        hash = hash_mix(hash + values[i].kind, hash_value(ctx, values[i]));
        pool_drain(ctx, mark);
    }
    return hash;
}

/* Numbers that cannot be compared, such as polynomials, are simply not copies. */
static bool are_provably_equal(onag_context *ctx, value a, value b)
{
    const bool is_equal = total_order(ctx, a, b) == 0 && !failed(ctx);
    (void)(recover(ctx, ONAG_UNDECIDED) || recover(ctx, ONAG_UNSUPPORTED) ||
           recover(ctx, ONAG_DOMAIN));
    return is_equal;
}

static bool is_copy(onag_context *ctx, value a, value b)
{
    if (a.kind != b.kind || (a.held != NULL && a.held == b.held)) {
        return a.kind == b.kind;
    }
    switch (a.kind) {
    case VALUE_BOOLEAN:
        return a.truth == b.truth;
    case VALUE_NUMBER:
    case VALUE_MIXED:
        return are_provably_equal(ctx, a, b);
    case VALUE_ORDINAL:
        return relate(ctx, a, b) == ONAG_EQUAL;
    case VALUE_GAME:
        return a.game.handle == b.game.handle;
    case VALUE_FORM:
        return a.form.handle == b.form.handle;
    case VALUE_LIST:
        return a.list->count == b.list->count &&
               are_copies(ctx, a.list->items, b.list->items, a.list->count);
    case VALUE_TEXT:
        return strcmp(to_text(ctx, a), to_text(ctx, b)) == 0 &&
               strcmp(a.text->in[ONAG_LATEX], b.text->in[ONAG_LATEX]) == 0;
    default:
        return false;
    }
}

bool are_copies(onag_context *ctx, const value *first, const value *second, size_t count)
{
    size_t i = 0;
    while (i < count && stack_check(ctx) && is_copy(ctx, first[i], second[i])) {
        i++;
    }
    return i == count;
}
