/* The bound of a term that has a formula: the gap of its tail, unless an element lies beyond that.
 */
#include "surreal/sequence/formula.h"

#include "base/budget.h"

enum { MAX_PERIOD = 256, MAX_WALK = 10000 };

/* ---- Pieces: the residue classes on which the term has a formula ---- */

typedef struct piece {
    const onag_sequence *sequence;
    compilation compiled;
    formula term;
    const onag_number *first; /* the range of m */
    const onag_number *last;
} piece;

typedef struct pieces {
    size_t count;
    piece *items;
} pieces;

static const onag_number *index_at(onag_context *ctx, const piece *p, const onag_number *m)
{
    const progression indices = p->compiled.indices;
    return num_add(ctx, num_mul(ctx, num_from_long(ctx, indices.stride), m),
                   num_from_long(ctx, indices.offset));
}

static const onag_number *position_of(onag_context *ctx, progression indices, const onag_number *n)
{
    return num_div(ctx, num_sub(ctx, n, num_from_long(ctx, indices.offset)),
                   num_from_long(ctx, indices.stride));
}

static const onag_number *element_at(onag_context *ctx, const piece *p, const onag_number *m)
{
    return seq_element(ctx, p->sequence, index_at(ctx, p, m));
}

static const onag_number *next(onag_context *ctx, const onag_number *m)
{
    return num_add(ctx, m, num_one(ctx));
}

static bool is_in_range(onag_context *ctx, const piece *p, const onag_number *m)
{
    return !failed(ctx) && (p->last == NULL || num_compare(ctx, m, p->last) <= 0);
}

static piece piece_of(onag_context *ctx, const onag_sequence *s, progression indices)
{
    piece p = {.sequence = s, .compiled = {.indices = indices, .divisors = list_new(ctx)}};
    p.first = num_ceil(ctx, position_of(ctx, indices, seq_first(ctx, s)));
    if (!failed(ctx) && s->last != NULL) {
        p.last = num_floor(ctx, position_of(ctx, indices, s->last));
    }
    p.term = formula_compile(ctx, &p.compiled, s);
    return p;
}

/* Alternating signs and floors of fractions each need a stride. Empty pieces are left out. */
static pieces pieces_of(onag_context *ctx, const onag_sequence *s)
{
    for (long stride = 1;;) {
        pieces all = {.items = pool_array(ctx, (size_t)stride, sizeof(piece))};
        long finer = 0;
        for (long offset = 0; offset < stride && !failed(ctx); offset++) {
            const piece p = piece_of(ctx, s, (progression){stride, offset});
            finer = p.compiled.finer;
            if (is_in_range(ctx, &p, p.first)) {
                all.items[all.count++] = p;
            }
        }
        if (finer == 0 || finer > MAX_PERIOD / stride || !recover(ctx, ONAG_UNSUPPORTED)) {
            return all;
        }
        stride *= finer;
    }
}

/* ---- The indices at which something can happen ---- */

static breaks no_breaks(onag_context *ctx, const piece *p)
{
    return (breaks){p->first, list_new(ctx)};
}

/* The first m after all breaks from which the formula is the term. */
static const onag_number *settled_from(onag_context *ctx, const piece *p, breaks found)
{
    list_push(ctx, found.points, p->first);
    list_push(ctx, found.points, num_from_long(ctx, p->compiled.exact_from));
    breaks_sort(ctx, found.points);
    return failed(ctx) ? NULL : next(ctx, found.points->items[found.points->count - 1]);
}

/* With floors the breaks say nothing about the early stretch, so all of it is walked. */
static object_list *walk(onag_context *ctx, const piece *p, const onag_number *until)
{
    object_list *points = list_new(ctx);
    for (const onag_number *m = p->first;
         is_in_range(ctx, p, m) && num_compare(ctx, m, until) <= 0 && list_push(ctx, points, m);
         m = next(ctx, m)) {
        if (points->count > MAX_WALK) {
            fail(ctx, ONAG_LIMIT, "the term %s takes more than the limit of %d indices to settle",
                 seq_brief(ctx, p->sequence), MAX_WALK);
        }
    }
    return points;
}

/* The least m in the range at which the piece's term is x, or NULL. */
static const onag_number *first_at(onag_context *ctx, const piece *p, const onag_number *x)
{
    const formula excess = formula_sub(ctx, p->term, formula_constant(ctx, x));
    breaks found = no_breaks(ctx, p);
    if (formula_sign(ctx, excess, &found) == 0) {
        list_push(ctx, found.points, p->first);
    }
    object_list *suspects =
        p->compiled.has_floor ? walk(ctx, p, settled_from(ctx, p, found)) : found.points;
    breaks_sort(ctx, suspects);
    for (size_t i = 0; !failed(ctx) && i < suspects->count; i++) {
        const onag_number *m = suspects->items[i];
        if (is_in_range(ctx, p, m) &&
            (p->compiled.has_floor || formula_sign_hint(ctx, excess, m) == 0) &&
            num_equal(ctx, element_at(ctx, p, m), x)) {
            return m;
        }
    }
    return NULL;
}

