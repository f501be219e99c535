/* A number as a sequence of signs: the sign at a place, and two sequences joined. */
#include "surreal/signs/path.h"

#include "base/budget.h"
#include "surreal/real/real.h"

/* What is read of an endless part before it is expected to mean what it did on its own. Whether it
 * does is then checked. */
enum { OPENING_RUNS = 12, OPENING_TERMS = 8 };

static const onag_number *refuse_join(onag_context *ctx, const onag_number *y)
{
    fail(ctx, ONAG_UNSUPPORTED,
         "after other signs, those of %s make a series whose sum is not represented",
         num_brief(ctx, y));
    return NULL;
}

static bool has_series(const path *signs)
{
    bool is_found = false;
    for (size_t i = 0; i < signs->count; i++) {
        for (const segment *part = signs->items[i]; part != NULL; part = part->inner) {
            is_found |= part->kind == SEGMENT_SERIES;
        }
    }
    return is_found;
}

/* A series in an exponent of y is read as it stands, which is right if the signs come back. */
static const onag_number *checked_value(onag_context *ctx, const path *signs, const onag_number *y)
{
    const onag_number *sum = path_value(ctx, signs);
    walk *wanted = walk_start(ctx, signs);
    walk *found = walk_start(ctx, num_signs(ctx, sum));
    walk_together(ctx, wanted, found, NULL);
    return walk_peek(ctx, wanted) == NULL && walk_peek(ctx, found) == NULL ? sum
                                                                           : refuse_join(ctx, y);
}

static const onag_number *join_form(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    path *signs = list_new(ctx);
    path_append(ctx, signs, num_signs(ctx, x));
    const path *more = num_signs(ctx, y);
    if (path_require_closed(ctx, signs) && has_series(more)) {
        path_append(ctx, signs, more);
        return checked_value(ctx, signs, y);
    }
    walk *ahead = walk_start(ctx, more);
    for (const segment *next = walk_peek(ctx, ahead); next != NULL; next = walk_peek(ctx, ahead)) {
        if (next->kind == SEGMENT_RUN) {
            walk_segment(ctx, ahead, signs);
            continue;
        }
        walk *stretch = walk_start(ctx, segment_unroll(ctx, next));
        for (int runs = 0; runs < OPENING_RUNS; runs++) {
            int sign = 0;
            const ordinal *length = walk_run(ctx, stretch, &sign);
            path_push_run(ctx, signs, sign, length);
        }
        walk_to_end(ctx, stretch, signs);
        walk_segment(ctx, ahead, NULL);
    }
    return path_value(ctx, signs);
}

/* The last term of x, if it is that of `ending`. */
static bool ends_as(onag_context *ctx, term *last, const onag_number *x, const onag_number *ending)
{
    if (num_term_count(ending) == 0) {
        return false;
    }
    *last = num_term(ctx, ending, num_term_count(ending) - 1);
    return num_equal(ctx, num_sub(ctx, x, num_head(ctx, x, last->exponent)),
                     num_monomial(ctx, last->coefficient, last->exponent));
}

/* The signs of later terms depend only on the exponent before them, and on whether its coefficient
 * is dyadic. Minuses before all of the exponents change nothing, and before a negative real they
 * subtract. */
static const onag_number *join_series(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    const onag_number *opening = num_first_terms(ctx, y, OPENING_TERMS);
    const onag_number *rest = num_sub(ctx, y, opening);
    const onag_number *joined = join_form(ctx, x, opening);
    if (num_sign(ctx, rest) == 0) {
        return joined;
    }
    const onag_number *ending =
        num_is_form(joined) ? joined : num_settle(ctx, num_sub(ctx, joined, x));
    term old;
    term new;
    if (!ends_as(ctx, &old, opening, opening) || !ends_as(ctx, &new, joined, ending) ||
        real_is_dyadic(ctx, old.coefficient) != real_is_dyadic(ctx, new.coefficient)) {
        return refuse_join(ctx, y);
    }
    const onag_number *minuses = num_sub(ctx, old.exponent, new.exponent);
    if (num_sign(ctx, minuses) != 0 &&
        !(num_is_real(old.exponent) && real_sign(old.exponent) < 0 &&
          num_is_ordinal(ctx, minuses) &&
          num_is_endless_laurent(ctx, num_div(ctx, rest, num_omega_power(ctx, old.exponent))))) {
        return refuse_join(ctx, y);
    }
    const onag_number *shift = num_omega_power(ctx, num_neg(ctx, minuses));
    return num_settle(ctx, num_add(ctx, joined, num_mul(ctx, shift, rest)));
}

static const onag_number *join(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (num_is_zero(x) || num_is_zero(y)) {
        return num_is_zero(x) ? y : x;
    }
    return num_is_form(y) ? join_form(ctx, x, y) : join_series(ctx, x, y);
}

onag_status onag_number_join(onag_context *ctx, onag_number **out, const onag_number *x,
                             const onag_number *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, join(ctx, x, y));
}

static int sign_at(onag_context *ctx, const onag_number *x, const ordinal *position)
{
    /* Every number has its ancestors of finite days, even if its later signs are unknown. */
    if (ord_is_finite(position)) {
        onag_number *ancestor = NULL;
        const int order = num_compare(
            ctx, x, take_object(ctx, onag_number_ancestor(ctx, &ancestor, x, position), &ancestor));
        return (order > 0) - (order < 0);
    }
    walk *ahead = walk_start(ctx, num_signs(ctx, x));
    walk_signs(ctx, ahead, NULL, position);
    const segment *run = walk_peek_run(ctx, ahead);
    return run != NULL ? run->sign : 0;
}

onag_status onag_number_sign_at(onag_context *ctx, int *out, const onag_number *x,
                                const onag_ordinal *position)
{
    RETURN_IF_NULL(ctx, out, x, position);
    const size_t mark = pool_mark(ctx);
    const int sign = sign_at(ctx, x, position);
    if (!failed(ctx)) {
        *out = sign;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}
