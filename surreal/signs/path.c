#include "surreal/signs/path.h"

#include "base/budget.h"
#include "surreal/series/allowance.h"

/* Two series are told apart by their terms, and may agree in all that can be unrolled. */
enum { MAX_SHARED_TERMS = 256 };

/* A walk to a place past the first w terms of an open stretch would never arrive. */
enum { MAX_FRUITLESS_STEPS = 1000 };

static void clear_segment(onag_context *ctx, object *self)
{
    const segment *part = (const segment *)self;
    object_release(ctx, part->length);
    object_release(ctx, part->pluses);
    object_release(ctx, part->value);
    object_release(ctx, part->inner);
    object_release(ctx, part->before.exponent);
    object_release(ctx, part->bound);
}

static void push_segment(onag_context *ctx, object_list *list, const segment *part)
{
    if (list != NULL && list->count >= MAX_SEGMENTS) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d runs of signs", MAX_SEGMENTS);
    }
    if (!failed(ctx)) {
        list_push(ctx, list, part);
    }
}

void path_push(onag_context *ctx, path *signs, const segment *model)
{
    segment *part = object_new(ctx, sizeof *part, 0, 0, clear_segment);
    if (part == NULL) {
        return;
    }
    const object header = part->base;
    *part = *model;
    part->base = header;
    object_retain(part->length);
    object_retain(part->pluses);
    object_retain(part->value);
    object_retain(part->inner);
    object_retain(part->before.exponent);
    object_retain(part->bound);
    push_segment(ctx, signs, part);
}

void path_push_run(onag_context *ctx, path *signs, int sign, const ordinal *length)
{
    if (!failed(ctx) && signs != NULL && !ord_is_zero(length)) {
        path_push(ctx, signs, &(segment){.kind = SEGMENT_RUN, .sign = sign, .length = length});
    }
}

void path_append(onag_context *ctx, path *signs, const path *more)
{
    for (size_t i = 0; !failed(ctx) && i < more->count; i++) {
        push_segment(ctx, signs, more->items[i]);
    }
}

bool path_is_open(const path *signs)
{
    return signs != NULL && signs->count > 0 &&
           ((const segment *)signs->items[signs->count - 1])->length == NULL;
}

bool path_require_closed(onag_context *ctx, const path *signs)
{
    if (path_is_open(signs)) {
        const segment *last = signs->items[signs->count - 1];
        fail(ctx, ONAG_UNSUPPORTED, "only the first signs of this number are known: %s",
             last->kind == SEGMENT_SERIES
                 ? last->doubt
                 : "the signs of a series in its exponents cannot be counted");
    }
    return !failed(ctx);
}

const ordinal *path_length(onag_context *ctx, const path *signs)
{
    object_list *lengths = list_new(ctx);
    for (size_t i = 0; path_require_closed(ctx, signs) && i < signs->count; i++) {
        list_push(ctx, lengths, ((const segment *)signs->items[i])->length);
    }
    return ord_sum(ctx, lengths);
}

static bool is_run_of(const segment *part, int sign)
{
    return part != NULL && part->kind == SEGMENT_RUN && part->sign == sign;
}

const path *path_merged(onag_context *ctx, const path *signs)
{
    path *merged = list_new(ctx);
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < signs->count;) {
        const segment *part = signs->items[i++];
        if (part->kind != SEGMENT_RUN || i == signs->count ||
            !is_run_of(signs->items[i], part->sign)) {
            push_segment(ctx, merged, part);
            continue;
        }
        object_list *lengths = list_new(ctx);
        for (i--; i < signs->count && is_run_of(signs->items[i], part->sign); i++) {
            list_push(ctx, lengths, ((const segment *)signs->items[i])->length);
        }
        path_push_run(ctx, merged, part->sign, ord_sum(ctx, lengths));
        pool_drain(ctx, mark);
    }
    return failed(ctx) ? NULL : merged;
}

static void put_ahead(onag_context *ctx, walk *ahead, const path *signs)
{
    for (size_t i = failed(ctx) ? 0 : signs->count; i-- > 0;) {
        push_segment(ctx, ahead, signs->items[i]);
    }
}

walk *walk_start(onag_context *ctx, const path *signs)
{
    walk *ahead = list_new(ctx);
    put_ahead(ctx, ahead, signs);
    return ahead;
}

const segment *walk_peek(onag_context *ctx, const walk *ahead)
{
    return budget_poll(ctx) && ahead->count > 0 ? ahead->items[ahead->count - 1] : NULL;
}

void walk_segment(onag_context *ctx, walk *ahead, path *passed)
{
    if (!failed(ctx)) {
        push_segment(ctx, passed, ahead->items[ahead->count - 1]);
        list_truncate(ctx, ahead, ahead->count - 1);
    }
}

void walk_to_end(onag_context *ctx, walk *ahead, path *passed)
{
    while (walk_peek(ctx, ahead) != NULL) {
        walk_segment(ctx, ahead, passed);
    }
}

static void unroll_nearest(onag_context *ctx, walk *ahead)
{
    const size_t mark = pool_mark(ctx);
    const path *unrolled = segment_unroll(ctx, walk_peek(ctx, ahead));
    walk_segment(ctx, ahead, NULL);
    put_ahead(ctx, ahead, unrolled);
    pool_drain(ctx, mark);
}

const segment *walk_peek_run(onag_context *ctx, walk *ahead)
{
    const segment *next = walk_peek(ctx, ahead);
    while (next != NULL && next->kind != SEGMENT_RUN) {
        unroll_nearest(ctx, ahead);
        next = walk_peek(ctx, ahead);
    }
    return next;
}

