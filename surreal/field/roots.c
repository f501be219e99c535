/* The roots of polynomials with surreal coefficients. */
#include "surreal/field/number.h"

#include "base/budget.h"
#include "base/sort.h"
#include "surreal/field/storage.h"
#include "surreal/polynomial/lattice.h"
#include "surreal/real/real.h"
#include "surreal/series/expansion.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"

/* Roots that still agree after so many terms are parted by a root of a derivative instead. */
enum { MAX_PLAIN_STEPS = 2 };

static object_list *distinct_roots(onag_context *ctx, const polynomial *p);

/* The roots of p that lie within less than w^bound of `base`, in a variable that is 0 there. */
typedef struct cluster {
    const polynomial *p;
    const onag_number *base;
    const onag_number *bound; /* NULL for all roots */
    int steps;
} cluster;

/* An edge of the Newton polygon: where the terms from `low` to `high` weigh the same, and more than
 * all the others, for a root of the size of w^slope. */
typedef struct edge {
    long low;
    long high;
    const onag_number *slope;
    const onag_number *weight;
} edge;

static void solve_cluster(onag_context *ctx, object_list *roots, cluster near);

static int multiplicity(onag_context *ctx, const polynomial *p, const onag_number *root)
{
    int count = 0;
    for (; budget_poll(ctx) && num_is_zero(poly_value(ctx, p, root)); p = poly_derivative(ctx, p)) {
        count++;
    }
    return count;
}

static polynomial *coefficients_of(onag_context *ctx, const onag_number *p,
                                   const generator *unknown)
{
    const term_span parts = span_of_list(series_split(ctx, p, unknown));
    term_list *powers = terms_new(ctx);
    for (size_t i = 0; i < parts.count; i++) {
        terms_push(ctx, powers, parts.items[i].coefficient,
                   monomial_power(ctx, parts.items[i].exponent, unknown, FACE_VALUE));
    }
    return poly_from_terms(ctx, span_of_list(powers));
}

/* The factors that FLINT finds of a polynomial that is not constant, without powers of x. */
static object_list *factors_of(onag_context *ctx, const polynomial *p)
{
    const onag_number *unknown = num_unknown(ctx);
    const onag_number *whole = poly_value(ctx, p, unknown);
    object_list *factors = list_new(ctx);
    if (!failed(ctx)) {
        const lattice_factors found =
            lattice_factor(ctx, whole->series.numerator, FACTOR_IRREDUCIBLE);
        for (size_t i = 0; i < found.count; i++) {
            list_push(
                ctx, factors,
                coefficients_of(ctx, formal_value(ctx, found.bases[i]), newest_generator(unknown)));
        }
    }
    return factors;
}

/* The Hensel root of p, from the one factor that has it: all later arithmetic is over that root. */
static const onag_number *plainest_small_root(onag_context *ctx, const polynomial *p)
{
    const object_list *factors = num_sign(ctx, poly_at(ctx, p, 0)) != 0 ? factors_of(ctx, p) : NULL;
    for (size_t i = 0; factors != NULL && i < factors->count; i++) {
        const polynomial *factor = factors->items[i];
        if (compare_classes(ctx, poly_at(ctx, factor, 0), poly_at(ctx, factor, 1)) < 0) {
            const onag_number *unit =
                num_div(ctx, num_one(ctx), num_first_terms(ctx, poly_at(ctx, factor, 1), 1));
            return hensel_root(ctx, poly_stretch(ctx, factor, num_one(ctx), unit));
        }
    }
    return hensel_root(ctx, p);
}

