/* Among the exponents of exp-log numbers, g and h are piecewise affine: with u = e*w^m for the m
 * that puts u between 1/w and 1, or m = 0 above that, g(e) is u - m, less 1/w if u is below some
 * n/w. An increasing linear map of exponents is a homomorphism of the field that respects infinite
 * sums, so on each piece it can be applied to the expression that a series is. */
#include "surreal/field/exponent_map.h"

#include "base/budget.h"
#include "ordinal/ordinal.h"
#include "surreal/field/gonshor.h"
#include "surreal/series/expansion.h"
#include "surreal/series/rewrite.h"

enum { MAX_PIECES = 24 };

/* On the exponents above `floor`, up to a given one, the map's linear part puts so many minuses
 * before their exponents, or takes them off. `floor` is NULL where that is not known. */
typedef struct piece {
    const onag_number *floor;
    const onag_number *minuses;
    splice_direction way;
} piece;

typedef struct exponent_map {
    const onag_number *(*at)(onag_context *ctx, const onag_number *exponent);
    piece (*piece_below)(onag_context *ctx, const onag_number *exponent);
} exponent_map;

/* From the first epsilon number on, g and h have other pieces. */
bool is_below_epsilon_numbers(onag_context *ctx, const onag_number *x)
{
    const ordinal *first = ord_veblen(ctx, ord_from_ui(ctx, 1), ord_from_ui(ctx, 0));
    return num_compare(ctx, num_ordinal_ceiling(ctx, x), num_from_ordinal(ctx, first)) < 0;
}

/* For u > 0: a number above every n/w but below the class of u, or NULL if there is none. */
static const onag_number *floor_above_shifted(onag_context *ctx, const onag_number *u)
{
    const onag_number *minus_one = num_from_long(ctx, -1);
    term leading;
    if (!num_leading(ctx, &leading, u) || num_compare(ctx, leading.exponent, minus_one) <= 0) {
        return NULL;
    }
    const onag_number *top = num_sign(ctx, leading.exponent) < 0 ? leading.exponent : num_zero(ctx);
    return num_omega_power(ctx,
                           num_mul(ctx, num_add(ctx, top, minus_one), num_from_ratio(ctx, 1, 2)));
}

static piece piece_of_g(onag_context *ctx, const onag_number *e)
{
    const onag_number *minuses = gonshor_depth(ctx, e);
    if (!num_is_real(minuses) || !is_below_epsilon_numbers(ctx, e)) {
        return (piece){0};
    }
    const onag_number *lift = num_omega_power(ctx, minuses);
    const onag_number *floor = floor_above_shifted(ctx, num_mul(ctx, e, lift));
    floor = floor != NULL ? floor : num_omega_power(ctx, num_from_long(ctx, -1));
    return (piece){num_div(ctx, floor, lift), minuses, SPLICE_REMOVE};
}

static piece piece_of_h(onag_context *ctx, const onag_number *b)
{
    const onag_number *minuses = num_ordinal_ceiling(ctx, num_neg(ctx, b));
    if (!num_is_real(minuses) || !is_below_epsilon_numbers(ctx, b)) {
        return (piece){0};
    }
    const onag_number *floor = floor_above_shifted(ctx, num_add(ctx, b, minuses));
    return (piece){num_sub(ctx, floor != NULL ? floor : num_zero(ctx), minuses), minuses,
                   SPLICE_PREPEND};
}

static const exponent_map G = {gonshor_g, piece_of_g};
static const exponent_map H = {gonshor_h, piece_of_h};

static const onag_number *not_represented(onag_context *ctx, const onag_number *x)
{
    fail(ctx, ONAG_UNSUPPORTED,
         "this exp or log would move each exponent of %s, and the sum of the new terms is not "
         "represented",
         num_brief(ctx, x));
    return NULL;
}