/* Passes `count` signs of the nearest run, which has at least so many. */
static void walk_into_run(onag_context *ctx, walk *ahead, path *passed, const ordinal *count)
{
    const segment *run = walk_peek(ctx, ahead);
    if (run == NULL || ord_compare(run->length, count) == 0) {
        walk_segment(ctx, ahead, passed);
        return;
    }
    const size_t mark = pool_mark(ctx);
    const int sign = run->sign;
    const ordinal *rest = pool_keep(ctx, mark, ord_sub(ctx, run->length, count));
    path_push_run(ctx, passed, sign, count);
    walk_segment(ctx, ahead, NULL);
    path_push_run(ctx, ahead, sign, rest);
    pool_drain(ctx, mark);
}

/* Passes as much of the nearest segment as `count` allows, which is a count of the signs that
 * `size` measures. Returns what is left of it. */
static const ordinal *walk_step(onag_context *ctx, walk *ahead, path *passed, const ordinal *count,
                                const ordinal *size)
{
    const segment *next = walk_peek(ctx, ahead);
    if (next == NULL) {
        return NULL;
    }
    if (size != NULL && ord_compare(size, count) <= 0) {
        const ordinal *left = ord_sub(ctx, count, size);
        walk_segment(ctx, ahead, passed);
        return left;
    }
    if (next->kind != SEGMENT_RUN) {
        unroll_nearest(ctx, ahead);
        return count;
    }
    walk_into_run(ctx, ahead, passed, count);
    return ord_from_ui(ctx, 0);
}

void walk_signs(onag_context *ctx, walk *ahead, path *passed, const ordinal *count)
{
    /* Work is counted in the field, which the first number opens. */
    if (num_zero(ctx) == NULL) {
        return;
    }
    const uint64_t outer = allow_work(ctx, MAX_QUESTION_WORK);
    const size_t mark = pool_mark(ctx);
    int fruitless = 0;
    for (const segment *next = walk_peek(ctx, ahead); next != NULL && !ord_is_zero(count);
         next = walk_peek(ctx, ahead)) {
        if (next->length == NULL && ++fruitless > MAX_FRUITLESS_STEPS) {
            path_require_closed(ctx, walk_start(ctx, ahead));
        }
        const ordinal *left = walk_step(ctx, ahead, passed, count, next->length);
        fruitless = left != NULL && ord_compare(left, count) < 0 ? 0 : fruitless;
        count = pool_keep(ctx, mark, left);
    }
    end_following(ctx, outer, "that place in its signs");
}

const ordinal *walk_pluses(onag_context *ctx, walk *ahead, path *passed, const ordinal *count)
{
    const size_t mark = pool_mark(ctx);
    for (const segment *next = walk_peek(ctx, ahead);
         next != NULL && !(ord_is_zero(count) && is_run_of(next, 1));
         next = walk_peek(ctx, ahead)) {
        count =
            pool_keep(ctx, mark, walk_step(ctx, ahead, passed, count, segment_pluses(ctx, next)));
    }
    return count;
}

/* For stretches that follow the same signs, which fixes what each stands for in its normal form. */
static bool stretches_agree(onag_context *ctx, const segment *a, const segment *b)
{
    for (; a->inner != NULL && a->kind == b->kind; a = a->inner, b = b->inner) {
        if (a->sign != b->sign || ord_compare(a->pluses, b->pluses) != 0) {
            return false;
        }
    }
    return a->kind == b->kind && a->sign == b->sign &&
           (a->kind == SEGMENT_SERIES || a->place == b->place) && a->length != NULL &&
           b->length != NULL && ord_compare(a->pluses, b->pluses) == 0 &&
           num_equal(ctx, a->value, b->value);
}

/* Whether a stretch is to be unrolled before the segment that it faces. Of two that are measured,
 * the longer may start with the whole of the other. */
static bool unrolls_first(const segment *own, const segment *other)
{
    if (own->kind == SEGMENT_RUN || other->kind == SEGMENT_RUN) {
        return own->kind != SEGMENT_RUN;
    }
    return own->length == NULL ||
           (other->length != NULL && ord_compare(own->length, other->length) >= 0);
}

void walk_together(onag_context *ctx, walk *first, walk *second, path *passed)
{
    for (size_t blind_steps = 0;;) {
        const segment *a = walk_peek(ctx, first);
        const segment *b = walk_peek(ctx, second);
        if (a == NULL || b == NULL) {
            return;
        }
        if (a->kind == SEGMENT_RUN && b->kind == SEGMENT_RUN) {
            if (a->sign != b->sign) {
                return;
            }
            /* The shorter run holds the count, so it goes last. */
            const bool is_first_shorter = ord_compare(a->length, b->length) < 0;
            const ordinal *count = is_first_shorter ? a->length : b->length;
            walk_into_run(ctx, is_first_shorter ? second : first, NULL, count);
            walk_segment(ctx, is_first_shorter ? first : second, passed);
        } else if (a->length != NULL && b->length != NULL && stretches_agree(ctx, a, b)) {
            walk_segment(ctx, first, passed);
            walk_segment(ctx, second, NULL);
        } else if ((a->length == NULL || b->length == NULL) && ++blind_steps > MAX_SHARED_TERMS) {
            fail(ctx, ONAG_UNSUPPORTED, "the signs of two series agree as far as they are known");
        } else {
            unroll_nearest(ctx, unrolls_first(a, b) ? first : second);
        }
    }
}

const ordinal *walk_run(onag_context *ctx, walk *ahead, int *sign)
{
    const segment *first = walk_peek_run(ctx, ahead);
    *sign = first != NULL ? first->sign : 0;
    path *passed = list_new(ctx);
    while (is_run_of(walk_peek_run(ctx, ahead), *sign)) {
        walk_segment(ctx, ahead, passed);
    }
    return path_length(ctx, passed);
}