/* Follows the roots whose next term is `coefficient * w^slope`, of which there are `count`. */
static void follow_branch(onag_context *ctx, object_list *roots, cluster near, edge side,
                          const onag_number *coefficient, int count)
{
    const onag_number *size = num_omega_power(ctx, side.slope);
    const onag_number *next = num_mul(ctx, coefficient, size);
    near = (cluster){poly_shift(ctx, near.p, next), num_add(ctx, near.base, next), side.slope,
                     near.steps + 1};
    if (count == 1 || near.steps > MAX_PLAIN_STEPS) {
        /* A cluster may agree in endless terms. It holds one simple root of this derivative, and
         * seen from there its roots no longer share a leading term. */
        const polynomial *scaled =
            poly_stretch(ctx, near.p, size, num_omega_power(ctx, num_neg(ctx, side.weight)));
        for (int i = 1; i < count; i++) {
            scaled = poly_derivative(ctx, scaled);
        }
        next = num_mul(ctx, size,
                       num_settle(ctx, count == 1 ? hensel_root(ctx, scaled)
                                                  : plainest_small_root(ctx, scaled)));
        near.base = num_add(ctx, near.base, next);
        near.p = count > 1 ? poly_shift(ctx, near.p, next) : NULL;
    }
    if (count == 1) {
        list_push(ctx, roots, near.base);
    } else {
        solve_cluster(ctx, roots, near);
    }
}

static void follow_edge(onag_context *ctx, object_list *roots, cluster near, const term *leading,
                        edge side)
{
    object_list *residual = list_new(ctx);
    for (long i = side.low; i <= side.high; i++) {
        const bool is_on_edge = leading[i].coefficient != NULL &&
                                num_equal(ctx,
                                          num_add(ctx, leading[i].exponent,
                                                  num_mul(ctx, num_from_long(ctx, i), side.slope)),
                                          side.weight);
        list_push(ctx, residual, is_on_edge ? leading[i].coefficient : num_zero(ctx));
    }
    const object_list *coefficients = distinct_roots(ctx, residual);
    for (size_t i = 0; !failed(ctx) && i < coefficients->count; i++) {
        follow_branch(ctx, roots, near, side, coefficients->items[i],
                      multiplicity(ctx, residual, coefficients->items[i]));
    }
}

/* The edge from a vertex towards the higher powers: the one for the smallest roots. */
static edge edge_from(onag_context *ctx, const term *leading, long low, long degree)
{
    edge side = {low, low, NULL, NULL};
    for (long i = low + 1; i <= degree; i++) {
        if (leading[i].coefficient != NULL) {
            const onag_number *slope =
                num_div(ctx, num_sub(ctx, leading[low].exponent, leading[i].exponent),
                        num_from_long(ctx, i - low));
            if (side.slope == NULL || num_compare(ctx, slope, side.slope) <= 0) {
                side.high = i;
                side.slope = slope;
            }
        }
    }
    side.weight =
        num_add(ctx, leading[low].exponent, num_mul(ctx, num_from_long(ctx, low), side.slope));
    return side;
}

static void solve_cluster(onag_context *ctx, object_list *roots, cluster near)
{
    const long degree = poly_degree(near.p);
    term *leading = pool_array(ctx, (size_t)(degree + 1), sizeof *leading);
    long low = degree;
    for (long i = degree; i >= 0 && stack_check(ctx); i--) {
        if (num_leading(ctx, &leading[i], poly_at(ctx, near.p, i))) {
            low = i;
        } else {
            leading[i].coefficient = NULL;
        }
    }
    if (low > 0) {
        list_push(ctx, roots, near.base);
    }
    while (low < degree && budget_poll(ctx)) {
        const edge side = edge_from(ctx, leading, low, degree);
        if (near.bound != NULL && num_compare(ctx, side.slope, near.bound) >= 0) {
            break;
        }
        follow_edge(ctx, roots, near, leading, side);
        low = side.high;
    }
}

static void solve_quadratic(onag_context *ctx, object_list *roots, const polynomial *monic)
{
    const onag_number *middle = num_mul(ctx, poly_at(ctx, monic, 1), num_from_ratio(ctx, -1, 2));
    const onag_number *square = num_sub(ctx, num_mul(ctx, middle, middle), poly_at(ctx, monic, 0));
    if (num_sign(ctx, square) >= 0) {
        const onag_number *radius = num_root(ctx, square, 2);
        list_push(ctx, roots, num_sub(ctx, middle, radius));
        list_push(ctx, roots, num_add(ctx, middle, radius));
    }
}

/* x^degree == value */
static void solve_binomial(onag_context *ctx, object_list *roots, long degree,
                           const onag_number *value)
{
    if (degree % 2 == 1 || num_sign(ctx, value) >= 0) {
        const onag_number *root = num_root(ctx, value, (unsigned long)degree);
        list_push(ctx, roots, root);
        list_push(ctx, roots, degree % 2 == 0 ? num_neg(ctx, root) : root);
    }
}