static void refuse_poles(onag_context *ctx, const piece *p)
{
    const object_list *divisors = p->compiled.divisors;
    for (size_t i = 0; !failed(ctx) && i < divisors->count; i++) {
        const size_t mark = pool_mark(ctx);
        const onag_sequence *s = p->sequence;
        const piece divisor = piece_of(ctx, seq_over(ctx, divisors->items[i], s->first, s->last),
                                       p->compiled.indices);
        const onag_number *m = first_at(ctx, &divisor, num_zero(ctx));
        if (m != NULL) {
            fail(ctx, ONAG_DOMAIN, "division by zero in %s at n = %s", seq_brief(ctx, s),
                 num_brief(ctx, index_at(ctx, p, m)));
        }
        pool_drain(ctx, mark);
    }
}

/* The local extremes in the direction, and perhaps a few more, from the signs of the steps. */
static object_list *turning_points(onag_context *ctx, const piece *p, int direction)
{
    compilation shifted = {.indices = p->compiled.indices};
    shifted.indices.offset += shifted.indices.stride;
    const formula step = formula_sub(ctx, formula_compile(ctx, &shifted, p->sequence), p->term);
    breaks found = no_breaks(ctx, p);
    formula_sign(ctx, step, &found);
    for (size_t i = failed(ctx) ? 0 : found.points->count; i-- > 0;) {
        list_push(ctx, found.points, next(ctx, found.points->items[i]));
    }
    list_push(ctx, found.points, p->first);
    list_push(ctx, found.points, p->last);
    breaks_sort(ctx, found.points);

    object_list *extremes = list_new(ctx);
    for (size_t i = 0; !failed(ctx) && i < found.points->count; i++) {
        const onag_number *m = found.points->items[i];
        const bool next_is_further =
            is_in_range(ctx, p, next(ctx, m)) && formula_sign_hint(ctx, step, m) == direction;
        const bool previous_is_further =
            i > 0 && formula_sign_hint(ctx, step, num_sub(ctx, m, num_one(ctx))) == -direction;
        if (is_in_range(ctx, p, m) && !next_is_further && !previous_is_further) {
            list_push(ctx, extremes, m);
        }
    }
    return extremes;
}

/* With floors: the stretch after which no element passes both the tail's gap and the stretch. */
static object_list *unsettled_points(onag_context *ctx, const piece *p, breaks found, bool recedes)
{
    if (recedes) {
        const onag_number *early = element_at(ctx, p, settled_from(ctx, p, found));
        formula_sign(ctx, formula_sub(ctx, p->term, formula_constant(ctx, early)), &found);
    }
    return walk(ctx, p, p->last != NULL ? p->last : settled_from(ctx, p, found));
}

/* ---- Bounds ---- */

static bound piece_bound(onag_context *ctx, const piece *p, int direction)
{
    refuse_poles(ctx, p);
    const bool has_floor = p->compiled.has_floor;
    bound result = {.gap = gap_end(ctx, -direction)};
    breaks found = no_breaks(ctx, p);
    tail end = {NULL, 0};
    if (p->last == NULL && formula_value(ctx, p->term) == NULL) {
        end = formula_tail(ctx, p->term, has_floor ? &found : NULL);
    }
    if (end.direction == direction) {
        result = (bound){.gap = end.gap, .is_plain = !has_floor && p->compiled.indices.stride == 1};
    }
    const object_list *candidates =
        has_floor ? unsettled_points(ctx, p, found, end.direction == -direction)
                  : turning_points(ctx, p, direction);
    for (size_t i = 0; !failed(ctx) && i < candidates->count; i++) {
        const onag_number *n = index_at(ctx, p, candidates->items[i]);
        result = bound_further(ctx, direction, result, bound_at(ctx, p->sequence, n, direction));
    }
    return result;
}

bound formula_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    const pieces all = pieces_of(ctx, s);
    bound result = {.gap = gap_end(ctx, -direction)};
    for (size_t i = 0; i < all.count && !failed(ctx); i++) {
        result = bound_further(ctx, direction, result, piece_bound(ctx, &all.items[i], direction));
    }
    return result;
}

const onag_number *formula_find(onag_context *ctx, const onag_sequence *s, const onag_number *x)
{
    const pieces all = pieces_of(ctx, s);
    const onag_number *least = NULL;
    for (size_t i = 0; i < all.count && !failed(ctx); i++) {
        const onag_number *m = first_at(ctx, &all.items[i], x);
        const onag_number *n = m == NULL ? NULL : index_at(ctx, &all.items[i], m);
        if (n != NULL && (least == NULL || num_compare(ctx, n, least) < 0)) {
            least = n;
        }
    }
    return least;
}
