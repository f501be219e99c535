/* The signs of a series: its first terms one by one, and then a stretch for each endless tail. */
#include "surreal/signs/series.h"

#include "base/budget.h"
#include "surreal/series/allowance.h"
#include "surreal/series/expansion.h"
#include "surreal/series/kind.h"
#include "surreal/signs/tail.h"

enum {
    /* Blocks that may come before the rest of a series is regular, and those after which it is
     * still asked whether they go on for ever. */
    MAX_STRAY_BLOCKS = 64,
    MAX_IRREGULAR_BLOCKS = 4,
    /* They are followed for under a second. */
    MAX_BLOCKS_WORK = 2500000,
    FIRST_PRECISION = 2,
};

/* Appends the leading term of *x, which is not zero, and takes it off. */
static precedent push_leading(onag_context *ctx, path *signs, precedent before,
                              const onag_number **x)
{
    term leading;
    if (!num_leading(ctx, &leading, *x)) {
        fail(ctx, ONAG_UNSUPPORTED, "a series came to an end that could not be foreseen");
        return before;
    }
    *x = num_sub(ctx, *x, num_monomial(ctx, leading.coefficient, leading.exponent));
    return path_push_term(ctx, signs, before, leading);
}

const onag_number *first_block(onag_context *ctx, const onag_number *x)
{
    term leading = {NULL, NULL};
    num_leading(ctx, &leading, x);
    const onag_number *scale = scale_of(ctx, x);
    const onag_number *along = component_along(ctx, leading.exponent, scale);
    for (size_t precision = FIRST_PRECISION; budget_poll(ctx); precision *= 2) {
        truncated start;
        const bool is_known = expand(ctx, &start, x, scale, precision);
        for (size_t i = 0; is_known && i < start.terms.count; i++) {
            const term t = start.terms.items[i];
            if (num_equal(ctx, t.exponent, along)) {
                return expansion_term_value(ctx, (term){num_settle(ctx, t.coefficient), along},
                                            scale);
            }
        }
    }
    return NULL;
}

/* The same, but a block that is all of x is split again on the scale that is left. */
static const onag_number *proper_block(onag_context *ctx, const onag_number *x)
{
    const onag_number *block = first_block(ctx, x);
    term leading;
    if (!stack_check(ctx) || num_is_form(block) || !num_equal(ctx, block, x) ||
        !num_leading(ctx, &leading, x)) {
        return block;
    }
    const onag_number *scale = scale_of(ctx, x);
    const onag_number *shift =
        num_omega_power(ctx, num_mul(ctx, component_along(ctx, leading.exponent, scale), scale));
    return num_mul(ctx, proper_block(ctx, num_div(ctx, block, shift)), shift);
}

static precedent push_series(onag_context *ctx, path *signs, precedent before,
                             const onag_number *x);

static precedent push_block(onag_context *ctx, path *signs, precedent before, const onag_number **x)
{
    const onag_number *block = proper_block(ctx, *x);
    *x = num_sub(ctx, *x, block);
    return push_series(ctx, signs, before, block);
}

static precedent push_tail(onag_context *ctx, path *signs, precedent before, const tail *found)
{
    const onag_number *rest = num_sub(ctx, found->terms, found->head);
    before = push_series(ctx, signs, before, num_settle(ctx, found->head));
    if (!path_is_open(signs)) {
        before = (found->is_nested ? push_block : push_leading)(ctx, signs, before, &rest);
    }
    if (!path_is_open(signs)) {
        path_push(ctx, signs,
                  &(segment){.kind = SEGMENT_SERIES,
                             .sign = 1,
                             .length = ord_omega_power(ctx, found->degree),
                             .pluses = path_require_pluses(ctx, found->bound),
                             .value = rest,
                             .before = before,
                             .bound = found->bound,
                             .is_nested = found->is_nested});
    }
    return (precedent){found->bound, false};
}

/* A failure that says only that this way of measuring does not apply. */
static tail doubted(onag_context *ctx, tail found)
{
    return recover(ctx, ONAG_UNSUPPORTED)
               ? (tail){.doubt = "the signs of a series in its exponents cannot be counted"}
               : found;
}

static tail measure_by_kind(onag_context *ctx, const onag_number *x)
{
    const generator *g = newest_generator(x);
    tail found = {0};
    if (g != NULL && g->kind->measure_tail != NULL) {
        g->kind->measure_tail(ctx, &found, x, g);
        return found;
    }
    return doubted(ctx, measure_progressions(ctx, x));
}

/* Where the signs were last known to be right: an open stretch stands for all that follows. */
typedef struct boundary {
    size_t count;
    segment rest;
} boundary;