/* The largest k for which p is a polynomial in x^k. */
static long stride_of(const polynomial *p)
{
    ulong stride = 0;
    for (size_t power = 1; power < p->count; power++) {
        stride = num_is_zero(p->items[power]) ? stride : n_gcd(stride, power);
    }
    return (long)stride;
}

static void solve_in_power(onag_context *ctx, object_list *roots, const polynomial *p, long stride)
{
    object_list *shorter = list_new(ctx);
    for (long power = 0; power <= poly_degree(p); power += stride) {
        list_push(ctx, shorter, p->items[power]);
    }
    const object_list *powers = distinct_roots(ctx, shorter);
    for (size_t i = 0; !failed(ctx) && i < powers->count; i++) {
        solve_binomial(ctx, roots, stride, powers->items[i]);
    }
}

static bool has_real_coefficients(const polynomial *p)
{
    size_t power = 0;
    while (power < p->count && num_is_real(p->items[power])) {
        power++;
    }
    return power == p->count;
}

static void solve_factor(onag_context *ctx, object_list *roots, const polynomial *p)
{
    const polynomial *monic = poly_degree(p) > 0 ? poly_monic(ctx, p) : NULL;
    if (failed(ctx) || monic == NULL) {
        return;
    }
    if (poly_degree(p) == 1) {
        list_push(ctx, roots, num_neg(ctx, monic->items[0]));
    } else if (poly_degree(p) == 2) {
        solve_quadratic(ctx, roots, monic);
    } else if (stride_of(p) > 1) {
        solve_in_power(ctx, roots, p, stride_of(p));
    } else if (!has_real_coefficients(monic)) {
        solve_cluster(ctx, roots, (cluster){p, num_zero(ctx), NULL, 0});
    } else {
        const polynomial *repeated = poly_gcd(ctx, monic, poly_derivative(ctx, monic));
        if (poly_degree(repeated) > 0) {
            solve_factor(ctx, roots, poly_quotient(ctx, monic, repeated));
            return;
        }
        const object_list *reals = real_roots(ctx, monic);
        for (size_t i = 0; reals != NULL && i < reals->count; i++) {
            list_push(ctx, roots, reals->items[i]);
        }
    }
}

static int ascending(onag_context *ctx, const void *first, const void *second)
{
    return num_compare(ctx, *(const onag_number *const *)first,
                       *(const onag_number *const *)second);
}

static object_list *distinct_roots(onag_context *ctx, const polynomial *p)
{
    if (poly_degree(p) < 0) {
        fail(ctx, ONAG_DOMAIN, "every number is a root of the zero polynomial");
    }
    object_list *roots = list_new(ctx);
    if (failed(ctx) || poly_degree(p) == 0) {
        return roots;
    }
    if (num_is_zero(poly_at(ctx, p, 0))) {
        list_push(ctx, roots, num_zero(ctx));
    }
    const object_list *factors = factors_of(ctx, p);
    for (size_t i = 0; !failed(ctx) && i < factors->count; i++) {
        solve_factor(ctx, roots, factors->items[i]);
    }
    object_list *distinct = list_new(ctx);
    sort_items(ctx, (void *)roots->items, roots->count, sizeof(void *), ascending);
    for (size_t i = 0; i < roots->count; i++) {
        if (i == 0 || !num_equal(ctx, roots->items[i - 1], roots->items[i])) {
            list_push(ctx, distinct, num_settle(ctx, roots->items[i]));
        }
    }
    return distinct;
}

object_list *num_roots(onag_context *ctx, const onag_number *p, const onag_number *unknown)
{
    const generator *variable = newest_generator(unknown);
    if (variable == NULL || !variable->kind->is_variable ||
        !num_identical(ctx, unknown, symbol_value(ctx, variable, FACE_VALUE, num_one(ctx)))) {
        fail(ctx, ONAG_DOMAIN, "the variable of a polynomial must be an unknown");
        return NULL;
    }
    return distinct_roots(ctx, coefficients_of(ctx, p, variable));
}
