#include "surreal/series/conjugates.h"

#include "base/budget.h"
#include "surreal/series/formal.h"
#include "surreal/series/leading.h"
#include "surreal/series/prover.h"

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

const polynomial *without_conjugates(onag_context *ctx, const generator *g,
                                     const object_list *generators, size_t effort)
{
    const polynomial *rest = g->definition;
    object_list *roots = list_new(ctx);
    centred own = {0};
    for (size_t i = 0; budget_poll(ctx) && i < generators->count; i++) {
        const generator *other = generators->items[i];
        if (other->serial >= g->serial || other->kind != GENERATOR_ROOT ||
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