static const onag_number *map_form(onag_context *ctx, const onag_number *x, const exponent_map *map)
{
    term_list *terms = terms_new(ctx);
    for (size_t i = 0; i < num_term_count(x) && budget_poll(ctx); i++) {
        const term t = num_term(ctx, x, i);
        terms_push(ctx, terms, t.coefficient, map->at(ctx, t.exponent));
    }
    return num_from_list(ctx, terms);
}

static const onag_number *move_linearly(onag_context *ctx, const onag_number *form,
                                        const void *data)
{
    const piece *where = data;
    term_list *terms = terms_new(ctx);
    for (size_t i = 0; i < num_term_count(form) && budget_poll(ctx); i++) {
        const term t = num_term(ctx, form, i);
        const onag_number *moved = move_exponents(ctx, t.exponent, where->minuses, where->way);
        terms_push(ctx, terms, t.coefficient, moved != NULL ? moved : not_represented(ctx, form));
    }
    return num_from_list(ctx, terms);
}

/* For an x whose exponents lie in the piece, from `top` down. */
static const onag_number *map_piece(onag_context *ctx, const onag_number *x, const onag_number *top,
                                    piece where, const exponent_map *map)
{
    const onag_number *unit = num_div(ctx, x, num_omega_power(ctx, top));
    if (!num_is_zero(where.minuses)) {
        /* Splicing is linear only on exponents whose own exponents it leaves at 0 or below. */
        const onag_number *widest = where.way == SPLICE_PREPEND
                                        ? num_one(ctx)
                                        : num_omega_power(ctx, num_neg(ctx, where.minuses));
        unit = compare_classes(ctx, scale_of(ctx, unit), widest) > 0
                   ? NULL
                   : series_rewrite(ctx, unit, move_linearly, &where);
    }
    return unit != NULL ? num_mul(ctx, unit, num_omega_power(ctx, map->at(ctx, top)))
                        : not_represented(ctx, x);
}

/* Takes from x its terms in the piece of its leading term, and returns their image. */
static const onag_number *take_stretch(onag_context *ctx, const onag_number **x,
                                       const exponent_map *map)
{
    const onag_number *part = *x;
    term leading = {0};
    piece where = {0};
    if (!num_is_form(part) && num_leading(ctx, &leading, part)) {
        where = map->piece_below(ctx, leading.exponent);
        part = where.floor != NULL && num_compare(ctx, where.floor, leading.exponent) < 0
                   ? num_settle(ctx, num_head(ctx, part, where.floor))
                   : num_from_terms(ctx, &leading, 1);
    }
    *x = num_settle(ctx, num_sub(ctx, *x, part));
    return leading.exponent == NULL || num_is_form(part)
               ? map_form(ctx, part, map)
               : map_piece(ctx, part, leading.exponent, where, map);
}

const onag_number *exponent_of_exp(onag_context *ctx, const onag_number *x)
{
    const onag_number *sum = num_zero(ctx);
    for (int i = 0; i < MAX_PIECES && num_sign(ctx, x) != 0; i++) {
        sum = num_add(ctx, sum, take_stretch(ctx, &x, &G));
    }
    return num_sign(ctx, x) == 0 ? num_settle(ctx, sum) : not_represented(ctx, x);
}

const onag_number *monomial_logarithm(onag_context *ctx, const onag_number *a)
{
    const onag_number *sum = num_zero(ctx);
    /* Where the exponents turn negative: each further piece is another iterated log. */
    const onag_number *tail = NULL;
    const onag_number *before_tail = NULL;
    term leading;
    for (int i = 0; i < MAX_PIECES && num_leading(ctx, &leading, a); i++) {
        if (tail == NULL && num_sign(ctx, leading.exponent) < 0) {
            tail = a;
            before_tail = sum;
        }
        sum = num_add(ctx, sum, take_stretch(ctx, &a, &H));
    }
    if (num_sign(ctx, a) == 0) {
        return sum;
    }
    return tail != NULL ? num_add(ctx, before_tail, log_tail(ctx, tail)) : not_represented(ctx, a);
}
