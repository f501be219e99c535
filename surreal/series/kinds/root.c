/* The infinitesimal root of a polynomial. A power is stored below the degree. */
#include "base/budget.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/leading.h"
#include "surreal/series/prover.h"
#include "surreal/series/text.h"

const onag_number *hensel_root(onag_context *ctx, const polynomial *p)
{
    const onag_number *constant = poly_at(ctx, p, 0);
    if (poly_degree(p) <= 1 || num_sign(ctx, constant) == 0) {
        return num_neg(ctx, num_div(ctx, constant, poly_at(ctx, p, 1)));
    }
    return symbol_value(ctx, generator_get(ctx, &ROOT_GENERATOR, p), FACE_VALUE, num_one(ctx));
}

static bool reaches_degree(onag_context *ctx, const generator *g, const onag_number *power)
{
    (void)ctx;
    return fmpq_cmp_si(&power->rational, poly_degree(g->definition)) >= 0;
}

static const onag_number *take_remainder(onag_context *ctx, const generator *g,
                                         const onag_number *power)
{
    const term only = {num_one(ctx), power};
    const polynomial *rest =
        poly_remainder(ctx, poly_from_terms(ctx, (term_span){&only, 1}), g->definition);
    return poly_value(ctx, rest, symbol_value(ctx, g, FACE_VALUE, num_one(ctx)));
}

static const polynomial *defining_equation(onag_context *ctx, const generator *g,
                                           const onag_number *order)
{
    (void)ctx;
    (void)order;
    return g->definition;
}

/* ---- Terms ---- */

/* The value at z of a polynomial with these coefficients, and of its derivative, by Horner's rule.
 */
static void evaluate(const truncation *job, truncated *value, truncated *slope,
                     const truncated *coefficients, size_t count, truncated z)
{
    *value = (truncated){0};
    *slope = (truncated){0};
    for (size_t i = count; i-- > 0;) {
        *slope = truncated_add(job, truncated_mul(job, *slope, z), *value);
        *value = truncated_add(job, truncated_mul(job, *value, z), coefficients[i]);
    }
}

/* One step of Newton's method. The coefficients are finite and the slope is not infinitesimal, so
 * a residual of exponent d leaves an error of at most 2d. */
static truncated newton_step(truncation *job, const truncated *coefficients, size_t count,
                             truncated known)
{
    onag_context *ctx = job->ctx;
    const truncated z = {known.terms, NULL};
    truncated residual;
    truncated slope;
    evaluate(job, &residual, &slope, coefficients, count, z);
    truncated_take_constant(job, &residual);
    residual = truncated_from(job, residual, known.order);
    if (residual.terms.count > 0) {
        const onag_number *size = residual.terms.items[0].exponent;
        residual.order = higher_order(ctx, residual.order, num_add(ctx, size, size));
    }
    residual = truncated_scale(job, truncated_cut(job, residual), num_from_long(ctx, -1));
    const truncated next = truncated_add(job, z, truncated_div(job, residual, slope));
    return next.order == NULL || num_compare(ctx, next.order, known.order) < 0 ? next : known;
}

/* From the root of the constant terms, with the precision doubling as the correct terms do. */
static truncated expand_root(expander *work, const generator *g, symbol_face face,
                             const onag_number *power)
{
    (void)face;
    (void)power;
    const polynomial *p = g->definition;
    truncation *job = &work->job;
    onag_context *ctx = job->ctx;
    truncated *coefficients = pool_array(ctx, p->count, sizeof *coefficients);
    object_list *constants = list_new(ctx);
    for (size_t i = 0; i < p->count && expander_can_go_on(work); i++) {
        truncated rest = coefficients[i] =
            truncated_from(job, expand_number(work, p->items[i]), num_zero(ctx));
        list_push(ctx, constants, truncated_take_constant(job, &rest));
    }
    if (!expander_can_go_on(work)) {
        return (truncated){0};
    }
    truncated z = truncated_constant(job, hensel_root(ctx, poly_trim(ctx, constants)));
    z.order = num_zero(ctx);
    const size_t precision = job->precision;
    for (size_t reach = 4; reach < 4 * precision && z.order != NULL && expander_can_go_on(work);
         reach *= 2) {
        job->precision = FLINT_MIN(reach, precision);
        z = newton_step(job, coefficients, p->count, z);
    }
    job->precision = precision;
    job->is_starved = job->is_starved || num_is_zero(z.order);
    return z;
}

/* ---- Conjugates: the roots of one polynomial are separate generators ---- */

/* A root's polynomial, monic, in a variable that is zero at the mean of all its roots. */
typedef struct centred {
    const polynomial *p;
    const onag_number *mean;
    const onag_number *root; /* in the old variable */
} centred;

static centred centre(onag_context *ctx, const generator *g)
{
    const long degree = poly_degree(g->definition);
    const polynomial *monic = poly_monic(ctx, g->definition);
    const onag_number *mean =
        num_div(ctx, poly_at(ctx, monic, degree - 1), num_from_long(ctx, -degree));
    return (centred){poly_shift(ctx, monic, mean), mean,
                     symbol_value(ctx, g, FACE_VALUE, num_one(ctx))};
}

