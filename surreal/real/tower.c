#include "surreal/real/tower.h"

#include "base/budget.h"
#include "surreal/field/storage.h"

enum { GUARD_BITS = 64, MAX_BISECTIONS = 100000 };

/* ---- Enclosures ---- */

/* p(x) and p'(x), by Horner's rule. */
static void enclose_polynomial(onag_context *ctx, arb_t value, arb_t slope, const polynomial *p,
                               const arb_t x, slong precision)
{
    arb_t coefficient;
    arb_init(coefficient);
    arb_zero(value);
    arb_zero(slope);
    for (long i = poly_degree(p);
         i >= 0 && real_enclose(ctx, coefficient, poly_at(ctx, p, i), precision); i--) {
        arb_mul(slope, slope, x, precision);
        arb_add(slope, slope, value, precision);
        arb_mul(value, value, x, precision);
        arb_add(value, value, coefficient, precision);
    }
    arb_clear(coefficient);
}

static void enclose_interval(arb_t out, const onag_number *low, const onag_number *high,
                             slong precision)
{
    arb_t end;
    arb_init(end);
    arb_set_fmpq(out, &low->rational, precision);
    arb_set_fmpq(end, &high->rational, precision);
    arb_union(out, out, end, precision);
    arb_clear(end);
}

/* Newton's method on intervals, each of which holds the root, until they stop shrinking. */
static void enclose_root(onag_context *ctx, arb_t out, const real_root *root, slong precision)
{
    enum { MIDDLE, VALUE, SLOPE, UNUSED, BALLS };
    bool has_gained = false;
    arb_ptr ball = _arb_vec_init(BALLS);
    enclose_interval(out, root->low, root->high, precision);
    do {

        arb_get_mid_arb(ball + MIDDLE, out);
        enclose_polynomial(ctx, ball + UNUSED, ball + SLOPE, root->defining, out, precision);
        enclose_polynomial(ctx, ball + VALUE, ball + UNUSED, root->defining, ball + MIDDLE,
                           precision);
        arb_div(ball + VALUE, ball + VALUE, ball + SLOPE, precision);
        arb_sub(ball + MIDDLE, ball + MIDDLE, ball + VALUE, precision);
        has_gained = !failed(ctx) &&
                     arb_rel_one_accuracy_bits(ball + MIDDLE) > arb_rel_one_accuracy_bits(out);
        if (has_gained) {
            arb_swap(out, ball + MIDDLE);
        }
    } while (has_gained);
    _arb_vec_clear(ball, BALLS);
}

void tower_enclose(onag_context *ctx, arb_t out, const onag_number *x, slong precision)
{
    arb_t root;
    arb_t unused;
    arb_init(root);
    arb_init(unused);
    enclose_root(ctx, root, x->irrational->root, precision);
    enclose_polynomial(ctx, out, unused, x->irrational->in_root, root, precision);
    arb_clear(unused);
    arb_clear(root);
}

/* ---- Arithmetic ---- */

static int sign_at(onag_context *ctx, const polynomial *p, const onag_number *x)
{
    return num_sign(ctx, poly_value(ctx, p, x));
}

/* A divisor of the defining polynomial has the root just when it changes sign around it. */
static bool vanishes(onag_context *ctx, const polynomial *p, const real_root *root)
{
    const polynomial *common = poly_gcd(ctx, root->defining, p);
    return sign_at(ctx, common, root->low) != sign_at(ctx, common, root->high);
}

static const onag_number *from_polynomial(onag_context *ctx, const real_root *root,
                                          const polynomial *p)
{
    if (failed(ctx) || poly_degree(p) <= 0) {
        return failed(ctx) ? NULL : poly_at(ctx, p, 0);
    }
    onag_number *x = irrational_new(ctx);
    if (x == NULL) {
        return NULL;
    }
    struct irrational *held = x->irrational;
    held->root = object_retain(root);
    held->in_root = object_retain(p);
    for (slong precision = START_PRECISION;
         real_enclose(ctx, held->enclosure, x, precision) && !is_accurate(held->enclosure);
         precision *= 2) {
        if (precision == START_PRECISION && vanishes(ctx, p, root)) {
            return num_zero(ctx);
        }
    }
    return real_unmask(ctx, x);
}

const onag_number *tower_term(onag_context *ctx, const real_root *root,
                              const onag_number *coefficient, long power)
{
    const term only = {coefficient, num_from_long(ctx, power)};
    return failed(ctx) ? NULL
                       : from_polynomial(ctx, root, poly_from_terms(ctx, (term_span){&only, 1}));
}

static const real_root *newer_root(const onag_number *x, const onag_number *y)
{
    const real_root *first = tower_root_of(x);
    const real_root *second = tower_root_of(y);
    return second == NULL || (first != NULL && first->serial > second->serial) ? first : second;
}

static const polynomial *in_root(onag_context *ctx, const onag_number *x, const real_root *root)
{
    if (tower_root_of(x) == root) {
        return x->irrational->in_root;
    }
    return poly_constant(ctx, x);
}

const onag_number *tower_add(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    const real_root *root = newer_root(x, y);
    return from_polynomial(ctx, root,
                           poly_add_product(ctx, in_root(ctx, x, root), in_root(ctx, y, root),
                                            poly_constant(ctx, num_one(ctx))));
}