static boundary boundary_at(const path *signs, precedent before, const onag_number *x,
                            const char *doubt)
{
    return (boundary){
        signs->count,
        {.kind = SEGMENT_SERIES,
         .sign = 1,
         .value = x,
         .before = before,
         .doubt = doubt != NULL ? doubt : "its series is not proved to go on in a regular way"}};
}

static void leave_open(onag_context *ctx, path *signs, const boundary *at)
{
    list_truncate(ctx, signs, at->count);
    path_push(ctx, signs, &at->rest);
}

/* Takes blocks off *x until it ends, or what is left is regular. False if neither happens. */
static bool push_irregular(onag_context *ctx, path *signs, precedent *before, const onag_number **x,
                           boundary *known)
{
    for (int blocks = 0; !failed(ctx) && !num_is_form(*x) && num_sign(ctx, *x) != 0; blocks++) {
        tail found = blocks > 0 ? measure_by_kind(ctx, *x) : (tail){0};
        if (found.degree == NULL && blocks < MAX_IRREGULAR_BLOCKS) {
            found = doubted(ctx, measure_blocks(ctx, *x));
            known->rest.doubt = found.doubt != NULL ? found.doubt : known->rest.doubt;
        }
        if (found.degree != NULL) {
            *before = push_tail(ctx, signs, *before, &found);
            *x = num_sub(ctx, *x, found.terms);
        } else if (blocks < MAX_STRAY_BLOCKS) {
            *before = push_block(ctx, signs, *before, x);
        } else {
            return false;
        }
        if (failed(ctx) || path_is_open(signs)) {
            /* The open stretch holds its own block alone. */
            return false;
        }
        if (blocks < MAX_IRREGULAR_BLOCKS / 2 && !before->is_non_dyadic &&
            ((const segment *)signs->items[signs->count - 1])->kind == SEGMENT_SERIES) {
            *known = boundary_at(signs, *before, *x, known->rest.doubt);
        }
    }
    return true;
}

static precedent push_series(onag_context *ctx, path *signs, precedent before, const onag_number *x)
{
    while (stack_check(ctx) && !num_is_form(x) && !path_is_open(signs) && num_sign(ctx, x) != 0) {
        const tail found = measure_by_kind(ctx, x);
        if (failed(ctx)) {
            break;
        }
        boundary known = boundary_at(signs, before, x, found.doubt);
        bool is_closed = true;
        if (found.degree != NULL) {
            before = push_tail(ctx, signs, before, &found);
            x = num_sub(ctx, x, found.terms);
            is_closed = !path_is_open(signs);
        } else {
            const uint64_t outer = allow_work(ctx, MAX_BLOCKS_WORK);
            is_closed = !found.is_final && push_irregular(ctx, signs, &before, &x, &known);
            is_closed = !ran_out(ctx, outer) && !recover(ctx, ONAG_UNSUPPORTED) && is_closed;
        }
        if (!is_closed && !failed(ctx)) {
            leave_open(ctx, signs, &known);
        }
    }
    return path_push_form(ctx, signs, before, x);
}

void path_push_series(onag_context *ctx, path *signs, const onag_number *x)
{
    push_series(ctx, signs, (precedent){0}, x);
}

void series_unroll(onag_context *ctx, path *signs, segment *rest)
{
    rest->before =
        (rest->is_nested ? push_block : push_leading)(ctx, signs, rest->before, &rest->value);
}

series_ending num_ending(onag_context *ctx, const onag_number *x)
{
    if (num_is_form(x)) {
        return (series_ending){.endless = num_zero(ctx), .finite = x};
    }
    path *signs = list_new(ctx);
    path_append(ctx, signs, num_signs(ctx, x));
    if (!path_require_closed(ctx, signs)) {
        return (series_ending){0};
    }
    size_t count = signs->count;
    while (count > 0 && ((const segment *)signs->items[count - 1])->kind != SEGMENT_SERIES) {
        count--;
    }
    if (count == 0) {
        return (series_ending){.endless = num_zero(ctx), .finite = path_value(ctx, signs)};
    }
    const segment *last = signs->items[count - 1];
    series_ending found = {x, num_zero(ctx), last->value, path_value(ctx, last->bound)};
    if (count < signs->count) {
        /* What follows is read after a stretch of no value, so that it comes out alone. */
        path *rest = list_new(ctx);
        segment empty = *last;
        empty.value = num_zero(ctx);
        path_push(ctx, rest, &empty);
        for (; count < signs->count; count++) {
            list_push(ctx, rest, signs->items[count]);
        }
        found.finite = path_value(ctx, rest);
        found.endless = num_sub(ctx, x, found.finite);
    }
    return found;
}
