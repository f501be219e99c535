/* The field's operations and order, each sent to the simplest kind that holds its operands. */
#include "surreal/field/number.h"

#include "base/budget.h"
#include "surreal/field/epsilon.h"
#include "surreal/field/long_sum.h"
#include "surreal/field/quotient.h"
#include "surreal/field/storage.h"
#include "surreal/field/terms.h"
#include "surreal/real/real.h"
#include "surreal/series/formal.h"

static number_kind joint_kind(const onag_number *x, const onag_number *y)
{
    return x->kind > y->kind ? x->kind : y->kind;
}

typedef term_list *terms_operation(onag_context *ctx, term_span a, term_span b);

static const onag_number *on_terms(onag_context *ctx, terms_operation *operation,
                                   const onag_number *x, const onag_number *y)
{
    term spare[2];
    return num_from_list(
        ctx, operation(ctx, span_of_form(ctx, x, &spare[0]), span_of_form(ctx, y, &spare[1])));
}

static const onag_number *add_forms(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    const onag_number *sum = long_sum(ctx, x, y);
    return sum != NULL ? sum : on_terms(ctx, terms_add, x, y);
}

const onag_number *num_add(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (failed(ctx)) {
        return NULL;
    }
    if (num_is_zero(x) || num_is_zero(y)) {
        return num_is_zero(x) ? y : x;
    }
    const number_kind kind = joint_kind(x, y);
    if (kind <= NUMBER_IRRATIONAL) {
        return real_add(ctx, x, y);
    }
    if (!stack_check(ctx)) {
        return NULL;
    }
    const size_t mark = pool_mark(ctx);
    return pool_keep(ctx, mark,
                     kind == NUMBER_FORM       ? add_forms(ctx, x, y)
                     : kind == NUMBER_QUOTIENT ? quotient_add(ctx, x, y)
                                               : series_add(ctx, x, y));
}

const onag_number *num_mul(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (failed(ctx)) {
        return NULL;
    }
    if (num_is_one(x) || num_is_zero(y)) {
        return y;
    }
    if (num_is_one(y) || num_is_zero(x)) {
        return x;
    }
    const number_kind kind = joint_kind(x, y);
    if (kind <= NUMBER_IRRATIONAL) {
        return real_mul(ctx, x, y);
    }
    if (!stack_check(ctx)) {
        return NULL;
    }
    const size_t mark = pool_mark(ctx);
    return pool_keep(ctx, mark,
                     kind == NUMBER_FORM       ? on_terms(ctx, terms_mul, x, y)
                     : kind == NUMBER_QUOTIENT ? quotient_mul(ctx, x, y)
                                               : series_mul(ctx, x, y));
}

const onag_number *num_neg(onag_context *ctx, const onag_number *x)
{
    return num_is_real(x) ? real_neg(ctx, x) : num_mul(ctx, num_from_long(ctx, -1), x);
}

const onag_number *num_sub(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    return num_add(ctx, x, num_neg(ctx, y));
}

const onag_number *num_abs(onag_context *ctx, const onag_number *x)
{
    return num_sign(ctx, x) < 0 ? num_neg(ctx, x) : x;
}

const onag_number *num_div(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (num_sign(ctx, y) == 0) {
        fail(ctx, ONAG_DOMAIN, "division by zero");
    }
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (num_is_one(y)) {
        return x;
    }
    const number_kind kind = joint_kind(x, y);
    if (kind <= NUMBER_IRRATIONAL) {
        return real_div(ctx, x, y);
    }
    const size_t mark = pool_mark(ctx);
    return pool_keep(ctx, mark,
                     kind == NUMBER_SERIES ? series_div(ctx, x, y) : quotient_div(ctx, x, y));
}

const onag_number *num_sum(onag_context *ctx, const onag_number *const *summands, size_t count)
{
    if (count <= 1) {
        return count == 1 ? summands[0] : num_zero(ctx);
    }
    if (!budget_poll(ctx)) {
        return NULL;
    }
    const size_t mark = pool_mark(ctx);
    const onag_number *first = num_sum(ctx, summands, count / 2);
    const onag_number *second = num_sum(ctx, summands + count / 2, count - count / 2);
    return pool_keep(ctx, mark, num_add(ctx, first, second));
}

int num_sign(onag_context *ctx, const onag_number *x)
{
    if (failed(ctx)) {
        return 0;
    }
    if (num_is_real(x)) {
        return real_sign(x);
    }
    if (x->kind == NUMBER_QUOTIENT) {
        return num_sign(ctx, x->quotient.numerator);
    }
    term leading;
    return num_leading(ctx, &leading, x) ? real_sign(leading.coefficient) : 0;
}

/* The first term in which two normal forms differ decides. */
static int compare_forms(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    term spare[2];
    const term_span a = span_of_form(ctx, x, &spare[0]);
    const term_span b = span_of_form(ctx, y, &spare[1]);
    for (size_t i = 0; (i < a.count || i < b.count) && !failed(ctx); i++) {
        const int larger = i == b.count ? 1
                           : i == a.count
                               ? -1
                               : num_compare(ctx, a.items[i].exponent, b.items[i].exponent);
        if (larger != 0) {
            return larger * real_sign((larger > 0 ? a : b).items[i].coefficient);
        }
        const int order = real_compare(ctx, a.items[i].coefficient, b.items[i].coefficient);
        if (order != 0) {
            return order;
        }
    }
    return 0;
}

int num_compare(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (failed(ctx) || x == y) {
        return 0;
    }
    const number_kind kind = joint_kind(x, y);
    if (kind <= NUMBER_IRRATIONAL) {
        return real_compare(ctx, x, y);
    }
    if (!stack_check(ctx)) {
        return 0;
    }
    if (num_is_atom(x) && num_is_atom(y)) {
        return num_compare_atoms(ctx, x, y);
    }
    if (kind == NUMBER_FORM) {
        return compare_forms(ctx, x, y);
    }
    if (num_identical(ctx, x, y)) {
        return 0;
    }
    const size_t mark = pool_mark(ctx);
    const int order =
        kind == NUMBER_QUOTIENT ? quotient_compare(ctx, x, y) : num_sign(ctx, num_sub(ctx, x, y));
    pool_drain(ctx, mark);
    return order;
}
