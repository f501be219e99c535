#include "surreal/field/terms.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/sort.h"
#include "surreal/field/storage.h"
#include "surreal/polynomial/dense.h"
#include "surreal/polynomial/sparse.h"

bool terms_fit(onag_context *ctx, double count)
{
    if (count > MAX_TERMS) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d terms in one number", MAX_TERMS);
    }
    return !failed(ctx);
}

static void clear_terms(onag_context *ctx, object *self)
{
    const term_list *list = (term_list *)self;
    for (size_t i = 0; i < list->count; i++) {
        object_release(ctx, list->items[i].coefficient);
        object_release(ctx, list->items[i].exponent);
    }
    mem_free(ctx, list->items);
}

term_list *terms_new(onag_context *ctx)
{
    return object_new(ctx, sizeof(term_list), 0, 0, clear_terms);
}

void terms_push(onag_context *ctx, term_list *list, const onag_number *coefficient,
                const onag_number *exponent)
{
    if (!failed(ctx) && !num_is_zero(coefficient) && terms_fit(ctx, (double)list->count + 1) &&
        mem_reserve(ctx, (void *)&list->items, &list->capacity, list->count + 1, sizeof(term))) {
        list->items[list->count++] = (term){object_retain(coefficient), object_retain(exponent)};
    }
}

term_list *terms_single(onag_context *ctx, const onag_number *coefficient,
                        const onag_number *exponent)
{
    term_list *list = terms_new(ctx);
    terms_push(ctx, list, coefficient, exponent);
    return list;
}

term_span span_of_form(onag_context *ctx, const onag_number *x, term *spare)
{
    if (x != NULL && x->kind == NUMBER_FORM) {
        return (term_span){x->terms, x->form.count};
    }
    *spare = (term){x, num_zero(ctx)};
    return (term_span){spare, num_term_count(x)};
}

bool terms_identical(onag_context *ctx, term_span a, term_span b)
{
    bool same = a.count == b.count;
    for (size_t i = 0; same && i < a.count; i++) {
        same = num_identical(ctx, a.items[i].exponent, b.items[i].exponent) &&
               num_identical(ctx, a.items[i].coefficient, b.items[i].coefficient);
    }
    return same;
}

term_list *terms_add(onag_context *ctx, term_span a, term_span b)
{
    term_list *sum = terms_new(ctx);
    const size_t mark = pool_mark(ctx);
    size_t i = 0;
    size_t j = 0;
    while ((i < a.count || j < b.count) && budget_poll(ctx)) {
        const int order = j == b.count ? 1
                          : i == a.count
                              ? -1
                              : num_compare(ctx, a.items[i].exponent, b.items[j].exponent);
        term next = order >= 0 ? a.items[i++] : b.items[j++];
        if (order == 0) {
            next.coefficient = num_add(ctx, next.coefficient, b.items[j++].coefficient);
        }
        terms_push(ctx, sum, next.coefficient, next.exponent);
        pool_drain(ctx, mark);
    }
    return sum;
}

term_list *terms_scale(onag_context *ctx, term_span a, term factor)
{
    term_list *product = terms_new(ctx);
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; i < a.count && budget_poll(ctx); i++) {
        terms_push(ctx, product, num_mul(ctx, a.items[i].coefficient, factor.coefficient),
                   num_add(ctx, a.items[i].exponent, factor.exponent));
        pool_drain(ctx, mark);
    }
    return product;
}

/* Halving one factor keeps both the merges and the memory in proportion to the result. */
term_list *terms_mul(onag_context *ctx, term_span a, term_span b)
{
    if (a.count < b.count) {
        return terms_mul(ctx, b, a);
    }
    if (b.count <= 1) {
        return b.count == 1 ? terms_scale(ctx, a, b.items[0]) : terms_new(ctx);
    }
    term_list *product = dense_product(ctx, a, b);
    if (product != NULL || failed(ctx)) {
        return product;
    }
    /* A long dense product is split until its halves are small enough for one call to FLINT. */
    const bool splits_longer = dense_is_suitable(a, b);
    product = splits_longer ? NULL : sparse_product(ctx, a, b);
    if (product != NULL || failed(ctx)) {
        return product;
    }
    const term_span split = splits_longer ? a : b;
    const term_span whole = splits_longer ? b : a;
    const size_t half = split.count / 2;
    const size_t mark = pool_mark(ctx);
    const term_list *high = terms_mul(ctx, whole, (term_span){split.items, half});
    const term_list *low =
        terms_mul(ctx, whole, (term_span){split.items + half, split.count - half});
    return pool_keep(ctx, mark, terms_add(ctx, span_of_list(high), span_of_list(low)));
}

static int by_descending_exponent(onag_context *ctx, const void *first, const void *second)
{
    return num_compare(ctx, ((const term *)second)->exponent, ((const term *)first)->exponent);
}

term_list *terms_collect(onag_context *ctx, term_list *unsorted)
{
    if (failed(ctx) ||
        !sort_items(ctx, unsorted->items, unsorted->count, sizeof(term), by_descending_exponent)) {
        return NULL;
    }
    term_list *sum = terms_new(ctx);
    const size_t mark = pool_mark(ctx);
    const onag_number **run = pool_array(ctx, unsorted->count, sizeof *run);
    for (size_t i = 0; i < unsorted->count && budget_poll(ctx);) {
        const onag_number *exponent = unsorted->items[i].exponent;
        size_t count = 0;
        do {
            run[count++] = unsorted->items[i++].coefficient;
        } while (i < unsorted->count && num_equal(ctx, unsorted->items[i].exponent, exponent));
        terms_push(ctx, sum, num_sum(ctx, run, count), exponent);
    }
    pool_drain(ctx, mark);
    return sum;
}
