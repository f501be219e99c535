/* Finding the finite normal form or the quotient that a series hides, if a short search can. */
#include "surreal/field/number.h"

#include "base/budget.h"
#include "surreal/series/allowance.h"
#include "surreal/series/expansion.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/prover.h"

enum {
    MAX_GENERATORS = 8,
    EFFORT = 4,
    MAX_PRECISION = 32,
    MAX_SETTLE_WORK = 20000,
    MAX_SETTLE_WORK_IN_ALL = 5000000,
};

/* Removes the newest generator for as long as a law allows. */
static const onag_number *apply_laws(onag_context *ctx, const onag_number *x)
{
    for (const generator *g; (g = newest_generator(x)) != NULL && g->kind->eliminate != NULL;) {
        const object_list *all = generators_within(ctx, x);
        if (all == NULL || all->count == 1 || all->count > MAX_GENERATORS) {
            break;
        }
        const onag_number *simpler = g->kind->eliminate(ctx, x, g, all, EFFORT);
        /* A law may bring in a newer generator, which helps only a proof. */
        const generator *left = newest_generator(simpler);
        if (simpler == NULL || (left != NULL && left->serial > g->serial)) {
            break;
        }
        x = simpler;
    }
    return x;
}

/* The sum of an expansion's terms, or NULL if a coefficient stays a series. */
static const onag_number *settled_sum(onag_context *ctx, term_span terms, const onag_number *scale)
{
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < terms.count; i++) {
        const term t = {num_settle(ctx, terms.items[i].coefficient), terms.items[i].exponent};
        if (failed(ctx) || t.coefficient->kind == NUMBER_SERIES) {
            return NULL;
        }
        sum = num_add(ctx, sum, expansion_term_value(ctx, t, scale));
    }
    return sum;
}

/* An expansion that gains no term when the precision is doubled may have ended. */
static const onag_number *find_end(onag_context *ctx, const onag_number *x)
{
    const uint64_t start = field_of(ctx)->work;
    const onag_number *scale = scale_of(ctx, x);
    const onag_number *before = NULL;
    for (size_t precision = 2;
         precision <= MAX_PRECISION && field_of(ctx)->work - start < MAX_SETTLE_WORK;
         precision *= 2) {
        truncated start_of_x;
        if (!expand(ctx, &start_of_x, x, scale, precision)) {
            continue;
        }
        const onag_number *sum = settled_sum(ctx, start_of_x.terms, scale);
        if (sum == NULL) {
            break;
        }
        if (start_of_x.order == NULL ||
            (before != NULL && precision > EFFORT && num_identical(ctx, sum, before) &&
             proves_zero(ctx, num_sub(ctx, x, sum), precision))) {
            return sum;
        }
        before = sum;
    }
    return x;
}

const onag_number *num_settle(onag_context *ctx, const onag_number *x)
{
    if (failed(ctx) || x->kind != NUMBER_SERIES || x->is_settled || num_has_unknown(x) ||
        num_is_unscaled(x) || !stack_check(ctx)) {
        return failed(ctx) ? NULL : x;
    }
    const size_t mark = pool_mark(ctx);
    const uint64_t outer = allow_work(ctx, MAX_SETTLE_WORK_IN_ALL);
    const onag_number *settled = apply_laws(ctx, x);
    if (!failed(ctx) && settled->kind == NUMBER_SERIES) {
        settled = find_end(ctx, settled);
    }
    settled = ran_out(ctx, outer) || recover(ctx, ONAG_UNDECIDED) ? x : settled;
    if (!failed(ctx)) {
        ((onag_number *)settled)->is_settled = true;
    }
    return pool_keep(ctx, mark, settled);
}