const onag_number *tower_mul(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    const real_root *root = newer_root(x, y);
    const polynomial *product =
        poly_add_product(ctx, NULL, in_root(ctx, x, root), in_root(ctx, y, root));
    return from_polynomial(ctx, root, poly_remainder(ctx, product, root->defining));
}

/* Modulo the part of the defining polynomial that p has no root of. */
static const onag_number *inverse(onag_context *ctx, const polynomial *p, const real_root *root)
{
    const polynomial *modulus =
        poly_quotient(ctx, root->defining, poly_gcd(ctx, root->defining, p));
    return from_polynomial(ctx, root, poly_inverse(ctx, p, modulus));
}

const onag_number *tower_div(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    const real_root *root = tower_root_of(y);
    return num_mul(ctx, x,
                   root != NULL ? inverse(ctx, y->irrational->in_root, root)
                                : real_div(ctx, num_one(ctx), y));
}

/* ---- Isolating roots ---- */

static void clear_root(onag_context *ctx, object *self)
{
    const real_root *root = (real_root *)self;
    object_release(ctx, root->defining);
    object_release(ctx, root->low);
    object_release(ctx, root->high);
}

typedef struct isolation {
    onag_context *ctx;
    const polynomial *p;
    object_list *roots;
    size_t bisections;
} isolation;

static void add_root(const isolation *job, const onag_number *low, const onag_number *high)
{
    onag_context *ctx = job->ctx;
    real_root *root = object_new(ctx, sizeof *root, 0, 0, clear_root);
    if (root != NULL) {
        root->serial = ++field_of(ctx)->generator_count;
        root->defining = object_retain(job->p);
        root->index = job->roots->count + 1;
        root->low = object_retain(low);
        root->high = object_retain(high);
        list_push(ctx, job->roots, tower_term(ctx, root, num_one(ctx), 1));
    }
}

typedef enum interval_shape { SHAPE_NO_ROOT, SHAPE_STRAIGHT, SHAPE_UNKNOWN } interval_shape;

/* Where the slope varies by less than a part in 2^8, Newton's method gains from its first step. */
static interval_shape shape_between(const isolation *job, const onag_number *low,
                                    const onag_number *high)
{
    enum { INTERVAL, VALUE, SLOPE, CENTRE, UNUSED, BALLS, STRAIGHT_BITS = 8 };
    const slong precision =
        2 * (slong)FLINT_MAX(fmpq_height_bits(&low->rational), fmpq_height_bits(&high->rational)) +
        GUARD_BITS;
    arb_ptr ball = _arb_vec_init(BALLS);
    enclose_interval(ball + INTERVAL, low, high, precision);
    enclose_polynomial(job->ctx, ball + UNUSED, ball + SLOPE, job->p, ball + INTERVAL, precision);
    arb_get_mid_arb(ball + CENTRE, ball + INTERVAL);
    enclose_polynomial(job->ctx, ball + VALUE, ball + UNUSED, job->p, ball + CENTRE, precision);
    arb_sub(ball + INTERVAL, ball + INTERVAL, ball + CENTRE, precision);
    arb_addmul(ball + VALUE, ball + SLOPE, ball + INTERVAL, precision);
    const interval_shape shape = !arb_contains_zero(ball + VALUE) ? SHAPE_NO_ROOT
                                 : arb_rel_accuracy_bits(ball + SLOPE) >= STRAIGHT_BITS
                                     ? SHAPE_STRAIGHT
                                     : SHAPE_UNKNOWN;
    _arb_vec_clear(ball, BALLS);
    return shape;
}

/* Neither end is a root. */
static void isolate(isolation *job, const onag_number *low, const onag_number *high)
{
    onag_context *ctx = job->ctx;
    if (++job->bisections > MAX_BISECTIONS) {
        fail(ctx, ONAG_LIMIT,
             "past the limit of %d bisections to part the real roots of a polynomial",
             MAX_BISECTIONS);
    }
    const size_t mark = pool_mark(ctx);
    const interval_shape shape = stack_check(ctx) ? shape_between(job, low, high) : SHAPE_NO_ROOT;
    if (shape == SHAPE_STRAIGHT && sign_at(ctx, job->p, low) != sign_at(ctx, job->p, high)) {
        add_root(job, low, high);
    } else if (shape == SHAPE_UNKNOWN) {
        const onag_number *middle = high;
        do {
            middle = num_mul(ctx, num_add(ctx, low, middle), num_from_ratio(ctx, 1, 2));
        } while (!failed(ctx) && shape_between(job, middle, middle) != SHAPE_NO_ROOT);
        isolate(job, low, middle);
        isolate(job, middle, high);
    }
    pool_drain(ctx, mark);
}

object_list *tower_roots(onag_context *ctx, const polynomial *p)
{
    /* Cauchy's bound. */
    const onag_number *bound = num_one(ctx);
    for (long i = 0; i < poly_degree(p); i++) {
        bound = num_add(ctx, bound, num_ceil(ctx, num_abs(ctx, p->items[i])));
    }
    isolation job = {ctx, p, list_new(ctx), 0};
    isolate(&job, num_neg(ctx, bound), bound);
    return failed(ctx) ? NULL : job.roots;
}

const onag_number *tower_radical(onag_context *ctx, const onag_number *x, const fmpz_t degree)
{
    const object_list *roots = tower_roots(ctx, poly_binomial(ctx, num_from_fmpz(ctx, degree), x));
    return roots != NULL ? roots->items[roots->count - 1] : NULL;
}