/* Newton's polygon reaches each root by shifting the variable and scaling it by a power of w. If
 * both came from one polynomial in that way, this is the other's root in the variable of `own`. */
static const onag_number *guess_conjugate(onag_context *ctx, centred own, centred other,
                                          size_t effort)
{
    const long degree = poly_degree(own.p);
    for (long i = degree - 2; i >= 0; i--) {
        term a;
        term b;
        if (leading_within(ctx, &a, poly_at(ctx, own.p, i), effort) == SEARCH_FOUND &&
            leading_within(ctx, &b, poly_at(ctx, other.p, i), effort) == SEARCH_FOUND) {
            const onag_number *slope =
                num_div(ctx, num_sub(ctx, a.exponent, b.exponent), num_from_long(ctx, degree - i));
            return num_add(
                ctx, own.mean,
                num_mul(ctx, num_omega_power(ctx, slope), num_sub(ctx, other.root, other.mean)));
        }
    }
    return NULL;
}

static bool is_new(onag_context *ctx, const object_list *roots, const onag_number *root,
                   size_t effort)
{
    term unused;
    size_t i = 0;
    while (!failed(ctx) && i < roots->count &&
           leading_within(ctx, &unused, num_sub(ctx, root, roots->items[i]), effort) ==
               SEARCH_FOUND) {
        i++;
    }
    return !failed(ctx) && i == roots->count;
}

/* Divides out a linear factor for each other root that one of `generators` gives. */
static const polynomial *without_conjugates(onag_context *ctx, const generator *g,
                                            const object_list *generators, size_t effort)
{
    const polynomial *rest = g->definition;
    object_list *roots = list_new(ctx);
    centred own = {0};
    for (size_t i = 0; budget_poll(ctx) && i < generators->count; i++) {
        const generator *other = generators->items[i];
        if (other->serial >= g->serial || other->kind != g->kind ||
            poly_degree(other->definition) != poly_degree(g->definition)) {
            continue;
        }
        if (own.p == NULL) {
            own = centre(ctx, g);
            list_push(ctx, roots, own.root);
        }
        const onag_number *root = guess_conjugate(ctx, own, centre(ctx, other), effort);
        if (root != NULL && is_new(ctx, roots, root, effort) &&
            proves_zero(ctx, poly_value(ctx, g->definition, root), effort)) {
            list_push(ctx, roots, root);
            rest = poly_quotient(ctx, rest, poly_binomial(ctx, num_one(ctx), root));
        }
    }
    return rest;
}

/* Any law that ties a root to the others is algebraic, as its equation is. */
static bool root_is_independent(onag_context *ctx, const generator *g, const object_list *older,
                                size_t effort)
{
    (void)ctx;
    (void)g;
    (void)older;
    (void)effort;
    return true;
}

/* The place of the one infinitesimal root among all the roots, counted from 1. */
static size_t place_of_root(onag_context *ctx, const polynomial *p)
{
    const onag_number *x = num_unknown(ctx);
    const object_list *roots = num_roots(ctx, poly_value(ctx, p, x), x);
    size_t below = 0;
    term leading;
    while (!failed(ctx) && below < roots->count &&
           num_leading(ctx, &leading, roots->items[below]) &&
           num_sign(ctx, leading.exponent) >= 0) {
        below++;
    }
    return below + 1;
}

static onag_precedence write_root(writer *out, const generator *g, symbol_face face,
                                  const onag_number *power)
{
    (void)face;
    const polynomial *p = g->definition;
    write_plain(out, "roots(");
    for (long degree = poly_degree(p); degree >= 0; degree--) {
        if (!num_is_zero(p->items[degree])) {
            write_plain(out, degree < poly_degree(p) ? " + " : "");
            const size_t mark = write_mark(out);
            bracket_below(out, mark, num_write(out, p->items[degree]), ONAG_BINDS_AS_PRODUCT);
            text_printf(out->text, "*x^%ld", degree);
        }
    }
    text_printf(out->text, ", x)[%zu]", place_of_root(out->text->ctx, p));
    return write_natural_power(out, power);
}

static const onag_number *root_of(onag_context *ctx, const object_list *definition,
                                  symbol_face face, const onag_number *power)
{
    (void)face;
    object_list *coefficients = list_new(ctx);
    for (size_t i = 0; i < definition->count; i++) {
        list_push(ctx, coefficients, definition->items[i]);
    }
    /* A map may have taken the highest ones to zero. */
    return num_pow(ctx, hensel_root(ctx, poly_trim(ctx, coefficients)), power);
}

/* Implicit differentiation, which a simple root allows. */
static const onag_number *derive_root(onag_context *ctx, const generator *g,
                                      const object_list *derivatives)
{
    const onag_number *z = symbol_value(ctx, g, FACE_VALUE, num_one(ctx));
    return num_neg(ctx, num_div(ctx, poly_value(ctx, derivatives, z),
                                poly_value(ctx, poly_derivative(ctx, g->definition), z)));
}

const generator_kind ROOT_GENERATOR = {
    .expand = expand_root,
    .write = write_root,
    .with_definition = root_of,
    .derivative = derive_root,
    .is_reducible = reaches_degree,
    .reduce = take_remainder,
    .equation = defining_equation,
    .narrow_equation = without_conjugates,
    .is_independent = root_is_independent,
};
