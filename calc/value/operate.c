/* Plain arithmetic, which the kinds of the operands carry out. */
#include "base/budget.h"
#include "calc/value/kind.h"

static value offer(onag_context *ctx, operation op, value a, value b)
{
    const kind_operations *first = kind_of(a);
    const kind_operations *second = kind_of(b);
    if (first->operate != NULL && !failed(ctx)) {
        const value result = first->operate(ctx, op, a, b);
        if (result.kind != VALUE_NONE) {
            return result;
        }
    }
    return second != first && second->operate != NULL && !failed(ctx)
               ? second->operate(ctx, op, a, b)
               : NO_VALUE;
}

value value_operate(onag_context *ctx, operation op, value a, value b)
{
    static const char *const verbs[] = {[OP_ADD] = "add",
                                        [OP_SUBTRACT] = "take the difference of",
                                        [OP_MULTIPLY] = "multiply",
                                        [OP_DIVIDE] = "take the quotient of",
                                        [OP_POWER] = "make a power of"};
    value result = offer(ctx, op, a, b);
    if (result.kind == VALUE_NONE && (means_more(a) || means_more(b))) {
        return value_operate(ctx, op, value_meant(a), value_meant(b));
    }
    if (result.kind == VALUE_NONE && (kind_of(a)->plain != NULL || kind_of(b)->plain != NULL)) {
        a = value_plain(ctx, a);
        b = value_plain(ctx, b);
        result = offer(ctx, op, a, b);
    }
    if (result.kind == VALUE_NONE) {
        fail(ctx, ONAG_DOMAIN, "cannot %s %s and %s", verbs[op], value_kind_name(a),
             value_kind_name(b));
    }
    return result;
}

static bool is_any_number(value v)
{
    return v.kind == VALUE_NUMBER || v.kind == VALUE_ORDINAL;
}

static value sum_numbers(onag_context *ctx, const value *terms, size_t count)
{
    const onag_number **numbers = pool_array(ctx, count, sizeof(onag_number *));
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        numbers[i] = to_number(ctx, terms[i]);
    }
    onag_number *sum = NULL;
    return failed(ctx) ? NO_VALUE
                       : take_number(ctx, onag_number_sum(ctx, &sum, numbers, count), &sum);
}

/* Each stretch of numbers is added at once: one at a time, n terms would take n^2 steps. */
value value_sum(onag_context *ctx, const value *terms, size_t count)
{
    const size_t mark = pool_mark(ctx);
    value total = count == 0 ? value_long(ctx, 0) : NO_VALUE;
    for (size_t i = 0, end = 0; i < count && budget_poll(ctx); i = end) {
        end = i + 1;
        while (end < count && is_any_number(terms[i]) && is_any_number(terms[end])) {
            end++;
        }
        const value part =
            is_any_number(terms[i]) ? sum_numbers(ctx, terms + i, end - i) : terms[i];
        total = value_keep(ctx, mark, i == 0 ? part : value_operate(ctx, OP_ADD, total, part));
    }
    return failed(ctx) ? NO_VALUE : total;
}
